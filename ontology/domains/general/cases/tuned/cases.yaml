# Model-labelled. A comment derives each optimum.

# Brackets earn 2 a minute and hinges 1.5. 100 brackets take 400 min, and the 200 left give 100 hinges.
- id: press-shop
  tags: [terse]
  turns:
    - >-
      press has 600 min free. bracket takes 4 min, $8 margin. hinge takes 2 min, $3 margin.
      cant sell more than 100 brackets. max margin?
  expect: {optimum: 1100}

# Large loads are cheaper by the tonne: 5 give 100 t for 1500, and the other 24 t need 3 small ones, for 450.
- id: gravel
  tags: [typos]
  turns:
    - >-
      need atleast 124 tonnes of gravle moved. a small tipper carrys 8 tonnes and costs $150 per load, a large
      tipper carrys 20 tonnes and costs $300 per load. at most 5 large loads. how many laods of each is cheapest
  expect: {optimum: 1950}

# 480 min. A valve earns 2 a minute and a pump 1.8: 4 pumps take 200 min, which leaves 14 valves.
- id: test-rig
  tags: [mixed units]
  turns:
    - >-
      The test rig is free for 8 hours. Testing a pump takes 50 minutes and bills $90, a valve takes 20 minutes
      and bills $40. We owe the customer at least 4 pumps. Which mix bills the most?
  expect: {optimum: 920}

# A gate earns 40 a metre and a panel 30. 6 gates use 30 m, and the 60 m left give 20 panels.
- id: recount
  tags: [correction]
  turns:
    - >-
      We weld gates and fence panels. A gate needs 5 m of tube and makes $200, a panel needs 3 m of tube and makes
      $90. There's 60 m of tube on the rack. Only 6 gates are on order so no more than that. Best profit?
    - just recounted, its 90 m of tube not 60
  expect: {optimum: 3000}

# A senior clears 9 jobs for 400 and a junior 4 for 200: 4 seniors clear 36, and 6 juniors the other 24.
- id: callouts
  tags: [irrelevant numbers, off-topic]
  turns:
    - hello, hope your weekend was good
    - >-
      Contract 7719 has 60 callouts to clear on Monday. A senior fitter clears 9 callouts and costs $400, a junior
      fitter clears 4 callouts and costs $200. Only 4 seniors are around. Lowest wage bill?
  expect: {optimum: 2800, unused: ["7719"]}

# A drum earns 6 a kg and a pail 5. 10 pails use 40 kg, and the 200 kg left fill 20 drums.
- id: no-goal
  tags: [missing fact]
  turns:
    - >-
      We pack resin in drums and pails. A drum holds 10 kg and a pail holds 4 kg. We have 240 kg of resin and
      must fill at least 10 pails.
  hidden:
    - {about: objective, say: "maximise revenue, a drum sells for $60 and a pail for $20"}
  expect: {optimum: 1400}
