name: operating-windows
class: windows
summary: ranges of the settings in which a process stays in spec, learned from its records
trade_words: [adjust, adjustable, limits, keep, temp, temperature, pressure, speed, purity, hardness, moisture,
  operating window, window, range, envelope, in spec, spec, tolerance, pass, fail, reject, defect,
  scrap rate, quality, capability, process, historian, records, readings, setting, condition, consistently, reliably,
  stay within, good parts]
about: finding the operating window that keeps a process in spec, from its log
openers:
  - Where should we run the reactor so that the product stays in spec?
  - From these batch records, find the process window for good quality
  - Which setpoint ranges give the least off-spec product?
cues: [operating window, process window, operating range, operating zone, operating envelope, operating region,
       operating condition, operating limit, process condition, process record, process data, process log, batch record,
       historian, where should i run, where should we run, where do i run, where do we run, where to run,
       where should i operate, where should we operate, where to operate, pass rate, off spec, off-spec, out of spec,
       stay in spec, stays in spec, staying in spec, golden batch, proven acceptable range, digester, kappa,
       setpoint range, what ranges, which ranges, ranges of, sweet spot]
log_cues: [spec, window, range, zone, in tolerance, quality, at least, at most, above, below, or more, or less, or better,
           or higher, or lower, under, between, ">", "<", ≥, ≤, can set, can control, can adjust, fixed, bottom-up,
           bottom up, top-down, top down, how should i run, how should we run, good batch, passes, reliabl, consistent,
           ±, +/-, gives high, gives low, gives good, give high, give low, give good, get high, get low, get good, stay,
           "n't control", cannot control, what settings, which settings, what conditions, which conditions]

tables:
  records:
    other_columns: true
    question: >-
      Where are the process records? Give me a file (CSV, TSV or Excel) with a row for each batch or reading, and a
      column for each setting and quality measure.
  variables:
    signs: [name, tolerance]
    called: [variable, tag, spec, role]
    columns:
      name: {kind: text, synonyms: [variable, tag, process variable, tag name, variable name, characteristic, measure, signal, column]}
      role:
        kind: text
        synonyms: [role, settable, can set, can be set, controllable, adjustable, kind, type, use, category]
        means:
          set: [settable, setting, setpoint, set point, control, controlled, controllable, adjustable, manipulated, mv,
                decision, input, x, cpp]
          quality: [result, output, outcome, response, target, spec, cqa, kpi, performance]
          observed: [disturbance, dv, measured, uncontrolled, noise, monitored, given]
          fixed: [held, hold, constant]
          link: [connecting, connection, connects, intermediate, linking]
          ignored: [ignore, unused, skip, id, label]
          time: [timestamp, date]
      stage: {kind: text, synonyms: [process unit, stage, unit operation, plant unit, section, area, step, equipment, unit]}
      least: {possible: &any [-1.0e12, 1.0e12], synonyms: [lsl, min, minimum, lower limit, lower spec, spec min, low, lower, at least, from]}
      most: {possible: *any, synonyms: [usl, max, maximum, upper limit, upper spec, spec max, high, upper, at most, to]}
      value: {possible: *any, synonyms: [held at, fixed at, value, target, nominal]}
      tolerance: {synonyms: [control tolerance, control band, tolerance, control accuracy, accuracy, control, plus minus, deadband]}
      width: {synonyms: [narrowest width, min width, minimum width, narrowest, narrowest range, min range, width]}
      measured_in: {kind: text, synonyms: [uom, units, eng units, engineering units, unit of measure]}

parameters:
  most_variables:
    label: most variables in the window
    unit: variable
    nouns: [variable, setting, range, knob, parameter, factor, tag, input]
    whole: true
    possible: [1, 20]
    default: 4
    assumption: A window limits at most {}, or as many in each unit
  narrowest:
    label: narrowest width of a range
    unit: "%"
    hints: [narrow, wide, width, tight, span]
    cues: [narrow, wide, width, tight, span]
    possible: [0, 100]
    default: 10
    assumption: Control can hold a variable within a range {} as wide as its usual one, unless you say how tightly it holds
  pass_rate:
    label: least pass rate
    unit: "%"
    hints: &passing [pass, of the time, of batches, of the batches, of runs, of the runs, of lots, of parts, of the parts, of records,
                     in spec, on spec, within spec, success, good, sure, reliab, conform]
    cues: *passing
    possible: [2, 100]
  held_out:
    label: share of the records to test on
    unit: "%"
    hints: &held [held out, hold out, holdout, hold back, keep back, aside, reserv, test, validat]
    cues: *held
    possible: [10, 60]
    default: 30
    assumption: The window is tested on {} of the records, and fitted to the rest
  order: {label: order of the records, words: true}
  method: {label: way through the units, words: true}

