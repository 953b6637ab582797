- text: >-
    A bakery ships bread by van or by bike. A van takes 200 loaves and costs $40, a bike takes 30 and costs
    $5. How many of each keep the cost lowest?
  kinds: [routes for couriers, &words word problem about how many of each]
  kind: *words
- text: Sort out tomorrow's drops for our 3 lorries, they take 2 t each and leave at 7
  kinds: [routes for couriers, *words]
  kind: routes for couriers
- text: The ward needs cover for next week, 12 nurses
  headers: [Nurse, Grade, Days off]
  kinds: [exam timetables, staff rotas]
  kind: staff rotas
- text: Juice A has 4 g of sugar a cup and juice B has 9 g. How many cups of each give 60 g of sugar most cheaply?
  kinds: [recipes from a list of ingredients, *words]
  kind: *words
- text: Can you organise this for Monday?
  headers: [Name, Start, Length]
  kinds: [exam timetables, staff rotas]
- text: I need the cheapest mix for 500 kg of mortar, with at most 20% lime
  kinds: [recipes from a list of ingredients, *words]
  kind: recipes from a list of ingredients
- text: Maximise 3a + 2b where a + b is at most 40
  kinds: [exam timetables, *words]
  kind: *words
- text: Which papers go in which hall?
  kinds: [exam timetables, staff rotas]
  kind: exam timetables
