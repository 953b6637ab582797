name: traffic-signals
class: signals
summary: green splits and the cycle of traffic signals, at a junction or in a network, from turning counts
trade_words: [traffic, signal, lights, junction, intersection, crossroads, corridor, arterial, green, amber, red,
  cycle, phase, stage, split, offset, timing, retime, approach, arm, turning, left turn, right turn, protected,
  permissive, pedestrian, ped, crossing, queue, delay, lost time, saturation, vph, veh, pcu, peak, counts, tmc,
  northbound, southbound, eastbound, westbound, nb, sb, eb, wb, nbl, nbt, sbl, sbt, ebl, ebt, wbl, wbt]
about: timing the traffic lights at road junctions
openers:
  - Work out the green splits for this intersection from the turning movement counts
  - Retime the signals on the corridor to cut delay and queues
  - How long should each stage of the lights be at this crossroads?
cues: [green split, green time, signal timing, signal plan, signal split, signal cycle, signal setting, traffic signal,
       traffic light, turning count, turning movement, minimum green, min green, intergreen, webster, saturation flow,
       signalised, signalized, retime, re-time, time the signal, time these signal, time the lights, time this junction,
       time this intersection, split the green, the greens, phase split, stage split, cityflow, in sumo, with sumo,
       all-red, s cycle, second cycle, timing plan, junction delay, intersection delay, splits for]

