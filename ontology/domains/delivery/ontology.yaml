name: delivery
class: routing
summary: routes for vans that deliver from one depot to a table of stops
about: routes for delivery stops
openers:
  - Sort out tomorrow's drops for our 3 lorries, they take 2 t each and leave at 7
  - I need rounds for my drivers

tables:
  stops:
    question: >-
      Which stops need a visit? Give me a file (CSV, TSV or Excel) or paste a table, with a row for each stop
      and one for the depot.
    signs: [lat, lon, location, address, x, y, load.weight, load.volume, load.parcels, load.pallets, load.units, service, window]
    columns:
      name:
        kind: text
        label: name of the stop
        synonyms: [stop, stop id, stop name, name, customer, customer name, client, site, shop, store, place,
                   location, id, customer id, order, order id, order no, order number, ref, reference, node,
                   drop, delivery, job, consignee, ship to, deliver to, branch, account, outlet, kunde, cliente, code, "no"]
      address:
        {kind: text, names_rows: true,
         synonyms: [address, delivery address, street address, full address, address 1, address line 1, street, addr, adresse,
                    anschrift, straße, strasse, dirección, direccion]}
      town: {kind: text, synonyms: [town, city, suburb, locality, ort, stadt, ville, ciudad]}
      postcode: {kind: text, names_rows: true, synonyms: [postcode, post code, postal code, zip, zip code, zipcode, plz]}
      kind: {kind: text, synonyms: [type, kind, role, stop type, location type]}
      lat: {label: latitude, possible: [-90, 90], synonyms: [latitude, lat, breitengrad, breite, latitud]}
      lon: {label: longitude, possible: [-180, 180], synonyms: [longitude, lon, lng, long, längengrad, länge, longitud]}
      location: {kind: pair, gives: [lat, lon], synonyms: [coordinates, coords, lat lon, lat lng, lat long, latlng, gps]}
      x: {synonyms: [x, x coord, x coordinate, xcoord, easting]}
      y: {synonyms: [y, y coord, y coordinate, ycoord, northing]}
      load.weight:
        {label: weight of the order, unit: kg, by_unit: true, like: vehicles.capacity.weight,
         synonyms: [weight, wt, mass, gewicht, poids, peso]}
      load.volume:
        {label: volume of the order, unit: l, by_unit: true, like: vehicles.capacity.volume,
         synonyms: [volume, vol, cube, volumen]}
      load.parcels:
        {label: parcels in the order, unit: parcel,
         synonyms: [parcels, parcel, packages, pkgs, boxes, cartons, crates, cases, pieces, pcs, items, totes]}
      load.pallets: {label: pallets in the order, unit: pallet, synonyms: [pallets, pallet, plts, skids, paletten]}
      load.units: {label: size of the order, synonyms: [demand, load, quantity, qty, units, amount, size]}
      service:
        {label: time at each stop, unit: min,
         synonyms: [service, service time, service duration, duration, stop time, dwell, dwell time, unload,
                    unloading, unload time, offload, offloading, offload time, tip time, drop time, time on site, on site, handling time, minutes, mins]}
      earliest:
        {kind: clock, label: earliest arrival, cues: [open, after, from, earliest, not befor, closed until, closed til, shut until, shut til, not until, til, until],
         synonyms: [earliest, window start, tw start, opens, open, opening, from, ready, ready time, not before,
                    start, start time, time from, window from, after, early]}
      latest:
        {kind: clock, label: latest arrival, cues: [clos, shut, befor, by, latest, later than, deadline, due, not after, open til, open until, til, until, up to],
         synonyms: [latest, window end, cut off, cutoff, tw end, closes, close, closing, to, until, due, due time, deadline, by,
                    deliver by, not after, end, end time, time to, window to, before, late]}
      window:
        {kind: window, gives: [earliest, latest],
         synonyms: [window, time window, delivery window, slot, time slot, opening hours, open hours, tw]}
  vehicles:
    signs: [name, capacity.weight, capacity.volume, capacity.units]
    columns:
      name: {kind: text, synonyms: [vehicle, vehicle id, van, truck, lorry, registration, plate, driver]}
      count: {label: number of vehicles, synonyms: [count, number, how many, available]}
      capacity.weight: {label: capacity of each vehicle, unit: kg, by_unit: true, synonyms: [payload, max weight]}
      capacity.volume: {label: capacity of each vehicle, unit: l, by_unit: true, synonyms: [max volume]}
      capacity.parcels: {unit: parcel, synonyms: [max parcels, parcels]}
      capacity.pallets: {unit: pallet, synonyms: [max pallets, pallets]}
      capacity.units: {label: capacity of each vehicle, synonyms: [capacity, cap, max load]}
      start: {kind: clock, label: start time, synonyms: [start, shift start, from, leaves, out]}
      end: {kind: clock, label: finish time, synonyms: [end, shift end, finish, to, until, back, back by]}
      shift: {kind: window, gives: [start, end], synonyms: [shift]}
  distances:
    grid: [dist, km, mile]
    signs: [value]
    columns:
      origin: &origin {kind: text, synonyms: [from, origin, source]}
      destination: &destination {kind: text, synonyms: [to, destination, dest]}
      value: {unit: km, by_unit: true, synonyms: [distance, dist, km, miles]}
  durations:
    grid: [time, dur, min]
    signs: [value]
    columns:
      origin: *origin
      destination: *destination
      value: {unit: min, by_unit: true, synonyms: [time, duration, travel time, drive time, minutes]}

