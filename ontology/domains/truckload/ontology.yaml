name: truckload
class: dispatch
summary: which driver hauls which full truckload today, learning from past loads what a truck is worth where it ends up
trade_words: [truckload, load, full load, job book, loaded, lorry, artic, haul, haulage, freight, tractor, rig, semi,
  trailer, reefer, flatbed, truck, driver, dispatch, deadhead, empty, backhaul, backload, return load, lane, origin,
  destination, rate, revenue, rpm, per mile, tender, broker, shipper, carrier, spot, otr, tramping, domicile,
  home time, hos, history]
about: dispatching truck drivers to full truckloads, from a load history
openers:
  - Dispatch our drivers to today's truckloads, with less deadhead
  - Which freight tenders should this carrier accept or refuse, and where should empty trucks reposition for a backhaul
  - Learn a dispatch policy from our history of hauls and trips between origins and destinations
cues: [truckload, truck load, full load, full truck, ftl, deadhead, dead head, backhaul, back haul, load board, load history,
       history of loads, past loads, trip history, past trips, truck trips, loaded km, loaded mile, loaded kilomet, empty miles,
       empty km, empty moves, empty running, reposition, drivers to loads, trucks to loads, loads to drivers, loads to trucks,
       which loads, "today's loads", approximate dynamic, hours of service, myopic, one more truck is worth, dispatch policy,
       dispatching policy, long haul, long-haul, linehaul, spot loads]

