- id: r-costs
  tags: [rule, terse]
  turns: [{say: "3 vans 700kg. £65 per van, 0.38 per km running cost, drivers £14 an hour", files: [coast.csv]}]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 700 kg, vehicles.fixed_cost: £65, vehicles.cost_per_km: 0.38, vehicles.cost_per_hour: £14}

- id: r-open-and-late
  tags: [rule, multi-turn]
  turns:
    - {say: "2 vans 700 kg, they dont have to come back after", files: [coast.csv]}
    - nobody minds us being 10 mins late
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg, vehicles.finish: last stop, stops.max_late: 10 min}

- id: r-first-and-off
  tags: [rule, typos]
  turns:
    - {say: "2 vans 700 kg. Sleights Butcher first pls, and van 2 cant go to Lythe Tearoom", files: [coast.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg}
    rules: [Sleights, Lythe]

- id: r-breakdown
  tags: [rule, multi-turn]
  turns:
    - {say: "3 vans 500 kg, 15 min a drop", files: [coast.csv]}
    - van 1 just conked out, 08:40
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 500 kg, stops.service: 15 min, now: "08:40"}
    rules: [van 1]

- id: r-fair-shares
  tags: [goal]
  turns: [{say: "3 vans 700 kg, spread the work evenly between the lads", files: [coast.csv]}]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 700 kg}
    goal: longest
