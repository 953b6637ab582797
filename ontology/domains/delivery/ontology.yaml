name: delivery
class: routing
summary: routes for vans that deliver to, and collect from, a table of stops
trade_words: [deliver, drop, drop off, round, route, run, van, driver, drive, lorry, courier, parcel, collection,
  pickup, call, visit, address, postcode, zip, depot, yard, stop, customer, milk run, last mile, mileage, miles,
  latitude, longitude, lat, lon, lng, gps, coordinates, truck, pallet, time window, payload, fleet, tour, cargo bike,
  callout, road, luton, transit, sprinter, ute, tipper, dray, open, close, back by, leaving, service time]
about: routes for delivery stops
openers:
  - Sort out tomorrow's drops for our 3 lorries, they take 2 t each and leave at 7
  - I need rounds for my drivers
cues: [best drivers, experienced drivers, expert drivers, veteran drivers, our drivers do, past routes, route history, month's routes,
       months routes, driven routes]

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
                   drop, delivery, job, consignee, ship to, deliver to, branch, account, outlet, kunde, cliente, code, "no",
                   ship to name, recipient, company, business, delivery point, drop name, patient, firma]
      address: &address
        {kind: text, names_rows: true,
         synonyms: [address, delivery address, street address, full address, address 1, address line 1, street, addr, adresse,
                    anschrift, straße, strasse, dirección, direccion]}
      town: &town {kind: text, synonyms: [town, city, suburb, locality, ort, stadt, ville, ciudad]}
      postcode: &postcode {kind: text, names_rows: true, synonyms: [postcode, post code, postal code, zip, zip code, zipcode, plz]}
      kind: {kind: text, synonyms: [type, kind, role, stop type, location type, job type, action, activity, p d]}
      lat: &lat {label: latitude, possible: [-90, 90], synonyms: [latitude, lat, breitengrad, breite, latitud, to lat, delivery lat, dropoff lat, drop lat, delivery latitude, dropoff latitude]}
      lon: &lon {label: longitude, possible: [-180, 180], synonyms: [longitude, lon, lng, long, längengrad, länge, longitud, to lon, delivery lon, dropoff lon, drop lon, to lng, delivery lng, dropoff lng, delivery longitude, dropoff longitude]}
      location: &location
        {kind: pair, gives: [lat, lon],
         synonyms: [coordinates, coords, lat lon, lat lng, lat long, latlng, gps, gps location, gps position, geocode, geolocation, map pin]}
      x: {synonyms: [x, x coord, x coordinate, xcoord, easting]}
      y: {synonyms: [y, y coord, y coordinate, ycoord, northing]}
      load.weight:
        {label: weight of the order, unit: kg, by_unit: true, like: vehicles.capacity.weight,
         synonyms: [weight, wt, mass, gewicht, poids, peso, order weight, total weight, ship weight, net weight, gross weight,
                    wgt, payload, how heavy, deadweight, chargeable weight, freight weight]}
      load.volume:
        {label: volume of the order, unit: l, by_unit: true, like: vehicles.capacity.volume,
         synonyms: [volume, vol, cube, volumen]}
      load.parcels:
        {label: parcels in the order, unit: parcel,
         synonyms: [parcels, parcel, packages, pkgs, boxes, cartons, crates, cases, pieces, pcs, items, totes, ctn, ctns,
                    bags, trays, bundles, packs, cases ordered, boxes ordered, colli, pakete, colis, cajas, bultos]}
      load.pallets: {label: pallets in the order, unit: pallet, synonyms: [pallets, pallet, plts, skids, paletten, pal, palettes, pallet spaces]}
      load.units:
        {label: size of the order,
         synonyms: [demand, load, quantity, qty, units, amount, size, qty ordered, units ordered, kegs, casks, barrels, drums, cages,
                    roll cages, trolleys, carts, cylinders, bottles, jugs, bales, sacks, bins, meals]}
      service:
        {label: time at each stop, unit: min,
         synonyms: [service, service time, service duration, duration, stop time, dwell, dwell time, unload,
                    unloading, unload time, offload, offloading, offload time, tip time, drop time, job time, job duration, job length, visit time,
                    visit length, work time, time on site, on site, handling time, minutes, mins, svc, svc time, time at stop,
                    minutes at stop, time needed, time allowed, install, install time, setup time, assembly, labour, labor,
                    appointment length, appt length, standzeit, how long, time there, stay, turnaround, door time, call length,
                    call time, length of visit, time required, handover, dur, est time, estimated time]}
      earliest:
        {kind: clock, label: earliest arrival,
         cues: [open, after, from, earliest, not befor, closed until, closed til, shut until, shut til, not until, gets in, wait until, wait til,
                it until, it til, off until, off til, lunch until, lunch til, meeting until, meeting til,
                get in, unlock, ready, onward],
         synonyms: [earliest, window start, tw start, opens, open, opening, from, ready, ready time, not before,
                    start, start time, time from, window from, after, early, opens at, open time, opening time,
                    no earlier than, first delivery, von, ab, desde]}
      latest:
        {kind: clock, label: latest arrival,
         cues: [clos, shut, goes home, go home, knock off, knocks off, cut off, cutoff, cut-off, befor, by, latest, later than, deadline,
                due, not after, open til, open until, til, until, up to, leav, goes out, going out, lock, finish, gone],
         synonyms: [latest, window end, cut off, cutoff, tw end, closes, close, closing, shuts, to, until, due, due time, deadline, by,
                    deliver by, not after, end, end time, time to, window to, before, late, closes at, close time, closing time,
                    no later than, till, last delivery, promised, promise time, bis, hasta]}
      window:
        {kind: window, gives: [earliest, latest],
         synonyms: [window, time window, delivery window, slot, time slot, opening hours, open hours, tw, window 1,
                    windows, time windows, delivery windows, first window, slot 1, am window, timeslot, delivery hours,
                    receiving hours, access times, zeitfenster]}
      windows: {kind: text, synonyms: [several windows]}
      closed: {kind: text, synonyms: [closed, closed between, closed for lunch, no deliveries, lunch closure]}
      earliest2: {kind: clock, synonyms: [earliest 2, from 2, open 2, opens 2, window 2 start, start 2, reopens]}
      latest2: {kind: clock, synonyms: [latest 2, to 2, until 2, close 2, closes 2, window 2 end, end 2]}
      window2:
        {kind: window, gives: [earliest2, latest2],
         synonyms: [window 2, second window, slot 2, time window 2, alternative window, pm window]}
      soft: {kind: text, synonyms: [soft window, soft, window type, flexible, can be late]}
      late_penalty: {synonyms: [late penalty, lateness penalty, late cost, late fee, penalty per minute, late penalty per minute]}
      max_late: {unit: min, synonyms: [max late, max lateness, grace, grace period, tolerance]}
      priority: {kind: text, synonyms: [priority, prio, urgency, importance, priorität, priority level]}
      optional: {kind: text, synonyms: [optional, can skip, skippable, can wait, can be skipped]}
      required: {kind: text, synonyms: [required, mandatory, must serve, must go, must deliver, compulsory]}
      skip_penalty: {synonyms: [skip penalty, drop penalty, penalty, prize, skip cost, penalty if skipped, outsourcing cost]}
      needs:
        {kind: text,
         synonyms: [needs, requires, skill, skills, skill needed, skills needed, skill required, skills required,
                    required skill, required skills, requirements, equipment, equipment needed, vehicle type, needs vehicle]}
      needs.fridge: {kind: text, synonyms: [needs fridge, fridge, refrigerated, chilled, reefer, cold chain]}
      needs.tail_lift: {kind: text, synonyms: [needs tail lift, tail lift, taillift, liftgate, lift gate, tail lift required]}
      needs.hazmat: {kind: text, synonyms: [hazmat, adr, hazardous, dangerous goods]}
      goods: {kind: text, synonyms: [goods, goods type, product, product type, category, cargo, commodity, temp, temperature]}
      zone: &zone
        {kind: text,
         synonyms: [zone, zone id, delivery zone, zone code, zone name, planning zone, delivery area, area, district, sector,
                    neighbourhood, neighborhood, territory, patch, beat, gebiet, bezirk, zona]}
      cluster: &cluster
        {kind: text, synonyms: [cluster, cluster id, zone cluster, zone group, super zone, superzone, macro zone, major zone, region]}
      vehicle:
        {kind: text,
         synonyms: [pinned to, pinned, fixed vehicle, fixed van, fixed driver, assigned vehicle, assigned van, assigned truck,
                    assigned driver, assigned to, required vehicle, must go on, only on, allowed vehicles]}
      not_vehicle:
        {kind: text, synonyms: [not on, banned vehicles, banned drivers, forbidden vehicles, excluded vehicles, not allowed]}
      depot: {kind: text, synonyms: [from depot, served from, depot, home depot, ships from, warehouse]}
      collect.weight: {unit: kg, like: vehicles.capacity.weight, synonyms: [pickup weight, collect weight, collect, collection, returns, pick up weight, return weight, returns weight, collection weight, empties weight]}
      collect.volume: {unit: l, like: vehicles.capacity.volume, synonyms: [pickup volume, collect volume, return volume, collection volume]}
      collect.parcels: {unit: parcel, synonyms: [pickup parcels, collect parcels, parcels to collect, empties, return parcels, empty crates]}
      collect.pallets: {unit: pallet, synonyms: [pickup pallets, collect pallets, pallets to collect, return pallets, empty pallets]}
      collect.units: {synonyms: [pickup qty, pickup quantity, collect qty, return qty, pickup demand]}
      pickup: {kind: text, synonyms: [pickup from, pick up from, collect from, pickup, pick up, pickup at, pickup stop, pickup location, pickup name]}
      shipment: {kind: text, synonyms: [shipment, shipment id, pair, pair id, consignment, booking, request, request id]}
      pickup.lat: {possible: [-90, 90], synonyms: [pickup lat, pickup latitude, from lat, from latitude, pick up lat, origin lat, collection lat]}
      pickup.lon:
        {possible: [-180, 180],
         synonyms: [pickup lon, pickup longitude, pickup lng, pickup long, from lon, from lng, from longitude, pick up lon, origin lon, collection lon]}
      pickup.earliest: {kind: clock, synonyms: [pickup earliest, pickup after, ready for pickup, collect after]}
      pickup.latest: {kind: clock, synonyms: [pickup latest, pickup by, collect by]}
      pickup.window:
        {kind: window, gives: [pickup.earliest, pickup.latest], synonyms: [pickup window, collection window, pick up window]}
  vehicles:
    signs: [name, capacity.weight, capacity.volume, capacity.units]
    columns:
      name: {kind: text, synonyms: [vehicle, vehicle id, van, truck, lorry, registration, plate, driver]}
      count: {label: number of vehicles, synonyms: [count, number, how many, available]}
      capacity.weight: {label: capacity of each vehicle, unit: kg, by_unit: true, synonyms: [payload, max weight]}
      capacity.volume: {label: capacity of each vehicle, unit: l, by_unit: true, synonyms: [max volume]}
      capacity.parcels: {label: parcels that the vehicle holds, unit: parcel, synonyms: [max parcels, parcels]}
      capacity.pallets: {label: pallets that the vehicle holds, unit: pallet, synonyms: [max pallets, pallets]}
      capacity.units: {label: capacity of each vehicle, synonyms: [capacity, cap, max load]}
      start: {kind: clock, label: start time, synonyms: [start, shift start, from, leaves, out]}
      end: {kind: clock, label: finish time, synonyms: [end, shift end, finish, to, until, back, back by]}
      shift: {kind: window, gives: [start, end], synonyms: [shift]}
      max_stops: {synonyms: [max stops, max drops, stop limit, most stops, max jobs, max deliveries]}
      max_distance: {unit: km, synonyms: [max distance, range, max, max mileage, distance limit]}
      max_duration: {unit: h, synonyms: [max duration, max, max time, max shift, shift length, max hours, max working time]}
      max_trips: {synonyms: [max trips, trips, max runs, runs, max loads]}
      reload_time: {unit: min, synonyms: [reload time, reload, turnaround, turnaround time, refill time]}
      fixed_cost:
        {unit: $, synonyms: [fixed cost, day rate, daily cost, cost per day, daily rate, fixed, hire, hire cost, standing cost, cost day, cost]}
      cost_per_km:
        {unit: $, per: km, synonyms: [running cost, km cost, cost, rate, price, fuel, fuel cost, per km, per mile, £, $, €]}
      cost_per_hour:
        {unit: $, per: h, synonyms: [hourly cost, hourly rate, wage, cost, rate, pay, driver cost, per hour, £, $, €]}
      break.length: {unit: min, synonyms: [break length, break, lunch, lunch break, break duration]}
      break.earliest: {kind: clock, synonyms: [break from, break earliest, lunch from]}
      break.latest: {kind: clock, synonyms: [break until, break latest, break to, lunch until, lunch to]}
      break.window: {kind: window, gives: [break.earliest, break.latest], synonyms: [break window, lunch window, break between]}
      depot: {kind: text, synonyms: [depot, base, based at, home depot, warehouse, branch, hub]}
      origin: {kind: text, synonyms: [starts at, start at, starts from, start from, start location, start point, start depot, home, origin]}
      finish: {kind: text, synonyms: [ends at, end at, finishes at, end location, end point, end depot, returns to, return to depot, destination]}
      lat: {possible: [-90, 90], synonyms: [home lat, home latitude, start lat, start latitude, lat, latitude]}
      lon: {possible: [-180, 180], synonyms: [home lon, home longitude, start lon, start longitude, home lng, start lng, lon, lng, longitude]}
      skills: {kind: text, synonyms: [skills, skill, equipment, features, capabilities, has, qualifications, type, vehicle type, body]}
      skills.fridge: {kind: text, synonyms: [has fridge, fridge, refrigerated, chilled, reefer]}
      skills.tail_lift: {kind: text, synonyms: [has tail lift, tail lift, taillift, liftgate, lift gate]}
      skills.hazmat: {kind: text, synonyms: [hazmat, adr, adr licence]}
  depots:
    signs: [name]
    columns:
      name: {kind: text, synonyms: [depot, depot name, warehouse, hub, base]}
      address: *address
      town: *town
      postcode: *postcode
      lat: *lat
      lon: *lon
      location: *location
      earliest: {kind: clock, synonyms: [opens, open, from, opening]}
      latest: {kind: clock, synonyms: [closes, close, until, to, closing]}
      window: {kind: window, gives: [earliest, latest], synonyms: [opening hours, open hours, window]}
  history:
    past: {of: stops, label: past routes to learn from, day: date, by: [route, driver, vehicle], order: [sequence, arrival],
           asked_by: history.wanted}
    called: [hist, "past ", last month, lastmonth, last week, previous, actual, driven, expert, best driver, archive, completed]
    columns:
      route:
        {kind: text,
         synonyms: [route, route id, route no, route number, route name, route code, routeid, run, run id, run no, tour, tour id, tour no,
                    trip, trip id, trip no, round, round id, round no, manifest, manifest id, shift, shift id, journey, ruta]}
      date: {kind: text, synonyms: [date, day, delivery date, route date, run date, service date, visit date, date driven, datum, fecha]}
      driver: {kind: text, synonyms: [driver, driver id, driver name, courier, courier id, rider, operator, technician, fahrer]}
      vehicle: {kind: text, synonyms: [vehicle, vehicle id, van, van id, van no, truck, truck id, lorry, registration, reg, plate]}
      sequence:
        {kind: text,
         synonyms: [sequence, seq, stop sequence, stop seq, actual sequence, sequence no, seq no, sequence number, stop order, visit order,
                    drop order, delivery order, order visited, position, pos, stop no, stop number, stop index, drop no, drop number,
                    visit no, visit number, step, rank, reihenfolge, order, "no"]}
      arrival:
        {kind: text,
         synonyms: [arrival, arrived, arrival time, arrived at, actual arrival, delivered, delivered at, delivery time, time delivered,
                    completed, completed at, timestamp, scan time, pod time, visit time, time]}
      name:
        {kind: text,
         synonyms: [stop, stop id, stop name, name, customer, customer name, client, site, shop, store, place, location, customer id,
                    consignee, deliver to, outlet, address, drop, id, kunde]}
      kind: {kind: text, synonyms: [type, kind, stop type, location type]}
      zone: *zone
      cluster: *cluster
      lat: {possible: [-90, 90], synonyms: [latitude, lat, breitengrad, breite, latitud, delivery lat, stop lat, gps lat]}
      lon: {possible: [-180, 180], synonyms: [longitude, lon, lng, long, längengrad, länge, longitud, delivery lon, stop lon, gps lon]}
      location: *location
      x: {synonyms: [x, x coord, x coordinate, xcoord, easting]}
      y: {synonyms: [y, y coord, y coordinate, ycoord, northing]}
  habits:
    signs: [finding]
    columns:
      finding: {kind: text, synonyms: [finding]}
      rule: {kind: text, synonyms: [rule]}
      status: {kind: text, synonyms: [status]}
      value: {synonyms: [value]}
  actuals:
    stamped:
      {of: stops, named_by: [name, lat, location], day: day, begins: arrived, ends: [left, stay], asked_by: actuals.wanted,
       telling: [act, arrived, left, departed, ata, atd, real, gps, check, geofence, entered, exited, started, finished, ended,
                completed, delivered, pod, signed, timestamp, ist]}
    called: [actual, telemat, tracker, tracking, gps log, "pod ", proof of, hist, "past ", last week, last month]
    columns:
      day: {kind: date, synonyms: [date, day, delivery date, route date, run date, service date, visit date, plan date, shift date,
                                   work date, trip date, datum, fecha]}
      vehicle: {kind: text, synonyms: [vehicle, vehicle id, van, truck, lorry, registration, reg, vehicle reg, plate, unit, asset, fahrzeug]}
      driver: {kind: text, synonyms: [driver, courier, rider, technician, engineer, crew, fahrer]}
      route: {kind: text, synonyms: [route, run, round, tour, manifest, trip]}
      sequence: {kind: text, synonyms: [sequence, seq, stop sequence, stop order, stop no, stop number, drop no, position, number]}
      name:
        {kind: text, instead: [lat], question: Which column of the actual times names the stop?,
         synonyms: [stop, stop name, stop id, customer, customer name, name, client, site, shop, store, place, location, geofence, poi,
                    landmark, customer id, consignee, drop, delivery, job, ship to, deliver to, destination, branch, account, outlet,
                    kunde, cliente, address, order, order id, id]}
      kind: {kind: text, synonyms: [type, kind, stop type, activity, event, event type, action]}
      status: {kind: text, synonyms: [status, outcome, result, delivery status, pod status]}
      arrived:
        {kind: clock, dated: true, instead: [left], question: Which column holds the time of each actual arrival?,
         synonyms: [actual arrival, actual arrival time, arrived, arrived at, arrived time, time arrived, ata, act arrival,
                    act arrival time, real arrival, real arrival time, gps arrival, actual start, actual start time, actual in,
                    actual time in, actual, actual time, arrival timestamp, check in, checked in, check in time, checkin, time in,
                    in time, on site at, geofence entry, geofence in, entry time, entered, entered at, stop start, stop start time,
                    visit start, service start, started, started at, ist ankunft, ankunft, llegada, arrivée, arrive, arrive time,
                    arrival time, arrival, in, start time, start]}
      left:
        {kind: clock, dated: true,
         synonyms: [actual departure, actual departure time, left, left at, time left, left time, left site, departed, departed at,
                    departed time, time departed, atd, act departure, act departure time, real departure, real departure time,
                    gps departure, actual end, actual end time, actual finish, actual leave, actual left, actual depart, actual out,
                    actual time out, departure timestamp, check out, checked out, check out time, checkout, time out, out time,
                    off site, off site at, geofence exit, geofence out, exit time, exited, exited at, stop end, stop end time,
                    visit end, service end, finished, finished at, ended, ended at, completed, completed at, completed time,
                    completion time, delivered, delivered at, time delivered, delivery time, pod time, signed at, scan time,
                    ist abfahrt, abfahrt, salida, départ, depart, depart time, leave, leave time, departure time, departure, out,
                    end time, end, finish, timestamp]}
      planned:
        {kind: clock, dated: true,
         synonyms: [planned arrival, planned arrival time, plan arrival, plan arrival time, scheduled arrival,
                    scheduled arrival time, sched arrival, sched arrival time, expected arrival, expected arrival time,
                    estimated arrival, estimated arrival time, est arrival, est arrival time, eta, planned eta, planned,
                    planned time, planned start, scheduled, scheduled time, sta, pta, soll ankunft, arrival time, arrival]}
      planned_left:
        {kind: clock, dated: true,
         synonyms: [planned departure, planned departure time, plan departure, plan departure time, scheduled departure,
                    scheduled departure time, sched departure, sched departure time, expected departure, expected departure time,
                    estimated departure, estimated departure time, est departure, est departure time, etd, planned end,
                    planned finish, planned leave, ptd, soll abfahrt, departure time, departure]}
      stay: {unit: min, synonyms: [dwell, dwell time, actual service, actual service time, actual duration, time on site, on site,
                                   stop duration, duration]}
      service: {unit: min, synonyms: [planned service, planned service time, planned duration, planned dwell, service, service time]}
      wait: {unit: min, synonyms: [planned wait, wait]}
      earliest: {kind: clock, dated: true, synonyms: [earliest, window start, tw start, window open, window from, opens, not before]}
      latest: {kind: clock, dated: true, synonyms: [latest, window end, tw end, window close, window to, closes]}
      window: {kind: window, gives: [earliest, latest], synonyms: [window, time window, delivery window, slot, time slot]}
      lat: {possible: [-90, 90], synonyms: [latitude, lat, stop lat, gps lat, breitengrad, latitud]}
      lon: {possible: [-180, 180], synonyms: [longitude, lon, lng, long, stop lon, gps lon, längengrad, longitud]}
      location: *location
      x: {synonyms: [x, x coord, x coordinate, xcoord, easting]}
      y: {synonyms: [y, y coord, y coordinate, ycoord, northing]}
      load.weight: {unit: kg, by_unit: true, synonyms: [weight, wt, mass, gewicht]}
      load.parcels: {unit: parcel, synonyms: [parcels, packages, boxes, cartons, crates, cases, pieces, items, totes]}
      load.pallets: {unit: pallet, synonyms: [pallets, plts, skids]}
      load.units: {synonyms: [demand, load, quantity, qty, units]}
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
    nouns: [vehicle, van, truck, lorry, car, bike, scooter, driver, courier, rider, tanker, wagon, rigid, artic, sprinter, transit, luton, ute,
            tonner, crew, tech, technician, engineer, pickup, bakkie, cab, fitter, mechanic, installer, plumber, inspector,
            flatbed, reefer, tipper, curtainsider, footer, dray, hiab, tempo, rental, motorbike, trike, minibus,
            moped, bicycle, bowser, caddy, camion, semi]
    hints: [fleet, of them, of us, available, running]
    whole: true
    possible: [1, 10000]
    plausible: [1, 200]
    question: How many vehicles do you have, and when do they leave and come back?
    unless: vehicles
  vehicles.capacity.weight:
    label: capacity of each vehicle
    unit: kg
    plausible: [5, 45000]
    hints: &holds [capacit, payload, carr, hold, take, fit, load, cap, rated, plated, max, limit, each, ea, apiece, van, truck,
                   lorr, vehicle, tanker, wagon, bike]
  vehicles.capacity.volume: {label: capacity of each vehicle, unit: l, plausible: [10, 120000], hints: *holds}
  vehicles.capacity.parcels:
    label: capacity of each vehicle
    unit: parcel
    nouns: [parcel, package, box, carton, crate, case, piece, pc, pkg, ctn, item, tote, bag, tray]
    hints: &bare [capacit, cap, payload, carr, hold, take, fit, each, ea, apiece, load, room, space, good for]
  vehicles.capacity.pallets: {label: capacity of each vehicle, unit: pallet, nouns: [pallet, skid, plt, palleter], hints: *bare}
  vehicles.capacity.units: {label: capacity of each vehicle, hints: *bare}
  vehicles.start:
    label: start time
    unit: clock
    default: 480
    plausible: [180, 840]
    assumption: Vehicles may leave from {}
    hints: [start, leav, left at, lv, depart, out, from, begin, roll, set off, head, kick, dispatch, on the road, first, away, exit, go,
            clock in, clock on, punch in, sign on, load up, open, wheels, moving, set out, underway,
            not until, not before]
  vehicles.end:
    label: finish time
    unit: clock
    plausible: [660, 1380]
    hints: [back, home, finish, end, done, return, by, to, til, until, "-", –, latest, knock, past, clock off, clock out, punch out, off the clock, close, closes, closing, wrap, before, in by, stay,
            lock, shut, park, sign off, call it a day, hard stop, curfew]
  vehicles.max_duration:
    {label: length of a shift, unit: h, plausible: [0.5, 16], hints: [shift, work, day, duty, route, trip, driver, max, longer, within, van, truck,
     give, out for, round]}
  vehicles.max_stops:
    {label: most stops per vehicle, unit: stop, nouns: [stop, drop, delivery, call, customer, job, visit, site], whole: true, plausible: [1, 500],
     cues: [max, most, more, limit, each, per, cap, over, up to, tops, keep, apiece, a van, a driver, a truck]}
  vehicles.max_distance:
    label: longest distance per vehicle
    unit: km
    plausible: [5, 1500]
    hints: [range, charge, mileage, distance, max, limit, most, more than, over, under, each, per, capped, cap at, cap of, cap it, cap them, batter, electric]
  vehicles.max_trips:
    {label: most trips per vehicle, nouns: [trip, run], whole: true, possible: [1, 100], cues: [trips, runs, loads a]}
  vehicles.reload_time:
    label: time to reload
    unit: min
    default: 15
    plausible: [0, 180]
    assumption: Reloading takes {}
    cues: [reload, refill, turnaround]
  vehicles.finish: {label: where the routes end, row_of: stops, hints: [finish at, end at, finishes at, ends at, park at]}
  vehicles.fixed_cost: {label: cost of using a vehicle, cues: [fixed cost, day rate]}
  vehicles.cost_per_km: {label: cost of a km, plausible: [0.01, 20], cues: [cost per km]}
  vehicles.cost_per_mile: {label: cost of a mile, plausible: [0.01, 20], cues: [cost per mile]}
  vehicles.cost_per_hour: {label: cost of an hour, cues: [cost per hour, hourly]}
  break.length: {label: length of the break, unit: min, plausible: [5, 150], cues: [lunch, break]}
  break.earliest:
    {label: earliest time for the break, unit: clock, default: "11:30", assumption: "The break begins at {} or later",
     cues: [lunch from, break from]}
  break.latest:
    {label: latest time for the break, unit: clock, default: "14:00", assumption: "The break is over by {}",
     cues: [lunch by, break by]}
  break.after: {label: longest time before the break, unit: h, plausible: [1, 9], cues: [break after]}
  stops.late_penalty: {label: penalty for each minute late, cues: [late penalty, penalty]}
  stops.max_late: {label: most minutes late, unit: min, plausible: [0, 240], cues: [grace, leeway]}
  now: {label: time of replanning, unit: clock, cues: [replan, re-plan]}
  engine: {label: routing engine, words: true}
  history.wanted: {label: whether to learn from past routes, possible: [0, 1], whole: true, cues: [history.wanted]}
  depot.shared: {label: whether the depots share the vehicles, possible: [0, 1], whole: true, cues: [depot.shared]}
  stops.service:
    label: time at each stop
    unit: min
    default: 0
    plausible: [0, 120]
    assumption: A stop with no service time takes {}
    hints: [stop, drop, door, unload, servic, deliver, call, customer, site, dwell, visit, allow, tip, dock, handover,
            client, house, shop, store, job, address, patient, fill, pump, hand over, every,
            each, per, a]
  travel.speed:
    label: driving speed
    unit: km/h
    default: 35
    plausible: [4, 110]
    assumption: The average speed is {}
    hints: [speed, av, averag, avg, driving, drive at, traffic, assum, figure, reckon, slow, fast]
  travel.detour:
    label: detour factor
    cues: [detour, factor, straight, crow, circuity, air line]
    default: 1.3
    possible: [1, 10]
    plausible: [1, 2.5]
    assumption: Road distance is the straight line times a detour factor of {}
  travel.time_factor:
    {label: factor on the given travel times, possible: [0.1, 10],
     cues: [time factor, time_factor, drive times, driving times, journey times, matrix, the travel times, all travel times]}
  actuals.wanted: {label: learning from actual times, words: true}
  depot.name:
    {label: the depot, row_of: stops, hints: [depot, start, base, from, home, yard, warehouse, hub, out of, leav]}
  depot.lat:
    {label: latitude of the depot, cues: &place [depot, warehouse, base, hub, yard, lat, start], hints: [lat],
     possible: [-90, 90]}
  depot.lon: {label: longitude of the depot, cues: *place, hints: [lon, lng], possible: [-180, 180]}

