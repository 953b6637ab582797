name: cutting-stock
class: packing
summary: how to cut bars, tubes, boards or rolls into the lengths ordered, with the least waste
trade_words: [cut, cut list, cutting list, cutting plan, cutting pattern, kerf, saw, sawn, bandsaw, chop, rip, blade,
  conduit, cable, moulding, skirting, joist, sticks, offcut, off cut, remnant, trim, nest, nesting, slit, slitter,
  slitting, bar, rebar, tube, pipe, extrusion, profile, section, beam, timber, lumber, plank, board, stud, stick, rod,
  roll, jumbo, reel, coil, deckle, length, stock length, cut length, piece, width, waste, drop, linear]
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
        synonyms: [length, cut length, width, len, size, cut, finished length, piece length, slit width, mm, länge, cut to, cut at,
                   cut size, finished size, dimension, dim, long, wide, web, deckle, l, longueur, largo]
      count:
        label: number of pieces
        cues: [need, want, piece, quantit, qty, of them, "off"]
        synonyms: [quantity, qty, count, pieces, pcs, number, no off, "off", required, demand, how many, needed, rolls, anzahl,
                   reels, coils, strips, "no", nos, nr, ordered, wanted, reqd, amount, stück, stk, menge]
      kind: &kind {kind: text, synonyms: [material, profile, section, grade, species, diameter, dia, colour, color, finish]}
      group: {kind: text, synonyms: [job, group, project, customer, batch]}
  bins:
    signs: [name, capacity.length, count, cost]
    called: [stock, rack, invent, remnant, offcut, suppl, jumbo, parent]
    columns:
      name: {kind: text, synonyms: [stock, bar, stock item, remnant, offcut, roll, reel, coil, board]}
      capacity.length:
        label: length of that stock
        unit: mm
        cues: [long, length, wide, width]
        synonyms: [stock length, length, bar length, roll width, reel width, width, raw length, stock size, supplied length,
                   mill length, size]
      count:
        {label: number in stock, cues: [stock, have, availab, left, only],
         synonyms: [in stock, available, on hand, in the rack, quantity, qty, in rack, have, we have, left, count, held]}
      cost: {label: price of that stock, unit: $, cues: [cost, price, gone, went, dear, cheap, charg],
             synonyms: [price, cost, price each, cost each]}
      most_items: {synonyms: [max pieces, max cuts]}
      kind: *kind

parameters:
  bins.capacity.length:
    label: length of the stock
    unit: mm
    plausible: [200, 1000000]
    hints: [stock, bar, length, long, roll, reel, jumbo, wide, board, tube, pipe, plank, come in, comes in, buy,
            from, out of, stick, parent, master, mother, coil, log, extrusion, rod, beam, timber, lumber, sold, supplied,
            supplier, delivered, across, deckle, raw, full]
  kerf:
    label: width of a cut
    unit: mm
    default: 0
    plausible: [0, 25]
    assumption: Each cut takes {}
    cues: [kerf, blade, saw, bandsaw, chopsaw, hacksaw, cut, disc, wheel, torch, plasma, laser, parting, between]
    hints: [kerf, blade, saw, bandsaw, chopsaw, hacksaw, per cut, each cut, every cut, a cut, /cut, cutting loss, cutting allowance, cut loss, cut width,
            disc, wheel, torch, plasma, laser, parting, between]
  trim:
    label: trim from each bar
    unit: mm
    plausible: [0, 500]
    cues: &lost [trim, clamp, grip, end, edge, squar, crop, chuck, vice, vise, facing, dock, tail, stub, selv, unusable,
                 off each, off every, off the, of each bar, of every bar, of each length, of every length]
    hints: *lost
  bins.count:
    label: number of bars
    unit: bar
    nouns: [bar, length, roll, reel, board, tube, pipe, plank, coil, stick, jumbo, parent, master, rod, beam, log, extrusion]
    hints: [available, in stock, in the rack, on hand, on the shelf, left, of them]
    whole: true
    plausible: [0, 799]
  bins.cost: {label: price of each bar, unit: $, hints: [cost, price, pay, charg, quid, bucks]}
  bins.most_items:
    {label: most pieces from a bar, unit: piece, nouns: [piece, cut, slit, strip, part, mult, ribbon], whole: true,
     cues: [max, most, more than, limit, up to, per set, per bar, per roll]}

goals:
  material: {label: wants the least waste, cues: [wast, scrap, offcut, material, drop, yield, trim loss, leftover,
                                                  total length, footage, metres, meters, timber, steel]}
  count: {label: wants the fewest bars, cues: [few, number]}
  cost: {label: wants the least cost, cues: [cheap, cost, spend, money, bill, price, pay]}

