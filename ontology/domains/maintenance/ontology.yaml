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
                   work centre, work center, who, resource type, craft type]
      crew_size: {synonyms: [crew size, persons, workers, no of people, technicians, techs, manpower, how many, qty, heads,
                             gang size, crew qty, crew count]}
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
      name: {synonyms: [crew, trade, craft, discipline, skill, team, bay]}
      capacity: {label: size of the crew, synonyms: [headcount, on site, crew size, max units, staff, workers, persons, qty, quantity]}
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
  down for whole days: {cues: [on leave, not here, off site, on hire]}
  everything done by: {cues: [restart by, back online by, back in service by, handed back by, hand back by, outage must end, must restart]}
  cannot start before: {cues: [spares, permit, delivered, delivery]}

beyond:
  splitting a batch:
  loading several jobs together:
  stock of materials:
  keeping two tasks apart in time: [at the same time, simultaneous, simops, while, in parallel with]
  naming who does each task: [same person, same fitter, same crew, by name, roster]
  speeding a task up with more people: [crash, more men on, more people on, double up]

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
