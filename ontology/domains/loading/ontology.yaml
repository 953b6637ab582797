name: loading
class: packing
summary: which goods go in which truck, container or box, within weight and volume, with some kept apart
trade_words: [load, load plan, loading, pack, packing, fit, fill, truck, trailer, wagon, artic, lorry, container, box,
  carton, crate, cage, bin, skip, pallet, plt, consignment, shipment, cargo, goods, freight, cube, cbm, volume,
  payload, hazmat, segregate, apart, despatch, dispatch, how many trucks, how many containers, how many boxes,
  how many trailers, how many loads, fewest, book]
about: packing goods into the fewest trucks, containers or boxes
openers:
  - Load these consignments into as few trailers as will hold them
  - Which mix of containers is cheapest for this cargo? Hazardous goods must be segregated
  - Bin packing of cartons by weight and cube
nouns: {bin: truck}

tables:
  items:
    question: >-
      What is to be loaded? Give me a file (CSV, TSV or Excel) or paste a table, with a row for each item and its
      weight, volume or pallets.
    signs: [size.weight, size.volume, size.pallets, size.length, size.units]
    columns:
      name:
        kind: text
        label: name of the item
        synonyms: [item, consignment, cargo, shipment, package, sku, description, goods, product, order, order no,
                   pallet id, crate, carton, piece, lot, item id, ref, reference, id, name, article, sendung]
      count:
        {label: number of pieces, cues: [piece, quantit, qty, of them, count, off],
         synonyms: [quantity, qty, count, pieces, pcs, number, how many, units, anzahl, cartons, ctns, cases, boxes,
                    packages, pkgs, crates]}
      size.weight:
        {label: weight of the item, unit: kg, per: unit, like: bins.capacity.weight, cues: [weigh, heav, light],
         synonyms: [weight, mass, gross weight, unit weight, weight each, wt, gross, kg, t, lb, tonnes, gewicht, gw, g w]}
      size.volume:
        {label: volume of the item, unit: m3, per: unit, like: bins.capacity.volume, cues: [volume, cube, bulk],
         synonyms: [volume, cube, vol, cbm, m3, unit volume, volume each, volumen]}
      size.pallets:
        {label: pallet spaces of the item, unit: pallet, cues: [pallet, space],
         synonyms: [pallets, pallet spaces, spaces, plts, skids, footprint, paletten]}
      size.length: {unit: m, synonyms: [loading metres, loading meters, ldm, linear metres, linear feet]}
      size.units: {label: size of the item, synonyms: [size]}
      group:
        {kind: text, synonyms: [class, hazard class, group, category, adr class, dg class, imdg class, hazard, goods type, type]}
      kind: &kind {kind: text, synonyms: [temperature, temp, temperature zone, regime, destination, route]}
      apart:
        {kind: text, synonyms: [keep apart from, not with, apart from, incompatible with, segregate from, keep away from,
                                conflicts]}
  bins:
    signs: [name, capacity.weight, capacity.volume, capacity.pallets]
    columns:
      name:
        kind: text
        synonyms: [truck, truck type, vehicle, vehicle type, container, container type, trailer, lorry, van, bin,
                   bin type, box, box type, equipment, uld, type]
      count:
        {label: number of that type, cues: [availab, have, only, of them, left],
         synonyms: [available, count, number, quantity, qty, fleet, on hand, how many]}
      cost:
        {label: cost of that type, unit: $, per: unit, cues: [cost, price, rate, hire, charg, dear, cheap],
         synonyms: [cost, price, rate, hire, freight, day rate, charge]}
      capacity.weight:
        {label: payload of that type, unit: kg, cues: [payload, carr, take, hold, weight],
         synonyms: [payload, max weight, max payload, weight limit, weight capacity, max load, capacity, weight, nutzlast]}
      capacity.volume:
        {label: volume of that type, unit: m3, cues: [volume, cube, take, hold],
         synonyms: [max volume, volume capacity, cube, volume, cbm, m3, load space, capacity]}
      capacity.pallets:
        {label: pallet spaces of that type, unit: pallet, cues: [pallet, space],
         synonyms: [pallet spaces, max pallets, pallets, spaces, pallet capacity]}
      capacity.length: {unit: m, synonyms: [loading metres, loading meters, ldm, linear metres, linear feet]}
      most_items: {synonyms: [max items, max pieces, max orders]}
      kind: *kind
  apart:
    signs: [first, second]
    columns:
      first: {kind: text, synonyms: [keep, item a, class a, first, item 1, class 1, group a, a]}
      second: {kind: text, synonyms: [away from, item b, class b, second, item 2, class 2, group b, b, apart from, not with]}

