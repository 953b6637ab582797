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
                   employee name, driver name, booking, car, registration, reg, plate, licence plate, license plate]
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
      spaces: {label: spaces in the car park, cues: [space, bay, spot, capacit, hold, room], synonyms: [spaces, capacity, bays, total spaces, number of spaces, spots, stalls]}
      kinds:
        kind: text
        synonyms: [permits, permit, permits allowed, permit type, permit types, reserved for, open to, accepts, allowed permits]
        means: {"": [any, all, anyone, open, public]}
      offers: {kind: text, synonyms: [type, bay type, space type, features, kind], means: *features}
      offers.accessible: {kind: text, synonyms: [accessible, disabled, blue badge, ada, accessible bays, accessible spaces, disabled bays,
                                                 ada stalls, ada spaces, accessible stalls, disabled spaces, handicap,
                                                 handicap spaces, blue badge bays]}
      offers.charging: {kind: text, synonyms: [charger, charging, ev, chargers, ev charger, ev chargers, ev charging, ev bays, ev spaces, charging bays, charge point, charge points,
                                               ev stalls, charging spaces, charging points, charging stations]}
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
    nouns: [bay, space, spot, stall]
    whole: true
    possible: [1, 20000]
    question: Which bays or car parks are there? Give me a table with a row for each, or say how many bays there are.
    unless: places
  overflow.count:
    label: number of overflow spaces
    unit: overflow
    nouns: [overflow, space, bay]
    cues: [overflow, off site, offsite, street, rent, spill]
    hints: [overflow, off site, offsite, street, rent, spill]
    whole: true
    possible: [0, 20000]
  buffer: {label: gap between two cars, unit: min, plausible: [0, 180], hints: [buffer, between, gap, changeover, margin, free, empty]}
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

sayings:
  a bay is closed:
    blanks: {bays: places+, from: "clock?", until: "clock?"}
    cues: &closed [clos, shut, out of, resurfac, coned, blocked, flood, unavailable, not available, broke, repair, lose, lost, not use, "'t use", dont use, keep free, empty, works]
    examples: ["{bays} will be dug up for repairs"]
    rules: ['{bays} closed from {from} until {until}', '{bays} closed from {from}', '{bays} closed until {until}', 'do not use {bays}']
    values: {few_changes: "1"}
    replans: true
  an area is closed:
    blanks: {zones: places.zone+}
    cues: *closed
    rules: ['do not use {zones}']
    values: {few_changes: "1"}
    replans: true
  a driver's bay:
    blanks: {drivers: items+, bays: places+}
    cues: &in [in, "on", at, keep, gets, give, must, needs, park, has, want, reserve, prefer, like]
    negative: false
    examples: ["reserve {bays} for {drivers}"]
    rules: ['{drivers} on {bays}']
    penalty: 20
  not in that bay:
    blanks: {drivers: items+, bays: places+}
    cues: &out [in, "on", at, use, park, out of, away, fit, avoid, give, have]
    negative: true
    rules: ['{drivers} not on {bays}']
    penalty: 20
  a driver's area:
    blanks: {drivers: items+, zones: places.zone+}
    cues: *in
    negative: false
    rules: ['{drivers} on {zones}']
    penalty: 20
  not in that area:
    blanks: {drivers: items+, zones: places.zone+}
    cues: *out
    negative: true
    rules: ['{drivers} not on {zones}']
    penalty: 20
  a team's car park:
    blanks: {teams: items.group+, bays: places+}
    cues: *in
    negative: false
    rules: ['{teams} on {bays}']
    penalty: 20
  sure of a bay:
    blanks: {drivers: items+}
    cues: [guarantee, must get, must have a space, must have a bay, has to get, always gets]
    rules: ['place {drivers}']
  needs an accessible bay:
    blanks: {drivers: items+}
    cues: [blue badge, badge, accessible, disabled, wheelchair, crutch, mobility, placard]
    negative: false
    examples: ["{drivers} uses a wheelchair"]
    values: {"items.{drivers}.needs.accessible": "yes", few_changes: "1"}
    replans: true
  needs a charger:
    blanks: {drivers: items+}
    cues: [electric, ev, charg, plug]
    negative: false
    examples: ["{drivers} has gone electric"]
    values: {"items.{drivers}.needs.charging": "yes", few_changes: "1"}
    replans: true
  needs no charger:
    blanks: {drivers: items+}
    cues: [electric, ev, charg, plug]
    negative: true
    values: {"items.{drivers}.needs.charging": "no", few_changes: "1"}
    replans: true
  another permit:
    blanks: {drivers: items+, permit: items.kinds}
    cues: [permit, pass]
    negative: false
    values: {"items.{drivers}.kinds": "{permit}"}
  another building:
    blanks: {drivers: items+, building: items.destination}
    cues: [works in, works at, based in, based at, moved to, moves to, moving to]
    negative: false
    values: {"items.{drivers}.destination": "{building}"}
  a new driver:
    blanks: {name: new, permit: "items.kinds?", building: "items.destination?"}
    cues: [add, new driver, new starter, new resident, new employee]
    row: {items: {name: "{name}", kinds: "{permit}", destination: "{building}"}}
    values: {few_changes: "1"}
    replans: true
  chargers are for all:
    cues: [anyone can use the charg, anyone may use the charg, anyone can use the ev, anyone can park in the ev, anyone can park in the charg,
           open the charg, open up the charg, open the ev, open up the ev, charging bays are open, ev bays are open, spare charg, spare ev, unused charg, unused ev]
    values: {reserved.charging: "0"}
  plan from scratch:
    cues: [from scratch, afresh, start over, clean sheet, move anyone]
    values: {few_changes: "0"}

beyond:
  car sharing: [car shar, carpool, car pool, lift shar]
  tandem bays: [tandem, block each other, blocks in, double park]
  prices or fines: [pricing, tariff, fine, revenue]
  taking turns: [rotat, take turns, alternate week, lottery]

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
