# Model-labelled.
# Dispatchers in the US, Canada and Australia: linen, produce, furniture, pharmacy, pool service.

- id: f-linen-morning
  tags: [mixed units]
  turns:
    - {say: "Good morning! I have two step vans leaving Main Plant at 6 AM, each good for 1,800 lbs. Figure 12 minutes per customer and 28 mph. Our lease company is Canadian, so the cap is 150 km per van per day.", files: [f_linen_route.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Main Plant, vehicles.start: "06:00", vehicles.capacity.weight: 1800 lb, stops.service: 12 min, travel.speed: 28 mph, vehicles.max_distance: 150 km}
    cells: {stops: {Buckeye Suites: {load.weight: 620 lb}}}

- id: f-linen-truck-down
  tags: [correction, irrelevant number]
  turns:
    - {say: "3 trucks out of Main Plant, 1500# each, 10 min stops", files: [f_linen_route.csv]}
    - One just went down with a bad alternator so we're at two. Shop quoted us $685, ugh.
  expect:
    values: {vehicles.count: 2, depot.name: Main Plant, vehicles.capacity.weight: 1500 lb, stops.service: 10 min}
    cells: {stops: {Northgate Rehab: {load.weight: 780 lb}}}
    unused: ["685"]

- id: f-linen-no-payload
  tags: [missing fact]
  turns:
    - {say: "I'm covering dispatch while Denise is out. Could you route these for our 2 vans? They leave Main Plant at 7:00 and have to be back by noon.", files: [f_linen_route.csv]}
  hidden:
    - {about: vehicles.capacity, say: "Door sticker says 2,200 pounds, same on both."}
  expect:
    values: {vehicles.count: 2, depot.name: Main Plant, vehicles.start: "07:00", vehicles.end: "12:00", vehicles.capacity.weight: 2200 lb}
    cells: {stops: {Grove City Inn: {load.weight: 450 lb}}}

- id: f-linen-spa-hours
  tags: [stop change]
  turns:
    - {say: "Two vans, 2000 lb apiece, rolling from Main Plant at 6:30a.", files: [f_linen_route.csv]}
    - Heads up, the spa will only take delivery between 9 and 10:30 this morning.
  expect:
    values: {vehicles.count: 2, depot.name: Main Plant, vehicles.capacity.weight: 2000 lb, vehicles.start: "06:30"}
    cells: {stops: {Bexley Day Spa: {earliest: "09:00", latest: "10:30"}, Hilliard Banquet: {load.weight: 300 lb}}}

- id: f-linen-left-turns
  tags: [unsupported, cancelled stop]
  turns:
    - {say: "1 box truck, 3000 lbs, Main Plant. Safety wants no unprotected left turns on the route.", files: [f_linen_route.csv]}
    - Lorenzo's is closed for remodel, pull them.
  expect:
    values: {vehicles.count: 1, depot.name: Main Plant, vehicles.capacity.weight: 3000 lb}
    cells: {stops: {Buckeye Suites: {load.weight: 620 lb}}}
    removed: {stops: ["Lorenzo's Grill"]}
    unsupported: [left turn]

- id: f-linen-start-clash
  tags: [contradiction]
  turns:
    - {say: "Both vans leave Main Plant at 5:30 AM. 1,600 lb limit each, 15 minutes a stop. Departure time for both is 7 AM.", files: [f_linen_route.csv]}
  hidden:
    - {about: vehicles.start, say: "Sorry, 5:30 AM. Seven is the Saturday schedule."}
  expect:
    values: {vehicles.count: 2, depot.name: Main Plant, vehicles.start: "05:30", vehicles.capacity.weight: 1600 lb, stops.service: 15 min}
    cells: {stops: {Bexley Day Spa: {load.weight: 210 lb}}}

- id: f-produce-shorthand
  tags: [terse]
  turns:
    - {say: "3 reefers / 12 plt ea / Richards DC / dep 0430 / rtn by 1400 / 25 min per dock", files: [f_produce_orders.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 12, depot.name: Richards DC, vehicles.start: "04:30", vehicles.end: "14:00", stops.service: 25 min}
    cells: {stops: {Arden Market: {load.pallets: 3, earliest: "07:00", latest: "13:00"}}}

- id: f-produce-cut-order
  tags: [stop change, irrelevant number]
  turns:
    - {say: "Need routes for 2 trucks, 12 skids each, out of Richards DC at 5am.", files: [f_produce_orders.csv]}
    - Davis cut their order to 3 skids. PO is 77410 for your reference
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 12, depot.name: Richards DC, vehicles.start: "05:00"}
    cells: {stops: {Davis Co-op: {load.pallets: 3}, Valley Foods: {load.pallets: 4, earliest: "05:00", latest: "10:00"}}}
    unused: ["77410"]

- id: f-produce-no-count
  tags: [missing fact]
  turns:
    - {say: "Our bobtails hold 10 pallets and leave Richards DC at 5 in the morning. I'd like to send as few as possible.", files: [f_produce_orders.csv]}
  hidden:
    - {about: vehicles.count, say: "We've got four on the lot."}
  expect:
    values: {vehicles.count: 4, vehicles.capacity.pallets: 10, depot.name: Richards DC, vehicles.start: "05:00"}
    cells: {stops: {Mercado Luna: {load.pallets: 2, earliest: "06:00", latest: "11:00"}}}
    goal: vehicles

- id: f-produce-live-traffic
  tags: [unsupported]
  turns:
    - {say: "3 trucks, 8 pallets per, 5:15 AM out of Richards DC, 8 hr max per driver. Use live traffic for the causeway, it changes hour to hour.", files: [f_produce_orders.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 8, depot.name: Richards DC, vehicles.start: "05:15", vehicles.max_duration: 8 h}
    cells: {stops: {Natomas Fresh: {load.pallets: 3, earliest: "05:00", latest: "09:00"}}}
    unsupported: [traffic]

- id: f-produce-school-holiday
  tags: [cancelled stop, typos]
  turns:
    - {say: "2 trukcs 10 palets each leaveing richards dc 5am, 20 min unlaod", files: [f_produce_orders.csv]}
    - no scool tmrw so kill the elk grove stop
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 10, depot.name: Richards DC, vehicles.start: "05:00", stops.service: 20 min}
    cells: {stops: {Davis Co-op: {load.pallets: 5, earliest: "06:00", latest: "12:00"}}}
    removed: {stops: [Elk Grove Schools]}

- id: f-produce-moved-twice
  tags: [stop change, correction]
  turns:
    - {say: "Three trucks from Richards DC, 4:45 AM start, 12 pallets each.", files: [f_produce_orders.csv]}
    - Valley Foods is closing receiving early, at 8.
    - Just got off the phone with them, make that 8:45.
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 12, depot.name: Richards DC, vehicles.start: "04:45"}
    cells: {stops: {Valley Foods: {latest: "08:45"}, Elk Grove Schools: {load.pallets: 4, earliest: "06:30", latest: "11:30"}}}