tables:
  loads:
    signs: &signs [origin, destination, origin.lat, destination.lat, origin.x]
    called: [today, board, open, offer, tender, available, new, current, pending, tomorrow]
    shorter_than: history
    columns: &load
      name:
        kind: text
        label: name of the load
        synonyms: [load, load id, load no, load number, load ref, load name, order, order id, order no, order number, shipment,
                   shipment id, shipment no, trip, trip id, trip no, job, job id, job no, pro, pro no, pro number, bol, tender,
                   tender id, booking id, booking no, consignment, lr no, ref, reference, id, name]
      origin:
        kind: text
        label: origin of the load
        synonyms: [origin, from, origin city, from city, pickup city, pickup location, pick up city, pick up location, pu city,
                   pu location, pickup place, pickup point, orig, orig city, o city, source, source city, ship from, shipper city,
                   start city, start location, from location, origin location, origin name, origin region, origin zone, origin market,
                   origin zip, loading point, loading place, load city, load at, collection point, collect from, collection town,
                   von, ladeort, origen, pickup, pick up, collection]
      destination:
        kind: text
        label: destination of the load
        synonyms: [destination, to, destination city, dest, dest city, to city, delivery city, delivery location, del city,
                   drop city, drop location, dropoff location, drop off location, drop point, delivery place, delivery point, d city,
                   ship to, consignee city, receiver city, end city, end location, to location, destination location,
                   destination name, destination region, dest region, destination zone, dest zone, destination market, dest zip,
                   unloading point, unloading place, unload city, unload at, deliver to, delivery town, nach, entladeort, destino,
                   dropoff, drop off, drop, delivery]
      origin.lat:
        possible: [-90, 90]
        synonyms:
          [origin lat, origin latitude, from lat, from latitude, o lat, o latitude, pickup lat, pickup latitude, pick up lat,
           pick up latitude, pu lat, pu latitude, orig lat, orig latitude, org lat, org latitude, start lat, start latitude,
           source lat, source latitude, src lat, src latitude, lat origin, latitude origin, lat from, latitude from, lat o,
           latitude o, olat]
      origin.lon:
        possible: [-180, 180]
        synonyms:
          [origin lon, origin longitude, origin lng, origin long, from lon, from longitude, from lng, from long, o lon,
           o longitude, o lng, o long, pickup lon, pickup longitude, pickup lng, pickup long, pick up lon, pick up longitude,
           pick up lng, pick up long, pu lon, pu longitude, pu lng, pu long, orig lon, orig longitude, orig lng, orig long,
           org lon, org longitude, org lng, org long, start lon, start longitude, start lng, start long, source lon,
           source longitude, source lng, source long, src lon, src longitude, src lng, src long, lon origin, longitude origin,
           lon from, longitude from, lon o, longitude o, olon]
      origin.x:
        possible: [-100000000, 100000000]
        synonyms:
          [origin x, from x, o x, pickup x, pick up x, pu x, orig x, org x, start x, source x, src x, x origin, x from, x o, ox]
      origin.y:
        possible: [-100000000, 100000000]
        synonyms:
          [origin y, from y, o y, pickup y, pick up y, pu y, orig y, org y, start y, source y, src y, y origin, y from, y o, oy]
      destination.lat:
        possible: [-90, 90]
        synonyms:
          [destination lat, destination latitude, to lat, to latitude, d lat, d latitude, dest lat, dest latitude, delivery lat,
           delivery latitude, drop lat, drop latitude, dropoff lat, dropoff latitude, drop off lat, drop off latitude, del lat,
           del latitude, des lat, des latitude, dst lat, dst latitude, end lat, end latitude, lat destination,
           latitude destination, lat to, latitude to, lat d, latitude d, dlat]
      destination.lon:
        possible: [-180, 180]
        synonyms:
          [destination lon, destination longitude, destination lng, destination long, to lon, to longitude, to lng, to long,
           d lon, d longitude, d lng, d long, dest lon, dest longitude, dest lng, dest long, delivery lon, delivery longitude,
           delivery lng, delivery long, drop lon, drop longitude, drop lng, drop long, dropoff lon, dropoff longitude,
           dropoff lng, dropoff long, drop off lon, drop off longitude, drop off lng, drop off long, del lon, del longitude,
           del lng, del long, des lon, des longitude, des lng, des long, dst lon, dst longitude, dst lng, dst long, end lon,
           end longitude, end lng, end long, lon destination, longitude destination, lon to, longitude to, lon d, longitude d,
           dlon]
      destination.x:
        possible: [-100000000, 100000000]
        synonyms:
          [destination x, to x, d x, dest x, delivery x, drop x, dropoff x, drop off x, del x, des x, dst x, end x,
           x destination, x to, x d, dx]
      destination.y:
        possible: [-100000000, 100000000]
        synonyms:
          [destination y, to y, d y, dest y, delivery y, drop y, dropoff y, drop off y, del y, des y, dst y, end y,
           y destination, y to, y d, dy]
      date:
        kind: clock
        dated: true
        label: date of the pickup
        synonyms: [pickup date, date, pick up date, pu date, ship date, load date, loading date, collection date, trip date,
                   start date, ready date, dispatch date, available date, departure date, pickup day, day, datum, fecha, order date,
                   booking date, tender date, booked, booked at, created, created at, posted]
      ready:
        kind: clock
        dated: true
        label: earliest pickup
        cues: [ready, earliest, not before]
        synonyms: [ready, pickup time, pickup from, earliest pickup, pickup earliest, ready at, ready time, ready from, pick up time,
                   pu time, pu from, pickup start, pickup window start, pickup open, pickup appt, pickup appointment, pu appt,
                   pickup datetime, pickup date time, pickup at, picked up, picked up at, loading time, collection time, available,
                   available from, available at, earliest, window start, release, release time, start, start time, started,
                   trip start, trip start date, departure, departed, timestamp, datetime, time, when]
      latest:
        kind: clock
        dated: true
        label: latest pickup
        cues: [latest, pick, collect]
        synonyms: [latest pickup, pickup by, pick up by, pickup latest, pickup until, pickup to, pickup deadline, pickup end,
                   pickup window end, pickup close, pu by, pu latest, collect by, load by, latest, window end, expires, cutoff]
      due:
        kind: clock
        dated: true
        label: latest delivery
        cues: [deliver, due]
        synonyms: [deliver by, delivery by, delivery deadline, latest delivery, delivery due, due, due date, due by, deadline,
                   delivery appt, delivery appointment, del appt, delivery date, del date, drop by, must arrive by]
      distance:
        unit: km
        label: loaded distance
        cues: [distance, long]
        synonyms: [distance, km, miles, loaded miles, loaded km, loaded, kms, mi, kilometres, kilometers, mileage, dist, trip,
                   trip distance, length of haul, loh, haul, total, billed, paid, loaded distance, transportation distance]
      pay:
        unit: $
        label: pay for that load
        cues: [pay, paid, rate, revenue, price, worth, offer]
        synonyms: [revenue, pay, rate, price, linehaul, line haul, linehaul rate, freight, freight charge, freight amount,
                   total rate, all in, all in rate, flat rate, load rate, load pay, total pay, gross, gross pay, amount, offer,
                   payout, payment, pays, income, charge, fare, tariff, invoice amount, value, reward, frachtpreis, $, €, £]
      rate:
        {unit: $, per: km, synonyms: [rate per mile, rate per km, per mile, per km, revenue per mile, revenue per km, unit rate]}
      type: &type
        kind: text
        label: type of truck
        means:
          van: [dry van, dry, dryvan, v, dv, box, box trailer]
          reefer: [refrigerated, r, rf, ref, fridge, frigo, chilled, temperature controlled]
          flatbed: [flat, flat bed, f, fb]
          "": [any, all, either]
        synonyms: [equipment, trailer type, truck type, vehicle type, equipment type, type, trailer, equip, eq, eq type,
                   equipment needed, equipment required, trailer required, body type, body, load type, kind, class]
      must:
        kind: text
        synonyms: [must carry, committed, contract, contracted, mandatory, required, must go, must take, must haul, must cover, must]
      truck: {kind: text, synonyms: [truck, truck id, truck no, vehicle, vehicle id, vehicle no, tractor, unit, driver, driver id]}
  history:
    signs: *signs
    called: [hist, past, previous, trips, log, archive, last, completed, delivered, hauled, train]
    columns: *load
  drivers:
    signs: [name]
    called: [driver, truck, fleet, tractor, unit, vehicle, roster, lorr]
    columns:
      name:
        kind: text
        label: name of the driver
        synonyms: [driver, driver name, driver id, driver no, driver code, truck, truck id, truck no, truck number, tractor,
                   tractor no, tractor id, unit, unit no, unit id, unit number, vehicle, vehicle id, vehicle no, lorry, reg,
                   registration, plate, fahrer, name, id]
      place:
        kind: text
        label: where the driver is
        synonyms: [location, current location, current city, city, place, at, position, current position, now at, currently at,
                   where, town, empty at, empty in, empty location, empty city, available in, available city, available location,
                   last location, last stop, last drop, loc, current, parked at, region, zone, market, start location, standort]
      place.lat:
        possible: [-90, 90]
        synonyms:
          [lat, latitude, current lat, current latitude, location lat, location latitude, truck lat, truck latitude, driver lat,
           driver latitude, position lat, position latitude, lat current, latitude current, lat location, latitude location,
           lat truck, latitude truck]
      place.lon:
        possible: [-180, 180]
        synonyms:
          [lon, longitude, lng, long, current lon, current longitude, current lng, current long, location lon,
           location longitude, location lng, location long, truck lon, truck longitude, truck lng, truck long, driver lon,
           driver longitude, driver lng, driver long, position lon, position longitude, position lng, position long,
           lon current, longitude current, lon location, longitude location, lon truck, longitude truck]
      place.x:
        possible: [-100000000, 100000000]
        synonyms:
          [x, current x, location x, truck x, driver x, position x, x current, x location, x truck]
      place.y:
        possible: [-100000000, 100000000]
        synonyms:
          [y, current y, location y, truck y, driver y, position y, y current, y location, y truck]
      date: {kind: clock, dated: true, synonyms: [available date, date, empty date, free date, ready date, day]}
      free:
        kind: clock
        dated: true
        label: when the driver is free
        cues: [free, availab, empty, ready, start]
        synonyms: [available from, available, free from, free at, free, available at, available time, avail, next available,
                   availability, pta, eta, ready, ready at, ready time, empty time, empty from, start, start time, time]
      type: *type
      hours:
        unit: h
        label: hours of driving that the driver has left
        cues: [hour, hos, left, hrs]
        synonyms: [hours left, hours remaining, hours, hos, hos remaining, hos left, hos hours, hours available, available hours,
                   remaining hours, driving hours left, drive hours left, driving hours, drive hours, drive time left,
                   driving time left, cycle, cycle hours, cycle remaining, cycle left, cycle hours left, weekly hours,
                   weekly hours left, hours left this week, hours of service, hrs left, hrs remaining, max hours, remaining, left]
      clock:
        unit: h
        label: hours before the driver's next rest
        cues: [before rest, today, shift]
        synonyms: [hours left today, hours today, drive left today, drive time today, driving left today, daily hours left,
                   drive clock, drive remaining, shift remaining, shift left, hours until rest, hours before rest, hours to rest,
                   11 hour clock, today]
      home:
        kind: text
        label: home of the driver
        synonyms: [home, domicile, home base, home city, home terminal, home town, hometown, home location, home depot, base,
                   terminal, depot, yard, lives in, based in, heimat]
      home.lat: &home_lat
        possible: [-90, 90]
        synonyms:
          [home lat, home latitude, domicile lat, domicile latitude, base lat, base latitude, lat home, latitude home,
           lat domicile, latitude domicile, lat base, latitude base]
      home.lon: &home_lon
        possible: [-180, 180]
        synonyms:
          [home lon, home longitude, home lng, home long, domicile lon, domicile longitude, domicile lng, domicile long,
           base lon, base longitude, base lng, base long, lon home, longitude home, lon domicile, longitude domicile, lon base,
           longitude base]
      home.x: &home_x
        possible: [-100000000, 100000000]
        synonyms:
          [home x, domicile x, base x, x home, x domicile, x base]
      home.y: &home_y
        possible: [-100000000, 100000000]
        synonyms:
          [home y, domicile y, base y, y home, y domicile, y base]
      due:
        kind: clock
        dated: true
        label: when the driver is due home
        cues: [home]
        synonyms: [home by, due home, home date, home time, hometime, be home by, must be home by, needs home by, back by,
                   return by, return date, home deadline, time off, time off starts, next home time, due]
      count: {synonyms: [count, trucks, number of trucks, quantity, qty, how many, drivers]}
  places:
    signs: [lat, x]
    called: [place, cities, city, location, town, coord, site, market, node]
    columns:
      name: {kind: text, synonyms: [place, city, location, town, site, market, region, zone, node, zip, name, id]}
      lat: {possible: [-90, 90], synonyms: [latitude, lat]}
      lon: {possible: [-180, 180], synonyms: [longitude, lon, lng, long]}
      x: {possible: [-100000000, 100000000], synonyms: [x, easting]}
      y: {possible: [-100000000, 100000000], synonyms: [y, northing]}
  distances:
    grid: [dist, km, mile]
    signs: [value]
    columns:
      origin: {kind: text, synonyms: [from, origin, source]}
      destination: {kind: text, synonyms: [to, destination, dest]}
      value: {unit: km, by_unit: true, synonyms: [distance, dist, km, miles]}
  values:
    signs: [worth_1]
    called: [value, worth, policy]
    columns:
      place: {kind: text, synonyms: [place, location, city, region, state, market, destination]}
      place.lat: {possible: [-90, 90], synonyms: [place lat, lat, latitude]}
      place.lon: {possible: [-180, 180], synonyms: [place lon, lon, longitude]}
      place.x: {possible: [-100000000, 100000000], synonyms: [place x]}
      place.y: {possible: [-100000000, 100000000], synonyms: [place y]}
      from: {kind: clock, dated: true, synonyms: [from, day, date]}
      type: {kind: text, synonyms: [type, equipment]}
      home: {kind: text, synonyms: [home]}
      home.lat: *home_lat
      home.lon: *home_lon
      home.x: *home_x
      home.y: *home_y
      waiting: {synonyms: [waiting]}
      worth_1: {synonyms: [worth 1, worth, downstream value, future value, truck value, marginal value, value of a truck, value]}
      worth_2: {synonyms: [worth 2]}
      worth_3: {synonyms: [worth 3]}
      worth_4: {synonyms: [worth 4]}
      worth_6: {synonyms: [worth 6]}
      worth_8: {synonyms: [worth 8]}
      worth_11: {synonyms: [worth 11]}
      worth_15: {synonyms: [worth 15]}
      worth_20: {synonyms: [worth 20]}
      worth_27: {synonyms: [worth 27]}
      worth_36: {synonyms: [worth 36]}
      worth_50: {synonyms: [worth 50]}
      worth_70: {synonyms: [worth 70]}
      worth_100: {synonyms: [worth 100]}
      worth_150: {synonyms: [worth 150]}
      worth_250: {synonyms: [worth 250]}

