name: logistics-network
class: network
summary: flows from suppliers and plants through warehouses to customers, and which sites to open
trade_words: [network, supply chain, flow, lane, ship, shipping, freight, haulage, cartage, supplier, source,
  sourcing, single source, supply, plant, factory, quarry, mine, mill, refinery, warehouse, dc, distribution centre,
  distribution center, hub, cross dock, transshipment, throughput, footprint, customer, market, demand, fixed cost,
  open, close, origin, destination, who supplies, goes where, depot, godown, dealer, ex works]
about: supply chain flows, lanes and which warehouses to open
openers:
  - Which distribution centres should we open, and which plant supplies which customer?
  - Find the cheapest way to ship from our factories along these lanes to meet demand
  - Network design with sourcing, freight rates and inventory

tables:
  demand:
    question: >-
      Who needs what? Give me a file (CSV, TSV or Excel) or paste a table, with a row for each customer and its
      demand, by product and period if those matter.
    signs: [quantity]
    keys: [name, product, period]
    wide: {down: name, across: period, cells: quantity, words: [demand, forecast, order, sales]}
    columns:
      name:
        kind: text
        label: customer
        question: Which column names the customers?
        synonyms: [customer, customer name, customer id, client, store, shop, outlet, retailer, market, region, zone,
                   dealer, branch, account, ship to, consignee, destination, city, town, kunde, cliente, wholesaler, merchant,
                   distributor, buyer, supermarket, stockist, restaurant, pub, job site, project, territory]
      product: &product
        {kind: text, synonyms: [product, sku, item, commodity, article, material, good, goods, grade, product name,
                                product code, family]}
      period: &period {kind: text, synonyms: [period, week, month, day, quarter, date, wk, year, week no, week commencing]}
      quantity:
        label: demand
        per: period
        question: Which column holds the demand?
        synonyms: [demand, forecast, requirement, required, orders, ordered, order qty, order quantity, need, needed,
                   sales, consumption, offtake, call off, contracted, uptake, bedarf, demanda, quantity, qty, volume, units]
        cues: [demand, need, order, want, requir, forecast, sales, takes, buy, consum, quantit, volume, growth]
      penalty:
        {label: cost of a shortage, unit: $, per: unit, cues: [penalt, shortage cost, lost sale, stockout, unmet],
         synonyms: [shortage cost, penalty, shortfall cost, lost sale cost, stockout cost, shortage penalty]}
      lat: &lat {possible: [-90, 90], synonyms: [latitude, lat]}
      lon: &lon {possible: [-180, 180], synonyms: [longitude, lon, lng, long]}
      x: &x {synonyms: [x, x coord, easting]}
      y: &y {synonyms: [y, y coord, northing]}
  supply:
    signs: [name, capacity]
    keys: [name, product, period]
    columns:
      name:
        kind: text
        synonyms: [supplier, plant, factory, source, vendor, mill, mine, farm, producer, manufacturer, works, refinery,
                   quarry, port, supplier name, plant name, lieferant, werk, brewery, dairy, bakery, sawmill, grower, winery,
                   cannery, smelter, foundry, kiln, pit, orchard]
      product: *product
      period: *period
      capacity:
        label: supply available
        per: period
        synonyms: [supply, capacity, available, availability, max supply, output, max output, production, limit, max]
        cues: [capacit, suppl, provid, deliver, produc, output, quantit, amount, volume, availab, make, max, limit, cap, at most,
               more than, go over, exceed, good for, manage, can do, only do, ship, send]
      cost:
        label: price at the source
        unit: $
        per: unit
        synonyms: [price, cost, unit cost, unit price, purchase price, production cost, variable cost, ex works]
        cues: [price, cost, charg, dear, cheap, expens, purchase price, production cost]
      opening: &opening
        label: fixed cost of the site
        unit: $
        synonyms: [fixed cost, opening cost, setup cost, set up cost, fixed, rent, lease, annual cost, overhead,
                   fixed costs, build cost, investment, fixkosten]
        cues: [cost, fixed, fixed cost, opening cost, to open, opening, rent, lease, landlord, overhead, set up, setup, annual cost,
               running cost, to run, to keep open, outgoings, a year, per year, per annum]
      lat: *lat
      lon: *lon
      x: *x
      y: *y
  sites:
    signs: [name, opening, storage, holding]
    keys: [name]
    columns:
      name:
        kind: text
        synonyms: [site, warehouse, dc, distribution centre, distribution center, depot, hub, facility, location,
                   candidate, terminal, cross dock, crossdock, site name, warehouse name, lager, standort, rdc, fulfilment centre,
                   fulfillment center, packhouse, cold store]
      capacity:
        label: capacity of the site
        per: period
        synonyms: [capacity, throughput, max throughput, handling capacity, limit, max]
        cues: [capacit, throughput, handle, send, ship, volume, quantit, max, limit, cap, at most, more than, go over, exceed,
               good for, manage, take, availab, can do, only do]
      opening: *opening
      cost:
        label: handling cost
        unit: $
        per: unit
        synonyms: [handling cost, handling, variable cost, unit cost, cost, operating cost, throughput cost]
        cues: [handling, handling cost, cost, charg]
      storage:
        {label: room for stock, cues: [storage, store, hold, room, space],
         synonyms: [storage capacity, storage, max stock, max inventory, space, stock limit]}
      holding:
        {label: cost of holding stock there, unit: $, per: unit, cues: [holding, holding cost, storage cost, carrying],
         synonyms: [holding cost, storage cost, carrying cost, inventory cost, holding]}
      lat: *lat
      lon: *lon
      x: *x
      y: *y
  lanes:
    signs: [origin]
    keys: [origin, destination, mode, product]
    links: {origin: [supply, sites, conversions, stock], destination: [demand, sites, conversions, stock]}
    wide: {down: origin, across: destination, cells: cost, words: [cost, rate, freight, lane, tariff, transport, haul,
            shipping]}
    columns:
      origin:
        kind: text
        question: Which column says where each lane starts?
        cues: [from, out of, leaving]
        synonyms: [from, origin, ship from, from site, from location, source, start, von, plant, supplier, factory,
                   warehouse, depot, dc, site, orig]
      destination:
        kind: text
        question: Which column says where each lane ends?
        cues: [to, into]
        synonyms: [to, destination, dest, ship to, to site, to location, end, target, nach, customer, store, market]
      mode: {kind: text, synonyms: [mode, transport mode, carrier, haulier, means, by]}
      product: *product
      cost:
        label: cost of transport
        unit: $
        per: unit
        synonyms: [cost, rate, freight, unit cost, transport cost, shipping cost, freight cost, freight rate, tariff,
                   haulage, price, kosten]
        cues: [cost, rate, price, charg, dear, cheap, expens, freight, shipping, transport, haulage, lane, tariff]
      capacity:
        label: capacity of the lane
        per: period
        synonyms: [lane capacity, capacity, max volume, max flow, limit, max]
        cues: [capacit, carr, limit, at most, more than, max, cap, only take, only move, only ship, only send, lane, go over, exceed]
      time:
        {label: lead time, cues: [lead time, transit, days, weeks, longer, slower, takes],
         synonyms: [lead time, transit time, transit, travel time, journey time, time, duration, days, weeks]}
      distance: {unit: km, by_unit: true, synonyms: [distance, dist, km, miles]}
  conversions:
    signs: [input, ratio, cost]
    keys: [name, product, input]
    columns:
      name:
        {kind: text, question: Which column says where each product is made?,
         synonyms: [processor, made at, plant, site, factory, facility, location, mill, works]}
      product: {kind: text, synonyms: [output, product, makes, finished good, finished product, parent, sku, item]}
      input: {kind: text, synonyms: [input, made from, raw material, component, ingredient, uses, feedstock]}
      ratio:
        {label: input for each unit made, per: unit, cues: [ratio, input, uses],
         synonyms: [ratio, usage, input needed, conversion ratio, input quantity]}
      cost:
        label: cost of making it
        unit: $
        per: unit
        synonyms: [processing cost, cost of processing, conversion cost, making cost, manufacturing cost, assembly cost,
                   packing cost, bottling cost, blending cost, milling cost, refining cost, roasting cost, baking cost,
                   finishing cost, tolling fee]
        cues: [cost, price, dear, cheap, process, conver, mak, manufactur, assembl, pack, bottl, blend, mill, refin,
               roast, bak, finish]
      capacity:
        {label: capacity to make it, per: period, cues: [capacit, mak, produc, process, output],
         synonyms: [capacity, processing capacity, max output]}
  stock:
    signs: [quantity]
    keys: [name, product]
    columns:
      name:
        {kind: text, question: Which column says where the stock is?,
         synonyms: [site, warehouse, dc, depot, location, plant, facility]}
      product: *product
      quantity:
        {label: stock at the start, cues: [stock, inventor, on hand, has, have, hold],
         synonyms: [stock, on hand, inventory, opening stock, initial stock, stock on hand, in stock, opening inventory,
                    initial inventory]}
  lift:
    signs: [name, count]
    keys: [name, period]
    columns:
      name: {kind: text, synonyms: [mode, carrier, haulier, fleet]}
      period: *period
      capacity:
        {label: capacity of the mode, per: period, cues: [capacit, carr, payload, lift, limit],
         question: Which column says how much each can carry?, synonyms: [capacity, payload, lift, limit, max]}
      count: {label: number of trips, cues: [trip, load, vehicle, truck], synonyms: [trips, loads, vehicles, count]}
  products:
    signs: [weight, volume]
    columns:
      name: *product
      weight: {unit: kg, per: unit, synonyms: [unit weight, weight, mass, kg]}
      volume: {unit: l, per: unit, synonyms: [unit volume, cube]}

