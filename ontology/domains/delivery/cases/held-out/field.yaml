# Held-out delivery cases. Model-written and model-labelled, without sight of the prompts. Never tune on them.

- id: produce-one-liner
  tags: [terse, typos]
  turns:
    - {say: "3 vans 650kg ea, leave 6.45 bak by 1. 12 min a drop", files: [produce_run.csv]}
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 650 kg
      vehicles.start: "06:45"
      vehicles.end: "13:00"
      stops.service: 12 min

- id: flatbeds-two-limits
  tags: [terse, mixed units, unusual headers, goal]
  turns:
    - say: >-
        thurs drops attached, loading out of Avonmouth from 0700. 4 flatbeds, 10 plts or 8.5t whichever fills first.
        half hr per site for the crane. use as few wagons as poss
      files: [site_drops.csv]
  expect:
    values:
      depot.name: Avonmouth
      vehicles.start: "07:00"
      vehicles.count: 4
      vehicles.capacity.pallets: 10
      vehicles.capacity.weight: 8500 kg
      stops.service: 30 min
    cells: {stops: {Filton School: {load.weight: 2450 kg, earliest: "09:00", latest: "14:00"}}}
    goal: vehicles

- id: box-trucks-imperial
  tags: [mixed units, irrelevant numbers, unusual headers]
  turns:
    - say: >-
        Need routes for 2 box trucks, 3,000 lbs apiece, rolling at 6am. Figure 28 mph average and keep each truck under
        120 miles. Diesel hit $4.19 this week, ugh
      files: [columbus_orders.csv]
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.weight: 3000 lb
      vehicles.start: "06:00"
      travel.speed: 28 mph
      vehicles.max_distance: 120 mi
    cells: {stops: {Gahanna Foods: {earliest: "06:00", latest: "12:00"}}}
    unused: ["4.19"]

- id: german-sheet-in-tonnes
  tags: [mixed units, typos, unusual headers, goal]
  turns:
    - say: >-
        hello, pls plan the tuesday tour. we have 2 sprinter with 0,95 t payload each. start 7h30, a driver may work
        maximum 6 and a half hours. total time should be minimal, the kilometers are not importent
      files: [tour_dienstag.csv]
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.weight: 950 kg
      vehicles.start: "07:30"
      vehicles.max_duration: 6.5 h
    cells: {stops: {Markt Lehrte: {service: 25 min}}}
    goal: duration

- id: totes-with-mileage-chart
  tags: [terse, matrix, unusual headers]
  turns:
    - say: "calls + mileage chart. two vans, 45 totes a van, out at quarter past 9, 6 mins per call, no more than 4 calls each"
      files: [pharmacy_calls.csv, pharmacy_miles.csv]
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.parcels: 45
      vehicles.start: "09:15"
      stops.service: 6 min
      vehicles.max_stops: 4
    cells: {stops: {Health Centre: {latest: "11:00"}}}

- id: pasted-cargo-bikes
  tags: [pasted table, mixed units, irrelevant numbers]
  turns:
    - |-
      2 cargo bikes, the box on each holds 0.4 m3, they do about 14kph. first ride out 10am. this is for job sheet 88213

      name,lat,lon,vol (l)
      Hub,52.2012,0.1349,
      Mill Road Books,52.1985,0.1427,120
      Chesterton Cycles,52.2183,0.1401,85
      Newnham Nursery,52.1969,0.1093,160
      Arbury Library,52.2271,0.1262,140
      Cherry Hinton Florist,52.1862,0.1754,95
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.volume: 400 l
      travel.speed: 14 km/h
      vehicles.start: "10:00"
    unused: ["88213"]

- id: payload-never-given
  tags: [missing fact, terse, irrelevant numbers]
  turns:
    - {say: "route these pls. 2 vans, 7am start. im on ext 2259 if anything", files: [produce_run.csv]}
  hidden:
    - {about: vehicles.capacity, say: "plated at 3.5t but what they can actualy carry is 875 kilos each"}
  expect:
    values: {vehicles.count: 2, vehicles.start: "07:00", vehicles.capacity.weight: 875 kg}
    unused: ["2259"]

- id: sheet-not-attached
  tags: [missing fact, typos, unusual headers]
  turns:
    - "can u do tomorows routes, 3 trucks 90 cases each, on the road 6:30 and everyone in by 4. 20 min per stop"
  hidden:
    - {about: stops, say: "oops forgot to attach", files: [columbus_orders.csv]}
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.parcels: 90
      vehicles.start: "06:30"
      vehicles.end: "16:00"
      stops.service: 20 min
    cells: {stops: {Bexley Bistro: {earliest: "10:00", latest: "15:00"}}}

