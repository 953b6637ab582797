- id: plain-batch
  turns:
    - {say: cheapest mash for 3 tonnes pls, files: [mash.csv, mash-spec.csv]}
  expect:
    values: {batch: 3 t}

- id: forgot-batch
  tags: [missing fact]
  turns:
    - {say: need a recipe from these, files: [mash.csv, mash-spec.csv]}
  hidden:
    - {about: batch, say: 1500 kg}
  expect:
    values: {batch: 1500 kg}

- id: forgot-specification
  tags: [missing fact]
  turns:
    - {say: "blend 4 t out of these ingredients", files: [mash.csv]}
  hidden:
    - {about: specification, say: here it is, files: [mash-spec.csv]}
  expect:
    values: {batch: 4 t}

- id: new-price
  tags: [correction]
  turns:
    - {say: make 2 t, files: [mash.csv, mash-spec.csv]}
    - oats cost 0.27 now
  expect:
    values: {batch: 2 t}
    cells: {ingredients: {Oats: {price: "0.27"}}}

- id: tighter-specification
  turns:
    - {say: "2500kg batch, protein at least 17.5%", files: [mash.csv, mash-spec.csv]}
  expect:
    values: {batch: 2500 kg}
    cells: {specification: {Protein: {minimum: "17.5%"}}}

- id: leave-one-out
  turns:
    - {say: "5 t melt. leave out the rail, furnace 2 was relined in 2019", files: [scrap.csv, scrap-spec.csv]}
  expect:
    values: {batch: 5 t}
    removed: {ingredients: [Rail]}
    unused: ["2019"]

- id: stock-in-other-unit
  tags: [mixed units]
  turns:
    - {say: "charge of 6000 kg, only 1.2 t of turnings left", files: [scrap.csv, scrap-spec.csv]}
  expect:
    values: {batch: 6 t}
    cells: {ingredients: {Turnings: {stock: 1200 kg}}}

- id: few-ingredients-corrected
  tags: [correction]
  turns:
    - {say: "1 t of mash, at most 2 ingredients", files: [mash.csv, mash-spec.csv]}
    - sorry, 3 ingredients
  expect:
    values: {batch: 1 t, most_ingredients: 3}

- id: capped-share
  turns:
    - {say: "make 3 t with the usual spec. oats max 25%", files: [mash.csv, mash-spec.csv]}
  expect:
    values: {batch: 3 t}
    cells: {ingredients: {Oats: {max_share: "25%"}}}

- id: whole-bags
  tags: [cannot be modelled]
  turns:
    - {say: "batch of 800 kg. we only ever open whole bags", files: [mash.csv, mash-spec.csv]}
  expect:
    values: {batch: 800 kg}
    unsupported: [whole bags]
