name: staff-shifts
class: rostering
summary: a staff roster or rota of shifts over days, with cover by skill, leave, rest, hours, preferences and fairness
trade_words: [rota, roster, shift, rostering, duty, cover, coverage, staffing, staff, nurse, carer, guard, agent,
  barista, crew, early, late, night, nights, weekend, day off, days off, leave, holiday, vacation, pto, sick, rest,
  in a row, consecutive, overtime, contracted, part time, full time, on call, availability, fortnight, swap,
  who works, mon, tue, wed, thu, fri, sat, sun]
about: a rota of shifts for staff
openers:
  - Draw up next month's rota for the nurses on the ward
  - I need a weekly roster of early, late and night shifts

tables:
  staff:
    question: >-
      Who is on the staff? Give me a file or paste a table, with a row for each person, and any role, skills and
      weekly hours.
    signs: [name, max_hours]
    columns:
      name:
        kind: text
        label: name of the person
        synonyms: &people [name, person, employee, staff, staff member, employee name, staff name, full name, nurse, worker, team member,
                           colleague, agent, guard, who, mitarbeiter, carer, officer, doctor, physician, midwife, pharmacist, paramedic,
                           operator, operative, technician, engineer, barista, server, chef, cook, cashier, associate, assistant, lifeguard,
                           receptionist, cleaner, porter, dispatcher, advisor, volunteer, crew member, caregiver, first name]
      role: {kind: text, synonyms: [role, grade, position, job title, job, title, band]}
      skills: {kind: text, ticks: cover.skill, synonyms: [skills, skill, qualifications, qualification, trained in, certifications, can do, competencies]}
      max_hours:
        {label: most hours a week, unit: h, cues: [max, most, only, can, up to, down to, more than, contract, works, does, limit],
         synonyms: [max, contract, contracted, weekly, hours, maximum, hours per week, hours week, max hours per week, max hours week, max weekly,
                    contract hours per week, contracted hours per week, hrs, weekly hours, hrs wk, hours wk, hrs week, hrs per week, weekly cap,
                    weekly limit, weekly ceiling, cap, limit, target]}
      min_hours: {label: least hours a week, unit: h, cues: [least, min, guarantee], synonyms: [minimum, min, guaranteed, min hours per week, min weekly, min hours week]}
      max_shifts: {label: most shifts a week, cues: [shift], synonyms: [max shifts, shifts per week, max shifts per week, days per week, max days per week]}
      max_days: {unit: day, synonyms: [max consecutive, consecutive, max days in a row, days in a row, max]}
      max_nights: {synonyms: [max consecutive nights, max nights in a row, nights in a row]}
      max_weekends: {synonyms: [max weekends]}
      rate: {label: hourly rate, unit: $, per: h, cues: [rate, paid, earn, wage], synonyms: [rate, hourly rate, pay rate, wage, hourly wage, pay, cost]}
      available: {kind: text, synonyms: [available, availability, days available, works, working, days, can work],
                  means: {"": [any, all, anytime, any time, any day, all week, flexible, open, full]}}
      unavailable: {kind: text, synonyms: [unavailable, not available, cannot work, cant work, days off, day off, "off", leave, holiday]}
      shifts: {kind: text, synonyms: [shifts, allowed shifts, shift types, can work shifts, only], means: {"": [any, all]}}
      prefers: {kind: text, synonyms: [prefers, preferred shift, preferred shifts, preference, preferences, preferred, likes], means: {"": [any, no preference, flexible]}}
      avoids: {kind: text, synonyms: [avoids, avoid, dislikes, rather not, prefers not, preferred day off, preferred days off]}
  shifts:
    signs: [name]
    columns:
      name: {kind: text, label: name of the shift, synonyms: [shift, shift name, shift type, duty, shift code, schicht, watch, tour, session, slot, turn, name, code]}
      start: {kind: clock, label: start of the shift, cues: [start, begin, from], synonyms: [start, from, start time, starts, begins,
            in, clock in, time in, opens]}
      end: {kind: clock, label: end of the shift, cues: [end, finish, until, til], synonyms: [end, to, end time, ends, finish, until,
            out, clock out, time out, closes]}
      hours: {unit: h, synonyms: [paid, hours, length, duration]}
      times: {kind: window, gives: [start, end], synonyms: [times, time, shift times, hours]}
      break: {unit: min, synonyms: [break, unpaid break]}
      needed: {synonyms: &needed [needed, required, staff needed, staff required, people needed, people, headcount, cover, min staff, minimum staff, demand, number, count, how many, minimum, staff,
                                  heads, bodies, on duty, staffing, number required, number needed, crew, crew size, team size, min, min cover,
                                  coverage, positions, qty]}
  cover:
    signs: [needed]
    wide:
      - {down: shift, across: day, cells: needed}
      - {down: day, across: shift, cells: needed}
      - {down: shift, across: skill, cells: needed}
    columns:
      shift: {kind: text, synonyms: [shift, shift name, shift type, duty, shift code, schicht, watch, tour, session, slot]}
      day: {kind: date, synonyms: [day, date, days, weekday, datum]}
      skill: {kind: text, synonyms: [skill, role, grade, position, qualification], means: {"": [any, anyone, all, total, staff]}}
      needed: {synonyms: *needed}
      start: {kind: clock, synonyms: [start, from, start time, starts, begins]}
      end: {kind: clock, synonyms: [end, to, end time, ends, finish, until]}
      times: {kind: window, gives: [start, end], synonyms: [times, time, shift times]}
  leave:
    signs: [day, kind]
    wide: {down: person, across: day, cells: kind, within: staff}
    columns:
      person: {kind: text, synonyms: *people}
      day: {kind: date, synonyms: [from, date, day, start date, first day, start, date from, leave from, leave start, dates, off from, away from, day off, days off]}
      until: {kind: date, synonyms: [to, until, end date, last day, end, date to, leave to, leave end, off to, off until, away to, through]}
      shift: {kind: text, synonyms: [shift], means: {"": [any, all, all day]}}
      kind:
        kind: text
        synonyms: [type, kind, reason, request, leave type, status, absence, note]
        means:
          leave: [al, a/l, annual leave, annual, holiday, hol, hols, vacation, vac, pto, sick, maternity, training, course, study, study leave]
          "off": [day off, do, rdo, unavailable, not available, "no", "n", cannot work, rest day, busy]
          wish off: [prefers off, prefer off, request off, requested off, would like off, rather not, avoid, prefer not]
          wish on: [wants, prefers, prefer, would like, request, requested, wants to work]
          fixed: [must work, must, confirmed]
          available: ["yes", "y", ok, free, can work, any, ✓]

