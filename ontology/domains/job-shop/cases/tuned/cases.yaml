- id: plain-makespan
  turns:
    - {say: "schedule these on the machines, done asap pls", files: [ops.csv]}
  expect: {goal: makespan}

- id: hours-corrected
  tags: [correction]
  turns:
    - {say: "job shop sched. shift 6am to 2pm", files: [ops.csv]}
    - sorry we finish at 4pm
  expect:
    values: {hours.start: "06:00", hours.end: "16:00"}

- id: forgot-the-table
  tags: [missing fact]
  turns:
    - need a machine schedule for my shop floor jobs, operations on 3 lathes
  hidden:
    - {about: tasks, say: here u go, files: [ops.csv]}
  expect: {unused: ["3"]}

- id: breakdown
  tags: [replanning]
  turns:
    - {say: "sequence the jobs, we run 08:00 to 16:00", files: [ops.csv]}
    - machine 3 is down until 14:00
  hidden:
    - {about: now.time, say: "its now 10:30"}
  expect:
    values: {hours.start: "08:00", hours.end: "16:00", now.time: "10:30"}
    rules: [down until 14:00]

- id: routings-and-orders
  tags: [missing fact]
  turns:
    - {say: "plan the order book thru the shop starting 15 March", files: [routing.csv, order_book.csv]}
  hidden:
    - {about: hours, say: "7:30 til 16:00"}
  expect:
    values: {start.day: 15 Mar, hours.start: "07:30", hours.end: "16:00"}

- id: least-changeovers
  turns:
    - {say: "run order for the press. colour change is 40 mins, minimise changeover time", files: [print_run.csv]}
  expect:
    values: {changeover: 40 min}
    goal: changeover

- id: forgot-changeover-time
  tags: [missing fact]
  turns:
    - {say: "schedule these with least setup time", files: [print_run.csv]}
  hidden:
    - {about: changeover, say: "a changeover is half an hour"}
  expect:
    values: {changeover: 30 min}
    goal: changeover

- id: order-and-machine
  turns:
    - {say: "scheudle it. J3 before J1. J4 cant go on M1", files: [ops.csv]}
  expect:
    rules: ['"J3" before "J1"', not on]

- id: cancelled-and-gossip
  turns:
    - {say: "machine schedule pls, J2 is cancelled. forklift 7 needs tyres", files: [ops.csv]}
  expect:
    rules: [skip]
    unused: ["7"]

- id: impossible-deadline
  turns:
    - {say: "schedule the jobs, shift is 8am to 4pm. J1 must be finished by 11:00", files: [ops.csv]}
  may_ask: [repair]
  expect:
    values: {hours.start: "08:00", hours.end: "16:00"}
    rules: [done by]
    status: infeasible

- id: lot-streaming
  tags: [unsupported]
  turns:
    - {say: "schedule these, and split the batch so ops can overlap", files: [ops.csv]}
  expect:
    unsupported: [split]
