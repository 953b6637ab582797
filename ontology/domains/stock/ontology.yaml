name: stock
class: inventory
summary: how much to order and when, under uncertain demand or from a history of sales
trade_words: [equally probable, we order, i order, to order, stock, inventory, order, reorder, replenish, restock,
  buy, demand, sales, sold, sell, forecast, uncertain, average, mean, deviation, std dev, sd, equally likely,
  lead time, holding, carrying, shortage, run out, stockout, leftover, left over, unsold, salvage, markdown,
  clearance, perishable, spoil, waste, on hand, shelf, spares, supplier, service level, fill rate, moq, one off,
  one shot, season, how many to get, bake]
about: order quantities and reorder points under uncertain demand
openers:
  - How many should we bake tomorrow, going by past sales?
  - Set a reorder point and safety stock for this SKU
  - Newsvendor, EOQ or lot sizing for our inventory
# A phrase that settles it is listed with its own start, so that it counts twice in a message of many numbers.
cues: [newsv, newsvendor, newsb, newsboy, news vendor, reorder, reorder point, reorder level, reorder polic, re-order,
       re-order point, re-order level, safety stock, safety stock and, and safety stock, much safety stock, order-up-to,
       order up to level, base stock, base-stock, "(s,", "s,s", "s, s)", min/max, min-max polic, eoq, the eoq, economic order,
       economic order quantit, lot siz, lot sizing, lot-siz, lot-sizing, wagner, whitin, critical ratio, critical fractile,
       underage, overage, salvage, unsold, stockout, stock-out, stock out, sold out, lost sale, sales are lost,
       demand is lost, backorder, service level, poisson, is poisson, poisson demand, demand is normal, normal demand,
       normally distributed, normal with, demand is uniform, uniformly distributed, uniform between, demand is uncertain,
       mean demand, average demand, demand averages, annual demand, with mean, with a mean, and standard deviation,
       a standard deviation of, std dev, "sd ", and sd, ordering cost, per order, each order costs, sales history,
       past sales, daily sales, weekly sales, demand history, inventory polic, ordering polic, order polic,
       replenishment polic, order quantit, should i order, should we order, much to order, many to order, do i order,
       do we order, when to order, should i bake, should we bake, many to bake, much to bake, should i stock,
       should we stock, much to stock, many to stock, should i prep, should we prep, order for tomorrow, prepare for tomorrow, make for tomorrow, make tomorrow, many we should order,
       many to prepare, many to purchase, many to buy, equally probable, give or take, demand is between, demand could be,
       forecast error, expected demand, every order costs, an order costs, typically sell, usually sell,
       "tomorrow's order", order tomorrow, bake tomorrow, size the lots, when and how much, how much and when,
       when and how many, setup cost, set-up cost, set up cost, to set up, per setup, each setup, carrying a unit,
       holding a unit, carrying cost, holding cost]
log_cues: [to order, we order, i order, bake, to stock, leftover, left over, thrown away, running out, run out]

