# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: tickets-hours-each
  tags: [terse, irrelevant number]
  turns:
    - {say: "dish these tickets out, 20h a head tops. its sprint 47", files: [tickets.csv, technicians.csv]}
  expect:
    values: {places.capacity: 20 h}
    unused: ["47"]

- id: tickets-no-team
  tags: [missing fact, typo]
  turns:
    - {say: "who shoud take which ticket, no more than 2 tickets per tech", files: [tickets.csv]}
  hidden:
    - {about: places, say: team list here, files: [technicians.csv]}
  expect:
    values: {places.most: "2"}

- id: tickets-even-load
  tags: [goal, correction]
  turns:
    - {say: "assign the work, techs have 37.5 hrs each. spread it evenly, dont care about cost", files: [tickets.csv, technicians.csv]}
    - bank holiday, so 30 hrs not 37.5
  expect:
    values: {places.capacity: 30 h}
    goal: balance

- id: tickets-sick-and-same-hands
  tags: [rule, off topic]
  turns:
    - {say: "match techs to tickets, 30 hours each. whoever gets Firewall swap does CCTV switch as well", files: [tickets.csv, technicians.csv]}
    - got any good podcast recs
    - pavels rung in sick, hes out all week
  expect:
    values: {places.capacity: 30 h}
    rules: ['" with "', '"CCTV switch"', 'do not use "Pavel"']

- id: tickets-sequence
  tags: [unsupported, cell]
  turns:
    - {say: "allocate tickets to the team, cap is 25h per person", files: [tickets.csv, technicians.csv]}
    - Wifi survey is more like 9 hrs
    - Backup restore test has to be finished before Mail migration starts
  expect:
    values: {places.capacity: 25 h}
    cells: {items: {Wifi survey: {load: 9 h}}}
    unsupported: [before]

- id: quotes-barred
  tags: [rule, grid]
  turns:
    - {say: "subbies quotes attached, one package each, cheapest overall. not Una on roofing after last time", files: [quotes.csv]}
  expect:
    values: {places.most: "1"}
    goal: cost
    rules: ['"Roofing" not on "Una"']

- id: quotes-two-limits
  tags: [contradiction, grid]
  turns:
    - {say: "award the jobs off this sheet. max 2 jobs per person. nobody gets more than 3 jobs", files: [quotes.csv]}
  hidden:
    - {about: places.most, say: "2"}
  expect:
    values: {places.most: "2"}

- id: quotes-promised
  tags: [rule, grid, typo]
  turns:
    - {say: "who do i give each job to, upto 2 apiece", files: [quotes.csv]}
    - already promised Tam the glazing
  expect:
    values: {places.most: "2"}
    rules: ['"Glazing" on "Tam"']
