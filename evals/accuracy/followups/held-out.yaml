# Model-written after the reader was tuned, and run once. The causes of two of that run's misses
# were then mended, so a later run is no longer held out.
town:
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
overbooked:
  - {kind: diagnose, ask: "so which of my rules are fighting each other?", query: {ask: diagnose}}
bags:
  - {kind: what_if, ask: "were aprons to fetch $50, would we start making them?",
     change: [goal=maximise 48*satchels + 17*wallets + 9*belts + 50*aprons]}
  - {kind: limits, ask: "where are we maxed out?", query: {ask: limits}}
  - {kind: why, ask: "I expected 25 satchels, why didn't that happen?",
     query: {ask: why, decision: {kind: equals, names: [satchels], value: 25}}}
  - {kind: lookup, ask: "how much leather goes unused?", fact: rule 1}
flour:
  - {kind: what_if, ask: "Let's say Ripon needs 30 fewer sacks",
     change: [{op: change_cells, table: towns, column: demand, where: {town: Ripon}, plus: -30, source: {kind: words}}]}
