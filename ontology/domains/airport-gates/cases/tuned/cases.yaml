- id: plain
  turns: [{say: "stands for this afternoon pls, 10 min buffer", files: [turns.csv, stands.csv]}]
  expect: {values: {buffer: 10 min}}
- id: no-gates-given
  tags: [missing fact]
  turns: [{say: gate plan for these flihgts, files: [turns.csv]}]
  hidden: [{about: places.count, say: we got 5 gates}]
  expect: {values: {places.count: 5}}
- id: corrected-buffer
  tags: [correction]
  turns:
    - {say: "allocate gates, 30 mins between aircraft", files: [turns.csv, stands.csv]}
    - sorry make the buffer 20 min
  expect: {values: {buffer: 20 min}}
- id: delay
  tags: [event]
  turns:
    - {say: do the stand plan, files: [turns.csv, stands.csv]}
    - LW305 is 40 min late
  expect: {cells: {items: {LW305: {delay: 40 min}}}}
- id: closure
  tags: [event]
  turns: [{say: "gates for todays flights. S2 closed from 13:00 til 15:00", files: [turns.csv, stands.csv]}]
  expect: {rules: ["closed from 13:00 until 15:00"]}
- id: pins
  turns: [{say: "assign gates. CR88 must go on S3, and MB412 cant use S1", files: [turns.csv, stands.csv]}]
  expect: {rules: ['"CR88" on "S3"', '"MB412" not on "S1"']}
- id: cancelled-and-remotes
  turns: [{say: "3 gates and 2 remote stands for these flights. MB418 cancelled", files: [turns.csv]}]
  expect: {values: {places.count: 3, overflow.count: 2}, removed: {items: [MB418]}}
- id: towing
  tags: [cannot be modelled]
  turns: [{say: "gate these flights. widebodies have to be towed off once empty", files: [turns.csv, stands.csv]}]
  expect: {unsupported: [towed]}
- id: airline
  turns: [{say: "stand allocation, Lowland goes on S1 or S2. use the fewest gates", files: [turns.csv, stands.csv]}]
  expect: {rules: ['"Lowland" on "S1", "S2"'], goal: places}
