# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: flood-no-flying
  tags: [terse, rule, irrelevant number]
  turns:
    - {say: "flood relief push plan, ref sitrep 19", files: [needs.csv, holdings.csv, legs.csv, daily_lift.csv]}
    - cloud on the deck, no helicopter sorties
  expect:
    rules: ['nothing by "helicopter"']
    unused: ["19"]

- id: flood-no-stock
  tags: [missing fact, typo]
  turns:
    - {say: "get releif food out to these villages by priority", files: [needs.csv, legs.csv, daily_lift.csv]}
  hidden:
    - {about: supply, say: stock return from this morning, files: [holdings.csv]}
  expect: {}

- id: flood-washed-out
  tags: [rule, off topic]
  turns:
    - {say: "aid distribution plan pls", files: [needs.csv, holdings.csv, legs.csv, daily_lift.csv]}
    - whats thank you in swahili
    - culvert gone, Port to Old Mission is impassable
  expect:
    rules: ['nothing from "Port" to "Old Mission"']

- id: flood-recount
  tags: [cell, mixed units, correction]
  turns:
    - {say: "allocate relief stock against the requests. Lakeside now needs 25t", files: [needs.csv, holdings.csv, legs.csv, daily_lift.csv]}
    - correction Lakeside 21000 kg
  expect:
    cells: {demand: {Lakeside: {quantity: 21 t}}}

- id: flood-tonnage-first
  tags: [goal]
  turns:
    - {say: "not enough to go round. keep the priorities but just get max tonnage delivered, dont bother with equal shares", files: [needs.csv, holdings.csv, legs.csv, daily_lift.csv]}
    - and skip the lost route analysis
  expect:
    values: {losses: "0"}
    goal: most

- id: flood-spoilage
  tags: [unsupported, cell]
  turns:
    - {say: "resupply plan for the camps. bump Old Mission to priority 1", files: [needs.csv, holdings.csv, legs.csv, daily_lift.csv]}
    - the food spoils after 48h out of the store, nothing expired can be delivered
  expect:
    cells: {demand: {Old Mission: {priority: "1"}}}
    unsupported: [spoil]

- id: dated-no-lead
  tags: [missing fact, mixed units]
  turns:
    - {say: "sustainment plan against these demands, can we make the dates", files: [dated_demands.csv, holdings.csv, legs.csv, daily_lift.csv]}
  hidden:
    - {about: periods.lead, say: first ones 48 hrs out}
  expect:
    values: {periods.lead: 2 day}

- id: dated-two-leads
  tags: [contradiction]
  turns:
    - {say: "relief movement plan. first deadline is 3 days away. we have 1 day til the first deadline", files: [dated_demands.csv, holdings.csv, legs.csv, daily_lift.csv]}
  hidden:
    - {about: periods.lead, say: "its 3, misread the calendar"}
  expect:
    values: {periods.lead: 3 day}
