# Model-labelled.
- id: bare-minimum
  tags: [terse]
  turns:
    - {say: 2 vans 600kg 7-2pm, files: [coast.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 600 kg, vehicles.start: "07:00", vehicles.end: "14:00"}

- id: times-sign
  tags: [terse]
  turns:
    - {say: "3x 10 pallet rigids, wheels rolling 0630", files: [estate.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 10, vehicles.start: "06:30"}

- id: thumbs
  tags: [typos]
  turns:
    - {say: "pls do teh routs for tmrw. 2 vans, 700kg paylod each, bak at base by 4pm", files: [coast.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg, vehicles.end: "16:00"}

- id: misspelt-stop
  tags: [typos]
  turns:
    - {say: 2 vans at 650 kg apiece. hawsker campsight cancelled, files: [coast.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 650 kg}
    removed: {stops: [Hawsker Campsite]}

- id: tonnes-and-miles
  tags: [mixed units]
  turns:
    - say: two transits rated 0.9 tonne. lanes are slow so figure 22mph, and a quarter of an hour at every door
      files: [coast.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 900 kg, travel.speed: 22 mph, stops.service: 15 min}

- id: pounds-against-kilos
  tags: [mixed units]
  turns:
    - {say: "got 2 box trucks, plated for 1000 kg. range is only 90 miles on a charge", files: [pounds.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 1000 kg, vehicles.max_distance: 90 mi}

- id: cubic-metres
  tags: [mixed units]
  turns:
    - {say: "heating oil run. 2 tankers holding 3 m3, 20 mins pumping per customer, 8 hr shifts", files: [tanks.csv]}
  expect:
    values:
      {vehicles.count: 2, vehicles.capacity.volume: 3000 l, stops.service: 20 min, vehicles.max_duration: 8 h}

- id: second-thoughts
  tags: [correction]
  turns:
    - {say: "4 vans, oops 3, one's in the garage. 500 kg limit on each", files: [coast.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 500 kg}

- id: later-corrections
  tags: [correction]
  turns:
    - {say: "2 trucks, 12 pallets per truck, out of the gate at 7am", files: [estate.csv]}
    - my mistake they hold 14 pallets
    - and push the start back to 7.45
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 14, vehicles.start: "07:45"}

- id: relative-change
  tags: [correction]
  turns:
    - {say: route these with 3 vans of 550 kg, files: [coast.csv]}
    - "one van failed its MOT, so we're one van down"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 550 kg}

- id: order-grew
  tags: [correction]
  turns:
    - {say: "2 vans, 750kg max", files: [coast.csv]}
    - Sleights Butcher rang. order is now 210 kg and he wants it before 9.30
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 750 kg}
    cells: {stops: {Sleights Butcher: {load.weight: 210 kg, latest: "09:30"}}}

- id: ticket-number
  tags: [irrelevant numbers]
  turns:
    - say: re ticket 58213. need runs for 2 vans with 800kg capacity. ring me on ext 204 if stuck
      files: [coast.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 800 kg}
    unused: ["58213", "204"]

- id: last-winter
  tags: [irrelevant numbers]
  turns:
    - say: last winter we ran 5 tankers. today its 2 tankers, 2800 litres each. oil went up 6% again
      files: [tanks.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 2800 l}
    unused: [5 tankers, 6%]

- id: no-payload
  tags: [missing fact]
  turns:
    - {say: split these between 2 vans starting 9am, files: [coast.csv]}
  hidden:
    - {about: vehicles.capacity, say: about 620 kilos}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 620 kg, vehicles.start: "09:00"}

- id: only-a-file
  tags: [missing fact, terse]
  turns:
    - {say: can u route this lot, files: [estate.csv]}
  hidden:
    - {about: vehicles.count, say: "three, 6am till 5"}
    - {about: vehicles.capacity, say: 8 pallets a truck}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 8, vehicles.start: "06:00", vehicles.end: "17:00"}

- id: forgot-the-file
  tags: [missing fact]
  turns:
    - need delivery routes for 2 trucks that haul 2000 lbs each
  hidden:
    - {about: stops, say: "oops, here", files: [pounds.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 2000 lb}

- id: where-from
  tags: [missing fact]
  turns:
    - {say: "2 couriers, 25 parcels fit in each car", files: [no_depot_row.csv]}
  hidden:
    - {about: depot, say: "our unit is at 52.751, -1.462"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 25, depot.lat: 52.751, depot.lon: -1.462}

- id: two-counts
  tags: [contradiction]
  turns:
    - {say: "we run 2 vans, 600 kg each. get all 4 vans back for 3pm", files: [coast.csv]}
  hidden:
    - {about: vehicles.count, say: its 2}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 600 kg, vehicles.end: "15:00"}

- id: back-before-out
  tags: [contradiction]
  turns:
    - {say: "2 tankers of 3000 l. depart 14:00, finished by 11:00", files: [tanks.csv]}
  hidden:
    - {about: [vehicles.start, vehicles.end, vehicles.shift], words: "14:00", say: "typo, depart 04:00"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 3000 l, vehicles.start: "04:00", vehicles.end: "11:00"}

- id: tacho
  tags: [rule]
  turns:
    - {say: "2 wagons, 13 pallets each. tacho rules mean a rest after 4.5 hrs at the wheel", files: [estate.csv]}
  hidden:
    - {about: break.length, say: 45 min break}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.pallets: 13, break.after: 4.5 h, break.length: 45 min}

- id: swing-bridge
  tags: [unsupported]
  turns:
    - {say: 2 vans 700 kg, files: [coast.csv]}
    - also they must stay off the swing bridge
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 700 kg}
    unsupported: [swing bridge]

- id: football
  tags: [off-topic, missing fact]
  turns:
    - morning! did you see the match
    - {say: "anyway. routes for these, 2 vans", files: [coast.csv]}
    - whats a good pub round there
  hidden:
    - {about: vehicles.capacity, say: 0.75t}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 750 kg}

- id: fewest
  tags: [goal]
  turns:
    - say: up to 4 trucks on hand at 11 pallets, but send the minimum number out. Hutton Timber won't have anyone in til 10
      files: [estate.csv]
  expect:
    values: {vehicles.count: 4, vehicles.capacity.pallets: 11}
    cells: {stops: {Hutton Timber: {earliest: "10:00"}}}
    goal: vehicles

- id: pasted
  tags: [pasted table, terse]
  turns:
    - |
      2 bikes, 40kg a bike, 3 calls per rider tops
      name,lat,lon,kg
      Hub,55.953,-3.189,
      Leith Deli,55.975,-3.170,18
      Gorgie Books,55.938,-3.235,12
      Comely Wines,55.959,-3.214,22
      Sciennes Hair,55.938,-3.184,7
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 40 kg, vehicles.max_stops: 3}
