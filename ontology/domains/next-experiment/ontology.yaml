name: next-experiment
class: experiments
summary: which settings to try next in a lab, on a rig or in a simulator, or the best that a log of trials supports
trade_words: [next test, next trial, from scratch, first runs, experiment, doe, trial, try, tried, test, next run,
  next runs, next batch, next point, design point, run next, runs left, cfd, fea, noise, deterministic, optimum,
  so far, sample, coupon, specimen, bench, lab, rig, pilot, screening, factor, level, response, setting, parameter,
  tune, tuning, recipe, formulation, yield, strength, hardness, conversion, purity, replicate, suggest, propose,
  explore, campaign, simulation, exp]
about: choosing the next experiment or trial from the results so far
openers:
  - Here are our runs so far. Which conditions should we try next?
  - Tune these factors in as few costly experiments as possible
  - No more trials are possible, so recommend a recipe from this log
  - Should I run the simulator again, or take another real measurement?
# A word problem may speak of experiments or trials, so each phrase that it would not use overlaps another cue.
cues: [experiment, next experiment, which experiment, what experiment, plan experiment, plan my experiment,
       plan our experiment, plan some experiment, design experiment, design of experiment, suggest experiment,
       suggest an experiment, experiments so far, experiments yet, more experiment, experiments at a time, experiment next,
       trial, next trial, first trial, which trial, what trial, trial next, trials so far, more trials, further trials,
       trials left, trials at a time, trials yet, suggest trial, suggest a trial, plan trial, try next, try first, next test, design point, more runs, runs left, log scale, learning rate, trials from scratch,
      
       should i try, should we try, what to try, settings to try, conditions to try, test next, i run next, we run next,
       i run first, we run first, runs so far, tests so far, no more runs, no more tests, no runs yet, next simulation,
       simulate next, simulator, my simulator, our simulator, the simulator, a simulator, bayesian opt, bayesian optimi,
       gaussian process, surrogate, log alone, data alone, hyperparam, hyperparameter, black box, black-box,
       real measurement, uncertain input, input uncertainty, expected improvement, ask and tell,
       another simulation, more simulation, simulation or, simulation cost, simulations cost, more real data,
       real data point, a real measurement, real measurements, measurement cost, measurements cost]
header_cues: [trial, experiment, test no, run no, run id, exp no]

tables:
  trials:
    other_columns: true
    open_ended: true
    signs: [name]
    called: [trial, experiment, run, log, result]
    columns:
      name:
        kind: text
        synonyms: [trial, run, experiment, trial no, run no, experiment no, trial number, run number, experiment number,
                   trial id, run id, experiment id, exp, expt, exp no, exp id, test no, test id, iteration, iter,
                   simulation, versuch]
  settings:
    other_columns: true
    signs: [low, high, choices, factor]
    called: [setting, factor, range, bound, space, parameter, variable]
    columns:
      name:
        kind: text
        synonyms: [setting, input, dimension, name, setting name]
      factor:
        kind: text
        names_rows: true
        synonyms: [factor, parameter, variable, hyperparameter, param, knob, factor name, parameter name, variable name]
      low:
        {possible: &any [-1e12, 1e12], synonyms: [low, min, minimum, lower, lower bound, lower limit, least, lo, lb, lowest,
                                                  min value, low level, low value, from]}
      high:
        {possible: *any, synonyms: [high, max, maximum, upper, upper bound, upper limit, most, hi, ub, highest,
                                    max value, high level, high value, to]}
      choices: {kind: text, synonyms: [choices, levels, options, values, categories, allowed values, allowed, range, bounds]}
      step: {synonyms: [step, step size, increment, resolution]}
      kind: {kind: text, synonyms: [type, kind, role, data type, dtype, variable type]}
      scale: {kind: text, synonyms: [scale, log, log scale]}
      unit: {kind: text, synonyms: [unit, units, uom]}
      source: {kind: text, synonyms: [measured as, measured by, source]}
  measurements: {other_columns: true, open_ended: true}