parameters:
  days:
    {label: length of the roster, unit: day, possible: [1, 366], plausible: [3, 92],
     hints: [rota, roster, schedule, next, plan, cover, for, ahead, make it]}
  first_day: {label: first day of the roster, cues: [first_day]}
  rest:
    label: rest between shifts
    unit: h
    default: 11
    plausible: [6, 24]
    assumption: People rest {} between shifts
    hints: [rest, between, gap, turnaround, recover, "off", hour break, downtime, apart]
  staff.max_hours:
    label: most hours a week
    unit: h
    default: 40
    plausible: [8, 84]
    assumption: Anyone with no hours of their own works at most {} a week
    hints: [max, most, more than, over, cap, limit, up to, exceed, tops, week, ceiling, full time, full-time]
  staff.min_hours: {label: least hours a week, unit: h, plausible: [2, 48], cues: [least, minimum, guarantee, less than, fewer than, under], hints: [least, minimum, guarantee, less than, under]}
  staff.max_days:
    label: most days in a row
    unit: day
    default: 6
    plausible: [2, 14]
    assumption: Nobody works more than a {} run, counted from the roster's first day
    cues: [row, consecutive, straight, running, trot, stretch]
    hints: [row, consecutive, straight, running, trot, stretch]
  staff.max_nights:
    {label: most nights in a row, unit: night, nouns: [night], whole: true, cues: [row, consecutive, straight, running, trot, stretch, back to back, back-to-back, bounce, block, run of, runs of],
     hints: [night]}
  staff.max_shifts:
    {label: most shifts a week, unit: shift, nouns: [shift], whole: true, possible: [0, 7], cues: [shifts], hints: [week]}
  staff.max_weekends: {label: most weekends worked, unit: weekend, nouns: [weekend], whole: true, hints: [weekend]}
  shifts.needed:
    label: people on each shift
    unit: person
    nouns: [person, people, staff, nurse, worker, guard, body, officer, carer, agent, operator, employee, head, assistant, colleague,
            doctor, barista, server, operative, dispatcher, receptionist, lifeguard, engineer, technician, ppl]
    whole: true
    possible: [1, 1000]
    cues: &each [each shift, every shift, per shift, a shift, all shifts, all times, any time, any one time, at a time, at once, on duty,
                 on each, on every, per tour, per watch, each tour, each watch, always, the clock]
    hints: *each
  few_changes:
    {label: whether to change few shifts, cues: [few_changes], default: 1, possible: [0, 1],
     assumption: "When someone drops out, few other shifts change"}

