name: uncertain-choices
class: influence
summary: the best policy for decisions under uncertainty, with the value of information and where the choice flips
trade_words: [otherwise, whatever happens, recommend, uncertain, chance, probability, odds, likely, likelihood,
  scenario, outcome, payoff, expected, risk, risky, risk averse, gamble, bet, decision tree, decide, choose, option,
  alternative, whether, depends, worth paying, worth it, survey, study, forecast, insure, bid, launch, boom, slump,
  recession, best case, worst case, regret, utility, regardless, pays, loses, gain, best choice, which way, good year,
  bad year, high, low]
about: choosing among options from probabilities and payoffs
openers:
  - Should we pay for a trial first, or commit now? Here are the chances and the payoffs
  - Which alternative has the best expected outcome?
  - Is the survey worth its price before we drill?
cues: [value of information, value of perfect, perfect information, sample information, influence diagram, payoff table,
       payoff matrix, pay-off table, expected utility, expected monetary, expected payoff, emv, evpi, evsi, wildcat,
       decision analysis, decision under uncertainty, states of nature, should we drill, should i drill, choice flip,
       decision flip, break-even probability, breakeven probability, oil wildcat, whether to drill, should he drill,
       should she drill, should they drill, dry hole, seismic test, expected value, "% likely", probabilities are,
       chances are]
