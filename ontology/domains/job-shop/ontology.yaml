name: job-shop
class: scheduling
summary: a schedule of each job's operations on the machines of a workshop or factory
trade_words: [job, job shop, shop floor, machine, machining, operation, op, routing, work centre, work center,
  workstation, lathe, mill, drill, grinder, cnc, press, booth, line, sequence, schedule, changeover, change over,
  setup, makespan, tardiness, late, due date, due, release, flow shop, works order, gantt, run time, cycle time,
  processing time, batch, queue, rush, breakdown]
about: a machine schedule for shop floor jobs
openers:
  - Schedule these works orders on our machines so that nothing is late
  - Sequence next week's operations on the shop floor, with the fewest changeovers
nouns: {task: operation}

tables:
  tasks:
    question: >-
      Which operations are there? Give me a file or paste a table, with a row for each: its job, its step, the
      machines that can do it and how long it takes.
    signs: [duration, step, after]
    columns:
      job:
        kind: text
        label: job of the operation
        synonyms: &job [job, job no, job id, job number, job name, order, order no, order id, order number, works order,
                        work order, work order no, wo, wo no, mo, production order, shop order, batch, lot, auftrag, ticket,
                        job ticket, sales order, job card, traveler, traveller]
      name:
        kind: text
        synonyms: [id, operation id, op id, task id, activity id, task no, ref, task code]
      title:
        kind: text
        synonyms: [operation, description, task, operation name, op name, op description, operation description, task name,
                   process, activity, name, arbeitsgang]
      step:
        kind: text
        label: step within the job
        synonyms: [step, op, op no, operation no, operation number, op number, seq, sequence, seq no, op seq, step no, stage,
                   routing step, position, pos, vorgang]
      product: &product
        kind: text
        synonyms: [part, part no, part number, product, product code, item, item no, sku, article, drawing, artikel]
      machine:
        kind: text
        label: machines that can do it
        question: Which column names the machine of each operation?
        instead: [crew, after]
        synonyms: &machine [machine, machines, work centre, work center, workcentre, workcenter, wc, resource, machine id,
                            machine no, machine name, machine options, possible machines, eligible machines, allowed machines,
                            alternative machines, station, workstation, line, cell, equipment, mc, m c, maschine, press,
                            oven, booth, asset, work station, unit]
      duration:
        label: duration of the operation
        unit: min
        worked: true
        question: Which column says how long each operation takes?
        instead: [each]
        synonyms: [duration, processing time, time, run time, runtime, run, minutes, mins, hours, hrs, proc time, process time,
                   op time, operation time, machining time, planned time, est time, std time, estimate, est, planned, dauer]
      setup: {unit: min, synonyms: [setup, setup time, set up, set up time, setting, setting time, rüstzeit]}
      each:
        unit: min
        synonyms: [cycle time, time per piece, cycle, time per unit, time per part, min per piece, min per part, min per unit,
                   minutes per piece, minutes per unit, minutes per part, run per piece, run per unit, run min pc, min pc,
                   unit time, piece time, time each, run each, stückzeit]
      quantity: &quantity {synonyms: [quantity, qty, pieces, pcs, batch size, lot size, order qty, order quantity, menge]}
      crew: {kind: text, synonyms: [operator, operators, crew, labour, labor, needs, also needs, tooling, tool, fixture]}
      crew_size: {synonyms: [crew size, no of operators, people, men, headcount]}
      after:
        kind: text
        synonyms: [predecessors, predecessor, after, depends on, follows, preceded by, pred, preds, waits for, dependencies]
      wait:
        unit: min
        synonyms: [wait after, cooling time, wait, lag, lag after, cool, cooling, cure, cure time, drying, drying time,
                   move time, transfer time, transport time]
      family: &family
        kind: text
        synonyms: [family, setup family, product family, part family, setup group, colour, color, material, grade, recipe,
                   shade, flavour, flavor, alloy, resin]
      release: &release
        kind: clock
        dated: true
        synonyms: [release date, earliest start, release, released, release time, ready, ready date, available, available from,
                   material ready, material available, material in, not before, earliest]
      due: &due
        kind: clock
        dated: true
        synonyms: [due date, promise date, due, due by, due time, promised, need by, needed by, required by, required,
                   ship date, ship by, delivery, delivery date, target date, liefertermin, need date, required date,
                   date needed, delivery due, dispatch date, despatch date]
      deadline: &deadline {kind: clock, dated: true, synonyms: [deadline, latest finish, must finish by, hard deadline, finish by]}
      pin: {kind: clock, dated: true, synonyms: [fixed start, pinned start, pinned, pinned at, must start, must start on, locked start]}
      pause:
        kind: text
        synonyms: [can pause, may pause, pause, interruptible, can be interrupted, splittable, can split, preemptive, resumable]
      weight: &weight {synonyms: [importance, lateness weight, late penalty, priority weight, penalty]}
      status: {kind: text, synonyms: [status, state]}
  jobs:
    signs: [due, deadline, release, quantity]
    columns:
      name: {kind: text, synonyms: *job}
      product: *product
      quantity: {label: quantity of the order, synonyms: [quantity, qty, pieces, pcs, batch size, lot size, order qty, order quantity, menge]}
      family: *family
      release: *release
      due: *due
      deadline: *deadline
      weight: *weight
  resources:
    signs: [name, capacity, group]
    columns:
      name:
        kind: text
        synonyms: [machine, resource, work centre, work center, workcentre, workcenter, wc, machine id, machine no, machine name,
                   station, workstation, line, crew, operator, maschine]
      group: {kind: text, synonyms: [group, type, machine type, machine group, pool, department]}
      capacity: {synonyms: [count, capacity, how many, number, units, no of machines, headcount, size, people, available]}
      start: {kind: clock, synonyms: [shift start, opens, works from, start, from]}
      end: {kind: clock, synonyms: [shift end, closes, works until, end, to]}
      shift: {kind: window, gives: [start, end], synonyms: [shift, working hours, shift hours, hours]}
      days: {kind: text, synonyms: [days, working days, weekdays, work days, days worked]}
  downtime:
    signs: [reason, start, day]
    columns:
      resource: {kind: text, synonyms: [machine, resource, work centre, work center, wc, machine id, station, line, crew, operator]}
      day: {kind: date, synonyms: [date, day]}
      start: {kind: clock, dated: true, synonyms: [from, start, down from, start date, start time, off from, begins]}
      end: {kind: clock, dated: true, synonyms: [to, end, until, down until, down to, end date, end time, back, back at, finish]}
      count: {synonyms: [away, absent, number off, how many off]}
      reason: {kind: text, synonyms: [reason, cause, holiday, why]}
  changeovers:
    signs: [value]
    wide: {down: origin, across: destination, cells: value, words: [changeover, setup, set-up, clean, wash]}
    columns:
      origin: {kind: text, synonyms: [from, from family, from product, from part, from colour, from color, from job, previous,
                                      previous colour, previous color, previous product, previous family, from grade,
                                      from sku]}
      destination: {kind: text, synonyms: [to, to family, to product, to part, to colour, to color, to job, next,
                                           next colour, next color, next product, next family, to grade, to sku]}
      value:
        unit: min
        synonyms: [changeover, changeover time, setup, setup time, minutes, mins, time, duration, hours, clean down, cleaning,
                   cleandown, cleaning time, wash up, washup, washout, wash, cip, purge]
      machine: {kind: text, synonyms: [machine, work centre, work center, resource, line]}
  links:
    signs: [second]
    columns:
      first: {kind: text, synonyms: [predecessor, predecessor id, pred, first, from task, before]}
      second: {kind: text, synonyms: [successor, successor id, succ, second, then, to task]}
      kind: {kind: text, synonyms: [type, link, link type, relationship, relationship type, relation]}
      lag: {unit: min, possible: [-1000000, 1000000], synonyms: [lag, lag time, delay, wait, gap]}

