name: parking
class: assignment
summary: a parking bay or car park for each driver, by permit, accessible and charging bays, and walking distance
trade_words: [parking, park, car park, parking lot, lot, garage, bay, space, stall, car, motorist, permit,
  permit holder, pass, blue badge, badge, disabled, accessible, ada, ev, charger, charging, walk, walking, visitor,
  resident, tenant, employee, registration, reg, plate, overflow, multi storey]
about: parking bays for permit holders
openers:
  - Share out the staff car park among the permit holders
  - Who gets which parking space, with the blue badge and EV bays?
nouns: {item: driver, place: bay, "on": in, overflow: overflow space}

tables:
  items:
    question: >-
      Who needs a bay? Give me a file or paste a table, with a row for each driver: the name, and any permit,
      accessible or charging need, and building.
    signs: [name, destination, needs.accessible, needs.charging]
    columns:
      name:
        kind: text
        label: name of the driver
        synonyms: [driver, name, employee, permit holder, holder, resident, tenant, staff, staff member, person, applicant, visitor,
                   employee name, driver name, owner, guest, member, colleague, student, commuter, booking, car, registration, reg, plate, licence plate, license plate]
      group: {kind: text, synonyms: [department, team, company, dept]}
      kinds: {kind: text, synonyms: [permit, permit type, permit class, pass, pass type, permit colour, permit color, category]}
      needs.accessible:
        {kind: text, synonyms: [blue badge, accessible, disabled, disability, badge, mobility, ada, placard, needs accessible, accessible bay, disabled badge,
                                disabled permit, disability permit, handicap, handicapped, wheelchair, ada placard,
                                accessible permit, ada permit]}
      needs.charging:
        kind: text
        synonyms: [ev, electric, charging, charger, needs charging, needs charger, electric vehicle, electric car, ev charging, fuel, fuel type,
                   ev charger]
        means: {"yes": [ev, bev, phev, electric, plug-in, plug-in hybrid], "no": [petrol, diesel, gas, gasoline, hybrid, ice]}
      needs:
        kind: text
        synonyms: [needs, requirements, requires, special needs, need]
        means: &features
          accessible: [disabled, blue badge, wheelchair, ada, handicap, handicapped, mobility]
          charging: [ev, electric, charger, ev charging, ev charger, charge point, charge]
          "": [standard, regular, normal, general, ordinary]
      size:
        kind: text
        synonyms: [size, vehicle size, vehicle type, vehicle, car size]
        means: &sizes
          {tiny: [motorcycle, motorbike, bike, scooter], small: [compact, s], medium: [car, standard, regular, saloon, sedan, hatchback, estate, suv, m],
           large: [van, pickup, minibus, oversize, l]}
      destination: {kind: text, synonyms: [building, destination, office, works in, works at, workplace, entrance, block, site]}
      day: {kind: date, synonyms: [days, day, date, days on site, office days, office, in, working days]}
      start: {kind: clock, dated: true, label: arrival time, cues: [arriv, from, start, comes], synonyms: [arrives, arrival, arrive, from, start, time in, entry]}
      end: {kind: clock, dated: true, label: leaving time, cues: [leav, until, til, finish, stay], synonyms: [leaves, departure, leave, to, until, end, time out, out, exit]}
      stay: {kind: window, gives: [start, end], synonyms: [hours, shift, times, time]}
      priority: {kind: text, synonyms: [priority, tier, band], means: {"1": [high, essential], "2": [medium, normal], "3": [low]}}
      prefers: {kind: text, synonyms: [prefers, preferred bay, preferred car park, preferred lot, preferred, preference, first choice, choices]}
      allowed: {kind: text, synonyms: [allowed, allowed bays, allowed car parks, allowed lots, allowed zones]}
      current: {kind: text, synonyms: [current bay, current space, current, current car park, current lot]}
  places:
    signs: [name, spaces]
    columns:
      name:
        kind: text
        label: name of the bay
        synonyms: [bay, space, spot, stall, bay id, bay no, bay number, space id, space no, space number, slot, car park, lot, parking lot, garage, zone]
      zone: {kind: text, synonyms: [zone, level, floor, area, row, deck, car park, lot]}
      spaces: {label: spaces in the car park, cues: [space, bay, spot, capacit, hold, room], synonyms: [spaces, capacity, bays, total spaces, number of spaces, spots, stalls, total]}
      kinds:
        kind: text
        synonyms: [permits, permit, permits allowed, permit type, permit types, reserved for, open to, accepts, allowed permits]
        means: {"": [any, all, anyone, open, public]}
      offers: {kind: text, synonyms: [type, bay type, space type, features, kind], means: *features}
      offers.accessible: {kind: text, synonyms: [accessible, disabled, blue badge, ada, accessible bays, accessible spaces, disabled bays,
                                                 ada stalls, ada spaces, accessible stalls, disabled spaces, handicap,
                                                 handicap spaces, blue badge bays]}
      offers.charging: {kind: text, synonyms: [charger, charging, ev, chargers, ev charger, ev chargers, ev charging, ev bays, ev spaces, charging bays, charge point, charge points,
                                               ev stalls, ev point, ev points, electric, charging spaces, charging points, charging stations]}
      size: {kind: text, synonyms: [size, max size, bay size, fits, fits up to, largest vehicle, max vehicle, space size], means: *sizes}
      distance: {label: walk from the bay, unit: m, by_unit: true, cues: [walk, distance, far], synonyms: [walk, distance, walking distance, distance to entrance, dist]}
      cost: {unit: $, synonyms: [cost, fee, price, rent]}
      overflow: {kind: text, synonyms: [overflow, off site]}
  distances:
    signs: [destination]
    wide:
      - {down: place, across: destination, cells: distance, within: places,
         words: [distance to, walk to, dist to, walking distance to, metres to, meters to, to, distance, walk, dist]}
      - {down: destination, across: place, cells: distance}
    columns:
      place: {kind: text, synonyms: [bay, from, space, zone, car park, lot, level, area]}
      destination: {kind: text, synonyms: [building, to, destination, entrance]}
      distance: {unit: m, by_unit: true, synonyms: [distance, walk, walking distance]}

