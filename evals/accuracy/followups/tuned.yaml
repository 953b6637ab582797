# Model-written, and tuned on. By base problem: each question, and the typed form of what it asks.
town:
  - {kind: what_if, ask: "What if we only had 2 vans, but they took 750 kg?",
     change: [vehicles.count=2, vehicles.capacity.weight=750 kg]}
  - {kind: what_if, ask: suppose every order is 10% heavier,
     change: [{op: change_cells, table: stops, column: load.weight, times: 1.1, source: {kind: words}}]}
  - {kind: what_if, ask: "How would things look with a 420 kg payload?", change: [vehicles.capacity.weight=420 kg]}
  - {kind: what_if, ask: "If the Hazel Clinic order grew by 60%, what would that do to the routes?",
     change: [{op: set_cell, table: stops, row: Hazel Clinic, column: load.weight, to: {value: 288}}]}
  - {kind: what_if, ask: "Imagine Tollgate Pub cancels. How far do we drive then?",
     change: [{op: remove_row, table: stops, row: Tollgate Pub}]}
  - {kind: what_if, ask: "would we cope if everyone had to be back by 10:30?", change: ["vehicles.end=10:30"]}
  - {kind: what_if, ask: what happens with one van fewer, change: [vehicles.count=2]}
  - {kind: what_if, ask: "Say traffic slows us to 20 km/h - does it still work?", change: [travel.speed=20 km/h]}
  - {kind: what_if, ask: "what if Rowan School needed its delivery before 8:20",
     change: [{op: set_cell, table: stops, row: Rowan School, column: latest, to: {value: 500, unit: clock}}]}
  - {kind: sweep, ask: try 2 to 5 vans, sweep: [vehicles.count=2, vehicles.count=3, vehicles.count=4, vehicles.count=5]}
  - {kind: sweep, ask: "Run it for capacities of 450, 600 and 750 kg",
     sweep: [vehicles.capacity=450 kg, vehicles.capacity=600 kg, vehicles.capacity=750 kg]}
  - {kind: why, ask: "Why is Hazel Clinic on van 1?",
     query: {ask: why, decision: {kind: "on", names: [Hazel Clinic, van 1]}}}
  - {kind: why, ask: how come Tollgate Pub isn't on van 3,
     query: {ask: why, decision: {kind: "on", names: [Tollgate Pub, van 3]}}}
  - {kind: why, ask: "Why can't van 2 take Rowan School?",
     query: {ask: why, decision: {kind: "on", names: [Rowan School, van 2]}}}
  - {kind: why, ask: "any reason Weir Cottage and Linden Bakery don't share a van?",
     query: {ask: why, decision: {kind: together, names: [Weir Cottage, Linden Bakery]}}}
  - {kind: by_hand, ask: move Weir Cottage to van 3,
     query: {ask: by_hand, decision: {kind: "on", names: [Weir Cottage, van 3]}}}
  - {kind: by_hand, ask: Give Sluice Garage to van 1 instead,
     query: {ask: by_hand, decision: {kind: "on", names: [Sluice Garage, van 1]}}}
  - {kind: limits, ask: "What's holding this plan back?", query: {ask: limits}}
  - {kind: limits, ask: "what would a bit more payload be worth to us?",
     query: {ask: limits, requirements: [vehicles.capacity.weight]}}
  - {kind: lookup, ask: "When do we get to Rowan School?",
     cells: {table: visits, column: arrival, where: {stop: Rowan School}}}
  - {kind: lookup, ask: who delivers to Linden Bakery, cells: {table: visits, column: vehicle, where: {stop: Linden Bakery}}}
  - {kind: lookup, ask: "How far does van 2 drive?", cells: {table: routes, column: distance_km, where: {vehicle: van 2}}}
  - {kind: lookup, ask: "what time is van 1 back at the yard?", cells: {table: routes, column: returns, where: {vehicle: van 1}}}
  - {kind: lookup, ask: "Which van is carrying the most weight?", cells: {table: routes, column: vehicle, most: weight_kg}}
  - {kind: lookup, ask: list the stops for van 3, cells: {table: visits, column: stop, where: {vehicle: van 3}}}
  - {kind: lookup, ask: "what's the total distance?", figure: distance_km}
  - kind: today
    ask: This is what the drivers do at the moment. How does it stack up?
    does: today
    tables:
      now.csv: |
        Van,Stop,Order
        van 1,Linden Bakery,1
        van 1,Hazel Clinic,2
        van 1,Tollgate Pub,3
        van 2,Rowan School,1
        van 2,Weir Cottage,2
        van 2,Ash Grange,3
        van 3,Sluice Garage,1
        van 3,Copper Kettle,2
        van 3,Friary Stores,3
  - {kind: priorities, ask: "Fewest vans matters most, then the shortest distance",
     query: {ask: priorities, objectives: [{text: vehicles}, {text: distance}]}}
  - {kind: curve, ask: show me the trade-off between distance and time,
     query: {ask: curve, first: {text: distance}, second: {text: duration}}}
  - {kind: adopt, ask: ok let's go with scenario 2, does: adopt last,
     before: &two [/whatif vehicles.capacity=450 kg, /whatif vehicles.capacity=700 kg]}
  - {kind: compare, ask: put the scenarios side by side, does: compare, before: *two}
  - {kind: what_if, ask: "roadworks next week, figure 25 km/h tops. still ok?", change: [travel.speed=25 km/h]}
  - {kind: what_if, ask: "What would the routes be if Friary Stores took another 100 kg?",
     change: [{op: set_cell, table: stops, row: Friary Stores, column: load.weight, to: {value: 230}}]}
  - {kind: why, ask: "what's the logic of having Copper Kettle on van 2",
     query: {ask: why, decision: {kind: "on", names: [Copper Kettle, van 2]}}}
  - {kind: by_hand, ask: "Tollgate Pub goes to van 2 please",
     query: {ask: by_hand, decision: {kind: "on", names: [Tollgate Pub, van 2]}}}
  - {kind: lookup, ask: "how loaded is truck 3?", cells: {table: routes, column: weight_kg, where: {vehicle: van 3}}}
  - {kind: sweep, ask: "give me the numbers for payloads of 500, 700 and 900 kg",
     sweep: [vehicles.capacity=500 kg, vehicles.capacity=700 kg, vehicles.capacity=900 kg]}
  - {kind: by_hand, ask: swap Hazel Clinic and Tollgate Pub,
     query: {ask: by_hand, decision: {kind: swap, names: [Hazel Clinic, Tollgate Pub]}}}
  - {kind: lookup, ask: van 2 distance, cells: {table: routes, column: distance_km, where: {vehicle: van 2}}}
  - {kind: by_hand, ask: "trade Weir Cottage for Ash Grange",
     query: {ask: by_hand, decision: {kind: swap, names: [Weir Cottage, Ash Grange]}}}
