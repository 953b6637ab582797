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
                           colleague, agent, guard, who, mitarbeiter]
      role: {kind: text, synonyms: [role, grade, position, job title, job, title, band]}
      skills: {kind: text, ticks: cover.skill, synonyms: [skills, skill, qualifications, qualification, trained in, certifications, can do, competencies]}
      max_hours:
        {label: most hours a week, unit: h, cues: [max, most, only, can, up to, down to, more than, contract, works, does, limit],
         synonyms: [max, contract, contracted, weekly, hours, maximum, hours per week, hours week, max hours per week, max hours week, max weekly,
                    contract hours per week, contracted hours per week, hrs, weekly hours]}
      min_hours: {label: least hours a week, unit: h, cues: [least, min, guarantee], synonyms: [minimum, min, guaranteed, min hours per week, min weekly, min hours week]}
      max_shifts: {label: most shifts a week, cues: [shift], synonyms: [max shifts, shifts per week, max shifts per week, days per week, max days per week]}
      max_days: {unit: day, synonyms: [max consecutive, consecutive, max days in a row, days in a row, max]}
      max_nights: {synonyms: [max consecutive nights, max nights in a row, nights in a row]}
      max_weekends: {synonyms: [max weekends]}
      rate: {label: hourly rate, unit: $, per: h, cues: [rate, paid, earn, wage], synonyms: [rate, hourly rate, pay rate, wage, hourly wage, pay, cost]}
      available: {kind: text, synonyms: [available, availability, days available, works, working, days, can work]}
      unavailable: {kind: text, synonyms: [unavailable, not available, cannot work, cant work, days off, day off, "off", leave, holiday]}
      shifts: {kind: text, synonyms: [shifts, allowed shifts, shift types, can work shifts, only], means: {"": [any, all]}}
      prefers: {kind: text, synonyms: [prefers, preferred shift, preferred shifts, preference, preferences, preferred, likes], means: {"": [any, no preference, flexible]}}
      avoids: {kind: text, synonyms: [avoids, avoid, dislikes, rather not, prefers not, preferred day off, preferred days off]}
  shifts:
    signs: [name]
    columns:
      name: {kind: text, label: name of the shift, synonyms: [shift, shift name, shift type, duty, shift code, schicht, watch, tour, name]}
      start: {kind: clock, label: start of the shift, cues: [start, begin, from], synonyms: [start, from, start time, starts, begins,
            in, clock in, time in, opens]}
      end: {kind: clock, label: end of the shift, cues: [end, finish, until, til], synonyms: [end, to, end time, ends, finish, until,
            out, clock out, time out, closes]}
      hours: {unit: h, synonyms: [paid, hours, length, duration]}
      times: {kind: window, gives: [start, end], synonyms: [times, time, shift times, hours]}
      break: {unit: min, synonyms: [break, unpaid break]}
      needed: {synonyms: &needed [needed, required, staff needed, staff required, people needed, people, headcount, cover, min staff, minimum staff, demand, number, count, how many, minimum, staff,
                                  heads, bodies, on duty, staffing]}
  cover:
    signs: [needed]
    wide:
      - {down: shift, across: day, cells: needed}
      - {down: day, across: shift, cells: needed}
      - {down: shift, across: skill, cells: needed}
    columns:
      shift: {kind: text, synonyms: [shift, shift name, shift type, duty, shift code, schicht]}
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
      day: {kind: date, synonyms: [from, date, day, start date, first day, start, date from, leave from, leave start, dates]}
      until: {kind: date, synonyms: [to, until, end date, last day, end, date to, leave to, leave end]}
      shift: {kind: text, synonyms: [shift], means: {"": [any, all, all day]}}
      kind:
        kind: text
        synonyms: [type, kind, reason, request, leave type, status, absence, note]
        means:
          leave: [al, a/l, annual leave, annual, holiday, hol, vacation, pto, sick, training, course, study, study leave]
          "off": [day off, unavailable, not available, "no", "n", cannot work, rest day, busy]
          wish off: [prefers off, prefer off, request off, requested off, would like off, rather not, avoid, prefer not]
          wish on: [wants, prefers, prefer, would like, request, requested, wants to work]
          fixed: [must work, must, confirmed]
          available: ["yes", "y", ok, free, can work, any, ✓]