tables:
  days:
    signs: [date]
    called: [weather, calendar, feature, holiday, promo]
    other_columns: true
    columns:
      date: &date
        kind: text
        synonyms: [date, sales date, sale date, order date, business date, trading date, transaction date, date short, ds,
                   datum, week ending, week starting, week commencing, day, period, week, month, week no, wk, t, weekday,
                   day of week, quarter]
      closed: &closed {kind: text, synonyms: [closed, is closed, shut, shop closed, store closed]}
  sales:
    question: Which file holds the past sales, or the demand in each period?
    signs: [date]
    called: [sales, sold, demand, history, target, till, usage]
    other_columns: true
    columns:
      date: *date
      item:
        kind: text
        synonyms: &items [item, product, sku, article, part, product no, product id, product name, item no, item id,
                          item name, item code, product code, part no, part number, material, dish, artikel]
      place:
        {kind: text, synonyms: [shop, store, branch, outlet, site, location, shop no, shop id, store no, store id, filiale]}
      demand:
        label: demand in the table
        synonyms: [demand, sold, sales, units sold, qty sold, quantity sold, sales units, sales qty, quantity, qty, units,
                   usage, consumption, issued, issues, used, requirement, requirements, required, net requirements,
                   gross requirements, forecast, need, portions, orders, shipped, absatz, menge]
      probability: {synonyms: [probability, prob, p, chance, likelihood, frequency]}
      stock:
        synonyms: [opening stock, stocked, baked, stock, available, on hand, in stock, inventory, supply, made, produced,
                   prepared, prepped, delivered, ordered, order qty, on shelf, starting stock, starting inventory,
                   stock at open, start stock, stock available, stock on hand, units stocked, opening inventory]
      left:
        synonyms: [left over, closing stock, leftover, leftovers, left, unsold, waste, wasted, wastage, binned, remaining,
                   ending stock, end stock, ending inventory, closing inventory, stock at close, stock left]
      sold_out:
        kind: text
        synonyms: [sold out, stockout, stock out, out of stock, oos, ran out, sellout, soldout, censored, is sold out,
                   is stockout, stocked out, stockout flag, is censored]
      closed: *closed
      price: &price
        {label: selling price of the item, cues: [price, sell],
         synonyms: [selling price, unit price, price, sale price, sales price, sell price, retail price, sells for]}
      cost: &cost
        {label: what the item costs to buy, cues: [unit cost, costs, buy, purchase],
         synonyms: [unit cost, purchase cost, cost, cost price, purchase price, cost per unit, buy price, variable cost,
                    production cost, cost each]}
      holding: &holding
        {label: holding cost of the item, cues: &holds [holding, carrying, storage],
         synonyms: [holding cost, carrying cost, holding, storage cost, holding cost per unit, overage cost, h, holding rate]}
      fixed: &fixed
        {label: fixed cost of ordering the item, cues: [order cost, ordering, setup, per order, fixed],
         synonyms: [order cost, setup cost, ordering cost, set up cost, fixed cost, setup, cost per order, fixed order cost, k,
                    po cost, cost per po, cost to order, delivery charge]}
  items:
    question: Which file holds each item's own costs?
    signs: [sd, sd.day, sd.week, sd.month, lead_time, service_level, mean.year, shortage, salvage, reorder_point, holding, fixed]
    called: [item, product, sku, polic, cost, price]
    columns:
      name: {kind: text, synonyms: *items}
      mean:
        {label: mean demand of the item, cues: [average, mean],
         synonyms: [mean demand, average demand, mean, avg demand, average, expected demand, demand mean, demand, usage]}
      mean.day:
        {label: daily demand of the item, cues: [a day, daily],
         synonyms: [daily demand, demand per day, average daily demand, mean daily demand, avg daily demand, daily usage]}
      mean.week:
        {label: weekly demand of the item, cues: [a week, weekly],
         synonyms: [weekly demand, demand per week, average weekly demand, mean weekly demand, avg weekly demand]}
      mean.month:
        {label: monthly demand of the item, cues: [a month, monthly],
         synonyms: [monthly demand, demand per month, average monthly demand, mean monthly demand, monthly usage]}
      mean.year:
        {label: yearly demand of the item, cues: [a year, annual],
         synonyms: [annual demand, demand per year, yearly demand, annual usage, annual volume]}
      sd:
        {label: standard deviation of its demand, cues: [sd, std, deviation],
         synonyms: [standard deviation, std dev, sd, stdev, std, sigma, demand sd, demand std, sd of demand, demand std dev]}
      sd.day: {synonyms: [daily sd, daily std dev, daily standard deviation, sd per day]}
      sd.week: {synonyms: [weekly sd, weekly std dev, weekly standard deviation, sd per week]}
      sd.month: {synonyms: [monthly sd, monthly std dev, monthly standard deviation, sd per month]}
      price: *price
      cost: *cost
      salvage:
        {label: salvage value of the item, cues: [salvage, clearance],
         synonyms: [salvage, salvage value, clearance price, scrap value, markdown price]}
      holding: *holding
      holding.day:
        {label: its holding cost a day, cues: *holds, synonyms: [holding cost per day, daily holding cost, holding cost per unit per day]}
      holding.week:
        {label: its holding cost a week, cues: *holds, synonyms: [holding cost per week, weekly holding cost, holding cost per unit per week]}
      holding.month:
        {label: its holding cost a month, cues: *holds, synonyms: [holding cost per month, monthly holding cost, holding cost per unit per month]}
      holding.year:
        {label: its holding cost a year, cues: *holds,
         synonyms: [holding cost per year, annual holding cost, holding cost per unit per year, annual carrying cost]}
      shortage:
        {label: shortage cost of the item, cues: [short, stockout, backorder, penalt],
         synonyms: [shortage cost, stockout cost, backorder cost, underage cost, penalty, lost sale cost, goodwill]}
      fixed: *fixed
      lead_time:
        {label: lead time of the item, cues: [lead time, takes],
         synonyms: [lead time, leadtime, lt, supplier lead time, delivery time]}
      review: {synonyms: [review period, review interval, review]}
      service_level:
        {label: service level of the item, cues: [service],
         synonyms: [service level, target service level, service, csl]}
      on_hand:
        {label: its stock on hand, cues: [on hand, in stock],
         synonyms: [on hand, in stock, current stock, stock on hand, soh, inventory]}
      on_order:
        {label: its stock on order, cues: [on order, in transit],
         synonyms: [on order, in transit, open orders, incoming]}
      most: {synonyms: [storage limit, shelf capacity]}
      reorder_point: {synonyms: [reorder point, reorder level, rop, min, min stock, minimum]}
      order_up_to: {synonyms: [order up to, order up to level, max, max stock, maximum, par level]}
      order_quantity: {synonyms: [order quantity, reorder quantity, order qty, reorder qty, eoq]}

