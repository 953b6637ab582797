- id: grid-alone
  turns: [{say: "who should do which job, cheapest overall", files: [quotes.csv]}]
  expect: {goal: cost, optimum: 2390}
- id: no-people-given
  tags: [missing fact]
  turns: [{say: "assign these tasks to my team, 30 hours each", files: [tasks.csv]}]
  hidden: [{about: places, say: here, files: [team.csv]}]
  expect: {values: {places.capacity: 30 h}}
- id: corrected-limit
  tags: [correction]
  turns:
    - {say: "match people to jobs, max 3 jobs each", files: [quotes.csv]}
    - no wait max 2 jobs each
  expect: {values: {places.most: 2}}
- id: sick
  tags: [event]
  turns:
    - {say: asign workers to the jobs, files: [quotes.csv]}
    - Conor is off sick
  expect: {rules: ['do not use "Conor"']}
- id: pins
  turns: [{say: "assign the jobs. give Roofing to Abel. Bianca cant do Tiling", files: [quotes.csv]}]
  expect: {rules: ['"Roofing" on "Abel"', '"Tiling" not on "Bianca"']}
- id: even
  turns: [{say: "share the tasks evenly, everyone has 35 hrs. Grant claim is cancelled", files: [tasks.csv, team.csv]}]
  expect: {values: {places.capacity: 35 h}, goal: balance, removed: {items: [Grant claim]}}
- id: own-hours
  turns: [{say: "who takes which task? 30h per person but Gustav only has 10 hours", files: [tasks.csv, team.csv]}]
  expect: {values: {places.capacity: 30 h}, cells: {places: {Gustav: {capacity: 10 h}}}}
- id: order
  tags: [cannot be modelled]
  turns: [{say: "match workers and jobs. Roofing must be finished before Tiling", files: [quotes.csv]}]
  expect: {unsupported: [before]}
