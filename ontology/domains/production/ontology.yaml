name: production
class: general
summary: how many of each product to make in one period, from tables of products and resources
trade_words: [production, production plan, product, product mix, style, part, quantity, qty, units, contract, make,
  manufacture, produce, output, range, sku, article, model, profit, margin, contribution, resource, capacity,
  available, machine hours, labour, labor, material, usage, bom, bill of materials, bottleneck, max sales, can sell,
  sell, committed, order book, factory, plant]
about: production plan from tables of products and resources
openers:
  - Plan next week's production from our product list and the shop capacities
  - Which product mix earns the most with these resources?

tables:
  products:
    question: >-
      Which products can you make? Give me a file or paste a table, with a row for each, its profit or its price and
      cost, and a column for how much it uses of each resource.
    signs: [profit, price, cost]
    other_columns: true
    columns:
      name:
        kind: text
        synonyms: [product, products, product name, article, model, part, part name, sku]
      profit:
        label: profit on each unit
        unit: $
        cues: [profit, margin, earn, clear, contribut, net, gp, make on, makes us, worth, return]
        synonyms: [profit, margin, contribution, unit profit, profit per unit, profit unit, profit each, contribution margin,
                   unit margin, gross margin, gross profit, net profit, gp, cm, net, contrib, earnings, gain]
      price:
        label: selling price
        unit: $
        cues: [price, sells, sell for, sell at, selling at, selling for, sold at, sold for, fetch, charge, retail, go for,
               goes for, going for, list, pays, paying, shelf]
        synonyms: [price, selling price, sale price, revenue, unit price, price per unit, price each, sales price, sell price,
                   sell, sells for, sells at, sold at, list price, retail, rrp, wholesale, trade price, ex works, sales value,
                   income, asp]
      cost:
        label: cost of making each unit
        unit: $
        cues: [cost, dearer, cogs]
        synonyms: [unit cost, variable cost, cost, cost per unit, production cost, cost each, cost price, cost to make,
                   direct cost, var cost, cogs, make cost, manufacturing cost, mfg cost, build cost, material cost,
                   materials cost, ingredient cost, ingredients cost, parts cost]
      setup:
        label: set-up cost
        unit: $
        default: 0
        cues: [setup, set-up, set up, setting up, changeover, change-over, change over, tooling, fixed cost, one-off,
               clean-down, cleandown]
        synonyms: [setup cost, set up cost, setup, set up, fixed cost, changeover cost, changeover, tooling, tooling cost,
                   setup charge, setup fee, one off cost, cleandown cost]
      least:
        label: fewest to make
        cues: [least, min, order, promis, commit, owe, contract, booked, pre-sold, presold, backlog, guarantee, sold, deliver,
               signed, agreed, reserved, spoken for, paid for, obliged, on the hook, call-off, back-order, backorder]
        synonyms: [min units, orders, committed, min, minimum, at least, ordered, contract, min demand, firm orders, order book,
                   on order, orders in hand, booked, confirmed orders, contracted, promised, backlog, must make, must produce,
                   min production, min output, min make, pre orders, presold, standing order, open orders,
                   customer orders, commitment, min qty, min order qty, already sold, pre sold, presales, backorders,
                   back orders, required, must ship, must deliver, must build, min build, min sales,
                   owed, call off, reserved, allocated, guaranteed, obligation, contractual minimum, min commit,
                   need at least, needed, lower bound, lower limit, signed orders, outstanding orders, agreed]
      most:
        label: most that can be sold
        cues: [most, max, demand, forecast, market, sell, shift, move, take, takers, absorb]
        synonyms: [max units, max demand, demand, max, maximum, at most, max sales, forecast, can sell, sales forecast,
                   market, market demand, market limit, sales limit, sales cap, sales ceiling, sales potential, max production,
                   max output, max make, max sellable, maximum sales, most we can sell, upper limit, max qty, max orders,
                   could sell, upper bound, market size, max saleable, max build]
      run:
        label: smallest run
        cues: [run, batch, lot, at all, or none, or nothing, moq, if we make, if we do, worth making, worth running]
        synonyms: [min run, min batch, minimum run, minimum batch, min lot, minimum lot, min run size, min batch size,
                   min lot size, smallest run, smallest batch, moq]
  resources:
    question: >-
      What limits production? Say how much there is of each resource, as in "40 h of welding and 300 kg of steel",
      or give me a table with a row for each.
    signs: [available]
    columns:
      name:
        kind: text
        synonyms: [resource, resources, machine, department, work centre, work center, shop, process, operation,
                   workstation, constraint]
      available:
        label: amount available
        against: products
        unit: h
        synonyms: [available, capacity, availability, limit, supply, stock, hours, amount, hours available, available hours,
                   avail, hours week, hours per week, weekly hours, time available, minutes available, max available]
        question: Which column says how much of each resource is available?
      unit: {kind: text, synonyms: [unit, units, uom, measure, unit of measure]}

