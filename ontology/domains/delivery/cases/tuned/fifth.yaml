# Model-labelled.
- id: d-bread-early
  tags: [terse, times]
  turns:
    - {say: "bread run sat. 2 sprinters, 40 crates a piece, rolling at quarter to six, 7 mins a drop", files: [d_bakery.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 40, vehicles.start: "05:45", stops.service: 7 min}

- id: d-bread-one-in-garage
  tags: [arithmetic, typos, cell]
  turns:
    - say: "got 4 vans but ones in for its MOT so cant use it. each holds 30 crates. leave 6.15am. morley rang, they want 4 extra crates on top of whats on teh sheet"
      files: [d_bakery.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 30, vehicles.start: "06:15"}
    cells: {stops: {Morley Co-op: {load.parcels: 18}}}

- id: d-bread-no-capacity
  tags: [multi-turn, missing fact, removed]
  turns:
    - {say: "three vans out at 6am", files: [d_bakery.csv]}
    - "oh its half term so nothing for the school"
  hidden:
    - {about: vehicles.capacity, say: "4 stacks of 6 crates in each, so 24"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 24, vehicles.start: "06:00"}
    removed: {stops: [Horsforth Primary]}

- id: d-bread-cancel-undone
  tags: [multi-turn, correction, removed]
  turns:
    - {say: "2 vans, 45 crates each, 6am start. take off pudsey and the tearoom", files: [d_bakery.csv]}
    - "tearoom is open after all, put it back. they need it by nine tho"
    - "and both vans back in the yard by half eleven"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 45, vehicles.start: "06:00", vehicles.end: "11:30"}
    cells: {stops: {Roundhay Tearoom: {latest: "09:00"}}}
    removed: {stops: [Pudsey Sandwich Bar]}

- id: d-drinks-two-capacities
  tags: [mixed units, second language]
  turns:
    - say: "Hello, pls make the Touren for tomorrow. We have 3 LKW, each 3,2 t Nutzlast and 6 pallet places. Abfahrt 6:30 Uhr, latest back 15 Uhr. Per customer 20 Min."
      files: [d_getraenke.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 3200 kg, vehicles.capacity.pallets: 6, vehicles.start: "06:30", vehicles.end: "15:00", stops.service: 20 min}

- id: d-drinks-gross-and-payload
  tags: [irrelevant number, goal]
  turns:
    - say: "four 7.5-tonners available, actual payload 2700 kg each. send out as few as possible. our cost centre is 58120"
      files: [d_getraenke.csv]
  expect:
    values: {vehicles.count: 4, vehicles.capacity.weight: 2700 kg}
    goal: vehicles
    unused: ["58120"]

- id: d-drinks-driver-break
  tags: [break, shift]
  turns:
    - say: "2 trucks a 8 pallets, start 07:00, shift max 8,5 h. drivers must take a 45 min break somewhere between 11 and 13. Gasthof Linde only from 10:00"
      files: [d_getraenke.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 8, vehicles.start: "07:00", vehicles.max_duration: 8.5 h,
             break.length: 45 min, break.earliest: "11:00", break.latest: "13:00"}
    cells: {stops: {Gasthof Linde: {earliest: "10:00"}}}

- id: d-drinks-rental-swap
  tags: [multi-turn, correction, cell]
  turns:
    - {say: "2 lorries, 4 t each, from 7 in the morning", files: [d_getraenke.csv]}
    - "Workshop keeps both. We get instead 3 rentals, only 2,8 t each. And Kaufungen is 1,6 t now, not 2,1"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 2800 kg, vehicles.start: "07:00"}
    cells: {stops: {Markt Kaufungen: {load.weight: 1600 kg}}}

- id: d-hvac-imperial
  tags: [mixed units, range, speed]
  turns:
    - say: "3 box trucks, 3,500 lbs per. figure 32 mph avg. lease caps us at 120 miles a truck a day. 7a-3:30p"
      files: [d_hvac.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 3500 lb, travel.speed: 32 mph, vehicles.max_distance: 120 mi, vehicles.start: "07:00", vehicles.end: "15:30"}

- id: d-hvac-fleet-sheet
  tags: [fleet table, removed, goal]
  turns:
    - say: "orders + truck list attached. Transit 3 is down with a bad alternator, pull it. OT is killing us so go for least total driver hours"
      files: [d_hvac.csv, d_fleet.csv]
  expect:
    removed: {vehicles: [Transit 3]}
    goal: duration

