# Model-labelled.
- id: b-panels-terse
  tags: [terse, whole numbers]
  turns:
    - "small panel $85 profit, 3h wiring 2h test. large $130, 5h wiring 1h test. have 62h wiring 27h test. whole panels only, max profit"
  expect: {optimum: 1675}

- id: b-generator-hire
  tags: [typos, whole numbers]
  turns:
    - "need atleast 235 kW on site for the day. 20kW gensets are £210 each to hire, 36kW ones £340 but they only hav 4 of thsoe. plenty of the small. whats the cheapst mix"
  expect: {optimum: 2410}

- id: b-flanges-and-hubs
  tags: [mixed units, non-native, whole numbers]
  turns:
    - >-
      We produce flanges and hubs. One flange needs 40 min on the lathe and 800 g of bronze, gain is 46 euro. One hub
      needs 1 h 15 on the lathe and 1.1 kg, gain is 71 euro. We dispose of 18 hours lathe and 19 kg bronze.
      How many complete pieces of each for the biggest gain?
  expect: {optimum: 1120}

- id: b-feed-blend
  tags: [irrelevant numbers, linear]
  turns:
    - >-
      Mixing batch 3306, exactly 1000 lb of feed from corn and soy meal. Corn is $0.25/lb at 9% protein, soy is $0.50/lb
      at 44%. The mix has to be at least 23% protein and I only have 700 lb of corn. The mixer's 12 years old
      but runs fine. Lowest cost in dollars?
  expect: {optimum: 350}

- id: b-pump-rebuilds
  tags: [correction, multi-turn, whole numbers]
  turns:
    - "Bench has 40 hours this week. A valve rebuild takes 2 hrs and clears £55, a pump takes 3 and clears £80. Only 7 pumps waiting, no end of valves. Finished jobs only. Most we can make?"
    - sorry, pumps clear 90. and we lose 6 of those hours to the stocktake
  expect: {optimum: 980}

- id: b-crew-buses
  tags: [missing fact, whole numbers]
  turns:
    - "Got to get the whole shutdown crew to the plant in one go. Coaches seat 52 and run $620, only 3 available. Minibuses seat 29 at $410, as many as we want. Cheapest way to seat everyone?"
  hidden:
    - {words: [how many, crew, people, headcount, passengers, workers], say: "230 people"}
  expect: {optimum: 3090}

- id: b-oven-hours
  tags: [contradiction, non-native, whole numbers]
  turns:
    - >-
      The curing oven is available 70 hours this week. A door takes 2 oven hours and gives 32 euro profit, a frame takes
      4 hours and gives 50 euro. One piece at a time, only whole pieces, and we can sell maximum 14 doors. Maximise the
      profit please, with the 58 hours the oven is available this week.
  hidden:
    - {words: ["58", "70", oven], say: "Sorry, 58 hours is right. 70 is wrong."}
  expect: {optimum: 816}

- id: b-installs-and-football
  tags: [off-topic, multi-turn, whole numbers]
  turns:
    - "44 tech hours to fill. Camera install is 3 hrs, nets $120, up to 9 of those on the books. Alarm install is 5 hrs, nets $190, up to 6. No partial jobs. Maximize net."
    - who won the game last night
    - anyway, scratch the limit on alarms, sales says there's plenty
  expect: {optimum: 1720}

- id: b-two-quarries
  tags: [linear, terse]
  turns:
    - |
      stone for 2 jobs. bypass needs 35t, school needs 45t
      north quarry has 60t, haulage £4/t to bypass £6/t to school
      south has 35t, £7/t bypass £5/t school
      min haulage cost pls
  expect: {optimum: 375}

- id: b-pick-upgrades
  tags: [yes or no, multi-turn]
  turns:
    - >-
      Capex budget is $45,000. Each project is all or nothing, once only. Compressor costs 18,000 and saves 21,000, lighting
      11,000 saves 13,000, VFDs 14,000 saves 17,000, insulation 6,000 saves 8,000, boiler 23,000 saves 25,000. Pick for the
      biggest total savings in dollars, don't subtract the cost.
    - can't do both the compressor and the VFDs, same electrician
  expect: {optimum: 50000}

- id: b-fab-shop
  tags: [table, whole numbers]
  turns:
    - {say: "what should we build next week for best total margin? 50 hrs on the saw, 60 welding. whole units, dont go over max orders", files: [b_products.csv]}
  expect: {optimum: 2380}

- id: b-fab-shop-changes
  tags: [table, missing fact, correction, multi-turn, whole numbers]
  turns:
    - {say: "Maximise margin from this list, whole units, up to the max orders. Saw and welding hours are both limited, the saw has 45.", files: [b_products.csv]}
    - No ladders after all, we're out of rung stock. And we've promised at least 5 railings.
  hidden:
    - {words: [weld], say: 48 hours of welding}
  expect: {optimum: 1970}