parameters:
  batch:
    label: trials to suggest at a time
    unit: trial
    nouns: &trials [trial, run, experiment, test, simulation, suggestion, point, candidate, attempt, shot]
    hints: &wanted [next, suggest, propos, give, gimme, batch, parallel, at a time, at once, per, each, round, plan, new, first, start,
                    need, want, like, pick, design, recommend, list, make, instead]
    cues: *wanted
    whole: true
    possible: [1, 48]
  budget:
    label: trials that are left in all
    unit: trial
    nouns: *trials
    hints: &limited [budget, left, remain, afford, total, in all, only, enough, allow, within, spend, max, most, more, altogether, have,
                     got, limit]
    cues: *limited
  noise: {label: standard deviation of repeated trials, cues: &noise [nois, repeat, replicat, scatter, measurement error, std, sd,
          standard dev, sigma]}
  trial_cost: {label: cost of a simulation, unit: $, cues: [cost], hints: [simul, trial, run]}
  measurement_cost: {label: cost of a real measurement, unit: $, cues: [cost], hints: [measur, real, data, observ]}
  direction: {label: direction of the goal, words: true}

results:
  nouns: [trial, run, experiment, test, simulation, exp]
  cues: [gave, gives, got, came out, came back, came in, measured, yielded, scored, produced, returned, result, showed,
         reading, observed, saw, achieved, ended up]
  failed: [failed, fails, crashed, blew up, didn't work, did not work, didnt work, no result, diverged, was a failure,
           was scrapped, aborted]
  unless: [best, at least, at most, below, above, under, or more, or less, or better, more than, less than, target, aim,
           want, need, must, should, keep, hold, fix, maximi, minimi, next, ignore, drop the, leave out, budget, left,
           suggest, give me, at a time, from now, can go, can be, cost of a, costs, noise, steps, close to, so far]
  asks: [give me, give us, suggest, recommend, propose, try next, run next, do next, test next, what next, "what's next",
         what now, what are the next, what is the next, best so far, no more trial]

breaks: [while, whilst, keeping, holding, with, without, subject to, so that, such that, by varying, by changing, by tuning,
         given, provided, as long as, using, for, when, from the, from this, from these, from our, from my, to maximise,
         to maximize, to minimise, to minimize, to get, to find]