- id: d-hvac-count-clash
  tags: [contradiction]
  turns:
    - say: "Route these on our 3 stake beds, 4k lbs each. Roll at 6:30 am. Those 2 trucks are all I have, both back by 2 pm."
      files: [d_hvac.csv]
  hidden:
    - {about: vehicles.count, words: [how many, "2 or 3", "3 or 2"], say: "my bad, 2. we sold the third"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 4000 lb, vehicles.start: "06:30", vehicles.end: "14:00"}

- id: d-hvac-will-call
  tags: [multi-turn, off-topic, removed, cell]
  turns:
    - {say: "two trucks 5000 lb ea, out the door at 7am", files: [d_hvac.csv]}
    - "unrelated but know any good wing places near the airport"
    - "ok Hilliard is picking up will-call so no delivery. Gahanna's forklift is broke, make that an hour and a quarter to unload"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 5000 lb, vehicles.start: "07:00"}
    cells: {stops: {Gahanna Sheet Metal: {service: 75 min}}}
    removed: {stops: [Hilliard Plumbing]}

- id: d-chemists-godown-point
  tags: [depot, speed, unusual header]
  turns:
    - say: "Kindly plan for 3 nos. tempo, 45 cartons each. Godown is at 18.4876, 73.8672. Dispatch 9.30 am. Traffic is heavy, take 18 kmph only"
      files: [d_chemists.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 45, depot.lat: 18.4876, depot.lon: 73.8672, vehicles.start: "09:30", travel.speed: 18 km/h}
    cells: {stops: {Aundh Wellness: {load.parcels: 22}}}

- id: d-chemists-no-depot
  tags: [missing fact, depot]
  turns:
    - {say: "2 Tata Ace, 60 ctns per vehicle, start 9 am, 10 min per shop. pls do the needful", files: [d_chemists.csv]}
  hidden:
    - {about: depot, say: "from our godown, not in the list. lat 18.5018 long 73.8636"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 60, vehicles.start: "09:00", stops.service: 10 min, depot.lat: 18.5018, depot.lon: 73.8636}
    cells: {stops: {Camp Dispensary: {load.parcels: 20}}}

- id: d-chemists-slot-moved
  tags: [multi-turn, window, irrelevant number]
  turns:
    - say: "4 e-autos, 35 cartons each, 70 km on one charge. all start from 18.4990, 73.8580 at 9am. e-way bill series is 77310"
      files: [d_chemists.csv]
    - "Katraj party called, revised slot 2 to 4 pm. also batteries are old, keep it to 55 km"
  expect:
    values: {vehicles.count: 4, vehicles.capacity.parcels: 35, vehicles.max_distance: 55 km, depot.lat: 18.4990, depot.lon: 73.8580, vehicles.start: "09:00"}
    cells: {stops: {Katraj Drug House: {earliest: "14:00", latest: "16:00"}, Kothrud Medico: {load.parcels: 14}}}
    unused: ["77310"]

- id: d-diesel-windy-roads
  tags: [volume, detour]
  turns:
    - say: "couple of mini tankers, 8000L each. back roads are windy so add 40% to the crow-flies distance. 25 min pumping at each. least kms please, RUCs are brutal"
      files: [d_diesel.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 8000 l, travel.detour: 1.4, stops.service: 25 min}
    cells: {stops: {Whatawhata Quarry: {load.volume: 4200 l}}}
    goal: distance

- id: d-diesel-safe-fill
  tags: [mixed units, arithmetic, shift]
  turns:
    - say: "3 tankers, 6 cube tanks but we only ever fill to 90%. on the road from 5am, no one does more than 9 and a half hrs"
      files: [d_diesel.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 5400 l, vehicles.start: "05:00", vehicles.max_duration: 9.5 h}
    cells: {stops: {Matangi Orchards: {load.volume: 900 l}}}

- id: d-diesel-refill
  tags: [reloading]
  turns:
    - say: "just the one truck today, holds 9000 litres, starts 6am. it'll have to come back to Te Rapa to refill and do a second trip"
      files: [d_diesel.csv]
  expect:
    values: {vehicles.count: 1, vehicles.capacity.volume: 9000 l, vehicles.start: "06:00", vehicles.max_trips: 100}
    cells: {stops: {Horotiu Sawmill: {load.volume: 1500 l}}}

- id: d-diesel-stop-credit
  tags: [multi-turn, missing fact, removed, cell]
  turns:
    - {say: "sort tomorrows fuel run for 2 trucks, away at 7am", files: [d_diesel.csv]}
    - "sawmill's on stop credit, skip em. and double the stud's order"
  hidden:
    - {about: vehicles.capacity, say: "seven and a half thousand litres a truck"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 7500 l, vehicles.start: "07:00"}
    cells: {stops: {Tauwhare Stud: {load.volume: 1400 l}}}
    removed: {stops: [Horotiu Sawmill]}