parameters:
  places.count:
    label: number of bays
    unit: bay
    nouns: [bay, space, spot, stall, slot, place]
    hints: [room for, bay, space]
    whole: true
    possible: [1, 20000]
    question: Which bays or car parks are there? Give me a table with a row for each, or say how many bays there are.
    unless: places
  overflow.count:
    label: number of overflow spaces
    unit: overflow
    nouns: [overflow, space, bay, spot, stall]
    cues: &overflow [overflow, off site, offsite, off-site, street, rent, spill, overspill, borrow, next door, backup, fallback]
    hints: *overflow
    whole: true
    possible: [0, 20000]
  buffer: {label: gap between two cars, unit: min, plausible: [0, 180], hints: [buffer, between, gap, changeover, turnaround, turnover, margin, free, empty, slack, grace]}
  items.duration: {label: length of a stay, unit: h, plausible: [0.25, 24], cues: [stay, each, visit, park for], hints: [stay, visit]}
  reserved.accessible:
    {label: whether accessible bays are reserved, cues: [reserved.accessible], default: 1, possible: [0, 1],
     assumption: Accessible bays are only for drivers who need one}
  reserved.charging:
    {label: whether charging bays are reserved, cues: [reserved.charging], default: 1, possible: [0, 1],
     assumption: Charging bays are only for drivers who need one}
  few_changes:
    {label: whether to move few drivers, cues: [few_changes], default: 1, possible: [0, 1],
     assumption: "After a closure or a new driver, few others change bay"}

goals:
  distance: {label: wants the shortest walks, cues: [walk, distance, near, close]}
  score: {label: wants the preferred bays, cues: [prefer, choice, happ]}
  changes: {label: wants the fewest moves, cues: [change, moves, disrupt]}
  overflow: {label: wants little overflow, cues: [overflow, street]}
  places: {label: wants the fewest bays used, cues: [fewest bay, few bay, fewest space, few space, fewest car park, few car park, fewest lot, few lot, number of bay]}
  cost: {label: wants the lowest cost, cues: [cost, cheap, fee, rent]}

breaks: [so, because]