- id: calls-without-locations
  tags: [missing fact, matrix, unusual headers]
  turns:
    - {say: "morning pharmacy run, 3 cars, 30 totes fit in each. leaving 8.40", files: [pharmacy_calls.csv]}
  hidden:
    - about: [stops.location, distances, durations]
      say: "dont have coords, only the mileage chart"
      files: [pharmacy_miles.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 30, vehicles.start: "08:40"}
    cells: {stops: {Hospice: {latest: "10:30"}}}

- id: laundry-not-on-sheet
  tags: [missing fact, multi-turn]
  turns:
    - {say: "linen round for sat. 2 vans, capacity 70 each, same units as the qty column", files: [linen_round.csv]}
    - "and they head off at 8, want them home for half past twelve"
  hidden:
    - {about: depot, say: "the laundry isnt on the sheet, its at 53.2894, -9.0112"}
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.units: 70
      depot.lat: 53.2894
      depot.lon: -9.0112
      vehicles.start: "08:00"
      vehicles.end: "12:30"

- id: van-off-the-road
  tags: [correction, multi-turn, terse]
  turns:
    - {say: "4 vans, 600 kg, 7 til 2", files: [produce_run.csv]}
    - "one just failed its MOT so we're a van down"
    - "haxby rang, theirs is 120 not 210"
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 600 kg
      vehicles.start: "07:00"
      vehicles.end: "14:00"
    cells: {stops: {Haxby Stores: {load.weight: 120 kg}}}

- id: wrong-unit-then-cancellation
  tags: [correction, multi-turn, mixed units, unusual headers]
  turns:
    - {say: "3 trucks, 2200 kg each, start 6:15a, quarter hour at each stop", files: [columbus_orders.csv]}
    - "ugh thats 2200 POUNDS not kg"
    - "pull groveport, they're closed for a remodel. and dublin can recieve til 1 today"
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 2200 lb
      vehicles.start: "06:15"
      stops.service: 15 min
    cells: {stops: {Dublin Market: {earliest: "07:00", latest: "13:00"}}}
    removed: {stops: [Groveport Cafe]}

- id: second-thoughts-mid-message
  tags: [correction, typos, unusual headers]
  turns:
    - say: >-
        yard is the Avonmouth row. 3 lorrys 12 pallets each out at 6:30, no wait 7:15, gates dont open before that.
        25 mins a site excpet Yate which always takes an hour. keynsham is on credit stop so leave it off
      files: [site_drops.csv]
  expect:
    values:
      depot.name: Avonmouth
      vehicles.count: 3
      vehicles.capacity.pallets: 12
      vehicles.start: "07:15"
      stops.service: 25 min
    cells: {stops: {Yate Phase 2: {service: 60 min, load.weight: 5200 kg, earliest: "07:30", latest: "12:00"}}}
    removed: {stops: [Keynsham Mill]}

- id: cancelled-then-back-on
  tags: [correction, multi-turn, mixed units]
  turns:
    - say: "2 vans 1 tonne each from 7.30. skip Copper Kettle and Dunnington today"
      files: [produce_run.csv]
    - "copper ketle is back on, same order as on the sheet"
    - "strensall wont have anyone there before 9. also the roads round here wind about, add 40% to the straight line distances"
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.weight: 1000 kg
      vehicles.start: "07:30"
      travel.detour: 1.4
    cells: {stops: {Strensall Farm Shop: {earliest: "09:00"}}}
    removed: {stops: [Dunnington Post Office]}

- id: count-disagrees-with-van-list
  tags: [contradiction, fleet table]
  turns:
    - say: "orders and van list attached, got 4 vans in today. allow 8 min a drop"
      files: [produce_run.csv, van_list.csv]
  hidden:
    - {about: vehicles.count, say: "my bad its 3, list is right"}
  expect:
    values: {vehicles.count: 3, stops.service: 8 min}

- id: two-payloads-for-one-fleet
  tags: [contradiction, mixed units, unusual headers]
  turns:
    - say: >-
        3 identical vans, payload 700 kg each. they leave at 8:00 and must be back 15:00. the payload of the vans is
        1.2 t
      files: [tour_dienstag.csv]
  hidden:
    - about: vehicles.capacity
      words: ["700", "1.2 t", payload]
      say: "700 kg is correct, the other figure was from the old vans"
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 700 kg
      vehicles.start: "08:00"
      vehicles.end: "15:00"
    cells: {stops: {Kiosk Linden: {service: 5 min}}}

- id: two-start-times
  tags: [contradiction, matrix, typos, unusual headers]
  turns:
    - say: >-
        both vans leave the hub at 8am. 40 totes per van, avg 22mph round town, 5 min handover evrywhere. departure is
        9:30 for both vans
      files: [pharmacy_calls.csv, pharmacy_miles.csv]
  hidden:
    - about: vehicles.start
      words: ["9:30", "8am", "08:00"]
      say: "8. half nine is saturdays, ignore that"
  expect:
    values:
      vehicles.count: 2
      vehicles.start: "08:00"
      vehicles.capacity.parcels: 40
      travel.speed: 22 mph
      stops.service: 5 min
    cells: {stops: {Old Market: {latest: "13:00"}}}