goals:
  distance: {label: wants the shortest distance, cues: [short, distance, mile, km, kms, ks, kilomet, fuel]}
  duration: {label: wants the least time, cues: [time, hours, duration, minutes, quick, fast, soon, early, overtime]}
  vehicles: {label: wants the fewest vehicles, cues: [few, van, truck, vehicle, wagon, lorr, number, driver, fleet]}
  cost: {label: wants the lowest cost, cues: [cheap, cost, money, spend, budget, expens, outlay, bill]}
  longest: {label: wants balanced working time, cues: [balanc, evenly, fair, longest route, makespan]}
  farthest: {label: wants balanced distances, cues: [same distance, same mileage, equal distance, equal mileage, similar distance, balance the dist, balance the mile, balance the km]}
  busiest: {label: wants equal numbers of stops, cues: [same number, equal number, similar number, same amount, balance the stops, balance the drops, split the stops, split the drops]}

rewords: {rtn: return, ret: return, rtb: return, eod: finish, svc: service, spd: speed, veh: vehicles, trks: trucks,
          minits: minutes, mni: min, gk: kg, ours max: hours max, etd: depart}

sayings:
  same vehicle:
    blanks: {first: stops+, second: stops}
    cues: [same van, same truck, same vehicle, same driver, same lorry, same route, same run, same round, same wagon,
           together, share, one van, one truck, one vehicle, one driver, go with, goes with, ride with, along with]
    negative: false
    examples: ["{first} and {second} have to share a van"]
    rules: ['{first} with {second}']
    penalty: 10
  never the same vehicle:
    blanks: {first: stops+, second: stops}
    cues: [same, together, share, with, mix, also, both, as well, one van, one truck, one vehicle, one driver]
    negative: true
    examples: ["{first} can't travel with {second}"]
    rules: ['{first}, {second} separate']
    penalty: 10
  different vehicles:
    blanks: {first: stops+, second: stops}
    cues: [different, separate, seperate, apart, split up]
    negative: false
    examples: ["put {first} and {second} on separate lorries"]
    rules: ['{first}, {second} separate']
    penalty: 10
  stops kept apart:
    blanks: {first: stops+, second: stops}
    cues: [away from]
    rules: ['{first}, {second} separate']
    penalty: 10
  goods kept apart:
    blanks: {first: stops.goods+, second: stops.goods}
    cues: [different, separate, seperate, apart, away from, same, together, share, with, mix]
    rules: ['{first} apart from {second}']
    penalty: 10
  one stop before another:
    blanks: {first: stops+, second: stops+}
    cues: [before, ahead of, prior to, earlier than, then, followed by]
    negative: false
    examples: ["do {first} ahead of {second}"]
    rules: ['{first} before {second}']
    penalty: 10
  one stop after another:
    blanks: {later: stops+, sooner: stops+}
    cues: [after, follow, later than, once]
    negative: false
    examples: ["{later} has to wait until after {sooner}"]
    rules: ['{sooner} before {later}']
    penalty: 10
  not before another stop:
    blanks: {later: stops+, sooner: stops+}
    cues: [before, until, till]
    negative: true
    rules: ['{sooner} before {later}']
    penalty: 10
  first on its route:
    blanks: {stop: stops, van: "vehicles?"}
    cues: [first, 1st, start with, starts with, begin with, kick off with, start off with, open with, before anyone, before any other,
           before everyone, before the rest]
    unless: [opens, opening, is open, thing, first time]
    negative: false
    examples: ["make {stop} the first drop"]
    rules: ['{stop} first on {van}', '{stop} first']
    penalty: 10
  last on its route:
    blanks: {stop: stops, van: "vehicles?"}
    cues: [last, final, end with, finish with, finish on, end on, at the end, on the way home, after everyone, after the rest]
    negative: false
    examples: ["leave {stop} till last"]
    rules: ['{stop} last on {van}', '{stop} last']
    penalty: 10
  goes on that vehicle:
    blanks: {stop: stops+, van: vehicles+}
    cues: [go on, goes on, must be on, be on, stay on, stays on, pin, assign, only, has to do, must do, must take,
           has to take, has to serve, must serve, served by, done by, delivered by, lock, needs, "on", takes, does, give]
    negative: false
    examples: ["{stop} always goes on {van}"]
    rules: ['{stop} on {van}']
    penalty: 10
  not on that vehicle:
    blanks: {stop: stops+, van: vehicles+}
    cues: ["on", "off", "to", "go", "do", take, serve, send, deliver, visit, fit, allowed, "at", want, accept, get, away from, out of]
    negative: true
    examples: ["don't send {van} to {stop}"]
    rules: ['{stop} not on {van}']
    penalty: 10
  barred from a stop:
    blanks: {stop: stops+, van: vehicles+}
    cues: [banned, barred, too big, too tall, too long, too heavy, too wide, forbidden, refuse]
    rules: ['{stop} not on {van}']
  goods on that vehicle:
    blanks: {goods: stops.goods+, van: vehicles+}
    cues: [go on, goes on, be on, only, "on", carr, take]
    negative: false
    rules: ['{goods} on {van}']
    penalty: 10
  goods not on that vehicle:
    blanks: {goods: stops.goods+, van: vehicles+}
    cues: ["on", "off", carr, take]
    negative: true
    rules: ['{goods} not on {van}']
  a vehicle has equipment:
    blanks: {van: vehicles+, skill: stops.needs+}
    cues: [has, have, got, fitted, equipped, can do, can take, can carry, qualified, trained, certified, only, "is", are]
    negative: false
    examples: ["only {van} is fitted with {skill}"]
    rules: ['{van} has {skill}']
  a refrigerated vehicle:
    blanks: {van: vehicles+}
    cues: [refrigerated, fridge, reefer, chiller]
    negative: false
    rules: ['{van} has "fridge", "chilled", "frozen", "refrigerated", "cold"']
  a vehicle with tail lift:
    blanks: {van: vehicles+}
    cues: [tail lift, tail-lift, taillift, liftgate, lift gate]
    negative: false
    rules: ['{van} has "tail lift"']
  a stop needs equipment:
    blanks: {stop: stops+, skill: vehicles.skills+}
    cues: [need, require, must have, has to have]
    negative: false
    examples: ["{stop} calls for {skill}"]
    values: {"stops.{stop}.needs": "{skill}"}
  a stop needs cooling:
    blanks: {stop: stops+}
    cues: [refrigerated, fridge, reefer, is chilled, are chilled, is frozen, are frozen, kept cold, cold chain]
    negative: false
    values: {"stops.{stop}.needs.fridge": "yes"}
  a stop needs a lift:
    blanks: {stop: stops+}
    cues: [tail lift, tail-lift, taillift, liftgate, lift gate]
    negative: false
    values: {"stops.{stop}.needs.tail_lift": "yes"}
  an optional stop:
    blanks: {stop: stops+}
    cues: [optional, can wait, could wait, can be skipped, can be dropped, can slip, if there is time, if there's time,
           if there is room, if there's room, if it fits, if they fit, if time, if we have time, nice to have, if needed,
           if need be, if necessary, not essential, not urgent, if theres, if there is space, if there's space, if we're full,
           if we are full, if you have room, if we have room, can be left, can be bumped, no rush]
    examples: ["{stop} only if it fits"]
    values: {"stops.{stop}.optional": "yes"}
  a stop has priority:
    blanks: {stop: stops+}
    cues: [priority, urgent, vip, most important, critical, no matter what, whatever happens, at all costs]
    examples: ["{stop} is urgent"]
    values: {"stops.{stop}.priority": urgent}
  a stop has that priority:
    blanks: {stop: stops+, rank: number}
    cues: [priority]
    one_clause: true
    values: {"stops.{stop}.priority": "{rank}"}
  a stop is served whatever else:
    blanks: {stop: stops+}
    cues: [to be served, must be served, must go out, has to go out, must be on the plan, cannot be left out, can't be left out,
           cannot be dropped, can't be dropped, must not be dropped, must not be missed, can't be missed]
    unless: [by, before, after, first, last]
    rules: ['serve {stop}']
  skipping a stop has a price:
    blanks: {stop: stops+, price: $}
    cues: [can be skipped, can be dropped, to skip, if we skip, if skipped, skip penalty, outsourc, to send by courier]
    values: {"stops.{stop}.skip_penalty": "{price}"}
  a stop has low priority:
    blanks: {stop: stops+}
    cues: [low priority, lower priority, lowest priority, least important, less important, not a priority, not important]
    values: {"stops.{stop}.priority": low}
  a pickup and delivery:
    blanks: {from: stops, to: stops, weight: "kg?"}
    cues: [pick up, pickup, picked up, collect, fetch, transfer, take it to, bring it to, drop it at, deliver it to, shuttle]
    negative: false
    examples: ["fetch {weight} from {from} for {to}"]
    values: {"stops.{to}.pickup": "{from}", "stops.{to}.load.weight": "{weight}"}
  goods to bring back:
    blanks: {stop: stops, weight: kg}
    cues: &taken_back [pick up, pickup, picked up, collect, returns, empties, bring back, take back, to return, to grab, coming back]
    negative: false
    examples: ["{stop} has {weight} of empties"]
    values: {"stops.{stop}.collect.weight": "{weight}"}
  pallets to bring back:
    blanks: {stop: stops, count: number}
    cues: *taken_back
    also: [pallet, plt, skid]
    negative: false
    values: {"stops.{stop}.collect.pallets": "{count}"}
  parcels to bring back:
    blanks: {stop: stops, count: number}
    cues: *taken_back
    also: [parcel, package, box, carton, crate, tote, tray]
    negative: false
    values: {"stops.{stop}.collect.parcels": "{count}"}
  a collection only:
    blanks: {stop: stops+}
    cues: [is a pickup, is a pick up, is a pick-up, is a collection, are pickups, are collections]
    values: {"stops.{stop}.kind": collection}
  two windows:
    blanks: {stop: stops+, from: clock, to: clock, again: clock, until: clock}
    cues: [or, and, open, again, either, window]
    negative: false
    examples: ["{stop} opens {from} to {to} and {again} to {until}"]
    values: {"stops.{stop}.windows": "{from}-{to}; {again}-{until}"}
  mornings only:
    blanks: {stop: stops+}
    cues: [morning only, mornings only, only in the morning, only open mornings, morning delivery only]
    values: {"stops.{stop}.latest": "12:00"}
  afternoons only:
    blanks: {stop: stops+}
    cues: [afternoon only, afternoons only, only in the afternoon, only open afternoons, afternoon delivery only]
    values: {"stops.{stop}.earliest": "12:00"}
  closed for a while:
    blanks: {stop: stops+, from: clock, to: clock}
    cues: [closed, shut, closes for, lunch, no deliveries, nobody, no one, not between, avoid]
    examples: ["{stop} is shut from {from} to {to}"]
    values: {"stops.{stop}.closed": "{from}-{to}"}
  windows may be missed:
    blanks: {most: "min?"}
    cues: [soft, flexible, can be late, may be late, ok to be late, okay to be late, fine to be late, bit late, little late,
           late is ok, late is fine, lateness, can run late, late if, leeway, grace]
    negative: false
    examples: ["running {most} behind is fine"]
    values: {stops.late_penalty: "1", stops.max_late: "{most}"}
  some minutes late:
    blanks: {most: min}
    cues: [min late, mins late, minutes late, hour late, minutes over, mins over, minutes behind, mins behind]
    unless: &delayed [later, start, leav, depart, set off, set out]
    values: {stops.max_late: "{most}"}
  one stop some minutes late:
    blanks: {stop: stops+, most: min}
    cues: [min late, mins late, minutes late, hour late]
    unless: *delayed
    values: {"stops.{stop}.max_late": "{most}"}
  lateness has a price:
    blanks: {price: $}
    cues: [minute late, min late, minute of lateness, minute we are late, minute we're late]
    values: {stops.late_penalty: "{price}"}
  one window may be missed:
    blanks: {stop: stops+, most: "min?"}
    cues: [soft, flexible, can be late, may be late, bit late, little late, late is ok, late is fine, mind, can run late,
           leeway, grace, late if]
    values: {"stops.{stop}.soft": soft, "stops.{stop}.max_late": "{most}"}
  a break of any length:
    blanks: {from: "clock?", to: "clock?", length: "min?"}
    otherwise: {length: 30 min}
    cues: [lunch break, a lunch, a break, meal break, rest break, lunch from, break from, stop for lunch, have lunch,
           take lunch]
    negative: false
    values: {break.length: "{length}", break.earliest: "{from}", break.latest: "{to}"}
  a lunch break:
    blanks: {length: min, from: "clock?", to: "clock?"}
    cues: [lunch, lunch break, break, brk, pause, min rest, minute rest, minutes rest, hour rest, to eat, meal, dinner,
           smoko, siesta, min off from, mins off from, minutes off from, breather]
    unless: [are on break, is on break]
    negative: false
    examples: ["they stop {length} to eat between {from} and {to}", "{length} off, taken or fitted in from {from} to {to}"]
    values: {break.length: "{length}", break.earliest: "{from}", break.latest: "{to}"}
  a break that is not too early:
    blanks: {length: min, from: clock, to: "clock?"}
    cues: [not before, no earlier than, not earlier than]
    also: [lunch, break, meal]
    unless: [leav, start]
    examples: ["{length} to eat, not before {from} and done, finished or over by {to}"]
    values: {break.length: "{length}", break.earliest: "{from}", break.latest: "{to}"}
  a break after some hours:
    blanks: {length: min, after: h}
    cues: [break after, brake after, brk after, rest after, minutes after, min after, mins after, break within, break every, lunch after, lunch within]
    unless: &past_noon [after 11, after 12, after 13]
    values: {break.length: "{length}", break.after: "{after}"}
  some hours and then a break:
    blanks: {after: h, length: min}
    cues: [hours without, hrs without, minute break, min break, minutes off, min off, mins off, minutes rest, minute rest,
           hour break, min lunch, minute lunch, hour lunch]
    also: [after, every, once, without]
    unless: [shift, day, stop, drop, noon, midday]
    one_clause: true
    values: {break.length: "{length}", break.after: "{after}"}
  a break early in the shift:
    blanks: {length: min, after: h}
    cues: [into the shift, into their shift, into the day, of starting, of the start, come within, taken within]
    also: [break, lunch, rest, smoko, meal, dinner]
    values: {break.length: "{length}", break.after: "{after}"}
  hours before a break:
    blanks: {after: h}
    cues: [break after, rest after, break within, break every, rest every, lunch after, lunch within, without a break]
    unless: *past_noon
    values: {break.after: "{after}"}
  no break:
    cues: [no lunch, no break, without a break, without lunch, skip lunch, scrap the lunch, scrap the break, drop the break,
           forget the break, forget the lunch, forget lunch]
    values: {break.length: 0 min}
  vehicles may reload:
    blanks: {depot: "stops?"}
    cues: [reload, re-load, refill, second trip, second run, second load, another trip, another run, another load,
           multiple trips, several trips, more than one trip, back for more, load up again, load again, back and load,
           back to load, top up, double run]
    negative: false
    examples: ["they can come in again to fill up"]
    values: {vehicles.max_trips: "100"}
  the time to reload:
    blanks: {time: min}
    cues: [reload, re-load, refill, turnaround, load up again, load again, between trips, between runs, between loads, to top up,
           turning, turn round, turnround, turn around, turn-around, loading up again, loading again, restock, fill up again,
           filling up, min to load, mins to load, minutes to load, at the depot in between, at the yard in between, at base between, at the depot between, between rounds]
    unless: [in the morning, first thing, before they leave, before leaving]
    examples: ["filling up again takes {time} at the depot each time"]
    values: {vehicles.reload_time: "{time}"}
  the time to load back up:
    blanks: {time: min}
    cues: [back up]
    also: [load, fill]
    values: {vehicles.reload_time: "{time}"}
  a number of trips:
    blanks: {trips: number}
    cues: [trips, runs each, loads each, runs a day, runs per, loads a day, loads per, rounds each, rounds a day, rounds per, waves]
    values: {vehicles.max_trips: "{trips}"}
  going out more than once:
    blanks: {trips: number}
    cues: [go out, goes out, sent out, go round]
    also: [twice, times]
    values: {vehicles.max_trips: "{trips}"}
  routes end anywhere:
    cues: [open route, open-ended, open ended, one way, one-way, finish at the last, end at the last, ends at the last,
           finish at their last, end at their last, at the last stop, at the last drop, at their last, straight home,
           go home after, go home from, at the final, at their final, whatever their last, wherever the last, wherever their last,
           wherever the final, wherever their final, where the last,
           off at the last, done at the last, stop at the last, at last stop, at last drop,
           wherever they finish, wherever they end, finish anywhere, end anywhere, finish wherever, end wherever, open vrp,
           ignore the way back, ignore the return, ignore the drive back, forget the way back, forget the return, skip the return,
           last drop is end, last drop is the end, last stop is end, last stop is the end, once the last, after the last drop they]
    unless: [min, wait, unload, back to, come back, return to, head back, back at]
    examples: ["they knock off wherever the final call is"]
    values: {vehicles.finish: last stop}
  vehicles go home with their drivers:
    cues: [vans home, van home, trucks home, truck home, vehicles home, cars home]
    also: [take, taking, keep, drive]
    unless: [by, before, early]
    negative: false
    values: {vehicles.finish: last stop}
  no return to the depot:
    blanks: {depot: "stops?"}
    cues: &returning
      [need to return, have to return, need to come back, have to come back, need to go back, have to go back, return to,
       come back to, go back to, drive back, return trip, return leg, no return, not return, need not come back,
       t come back, t return, t go back, t coming back, not come back, not coming back, no rtn, to be back at, trip back, count the way back,
       round trip needed, need a round trip, not a round trip, journey back, leg back, run back to, head back]
    negative: true
    values: {vehicles.finish: last stop}
  no return after a time:
    blanks: {depot: "stops?", time: clock}
    cues: *returning
    negative: true
    values: {vehicles.end: "{time}"}
  one vehicle ends anywhere:
    blanks: {van: vehicles+}
    cues: [open route, its last stop, its last drop, the last stop, the last drop, straight home]
    rules: ['{van} ends at "last stop"']
  one vehicle need not return:
    blanks: {van: vehicles+, depot: "stops?"}
    cues: *returning
    negative: true
    rules: ['{van} ends at "last stop"']
  a vehicle ends there:
    blanks: {van: vehicles+, place: stops}
    cues: [finish at, finishes at, end at, ends at, end up at, ends up at, park at, parks at, return to, returns to]
    negative: false
    rules: ['{van} ends at {place}']
  a vehicle starts there:
    blanks: {van: vehicles+, place: stops}
    cues: [start at, starts at, start from, starts from, leave from, leaves from, sets off from, lives at, from home]
    negative: false
    examples: ["{van} sets off from {place}"]
    rules: ['{van} starts at {place}']
  a vehicle starts from home:
    blanks: {van: vehicles, lat: degrees, lon: degrees}
    cues: [home, lives, start at, starts at, start from, starts from]
    rules: ['{van} lives at {lat} {lon}']
  where a stop is:
    blanks: {stop: stops, lat: degrees, lon: degrees}
    cues: [is at, coord, latitude, lat lon, gps, located]
    examples: ["you'll find {stop} at GPS {lat}, {lon}"]
    values: {"stops.{stop}.lat": "{lat}", "stops.{stop}.lon": "{lon}"}
  a vehicle is based there:
    blanks: {van: vehicles+, place: stops}
    cues: [based, belong, stationed, work out of, works out of, run out of, runs out of, kept at]
    rules: ['{van} based at {place}']
  several depots:
    cues: [both depots, all depots, all the depots, either depot, any depot, each depot, between the depots, across the depots,
           both warehouses]
    values: {depot.shared: "1"}
  a limit for one vehicle:
    blanks: {van: vehicles+, most: km}
    cues: [range, max, most, more than, limit, only, electric, over, under]
    rules: ['{van} at most {most} km']
  most stops for one vehicle:
    blanks: {van: vehicles+, most: number}
    cues: [stops, drops, deliveries, calls]
    rules: ['{van} at most {most} stops']
  a limit on the total distance:
    blanks: {most: km}
    cues: [total, in all, altogether, combined, added together, added up, between them, whole fleet, overall]
    also: [under, max, most, more than, limit, over, exceed, within, cap, below, tops, budget]
    unless: [each, per, a van, a truck, a driver, any]
    rules: ['distance at most {most} km']
    penalty: 10
  a cost for each vehicle:
    blanks: {cost: $}
    cues: [fixed cost, day rate, a day, per day, daily, to hire, to send out, to put on the road, per van, a van, per truck,
           a truck, per vehicle, each van costs, each truck costs, each vehicle costs, each one costs, on the street, on the road,
           to run, to use, call out, call-out]
    values: {vehicles.fixed_cost: "{cost}"}
  a cost per km:
    blanks: {cost: $}
    cues: [per km, a km, /km, per kilomet, a kilomet, each km, every km]
    examples: ["running costs are {cost} a km"]
    values: {vehicles.cost_per_km: "{cost}"}
  a cost per mile:
    blanks: {cost: $}
    cues: [per mile, a mile, /mi, each mile, every mile]
    values: {vehicles.cost_per_mile: "{cost}"}
  a cost per hour:
    blanks: {cost: $}
    cues: [per hour, an hour, /hr, /hour, hourly, per hr]
    values: {vehicles.cost_per_hour: "{cost}"}
  a vehicle broke down:
    blanks: {van: vehicles+, time: clock}
    cues: [broke, broken, break down, breakdown, puncture, flat tyre, flat tire, out of action, crash, accident, died,
           conked, went home sick, off the road, stuck, went down, is down, blown, blew, clutch, gearbox, overheat, towed,
           packed up, packed in, given up, gave up, won't start, wont start, is dead]
    examples: ["{van} got a puncture at {time}"]
    rules: ['{van} out from {time}']
    values: {now: "{time}"}
    replans: true
  a vehicle stays in:
    blanks: {van: vehicles+}
    cues: [off the road, out of action, in the garage, in the workshop, in for, off sick, unavailable, not available, broken,
           broke, don't use, do not use, dont use, stays in, stays home]
    rules: ['do not use {van}']
  the time is now:
    blanks: {time: clock}
    cues: [it's now, its now, it is now, time now, the time is, now it's, as of, right now, currently]
    unless: [leav, start, back, finish, home, depart, set off, head out, go out, open, clos, shut, until, by, tomorrow, here, cut]
    frames: ["it's|its|it_is|time_is {time} now"]
    examples: ["it has just gone {time} now"]
    values: {now: "{time}"}
    replans: true
  plan again from a time:
    blanks: {time: clock}
    cues: [replan, re-plan]
    values: {now: "{time}"}
    replans: true
  the work is shared evenly:
    cues: [work evenly, work fairly, evenly between, evenly across, evenly among, spread the work, share the work, even out, even up,
           fair share, same hours, equal hours, similar hours, same workload, equal workload, even workload, same length]
    unless: [stops, drops, calls, sites, jobs, deliveries, visits, customers, distance, mile, km]
    negative: false
    goal: longest
  the longest day is shortened:
    cues: [longest, slowest, last one back, last van, last driver, last truck]
    also: [short, minimi, reduce, as early, as soon]
    unless: [km, mile, distance]
    goal: longest
  everyone finishes together:
    cues: [same time]
    also: [finish, home, back, done]
    negative: false
    goal: longest
  everyone is home soon:
    cues: [asap]
    also: [home, finished, back at, back in]
    goal: duration
  the stops are shared evenly:
    cues: &even [evenly, even out, even up, even number, even split, even share, even spread, equal, same number, same amount, similar,
                 balanc, fair]
    also: [stops, drops, calls, sites, jobs, deliveries, visits, customers]
    unless: [time, hours, min, size, weigh]
    negative: false
    goal: busiest
  the distance is shared evenly:
    cues: [evenly, even out, even up, equal, same, similar, balanc, fair]
    also: [distance, mileage, miles, km, kms, kilomet]
    unless: [max, limit, range, per, an hour, km/h, cost, yesterday]
    negative: false
    goal: farthest
  vehicles are spared:
    cues: [more than you need, more than we need, more than needed, more than necessary, than you have to, than we have to,
           as possible parked, as you can parked, as possible in the yard, only what you need, only what we need, only as many,
           as many parked, as many vans parked, as many trucks parked, as many in the yard, get away with,
           don't have to use all, dont have to use all, no need to use all]
    unless: [mile, km, far, time, hours, driv]
    goal: vehicles
  keep changes few:
    cues: [few changes, change as little, changing as little, minimal changes, minimum changes, fewest changes, keep the rest,
           leave the rest, reshuffl, disrupt]
    values: {now: "00:00"}
    replans: true
  use the learned route builder:
    cues: &neural
      [neural, nueral, neural engine, neural net, neural network, neural solver, neural builder, neural route builder, learned route builder,
       learned builder, learned engine, learned model, learned solver, learnt route builder, learnt builder, learnt engine, learnt model,
       route builder, attention model, attention engine, trained model, trained engine, ai engine, ml engine, machine learning, deep learning]
    unless: [train the, retrain, re-train, adapt the, turn off, switch off, stop using, instead of the neural, instead of neural]
    negative: false
    examples: ["solve it with the neural engine"]
    values: {engine: neural}
  do without the learned route builder:
    cues: *neural
    negative: true
    values: {engine: standard}
  use the standard engine:
    cues: [standard engine, standard solver, standard search, default engine, default solver, usual engine, usual solver, normal engine,
           normal solver, ordinary engine, ordinary search, regular engine, classic engine, engine standard, engine to standard,
           turn off the neural, switch off the neural, stop using the neural, turn off neural, stop using the learned]
    negative: false
    values: {engine: standard}
  train the route builder:
    cues: [experience buffer, train the neural, train the builder, train the route builder, train the learned, retrain the,
           adapt the neural, adapt the builder, adapt the route builder, for training]
    always: >-
      Nothing is kept or trained from a conversation. Run optalk train routing --collect to keep solved
      instances, and later optalk train routing to adapt the route builder to them
  learn from past routes:
    cues: [best driver, top driver, good driver, experienced driver, expert driver, veteran driver, senior driver, seasoned driver,
           our experts, the experts, our veterans, old hands, way our driver, way the driver, way my driver, like our driver,
           like the driver, like my driver, how our driver, how the driver, how my driver, drivers' habits, drivers habits, their habits,
           learn from, learn how, learn the rule, learn their, learn what, past route, past run, past round, old routes, previous routes,
           historic, history, last month's, last months, last week's route, last weeks route, from last month, routes they drove,
           actually drove, actually drive, driven route, mimic, imitate]
    unless: [arrival, actual time, service time, speed, on van, on truck, is off, sick]
    negative: false
    examples: ["copy what the veterans did in the attached log"]
    values: {history.wanted: "1"}
  finish each zone:
    cues: [finish a zone, finish each zone, finish every zone, finish one zone, finish the zone, finish zones, finishing a zone,
           finishing each zone, complete a zone, complete each zone, clear a zone, clear each zone, one zone at a time, zone by zone,
           finish each area, finish an area, finish one area, one area at a time, area by area, zones together, zone rule, zones rule,
           zone one, rule about zones, rule about finishing zones]
    unless: &refusing [reject, drop, scrap, forget, ignore, remove, lift, cancel, ditch, skip, lose, rid, "off", no longer]
    negative: false
    examples: ["they should work through it zone by zone"]
    accepts: [finish each zone]
    rules: [finish each zone]
    penalty: 10
  finish each cluster:
    cues: [finish a cluster, finish each cluster, finish every cluster, finish one cluster, one cluster at a time, cluster by cluster,
           finish each region, one region at a time, region by region]
    unless: *refusing
    negative: false
    rules: [finish each cluster]
    penalty: 10
  accept the cluster rule:
    cues: &clustered [cluster rule, clusters rule, cluster one, about cluster, the clusters, finishing cluster, finish cluster]
    unless: *refusing
    negative: false
    accepts: [finish each cluster]
  one zone before another:
    blanks: {first: stops.zone, second: stops.zone}
    cues: [before, ahead of, prior to, then]
    unless: *refusing
    negative: false
    rules: &ordered ['zone {first} before zone {second}']
    penalty: 10
  one zone after another:
    blanks: {second: stops.zone, first: stops.zone}
    cues: [after]
    unless: *refusing
    negative: false
    rules: *ordered
    penalty: 10
  a named zone before another:
    blanks: {first: words, second: words}
    frames: ["always? do|serve|visit|deliver|finish|accept|keep? zone|area {first} always? goes|comes|must_come|must_be|has_to_come? before zone|area {second}"]
    unless: *refusing
    rules: *ordered
    penalty: 10
  a numbered zone before another:
    blanks: {first: number, second: number}
    frames: ["always? do|serve|visit|deliver|finish|accept|keep? zone|area {first} always? goes|comes|must_come|must_be|has_to_come? before zone|area {second}"]
    rules: ['zone "{first}" before zone "{second}"']
    penalty: 10
  reject the zone rule:
    cues: &zoned [zone rule, zones rule, zone one, rule about zones, finishing zone, finishing a zone, finishing each zone, finish each zone,
                  finish a zone, finish zones, finish the zone, finish every zone, zone by zone, one zone at a time]
    also: *refusing
    rejects: [finish each zone]
    drops: [finish each zone]
  do without the zone rule:
    cues: *zoned
    negative: true
    rejects: [finish each zone]
    drops: [finish each zone]
  reject the cluster rule:
    cues: *clustered
    also: *refusing
    rejects: [finish each cluster]
    drops: [finish each cluster]
  do without the cluster rule:
    cues: [cluster]
    negative: true
    rejects: [finish each cluster]
    drops: [finish each cluster]
  reject an order of zones:
    blanks: {first: stops.zone, second: stops.zone}
    cues: [before]
    also: *refusing
    rejects: *ordered
    drops: *ordered
  do without an order of zones:
    blanks: {first: stops.zone, second: stops.zone}
    cues: [before]
    also: [need, have to, has to, matter, want, rule, without]
    negative: true
    rejects: *ordered
    drops: *ordered
  accept the orders of zones:
    cues: &orders [order rule, ordering rule, before rule, precedence rule, zone order, order of zones, order of the zones]
    unless: *refusing
    negative: false
    accepts: ['zone "']
  reject the orders of zones:
    cues: *orders
    also: *refusing
    rejects: ['zone "']
    drops: ['zone "']
  accept the learned costs:
    cues: [accept the cost, keep the cost, learned cost, learnt cost, perceived cost]
    unless: *refusing
    negative: false
    accepts: &felt [a change of zone, a jump in zone codes, a leg between]
  reject the learned costs:
    cues: [reject the cost, learned cost, learnt cost, perceived cost, drivers' cost]
    also: *refusing
    rejects: *felt
    drops: *felt
  accept all that was learned:
    cues: [accept all, accept them, accept both, accept everything, accept the rest, accept the other, accept the rules, accept these,
           accept those, accept the learned rule, keep them all, keep all the rules, keep the other, yes to all]
    negative: false
    accepts: &learned [finish each, 'zone "', a change of zone, a jump in zone codes, a leg between]
  reject the rest of what was learned:
    cues: [reject the rest, reject the other, not the other, not the rest, none of the other, no to the rest, drop the others]
    rejects: *learned
  reject all that was learned:
    cues: [reject all, reject them, reject both, reject everything, reject the rules, reject these, reject those, no to all]
    rejects: *learned
    drops: *learned
  drop the learned rules:
    cues: [learned rules, learnt rules, drivers' rules, drivers rules, zone rules, what you learn, the habits, drivers' habits]
    also: [reject, drop, scrap, forget, ignore, remove, lift, cancel, ditch, without, rid]
    rejects: *learned
    drops: *learned
  learn from actual times:
    cues: [actuals, actual times, actual arrival, actual departure, actual service times, actual driving times, actual delivery times,
           actual arrival and departure, actual arrivals and departures, fit the service times and speed, fit service times and speed,
           real times, real arrival, real service times, is what happened, "here's what happened", from what happened,
           what really happened, what actually happened, learn from what happened, learn from what really, learn from what actually,
           learn from the actual, learn from these actual, learn from our actual, learn the service, learn service, learn our service,
           learn the speed, learn how long, learn how fast, fit the service, fit service, fit our service, fit the speed, fit speed,
           fit the times, service times and speeds, calibrate the plan, calibrate the set, calibrate the service, calibrate service,
           calibrate the speed, calibrate the times, calibrate our, calibrate my, telematics export, telematics data, telematics file,
           telematics log, tracker data, tracker export, tracker log, gps log, proof of delivery export, proof of delivery data,
           proof of delivery times, proof-of-delivery export, proof-of-delivery data, pod data, pod export, pod times, and reality,
           vs reality, versus reality, against reality, with reality, from reality, vs actual, versus actual, against actual,
           fitted value, fitted time, fitted service, fitted speed, last week's actual, last month's actual, last week's telematic,
           last month's telematic, last week's times, last month's times, what happened last week, what happened last month]
    negative: false
    values: {actuals.wanted: "yes"}
  a new order:
    blanks: {name: new, lat: degrees, lon: degrees, weight: "kg?", time: "clock?", by: "clock?"}
    cues: [new order, new stop, new drop, new delivery, new job, new customer, extra order, extra stop, extra drop, rush order,
           urgent order, late order, came in, come in, add]
    examples: ["extra drop for {name} at {lat}, {lon}"]
    row: {stops: {name: "{name}", lat: "{lat}", lon: "{lon}", load.weight: "{weight}", latest: "{by}"}}
    values: {now: "{time}"}
    replans: true

beyond:
  roads to avoid: [avoid, toll, motorway, highway, freeway, interstate, zone, stay off, keep off, low bridge,
                   weight limit, height limit, u-turn, left turn, right turn, unsealed, unpaved, roadworks, road works, road closure,
                   ferry, tunnel, diversion]
  traffic that changes: [rush hour, live traffic, peak traffic, school traffic, congestion, morning rush, evening rush, speed drops,
                         slower between, slower during, slower in the]
  limits on driving hours: [tacho, at the wheel, driving hours, hours of service]
  an order split between vehicles: [split an order, split the order, split deliver, split load, part load,
                                    order across, order over, order between]
  a plan for several days: [overnight stay, tramping, over the week, several days, multi-day, two days]
  how goods are stacked: [stack, upright, lifo, last in, load order, compartment, axle]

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
      keep off the ring road: roads to avoid
      diesel is at $1.60: background
  - parts:
      shift is 07:00: start time
      to 15:30: finish time
      nobody works over 9 hours: length of a shift
      no more than 30 drops each: most stops per vehicle
      use as few trucks as you can: wants the fewest vehicles
      nobody may turn right across traffic: another requirement
      we did 140 km yesterday: background
  - parts:
      Elm Court has to be done by 11am: latest arrival
      Pier Cafe is closed until 2pm: earliest arrival
      skip Oak Lodge today: leave it out
      we start from Unit Nine: the depot
      mind the school traffic: traffic that changes
      the list is attached: greeting or filler
      work out the routes please: asks for a plan

  - parts:
      school run for the bakery: background
      job number is 7731: background
      nobody is in at Kite Hill till 1: earliest arrival
      Moor Stores phoned: background
      they now need 85 kg: weight of the order
      Vine Street is on holiday this week: leave it out
      every driver should get the same number of calls: wants equal numbers of stops
      the yard is 3 miles from my house: background
      that is all, ta: greeting or filler

example:
  request: Plan today's deliveries. We have 3 vans that carry 800 kg each, out from 8am and back by 1pm.
  files: [stops.csv]
  values: {vehicles.count: 3, vehicles.capacity.weight: 800 kg, vehicles.start: "08:00", vehicles.end: "13:00"}
