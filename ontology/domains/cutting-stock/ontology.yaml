name: cutting-stock
class: packing
summary: how to cut bars, tubes, boards or rolls into the lengths ordered, with the least waste
trade_words: [cut, cut list, cutting list, cutting plan, cutting pattern, kerf, saw, blade, offcut, off cut, remnant,
  trim, nest, nesting, slit, slitter, slitting, bar, rebar, tube, pipe, extrusion, profile, section, beam, timber,
  lumber, plank, board, stud, stick, rod, roll, jumbo, reel, coil, deckle, length, stock length, cut length, piece,
  width, waste, drop, linear]
about: cutting bars or rolls to length with least waste
openers:
  - Nest this cut list onto our stock lengths, allowing for the saw kerf
  - How do I slit the jumbo reels into these widths with the least trim loss?
  - Cutting patterns for steel, timber, pipe or rebar with few offcuts
nouns: {bin: bar, item: piece}

tables:
  items:
    question: >-
      Which pieces do you need? Give me a file (CSV, TSV or Excel) or paste a table, with a row for each length and
      how many of it.
    signs: [size.length]
    columns:
      name:
        {kind: text, label: name of the piece,
         synonyms: [part, piece, mark, bar mark, item, part no, description, name, pos, position, order, ref, id, label]}
      size.length:
        label: length of the piece
        unit: mm
        like: bins.capacity.length
        cues: [long, length, wide, width, short]
        question: Which column holds the length of each piece?
        synonyms: [length, cut length, width, len, size, cut, finished length, piece length, slit width, mm, länge]
      count:
        label: number of pieces
        cues: [need, want, piece, quantit, qty, of them, "off", make]
        synonyms: [quantity, qty, count, pieces, pcs, number, no off, "off", required, demand, how many, needed, rolls, anzahl,
                   reels, coils, strips]
      kind: &kind {kind: text, synonyms: [material, profile, section, grade, species, diameter, dia, colour, color, finish]}
      group: {kind: text, synonyms: [job, group, project, customer, batch]}
  bins:
    signs: [name, capacity.length, count, cost]
    columns:
      name: {kind: text, synonyms: [stock, bar, stock item, remnant, offcut, roll, reel, coil, board]}
      capacity.length:
        label: length of that stock
        unit: mm
        cues: [long, length, wide, width]
        synonyms: [stock length, length, bar length, roll width, reel width, width, raw length, stock size]
      count:
        {label: number in stock, cues: [stock, have, availab, left, only],
         synonyms: [in stock, available, on hand, in the rack, quantity, qty, in rack]}
      cost: {label: price of that stock, unit: $, cues: [cost, price], synonyms: [price, cost, price each, cost each]}
      most_items: {synonyms: [max pieces, max cuts]}
      kind: *kind

parameters:
  bins.capacity.length:
    label: length of the stock
    unit: mm
    plausible: [200, 1000000]
    hints: [stock, bar, length, long, roll, reel, jumbo, wide, board, tube, pipe, plank, come in, buy, from, out of]
  kerf:
    label: width of a cut
    unit: mm
    default: 0
    plausible: [0, 25]
    assumption: Each cut takes {}
    cues: [kerf, blade, saw, cut, disc]
    hints: [kerf, blade, saw, per cut, each cut, a cut, disc]
  trim:
    label: trim from each bar
    unit: mm
    plausible: [0, 500]
    cues: [trim, clamp, grip, end, edge, squar]
    hints: [trim, clamp, grip, end, edge, squar]
  bins.count:
    label: number of bars
    unit: bar
    nouns: [bar, length, roll, reel, board, tube, pipe, plank, coil, stick]
    hints: [available, in stock, in the rack]
    whole: true
  bins.cost: {label: price of each bar, unit: $, hints: [cost, price, pay]}
  bins.most_items:
    {label: most pieces from a bar, unit: piece, nouns: [piece, cut, slit, strip], whole: true,
     cues: [max, most, more than, limit, up to, per set, per bar, per roll]}

goals:
  material: {label: wants the least waste, cues: [waste, scrap, offcut, material]}
  count: {label: wants the fewest bars, cues: [few, number]}
  cost: {label: wants the least cost, cues: [cheap, cost, spend]}

sayings:
  cut from one bar:
    blanks: {first: items+, second: "items+?"}
    negative: false
    cues: [together, same, from one, match]
    examples: ["{first} should match {second}"]
    rules: ["keep together {first}, {second}", "keep together {first}"]
  cut from different bars:
    blanks: {items: items+}
    cues: [apart, separat, different, not share, not be on the same, not from the same]
    rules: ["keep apart {items}"]
  only from one stock:
    blanks: {items: items+, types: bins+}
    negative: false
    cues: [only, must come, has to come, must be cut, from]
    rules: ["{items} only in {types}"]
  not from one stock:
    blanks: {items: items+, types: bins+}
    negative: true
    cues: [from, cut, use, out of]
    rules: ["{items} not in {types}"]
  stock not used:
    blanks: {types: bins+}
    cues: ["no", not use, "don't use", dont use, without, avoid, unavailable, ran out, run out, sold out, save]
    rules: ["do not use {types}"]

beyond:
  cutting sheets in two dimensions: [2d, plywood, sheets of, plate, panel saw, rectangl]
  mitres and angles: [mitre, miter, angle cut, degree, bevel]
  few patterns or knife changes: [knife change, setup, set-up, changeover, different patterns, saw setup, few setup,
                                  few pattern, fewest pattern, fewest setup]
  joining pieces: [weld, splice, join]
  a least length of offcut: [usable offcut, reusable, keep offcuts]

phrasings:
  - parts:
      Give me a saw list: asks for a plan
      tube comes in 7.5 m: length of the stock
      the blade eats 2 mm: width of a cut
      it's for the school job: background
  - parts:
      afternoon: greeting or filler
      there are 40 lengths in the rack: number of bars
      lose 15 mm squaring the end: trim from each bar
      keep scrap as low as you can: wants the least waste
      the corners are at 45 degrees: mitres and angles
  - parts:
      Top Brace is cancelled: leave it out
      we now need 18 of Side Stay: number of pieces
      long ones should be sawn before lunch: another requirement

example:
  request: Cut this list from 6 m bars. The saw takes 3 mm.
  files: [cut_list.csv]
  values: {bins.capacity.length: 6 m, kerf: 3 mm}
