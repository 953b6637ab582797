# Model-labelled.
# Held-out general cases, written without sight of the prompts. Never tune on them.
# Each optimum is worked out in the comment beside it.

- id: hire-mix-for-pallets
  tags: [terse, whole numbers]
  turns:
    - "47 plts to shift fri. rigid takes 14 @ £260, 7.5 tonner takes 6 @ £135. only 3 rigids to be had. cheapest hire?"
  expect:
    optimum: 915  # 3 rigids + 1 small; with 2, 1 or 0 rigids: 1060, 1070, 1080

- id: installs-and-services
  tags: [typos, mixed units, whole numbers]
  turns:
    - >-
      got 38 enginer hours next week. an instal is 4.5 hrs and makes 210, a service is 50 mins and makes 45. only 20
      services on the books, plenty of instals. how many of each for most money, no half jobs
  expect:
    optimum: 1860  # 5 installs + 18 services (2250 of 2280 min); 4 + 20: 1740; 6 + 13: 1845; 7 + 7: 1785; 8 + 2: 1770

- id: antifreeze-top-up
  tags: [mixed units, linear]
  turns:
    - >-
      need exactly 1.2 m3 of coolant at 35% glycol or better. premix is 25% and 0.90 a litre, concentrate is 85% and
      3.30 a litre. nothing else goes in. lowest cost for the lot
  expect:
    optimum: 1560  # 1000 l of premix, 200 l of concentrate

- id: cable-drums-corrected
  tags: [correction, multi-turn, mixed units, whole numbers]
  turns:
    - "need at least 2.3km of cable. 500m drums are $610, 300m drums $390. whole drums only, min spend"
    - "sry its 2.6km, forgot the spur"
  expect:
    optimum: 3220  # 4 large + 2 small; with 6, 5, 3, 2, 1 or 0 large: 3660, 3440, 3390, 3560, 3340, 3510

- id: pole-packages
  tags: [table, irrelevant numbers, whole numbers]
  turns:
    - say: >-
        pick from these, each package done in full or not at all, once only. 15 days and 21000 to spend. want the most
        poles replaced. cost centre 7712
      files: [pole_packages.csv]
  expect:
    optimum: 35  # Valley, Coast and Forest: 15 days, 20600; Moor, Forest and Town also give 35

- id: two-yards-of-grit
  tags: [terse, linear]
  turns:
    - >-
      grit: east yard has 70t, west 90t. hill route needs 60t, town route 80t. £/t east>hill 5, east>town 6, west>hill
      9, west>town 7. min haulage
  expect:
    optimum: 850  # east: 60 t hill, 10 t town; west: 70 t town

- id: agency-rate-not-given
  tags: [missing fact, linear]
  turns:
    - >-
      130 hrs of picking to cover on sat. own staff overtime is 24/hr, 85 hrs max. rest is agency, who bill by the hour
      and can do up to 70. whats the least it can cost
  hidden:
    - {words: [agency, rate], say: "agency is 29.50 an hr"}
  expect:
    optimum: 3367.5  # 85 h of overtime, 45 h of agency

- id: two-payloads-for-one-load
  tags: [contradiction, whole numbers]
  turns:
    - >-
      one load, van payload is 900kg. a pump is 120kg and pays 75, a valve set 70kg and pays 40. 6 pumps and 8 valve
      sets waiting. payload on that van is 1100kg. what do i put on for the best pay
  hidden:
    - {words: [payload, "900", "1100", "1,100"], say: "900, the 1100 is the other van"}
  expect:
    optimum: 540  # 4 pumps + 6 valve sets (900 kg); 6 + 2: 530; 5 + 4: 535; 3 + 7: 505; 2 + 8: 470

- id: three-techs-three-sites
  tags: [pasted table, off-topic, multi-turn, whole numbers]
  turns:
    - |-
      1 tech per site, 1 site per tech, all 3 covered. miles below, lowest total pls

      tech,mast,exchange,cabinet
      T1,18,25,31
      T2,14,29,22
      T3,27,16,35
    - "anyone know the wifi password in the mess room"
  expect:
    optimum: 56  # T1: mast, T2: cabinet, T3: exchange; the others are 82, 74, 74, 61 and 87

- id: phone-cover-shifts
  tags: [terse, typos, whole numbers]
  turns:
    - >-
      dispach desk needs min 3 on 6-10, 7 on 10-2, 6 on 2-6, 2 on 6-10pm. shifts are 8 hrs strait, starting 6am, 10am or
      2pm, one shift each. fewest ppl that covers it?
  expect:
    optimum: 9  # 3 at 6am, 4 at 10am, 2 at 2pm; the first two shifts need 7 and the last needs 2

- id: generator-or-grid
  tags: [mixed units, irrelevant numbers, linear]
  turns:
    - >-
      site 41 needs 1.4 MWh tomorrow. grid is 22p/kWh but capped at 900 kWh, battery has 150 kWh in it at 8p, genny is
      £0.47 per kWh no limit. cheapest total in £
  expect:
    optimum: 374.5  # 900 kWh from the grid, 150 from the battery, 350 from the generator

- id: not-enough-seats
  tags: [correction, multi-turn, infeasible, whole numbers]
  turns:
    - >-
      58 fitters to get to site in one go. minibus takes 14 of them for 120, crew cab takes 5 for 55. we have 4
      minibuses and 3 crew cabs. cheapest way
    - "make that 3 minibuses, ones in the shop"
  expect:
    status: infeasible  # 42 + 15 = 57 seats