parameters:
  drivers.count:
    label: number of trucks
    unit: truck
    nouns: [truck, driver, lorry, tractor, rig, vehicle, unit, artic, semi, wagon]
    hints: [fleet, of them, have, run]
    whole: true
    possible: [1, 10000]
  pay.per_km:
    label: pay for a loaded km
    unit: $
    cues: &km [km, kilomet]
    against: &in_miles [mile, /mi]
    hints: &earned [earn, pay, paid, revenue, rate, loaded, charge, bill, get, make, income, price, bring]
  cost.per_km:
    label: cost of a km driven
    unit: $
    cues: *km
    against: *in_miles
    hints: &spent [cost, spen, fuel, diesel, run, operat, driven, expens, burn, empty, cpm]
  pay.per_mile: {label: pay for a loaded mile, unit: $, cues: &mile [mile, /mi, rpm, cpm], hints: *earned, against: *km}
  cost.per_mile: {label: cost of a mile driven, unit: $, cues: *mile, hints: *spent, against: *km}
  speed:
    label: average speed
    unit: km/h
    default: 60
    plausible: [15, 115]
    assumption: Trucks average {}
    hints: [speed, av, driv, do, cruis]
  detour:
    label: detour factor
    cues: [detour, factor, straight, crow, circuity]
    default: 1.3
    possible: [1, 10]
    assumption: Road distance is the straight line times {}
  drive:
    label: hours of driving between rests
    unit: h
    default: 11
    plausible: [4, 24]
    assumption: A driver rests after {} at the wheel
    hints: [driv, day, daily, shift, wheel, stretch, max, most, limit, hos]
  rest:
    label: length of a rest
    unit: h
    default: 10
    plausible: [0, 16]
    assumption: A rest lasts {}
    cues: [rest, sleep, off, break]
    hints: [rest, sleep, off, break]
  drivers.hours:
    label: hours of driving in a week
    unit: h
    plausible: [10, 110]
    cues: [week, wk, cycle, left, remain, in all, total]
    hints: [week, wk, cycle, left, remain, total]
    against: [ahead, horizon, look, history, learn, last, load, unload, tip, dock]
  handling:
    label: time to load and unload
    unit: h
    default: 2
    plausible: [0, 24]
    assumption: Loading and unloading take {} for each load
    cues: [loading, unload, dock, dwell, handl, to load, turnaround, detention, tip, on the bay, live load]
    hints: [loading, unload, dock, dwell, handl, turnaround, tip, on the bay, live load]
  window:
    label: time that a load waits for its pickup
    unit: h
    default: 24
    assumption: A load with no latest pickup waits {}
    cues: [wait, window, pick, collect, within, expire, good for]
    hints: [wait, window, pick, collect, within, expire]
  max_empty:
    label: longest empty run
    unit: km
    plausible: [5, 3000]
    cues: [dead, empty, reposition, radius, dh]
    hints: [dead, empty, reposition, radius, max, most, over, more than, under, limit, cap]
  period:
    label: time between dispatches
    unit: h
    default: 24
    possible: [2, 24]
    assumption: You dispatch every {}, and then know the loads up to the next time
    cues: [every, period, step, interval]
    hints: [every, period, step, interval, dispatch]
  horizon:
    label: days to look ahead
    unit: day
    default: 7
    possible: [2, 28]
    assumption: A truck's worth is what it adds within a week
    cues: [ahead, horizon, next, look, days out, weeks out]
    hints: [ahead, horizon, look, days out, weeks out]
  history.length:
    label: length of history to learn from
    unit: day
    default: 84
    possible: [7, 3700]
    assumption: At most the latest 12 weeks on record are used
    cues: [only the, use the, latest, recent, learn from the last, go back]
    hints: [last, latest, recent, back]
  now: {label: time of this dispatch, unit: clock, cues: [now, it is, "it's", as of], hints: [now]}
  today: {label: today's date, words: true}
  empty_moves: {label: whether trucks may move empty, whole: true, possible: [0, 1], cues: [empty_moves]}
  look_ahead: {label: whether the future counts, whole: true, possible: [0, 1], cues: [look_ahead]}

sayings:
  earned for each km:
    blanks: {rate: $}
    cues: &per_km [per km, a km, /km, per kilomet, a kilomet, each km, every km, loaded km, loaded kilomet, km driven]
    also: &earns [earn, revenue, pay us, pays, are paid, get paid, customers pay, shippers pay, loads pay, bill, charge, income,
                  per loaded, a loaded, we get, we make, rate, pay is, km pay, mile pay, paying, rpm]
    unless: &costs [cost, spen, fuel, diesel, driven, expens, driver, to run, we run, running, operat, all in, all-in, cpm,
                     break even, breakeven]
    values: {pay.per_km: "{rate}"}
  spent for each km:
    blanks: {rate: $}
    cues: *per_km
    also: *costs
    values: {cost.per_km: "{rate}"}
  a number earned for each km:
    blanks: {rate: number}
    cues: ["{rate} earned per loaded k", "{rate} earned per k", "{rate} revenue per loaded k", "{rate} paid per loaded k"]
    values: {pay.per_km: "{rate}"}
  a number spent for each mile:
    {blanks: {rate: number}, one_clause: true, cues: [cpm, "{rate} a mile to run", "{rate} per mile to run"], values: {cost.per_mile: "{rate}"}}
  a number spent for each km:
    blanks: {rate: number}
    cues: ["{rate} spent per k", "{rate} cost per k", "{rate} a km to run", "{rate} per km to run"]
    values: {cost.per_km: "{rate}"}
  earned for each mile:
    blanks: {rate: $}
    cues: &per_mile [per mile, a mile, /mi, each mile, every mile, loaded mile, mile driven]
    also: *earns
    unless: *costs
    values: {pay.per_mile: "{rate}"}
  spent for each mile:
    blanks: {rate: $}
    cues: *per_mile
    also: *costs
    values: {cost.per_mile: "{rate}"}
  a driver is at a place:
    blanks: {driver: drivers, place: places}
    unless: [send, move, reposition, home, t in, not in, t at, not at]
    cues: [is in, is at, was in, were in, was at, is now, is actually, ended up, starts in, started in, is empty in, is sitting, s in,
           unloaded, delivered in, emptied, parked, stuck in, is still, finished in, is really, starting from, starts from]
    examples: ["{driver} is actually in {place}"]
    rules: ["{driver} is at {place}"]
  more trucks at a place:
    blanks: {count: "number?", place: places}
    also: [truck, driver, tractor, lorr, rig]
    cues: [add, more, extra, another, hire, additional]
    otherwise: {count: "1"}
    examples: ["hire {count} more trucks in {place}"]
    row: {drivers: {name: "extra at {place}", place: "{place}", count: "{count}"}}
  a driver takes a load:
    blanks: {driver: drivers, load: loads}
    negative: false
    one_clause: true
    unless: [away, off]
    cues: [take, give, put, assign, haul, carr, get, goes, must, should, does, run, cover, book, has to, promis, "on", to]
    examples: ["{driver} is booked on {load}"]
    rules: ["{driver} takes {load}"]
  a driver does not take a load:
    blanks: {drivers: drivers+, loads: loads+}
    negative: true
    cues: [take, give, put, assign, haul, carr, get, do, run, cover, allowed, want, "on"]
    rules: ["{drivers} must not take {loads}"]
  a driver is kept off a load:
    blanks: {drivers: drivers+, loads: loads+}
    cues: ["off {loads}", "away from {loads}", "refuses {loads}", "banned from {loads}"]
    rules: ["{drivers} must not take {loads}"]
  must be carried:
    blanks: {loads: loads+}
    negative: false
    unless: [refus, declin, reject, turn, pay, cancel, hazmat, permit, endors, team, toll, deliver, arriv, before, up by, collected by]
    cues: [must, has to, have to, need to, needs to, commit, contract, accept, promis, priority, urgent, hot, mandatory, cover, make sure,
           booked, guarantee, key account, signed, gotta, no matter what]
    examples: ["{loads} is under contract"]
    rules: ["carry {loads}"]
  cannot be refused:
    blanks: {loads: loads+}
    negative: true
    cues: &refuse [refus, declin, reject, turn down, turned down, pass on, say no, "turn {loads}", give back, hand back, knock back, blow out, bounce]
    rules: ["carry {loads}"]
  is refused:
    blanks: {loads: loads+}
    negative: false
    cues: *refuse
    examples: ["we pass on {loads}"]
    rules: ["refuse {loads}"]
  is not taken:
    blanks: {loads: loads+}
    negative: true
    cues: [take, accept, haul, carry, want, touch]
    rules: ["refuse {loads}"]
  off duty:
    blanks: {drivers: drivers+}
    unless: [home]
    cues: [sick, ill, is off, are off, off today, off duty, off this, day off, holiday, vacation, on leave, broke, breakdown,
           in the shop, workshop, garage, unavailable, not available, out of service, is out, is down, not working, "can't drive",
           called in, called out, quit, pto, flu, covid, injur, hospital, funeral, jury, suspended, resigned, no-show, no show,
           not in today, "isn't working", "isn't available", "won't be in", away, absent, training, repair, restart]
    examples: ["{drivers} phoned in sick"]
    rules: ["{drivers} off duty"]
  waits in place:
    blanks: {drivers: drivers+}
    negative: false
    unless: [home]
    cues: [stay, wait, hold, sit, park, remain, where he is, where she is, where they are, where it is, lay over, layover]
    examples: ["{drivers} stays put"]
    rules: ["{drivers} must wait"]
  does not wait:
    blanks: {drivers: drivers+}
    negative: true
    cues: [wait, sit, idle]
    rules: ["{drivers} must not wait"]
  moves empty to a place:
    blanks: {driver: drivers, place: places}
    negative: false
    cues: [send, move, reposition, deadhead, empty to, relocate]
    examples: ["send {driver} empty to {place}"]
    rules: ["{driver} moves to {place}"]
  home by a day:
    blanks: {drivers: drivers+, day: day}
    cues: &home [home, back by, back on, back for]
    examples: ["{drivers} wants to be home on {day}"]
    rules: ["{drivers} home by {day}"]
  everyone home by a day:
    blanks: {day: day}
    cues: *home
    also: [every, all, drivers, each, trucks, they]
    examples: ["the whole crew is home on {day}"]
    rules: ['"everyone" home by {day}']
  goes home now:
    blanks: {drivers: drivers+}
    negative: false
    unless: [by, before]
    cues: [home]
    rules: ["{drivers} must go home"]
  no empty moves:
    blanks: {}
    negative: true
    unless: [over, more than, longer, above, beyond, know, sure, mind, problem]
    cues: [empty move, reposition, relocat, move empty, empty running, empty legs, on spec, speculativ, anyone empty, truck empty,
           trucks empty]
    examples: ["no repositioning on spec"]
    values: {empty_moves: "0"}
  only today counts:
    blanks: {}
    cues: [ignore the future, ignoring the future, ignored the future, "today's profit alone", "only today's profit", no look ahead,
           no lookahead, without looking ahead, dispatch greedily, dispatched greedily, dispatch myopically, be myopic, go myopic,
           "don't look ahead", forget the future, never mind the future, "today's profit only", forget tomorrow, forget about tomorrow, never mind tomorrow, "don't worry about tomorrow",
           "don't care about tomorrow", only today counts, only today matters, purely myopic, myopic only, just be greedy]
    examples: ["just ignore the future"]
    values: {look_ahead: "0"}
  which day it is:
    blanks: {day: day}
    cues: [today is, "today's date", dispatch for, as of]
    examples: ["today is {day}"]
    values: {today: "{day}"}
  what a truck is worth:
    blanks: {}
    cues: [one more truck is worth, one more truck worth, one extra truck is worth, one extra truck worth, a truck is worth,
           a truck worth, value of one more truck, worth of one more truck, one more driver is worth, one more driver worth]
    always: The table of values gives what one more truck is worth, by place and time
  refusals are allowed:
    blanks: {}
    cues: [loads can be refused, can refuse loads, may refuse loads, loads may be refused, can turn down loads, can reject loads,
           loads can be rejected, loads can be declined]
    always: Any load may be refused, unless you say that it must be carried
  empty moves are allowed:
    blanks: {}
    cues: [can move empty, may move empty, can reposition, may reposition, can run empty, can drive empty]
    always: A truck moves empty where that gains more than it costs
  compared with myopic dispatch:
    blanks: {}
    cues: [with myopic, to myopic, against myopic, than myopic, vs myopic, with greedy, against greedy, to greedy]
    always: The policy is compared with myopic dispatch on weeks that it never saw

beyond:
  several loads on one truck: [ltl, partial, consolidat, multi-stop, multi stop, part load, groupage, share a truck]
  team drivers and relays: [team driv, teams, relay, slip seat, swap trailer, drop and hook, trailer pool]
  permits and borders: [hazmat, endorsement, permit, customs, border, cabotage, oversize]
  tolls and fuel stops: [toll, fuel stop, refuel, charging]
  equal work for the drivers: [fair, evenly, equal miles, seniority, minimum miles, guarantee]
  weather and traffic: [weather, snow, traffic, storm]

phrasings:
  - parts:
      Cover the board for this morning: asks for a plan
      shippers pay us 1.45 a loaded km: pay for a loaded km
      running a rig costs 0.95 per km: cost of a km driven
      the yard gate is being painted: background
  - parts:
      hello: greeting or filler
      we run 44 tractors: number of trucks
      we bill $2.60 a mile: pay for a loaded mile
      diesel and wages come to $1.55 a mile: cost of a mile driven
      deadhead capped at 180 miles: longest empty run
      avoid toll roads: tolls and fuel stops
  - parts:
      ZZ1 fell through: leave it out
      ZZ2 went up to $900: pay for that load
      Zed has 6 hours left: hours of driving that the driver has left
      9 hours at the wheel a day: hours of driving between rests
      cabs should be washed: another requirement

example:
  request: Dispatch these drivers to today's loads. A truck costs $1.50 a mile and averages 50 mph.
  files: [drivers.csv, loads_today.csv, load_history.csv, cities.csv]
  values: {cost.per_mile: $1.50, speed: 50 mph}
