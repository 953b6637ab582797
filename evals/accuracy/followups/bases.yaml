# The problems that the follow-ups are asked about. They are made up, and small so that the suite runs fast.
town:
  domain: delivery
  tables: &town
    town.csv: |
      Stop,Latitude,Longitude,Weight (kg),Service (min),Earliest,Latest
      Depot,53.900,-1.600,,,,
      Hazel Clinic,53.935,-1.655,180,10,,
      Tollgate Pub,53.868,-1.540,160,10,,
      Rowan School,53.948,-1.590,120,15,08:10,11:00
      Weir Cottage,53.872,-1.668,90,5,,
      Linden Bakery,53.921,-1.522,210,10,,09:30
      Sluice Garage,53.851,-1.612,140,10,,
      Copper Kettle,53.912,-1.690,150,10,,
      Ash Grange,53.889,-1.505,110,10,,
      Friary Stores,53.957,-1.640,130,15,,
  values:
    - vehicles.count=3 vans
    - vehicles.capacity.weight=500 kg
    - vehicles.start=08:00
    - vehicles.end=13:00
squeeze:
  domain: delivery
  tables: *town
  values:
    - vehicles.count=2 vans
    - vehicles.capacity.weight=500 kg
    - vehicles.start=08:00
    - vehicles.end=13:00
bags:
  domain: general
  words: &bags >-
    A workshop sews satchels, wallets, belts and aprons. A satchel takes 6 square feet of leather, 3 hours of
    stitching and 4 buckles, and earns $48. A wallet takes 1 square foot of leather and 1.5 hours of stitching, and
    earns $17. A belt takes 2 square feet of leather, 0.5 hours of stitching and 1 buckle, and earns $9. An apron
    takes 8 square feet of leather and 2 hours of stitching, and earns $35. We have 200 square feet of leather.
    There are 130 hours of stitching. We stock 110 buckles. At least 15 belts must be made. Maximise the profit.
  statements: &bag_lines
    var satchels, wallets, belts, aprons integer: ""
    6*satchels + wallets + 2*belts + 8*aprons <= 200: We have 200 square feet of leather
    3*satchels + 1.5*wallets + 0.5*belts + 2*aprons <= 130: There are 130 hours of stitching
    4*satchels + belts <= 110: We stock 110 buckles
    belts >= 15: At least 15 belts must be made
    maximise 48*satchels + 17*wallets + 9*belts + 35*aprons: Maximise the profit
overbooked:
  domain: general
  words: *bags
  statements:
    <<: *bag_lines
    satchels >= 26: A shop has ordered 26 satchels
flour:
  domain: general
  words: Two mills ship flour to three towns. Meet each town's demand at the least cost.
  tables:
    mills.csv: |
      Mill,Capacity
      Northmill,150
      Southmill,120
    towns.csv: |
      Town,Demand
      Otley,60
      Ripon,70
      Selby,50
    lanes.csv: |
      From,To,Cost
      Northmill,Otley,4
      Northmill,Ripon,3
      Northmill,Selby,8
      Southmill,Otley,3
      Southmill,Ripon,7
      Southmill,Selby,2
  statements:
    var ship[mills, towns]: ""
    "supply: sum(ship[m, t] for t in towns) <= mills.capacity[m] for m in mills": no mill ships more than it grinds
    "need: sum(ship[m, t] for m in mills) >= towns.demand[t] for t in towns": Meet each town's demand
    minimise sum(lanes.cost[m, t] * ship[m, t] for m in mills for t in towns): at the least cost