sayings:
  as high as possible:
    blanks: {a: trials.*}
    cues: [maximi, maxmi, max, highest, as high as, as large as, as big as, as much, largest, greatest, biggest, most, increase,
           raise, boost, push up, higher is better, more is better, bigger is better, larger is better, higher the better,
           more the better, bigger the better, higher, high, strongest, hardest, "more {a}", "peak {a}", "top {a}", "{a} up"]
    unless: [at most, up to, than]
    examples: ["get the most {a} out of it"]
    rules: ["maximise {a}"]
  as low as possible:
    blanks: {a: trials.*}
    cues: [minimi, "min {a}", minimum, lowest, as low as, as small as, as little, smallest, least, reduce, decrease, cut,
           bring down, lower is better, less is better, smaller is better, lower the better, less the better, smaller the better,
           lower, low, shortest, fewest, as few, get rid of, eliminat, "less {a}", "fewer {a}", "{a} down"]
    unless: [at least, down to, than]
    examples: ["we are after the smallest {a}"]
    rules: ["minimise {a}"]
  close to a target:
    blanks: {a: trials.*, n: amount}
    cues: [close to, close as possible to, closest to, as close, near, target, hit, aim for, aiming for, aim at, nominal, shooting for, going for, bang on,
           spot on, dead on, land on, match]
    examples: ["land {a} near {n}"]
    rules: ["{a} close to {n}"]
  the result is to be high: {cues: [maximi, higher is better, more is better], values: {direction: maximise}}
  the result is to be low: {cues: [minimi, lower is better, less is better], values: {direction: minimise}}
  a range:
    blanks: {a: trials.*, m: amount, n: amount}
    cues: [from, to, "-", "–", "..", between, range, within]
    examples: ["{a} anywhere from {m} to {n}"]
    rules: ["{a} from {m} to {n}"]
  kept at or below it:
    presumed: true
    blanks: &bound {a: trials.*, n: amount}
    negative: false
    cues: [at most, or less, less than]
    unless: &other [maximis, maximiz, minimis, minimiz, runs, trials, experiments]
    examples: ["{a} has to stay under {n}"]
    rules: ["{a} at most {n}"]
  never above it:
    presumed: true
    blanks: *bound
    negative: true
    cues: [more than]
    rules: ["{a} at most {n}"]
  kept at or above it:
    presumed: true
    blanks: *bound
    negative: false
    cues: [at least, or more, more than]
    unless: *other
    examples: ["{a} has to reach {n} or more"]
    rules: ["{a} at least {n}"]
  never below it:
    presumed: true
    blanks: *bound
    negative: true
    cues: [less than]
    rules: ["{a} at least {n}"]
  the range goes up to:
    blanks: *bound
    negative: false
    cues: [up to, as high as, as far as, out to, "extend {n}", "stretch {n}"]
    unless: [add, sum]
    rules: ["{a} up to {n}"]
  the range goes down to:
    {blanks: *bound, negative: false, cues: [down to, as low as], rules: ["{a} down to {n}"]}
  held at a value:
    blanks: *bound
    negative: false
    bare: true
    cues: [hold, held, fix, keep, set, stuck, lock, constant, stay, must be, has to be, use, is, at, were, was, "=", pinned,
           frozen, freeze, always, leave]
    unless: [shooting, going for, aim, at least, at most, below, above, under, over, than, up to, down to, exceed, step, maximum, minimum, target,
             close, near, runs, trials, experiments, or more, or less, or better, or higher, or lower, limit, tops, out to]
    examples: ["leave {a} fixed at {n}"]
    rules: ["{a} fixed at {n}"]
  not to be moved from a value:
    {blanks: *bound, negative: true, cues: [chang, adjust, vary, varied, move, touch, alter], unless: [than, above, below, over, under, past, beyond],
     rules: ["{a} fixed at {n}"]}
  one of some choices:
    blanks: &choices {a: "trials.*?", words: trials.*.*+}
    one_clause: true
    negative: false
    cues: [or, only, just, use, using, either, one of, "/", hold, fix, keep, stick, stay with, must be, has to be, switch, restrict,
           limit, "is {words}", "are {words}", "were {words}", ": {words}", "with {words}", all we have]
    unless: [looked, seemed, gave, worked, tried, so far, last time]
    examples: ["{a} is limited to {words}"]
    rules: ["{a} one of {words}", "only {words}"]
  a choice is ruled out:
    blanks: *choices
    one_clause: true
    cues: ["no", "not {words}", not use, "don't {words}", "dont {words}", "can't {words}", "cant {words}", "cannot {words}",
           "can't use", "don't use", cannot use, never, avoid, without, exclude, out of, ran out, run out, unavailable,
           not available, "isn't available", "isn't allowed", not an option, banned, not allowed, drop, skip, no more, no longer,
           discontinued, be used, is finished, is empty, is out, is gone, all gone, used up, rule out, ruled out, off the table, off limits, forbidden, leave out,
           stay away from, "except {words}", "anything but {words}"]
    examples: ["we have none of {words} left"]
    rules: ["{a} not {words}", "never {words}"]
  whole numbers: {blanks: &some {a: trials.*+}, cues: [whole, integer, discrete], negative: false, rules: ["{a} whole"]}
  any value: {blanks: *some, cues: [continuous, any value, fraction, decimal], negative: false, rules: ["{a} continuous"]}
  categories: {blanks: *some, cues: [categor, just labels, a label], rules: ["{a} categorical"]}
  in steps: {blanks: *bound, cues: [steps of, step of, increments of, multiples of, step], rules: ["{a} in steps of {n}"]}
  a range in steps:
    blanks: {a: trials.*, m: amount, n: amount, s: amount}
    cues: [steps of, step of, increments of, step]
    also_rules: ["{a} in steps of {s}"]
    rules: ["{a} from {m} to {n}"]
  a range of whole numbers:
    blanks: &span {a: trials.*, m: amount, n: amount}
    cues: [whole, integer]
    also_rules: ["{a} whole"]
    rules: ["{a} from {m} to {n}"]
  a range on a log scale:
    {blanks: *span, cues: [log scale, logarithm], also_rules: ["{a} on a log scale"], rules: ["{a} from {m} to {n}"]}
  an uncertain range:
    {blanks: *span, cues: [uncertain, unknown], also_rules: ["uncertain {a}"], rules: ["{a} from {m} to {n}"]}
  a log scale: {blanks: *some, cues: [log scale, logarithm], rules: ["{a} on a log scale"]}
  a linear scale: {blanks: *some, cues: [linear scale], rules: ["{a} on a linear scale"]}
  a fixed total:
    blanks: &total {a: trials.*+, n: amount}
    frames:
      - "{a} must|should|have_to|has_to|need_to? always? add_up_to|sum_to|total|add_to|make_up|sum_up_to exactly? {n}"
      - "the? sum|total of {a} is|must_be|should_be|has_to_be|equals|must_equal|= exactly? {n}"
    examples: ["{a} must total {n}"]
    rules: ["{a} add up to {n}"]
  a fixed sum:
    blanks: &pair {a: trials.*, b: trials.*+, n: amount}
    cues: [add up to, adds up to, sum to, sums to, totalling, totaling]
    unless: [most, least, than, below, under, above, over, exceed, maximum, minimum, or less, or more]
    frames: ["{a} +|plus {b} is|must_be|equals|must_equal|= {n}"]
    rules: ["{a}, {b} add up to {n}"]
  a total at most:
    blanks: *total
    frames:
      - "keep? the? sum_of|total_of {a} is|must_be|should_be|must_stay|must? at_most|no_more_than|not_exceed|cannot_exceed|can't_exceed|below|under|less_than|<=|<|≤ {n}"
      - "keep? {a} must|should|can|may? together|combined|add_up_to|sum_to is|are|must_be|must_stay|must?
         at_most|no_more_than|not_exceed|cannot_exceed|can't_exceed|below|under|less_than|<=|<|≤ {n}"
    rules: ["{a} add up to at most {n}"]
  a sum at most:
    blanks: *pair
    cues: [at most, no more than, not exceed, cannot exceed, less than, below, under, or less]
    also: [add, sum, total, together, combined]
    rules: ["{a}, {b} add up to at most {n}"]
  a written sum at most:
    blanks: *pair
    frames: ["keep? {a} +|plus {b} is|must_be|must_stay|must? at_most|no_more_than|not_exceed|cannot_exceed|can't_exceed|below|under|less_than|<=|<|≤ {n}"]
    rules: ["{a}, {b} add up to at most {n}"]
  a total at least:
    blanks: *total
    frames:
      - "keep? the? sum_of|total_of {a} is|must_be|should_be|must_stay|must? at_least|no_less_than|above|over|more_than|>=|>|≥ {n}"
      - "keep? {a} must|should|can|may? together|combined|add_up_to|sum_to is|are|must_be|must_stay|must?
         at_least|no_less_than|above|over|more_than|>=|>|≥ {n}"
    rules: ["{a} add up to at least {n}"]
  a sum at least:
    blanks: *pair
    cues: [at least, no less than, or more]
    also: [add, sum, total, together, combined]
    rules: ["{a}, {b} add up to at least {n}"]
  a written sum at least:
    blanks: *pair
    frames: ["keep? {a} +|plus {b} is|must_be|must_stay|must? at_least|no_less_than|above|over|more_than|>=|>|≥ {n}"]
    rules: ["{a}, {b} add up to at least {n}"]
  at most another setting:
    blanks: &two {a: trials.*, n: "number?", b: trials.*}
    frames:
      - "keep? {a} is|must_be|has_to_be|should_be|must_stay|stays? at_most|no_more_than|less_than|lower_than|below|<=|< {n}? times|x|of? {b}"
      - "{a} must_not|mustn't|cannot|can't|may_not|should_not exceed|be_more_than|be_above {n}? times|x|of? {b}"
    rules: ["{a} at most {n} times {b}", "{a} at most 1 times {b}"]
  at least another setting:
    blanks: *two
    frames:
      - "keep? {a} is|must_be|has_to_be|should_be|must_stay|stays? at_least|more_than|higher_than|greater_than|above|>=|> {n}? times|x|of? {b}"
    rules: ["{a} at least {n} times {b}", "{a} at least 1 times {b}"]
  what can be set:
    blanks: *some
    negative: false
    cues: [vary, can set, changing, adjusting, tuning, tune, tweak, settings are, factors are, inputs are, variables are,
           parameters are, "{a} is the setting", "{a} is the factor", "{a} is the input", "{a} is the variable"]
    answers: settings
    examples: ["our dials are {a}"]
    rules: ["vary {a}"]
  what is measured:
    blanks: *some
    cues: ["{a} is the measured", "{a} is the result", "{a} is the output", "{a} is the outcome", is measured, are measured, we measure, i measure, an outcome, an output, a result, a response, are outputs,
           are outcomes, are results, are responses, "can't set", cannot set, "can't control", cannot control, not a setting,
           "isn't something", not something, out of my control, out of our control, uncontroll, only recorded, just recorded]
    unless: [better, maximi, minimi, highest, lowest]
    rules: ["measure {a}"]
  a column is ignored:
    {blanks: *some, cues: [ignore], rules: ["ignore {a}"]}
  an uncertain input:
    blanks: *some
    cues: [uncertain, unknown, not known, "don't know", dont know, do not know, not sure, unsure, estimated]
    examples: ["the true {a} is unknown"]
    rules: ["uncertain {a}"]
  the mean of measurements: {blanks: &of {a: trials.*, b: trials.*}, cues: [mean of, average of], rules: ["{a} is the mean of {b}"]}
  the spread of measurements: {blanks: *of, cues: [spread of, deviation of], rules: ["{a} is the spread of {b}"]}
  the variance of measurements: {blanks: *of, cues: [variance of], rules: ["{a} is the variance of {b}"]}
  the rate of measurements: {blanks: *of, cues: [rate of], rules: ["{a} is the rate of {b}"]}
  trials at a time:
    blanks: {n: number}
    cues: [at a time, at once, in parallel, simultaneous, batch of, batches of, per round, per batch, "suggest {n}",
           "propose {n}", "next {n}", "first {n}", "me {n}", "us {n}", "plan {n}", "another {n}", "which {n}", "what {n}",
           "gimme {n}", "pick {n}", "recommend {n}", "queue {n}", "line up {n}", "start with {n}", "{n} together", "{n} to start",
           "{n} a day", "{n} per day", "{n} a night", "{n} overnight", "{n} each round", "{n} a round", "{n} a batch", "{n} a go", "{n} next round", "{n} this round", "{n} next batch",
           "{n} per plate", in one go, side by side, "rounds of {n}", "sets of {n}", "groups of {n}", batch size]
    unless: [budget, left, afford, cost, next one, so far, already, we did, i did]
    examples: ["the rig takes {n} at once"]
    values: {batch: "{n}"}
  trials that are left:
    blanks: {n: amount}
    cues: [budget, left, remaining, afford, in total, in all, enough for, have time for, money for, material for,
           enough, time for, funding for, room for, reagent for, reagents for, parts for, samples for, stock for,
           "allowed {n}", "only have {n}", "can run {n}", "can do {n}", "{n} total",
           "{n} overall", "{n} altogether", "{n} to go", "{n} to spend", "total of {n}", "at most {n}", "{n} or less",
           "no more than {n}", "up to {n}"]
    also: [budget, left, remain, afford, total, in all, enough, for, allow, more, can, only, run, trial, experiment, test, sim,
           overall, altogether, to go, spend]
    unless: [so far, done, have run, ran, logged, at a time, at once, parallel, simultaneous, per, each, a day, together, batch of,
             batches of, in one go, suggest, give me]
    examples: ["there is material left for {n} runs"]
    values: {budget: "{n}"}
  trials so far:
    blanks: {n: number}
    cues: [so far, already, "last {n}", "previous {n}", "these {n}", "our {n}", "my {n}", have run, have done, "ve run", "ve done",
           "ran {n}", "did {n}", here are, these are, attached, log of, results of, results from]
    also: [run, trial, experiment, test, simulation, batch, result]
    always: The trials so far are those in the log
  no more trials:
    cues: [no more trial, no more experiment, no more run, no more test, no more sim, no more budget, no further, any more trial,
           any more experiment, any more run, any more test, any further, "can't run", cant run, cannot run, "can't do any",
           "can't test", cannot test, no new trial, no new experiment, no trials left, no runs left, no experiments left,
           no budget, out of budget, budget is spent, budget is gone, log alone, data alone, log only, offline,
           without more, without further, without running, without new, final recommendation, final answer, stop experimenting,
           done experimenting, no trials allowed, no experiments allowed, "can't afford", cannot afford, budget is used,
           used up the budget, used up our budget, spent the budget, nothing left to spend, existing data only,
           was the last experiment, was the last trial, was the last run, was the last test, was our last, final settings]
    unless: [than, yet]
    values: {budget: "0"}
  no further trials:
    negative: true
    cues: [further, more, new, additional, another, extra, again]
    also: [run, trial, experiment, test, sim, sampl]
    unless: [than, yet, haven, so far, know, sure]
    values: {budget: "0"}
  the trials are over:
    cues: [is over, are over, is finished, has finished, has ended, is closed, out of time, out of money]
    also: [testing, experimenting, campaign, project, programme, program, lab, out of]
    values: {budget: "0"}
  no trials yet:
    cues: [no trials yet, no data yet, no runs yet, no experiments yet, no results yet, nothing run yet, from scratch]
    always: The first trials spread over the ranges
  noisy results:
    cues: [noisy, some noise, some scatter]
    always: The noise is learned from the trials, and a lucky result is discounted
  the size of the noise:
    blanks: {n: amount}
    cues: [noise, noisy, repeatab, repeats, repeat runs, repeated, replicate, duplicates, scatter, measurement error, run to run,
           run-to-run, reproducib, good to, error of, standard deviation, std dev, sigma, accurate to, precise to]
    values: {noise: "{n}"}
  no noise: {cues: [no noise, noiseless, noise-free, noise free, deterministic, not noisy], values: {noise: "0"}}
  the cost of a simulation:
    {blanks: {n: amount}, cues: [simulation cost, simulations cost, run costs, trial costs, sim costs, per simulation, cost of a simulation],
     values: {trial_cost: "{n}"}}
  the cost of a measurement:
    {blanks: {n: amount}, cues: [measurement cost, measurements cost, point costs, observation costs, per measurement, measuring costs,
                                 cost of a measurement, cost of a real measurement],
     values: {measurement_cost: "{n}"}}