squeeze:
  - {kind: diagnose, ask: "What would it take to serve everyone?", query: {ask: diagnose}}
  - {kind: adopt, ask: "yes, do the first of those", does: first repair}
  - {kind: diagnose, ask: why doesn't it fit, query: {ask: diagnose}}
bags:
  - {kind: what_if, ask: "What if we had 20 more hours of stitching?",
     change: [rule 2=3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 150]}
  - {kind: what_if, ask: what if the profit on wallets drops by $2,
     change: [goal=maximise 48*satchels + 15*wallets + 9*belts + 35*aprons]}
  - {kind: what_if, ask: "and if we scrap the minimum on belts?", change: [rule 4=]}
  - {kind: what_if, ask: Suppose the leather supply falls 15%.,
     change: [rule 1=6*satchels + wallets + 2*belts + 8*aprons <= 170]}
  - {kind: what_if, ask: "How much would we make if a satchel earned $55?",
     change: [goal=maximise 55*satchels + 17*wallets + 9*belts + 35*aprons]}
  - {kind: what_if, ask: "Assume a belt needed 2 buckles. What changes?", change: [rule 3=4*satchels + 2*belts <= 110]}
  - {kind: what_if, ask: what if we could sell at most 10 satchels, change: [rule 5=satchels <= 10]}
  - kind: sweep
    ask: vary the stitching hours from 100 to 160 in steps of 20
    sweep:
      - rule 2=3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 100
      - rule 2=3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 120
      - rule 2=3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 140
      - rule 2=3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 160
  - {kind: why, ask: "why aren't we making any aprons?", query: {ask: why, decision: {kind: zero, names: [aprons]}}}
  - {kind: why, ask: "Why not 40 satchels?", query: {ask: why, decision: {kind: equals, names: [satchels], value: 40}}}
  - {kind: why, ask: "Why do we make wallets at all?", query: {ask: why, decision: {kind: zero, names: [wallets]}}}
  - {kind: by_hand, ask: set wallets to 20 in the plan and leave the rest alone,
     query: {ask: by_hand, decision: {kind: equals, names: [wallets], value: 20}}}
  - {kind: limits, ask: "Which constraints are binding?", query: {ask: limits}}
  - {kind: limits, ask: "How much is an extra hour of stitching worth?", query: {ask: limits, requirements: [rule 2]}}
  - {kind: lookup, ask: "how many belts do we end up making?", cells: {table: variables, column: value, where: {name: belts}}}
  - {kind: lookup, ask: "Are there any buckles left over?", fact: rule 3}
  - {kind: lookup, ask: "What profit does that give?", figure: objective}
  - kind: today
    ask: Right now we make 20 satchels, 30 wallets, 20 belts and 5 aprons. How much better is yours?
    does: today
    today: |
      name,value
      satchels,20
      wallets,30
      belts,20
      aprons,5
  - {kind: soften, ask: "The belt minimum isn't strict, each one short just costs us $3",
     query: {ask: soften, requirement: rule 4, penalty: 3}}
  - kind: curve
    ask: plot profit against the number of aprons
    query:
      ask: curve
      first: {sense: maximise, text: 48*satchels + 17*wallets + 9*belts + 35*aprons, words: Maximise the profit}
      second: {sense: maximise, text: aprons}
  - {kind: list, ask: "which scenarios have we tried so far?", does: list,
     before: [/whatif rule 4=belts >= 30, /whatif rule 3=4*satchels + belts <= 60]}
  - {kind: what_if, ask: "were aprons to fetch $50, would we start making them?",
     change: [goal=maximise 48*satchels + 17*wallets + 9*belts + 50*aprons]}
  - {kind: limits, ask: "where are we maxed out?", query: {ask: limits}}
  - {kind: why, ask: "I expected 25 satchels, why didn't that happen?",
     query: {ask: why, decision: {kind: equals, names: [satchels], value: 25}}}
  - {kind: lookup, ask: "how much leather goes unused?", fact: rule 1}
  - {kind: soften, ask: "we can miss the belt minimum for a $2 fine per belt",
     query: {ask: soften, requirement: rule 4, penalty: 2}}
overbooked:
  - {kind: diagnose, ask: "why is there no solution?", query: {ask: diagnose}}
  - {kind: diagnose, ask: "What has to give for this to work?", query: {ask: diagnose}}
  - {kind: diagnose, ask: "so which of my rules are fighting each other?", query: {ask: diagnose}}
flour:
  - {kind: what_if, ask: "What if demand in Otley goes up 25%?",
     change: [{op: change_cells, table: towns, column: demand, where: {town: Otley}, times: 1.25, source: {kind: words}}]}
  - {kind: what_if, ask: "Shipping from Northmill to Ripon now costs 9. What does that do to the total?",
     change: [{op: change_cells, table: lanes, column: cost, where: {from: Northmill, to: Ripon}, times: 0, plus: 9,
               source: {kind: words}}]}
  - {kind: what_if, ask: what if Southmill lost half its capacity,
     change: [{op: change_cells, table: mills, column: capacity, where: {mill: Southmill}, times: 0.5, source: {kind: words}}]}
  - {kind: why, ask: "Why does Northmill supply Ripon?",
     query: {ask: why, decision: {kind: zero, names: ["ship[Northmill,Ripon]"]}}}
  - {kind: what_if, ask: "Let's say Ripon needs 30 fewer sacks",
     change: [{op: change_cells, table: towns, column: demand, where: {town: Ripon}, plus: -30, source: {kind: words}}]}
  - {kind: what_if, ask: "what if Selby doubles its order",
     change: [{op: change_cells, table: towns, column: demand, where: {town: Selby}, times: 2, source: {kind: words}}]}
