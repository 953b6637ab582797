name: blending
class: general
summary: the cheapest recipe for a batch, from a table of ingredients and a specification
trade_words: [blend, mix, recipe, formulation, formula, ration, feed, ingredient, raw material, nutrient, protein,
  fibre, fiber, fat, moisture, calcium, lysine, starch, sugar, ash, sulphur, sulfur, octane, viscosity, alloy, melt,
  charge, heat, scrap, ore, chemistry, carbon, nickel, chrome, fertiliser, fertilizer, nitrogen, potash, aggregate,
  grist, mash, premix, compost, inclusion, assay, analysis, fert, stockpile, silo, slurry, dough, flour, kibble,
  pellet, gasoline, blendstock, coal, clinker, concentrate, content, impurity, fe, mn, cr, ni, cu, zn, tin, silica,
  spec, specification, grade, batch, least cost, npk, p2o5, k2o, urea, phosphate, sio2, al2o3, cao, cp, crude protein,
  meal, oil, ron, rvp, brix, solids]
about: recipe for a blend from a table of ingredients
openers:
  - Work out the cheapest recipe for 5 t of layer mash from these ingredients
  - Which mix of our scrap meets the alloy specification?

tables:
  ingredients:
    question: >-
      Which ingredients can go in? Give me a file or paste a table, with a row for each, its price, and a column
      for each property that matters, such as protein.
    signs: [price, stock]
    other_columns: true
    columns:
      name:
        kind: text
        synonyms: [ingredient, ingredients, raw material, material, feedstuff, feed, component, scrap, grain, raw, ore,
                   stockpile]
      price:
        label: price of the ingredient
        unit: $
        per: t
        cues: [cost, price, pay, dearer, cheaper, quot, charg, deliver]
        synonyms: [price, cost, unit price, unit cost, preis, prix, delivered price, delivered cost, landed cost, buy price,
                   purchase price]
        question: Which column holds the price of each ingredient?
      stock:
        label: stock of the ingredient
        unit: kg
        cues: [most, max, stock, left, have, availab, silo, bin, got, on hand, suppl, yard, remain]
        synonyms: [stock, available, in stock, on hand, inventory, supply, availability, avail, in store, in bin, in silo,
                   in yard, on site, in tank, max available, qty available, soh, remaining, left]
      min_share:
        label: least share of the ingredient
        unit: "%"
        cues: &least [least, min, no less, not less, not under, not below, no lower, or more]
        synonyms: [min share, min inclusion, min, minimum, minimum share, at least, minimum inclusion, min incl, min usage,
                   min use, min in mix, min in blend, min of batch, min of charge, min rate, lower limit]
      max_share:
        label: largest share of the ingredient
        unit: "%"
        cues: &most [most, max, no more, not more, not over, not above, no higher, up to, cap, limit, under, below, or less]
        synonyms: [max share, max inclusion, max, maximum, maximum share, at most, maximum inclusion, max incl, max usage,
                   max use, max in mix, max in blend, max of batch, max of charge, max rate, upper limit, inclusion limit]
  specification:
    question: >-
      What must the blend contain? Say it as in "at least 16% protein, fibre 3 to 5%", or give me a table with a row
      for each property and its minimum, its maximum or both.
    signs: [minimum, maximum]
    columns:
      name:
        kind: text
        synonyms: [nutrient, property, element, constituent, specification, spec, analysis, characteristic, oxide, analyte]
      minimum:
        label: minimum content
        against: ingredients
        unit: "%"
        cues: *least
        synonyms: [minimum, min, at least, lower, lower limit, low, lo, floor, lsl, lower bound, not less than,
                   min required, minimum required]
      maximum:
        label: maximum content
        against: ingredients
        unit: "%"
        cues: *most
        synonyms: [maximum, max, at most, upper, upper limit, high, hi, ceiling, usl, upper bound, not more than,
                   max allowed, maximum allowed]
      unit: {kind: text, synonyms: [unit, units, uom]}

parameters:
  batch:
    label: size of the batch
    unit: kg
    possible: [0.001, 1000000000]
    plausible: [0.1, 5000000]
    hints: [batch, make, mix, blend, heat, melt, charge]
    question: How much of the blend do you want to make?
  most_ingredients:
    label: most ingredients in the blend
    unit: ingredient
    nouns: [ingredient, material, component, raw, item, product, bin, hopper, silo, feeder, grade, type, kind, source, scrap,
            pile, stockpile, ore]
    whole: true
    possible: [1, 10000]
  least_amount:
    label: smallest amount that can be weighed in
    unit: kg
    plausible: [0.0001, 250]
    cues: [weigh, scale, dos, smallest, less than, under, below, anything, addition, smaller, resolution, meter, measure]
    against: [batch, mix, blend]

