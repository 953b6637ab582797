# Held-out general cases. Model-written and model-labelled, without sight of the prompts. Never tune on them.
# Each optimum comes from enumeration or scipy's linprog; the comment beside it gives a solution that reaches it.

- id: gates-and-panels
  tags: [terse, mixed units, irrelevant numbers, whole numbers]
  turns:
    - >-
      fab shop next wk. a gate takes 2.5 hrs welding + 32kg steel, makes us £140. a fence panel 80 min + 27kg, £95.
      got 64 welding hrs and 1.05 t of steel. cant shift more than 30 panels. shop is unit 17 on the estate.
      how many of each for best profit, whole ones obv
  expect:
    optimum: 4005  # 13 gates, 23 panels

- id: feed-batch
  tags: [typos, mixed units, linear]
  turns:
    - >-
      need exactly 2500 kg of feed mixed, at least 18% protien. barley is 9% protein and 310 a tonne, soya meal 44% and
      520 a tonne. only 2 t of barley in the bin, plenty soya. whats the cheapest the batch can be
  expect:
    optimum: 910  # 13/7 t of barley, 9/14 t of soya

- id: generator-price-goes-up
  tags: [correction, multi-turn, whole numbers]
  turns:
    - >-
      hiring gensets, site needs 330 kW min. 20kW sets are 85/day (they have 6), 55kW sets 190/day (they have 5).
      room for 9 sets tops. lowest daily hire?
    - "sorry was looking at last years rates, the big ones are 215"
  expect:
    optimum: 1330  # 3 small, 5 big

- id: shutdown-job-list
  tags: [table, multi-turn, whole numbers]
  turns:
    - say: "which of these do we do in the shutdown? 48 fitter hrs total, each job is all or nothing, max the yearly saving"
      files: [shutdown_jobs.csv]
    - "forgot, cant do both the compressor and the fan drive, they need the same hoist"
  expect:
    optimum: 16800  # steam traps, kiln, fan drive

- id: stone-to-three-sites
  tags: [table, terse, irrelevant numbers, linear]
  turns:
    - say: >-
        stone for monday, haul rates attached. north pit can do up to 260t, ridge up to 180. bypass needs 120t, retail
        park 150, flood wall 110. min total haulage cost. PO is 55902
      files: [haul_rates.csv]
  expect:
    optimum: 1881  # North Pit: 120 t Bypass, 80 t Flood Wall; Ridge: 150 t Retail Park, 30 t Flood Wall

- id: copper-stock-not-given
  tags: [missing fact, whole numbers]
  turns:
    - >-
      we rewind motors. small one uses 12 kg copper and clears $38, large uses 25 kg and clears $61. bench can do 60
      motors a month total and we owe a customer at least 10 small. cant use more copper than whats in stores.
      best mix for profit this month?
  hidden:
    - {words: [copper, stores, stock], say: "just checked, 900 kg of copper"}
  expect:
    optimum: 2579  # 47 small, 13 large

- id: crews-to-faults
  tags: [pasted table, off-topic, multi-turn, whole numbers]
  turns:
    - |-
      4 crews 4 faults, one fault per crew and all need covering. drive mins below, want the lowest total

      crew,substation,pole fire,cable strike,meter room
      red,35,50,42,60
      blue,40,45,55,38
      green,30,48,36,52
      amber,44,62,47,41
    - "is the canteen still open after 2 do you know"
    - "green arent ticketed for the cable strike so dont send them there"
  expect:
    optimum: 158  # red: cable strike, blue: pole fire, green: substation, amber: meter room

- id: pumps-cannot-keep-up
  tags: [mixed units, infeasible, linear]
  turns:
    - >-
      got to get at least 1500 m3 out of the excavation tonight. diesel pump shifts 90 m3/h and costs 22 an hour,
      electric does 15 litres a sec at 9 an hour. noise permit lets each run 10 hrs max. cheapest run hours for each?
  expect:
    status: infeasible  # 900 + 540 m3 at most