goals:
  preferences: {label: wants wishes met, cues: [prefer, wish, request, happ]}
  fairness: {label: wants it fair, cues: [fair, even, equal, balanc]}
  cost: {label: wants the lowest wages, cues: [cost, cheap, wage, bill, pay, money]}
  staff: {label: wants the fewest people, cues: [fewest people, few people, fewest staff, few staff, number of people, number of staff, headcount]}
  changes: {label: wants the fewest changes, cues: [change, disrupt]}

breaks: [so, because]
rewords: {8s: long shifts, 10s: long shifts, 12s: long shifts}

sayings:
  a day off:
    blanks: {people: staff+, days: day+}
    cues: ["off", is out, unavailable, busy, college, school, class, lecture, uni, appointment, wedding, dentist, doctor,
           exam, jury, funeral, hospital, childcare, called out, rest day]
    unless: [by, cancel, until, till, through, back, return, withdr]
    presumed: true
    examples: ["{people} needs {days} off"]
    rules: ['{people} off {days}']
    values: &few {few_changes: "1"}
    penalty: 1
    replans: true
  cannot work that day:
    blanks: {people: staff+, days: day+}
    cues: [work, do, in, "on", "no", for, avail, make, come, roster, rota, schedul, put, shift, avoid, free, manage, cover]
    negative: true
    unless: [until, till, "off", leave, holiday, sick]
    rules: ['{people} off {days}']
    values: *few
    penalty: 1
    replans: true
  leave or sickness:
    blanks: {people: staff+, days: "day+?"}
    cues: [sick, off sick, ill, unwell, poorly, flu, covid, injur, surgery, signed off, on leave, "leave {days}", annual leave,
           al, a/l, pto, holiday, hols, vacation, maternity, paternity, parental, bereave, compassionate, sabbatical, away,
           course, training, conference, absent, suspended, off all, out all, off for the, out for the, off the whole,
           off this week, off next week, out this week]
    unless: [cancel, until, till, through, back, return, withdr]
    negative: false
    examples: ["{people} phoned in ill for {days}"]
    rules: ['{people} on leave {days}', '{people} out']
    values: *few
    replans: true
  away until a day:
    blanks: {people: staff+, day: day}
    cues: [until, till, til, through, thru, up to]
    also: ["off", out, away, sick, ill, leave, holiday, vacation, absent, unavailable, course, not, "'t", cant]
    unless: [back]
    rules: ['{people} on leave until {day}']
    values: *few
    replans: true
  back on a day:
    blanks: {people: staff+, day: day}
    cues: ["back {day}", "return {day}", "starts {day}", "joins {day}"]
    rules: ['{people} on leave before {day}']
    values: *few
    replans: true
  free after all:
    blanks: {people: staff+, days: day+}
    cues: [after all, can now, can work, can do, can also, can come, can cover, is free, now free, is available, now available,
           cancel, withdr]
    unless: [only, just, except, any day, every day, apart from, other than]
    negative: false
    rules: ['{people} free {days}']
  works that day:
    blanks: {people: staff+, days: day+}
    cues: [must, has to, have to, needs to, need, want, like to work, is working, works, in on, be in, be on, put, schedul,
           roster, make sure]
    unless: ["off", only, just, leave, holiday, away, until, by, except]
    negative: false
    presumed: true
    examples: ["I want {people} here on {days}"]
    rules: ['{people} works {days}']
    penalty: 1
  only those days:
    blanks: {people: staff+, days: day+}
    cues: [only, only work, only do, only available, just, restricted to, limited to]
    unless: ["off"]
    rules: ['{people} only works {days}']
    penalty: 1
  any day but those:
    blanks: {people: staff+, days: day+}
    cues: [except, apart from, other than, day but, day bar]
    negative: false
    rules: ['{people} off {days}']
    penalty: 1
  works that shift:
    blanks: {people: staff+, shifts: shifts+, days: day+}
    cues: ["on", work, do, put, take, cover, want, like, gets, give, needs, must]
    unless: ["off"]
    negative: false
    presumed: true
    examples: ["{people} takes {shifts} on {days}"]
    rules: ['{people} on {shifts} on {days}']
    penalty: 1
  not that shift:
    blanks: &shift {people: staff+, shifts: shifts+, days: "day+?"}
    cues: ["on", work, do, put, take, "no", "off", want, avoid, like, for, give, get, roster, schedul]
    negative: true
    presumed: true
    examples: ["{people} is never to be given {shifts}"]
    rules: &not_on ['{people} not on {shifts} on {days}', '{people} not on {shifts}']
    penalty: 1
  kept off that shift:
    blanks: *shift
    cues: ["off", signed off, exempt, excused, excluded, barred, banned, hate, dislike, stop, unable, unavailable, anything but,
           except]
    negative: false
    rules: *not_on
    penalty: 1
  can do only that shift:
    blanks: {people: staff+, shifts: shifts+}
    cues: [only, just]
    also: [can do]
    negative: false
    rules: ['{people} only on {shifts}']
  only that shift:
    blanks: {people: staff+, shifts: shifts+}
    cues: [only, just, always, prefer, permanent, rather, would like, likes, want, stick, keep, stay, fixed, exclusively]
    unless: [happy to, willing, can also, as well, some, again, can do, can now, except]
    negative: false
    presumed: true
    rules: ['{people} only on {shifts}']
    penalty: 1
  never together:
    blanks: &pair {first: staff, second: staff}
    cues: [apart, separate, different, opposite, split, away from, clash, fallen out, fell out, falling out]
    rules: &not_with ['{first} not with {second}']
    penalty: 1
  not on the same shift:
    blanks: *pair
    cues: [with, together, same, share, alongside, overlap, both, pair, get on, get along]
    unless: [without, unless]
    negative: true
    presumed: true
    rules: *not_with
    penalty: 1
  always with someone:
    blanks: *pair
    cues: [with, only work with, only works with, shadow, supervised, supervision, mentored, alongside, together, same, pair,
           buddy, buddied, when, if, car shar, lift]
    negative: false
    examples: ["{first} is shadowing {second}"]
    rules: &with ['{first} with {second}']
    penalty: 1
  never without someone:
    blanks: *pair
    cues: [without, unless]
    rules: *with
    penalty: 1
  looks after someone:
    blanks: {second: staff, first: staff}
    cues: ["supervising {first}", "supervises {first}", "mentoring {first}", "mentors {first}", "training {first}",
           "trains {first}", "shadowed {first}"]
    negative: false
    rules: *with
    penalty: 1
  not after that shift:
    blanks: {second: shifts, first: shifts}
    marks: {first: [after, after a, after an]}
    cues: [after, follow a, following]
    negative: true
    rules: &not_after ['no {second} after {first}']
    penalty: 1
  not before that shift:
    blanks: {first: shifts, second: shifts}
    cues: [followed, then, before, into, onto, to, next day, next morning, turnaround]
    unless: [after]
    negative: true
    rules: *not_after
    penalty: 1
  a skill on every shift:
    blanks: {count: "number?", skill: staff.skills}
    cues: &every [every, each, per shift, all shifts, any shift, always, all times, on duty, on shift, on site, present, the clock,
                  at least, minimum, must have, must be, has to be, without]
    unless: &limits [hour, hrs, in a row, week]
    otherwise: {count: "1"}
    rules: ['each shift has {count} {skill}']
    penalty: 1
  a role on every shift:
    blanks: {count: "number?", skill: staff.role}
    cues: *every
    unless: *limits
    otherwise: {count: "1"}
    rules: ['each shift has {count} {skill}']
    penalty: 1
  people for a shift:
    blanks: {shifts: shifts+, count: number, days: "day+?"}
    cues: &needs [need, "on", requir, want, cover, staff, people, for, to, have, has, at least, minimum, bump, only, make, should be, is enough]
    unless: &runs [in a row, consecutive, more than, max, at most, limit, extra, more, fewer, less]
    negative: false
    one_clause: true
    bare: true
    examples: ["{shifts} takes {count} people on {days}"]
    rules: ['{shifts} needs {count} on {days}', '{shifts} needs {count}']
  a role for a shift:
    blanks: {shifts: shifts+, count: "number?", skill: staff.role, days: "day+?"}
    cues: *needs
    unless: *runs
    negative: false
    one_clause: true
    otherwise: {count: "1"}
    rules: &skilled ['{shifts} needs {count} {skill} on {days}', '{shifts} needs {count} {skill}']
  a skill for a shift:
    blanks: {shifts: shifts+, count: "number?", skill: staff.skills, days: "day+?"}
    cues: *needs
    unless: *runs
    negative: false
    one_clause: true
    otherwise: {count: "1"}
    rules: *skilled
  people on every shift:
    blanks: {count: number}
    cues: [per shift, each shift, every shift, per tour, each tour, every tour, per watch, each watch, every watch, on each, on every]
    unless: [hour, hrs, break, paid, pay, max, most, more than, extra]
    one_clause: true
    values: {shifts.needed: "{count}"}
  a shift is not run:
    blanks: {shifts: shifts+, days: day+}
    cues: ["no", not run, "'t run", not need, "'t need", cancel, nobody]
    unless: [after, before, one, only]
    rules: ['{shifts} needs 0 on {days}']
  most days in a row:
    blanks: {count: amount}
    cues: &row [in a row, consecutive, on the trot, on the bounce, on the spin, back to back, back-to-back, straight, running,
                at a stretch, in succession, blocks of, runs of, without a day, without a break, before a day,
                limit runs, cap runs, runs longer, run longer, day off after, day off every]
    unless: &not_days [night, weekend, hour, hrs, least, minimum, days off, rest days, weeks, people, staff]
    one_clause: true
    values: {staff.max_days: "{count} days"}
  someone's days in a row:
    blanks: {people: staff+, count: amount}
    cues: *row
    unless: *not_days
    one_clause: true
    values: {"staff.{people}.max_days": "{count} days"}
  most nights in a row:
    blanks: {count: number}
    cues: *row
    also: &nights [night, overnight, graveyard]
    unless: &not_most [least, minimum]
    one_clause: true
    values: {staff.max_nights: "{count}"}
  someone's nights in a row:
    blanks: {people: staff+, count: number}
    cues: *row
    also: *nights
    unless: *not_most
    one_clause: true
    values: {"staff.{people}.max_nights": "{count}"}
  most shifts a week:
    blanks: {count: amount}
    cues: &weekly [days a week, days per week, days each week, days in any week, days/w, days a wk, days per wk, shifts a week,
                   shifts per week, shifts each week, shifts/w, shifts a wk, shifts per wk]
    also: [max, most, more than, over, limit, cap, up to, exceed, tops, each, every]
    unless: [least, minimum, hour, hrs, open]
    one_clause: true
    values: {staff.max_shifts: "{count}"}
  someone's shifts a week:
    blanks: {people: staff+, count: amount}
    cues: [shifts, days a week, days per week, days a wk, days/w, days this week]
    unless: [least, minimum, hour, hrs, in a row, consecutive, "off"]
    one_clause: true
    values: {"staff.{people}.max_shifts": "{count}"}
  someone's weekends:
    blanks: {people: staff+, count: number}
    cues: [weekend]
    unless: [least, minimum, "off"]
    one_clause: true
    values: {"staff.{people}.max_weekends": "{count}"}
  most weekends:
    blanks: {count: number}
    cues: [weekend]
    also: [max, most, more than, limit, cap, up to, tops, each, per person, only]
    unless: [least, minimum, "off", "on", people, staff, need]
    one_clause: true
    values: {staff.max_weekends: "{count}"}
  nobody over some hours:
    blanks: {hours: h}
    cues: [over, above, more than, exceed, beyond, past]
    also: [hour, hrs, a week, per week, a wk, per wk, weekly]
    unless: &other_hours [rest, between, gap, shift, day, break, overtime, paid, pay, fortnight, month]
    negative: true
    one_clause: true
    values: {staff.max_hours: "{hours}"}
  nobody under some hours:
    blanks: {hours: h}
    cues: [under, below, less than, fewer than]
    also: [hour, hrs, a week, per week, a wk, per wk, weekly]
    unless: *other_hours
    negative: true
    one_clause: true
    values: {staff.min_hours: "{hours}"}
  rest between shifts:
    blanks: {length: h}
    cues: [rest, between shifts, between duties, turnaround, off between]
    also: [hour, hrs, min, between]
    unless: [day, the rest, restaurant, restrict, week, shift start]
    one_clause: true
    values: {rest: "{length}"}
  hours that everyone gets:
    blanks: {hours: h}
    cues: [guarantee, at least, minimum, min, or more]
    also: [hour, hrs, a week, per week, a wk, per wk, weekly]
    unless: [rest, between, gap, shift, day, break, "off", turnaround, recover, downtime, notice, fortnight, month]
    one_clause: true
    values: {staff.min_hours: "{hours}"}
  least and most hours:
    blanks: {least: h, most: h}
    marks: {least: [least, min, minimum, minimum of], most: [most, max, maximum, maximum of, more than, up to]}
    cues: [least, min]
    also: [most, max, more than, up to]
    unless: [rest, between, gap, "off", break, turnaround, shift, day, night, weekend, rota, roster, people, staff]
    values: {staff.min_hours: "{least}", staff.max_hours: "{most}"}
  a range of hours:
    blanks: {least: h, most: h}
    cues: [hours, hrs]
    also: [to, "-"]
    unless: [rest, gap, shift, chang, rais, increas, reduc, cut, drop, gone, up, down, open]
    one_clause: true
    values: {staff.min_hours: "{least}", staff.max_hours: "{most}"}
  another role:
    blanks: {people: staff+, role: staff.role}
    cues: [is now, promoted, qualified as, counts as, acting]
    negative: false
    one_clause: true
    values: {"staff.{people}.role": "{role}"}
  a new person:
    blanks: {name: new, role: "staff.role?", hours: "h?"}
    cues: [add, new starter, new hire, hired, taken on]
    row: {staff: {name: "{name}", role: "{role}", max_hours: "{hours}"}}
  a budget for wages:
    blanks: {sum: amount}
    cues: [budget, wage, payroll, labour cost, labor cost, staff cost, total cost, total pay, spend]
    also: [budget, under, over, below, above, exceed, max, cap, limit, more than, within, at most]
    unless: [hour, hrs, code, rate, "%", people, staff on, shift, week rota, weeks]
    one_clause: true
    rules: ['"cost" at most {sum}']
  the first day:
    blanks: {day: day}
    cues: [start, begin, commenc, week of, w/c, wc, w/b, first day, day one, day 1, kicks off, "from {day}"]
    values: {first_day: "{day}"}
  keep the earlier days:
    blanks: {day: day}
    cues: [already worked, been worked, freeze, frozen, lock, keep everything, keep the rota, keep the roster, leave everything, published]
    examples: ["freeze it up to {day}"]
    rules: ['keep until {day}']
    replans: true
  share the work fairly:
    blanks: {shifts: "shifts+?", days: "day+?"}
    cues: [fair, evenly, equally, equitabl, even out, even spread, even split, equal share, balance]
    unless: [second, secondary, less important, tie]
    negative: false
    goal: fairness
  meet the wishes:
    cues: [many requests, many preferences, many wishes, preferences first, requests first, staff happy, people happy, honour, honor]
    unless: [contract, leave]
    negative: false
    goal: preferences
  as few people as can be:
    cues: [few people, few staff, fewest people, fewest staff, fewest heads, smallest team, skeleton, least people, least staff,
           number of people, number of staff, minimum headcount, lowest headcount]
    also: [few, small, least, minim, lowest, skeleton]
    unless: [per shift, each shift, every shift, column, sheet, file]
    negative: false
    goal: staff
  plan from scratch:
    cues: [from scratch, afresh, start over, start again, start fresh, clean sheet, clean slate, blank sheet, blank slate,
           change anything, reshuffle every, redo the lot, redo everything, redo it all, redo the whole, rebuild, tear it up, rip it up]
    values: {few_changes: "0"}
  for a fortnight:
    cues: [fortnight, biweekly, bi-weekly]
    unless: [hours, hrs, shifts, weekend, every, per, "off", last]
    values: {days: 14 days}

