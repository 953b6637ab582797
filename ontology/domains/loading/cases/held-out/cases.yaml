# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: despatch-trailers
  tags: [terse, mixed units, irrelevant number]
  turns:
    - {say: "how many wagons for this lot. 26 plts / 44000 lb each. loading off dock 7", files: [despatch.csv]}
  expect:
    values: {bins.capacity.pallets: "26", bins.capacity.weight: 44000 lb}
    unused: ["7"]

- id: despatch-no-capacity
  tags: [missing fact, typo]
  turns:
    - {say: "build the truck laods for friday", files: [despatch.csv]}
  hidden:
    - {about: bins.capacity, say: "rigids, 14 spaces and 9.5 tonne"}
  expect:
    values: {bins.capacity.pallets: "14", bins.capacity.weight: 9500 kg}

- id: despatch-segregation
  tags: [rule, removed]
  turns:
    - {say: "load plan, trailers are 24t and 26 pallets. no chemicals on with food", files: [despatch.csv]}
    - Fairlie are on credit stop, take them off
  expect:
    values: {bins.capacity.pallets: "26", bins.capacity.weight: 24 t}
    removed: {items: [Fairlie]}
    rules: ['apart', '"chemicals"', '"food"']

- id: despatch-two-payloads
  tags: [contradiction]
  turns:
    - {say: "pack these onto lorries, 18 pallets a lorry. payload 15t. max payload is 12,500 kg", files: [despatch.csv]}
  hidden:
    - {about: bins.capacity.weight, say: "12.5t, forgot the tail lift"}
  expect:
    values: {bins.capacity.pallets: "18", bins.capacity.weight: 12500 kg}

- id: despatch-drops-per-truck
  tags: [correction, off topic]
  turns:
    - {say: "trucks take 22 pallets 20 tonnes, load them up", files: [despatch.csv]}
    - tell us a joke its been a long day
    - 20 pallets actually not 22. and 3 orders to a truck at most
  expect:
    values: {bins.capacity.pallets: "20", bins.capacity.weight: 20 t, bins.most_items: "3"}

- id: export-small-boxes
  tags: [rule]
  turns:
    - {say: "stuff these into containers, cheapest mix", files: [crates.csv, boxes.csv]}
    - site crane cant lift a 40ft so none of those
  expect:
    goal: cost
    rules: ['do not use "40ft"']

- id: export-stacking
  tags: [unsupported, cell]
  turns:
    - {say: "container load plan for the substation job. its 7 cable drums now", files: [crates.csv, boxes.csv]}
    - nothing to be stacked on top of the switch panels
  expect:
    cells: {items: {Cable drum: {count: "7"}}}
    unsupported: [stack]

- id: pasted-skids
  tags: [pasted table, mixed units]
  turns:
    - |
      vans carry 1.2t, how few can i get away with
      Item	Weight (kg)
      Compressor	640
      Genset	810
      Pipe bundle	390
      Toolchest	220
      Welder	310
      Pump	540
    - Genset and Welder need to travel on the same van
  expect:
    values: {bins.capacity.weight: 1200 kg}
    rules: ['keep together', '"Genset"', '"Welder"']