sayings:
  a bay is closed:
    blanks: {bays: places+, day: "day?", from: "clock?", until: "clock?"}
    cues: &closed [clos, shut, out of, resurfac, coned, cordon, fenced, blocked, block off, flood, unavailable, not available, unusable,
                   off limits, broke, repair, repaint, scaffold, a skip, dug up, works, construction, lose, lost, not use, "'t use",
                   dont use, not be used, "'t be used", cant be used, keep free, clear, empty, vacant, nobody, no one, no parking]
    unless: &partly [spaces, stalls, spots, bays in, bays at, bays of, clearance, closest, closer, close to, remove, delete, only, just, nearest, best, open, again, is the]
    presumed: true
    examples: ["{bays} will be dug up for repairs"]
    rules: ['{bays} closed on {day} from {from} until {until}', '{bays} closed from {from} until {until}', '{bays} closed from {from}',
            '{bays} closed until {until}', '{bays} closed on {day}', 'do not use {bays}']
    values: &few {few_changes: "1"}
    replans: true
  a bay is open again:
    blanks: {bays: places+}
    cues: [open again, reopen, back in use, back in service, available again, free again]
    negative: false
    rules: ['do not use {bays}']
    lifts: true
  an area is closed:
    blanks: {zones: places.zone+}
    cues: *closed
    unless: *partly
    rules: ['do not use {zones}']
    values: *few
    replans: true
  a car park's spaces:
    blanks: {bays: places+, count: number}
    cues: [down to, up to, only, just, has, have, holds, now, cut to, reduced to, limited to, capacity, left, room for]
    also: [space, stall, spot, bay, car, capacity, slot]
    unless: [lost, lose, losing, fewer, less, more, extra, closed, out of, accessible, disabled, charg, ev]
    one_clause: true
    values: {"places.{bays}.spaces": "{count}"}
  a driver's bay:
    blanks: {drivers: items+, bays: places+}
    cues: &in [in, "on", at, keep, gets, give, must, needs, park, has, want, reserve, prefer, like, stay, assign, allocat, put, pin,
               belongs, ask, request, promised, get, have, allot]
    unless: &but [anywhere but, except, other than]
    negative: false
    presumed: true
    examples: ["reserve {bays} for {drivers}"]
    rules: ['{drivers} on {bays}']
    penalty: 20
  not in that bay:
    blanks: {drivers: items+, bays: places+}
    cues: &out [in, "on", at, use, park, out of, away, fit, avoid, give, have, want, get, put]
    negative: true
    presumed: true
    rules: ['{drivers} not on {bays}']
    penalty: 20
  anywhere but that bay:
    blanks: {drivers: items+, bays: places+}
    cues: &unfit [anywhere but, except, other than, too tight, too small, too narrow, too low, too far, too big, too tall, hates, banned]
    negative: false
    rules: ['{drivers} not on {bays}']
    penalty: 20
  a driver's area:
    blanks: {drivers: items+, zones: places.zone+}
    cues: *in
    unless: *but
    negative: false
    presumed: true
    rules: ['{drivers} on {zones}']
    penalty: 20
  not in that area:
    blanks: {drivers: items+, zones: places.zone+}
    cues: *out
    negative: true
    presumed: true
    rules: ['{drivers} not on {zones}']
    penalty: 20
  anywhere but that area:
    blanks: {drivers: items+, zones: places.zone+}
    cues: *unfit
    negative: false
    rules: ['{drivers} not on {zones}']
    penalty: 20
  a team's car park:
    blanks: {teams: items.group+, bays: places+}
    cues: *in
    unless: [turn, rotat, alternat, shar]
    negative: false
    rules: ['{teams} on {bays}']
    penalty: 20
  a team's area:
    blanks: {teams: items.group+, zones: places.zone+}
    cues: *in
    unless: [turn, rotat, alternat, shar]
    negative: false
    rules: ['{teams} on {zones}']
    penalty: 20
  not for that team:
    blanks: {teams: items.group+, bays: places+}
    cues: *out
    negative: true
    rules: ['{teams} not on {bays}']
    penalty: 20
  an area not for that team:
    blanks: {teams: items.group+, zones: places.zone+}
    cues: *out
    negative: true
    rules: ['{teams} not on {zones}']
    penalty: 20
  the same car park:
    blanks: {first: items, second: items}
    cues: [same lot, same car park, same garage, same bay, same space]
    negative: false
    rules: ['{first} with {second}']
    penalty: 20
  sure of a bay:
    blanks: {drivers: items+}
    cues: [guarantee, must get, must have a space, must have a bay, must have a spot, has to get, has to have a, always gets, make sure,
           left without, left out, miss out, whatever happens, no matter what]
    unless: [charg, ev, accessible, disabled, near, close, next to, under cover]
    rules: ['place {drivers}']
  needs an accessible bay:
    blanks: {drivers: items+}
    cues: &access [blue badge, badge, accessible, disabled, disability, wheelchair, crutch, mobility, placard, handicap, ada]
    unless: &ended [expired, lapsed, gave up, given up, handed back, sold, back to]
    negative: false
    examples: ["{drivers} uses a wheelchair"]
    values: {"items.{drivers}.needs.accessible": "yes", few_changes: "1"}
    replans: true
  needs no accessible bay:
    blanks: {drivers: items+}
    cues: *access
    negative: true
    values: &no_access {"items.{drivers}.needs.accessible": "no", few_changes: "1"}
    replans: true
  a badge has ended:
    blanks: {drivers: items+}
    cues: *access
    also: *ended
    values: *no_access
    replans: true
  needs a charger:
    blanks: {drivers: items+}
    cues: &charger [electric, ev, charger, charging, to charge, charge point, plug, tesla]
    unless: *ended
    negative: false
    examples: ["{drivers} has gone electric"]
    values: {"items.{drivers}.needs.charging": "yes", few_changes: "1"}
    replans: true
  needs no charger:
    blanks: {drivers: items+}
    cues: *charger
    negative: true
    values: &no_charger {"items.{drivers}.needs.charging": "no", few_changes: "1"}
    replans: true
  an electric car is gone:
    blanks: {drivers: items+}
    cues: *charger
    also: *ended
    values: *no_charger
    replans: true
  drives on fuel:
    blanks: {drivers: items+}
    cues: [to petrol, to diesel, to gas, a petrol, a diesel, a gas car]
    negative: false
    values: *no_charger
    replans: true
  drives a large vehicle:
    blanks: {drivers: items+}
    cues: [a van, a pickup, a minibus, a truck]
    negative: false
    values: {"items.{drivers}.size": large, few_changes: "1"}
    replans: true
  comes first:
    blanks: {drivers: items+}
    cues: [top priority, high priority, highest priority, first priority]
    negative: false
    values: {"items.{drivers}.priority": "1"}
  another permit:
    blanks: {drivers: items+, permit: items.kinds}
    cues: [permit, pass, upgrad, downgrad, is now, switch]
    negative: false
    presumed: true
    values: {"items.{drivers}.kinds": "{permit}"}
  another building:
    blanks: {drivers: items+, building: items.destination}
    cues: [work, based, move, moving, transfer, relocat, office, desk, building]
    negative: false
    presumed: true
    values: {"items.{drivers}.destination": "{building}"}
  a new driver:
    blanks: {name: new, permit: "items.kinds?", building: "items.destination?"}
    cues: [add, new driver, new starter, new resident, new employee, new hire, new tenant, new joiner]
    row: {items: {name: "{name}", kinds: "{permit}", destination: "{building}"}}
    values: *few
    replans: true
  chargers are for all:
    cues: &chargers [charger, charging, charge point, ev, evs, electric bay, electric space]
    also: &anyone [anyone, anybody, everyone, everybody, any car, any driver, open, spare, unused, free up, release, petrol, diesel,
                   gas car, non-ev, non ev, normal car, ordinary car, regular car, other car, fair game, up for grabs, as normal, as ordinary]
    unless: &kept [only, who need, that need, with an ev, with a, must get, should get]
    negative: false
    values: {reserved.charging: "0"}
  chargers are not held back:
    cues: *chargers
    also: &held [reserv, hold, held, restrict, ring, just for, only for, exclusive, set aside, keep, kept, limited to, dedicat]
    negative: true
    unless: &barred [petrol, diesel, non-ev, anyone else, nobody, no one]
    values: {reserved.charging: "0"}
  accessible bays are for all:
    cues: &accessible [accessible, disabled, blue badge bay, blue badge space, handicap, ada]
    also: *anyone
    unless: *kept
    negative: false
    values: {reserved.accessible: "0"}
  accessible bays are not held back:
    cues: *accessible
    also: *held
    negative: true
    unless: *barred
    values: {reserved.accessible: "0"}
  special bays go to those who need them:
    cues: [ev bay, ev space, charger, charging, accessible, disabled bay, disabled space, blue badge]
    also: [only, need, should get, must get, first]
    unless: [more, extra, install, hour, rotat, turns, limit]
    negative: false
    always: Whoever needs an accessible or a charging bay gets one, or is named as left out
  as few bays as can be:
    cues: [as few as]
    unless: [change, move, overflow, street, left out, miss]
    goal: places
  short walks:
    cues: [as close, as near, closest, nearest, short walk, shortest walk, least walk, minimal walk]
    unless: [is the, are the]
    negative: false
    goal: distance
  plan from scratch:
    cues: [from scratch, afresh, start over, start again, start fresh, clean sheet, clean slate, blank sheet, blank slate, move anyone,
           reshuffle, ignore the current, ignore current, ignore where, forget the current, forget where, matter where they]
    values: {few_changes: "0"}

beyond:
  car sharing: [car shar, car-shar, carshar, carpool, car pool, car-pool, lift shar, lift-shar, liftshar, ride shar, rideshar, share a car,
                share a lift, drive in together, travel together]
  tandem bays: [tandem, block each other, blocks in, blocked in, double park, double-park, double depth, nose to tail, stacked, stacker]
  prices or fines: [pricing, tariff, fine, revenue, we charge, to charge for, surcharge, ticketed, clamp]
  taking turns: [rotat, take turns, taking turns, take it in turn, alternate, lottery, ballot, swap every, week on week off]

phrasings:
  - parts:
      Hand out next term's bays: asks for a plan
      there are 45 spaces: number of bays
      and 6 overflow on the street: number of overflow spaces
      the barrier code is 2210: background
  - parts:
      hello: greeting or filler
      leave 20 min for the changeover: gap between two cars
      walks as short as possible: wants the shortest walks
      people who carpool go first: car sharing
  - parts:
      Tom Reed has left, remove him: leave it out
      Quarry Lot now holds 32: spaces in the car park
      directors must be under cover: another requirement
      it rained all week: background

example:
  request: Allocate the staff parking with the shortest walks.
  files: [drivers.csv, bays.csv, walks.csv]
  values: {goal: distance}
