- id: frames
  turns:
    - {say: "cut list for the door frames, bars are 6.5m, blade 4mm", files: [frames.csv]}
  expect:
    values: {bins.capacity.length: 6.5 m, kerf: 4 mm}
- id: frames-length-forgotten
  tags: [missing fact]
  turns:
    - {say: cutting plan with min waste pls, files: [frames.csv]}
  hidden:
    - {about: bins.capacity, say: 5.8 m}
  expect:
    values: {bins.capacity.length: 5.8 m}
- id: frames-corrected
  tags: [correction, cells]
  turns:
    - {say: "cut these out of 6 m lengths, kerf 3mm", files: [frames.csv]}
    - my bad, kerf is 5mm. we need 9 Sill
  expect:
    values: {bins.capacity.length: 6 m, kerf: 5 mm}
    cells: {items: {Sill: {count: 9}}}
- id: frames-mitred
  tags: [unsupported]
  turns:
    - {say: "cutting plan, 6m stock. the ends must be mitred", files: [frames.csv]}
  expect:
    values: {bins.capacity.length: 6 m}
    unsupported: [mitred]
- id: slitter
  turns:
    - {say: "slitting plan. jumbo is 2500 mm wide, edge trim 20 mm, max 5 slits a reel", files: [slits.csv]}
  expect:
    values: {bins.capacity.length: 2500 mm, trim: 20 mm, bins.most_items: 5}
- id: slitter-few-reels
  tags: [typo]
  turns:
    - {say: "cut these widhts from 2.2 m reels, only got 20 reels", files: [slits.csv]}
  may_ask: repair
  expect:
    values: {bins.capacity.length: 2.2 m, bins.count: 20}
    status: partial
- id: joinery
  turns:
    - {say: "cut the joinery from whats in the rack, saw kerf 3 mm", files: [joinery.csv, rack.csv]}
  expect:
    values: {kerf: 3 mm}
    status: solved
- id: joinery-save-short
  tags: [rule]
  turns:
    - {say: cutting list and timber stock attached, files: [joinery.csv, rack.csv]}
    - dont use Oak short
  expect:
    rules: ['do not use "Oak short"']