parameters:
  days:
    {label: length of the roster, unit: day, possible: [1, 366], plausible: [2, 92],
     hints: [rota, roster, schedule, next, plan, cover, for, over, ahead, make it]}
  first_day: {label: first day of the roster, cues: [first_day]}
  rest:
    label: rest between shifts
    unit: h
    default: 11
    plausible: [6, 24]
    assumption: People rest {} between shifts
    hints: [rest, between, gap, turnaround, recover, off]
  staff.max_hours:
    label: most hours a week
    unit: h
    default: 40
    plausible: [8, 84]
    assumption: Anyone with no hours of their own works at most {} a week
    hints: [max, most, more than, over, cap, limit, up to, exceed, tops, week]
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
    {label: most nights in a row, unit: night, nouns: [night], whole: true, cues: [row, consecutive, straight, running, trot, stretch],
     hints: [night]}
  staff.max_shifts:
    {label: most shifts a week, unit: shift, nouns: [shift], whole: true, possible: [0, 7], cues: [week, each, max, most], hints: [week]}
  staff.max_weekends: {label: most weekends worked, unit: weekend, nouns: [weekend], whole: true, hints: [weekend]}
  shifts.needed:
    {label: people on each shift, unit: person, nouns: [person, people, staff, nurse, worker, guard, body], whole: true, possible: [1, 1000],
     cues: [each shift, every shift, per shift, a shift, all times, on duty], hints: [each shift, every shift, per shift, a shift, all times, on duty]}
  few_changes:
    {label: whether to change few shifts, cues: [few_changes], default: 1, possible: [0, 1],
     assumption: "When someone drops out, few other shifts change"}

goals:
  preferences: {label: wants wishes met, cues: [prefer, wish, request, happ]}
  fairness: {label: wants it fair, cues: [fair, even, equal, balanc]}
  cost: {label: wants the lowest wages, cues: [cost, cheap, wage, bill, pay, money]}
  staff: {label: wants the fewest people, cues: [fewest people, few people, fewest staff, few staff, number of people, number of staff, headcount]}
  changes: {label: wants the fewest changes, cues: [change, disrupt]}