rewords:
  lost sales: missed sales
  lost sale: missed sale
  sale lost: missed sale
  lost profit: missed profit
  lost margin: missed margin
  lost goodwill: missed goodwill
  lose: forgo
  loses: forgoes
  marked down to: cleared for
  std. dev.: sd
  s.d.: sd
  ordering it costs: buying it costs
  ordering one costs: buying one costs
  "(s,S)": min-max
  "(s, S)": min-max
  σ: sd
  μ: mean
  one-off: single
  one-time: single
  one off order: single order
  price per unit: unit price
  λ: mean
  re-order: reorder
  lead-time: lead time
  stock-out: stockout
  to set up: per setup
  set-up: setup
  once a day: every 1 day
  once a week: every 1 week
  once a month: every 1 month
  once a fortnight: every 2 weeks
  every other week: every 2 weeks
  takes a fortnight: takes 2 weeks
  take a fortnight: take 2 weeks
  weekly review: review every 1 week
  reviewed weekly: reviewed every 1 week
  reviewed daily: reviewed every 1 day
  reviewed monthly: reviewed every 1 month
  order weekly: order every 1 week
  take a week: take 1 week
  takes a week: takes 1 week
  take a month: take 1 month
  takes a month: takes 1 month
  takes a day: takes 1 day
  time is a week: time is 1 week
  time of a week: time of 1 week
  a week later: 1 week later
  next day delivery: lead time 1 day
  next-day delivery: lead time 1 day
  no lead time: lead time 0
  not running out: being in stock
  not run out: be in stock
  no stockout: being in stock
  don't sell: stay unsold
  doesn't sell: stays unsold
  dont sell: stay unsold
  not sold: unsold
  purchase order: order
  p.a.: per year

