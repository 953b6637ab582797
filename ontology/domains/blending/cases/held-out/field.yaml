# Model-labelled.
- id: field-layer-price-rise
  tags: [terse, typos, irrelevant number]
  turns:
    - say: "layer mash 4.5t, cheapst pls. maize went up to 248. ticket 77310"
      files: [layer-bins.csv, layer-spec.csv]
  expect:
    values: {batch: 4500 kg}
    cells: {ingredients: {Maize: {price: "248"}}}
    unused: ["77310"]

- id: field-layer-no-batch
  tags: [missing fact, removed row]
  turns:
    - say: "need a recipe off these two. no fishmeal, customer wont have it. hopper scale is useless below 25kg"
      files: [layer-bins.csv, layer-spec.csv]
  hidden:
    - {about: batch, say: "one mixer load, thats 3 tonne"}
  expect:
    values: {batch: 3000 kg, least_amount: 25 kg}
    removed: {ingredients: [Fish meal]}

- id: field-melt-pounds
  tags: [mixed units, typos]
  turns:
    - say: "charge for tonights heat, 2200 lb. only 0.35 t of the gunmetal retruns actually there, count is off. keep zinc to 6 max"
      files: [melt-yard.csv, melt-spec.csv]
  expect:
    values: {batch: 2200 lb}
    cells:
      ingredients: {Gunmetal returns: {stock: 350 kg}}
      specification: {Zinc: {maximum: "6"}}

- id: field-melt-spec-late
  tags: [missing table, multi-turn, correction]
  turns:
    - {say: "1200kg bronze melt from whats in the yard, lowest cost", files: [melt-yard.csv]}
    - "hang on radiators havent been stripped, leave em out. and its 1100 not 1200"
  hidden:
    - {about: specification, say: "labs limits attached", files: [melt-spec.csv]}
  expect:
    values: {batch: 1100 kg}
    removed: {ingredients: [Radiators]}

- id: field-fert-whole-bags
  tags: [unsupported, unusual header]
  turns:
    - say: "12 t of this grade, max 5 materials. urea has to go in as whole 50kg bags, we dont split them"
      files: [fert-shed.csv, fert-grade.csv]
  expect:
    values: {batch: 12000 kg, most_ingredients: "5"}
    cells: {ingredients: {DAP: {price: "690", stock: 7000 kg}}}
    unsupported: [bags]

- id: field-layer-two-sizes
  tags: [contradiction]
  turns:
    - say: "batch is 5t. protien min 17 this time, wheat no more than 25% of the mix. cheapest way to make the 3500 kg batch"
      files: [layer-bins.csv, layer-spec.csv]
  hidden:
    - {about: batch, words: ["3500", "3,500"], say: "my bad, 3500. the 5t was last weeks"}
  expect:
    values: {batch: 3500 kg}
    cells:
      ingredients: {Wheat: {max_share: "25"}}
      specification: {Protein: {minimum: "17"}}

- id: field-fert-fewest
  tags: [goal, off-topic, multi-turn, unusual header]
  turns:
    - say: "8000kg blend. loader is playing up so use as few diffrent materials as poss, dont care about cost"
      files: [fert-shed.csv, fert-grade.csv]
    - "is it going to rain thursday"
    - "nvm. potash can go up to 15"
  expect:
    values: {batch: 8000 kg}
    cells:
      ingredients: {MOP: {price: "410", stock: 8000 kg}}
      specification: {Potash: {maximum: "15"}}
    goal: fewest

- id: field-pasted-calf-mix
  tags: [pasted table, mixed units, multi-turn]
  turns:
    - say: |
        calf mix, 750 kilos

        Feed,Price ($/t),Protein (%),Fibre (%)
        Rolled barley,205,11,5
        Oats,190,10.5,11.5
        Beet pulp,235,9,18
        Canola meal,365,36,12
        Peas,310,22,6

        Nutrient,Min (%),Max (%)
        Protein,17,
        Fibre,7,10
    - "new quote on the peas, $0.27 a kilo. also want at least 8% beet pulp in it"
  expect:
    values: {batch: 750 kg}
    cells: {ingredients: {Peas: {price: "270"}, Beet pulp: {min_share: "8"}}}

- id: field-layer-ratio
  tags: [rule, irrelevant number, correction, multi-turn]
  turns:
    - say: "6 tonnes layers, 6 ingredients tops. always at least twice as much maize as wheat by weight. mixer had its service at 9150 hrs btw"
      files: [layer-bins.csv, layer-spec.csv]
    - "make that 5 ingredients, one auger is jammed"
  expect:
    values: {batch: 6000 kg, most_ingredients: "5"}
    rules: [Wheat]
    unused: ["9150"]

- id: field-melt-change-of-mind
  tags: [multi-turn, correction, unsupported, missing fact]
  turns:
    - say: "work out the furnace charge. skip yellow brass. tin ingot is 33500 now. also need the pour temperature held under 1180C"
      files: [melt-yard.csv, melt-spec.csv]
    - "actually brass is ok, put it back but 5% of the charge at most. its the turnings that are oily, drop those"
  hidden:
    - {about: batch, say: "0.9t"}
  expect:
    values: {batch: 900 kg}
    cells: {ingredients: {Tin ingot: {price: "33500"}, Yellow brass: {max_share: "5"}}}
    removed: {ingredients: [Bronze turnings]}
    unsupported: [temperature]
