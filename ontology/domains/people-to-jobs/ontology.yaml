name: people-to-jobs
class: assignment
summary: who does which job, task or project, by skills, hours, costs or preferences
trade_words: [assign, assignment, allocate, match, pair, who does, who gets, who should, who takes, person, people,
  team, engineer, technician, consultant, staff, worker, volunteer, student, apprentice, reviewer, job, task, project,
  ticket, case, placement, role, skill, qualified, certified, preference, workload, suitability, score]
about: matching people to jobs or projects
openers:
  - Match our consultants to the open projects by skill
  - Assign each task to one of the team from this cost matrix
nouns: {item: job, place: person, "on": to}

tables:
  items:
    question: >-
      Which jobs need someone? Give me a table with a row for each, or a grid of people by jobs with a cost or
      a score in each cell.
    signs: [name, needs]
    named_in: [costs.item, scores.item, ranks.item, loads.item]
    columns:
      name:
        kind: text
        label: name of the job
        synonyms: &jobs [job, task, project, job id, task id, job name, task name, project name, assignment, ticket, case, position, post,
                         vacancy, work order, engagement, activity, account, client, station, work item, matter, call]
      group: {kind: text, synonyms: [customer, client, category]}
      needs: {kind: text, synonyms: [needs, skill needed, skills needed, required skill, required skills, skill required, skills required, requires, skill, skills, qualification, trade,
                                     practice area, specialty, speciality, discipline, expertise, certification, language,
                                     subject]}
      load: {label: hours that the job takes, unit: h, by_unit: true, synonyms: [hours, effort, duration, workload, estimate, est, work, time]}
      count: {label: people that the job needs, cues: [people, person, staff, heads, of us], synonyms: [people needed, headcount, people, staff needed, positions, openings, slots, team size, places]}
      priority: {kind: text, synonyms: [priority, prio, urgency, severity], means: {"1": [high, urgent, p1], "2": [medium, normal, p2], "3": [low, p3]}}
      allowed: {kind: text, synonyms: [eligible, candidates, allowed, who can, can be done by, qualified]}
      prefers: {kind: text, synonyms: [preferred person, preferred, requested]}
      current: {kind: text, synonyms: [currently with, current, assigned to, current owner, owner]}
      day: {kind: date, synonyms: [date, day]}
      start: {kind: clock, dated: true, synonyms: [start, from, start time, begins]}
      end: {kind: clock, dated: true, synonyms: [end, to, until, end time, finish]}
  places:
    question: Who can take the jobs? Give me a table with a row for each person, with any skills, hours and rate.
    signs: [name, capacity]
    named_in: [costs.place, scores.place, ranks.place, loads.place]
    columns:
      name:
        kind: text
        label: name of the person
        synonyms: &people [person, name, employee, worker, staff, engineer, technician, consultant, volunteer, student, candidate, agent,
                           staff member, team member, employee name, analyst, operator, who, contractor, associate, tech,
                           tutor, teacher, assignee, resource]
      zone: {kind: text, synonyms: [team, department, office]}
      offers: {kind: text, ticks: items.needs, synonyms: [skills, skill, qualifications, certifications, can do, trades, trade, competencies, expertise,
                                                          specialties, specialities, languages, subjects, practice areas,
                                                          tickets held]}
      capacity:
        {label: hours that the person has, unit: h, by_unit: true,
         synonyms: [available, capacity, hours, hours available, availability, free, max, hours free, hours per week]}
      most: {label: most jobs for the person, cues: [job, task, project, take, handle], synonyms: [max jobs, max tasks, max projects, job limit, most jobs, max assignments, max cases]}
      rate: {label: hourly rate, unit: $, per: h, cues: [rate, cost, charg, paid], synonyms: [rate, hourly rate, cost, wage, pay, pay rate]}
      prefers: {kind: text, synonyms: [prefers, preferences, choices, would like, wants, first choice, preferred jobs, preferred projects]}
  costs:
    signs: [cost]
    wide:
      - {down: place, across: item, cells: cost, words: &costs [cost, price, bid, quote, fee]}
      - {down: item, across: place, cells: cost, words: *costs}
    columns:
      place: &place {kind: text, synonyms: *people}
      item: &item {kind: text, synonyms: *jobs}
      cost: {unit: $, synonyms: [cost, price, bid, quote, fee]}
      load: &load {unit: h, by_unit: true, synonyms: [time, hours, duration, effort]}
  scores:
    signs: [score]
    wide:
      - {down: place, across: item, cells: score, words: &scores [scor, rating, suitab, fit, match]}
      - {down: item, across: place, cells: score, words: *scores}
    columns: {place: *place, item: *item, score: {synonyms: [score, rating, suitability, fit, points, match]}, load: *load}
  ranks:
    signs: [rank]
    wide:
      - {down: place, across: item, cells: rank, words: &ranks [rank, choice]}
      - {down: item, across: place, cells: rank, words: *ranks}
    columns: {place: *place, item: *item, rank: {synonyms: [rank, choice, ranking]}}
  loads:
    signs: [load]
    wide:
      - {down: place, across: item, cells: load, words: &loads [time, hour, minute, effort]}
      - {down: item, across: place, cells: load, words: *loads}
    columns: {place: *place, item: *item, load: *load}