parameters:
  bins.capacity.weight:
    label: capacity of each truck
    unit: kg
    plausible: [0.1, 150000]
    hints: &holds [capacit, payload, carr, hold, take, fit, load, rated, max, limit, each, apiece, truck, lorr, trailer,
                   container, van, box, bin]
  bins.capacity.volume: {label: capacity of each truck, unit: m3, plausible: [0.0005, 200], hints: *holds}
  bins.capacity.pallets:
    {label: capacity of each truck, unit: pallet, nouns: [pallet, skid, plt, space], hints: &bare [capacit, hold, take, fit, each]}
  bins.capacity.length: {label: capacity of each truck, unit: m, hints: [ldm, loading met, long, deck]}
  bins.capacity.units: {label: capacity of each truck, hints: *bare}
  bins.count:
    label: number of trucks
    unit: truck
    nouns: [truck, lorry, trailer, container, van, wagon, vehicle, artic, bin, box]
    hints: [available, fleet, of them]
    whole: true
  bins.cost: {label: cost of each truck, unit: $, hints: [cost, price, hire, rate, pay]}
  bins.most_items:
    {label: most items in a truck, unit: item, nouns: [item, piece, consignment, order, shipment], whole: true,
     cues: [max, most, more than, limit, up to, per, each]}

goals:
  cost: {label: wants the least cost, cues: [cheap, cost, spend, money]}
  count: {label: wants the fewest trucks, cues: [few, number]}

sayings:
  kept apart:
    blanks: {first: items+, second: items+}
    cues: [apart from, away from, separate from, separated from, segregated from, clear of]
    examples: ["store {first} well away from {second}"]
    rules: ["{first} apart from {second}"]
  not loaded with:
    blanks: {first: items+, second: items+}
    negative: true
    cues: [with, share, same, together, mix, next to, near, alongside]
    rules: ["{first} apart from {second}"]
  all kept apart:
    blanks: {items: items+}
    cues: [apart, separat, seperat, segregat, different, split, incompatible, one per]
    examples: ["{items} have to be segregated"]
    rules: ["keep apart {items}"]
  loaded together:
    blanks: {first: items+, second: "items+?"}
    negative: false
    cues: [toge, same, with, in one, on one]
    examples: ["{first} travels with {second}"]
    rules: ["keep together {first}, {second}", "keep together {first}"]
  only in one type:
    blanks: {items: items+, types: bins+}
    negative: false
    cues: [only, must go, has to go, have to go, needs, need, requires, put, must be, goes on, goes in]
    examples: ["{items} can go only by {types}"]
    rules: ["{items} only in {types}"]
  not in one type:
    blanks: {items: items+, types: bins+}
    negative: true
    cues: [go, put, load, travel, fit, allowed, in, "on", from, out of, take, accept, access, use]
    rules: ["{items} not in {types}"]
  type not used:
    blanks: {types: bins+}
    cues: ["no", not use, "don't use", dont use, without, avoid, unavailable, not available, out of, ran out, off the road,
           broke, "can't use", cannot use, "can't get", none]
    rules: ["do not use {types}"]
  another item:
    blanks: {name: new, weight: "kg?", volume: "m3?", pallets: "number?"}
    unless: [carton, box, piece, case, crate, unit, more, truck, trailer, container]
    cues: [add, new order, new consignment, new item, new shipment, extra order, extra consignment, late order]
    examples: ["add {name}, {weight} on {pallets} pallets"]
    row: {items: {name: "{name}", size.weight: "{weight}", size.volume: "{volume}", size.pallets: "{pallets}"}}

beyond:
  shapes and stacking: [stack, upright, on top, orientation, rotate, this way up, 3d, dimension, crush]
  axle loads: [axle, balance, centre of gravity, center of gravity]
  an order of unloading: [unload, last in, first off, drop order, sequence]
  routes: [route, driving, mileage]

phrasings:
  - parts:
      Build Thursday's loads: asks for a plan
      we've booked 6 trailers: number of trucks
      good for 22 t: capacity of each truck
      and 78 m3: capacity of each truck
      the forklift is being serviced: background
  - parts:
      hello: greeting or filler
      a box holds 18 kg: capacity of each truck
      up to 12 pieces per box: most items in a truck
      glass can't have anything on top: shapes and stacking
      get the bill as low as possible: wants the least cost
  - parts:
      Boiler Kit is on hold: leave it out
      Fence Panels weigh 640 kg now: weight of the item
      hire is $450 a time: cost of each truck
      every load should be worth about the same: another requirement

example:
  request: Load this week's export cargo as cheaply as possible.
  files: [cargo.csv, vehicles.csv]
