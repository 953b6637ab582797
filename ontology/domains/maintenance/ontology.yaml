name: maintenance
extends: job-shop
summary: a schedule for a shutdown, an overhaul or a project whose tasks share crews and trades
trade_words: [maintenance, shutdown, shut, outage, overhaul, turnaround, refit, refurbishment, rebuild, drydock,
  dry dock, repair, reline, commissioning, project, activity, predecessor, depends, dependency, critical path, wbs,
  crew, gang, trade, craft, fitter, millwright, electrician, sparky, rigger, scaffolder, boilermaker, contractor,
  headcount, crane, isolation, permit, wrench time, work order, back online, handback]
about: a maintenance or project schedule for crews
openers:
  - Plan the boiler outage with the fitters and electricians that we have
  - How soon can the turnaround be over, given these activities and their predecessors
nouns: {task: task, job: work order, machine: bay}

tables:
  tasks:
    question: >-
      Which tasks are there? Give me a file or paste a table, with a row for each: its id, how long it takes, the
      crews that it needs and the tasks that must come first.
    other_columns: true
    wide: []
    columns:
      name: {synonyms: [activity id, activity no, wbs, code, "no", item, task number, card, task card]}
      title: {synonyms: [task, activity, activity name, work, work description, scope, short text]}
      job: {label: work order of the task, synonyms: [work order, work package, project, asset, equipment, system]}
      machine: {label: bays that can take it, question: null, synonyms: [bay, bays, dock, berth, pit, hangar]}
      duration:
        unit: h
        synonyms: [duration, est duration, original duration, planned duration, est hours, days]
        question: Which column says how long each task takes?
        instead: []
      crew:
        label: crews that it needs
        synonyms: [crew, trade, crews, trades, craft, resource, resources, resource names, discipline, skill, team, requires,
                   work centre, work center, who, resource type, craft type, gang, done by, by, needs, labour type]
      crew_size: {synonyms: [crew size, persons, workers, no of people, technicians, techs, manpower, how many, qty, heads,
                             gang size, crew qty, crew count, hands, bodies, staff, manning, pax, number, no req]}
      wait: {unit: h}
      release: {synonyms: [earliest start, parts arrive, parts due, parts eta, permit from]}
      product:
      setup:
      each:
      quantity:
      family:
  jobs:
    signs: [due]
    columns:
      name: {synonyms: [work order, work package, project, asset]}
  resources:
    columns:
      name: {synonyms: [crew, trade, craft, discipline, skill, team, bay, gang, role, name]}
      capacity: {label: size of the crew, synonyms: [headcount, on site, crew size, max units, staff, workers, persons, qty, quantity,
                                                         men, heads, hands, bodies, manning, manpower, strength, per shift, techs]}
  downtime:
    columns:
      resource: {synonyms: [crew, trade, craft, team, bay]}
  links:
    columns:
      lag: {unit: h}
  changeovers:

parameters:
  changeover:

goals:
  makespan: {cues: [downtime, outage, back online, back in service, restart]}
  changeover:

sayings:
  least changeover:
  first day of the plan: {cues: [comes down, come down, comes off, goes down, comes offline, goes offline, we get the]}
  the day that is planned: {cues: [shutdown, shut down, outage, overhaul, turnaround, stoppage, the shut, the stop, refit]}
  closed on some days: {unless: [kick, start, knock, sign, weekend, one-off, shutdown, shut down, the shut, comes off, offline]}
  everything done by:
    cues: &back [restart by, online by, on line by, in service by, handed back, hand back, handback, hand over by, running by,
                 running again by, back by, back up by, back on by, must end, must restart, has to restart, has to end]
  everything done today by: {cues: *back}
  cannot start before: {cues: &supplied [spares, permit, delivered, delivery, vendor, isolation, cooled, cool enough]}
  cannot start before a time: {cues: *supplied}
  is held until a day: {unless: &unneeded [needed, wanted]}
  is held until a time: {unless: *unneeded}
  one is away:
    blanks: {what: resources, days: day+}
    cues: ["one of the {what}", "one of our {what}", "one of my {what}", "one {what}", "a {what}", "an {what}"]
    also: [away, "off", sick, ill, leave, holiday, vacation, training, short, absent, course, lose, lost, down, out, elsewhere]
    unless: [all, both]
    one_clause: true
    rules: ['1 of {what} away on {days}']

beyond:
  splitting a batch:
  loading several jobs together:
  stock of materials:
  keeping two tasks apart in time: [at the same time, simultaneous, simops, while, in parallel, concurrent, overlap, side by side,
                                    together, clash]
  naming who does each task: [same person, same fitter, same crew, by name, roster, same man, same guy, which fitter, who does,
                              individual, named, names, which person, which people, which man, which tech, who is on,
                              assign people, person to each, a name]
  speeding a task up with more people: [crash, more men on, more people on, double up, extra men on, more hands, throw more, speed up]

phrasings:
  - parts:
      Lay out the kiln stop: asks for a plan
      the contractor's van is blue: background
      welding and painting may not go on side by side: keeping two tasks apart in time
      get the plant running again quickly: wants it finished soonest

example:
  request: Plan the cooling water outage so that it is over soonest. The crews work from 6am to 6pm.
  files: [tasks.csv, crews.csv]
  values: {hours.start: "06:00", hours.end: "18:00"}
