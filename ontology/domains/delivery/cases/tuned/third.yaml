# Model-labelled.
- id: b-terse-leeds
  tags: [terse]
  turns:
    - {say: "3 vans 650kg ea, 0730-1430, 12 min a drop", files: [b_leeds.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 650 kg, vehicles.start: "07:30", vehicles.end: "14:30", stops.service: 12 min}

- id: b-terse-totes
  tags: [terse]
  turns:
    - {say: "x2 vans / 40 totes per / max 4 drops each / from 51.4490,-2.5650 / out 9", files: [b_pharmacy.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 40, vehicles.max_stops: 4, depot.lat: 51.449, depot.lon: -2.565, vehicles.start: "09:00"}
    cells: &pharmacy {stops: {Filton Clinic: {lat: 51.509, lon: -2.574}}}

- id: b-typos-phone
  tags: [typos]
  turns:
    - say: "need routs for tomorow, got tow vans both take 900 kilo. leavign quater past 7 bakc by 3. skip rothwel there shut"
      files: [b_leeds.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 900 kg, vehicles.start: "07:15", vehicles.end: "15:00"}
    removed: {stops: [Rothwell Cafe]}

- id: b-typos-trucks
  tags: [typos, goal]
  turns:
    - say: "4 trcuks avail, 2500lbs capcity each, strat 7am. use as few trukcs as posible. figure 20 mintues per stop"
      files: [b_columbus.csv]
  expect:
    values: {vehicles.count: 4, vehicles.capacity.weight: 2500 lb, vehicles.start: "07:00", stops.service: 20 min}
    cells: &columbus {stops: {Dublin Hardware: {earliest: "08:00", latest: "12:00"}}}
    goal: vehicles

- id: b-metric-vans-pound-sheet
  tags: [mixed units]
  turns:
    - say: >-
        Orders are in pounds but the spec plate on our 2 new vans says 1150 kg payload. They're electric so keep
        each one under 110 miles. Roll at 7:30, average 28 mph, half an hour at each dock.
      files: [b_columbus.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1150 kg, vehicles.max_distance: 110 mi, vehicles.start: "07:30", travel.speed: 28 mph, stops.service: 30 min}
    cells: *columbus

- id: b-tankers-cubic
  tags: [mixed units, non-native]
  turns:
    - say: >-
        Good morning, we have 3 tankers of 4,5 m3 each one for the gasoil. They go out from Terminal Norte at 6h30
        and the journey of work cannot pass 450 minutes. Medium speed is 55 km/h.
      files: [b_fuel.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 4500 l, depot.name: Terminal Norte, vehicles.start: "06:30", vehicles.max_duration: 7.5 h, travel.speed: 55 km/h}
    cells: &fuel {stops: {Granja Zuera: {load.volume: 3100 l, service: 30 min}}}

- id: b-tonnes-and-pounds
  tags: [mixed units, correction, multi-turn]
  turns:
    - {say: "Two Lutons, 0.95 tonne apiece, away at 8. Reckon on 22mph round Leeds", files: [b_leeds.csv]}
    - Horsforth have upped their order, it's 700 lb now. And allow them three quarters of an hour, it all goes down the cellar
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 950 kg, vehicles.start: "08:00", travel.speed: 22 mph}
    cells: {stops: {Horsforth Wines: {load.weight: 700 lb, service: 45 min}}}

- id: b-correct-in-one-breath
  tags: [correction, non-native]
  turns:
    - say: "Please plan the tour with 4 trucks, ah no, one is in the workshop, so 3. Each has 12 pallet places. Start 6:00, unloading 25 min per customer."
      files: [b_tour_koeln.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 12, vehicles.start: "06:00", stops.service: 25 min}
    cells: &koeln {stops: {Baumarkt Frechen: {load.pallets: 6}}}

- id: b-wrong-one-cancelled
  tags: [correction, multi-turn]
  turns:
    - {say: "2 box trucks, 3000 lb each, 7 to 4. Gahanna canceled", files: [b_columbus.csv]}
    - my bad, it was Bexley that canceled. Gahanna is still on
    - and pull the return time in by an hour
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 3000 lb, vehicles.start: "07:00", vehicles.end: "15:00"}
    cells: *columbus
    removed: {stops: [Bexley Garden]}

- id: b-one-more-van
  tags: [correction, multi-turn, goal]
  turns:
    - {say: "Morning. Two vans at 800kg, on the road from 8, ten minutes a call.", files: [b_leeds.csv]}
    - We've hired one more, same size, so put that in as well.
    - Roundhay just rang, they can take it up to 1 rather than 12. Also go for least total time instead of mileage
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 800 kg, vehicles.start: "08:00", stops.service: 10 min}
    cells: {stops: {Roundhay Stores: {latest: "13:00"}}}
    goal: duration