sayings:
  a day off:
    blanks: {people: staff+, days: day+}
    cues: ["off", not work, "'t work", cant work, cannot work, "'t do", cant do, cannot do, not do, unavailable, not available, "'t available",
           busy, never work, "no", not in, "'t make", college, school, class, lecture, uni, appointment, wedding, dentist,
           doctor, exam, jury]
    examples: ["{people} needs {days} off"]
    rules: ['{people} off {days}']
    values: {few_changes: "1"}
    penalty: 1
    replans: true
  leave or sickness:
    blanks: {people: staff+, days: "day+?"}
    cues: [sick, off sick, ill, leave, holiday, vacation, away, course, training, absent, flu]
    negative: false
    examples: ["{people} phoned in ill for {days}"]
    rules: ['{people} on leave {days}', '{people} out']
    values: {few_changes: "1"}
    replans: true
  away until a day:
    blanks: {people: staff+, day: day}
    cues: [off until, off till, off sick until, off sick till, sick until, sick till, away until, away till, out until, leave until, holiday until, ill until]
    rules: ['{people} on leave until {day}']
    values: {few_changes: "1"}
    replans: true
  free after all:
    blanks: {people: staff+, days: day+}
    cues: [after all, can now work, can now do, is now free, now available, leave is cancel, cancelled her leave, cancelled his leave]
    negative: false
    rules: ['{people} free {days}']
  works that day:
    blanks: {people: staff+, days: day+}
    cues: [must work, has to work, needs to work, wants to work, like to work, is working, must be in, has to be in, put]
    negative: false
    rules: ['{people} works {days}']
    penalty: 1
  only those days:
    blanks: {people: staff+, days: day+}
    cues: [only, only work, only do, only available, just]
    rules: ['{people} only works {days}']
    penalty: 1
  works that shift:
    blanks: {people: staff+, shifts: shifts+, days: day+}
    cues: ["on", work, do, put, take, cover, want, like, gets]
    negative: false
    examples: ["{people} takes {shifts} on {days}"]
    rules: ['{people} on {shifts} on {days}']
    penalty: 1
  not that shift:
    blanks: {people: staff+, shifts: shifts+, days: "day+?"}
    cues: ["on", work, do, put, take, "no", "off", want, avoid, like, for]
    negative: true
    examples: ["{people} is never to be given {shifts}"]
    rules: ['{people} not on {shifts} on {days}', '{people} not on {shifts}']
    penalty: 1
  only that shift:
    blanks: {people: staff+, shifts: shifts+}
    cues: [only, just, always, prefer, permanent, rather, would like, stick, is on permanent]
    negative: false
    rules: ['{people} only on {shifts}']
    penalty: 1
  never together:
    blanks: {first: staff, second: staff}
    cues: [apart, separate, different shift, not work with, "'t work with", cant work with, cannot work with, not work together, "'t work together",
           never work, not be on the same, "'t be on the same", not share, "'t share", "'t get on", not with, not together, "'t put", not put, never put]
    rules: ['{first} not with {second}']
    penalty: 1
  always with someone:
    blanks: {first: staff, second: staff}
    cues: [with, only work with, only works with, shadow, supervis, alongside, together, same shift, paired]
    negative: false
    examples: ["{first} is shadowing {second}"]
    rules: ['{first} with {second}']
    penalty: 1
  not after that shift:
    blanks: {second: shifts, first: shifts}
    marks: {first: [after, after a, after an]}
    cues: [after, follow a, following]
    negative: true
    rules: ['no {second} after {first}']
    penalty: 1
  a skill on every shift:
    blanks: {count: "number?", skill: staff.skills}
    cues: &every [every shift, each shift, per shift, all shifts, always, all times]
    otherwise: {count: "1"}
    rules: ['each shift has {count} {skill}']
    penalty: 1
  a role on every shift:
    blanks: {count: "number?", skill: staff.role}
    cues: *every
    otherwise: {count: "1"}
    rules: ['each shift has {count} {skill}']
    penalty: 1
  people for a shift:
    blanks: {shifts: shifts+, count: number, skill: "staff.role?", days: "day+?"}
    cues: [need, "on", requir, want, cover, staff, people, for]
    negative: false
    examples: ["{shifts} takes {count} people on {days}"]
    rules: ['{shifts} needs {count} {skill} on {days}', '{shifts} needs {count} {skill}', '{shifts} needs {count} on {days}', '{shifts} needs {count}']
  the first day:
    blanks: {day: day}
    cues: [start, begin, commenc, week of, w/c]
    values: {first_day: "{day}"}
  keep the earlier days:
    blanks: {day: day}
    cues: [already worked, freeze, frozen, lock, keep everything, keep the rota, keep the roster, leave everything]
    examples: ["freeze it up to {day}"]
    rules: ['keep until {day}']
    replans: true
  share the work fairly:
    cues: [fairly, evenly, equally, be fair, it fair]
    goal: fairness
  plan from scratch:
    cues: [from scratch, afresh, start over, clean sheet, change anything]
    values: {few_changes: "0"}
  for a fortnight:
    cues: [a fortnight, next fortnight, the fortnight, this fortnight]
    unless: [hours, shifts, weekend, every, per, "off"]
    values: {days: 14 days}

beyond:
  breaks within a shift: [lunch, tea break, meal break, stagger]
  split or double shifts: [split shift, double shift, doubles]
  overtime or premium pay: [overtime, time and a half, premium, double pay, enhance]
  being on call: [on call, on-call, standby]
  a repeating pattern: [pattern, rotating, rotation, on 4 off, on 3 off, on 2 off, on four off]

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