- id: reload-at-the-yard
  tags: [unsupported, terse, unusual headers]
  turns:
    - say: "2 rigids ex Avonmouth, 14 plts each, 7am-5pm. they can come back and reload for a second trip"
      files: [site_drops.csv]
  expect:
    values:
      depot.name: Avonmouth
      vehicles.count: 2
      vehicles.capacity.pallets: 14
      vehicles.start: "07:00"
      vehicles.end: "17:00"
      vehicles.max_trips: 2
    cells: {stops: {Nailsea Surgery: {load.weight: 2100 kg, earliest: "10:00", latest: "15:00"}}}

- id: same-truck-added-later
  tags: [unsupported, multi-turn, mixed units, unusual headers]
  turns:
    - {say: "3 trucks, 2500 lb limit, out at 7, shifts capped at 480 min", files: [columbus_orders.csv]}
    - "Hilliard and Bexley have to ride on the same truck, they share an owner. oh and Hilliard went up to 900 lbs"
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 2500 lb
      vehicles.start: "07:00"
      vehicles.max_duration: 8 h
    cells: {stops: {Hilliard Pantry: {load.weight: 900 lb, earliest: "08:00", latest: "16:00"}}}
    rules: [Hilliard]

- id: fridge-van-only
  tags: [unsupported, fleet table, irrelevant numbers]
  turns:
    - say: >-
        todays orders + the vans. 9 mins per drop. Riverside Hotel must go on the Luton as thats the only one with a
        fridge. we did 312 drops last week btw, new record
      files: [produce_run.csv, van_list.csv]
  expect:
    values: {stops.service: 9 min}
    rules: [Riverside]
    unused: ["312"]

- id: printer-question-in-between
  tags: [off-topic, multi-turn, correction]
  turns:
    - say: "we load at 53.2894,-9.0112. 3 vans capacity 50 (qty col), away at 9"
      files: [linen_round.csv]
    - "unrelated but any idea why the label printer keeps flashing error 41"
    - "nvm. make the start half an hour earlier"
  expect:
    values:
      depot.lat: 53.2894
      depot.lon: -9.0112
      vehicles.count: 3
      vehicles.capacity.units: 50
      vehicles.start: "08:30"

- id: small-talk-first
  tags: [off-topic, multi-turn, typos, goal, unusual headers]
  turns:
    - "morning, do you know if the 2nd leg of the cup is on tv tonight"
    - say: "ok work. 3 transporters a 800kg, form 6:00, none of them more then 130 km"
      files: [tour_dienstag.csv]
    - "can we do it with less vehicles? that matters more than the distance"
  may_ask: [stops, vehicles.count, vehicles.capacity]
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 800 kg
      vehicles.start: "06:00"
      vehicles.max_distance: 130 km
    cells: {stops: {Mensa Burgdorf: {service: 20 min}}}
    goal: vehicles

- id: night-shift-pasted
  tags: [pasted table, missing fact, irrelevant numbers, mixed units]
  turns:
    - |-
      nights: 2 trucks out 22:00 back by 5am, 3/4 of an hour to tip at each store. alarm code for the shutter is 7730

      | store | lat | lon | pallets |
      |---|---|---|---|
      | DC | 53.5921 | -2.1874 | |
      | Bury | 53.5933 | -2.2966 | 7 |
      | Oldham | 53.5409 | -2.1114 | 9 |
      | Bolton | 53.5769 | -2.4282 | 6 |
      | Stockport | 53.4106 | -2.1575 | 5 |
      | Wigan | 53.5451 | -2.6325 | 4 |
  hidden:
    - {about: vehicles.capacity, say: "18 plts a truck"}
  expect:
    values:
      vehicles.count: 2
      vehicles.start: "22:00"
      vehicles.end: "05:00"
      stops.service: 45 min
      vehicles.capacity.pallets: 18
    unused: ["7730"]

- id: drip-fed-with-lunch
  tags: [multi-turn, terse, correction, unsupported, missing fact]
  turns:
    - {say: "fri run, 2 vans", files: [produce_run.csv]}
    - "out 0630 in by 1430. drivers need a 30 min lunch somewhere in the middle"
    - "acomb want theirs between 8 and 10"
    - "sorry 8 and 11"
  hidden:
    - {about: vehicles.capacity, say: "0.8t per van"}
  may_ask: [vehicles.start, vehicles.end]
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.weight: 800 kg
      vehicles.start: "06:30"
      vehicles.end: "14:30"
      break.length: 30 min
    cells: {stops: {Acomb Grocers: {earliest: "08:00", latest: "11:00"}}}
