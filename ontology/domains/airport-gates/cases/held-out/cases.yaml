# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: wave-buffer
  tags: [terse, mixed units, irrelevant number]
  turns:
    - {say: "stand plan for the am wave, leave half an hr between pushback and next on blocks. QNH 1009", files: [morning_wave.csv, stands.csv]}
  expect:
    values: {buffer: 30 min}
    unused: ["1009"]

- id: wave-no-stands
  tags: [missing fact, typo]
  turns:
    - {say: "alocate these to gates", files: [morning_wave.csv]}
  hidden:
    - {about: places, say: "4 on the pier plus 2 remotes"}
  expect:
    values: {places.count: "4", overflow.count: "2"}

- id: wave-inbound-late
  tags: [cell, correction]
  turns:
    - {say: "put the flights on stands", files: [morning_wave.csv, stands.csv]}
    - ZB418 running 25 late
    - make that 50 min late on ZB418
  expect:
    cells: {items: {ZB418: {delay: 50 min}}}

- id: wave-bridge-fault
  tags: [rule, off topic]
  turns:
    - {say: "gate plan pls", files: [morning_wave.csv, stands.csv]}
    - who won the darts last night
    - airbridge u/s on S2, its shut 0700 to 0830
  expect:
    rules: ['"S2" closed from 07:00 until 08:30']

- id: wave-tow-off
  tags: [unsupported, rule]
  turns:
    - {say: "stand allocation. HL77 needs S1, wheelchair pax", files: [morning_wave.csv, stands.csv]}
    - tow OC9 off to the hangar once its unloaded and bring it back for boarding
  expect:
    rules: ['"HL77" on "S1"']
    unsupported: [tow]

- id: wave-cancelled
  tags: [removed, goal]
  turns:
    - {say: "SU553 is cancelled. fit the rest on as few stands as u can", files: [morning_wave.csv, stands.csv]}
  expect:
    removed: {items: [SU553]}
    goal: places

- id: shuttle-no-turn-time
  tags: [missing fact, mixed units]
  turns:
    - {say: "4 gates open this pm, which flight goes where", files: [arrivals_only.csv]}
  hidden:
    - {about: items.duration, say: "theyre all on the ground 0.75 h"}
  expect:
    values: {places.count: "4", items.duration: 45 min}

- id: shuttle-two-gate-counts
  tags: [contradiction]
  turns:
    - {say: "got 5 gates, turns are 40min. assign the afternoon arrivals over our 4 gates", files: [arrivals_only.csv]}
  hidden:
    - {about: places.count, say: "4, the other ones being resurfaced"}
  expect:
    values: {places.count: "4", items.duration: 40 min}