beyond:
  breaks within a shift: [lunch, tea break, meal break, stagger, coffee break, breaks]
  split or double shifts: [split shift, double shift, doubles, two shifts in, two shifts a day]
  overtime or premium pay: [overtime, time and a half, premium, double pay, double time, enhance, uplift, differential, bonus,
                            penalty rate, allowance]
  being on call: [on call, on-call, oncall, standby, stand-by, sleep-in, sleep in]
  a repeating pattern: [pattern, rotating, rotation, rotate, alternate, every other, on 4 off, on 3 off, on 2 off, on four off,
                        on/4 off, on/3 off, on/2 off]
  days off in a block: [consecutive days off, days off in a row, days off together, days off back, consecutive rest days]
  outside staff: [agency, bank staff, locum, temps]

phrasings:
  - parts:
      Put together the ward's duty list: asks for a plan
      for 3 weeks: length of the roster
      12 hours to recover each time: rest between shifts
      nobody over 44 hours: most hours a week
      the inspector visits in June: background
  - parts:
      hi: greeting or filler
      4 days on the trot is the limit: most days in a row
      and 2 nights running: most nights in a row
      2 people on duty throughout: people on each shift
      lunches must be staggered: breaks within a shift
  - parts:
      Tom Reed is down to 20 hours: most hours a week
      everybody is guaranteed 16 hours: least hours a week
      keep wages as low as possible: wants the lowest wages
      uniforms must match: another requirement
      we had 30 residents last year: background

example:
  request: Make the care home's rota for 2 weeks, with no more than 5 days in a row.
  files: [staff.csv, cover.csv]
  values: {days: 14, staff.max_days: 5}
