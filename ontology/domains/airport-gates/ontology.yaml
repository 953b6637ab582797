name: airport-gates
class: assignment
summary: a gate or stand for each flight at an airport, with buffers, aircraft sizes and remote stands
trade_words: [airport, gate, stand, flight, aircraft, airline, apron, terminal, pier, concourse, jet bridge,
  airbridge, jetway, contact stand, remote stand, hardstand, widebody, narrowbody, wingspan, pushback, tow, on block,
  off block, passenger, pax, bussing, schengen, inbound, outbound, arrival, departure, plane, jet, ramp, sta, std,
  eta, etd]
about: gates and stands for flights
openers:
  - Allocate the stands for tomorrow's aircraft turnarounds
  - Which gate should each arriving flight get on our apron?
nouns: {item: flight, place: gate, "on": "on", overflow: remote stand, weight: passenger}

tables:
  items:
    question: >-
      Which flights need a gate? Give me a file or paste a table, with a row for each turnaround: the flight,
      its arrival and departure, and the aircraft.
    signs: [name, start, end]
    columns:
      name:
        kind: text
        label: flight number
        synonyms: [flight, flight number, flight no, flight id, flt, flt no, inbound flight, arr flight, arrival flight, turn,
                   turnaround, rotation, callsign, flug, vol, vuelo, registration, reg, tail]
      group: {kind: text, synonyms: [airline, carrier, operator, airline code]}
      day: {kind: date, synonyms: [date, day, flight date, datum]}
      start:
        {kind: clock, dated: true, label: arrival time, cues: [arriv, land, in at, eta, on block, gets in, due],
         synonyms: [arrival, arrives, sta, eta, arr, arrival time, arr time, in, on block, on blocks, in block, sibt, eibt,
                    scheduled arrival, sched arr, lands, time in, ankunft]}
      end:
        {kind: clock, dated: true, label: departure time, cues: [depart, leav, out at, etd, push, off block, goes],
         synonyms: [departure, departs, std, etd, dep, departure time, dep time, out, off block, off blocks, sobt, eobt,
                    scheduled departure, sched dep, leaves, pushback, time out, abflug]}
      duration: {unit: min, synonyms: [ground time, turnaround time, turn time, duration, stay]}
      delay: {unit: min, possible: [-1440, 1440], synonyms: [delay]}
      overstay: {unit: min, synonyms: [departure delay]}
      size:
        kind: text
        synonyms: [aircraft, aircraft type, size, code, icao code, size code, category, cat, ac type, a c type, a c, ac, equipment,
                   type, body, aircraft size, aircraft code, class, widebody, wide body, wide]
        means: &sizes
          A: [code a, c172, c208, pc12]
          B: [code b, small, regional, crj1, crj2, crj7, crj9, crj 200, crj 700, crj 900, e135, e145, erj145, er4, sf34, saab 340, j41, dhc6, d328]
          C: [code c, narrow, narrowbody, nb, medium, single aisle, a220, a318, a319, a320, a321, a19n, a20n, a21n, "318", "319",
              "320", "321", 32n, 32q, b737, b73, b38m, b39m, "737", "738", "739", 73h, 7m8, b717, bcs1, bcs3, e170, e175, e75,
              e190, e195, e290, e295, atr42, atr72, atr, at4, at7, dh8, q400, dash 8, crj 1000, md8, saab 2000, f70, f100, su95, c919, "no", "n", "false"]
          D: [code d, b757, b75, b767, b76, "757", "767", "752", "763", a300, a306, a310, md11]
          E: [code e, wide, widebody, wb, large, heavy, a330, a33, a340, a34, a350, a35, "330", "333", "350", "359", b747, b74,
              b777, b77, b787, b78, "747", "744", "777", "772", 77w, "787", "788", "789", "yes", "y", "true"]
          F: [code f, super, a380, a388, "380", "388", b748, b747-8, 747-8]
      kinds:
        kind: text
        synonyms: [sector, traffic, flight type, type, dom int, domestic international, int dom, status, route type, kind,
                   international, intl]
        means:
          domestic: [dom, d, national, "no", "n", "false", "0"]
          international: [int, intl, i, "yes", "y", "true", "1"]
          non-schengen: [ns]
          schengen: [sch, s]
      weight: {label: passengers on the flight, cues: [pax, passenger, people, booked], synonyms: [passengers, pax, seats, booked, load, total pax]}
      allowed: {kind: text, synonyms: [allowed gates, allowed, permitted gates, possible gates, allowed stands, eligible gates]}
      prefers: {kind: text, synonyms: [preferred gate, preferred gates, preferred stand, preferred, prefers, preference]}
      current: {kind: text, synonyms: [current gate, current stand, planned gate, planned stand, assigned gate, gate, stand]}
      priority: {kind: text, synonyms: [priority], means: {"1": [high], "2": [medium, normal], "3": [low]}}
  places:
    signs: [name]
    columns:
      name: {kind: text, label: name of the gate, synonyms: [gate, stand, gate id, stand id, gate no, stand no, gate number, position, bay, name, id]}
      zone: {kind: text, synonyms: [pier, terminal, concourse, apron, zone, area]}
      size:
        kind: text
        synonyms: [max size, max aircraft, max code, size, code, icao code, category, cat, largest aircraft, max type, max, type,
                   max aircraft size, max aircraft code, size code, class, widebody, wide body, wide, widebody ok, widebody capable]
        means: *sizes
      kinds:
        kind: text
        synonyms: [handles, sector, traffic, serves, accepts, use, dom int, flight types, international, intl, customs, type, status]
        means:
          domestic: [dom, d, national, "no", "n", "false", "0"]
          international: [int, intl, i]
          non-schengen: [ns]
          schengen: [sch, s]
          "": [both, any, all, swing, mixed, "yes", "y", "true", "1"]
      groups: {kind: text, synonyms: [airlines, airline, carriers], means: {"": [any, all, common, common use]}}
      overflow:
        kind: text
        synonyms: [remote, type, stand type, gate type, contact remote, boarding, kind]
        means: {"yes": [remote, bus, bussed, coach, hardstand, apron], "no": [contact, bridge, jet bridge, jetway, airbridge, pier, gate, walk]}
      regular: {kind: text, synonyms: [contact, jet bridge, jetbridge, bridge, airbridge, jetway, contact stand],
                means: {"yes": [contact], "no": [remote, bus]}}
      distance: {label: walk to the gate, unit: m, by_unit: true, cues: [walk, distance, far], synonyms: [walk, distance, walking distance, walk distance, dist]}
      cost: {unit: $, synonyms: [cost, fee, charge]}
      neighbours: {kind: text, synonyms: [neighbours, neighbors, next to, adjacent, adjacent to, adjacent gates, adjacent stands, beside, blocks, wingtip conflict]}