tables:
  counts:
    question: >-
      What traffic arrives? Give me turning counts as a file (CSV, TSV or Excel) or a pasted table: a row for each
      approach with its left, through and right volumes, or a column for each movement, such as NBL.
    signs: [approach, turn, count, time, window]
    called: [count, volume, tmc, turning, survey]
    other_columns: true
    columns:
      junction: &junction
        kind: text
        synonyms: [junction, intersection, site, node, signal, intid, int id, int, junction name, junction id, junction no,
                   intersection name, intersection id, site id, site name, site no, node id, location, crossroads, jct,
                   controller, tls, knoten, kreuzung, carrefour]
      approach: &approach
        kind: text
        synonyms: [approach, direction, arm, leg, bound, dir, from, from arm, entry, entry arm, from leg, approach arm,
                   approach direction, direction of travel, heading, origin arm, from approach, zufahrt]
      street: &street {kind: text, synonyms: [street, road, street name, road name, approach name, approach, arm, leg]}
      turn: &turn
        kind: text
        synonyms: [movement, turn, turning movement, mvmt, mvt, manoeuvre, maneuver, turn type, lane group, stream, move,
                   turn direction, movement type, turning, direction]
      to: &to {kind: text, synonyms: [to arm, exit arm, to, exit, to leg, destination arm]}
      count:
        # The first two are also sought inside longer headers, where "Left volume" must not be taken for this.
        synonyms: [hourly volume, hourly flow, volume, count, flow, vehicles, veh, vph, veh h, veh hr, pcu, pcus, pcu h,
                   pcu hr, vol, demand, traffic, total, total vehicles, all vehicles, total volume, peak hour volume,
                   volume veh h, volume vph, flow veh h, flow pcu h, flow pcu hr, flow vph, vehicles per hour]
      lanes: &lanes {synonyms: [approach lanes, total lanes, lanes, no of lanes, number of lanes, num lanes, lane count, n lanes]}
      saturation: &saturation
        synonyms: [saturation flow, sat flow, saturation, satflow, saturation flow rate, sat flow per lane, sat, ideal flow]
      phase: &phase {kind: text, synonyms: [phase, stage, phases, stages, phase no, stage no, signal phase, signal group, runs in]}
      kind: {kind: text, synonyms: [vehicle class, vehicle type, class, mode]}
      cycle: &cycle {unit: s, synonyms: [cycle, cycle time, cycle length, umlaufzeit]}
      date: {kind: text, synonyms: [date, count date, survey date, day]}
      time:
        kind: clock
        dated: true
        synonyms: &times [time, start time, start, interval, interval start, period start, time period, time interval,
                          time start, period beginning, time beginning, timestamp, date time, datetime, begin, hour, uhrzeit]
      period: {kind: text, synonyms: [period, peak, peak period, time of day, scenario, peak hour, count period]}
      window:
        {kind: window, gives: [time, until], synonyms: [time, interval, time period, time interval, period, count period, hour]}
      until: {kind: clock, synonyms: [end time, interval end, end, period end]}
  lanes:
    signs: [lanes, saturation, approach, turn]
    called: [lanes, lane use, lane config, lane data, lane group, laneage, geometry, layout]
    other_columns: true
    columns:
      {junction: *junction, approach: *approach, street: *street, turn: *turn, to: *to, lanes: *lanes,
       saturation: *saturation, phase: *phase}
  phases:
    signs: [name, min_green, intergreen]
    called: [phas, stag, timing]
    columns:
      junction: *junction
      name: {kind: text, synonyms: [phase, stage, phase name, stage name, phase no, stage no, phase id, name]}
      movements:
        kind: text
        synonyms: [movements, serves, movement, approaches, movements served, runs, streams, green for, lane groups,
                   description, traffic, arms, approach, direction, directions]
      min_green:
        {unit: s, synonyms: [min green, minimum green, min, minimum, min initial, minimum initial, min green time,
                             minimum green time, stage minimum, gmin, g min, ped min]}
      max_green: {unit: s, synonyms: [max green, maximum green, max, maximum, max green time, gmax, g max]}
      intergreen:
        {unit: s, synonyms: [intergreen, lost time, inter green, interstage, clearance, clearance time, change interval,
                             yellow all red, amber all red, ig, zwischenzeit]}
      amber: {unit: s, synonyms: [amber, yellow, yellow time, amber time, yellow change]}
      all_red: {unit: s, synonyms: [all red, red clearance, allred, all red time, red clear, red]}
      green:
        {unit: s, synonyms: [current green, existing green, green, green time, green now, today, current, existing,
                             present green, green today]}
      cycle: *cycle
  trials:
    signs: [delay, green.1]
    called: [trial]
    columns:
      junction: *junction
      trial: {kind: text, synonyms: [trial, run, test, trial no, date, day]}
      source: {kind: text, synonyms: [source]}
      cycle: *cycle
      delay:
        unit: s
        question: Which column holds the mean delay of each trial?
        synonyms: [delay, mean delay, average delay, avg delay, delay s veh, control delay, measured delay, wait,
                   waiting time, delay per vehicle, time loss]
      green.1: {unit: s, synonyms: [green 1, green1, g1, green a, phase 1 green, stage 1 green, green phase 1,
                 green stage 1, phase 1, stage 1]}
      green.2: {unit: s, synonyms: [green 2, green2, g2, green b, phase 2 green, stage 2 green, green phase 2,
                 green stage 2, phase 2, stage 2]}
      green.3: {unit: s, synonyms: [green 3, green3, g3, green c, phase 3 green, stage 3 green, green phase 3,
                 green stage 3, phase 3, stage 3]}
      green.4: {unit: s, synonyms: [green 4, green4, g4, green d, phase 4 green, stage 4 green, green phase 4,
                 green stage 4, phase 4, stage 4]}
      green.5: {unit: s, synonyms: [green 5, green5, g5, green e, phase 5 green, stage 5 green, green phase 5,
                 green stage 5, phase 5, stage 5]}
      green.6: {unit: s, synonyms: [green 6, green6, g6, green f, phase 6 green, stage 6 green, green phase 6,
                 green stage 6, phase 6, stage 6]}
      green.7: {unit: s, synonyms: [green 7, green7, g7, green g, phase 7 green, stage 7 green, green phase 7,
                 green stage 7, phase 7, stage 7]}
      green.8: {unit: s, synonyms: [green 8, green8, g8, green h, phase 8 green, stage 8 green, green phase 8,
                 green stage 8, phase 8, stage 8]}
      flow.1: {synonyms: [flow 1, flow1, q1, flow a, volume 1, phase 1 flow, stage 1 flow, phase 1 volume,
                 flow 1 veh h]}
      flow.2: {synonyms: [flow 2, flow2, q2, flow b, volume 2, phase 2 flow, stage 2 flow, phase 2 volume,
                 flow 2 veh h]}
      flow.3: {synonyms: [flow 3, flow3, q3, flow c, volume 3, phase 3 flow, stage 3 flow, phase 3 volume,
                 flow 3 veh h]}
      flow.4: {synonyms: [flow 4, flow4, q4, flow d, volume 4, phase 4 flow, stage 4 flow, phase 4 volume,
                 flow 4 veh h]}
      flow.5: {synonyms: [flow 5, flow5, q5, flow e, volume 5, phase 5 flow, stage 5 flow, phase 5 volume,
                 flow 5 veh h]}
      flow.6: {synonyms: [flow 6, flow6, q6, flow f, volume 6, phase 6 flow, stage 6 flow, phase 6 volume,
                 flow 6 veh h]}
      flow.7: {synonyms: [flow 7, flow7, q7, flow g, volume 7, phase 7 flow, stage 7 flow, phase 7 volume,
                 flow 7 veh h]}
      flow.8: {synonyms: [flow 8, flow8, q8, flow h, volume 8, phase 8 flow, stage 8 flow, phase 8 volume,
                 flow 8 veh h]}
      critical.1: {synonyms: [critical 1, critical flow 1, lane flow 1, critical volume 1, critical a]}
      critical.2: {synonyms: [critical 2, critical flow 2, lane flow 2, critical volume 2, critical b]}
      critical.3: {synonyms: [critical 3, critical flow 3, lane flow 3, critical volume 3, critical c]}
      critical.4: {synonyms: [critical 4, critical flow 4, lane flow 4, critical volume 4, critical d]}
      critical.5: {synonyms: [critical 5, critical flow 5, lane flow 5, critical volume 5, critical e]}
      critical.6: {synonyms: [critical 6, critical flow 6, lane flow 6, critical volume 6, critical f]}
      critical.7: {synonyms: [critical 7, critical flow 7, lane flow 7, critical volume 7, critical g]}
      critical.8: {synonyms: [critical 8, critical flow 8, lane flow 8, critical volume 8, critical h]}
  places:
    signs: [x]
    columns: {junction: *junction, x: {unit: m, synonyms: [x]}, y: {unit: m, synonyms: [y]}}
  trips:
    signs: [path]
    called: [trip]
    columns: {start: {unit: s, synonyms: [start]}, path: {kind: text, synonyms: [path]}}

