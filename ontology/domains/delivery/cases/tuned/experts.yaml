- id: x-best-drivers
  tags: [rule]
  turns: [{say: "2 vans, 800 kg each. Route them as our most experienced drivers would, november's log is attached", files: [zoned.csv, november.csv]}]
  may_ask: [november.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 800 kg, history.wanted: 1}
    rules: [finish each zone, Meadows]

- id: x-zone-by-zone
  tags: [rule, terse]
  turns: [{say: "2 vans 800kg, one zone at a time pls", files: [zoned.csv]}]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 800 kg}
    rules: [finish each zone]