parameters:
  mean:
    label: mean demand
    also_in: &goods [kg, t, lb, l, gal]
    hints: [mean, averag, avg, demand, expect, lambda, mu, usage, sell, sales, use, a day, per day, /day, a week, per week,
            /week, a month, per month, /month, a year, per year, /year, /yr, a yr, per yr, a wk, per wk, /wk, poisson, rate of,
            forecast, consum, go through, get through, goes through, shift about, shift around, typical, usually, annual, people, guests,
            visitors, attend, d=, "d ="]
    against: [sd, std, standard dev, deviation, sigma, variance, give or take, cost, hold, carry, stor, price, penalt, sell for,
              sells for, sell at, sells at, sell them, sell it, sell each, lead time is, lead time of, in stock, on hand, unsold,
              leftover, backorder, per unit, salvage, service, reorder at, reorder point, reorder level, error, varies, vary, swing, warehous, days of, weeks of,
              months of, years of, retail, to keep, per item, each per]
  sd:
    label: standard deviation
    also_in: [kg, t, lb, l, gal, "%"]
    hints: [sd, std, standard dev, deviation, sigma, stdev, st dev, give or take, spread, ±, +/-, +-, plus or minus, varies, vary,
            varying, variation, variabil, swing, fluctuat, error, uncertainty, either way, either side, wobbl, rmse, cv]
    against: [variance, deviation of the lead, deviation of lead, risk, chance, each to, cost]
  variance: {label: variance, cues: &variance [variance], hints: *variance, against: [deviation]}
  low: {label: lowest demand, cues: &low [lowest demand, minimum demand], hints: *low, against: [cost]}
  high: {label: highest demand, cues: &high [highest demand, maximum demand], hints: *high, against: [cost]}
  price:
    label: selling price
    also_in: &money [$, €, £, ¥, ₹, chf]
    hints: [price, sell for, sells, sell at, sell them, sell it, sell each, selling, sold for, sold at, retail, charge, revenue,
            earns, go for, goes for, sell $, sell €, sell £, rrp, msrp, ticket, customers pay, go out at, goes out at, resell, em at, em for,
            them at, we get, i get, brings in, bring in]
    against: [unit price, unsold, leftover, left over, salvage, clearance, scrap, purchase, buy, wholesale, cost price, a day, per day,
              a week, per week, a year, per year, next day, day-old, per order, supplier, deliver, left, the rest, back, on sale,
              markdown, half price, buy them, get them, get it]
  cost:
    label: what a unit costs to buy or make
    also_in: *money
    hints: [cost, buy, bought, purchas, pay, wholesale, to make, to bake, to produce, to print, to cook, to prep, to build, to grow, to source,
            supplier charges, ingredient, unit price,
            paid, landed, cogs, get them for, get them at, get it for, supplier put, supplier price, "supplier's price", trade price]
    against: [hold, carry, stor, keep, overage, underage, overstock, understock, short, stockout, stock out, backorder, backlog,
              missed, penalt, goodwill, setup, fixed, ordering, order cost, per order, an order, each order, every order, /order,
              deliver, shipment, unsold, leftover, left over, salvage, too many, too few, running out, run out, excess, unmet,
              dispos, wasted, per run, per batch, to order, bought back, a day, per day, a week, per week, a month, per month, a year,
              per year, a yr, per yr, run cost, batch cost, each time, every time, a time, a go, flat, po, shipping, freight,
              changeover, tooling, admin, wait, warehous, bin, throw, left, turn away, turned away, customers pay, running a batch]
  salvage:
    label: salvage value of a leftover
    also_in: *money
    hints: [salvage, unsold, leftover, left over, clearance, cleared, scrap, return, refund, buy back, buys back, bought back,
            day-old, next day, fetch, left, the rest, remain, surplus, markdown, marked down, mark down, on sale, sold off,
            sell off, outlet, credit, back, recover, residual, liquidat, recycl, afterwards]
    against: [cost, forgo, loss, penalt, backorder, back order, backlog, in stock, on hand, have, got, shelf]
  holding:
    label: holding or overage cost
    also_in: [$, €, £, ¥, ₹, chf, "%"]
    hints: [hold, carry, storage, storing, to store, keep, overage, overstock, too many, unsold, leftover, left over, excess,
            dispos, wast, warehous, inventory cost, to stock one, shelf cost, in stock cost, sitting, binned, thrown, throw away,
            cost of capital, h=, "h =", co=, "co =", "co "]
    against: [sold for, sold at, sold off, sell, worth, fetch, salvage, return, refund, bought back, cleared, go for, hold out,
              at most, holds, more than, shelf holds, shelf life, up to, service, risk, chance]
  shortage:
    label: shortage, stockout or backorder cost
    also_in: *money
    hints: [short, stockout, stock out, backorder, back order, backlog, underage, understock, missed, penalt, goodwill, too few,
            running out, run out, unmet, profit of, profit is, profit on, profit per, profit each, margin, turned away, turn away,
            has to wait, have to wait, kept waiting, waiting cost, out of stock, each one sold, every one sold, each sale, expedit, p=, "p =",
            b=, "b =", cu=, "cu =", "cu "]
    against: [service, chance, probabilit]
  fixed:
    label: fixed cost of an order or setup
    also_in: *money
    hints: [fixed, setup, ordering, order cost, per order, an order, each order, every order, /order, to order, delivery cost,
            delivery fee, delivery charge, per delivery, each delivery, a delivery, shipment, per run, per batch, changeover,
            k=, "k =", reorder cost, orders cost, s=, "s =", po, shipping, freight, carriage, postage, flat, admin, each time,
            every time, a time, a go, production run, each run, run cost, each batch, batch cost, a batch, tooling, start up,
            startup, per drop, call-out, per truck]
    against: [take, lead time, arriv, days after, weeks after, at a time]
  lead_time:
    label: lead time
    also_in: &times [day, week, h, month, year, period]
    hints: [lead, take, arriv, deliver, later, wait, l=, "l =", lt, supplier, vendor, turns up, turn up, come, ship, transit,
            after ordering, turnaround]
    against: [mean, demand, sd, deviation, cost, fee, charge, review, every, per delivery, last, past, next, of sales, of data,
              history, test, the rest, tops, max, put it, coming, in transit, price, people, customers, guests, visitors]
  review:
    label: time between reviews
    also_in: *times
    cues: &review [review, every, check]
    hints: *review
    against: [cost, lead, every order]
  service_level:
    label: service level
    also_in: ["%"]
    possible: [0, 100]
    hints: [service, csl, sure, confiden, availab, of the time, of days, of cycles, in-stock, cover, being in stock, be in stock, enough, certain]
    against: [fill rate, hold, carry, stockout risk, risk of, chance of running, run out only]
  on_hand:
    label: stock on hand
    also_in: *goods
    hints: [on hand, in stock, we have, i have, "we've got", on the shelf, current stock, initial, starting, opening, start with,
            stock is, inventory is, in inventory, stock now, in the warehouse, in the stockroom, in stores, in the store,
            in the back, in hand, counted, soh, already have, have left, today, right now, currently, down to, sitting on, got]
    against: [on order, cost, room, space, transit, on the way, of the time, data, history, of sales, coming, chance, "%"]
  on_order:
    {label: stock on order, also_in: *goods, cues: &coming [on order, transit, on the way, on its way, outstanding, coming, due in, incoming, inbound,
                                                           already ordered, en route, pipeline, open order],
     hints: *coming, against: [cost]}
  most:
    label: most that can be stocked
    cues: &most [at most, room for, space for, capacity, no more than, maximum of, shelf holds, only fit, only store, cap, tops, max,
                 fit more, store more, hold more, only hold, only take, only holds, only takes, only carry, only make, limit]
    hints: *most
    against: [cost, demand, min, maximi, budget, spend, afford]
  order:
    label: a given amount to order
    cues: &order [we order, i order, order exactly, order just, order only, we bake, i bake, we stock, i stock, we ordered,
                  i ordered, order quantity is, order quantity of, the order is, the order were]
    hints: *order
    against: [cost, up to, every, should, do i, do we, if each, reorder, take]
  reorder_point:
    label: a given reorder point
    cues: &point [reorder point is, reorder point of, reorder point were, reorder point was, reorder point to, reorder at,
                  reorder level is, reorder level of]
    hints: *point
    against: [cost, service, up to, lead, demand]
  order_up_to:
    {label: a given level to order up to, cues: &level [order up to, top up to, fill up to], hints: *level,
     against: [cost, service, lead, demand]}
  held_out:
    {label: periods to test on, also_in: [day, week], whole: true, cues: &held [hold out, holdout, hold back, keep back, test, backtest, validat],
     hints: *held, against: [cost]}
  demands: {label: demand in each period, words: true}
  day: {label: day to order for, words: true}
  distribution:
    label: distribution of the demand
    words: true
    means: {poisson: [poisson], lognormal: [lognormal, log-normal], exponential: [exponential], gamma: [gamma],
            normal: [normal dist, normally dist, is normal, normal with, normal demand, gaussian]}
  unmet:
    label: what happens to demand that finds no stock
    words: true
    means:
      lost: [missed sale, are lost, is lost, were lost, go elsewhere, no backorder, not backorder, walk away, buy elsewhere,
             forgo the sale, do not wait, "don't wait", "won't wait"]
      backordered: [backorder, back order, back-order, backlog, customers wait, customers will wait, has to wait, have to wait]
  decision:
    label: kind of decision
    words: true
    means:
      lots: [lot siz, lot-siz, wagner, size the lots]
      eoq: [eoq, economic order]
      reorder: [reorder, min/max, min-max, base stock, base-stock, safety stock, order-up-to, inventory polic,
                ordering polic, order polic, replenishment polic]
      single: [newsv, newsb, news vendor, single order, single period, single-period]
  demand_per:
    label: time that the demand is for
    words: true
    near: mean
    means: &spans
      lead time: [during lead, during the lead, lead time demand, over the lead]
      day: [a day, per day, /day, daily, each day, every day, a night, per night, average day, typical day, normal day]
      week: [a week, per week, /week, /wk, weekly, each week, every week, a wk, per wk, average week, typical week]
      month: [a month, per month, /month, /mo, monthly, each month, every month, per mo, pcm, average month, typical month]
      year: [a year, per year, /year, /yr, annual, yearly, per annum, each year, a yr, per yr]
  sd_per: {label: time that the standard deviation is for, words: true, near: sd, means: *spans}
  holding_per: {label: time that the holding cost is for, words: true, near: holding, means: *spans}
  shortage_per: {label: time that the backorder cost is for, words: true, near: shortage, means: *spans}

