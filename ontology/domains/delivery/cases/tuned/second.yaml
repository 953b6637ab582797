# Model-labelled.
- id: a-terse-typos
  tags: [typos, mixed units]
  turns:
    - {say: "3 vnas 0.75t each, leave qtr to 8 bak by 2. 10 mins a drop", files: [a_bristol.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 750 kg, vehicles.start: "07:45", vehicles.end: "14:00", stops.service: 10 min}

- id: a-rigids-typos
  tags: [typos, unusual header, goal]
  turns:
    - {say: "got 4 rigids, 12 pallet spcaes each. out 0630, tipping takes half an hr evrywhere. use as few wagons as poss", files: [a_leeds.csv]}
  expect:
    values: {vehicles.count: 4, vehicles.capacity.pallets: 12, vehicles.start: "06:30", stops.service: 30 min}
    cells: {stops: {Pudsey Timber: {earliest: "08:00", latest: "11:00"}}}
    goal: vehicles

- id: a-us-units
  tags: [mixed units, unusual header]
  turns:
    - {say: "two box trucks, 1200 kg payload ea (sheet is in pounds). figure 28 mph avg, neither truck over 90 miles. roll at 7", files: [a_columbus.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1200 kg, travel.speed: 28 mph, vehicles.max_distance: 90 mi, vehicles.start: "07:00"}
    cells: {stops: {Gahanna Pools: {load.weight: 910 lb}}}

- id: a-weight-and-cube
  tags: [mixed units, unusual header]
  turns:
    - {say: "veg run, start and finish at Packhouse. 2 vans, each good for 0.9 tonne and 4000 litres. shift no longer than 5h30, quarter of an hour per stop", files: [a_vegbox.csv]}
  expect:
    values: {depot.name: Packhouse, vehicles.count: 2, vehicles.capacity.weight: 900 kg, vehicles.capacity.volume: 4000 l, vehicles.max_duration: 5.5 h, stops.service: 15 min}
    cells: {stops: {Ely Wholefoods: {load.weight: 320 kg, load.volume: 1800 l}}}

- id: a-depot-point
  tags: [unusual header, irrelevant numbers]
  turns:
    - {say: "ticket 88213 - morning pharmacy run. we load at 52.9410, -1.1720. 2 vans 30 totes each, away 8.30. cut-off col is the latest we can turn up", files: [a_pharmacy.csv]}
  expect:
    values: {depot.lat: 52.941, depot.lon: -1.172, vehicles.count: 2, vehicles.capacity.parcels: 30, vehicles.start: "08:30"}
    cells: {stops: {Beeston: {latest: "11:00"}}}
    unused: ["88213"]

- id: a-yesterday-numbers
  tags: [irrelevant numbers]
  turns:
    - {say: "we did 143 km yesterday fwiw. today its 2 vans at 850kg, 8 til 4. im on ext 2207", files: [a_bristol.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 850 kg, vehicles.start: "08:00", vehicles.end: "16:00"}
    unused: ["143", "2207"]

- id: a-vans-off-road
  tags: [irrelevant numbers, arithmetic]
  turns:
    - {say: "5 trucks on the books but 2 are in the shop til friday. 2,500 lb each. no more than 3 stops per truck. bill it to PO 67104", files: [a_columbus.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 2500 lb, vehicles.max_stops: 3}
    unused: ["67104"]

- id: a-no-payload
  tags: [missing fact, typos]
  turns:
    - {say: "route these acros 2 vans pls, 7am start, knowle cant take it before 10", files: [a_bristol.csv]}
  hidden:
    - {about: vehicles.capacity, say: "plate says 1.05t, both the same"}
  expect:
    values: {vehicles.count: 2, vehicles.start: "07:00", vehicles.capacity.weight: 1050 kg}
    cells: {stops: {Knowle Grocers: {earliest: "10:00"}}}

- id: a-forgot-sheet
  tags: [missing fact, unusual header]
  turns:
    - "need tomorows pallet runs doing. 3 curtainsiders, 10 plts each, on the road from 7"
  hidden:
    - {about: stops, say: "oops never attached it", files: [a_leeds.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 10, vehicles.start: "07:00"}
    cells: {stops: {Batley Paints: {earliest: "11:00", latest: "15:00"}}}

- id: a-no-locations
  tags: [missing fact, matrix]
  turns:
    - {say: "linen drop, 2 vans take 70 pcs each. 12 min per site", files: [a_linen.csv]}
  hidden:
    - {about: stops.location, say: "havent got coords, only this road distance chart", files: [a_linen_km.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 70, stops.service: 12 min}

- id: a-no-depot-no-capacity
  tags: [missing fact, unusual header]
  turns:
    - {say: "3 vans out at 9 for these branches, have to be there by the cut-off. 5 min handover each", files: [a_pharmacy.csv]}
  hidden:
    - {about: depot, say: "our unit isnt on the sheet, its at lat 52.9385 lon -1.1660"}
    - {about: vehicles.capacity, say: "20 totes a van"}
  expect:
    values: {vehicles.count: 3, vehicles.start: "09:00", stops.service: 5 min, depot.lat: 52.9385, depot.lon: -1.166, vehicles.capacity.parcels: 20}
    cells: {stops: {Carlton: {latest: "12:30"}}}

- id: a-two-counts
  tags: [contradiction]
  turns:
    - {say: "2 vans today, 800kg each, leaving 8am. ashton arms by 11. all 3 vans need to be back for 3pm", files: [a_bristol.csv]}
  hidden:
    - {about: vehicles.count, words: [how many, 2 or 3, two or three, number of v], say: "3, my mistake"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 800 kg, vehicles.start: "08:00", vehicles.end: "15:00"}
    cells: {stops: {Ashton Arms: {latest: "11:00"}}}

- id: a-two-payloads
  tags: [contradiction, mixed units]
  turns:
    - {say: "3 identical trucks, payload 2000 lb each. start 6:30am, done by 2. load limit is 2000 kg per truck", files: [a_columbus.csv]}
  hidden:
    - {about: vehicles.capacity, words: [payload, load limit, capacity], say: "pounds. 2000 lb"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 2000 lb, vehicles.start: "06:30", vehicles.end: "14:00"}

- id: a-cancelled-but-due
  tags: [contradiction, matrix]
  turns:
    - {say: "2 vans, 75 pcs each, start 8. golf club has cancelled today. grand hotel by 9:30, golf club by 11", files: [a_linen.csv, a_linen_km.csv]}
  hidden:
    - {about: [stops.Golf, stops.latest], words: [Golf, golf], say: "golf club is cancelled, leave it off. the by 11 was meant for marina inn"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 75, vehicles.start: "08:00"}
    cells: {stops: {Grand Hotel: {latest: "09:30"}, Marina Inn: {latest: "11:00"}}}
    removed: {stops: [Golf Club]}

- id: a-lunch-break
  tags: [rule, unusual header]
  turns:
    - {say: "3 lorries x 14 pallets, 7 to 5, 20 min a drop. each driver has to get a 45 min break somewhere between 12 and 2", files: [a_leeds.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 14, vehicles.start: "07:00", vehicles.end: "17:00", stops.service: 20 min, break.length: 45 min, break.earliest: "12:00", break.latest: "14:00"}
    cells: {stops: {Garforth Tiles: {latest: "12:00"}}}

- id: a-reload
  tags: [rule, typos]
  turns:
    - {say: "only the 1 van today, 800 kg, 7am-6pm. it'll have to come bakc and reload for a second trip", files: [a_bristol.csv]}
  expect:
    values: {vehicles.count: 1, vehicles.capacity.weight: 800 kg, vehicles.start: "07:00", vehicles.end: "18:00", vehicles.max_trips: 100}

- id: a-freeway-later
  tags: [unsupported, multi-turn, correction]
  turns:
    - {say: "3 trucks 1800 lbs each, out at 8", files: [a_columbus.csv]}
    - "make that 7:15. and they have to stay off the freeway, no I-270"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 1800 lb, vehicles.start: "07:15"}
    unsupported: [freeway]

- id: a-printer-aside
  tags: [off-topic, multi-turn, correction]
  turns:
    - {say: "2 vans 900kg, 8 mins per stop, start half 7", files: [a_bristol.csv]}
    - "unrelated but any idea why the label printer keeps spitting out blanks"
    - "nvm. fishponds cafe is shut, take it off"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 900 kg, stops.service: 8 min, vehicles.start: "07:30"}
    removed: {stops: [Fishponds Cafe]}

- id: a-football-first
  tags: [off-topic, multi-turn, matrix, goal]
  turns:
    - "morning. who won the footy last night?"
    - {say: "ok work then. linen round, three vans availble, 60 pcs a van. send out the fewest you can", files: [a_linen.csv, a_linen_km.csv]}
  may_ask: [stops, vehicles.count]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 60}
    goal: vehicles

- id: a-wrong-window
  tags: [off-topic, multi-turn, fleet table]
  turns:
    - {say: "drops + van list attached, allow 10 min each", files: [a_bristol.csv, a_fleet.csv]}
    - "2 bacon rolls and a tea for me, ill pay you back at 11"
    - "lol wrong window. kingswood bakery has to go on the Luton"
  expect:
    values: {stops.service: 10 min}
    rules: [Kingswood]

- id: a-inline-correction
  tags: [correction, mixed units]
  turns:
    - {say: "2 vans, 700kg no wait the hire ones are 950. start 8, finish by 1. redland is 0.3t now not 220", files: [a_bristol.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 950 kg, vehicles.start: "08:00", vehicles.end: "13:00"}
    cells: {stops: {Redland Stores: {load.weight: 300 kg}}}

- id: a-relative-changes
  tags: [correction, multi-turn, arithmetic]
  turns:
    - {say: "4 wagons 12 pallets each, start 7, back by 4", files: [a_leeds.csv]}
    - "one failed its walkround so were a wagon down"
    - "otley want 2 more plts on top. and start everyone half an hour earlier, same finish"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 12, vehicles.start: "06:30", vehicles.end: "16:00"}
    cells: {stops: {Otley Farm Supplies: {load.pallets: 5}, Shipley Fixings: {earliest: "10:00"}}}

- id: a-wrong-stop-pulled
  tags: [correction, multi-turn, typos]
  turns:
    - {say: "2 trucks, 2600 lb ea. skip bexley, credit hold", files: [a_columbus.csv]}
    - "my bad its obetz thats on hold not bexley. put bexely back"
    - "gahanna forklift is down so unload there is 3/4 hr"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 2600 lb}
    cells: {stops: {Gahanna Pools: {service: 45 min}}}
    removed: {stops: [Obetz Tire]}

- id: a-order-and-apart
  tags: [rules, multi-turn]
  turns:
    - {say: "3 vans 650 kg. harbour deli before clifton pantry, same van", files: [a_bristol.csv]}
    - "also dont put horfield and ashton on the same van"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 650 kg}
    rules: [Harbour, Horfield]

- id: a-pasted-night-run
  tags: [pasted table, mixed units, goal]
  turns:
    - |
      night parts run. 2 vans, 40 boxes each, out 10pm back by 4am. 90 secs a drop, its just lockers. least total time pls, not bothered about mileage

      Site,Lat,Lon,Boxes
      Hub,52.4050,-1.5100,
      Rugby locker,52.3710,-1.2620,14
      Nuneaton locker,52.5230,-1.4680,9
      Warwick locker,52.2820,-1.5850,17
      Solihull locker,52.4120,-1.7780,12
      Hinckley locker,52.5410,-1.3730,8
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 40, vehicles.start: "22:00", vehicles.end: "04:00", stops.service: 1.5 min}
    goal: duration

- id: a-fleet-count-clash
  tags: [contradiction, fleet table]
  turns:
    - {say: "plan for the 4 vans on the fleet sheet. avg 25 km/h in town, roads are about 1.4x the straight line", files: [a_bristol.csv, a_fleet.csv]}
  hidden:
    - {about: vehicles.count, say: "sheet is right, 3. forgot we sold one"}
  expect:
    values: {vehicles.count: 3, travel.speed: 25 km/h, travel.detour: 1.4}

- id: a-limit-lifted
  tags: [correction, multi-turn, missing fact, unusual header]
  turns:
    - {say: "2 electric vans, 700 kg and 4.5 m3 each, max 60 miles a van. off at 8", files: [a_vegbox.csv]}
    - "were taking the diesels instead so scrap the mileage limit. 1t each, same cube"
    - "cottenham school only between half 9 and 11"
  hidden:
    - {about: depot, say: "they go from the packhouse"}
  expect:
    values: {depot.name: Packhouse, vehicles.count: 2, vehicles.capacity.weight: 1000 kg, vehicles.capacity.volume: 4500 l, vehicles.start: "08:00"}
    cells: {stops: {Cottenham School: {earliest: "09:30", latest: "11:00"}, Soham Larder: {load.weight: 110 kg}}}

- id: a-drip-fed
  tags: [multi-turn, irrelevant numbers, unsupported, typos]
  turns:
    - {say: "todays list", files: [a_bristol.csv]}
    - "2 vans, tonne each, 9-5. fuel card ends 5530"
    - "clifton + harbour both need it befor noon. van 2 has to finish at the garage in Keynsham insted of coming back here"
  may_ask: [vehicles.count, vehicles.capacity]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1000 kg, vehicles.start: "09:00", vehicles.end: "17:00"}
    cells: {stops: {Clifton Pantry: {latest: "12:00"}, Harbour Deli: {latest: "12:00"}}}
    unsupported: [garage]
    unused: ["5530"]
