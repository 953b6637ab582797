# Model-labelled.
# Held-out delivery cases, written without sight of the prompts. Never tune on them.

# Rules in words

- id: engineers-dinner-break
  tags: [rule, break, terse, unusual headers]
  turns:
    - say: "2 vans on these, 8 til 4.30. each gets 45 min for dinner, has to fit in between 12 and 2"
      files: [boiler_calls.csv]
  expect:
    values:
      vehicles.count: 2
      vehicles.start: "08:00"
      vehicles.end: "16:30"
      break.length: 45 min
      break.earliest: "12:00"
      break.latest: "14:00"
    cells: {stops: {Arnold Baths: {service: 90 min}}}

- id: break-within-five-hours
  tags: [rule, break, multi-turn, typos]
  turns:
    - {say: "2 trucks 10 skids ea, roll at 5:30am, 35 min per stop", files: [tucson_stops.csv]}
    - "HR says drivers have to get a half hour meal brake after 5 hrs on shift at the most"
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.pallets: 10
      vehicles.start: "05:30"
      stops.service: 35 min
      break.length: 30 min
      break.after: 5 h

- id: two-shops-one-van
  tags: [rule, same vehicle, terse]
  turns:
    - {say: "3 vans 45 crates each, out 5.45. keep wroxham + taverham on the same van", files: [bread_round.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 45, vehicles.start: "05:45"}
    rules: [Wroxham]

- id: never-share-a-tanker
  tags: [rule, different vehicles, typos]
  turns:
    - {say: "3 tankers, 7000 litres each, away at 7", files: [diesel_farms.csv]}
    - "gordonton and taupiri need to be on seperate tankers"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.volume: 7000 l, vehicles.start: "07:00"}
    rules: [Gordonton]

- id: tower-comes-first
  tags: [rule, order, matrix]
  turns:
    - say: "meter reads + drive times. just the 1 van, starting 8.15. has to do Water Tower before Pump House"
      files: [meter_visits.csv, meter_drive_times.csv]
  expect:
    values: {vehicles.count: 1, vehicles.start: "08:15"}
    rules: [Water Tower]

- id: school-on-the-white-van
  tags: [rule, pinned stop, fleet table]
  turns:
    - say: "bread + vans attached, 7 mins a shop. stick sprowston on White, it cant go on either of the others"
      files: [bread_round.csv, bread_vans.csv]
  expect:
    values: {stops.service: 7 min}
    rules: [Sprowston]

- id: no-drive-back
  tags: [rule, open routes, unusual headers]
  turns:
    - say: "3 vans from base at 8. they dont come back in after, each route just ends at its last stop"
      files: [boiler_calls.csv]
  expect:
    values: {vehicles.count: 3, vehicles.start: "08:00", vehicles.finish: last stop}
    cells: {stops: {Ilkeston Mill: {service: 75 min}}}

- id: one-tanker-refills
  tags: [rule, reloading, mixed units]
  turns:
    - say: "only 1 tanker tmrw, holds 6 m3. 6am start. can refill at the depot, takes 40 min, 3 loads max in the day"
      files: [diesel_farms.csv]
  expect:
    values:
      vehicles.count: 1
      vehicles.capacity.volume: 6000 l
      vehicles.start: "06:00"
      vehicles.reload_time: 40 min
      vehicles.max_trips: 3

- id: chapel-if-there-is-time
  tags: [rule, optional stop, terse, unusual headers]
  turns:
    - {say: "2 vans 8-4. ruddington is optional, fine to skip it if it doesnt fit", files: [boiler_calls.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.start: "08:00", vehicles.end: "16:00"}
    cells: {stops: {Ruddington Chapel: {optional: "yes", service: 40 min}}}

- id: hired-van-wont-start
  tags: [rule, breakdown, fleet table, multi-turn]
  turns:
    - {say: "tomorrows bread, van sheet attached too. 5 min per drop", files: [bread_round.csv, bread_vans.csv]}
    - "Hired has broken down in the yard, nothings gone out yet. leave it on the sheet but dont use it"
  expect:
    values: {stops.service: 5 min}
    rules: [Hired]

- id: order-then-later-start
  tags: [rule, order, correction, multi-turn]
  turns:
    - say: "2 trucks 9000 lbs each, 6am out. same truck has to hit Vail first and Drexel some time after"
      files: [tucson_stops.csv]
    - "scratch the 6am, dock crew isnt in til 6:45 so leave then"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 9000 lb, vehicles.start: "06:45"}
    rules: [Vail]

