name: robot-fleet
class: robots
summary: collision-free paths for warehouse robots or AGVs on a grid map, to their goals or through pick-and-drop tasks
trade_words: [robot, bot, agv, amr, shuttle, rover, grid, map, floor, aisle, cell, tile, path, collision, collide,
  crash, deadlock, congestion, tote, pod, pick, station, dock, charger, goal, start x, goal x, obstacle, blocked]
about: collision-free paths for robots or AGVs on a grid map
openers:
  - Steer the robots across this grid so that none collide
  - Dispatch our AMRs and AGVs over the aisles with no collisions or deadlocks
  - Multi-agent pathfinding (MAPF) for the bots on a MovingAI map
cues: [mapf, movingai, agv, collision-free, collision free, multi-agent path]

tables:
  map:
    question: >-
      What does the floor look like? Give me a map as a text file or a spreadsheet, or paste it, with a character for
      each cell: . for floor and # for a wall or a rack.
    signs: [marks]
    columns:
      y: {synonyms: [map y]}
      marks: {kind: text, synonyms: [map marks, map row]}
  robots:
    question: >-
      Where are the robots? Give me a table with the x and y that each starts on, and its goal if it has one. Or say
      it: "R1 goes from (0, 0) to (7, 3)".
    signs: [start.x, start]
    called: [robot, agv, amr, bot, agent, fleet, start, vehicle]
    columns:
      name:
        kind: text
        synonyms: &robot
          [robot, robot id, robot name, robot no, robot number, agv, agv id, agv name, agv no, amr, amr id, amr name,
           bot, bot id, agent, agent id, vehicle, vehicle id, unit, unit id, shuttle, drive unit, rover, cart, tugger,
           forklift, serial, roboter, fts, name, id]
      start.x:
        label: column that the robot starts on
        question: Which column holds the x, or the column of the map, that each robot starts on?
        instead: [start]
        possible: &signed [-1000000, 1000000]
        synonyms: [start x, x, start col, start column, sx, x start, x0, x1, from x, from col, from column, home x,
                   home col, home column, dock x, dock col, origin x, origin col, source x, src x, initial x, init x,
                   current x, current col, cur x, pos x, position x, x pos, x position, x coord, x coordinate, grid x,
                   cell x, loc x, location x, col, column, startx, xs, sc, starting x, starting column, now x, spalte]
      start.y:
        label: row that the robot starts on
        question: Which column holds the y, or the row of the map, that each robot starts on?
        instead: [start]
        possible: *signed
        synonyms: [start y, y, start row, sy, y start, y0, y1, from y, from row, home y, home row, dock y, dock row,
                   origin y, origin row, source y, src y, initial y, init y, current y, current row, cur y, pos y,
                   position y, y pos, y position, y coord, y coordinate, grid y, cell y, loc y, location y, row, starty,
                   ys, sr, starting y, starting row, now y, zeile]
      start:
        kind: text
        synonyms: [start cell, start, start position, start pos, start location, start point, starts at, starting cell,
                   starting position, start x y, home, home cell, dock, parked at, position, current position,
                   current cell, current location, initial position, cell, location, from, origin, at]
      goal.x:
        label: column of the robot's goal
        possible: *signed
        synonyms: &goal_x
          [goal x, target x, goal col, goal column, gx, x goal, target col, target column, tx, x target, dest x,
           dest col, destination x, destination col, destination column, dst x, end x, end col, end column, x end, to x,
           to col, to column, final x, finish x, x2, goalx, xg, gc, ex, ziel x]
      goal.y:
        label: row of the robot's goal
        possible: *signed
        synonyms: &goal_y
          [goal y, target y, goal row, gy, y goal, target row, ty, y target, dest y, dest row, destination y,
           destination row, dst y, end y, end row, y end, to y, to row, final y, finish y, y2, goaly, yg, gr, ey, ziel y]
      goal:
        kind: text
        synonyms: [goal cell, goal, target, target cell, target position, target location, goal position, goal pos,
                   goal location, goal x y, destination, dest, end, end cell, end position, to, go to, finish, ziel,
                   heading, heading to, heading for, going to, goes to, bound for, send to, drive to, move to, ends, park,
                   wanted, needed, final position, final cell, finish cell]
  tasks:
    signs: [pick.x, pick, drop.x, drop]
    called: [task, job, order, mission, pick, transport]
    columns:
      name:
        kind: text
        synonyms: [task, task id, task no, task name, job, job id, job no, mission, mission id, order, order id,
                   order no, transport order, transport, move, move id, request, tote, tote id, pod, pallet, pallet id,
                   load, load id, item, sku, ticket, auftrag, name, id]
      pick.x:
        label: column of the pick
        question: Which column holds the x, or the column of the map, of each task's pick?
        instead: [pick]
        possible: *signed
        synonyms: [pick x, pickup x, pick col, pick column, pickup col, pickup column, pick up x, pick up col, px,
                   x pick, x pickup, collect x, collect col, collection x, load x, source x, source col, src x, origin x,
                   from x, from col, from column, shelf x, shelf col, rack x, bin x, fetch x, pu x, start x, x1, pickx]
      pick.y:
        label: row of the pick
        question: Which column holds the y, or the row of the map, of each task's pick?
        instead: [pick]
        possible: *signed
        synonyms: [pick y, pickup y, pick row, pickup row, pick up y, pick up row, py, y pick, y pickup, collect y,
                   collect row, collection y, load y, source y, source row, src y, origin y, from y, from row, shelf y,
                   shelf row, rack y, bin y, fetch y, pu y, start y, y1, picky]
      pick:
        kind: text
        synonyms: [pick cell, pick, pickup, pick up, pick at, pick from, pick location, pickup location, pickup cell,
                   pickup point, pick point, pick position, pick face, pick x y, collect, collect from, collect at,
                   fetch from, source, source location, from, from location, origin, shelf, slot]
      drop.x:
        label: column of the drop
        question: Which column holds the x, or the column of the map, of each task's drop?
        instead: [drop]
        possible: *signed
        synonyms: [drop x, dropoff x, drop col, drop column, dropoff col, drop off x, drop off col, dx, x drop,
                   x dropoff, delivery x, delivery col, deliver x, deliver col, unload x, place x, put x, dest x,
                   dest col, destination x, dst x, to x, to col, to column, station x, station col, pack x, do x,
                   target x, end x, goal x, x2, dropx]
      drop.y:
        label: row of the drop
        question: Which column holds the y, or the row of the map, of each task's drop?
        instead: [drop]
        possible: *signed
        synonyms: [drop y, dropoff y, drop row, dropoff row, drop off y, drop off row, dy, y drop, y dropoff,
                   delivery y, delivery row, deliver y, deliver row, unload y, place y, put y, dest y, dest row,
                   destination y, dst y, to y, to row, station y, station row, pack y, do y, target y, end y, goal y, y2,
                   dropy]
      drop:
        kind: text
        synonyms: [drop cell, drop, dropoff, drop off, drop at, drop to, drop location, dropoff location,
                   drop off location, dropoff cell, drop point, drop position, drop station, drop x y, deliver to,
                   delivery, delivery location, deliver, bring to, take to, destination, dest, to, to location, station,
                   pack station, workstation]
      robot:
        kind: text
        synonyms: [assigned to, assigned robot, only robot, robot, robots, robot id, agv, amr, bot, agent, vehicle]
  places:
    signs: [at.x, at]
    called: [place, station, location, aisle, zone, area, point]
    on_grid: true
    columns:
      name:
        kind: text
        synonyms: [place, aisle, station, zone, area, location, point, waypoint, landmark, charger, lane, corridor,
                   label, place name, station name, station id, aisle name, aisle no, location id, name]
      at.x:
        synonyms: [from x, x, col, column, x1, x from, x min, min x, left, first column, from col, from column, x0]
      at.y: {synonyms: [from y, y, row, y1, y from, y min, min y, top, first row, from row, y0]}
      to.x: {synonyms: [to x, x2, x to, x max, max x, right, last column, to col, to column]}
      to.y: {synonyms: [to y, y2, y to, y max, max y, bottom, last row, to row]}
      at: {kind: text, synonyms: [cells, cell, coordinates, at]}
  goals:
    signs: [goal.x, goal]
    called: [goal, target, destination]
    columns:
      name: {kind: text, synonyms: [goal, goal id, goal name, target, target id, destination, name, id]}
      robot: {kind: text, synonyms: [assigned to, robot, robot id, agv, agv id, amr, bot, agent, vehicle]}
      goal.x:
        synonyms: [goal x, target x, goal col, goal column, gx, target col, dest x, destination x, end x, x, col, column]
      goal.y: {synonyms: [goal y, target y, goal row, gy, target row, dest y, destination y, end y, y, row]}
      goal: {kind: text, synonyms: [goal cell, target cell, cell]}

