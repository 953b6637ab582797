# Model-labelled.
- id: a-panels
  tags: [typos, mixed units]
  turns:
    - "how many small/large control panles to build this wk for max profit. small makes £140, takes 90 min and 2 contactors. large £230, 2h15 and 5 contactors. got 38 hrs bench time, 62 contactors. can only sell 9 large. whole panels only"
  expect: {optimum: 3620}

- id: a-generators
  tags: [irrelevant numbers]
  turns:
    - "site 4418 needs at least 230 kW of temp power. 20kW sets are 95 a day, hire firm has 5. 50kW sets 210 a day, they have 4. cheapest daily hire?"
  expect: {optimum: 1010, unused: ["4418"]}

- id: a-feed-blend
  tags: [mixed units, continuous]
  turns:
    - "mixing exactly 2 tonnes of feed from barley (8% protein, £180/t) and soya (40%, £0.42 a kg). needs min 16% protein. lowest batch cost in £"
  expect: {optimum: 480}

- id: a-shop-table
  tags: [table, mixed units]
  turns:
    - {say: "best total margin off this lot. saw has 15 hrs, welding 20 hrs. whole units, dont go over max orders", files: [a_products.csv]}
  expect: {optimum: 1687}

- id: a-shop-changes
  tags: [table, correction, multi-turn]
  turns:
    - {say: "what do we make next week, max margin, whole units, capped at max orders. 18h on the saw, 24h weld", files: [a_products.csv]}
    - "welder is off fri so knock 8h off weld"
    - "and weve promised at least 6 ladders"
  expect: {optimum: 1446}

- id: a-cable-drums
  tags: [missing fact, mixed units]
  turns:
    - "need 1.32 km of cable or more, sold in whole drums of 100m or 250m. the 100m is £180. cheapest order?"
  hidden:
    - {words: ["250", price, cost], say: "big drum is £410"}
  expect: {optimum: 2230}

- id: a-bench-hours
  tags: [missing fact, typos]
  turns:
    - "refurbing pumps and valves. pump clears 120 and takes 5h, valve clears 75 takes 3h. only 8 pumps in, plenty of valves. has to fit in the workshop hours we have left this week. max proffit, finished units only"
  hidden:
    - {words: [hours, workshop, time], say: "46 hrs left"}
  expect: {optimum: 1140}

- id: a-crew-clash
  tags: [contradiction]
  turns:
    - "at least 80 meters to swap in one day. a fitter does 9 and costs 320, a trainee does 5 and costs 190. max 2 trainees per fitter, 6 fitters available. cheapest crew? fitters day rate is 360"
  hidden:
    - {words: ["320", "360", rate], say: "320, the 360 is the weekend rate"}
  expect: {optimum: 2930}

- id: a-pick-jobs
  tags: [pasted table, off-topic, multi-turn]
  turns:
    - |
      15 hrs left this week, which jobs do i take for the most money. each is all or nothing, once only

      Job,Hours,Fee
      Boiler,5,900
      Heat pump,3,520
      Rewire,7,1150
      Chiller,4,760
      Alarm,2,300
      Solar,6,1020
    - "is it meant to rain on saturday btw"
    - "anyway cant do both boiler and chiller, they need the same hired kit"
  expect: {optimum: 2600}

- id: a-gravel
  tags: [correction, multi-turn, continuous]
  turns:
    - "gravel from 2 pits. north has 50t, south 45t. sites need A 30t, B 25t, C 20t. haulage per tonne from north A 4, B 6, C 9, from south A 5, B 4, C 7. min cost"
    - "sry south only has 35"
  expect: {optimum: 380}

- id: a-planters
  tags: [unsupported]
  turns:
    - "250 boards in stock. a bench uses 6 and makes 35 profit, planter uses 4 and makes 22. at least 15 planters, 25 benches tops, whole items, max profit. the finished range also has to look classy in the showroom, thats a must"
  expect: {optimum: 1425, unsupported: [classy]}

- id: a-overbooked
  tags: [infeasible, mixed units]
  turns:
    - "one tech, 8 hr day, no overtime. must do at least 8 services at 45 min and at least 6 inspections at half an hour. service bills 70, inspection 40. max the billing"
  expect: {status: infeasible}