parameters:
  sites.most:
    label: most sites to open
    unit: site
    nouns: &sites [site, warehouse, dc, depot, hub, facility, plant, centre, center, location, shed, lease, building, terminal, rdc]
    whole: true
    cues: [most, max, more than, up to, only, limit, cap, afford, budget for, tops, or fewer, or less, exceed, down to, just, ceiling,
           the outside]
    hints: [the outside, most, max, more than, up to, only, limit, cap, afford, budget for, tops, or fewer, or less]
  sites.least:
    {label: fewest sites to open, unit: site, nouns: *sites, whole: true, cues: &least [least, min, fewer than, less than, or more],
     hints: *least}
  sites.holding:
    label: cost of holding stock
    unit: $
    default: 0
    assumption: Holding stock is free, except where a site has a cost of its own
    cues: [hold, stor, carrying, inventor, stock]
    hints: [hold, stor, carrying, inventor, stock]
  lanes.rate:
    label: cost for each km
    unit: $
    cues: [km, kilomet, distance, mile]
    hints: [km, kilomet, mile, freight, transport, haul, shipping]
  lanes.detour:
    label: detour factor
    cues: [detour, factor, multipl, straight, crow, circuity, wiggle, winding, aerial, air distance, map distance, direct distance,
           great circle]
    default: 1.3
    possible: [1, 10]
    plausible: [1, 2.5]
    assumption: Road distance is the straight line times a detour factor of {}
  periods.length: {label: length of a period, unit: day, cues: [period, bucket], hints: [period, bucket]}
  whole: {label: "whole units, as 1 or 0", cues: [whole units to], possible: [0, 1]}
  shortfall: {label: "shortfall allowed, as 1 or 0", cues: [shortfall to], possible: [0, 1]}
  losses: {label: "try each loss, as 1 or 0", cues: [losses to], possible: [0, 1]}

