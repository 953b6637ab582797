- id: plain-mix
  turns:
    - {say: "what shld we make this month?", files: [pumps.csv, shops.csv]}
  expect: {}

- id: forgot-resources
  tags: [missing fact]
  turns:
    - {say: production plan for these products please, files: [pumps.csv]}
  hidden:
    - {about: resources, say: these are the shops, files: [shops.csv]}
  expect: {}

- id: less-capacity
  turns:
    - {say: plan production, files: [pumps.csv, shops.csv]}
    - machining only has 260 hours
  expect:
    cells: {resources: {Machining: {available: "260"}}}

- id: material-in-other-unit
  tags: [mixed units]
  turns:
    - {say: "plan it, but there is just 0.7 t of bronze", files: [pumps.csv, shops.csv]}
  expect:
    cells: {resources: {Bronze: {available: "700"}}}

- id: promised-units
  turns:
    - {say: "best mix please. fire pump: at least 20, they are on order", files: [pumps.csv, shops.csv]}
  expect:
    cells: {products: {Fire pump: {least: "20"}}}

- id: discontinued
  turns:
    - {say: "drop the hand pump. the audit is in week 34", files: [pumps.csv, shops.csv]}
  expect:
    removed: {products: [Hand pump]}
    unused: ["34"]

- id: few-products-corrected
  tags: [correction]
  turns:
    - {say: "tomorrow's bake, no more than 3 products", files: [bakery.csv, bakery-limits.csv]}
    - make that 2 products
  expect:
    values: {most_products: 2}

- id: new-selling-price
  turns:
    - {say: "plan the bake. brioche sells for 6.20 now", files: [bakery.csv, bakery-limits.csv]}
  expect:
    cells: {products: {Brioche: {price: "6.2"}}}

- id: revenue-goal
  turns:
    - {say: maximise revenue, files: [bakery.csv, bakery-limits.csv]}
  expect:
    goal: revenue

- id: overtime
  tags: [cannot be modelled]
  turns:
    - {say: "plan the month. we can buy overtime at weekends if it pays", files: [pumps.csv, shops.csv]}
  expect:
    unsupported: [overtime]
