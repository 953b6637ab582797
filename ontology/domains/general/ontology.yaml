name: general
class: general
summary: how much of each thing to make, buy or use, within limits that you state
trade_words: [how many of each, how much of each, maximise, maximize, minimise, minimize, profit, margin, revenue,
  saving, return, value, budget, capex, invest, shortlist, make, build, sell, buy, hire, linear program, integer,
  subject to, knapsack, objective, constraint, outlay, upside, payback, npv, upgrade, project, yes or no, all or nothing]
about: word problem about how many of each
word_problems: true
open_tables: true
openers:
  - >-
    A bakery ships bread by van or by bike. A van takes 200 loaves and costs $40, a bike takes 30 and costs
    $5. At least 900 loaves must go out. How many of each keep the cost lowest?
  - Maximise 3a + 2b where a + b is at most 40
  - How should I split my budget between two products?
example:
  request: >-
    A pottery makes mugs and bowls. A mug takes 12 minutes on the wheel and 300 g of clay. A bowl takes 20
    minutes on the wheel and 450 g of clay. There are 2400 minutes and 57000 g of clay available. At least 30
    bowls must be made. A mug earns $7 and a bowl earns $11. How many of each maximize the profit?