- id: second-bread-run
  tags: [rule, reloading, irrelevant numbers]
  turns:
    - say: >-
        1 van 55 crates, on the road 5am. it can do two runs, quarter of an hr to load up again in between. oven 3 is
        getting serviced on the 19th btw
      files: [bread_round.csv]
  expect:
    values:
      vehicles.count: 1
      vehicles.capacity.parcels: 55
      vehicles.start: "05:00"
      vehicles.max_trips: 2
      vehicles.reload_time: 15 min
    unused: [oven]

# Terse, typos, units

- id: bread-shorthand
  tags: [terse]
  turns:
    - {say: "2x van, 60 crates/van, 0515-1130, 4min/drop", files: [bread_round.csv]}
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.parcels: 60
      vehicles.start: "05:15"
      vehicles.end: "11:30"
      stops.service: 4 min

- id: thumbs-on-a-phone
  tags: [typos, unusual headers]
  turns:
    - {say: "plaese sort thses, thre vans, strat 7.50, nobdy does more then 3 jobs", files: [boiler_calls.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.start: "07:50", vehicles.max_stops: 3}
    cells: {stops: {Carlton Dental: {service: 30 min}}}

- id: metric-trucks-imperial-sheet
  tags: [mixed units]
  turns:
    - say: "3 trucks rated 2.8 metric tons each, 7 skid spots. avg 35 mph, 200 km max per truck. out at 7a"
      files: [tucson_stops.csv]
  expect:
    values:
      vehicles.count: 3
      vehicles.capacity.weight: 2800 kg
      vehicles.capacity.pallets: 7
      travel.speed: 35 mph
      vehicles.max_distance: 200 km
      vehicles.start: "07:00"

- id: tankers-in-k
  tags: [terse, mixed units, goal]
  turns:
    - say: "4 tankers avail, 8k litres a piece. 0.5h to pump off at each farm, 7h30m shift max. send out as few as we can"
      files: [diesel_farms.csv]
  expect:
    values:
      vehicles.count: 4
      vehicles.capacity.volume: 8000 l
      stops.service: 30 min
      vehicles.max_duration: 7.5 h
    goal: vehicles

- id: pasted-lift-checks
  tags: [pasted table, typos, goal]
  turns:
    - |-
      lift inspections, 2 vans, an hour and a quater at each. leave twenty to nine. least total time pls not least miles

      site;lat;lon
      Depot;55.8581;-4.3012
      Partick Court;55.8709;-4.3088
      Shawlands House;55.8298;-4.2817
      Dennistoun Works;55.8617;-4.2192
      Bearsden Clinic;55.9193;-4.3331
      Rutherglen Arcade;55.8281;-4.2138
  expect:
    values: {vehicles.count: 2, stops.service: 75 min, vehicles.start: "08:40"}
    goal: duration

# Corrections

- id: crates-fat-fingered
  tags: [correction, multi-turn, terse]
  turns:
    - {say: "3 vans, 400 crates each, 6am", files: [bread_round.csv]}
    - "40*"
    - "hethersett want 5 more crates on top of whats on the sheet"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.parcels: 40, vehicles.start: "06:00"}
    cells: {stops: {Hethersett Hall: {load.parcels: 22}}}