parameters:
  places.most:
    label: most jobs for each person
    unit: job
    nouns: [job, task, project, case, ticket, assignment]
    cues: [each, per, max, most, more than, up to, limit, apiece, a head]
    hints: [each, per, max, most, more than, up to, limit, apiece]
    whole: true
    possible: [1, 20000]
  places.capacity:
    {label: hours that each person has, unit: h, plausible: [1, 400], hints: [each, every, per, max, most, more than, avail, capacit, week, limit, has, have]}
  buffer: {label: gap between two jobs, unit: min, plausible: [0, 180], cues: [between jobs, between tasks, between them, between each, between one, between appointments, gap, buffer, travel],
           hints: [between, gap, buffer, travel]}
  few_changes:
    {label: whether to move few jobs, cues: [few_changes], default: 1, possible: [0, 1],
     assumption: "When someone drops out or a job is added, few other jobs change hands"}

goals:
  cost: {label: wants the lowest cost, cues: [cost, cheap, spend, money, bill, price, bid, quote, fee]}
  score: {label: wants the best match, cues: [prefer, score, match, fit, choice, happ, suit, satisf]}
  load: {label: wants the least total time, cues: [time, hours, quick, fast]}
  balance: {label: wants even workloads, cues: [even, balanc, fair, equal, spread, workload]}
  places: {label: wants the fewest people, cues: [fewest people, few people, fewest staff, few staff, number of people, smallest team, headcount]}
  changes: {label: wants the fewest changes, cues: [change, moves, disrupt]}

sayings:
  who does a job:
    blanks: {jobs: items+, people: places+}
    cues: [to, "on", do, take, give, gets, must, lead, handle, has, want, keep, assign, put, prefer, like]
    negative: false
    presumed: true
    examples: ["hand {jobs} to {people}"]
    rules: ['{jobs} on {people}']
    penalty: 50
  not that job:
    blanks: {jobs: items+, people: places+}
    cues: [to, "on", do, take, give, get, work, handle, "off", away, touch, want, have]
    negative: true
    presumed: true
    examples: ["{people} may not touch {jobs}"]
    rules: ['{jobs} not on {people}']
    penalty: 50
  someone is away:
    blanks: {people: places+}
    cues: [sick, ill, "off", away, leave, holiday, vacation, unavailable, not available, quit, resign, dropped out, absent, out,
           course, training, not in, not here, not working, day off, jury]
    examples: ["{people} phoned in ill"]
    rules: ['do not use {people}']
    values: {few_changes: "1"}
    replans: true
  must have work:
    blanks: {people: places+}
    cues: [needs something, must get something, at least one, needs a job, must get a job, must have a job, needs work, not be idle, must be used]
    rules: ['use {people}']
    penalty: 50
  the same person:
    blanks: {first: items, second: items}
    cues: [same, together, one person, whoever]
    negative: false
    rules: ['{first} with {second}']
    penalty: 50
  different people:
    blanks: {first: items, second: items}
    cues: [different, separate, apart, not the same, not go to the same, "'t go to the same", not be the same, nobody does both, no one does both]
    rules: ['{first} not with {second}']
    penalty: 50
  must be done:
    blanks: {jobs: items+}
    cues: [must be done, has to be done, must be covered, must be staffed, must happen]
    rules: ['place {jobs}']
  a job needs a skill:
    blanks: {jobs: items+, skill: places.offers+}
    cues: [need, requir]
    negative: false
    values: {"items.{jobs}.needs": "{skill}"}
  people for a job:
    blanks: {jobs: items+, count: number}
    cues: [people, person, staff, pairs of hands]
    negative: false
    values: {"items.{jobs}.count": "{count}"}
  share the work evenly:
    cues: [evenly, even out, as even, balance, equally, as equal, fairly, as fair, level out, as level, level the, overload]
    goal: balance
  a new job:
    blanks: {name: new, hours: "h?", skill: "places.offers?"}
    cues: [new job, new task, new project, add, extra job, new ticket, another job, extra task]
    row: {items: {name: "{name}", load: "{hours}", needs: "{skill}"}}
    values: {few_changes: "1"}
    replans: true
  nobody has more jobs:
    blanks: {count: number}
    cues: [more than, over]
    also: [gets, get, takes, take, does, given, handle, awarded, assigned]
    unless: [hour, hrs, day, people, person on]
    negative: true
    one_clause: true
    values: {places.most: "{count}"}
  a budget:
    blanks: {sum: amount}
    cues: [budget, total cost, spend]
    also: [budget, under, over, below, above, exceed, max, cap, limit, more than, within, at most]
    unless: [hour, hrs, code, rate, "%", people, jobs, tasks]
    one_clause: true
    rules: ['"cost" at most {sum}']
  plan from scratch:
    cues: [from scratch, afresh, start over, start again, clean sheet, clean slate, blank sheet, blank slate, move anything, reshuffle]
    values: {few_changes: "0"}
  one job each:
    cues: [one job per, one job each, one task per, one task each, one project per, one project each, one each, one-to-one]
    unless: [least, minimum]
    values: {places.most: "1"}

beyond:
  an order between jobs: [before, after, depends on, sequence]
  travel between jobs: [route, commut, mileage]
  splitting a job: [split, half each]
  training or mentoring: [mentor, shadow, train]

phrasings:
  - parts:
      Share out this sprint's work: asks for a plan
      nobody takes more than 4 tasks: most jobs for each person
      everyone has 32 hours: hours that each person has
      the office moves in May: background
  - parts:
      hi: greeting or filler
      as cheap as possible: wants the lowest cost
      Roof survey is cancelled: leave it out
      juniors should shadow a senior: training or mentoring
  - parts:
      Tom Reed only has 12 hours: hours that the person has
      Stock count will take 9 hours: hours that the job takes
      friends must sit together: another requirement
      we billed 300 hours last month: background

example:
  request: Assign this week's jobs to the team at the lowest cost.
  files: [jobs.csv, people.csv]
  values: {goal: cost}