parameters:
  most_products:
    label: most different products
    unit: product
    nouns: [product, line, model, type, kind, variety, sku, style, flavour, flavor, design, range, changeover, part]
    plausible: [1, 60]
    whole: true
    possible: [1, 100000]
  most_units:
    label: most units in all
    unit: unit
    nouns: [unit, piece, item, pc, part]
    cues: [total, in all, all up, all told, altogether, overall, warehouse, store, storage, room, space, ship, hold, combined, output, dispatch, despatch]
    whole: true

declarations:
  - "var made[products.name] integer  # the whole units to make of each product"
  - "let setups = sum(products.setup[p] * (made[p] > 0) for p in products.name)"

rules:
  capacity:
    line: sum(products[p, r] * made[p] for p in products.name) <= resources.available[r] for r in resources.name
    says: No more of a resource is used than is available
  orders:
    line: made[p] >= products.least[p] for p in products.name if given(products.least[p])
    says: At least what is ordered is made
    needs: [products.least]
  sales:
    line: made[p] <= products.most[p] for p in products.name if given(products.most[p])
    says: No more is made than can be sold
    needs: [products.most]
  smallest run:
    line: made[p] = 0 or made[p] >= products.run[p] for p in products.name if given(products.run[p])
    says: A product is not made at all, or in at least its smallest run
    needs: [products.run]
  few products:
    line: sum(made[p] > 0 for p in products.name) <= most_products
    says: The plan has at most {most_products}
    needs: [most_products]
  output:
    line: sum(made) <= most_units
    says: The plan has at most {most_units} in all
    needs: [most_units]

goals:
  profit:
    label: wants the most profit
    cues: &profit [most profit, best profit, highest profit, maximise profit, maximize profit, max profit, profitable, for profit,
                   top profit, most money, most margin, best margin, contribution]
    line: maximise sum(products.profit[p] * made[p] for p in products.name) - setups
    says: the profit
    needs: [products.profit]
  margin:
    label: wants the most profit
    cues: *profit
    line: maximise sum((products.price[p] - products.cost[p]) * made[p] for p in products.name) - setups
    says: the profit (price less cost)
    needs: [products.price, products.cost]
  revenue:
    label: wants the most revenue
    cues: [revenue, turnover, takings, sales value, value of sales, top line, top-line, most sales, highest sales,
           gross sales, invoice value, billings, income]
    line: maximise sum(products.price[p] * made[p] for p in products.name)
    says: the revenue
    needs: [products.price]
  cost:
    label: wants the lowest cost
    cues: [cheapest, cheaply, as cheap, lowest cost, least cost, min cost, minimum cost, minimise cost, minimize cost,
           costs down, cost down]
    line: minimise sum(products.cost[p] * made[p] for p in products.name) + setups
    says: the cost
    needs: [products.cost, products.least]

beyond:
  stock carried between periods: [carry, carried, inventory, each month, each week, month by month, week by week,
                                  holding cost, build ahead, multi-period, each of the next]
  an order of jobs: [sequence, before, after, first, due date, sequencing, running order, deadline]
  overtime at a price: [overtime]
  whole packs: [multiples of, full pallet, whole pallet, full tray, whole tray, full case, whole case, full box, whole box]
  shelf life: [shelf life, shelf-life, best before, use-by date]

phrasings:
  - parts:
      Tell me what to build next week: asks for a plan
      welding has 70 hours: amount available
      gates earn $45 now: profit on each unit
      we promised 12 ladders: fewest to make
      Sam is back on Monday: background
  - parts:
      hello: greeting or filler
      we can only sell 200 brackets: most that can be sold
      setting up for hinges costs $300: set-up cost
      we have stopped making rails: leave it out
      at most 4 different lines: most different products
      go for the highest turnover: wants the most revenue
  - parts:
      posts come in runs of 50 or more: smallest run
      the yard holds 800 pieces in all: most units in all
      there is 2,500 of steel: amount available
      all of it has to be painted green: another requirement
      we shipped 640 last week: background

example:
  request: Plan next week's production for the most profit. We can handle at most 4 different products.
  files: [products.csv, resources.csv]
  values: {most_products: 4}
