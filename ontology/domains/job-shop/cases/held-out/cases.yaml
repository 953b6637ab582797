# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: fab-shift-and-dinner
  tags: [terse, irrelevant number]
  turns:
    - {say: "sequence these pls. shop runs 7.30 til 4, dinner half 12 to 1", files: [route_cards.csv]}
    - im on ext 2204 if anything looks odd
  expect:
    values: {hours.start: "07:30", hours.end: "16:00", break.start: "12:30", break.end: "13:00"}
    unused: ["2204"]

- id: fab-jump-the-queue
  tags: [typo, rule]
  turns:
    - {say: "need a scheudle for the fab shop, WO-315 has to be off the floor before we touch WO-312", files: [route_cards.csv]}
  expect:
    rules: ['"WO-315" before "WO-312"']

- id: fab-tooling-and-cancellation
  tags: [rule, off topic]
  turns:
    - {say: "job shop plan, quickest finish. WO-318 cant go on brake 2, wrong tooling", files: [route_cards.csv]}
    - whats a decent chippy near the industrial estate
    - customer pulled WO-311, bin it
  expect:
    goal: makespan
    rules: ['"WO-318" not on "Brake 2"', 'skip "WO-311"']

- id: fab-lot-splitting
  tags: [unsupported, correction]
  turns:
    - {say: "machine schedule for these 4 orders, we work 6am-2pm", files: [route_cards.csv]}
    - scrub that, finish is 3pm now
    - split the WO-312 batch half and half over both brakes
  expect:
    values: {hours.start: "06:00", hours.end: "15:00"}
    unsupported: [split]

- id: presses-no-calendar
  tags: [missing fact]
  turns:
    - {say: "load the presses so as few orders as poss go out late", files: [moulding.csv]}
  hidden:
    - {about: start.day, say: kicks off 2027-04-12}
    - {about: hours, say: "double days, 0600-2200"}
  expect:
    values: {start.day: "2027-04-12", hours.start: "06:00", hours.end: "22:00"}
    cells: {tasks: {"moulding.csv, row 2": {machine: P80}}}
    goal: late_jobs

- id: presses-purge-time
  tags: [missing fact, mixed units]
  turns:
    - {say: "moulding schedule from 2027-04-12, presses manned 6am to 10pm", files: [moulding.csv]}
    - what i really care about is least time lost on colour changes
  hidden:
    - {about: changeover, say: "purge is 3/4 hr whatever the colour"}
  expect:
    values: {start.day: "2027-04-12", hours.start: "06:00", hours.end: "22:00", changeover: 45 min}
    cells: {tasks: {"moulding.csv, row 2": {machine: P80}}}
    goal: changeover

- id: presses-two-changeovers
  tags: [contradiction]
  turns:
    - {say: "schedule the mould shop, day one 2027-04-12, hours 8-18", files: [moulding.csv]}
    - changeover 20 mins. setter reckons a changeover is 35 min
  hidden:
    - {about: changeover, say: go with 35}
  expect:
    values: {start.day: "2027-04-12", hours.start: "08:00", hours.end: "18:00", changeover: 35 min}
    cells: {tasks: {"moulding.csv, row 2": {machine: P80}}}

- id: pasted-grinding
  tags: [pasted table, rule, mixed units]
  turns:
    - |
      what order do i run these in to get done soonest
      Job,Op,Machine,Minutes
      Spindle,10,Lathe,55
      Spindle,20,Grinder,40
      Collar,10,Lathe,25
      Collar,20,Mill,35
      Arbor,10,Mill,60
      Arbor,20,Grinder,30
    - Spindle op 20 is really 1.5 hrs, its hardened
  expect:
    goal: makespan
    rules: ['takes 90 min']
