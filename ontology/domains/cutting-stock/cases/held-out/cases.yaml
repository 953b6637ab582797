# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: ali-terse
  tags: [terse, mixed units, irrelevant number]
  turns:
    - {say: "nest these out of 6.5m lengths, blade 4mm. colour is RAL 7016", files: [window_sections.csv]}
  expect:
    values: {bins.capacity.length: 6500 mm, kerf: 4 mm}
    unused: ["7016"]

- id: ali-no-stock-length
  tags: [missing fact, typo]
  turns:
    - {say: "cuting plan for the saw pls, we lose 50mm a bar in the clamp", files: [window_sections.csv]}
  hidden:
    - {about: bins.capacity, say: comes in 20 footers}
  expect:
    values: {bins.capacity.length: 20 ft, trim: 50 mm}

- id: ali-kerf-corrected
  tags: [correction, mixed units, off topic]
  turns:
    - {say: "how many 6m bars do i order for this, kerf 5mm", files: [window_sections.csv]}
    - any idea why my van wont start in the cold
    - new blade went on, its 1/8 inch
  expect:
    values: {bins.capacity.length: 6 m, kerf: 3.175 mm}
    status: solved

- id: ali-drawing-revision
  tags: [cell, removed]
  turns:
    - {say: "optimise cut list, stock 5800", files: [window_sections.csv]}
    - Jamb is 2110 on the new drawing. forget the Bead, its bought in precut
  expect:
    values: {bins.capacity.length: 5800 mm}
    cells: {items: {Jamb: {size.length: 2110 mm}}}
    removed: {items: [Bead]}

- id: ali-from-the-rack
  tags: [rule, goal]
  turns:
    - {say: "cut these from whats on the rack for the least money, 3mm saw cut", files: [window_sections.csv, bar_rack.csv]}
    - leave the Long ones alone theyre spoken for
  expect:
    values: {kerf: 3 mm}
    goal: cost
    rules: ['do not use "Long"']

- id: slitter-knives
  tags: [mixed units, typo]
  turns:
    - {say: "sliting plan, jumbo is 245cm wide. only enough knives for 5 rolls across", files: [slitting_orders.csv]}
    - edge trim 30mm total
  expect:
    values: {bins.capacity.length: 2450 mm, bins.most_items: "5", trim: 30 mm}

- id: slitter-two-widths
  tags: [contradiction]
  turns:
    - {say: "slit these from 2200mm parent rolls. parent roll width 2.0 m", files: [slitting_orders.csv]}
  hidden:
    - {about: bins.capacity, say: "2200, just measured it"}
  expect:
    values: {bins.capacity.length: 2200 mm}

- id: slitter-few-setups
  tags: [unsupported]
  turns:
    - {say: "deckle is 2600 mm, cut these orders with least waste", files: [slitting_orders.csv]}
    - has to be as few different patterns as poss, resetting knives takes ages
  expect:
    values: {bins.capacity.length: 2600 mm}
    goal: material
    unsupported: [pattern]
