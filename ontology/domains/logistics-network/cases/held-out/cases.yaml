# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: flour-depot-limit
  tags: [terse, correction]
  turns:
    - {say: "which flour depots do we keep, 3 max", files: [mills.csv, depots.csv, bakeries.csv, haulage.csv]}
    - board now says 2 not 3
  expect:
    values: {sites.most: "2"}

- id: flour-no-lanes
  tags: [missing fact, typo]
  turns:
    - {say: "cheapest way to suply the bakeries from the mills via depots", files: [mills.csv, depots.csv, bakeries.csv]}
  hidden:
    - {about: lanes, say: "haulier's rate card", files: [haulage.csv]}
  expect:
    goal: cost

- id: flour-lease-and-lane
  tags: [rule, irrelevant number]
  turns:
    - {say: "distribution network review, project code 6620. Stoke stays whatever, we're tied into the lease", files: [mills.csv, depots.csv, bakeries.csv, haulage.csv]}
    - haulier wont run Corby to Newark any more
  expect:
    rules: ['open "Stoke"', 'nothing from "Corby" to "Newark"']
    unused: ["6620"]

- id: flour-bigger-order
  tags: [cell, mixed units, off topic]
  turns:
    - {say: "plan the flows mill > depot > customer", files: [mills.csv, depots.csv, bakeries.csv, haulage.csv]}
    - unrelated but how long do you boil an egg
    - Derby demand should read 185000 kg
  expect:
    cells: {demand: {Derby: {quantity: 185 t}}}

- id: flour-rebate
  tags: [unsupported]
  turns:
    - {say: "optimise the depot network, want at least 3 depots open", files: [mills.csv, depots.csv, bakeries.csv, haulage.csv]}
    - we get a discount on any lane once it goes over 300t, factor that in
  expect:
    values: {sites.least: "3"}
    unsupported: [discount]

- id: stone-no-rate
  tags: [missing fact, mixed units]
  turns:
    - {say: "which quarry should feed which plant", files: [quarries.csv, batching_plants.csv]}
  hidden:
    - {about: lanes, say: "tippers work out 14p a tonne per km"}
  expect:
    values: {lanes.rate: "0.14"}
    cells: {demand: {Salford: {quantity: "420"}}}

- id: stone-one-quarry-each
  tags: [rule, typo]
  turns:
    - {say: "aggregate sourcing plan, haulage 0.12 per tonne km", files: [quarries.csv, batching_plants.csv]}
    - each customer has to take all its stone from the one quary, mix design
  expect:
    values: {lanes.rate: "0.12"}
    cells: {demand: {Salford: {quantity: "420"}}}
    rules: ['one source for every customer']

- id: stone-two-rates
  tags: [contradiction]
  turns:
    - {say: "ship stone to the plants at min cost. freight is £0.11/t/km, freight rate £0.16/t/km", files: [quarries.csv, batching_plants.csv]}
    - roads are about 1.45x crow flies round there
  hidden:
    - {about: lanes.rate, say: "0.16, other one was last years"}
  expect:
    values: {lanes.rate: "0.16", lanes.detour: "1.45"}
    cells: {demand: {Salford: {quantity: "420"}}}
    goal: cost
