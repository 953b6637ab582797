- request: >-
    The joinery has 310 hours and 95 boards this week. With the products in this table, how many of each earn
    the most?
  tables:
    products: |
      Product,Hours,Boards,Profit,Most
      bench,6,3,70,20
      shelf,2,1,22,60
      stool,3,0.5,25,40
  values: {hours: 310, boards: 95}
  model:
    - var make[p in products] integer <= products.most[p]
    - "time: sum(products.hours[p] * make[p] for p in products) <= hours"
    - "timber: sum(products.boards[p] * make[p] for p in products) <= boards"
    - maximize sum(products.profit[p] * make[p] for p in products)
