# Model-labelled.
- id: field-fab-laser-down
  tags: [terse, typos, irrelevant number]
  turns:
    - say: "nxt weeks mix pls. laser only has 58h, lens swap. work order 60428"
      files: [fab-parts.csv, fab-hours.csv]
  expect:
    cells: {resources: {Laser: {available: 58 h}}}
    unused: ["60428"]

- id: field-fab-no-hours
  tags: [missing table, removed row]
  turns:
    - {say: "what shoud we run, 4 different parts max. no pump skids, jig is out on loan", files: [fab-parts.csv]}
  hidden:
    - {about: resources, say: "oh yeah machine hrs are in here", files: [fab-hours.csv]}
  expect:
    values: {most_products: "4"}
    removed: {products: [Pump skid]}

- id: field-fab-minutes-dozens
  tags: [mixed units, multi-turn, correction]
  turns:
    - say: "plan this. brake is down to 2700 mins. got firm orders for 5 dozen junction boxes"
      files: [fab-parts.csv, fab-hours.csv]
    - "sry 7 dozen. and cable trays, either run 150+ or dont bother"
  expect:
    cells:
      products: {Junction box: {least: "84"}, Cable tray: {run: "150"}}
      resources: {Brake: {available: 45 h}}

- id: field-precast-turnover
  tags: [goal, typos]
  turns:
    - say: "month end, go for max turnover not margin. yard holds 1100 peices all in. lintels sell at 45 now"
      files: [precast-range.csv, precast-plant.csv]
  expect:
    values: {most_units: "1100"}
    cells: {products: {Lintel: {price: "45"}}}
    goal: revenue

- id: field-precast-sequence
  tags: [unsupported]
  turns:
    - say: "casting plan for the week. must make 200 kerbs min for the council. manhole rings have to be cast before the posts, same crane. ring setup is 520 now not 400"
      files: [precast-range.csv, precast-plant.csv]
  expect:
    cells: {products: {Kerb: {least: "200"}, Manhole ring: {setup: "520"}}}
    unsupported: [before]

- id: field-panels-two-limits
  tags: [contradiction, unusual header]
  turns:
    - say: "max 3 different models this run. testing has 64 hrs. best profit, and keep it to the 4 model limit"
      files: [panel-models.csv, panel-shop.csv]
  hidden:
    - {about: most_products, words: [models, different products], say: "4 is right, ignore the 3"}
  expect:
    values: {most_products: "4"}
    cells:
      products: {Starter panel: {profit: "140", least: "10"}}
      resources: {Testing: {available: 64 h}}

- id: field-panels-off-topic
  tags: [off-topic, multi-turn, unusual header]
  turns:
    - {say: "build plan from these. cant sell more than 8 drive cabs", files: [panel-models.csv, panel-shop.csv]}
    - "unrelated, how do i get the office printer to do double sided"
    - "ok. transfer switchs are off, contactors didnt come"
  expect:
    cells: {products: {Drive cabinet: {most: "8"}, Meter board: {profit: "85", least: "15"}}}
    removed: {products: [Transfer switch]}

- id: field-pasted-hoses
  tags: [pasted table, missing table, mixed units, irrelevant number]
  turns:
    - say: |
        how many of each, 500 total is all dispatch can take. ring me on ext 2287 if stuck

        | Product | Profit ($) | Cutting (min) | Crimping (min) | Demand |
        |---|---|---|---|---|
        | Return hose | 7 | 2 | 4 | 300 |
        | Pressure hose | 16 | 3 | 9 | 180 |
        | Suction hose | 11 | 5 | 6 | 120 |
        | Grease line | 4 | 1 | 2 | 400 |
    - "pressure hose only makes us 13.50 each, sheet is old"
  hidden:
    - about: resources
      say: |
        Machine,Available
        Cutting,20 h
        Crimping,2400 min
  expect:
    values: {most_units: "500"}
    cells: {products: {Pressure hose: {profit: "13.5"}}}
    unused: ["2287"]

- id: field-fab-hinges-per-guard
  tags: [rule, multi-turn, correction]
  turns:
    - say: "need at least 2 hinge plates made for evry motor guard we make. welding 80h this wk"
      files: [fab-parts.csv, fab-hours.csv]
    - "scratch the 80, second welder is off sick. 42"
  expect:
    cells: {resources: {Welding: {available: 42 h}}}
    rules: [Hinge]

- id: field-precast-carry-over
  tags: [multi-turn, correction, unsupported, mixed units]
  turns:
    - say: "this weeks pour. drop wheel stops. casting crew is 3 people x 40h. posts cost us 12.80 each to make now"
      files: [precast-range.csv, precast-plant.csv]
    - "wrong one, wheel stops stay, its lintels that are out. also plan the week after too and carry leftover stock over into it"
  expect:
    cells:
      products: {Fence post: {cost: "12.8"}}
      resources: {Casting: {available: 120 h}}
    removed: {products: [Lintel]}
    unsupported: [carry]