goals:
  cost: {label: wants all demand met, cues: [all the demand, all demand, in full, no short]}
  fair: {label: wants a shortfall shared, cues: [fairest]}
  most: {label: wants the most delivered, cues: [as much as, deliver the most]}

breaks: [so, because]
rewords: {a fortnight: 14 days, fortnights: 14 days, fortnightly: 14 days}

sayings:
  site closed:
    blanks: {site: sites+}
    negative: false
    cues: [clos, shut, lose, losing, lost, stop using, offline, off line, out of action, out of service, unavailable, goes down,
           went down, is down, burn, flood, on strike, mothball, knocked out, destroy, is gone, has gone bust, bust, out of use,
           off the table, rule out, ruled out, exit, fire, decommission, sold, fell through, fallen through, scrap, is out, pulled out,
           decided against, stop buying, stop sourcing, stop ordering, looted, damaged, evacuat, overrun, inaccessible]
    unless: [closest, closer, close to, gone up, gone down, should we, whether, worth, road, lane, route, between]
    examples: ["{site} has to shut"]
    rules: ["close {site}"]
  site not used:
    blanks: {site: sites+}
    negative: true
    cues: [use, using, open, buy, source, without, avoid, operat, availab, option, viable, renew, lease, want, consider, anything, at all,
           permission]
    unless: [clos, shut]
    rules: ["close {site}"]
  site must open:
    blanks: {site: sites+}
    negative: false
    cues: [open, keep, kept, stay, remain, retain, already have, committed to, tied into, tied to, locked in, a given, signed,
           we own, mandatory, compulsory, non-negotiable, must be in, has to be in, must be used, has to be used, must use,
           have to use, must include, force, definite, a must, whatever it costs, at any cost, no matter what, nailed on,
           one of them, be included]
    unless: [should we, whether, worth, if]
    examples: ["{site} has to stay open"]
    rules: ["open {site}"]
  site may not close:
    blanks: {site: sites+}
    negative: true
    cues: [clos, shut, drop, exit, give up, get out of, lose, touch]
    rules: ["open {site}"]
  lane closed:
    blanks: {origin: sites+, destination: demand+}
    also: &along [to, from, into, between, lane, route, road, link, leg, "-", "–", ">", "→", /, ship, send, suppl, serv, deliver, feed,
                  reach, load, by]
    marks: {origin: [from, out of, by], destination: [to, into]}
    negative: false
    cues: [clos, shut, lose, losing, lost, cut, block, out of action, unavailable, is down, stop, ban, flood, washed,
           impassable, drop, take out, remove, pulled out, suspend, embargo, collapsed, is out, off limits, exclude, rule out]
    examples: ["the road from {origin} to {destination} is blocked"]
    rules: ["nothing from {origin} to {destination}"]
  lane not used:
    blanks: {origin: sites+, destination: demand+}
    also: *along
    marks: {origin: [from, out of, by], destination: [to, into]}
    negative: true
    cues: [ship, send, suppl, serv, deliver, use, using, buy, source, get, go, lane, route, road, reach, from, to, take, accept, feed,
           load, possible, allow]
    presumed: true
    rules: ["nothing from {origin} to {destination}"]
    penalty: 10
  mode not used:
    blanks: {mode: lift+}
    cues: ["no", not, nothing, without, ground, strike, lose, lost, unavailable, stop, cannot, "can't", cant, cancel, is out, are out,
           is off, are off, is down, are down, suspend, ban, avoid, exclude, rule out]
    unless: [only, except, other than]
    rules: ["nothing by {mode}"]
  least amount on a lane:
    blanks: {amount: amount, origin: sites, destination: demand}
    marks: {origin: [from, out of, by], destination: [to, into]}
    unit_of: demand.quantity
    cues: [at least, minimum, min, no less than, no fewer than, or more, commit, guarantee, promis, owe, take or pay, take-or-pay]
    examples: ["{origin} owes {destination} a minimum of {amount}"]
    rules: ["at least {amount} from {origin} to {destination}"]
  most that a plant sends:
    blanks: {site: conversions, amount: amount}
    unit_of: demand.quantity
    cues: [at most, no more than, limited to, capped at, maximum of, a capacity of]
    rules: ["at most {amount} from {site}"]
  sender serves nobody else:
    blanks: {origin: sites, destination: demand+}
    negative: false
    cues: [only, exclusively, solely, dedicat, reserv, devoted, earmark, set aside, specifically for, only serv,
           only sell, only ship, only send, only supply, only supplies, only deliver, only to, only for, only be used,
           exclusively serv, exclusively sell, exclusively ship, exclusively supply, exclusively supplies,
           exclusively to, exclusively for, exclusively use, solely serv, solely sell, solely for, solely to,
           only customer, sole customer, sole user, sole buyer, sole use, sole access, exclusive use, exclusive to,
           exclusive access, exclusive right, exclusive sale, exclusive customer, exclusive service,
           "only {destination}", "exclusively {destination}", "sole {destination}", "just {destination}",
           "restrict {destination}", "limited {destination}", "confined {destination}", "the only {origin}",
           "the sole {origin}", "alone {origin}", "{destination} only", "{destination} alone", "{destination} exclusively",
           "{destination} nowhere else", "all its {destination}", "all of its {destination}", "all of {origin}"]
    examples: ["{origin} is there only for {destination}"]
    rules: ["{origin} only to {destination}"]
  sends to none but these:
    blanks: {origin: sites, destination: demand+}
    negative: true
    cues: ["except {destination}", "other than {destination}", "apart from {destination}", "besides {destination}",
           no other customer, "{destination} nobody else", "{destination} no one else", "nobody but {destination}",
           "no one but {destination}", "none but {destination}", "anyone but {destination}", "anywhere but {destination}"]
    rules: ["{origin} only to {destination}"]
  receiver has no other source:
    blanks: {destination: demand, origin: sites+}
    negative: false
    cues: [only from, only buy, only purchas, only get, only receiv, only tak, only sourc, only accept, only acquir,
           only order, exclusively from, exclusively buy, exclusively purchas, exclusively sourc, solely from,
           solely buy, solely purchas, sole source, sole supplier, only supplier, exclusive supplier,
           exclusive purchas, exclusive sourc, must be served, must be supplied, must come from, gets everything from,
           "only {origin}", "exclusively {origin}", "sole {origin}", "just {origin}", "restricted to {origin}",
           "limited {origin}", "confined {origin}", "only be served {origin}", "only be supplied {origin}",
           "only served {origin}", "only supplied {origin}", "exclusively served {origin}",
           "exclusively supplied {origin}", "solely served {origin}", "the only {destination}",
           "the sole {destination}", "alone {destination}", "{origin} only", "{origin} alone", "{origin} exclusively",
           "{origin} nowhere else", "all its {origin}", "all of its {origin}", "all of {destination}", get everything from,
           take everything from, takes everything from, buy everything from, buys everything from, source everything from,
           sources everything from, be served by, be served from, be supplied, be fed, to come from, to be served, insist, assign,
           always get, tied to, stay with, stays with]
    examples: ["{destination} takes goods only from {origin}"]
    rules: ["{destination} only from {origin}"]
  takes from none but these:
    blanks: {destination: demand, origin: sites+}
    negative: true
    cues: ["except {origin}", "other than {origin}", "apart from {origin}", "besides {origin}",
           no other source, no other supplier, "{origin} nobody else", "{origin} no one else", "nobody but {origin}",
           "no one but {origin}", "none but {origin}", "anyone but {origin}", "anywhere but {origin}"]
    rules: ["{destination} only from {origin}"]
  exclusive both ways:
    blanks: {origin: sites, destination: demand}
    negative: false
    cues: ["exclusive ", exclusivit, mutual, each other, one another, to each other, with each other, from each other,
           to one another, with one another, and vice versa, exclusively together]
    examples: ["{origin} and {destination} trade with each other alone"]
    rules: ["{origin} exclusively to {destination}"]
  site limited to some products:
    blanks: {site: sites, product: products+}
    negative: false
    cues: [only, exclusively, solely, just, limited to, restricted to, dedicated, specialis, specializ]
    examples: ["{site} handles just {product}"]
    rules: ["{site} sends only {product}"]
  product barred from a site:
    blanks: {site: sites+, product: products+}
    negative: true
    cues: [make, handle, produc, process, ship, send, suppl, stock, store, through, take, do]
    presumed: true
    rules: ["{site} never sends {product}"]
  product stopped at a site:
    blanks: {site: sites+, product: products+}
    negative: false
    cues: [stop, discontinu, ceas, out of, dropped, given up, banned]
    rules: ["{site} never sends {product}"]
  one product at a site:
    blanks: {site: sites+}
    cues: [one product, single product, one type, single type, one kind, single kind]
    rules: ["one product from {site}"]
  one product at every plant:
    cues: [one product, single product, one type, single type, one kind, single kind]
    rules: [one product from every plant]
  one source for a place:
    blanks: {place: demand+}
    cues: &single [single sourc, single-sourc, singlesourc, sole sourc, sole-sourc, from one, from a single, from only one, from just one,
                   from just the one, from the one, from exactly one, from the same, by one, by a single, by only one, by just one,
                   by exactly one, one source, one supplier, single supplier, no split, not split, not be split, "'t split",
                   "'t be split", dont split, never split, one depot per, one dc per, one warehouse per, one plant per, one site per,
                   one depot each, one dc each, one warehouse each]
    rules: ["one source for {place}"]
  one source for every customer:
    cues: *single
    examples: [every shop should be looked after by one depot]
    rules: [one source for every customer]
  each customer has one site:
    cues: [one depot, one dc, one warehouse, one plant, one site, one hub, single depot, single dc, single warehouse, single site]
    also: [each, every, per]
    unless: [least, more than one]
    negative: false
    rules: [one source for every customer]
  no customer has several sources:
    cues: [multiple, several, more than one, two different, split, mix]
    also: [customer, store, shop, order, deliver, client, branch]
    unless: [product]
    negative: true
    rules: [one source for every customer]
  one outlet for a site:
    blanks: {site: sites+}
    cues: [to one, to a single, to only one, to just one, supply one, serve one, supply only one, serve only one,
           one customer, single customer]
    rules: ["one outlet for {site}"]
  exact number of sites:
    blanks: {count: number}
    cues: [exactly, precisely, best]
    unless: [each, every, per, served]
    one_clause: true
    values: {sites.most: "{count}", sites.least: "{count}"}
  fewest sites:
    blanks: {count: number}
    cues: [at least, minimum, min, or more, no fewer than, no less than]
    also: &nouns [site, warehouse, dc, dcs, depot, hub, facilit, plant, centre, center, location]
    unless: &each [each, every, per, customer, store, shop, product]
    one_clause: true
    values: {sites.least: "{count}"}
  most sites:
    blanks: {count: number}
    cues: [at most, max, up to, tops, or fewer, or less, no more than, cut to, down to, reduce to, consolidat]
    also: *nouns
    unless: *each
    one_clause: true
    values: {sites.most: "{count}"}
  a range of sites:
    blanks: {least: number, most: number}
    cues: *nouns
    also: [to, or, "-"]
    unless: [down, cut, reduc, chang, rais, increas, customer, store, shop, product]
    one_clause: true
    values: {sites.least: "{least}", sites.most: "{most}"}
  a rate for the distance:
    blanks: {rate: $}
    cues: &distance [per km, a km, /km, per kilomet, a kilomet, per mile, a mile, /mile, unit km, unit-km, tonne km, tonne-km, ton mile,
                     ton-mile, pallet km, pallet-km, each km, every km]
    one_clause: true
    values: {lanes.rate: "{rate}"}
  a bare rate for the distance:
    blanks: {rate: number}
    cues: *distance
    unless: [cent, pence, cost, price, rate, charg, pay]
    one_clause: true
    values: {lanes.rate: "{rate}"}
  the cost of holding stock:
    blanks: {cost: $}
    cues: [holding, to hold, in stock, storage, to store, storing, carrying cost, inventory]
    also: [cost, charg, price, per, each]
    unless: [capacit, space, room, cent, pence, up, down, more, less]
    one_clause: true
    values: {sites.holding: "{cost}"}
  fractions are fine:
    cues: [fraction, divisible, part units, part loads, part pallets, decimal, continuous]
    negative: false
    values: {whole: "0"}
  whole units:
    cues: [whole unit, whole pallet, whole number, whole case, whole ton, full pallets, integer]
    negative: false
    values: {whole: "1"}
  demand may fall short:
    negative: false
    cues: [short, unmet, unfilled, unserved, ration]
    also: [allow, may, can, ok, okay, fine, accept, share, ration]
    unless: [shortest, shorter, cost, penalt]
    values: {shortfall: "1"}
  a shortfall is shared:
    cues: [fairly, evenly, equally, pro rata, pro-rata, proportional, fair share, be fair, the pain]
    unless: [share any short, share the short, depots, warehouses, dcs, plants, sites, bother, care, no need, forget, rather than,
             instead of]
    goal: fair
  deliver all that can be:
    cues: [as much as, as many, most units, most ton, maximum ton, most aid, most we can, biggest total, largest total, greatest total,
           maximum total, highest total, maximise deliver, maximize deliver,
           maximise the total, maximize the total, maximise total, maximize total]
    also: [push, deliver, move, send, get, ship, serve, supply, fill, total]
    negative: false
    goal: most
  try each loss:
    cues: [any one, any single, single point, weakest, least afford, how resilien, resilience test, resilience check, vulnerab,
           contingenc, stress test, stress-test, each lane in turn, each site in turn, in turn, n-1, loss analysis, losing each,
           loss of each]
    unless: &without [skip, without, no need, bother, leave out, turn off, switch off]
    negative: false
    values: {losses: "1"}
  skip the losses:
    cues: [loss, losing, contingenc, resilien, stress test, stress-test, what-if, knock]
    also: [skip, without, "no", bother, leave out, turn off, switch off, "'t need", dont need, "'t run", not need, drop]
    unless: [sale, customer, money]
    values: {losses: "0"}

