- id: plain
  turns: [{say: "rota for the shop, 2 weeks, 12 hrs rest between shifts", files: [crew.csv, shifts.csv]}]
  expect: {values: {days: 14 day, rest: 12 h}}
- id: no-cover-given
  tags: [missing fact]
  turns: [{say: do next weeks rota, files: [crew.csv, times.csv]}]
  hidden: [{about: shifts.needed, say: 2 people per shift}]
  expect: {values: {shifts.needed: 2}}
- id: corrected-run
  tags: [correction]
  turns:
    - {say: "staff roster pls, max 5 days in a row", files: [crew.csv, shifts.csv]}
    - actually 4 days in a row
  expect: {values: {staff.max_days: 4 day}}
- id: days-off
  turns: [{say: "make the rota. Quinn cant work tues or weds. Rhea doesnt do evenings", files: [crew.csv, shifts.csv]}]
  expect: {rules: ['"Quinn" off "Tuesday", "Wednesday"', '"Rhea" not on "Evening"']}
- id: sick
  tags: [event]
  turns:
    - {say: shift rosta for the week, files: [crew.csv, shifts.csv]}
    - Tariq is off sick thursday
  expect: {rules: ['"Tariq" on leave "Thursday"']}
- id: keyholder
  turns: [{say: "rota needed, a keyholder on every shift. keep Ola and Piet apart", files: [crew.csv, shifts.csv]}]
  expect: {rules: ['has 1 "keyholder"', '"Ola" not with "Piet"']}
- id: busy-saturday
  turns: [{say: "weekly rota. Evening needs 3 on Saturday. Saul can only do 16 hours", files: [crew.csv, shifts.csv]}]
  expect: {rules: ['"Evening" needs 3 on "Saturday"'], cells: {staff: {Saul: {max_hours: 16 h}}}}
- id: on-call
  tags: [cannot be modelled]
  turns: [{say: "draw up the shifts. someone must be on call overnight", files: [crew.csv, shifts.csv]}]
  expect: {unsupported: [on call]}
