name: markov-decisions
class: markov
summary: the best action in every state of a Markov decision process, from its table of transitions
trade_words: [markov, mdp, state, action, transition, next state, from state, to state, probability, prob, reward,
  discount, gamma, policy, horizon, long run, absorbing, terminal, repair or replace]
about: a Markov decision process of states, actions and transitions
openers:
  - Solve this MDP by policy iteration
  - Find the optimal policy from these transition probabilities
  - In which condition should we overhaul, given how it deteriorates?
cues: [markov, markov decision, mdp, value iteration, policy iteration, bellman, transition probabilit, transition matri,
       transition table, table of transitions, these transitions, discount factor, in each state, for each state,
       in every state, for every state, long-run average, long run average, gridworld, stationary policy,
       optimal policy, discount 0, discount 0., discount of 0, discount of 0., discount factor 0, discount factor of 0,
       discount factor is 0, gamma = 0, gamma=0]

tables:
  rewards:
    signs: [state]
    called: [reward, cost, payoff, profit]
    other_columns: true
    columns:
      state: &state
        kind: text
        synonyms: [state, from state, current state, condition, s, from, start state, state now, current condition,
                   from condition, state from, current, source state, old state, situation, status, machine state,
                   this state, state t, i, zustand, age, age class, wear, wear level, stock level, inventory level]
      action: &action
        {kind: text, synonyms: [action, decision, a, choice, control, option, move, act, alternative, treatment, aktion]}
      reward: &reward
        synonyms: [reward, payoff, profit, r, revenue, income, gain, return, immediate reward, expected reward, utility,
                   earnings, benefit, net, margin]
      cost: &cost {synonyms: [cost, expense, c, immediate cost, expected cost, costs, loss, penalty, kosten]}
      final: {synonyms: [terminal value, final value, terminal reward, terminal cost, final, terminal, salvage, end value]}
  transitions:
    question: >-
      What can happen? Give me a file (CSV, TSV or Excel) or paste a table with a row for each transition: the state,
      the action, the next state, its probability, and the reward or cost. I do not read transitions from sentences.
      Paste them under the line “state,action,next,probability,cost”, as in “worn,repair,good,0.9,400”.
    signs: [probability, action]
    called: [transition, matrix, mdp, dynamics]
    other_columns: true
    columns:
      state: *state
      action: *action
      next:
        kind: text
        synonyms: [next state, to state, next, to, new state, successor, s next, next s, s2, sp, s prime, end state,
                   next condition, to condition, state to, resulting state, result, outcome, target state, becomes,
                   destination, state next, goes to, j, folgezustand, next age, next age class, next wear, next level,
                   next stock level, next inventory level]
      probability:
        synonyms: [probability, prob, p, chance, likelihood, transition probability, pr, proba, wahrscheinlichkeit]
      reward: *reward
      cost: *cost

parameters:
  discount:
    label: discount factor or interest rate per period
    also_in: ["%"]
    possible: [0, 100]
    hints: [discount, discou, gamma, γ, beta, β, alpha, factor, interest, rate, cost of capital, wacc]
    against: [horizon]
  horizon:
    label: horizon, or number of periods
    also_in: [period, day, week, month, year, h]
    whole: true
    possible: [1, 1000000]
    hints: [horizon, period, step, stage, epoch, day, week, month, quarter, year, season, round, turn, shift, decisions]
    against: [discount, gamma, interest]
  start: {label: starting state, words: true}
  method:
    label: method
    words: true
    means: {value iteration: [value iter], policy iteration: [policy iter]}

goals:
  average: {label: wants the best long-run average, cues: [average, long run, long-run]}
  total: {label: wants the best total until it ends, cues: [until, undiscounted]}

sayings:
  judged by the long-run average:
    cues: [long run, long-run, average reward, average cost, average profit, on average, steady state, average per]
    unless: [discount factor, discounted, gamma]
    goal: average
  judged by the total until it ends:
    cues: [until it ends, until the end, until absorption, undiscounted, no discount, without discount]
    unless: [average]
    goal: total
  where it starts:
    blanks: {state: transitions.state}
    cues: [start, begin, initial, currently, right now, now in, today, at the mo, we are in, we're in, at present, presently, atm,
           this morning, as of now, is now, "{state} now"]
    examples: ["we begin in {state}"]
    values: {start: "{state}"}
  an action is required in a state:
    blanks: {states: transitions.state+, action: transitions.action}
    negative: false
    cues: [must, always, have to, has to, force, insist, required]
    examples: ["in {states} we have to {action}"]
    rules: ["in {states} do {action}"]
  an action is not allowed:
    blanks: {action: transitions.action, states: "transitions.state+?"}
    negative: true
    cues: [not, never, cannot, "can't", cant, "don't", dont, "no", without, "isn't"]
    examples: ["{action} is not an option in {states}"]
    rules: ["in {states} do not {action}", "never {action}"]
  what an action earns in a state:
    blanks: &priced_in {action: transitions.action, states: transitions.state+, amount: amount}
    negative: false
    cues: &earning [earn, pay, paid, reward, profit, yield, bring, brought, gives, gave]
    unless: [more, less, extra, by, "%", percent, twice, double, half, times, probabilit, chance, discount, cost]
    examples: ["{action} earns {amount} in {states}"]
    rules: ["in {states} {action} earns {amount}"]
  what an action costs in a state:
    blanks: *priced_in
    negative: false
    cues: [cost]
    unless: [more, less, extra, by, "%", percent, twice, double, half, times, probabilit, chance, discount]
    examples: ["{action} costs {amount} in {states}"]
    rules: ["in {states} {action} costs {amount}"]
  what an action earns:
    blanks: &priced {action: transitions.action, amount: amount}
    negative: false
    cues: *earning
    unless: [more, less, extra, by, "%", percent, twice, double, half, times, probabilit, chance, discount, cost,
             state, when, "in "]
    examples: ["{action} earns {amount}"]
    rules: ["{action} earns {amount}"]
  what an action costs:
    blanks: *priced
    negative: false
    cues: [cost]
    unless: [more, less, extra, by, "%", percent, twice, double, half, times, probabilit, chance, discount,
             state, when, "in "]
    examples: ["{action} costs {amount}"]
    rules: ["{action} costs {amount}"]

beyond:
  a state that cannot be seen: [pomdp, partially observ, hidden state, cannot observe, "can't observe", noisy sensor]
  limits on risk or on a budget: [budget, variance, risk averse, risk-averse, cvar, worst case, "% of the time"]
  continuous time or states: [continuous, semi-markov]
  an opponent: [opponent, adversar, two-player]

phrasings:
  - parts:
      What should the crew do in each case?: asks for a plan
      gamma is 0.8: discount factor or interest rate per period
      it's for the pump house: background
  - parts:
      hello: greeting or filler
      look 24 months ahead: horizon, or number of periods
      the annual budget is fixed: limits on risk or on a budget
  - parts:
      money earns 3% interest: discount factor or interest rate per period
      inspections need two people: another requirement
      solve it: asks for a plan

example:
  request: What should we do with the press in each state? Use a discount factor of 0.95.
  files: [press.csv]
  values: {discount: 0.95}