beyond:
  discounts for volume: [discount, rebate, economies of scale, minimum order, price break, tiered, bulk rate]
  lot sizes: [in lots of, multiples of, batches of, minimum drop, minimum load, minimum shipment, moq]
  a budget: [budget is, budget of, a budget, total spend]
  charges for each vehicle: [full truck, per truck, per lorry, per load, per trip, per shipment, per container, per vehicle, every truck,
                             every lorry, each truck, each lorry, each trip, every trip, flat charge, flat fee, fixed charge per,
                             truckload rate, full load, trucks hold, lorries hold, truck holds, lorry holds]
  uncertain demand: [uncertain, safety stock, service level, probab, variability, either way, fluctuat, volatil]
  shelf life: [shelf life, shelf-life, expir, perish, spoil, goes off, go off, keeps for, use by, best before]
  routes for vehicles: [milk run, multi-drop, multi drop, driver, backhaul]
  duties and taxes: [duty, duties, tax, customs, exchange rate]
  emissions: [co2, carbon, emission]

phrasings:
  - parts:
      Work out our cheapest supply plan: asks for a plan
      the board will fund up to 4 depots: most sites to open
      keeping a pallet for a month is $3: cost of holding stock
      finance wants it by Friday: background
  - parts:
      morning: greeting or filler
      haulage runs at $0.08 a km: cost for each km
      we need a minimum of 2 hubs: fewest sites to open
      the haulier knocks off 5% above 100 loads: discounts for volume
  - parts:
      Marsh Foods has left us: leave it out
      last year we spent 2 million: background
      no site may do over half of the work: another requirement
      sheets attached: greeting or filler

example:
  request: Which warehouses should we open? Each customer must be single sourced.
  files: [plants.csv, warehouses.csv, lanes.csv, demand.csv]
