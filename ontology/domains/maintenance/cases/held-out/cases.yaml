# Model-labelled, and written without sight of the prompts. Never tune on these.
- id: boiler-days-only
  tags: [terse, irrelevant number]
  turns:
    - {say: "boiler outage, lads on site 0700-1900. permit no is 88213", files: [boiler_outage.csv, trades.csv]}
  expect:
    values: {hours.start: "07:00", hours.end: "19:00"}
    unused: ["88213"]

- id: boiler-no-headcount
  tags: [missing fact, typo]
  turns:
    - {say: "how long is this shutdwon going to take", files: [boiler_outage.csv]}
  hidden:
    - {about: resources, say: "manning attached", files: [trades.csv]}
  expect: {}

- id: boiler-extra-mechs
  tags: [correction, rule]
  turns:
    - {say: "level the outage against the trades list", files: [boiler_outage.csv, trades.csv]}
    - thats out of date, its only 2 mechs this time round
  expect:
    rules: ['"Mechs" has 2']

- id: boiler-scope-change
  tags: [rule, mixed units, off topic]
  turns:
    - {say: "turnaround plan for no.2 boiler", files: [boiler_outage.csv, trades.csv]}
    - can u write my appraisal for me lol
    - B130 will overrun by 90 mins, more tubes to shoot
  expect:
    rules: ['"B130" takes 90 min longer']

- id: boiler-overtime-rate
  tags: [unsupported]
  turns:
    - {say: "schedule the shut, working 6 till 6 days only", files: [boiler_outage.csv, trades.csv]}
    - overtime is paid at time and a half so keep that bill down
  expect:
    values: {hours.start: "06:00", hours.end: "18:00"}
    unsupported: [overtime]

- id: buses-two-finishes
  tags: [contradiction]
  turns:
    - {say: "workshop plan for the bus defects. fitters start 7am, knock off 3pm, we finish at 5pm", files: [bus_workshop.csv]}
  hidden:
    - {about: hours.end, say: "5pm, 3 was the old roster"}
  expect:
    values: {hours.start: "07:00", hours.end: "17:00"}

- id: buses-pit-jack
  tags: [rule, typo]
  turns:
    - {say: "fit these repairs into the maintainance bays", files: [bus_workshop.csv]}
    - gearbox swap has to be pit 2, thats the one with the jack
    - bus 70 went to the dealer so drop it
  expect:
    rules: ['" on "Pit 2"', 'skip "Bus 70"']

- id: boiler-moved-start
  tags: [correction, rule]
  turns:
    - {say: "outage starts tuesday, shifts are 8am to 8pm", files: [boiler_outage.csv, trades.csv]}
    - start slipped to wednesday. once B170 is going it cant be stopped overnight
  expect:
    values: {start.day: Wednesday, hours.start: "08:00", hours.end: "20:00"}
    rules: ['"B170" cannot pause']
