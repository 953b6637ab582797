- id: stone-grid
  tags: [grid]
  turns:
    - {say: "cheapest way to get stone from the quarries to these jobs pls, haulage rates attached", files: [quarries.csv, jobs.csv, haulage.csv]}
  expect: {optimum: 93300}
- id: stone-corrections
  tags: [correction, cells]
  turns:
    - {say: which quarry should supply which job, files: [quarries.csv, jobs.csv, haulage.csv]}
    - sorry, Port Tunnel needs 2200 t. and Slane output is down 25%
  expect:
    cells: {demand: {Port Tunnel: {quantity: 2200 t}}, supply: {Slane: {capacity: 1950 t}}}
- id: stone-no-haulage
  tags: [missing fact]
  turns:
    - {say: "supply plan for aggregates, quarries and demand here", files: [quarries.csv, jobs.csv]}
  hidden:
    - {about: lanes, files: [haulage.csv]}
  expect: {optimum: 93300}
- id: stone-bridge
  tags: [rule, typo]
  turns:
    - {say: sort out sourcing for the four jobs, files: [quarries.csv, jobs.csv, haulage.csv]}
    - cant ship from Kilbride to Port Tunel, weak bridge
  expect:
    rules: ['nothing from "Kilbride" to "Port Tunnel"']
- id: dc-rate-forgotten
  tags: [missing fact, coordinates]
  turns:
    - {say: "which DCs do we open? max 2 warehouses", files: [candidates.csv, stores.csv]}
  hidden:
    - {about: lanes.rate, say: about €0.12 per km}
  expect:
    values: {sites.most: 2, lanes.rate: 0.12 €}
- id: dc-single-source
  tags: [rule]
  turns:
    - {say: "network study. freight is €0.15 per km. stores must be single sourced. Lyon stays open", files: [candidates.csv, stores.csv]}
  expect:
    values: {lanes.rate: 0.15 €}
    rules: [one source for every customer, 'open "Lyon"']
- id: dc-carbon
  tags: [unsupported]
  turns:
    - {say: "pick warehouses, €0.1 per km. CO2 emissions must stay under last year's", files: [candidates.csv, stores.csv]}
  expect:
    values: {lanes.rate: 0.1 €}
    unsupported: [CO2]
- id: spring-peak
  tags: [periods, correction]
  turns:
    - {say: "plan factory shipments for Q1, holding stock costs $2", files: [mills.csv, forecast.csv, rates.csv]}
    - Reno to Denver is 8 now
  expect:
    values: {sites.holding: 2 $}
    cells: {lanes: {"rates.csv, row 4": {cost: 8}}}
- id: spring-dedicated
  tags: [rule, periods]
  turns:
    - {say: flows from both factories to the markets, files: [mills.csv, forecast.csv, rates.csv]}
    - Seattle only buys from Reno
  expect:
    rules: ['"Seattle" only from "Reno"']
