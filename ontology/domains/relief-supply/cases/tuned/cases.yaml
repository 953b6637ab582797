- id: resupply
  turns:
    - {say: "resupply plan for the FOBs, by precedence", files: [demands.csv, holdings.csv, legs.csv, assets.csv]}
  expect: {status: solved}
- id: resupply-grounded
  tags: [rule]
  turns:
    - {say: work out the resupply, files: [demands.csv, holdings.csv, legs.csv, assets.csv]}
    - helicopters are grounded
  may_ask: repair
  expect:
    rules: ['nothing by "helicopter"']
- id: resupply-sorties
  tags: [correction, cells]
  turns:
    - {say: "sustainment plan pls", files: [demands.csv, holdings.csv, legs.csv, assets.csv]}
    - correction, 2 helicopter sorties. Railhead has 8 t of fuel
  expect:
    cells: {lift: {helicopter: {count: 2}}, stock: {Railhead: {quantity: 8 t}}}
- id: resupply-no-stock
  tags: [missing fact]
  turns:
    - {say: get these demands out to the units by their deadlines, files: [demands.csv, legs.csv, assets.csv]}
  hidden:
    - {about: supply, files: [holdings.csv]}
  expect: {status: solved}
- id: resupply-escort
  tags: [unsupported]
  turns:
    - {say: "plan the resupply. each convoy must have an armed escort", files: [demands.csv, holdings.csv, legs.csv, assets.csv]}
  expect:
    unsupported: [escort]
- id: resupply-railhead-lost
  tags: [rule, typo]
  turns:
    - {say: resupply the three units, files: [demands.csv, holdings.csv, legs.csv, assets.csv]}
    - weve lost Railhed
  expect:
    rules: ['close "Railhead"']
- id: blankets-dates
  tags: [missing fact, dates]
  turns:
    - {say: "cold snap relief, blankets to the shelters, most urgent first", files: [shelters.csv, stores.csv, roads.csv]}
  hidden:
    - {about: periods.lead, say: 1 day from now}
  expect:
    values: {periods.lead: 1 day}
- id: blankets-road-out
  tags: [rule, cells]
  turns:
    - {say: aid distribution for the shelters, files: [shelters.csv, stores.csv, roads.csv]}
    - Docks to North Gym is flooded. St Anne needs 20% more
  hidden:
    - {about: periods.lead, say: 2 days}
  expect:
    values: {periods.lead: 2 day}
    rules: ['nothing from "Docks" to "North Gym"']
    cells: {demand: {St Anne: {quantity: 264}}}