- id: f-furniture-arvo
  tags: [slang]
  turns:
    - {say: "G'day, got 2 pantechs going out of Clayton Warehouse, 18 cubic metres each. Boys kick off at 7 and need to be back by 3 in the arvo. Keep the k's as low as you can, ta", files: [f_furniture_manifest.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Clayton Warehouse, vehicles.capacity.volume: 18 m3, vehicles.start: "07:00", vehicles.end: "15:00"}
    cells: {stops: {Papadopoulos: {load.volume: 5.5 m3, service: 40 min}}}
    goal: distance

- id: f-furniture-citylink
  tags: [unsupported]
  turns:
    - {say: "3 trucks, 12 m3 a piece, from Clayton Warehouse. Reckon on 35 km/h.", files: [f_furniture_manifest.csv]}
    - Oh and total tolls have to stay under $40, CityLink is killing us
  expect:
    values: {vehicles.count: 3, depot.name: Clayton Warehouse, vehicles.capacity.volume: 12 m3, travel.speed: 35 km/h}
    cells: {stops: {Nguyen: {load.volume: 3.2 m3, service: 25 min}}}
    unsupported: [toll]

- id: f-furniture-stairs
  tags: [stop change, off-topic]
  turns:
    - {say: "Two trucks ex Clayton Warehouse, 16 cbm each, 8am start", files: [f_furniture_manifest.csv]}
    - know anywhere decent for a parma round here?
    - righto. Lift's out at the dentist so that one will take an hour and a quarter
  expect:
    values: {vehicles.count: 2, depot.name: Clayton Warehouse, vehicles.capacity.volume: 16 m3, vehicles.start: "08:00"}
    cells: {stops: {Bayside Dental: {service: 75 min}, Singh: {load.volume: 2.6 m3, service: 20 min}}}

- id: f-furniture-no-cube
  tags: [missing fact, cancelled stop]
  turns:
    - {say: "Saturday's manifest, 2 hire trucks from Clayton Warehouse. Skip O'Keefe, they've rebooked.", files: [f_furniture_manifest.csv]}
  hidden:
    - {about: vehicles.capacity, say: "hire mob says 15 cubic metres each"}
  expect:
    values: {vehicles.count: 2, depot.name: Clayton Warehouse, vehicles.capacity.volume: 15 m3}
    cells: {stops: {Harlow Interiors: {load.volume: 6.4 m3, service: 45 min}}}
    removed: {stops: ["O'Keefe"]}

- id: f-furniture-cubic-feet
  tags: [mixed units]
  turns:
    - {say: "We've got two imported box trucks, spec sheet says 600 cubic feet each. Based at Clayton Warehouse. Cap each run at 130 km and seven and a half hours.", files: [f_furniture_manifest.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Clayton Warehouse, vehicles.capacity.volume: 600 ft3, vehicles.max_distance: 130 km, vehicles.max_duration: 450 min}
    cells: {stops: {Bayside Dental: {load.volume: 4 m3, service: 35 min}}}

- id: f-furniture-smaller-trucks
  tags: [correction]
  turns:
    - {say: "2 trucks, 20 m3, Clayton Warehouse, max 4 drops a truck", files: [f_furniture_manifest.csv]}
    - Nah hang on, big ones are on the interstate job. It's 3 of the little 10 m3 ones instead. Rest is the same
  expect:
    values: {vehicles.count: 3, depot.name: Clayton Warehouse, vehicles.capacity.volume: 10 m3, vehicles.max_stops: 4}
    cells: {stops: {Singh: {load.volume: 2.6 m3, service: 20 min}}}

- id: f-pharmacy-formal
  tags: [irrelevant number]
  turns:
    - say: |
        Hello,

        Please plan today's medication run. Two cars depart Central Fill at 13:30, each holding up to 35 parcels. Allow 8 minutes per facility for signatures. Our accreditation number is 304918.

        Kind regards,
        Amrita
      files: [f_pharmacy_run.csv]
  expect:
    values: {vehicles.count: 2, depot.name: Central Fill, vehicles.start: "13:30", vehicles.capacity.parcels: 35, stops.service: 8 min}
    cells: {stops: {Rideau Manor: {load.parcels: 12, latest: "18:00"}}}
    unused: ["304918"]

- id: f-pharmacy-stat
  tags: [stop change, terse]
  turns:
    - {say: "3 cars, 25 parcels ea, lv Central Fill 1pm", files: [f_pharmacy_run.csv]}
    - hospice now STAT, by 1:45
  expect:
    values: {vehicles.count: 3, depot.name: Central Fill, vehicles.start: "13:00", vehicles.capacity.parcels: 25}
    cells: {stops: {Westboro Hospice: {latest: "13:45"}, Maple Lodge: {load.parcels: 8, latest: "17:00"}}}

- id: f-pharmacy-freezing-rain
  tags: [unsupported]
  turns:
    - {say: "Two couriers with a car each, 40 parcels per car, leaving Central Fill at 2 pm and finished by 8. The plan needs to follow the freezing rain forecast and reroute as roads ice over.", files: [f_pharmacy_run.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Central Fill, vehicles.start: "14:00", vehicles.end: "20:00", vehicles.capacity.parcels: 40}
    cells: {stops: {Orleans Villa: {load.parcels: 10, latest: "19:00"}}}
    unsupported: [freezing rain]

- id: f-pharmacy-stop-limit-clash
  tags: [contradiction]
  turns:
    - {say: "3 cars from Central Fill at 13:00, 30 parcels each. No driver may have more than 3 stops. Five minutes at each door. The limit is 5 stops per driver.", files: [f_pharmacy_run.csv]}
  hidden:
    - {about: vehicles.max_stops, say: "Three stops is the correct limit."}
  expect:
    values: {vehicles.count: 3, depot.name: Central Fill, vehicles.start: "13:00", vehicles.capacity.parcels: 30, vehicles.max_stops: 3, stops.service: 5 min}
    cells: {stops: {Cedarview LTC: {load.parcels: 14, latest: "19:00"}}}

- id: f-pharmacy-wrong-window
  tags: [off-topic, cancelled stop]
  turns:
    - {say: "Please route 2 vans from Central Fill, departing at noon, 36 parcels per van. Minimize total time on the road and at stops.", files: [f_pharmacy_run.csv]}
    - Can you grab me a double-double on your way in?
    - Sorry, wrong chat! The clinic is closed today, please remove it.
  expect:
    values: {vehicles.count: 2, depot.name: Central Fill, vehicles.start: "12:00", vehicles.capacity.parcels: 36}
    cells: {stops: {Bayshore Residence: {load.parcels: 6, latest: "18:30"}}}
    removed: {stops: [Hunt Club Clinic]}
    goal: duration

- id: f-pharmacy-list-to-follow
  tags: [missing fact]
  turns:
    - "I need this afternoon's deliveries planned for three cars that take 24 parcels each. They leave from Central Fill at quarter past one."
  hidden:
    - {about: stops, say: "Here is the export.", files: [f_pharmacy_run.csv]}
  may_ask: [depot]
  expect:
    values: {vehicles.count: 3, depot.name: Central Fill, vehicles.start: "13:15", vehicles.capacity.parcels: 24}
    cells: {stops: {Hunt Club Clinic: {load.parcels: 5, latest: "16:30"}}}

- id: f-pool-dictated
  tags: [dictated]
  turns:
    - {say: "hey so it's just me and my truck today leaving the shop at five thirty in the morning shop is 33.3920, -111.9080 each pool takes like forty minutes and I wanna be back by one", files: [f_pool_accounts.csv]}
  expect:
    values: {vehicles.count: 1, depot.lat: 33.392, depot.lon: -111.908, vehicles.start: "05:30", vehicles.end: "13:00", stops.service: 40 min}

- id: f-pool-no-shop
  tags: [missing fact, typos]
  turns:
    - {say: "2 truks, these are the custmer pools for wendsday, half hr each, keep each truck undr 45 miles", files: [f_pool_accounts.csv]}
  hidden:
    - {about: depot, say: "we start from my house, 33.3615, -111.8890"}
  expect:
    values: {vehicles.count: 2, depot.lat: 33.3615, depot.lon: -111.889, stops.service: 30 min, vehicles.max_distance: 45 mi}

- id: f-pool-green
  tags: [stop change, irrelevant number]
  turns:
    - {say: "2 trucks from 33.3920, -111.9080, 6am start, 25 min a pool", files: [f_pool_accounts.csv]}
    - motel pool went green, gonna need 2 hrs there. btw Whitaker gate code changed to 9052
  expect:
    values: {vehicles.count: 2, depot.lat: 33.392, depot.lon: -111.908, vehicles.start: "06:00", stops.service: 25 min}
    cells: {stops: {Desert Palms Motel: {service: 120 min}}}
    unused: ["9052"]

- id: f-pool-west-longitude
  tags: [mixed units, correction]
  turns:
    - {say: "Yard is at 33.392 N, 111.908 W. Two trucks, 0.75 hr per pool, avg 40 mph.", files: [f_pool_accounts.csv]}
    - lol who am I kidding, we drive more like 25
  expect:
    values: {vehicles.count: 2, depot.lat: 33.392, depot.lon: -111.908, stops.service: 45 min, travel.speed: 25 mph}

- id: f-bakery-overnight
  tags: [pasted table, overnight]
  turns:
    - |
      Night bread run. 2 vans out of Bakehouse at 11pm, back by 4am, 500 kg and 6 m3 each, 10 min a drop.

      Store,Lat,Long,Weight kg,Volume m3
      Bakehouse,-36.9120,174.8100,,
      Ponsonby Deli,-36.8530,174.7450,90,1.1
      Remuera Grocer,-36.8810,174.7980,160,2.0
      Howick Superette,-36.8950,174.9320,210,2.4
      Airport Cafe,-37.0040,174.7860,130,1.5
      Mt Albert Dairy,-36.8840,174.7160,70,0.8
  expect:
    values: {vehicles.count: 2, depot.name: Bakehouse, vehicles.start: "23:00", vehicles.end: "04:00", vehicles.capacity.weight: 500 kg, vehicles.capacity.volume: 6 m3, stops.service: 10 min}

- id: f-feed-axles
  tags: [pasted table, unsupported]
  turns:
    - |
      Feed deliveries, 2 flatbeds from the Mill, 9,000 lbs each. Loads have to be balanced across the axles or DOT will write us up.

      Farm,Lat,Lon,Order Lbs
      Mill,42.0260,-93.6120,
      Halvorsen Dairy,42.1310,-93.5560,4000
      Brandt Hogs,41.9540,-93.7010,3500
      Skunk River Stables,42.0870,-93.6040,1200
      Yoder Poultry,42.0190,-93.4520,2600
      Pruitt Cattle,41.8980,-93.5980,3000
  expect:
    values: {vehicles.count: 2, depot.name: Mill, vehicles.capacity.weight: 9000 lb}
    cells: {stops: {Brandt Hogs: {load.weight: 3500 lb}}}
    unsupported: [axle]
