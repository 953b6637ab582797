name: logged-policy
class: offline
summary: a cautious policy learned from logged states, actions and rewards, with a bound on its value
trade_words: [next stock, new site, other sites, transfer, learnt,
  log, logged, logbook, policy, episode, reward, action, state, next state, history, historical,
  past decisions, operator, do better, doing better, improve, learn, cautious, conservative, offline, rule of thumb,
  current practice, what we did, discount, step, outcome]
about: learning a safer, better policy from a log of past actions and rewards
openers:
  - Learn a policy from our logged episodes
  - Could we do better than the operators did in this history of actions and rewards?
  - Adapt what the other sites learned to the new one
cues: [offline rl, offline reinforcement, offline polic, offline learn, off-policy, off policy, batch rl, reinforcement learning,
       q-learning, episode, trajectories, rollouts, logged polic, logging polic, behaviour polic, behavior polic, logged action,
       logged decision, logged transition, logged episode, logs alone, log alone, only logs, only have logs, only have a log,
       only have this log, only have the log, no simulator, without a simulator, learn a polic, learn the polic, learn a better,
       learn a safe, learn a cautious, learn a conservative, learn a good, learn an improved, learn the best polic,
       learn a rule, learn what to do, learn an ordering, learn a reorder, learn a maintenance, learn a pricing, learned polic,
       learnt polic, saved polic, better polic, safer polic, safe polic, cautious polic, conservative polic, improved polic,
       improve the polic, improve our polic, improve on the polic, improve on our, improve on what, policy from log,
       policy from the log, policy from this log, policy from these log, policy from our log, policy from my log,
       policy from it, policy from the attached, policy from past, policy from histor, rule from this log, rule from the log,
       past decisions, decision log, log of decisions, log of our decisions, log of state, log of what, logs of what,
       "state, action", "states, actions", state-action, is the reward, the reward is, is the action, the action is,
       starting polic, order logs, ordering logs, can we do better, could we do better, could we be doing better,
       shared start, adapt to, adapt it to, adapt a polic, adapt the polic, meta-learn, meta learn, today's action]
log_cues: [policy, policies, reward, action, do better, better rule, better than, what should we do, what should i do,
           new site, new shop, new store, new branch, adapt]
header_cues: [episode, trajector, rollout, next state, reward, next stock, next inventory, next level, next condition, stock next,
              stock after, state after, condition after, action taken]

tables:
  log: {other_columns: true, open_ended: true}
  new_site: {other_columns: true, open_ended: true}
  today: {other_columns: true, open_ended: true}
  # These three take no sheet of a user. They give sayings the words and the columns of the log, by their role.
  states: {signs: [name], other_columns: true, columns: {name: {kind: text, synonyms: [words of logged states]}}}
  outcomes: {signs: [name], other_columns: true, columns: {name: {kind: text, synonyms: [words of logged outcomes]}}}
  sites: {signs: [name], other_columns: true, columns: {name: {kind: text, synonyms: [words of logged sites]}}}
  policy:
    signs: [grounds]
    other_columns: true
    columns:
      action: {kind: text, synonyms: [action]}
      grounds: {kind: text, synonyms: [grounds]}
      usual_action: {kind: text, synonyms: [usual action]}
      times_tried: {synonyms: [times tried]}
      times_seen: {synonyms: [times seen]}
      estimated_gain: {synonyms: [estimated gain]}

parameters:
  discount:
    label: discount factor per step
    also_in: ["%"]
    possible: [0, 100]
    hints: &discount [discount, gamma, γ, interest, future counts, future is worth, tomorrow counts, tomorrow is worth, next step counts,
                      weight the future, weight on the future, decay]
    cues: *discount
    default: 0.95
    assumption: Each step counts {} times as much as the one before
  caution:
    label: caution, in standard errors
    possible: [0, 10]
    hints: &caution [caution, cautious, pessimis, standard error, std err, sigma, conservat, safety margin, safety factor]
    cues: *caution
  least_tries:
    label: fewest tries before an action is trusted
    unit: try
    nouns: [try, trie, sample, observation, visit, example, attempt, occurrence]
    whole: true
    possible: [1, 200000]
    hints: &tries [tried, tries, seen, trust, times, samples, observations, visits, examples, min count, minimum count,
                   attempts, occurrences, rely on, believe]
    cues: *tries
    default: 5
    assumption: An action is trusted in a state after {} there
  held_out:
    label: share of the episodes to test on
    unit: "%"
    possible: [10, 70]
    hints: &held [held out, hold out, holdout, hold-out, held-out, hold back, held back, keep back, aside, reserv, test, validat,
                  evaluat, to check, for checking]
    cues: *held
  bands:
    label: number of bands for a reading
    unit: band
    nouns: [band, bin, bucket]
    whole: true
    possible: [2, 200]
    hints: &bands [band, bin, bucket, discreti]
    cues: *bands

sayings:
  is the state:
    blanks: &columns {columns: log.*+}
    one_clause: true
    cues: ["state is {columns}", "{columns} is the state", "{columns} for the state", "state consists of {columns}",
           "state comes from {columns}", "observation is {columns}", "{columns} is the observation", "feature is {columns}",
           "{columns} is the feature", "context is {columns}", "{columns} is the context", "situation is {columns}",
           "{columns} is the situation", "{columns} is the condition", "we see {columns}", "they see {columns}",
           "can see {columns}", "observe {columns}", "look at {columns}", "looks at {columns}", "looking at {columns}",
           "based on {columns}", "basis of {columns}", "depending on {columns}", "depend on {columns}", "depends on {columns}",
           "according to {columns}", "go by {columns}", "goes by {columns}", "going by {columns}", "given the {columns}", "s = {columns}", "checks the {columns}",
           "function of {columns}", "condition on {columns}", "{columns} we see", "{columns} they see", "{columns} saw",
           "{columns} observe", "{columns} we know", "{columns} beforehand", "{columns} known before"]
    negative: false
    unless: &further [also, too, as well, add, part of, include]
    answers: state
    replaces: true
    examples: ["the crew can see {columns} before choosing"]
    rules: ["state {columns}"]
  is chosen by:
    blanks: {columns: states.*+}
    one_clause: true
    cues: ["from the {columns}", "for each {columns}", "for every {columns}", "for a given {columns}"]
    also: [decid, choos, chose, pick]
    unless: [log, file, data, record, sheet, histor]
    replaces: true
    rules: ["state {columns}"]
  is part of the state too:
    blanks: *columns
    one_clause: true
    cues: [part of the state, to the state, in the state, into the state, into account, "also depend {columns}",
           "also look {columns}", "also include {columns}", "also use {columns}", "also consider {columns}",
           "factor in {columns}", "account for {columns}", "{columns} matter", "{columns} is the state", "state is {columns}"]
    also: [also, too, as well, add, part of, includ, account, factor, matter, in the state]
    unless: [what matters, all that, most]
    negative: false
    rules: ["state also {columns}"]
  is the next state:
    blanks: *columns
    one_clause: true
    cues: ["next state is {columns}", "{columns} is the next state", "resulting state is {columns}",
           "{columns} is the resulting state", "{columns} is the state after", "{columns} is the following state",
           "{columns} is the new state"]
    replaces: true
    rules: ["next state {columns}"]
  is the action:
    blanks: &column {column: log.*}
    one_clause: true
    cues: ["action is {column}", "{column} is the action", "{column} for the action", "action taken is {column}",
           "decision is {column}", "{column} is the decision", "choice is {column}", "{column} is the choice",
           "control is {column}", "{column} is the control", "lever is {column}", "{column} is the lever",
           "{column} is the knob", "{column} is the intervention", "{column} is the treatment", "{column} is the move",
           "a = {column}"]
    negative: false
    answers: action
    replaces: true
    examples: ["{column} is up to us"]
    rules: ["action {column}"]
  is what we choose:
    blanks: {column: policy.*}
    one_clause: true
    cues: [can set, "choos {column}", "chose {column}", "decid {column}", "pick {column}", "how much {column}", "how many {column}", "what we do {column}",
           "what we did {column}", "what they did {column}", "what was done {column}", "{column} we did", "{column} we do",
           "{column} they did", "{column} he did", "{column} was done", "{column} decid", "{column} choos", "{column} chose",
           "{column} pick", "{column} is what we", "{column} is what they", "{column} is what the", "{column} is what i"]
    unless: [see, saw, observ, know, knew, want, earn, made, make, paid, pay, cost, spen, get, got, care, measur, look,
             before, maximi, minimi, "?", should, today]
    negative: false
    replaces: true
    rules: ["action {column}"]
  is the reward:
    blanks: &outcomes {columns: outcomes.*+}
    one_clause: true
    cues: ["reward is {columns}", "{columns} is the reward", "{columns} for the reward", "payoff is {columns}",
           "{columns} is the payoff", "{columns} is the profit", "{columns} is the return", "{columns} is the score",
           "{columns} is the gain", "{columns} is the goal", "{columns} we care about", "r = {columns}", "{columns} we earn", "{columns} we made", "what we earn {columns}", maximi,
           "more {columns}", "the most {columns}", "for most {columns}", "max {columns}", "increas {columns}",
           "highest {columns}", "higher {columns}", "high {columns}", "rais {columns}", "boost {columns}", "best {columns}",
           "as much {columns}", "{columns} as high", "{columns} more of", "{columns} higher is better",
           "{columns} more is better", "{columns} the higher"]
    negative: false
    unless: [than, at most]
    answers: reward
    replaces: true
    examples: ["we are after as much {columns} as we can get"]
    rules: ["reward {columns}"]
  is the cost:
    blanks: *outcomes
    one_clause: true
    cues: ["cost is {columns}", "{columns} is the cost", "{columns} for the cost", "it costs is {columns}", "penalty is {columns}",
           "{columns} is the penalty", "loss is {columns}", "{columns} is the loss", "{columns} it cost", "{columns} we pay",
           "{columns} we paid", minimi, "less {columns}", "fewer {columns}", "least {columns}", "lowest {columns}",
           "fewest {columns}", "reduc {columns}", "cut {columns}", "lower {columns}", "low {columns}", "minus {columns}",
           "save {columns}", "as little {columns}", "as few {columns}", "{columns} down", "{columns} low", "{columns} less",
           "{columns} as little", "{columns} as small", "{columns} minimum", "{columns} the lower"]
    negative: false
    unless: [than, at least, bound, into, band, bin, bucket]
    replaces: true
    rules: ["cost {columns}"]
  tells the episodes apart:
    blanks: *columns
    one_clause: true
    cues: ["episode is {columns}", "{columns} is the episode", "episode id is {columns}", "{columns} for the episode",
           "episode per {columns}", "episode for each {columns}", "episodes by {columns}", "{columns} episodes apart",
           "{columns} separates the episode", "trajectory is {columns}", "{columns} is the trajector", "trajectory per {columns}",
           "{columns} is the run", "{columns} is the sequence", "{columns} is independent", "{columns} is the rollout", "group by {columns}",
           "grouped by {columns}"]
    replaces: true
    rules: ["episode {columns}"]
  names the site:
    blanks: *column
    one_clause: true
    cues: ["site is {column}", "{column} is the site", "{column} for the site", "{column} is the location", "{column} names the site",
           "policy per {column}", "separate policy {column}", "{column} own policy"]
    unless: [new]
    replaces: true
    rules: ["site {column}"]
  gives the time:
    blanks: *column
    one_clause: true
    cues: ["{column} is the time", "{column} is the date", "{column} is the step", "{column} is the clock", "{column} is the order of",
           "time is {column}", "timestamp is {column}", "sorted by {column}", "sort by {column}", "ordered by {column}",
           "in order of {column}", "{column} gives the order"]
    replaces: true
    rules: ["time {column}"]
  marks the end:
    blanks: *column
    one_clause: true
    cues: ["{column} is the end", "{column} is the done", "{column} is the terminal", "{column} is the last", "{column} ends the",
           "{column} ends an", "{column} flags the", "{column} says when", "{column} tells when", "{column} shows when",
           "{column} marks when", "done flag is {column}", "end flag is {column}", "terminal flag is {column}", "ends when {column}"]
    also: [end, done, termin, last, finish, over, clos, complet]
    replaces: true
    rules: ["done {column}"]
  left out:
    blanks: *columns
    one_clause: true
    cues: [ignore]
    rules: ["ignore {columns}"]
  episodes really end:
    cues: [episodes end, episodes really, episodes do end, episodes actually end, episodes truly end, episode really ends,
           episodes are complete, episodes terminate, episodes are finite, nothing follows, nothing comes after,
           nothing happens after, nothing carries, episode ends with, episode ends at, episode ends after, last row is terminal, last step is terminal, really over, really does end, really ends]
    rules: ["episodes end"]
    unless: [never end, not end, t end, t really, not really]
  a reading today:
    blanks: {column: states.*, value: amount}
    cues: &now [today, now, currently, at the mo, this morning, this afternoon, this evening, tonight, tomorrow, this week, at present,
                presently, atm, we are in, we're in, we are at, we're at, current, latest, as we speak, reads, is showing, sitting at,
                stands at, down to, "is {value}", "is at {value}", "with {column}"]
    bare: true
    negative: false
    unless: &bounds [at most, at least, more than, less than, max, minimum, above, below, over, under, up to, tried, seen, usually,
                     normally, most days, on average, typically, used to, last week, yesterday]
    examples: ["{column} stands at {value} as we speak"]
    rules: &reading ["now {column} is {value}"]
  an amount in hand:
    blanks: {value: amount, column: "states.*?"}
    cues: ["in {column}", "of {column}", on hand, in hand, left, on the shelf, in the tank, in store, "it's {value}", "its {value}",
           "it is {value}", "reads {value}", "we're at {value}", "we are at {value}", "down to {value}", "have {value}", "has {value}", "got {value}"]
    also: [today, now, current, at the mo, this morning, tonight, at present, atm, hand, left, shelf, tank, in store, when it, when we]
    negative: false
    unless: *bounds
    one_clause: true
    rules: *reading
  none in hand:
    blanks: {column: states.*}
    cues: ["out of {column}", "no {column}", "zero {column}", "{column} is empty", "{column} is gone", "{column} has run out"]
    also: [today, now, current, at the mo, this morning, at present, left, we're, we are]
    unless: [never, often, keep, avoid, when, if]
    one_clause: true
    rules: ["now {column} is 0"]
  the state today:
    blanks: {words: states+}
    cues: [today, now, currently, at the mo, this morning, this afternoon, this evening, tonight, tomorrow, this week, at present,
           presently, atm, we are in, we're in, current, latest, "is {words}", "it's {words}", "its {words}", "are {words}",
           "looks {words}", "sounds {words}", "seems {words}", "reads {words}", "showing {words}", "gone {words}", "got {words}",
           "started {words}", "running {words}", "with a {words}", "for a {words}", "have a {words}", "meant {words}",
           "actually {words}", "sorry {words}", "make that {words}", "when {words}", "if {words}"]
    bare: true
    negative: false
    presumed: true
    unless: [always, must, usually, often, used to, mostly, tend, states are, levels are, values are, can be, either, ranges, or,
             covers, includes, we can]
    replaces: true
    rules: ["now {words}"]
  one column's word today:
    blanks: {column: states.*, word: states}
    cues: ["is {word}", "= {word}", ": {word}", today, now, currently, current]
    bare: true
    negative: false
    one_clause: true
    unless: [always, must, usually, often, used to, can be, either]
    replaces: true
    rules: ["now {column} is {word}"]
  for one site:
    blanks: {site: sites}
    cues: ["for {site}", "adapt {site}", "at {site}", "to {site}", "in {site}", "about {site}", "meant {site}", "focus {site}", new,
           open, should, today, only has, has only, just, target]
    bare: true
    negative: false
    unless: [from, like, similar, than]
    replaces: true
    examples: ["this is about {site}"]
    rules: ["adapt to {site}"]
  for a numbered site:
    blanks: {site: number}
    cues: ["new site {site}", "new shop {site}", "new store {site}", "new branch {site}", "new plant {site}"]
    unless: [have, has, with, only, just, from, after, episode, week, day, month]
    one_clause: true
    rules: ["adapt to number {site}"]
  for a site by its number:
    {blanks: {column: sites.*, site: number}, cues: ["new {column}"], bare: true, one_clause: true, replaces: true,
     unless: [from, like, than, week, day, month], rules: ["adapt to number {site}"]}
  for a new site:
    cues: [new site, new shop, new store, new branch, new plant, new location, new kiosk, new outlet, new depot, new warehouse,
           opening a, opening one, about to open, no history yet, no log yet, no logs yet, no data yet, no data for it, starting policy, shared start]
    rules: ["a new site"]
  an action is forbidden:
    blanks: {actions: policy+}
    cues: ["never {actions}", not, cannot, "can't", cant, "don't", dont, "no", without, "isn't", "aren't", "won't", "mustn't",
           "shouldn't", "couldn't", avoid]
    negative: true
    unless: [know, sure, understand]
    examples: ["{actions} is not open to us"]
    rules: &never ["never {actions}"]
  an action is ruled out:
    blanks: {actions: policy+}
    cues: [rule out, ruled out, "ban {actions}", banned, forbid, prohibit, disallow, off the table, off limits, out of the question,
           unavailable, impossible, is out, are out, "exclude {actions}", "stop {actions}", "drop {actions}"]
    rules: *never
  at most:
    blanks: &limit {column: policy.*, limit: amount}
    cues: &most [at most, or less, less than, "up to {limit}", "only {limit}"]
    negative: false
    unless: &counting [tried, seen, times, trust]
    rules: &at_most ["{column} at most {limit}"]
  not above: {blanks: *limit, cues: [more than], negative: true, unless: *counting, rules: *at_most}
  at least:
    {blanks: *limit, cues: [at least, or more], negative: false, unless: *counting, rules: &at_least ["{column} at least {limit}"]}
  not below: {blanks: *limit, cues: [less than], negative: true, unless: *counting, rules: *at_least}
  the action is at most:
    blanks: &unnamed {column: "policy.*?", limit: amount}
    one_clause: true
    cues: ["at most {limit}", "{limit} or less", "up to {limit}"]
    also: &acts [action, order, buy, bake, give, dose, apply, send, deliver, restock, top up, add, cap it, limit it]
    negative: false
    unless: *counting
    rules: *at_most
  the action is not above:
    {blanks: *unnamed, one_clause: true, cues: ["more than {limit}"], also: *acts, negative: true, unless: *counting, rules: *at_most}
  the action is at least:
    {blanks: *unnamed, one_clause: true, cues: ["at least {limit}", "{limit} or more"], also: *acts, negative: false,
     unless: *counting, rules: *at_least}
  the action is not below:
    {blanks: *unnamed, one_clause: true, cues: ["less than {limit}"], also: *acts, negative: true, unless: *counting, rules: *at_least}
  tries before an action is trusted:
    blanks: {count: number}
    cues: ["tried {count}", "seen {count}", "taken {count}", "done {count}", "used {count}", "trust {count}", "logged {count}"]
    also: [tried, seen, trust, times]
    one_clause: true
    values: {least_tries: "{count}"}
  a split into training and testing:
    blanks: {train: "%", test: "%"}
    frames: ["train|learn|fit on {train} ,? and? test|validate|evaluate on the? other|remaining|last? {test}"]
    values: {held_out: "{test}"}
  stays with the log where it is thin:
    cues: [log is thin, data is thin, logs are thin, stay close, stays close, stick close, stay with the log, stays with the log,
           be cautious, be careful, be conservative, play it safe, no simulator, without a simulator, be worse than, no worse than,
           do worse, nothing risky, "can't experiment", cannot experiment, "can't try things", only if it is better,
           "only if it's better"]
    always: The policy stays with the logged one wherever the log shows nothing surely better
  comes with a bound:
    cues: [lower bound, confidence interval, confidence bound, how sure, how confident, how much better]
    always: The policy's value is given with a bound, beside the logged policy's

beyond:
  a budget or a limit on risk: [budget, cvar, variance, worst case, worst-case, service level, "% of the time"]
  a guarantee: [guarantee, prove]
  trying things out live: [explore online, a/b test, live trial]
  decisions that link the sites: [transship, transfer stock, between the sites, between shops, between sites]

phrasings:
  - parts:
      Work out a wiser habit from these records: asks for a plan
      gamma is 0.8: discount factor per step
      the rows were exported from our old system: background
      trust nothing seen under 12 times: fewest tries before an action is trusted
  - parts:
      hello: greeting or filler
      each line shows what we saw, did and earned: background
      keep back 30% for testing: share of the episodes to test on
      the yearly budget is fixed: a budget or a limit on risk
      tell me what to do and what it is worth: asks for a plan
  - parts:
      it only opened a month ago: background
      use 6 bins: number of bands for a reading
      the union has to agree first: another requirement
      carry over what the others learned: asks for a plan
      set the caution to 2: caution, in standard errors

example:
  request: Learn a better policy from these logs and adapt it to Ferry. Today stock is 1.
  files: [kiosks.csv]
