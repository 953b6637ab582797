# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: staff-clean-sheet
  tags: [terse, irrelevant number]
  turns:
    - {say: "redo the car park, ignore who has what now. barrier code 7719", files: [permit_holders.csv, spaces.csv]}
  expect:
    values: {few_changes: "0"}
    unused: ["7719"]

- id: staff-skip-in-bay
  tags: [rule, typo]
  turns:
    - {say: "give evryone a parking space", files: [permit_holders.csv, spaces.csv]}
    - theres a skip sat in S4 so thats out
  expect:
    rules: ['do not use "S4"']

- id: staff-new-car
  tags: [cell, off topic]
  turns:
    - {say: "sort out who parks where", files: [permit_holders.csv, spaces.csv]}
    - is it going to snow this wknd
    - Gus picked up an EV, he'll need to plug in
  expect:
    cells: {items: {Gus: {needs.charging: "yes"}}}

- id: staff-leaver
  tags: [removed, rule]
  turns:
    - {say: "parking allocation. Dora has left the company", files: [permit_holders.csv, spaces.csv]}
    - Emeka gets N3, no arguments
  expect:
    removed: {items: [Dora]}
    rules: ['"Emeka" on "N3"']

- id: staff-lift-share
  tags: [unsupported]
  turns:
    - {say: "allocate bays, petrol cars are ok in the charger bays too", files: [permit_holders.csv, spaces.csv]}
    - Aled and Fliss want to take turns with a space, alternate weeks
  expect:
    values: {reserved.charging: "0"}
    unsupported: [turns]

- id: visitors-nothing-said
  tags: [missing fact]
  turns:
    - {say: "need parking bays booking for tomorrows visitors", files: [visitors.csv]}
  hidden:
    - {about: places, say: theres 4 out front}
    - {about: items.duration, say: "figure 150 mins each"}
  expect:
    values: {places.count: "4", items.duration: 150 min}

- id: visitors-bay-count-corrected
  tags: [correction, mixed units]
  turns:
    - {say: "visitor parking, 6 bays, they stay about 2h30", files: [visitors.csv]}
    - "*5 bays. and leave 10 mins between one car going and the next"
  expect:
    values: {places.count: "5", items.duration: 150 min, buffer: 10 min}

- id: visitors-two-stays
  tags: [contradiction]
  turns:
    - {say: "park these in our 4 bays. each visit is 2 hrs, each visit is 3 hrs per reception", files: [visitors.csv]}
  hidden:
    - {about: items.duration, say: "3 hrs to be safe"}
  expect:
    values: {places.count: "4", items.duration: 3 h}
