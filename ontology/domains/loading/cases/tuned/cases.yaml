- id: trailers
  turns:
    - {say: "load these orders, trailers take 26 pallets and 24 t", files: [orders.csv]}
  expect:
    values: {bins.capacity.pallets: 26, bins.capacity.weight: 24 t}
    optimum: 3
- id: trailers-size-forgotten
  tags: [missing fact]
  turns:
    - {say: how few trucks can i pack these into, files: [orders.csv]}
  hidden:
    - {about: bins.capacity, say: 33 pallets each}
  expect:
    values: {bins.capacity.pallets: 33}
    optimum: 2
- id: trailers-corrected
  tags: [correction]
  turns:
    - {say: "build loads, 26 pallets a truck, got 4 trucks", files: [orders.csv]}
    - sorry 3 trucks. SO-131 is cancelled
  expect:
    values: {bins.capacity.pallets: 26, bins.count: 3}
    removed: {items: [SO-131]}
- id: trailers-together
  tags: [rule]
  turns:
    - {say: "pack the orders on trucks of 26 pallets. SO-118 and SO-122 go togehter", files: [orders.csv]}
  expect:
    values: {bins.capacity.pallets: 26}
    rules: [keep together]
- id: containers
  turns:
    - {say: cheapest container mix for this lot, files: [shipments.csv, boxes.csv]}
  expect: {optimum: 5000}
- id: containers-segregated
  tags: [rule]
  turns:
    - {say: "stuff the containers. keep corrosive away from foodstuff, and Acetone cant go with Bleach", files: [shipments.csv, boxes.csv]}
  expect:
    rules: ['"corrosive" apart from "foodstuff"', '"Acetone" apart from "Bleach"']
- id: containers-reweighed
  tags: [cells, rule]
  turns:
    - {say: container loading plan pls, files: [shipments.csv, boxes.csv]}
    - Lathe weighs 6.1 t. dont use Forty
  expect:
    cells: {items: {Lathe: {size.weight: 6100 kg}}}
    rules: ['do not use "Forty"']
- id: containers-stacking
  tags: [unsupported]
  turns:
    - {say: "load the containers. nothing must be stacked above head height", files: [shipments.csv, boxes.csv]}
  expect:
    unsupported: [stacked]
