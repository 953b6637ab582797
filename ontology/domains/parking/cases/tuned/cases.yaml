- id: plain
  turns: [{say: "who parks where? least walking pls", files: [holders.csv, spaces.csv]}]
  expect: {goal: distance}
- id: no-bays-given
  tags: [missing fact]
  turns: [{say: sort out the residents parking, files: [names.csv]}]
  hidden: [{about: places.count, say: only 2 spaces}]
  expect: {values: {places.count: 2}}
- id: corrected-count
  tags: [correction]
  turns:
    - {say: "parking for these residents, 4 bays, 15 min gap between cars", files: [names.csv]}
    - oops 3 bays
  expect: {values: {places.count: 3, buffer: 15 min}}
- id: closed-bay
  turns: [{say: "alocate the car park. P4 is coned off", files: [holders.csv, spaces.csv]}]
  expect: {rules: ['do not use "P4"']}
- id: new-badge
  tags: [event]
  turns:
    - {say: hand out the parking spaces, files: [holders.csv, spaces.csv]}
    - Victor Lam has a blue badge now
  expect: {cells: {items: {Victor Lam: {needs.accessible: "yes"}}}}
- id: pins
  turns: [{say: "parking plan. Rosa Field keeps P3. Wendy cant park on the Roof", files: [holders.csv, spaces.csv]}]
  expect: {rules: ['"Rosa Field" on "P3"', '"Wendy Achebe" not on "Roof"']}
- id: open-chargers
  turns: [{say: "assign parking bays, anyone can use the chargers. remove Yusuf Demir", files: [holders.csv, spaces.csv]}]
  expect: {values: {reserved.charging: 0}, removed: {items: [Yusuf Demir]}}
- id: turns
  tags: [cannot be modelled]
  turns: [{say: "share out the car park. the best bays must rotate every month", files: [holders.csv, spaces.csv]}]
  expect: {unsupported: [rotate]}