- id: b-po-and-diesel
  tags: [irrelevant numbers]
  turns:
    - say: >-
        This is for PO 88213. Three trucks, good for 1,800 lbs each, first out at 7am and everybody in by 4:30.
        Diesel hit $4.19 this week, ugh. 15 min per stop.
      files: [b_columbus.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 1800 lb, vehicles.start: "07:00", vehicles.end: "16:30", stops.service: 15 min}
    cells: *columbus
    unused: ["88213", "4.19"]

- id: b-last-week-kilometres
  tags: [irrelevant numbers, non-native]
  turns:
    - say: >-
        Hello, for Thursday we have 2 trucks with each 15 pallets. Last week the colleague needed 263 km for this
        customers. Departure is 7 o'clock, latest return 16 o'clock. Our cost centre is 5120.
      files: [b_tour_koeln.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 15, vehicles.start: "07:00", vehicles.end: "16:00"}
    cells: *koeln
    unused: ["263", "5120"]

- id: b-no-payload
  tags: [missing fact]
  turns:
    - {say: "can you split this lot between 3 vans, out at half seven", files: [b_leeds.csv]}
  hidden:
    - {about: vehicles.capacity, say: "they're 3.5 tonners but you can only get 1050kg on each"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 1050 kg, vehicles.start: "07:30"}

- id: b-no-depot
  tags: [missing fact]
  turns:
    - {say: "Afternoon pharmacy run. 2 vans, 36 totes each, leave at 1, done and back by 5.30. 6 mins a drop", files: [b_pharmacy.csv]}
  hidden:
    - {about: depot, say: "our unit isn't on the sheet, it's at 51.4475, -2.5590"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 36, vehicles.start: "13:00", vehicles.end: "17:30", stops.service: 6 min, depot.lat: 51.4475, depot.lon: -2.559}
    cells: *pharmacy

- id: b-no-mileage-chart
  tags: [missing fact, matrix]
  turns:
    - {say: "School lunch run out of Central Kitchen. 2 vans, 110 cases apiece, leave 9:15, back by noon", files: [b_schools.csv]}
  hidden:
    - {about: [stops.location, distances], say: "don't have coordinates, here's the district mileage chart", files: [b_school_miles.csv]}
  expect:
    values: {depot.name: Central Kitchen, vehicles.count: 2, vehicles.capacity.parcels: 110, vehicles.start: "09:15", vehicles.end: "12:00"}

- id: b-forgot-attachment
  tags: [missing fact, non-native]
  turns:
    - Dear team, kindly make the routes for attached customers. 3 lorries are there, 10 pallets each, starting 6.45 am.
  hidden:
    - {about: stops, say: "Sorry, missed the attachment. PFA.", files: [b_tour_koeln.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 10, vehicles.start: "06:45"}
    cells: *koeln

- id: b-two-or-three
  tags: [contradiction]
  turns:
    - say: "We've only got 2 vans in tomorrow, 850kg each. Start at 8, and all 3 vans need to be back for 2pm."
      files: [b_leeds.csv]
  hidden:
    - {about: vehicles.count, words: [how many, "2 or 3", two or three, "3 vans"], say: "sorry, 2. the third one's in for its MOT"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 850 kg, vehicles.start: "08:00", vehicles.end: "14:00"}

- id: b-two-tank-sizes
  tags: [contradiction, non-native]
  turns:
    - say: >-
        3 tankers, all identical, capacity 5000 litres each. Base is Terminal Norte, exit at 7:00.
        Take in account the capacity of each tanker is 4000 litres.
      files: [b_fuel.csv]
  hidden:
    - {about: vehicles.capacity, words: ["4000", "4,000"], say: "Excuse me, the correct is 4000 litres."}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 4000 l, depot.name: Terminal Norte, vehicles.start: "07:00"}
    cells: *fuel

- id: b-two-start-times
  tags: [contradiction]
  turns:
    - say: "All trucks leave the warehouse at 6:30am. 3 trucks, 2000 lbs each, 20 min a stop. Departure is 8am for everybody, back by 5."
      files: [b_columbus.csv]
  hidden:
    - {about: vehicles.start, words: ["6:30"], say: "8. the 6:30 was left over from the summer schedule"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 2000 lb, stops.service: 20 min, vehicles.start: "08:00", vehicles.end: "17:00"}
    cells: *columbus

