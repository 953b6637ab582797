- facts: {A: The oven has 3 h to spare., B: All the flour is used., C: The mixer is 98% full.}
  question: ""
  chosen: [B, C]
- facts: {A: The plan costs 410., B: Crew 2 reaches the pier at 10:40.}
  question: who built the pier?
  chosen: []
- facts: {A: The plan costs 410., B: Crew 2 does 4 jobs., C: Crew 2 reaches the pier at 10:40.}
  question: when do they get to the pier?
  chosen: [C]