sayings:
  trim at both ends:
    blanks: {length: mm}
    cues: [each end, both ends, either end, per end, an end, each side, both sides, either side, per side, a side, each edge,
           both edges, per edge]
    unless: [total, in all, altogether, combined, between, kerf, blade]
    one_clause: true
    values: {trim: "{length} + {length}"}
  lost from each bar:
    blanks: {length: mm}
    cues: [lose, lost, losing, loss, wast, unusable, take off, takes off, come off, comes off]
    also: [clamp, grip, chuck, vice, vise, trim, squar, crop, the end, the edge, facing]
    unless: [each end, both, either, per end, each side, per side, each edge, per edge, a side, an end, kerf, blade, more, less]
    one_clause: true
    values: {trim: "{length}"}
  nothing lost to a cut:
    cues: [no kerf, zero kerf, ignore kerf, ignore the kerf, without kerf, no cutting loss, no saw loss]
    values: {kerf: 0 mm}
  lost to each cut:
    blanks: {length: mm}
    cues: [lose, lost, losing, loss, wast, eats, removes]
    also: [kerf, blade, saw, bandsaw, chopsaw, hacksaw, per cut, each cut, every cut, a cut, disc]
    unless: [clamp, trim, more, less]
    one_clause: true
    values: {kerf: "{length}"}
  so many of one length:
    blanks: {count: number, length: mm}
    frames:
      - >-
        i|we|i've|we've? only? have_got|have|got|there_are|using|use|stock_is|from? only|just? {count} x|×|off|of? {length}
        long|wide? bars|lengths|rolls|reels|boards|tubes|pipes|planks|coils|sticks|rods|jumbos
        left|in_stock|available|on_hand|in_the_rack?
    values: {bins.count: "{count}", bins.capacity.length: "{length}"}
  most pieces from one:
    blanks: {count: number}
    cues: ["{count} per set", "{count} a set", "{count} per bar", "{count} per roll", "{count} per reel", "{count} per length",
           "{count} per jumbo", "{count} per coil", "{count} per pattern", "{count} out of one", "{count} out of each",
           "{count} out of a", "{count} from one", "{count} from each", "{count} from a", "{count} from any", "{count} across",
           "{count} at a time", "{count} at once", "{count} off one", "{count} off each",
           "{count} out of any one", "{count} from any one", "{count} out of any", "{count} off any one"]
    also: [max, most, more than, limit, up to, only, tops, cap]
    unless: [cost, price, pay, trim, kerf, knives, knife]
    one_clause: true
    values: {bins.most_items: "{count}"}
  cut from one bar:
    blanks: {first: items+, second: "items+?"}
    negative: false
    cues: [together, same, from one, out of one, off one, match, a single]
    examples: ["{first} should match {second}"]
    rules: ["keep together {first}, {second}", "keep together {first}"]
  cut from different bars:
    blanks: {items: items+}
    cues: [apart, separat, different, not share, not be on the same, not from the same]
    rules: ["keep apart {items}"]
  not from one bar:
    blanks: {items: items+}
    negative: true
    cues: [same, share, together, mix]
    rules: ["keep apart {items}"]
  only from one stock:
    blanks: {items: items+, types: bins+}
    negative: false
    cues: [only, must, has to, have to, needs, use, cut, take, out of, "off", from, "on"]
    rules: ["{items} only in {types}"]
  not from one stock:
    blanks: {items: items+, types: bins+}
    negative: true
    cues: [from, cut, use, out of, "off", "on", come]
    rules: ["{items} not in {types}"]
  stock not used:
    blanks: {types: bins+}
    cues: ["no", not use, "don't use", dont use, without, avoid, unavailable, ran out, run out, sold out, save,
           are out of, "'re out of", alone, not touch, "'t touch", dont touch, "'t use", cant use, cannot use, spoken for, reserved, earmarked,
           keep back, hold back, set aside, rusty, bent, damaged, quarantin, not available, "'t available", "'t get", cant get,
           none, all gone, off limits, hands off]
    unless: [first, only, prefer]
    examples: ["{types} is kept for another job"]
    rules: ["do not use {types}"]

beyond:
  cutting sheets in two dimensions: [2d, plywood, sheets of, plate, panel saw, rectangl]
  mitres and angles: [mitre, miter, angle cut, degree, bevel]
  few patterns or knife changes: [knife change, setup, set-up, changeover, different patterns, saw setup, few setup,
                                  few pattern, fewest pattern, fewest setup, number of pattern, knife pattern,
                                  distinct pattern, different cutting, different knife, knife set, pattern change, knife move]
  joining pieces: [weld, splice, join]
  a least length of offcut: [usable offcut, reusable, keep offcuts, offcuts must, offcut must, offcuts should, no offcut,
                             any offcut, offcuts under, offcuts shorter, offcuts longer, remnants must, worth keeping]

rewords: {footers: ft, footer: ft, mil: mm}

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