sayings:
  at least:
    blanks: &limit {measure: "records.*?", limit: amount}
    cues: ["at least {limit}", "at least {measure}", "{limit} or more", "{limit} +", "{limit} plus", "reach {limit}", "hit {limit}",
           "achiev {limit}"]
    unless: &width [wide, width, narrow, plus or minus, limit is, limit was, limit were, limit to]
    examples: ["{measure} has to reach {limit}"]
    rules: &at_least ["{measure} at least {limit}", '"it" at least {limit}']
  at most:
    blanks: *limit
    cues: ["at most {limit}", "at most {measure}", "{limit} or less", "up to {limit}"]
    unless: *width
    examples: ["{measure} may go up to {limit}"]
    rules: &at_most ["{measure} at most {limit}", '"it" at most {limit}']
  above:
    blanks: *limit
    cues: &over ["more than {limit}"]
    negative: false
    unless: &failing [is off, is out of, is reject, gets reject, are reject, fails, is bad, is scrap, is a fail, wide, width]
    rules: ["{measure} above {limit}", '"it" above {limit}']
  below:
    blanks: *limit
    cues: &under ["less than {limit}"]
    negative: false
    unless: *failing
    rules: ["{measure} below {limit}", '"it" below {limit}']
  not above: {blanks: *limit, cues: *over, negative: true, unless: *width, rules: *at_most}
  not below: {blanks: *limit, cues: *under, negative: true, unless: *width, rules: *at_least}
  fails above:
    {blanks: *limit, cues: *over, also: &fails [is off, is out of, is reject, gets reject, are reject, fails, is bad, is scrap, is a fail],
     rules: *at_most}
  fails below: {blanks: *limit, cues: *under, also: *fails, rules: *at_least}
  between:
    blanks: {measure: "records.*?", low: amount, high: amount}
    cues: ["to {high}", "- {high}", "– {high}", ".. {high}"]
    examples: ["{measure} belongs in {low} to {high}"]
    rules: ["{measure} from {low} to {high}", '"it" from {low} to {high}']
  around a target:
    blanks: {measure: "records.*?", target: amount, room: amount}
    cues: ["± {room}", "+/- {room}", "+- {room}", "plus or minus {room}", "give or take {room}", "within {room}"]
    unless: [fixed, constant]
    rules: ["{measure} is {target} give or take {room}", '"it" is {target} give or take {room}']
  near a target:
    blanks: {measure: records.*, room: amount, target: amount}
    cues: ["within {room}"]
    also: [of]
    rules: ["{measure} is {target} give or take {room}"]
  another limit:
    blanks: {limit: amount}
    cues: [make it, make that, i meant, sorry, actually, spec is, limit is, spec was, spec were, limit was, limit were,
           spec to, limit to, "{limit} instead"]
    frames: ["i|we only? need|needed|want|wanted|require|required only? {limit} mpa|kpa|psi|ksi|ppm|bar|points? instead?"]
    unless: [least, most, above, below, over, under, than, max, min, "%", variable, setting, range, knob, day]
    answers: spec
    rules: ["the limit is {limit}"]
  is the quality:
    blanks: {measures: records.*+}
    cues: [is the quality, is the outcome, is the result, is the output, is the response, is a result, are results,
           are the results, are the outputs, quality measure, "quality is {measures}", "outcome is {measures}",
           "outputs: {measures}", "care about {measures}", "{measures} is the spec", "{measures} judge", "judged on {measures}",
           "{measures} that matters", "{measures} is what matters", "{measures} is the kpi",
           "{measures} in spec", "{measures} on spec", "{measures} within spec"]
    answers: quality
    rules: ["measure {measures}"]
  higher is better:
    blanks: {measures: records.*+}
    cues: ["high {measures}", "maximi {measures}", "best {measures}", "good {measures}", "improve {measures}",
           "raise {measures}", "increase {measures}", "{measures} high", "{measures} as high"]
    negative: false
    rules: ["{measures} high"]
  lower is better:
    blanks: {measures: records.*+}
    cues: ["low {measures}", "minimi {measures}", "reduce {measures}", "few {measures}", "{measures} low", "{measures} as low",
           "{measures} down"]
    negative: false
    rules: ["{measures} low"]
  can be set:
    blanks: {settings: records.*+}
    cues: [can set, can also, could also, "vary {settings}", "adjust {settings}", "play with {settings}", "settings are {settings}",
           "setpoints are {settings}", "inputs are {settings}", "variables are {settings}", "{settings} is the setting",
           "{settings} is the setpoint", "{settings} is the input", free to]
    negative: false
    unless: [only, except, but, apart from, other than]
    answers: settable
    examples: ["the crew is free to move {settings}"]
    rules: ["set {settings}"]
  only these can be set:
    blanks: {settings: records.*+}
    cues: ["only {settings}", "{settings} only"]
    negative: false
    rules: ["set only {settings}"]
  all others can be set:
    blanks: {others: records.*+}
    cues: ["except {others}", "all but {others}", "everything but {others}", "anything but {others}", "apart from {others}",
           "other than {others}", "them but {others}", "else but {others}"]
    negative: false
    rules: ["set all but {others}"]
  everything can be set:
    cues: [set everything, set all, set the rest, set any, control everything, control all, control the rest,
           adjust everything, adjust all, adjust the rest, change everything, change all, change the rest, vary everything,
           vary all, vary the rest, everything else can, everything else is, the rest can, the rest are, all the others,
           all other, all of them, everything can be, everything is settable, all are settable, all can be,
           all ingredients, all the ingredients, all variables can, all the variables can]
    negative: false
    unless: [except, but, apart from, other than, fixed, disturb, ignor, measured]
    rules: ["set the rest"]
  cannot be set:
    blanks: {others: records.*+}
    cues: ["control", "set {others}", be set, settable, adjust, change, vary, touch, choose, influence, "not {others}", a setpoint]
    negative: true
    unless: [tighter, closer, better than, narrower]
    examples: ["nobody can adjust {others}"]
    rules: ["cannot set {others}"]
  only observed:
    blanks: {others: records.*+}
    cues: [disturbance, uncontroll, out of our control, outside our control, beyond our control, out of my control,
           out of our hands, only measured, just measured, is measured, are measured, comes with, come with, is given, the weather,
           what it is, varies by itself, varies on its own, monitored, just a reading]
    rules: ["cannot set {others}"]
  left out:
    blanks: {others: records.*+}
    cues: [ignore, "without {others}", is faulty, is broken]
    rules: ["ignore {others}"]
  given a range:
    blanks: {settings: records.*+}
    cues: ["must include {settings}", "also include {settings}", "a range for {settings}"]
    negative: false
    rules: ["give a range for {settings}"]
  held at a value:
    blanks: {column: records.*, value: amount}
    cues: ["fix {value}", "held {value}", "hold {column}", "constant {value}", "stays {value}", "is always {value}",
           "stuck {value}", "always runs {value}", "pinned {value}", "kept at {value}",
           "locked {value}", "{value} fixed", "{value} held"]
    bare: true
    negative: false
    unless: [±, +/-, +-, within, wide, skip, exclud, ignor, drop, remov, except, leave]
    examples: ["{column} is locked at {value}"]
    rules: ["hold {column} at {value}"]
  held near a value:
    blanks: {column: records.*, value: amount, room: amount}
    cues: ["± {room}", "+/- {room}", "+- {room}", "plus or minus {room}"]
    also: [fixed, constant]
    rules: ["hold {column} at {value} give or take {room}"]
  held fixed:
    blanks: {columns: records.*+}
    cues: ["{columns} fixed", "{columns} constant", "{columns} the same", "fix {columns}", "same {columns}",
           "constant {columns}", "controlling for {columns}"]
    negative: false
    rules: ["hold {columns}"]
  at an age:
    blanks: {days: amount}
    cues: ["{days} day"]
    unless: [last, past, first, previous, recent, ago, per, every, data, records, log]
    rules: ["at {days} days"]
  control holds within:
    blanks: {settings: records.*+, room: amount}
    cues: &tolerance ["± {room}", "+/- {room}", "+- {room}", "plus or minus {room}", "to within {room}", "within {room}",
                      "tolerance {room}", "accurate to {room}", "good to {room}", "swings {room}", "wanders {room}",
                      "varies by {room}", "drifts {room}", "tighter than {room}", "closer than {room}"]
    unless: &percent ["%", percent]
    examples: ["the loop keeps {settings} good to {room}"]
    rules: ["control {settings} within {room}"]
  control holds within a share:
    blanks: {settings: records.*+, room: "%"}
    cues: *tolerance
    also: *percent
    rules: ["control {settings} within {room} %"]
  narrowest range:
    blanks: {settings: records.*+, width: amount}
    cues: [wide, width, narrow]
    rules: ["{settings} at least {width} wide"]
  gives the time:
    blanks: {column: records.*}
    cues: [is the time, is the date, timestamp, "{column} order", "order of {column}", "order by {column}", "ordered by {column}",
           "sorted by {column}", gives the order, "time is in {column}"]
    negative: false
    rules: ["{column} is the time"]
  in time order:
    cues: &ordered [time order, chronolog, time series, in order, date order, consecutive, oldest first, oldest to newest, newest last, as they were made, as produced,
                    hourly, time-order]
    negative: false
    unless: [in order to, ignor]
    values: {order: time}
  in no order:
    blanks: {column: "records.*?"}
    cues: [order, chronolog, time series]
    negative: true
    values: {order: none}
  split at random:
    cues: [at random, randomly, random split, random order, shuffle, ignore the order, ignore time order]
    values: {order: none}
  a unit's settings:
    blanks: {unit: words, settings: records.*+}
    frames:
      - "first|next|finally|last? {unit} sets|has|controls|adjusts|covers|uses|owns|with|:|= settings|variables? {settings}"
      - "in|at|on|for {unit} ,? we|i|operators can? set|control|adjust|have|vary {settings}"
      - "{settings} belong_to|belongs_to|are_set_in|is_set_in|are_set_at|is_set_at|are_set_by|is_set_by {unit}"
      - "{unit} ( {settings} )"
    unless: [file, sheet, data, log, table, column, record, ignor, fixed, hold, not, "n't", cannot, quality, output, result,
             outcome, disturb, spec, connect, link, intermediate, except, time, window, range, play, work, deal, start, happy]
    rules: ["unit {unit} has {settings}"]
  a unit passes on:
    blanks: {unit: words, links: records.*+, next: "words?"}
    frames:
      - "{unit} passes_on|hands_on|hands_over|passes|sends {links} on|downstream? to? {next}?"
      - "{links} goes_from|passes_from|connects|links|connect|link {unit} to|and|with {next}"
    rules: ["unit {unit} passes on {links}"]
  connects the units:
    blanks: {links: records.*+}
    cues: [connect, link, intermediate, carries over, in between, feeds]
    answers: links
    rules: ["connect by {links}"]
  bottom-up:
    cues: [bottom-up, bottom up, bottomup, work backward, working backward, from the last unit, work upstream]
    values: {method: bottom-up}
  top-down:
    cues: [top-down, top down, topdown, plant-wide, plant wide, plantwide]
    values: {method: top-down}

beyond:
  costs: [cheap, cost, price, profit, budget]
  limits on sums or ratios: [ratio, sum of, add up, total of]
  ramps and delays: [ramp, rate of change, dead time, per minute]
  proof of cause: [guarantee, prove, causal]

phrasings:
  - parts:
      Find me a safe region for the kiln: asks for a plan
      stick to 3 knobs: most variables in the window
      the lab was shut on Sunday: background
      95% of lots should pass: least pass rate
  - parts:
      morning: greeting or filler
      nothing tighter than 20% of normal travel: narrowest width of a range
      validate on 40%: share of the records to test on
      pick the cheapest recipe: costs
      the night crew must sign it off: another requirement

example:
  request: Where should I run the digester to stay in spec? I can set temperature, alkali, sulphidity, cook time and liquor ratio, and we hold temperature to ±1.
  files: [digester.csv, spec.csv]
  rules: ['set "Temperature (°C)", "Alkali (%)", "Sulphidity (%)", "Cook time (min)", "Liquor ratio"']