beyond:
  an order of trials or a cost of changing over: [changeover, change over, run order, randomi, hard to change, split plot, split-plot]
  drift over time: [drift, ageing, aging, wears]
  a classical design: [factorial, taguchi, plackett, box-behnken, central composite]
  a setting that exists only with another: [only when, only if, only applies, conditional]
  cheap and exact versions of a trial: [fidelity, coarse mesh]

phrasings:
  - parts:
      Where do we point the rig now: asks for a plan
      line up 4 runs: trials to suggest at a time
      the powder will stretch to 22 runs: trials that are left in all
      the old furnace is in the annexe: background
  - parts:
      morning: greeting or filler
      these are the results to date: background
      duplicates agree to about 0.4: standard deviation of repeated trials
      the sensor drifts over a week: drift over time
      what comes next: asks for a plan
  - parts:
      one simulation sets us back $3: cost of a simulation
      a field sample is $20: cost of a real measurement
      each trial should use a new operator: another requirement

example:
  request: >-
    What should I try next to maximise yield? Keep impurity below 2. Temperature can go from 50 to 120,
    and I can run 3 at a time.
  files: [coupling.csv]
  values: {batch: 3}
  rules: ['maximise "Yield (%)"', '"Impurity (%)" at most 2', '"Temperature (C)" from 50 to 120']