header_cues: [probab, likelihood, payoff, pay-off, chances, chance of, chance (, p(]
open_tables: true

# The class reads every sheet by its own headers. These tables only tell such sheets from other domains'.
tables:
  chances:
    signs: [given]
    columns:
      variable: {kind: text, synonyms: [uncertainty, uncertain variable, chance node, variable, event]}
      state: {kind: text, synonyms: [state of nature, state, outcome]}
      given: {kind: text, synonyms: [conditional on, given]}
      probability: {synonyms: [probability, prob, chance, likelihood]}
  decisions:
    signs: [decision]
    columns:
      decision: {kind: text, synonyms: [decision]}
      option: {kind: text, synonyms: [options, option, alternatives, choices]}
      known: {kind: text, synonyms: [known, knows, known before, information, observed]}
  payoffs:
    signs: [payoff]
    columns:
      option: {kind: text, synonyms: [alternative, option, choice]}
      state: {kind: text, synonyms: [state of nature, outcome, state]}
      payoff: {possible: [-1.0e15, 1.0e15], synonyms: [payoff, payoffs]}

goals:
  payoff: {label: wants the highest payoff, cues: [profit, payoff, utility, gain, return]}
  cost: {label: wants the least cost, cues: [cost, cheap, loss]}

sayings:
  a chance in percent:
    blanks: &chance {state: words, chance: amount, given: "words?"}
    frames:
      - "there_is|there's|theres|there_was|there_were|with|we_see|we_have|say|assume? a|an|only_a? {chance} chance|probability|likelihood|risk of|that? {state} if|when|given|given_that {given}"
      - "... the? chance|chances|probability|prob|odds|likelihood|risk of|that|for? {state} is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to|are|of|at|to? only? {chance} if|when|given|given_that {given}"
      - "there_is|there's|theres|there_was|there_were|with|we_see|we_have|say|assume? a|an|only_a? {chance} chance|probability|likelihood|risk of|that? {state}"
      - "... the? chance|chances|probability|prob|odds|likelihood|risk of|that|for? {state} is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to|are|of|at|to? only? {chance}"
      - "{state} with|has|have|at a|an? probability|chance of? {chance}"
      - "{state} with|has|have|had|is a|an? {chance} chance|probability|likely"
      - "{state} chance|probability is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to? {chance}"
      - "p|pr|prob ( {state} ) =|is {chance}"
      - "... put|puts|rate|rates|give|gives the? chance|chances|risk|odds|probability|likelihood? of? {state} at|a {chance} chance?"
      - "{state} has_gone_up_to|has_gone_down_to|is_up_to|is_down_to|goes_up_to|goes_down_to {chance}"
    also: ["%"]
    unless: [more likely, less likely, discount, making, losing]
    telling: &likely [chance, probab, likel, odds, p(]
    rules: &percent ["chance of {state} is {chance} % if {given}", "chance of {state} is {chance} %"]
  a percentage beside a state:
    blanks: *chance
    frames:
      - "{state} is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to|at? {chance}"
      - "{chance} of|that|for|whether? {state}"
      - "{state} happens|occurs? {chance} of_the_time"
    also: ["%"]
    unless: [right, accura, reliab, correct, more, less, higher by, up, "down ", rose by, fell by, discount, tax, interest, making,
             losing, cost, pay, price, profit, make that, make it, chance, probab, likel, odds]
    rules: *percent
  a probability:
    blanks: *chance
    frames:
      - "... the? chance|chances|probability|prob|odds|likelihood|risk_of|risk_that of|that|for? {state} is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to|are|of|at|to? only? {chance} if|when|given|given_that {given}"
      - "there_is|there's|theres|there_was|there_were|with|we_see|we_have|say|assume? a|an|only_a? {chance} chance|probability|likelihood|risk of|that? {state}"
      - "... the? chance|chances|probability|prob|odds|likelihood|risk_of|risk_that of|that|for? {state} is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to|are|of|at|to? only? {chance}"
      - "{state} with|has|have|at a|an? probability|chance of? {chance}"
      - "{state} with|has|have|had|is a|an? {chance} chance|probability|likely"
      - "{state} chance|probability is|was|were|=|:|is_now|be|becomes|rises_to|falls_to|rose_to|fell_to|drops_to|goes_to|goes_up_to|should_be|has_gone_up_to|has_gone_to|is_up_to|is_down_to|has_dropped_to|has_risen_to? {chance}"
      - "p|pr|prob ( {state} ) =|is {chance}"
    unless: &shares ["%"]
    telling: *likely
    rules: ["chance of {state} is {chance} if {given}", "chance of {state} is {chance}"]
  a chance to gain:
    blanks: &lottery {option: "words?", chance: amount, amount: amount}
    frames:
      - "{option}? has|gives|offers|:? a|an? {chance} chance|probability? of|to? making|earning|paying|winning|gaining|getting|make|earn|win|gain|pay|we_make {amount}"
      - "{option}? has|gives|offers|:? a|an? {chance} chance|probability of {amount}"
    also: ["%"]
    carries: [option]
    telling: *likely
    rules: ["{option} has a {chance} % chance to pay {amount}", '"it" has a {chance} % chance to pay {amount}']
  a chance to lose:
    blanks: *lottery
    frames:
      - "{option}? has|gives|carries|:? a|an? {chance} chance|probability|risk? of|to? losing|costing|lose|cost|we_lose {amount}"
    also: ["%"]
    carries: [option]
    telling: *likely
    rules: ["{option} has a {chance} % chance to cost {amount}", '"it" has a {chance} % chance to cost {amount}']
  one more case:
    blanks: &paid_if {option: "words?", amount: amount, state: words}
    frames:
      - "only|just? {amount} if|when|with|in|under {state}"
      - "{option} : {amount} if|when|with|in|under {state}"
    unless: *shares
    carries: [option]
    rules: ["{option} comes to {amount} if {state}", '"it" comes to {amount} if {state}']
  the other case:
    blanks: &paid {option: "words?", amount: amount}
    frames: ["only|just? {amount} otherwise|if_not", "otherwise|else {amount}"]
    unless: *shares
    carries: [option]
    rules: ['{option} comes to {amount} if "otherwise"', '"it" comes to {amount} if "otherwise"']
  nothing in one case:
    blanks: {option: "words?", state: words}
    frames: ["{option}? pays|makes|make|earns|earn|gives|gets|get|costs|loses|lose? nothing if|when {state}"]
    carries: [option]
    rules: ["{option} pays 0 if {state}", '"it" pays 0 if {state}']
  nothing otherwise:
    blanks: {option: "words?"}
    frames: ["{option}? pays|makes|make|earns|earn|gives|gets|get|costs|loses|lose? nothing otherwise|if_not", "otherwise nothing"]
    carries: [option]
    rules: ['{option} pays 0 if "otherwise"', '"it" pays 0 if "otherwise"']
  nothing in any case:
    blanks: {option: words}
    frames: ["{option} pays|makes|earns|gives|gets|costs|yields nothing", "{option} is|was|were free"]
    unless: [otherwise]
    rules: ["{option} pays 0"]
  a gain in one case:
    blanks: *paid_if
    frames:
      - "{option}? now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit? if|when|with|in|under|on|in_case_of|should|given {state}"
      - "if we|i|you {option} ,? we|i|you|it now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit? if|when|with|in|under|on|in_case_of|should|given {state}"
      - "if we|i|you {option} and {state} ,? we|i|you|it now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit?"
      - "if|when|with {state} , {option}? now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit?"
      - "if|when {state} we|i|you|it now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit?"
    unless: *shares
    carries: [option]
    telling: [if]
    rules: ["{option} pays {amount} if {state}", '"it" pays {amount} if {state}']
  a gain otherwise:
    blanks: *paid
    frames:
      - "{option}? now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit? otherwise|if_not"
      - "otherwise|else|if_not ,? we|i|you|it? now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit?"
    unless: ["%"]
    carries: [option]
    rules: ['{option} pays {amount} if "otherwise"', '"it" pays {amount} if "otherwise"']
  a gain in any case:
    blanks: *paid
    frames:
      - "{option}? now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit? for_sure|for_certain|guaranteed|either_way|regardless|no_matter_what|whatever_happens|flat|certain|outright|up_front|upfront|in_any_case|instead|now|today|to_build|to_run|to_prepare|to_do|to_buy|to_set_up|to_develop|to_install?"
      - "if we|i|you {option} ,? we|i|you|it now? pays|pays_off|makes|make|earns|earn|gives|give|yields|yield|returns|return|nets|net|brings|brings_in|gets|get|gains|gain|wins|win|is_worth|are_worth|saves|save|generates|clears|clear|bring_in|bring|pocket|pockets|collect|receive|profit|profits|are_up|be_worth|pay_off|paid|made|earned|payoff_is|profit_is us|me|you? a? net? profit_of|payoff_of|gain_of|return_of? only|just? a_sure|a_certain|a_guaranteed? {amount} profit|in_profit? for_sure|for_certain|guaranteed|either_way|regardless|no_matter_what|whatever_happens|flat|certain|outright?"
      - "the? payoff|profit|value of|for {option} is|was|were|=|rises_to|falls_to|goes_to {amount}"
      - "or? we|i can|could also|just? {option} for a_sure|a_certain|a_guaranteed? {amount} instead|now|outright?"
      - "{option} : a_sure|a_certain|a_guaranteed {amount}"
      - "{option} :|is? {amount} for_sure|for_certain|guaranteed|either_way|regardless|no_matter_what|whatever_happens"
      - "{option} is a_sure|a_certain|a_guaranteed {amount}"
    unless: ["%", otherwise, else, if not, chance, probab, can buy, could buy, can get, could get, can hire, could hire, can run,
             could run, can do, could do, commission, can order, could order]
    carries: [option]
    rules: ["{option} pays {amount}", '"it" pays {amount}']
  a loss in one case:
    blanks: *paid_if
    frames:
      - "{option}? now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount}  if|when|with|in|under|on|in_case_of|should|given {state}"
      - "if we|i|you {option} ,? we|i|you|it now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount}  if|when|with|in|under|on|in_case_of|should|given {state}"
      - "if we|i|you {option} and {state} ,? we|i|you|it now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount} "
      - "if|when|with {state} , {option}? now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount} "
      - "if|when {state} we|i|you|it now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount} "
    unless: *shares
    carries: [option]
    rules: ["{option} costs {amount} if {state}", '"it" costs {amount} if {state}']
  a loss otherwise:
    blanks: *paid
    frames:
      - "{option}? now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount}  otherwise|if_not"
      - "otherwise|else|if_not ,? we|i|you|it? now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount} "
    unless: ["%"]
    carries: [option]
    rules: ['{option} costs {amount} if "otherwise"', '"it" costs {amount} if "otherwise"']
  a loss in any case:
    blanks: *paid
    frames:
      - "{option}? now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount}  for_sure|for_certain|guaranteed|either_way|regardless|no_matter_what|whatever_happens|flat|certain|outright|up_front|upfront|in_any_case|instead|now|today|to_build|to_run|to_prepare|to_do|to_buy|to_set_up|to_develop|to_install?"
      - "if we|i|you {option} ,? we|i|you|it now? loses|lose|costs|cost|pay|lost|loss_is|cost_is|cost_rises_to|cost_falls_to|cost_were|cost_was|price_is|wastes|waste|spend|forfeit|are_out|'re_out|are_down|'re_down|sets_us_back|means_a_loss_of|makes_a_loss_of|make_a_loss_of us|me|you? a? net? loss_of? only|just? a_sure|a_certain|a_guaranteed? {amount}  for_sure|for_certain|guaranteed|either_way|regardless|no_matter_what|whatever_happens|flat|certain|outright?"
      - "the? cost|price of|for {option} is|was|were|=|rises_to|falls_to|goes_to {amount}"
      - "we|i|you|he|she|they can|could|may also|first? buy|get|order|run|commission|take|do|conduct|hire|pay_for {option} first? for|at|at_a_cost_of|for_a_fee_of|costing {amount}"
      - "for {amount} ,? we|i|you can|could first? buy|get|order|run|commission|take|do|conduct|hire {option} first? that's|that_is|which_is ..."
      - "for {amount} ,? we|i|you can|could first? buy|get|order|run|commission|take|do|conduct|hire {option} first?"
    unless: ["%", otherwise, else, if not, chance, probab]
    carries: [option]
    rules: ["{option} costs {amount}", '"it" costs {amount}']
  a test that can be wrong:
    blanks: {option: "words?", chance: amount}
    frames:
      - "{option}? which|that? is_right|is_correct|is_accurate|was_right|were_right|'s_right|gets_it_right|calls_it_right|predicts_correctly {chance} of_the_time"
      - "{option}? which|that? is|was|were|'s {chance} accurate|reliable|right|correct"
      - "{option}? has|with an? accuracy|reliability|hit_rate of? {chance}"
      - "{option}? has|with an? {chance} accuracy|reliability|hit_rate"
      - "... {chance} accurate|reliable"
    also: ["%"]
    carries: [option]
    rules: ["{option} is right {chance} % of the time", '"it" is right {chance} % of the time']
  known before a decision:
    blanks: {uncertainty: words, decision: "words?"}
    frames:
      - "we|i|you could|can? know|knew|see|saw|learn|learned|observe|find_out {uncertainty} before|when|at deciding|choosing|we_decide|we_choose? {decision}?"
      - "{uncertainty} is|are|was|were known|seen|observed|available before|when|at {decision}"
      - "we|i|you could|can? know|knew|see|saw|learn|learned|observe|find_out {uncertainty} in_advance|beforehand|first|up_front"
      - "we|i knew {uncertainty}"
      - "{uncertainty} is|are|was|were known|seen|observed in_advance|beforehand|first|up_front?"
    unless: [not, "n't"]
    rules: ["{uncertainty} is known before {decision}", "{uncertainty} is known"]
  not known:
    blanks: {uncertainty: words}
    frames:
      - "we|i cannot|can't|won't|couldn't|didn't see|observe|learn|know {uncertainty} in_time|beforehand|in_advance?"
      - "{uncertainty} is_not|isn't|was_not|wasn't known|seen|observed|available in_time|beforehand|in_advance?"
    rules: ["{uncertainty} is not known"]
  seen only at a price:
    blanks: {uncertainty: words, option: words}
    frames:
      - "we|i only? see|get|learn|know {uncertainty} only? if {option}"
      - "{uncertainty} is only? known|seen|observed|available only? if {option}"
      - "{option} reveals {uncertainty}"
    rules: ["{uncertainty} is seen only if {option}"]
  one decision before another:
    blanks: {first: words, then: words}
    frames: ["we|i? decide on? {first} before {then}", "{first} is_decided|comes before {then}"]
    rules: ["decide {first} before {then}"]
  an option that must be taken:
    blanks: {option: words}
    frames: ["we|i must|have_to|had_to|always|are_committed_to|have_committed_to go_with|go_for|take? {option}", "{option} is mandatory|compulsory|required"]
    unless: [decid, choos, pick, know, whether, "not", avoid, be]
    rules: ["choose {option}"]
  an option that is ruled out:
    blanks: {option: words}
    frames:
      - "we|i cannot|can't|couldn't|won't|must_not|mustn't|never {option}"
      - "rule_out|forbid|forget|forget_about|scrap|drop|exclude|take_out {option}"
      - "we|i cannot|can't|couldn't afford to? {option}"
      - "... withdrew|vetoed|ruled_out|banned|won't_allow|won't_approve|says_no_to|said_no_to {option}"
      - "{option} is|was|has_been now? out|ruled_out|not_an_option|not_allowed|not_possible|not_available|unavailable|off_the_table|forbidden|withdrawn|vetoed|no_longer_possible|no_longer_available|no_longer_an_option ..."
      - "{option} isn't|isnt an_option|allowed|possible|available|on_offer|on_the_table ..."
    unless: [decid, know, see, observe, learn, tell, lose, risk]
    rules: ["never {option}"]
  what is to be decided:
    cues: [decide whether, decides whether, deciding whether, decide between, deciding between, choose whether,
           choose between, choosing between, considering whether]
    always: The options are those that the tables or the payoffs name
  the numbers are costs:
    cues: [are costs, are losses, is costs, is a cost table, lower is better, less is better, smaller is better]
    goal: cost

beyond:
  an attitude to risk: [risk averse, risk-averse, risk aversion, risk toleran, afford to lose, worst case, maximin, minimax, regret]
  a continuous distribution: [normally distributed, normal distribution, standard deviation, lognormal, uniformly]
  discounting: [discount, interest rate]

phrasings:
  - parts:
      Help me settle the tender: asks for a plan
      the board meets on Friday: background
      these figures are all spend so keep them low: wants the least cost
      we are very risk averse: an attitude to risk
  - parts:
      hi there: greeting or filler
      what would a crystal ball be worth: asks for a plan
      go for the most profit: wants the highest payoff
      legal must approve it: another requirement

example:
  request: Should we run the pilot before we choose a plant size? Give me the value of information too.
  files: [decisions.csv, demand.csv, pilot_result.csv, profit.csv]