parameters:
  robots:
    label: number of robots
    unit: robot
    nouns: [robot, agv, amr, bot, agent, r]  # "robot 2" is R2
    hints: [first, fleet, only, use, of them, running, active]
    whole: true
    possible: [1, 5000]
  handling:
    label: steps for each pick or drop
    unit: step
    nouns: [step, tick, timestep, beat]
    cues: [pick, drop, load, unload, handl, dwell, lift, each stop, service, transfer]
    hints: [pick, drop, load, unload, handl, dwell, lift, stop, take, service, transfer]
    whole: true
    possible: [0, 1000]
    default: 0
    assumption: A pick or a drop takes {}
  origin:
    label: number of the first row and column
    cues: [origin, index, based, numbered, count]
    hints: [origin, index, based, numbered, count]
    whole: true
    possible: [0, 1]
  corner: {label: corner that cells count from, words: true}
  walls: {label: marks that are obstacles, words: true}
  floor: {label: marks that are floor, words: true}

goals:
  total:
    label: wants the least total travel time
    cues: [total, sum of, overall, travel, average, flowtime, flow time, soc, driving]
  makespan:
    label: wants the earliest finish
    cues: [makespan, finish, last robot, soon, earli, quick, fast, asap, longest]

sayings:
  place closed:
    blanks: {places: places+}
    cues: &shut [block, bloc, clos, shut, out of use, out of bounds, off limits, obstruct, impassable, cordon, spill,
                 avoid, stay out, keep out, keep clear, keep off, no go, no-go, no entry, unavailable, barred, "can't use",
                 cannot use, "don't use", not use, not enter, "can't enter", not go, not pass, not available, lose, lost,
                 without, obstacle, pallet, maintenance, wall, fenced, sealed, taped, out of action,
                 off-limits, "'t go", "'t enter", "'t drive", not drive, "'t cross", not cross, dont use, cant use, stay off,
                 stay away, keep away, forbidden, wet, leak, flood, coned, roped, out of service, unusable, in the way,
                 steer clear, repair, scaffold, ladder]
    unless: [closest, closer, close to, between]
    examples: ["a spill has shut {places}"]
    rules: ["{places} closed"]
  stretch closed:
    blanks: {first: places, last: places}
    cues: *shut
    also: [to, through, thru, between, -_]
    rules: ["{first} to {last} closed"]
  aisle closed:
    blanks: {places: places+}
    cues: [aisle at, aisle in, aisle on, aisle along, aisle through, aisles at, aisles in, "aisle {places}", corridor at,
           corridor in, lane at, passage at]
    also: *shut
    unless: &open [reopen, re-open, unblock, open again, is open, are open, open up, is clear, clear again, cleared,
                   not blocked, not closed, "isn't blocked", "isn't closed", no longer blocked, no longer closed]
    rules: ["aisle at {places} closed"]
  place closed for some steps:
    blanks: {places: places+, length: number}
    cues: *shut
    also: [step, tick, timestep]
    rules: ["{places} closed"]
    always: &throughout What is closed stays closed for the whole plan, however short a time was given
  place closed for some time:
    blanks: {places: places+, length: min}
    cues: *shut
    rules: ["{places} closed"]
    always: *throughout
  unknown place closed:
    cues: [block, close, shut, cordon]
    also: [aisle, lane, corridor, passage, bay, door]
    unless: [closest, closer, close to, each other, one another, "#"]
    always: Nothing is closed where I cannot tell the cells. Name them as in aisle 3, column 4 or (4, 2) to (4, 9)
  place open again:
    blanks: {first: places+, last: "places?"}
    cues: *open
    rules: ["{first} to {last} closed", "{first} closed"]
    lifts: true
  robot working again:
    blanks: {robots: robots+}
    cues: [back in service, is back, repaired, is fixed, working again, running again, not broken]
    rules: ["{robots} out of service"]
    lifts: true
  robot out of service:
    blanks: {robots: robots+}
    cues: [out of service, out of action, out of order, broke, break, down, dead, dies, died, fail, fault, stuck, stall,
           offline, off line, flat, disabled, stays put, stay put, "can't move", cannot move, not move, unavailable,
           cant move, "'t mov", "'t going anywhere", not going anywhere, "'t budge", seized, jammed, kaput, bust, immobil,
           e-stop, estop, powered off, switched off, shut down, in for, maintenance, repair, workshop, lost a wheel, not working,
           "'t working", not use, "'t use", dont use, is out, stays where, stay where, frozen, bricked, crashed]
    examples: ["{robots} has a dead battery"]
    rules: ["{robots} out of service"]
  task on a robot:
    blanks: {tasks: tasks+, robots: robots+}
    negative: false
    cues: [take, do, does, carr, handle, give, assign, goes on, go on, goes to, must go, put, only, by, fetch, gets, "on"]
    presumed: true
    examples: ["{robots} has to fetch {tasks}"]
    rules: ["{tasks} on {robots}"]
  task not on a robot:
    blanks: {tasks: tasks+, robots: robots+}
    negative: true
    cues: [take, do, carr, handle, give, assign, go, put, lift, fetch, by, "off", "on", allowed]
    presumed: true
    rules: ["{tasks} not on {robots}"]
  robot unfit for a task:
    blanks: {tasks: tasks+, robots: robots+}
    cues: [too small, too big, too heavy, too weak, too wide, too tall, too light, too slow, unsuit, anyone but, any robot but,
           except, other than, away from]
    negative: false
    rules: ["{tasks} not on {robots}"]
  robots return:
    negative: false
    cues: [return to, returns to, returning to, return home, return after, return when, must return, should return,
           robots return, go back, come back, head back, go home, back home, back to their, back to its, back to the dock,
           back at their, back where, end where, finish where, redock, park up again, back to base, back to start,
           back to where, back on their, back in their, back at its, back at the start, end up where, round trip, home again,
           home afterwards, return at the end, returns home]
    rules: [return to start]
  new robot:
    blanks: {name: "new?", start: places, goal: "places?"}
    marks: {start: [from], goal: [to, goal, reach, target]}
    cues: [robot, agv, amr, bot, agent, start, goes, go from, moves, drives, travels, is at, "from {start}", "-> ",
                   "→ ", another]
    unless: &unplaced [block, clos, shut, task, job, pick, drop, avoid, aisle, enter, origin, top, bottom, corner]
    examples: ["{name} drives from {start} to {goal}"]
    row: {robots: {name: "{name}", start: "{start}", goal: "{goal}"}}
  new robot with a number:
    blanks: {number: number, start: places, goal: "places?"}
    marks: {start: [from], goal: [to, goal, reach, target]}
    cues: ["robot {number}", "agv {number}", "amr {number}", "bot {number}", "agent {number}"]
    unless: *unplaced
    row: {robots: {name: "robot {number}", start: "{start}", goal: "{goal}"}}
  new goal:
    blanks: {robot: robots, goal: places}
    cues: [goal, target, destination, go to, goes to, going to, head, send, reach, get to, end, finish, drive to, park]
    unless: [start, block, clos]
    examples: ["send {robot} to {goal}"]
    values: {"robots.{robot}.goal": "{goal}"}
  new start:
    blanks: {robot: robots, start: places}
    cues: [start, is at, is on, is now at, stands, begin, sits, is actually at]
    values: {"robots.{robot}.start": "{start}"}
  new start and goal:
    blanks: {robot: robots, start: places, goal: places}
    marks: {start: [from], goal: [to]}
    cues: [start, goes, go from, moves, drives, "from {start}"]
    values: {"robots.{robot}.start": "{start}", "robots.{robot}.goal": "{goal}"}
  new task:
    blanks: {name: "new?", pick: places, drop: places}
    marks: {pick: [from], drop: [to]}
    cues: [task, job, pick, tote, order, mission, carry, bring, fetch, deliver, collect]
    unless: [block, clos, shut]
    examples: ["one more task, {name}, from {pick} to {drop}"]
    row: {tasks: {name: "{name}", pick: "{pick}", drop: "{drop}"}}
  marks are obstacles:
    blanks: {marks: map+}
    cues: [wall, shel, rack, obstacle, pillar, tree, machine]
    values: {walls: "{marks}"}
  marks are floor:
    blanks: {marks: map+}
    cues: [floor, free, drivable, driveable, passable, drive on, drive under, station, charger, dock]
    values: {floor: "{marks}"}
  the sum matters:
    cues: [sum of, added together, added up, summed, combined, total travel, total time, total steps, average, flowtime, flow time]
    also: [minim, matter, count, care, short, low, down, least, small]
    unless: [rather than, instead of, not, "don't", dont, what is, "what's", makespan]
    goal: total
  the last one matters:
    cues: [makespan, last one, last robot, last agv, last amr, last bot, last agent, slowest, everything done, everything is done,
           all done, whole wave, whole batch, whole job, finish time, completion time]
    also: [makespan, minim, matter, count, care, soon, earl, quick, fast, short, asap, low, down]
    unless: [sum, total, rather than, instead of, not, "don't", dont, by step, within, what is, "what's"]
    goal: makespan
  no collisions:
    cues: [colli, colis, crash, bump, conflict, deadlock, gridlock, hit each, run into, into each other, no two, head-on,
           head on, one robot per cell, one per cell]
    unless: &aiming [minim, short, least, makespan, total, soon, quick, fast, earli, lowest, sum of, asap, people, human,
                     person, pedestrian, worker, apart, within, adjacent, next to, aisle, station]
    always: &apart No two robots ever share a cell or swap cells
  no shared cells:
    negative: true
    cues: [swap, same cell, same square, same spot, same place, share a cell, share cells, pass through each, two robots,
           two in one cell, two on one cell, two robots in one cell, two robots on one cell, two in a cell, two in the same]
    also: [swap, cell, square, spot, place, through]
    unless: *aiming
    always: *apart
  everything gets done:
    negative: false
    cues: [reach its, reach their, reaches its, reach the goal, to its goal, to their goal, to its target, to their target,
           to its dest, to their dest, at its goal, at their goal, on its goal, on their goal, own goal, every task,
           each task, all tasks, all the tasks, every job, each job, all jobs, all the jobs]
    unless: &timed [minim, short, least, makespan, total, soon, quick, fast, earli, lowest, sum of, asap, within, before,
                    by step, in order, first, same time, step, take, need, only, return, back, even, equal]
    always: Every goal is reached and every task is carried
  one load each:
    cues: [one item at, one load at, one tote at, one task at, one job at, one pallet at, one at a time, carries one,
           carry one, only one item, only one load, only one tote, only one task]
    unless: [aisle, station, corridor, lane, more than]
    always: A robot carries one task at a time
  plain moves:
    cues: [one cell per, one cell a step, one cell a tick, one cell each, one cell at, one square per, 4-connected, four-connected, 4 directions,
           four directions, no diagonal, not diagonal, not move diagonal, "can't move diagonal", cannot move diagonal,
           can wait, may wait, or wait]
    always: Robots move one cell a step or wait, and never diagonally
  animation:
    cues: [animat]
    always: The report that --out or /export writes animates the plan
  counted from one:
    cues: [1-based, 1 based, one-based, one based, 1-index, 1 index, one-index, count from 1, counts from 1,
           counted from 1, numbered from 1, counting from 1, coordinates start at 1, coordinates start from 1]
    values: {origin: "1"}
  numbering starts at:
    blanks: {first: number}
    cues: [start, begin, from]
    also: [numbering, numbered, index, coord, counting, counted]
    unless: [not]
    one_clause: true
    values: {origin: "{first}"}
  only the first robots:
    blanks: {count: number}
    cues: ["first {count}", "top {count}"]
    also: [robot, agv, amr, bot, agent, cart, shuttle, vehicle, list, row, sheet, file, table]
    unless: [task, job, order, step, tick]
    one_clause: true
    values: {robots: "{count}"}
  counted from the bottom:
    cues: [bottom left, bottom-left, lower left, lower-left, from the bottom, y goes up, y points up, y upwards]
    values: {corner: bottom}