declarations:
  - "var kg[ingredients.name]  # the kg of each ingredient"
  - "let content[n in specification.name] = sum(ingredients[i, n] * kg[i] for i in ingredients.name) / batch"
  # This is 0 in every plan. With it in the rules, shares still hold when a what-if loosens the batch size.
  - "let excess = sum(kg) / batch - 1"

rules:
  batch size:
    line: sum(kg) = batch
    says: The batch weighs {batch}
  minimum content:
    line: >-
      content[n] - excess * specification.minimum[n] >= specification.minimum[n]
      for n in specification.name if given(specification.minimum[n])
    says: The blend has at least its minimum of each property
    needs: [specification.minimum]
  maximum content:
    line: >-
      content[n] - excess * specification.maximum[n] <= specification.maximum[n]
      for n in specification.name if given(specification.maximum[n])
    says: The blend has at most its maximum of each property
    needs: [specification.maximum]
  stock:
    line: kg[i] <= ingredients.stock[i] for i in ingredients.name if given(ingredients.stock[i])
    says: No more is used than the kg in stock
    needs: [ingredients.stock]
  least share:
    line: >-
      100 * kg[i] / batch - excess * ingredients.min_share[i] >= ingredients.min_share[i]
      for i in ingredients.name if given(ingredients.min_share[i])
    says: Each ingredient has at least its least share, in percent
    needs: [ingredients.min_share]
  largest share:
    line: >-
      100 * kg[i] / batch - excess * ingredients.max_share[i] <= ingredients.max_share[i]
      for i in ingredients.name if given(ingredients.max_share[i])
    says: Each ingredient has at most its largest share, in percent
    needs: [ingredients.max_share]
  few ingredients:
    line: sum(kg[i] > 0 for i in ingredients.name) <= most_ingredients
    says: The blend has at most {most_ingredients}
    needs: [most_ingredients]
  weighable:
    line: kg[i] = 0 or kg[i] >= least_amount for i in ingredients.name
    says: An ingredient is left out, or comes to at least {least_amount}
    needs: [least_amount]

goals:
  cost:
    label: wants the lowest cost
    cues: [cheap, least cost, least-cost, lowest cost, low cost]
    line: minimise sum(ingredients.price[i] * kg[i] for i in ingredients.name) / 1000
    says: the cost of the batch
  fewest:
    label: wants the fewest ingredients
    cues: [fewest, as few, simplest, shortest, least number, smallest number, minimum number, number of ingredients,
           least ingredients, few ingredients, fewer ingredients]
    line: minimise sum(kg[i] > 0 for i in ingredients.name)
    says: the number of ingredients

beyond:
  several blends at once: [two blends, both blends, two recipes, both recipes, second blend, second recipe]
  whole bags: [whole bag, full bag, whole sack, full sack, part bag, split bag, split a bag, whole drum, full drum,
               whole pallet, multiples of]
  how it is mixed: [mixing order, order of mixing, order of addition, mixing time, sequence, added first, added last,
                    goes in first, goes in last, go in first, go in last]
  how it keeps: [shelf life, shelf-life, best before, use-by date, keep for, keeps for]
  several periods: [month by month, week by week, carry over, carried over, each of the next]

phrasings:
  - parts:
      Work out a ration for the heifers: asks for a plan
      we need 12 t: size of the batch
      rapeseed is 305 this week: price of the ingredient
      there are 900 kg of peas left: stock of the ingredient
      the lorry comes on Friday: background
  - parts:
      morning: greeting or filler
      mix 750 kg: size of the batch
      starch at least 31%: minimum content
      ash no more than 7%: maximum content
      no more than 20% bran: largest share of the ingredient
      we are out of linseed: leave it out
      as cheap as you can: wants the lowest cost
  - parts:
      the mixer has room for 5 materials: most ingredients in the blend
      the scale can't weigh under 8 kg: smallest amount that can be weighed in
      put in at least 3% molasses: least share of the ingredient
      it must not smell of fish: another requirement
      last month it came to $410: background

example:
  request: Find the cheapest recipe for this pig feed. Make 2 t.
  files: [ingredients.csv, specification.csv]
  values: {batch: 2 t}
