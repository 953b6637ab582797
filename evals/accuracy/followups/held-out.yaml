# Model-written after the reader was tuned. Whoever tunes on one moves it to tuned.yaml, and writes another.
town:
  - {kind: what_if, ask: "hire firm only has 450 kg vans on Friday, would that be a problem", change: [vehicles.capacity.weight=450 kg]}
  - {kind: why, ask: "why'd you split Hazel Clinic and Tollgate Pub",
     query: {ask: why, decision: {kind: together, names: [Hazel Clinic, Tollgate Pub]}}}
  - {kind: by_hand, ask: "stick Friary Stores on van 3",
     query: {ask: by_hand, decision: {kind: "on", names: [Friary Stores, van 3]}}}
  - {kind: lookup, ask: "when's van 3 done for the day", cells: {table: routes, column: returns, where: {vehicle: van 3}}}
  - {kind: compare, ask: "which of those two came out cheaper?", does: compare,
     before: [/whatif vehicles.capacity=450 kg, /whatif vehicles.capacity=700 kg]}
overbooked:
  - {kind: diagnose, ask: "what's the least I'd have to give up", query: {ask: diagnose}}
bags:
  - {kind: what_if, ask: "a stitcher is off next week so 95 hours of stitching. what's the damage",
     change: [rule 2=3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 95]}
  - {kind: limits, ask: "is it worth buying more leather?", query: {ask: limits, requirements: [rule 1]}}
  - {kind: why, ask: "no aprons? why", query: {ask: why, decision: {kind: zero, names: [aprons]}}}
  - kind: sweep
    ask: how does profit move with buckles between 80 and 120, every 20
    sweep: [rule 3=4*satchels + belts <= 80, rule 3=4*satchels + belts <= 100, rule 3=4*satchels + belts <= 120]
flour:
  - {kind: what_if, ask: "if Northmill can only grind 80, what does it cost us",
     change: [{op: change_cells, table: mills, column: capacity, where: {mill: Northmill}, times: 0, plus: 80,
               source: {kind: words}}]}
  - {kind: lookup, ask: "how much is Southmill sending to Selby",
     cells: {table: variables, column: value, where: {name: "ship[Southmill,Selby]"}}}