- id: d-linen-named-depot
  tags: [depot, unusual header, times]
  turns:
    - say: "2 carrinhas (vans) of 650kg, leaving from Lavandaria Central at 6h30, return until 14h. a quarter of hour in each hotel"
      files: [d_linen.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 650 kg, depot.name: Lavandaria Central, vehicles.start: "06:30", vehicles.end: "14:00", stops.service: 15 min}
    cells: {stops: {Belem Suites: {load.weight: 160 kg, earliest: "07:30", latest: "12:00"}}}

- id: d-linen-payload-clash
  tags: [contradiction]
  turns:
    - say: "3 identical vans, max load 600 kg each, from Lavandaria Central at 7h. 10 min per hotel. remember the max load of each van is 450 kg"
      files: [d_linen.csv]
  hidden:
    - {about: vehicles.capacity, words: ["450"], say: "450 is right, 600 was before we fitted the tail lifts"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 450 kg, depot.name: Lavandaria Central, vehicles.start: "07:00", stops.service: 10 min}
    cells: {stops: {Saldanha Inn: {load.weight: 130 kg, earliest: "07:00", latest: "14:00"}}}

- id: d-linen-dock-works
  tags: [multi-turn, goal, window]
  turns:
    - {say: "base is the lavandaria. 3 vans, half a tonne each, start 06h00, use the fewest vans you can", files: [d_linen.csv]}
    - "Miradouro has works in the street, dock closes 9h30 tomorrow"
    - "hmm forget fewest vans, the drivers are paid anyway. minimum km"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 500 kg, depot.name: Lavandaria Central, vehicles.start: "06:00"}
    cells: {stops: {Hotel Miradouro: {load.weight: 210 kg, earliest: "07:00", latest: "09:30"}}}
    goal: distance

