- options: ["corrects: There are 260 planks", a new constraint]
  text: we have 300 planks
  label: "corrects: There are 260 planks"
- options: ["corrects: at least 6 benches", a new constraint]
  text: at most 20 benches
  label: a new constraint
- options: [fractions are allowed, only whole numbers, background]
  text: they need not be whole
  label: fractions are allowed
- options: ["drops: There are 260 planks", "drops: at least 6 benches"]
  text: forget the bench minimum
  label: "drops: at least 6 benches"
