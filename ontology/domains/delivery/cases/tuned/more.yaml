# Model-labelled.
# British trades: heating and lift engineers, a builders' merchant, a brewery, a motor factor.

- id: e-boiler-terse
  tags: [terse]
  turns:
    - {say: "2 vans. from Hunslet Office. out 8 back 5", files: [e_boiler_jobs.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Hunslet Office, vehicles.start: "08:00", vehicles.end: "17:00"}
    cells: {stops: {Calder Nursery: {service: 60 min, earliest: "09:00", latest: "15:00"}}}

- id: e-boiler-longer-job
  tags: [stop change]
  turns:
    - {say: "Servicing list for Tuesday. Me and Kev so two vans, both setting off from Hunslet Office at 7.45", files: [e_boiler_jobs.csv]}
    - oakwell is a full strip down now, allow an hour and a half there
  expect:
    values: {vehicles.count: 2, depot.name: Hunslet Office, vehicles.start: "07:45"}
    cells: {stops: {Oakwell Flats: {service: 90 min}, Mrs Pickard: {service: 40 min, earliest: "08:00", latest: "13:00"}}}

- id: e-boiler-cancelled
  tags: [cancelled stop, typos]
  turns:
    - {say: "jsut me tomoz, 1 van, leavin hunslet office at 8am", files: [e_boiler_jobs.csv]}
    - mrs pikard rang shes in hospital, take her of
  expect:
    values: {vehicles.count: 1, depot.name: Hunslet Office, vehicles.start: "08:00"}
    cells: {stops: {Mr Dhillon: {service: 35 min, earliest: "10:00", latest: "16:00"}}}
    removed: {stops: [Mrs Pickard]}

- id: e-boiler-no-count
  tags: [missing fact]
  turns:
    - {say: "Can you share these out between the lads please. They all start at Hunslet Office at half 7 and need to be back for half 4.", files: [e_boiler_jobs.csv]}
  hidden:
    - {about: vehicles.count, say: "three of them in, a van each"}
  expect:
    values: {vehicles.count: 3, depot.name: Hunslet Office, vehicles.start: "07:30", vehicles.end: "16:30"}
    cells: {stops: {Ashgrove Surgery: {service: 45 min, earliest: "08:00", latest: "12:00"}}}

- id: e-boiler-rush-hour
  tags: [unsupported]
  turns:
    - {say: "2 vans from Hunslet Office, 8am start, average 22 mph. It has to allow for the ring road traffic being much slower in rush hour than the rest of the day", files: [e_boiler_jobs.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Hunslet Office, vehicles.start: "08:00", travel.speed: 22 mph}
    cells: {stops: {St Aidans Hall: {service: 30 min, earliest: "12:00", latest: "16:00"}}}
    unsupported: [rush hour]

- id: e-boiler-keysafe
  tags: [irrelevant number, stop change]
  turns:
    - {say: "two vans, base is Hunslet Office, start 08:00. keysafe at the church hall is 7318", files: [e_boiler_jobs.csv]}
    - Dhillon wont be home till 1 so not before then
  expect:
    values: {vehicles.count: 2, depot.name: Hunslet Office, vehicles.start: "08:00"}
    cells: {stops: {Mr Dhillon: {earliest: "13:00"}, Calder Nursery: {service: 60 min, latest: "15:00"}}}
    unused: ["7318"]

- id: e-merchant-tonnes
  tags: [mixed units]
  turns:
    - {say: "3 wagons out of Feeder Yard, 3.2 tonne payload and 6 pallets each. Quarter of an hour a drop. No wagon to do more than 60 miles.", files: [e_merchant_drops.csv]}
  expect:
    values: {vehicles.count: 3, depot.name: Feeder Yard, vehicles.capacity.weight: 3200 kg, vehicles.capacity.pallets: 6, stops.service: 15 min, vehicles.max_distance: 60 mi}
    cells: {stops: {Marsh Lane Site: {load.weight: 1450 kg, load.pallets: 2}}}

- id: e-merchant-no-payload
  tags: [missing fact]
  turns:
    - {say: "tomorrows tickets. 2 flatbeds, from Feeder Yard, 7am start", files: [e_merchant_drops.csv]}
  hidden:
    - {about: vehicles.capacity, say: "4.5t and 8 pallets apiece"}
  expect:
    values: {vehicles.count: 2, depot.name: Feeder Yard, vehicles.start: "07:00", vehicles.capacity.weight: 4500 kg, vehicles.capacity.pallets: 8}
    cells: {stops: {Pennant Homes: {load.weight: 1900 kg, load.pallets: 3}}}

- id: e-merchant-diesel
  tags: [irrelevant number]
  turns:
    - {say: "We run 3 lorries from Feeder Yard. Each can carry 2800kg and 5 plts. Use as few of them as you can. Diesel's gone up to 152.9 again, daylight robbery.", files: [e_merchant_drops.csv]}
  expect:
    values: {vehicles.count: 3, depot.name: Feeder Yard, vehicles.capacity.weight: 2800 kg, vehicles.capacity.pallets: 5}
    cells: {stops: {Hobbs Roofing: {load.weight: 820 kg, load.pallets: 1}}}
    goal: vehicles
    unused: ["152.9"]

- id: e-merchant-order-grew
  tags: [stop change, mixed units]
  turns:
    - {say: "Feeder Yard, 2 trucks, 5000 kg / 8 pallets each, 20 min to tip at each", files: [e_merchant_drops.csv]}
    - Tuckers have added sand, theirs is now 1.4t on 2 pallets
  expect:
    values: {vehicles.count: 2, depot.name: Feeder Yard, vehicles.capacity.weight: 5000 kg, vehicles.capacity.pallets: 8, stops.service: 20 min}
    cells: {stops: {Tucker & Son: {load.weight: 1400 kg, load.pallets: 2}}}

- id: e-merchant-stacking
  tags: [unsupported]
  turns:
    - {say: "Two hiabs from Feeder Yard, 6 tonnes and 8 pallets each. Plasterboard must be stacked on top of the blocks, never underneath.", files: [e_merchant_drops.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Feeder Yard, vehicles.capacity.weight: 6000 kg, vehicles.capacity.pallets: 8}
    cells: {stops: {Avon Landscapes: {load.weight: 1100 kg, load.pallets: 2}}}
    unsupported: [plasterboard]

- id: e-merchant-two-or-three
  tags: [contradiction]
  turns:
    - {say: "Got 2 lorries on tomorrow from Feeder Yard, 4t and 7 pallets each. All 3 lorries start at 06:30.", files: [e_merchant_drops.csv]}
  hidden:
    - {about: vehicles.count, say: "3, forgot the hire one"}
  expect:
    values: {vehicles.count: 3, depot.name: Feeder Yard, vehicles.capacity.weight: 4000 kg, vehicles.capacity.pallets: 7, vehicles.start: "06:30"}
    cells: {stops: {Kingsway Lofts: {load.weight: 390 kg, load.pallets: 1}}}

- id: e-lift-coordinates
  tags: [terse]
  turns:
    - {say: "PPM visits. 2 vans, unit at 53.4660,-2.3110. 45m per lift, one lift a site. max 4 sites each", files: [e_lift_visits.csv]}
  expect:
    values: {vehicles.count: 2, depot.lat: 53.466, depot.lon: -2.311, stops.service: 45 min, vehicles.max_stops: 4}

- id: e-lift-no-base
  tags: [missing fact]
  turns:
    - {say: "Monthly lift inspections attached, all customer sites. Three engineers in three vans, half an hour per building, nobody out more than 6 hours.", files: [e_lift_visits.csv]}
  hidden:
    - {about: depot, say: "workshop is at lat 53.4585 lon -2.2760"}
  expect:
    values: {vehicles.count: 3, depot.lat: 53.4585, depot.lon: -2.276, stops.service: 30 min, vehicles.max_duration: 6 h}

- id: e-lift-time-corrected
  tags: [correction]
  turns:
    - {say: "2 vans from 53.4660, -2.3110, 8 till 4, 30 mins on each site", files: [e_lift_visits.csv]}
    - scrub that, 50 mins a site, we're doing the brake tests as well
  expect:
    values: {vehicles.count: 2, depot.lat: 53.466, depot.lon: -2.311, vehicles.start: "08:00", vehicles.end: "16:00", stops.service: 50 min}

- id: e-lift-football
  tags: [off-topic]
  turns:
    - {say: "one van, start and finish at 53.4660 -2.3110, 25 min a call, leave 07:30", files: [e_lift_visits.csv]}
    - who do you fancy for the derby on sunday
    - anyway I need to be back by 3 for the school run
  expect:
    values: {vehicles.count: 1, depot.lat: 53.466, depot.lon: -2.311, stops.service: 25 min, vehicles.start: "07:30", vehicles.end: "15:00"}

- id: e-lift-cancel-and-back
  tags: [cancelled stop, correction]
  turns:
    - {say: "2 vans based 53.4585,-2.2760. 40 minutes each building. Leave out Birch Court, no access this week.", files: [e_lift_visits.csv]}
    - my mistake, Birch Court is fine so put it back. Its Weaver Mill thats got no access, drop that
  expect:
    values: {vehicles.count: 2, depot.lat: 53.4585, depot.lon: -2.276, stops.service: 40 min}
    removed: {stops: [Weaver Mill]}

- id: e-lift-forgot-file
  tags: [missing fact, typos]
  turns:
    - "need a route for tomorow, 2 vans form 53.4660,-2.3110, 35 mins per vist, least total time pls"
  hidden:
    - {about: stops, say: "oops didnt attach", files: [e_lift_visits.csv]}
  expect:
    values: {vehicles.count: 2, depot.lat: 53.466, depot.lon: -2.311, stops.service: 35 min}
    goal: duration

- id: e-dray-plain
  tags: [mixed units]
  turns:
    - {say: "Thursday's dray. Two vans from the Brewhouse, 1.2 tonne on each, rolling at seven. 20 minutes a cellar. They average 25 mph and I don't want either doing over 120 km.", files: [e_brewery_run.csv]}
  expect:
    values: {vehicles.count: 2, depot.name: Brewhouse, vehicles.capacity.weight: 1200 kg, vehicles.start: "07:00", stops.service: 20 min, travel.speed: 25 mph, vehicles.max_distance: 120 km}
    cells: {stops: {The Plough: {load.weight: 420 kg, earliest: "09:00", latest: "15:00"}}}

- id: e-dray-landlord
  tags: [stop change]
  turns:
    - {say: "2 drays, 1000kg each, Brewhouse at 7:30", files: [e_brewery_run.csv]}
    - landlord at the Swan is off to a funeral, we have to be there by half nine at the latest
  expect:
    values: {vehicles.count: 2, depot.name: Brewhouse, vehicles.capacity.weight: 1000 kg, vehicles.start: "07:30"}
    cells: {stops: {Black Swan: {latest: "09:30"}, Ferry Inn: {load.weight: 360 kg, earliest: "10:00", latest: "16:00"}}}

- id: e-dray-on-stop
  tags: [cancelled stop, irrelevant number]
  turns:
    - {say: "One Luton from Brewhouse, takes 1700 kg, leaving 8am, 15 min a pub.", files: [e_brewery_run.csv]}
    - Kings Arms is on credit stop so no delivery for them. Unrelated, the new IPA came out at 5.8%
  expect:
    values: {vehicles.count: 1, depot.name: Brewhouse, vehicles.capacity.weight: 1700 kg, vehicles.start: "08:00", stops.service: 15 min}
    cells: {stops: {The Wherry: {load.weight: 300 kg, earliest: "08:00", latest: "12:00"}}}
    removed: {stops: [Kings Arms]}
    unused: ["5.8"]

- id: e-dray-payload-clash
  tags: [contradiction]
  turns:
    - {say: "2 identical vans from Brewhouse, payload 950 kg each. Start 8am, 10 mins per pub. Payload is 1.3 tonnes a van.", files: [e_brewery_run.csv]}
  hidden:
    - {about: vehicles.capacity, say: "950 kg, the other figure was the old vans"}
  expect:
    values: {vehicles.count: 2, depot.name: Brewhouse, vehicles.capacity.weight: 950 kg, vehicles.start: "08:00", stops.service: 10 min}
    cells: {stops: {Rugby Club: {load.weight: 150 kg, earliest: "08:00", latest: "16:00"}}}

- id: e-dray-floods
  tags: [unsupported]
  turns:
    - {say: "3 vans, 800 kilos each, out of the Brewhouse at 8 and home by 4", files: [e_brewery_run.csv]}
    - also check the weather and keep them off any lanes that are going to flood
  expect:
    values: {vehicles.count: 3, depot.name: Brewhouse, vehicles.capacity.weight: 800 kg, vehicles.start: "08:00", vehicles.end: "16:00"}
    cells: {stops: {Kings Arms: {load.weight: 240 kg, earliest: "09:00", latest: "15:00"}}}
    unsupported: [flood]

- id: e-dray-dribs
  tags: [terse, correction]
  turns:
    - {say: "friday orders, from Brewhouse, start 7am", files: [e_brewery_run.csv]}
    - 3 vans 900kg ea
    - "*2 vans"
  may_ask: [vehicles.count, vehicles.capacity]
  expect:
    values: {vehicles.count: 2, depot.name: Brewhouse, vehicles.capacity.weight: 900 kg, vehicles.start: "07:00"}
    cells: {stops: {Black Swan: {load.weight: 180 kg, earliest: "07:00", latest: "14:00"}}}

- id: e-parts-typos
  tags: [typos]
  turns:
    - {say: "3 vnas frm lenton branch, 20 parcles each max, 4 mins a garrage, all bak within 2 hrs of leaving", files: [e_parts_drops.csv]}
  expect:
    values: {vehicles.count: 3, depot.name: Lenton Branch, vehicles.capacity.parcels: 20, stops.service: 4 min, vehicles.max_duration: 2 h}
    cells: {stops: {Bulwell Motors: {load.parcels: 11}}}

- id: e-parts-more-boxes
  tags: [stop change]
  turns:
    - {say: "Afternoon run leaves Lenton Branch at 2. 2 vans, 30 parcels a van, shortest mileage.", files: [e_parts_drops.csv]}
    - Trent Tyres just ordered 3 more parcels on top of what's on the sheet
  expect:
    values: {vehicles.count: 2, depot.name: Lenton Branch, vehicles.capacity.parcels: 30, vehicles.start: "14:00"}
    cells: {stops: {Trent Tyres: {load.parcels: 7}}}
    goal: distance

- id: e-parts-no-capacity
  tags: [missing fact, irrelevant number]
  turns:
    - {say: "2 Berlingos doing these from Lenton Branch, five mins each stop. I'm on ext 2246 by the way", files: [e_parts_drops.csv]}
  hidden:
    - {about: vehicles.capacity, say: "about 28 parcels in each"}
  expect:
    values: {vehicles.count: 2, depot.name: Lenton Branch, vehicles.capacity.parcels: 28, stops.service: 5 min}
    cells: {stops: {Mapperley MOT: {load.parcels: 9}}}
    unused: ["2246"]

- id: e-parts-two-off
  tags: [cancelled stop, off-topic]
  turns:
    - {say: "1 van, Lenton Branch, holds 50 parcels, away at 9.15am", files: [e_parts_drops.csv]}
    - do you know how to unjam a zebra label printer
    - never mind. Daves and Arnold Exhausts have both cancelled
  expect:
    values: {vehicles.count: 1, depot.name: Lenton Branch, vehicles.capacity.parcels: 50, vehicles.start: "09:15"}
    cells: {stops: {Carlton Clutch: {load.parcels: 5}}}
    removed: {stops: [Daves Autos, Arnold Exhausts]}

- id: e-parts-goal-changed
  tags: [correction]
  turns:
    - {say: "4 vans available at Lenton Branch, 25 parcels each, no more than 5 drops per van. Go for least time overall.", files: [e_parts_drops.csv]}
    - Actually gaffer says forget time, he wants the fewest vans out
  expect:
    values: {vehicles.count: 4, depot.name: Lenton Branch, vehicles.capacity.parcels: 25, vehicles.max_stops: 5}
    cells: {stops: {Ruddington Garage: {load.parcels: 7}}}
    goal: vehicles

- id: e-insulation-pasted
  tags: [pasted table, unsupported]
  turns:
    - |
      loft roll for monday, 2 box vans 14 cube each (m3), from Stores. must avoid the Tyne Tunnel toll

      Job,Lat,Lon,Vol m3
      Stores,54.9560,-1.5600,
      Jarrow bungalow,54.9790,-1.4890,4.5
      Wallsend semi,54.9920,-1.5340,6
      Gosforth terrace,55.0070,-1.6190,3.5
      Whickham school,54.9450,-1.6760,7
  expect:
    values: {vehicles.count: 2, depot.name: Stores, vehicles.capacity.volume: 14 m3}
    cells: {stops: {Wallsend semi: {load.volume: 6 m3}}}
    unsupported: [toll]