- id: b-legal-pause
  tags: [rule, non-native]
  turns:
    - say: "2 LKW, 14 pallets each, from 05:30 until 15:00. Every driver must make a pause of 45 minutes after 4,5 hours driving, this is law."
      files: [b_tour_koeln.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 14, vehicles.start: "05:30", vehicles.end: "15:00", break.length: 45 min, break.after: 4.5 h}
    cells: *koeln

- id: b-no-tolls
  tags: [unsupported, multi-turn, matrix]
  turns:
    - say: "Stops and mileage attached. Central Kitchen is home base. 2 vans, 100 cases each, out the door at 9, 10 min per school."
      files: [b_schools.csv, b_school_miles.csv]
    - Drivers have to stay off toll roads. And Lakeview needs theirs by 10:15.
  expect:
    values: {depot.name: Central Kitchen, vehicles.count: 2, vehicles.capacity.parcels: 100, vehicles.start: "09:00", stops.service: 10 min}
    cells: {stops: {Lakeview High: {latest: "10:15"}}}
    unsupported: [toll]

- id: b-reload-at-terminal
  tags: [rule, non-native]
  turns:
    - say: "Today only 2 tankers of 4200 L, from Terminal Norte, 7h to 18h. When one is empty it must return to refill and make a second trip."
      files: [b_fuel.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 4200 l, depot.name: Terminal Norte, vehicles.start: "07:00", vehicles.end: "18:00", vehicles.max_trips: 100}
    cells: *fuel

- id: b-printer-first
  tags: [off-topic, multi-turn]
  turns:
    - any idea how to get the label printer to stop jamming
    - {say: "never mind. routes then: 2 vans, a tonne each, 8 till 4", files: [b_leeds.csv]}
  may_ask: [stops, vehicles.count]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1000 kg, vehicles.start: "08:00", vehicles.end: "16:00"}

- id: b-lunch-in-the-middle
  tags: [off-topic, correction, multi-turn]
  turns:
    - {say: "3 trucks, 1600 lbs per truck, start 7am", files: [b_columbus.csv]}
    - know any good taco places? need to feed 12 people friday
    - ok back to it. Obetz is 540 not 295, they added a compactor
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 1600 lb, vehicles.start: "07:00"}
    cells: {stops: {Dublin Hardware: {earliest: "08:00", latest: "12:00"}, Obetz Rental: {load.weight: 540 lb}}}

- id: b-fleet-sheet-tail-lift
  tags: [fleet table, rule]
  turns:
    - say: "Drops and vans attached. Garforth has to go on the Luton as it's the only one with a tail lift. Quarter of an hour per drop."
      files: [b_leeds.csv, b_fleet.csv]
  expect:
    values: {stops.service: 15 min}
    rules: [Garforth]

- id: b-order-and-apart
  tags: [rule, multi-turn, non-native]
  turns:
    - say: "3 trucks à 11 pallets, start 7:00. Bonn and Siegburg please on the same truck."
      files: [b_tour_koeln.csv]
    - Also Pulheim and Dormagen must not be on one truck together. And the streets are not straight, calculate air line times 1,45.
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 11, vehicles.start: "07:00", travel.detour: 1.45}
    cells: *koeln
    rules: [Siegburg, Pulheim]

- id: b-pasted-night-run
  tags: [pasted table, terse, overnight]
  turns:
    - |
      night linen run, 2 trucks 900 lb each, out 10pm back 4am

      Stop,Lat,Lon,Weight (lb)
      Depot,39.7790,-104.9700,
      Union Hotel,39.7530,-105.0000,340
      Aurora Suites,39.7290,-104.8320,280
      Lakewood Inn,39.7050,-105.0810,310
      Arvada Lodge,39.8030,-105.0870,190
      Glendale Spa,39.7050,-104.9340,260
    - aurora not before midnight
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 900 lb, vehicles.start: "22:00", vehicles.end: "04:00"}
    cells: {stops: {Aurora Suites: {earliest: "00:00"}}}

- id: b-busy-morning
  tags: [missing fact, typos, irrelevant numbers, correction, multi-turn]
  turns:
    - say: "3 vans frm 51.4490 -2.5650, out 8.45, nobody on more than a 5hr shift. im on ext 2207 btw"
      files: [b_pharmacy.csv]
    - keynsham is 18 totes not 8, and only open 10 til half 12. take redland off, they collected
  hidden:
    - {about: vehicles.capacity, say: "racking holds 30 totes a van"}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 30, depot.lat: 51.449, depot.lon: -2.565, vehicles.start: "08:45", vehicles.max_duration: 5 h}
    cells: {stops: {Filton Clinic: {lat: 51.509, lon: -2.574}, Keynsham Health: {load.parcels: 18, earliest: "10:00", latest: "12:30"}}}
    removed: {stops: [Redland Care Home]}
    unused: ["2207"]
