# Model-labelled.

# Terse, with typos
- id: c-bread-terse
  tags: [terse]
  turns:
    - {say: "2 vans 40 crates ea, out 5.30 back by 11", files: [c_bakery.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 40, vehicles.start: "05:30", vehicles.end: "11:00"}

- id: c-gensets-terse
  tags: [terse, goal]
  turns:
    - {say: "genset filter drops. 3 pickups, 45min per site, 0730-1700, max 4 sites each. use as few pickups as poss", files: [c_towers.csv]}
  expect:
    values: {vehicles.count: 3, stops.service: 45 min, vehicles.start: "07:30", vehicles.end: "17:00", vehicles.max_stops: 4}
    goal: vehicles

- id: c-feed-typos
  tags: [typos, terse]
  turns:
    - {say: "3 truks on tomorow, 12 palets a peice. leav 6am, unlaoding is 25 mins a farm. skip ohapuo stud theyve cancled", files: [c_feed.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 12, vehicles.start: "06:00", stops.service: 25 min}
    removed: {stops: [Ohaupo Stud]}

- id: c-produce-typos
  tags: [typos, depot]
  turns:
    - {say: "pls rout these, evrything loads at eping packhouse. two bakkies 950kg eahc, strat 6am. milnerton bistor cant take it befor 10", files: [c_produce.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 950 kg, vehicles.start: "06:00", depot.name: Epping Packhouse}
    cells: {stops: {Milnerton Bistro: {earliest: "10:00"}, Claremont Market: {load.weight: 540 kg, service: 20 min}}}

- id: c-pasted-paint
  tags: [typos, terse, pasted]
  turns:
    - |
      paint run, 1 ute, taks 900kg, leavign 7am, 10 min a drop

      Site,Lat,Lon,Wt kg
      Depot,-34.8810,138.5720,
      Norwood Reno,-34.9210,138.6340,120
      Glenelg Units,-34.9800,138.5160,260
      Prospect School,-34.8840,138.5950,85
      Modbury Clinic,-34.8330,138.6840,190
      Semaphore Surf Club,-34.8390,138.4820,140
  expect:
    values: {vehicles.count: 1, vehicles.capacity.weight: 900 kg, vehicles.start: "07:00", stops.service: 10 min}
    cells: {stops: {Glenelg Units: {load.weight: 260 kg}}}

- id: c-fleet-sheet
  tags: [terse, fleet table, goal]
  turns:
    - {say: "jobs + trucks attached. least total hours, dont care about miles. bexley by noon", files: [c_hvac.csv, c_hvac_trucks.csv]}
  expect:
    cells: {stops: {Bexley Library: {latest: "12:00", load.weight: 295 lb}}}
    goal: duration

# Mixed units
- id: c-hvac-imperial
  tags: [mixed units]
  turns:
    - {say: "Got 3 box trucks, 1500 kg payload per the door sticker. Figure 28 mph average and keep each one under 90 miles. Roll at 7am.", files: [c_hvac.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 1500 kg, travel.speed: 28 mph, vehicles.max_distance: 90 mi, vehicles.start: "07:00"}
    cells: {stops: {Obetz Cold Store: {load.weight: 1710 lb}}}

- id: c-linen-litres
  tags: [mixed units]
  turns:
    - {say: "Bom dia. We have 2 vans, each takes 8 m3 and 1.1 t. Quarter of an hour in each hotel. Ria Hostel is 1600 litres today, the weight is the same.", files: [c_linen.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 8000 l, vehicles.capacity.weight: 1100 kg, stops.service: 15 min}
    cells: {stops: {Ria Hostel: {load.volume: 1600 l}}}

- id: c-drinks-tonnes
  tags: [mixed units]
  turns:
    - {say: "2 LKW with 1,5 t payload each. Start 6:45, a tour may take maximum 450 minutes. 20 min per customer. Hotel Rebstock gets 0,8 t instead of what is in the list", files: [c_getraenke.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1500 kg, vehicles.start: "06:45", vehicles.max_duration: 7.5 h, stops.service: 20 min}
    cells: {stops: {Hotel Rebstock: {load.weight: 800 kg}, Gasthaus Linde: {earliest: "08:00", latest: "12:00"}}}

- id: c-parts-miles
  tags: [mixed units, matrix, multi-turn]
  turns:
    - {say: "parts run and the road km chart. 3 vans, 30 pcs each, they average 70 km/h", files: [c_parts.csv, c_parts_km.csv]}
    - lease guy says no van over 100 miles a day, put that in. and selkirk takes half an hour to unload
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 30, travel.speed: 70 km/h, vehicles.max_distance: 100 mi}
    cells: {stops: {Selkirk Auto: {service: 30 min}}}

# Corrections
- id: c-bread-van-down
  tags: [correction, multi-turn]
  turns:
    - {say: "3 vans, 35 crates each, all out at 6am. 5 mins a drop", files: [c_bakery.csv]}
    - scrap that, ones not starting so its 2
    - and pudsey rang they want 8 crates not 11
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 35, vehicles.start: "06:00", stops.service: 5 min}
    cells: {stops: {Pudsey Canteen: {load.parcels: 8}}}

- id: c-lpg-self-correct
  tags: [correction]
  turns:
    - {say: "Kindly plan the cylinder delivery, Qty column is the cylinders. 4 tempos, sorry 3 tempos only, 50 cylinders each. Starting 9 am. No wait, loading will finish late, make it 9:45.", files: [c_lpg.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.units: 50, vehicles.start: "09:45"}

- id: c-feed-wrong-farm
  tags: [correction, multi-turn]
  turns:
    - {say: "Three trucks, 14 pallets each, away at 7am. Leave Totara Flats off, their race is flooded.", files: [c_feed.csv]}
    - ah bugger wrong farm. Totara is fine put them back, its Riverbend thats under water, take that one off
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 14, vehicles.start: "07:00"}
    removed: {stops: [Riverbend Dairy]}

- id: c-hvac-pounds-not-kilos
  tags: [correction, mixed units, multi-turn]
  turns:
    - {say: "3 trucks, 3000 kg each, 7am to 3pm", files: [c_hvac.csv]}
    - my bad that 3000 is pounds
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 3000 lb, vehicles.start: "07:00", vehicles.end: "15:00"}
    cells: {stops: {Gahanna Lofts: {load.weight: 1120 lb}}}

- id: c-towers-goal-change
  tags: [correction, goal, multi-turn]
  turns:
    - {say: "4 crews available, one vehicle each, 8am to 5pm. An hour per site. Use the fewest vehicles.", files: [c_towers.csv]}
    - Change of plan from the boss, go for the lowest total time instead. Also Rongai Hill needs 2 hrs, the battery bank is being swapped
  expect:
    values: {vehicles.count: 4, vehicles.start: "08:00", vehicles.end: "17:00", stops.service: 60 min}
    cells: {stops: {Rongai Hill: {service: 120 min}}}
    goal: duration

- id: c-drinks-later-slot
  tags: [correction, multi-turn]
  turns:
    - {say: "Please plan with 2 trucks, 1400 kg each, 07:00 until 16:00. Kiosk Seepark only from 13:00 today.", files: [c_getraenke.csv]}
    - I read the mail wrong, the Kiosk is from 14:00. And Sportheim Umkirch falls out, no delivery
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1400 kg, vehicles.start: "07:00", vehicles.end: "16:00"}
    cells: {stops: {Kiosk Seepark: {earliest: "14:00"}, Hotel Rebstock: {latest: "11:00"}}}
    removed: {stops: [Sportheim Umkirch]}

# Irrelevant numbers
- id: c-hvac-po-number
  tags: [irrelevant numbers]
  turns:
    - {say: "This is all on PO 88317. Two trucks at 3,800 lbs apiece, out at 6:30am, back by 2:30pm. I'm at ext 2214 if anything's off.", files: [c_hvac.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 3800 lb, vehicles.start: "06:30", vehicles.end: "14:30"}
    cells: {stops: {Dublin Dental: {load.weight: 640 lb}}}
    unused: ["88317", "2214"]

- id: c-feed-last-week
  tags: [irrelevant numbers]
  turns:
    - {say: "We did 412 km on this run last week and the boss wasnt stoked. 2 trucks, 16 pallet decks, 20 min a farm. Gravel and windy out there so add 40% to the straight line distances", files: [c_feed.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 16, stops.service: 20 min, travel.detour: 1.4}
    unused: ["412"]

- id: c-pharmacy-alarm
  tags: [irrelevant numbers, depot]
  turns:
    - {say: "Morning run. We load at 51.9050, -8.3560, alarm code there is 7702. Two vans, 20 totes a van, on the road half eight and home for 1pm", files: [c_pharmacy.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 20, vehicles.start: "08:30", vehicles.end: "13:00", depot.lat: 51.905, depot.lon: -8.356}
    unused: ["7702"]

- id: c-lpg-invoice
  tags: [irrelevant numbers, multi-turn]
  turns:
    - {say: "2 vehicles, capacity 70 units each. Traffic is heavy so take 22 kmph. Challan series starts from 5601.", files: [c_lpg.csv]}
    - Moshi Sweets has increased to 15. Their outstanding is Rs 18400, just for your information
  expect:
    values: {vehicles.count: 2, vehicles.capacity.units: 70, travel.speed: 22 km/h}
    cells: {stops: {Moshi Sweets: {load.units: 15}}}
    unused: ["5601", "18400"]

# A missing fact
- id: c-bread-no-capacity
  tags: [missing fact, terse]
  turns:
    - {say: "saturdays round, 2 vans from 6am, no garforth this week", files: [c_bakery.csv]}
  hidden:
    - {about: vehicles.capacity, say: 32 crates a van}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 32, vehicles.start: "06:00"}
    removed: {stops: [Garforth Farm Shop]}

- id: c-feed-no-count
  tags: [missing fact]
  turns:
    - {say: "Can you sort the meal run. Our trucks hold 10 pallets and need to be back in the yard by 3pm.", files: [c_feed.csv]}
  hidden:
    - {about: vehicles.count, say: four on the road today}
  expect:
    values: {vehicles.count: 4, vehicles.capacity.pallets: 10, vehicles.end: "15:00"}

- id: c-pharmacy-no-depot
  tags: [missing fact, depot]
  turns:
    - {say: "2 vans 18 totes each leaving our place at 9am, allow 8 mins a shop for the signature", files: [c_pharmacy.csv]}
  hidden:
    - {about: depot, say: "its not on the sheet, we're at lat 51.8720 long -8.4790"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 18, vehicles.start: "09:00", stops.service: 8 min, depot.lat: 51.872, depot.lon: -8.479}

- id: c-linen-no-file
  tags: [missing fact]
  turns:
    - I need the routes for the hotel linen of tomorrow, 3 vans of 6 m3 and 900 kg, leaving at 8h00
  hidden:
    - {about: stops, say: "sorry, forgot the attachment", files: [c_linen.csv]}
  may_ask: [depot]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 6000 l, vehicles.capacity.weight: 900 kg, vehicles.start: "08:00"}

- id: c-parts-no-locations
  tags: [missing fact, matrix]
  turns:
    - {say: "two vans, 30 pieces each, 10 min per shop. oakbank needs theirs by 11am", files: [c_parts.csv]}
  hidden:
    - {about: [stops.location, distances], say: "dont have gps for them, heres the km chart we use", files: [c_parts_km.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 30, stops.service: 10 min}
    cells: {stops: {Oakbank Motors: {latest: "11:00"}}}

- id: c-produce-bare
  tags: [missing fact, multi-turn, terse]
  turns:
    - {say: "howzit, todays drops ex Epping Packhouse. 3 bakkies", files: [c_produce.csv]}
    - oh and out at 5am, claremont no later than 7am
  hidden:
    - {about: vehicles.capacity, say: 0.75 tonne each}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 750 kg, vehicles.start: "05:00", depot.name: Epping Packhouse}
    cells: {stops: {Claremont Market: {latest: "07:00"}, Sea Point Grocer: {load.weight: 280 kg, service: 15 min}}}

# A contradiction
- id: c-linen-two-counts
  tags: [contradiction]
  turns:
    - {say: "We have 2 vans for this, 7 m3 and 1000 kg each. 12 minutes per hotel. All 3 vans leave at 07:30.", files: [c_linen.csv]}
  hidden:
    - {about: vehicles.count, words: [how many vans, number of vehicles, 2 or 3], say: "3 vans, the 2 was my mistake"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 7000 l, vehicles.capacity.weight: 1000 kg, stops.service: 12 min, vehicles.start: "07:30"}

- id: c-drinks-two-payloads
  tags: [contradiction, mixed units]
  turns:
    - {say: "3 identical Sprinter, payload 1,2 t each. Departure 07:00. Please respect the payload of 950 kg per Sprinter, we had a police control.", files: [c_getraenke.csv]}
  hidden:
    - {about: vehicles.capacity, words: ["950"], say: "950 kg is correct, the other figure was before the tail lift"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 950 kg, vehicles.start: "07:00"}
    cells: {stops: {Pizzeria Dreisam: {earliest: "11:00"}}}

- id: c-towers-two-finishes
  tags: [contradiction]
  turns:
    - {say: "3 vehicles out at 8am and all back by 4pm. 40 mins on each site, average 30 km/h. Return deadline for all vehicles is 6pm.", files: [c_towers.csv]}
  hidden:
    - {about: vehicles.end, words: ["16:00", "18:00", 4pm, 6pm], say: 4pm is the right one}
  expect:
    values: {vehicles.count: 3, vehicles.start: "08:00", vehicles.end: "16:00", stops.service: 40 min, travel.speed: 30 km/h}

- id: c-hvac-count-vs-sheet
  tags: [contradiction, fleet table]
  turns:
    - {say: "Route these on our 4 trucks, the full fleet list is attached. Westerville can't receive until 10am.", files: [c_hvac.csv, c_hvac_trucks.csv]}
  hidden:
    - {about: vehicles.count, say: "Right, we sold one. It's 3, like the list says."}
  expect:
    values: {vehicles.count: 3}
    cells: {stops: {Westerville Clinic: {earliest: "10:00", load.weight: 860 lb}}}

# A requirement that cannot be modelled
- id: c-feed-lunch
  tags: [rule]
  turns:
    - {say: "3 trucks x 12 pallets, 6am to 4pm. Every driver has to get a 30 min lunch break somewhere between 11 and 1, needs to be in the plan", files: [c_feed.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 12, vehicles.start: "06:00", vehicles.end: "16:00", break.length: 30 min, break.earliest: "11:00", break.latest: "13:00"}

- id: c-hvac-bridges
  tags: [unsupported]
  turns:
    - {say: "2 trucks, 4000 lb each, start 7am. Routes have to stay clear of low bridges. Grove City is on credit hold so drop it.", files: [c_hvac.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 4000 lb, vehicles.start: "07:00"}
    cells: {stops: {Hilliard Middle School: {load.weight: 1450 lb}}}
    removed: {stops: [Grove City Storage]}
    unsupported: [bridge]

- id: c-lpg-reload
  tags: [rule, multi-turn]
  turns:
    - {say: "3 tempos of 48 units each, timing 8 am to 6 pm, 15 min per party", files: [c_lpg.csv]}
    - One more thing, each tempo must come back to godown to reload and go for a second trip
  expect:
    values: {vehicles.count: 3, vehicles.capacity.units: 48, vehicles.start: "08:00", vehicles.end: "18:00", stops.service: 15 min, vehicles.max_trips: 100}

- id: c-towers-live-traffic
  tags: [unsupported, irrelevant numbers]
  turns:
    - {say: "Work order 30952. 2 pickups from 7am, 30 min a site, shifts max 9 hrs. The plan must follow live traffic and reroute them during the day.", files: [c_towers.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.start: "07:00", stops.service: 30 min, vehicles.max_duration: 9 h}
    unsupported: [traffic]
    unused: ["30952"]

# An off-topic message
- id: c-bread-cricket
  tags: [off-topic, multi-turn]
  turns:
    - {say: "2 vans, 36 crates apiece, away at 5am", files: [c_bakery.csv]}
    - any idea who won the cricket last night
    - nvm. roundhay needs to be there by 9 now
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 36, vehicles.start: "05:00"}
    cells: {stops: {Roundhay Tearoom: {latest: "09:00"}}}

- id: c-parts-printer
  tags: [off-topic, multi-turn, matrix]
  turns:
    - hey do you know how to get a label printer to stop spitting out blanks
    - {say: "ok whatever. plan this, 2 vans 35 pcs each, 3 shops a van tops, leave 8:15am", files: [c_parts.csv, c_parts_km.csv]}
  may_ask: [stops, vehicles.count]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 35, vehicles.max_stops: 3, vehicles.start: "08:15"}

- id: c-linen-wrong-window
  tags: [off-topic, multi-turn, goal]
  turns:
    - {say: "4 vans available, 7.5 m3 / 1000 kg. I want to send the minimum of vans.", files: [c_linen.csv]}
    - can you buy bread and oranges on the way home, I will be late
    - sorry that was for another chat. Marina Suites only receives between 10h and 12h
  expect:
    values: {vehicles.count: 4, vehicles.capacity.volume: 7500 l, vehicles.capacity.weight: 1000 kg}
    cells: {stops: {Marina Suites: {earliest: "10:00", latest: "12:00"}}}
    goal: vehicles

# Other ways of working
- id: c-towers-night
  tags: [terse, night shift]
  turns:
    - {say: "night change window. 2 vans, out 2200 back 0500, 50 min/site, roads empty so 55kph. ruiru + kikuyu postponed, leave out", files: [c_towers.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.start: "22:00", vehicles.end: "05:00", stops.service: 50 min, travel.speed: 55 km/h}
    removed: {stops: [Ruiru East, Kikuyu Exchange]}

- id: c-pasted-water
  tags: [pasted, mixed units, multi-turn]
  turns:
    - |
      hola, water deliveries for tomorrow, 2 tankers of 9 m3

      | Cliente | Latitud | Longitud | Volumen (l) |
      |---|---|---|---|
      | Base | -33.3620 | -70.7310 | |
      | Parcela Los Aromos | -33.2850 | -70.8760 | 3000 |
      | Escuela Batuco | -33.2300 | -70.8090 | 4500 |
      | Vivero Colina | -33.2020 | -70.6740 | 2500 |
      | Faena Chicureo | -33.2810 | -70.6520 | 3800 |
      | Posta Noviciado | -33.3930 | -70.8580 | 1500 |
    - pumping is 35 min in each one, and the escuela must be before 1pm. we go out at 8am
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 9000 l, stops.service: 35 min, vehicles.start: "08:00"}
    cells: {stops: {Escuela Batuco: {latest: "13:00"}}}

- id: c-pharmacy-all-at-once
  tags: [correction, typos, depot]
  turns:
    - {say: "afternoon run, depot is at 51.8985,-8.4756. 2 vans 24 totes, out at 2pm. midelton shuts at 4 today not 5, and blarny is 5 totes, no sorry 6", files: [c_pharmacy.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 24, vehicles.start: "14:00", depot.lat: 51.8985, depot.lon: -8.4756}
    cells: {stops: {Midleton Dispensary: {latest: "16:00"}, Blarney Pharmacy: {load.parcels: 6}}}
