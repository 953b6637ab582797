name: logged-policy
class: offline
summary: a cautious policy learned from logged states, actions and rewards, with a bound on its value
trade_words: [log, logged, logbook, policy, episode, reward, action, state, next state, history, historical,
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
       shared start, adapt to, adapt it to, adapt a polic, adapt the polic, meta-learn, meta learn, today's action]
log_cues: [policy, policies, reward, action, do better, better rule, better than, what should we do, what should i do,
           new site, new shop, new store, new branch, adapt]
header_cues: [episode, trajector, rollout, next state, reward]

tables:
  log: {other_columns: true, open_ended: true}
  new_site: {other_columns: true, open_ended: true}
  today: {other_columns: true, open_ended: true}
  # These two take no sheet of a user. They give sayings the words of the log.
  states: {signs: [name], columns: {name: {kind: text, synonyms: [words of logged states]}}}
  sites: {signs: [name], columns: {name: {kind: text, synonyms: [words of logged sites]}}}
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
    hints: &discount [discount, gamma, γ, interest]
    cues: *discount
    default: 0.95
    assumption: Each step counts {} times as much as the one before
  caution:
    label: caution, in standard errors
    possible: [0, 10]
    hints: &caution [caution, cautious, pessimis, standard error, sigma, conservat]
    cues: *caution
  least_tries:
    label: fewest tries before an action is trusted
    unit: try
    nouns: [try, trie, sample, observation, visit, example]
    whole: true
    possible: [1, 200000]
    hints: &tries [tried, tries, seen, trust, times, samples, observations, visits, examples, min count, minimum count]
    cues: *tries
    default: 5
    assumption: An action is trusted in a state after {} there
  held_out:
    label: share of the episodes to test on
    unit: "%"
    possible: [10, 70]
    hints: &held [held out, hold out, holdout, hold back, keep back, set aside, test, validat]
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
    blanks: {columns: log.*+}
    one_clause: true
    cues: ["state is {columns}", "states are {columns}", "state: {columns}", "state = {columns}", "state column {columns}",
           "state variable {columns}", "{columns} is the state", "{columns} are the state", "{columns} as the state",
           "{columns} as state", "{columns} is our state", "{columns} make up the state", "{columns} form the state",
           "{columns} describe the state", "state consists of {columns}", "we see {columns}", "we observe {columns}",
           "we look at {columns}", "based on {columns}", "depending on {columns}", "depend on {columns}", "go by {columns}"]
    negative: false
    unless: [also, too]
    answers: state
    examples: ["the crew can see {columns} before choosing"]
    rules: ["state {columns}"]
  is part of the state too:
    blanks: {columns: log.*+}
    one_clause: true
    cues: [part of the state, to the state, in the state, into account, "also depend on {columns}", "also look at {columns}",
           matters too, also matters]
    negative: false
    rules: ["state also {columns}"]
  is the next state:
    blanks: {columns: log.*+}
    one_clause: true
    cues: ["next state is {columns}", "next state: {columns}", "next state = {columns}", "next states are {columns}",
           "{columns} is the next state", "{columns} are the next state", "{columns} as the next state", "{columns} as next state"]
    rules: ["next state {columns}"]
  is the action:
    blanks: {column: log.*}
    cues: ["action is {column}", "action: {column}", "action = {column}", "action column {column}", "actions are {column}",
           "decision is {column}", "{column} is the action", "{column} is the decision", "{column} is our decision",
           "{column} is our action", "{column} as the action", "{column} as action", "{column} is what we", "we choose {column}",
           "we decide {column}", "we set {column}", "we control {column}", "we pick {column}", "i choose {column}",
           "i decide {column}", "i set {column}", "i control {column}", "they choose {column}", "we chose {column}"]
    negative: false
    answers: action
    examples: ["{column} is up to us"]
    rules: ["action {column}"]
  is the reward:
    blanks: {columns: log.*+}
    one_clause: true
    cues: ["reward is {columns}", "reward: {columns}", "reward = {columns}", "reward column {columns}", "rewards are {columns}",
           "{columns} is the reward", "{columns} is our reward", "{columns} as the reward", "{columns} as reward",
           "{columns} is the payoff", "{columns} is the profit", "maximi {columns}", "more {columns}", "most {columns}",
           "increase {columns}", "highest {columns}", "raise {columns}"]
    negative: false
    unless: [than, at most]
    answers: reward
    examples: ["we are after as much {columns} as we can get"]
    rules: ["reward {columns}"]
  is the cost:
    blanks: {columns: log.*+}
    one_clause: true
    cues: ["cost is {columns}", "cost: {columns}", "cost = {columns}", "costs are {columns}", "{columns} is the cost",
           "{columns} is a cost", "{columns} are costs", "{columns} are the costs", "{columns} as the cost", "{columns} as a cost",
           "minimi {columns}", "less {columns}", "least {columns}", "lowest {columns}", "reduce {columns}", "cut {columns}",
           "lower {columns}", "minus {columns}", "{columns} down", "{columns} low"]
    negative: false
    unless: [than, at least, bound]
    rules: ["cost {columns}"]
  tells the episodes apart:
    blanks: {columns: log.*+}
    one_clause: true
    cues: ["episode is {columns}", "episode: {columns}", "episode = {columns}", "episodes are {columns}",
           "{columns} is the episode", "{columns} is an episode", "{columns} is one episode", "{columns} as the episode",
           "{columns} as an episode", "{columns} as episode", "{columns} are the episode", "episode per {columns}",
           "{columns} is a run", "{columns} is one run"]
    rules: ["episode {columns}"]
  names the site:
    blanks: {column: log.*}
    cues: ["site is {column}", "site: {column}", "site = {column}", "sites are {column}", "{column} is the site",
           "{column} is a site", "{column} as the site", "{column} as a site", "{column} are the sites", "policy per {column}"]
    rules: ["site {column}"]
  gives the time:
    blanks: {column: log.*}
    cues: ["{column} is the time", "{column} is the date", "{column} is the step", "time is {column}", "sorted by {column}",
           "{column} gives the order"]
    rules: ["time {column}"]
  marks the end:
    blanks: {column: log.*}
    cues: ["{column} marks the end", "{column} is the done", "{column} is terminal", "{column} ends the", "{column} ends an"]
    rules: ["done {column}"]
  left out:
    blanks: {columns: log.*+}
    one_clause: true
    cues: ["ignor {columns}", "leave out {columns}", "exclud {columns}", "disregard {columns}", "drop {columns}",
           "don't use {columns}", "do not use {columns}", irrelevant, unreliable]
    rules: ["ignore {columns}"]
  episodes really end:
    cues: [episodes end, episodes really end, episode really ends, episodes are complete, episodes terminate,
           nothing follows, last row is terminal, last step is terminal]
    negative: false
    rules: ["episodes end"]
  a reading today:
    blanks: {column: log.*, value: amount}
    cues: &now [today, now, currently, at the moment, this morning, tonight, tomorrow, this week, at present, we are in, we're in,
                we are at, we're at, current]
    bare: true
    negative: false
    unless: [at most, at least, more than, less than, max, above, below, over, under, up to, tried, seen]
    examples: ["{column} stands at {value} as we speak"]
    rules: &reading ["now {column} is {value}"]
  an amount in hand:
    blanks: {value: amount, column: log.*}
    cues: ["in {column}", on hand, left]
    negative: false
    unless: [at most, at least, more than, less than, max, above, below, over, under, up to, tried, seen]
    one_clause: true
    rules: *reading
  the state today:
    blanks: {words: states+}
    cues: [today, now, currently, at the moment, this morning, tonight, tomorrow, this week, at present, we are in, we're in,
           current, "is {words}", "it's {words}", "are {words}", "looks {words}", "reads {words}", "when {words}", "if {words}"]
    bare: true
    negative: false
    unless: [site, shop, store, branch, plant, always, must]
    rules: ["now {words}"]
  one column's word today:
    blanks: {column: log.*, word: states}
    cues: ["is {word}", "= {word}", today, now, currently]
    bare: true
    negative: false
    one_clause: true
    unless: [always, must]
    rules: ["now {column} is {word}"]
  for one site:
    blanks: {site: sites}
    cues: ["for {site}", "adapt {site}", "at {site}", "to {site}", "in {site}", new, opened, should, today]
    bare: true
    negative: false
    examples: ["this is about {site}"]
    rules: ["adapt to {site}"]
  for a numbered site:
    blanks: {site: number}
    cues: ["new site {site}", "new shop {site}", "new store {site}", "new branch {site}", "new plant {site}"]
    unless: [have, has, with, only, just, from, after, episode, week, day, month]
    one_clause: true
    rules: ["adapt to number {site}"]
  for a new site:
    cues: [new site, new shop, new store, new branch, new plant, new location, new kiosk, new outlet, new depot, new warehouse,
           shared start]
    rules: ["a new site"]
  an action is forbidden:
    blanks: {actions: policy+}
    cues: ["never {actions}", not, cannot, "can't", cant, "don't", dont, "no", without, "isn't", "won't", avoid]
    negative: true
    examples: ["{actions} is not open to us"]
    rules: ["never {actions}"]
  at most:
    blanks: &limit {column: log.*, limit: amount}
    cues: ["at most {limit}", "max {limit}", "max {column}", "up to {limit}", "<= {limit}", "{limit} or less", "{limit} or fewer",
           "{limit} max", "{limit} tops", "capped {limit}", "cap {column}", "limit {column}", "limited to {limit}"]
    rules: &at_most ["{column} at most {limit}"]
  not above:
    {blanks: *limit, cues: ["more than {limit}", "above {limit}", "over {limit}", "exceed {limit}"], negative: true, rules: *at_most}
  at least:
    blanks: *limit
    cues: ["at least {limit}", "minimum {limit}", ">= {limit}", "{limit} or more"]
    unless: [tried, seen, times, trust]
    rules: &at_least ["{column} at least {limit}"]
  not below:
    {blanks: *limit, cues: ["less than {limit}", "fewer than {limit}", "below {limit}", "under {limit}"], negative: true,
     unless: [tried, seen, times, trust], rules: *at_least}
  tries before an action is trusted:
    blanks: {count: number}
    cues: ["tried {count}", "seen {count}", "taken {count}", "trust {count}"]
    one_clause: true
    values: {least_tries: "{count}"}
  stays with the log where it is thin:
    cues: [log is thin, data is thin, logs are thin, stay close, stays close, stick close, stay with the log, stays with the log,
           be cautious, be careful, be conservative, play it safe, no simulator, without a simulator]
    always: The policy stays with the logged one wherever the log shows nothing surely better
  comes with a bound:
    cues: [lower bound, confidence interval, confidence bound, how sure, how confident]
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