- id: wrong-job-cancelled
  tags: [correction, multi-turn, unusual headers]
  turns:
    - {say: "2 vans, 8am to 5pm. bingham cancelled", files: [boiler_calls.csv]}
    - "sorry misread the msg, its beeston thats cancelled. bingham stays"
  expect:
    values: {vehicles.count: 2, vehicles.start: "08:00", vehicles.end: "17:00"}
    cells: {stops: {Bingham Vets: {service: 35 min}}}
    removed: {stops: [Beeston Library]}

- id: extra-truck-and-a-window
  tags: [correction, multi-turn]
  turns:
    - {say: "2 trucks, 8 skids each, 6:30 to 3", files: [tucson_stops.csv]}
    - "got a rental so add one more truck, same size"
    - "marana only receives 9 to 11:30"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 8, vehicles.start: "06:30", vehicles.end: "15:00"}
    cells: {stops: {Marana Feed: {earliest: "09:00", latest: "11:30"}}}

- id: quarry-order-halved
  tags: [correction, typos]
  turns:
    - say: >-
        2 tankers 9000L, 20 min a fill, actualy call it 25 the pumps are slow. quarry only wants half of whats on the
        sheet. leaving 6.30
      files: [diesel_farms.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 9000 l, stops.service: 25 min, vehicles.start: "06:30"}
    cells: {stops: {Whatawhata Quarry: {load.volume: 2100 l}}}

# Irrelevant numbers

- id: work-order-and-radio
  tags: [irrelevant numbers, matrix]
  turns:
    - say: "WO 604417. 2 vans, out 9 back by 1. reservoir is a 55 min job this time. radio channel is 23 today"
      files: [meter_visits.csv, meter_drive_times.csv]
  expect:
    values: {vehicles.count: 2, vehicles.start: "09:00", vehicles.end: "13:00"}
    cells: {stops: {Top Reservoir: {service: 55 min}}}
    unused: ["604417", "23"]

- id: hot-day-in-tucson
  tags: [irrelevant numbers, terse]
  turns:
    - say: "gonna be 108 out there. 3 trucks, 6,500 lb ea, start 5am. Catalina still owes us $1,275 lol"
      files: [tucson_stops.csv]
  expect:
    values: {vehicles.count: 3, vehicles.capacity.weight: 6500 lb, vehicles.start: "05:00"}
    unused: ["108", owes]

- id: how-it-used-to-be
  tags: [irrelevant numbers]
  turns:
    - say: "back in 2019 we ran this with 5 vans. its 2 now, 58 crates in each, leaving at 6. eaton needs theirs by 7.45"
      files: [bread_round.csv]
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 58, vehicles.start: "06:00"}
    cells: {stops: {Eaton Butty Bar: {latest: "07:45"}}}
    unused: ["2019"]

# Missing facts

- id: tank-size-left-out
  tags: [missing fact, terse]
  turns:
    - {say: "diesel run, 3 tankers, leaving 7.15 sharp", files: [diesel_farms.csv]}
  hidden:
    - {about: vehicles.capacity, say: "five and a half thousand litres each"}
  expect:
    values: {vehicles.count: 3, vehicles.start: "07:15", vehicles.capacity.volume: 5500 l}

- id: job-list-to-follow
  tags: [missing fact, unusual headers]
  turns:
    - "need tmrws boiler calls split over 3 vans, 8 oclock start, 7 hr day tops"
  hidden:
    - {about: stops, say: "here", files: [boiler_calls.csv]}
  expect:
    values: {vehicles.count: 3, vehicles.start: "08:00", vehicles.max_duration: 7 h}
    cells: {stops: {Hucknall Nursery: {service: 60 min}}}

- id: sites-without-drive-times
  tags: [missing fact, matrix, typos]
  turns:
    - {say: "2 vans for teh meter reads, start half 8, leave out weir cottage", files: [meter_visits.csv]}
  hidden:
    - about: [stops.location, distances, durations]
      say: "no grid refs, we go off this table of drive times"
      files: [meter_drive_times.csv]
  expect:
    values: {vehicles.count: 2, vehicles.start: "08:30"}
    removed: {stops: [Weir Cottage]}

# Contradictions