parameters:
  vehicles.count:
    label: number of vehicles
    unit: vehicle
    nouns: [vehicle, van, truck, lorry, car, bike, scooter, driver, courier, rider, tanker, wagon, rigid, artic, sprinter, transit, luton, ute]
    hints: [fleet, of them, available, running]
    whole: true
    possible: [1, 10000]
    plausible: [1, 200]
    question: How many vehicles do you have, and when do they leave and come back?
    unless: vehicles
  vehicles.capacity.weight:
    label: capacity of each vehicle
    unit: kg
    plausible: [5, 45000]
    hints: &holds [capacit, payload, carr, hold, take, fit, load, rated, plated, max, limit, each, ea, apiece, van, truck,
                   lorr, vehicle, tanker, wagon, bike]
  vehicles.capacity.volume: {label: capacity of each vehicle, unit: l, plausible: [10, 120000], hints: *holds}
  vehicles.capacity.parcels:
    label: capacity of each vehicle
    unit: parcel
    nouns: [parcel, package, box, carton, crate, case, piece, pc, pkg, item, tote, bag, tray]
    hints: &bare [capacit, payload, carr, hold, take, fit, each, ea, apiece]
  vehicles.capacity.pallets: {label: capacity of each vehicle, unit: pallet, nouns: [pallet, skid, plt], hints: *bare}
  vehicles.capacity.units: {label: capacity of each vehicle, hints: *bare}
  vehicles.start:
    label: start time
    unit: clock
    default: 480
    plausible: [180, 840]
    assumption: Vehicles may leave from {}
    hints: [start, leav, depart, out, from, begin, roll, set off, head, kick, dispatch, on the road, first, away, off at, exit, go]
  vehicles.end:
    label: finish time
    unit: clock
    plausible: [660, 1380]
    hints: [back, home, finish, end, done, return, by, to, til, until, "-", –, latest, knock, clock off, clos, before, in by]
  vehicles.max_duration:
    {label: length of a shift, unit: h, plausible: [0.5, 16], hints: [shift, work, day, duty, route, trip, driver, max, longer]}
  vehicles.max_stops:
    {label: most stops per vehicle, unit: stop, nouns: [stop, drop, delivery, call, customer], whole: true,
     cues: [max, most, more, limit, each, per, cap, over, up to, tops, a van, a driver, a truck]}
  vehicles.max_distance:
    label: longest distance per vehicle
    unit: km
    plausible: [5, 1500]
    hints: [range, charge, mileage, distance, max, limit, most, more than, over, under, each, per, cap, batter, electric]
  stops.service:
    label: time at each stop
    unit: min
    default: 0
    plausible: [0, 120]
    assumption: A stop with no service time takes {}
    hints: [stop, drop, door, unload, servic, deliver, call, customer, site, dwell, visit, allow, tip, dock, handover]
  travel.speed:
    label: driving speed
    unit: km/h
    default: 35
    plausible: [4, 110]
    assumption: The average speed is {}
    hints: [speed, av, driv, traffic, assum, figure, reckon, slow, fast]
  travel.detour:
    label: detour factor
    cues: [detour, factor, straight, crow, circuity, air line]
    default: 1.3
    possible: [1, 10]
    plausible: [1, 2.5]
    assumption: Road distance is the straight line times a detour factor of {}
  depot.name:
    {label: the depot, row_of: stops, hints: [depot, start, base, from, home, yard, warehouse, hub, out of, leav]}
  depot.lat:
    {label: latitude of the depot, cues: &place [depot, warehouse, base, hub, yard, lat, start], hints: [lat],
     possible: [-90, 90]}
  depot.lon: {label: longitude of the depot, cues: *place, hints: [lon, lng], possible: [-180, 180]}