sayings:
  the demand in each period:
    blanks: {amounts: number+}
    least: 3
    cues: [demand, require, need, forecast, sales, sold, usage, are, were, is, be, ": ", "= "]
    also: [demand, require, need, forecast, sales, sold, orders, usage, schedule, call-off, next]
    unless: [probabilit, chance]
    values: {demands: "{amounts}"}
  bought for one amount and sold for another:
    blanks: {cost: $, price: $}
    frames: ["cost|costs|buy|pay at|for? {cost} each? ,? and? sell|sells at|for? {price} each?"]
    values: {cost: "{cost}", price: "{price}"}
  demand lies in a range:
    blanks: {low: number, high: number}
    one_clause: true
    cues: ["from {low}", "uniform {low}"]
    frames: ["... uniform|uniformly_distributed on|over|in? [|( {low} , {high} ]|) ..."]
    also: [demand, uniform, anywhere, sales]
    unless: [rise, rose, goes, went, increas, fall, drop, cost, price, lead, mean, normal]
    values: {low: "{low}", high: "{high}"}
  order for some columns only:
    blanks: {names: sales.*+}
    negative: false
    cues: ["how many {names}", "how much {names}", "order {names}", "only {names}", "just {names}", "sales are in {names}",
           "demand is in {names}", "order for {names}"]
    answers: sales.demand
    rules: ["order for {names}"]
  order for some items only:
    blanks: {names: sales.item+}
    negative: false
    cues: ["how many {names}", "how much {names}", "order {names}", "just {names}", "order for {names}", "many of {names}",
           "much of {names}", "product {names}", "item {names}", "sku {names}", "reorder {names}", "for {names}", "for the {names}",
           "only {names}", "{names} only", "bake {names}", "stock {names}", "policy {names}", "point {names}", "about {names}"]
    rules: ["order for {names}"]
  order at some places only:
    blanks: {places: sales.place+}
    negative: false
    cues: &asked [how many, how much, order, bake, stock, just, only]
    rules: ["order at {places}"]
  order for some items at some places:
    blanks: {names: sales.item+, places: sales.place+}
    negative: false
    cues: *asked
    rules: ["order for {names}"]
    also_rules: ["order at {places}"]
  order for some columns on a day:
    blanks: {names: sales.*+, day: day}
    cues: &some ["how many {names}", "how much {names}"]
    unless: &next [tomorrow, today, tonight, tmrw]
    rules: ["order for {names}"]
    values: {day: "{day}"}
  order for some items on a day:
    blanks: {names: sales.item+, day: day}
    cues: *some
    unless: *next
    rules: ["order for {names}"]
    values: {day: "{day}"}
  a column is not to be used:
    blanks: {names: sales.*+}
    cues: [ignore]
    rules: ["ignore {names}"]
  a reading for the coming period:
    blanks: {column: sales.*, value: amount}
    cues: &coming_period [tomorrow, tmrw, forecast, will be, going to be, next week, next month, expect, predict, outlook, due]
    unless: [cost, sell, order, how many, how much]
    rules: ["{column} is {value}"]
  a reading in the sheet of days:
    blanks: {column: days.*, value: amount}
    cues: *coming_period
    unless: [cost, sell, order, how many, how much]
    rules: ["{column} is {value}"]
  nothing of it in the coming period:
    {blanks: {column: sales.*}, one_clause: true, cues: ["no {column}", "not a {column}", "isn't a {column}"],
     unless: [cost, sell, column, data], rules: ["{column} is 0"]}
  something is on in the coming period:
    blanks: {column: sales.*}
    negative: false
    cues: [there is, "there's", is on, running, we run, we have a, tomorrow is, "it's a", it is a, will be a, with a]
    unless: [cost, sell, order, how many, how much, column]
    rules: ["{column} is 1"]
  something is on in the sheet of days:
    blanks: {column: days.*}
    negative: false
    cues: [there is, "there's", is on, running, we run, we have a, tomorrow is, "it's a", it is a, will be a, with a]
    unless: [cost, sell, order, how many, how much, column]
    rules: ["{column} is 1"]
  the day to order for:
    blanks: {day: day}
    cues: ["for {day}", "on {day}", "this {day}", "next {day}"]
    also: [order, bake, stock, prep, make, many, much]
    unless: [tomorrow, today, tonight, tmrw, closed, review]
    values: {day: "{day}"}
  which day tomorrow is:
    blanks: {day: day}
    cues: ["tomorrow is {day}"]
    values: {day: "{day}"}