parameters:
  cycle:
    label: cycle length
    unit: s
    possible: [10, 300]
    plausible: [30, 200]
    hints: [cycle, cyle, cycl, umlauf, round, period, controller]
  max_cycle:
    label: longest cycle allowed
    unit: s
    possible: [10, 300]
    default: 120
    assumption: No cycle is given, so I choose the one with the least delay, up to {}
    cues: [max cycle, maximum cycle, longest cycle, cycle go over]
  min_green:
    label: minimum green of each phase
    unit: s
    possible: [1, 120]
    plausible: [3, 45]
    default: 7
    assumption: A green with no minimum of its own lasts at least {}
    hints: [min, least, shortest, shorter, less than, under, below, floor, green]
  max_green:
    label: maximum green of each phase
    unit: s
    possible: [1, 300]
    cues: [max, most, longer, longest, cap, exceed, more than]
    hints: [max, most, longer, longest, green]
  intergreen:
    label: intergreen after each phase
    unit: s
    possible: [0, 60]
    plausible: [2, 15]
    hints: [intergreen, inter-green, interstage, between, clearance, change, lost, lose, transition]
  lost: {label: total lost time in a cycle, unit: s, possible: [0, 120], cues: [lost, lose, dead time], hints: [lost, total]}
  amber: {label: amber time, unit: s, possible: [0, 10], cues: &amber [amber, yellow], hints: *amber}
  all_red: {label: all-red time, unit: s, possible: [0, 30], cues: &red [red, all-red, allred], hints: *red}
  saturation:
    label: saturation flow of a lane
    nouns: [vehicle, veh, pcu, vph, vphpl, car]
    possible: [100, 3000]
    plausible: [1200, 2300]
    default: 1800
    assumption: A lane with no saturation flow of its own clears {} vehicles in an hour of green
    hints: [sat, discharg, per lane, vphpl, capacit]
  lanes:
    label: through lanes on each approach
    unit: lane
    nouns: [lane]
    whole: true
    possible: [1, 10]
    cues: [lane]
  minutes:
    label: length of the count
    unit: min
    possible: [1, 1440]
    cues: [count, survey, volume, interval, totals, data, figures]
    hints: [count, survey, cover, interval]
  hour: {label: start of the hour to plan for, unit: clock, hints: [hour, from, start, peak, plan for]}
  speed: {label: speed limit, unit: km/h, possible: [10, 130], default: 50, assumption: "In SUMO, traffic runs at {}", hints: [speed, limit]}
  trials:
    label: number of trials
    unit: trial
    nouns: [trial, try, test, evaluation, attempt, iteration, experiment, simulation, timing]
    whole: true
    possible: [0, 50]
    hints: [trial, tries, budget]
  replays:
    label: number of replays in SUMO
    unit: replay
    nouns: [replay, seed, replication]
    whole: true
    possible: [1, 20]
    cues: [replay, seed, replic]
  side: {label: side of the road, words: true}
  turns: {label: way of running the turns, words: true}
  period: {label: period to plan for, words: true}
  simulator: {label: simulator of the trials, words: true}
  judge: {label: judge of the plan, words: true}

