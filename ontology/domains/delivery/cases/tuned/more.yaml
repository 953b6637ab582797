# Model-labelled.
- id: short-1
  turns: [{say: "Morning. 3 sprinters, 1.2t each, start 7:30 finish 4:30. allow 10mins/stop", files: [coast.csv]}]
  expect: {values: {vehicles.count: 3, vehicles.capacity.weight: 1200 kg, vehicles.start: "07:30", vehicles.end: "16:30", stops.service: 10 min}}
- id: short-2
  turns: [{say: "2 vnas 600kg cap. 0800-1700", files: [coast.csv]}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 600 kg, vehicles.start: "08:00", vehicles.end: "17:00"}}
- id: short-3
  turns: [{say: "plan these pls. 2 vans, payload 900 kg, fuel is 1.52 a litre now and PO is 44817", files: [coast.csv]}, "no 950"]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 950 kg}, unused: ["1.52", "44817"]}
- id: short-4
  turns: [{say: "2 vans 700 kg. Lythe Tearoom only takes deliveries between 9 and 11", files: [coast.csv]}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg}, cells: {stops: {Lythe Tearoom: {earliest: "09:00", latest: "11:00"}}}}
- id: short-5
  turns: [{say: "2 vans 700 kg", files: [coast.csv]}, "take the butcher off, and Aislaby is 280kg not 310"]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg}, cells: {stops: {Aislaby Joinery: {load.weight: 280 kg}}}, removed: {stops: [Sleights Butcher]}}
- id: short-6
  turns: [{say: "three vans of 500 kg, drivers max 6 hrs, avg 30 mph. the fish has to go on the same van as the butcher order", files: [coast.csv]}]
  expect: {values: {vehicles.count: 3, vehicles.capacity.weight: 500 kg, vehicles.max_duration: 6 h, travel.speed: 30 mph}, rules: [Butcher]}
- id: short-7
  turns: [{say: "vans: 2, capacity: 650kg, leave: 8, back: 3", files: [coast.csv]}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 650 kg, vehicles.start: "08:00", vehicles.end: "15:00"}}
- id: short-8
  turns: [{say: "2 vans 800kg each. keep the driving time as low as poss, mileage doesnt matter", files: [coast.csv]}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 800 kg}, goal: duration}
- id: short-9
  turns: [{say: "2 vans w/ 800kg payload. its 31 degrees out and the aircon died lol. each van can take 600 kg", files: [coast.csv]}]
  hidden: [{about: vehicles.capacity, say: "the 600, other one was the old vans"}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 600 kg}, unused: ["31"]}
- id: short-10
  turns: [{say: "routes for today", files: [coast.csv]}]
  hidden: [{about: vehicles.count, say: "2"}, {about: vehicles.capacity, say: "1500 lbs"}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 1500 lb}}
- id: short-11
  turns: [{say: "3 vans 500kg out at 6", files: [coast.csv]}, "scratch that, only got 2 today but theyre the big ones, 1 tonne", "who won the cricket", "need them back by half 2"]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 1000 kg, vehicles.start: "06:00", vehicles.end: "14:30"}}
- id: short-12
  turns: [{say: "2 trucks 12 plts each, no truck does more than 120 km or 4 drops. Catforth Feeds takes 40 min to unload", files: [estate.csv]}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.pallets: 12, vehicles.max_distance: 120 km, vehicles.max_stops: 4}, cells: {stops: {Catforth Feeds: {service: 40 min}}}}
- id: short-13
  turns: [{say: "2 vans, 700 kg. we did 14 drops and 96 miles yesterday. drivers take half an hour for lunch around 12", files: [coast.csv]}]
  expect: {values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg, break.length: 30 min, break.earliest: "12:00"}, unused: ["96"]}
- id: short-14
  turns: [{say: "2 vans 700 kg", files: [coast.csv]}, "Ruswarp Post Office is shut today so dont go there", "and we can borrow another van"]
  expect: {values: {vehicles.count: 3, vehicles.capacity.weight: 700 kg}, removed: {stops: [Ruswarp Post Office]}}