- id: d-backflow-techs
  tags: [no loads, max stops, unusual header]
  turns:
    - {say: "3 techs on, each in own pickup. 8 to 4:30. no more than four sites a head. nothing to haul, its just testing", files: [d_meters.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.start: "08:00", vehicles.end: "16:30", vehicles.max_stops: 4}
    cells: {stops: {Bowness Arena: {service: 60 min}}}

- id: d-backflow-nights
  tags: [overnight, removed, speed]
  turns:
    - say: "night shutdowns this wk: 2 crews, 2200 to 0530. roads are empty, say 55 km/h. school and the dentist wont let us in at night so leave those off"
      files: [d_meters.csv]
  expect:
    values: {vehicles.count: 2, vehicles.start: "22:00", vehicles.end: "05:30", travel.speed: 55 km/h}
    cells: {stops: {Acadia Pool: {service: 50 min}}}
    removed: {stops: [Glamorgan School, Marda Loop Dental]}

- id: d-backflow-rush-hour
  tags: [unsupported, shift, irrelevant number]
  turns:
    - say: "2 service trucks from 7:30am, 450 minutes per shift tops. 45 km/h normally but needs to drop to 20 during rush hour, before 9. city permit no is 20846"
      files: [d_meters.csv]
  expect:
    values: {vehicles.count: 2, vehicles.start: "07:30", vehicles.max_duration: 450 min, travel.speed: 45 km/h}
    cells: {stops: {Inglewood Brewery: {service: 45 min}}}
    unsupported: [rush hour]
    unused: ["20846"]

- id: d-backflow-sick-call
  tags: [multi-turn, correction, arithmetic]
  turns:
    - {say: "four techs tmrw, start 8am, done by 3pm. brewery has to be after 1pm", files: [d_meters.csv]}
    - "one just called in sick. the rest can stay an hour later"
  expect:
    values: {vehicles.count: 3, vehicles.start: "08:00", vehicles.end: "16:00"}
    cells: {stops: {Inglewood Brewery: {earliest: "13:00", service: 45 min}}}

- id: d-furniture-cubes
  tags: [mixed units, two capacities]
  turns:
    - say: "howzit. 2 closed body trucks, 14 cubes and 1.5 ton each. half an hr per house for carrying in. out 8, back by 5"
      files: [d_furniture.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 14000 l, vehicles.capacity.weight: 1500 kg, stops.service: 30 min, vehicles.start: "08:00", vehicles.end: "17:00"}

- id: d-furniture-by-suburb
  tags: [indirect reference, removed, cell]
  turns:
    - say: "4 bakkies w trailers, 7 m3 each. 20 min a drop except 4105, thats a 3rd floor flat, give it 50. the Hillcrest order isnt paid so hold it back"
      files: [d_furniture.csv]
  expect:
    values: {vehicles.count: 4, vehicles.capacity.volume: 7000 l, stops.service: 20 min}
    cells: {stops: {SO-4105: {service: 50 min}}}
    removed: {stops: [SO-4110]}

- id: d-furniture-file-late
  tags: [missing fact, missing file]
  turns:
    - "need routes for fridays furniture, 3 trucks of 10 cubic metres, leaving 07h30, max 3 drops per truck"
  hidden:
    - {about: stops, say: "eish forgot to attach, here", files: [d_furniture.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 10000 l, vehicles.start: "07:30", vehicles.max_stops: 3}

- id: d-furniture-upright
  tags: [multi-turn, unsupported, window]
  turns:
    - {say: "2 lorries 12 m3 each, start 8am", files: [d_furniture.csv]}
    - "SO-4101 is only home between 12 and 2. also the loading plan has to keep the glass cabinets upright with nothing stacked on them"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 12000 l, vehicles.start: "08:00"}
    cells: {stops: {SO-4101: {earliest: "12:00", latest: "14:00"}}}
    unsupported: [upright]

- id: d-feed-matrix
  tags: [matrix, depot, speed]
  turns:
    - say: "meal deliveries out of the Mill, road kms in the second file. two blowers, 14 tonne apiece. you'd average 45k an hour on them roads. start half seven in the morning"
      files: [d_feed.csv, d_feed_km.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 14000 kg, depot.name: Mill, travel.speed: 45 km/h, vehicles.start: "07:30"}
    cells: {stops: {Ballyroe Piggery: {load.weight: 6500 kg}}}

- id: d-feed-no-locations
  tags: [missing fact, matrix, mixed units]
  turns:
    - {say: "3 rigids from the Mill, 10t each. stables only want 750 kilos this time", files: [d_feed.csv]}
  hidden:
    - {about: [stops.location, distances], say: "no coordinates, we go off this chart", files: [d_feed_km.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 10000 kg, depot.name: Mill}
    cells: {stops: {Coolagh Stables: {load.weight: 750 kg}}}

- id: d-feed-limit-lifted
  tags: [multi-turn, correction, off-topic]
  turns:
    - {say: "Mill is the yard. 2 lorries at 16t, 8am start, 6 hrs max each", files: [d_feed.csv, d_feed_km.csv]}
    - "did you see the hurling sunday"
    - "anyway make that 7h15 max, and the poultry crowd need theirs before noon"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 16000 kg, depot.name: Mill, vehicles.start: "08:00", vehicles.max_duration: 7.25 h}
    cells: {stops: {Glenbeg Poultry: {latest: "12:00", load.weight: 8000 kg}}}

- id: d-bikes-pasted
  tags: [pasted table, mixed units, self-correction]
  turns:
    - |
      3 bakfietsen (cargo bikes), 20 parcels each, no wait 25 with the new boxes. 15 km/u, battery good for 35 km. 90 seconds a door

      stop,lat,lon,pkgs
      Hub Lombok,52.0905,5.0985,
      Boekhandel Dom,52.0907,5.1214,12
      Apotheek Zuilen,52.1152,5.0801,9
      Studio Wittevrouwen,52.0981,5.1302,14
      Kantoor Papendorp,52.0702,5.0811,18
      Bloemen Tolsteeg,52.0761,5.1263,7
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 25, travel.speed: 15 km/h, vehicles.max_distance: 35 km, stops.service: 1.5 min}

- id: d-turf-pasted-later
  tags: [multi-turn, pasted table, goal]
  may_ask: [stops, depot]
  turns:
    - "turf deliveries tomoz, 3 tray trucks, 8 skids on each, 5:30am kickoff. list coming"
    - |
      Job,Lat,Lon,Skids
      Windsor depot,-33.6131,150.8144,
      Kellyville display home,-33.7102,150.9511,3
      Penrith oval,-33.7511,150.6942,6
      Rouse Hill daycare,-33.6821,150.9152,2
      Blacktown units,-33.7689,150.9063,4
      Richmond bowlo,-33.5991,150.7512,3
    - "allow 20 min a site for the forky. gonna be a hot one so keep total time on the road and on site as low as poss, dont care about ks"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 8, vehicles.start: "05:30", stops.service: 20 min}
    goal: duration

- id: d-hvac-fleet-edit
  tags: [multi-turn, fleet table, cell, irrelevant number]
  turns:
    - {say: "run tuesdays orders w these trucks. dock door code changed to 9053 btw", files: [d_hvac.csv, d_fleet.csv]}
    - "Box 14 has to be back by noon for tires. Delaware needs theirs no later than 10:30"
  expect:
    cells: {vehicles: {Box 14: {end: "12:00"}}, stops: {Delaware Furnace: {latest: "10:30"}}}
    unused: ["9053"]