beyond:
  batteries: [batter, charge level, recharg, charging]
  turning and speeds: [turning, turn cost, rotat, accelerat, speed, m/s, faster than, slower, diagonal]
  one-way aisles: [one-way, one way, single direction]
  several loads at once: [at once, totes at a time, items at a time, loads at a time, capacity, payload, batch]
  deadlines and release times: [deadline, due, release, time window, priorit, urgent]
  larger robots: [footprint, two cells, 2x2, clearance, safety distance, gap between, headway]

phrasings:
  - parts:
      Work out the moves for the night wave: asks for a plan
      none of them may bump into another: asks for a plan
      only the first 40 bots are switched on: number of robots
      hashes are racking and dots are open floor: background
  - parts:
      morning: greeting or filler
      lifting a tote costs 3 ticks: steps for each pick or drop
      the bots need recharging every hour: batteries
      get the last one home as early as you can: wants the earliest finish
  - parts:
      Tote 18 was cancelled: leave it out
      here is the layout (# means racking: background
      no collisions or swaps: asks for a plan
      share the picks out among them: asks for a plan
      people always have right of way: another requirement

example:
  request: Share the totes out among the robots and plan their paths. A pick or a drop takes 2 steps.
  files: [floor.txt, robots.csv, totes.csv, stations.csv]
  values: {handling: 2}