- id: five-vans-three-listed
  tags: [contradiction, fleet table]
  turns:
    - {say: "5 vans today, see sheet. 6 min each shop", files: [bread_round.csv, bread_vans.csv]}
  hidden:
    - {about: vehicles.count, say: "3, go by the sheet"}
  expect:
    values: {vehicles.count: 3, stops.service: 6 min}

- id: two-finish-times
  tags: [contradiction]
  turns:
    - say: "2 trucks, 9 skids each, all back by 2pm. start 6am, 20 min a stop. trucks are due back in at 4:30pm"
      files: [tucson_stops.csv]
  hidden:
    - {about: vehicles.end, words: ["4:30", "16:30", "2pm", "14:00"], say: "2pm is the right one"}
  expect:
    values:
      vehicles.count: 2
      vehicles.capacity.pallets: 9
      vehicles.start: "06:00"
      vehicles.end: "14:00"
      stops.service: 20 min

- id: two-pumping-times
  tags: [contradiction, mixed units]
  turns:
    - say: "every farm takes 15 min. 2 tankers of 8500 l, from 7am. time at each farm is 3/4 hr"
      files: [diesel_farms.csv]
  hidden:
    - {about: stops.service, words: ["15 min", "45 min", "3/4"], say: "45 min, they have to dip the tank first"}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 8500 l, vehicles.start: "07:00", stops.service: 45 min}

# Requirements that cannot be modelled

- id: keep-off-the-ring-road
  tags: [unsupported, terse]
  turns:
    - {say: "2 vans 52 crates, 5.30 out. routes must stay off the ring road", files: [bread_round.csv]}
  expect:
    values: {vehicles.count: 2, vehicles.capacity.parcels: 52, vehicles.start: "05:30"}
    unsupported: [ring road]

- id: axle-weights
  tags: [unsupported, multi-turn]
  turns:
    - {say: "2 flatbeds 8000 lb each, leaving 7", files: [tucson_stops.csv]}
    - "also need the skids positioned on the bed so the rear axle is never overloaded"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.weight: 8000 lb, vehicles.start: "07:00"}
    unsupported: [axle]

- id: live-traffic
  tags: [unsupported, typos, unusual headers]
  turns:
    - say: "3 vans from 7.30, 26mph avarage. the plan has to use live traffic and reroute them round any jams"
      files: [boiler_calls.csv]
  expect:
    values: {vehicles.count: 3, vehicles.start: "07:30", travel.speed: 26 mph}
    cells: {stops: {Beeston Library: {service: 45 min}}}
    unsupported: [traffic]

# Off-topic messages

- id: holiday-form-in-between
  tags: [off-topic, multi-turn]
  turns:
    - {say: "2 tankers 7500 litres each, 6.45 start", files: [diesel_farms.csv]}
    - "how many days annual leave have i got left"
    - "wrong chat sorry. matangi before 10 pls"
  expect:
    values: {vehicles.count: 2, vehicles.capacity.volume: 7500 l, vehicles.start: "06:45"}
    cells: {stops: {Matangi Orchard: {latest: "10:00"}}}

- id: fault-code-first
  tags: [off-topic, multi-turn, matrix]
  turns:
    - "whats fault F28 mean on a combi boiler"
    - say: "nm found it. plan these, 1 van, 10am start, done by 4"
      files: [meter_visits.csv, meter_drive_times.csv]
  may_ask: [stops, vehicles.count, vehicles.capacity]
  expect:
    values: {vehicles.count: 1, vehicles.start: "10:00", vehicles.end: "16:00"}

- id: food-order-last
  tags: [off-topic, multi-turn, terse]
  turns:
    - {say: "3 trucks / 6 skids / 7a-3p / skip midtown", files: [tucson_stops.csv]}
    - "2 breakfast burritos and a large coffee, ill pay u back at 10"
  expect:
    values: {vehicles.count: 3, vehicles.capacity.pallets: 6, vehicles.start: "07:00", vehicles.end: "15:00"}
    removed: {stops: [Midtown Paint]}