beyond:
  discounts for quantity: [quantity discount, volume discount, price break, bulk discount]
  a least order or whole packs: [moq, minimum order, min order, multiples of, packs of, cases of, boxes of, full pallet]
  a budget or space shared by items: [budget, shared space, joint order, can spend, to spend]
  stock that expires after some periods: [shelf life, expire, use-by, best before]
  a fill rate: [fill rate]
  lead times that vary: [lead time varies, variable lead, lead time sd, deviation of the lead, deviation of lead, unreliable]
  several suppliers or echelons: [two suppliers, second supplier, echelon, substitut]

phrasings:
  - parts:
      How many wreaths should I get in?: asks for a plan
      we shift around 70 a week: mean demand
      give or take 12: standard deviation
      I pay 6 each: what a unit costs to buy or make
      they go for 15: selling price
      leftovers fetch 2: salvage value of a leftover
  - parts:
      hi there: greeting or filler
      keeping one costs 0.3 a month: holding or overage cost
      a missed sale costs 8: shortage, stockout or backorder cost
      it's 45 per order: fixed cost of an order or setup
      the supplier takes 6 days: lead time
      they come in packs of twelve: a least order or whole packs
  - parts:
      When should we top up?: asks for a plan
      spare ones have no use: background
      I want to be 98% sure: service level
      there are 35 on the shelf: stock on hand
      my sister does the books: background
      deliveries must be signed for: another requirement

example:
  request: How many should we bake tomorrow? A loaf costs €1.10 to make and sells for €4.20.
  files: [loaves.csv]
  values: {cost: €1.10, price: €4.20}
