# Every token here is read before each word problem, so the examples are few and dense.
- text: >-
    A council gives money to three districts, A, B and C. Districts A and B together cannot get more than
    $70000. Coverage, counted as 4 times the money for A plus the money for C, has to be at least 120000.
    B must exceed C by at least $5000. The difference between twice A and B should not exceed $900. Paperwork takes 0.3, 0.8 and 0.2 minutes per dollar in A, B and C
    respectively. The aim is to minimize the time on paperwork.
  unknowns: [A, B, C]
  fractional: [A, B, C]
  lines:
    Districts A and B together cannot get more than $70000: A + B <= 70000
    Coverage, counted as 4 times the money for A plus the money for C, has to be at least 120000: 4*A + C >= 120000
    B must exceed C by at least $5000: B - C >= 5000
    The difference between twice A and B should not exceed $900: 2*A - B <= 900
  goal:
    minimize the time on paperwork: minimize 0.3*A + 0.8*B + 0.2*C
- text: >-
    A workshop builds garden benches and bar stools. Each bench needs 7 planks and earns $45. Each stool
    needs 2 planks and earns $18. There are 260 planks. The workshop opened in 1998. It must build at least
    twice as many stools as benches. How many of each maximize profit?
  unknowns: [garden_benches, bar_stools]
  fractional: []
  lines:
    There are 260 planks: 7*garden_benches + 2*bar_stools <= 260
    The workshop opened in 1998:
    It must build at least twice as many stools as benches: bar_stools >= 2*garden_benches
  goal:
    maximize profit: maximize 45*garden_benches + 18*bar_stools
- text: >-
    A quarry has to move 900 tonnes of gravel by barge or by wagon. A barge takes 55 tonnes and burns 80
    litres of diesel, while a wagon takes 24 tonnes and burns 31 litres. At most 35% of the loads can go by
    wagon. The number of wagons must be less than the number of barges. If the quarry has only 1,700 litres
    of diesel, how can it minimize the total number of loads?
  unknowns: [barges, wagons]
  fractional: []
  lines:
    A quarry has to move 900 tonnes of gravel by barge or by wagon: 55*barges + 24*wagons >= 900
    At most 35% of the loads can go by wagon: wagons <= 0.35*(barges + wagons)
    The number of wagons must be less than the number of barges: wagons < barges
    If the quarry has only 1,700 litres of diesel: 80*barges + 31*wagons <= 1700
  goal:
    minimize the total number of loads: minimize barges + wagons
