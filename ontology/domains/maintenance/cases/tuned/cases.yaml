- id: plain-stop
  turns:
    - {say: "conveyor shutdown, how quick can we get it done", files: [conveyor.csv, trades.csv]}
  expect: {optimum: 1020}

- id: forgot-the-crews
  tags: [missing fact]
  turns:
    - {say: "plan this maintenance stop", files: [conveyor.csv]}
  hidden:
    - {about: resources, say: "crew list attached", files: [trades.csv]}
  expect: {}

- id: hours-and-lunch
  turns:
    - {say: "shutdown sched pls. crews on 7am-5pm, lunch 12:00-12:30", files: [conveyor.csv, trades.csv]}
  expect:
    values: {hours.start: "07:00", hours.end: "17:00", break.start: "12:00", break.end: "12:30"}

- id: more-mechanics-corrected
  tags: [correction]
  turns:
    - {say: "plan the outage, we have 6 mechanics", files: [conveyor.csv, trades.csv]}
    - sorry make that 5 mechanics
  expect:
    rules: [has 5]

- id: overrun
  turns:
    - {say: "maintenance plan for the conveyor", files: [conveyor.csv, trades.csv]}
    - change belt will take 2 hours longer
  expect:
    rules: [120 min longer]

- id: durations-in-days
  tags: [missing fact]
  turns:
    - {say: "turbine overhual, 8am to 4pm, starting monday", files: [turbine.csv, crafts.csv]}
  hidden:
    - {words: is a day, say: 8 h}
  expect:
    values: {hours.start: "08:00", hours.end: "16:00", start.day: Monday}

- id: too-few-people
  turns:
    - {say: "schedule the shutdown but only 2 mechanics", files: [conveyor.csv, trades.csv]}
  may_ask: [repair]
  expect: {rules: [has 2], status: infeasible}

- id: spares-late
  turns:
    - {say: "outage plan, work 06:00 to 18:00. replace rollers cant start before 13:00. po is 88412", files: [conveyor.csv, trades.csv]}
  expect:
    values: {hours.start: "06:00", hours.end: "18:00"}
    rules: [starts from 13:00]
    unused: ["88412"]

- id: named-people
  tags: [unsupported]
  turns:
    - {say: "plan the stop. whoever strips something must be the same person who refits it", files: [conveyor.csv, trades.csv]}
  expect:
    unsupported: [same person]
