name: relief-supply
extends: logistics-network
summary: defence and relief supply by priority and deadline, within the lift there is, and what each loss would do
trade_words: [relief, aid, humanitarian, disaster, flood, earthquake, cyclone, famine, camp, shelter, village, clinic,
  refugee, ration, water, blanket, tarpaulin, medical, resupply, convoy, airlift, lift, sortie, helicopter, helo,
  airdrop, military, battalion, brigade, base, fob, outpost, ammunition, ammo, sustainment, priority, urgent, cut off,
  washed out]
about: relief or military resupply by priority, with limited lift
openers:
  - Get the aid from our depots to the camps by their deadlines, urgent requests first
  - Resupply the forward bases with the helicopters and convoys we have, and share any shortfall fairly
  - Humanitarian distribution after the flood, with airlift sorties
nouns: {site: depot, customer: recipient, product: item}

tables:
  demand:
    question: >-
      Who needs what, and by when? Give me a file or paste a table, with a row for each request: the place, the
      item, the quantity and, if they matter, a priority and a deadline.
    signs: [priority, due]
    keys: [name, product, due]
    wide:
    columns:
      name:
        label: recipient
        question: Which column names the places in need?
        synonyms: [recipient, camp, shelter, village, settlement, unit, base, outpost, fob, hospital, clinic, community,
                   district, requester, requested by, location, site]
      product: &item {synonyms: [supply class, class, relief item]}
      period:
      quantity: {label: amount requested, synonyms: [requested, request, qty required, quantity required], cues: [request, ask]}
      priority:
        {label: priority, kind: text, synonyms: [priority, rank, urgency, precedence, prio, pri]}
      due:
        {kind: text, synonyms: [deadline, due, needed by, need by, required by, due day, due date, by day, needed by day,
                                rdd, latest, by, day, date]}
      penalty:
  supply:
    columns:
      name: {synonyms: [donor, arrives at, entry point]}
      product: *item
      period: {synonyms: [arrival day, arrives, arrival, eta]}
      capacity: {label: amount arriving, synonyms: [arriving, incoming, inbound, pledged], cues: [arriv]}
  stock:
    columns:
      name: {synonyms: [hub, store, stockpile, base]}
      product: *item
      quantity: {synonyms: [held, holding, available, quantity, qty]}
  lanes:
    columns:
      mode: {synonyms: [asset, transport, via]}
      product: *item
  products:
    columns:
      name: *item
  lift:
    columns:
      name: {synonyms: [asset, transport, vehicle, aircraft, type]}
      count: {label: number of trips, synonyms: [sorties, convoys, flights], cues: [sortie, flight, convoy, run]}

parameters:
  periods.length: {default: 1, assumption: "A period is {}"}
  periods.lead: {label: days until the first date, unit: day, whole: true, cues: [from now, days away, in], hints: [from now, away]}
  shortfall: {default: 1, assumption: "Where there is not enough, each priority shares its shortfall"}
  losses: {default: 1, assumption: The loss of each depot and lane in use is tried in turn}

sayings:
  the most urgent are served first:
    cues: [urgent, priorit, critical, life saving, life-saving]
    also: [first, in order, ahead, before the rest]
    one_clause: true
    always: Requests are served in the order of their priority
  a new deadline:
    blanks: {place: demand, day: number}
    cues: [by day, deadline, due, no later than day]
    values: {"demand.{place}.due": "{day}"}
  a new priority:
    blanks: {place: demand+, rank: number}
    cues: [priority, prio, rank, urgency]
    values: {"demand.{place}.priority": "{rank}"}
  comes first:
    blanks: {place: demand+}
    cues: [top priority, highest priority, first priority, most urgent]
    negative: false
    values: {"demand.{place}.priority": "1"}
  a shortfall is shared:

beyond:
  charges for each vehicle:
  escorts and threats: [escort, ambush, threat, risk, curfew]
  a cold chain: [cold chain, refrigerat, chilled]
  crew hours: [crew, pilot, flying hours]

phrasings:
  - parts:
      Sort out the resupply: asks for a plan
      the river is still rising: background
      every convoy must travel with guards: escorts and threats
      Hill Post has been evacuated: leave it out

example:
  request: Plan the flood relief. Urgent requests come first.
  files: [requests.csv, stock.csv, routes.csv, lift.csv, items.csv]