goals:
  distance: {label: wants the shortest distance, cues: [short, distance, mile, km, kilomet, fuel]}
  duration: {label: wants the least time, cues: [time, hours, quick, fast, soon]}
  vehicles: {label: wants the fewest vehicles, cues: [few, van, truck, vehicle, wagon, lorr, number, driver]}

beyond:
  a break for drivers: [break, for lunch, lunch break, min lunch, hour lunch, a lunch, a rest, must rest, pause]
  a special vehicle for some stops: [refrig, fridge, chill, frozen, cold, reefer, tail, skill, licen, hazmat, adr]
  an order between stops: [before, after, be first, go first, be last, go last, done first, done last]
  pickups: [pick, collect, returns, empties]
  roads to avoid: [avoid, toll, motorway, highway, freeway, interstate, zone, stay off, keep off]
  a second trip: [reload, refill, second trip, second run, two trips]

phrasings:
  - parts:
      Sort out tomorrow's round: asks for a plan
      I've got 7 lorries: number of vehicles
      each takes 2.4 t: capacity of each vehicle
      they leave at 6:15: start time
      and must be home by 3pm: finish time
      the boss is away this week: background
      actually say 9 lorries: number of vehicles
  - parts:
      hi: greeting or filler
      3 x: number of vehicles
      650 kg: capacity of each vehicle
      allow 7 min a drop: time at each stop
      they do about 25 mph: driving speed
      drivers need a 45 min lunch: a break for drivers
      diesel is at $1.60: background
  - parts:
      shift is 07:00: start time
      to 15:30: finish time
      nobody works over 9 hours: length of a shift
      no more than 30 drops each: most stops per vehicle
      use as few trucks as you can: wants the fewest vehicles
      fish and flowers may not share a load: another requirement
      we did 140 km yesterday: background
  - parts:
      Elm Court has to be done by 11am: latest arrival
      Pier Cafe is closed until 2pm: earliest arrival
      skip Oak Lodge today: leave it out
      we start from Unit Nine: the depot
      frozen goods go on the chilled van: a special vehicle for some stops
      the list is attached: greeting or filler
      work out the routes please: asks for a plan

  - parts:
      school run for the bakery: background
      job number is 7731: background
      nobody is in at Kite Hill till 1: earliest arrival
      Moor Stores phoned: background
      they now need 85 kg: weight of the order
      Vine Street is on holiday this week: leave it out
      every driver should get the same number of calls: another requirement
      the yard is 3 miles from my house: background
      that is all, ta: greeting or filler

example:
  request: Plan today's deliveries. We have 3 vans that carry 800 kg each, out from 8am and back by 1pm.
  files: [stops.csv]
  values: {vehicles.count: 3, vehicles.capacity.weight: 800 kg, vehicles.start: "08:00", vehicles.end: "13:00"}