sayings:
  least green of a phase:
    blanks: &timed {junction: "counts.junction?", phase: phases, seconds: s}
    cues: [at least, min, no less, not less, no shorter, or more, or longer, needs, need, never less, atleast,
           not drop below, not go below, not fall below, "'t go below", "'t drop below", never below, never under, guarantee,
           floor, "'t be shorter", not be shorter, "'t get less", not get less, "'t be less", not be less]
    unless: [at most, most, max, exactly]
    one_clause: true
    examples: ["{phase} needs at least {seconds}"]
    rules: ["{junction}, {phase} at least {seconds}", "{phase} at least {seconds}"]
  most green of a phase:
    blanks: *timed
    cues: [at most, max, no more, not more, no longer than, or less, cap, limit, up to, exceed, more than, under,
           longer than, tops, ceiling, over, above, restrict, at the most, at the very most, at very most]
    examples: ["cap {phase} at {seconds}"]
    rules: ["{junction}, {phase} at most {seconds}", "{phase} at most {seconds}"]
  fixed green of a phase:
    blanks: *timed
    cues: [exactly, fix, give, gets, got, set, hold, keep, lock, stay, had, has, pin, must be, should be, has to be, leave, run, make]
    unless: [least, min, most, max, more, less, longer, shorter, under, extra]
    examples: ["fix {phase} at {seconds}"]
    rules: ["{junction}, {phase} exactly {seconds}", "{phase} exactly {seconds}"]
  lanes of a movement:
    blanks: {junction: "counts.junction?", movement: counts+, lanes: number}
    cues: [lane, widen]
    unless: [per lane, sat, turn lane, turning lane, left lane, right lane, left-turn, right-turn]
    examples: ["{movement} has {lanes} lanes"]
    rules: ["{junction}, {movement} has {lanes} lanes", "{movement} has {lanes} lanes"]
  flow of a movement:
    blanks: {junction: "counts.junction?", movement: counts, flow: number, hour: "h?"}
    cues: [is, was, were, should be, carries, count, volume, flow, veh, vph, pcu, to, actually, now]
    unless: [lane, green, second, sec, by, more, extra, fewer, less]
    examples: ["{movement} carries {flow} vehicles an hour"]
    rules: ["{junction}, {movement} carries {flow}", "{movement} carries {flow}"]
  saturation flow:
    blanks: {flow: number, hour: "h?"}
    cues: [saturation flow, sat flow, saturation rate, satflow, discharge]
    values: {saturation: "{flow}"}
  longest cycle:
    blanks: {seconds: s}
    cues: [max, at most, no longer, not longer, no more than, up to, under, below, exceed, cap, longest, not go over, or less,
           limit, ceiling, within, tops, or shorter, less than, shorter than]
    also: [cycle]
    unless: [green, lost, speed, phase, stage, bump, went up, gone up, put]
    values: {max_cycle: "{seconds}"}
  no longer cycle:
    blanks: {seconds: s}
    cues: [longer than, more than, over, above, beyond, past, higher than, greater than]
    also: [cycle]
    negative: true
    unless: [green]
    one_clause: true
    values: {max_cycle: "{seconds}"}
  a cycle, but no longer:
    blanks: {seconds: s}
    cues: [cycle]
    also: [nothing over, nothing above, nothing longer, not over, not above, no higher]
    unless: [green, phase, stage]
    values: {max_cycle: "{seconds}"}
  range of greens:
    blanks: {least: s, most: s}
    cues: ["to {most}", "- {most}", "– {most}"]
    also: [green, phase, stage]
    unless: [cycle, chang, rais, lower, increas, reduc, intergreen, min, max]
    one_clause: true
    values: {min_green: "{least}", max_green: "{most}"}
  least green of every phase:
    blanks: {seconds: s}
    cues: [at least, or more, or longer]
    also: [every, each, all, any]
    unless: [cycle, between, intergreen, amber, yellow, red, lost]
    negative: false
    one_clause: true
    values: {min_green: "{seconds}"}
  longest green:
    blanks: {seconds: s}
    cues: [longer than, more than, over, above, beyond, exceed]
    also: [green, phase, stage]
    unless: [cycle]
    negative: true
    one_clause: true
    values: {max_green: "{seconds}"}
  shortest green:
    blanks: {seconds: s}
    cues: [under, below, less than, shorter than]
    also: [green, phase, stage]
    negative: true
    values: {min_green: "{seconds}"}
  time between greens:
    blanks: {seconds: s}
    cues: [between green, between phase, between stage, between each, between the, between one]
    one_clause: true
    values: {intergreen: "{seconds}"}
  lost time of a phase:
    blanks: {seconds: s}
    cues: [lost time, lost, lose]
    unless: [total, cycle]
    values: {intergreen: "{seconds}"}
  lost time of a cycle:
    blanks: {seconds: s}
    cues: [lost time, lost, lose]
    also: [total, per cycle, a cycle, each cycle]
    values: {lost: "{seconds}"}
  more traffic:
    blanks: &grown {junction: "counts.junction?", movement: "counts+?", share: "%"}
    cues: [up, grow, grew, rise, rose, increas, more, higher, heavier, busier, add, extra, uplift, jump, bump, boost, on top, plus, +]
    also: &share ["%", percent, per cent, pct]
    unless: [saturat, hgv, truck, heavy, green, cycle]
    examples: ["{movement} traffic grows by {share}"]
    rules: ["{junction}, {movement} up {share} percent", "{movement} up {share} percent", "{junction} up {share} percent",
            '"all" up {share} percent']
  less traffic:
    blanks: *grown
    cues: [down, fall, fell, drop, decreas, less, fewer, lower, lighter, quieter, reduc, cut, "off", lose, shrink, declin]
    also: *share
    unless: [saturat, hgv, truck, heavy, green, cycle, delay]
    examples: ["{movement} traffic falls by {share}"]
    rules: ["{junction}, {movement} down {share} percent", "{movement} down {share} percent",
            "{junction} down {share} percent", '"all" down {share} percent']
  driving on the left:
    cues: [drive on the left, drives on the left, driving on the left, left-hand traffic, left hand traffic, left-hand driv,
           left hand driv, in the uk, uk junction, uk site, uk road, in britain, in england, in australia, in ireland,
           in india, in japan, in new zealand, on the left, keep left, keeps left, keep to the left, keeps to the left,
           left side of the road, left-side, left side driv, lht,
           uk, british, scotland, wales, australian, south africa, singapore, malaysia, kenya]
    unless: [turn, lane]
    values: {side: left}
  driving on the right:
    cues: [drive on the right, drives on the right, driving on the right, right-hand traffic, right hand traffic, rht,
           right side of the road]
    values: {side: right}
  protected turns:
    blanks: &turning {turns: "counts+?"}
    cues: [protected, protect, filter arrow, turn arrow, own arrow, own phase, own stage, green arrow, four phase, four-phase, four stage]
    negative: false
    values: {turns: protected}
    always: &alike Turns across traffic are run in the same way on every approach
  permitted turns:
    blanks: *turning
    cues: [permitted, permissive, unprotected, give way, gap accept, two phase, two-phase, two stage, two-stage, no protected,
           yield, in gaps, no arrow, no turn arrow, no separate]
    values: {turns: permitted}
    always: *alike
  each approach in turn:
    cues: [alone, on its own, by itself, separately, in turn, one after, at a time, its own phase, its own stage, its own green,
           own phase each, own stage each]
    also: [arm, approach, leg, direction]
    unless: [left, right, turner]
    values: {turns: split}
  each approach alone:
    cues: [split phas, split-phas, split stag]
    values: {turns: split}
  morning peak: {cues: [am peak, a.m. peak, morning, am rush, am period, am count, the am, for am, am only], values: {period: AM}}
  evening peak: {cues: [pm peak, p.m. peak, evening, afternoon, pm rush, pm period, pm count, the pm, for pm, pm only],
                 values: {period: PM}}
  checked in SUMO:
    cues: [sumo, microsim]
    unless: [trial, tries, try, optimi, search, tune]
    negative: false
    values: {judge: sumo}
  trials in SUMO:
    cues: [sumo, microsim]
    also: [trial, tries, try, optimi, search, tune]
    negative: false
    values: {simulator: sumo}
  compared with Webster:
    cues: [webster]
    always: Every plan is compared with Webster's split of the same cycle
  learned from trials:
    cues: [other junctions, other intersections, other sites, prior, past trials, earlier trials, previous trials]
    unless: [priorit, prior to]
    always: A prior is learned wherever a table of other junctions' trials is given