parameters:
  start.day: {label: first day of the plan, words: true}
  hours.days: {label: working days, words: true}
  now.day: {label: today's date, words: true}
  hours.start:
    label: start of the working day
    unit: clock
    plausible: [240, 720]
    hints: [start, from, open, begin, work, shift, hours, run, clock in, clock on]
  hours.end:
    label: end of the working day
    unit: clock
    plausible: [780, 1439]
    hints: [to, til, until, "-", –, end, finish, clos, knock, stop, overtime, stay, home]
  break.start: {label: start of the daily break, unit: clock, plausible: [540, 900], cues: &rest [lunch, break, dinner, meal], hints: [from, at]}
  break.end: {label: end of the daily break, unit: clock, plausible: [540, 900], cues: *rest, hints: [to, til, until, "-", –]}
  now.time: {label: the time now, unit: clock, plausible: [360, 1080], cues: [now, currently, present], hints: [now, it is, it's, its]}
  changeover:
    label: time for a changeover
    unit: min
    plausible: [0, 600]
    cues: [change, setup, set up, set-up, switch, swap, clean, wash, retool]
  pause: {label: whether work may pause (1 or 0), cues: [pause setting], whole: true, possible: [0, 1]}

goals:
  makespan: {label: wants it finished soonest, cues: [makespan, soon, asap, quick, fast, earl, short, throughput, total time]}
  lateness: {label: wants the least lateness, cues: [late, tard, due, on time, delay, overdue]}
  late_jobs: {label: wants the fewest late jobs, cues: [fewest late, number of late, few late, fewer late, as many, as few]}
  changeover: {label: wants the least changeover time, cues: [changeover, change over, change-over, setup, set up, set-up, clean]}

sayings:
  down until a time:
    blanks: {what: resources+, day: "day?", until: clock}
    cues: [down until, down til, out until, out til, off until, off til, action until, action til, service until, back at,
           back by, back up, back on, fixed by, repaired by, unavailable until, offline until, broken until, dead til, is down,
           are down, "'s down", until, til]
    negative: false
    examples: ["{what} is down until {until}"]
    rules: ['{what} down until {day} {until}', '{what} down until {until}']
    replans: true
  not there before a time:
    blanks: {what: resources+, day: "day?", until: clock}
    cues: [until, til, before]
    negative: true
    rules: ['{what} down until {day} {until}', '{what} down until {until}']
    replans: true
  down for a stretch:
    blanks: {what: resources+, day: "day?", from: clock, until: clock}
    cues: [down, service, maintenance, repair, unavailable, offline, out of action, booked, calibrat, off from, out from, away]
    examples: ["{what} gets its service from {from} to {until}"]
    rules: ['{what} down from {day} {from} until {until}', '{what} down from {from} until {until}']
    replans: true
  down for a while:
    blanks: {what: resources+, from: "clock?", length: min}
    cues: [down for, out for, off for, offline for, unavailable for, broken for, away for, out of action for, out of service for,
           down from, fix, mend, repair, back in]
    examples: ["{what} will be out for {length}"]
    rules: ['{what} down from {from} for {length} min', '{what} down for {length} min']
    replans: true
  has just broken down:
    blanks: {what: resources+, at: clock, until: "clock?", length: "min?"}
    cues: [broke, broke at, broke down, broken down at, went down, went down at, failed, tripped, died, packed up, crashed, stopped at]
    examples: ["{what} broke at {at}"]
    rules: ['{what} down from {at} until {until}', '{what} down from {at} for {length} min', '{what} down from {at}']
    values: {now.time: "{at}"}
    replans: true
  down until a day:
    blanks: {what: resources+, day: day}
    cues: [down until, down til, out until, out til, off until, off til, action until, action til, away until, back on]
    rules: ['{what} down until {day}']
    replans: true
  down for whole days:
    blanks: {what: resources+, days: day+}
    cues: [down, service, maintenance, repair, unavailable, not available, offline, out of action, "off", out on, away, training]
    examples: ["{what} is out on {days}"]
    rules: ['{what} down on {days}']
    replans: true
  out of use altogether:
    blanks: {what: resources+}
    cues: [broken, out of action, out of service, is down, is dead, without, lose, lost, do not use, don't use, dont use, scrapped]
    examples: ["we cannot count on {what} at all"]
    rules: ['{what} down']
    replans: true
  what time it is:
    blanks: {day: "day?", time: clock}
    cues: [it is now, it's now, its now, time now, time is, right now, replan from, re-plan from, now]
    examples: ["the time now is {time}"]
    values: {now.time: "{time}", now.day: "{day}"}
    replans: true
  first day of the plan:
    blanks: {day: day}
    cues: [starting, start on, starts on, we start, plan start, start from, beginning, begins, kick off, kicks off, week of,
           week commencing, w/c, first day, starts, start, from]
    examples: ["the plan kicks off on {day}"]
    values: {start.day: "{day}"}
  the working days:
    blanks: {days: day+}
    unless: [today, tomorrow]
    cues: [we work, working days, work days, we run, only work, days are, open, work, run, shift, hours]
    negative: false
    examples: ["we are open {days}"]
    values: {hours.days: "{days}"}
  weekdays only:
    cues: [mon-fri, mon to fri, monday to friday, monday-friday, m-f, weekdays, no weekend, 5 days a week, five days a week]
    values: {hours.days: Mon-Fri}
  every day of the week:
    cues: [7 days a week, seven days a week, 7 days per week, 7 day week, weekends too, including weekends]
    values: {hours.days: daily}
  round the clock:
    cues: [round the clock, around the clock, non stop, nonstop, non-stop, 24/7, 24x7, day and night]
    values: {hours.start: "00:00", hours.end: "00:00", hours.days: daily}
  a daily break:
    blanks: {from: clock, to: clock}
    cues: [lunch, break, dinner, meal]
    examples: ["lunch is {from} to {to}"]
    values: {break.start: "{from}", break.end: "{to}"}
  closed on some days:
    blanks: {days: day+}
    cues: [closed, shut, holiday, no work, not working, nobody works, day off]
    examples: ["we are shut on {days}"]
    rules: ['closed on {days}']
  must be done by:
    blanks: {work: tasks+, day: day, time: "clock?"}
    cues: &must [must be done, must be finished, must finish, must ship, must be ready, must be out, has to be, have to be,
                 has to ship, has to go, has to finish, needs to be, deadline, no later than, at the latest, done by, finished by,
                 ready by, complete by, completed by, finish by, by]
    examples: ["{work} has to be out by {day}"]
    rules: ['{work} done by {day} {time}', '{work} done by {day}']
  must be done today by:
    blanks: {work: tasks+, time: clock}
    cues: *must
    rules: ['{work} done by {time}']
  everything done by:
    blanks: {day: "day?", time: "clock?"}
    cues: [everything done by, everything must, everything has to, everything by, everything finished, all done by, all finished by,
           all must, all has to, all needs to, all be done, it all by, all work must, all jobs must]
    rules: ['all done by {day} {time}', 'all done by {day}', 'all done by {time}']
  a new due date:
    blanks: {work: tasks+, day: day, time: "clock?"}
    cues: [due, now due, promised, wanted, wants, moved to, pulled, brought forward, pushed, ideally by, if possible by]
    examples: ["{work} is now due {day}"]
    rules: ['{work} due by {day} {time}', '{work} due by {day}']
  cannot start before:
    blanks: {work: tasks+, day: "day?", time: "clock?"}
    cues: [not start before, "'t start before", not start until, "'t start until", cant start, cannot start, can't start,
           not before, no earlier than, material, parts arrive, arrives, arrive, released, earliest, only start, on hold until]
    examples: ["the bar for {work} arrives {day}"]
    rules: ['{work} starts from {day} {time}', '{work} starts from {day}', '{work} starts from {time}']
  starts at a fixed time:
    blanks: {work: tasks, day: "day?", time: clock}
    cues: [pin, fix, lock, must start, has to start, starts at, start at, booked for, booked at, exactly, sharp]
    negative: false
    examples: ["pin {work} at {time}"]
    rules: ['{work} starts at {day} {time}', '{work} starts at {time}']
  on a given machine:
    blanks: {work: tasks+, machines: resources+}
    cues: ["on", only, must run, must go, has to run, put, use]
    negative: false
    examples: ["{work} only runs on {machines}"]
    rules: ['{work} on {machines}']
  off a given machine:
    blanks: {work: tasks+, machines: resources+}
    cues: ["on", "off", avoid, use, away from]
    negative: true
    examples: ["keep {work} off {machines}"]
    rules: ['{work} not on {machines}']
  one before another:
    blanks: {first: tasks+, second: tasks+, gap: "min?"}
    marks: {first: [after], second: [before, ahead of, prior to]}
    cues: [before, ahead of, then, prior to, precede]
    negative: false
    examples: ["do {first} ahead of {second}"]
    rules: ['{first} before {second} with {gap} min between', '{first} before {second}']
  one after another:
    blanks: {second: tasks+, first: tasks+, gap: "min?"}
    marks: {first: [after, once, following]}
    cues: [after, follow, wait for, waits for, depends on, once, not start until, "'t start until", not start before, "'t start before",
           cannot start, cant start]
    examples: ["{second} waits for {first}"]
    rules: ['{first} before {second} with {gap} min between', '{first} before {second}']
  takes this long:
    blanks: {work: tasks+, length: min}
    cues: [take, needs, lasts, is really, will be, duration, now taking]
    examples: ["{work} really takes {length}"]
    rules: ['{work} takes {length} min']
  takes longer:
    blanks: {work: tasks+, length: min}
    cues: [longer, h longer, hour longer, hours longer, min longer, minutes longer, day longer, days longer, hours more,
           min more, an extra, takes another, needs another, overrun, runs over]
    examples: ["{work} overruns by {length}"]
    rules: ['{work} takes {length} min longer']
  is cancelled:
    blanks: {work: tasks+}
    cues: [cancel, skip, drop, leave out, leave off, remove, take out, not needed, no longer needed, called off, postponed,
           pulled the order, on hold, scrap]
    examples: ["{work} got cancelled"]
    rules: ['skip {work}']
  is already done:
    blanks: {work: tasks+}
    cues: [already done, already finished, already complete, done already, finished already, is finished, is done,
           is complete, are finished, are done, are complete, has finished, has been done, signed off, we finished,
           we have finished, we've finished]
    negative: false
    unless: [once, when, after, until, till, before, by, sure, if, first, last, "on", in, at]
    examples: ["{work} is already done"]
    rules: ['skip {work}']
  runs without a pause:
    blanks: {work: tasks+}
    cues: [in one go, one hit, without a break, without stopping, uninterrupted, not be interrupted, cannot be interrupted,
           "'t be interrupted", not pause, "'t pause", cant pause, cannot pause, not be paused, cannot be paused, "'t be paused",
           not be split, cannot be split, "'t be split", straight through]
    rules: ['{work} cannot pause']
  nothing may pause:
    cues: [nothing can pause, nothing may pause, no pausing, no interruptions, nothing can be split, no splitting, no preemption]
    values: {pause: "0"}
  is urgent:
    blanks: {work: tasks+, weight: "number?"}
    cues: [urgent, rush, top priority, priorit, most important, expedite, hot job]
    negative: false
    otherwise: {weight: "10"}
    rules: ['{work} weighs {weight}']
  how many there are:
    blanks: {count: number, what: resources}
    cues: [have, has, had, got, only, there are, there is, available, on site, on shift, just, with, make it, make that, sorry]
    bare: true
    examples: ["we have got {count} {what}"]
    rules: ['{what} has {count}']
  some are away:
    blanks: {count: number, what: resources, days: day+}
    cues: [away, "off", sick, on leave, on holiday, training, short, absent, on a course]
    examples: ["{count} {what} are away on {days}"]
    rules: ['{count} of {what} away on {days}']
  some are away until:
    blanks: {count: number, what: resources, day: "day?", until: clock}
    cues: [are off until, is off until, are off til, is off til, are away until, is away until, are away til, is away til,
           are out until, is out until, are out til, is out til, are busy until, is busy until]
    examples: ["{count} {what} are off until {until}"]
    rules: ['{count} of {what} away until {day} {until}', '{count} of {what} away until {until}']
    replans: true
  some are away a while:
    blanks: {count: number, what: resources, length: min}
    cues: [are off for, is off for, are away for, is away for, are out for, is out for, are busy for, is busy for]
    rules: ['{count} of {what} away for {length} min']
    replans: true
  some are away between times:
    blanks: {count: number, what: resources, day: "day?", from: clock, until: clock}
    cues: [are off from, is off from, are away from, is away from, are out from, is out from, are busy from, is busy from]
    rules: ['{count} of {what} away from {day} {from} until {until}', '{count} of {what} away from {from} until {until}']
    replans: true

beyond:
  splitting a batch: [split the batch, split batch, split the lot, lot stream, overlap, transfer batch, sub-batch, half of,
                      part of the batch, part of the lot, split the order, split the job, splitting, split it, partial,
                      two lots, two batches, smaller lots, smaller batches, split]
  loading several jobs together: [same oven load, same load, batch together, one load, nest, share the oven, share a load]
  a longest wait between steps: [no wait, no-wait, immediately after, straight after, within, shelf life, pot life, go cold]
  stock of materials: [stock, inventory, buffer space, wip limit, floor space]
  costs of power or overtime: [tariff, electricity, energy price, overtime cost, overtime pay, cheapest]

phrasings:
  - parts:
      Sequence this lot for me: asks for a plan
      the shop opens at 6:30: start of the working day
      and shuts at 3pm: end of the working day
      Priya is on the phones: background
      we want the orders out on their dates: wants the least lateness
  - parts:
      morning: greeting or filler
      swapping colours costs 25 min: time for a changeover
      keep the swaps to a minimum: wants the least changeover time
      we made 340 parts last week: background
      glued parts must be pressed inside the hour: a longest wait between steps
  - parts:
      days are 07:00: start of the working day
      to 19:00: end of the working day
      clear the backlog as fast as you can: wants it finished soonest
      night staff get the easy work: another requirement
      routing sheet attached: greeting or filler

example:
  request: Schedule next week's orders so that as little as possible is late. We work from 7am to 3:30pm.
  files: [operations.csv, orders.csv, changeovers.csv]
  values: {hours.start: "07:00", hours.end: "15:30"}