parameters:
  places.count:
    label: number of gates
    unit: gate
    nouns: [gate, bridge, jetway]
    hints: [gate, stand]
    whole: true
    possible: [1, 2000]
    plausible: [1, 300]
    question: Which gates are there? Give me a table with a row for each, or say how many there are.
    unless: places
  overflow.count:
    label: number of extra remote stands
    unit: remote
    nouns: [remote, hardstand]
    cues: [remote, hardstand, bus, coach, overflow]
    hints: [remote, hardstand, bus, coach, overflow]
    whole: true
    possible: [0, 2000]
  buffer:
    label: buffer between flights
    unit: min
    default: 15
    plausible: [0, 90]
    assumption: A gate stays free for {} between flights
    hints: [buffer, between, gap, separat, margin, clear, slack, spacing, free, empty, apart]
  items.duration:
    {label: time on the ground, unit: min, plausible: [15, 1440], cues: [turn, ground, stay, each, takes],
     hints: [turn, ground, stay]}
  overflow.worth:
    label: gate changes that one remote stand is worth
    cues: [worth, counts as, as bad as]
    default: 3
    possible: [0.01, 1000]
    assumption: A flight on a remote stand counts as {} gate changes
  few_changes:
    label: whether to change few gates
    cues: [few_changes]
    default: 1
    possible: [0, 1]
    assumption: After a delay or a closure, few flights change gate
  now: {label: the time now, unit: clock, cues: [it is now, it's now, its now, time now, time is, right now, as of, currently], hints: [now, as of, current]}

goals:
  distance: {label: wants the shortest walks, cues: [walk, distance]}
  overflow: {label: wants few remote stands, cues: [remote, bus, coach]}
  changes: {label: wants the fewest gate changes, cues: [change, moves, disrupt]}
  places: {label: wants the fewest gates used, cues: [fewest gate, few gate, fewest stand, few stand, number of gate, number of stand, gates used]}
  score: {label: wants the preferred gates, cues: [prefer, favour]}
  cost: {label: wants the lowest cost, cues: [cost, cheap, fee]}

sayings:
  a flight is delayed:
    blanks: {flights: items+, late: min}
    cues: [delay, late, behind, slip, held up, running]
    unless: [leav, depart, push]
    examples: ["{flights} has picked up a delay of {late}"]
    values: {"items.{flights}.delay": "{late}", few_changes: "1"}
    replans: true
  a flight is early:
    blanks: {flights: items+, early: min}
    cues: [early, earlier, ahead]
    values: {"items.{flights}.delay": "-{early}", few_changes: "1"}
    replans: true
  it leaves late:
    blanks: {flights: items+, late: min}
    cues: [leav, depart, push, leave late, leaves late, leaving late, late leaving, late out, departure delay, departure is delay, late depart, depart late, longer, stay on, held on, tech]
    examples: ["{flights} needs the stand {late} longer"]
    values: {"items.{flights}.overstay": "{late}", few_changes: "1"}
    replans: true
  a new arrival time:
    blanks: {flight: items, time: clock}
    cues: [arriv, land, eta, gets in, due in, now due, expected, delayed until, delayed to]
    values: {"items.{flight}.start": "{time}", few_changes: "1"}
    replans: true
  a new departure time:
    blanks: {flight: items, time: clock}
    cues: [depart, leav, etd, push, goes out, stay until, stays until]
    values: {"items.{flight}.end": "{time}", few_changes: "1"}
    replans: true
  a gate is closed:
    blanks: {gates: places+, day: "day?", from: "clock?", until: "clock?"}
    cues: &closed [clos, shut, out of, broke, unserviceable, u/s, unavailable, not available, down, maintenance, repair, blocked, fault, lose, lost, not use, "'t use", dont use]
    unless: [remove, delete, closest, closer, close to, nearest, open again, reopen, back in, is the]
    presumed: true
    examples: ["the bridge on {gates} is faulty until {until}"]
    rules: ['{gates} closed on {day} from {from} until {until}', '{gates} closed on {day} from {from}',
            '{gates} closed on {day} until {until}', '{gates} closed from {from} until {until}', '{gates} closed from {from}',
            '{gates} closed until {until}', '{gates} closed on {day}', 'do not use {gates}']
    values: {few_changes: "1"}
    replans: true
  a pier is closed:
    blanks: {piers: places.zone+, from: "clock?", until: "clock?"}
    cues: *closed
    rules: ['{piers} closed from {from} until {until}', '{piers} closed from {from}', '{piers} closed until {until}', 'do not use {piers}']
    values: {few_changes: "1"}
    replans: true
  a flight's gate:
    blanks: {flights: items+, gates: places+}
    cues: &on ["on", at, to, must, needs, gets, use, park, put, pin, fix, prefer]
    negative: false
    presumed: true
    examples: ["{flights} needs to park at {gates}"]
    rules: ['{flights} on {gates}']
    penalty: 20
  not on that gate:
    blanks: {flights: items+, gates: places+}
    cues: &off ["on", at, to, use, park, "off", away, fit, avoid]
    negative: true
    presumed: true
    examples: ["never put {flights} on {gates}"]
    rules: ['{flights} not on {gates}']
    penalty: 20
  an airline's gates:
    blanks: {airline: items.group+, gates: places+}
    cues: *on
    negative: false
    rules: ['{airline} on {gates}']
    penalty: 20
  an airline's pier:
    blanks: {airline: items.group+, piers: places.zone+}
    cues: *on
    negative: false
    rules: ['{airline} on {piers}']
    penalty: 20
  not for that airline:
    blanks: {airline: items.group+, gates: places+}
    cues: *off
    negative: true
    rules: ['{airline} not on {gates}']
    penalty: 20
  the same gate:
    blanks: {first: items, second: items}
    cues: [same, share]
    negative: false
    rules: ['{first} with {second}']
    penalty: 20
  different gates:
    blanks: {first: items, second: items}
    cues: [different, separate, apart, not share, "'t share", not on the same, not use the same]
    rules: ['{first} not with {second}']
    penalty: 20
  gates are neighbours:
    blanks: {first: places, second: places}
    cues: [next to, adjacent, neighbo, side by side, wingtip, too close, two wide, widebod, wide bod, wide-bod]
    examples: ["{first} is adjacent to {second}"]
    rules: ['{first} next to {second}']
  now a wide aircraft:
    blanks: {flights: items+}
    cues: [widebody, wide body, wide-body, code e, upgauge, a 747, a 777, a 787, b747, b777, b787, a330, a340, a350,
           dreamliner]
    negative: false
    values: {"items.{flights}.size": E, few_changes: "1"}
    replans: true
  an extra flight:
    blanks: {name: new, arrives: clock, leaves: clock}
    cues: [add, extra, new flight, diver, charter]
    row: {items: {name: "{name}", start: "{arrives}", end: "{leaves}"}}
    values: {few_changes: "1"}
    replans: true
  what a remote stand is worth:
    blanks: {count: number}
    cues: [gate change, gate swap, changes, swaps, moves]
    also: [remote, bus, coach]
    one_clause: true
    values: {overflow.worth: "{count}"}
  plan from scratch:
    cues: [from scratch, afresh, start over, start again, clean sheet, clean slate, blank sheet, blank slate, move anything, reshuffle]
    values: {few_changes: "0"}
  now a narrow aircraft:
    blanks: {flights: items+}
    cues: [narrowbody, narrow body, narrow-body, code c, downgauge, a 737, b737, b738, a220, a319, a320, a321, e190]
    negative: false
    values: {"items.{flights}.size": C, few_changes: "1"}
    replans: true
  now a code D aircraft:
    blanks: {flights: items+}
    cues: [code d, a 757, a 767, b757, b767]
    negative: false
    values: {"items.{flights}.size": D, few_changes: "1"}
    replans: true
  now a code F aircraft:
    blanks: {flights: items+}
    cues: [code f, a380, a 380]
    negative: false
    values: {"items.{flights}.size": F, few_changes: "1"}
    replans: true

beyond:
  towing between stands: [tow, tug]
  connecting passengers: [connect, transfer, pax connect, passengers connect, connecting pax, connecting passenger, transfer pax,
                          transfer passenger]
  ground crews or equipment: [crew, handler, fuel, de-ic, deic, cater, baggage]
  taxiways or runways: [taxi, runway, pushback conflict, slot]

phrasings:
  - parts:
      Work out Friday's stand plan: asks for a plan
      we have 14 gates: number of gates
      plus 3 remotes: number of extra remote stands
      leave 25 min clear each time: buffer between flights
      fog is forecast: background
  - parts:
      morning: greeting or filler
      every turn takes 50 min: time on the ground
      keep walks as short as possible: wants the shortest walks
      long stayers get towed off: towing between stands
      QX12 is cancelled: leave it out
  - parts:
      QX40 has 212 booked: passengers on the flight
      bus as few as you can: wants few remote stands
      the lounge must face the aircraft: another requirement
      we handled 90 movements yesterday: background

example:
  request: Plan the morning's gates. Keep 20 minutes between flights.
  files: [flights.csv, gates.csv]
  values: {buffer: 20 min}
