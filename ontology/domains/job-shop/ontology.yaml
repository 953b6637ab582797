name: job-shop
class: scheduling
summary: a schedule of each job's operations on the machines of a workshop or factory
trade_words: [job, job shop, shop floor, shop, workshop, running order, run order, what order, lot, ticket, washdown,
  cleandown, colour change, make ready, filler, printer, bottleneck, machine, machining, operation, op, routing,
  work centre, work center, workstation, lathe, mill, drill, grinder, cnc, press, booth, line, sequence, schedule,
  changeover, change over, setup, makespan, tardiness, late, due date, due, release, flow shop, works order, gantt,
  run time, cycle time, processing time, batch, queue, rush, breakdown, order, fabrication, promised, station, step]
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
    wide: {down: job, across: machine, cells: duration, within: jobs, spare: true}
    columns:
      job:
        kind: text
        label: job of the operation
        synonyms: &job [job, job no, job id, job number, job name, order, order no, order id, order number, works order,
                        work order, work order no, wo, wo no, mo, production order, shop order, batch, lot, auftrag, ticket,
                        job ticket, sales order, job card, traveler, traveller, route card, works no, job ref, order ref, so,
                        work ticket, build, docket, batch no, lot no, fertigungsauftrag, orden]
      name:
        kind: text
        synonyms: [id, operation id, op id, task id, activity id, task no, ref, task code]
      title:
        kind: text
        synonyms: [operation, description, task, operation name, op name, op description, operation description, task name,
                   process, activity, name, arbeitsgang, what, work, job step, step name, process step, details]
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
                            oven, booth, asset, work station, unit, runs on, run on, made on, done on, can run on, where,
                            plant, machine tool, cost centre, machine group, bench, arbeitsplatz, máquina, maquina]
      duration:
        label: duration of the operation
        unit: min
        worked: true
        question: Which column says how long each operation takes?
        instead: [each]
        synonyms: [duration, processing time, time, run time, runtime, run, minutes, mins, hours, hrs, proc time, process time,
                   op time, operation time, machining time, planned time, est time, std time, estimate, est, planned, dauer,
                   allowed time, time allowed, takes, how long, work content, zeit, tiempo, durée]
      setup: {unit: min, synonyms: [setup, setup time, set up, set up time, setting, setting time, rüstzeit,
                                    make ready, makeready, prep, preparation, tool change, set]}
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
        synonyms: [predecessors, predecessor, after, depends on, follows, preceded by, pred, preds, waits for, dependencies,
                   prerequisite, prereq, pre req, comes after, must follow, starts after, start after, waits on, blocked by,
                   depends, dependency, needs first, do first, after task, only after, previous task, preceding task,
                   preceding, prior task, vorgänger]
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
                   material ready, material available, material in, not before, earliest, material due, material eta,
                   material arrives, material date, can start, start from, ready from, arrives, arrival, start no earlier than]
      due: &due
        kind: clock
        dated: true
        synonyms: [due date, promise date, due, due by, due time, promised, need by, needed by, required by, required,
                   ship date, ship by, delivery, delivery date, target date, liefertermin, need date, required date,
                   date needed, delivery due, dispatch date, despatch date, promise, wanted, wanted by, want date, needed,
                   ship, dispatch, despatch, deliver by, commit date, committed, requested, request date, target, termin,
                   out by, ready by, customer date, edd]
      deadline: &deadline {kind: clock, dated: true, synonyms: [deadline, latest finish, must finish by, hard deadline, finish by,
                                                                   must be done by, no later than, drop dead date]}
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
      capacity: {synonyms: [count, capacity, how many, number, units, no of machines, headcount, size, people, available,
                            qty, quantity]}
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
  break.start: {label: start of the daily break, unit: clock, plausible: [540, 900], cues: &rest [lunch, break, dinner, meal, smoko, crib], hints: [from, at]}
  break.end: {label: end of the daily break, unit: clock, plausible: [540, 900], cues: *rest, hints: [to, til, until, "-", –]}
  now.time: {label: the time now, unit: clock, plausible: [360, 1080], cues: [now, currently, present], hints: [now, it is, it's, its]}
  changeover:
    label: time for a changeover
    unit: min
    plausible: [0, 600]
    cues: [chang, setup, set up, set-up, setting, switch, swap, clean, wash, retool, reset, purg, flush, rins, strip down,
           make ready, makeready, make-ready, between, from one, different, new colour, new color, cip]
  pause: {label: whether work may pause (1 or 0), cues: [pause setting], whole: true, possible: [0, 1]}

goals:
  makespan: {label: wants it finished soonest, cues: [makespan, soon, asap, quick, fast, earl, short, throughput, total time, overall]}
  lateness: {label: wants the least lateness, cues: [late, tard, due, on time, on-time, delay, overdue, promis, dates, otd, otif]}
  late_jobs: {label: wants the fewest late jobs, cues: [fewest late, number of late, few late, fewer late, as many, as few]}
  changeover: {label: wants the least changeover time, cues: [changeover, change over, change-over, setup, set up, set-up, clean]}

sayings:
  down until a time:
    blanks: {what: resources+, day: "day?", until: clock}
    cues: &until [down until, down til, out until, out til, off until, off til, action until, action til, service until,
                  away until, away til, unavailable until, unavailable til, offline until, offline til, broken until,
                  busy until, busy til, booked until, tied up until, back, up again, running again, going again, online,
                  fixed, repaired, mended, sorted, ready, available from, available after, available at, free from, free after,
                  free at, only from, on site from, arriv, gets here, get here, turn up, turns up, eta, until, til, till]
    negative: false
    unless: &theirs [only until, only til, available until, available til, here until, here til, go back, goes back]
    examples: ["{what} is down until {until}"]
    presumed: true
    rules: ['{what} down until {day} {until}', '{what} down until {until}']
    replans: true
  not there before a time:
    blanks: {what: resources+, day: "day?", until: clock}
    cues: &not_until ["until {until}", "til {until}", "before {until}", "till {until}", until, til, till, before]
    negative: true
    rules: ['{what} down until {day} {until}', '{what} down until {until}']
    replans: true
  down until a day:
    blanks: {what: resources+, until: day}
    cues: *until
    negative: false
    unless: *theirs
    rules: ['{what} down until {until}']
    replans: true
  not there before a day:
    blanks: {what: resources+, until: day}
    cues: *not_until
    negative: true
    rules: ['{what} down until {until}']
    replans: true
  down for a stretch:
    blanks: {what: resources+, day: "day?", from: clock, until: clock}
    cues: &outage [down, servic, maint, repair, unavail, not avail, "'t avail", offline, off line, out of, is out, are out,
                   be out, "'s out", "off", booked, calibrat, away, clean, inspect, engineer, technician, reserved, tied up,
                   taken, needed, in use, busy, lose, lost, losing, borrow, stopped, shut, closed, isolated, power, training,
                   course, meeting, induction, leave, holiday, elsewhere, another job, another site, rebuil, oil change,
                   can't use, cannot use, cant use, not use, don't use, not here, not in, not on site, not working, idle,
                   without, blocked, broken, preventive, preventative, planned pm, its pm, "no {what}", usable, unusable,
                   be used]
    examples: ["{what} gets its service from {from} to {until}"]
    presumed: true
    rules: ['{what} down from {day} {from} until {until}', '{what} down from {from} until {until}']
    replans: true
  down from a time on:
    blanks: {what: resources+, day: "day?", from: clock}
    cues: ["down from {from}", "off from {from}", "out from {from}", "away from {from}", "unavailable from {from}",
           "offline from {from}", "action from {from}", "down after {from}", "unavailable after {from}",
           "not available after {from}", "not available from {from}", "only available until {from}", "only here until {from}"]
    rules: ['{what} down from {day} {from}', '{what} down from {from}']
    replans: true
  down for a while:
    blanks: {what: resources+, day: "day?", from: "clock?", length: min}
    cues: [down, out for, off for, offline, unavail, broke, away, out of, fix, mend, repair, back in, servic, maint, calibrat,
           lose, lost, busy, tied up, stopped, without, not avail, "'t avail"]
    examples: ["{what} will be out for {length}"]
    presumed: true
    rules: ['{what} down from {day} {from} for {length} min', '{what} down from {from} for {length} min',
            '{what} down for {length} min']
    replans: true
  has just broken down:
    blanks: {what: resources+, at: clock}
    cues: &failed [broke, broke at, broke down, broken down at, went down, went down at, gone down, failed, tripped, died,
                   packed up, packed in, crashed, stopped at, jammed, seized, blew, blown, conked, snapped, faulted, alarmed,
                   gave up, cut out]
    unless: [back, again, until, til, by, fixed, repaired, ready]
    examples: ["{what} broke at {at}"]
    rules: ['{what} down from {at}']
    values: {now.time: "{at}"}
    replans: true
  broke down and will be back:
    blanks: {what: resources+, at: clock, until: clock}
    cues: *failed
    rules: ['{what} down from {at} until {until}']
    values: {now.time: "{at}"}
    replans: true
  broke down for a while:
    blanks: {what: resources+, at: clock, length: min}
    cues: *failed
    rules: ['{what} down from {at} for {length} min']
    values: {now.time: "{at}"}
    replans: true
  down for whole days:
    blanks: {what: resources+, days: day+}
    cues: *outage
    unless: [morning, afternoon, arvo, only]
    examples: ["{what} is out on {days}"]
    presumed: true
    rules: ['{what} down on {days}']
    replans: true
  down for a morning:
    blanks: {what: resources+, day: day}
    cues: *outage
    also: [morning]
    rules: ['{what} down from {day} 00:00 until 12:00']
    replans: true
  down for an afternoon:
    blanks: {what: resources+, day: day}
    cues: *outage
    also: [afternoon, arvo]
    rules: ['{what} down from {day} 12:00 until 00:00']
    replans: true
  down for the day:
    blanks: {what: resources+}
    cues: [for the rest of the day, for the rest of the shift, down for the day, out for the day, off for the day,
           is down all day, is out all day, is off all day]
    rules: ['{what} down on "today"']
    replans: true
  out of use altogether:
    blanks: {what: resources+}
    cues: [broke, out of action, out of service, out of order, out of commission, out of use, is down, are down, "'s down",
           gone down, dead, died, kaput, bust, knackered, packed up, packed in, without, lose, lost, do not use, don't use,
           dont use, can't use, cant use, cannot use, scrapped, sold, decommission, mothball, condemned, unavailable,
           not available, "'t available", offline, off line, not running, not working, "'t running", "'t working"]
    examples: ["we cannot count on {what} at all"]
    rules: ['{what} down']
    replans: true
  what time it is:
    blanks: {day: "day?", time: clock}
    cues: [it is now, it's now, its now, time now, time is, right now, replan from, re-plan from, reschedule from, now,
           currently, current time, just gone, just turned, at the moment, as we speak]
    unless: [finish, start, work, shift, clos, open, end, until, til, stay, due, knock]
    answers: now.time
    one_clause: true
    examples: ["the time now is {time}"]
    values: {now.time: "{time}", now.day: "{day}"}
    replans: true
  what day and time it is:
    blanks: {day: day, time: clock}
    cues: [it is, it's, its]
    unless: [finish, start, work, shift, clos, open, end, until, til, due, sorry, actually, meant, by, back]
    one_clause: true
    values: {now.time: "{time}", now.day: "{day}"}
    replans: true
  first day of the plan:
    blanks: {day: day}
    cues: [starting, start on, starts on, we start, plan start, start from, start date, begin, commenc, kick, week of,
           week commencing, week beginning, w/c, w/b, wc, first day, first night, first shift, first morning, day one, day 1,
           as of, go live, start, "from {day}"]
    unless: [closed, holiday]
    one_clause: true
    answers: start.day
    presumed: true
    examples: ["the plan kicks off on {day}"]
    values: {start.day: "{day}"}
  the day that is planned:
    blanks: {day: day}
    cues: [plan, schedul, sched, sequenc, programme, pushed, moved, postponed, slipped, put back, brought forward, make it,
           make that]
    unless: [today, tomorrow, tonight, tmrw, tmw, by, due, deadline, finish, done, end, until, til, before, ship, closed,
             holiday, "off", not, "no"]
    one_clause: true
    values: {start.day: "{day}"}
  the working days:
    blanks: {days: day+}
    least: 2
    unless: [today, tomorrow, clos, shut, holiday, "off", down, jan, feb, march, apr, jun, jul, aug, sep, oct, nov, dec]
    cues: [we work, working days, work days, we run, only work, days are, open, work, run, shift, hours, week, only,
           "to {days}", "- {days}", "– {days}", "thru {days}", "through {days}", "til {days}", "till {days}"]
    negative: false
    one_clause: true
    examples: ["we are open {days}"]
    values: {hours.days: "{days}"}
  weekdays only:
    cues: [m-f, weekdays, no weekend, not weekend, not at weekend, not at the weekend, not on weekend, weekends off,
           closed weekend, closed at weekend, closed on weekend, "'t work weekend", dont work weekend, not work weekend,
           5 days a week, five days a week, 5 day week, five day week, 5-day week, five-day week]
    values: {hours.days: Mon-Fri}
  saturdays too:
    cues: [saturday too, saturdays too, saturday as well, saturdays as well, including saturday, incl saturday, plus saturday,
           also work saturday, 6 days a week, six days a week, 6 day week, six day week, 6-day week, six-day week]
    negative: false
    values: {hours.days: Mon-Sat}
  every day of the week:
    cues: [7 days a week, seven days a week, 7 days per week, 7 day week, seven day week, 7-day week, seven-day week,
           all 7 days, all seven days, work 7 days, working 7 days, work seven days, every day of the week, weekends too,
           weekend too, weekends as well, including weekend, including the weekend, incl weekend, weekends included,
           through the weekend, thru the weekend, work weekends, working weekends, every day, daily, no days off]
    unless: [lunch, break, stay, overtime]
    values: {hours.days: daily}
  round the clock:
    cues: [round the clock, around the clock, round-the-clock, around-the-clock, non stop, nonstop, non-stop, 24/7, 24x7, 24-7,
           day and night, days and nights, 24 hours a day, 24 h a day, 24h a day, 24 hrs a day, lights out]
    values: {hours.start: "00:00", hours.end: "00:00", hours.days: daily}
  a daily break:
    blanks: {from: clock, to: clock}
    cues: [lunch, break, dinner, meal, smoko, crib, siesta, stop for, "lunch {from}", "break {from}", "dinner {from}"]
    unless: [breakdown]
    one_clause: true
    examples: ["lunch is {from} to {to}"]
    values: {break.start: "{from}", break.end: "{to}"}
  a break of some length:
    blanks: {length: min, from: clock}
    cues: [lunch, break, dinner, meal, smoko, crib, siesta, "off {from}", stop for]
    unless: [breakdown]
    one_clause: true
    values: {break.start: "{from}", break.end: "{from} + {length}"}
  a day of some length:
    blanks: {length: min, from: clock}
    cues: [shift, working day, days from, days start, day from, day start, a day]
    unless: [until, til, to, end, finish, chang]
    values: {hours.start: "{from}", hours.end: "{from} + {length}"}
  closed on some days:
    blanks: {days: day+}
    cues: [closed, shut, holiday, bank holiday, public holiday, no work, not working, "'t working", "'t work", dont work,
           not work, not in, nobody, no one, day off, "off", no shift, no production, stocktake, stock take, stand down, stand-down,
           strike, skip]
    unless: [kick, start, knock, sign, weekend, one-off]
    one_clause: true
    examples: ["we are shut on {days}"]
    rules: ['closed on {days}']
  must be done by:
    blanks: {work: tasks+, day: day, time: "clock?"}
    cues: &must [must be done, must be finished, must finish, must ship, must be ready, must be out, must be complete, must go,
                 must leave, has to be, have to be, got to be, gotta be, has to ship, has to go, has to finish, has to leave,
                 needs to be, needs to ship, needs to go, needs to finish, deadline, no later than, not later than,
                 at the latest, latest, done by, finished by, ready by, complete by, completed by, finish by, out by, over by,
                 done before, finished before, out the door, out of the door, without fail, no matter what, drop dead,
                 cannot slip, "'t slip", not slip, cut-off, cutoff, by, before]
    unless: &begun [start, begin, until, til]
    examples: ["{work} has to be out by {day}"]
    presumed: true
    rules: ['{work} done by {day} {time}', '{work} done by {day}']
  must be done today by:
    blanks: {work: tasks+, time: clock}
    cues: *must
    unless: *begun
    rules: ['{work} done by {time}']
  everything done by:
    blanks: {day: day, time: "clock?"}
    cues: &all_by [done by, finished by, complete by, completed by, ready by, out by, over by, wrapped up by, shipped by,
                   cleared by, must finish by, done before, finished before, everything by, it all by, the lot by, deadline,
                   no later than, must be done, must be finished, has to be done, has to be finished, have to be done]
    one_clause: true
    examples: ["the whole lot has to be finished by {day}"]
    rules: ['all done by {day} {time}', 'all done by {day}']
  everything done today by:
    blanks: {time: clock}
    cues: *all_by
    also: [all, every, whole, lot, deadline, must, has to, have to, need]
    one_clause: true
    rules: ['all done by {time}']
  a new due date:
    blanks: {work: tasks+, day: day, time: "clock?"}
    cues: &due_now [due, now due, due by, due date, promised, wanted, wants, want it, asked for, asking for, expect, moved to,
                    moved up, moved out, moved, pulled, brought forward, bring forward, pushed, put back, slipped, can wait,
                    ideally by, if possible by, preferably by, would like, "'d like", not needed until, "'t needed until",
                    not needed til, "'t needed til"]
    unless: [material, parts, spares, start, arriv, due in]
    examples: ["{work} is now due {day}"]
    presumed: true
    rules: ['{work} due by {day} {time}', '{work} due by {day}']
  a new due time:
    blanks: {work: tasks+, time: clock}
    cues: [due, now due, due by, promised, wanted, wants, ideally by, preferably by]
    unless: [material, parts, spares, start, arriv, due in]
    rules: ['{work} due by {time}']
  cannot start before:
    blanks: {work: tasks+, day: day, time: "clock?"}
    cues: &released [not before, no earlier than, not earlier than, no sooner than, material, parts, arriv, lands, land,
                     turn up, turns up, comes in, come in, coming in, gets here, get here, due in, eta, released, earliest,
                     only start, start from, starts from, start after, only after, only from, available, ready from,
                     ready to start, onward, hold, held, wait, await, casting, tooling, drawing, approv, "after {time}",
                     "after {day}"]
    unless: [by, deadline, ship]
    examples: ["the bar for {work} arrives {day}"]
    presumed: true
    rules: ['{work} starts from {day} {time}', '{work} starts from {day}']
  cannot start before a time:
    blanks: {work: tasks+, time: clock}
    cues: *released
    unless: [by, deadline, ship]
    rules: ['{work} starts from {time}']
  is held until a day:
    blanks: {work: tasks+, day: day, time: "clock?"}
    cues: &held ["until {day}", "til {day}", "till {day}", "before {day}", "until {time}", "til {time}", "till {time}",
                 "before {time}"]
    negative: true
    unless: &unneeded [not due, "'t due", needed, wanted, ship]
    rules: ['{work} starts from {day} {time}', '{work} starts from {day}']
  is held until a time:
    blanks: {work: tasks+, time: clock}
    cues: *held
    negative: true
    unless: *unneeded
    rules: ['{work} starts from {time}']
  starts at a fixed time:
    blanks: {work: tasks, day: "day?", time: clock}
    cues: [pin, fix, lock, must start, has to start, needs to start, start, begin, kick, goes on, go on, booked, slot, set for,
           scheduled, witness, exactly, sharp, on the dot, dead on, precisely, at, for]
    unless: [earliest, after, from, by, until, til, before, arriv, land, latest, due, finish, done, end]
    negative: false
    one_clause: true
    examples: ["pin {work} at {time}"]
    rules: ['{work} starts at {day} {time}', '{work} starts at {time}']
  on a given machine:
    blanks: {work: tasks+, machines: resources+}
    cues: ["on", in, to, only, must, has to, have to, needs, put, use, run, move, assign, stick, give, through, can do]
    negative: false
    unless: &barred [too, anywhere but, anything but, any machine but, except, other than, "off", away from, unsuit, ruin, ban]
    examples: ["{work} only runs on {machines}"]
    presumed: true
    rules: ['{work} on {machines}']
  off a given machine:
    blanks: {work: tasks+, machines: resources+}
    cues: ["on", in, for, "off", avoid, use, away from, do, run, handle, take, fit, hold, go, cut, make, put, allowed, near,
           suit, qualif, approved, certif, manage]
    negative: true
    examples: ["keep {work} off {machines}"]
    presumed: true
    rules: ['{work} not on {machines}']
  is unfit for a machine:
    blanks: {work: tasks+, machines: resources+}
    cues: [too big, too long, too large, too heavy, too small, too wide, too thick, too tight, too hard, too worn, too slow,
           anywhere but, anything but, any machine but, except, other than, "off {machines}", away from, unsuit, banned]
    negative: false
    rules: ['{work} not on {machines}']
  one before another:
    blanks: {first: tasks+, second: tasks+, gap: "min?"}
    marks: {first: [after], second: [before, ahead of, prior to, in front of, earlier than]}
    cues: [before, ahead, then, prior to, preced, in front of, earlier than, followed by, feeds, "{first} first", "->", →,
           comes first, goes first, between]
    unless: [within, apart from]
    negative: false
    examples: ["do {first} ahead of {second}"]
    presumed: true
    rules: &ordered ['{first} before {second} with {gap} min between', '{first} before {second}']
  one after another:
    blanks: {second: tasks+, first: tasks+, gap: "min?"}
    marks: {first: [after, once, following, when, behind]}
    cues: [after, follow, wait, depend, relies, rely, once, behind, later than, only when, only start when, "needs {first}",
           "requires {first}"]
    unless: [within, followed by]
    negative: false
    examples: ["{second} waits for {first}"]
    presumed: true
    rules: *ordered
  not until another is done:
    blanks: {second: tasks+, first: tasks+, gap: "min?"}
    marks: {first: [until, til, till, before, after, unless, ahead of]}
    cues: [until, til, till, before, unless, ahead of, sooner than, earlier than]
    negative: true
    rules: *ordered
  takes this long:
    blanks: {work: tasks+, length: min}
    cues: [take, needs, need, lasts, is really, will be, should be, duration, now taking, call, make, allow, put, actually,
           really, reckon, estimat, budget, run time, change, only, quoted, "is {length}", to, at, for]
    unless: [longer, extra, addition, another, more, add, overrun, over, on top, extend, less, shorter, quicker, faster,
             cool, cure, dry, wait, between, within, late, delay, changeover, setup, before, after, by]
    examples: ["{work} really takes {length}"]
    presumed: true
    rules: ['{work} takes {length} min']
  takes longer:
    blanks: {work: tasks+, length: min}
    cues: [longer, more, extra, addition, another, add, overrun, over-run, runs over, run over, running over, over by, on top,
           "{length} over", extend, plus, further, grown by, up by]
    unless: [longer than, more than, cool, cure, dry, wait]
    examples: ["{work} overruns by {length}"]
    presumed: true
    rules: ['{work} takes {length} min longer']
  is cancelled:
    blanks: {work: tasks+}
    cues: [cancel, skip, drop, leave out, leave off, remov, take out, called off, postpon, pulled, on hold, scrap, forget,
           delet, binned, kill, axe, exclud, omit, withdr, defer, descop, de-scop, out of scope, ignore, shelved, ditch,
           scratch, scrub, declin, turned down, reject, withdrew, not approved, waived, struck,
           canned, outsourc, subcontract, subbed out, can wait, is off, get rid]
    negative: false
    unless: [forward, ahead, everything, rule]
    examples: ["{work} got cancelled"]
    rules: ['skip {work}']
  is taken out:
    blanks: {work: tasks+}
    cues: ["take {work}", "took {work}", "leave {work}", "knock {work}", "strike {work}", "cross {work}", "pull {work}"]
    also: [out, "off"]
    negative: false
    rules: ['skip {work}']
  is off the plan:
    blanks: {work: tasks+}
    cues: [off the list, off the plan, off the schedule, off the job, out of the plan, out of the schedule, out of the scope]
    negative: false
    rules: ['skip {work}']
  is not needed:
    blanks: {work: tasks+}
    cues: [not needed, "'t needed", no longer needed, no longer required, no longer want, not required, "'t required",
           not happening, "'t happening", not going ahead, "'t going ahead", "'t need {work}", "dont need {work}",
           "not need {work}", "no need for {work}", "no need to do {work}", "'t bother", dont bother, not doing, "'t doing",
           "'t want {work}", "'t schedule {work}", "'t include {work}", "not include {work}", "not schedule {work}",
           "without {work}"]
    unless: [late, pause, stop, split, interrupt, first, last]
    one_clause: true
    rules: ['skip {work}']
  is already done:
    blanks: {work: tasks+}
    cues: [is finished, is done, "'s done", is complete, are finished, are done, are complete, has finished, has been done,
           signed off, we finished, we have finished, we've finished]
    negative: false
    unless: [once, when, after, until, till, before, by, sure, if, first, last, "on", in, at]
    examples: ["{work} is already done"]
    rules: ['skip {work}']
  was done earlier:
    blanks: {work: tasks+}
    cues: [already, was done, were done, was finished, was completed, were completed, been completed, been finished, got done,
           "we did {work}", has shipped, done yesterday, finished yesterday, shipped yesterday, done last week,
           done last month, done last night, finished last week, finished last night, ticked off]
    negative: false
    unless: [once, when, after, until, till, before, sure, if, late, start, running, behind, under way, underway, overdue]
    also: [done, did, finish, complet, ship, made, tick, sorted]
    rules: ['skip {work}']
  runs without a pause:
    blanks: {work: tasks+}
    cues: &unbroken [in one go, one hit, one sitting, one run, one pass, one stretch, one piece, a single run, a single go,
                     without a break, without a pause, without stopping, without interrupt, uninterrupt, unbroken, continuous,
                     nonstop, non-stop, non stop, straight through, straight thru, right through, start to finish,
                     run to the end, run to completion]
    examples: ["{work} has to be done in one go"]
    rules: ['{work} cannot pause']
  may not be stopped:
    blanks: {work: tasks+}
    cues: [paus, stop, interrupt, break, broken, split, halt, suspend, left, leave, part way, partway, halfway, half way,
           overnight, span, straddle]
    negative: true
    unless: [out, "off", batch, lot]
    rules: ['{work} cannot pause']
  may be stopped:
    blanks: {work: tasks+}
    cues: [can pause, may pause, can be paused, may be paused, can be interrupted, may be interrupted, can stop, can be stopped,
           may be stopped, can be left, ok to pause, fine to pause, ok to stop, fine to stop]
    negative: false
    rules: ['{work} may pause']
  nothing may pause:
    cues: [paus, interrupt, preempt, pre-empt, splitting, be split, split an op, split op, split a task, split task, half done,
           half-done, half finished, half-finished, part way, partway, halfway, midway, mid-, unfinished, carry over,
           carried over, left overnight, once started, once it starts, once it has started]
    negative: true
    unless: [batch, lot, mind]
    values: {pause: "0"}
  all work runs without a pause:
    cues: [in one go, one hit, one sitting, uninterrupt, without interrupt, run to the end, runs to the end, to completion,
           non-preempt, nonpreempt, non preempt]
    values: {pause: "0"}
  is urgent:
    blanks: {work: tasks+, weight: "number?"}
    cues: [urgent, rush, top priority, priorit, important, importance, expedite, hot, vip, critical, screaming, chasing,
           matters most, key customer, key account, biggest customer, best customer, weight, counts]
    negative: false
    unless: [low, less, least]
    otherwise: {weight: "10"}
    examples: ["{work} is the hot one"]
    rules: ['{work} weighs {weight}']
  how many there are:
    blanks: {count: number, what: resources}
    cues: [have, has, had, got, get, only, there are, there is, available, on site, on shift, just, with, make it, make that,
           sorry, actually, bring, hire, crew of, team of, gang of, spare, can give, "only {count}", "just {count}",
           "down to {count}", "up to {count}", "make it {count}", "make that {count}", "actually {count}", "now {count}",
           "really {count}", "{what} instead", "{what} rather", "{what} not", send,
           "to {count}", is, are]
    unless: [more, extra, addition, another, fewer, less, short, other, sick, away, "off", lost, lose]
    bare: true
    answers: resources.capacity
    examples: ["we have got {count} {what}"]
    rules: ['{what} has {count}']
  a second one:
    blanks: {what: resources}
    cues: ["a second {what}", "a 2nd {what}"]
    negative: false
    rules: ['{what} has 2']
  some are away:
    blanks: {count: number, what: resources, days: day+}
    cues: &absent [away, "off", sick, ill, leave, holiday, vacation, training, short, absent, course, lose, lost, losing, lend,
                   loan, borrow, pulled, down, is out, are out, missing, elsewhere, another job, another site, not in,
                   unavail, not avail, fewer, less, busy, tied up, needed, dentist, doctor, jury]
    examples: ["{count} {what} are away on {days}"]
    presumed: true
    rules: ['{count} of {what} away on {days}']
  some are away until:
    blanks: {count: number, what: resources, day: "day?", until: clock}
    cues: ["until {until}", "til {until}", "till {until}", "until {day}", "til {day}", "till {day}", back, arriv]
    unless: [only, have]
    examples: ["{count} {what} are off until {until}"]
    rules: ['{count} of {what} away until {day} {until}', '{count} of {what} away until {until}']
    replans: true
  some are away a while:
    blanks: {count: number, what: resources, length: min}
    cues: *absent
    rules: ['{count} of {what} away for {length} min']
    replans: true
  some are away between times:
    blanks: {count: number, what: resources, day: "day?", from: clock, until: clock}
    cues: *absent
    rules: ['{count} of {what} away from {day} {from} until {until}', '{count} of {what} away from {from} until {until}']
    replans: true
  finished soonest:
    cues: [asap, a.s.a.p, soon as poss, soon as we can, soon as you can, quickly as, quick as, fast as, early as poss, makespan,
           soonest, earliest finish, earliest possible, shortest time, shortest overall, shortest possible, least total time,
           how soon, how quickly, how fast]
    unless: [late, due, changeover, change over, setup, tard]
    negative: false
    goal: makespan
  fewest late:
    cues: [fewest, how many, number of, count of, as few, as many, most orders, most jobs, fewer]
    also: [late, miss, on time, on-time, overdue, tardy, their date, due date, promise, past their, past the, deadline,
           need-by, need by, slip, target date]
    unless: [minutes, hours, days, changeover, setup]
    goal: late_jobs
  least changeover:
    cues: [least, fewest, minimi, minimum, as few, as little, cut, reduc, save, sav, down, less, fewer, lowest, smallest]
    also: [changeover, change over, change-over, colour change, color change, tool change, die change, product change,
           changing, setup, set up, set-up, cleaning, clean down, cleandown, washout, wash, purg, swap, switch]
    unless: [late, due, matter, care, bother, at least, takes, down to]
    one_clause: true
    goal: changeover

beyond:
  splitting a batch: [split the batch, split batch, split the lot, lot stream, overlap, transfer batch, sub-batch, half of,
                      part of the batch, part of the lot, split the order, split the job, splitting, split it, partial,
                      two lots, two batches, smaller lots, smaller batches, split]
  loading several jobs together: [same oven load, same load, batch together, one load, nest, share the oven, share a load]
  a longest wait between steps: [no wait, no-wait, immediately after, straight after, within, shelf life, pot life, go cold]
  stock of materials: [stock, inventory, buffer space, wip limit, floor space]
  costs of power or overtime: [tariff, electricity, energy price, overtime cost, overtime pay, cheap, off-peak, off peak]

breaks: [so, because, with a, with an, with lunch]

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
