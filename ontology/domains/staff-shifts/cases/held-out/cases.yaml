# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: warehouse-no-headcount
  tags: [missing fact, terse]
  turns:
    - {say: "goods in rota, fortnight", files: [operators.csv, shift_times.csv]}
  hidden:
    - {about: shifts.needed, say: two bodies on each}
  expect:
    values: {days: 14 day, shifts.needed: "2"}
    cells: {shifts: {Mornings: {start: "06:00", end: "14:00"}}}

- id: warehouse-cheapest
  tags: [goal, irrelevant number, typo]
  turns:
    - {say: "do next weeks rotta, 2 on a shift, lowest wage bill", files: [operators.csv, shift_times.csv]}
    - cost centre is 5130 btw
  expect:
    values: {shifts.needed: "2"}
    cells: {shifts: {Mornings: {start: "06:00", end: "14:00"}}}
    goal: cost
    unused: ["5130"]

- id: warehouse-driver-each-shift
  tags: [rule]
  turns:
    - {say: "roster this lot 2 per shift. always need someone with forklift on", files: [operators.csv, shift_times.csv]}
    - callum and jacek fell out, never the same shift
  expect:
    values: {shifts.needed: "2"}
    cells: {shifts: {Mornings: {start: "06:00", end: "14:00"}}}
    rules: ['1 "forklift"', 'not with', '"Callum"', '"Jacek"']

- id: warehouse-rest-disputed
  tags: [contradiction]
  turns:
    - {say: "shift plan, 2 operators a shift", files: [operators.csv, shift_times.csv]}
    - min rest 12h. union agreement says 14 hrs rest
  hidden:
    - {about: rest, say: use the 14}
  expect:
    values: {shifts.needed: "2", rest: 14 h}
    cells: {shifts: {Mornings: {start: "06:00", end: "14:00"}}}

- id: desk-nights-running
  tags: [correction]
  turns:
    - {say: "control room roster for 3 wks, max 4 nights on the trot", files: [desk_team.csv, desk_cover.csv]}
    - no sorry 3 nights
  expect:
    values: {days: 21 day, staff.max_nights: "3"}

- id: desk-sick-call
  tags: [rule, off topic]
  turns:
    - {say: "who's on when this week? cerys wont do nights", files: [desk_team.csv, desk_cover.csv]}
    - how do i reset my payroll password
    - dmitri cant come in thurs
  expect:
    rules: ['"Cerys" not on "Night"', '"Dmitri" off "Thursday"']

- id: desk-standby
  tags: [unsupported]
  turns:
    - {say: "rota for the desk, nobody does more than 5 days straight", files: [desk_team.csv, desk_cover.csv]}
    - also want one person on call from home over the weekend
  expect:
    values: {staff.max_days: "5"}
    unsupported: [on call]

- id: desk-reduced-hours
  tags: [cell, typo]
  turns:
    - {say: "staff rota pls, evryone gets 16h a week minimum", files: [desk_team.csv, desk_cover.csv]}
    - Anouk has dropped to 24 hrs max
  expect:
    values: {staff.min_hours: 16 h}
    cells: {staff: {Anouk: {max_hours: 24 h}}}