beyond:
  offsets and green waves: [offset, green wave, coordinat, progression, bandwidth, platoon]
  actuated or adaptive control: [actuat, detector, scoot, scats, mova, real time, real-time, on demand]
  priority for some vehicles: [priority, preempt, pre-empt, tram, ambulance, emergency]
  a limit on queues: [queue length, spill, block back, blocking back, back up, backs up, storage, queue must, queue under]
  a limit on saturation: [degree of saturation, v/c]
  emissions or safety: [emission, co2, noise, crash, accident]
  another layout: [roundabout, flyover, order of the phases, phase order]

phrasings:
  - parts:
      Retime Canal Street for me: asks for a plan
      the controller runs 100 s: cycle length
      nothing shorter than 8 s: minimum green of each phase
      6 s between stages: intergreen after each phase
      the survey was done in the rain: background
  - parts:
      hi: greeting or filler
      don't let the cycle go over 110 s: longest cycle allowed
      yellow is 4 s: amber time
      1 s of all-red: all-red time
      buses should get priority: priority for some vehicles
  - parts:
      we can afford 6 trials: number of trials
      lanes discharge 1900 an hour: saturation flow of a lane
      these are 30 min counts: length of the count
      the lights should look the same all week: another requirement

example:
  request: Work out the green splits for Foundry Road in a 90 s cycle, with a minimum green of 8 s.
  files: [counts.csv, phases.csv, trials.csv]
  values: {cycle: 90 s, min_green: 8 s}
