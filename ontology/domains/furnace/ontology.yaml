name: furnace
class: control
summary: the next heater settings for a furnace, kiln or oven, from its operating log or a known linear model
trade_words: [furnace, kiln, oven, heater, burner, lehr, autoclave, boiler, temperature, temp, thermocouple, setpoint,
  set point, overshoot, undershoot, soak, ramp, firing, anneal, temper, reheat, element, zone, degrees, controller,
  pid, duty, heat up, cool down, warm up]
about: furnace temperature control, heater power from a log
openers:
  - What should the heaters be set to next, to bring each zone to its set point without overshoot
  - Learn the dynamics of the kiln from this trend of burner gas and thermocouple temperatures
  - Model predictive control of an oven, to hold the temperature within a ramp limit
cues: [overshoot, set point, setpoint, set-point, heater power, heater setting, heater log, heater 1, heater 2, heater output,
       the heaters to, the heaters be, both heaters, furnace temp, furnace log, furnace control, furnace zone, kiln temp,
       kiln log, oven log, zone temp, temperature control, control the temp, control the furnace, control this furnace,
       control my furnace, control our furnace, control the kiln, control the oven, control the heater, model predictive,
       predictive control, mpc, next move, control move, ramp rate, ramp limit, thermocouple, tclab, target temperature,
       furnace to, furnace at, furnace up to, kiln to, kiln at, kiln up to, both temperatures, temperature 1, gas furnace,
       glass furnace, lqr]
log_cues: [heater, burner, furnace, kiln, bring, hold, ramp, reach, target, zone 1, zone 2, t1, t2, what power, power should,
           next setting, next step, soak, degrees, dynamics, steer, track, heat it, heat up, cool it, cool down, temperatures to,
           temperature to, horizon, gas rate]
breaks: [with, without, while, using, keeping]

tables:
  log:
    other_columns: true
    question: >-
      Where is the operating log? Give me a file with a row for each time step, holding the time, each heater's power
      and each zone's temperature. Or give a known linear model, as in: x = 3, next x = 0.9x + u, cost x^2 + u^2.
  targets: {other_columns: true, open_ended: true}
  model:
    signs: [predicts]
    called: [model]
    columns:
      predicts: {kind: text, synonyms: [predicts]}
      term: {kind: text, synonyms: [term]}
      link: {synonyms: [link]}
      weight: {possible: [-1000000000000, 1000000000000], synonyms: [weight]}

parameters:
  target:
    label: target temperature
    possible: &any [-100000, 100000]
    hints: [target, set point, setpoint, sp, hold, reach, bring, heat, cool, soak, aim, want, need, like, deg, to, throughout, everywhere]
  present: {label: present temperature, possible: *any, cues: &present [currently, right now, presently, current temp], hints: *present}
  reach:
    label: time to reach the target
    unit: min
    cues: [min, hour, sec]
    hints: [within, in, over, gradual, get there, to reach, arrive]
    against: [ahead, horizon, every, apart, interval, look, out]
  overshoot: {label: most overshoot, cues: &over [oversh, over-sh, over sh, over the target, above the target, past], hints: *over}
  ceiling:
    label: highest temperature
    possible: *any
    cues: &top [max, above, exceed, ceiling, cap, hotter, highest, at most, below, under, limit, over, trip]
    hints: [max, exceed, ceiling, hotter, highest, at most, trip, temp]
  floor:
    label: lowest temperature
    possible: *any
    cues: [min, below, floor, colder, cooler, lowest, at least, drop, fall]
    hints: [minimum, floor, colder, cooler, lowest, at least, drop, fall]
  ramp: {label: fastest change of temperature, cues: &ramp [ramp, rate, faster, quicker, quickly, slope, gradient], hints: *ramp}
  ramp_per: {label: period of the temperature's ramp limit, words: true}
  power.max: &most
    label: most power
    possible: *any
    cues: &power [power, heater, output, burner, gas, fuel, duty, valve, input, setting, firing, element]
    hints: [power, heater, output, burner, gas, fuel]
  power.max.percent: {label: most power, unit: "%", possible: [0, 1000], cues: &cap [power, max, most, cap, limit, exceed, above, over, past, up to, output, only, heater, burner, fire], hints: *cap}
  power.max.kw: {label: most power, unit: kw, cues: [kw, kilowatt], hints: *cap}
  power.min: {label: least power, possible: *any, cues: *power, hints: &least [min, least, floor, turndown, lowest, idle, flame out, go out, cut out]}
  power.min.percent: {label: least power, unit: "%", possible: [0, 1000], cues: *least, hints: *least}
  power.min.kw: {label: least power, unit: kw, cues: *least, hints: *least}
  power.ramp: {label: largest change of power, cues: *power, hints: &slew [ramp, chang, slew, move, jump, rate, at a time, swing]}
  power.ramp.percent: {label: largest change of power, unit: "%", cues: *slew, hints: *slew}
  power.ramp.kw: {label: largest change of power, unit: kw, cues: *slew, hints: *slew}
  power.ramp_per: {label: period of the power's ramp limit, words: true}
  count: {label: count of zones or heaters, unit: zone, nouns: [zone, heater, burner, sensor, thermocouple], cues: [zone, heater, burner, sensor, thermocouple]}
  horizon:
    label: horizon
    unit: step
    nouns: [step, sample, period, tick, move]
    whole: true
    possible: [1, 200]
    cues: [horizon, ahead, step, sample, period, tick, moves]
    hints: &ahead [horizon, ahead, look, predict, plan]
  horizon.time: {label: horizon, unit: min, cues: [horizon, ahead, look, "plan "], hints: *ahead}
  step:
    label: length of a step
    unit: s
    possible: [0.001, 1000000]
    cues: &every ["every ", sampl, interval, step is, step of, steps of, steps are, apart, tick, time step, second step, s step, minute step]
    hints: *every
  smoothness: {label: smoothness of the settings, unit: "%", possible: [0, 1000], cues: &smooth [smooth, gentle, penalt], hints: *smooth}
  model: {label: model to use, words: true}

sayings:
  target of some zones:
    one_clause: true
    blanks: {zones: log.*+, value: amount}
    negative: false
    cues: ["to {value}", "at {value}", "= {value}", ": {value}", "be {value}", "were {value}", "was {value}", "reach {value}",
           "hold {value}", "in {zones}", "for {zones}", "on {zones}", target, set point, setpoint, "want {value}",
           "need {value}", "gets {value}"]
    bare: true
    unless: &limiting [most, least, max, minimum, min power, above, below, under, over, exceed, limit, cap, ramp, "per ", now, current,
                       presently, reads, reading, between, from, within, chang, faster, quicker, rate, only, floor, ceiling, than, lowest,
                       highest, by, is at, are at, slew, go up to, goes up to, power up to, /]
    examples: ["take {zones} to {value}"]
    rules: ["{zones} to {value}"]
  target of one of the zones:
    {one_clause: true, blanks: {all: log.*+, value: number, zone: log.*}, negative: false, cues: ["for {zone}", "in {zone}", "at {zone}"], unless: *limiting,
     rules: ["{zone} to {value}"]}
  ramp of some zones to a target:
    {one_clause: true, blanks: {zones: log.*+, value: number}, negative: false, cues: ["to {value}"], also: [ramp],
     unless: [limit, "per ", /, rate, max, most, cap, restrict], rules: ["{zones} to {value}"]}
  target of some zones in a given time:
    one_clause: true
    blanks: {zones: log.*+, value: number, time: min}
    negative: false
    cues: ["in {time}", "within {time}", "over {time}", "next {time}"]
    unless: &timed [most, least, max, exceed, limit, "per ", chang, faster, quicker, than, by, horizon, ahead]
    rules: ["{zones} to {value} in {time} minutes"]
  target of every zone:
    one_clause: true
    blanks: {value: number}
    negative: false
    cues: [target, set point, setpoint, set-point, "reach {value}", "hold {value}", "maintain {value}", "want {value}",
           "need {value}", "aim for {value}", "aiming for {value}"]
    unless: *limiting
    examples: ["the set point is {value}"]
    values: {target: "{value}"}
  temperature to go to:
    one_clause: true
    blanks: {value: number}
    negative: false
    cues: ["to {value}", "at {value}"]
    also: [hold, bring, heat, cool, soak, keep, get, take, raise, lower, zone, both, furnace, kiln, oven, temp, everything, run, maintain]
    unless: [most, least, max, minimum, above, below, under, over, exceed, limit, cap, "per ", now, current, presently, read, from,
             within, chang, rate, floor, ceiling, is at, are at, s at, /, power, gas, horizon, step, start]
    values: {target: "{value}"}
  present temperature of every zone:
    one_clause: true
    blanks: {value: number}
    cues: [is now, now at, currently, right now, presently, is at, are at, current temp, present temp, starts at, starting at]
    unless: [target, set point, setpoint, most, least, max, limit, should, power, heater, gas, oversh, ramp, horizon, step]
    values: {present: "{value}"}
  from one temperature to another:
    one_clause: true
    blanks: {first: number, last: number}
    cues: ["from {first}"]
    also: [heat it, heat the, heat up, heat from, cool, bring, take, raise, ramp, get, lower]
    unless: [power, heater, gas, limit, target, oversh]
    values: {present: "{first}", target: "{last}"}
  count of zones or heaters:
    one_clause: true
    blanks: {count: number}
    cues: ["{count} zone", "{count} heater", "{count} burner", "{count} sensor", "{count} thermocouple", "{count} input", "{count} output"]
    also: [-zone, zones, zone furnace, zone oven, zone kiln, heaters, burners, sensors, thermocouples, inputs, outputs]
    unless: [deg, °, both, all, every, each, for, in, to, at]
    always: The zones and heaters are those of the log's columns
  a target for each of some zones in turn:
    blanks: {zones: log.*+, a: number, b: number, c: number?, d: number?}
    negative: false
    cues: ["and {b}", "and {c}", "and {d}"]
    unless: *limiting
    rules: ["{zones} to {a} {b} {c} {d}", "{zones} to {a} {b} {c}", "{zones} to {a} {b}"]
  target of every zone in a given time:
    one_clause: true
    blanks: {value: number, time: min}
    negative: false
    cues: ["in {time}", "within {time}", "over {time}"]
    unless: *timed
    values: {target: "{value}", reach: "{time}"}
  a target for each zone in turn:
    blanks: {a: number, b: number, c: number?, d: number?, e: number?, f: number?}
    negative: false
    cues: [targets, set points, setpoints, set-points, respectively, zones to, zones at, temperatures to, temperatures at, them to]
    unless: *limiting
    examples: ["the set points are {a} and {b}"]
    rules: ["targets {a} {b} {c} {d} {e} {f}", "targets {a} {b} {c} {d} {e}", "targets {a} {b} {c} {d}", "targets {a} {b} {c}",
            "targets {a} {b}"]
  no target:
    one_clause: true
    blanks: {zones: log.*+}
    cues: [no target, without a target, can float, may float, t care, dont care, not care, t matter, doesnt matter, not bothered]
    rules: ["{zones} without a target"]
  present reading:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    cues: [is now, are now, now at, currently, right now, presently, reads, reading, is at, are at, at the moment, current]
    unless: [target, set point, setpoint, most, least, max, limit, should]
    examples: ["{columns} reads {value} right now"]
    rules: ["{columns} now {value}"]

  value of a column:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, negative: false, cues: ["is {value}", "are {value}"],
     unless: [target, set point, setpoint, goal, most, least, max, min, limit, cap, should, ramp, oversh, rate, "per ", /, ceiling, floor],
     rules: ["{columns} now {value}"]}

  overshoot of every zone:
    one_clause: true
    blanks: {value: number}
    cues: &overshoot [oversh, over-sh, over the target, above the target, past the target, above the set, over the set, over target,
                      above target, above set, past it, over it, above it, beyond it, past the set]
    unless: &none [without oversh, without any oversh, no oversh, avoid oversh, minute, hour, ambient]
    examples: ["allow {value} degrees of overshoot"]
    values: {overshoot: "{value}"}
  overshoot of some zones:
    {one_clause: true, blanks: {zones: log.*+, value: number}, cues: *overshoot, unless: *none, rules: ["{zones} overshoots at most {value}"]}
  not more than so much over:
    {one_clause: true, blanks: {value: number}, negative: true, cues: ["{value} over", "{value} above", "{value} past", "{value} beyond"],
     also: [than], unless: [minute, hour, ambient, "%"], values: {overshoot: "{value}"}}
  no overshoot:
    cues: [no overshoot, without overshoot, not overshoot, t overshoot, never overshoot, zero overshoot, avoid overshoot,
           without any overshoot, without oversh]
    unless: [more than, over 1, over 2, over 3, over 4, over 5, above, beyond, by, limit]
    values: {overshoot: "0"}

  upper limit of some columns:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    negative: false
    cues: &upper [at most, or less, less than, go up to, goes up to, only go, only do, only give, derated]
    unless: &not_level ["per ", ramp, chang, oversh, rate, slew, move, /, faster, quicker, power, output, lower limit, each step, a step, a minute,
                        an hour, at a time, jump]
    examples: ["keep {columns} under {value}"]
    rules: &at_most ["{columns} at most {value}"]
  some heaters up to a value:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, negative: false, cues: [up to], also: ["%", percent, kw], unless: *not_level, rules: *at_most}
  some columns not above a value:
    presumed: true
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    negative: true
    cues: &beyond [more than]
    unless: *not_level
    rules: *at_most
  lower limit of some columns:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    negative: false
    cues: &lower [at least, or more, above, ">", hotter than, higher than]
    unless: *not_level
    examples: ["{columns} needs at least {value}"]
    rules: &at_least ["{columns} at least {value}"]
  some columns not below a value:
    presumed: true
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    negative: true
    cues: &short [less than]
    unless: *not_level
    rules: *at_least
  range of some columns:
    one_clause: true
    blanks: {columns: log.*+, low: amount, high: amount}
    cues: &range [between, from, range, within, limit, "to {high}", "- {high}", "– {high}"]
    unless: ["per ", ramp, chang, oversh, /, power, bring, take, raise, heat it, cool it, get, lower]
    examples: ["{columns} can go from {low} to {high}"]
    rules: ["{columns} from {low} to {high}"]
  most power of some heaters:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, negative: false, cues: *upper, also: &powered [power, output], rules: &power_most ["power of {columns} at most {value}"],
     unless: &not_still ["per ", ramp, chang, oversh, rate, slew, move, /, faster, quicker, lower limit, each step, a step, a minute, an hour, at a time, jump]}
  power of some heaters not above a value:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, negative: true, cues: *beyond, also: *powered, unless: *not_still, rules: *power_most}
  least power of some heaters:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, negative: false, cues: *lower, also: *powered, unless: *not_still, rules: &power_least ["power of {columns} at least {value}"]}
  power of some heaters not below a value:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, negative: true, cues: *short, also: *powered, unless: *not_still, rules: *power_least}
  range of power of some heaters:
    {one_clause: true, blanks: {columns: log.*+, low: amount, high: amount}, cues: *range, also: *powered, unless: *not_still, rules: ["power of {columns} from {low} to {high}"]}
  heater switched off:
    one_clause: true
    blanks: {columns: log.*+}
    negative: false
    cues: [is off, switched off, turned off, switch off, turn off, is broken, is dead, has failed, fails, failed, burnt out, is down,
           out of service, were off]
    unless: [sensor, thermocouple]
    rules: ["power of {columns} from 0 to 0"]

  range of power in percent:
    {one_clause: true, blanks: {low: "%", high: "%"}, cues: *range, also: ["%", percent], unless: *not_still, examples: ["power may go from {low} to {high}"],
     values: {power.min.percent: "{low}", power.max.percent: "{high}"}}
  range of power in kW:
    {one_clause: true, blanks: {low: kw, high: kw}, cues: *range, also: [kw, kilowatt], unless: *not_still, values: {power.min.kw: "{low}", power.max.kw: "{high}"}}
  range of power:
    {one_clause: true, blanks: {low: number, high: number}, cues: *range, also: *power, unless: *not_still, values: {power.min: "{low}", power.max: "{high}"}}
  range of temperature:
    {one_clause: true, blanks: {low: number, high: number}, cues: ["from {low}", between], also: [stay, keep, remain, must, should, temp, band],
     unless: [cool, bring, take, raise, get, power, heater, output, burner, gas, fuel, duty, valve, input, setting, firing, element, "per ", ramp, chang, /], values: {floor: "{low}", ceiling: "{high}"}}
  most power:
    {one_clause: true, blanks: {value: number}, negative: false, cues: *upper, also: *power, unless: *not_still, values: {power.max: "{value}"}}
  power not above a value:
    {one_clause: true, blanks: {value: number}, negative: true, cues: *beyond, also: *power, unless: *not_still, values: {power.max: "{value}"}}
  highest temperature:
    {one_clause: true, blanks: {value: number}, negative: false, cues: *upper, unless: &not_heat [power, heater, output, burner, gas, fuel, duty, valve, input, setting, firing, element,
       "per ", ramp, chang, oversh, rate, slew, move, /, faster, quicker, lower limit, each step, a step, a minute, an hour, at a time, jump,
       horizon, target, set point, setpoint, by, over it, above it], values: {ceiling: "{value}"},
     examples: ["the lining takes at most {value} degrees"]}
  temperature not above a value:
    {one_clause: true, blanks: {value: number}, negative: true, cues: *beyond, unless: *not_heat, values: {ceiling: "{value}"}}
  lowest temperature:
    {one_clause: true, blanks: {value: number}, negative: false, cues: [at least, or more, stay above, stays above, keep above, keep it above], unless: *not_heat, values: {floor: "{value}"}}
  temperature not below a value:
    {one_clause: true, blanks: {value: number}, negative: true, cues: *short, unless: *not_heat, values: {floor: "{value}"}}

  change of some columns per step:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    cues: &per_step [per step, /step, a step, each step, every step, per sample, per move, per tick, at a time, per time step, between steps]
    unless: &of_power [power, output]
    rules: ["{columns} changes at most {value} per step"]
  change of some heaters' power per step:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, cues: *per_step, also: *of_power,
     rules: ["power of {columns} changes at most {value} per step"]}
  ramp of temperature per step:
    {one_clause: true, blanks: {value: number}, cues: *per_step, unless: &heating [power, heater, output, burner, gas, fuel, duty, valve, input, setting, firing, element, points],
     values: {ramp: "{value}", ramp_per: step}}
  ramp of power per step:
    {one_clause: true, blanks: {value: number}, cues: *per_step, also: *heating, unless: &degrees [deg, °],
     values: {power.ramp: "{value}", power.ramp_per: step}}
  ramp of power in percent per step:
    {one_clause: true, blanks: {value: "%"}, cues: *per_step, also: ["%", percent], values: {power.ramp.percent: "{value}", power.ramp_per: step}}
  ramp of power in kW per step:
    {one_clause: true, blanks: {value: kw}, cues: *per_step, also: [kw, kilowatt], values: {power.ramp.kw: "{value}", power.ramp_per: step}}

  change of some columns per second:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    cues: &per_second [per sec, /s, /sec, a second, each second]
    unless: *of_power
    rules: ["{columns} changes at most {value} per second"]
  change of some heaters' power per second:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, cues: *per_second, also: *of_power,
     rules: ["power of {columns} changes at most {value} per second"]}
  ramp of temperature per second:
    {one_clause: true, blanks: {value: number}, cues: *per_second, unless: *heating,
     values: {ramp: "{value}", ramp_per: second}}
  ramp of power per second:
    {one_clause: true, blanks: {value: number}, cues: *per_second, also: *heating, unless: *degrees,
     values: {power.ramp: "{value}", power.ramp_per: second}}
  ramp of power in percent per second:
    {one_clause: true, blanks: {value: "%"}, cues: *per_second, also: ["%", percent], values: {power.ramp.percent: "{value}", power.ramp_per: second}}
  ramp of power in kW per second:
    {one_clause: true, blanks: {value: kw}, cues: *per_second, also: [kw, kilowatt], values: {power.ramp.kw: "{value}", power.ramp_per: second}}

  change of some columns per minute:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    cues: &per_minute [per min, /min, a minute, each minute, every minute, a min]
    unless: *of_power
    rules: ["{columns} changes at most {value} per minute"]
  change of some heaters' power per minute:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, cues: *per_minute, also: *of_power,
     rules: ["power of {columns} changes at most {value} per minute"]}
  ramp of temperature per minute:
    {one_clause: true, blanks: {value: number}, cues: *per_minute, unless: *heating,
     values: {ramp: "{value}", ramp_per: minute}}
  ramp of power per minute:
    {one_clause: true, blanks: {value: number}, cues: *per_minute, also: *heating, unless: *degrees,
     values: {power.ramp: "{value}", power.ramp_per: minute}}
  ramp of power in percent per minute:
    {one_clause: true, blanks: {value: "%"}, cues: *per_minute, also: ["%", percent], values: {power.ramp.percent: "{value}", power.ramp_per: minute}}
  ramp of power in kW per minute:
    {one_clause: true, blanks: {value: kw}, cues: *per_minute, also: [kw, kilowatt], values: {power.ramp.kw: "{value}", power.ramp_per: minute}}

  change of some columns per hour:
    one_clause: true
    blanks: {columns: log.*+, value: amount}
    cues: &per_hour [per hour, /h, /hr, /hour, an hour, each hour, per h, every hour]
    unless: *of_power
    rules: ["{columns} changes at most {value} per hour"]
  change of some heaters' power per hour:
    {one_clause: true, blanks: {columns: log.*+, value: amount}, cues: *per_hour, also: *of_power,
     rules: ["power of {columns} changes at most {value} per hour"]}
  ramp of temperature per hour:
    {one_clause: true, blanks: {value: number}, cues: *per_hour, unless: *heating,
     values: {ramp: "{value}", ramp_per: hour}}
  ramp of power per hour:
    {one_clause: true, blanks: {value: number}, cues: *per_hour, also: *heating, unless: *degrees,
     values: {power.ramp: "{value}", power.ramp_per: hour}}
  ramp of power in percent per hour:
    {one_clause: true, blanks: {value: "%"}, cues: *per_hour, also: ["%", percent], values: {power.ramp.percent: "{value}", power.ramp_per: hour}}
  ramp of power in kW per hour:
    {one_clause: true, blanks: {value: kw}, cues: *per_hour, also: [kw, kilowatt], values: {power.ramp.kw: "{value}", power.ramp_per: hour}}

  columns that can be set:
    one_clause: true
    blanks: {columns: log.*+}
    negative: false
    answers: log.inputs
    cues: [can set, inputs are, input is, the inputs, the input, actuator, are the heaters, is the heater, by adjusting,
           by changing, by setting, as inputs, as input]
    examples: ["we can adjust {columns}"]
    rules: ["{columns} settable"]
  columns that are controlled:
    one_clause: true
    blanks: {columns: log.*+}
    negative: false
    answers: log.temperatures
    cues: [outputs are, output is, the outputs, are the temperatures, is the temperature, temperatures are, are the controlled, is the controlled, controlled variable,
           are the zones, zones are, as outputs, as output, is the output]
    examples: ["the outputs are {columns}"]
    rules: ["{columns} controlled"]
  columns that are only measured:
    {one_clause: true, blanks: {columns: log.*+}, cues: [disturbance, only measured, just measured, t set, t control, t change, t adjust, cannot set,
                                        cannot control, cannot change, not settable, out of our hands],
     rules: ["{columns} measured"]}
  columns to ignore:
    {one_clause: true, blanks: {columns: log.*+}, cues: [ignore, is faulty, is bad], examples: ["disregard {columns}"],
     rules: ["{columns} ignored"]}
  column of the time:
    {one_clause: true, blanks: {column: log.*}, cues: [is the time, time column, is the clock], rules: ["{column} is the time"]}
  neighbouring zones:
    {one_clause: true, blanks: {zone: log.*, others: log.*+}, negative: false, cues: [next to, adjacent, neighbo, adjoin, borders], rules: ["{zone} next to {others}"]}
  use the linear model:
    {negative: false, cues: [linear model, arx, linear only], unless: [network, neural, known, or], values: {model: linear}}
  do without the network:
    {cues: [no network, without the network, no neural, skip the network, t use the network, not use the network], values: {model: linear}}
  use the network:
    {negative: false, cues: [use the network, use the neural, use a neural, with the network, with the neural, use the nonlinear,
                             use the recurrent, use the convex, use the input-convex, used the network, try the network],
     unless: [linear model], values: {model: network}}
  use the better model:
    {cues: [whichever model, better model, best model, whichever predicts, whichever is better], values: {model: best}}
  only the first move:
    cues: [first move, first step only, advice only, only advise]
    always: Only the first move is to be made, and Optalk drives no equipment

beyond:
  driving the equipment: [plc, modbus, opc, scada, send it to, send the, write to, write the set, apply it, automatically, connect to,
                          closed loop on, actuate, switch it on, drive the]
  the cost of energy: [energy, tariff, price, cheap, electricity, kwh, fuel cost, fuel use, bill, emission]
  limits across zones or heaters: [total power, combined, in total, together, altogether, sum of, uniform, difference between,
                                   of each other, apart, spread]
  heaters that are only on or off: [on/off, on-off, on or off, relay, bang-bang]
  tuning a PID controller: [pid, kp, gains, ziegler]

phrasings:
  - parts:
      Advise me on the annealer: asks for a plan
      we soak at 640: target temperature
      cap the elements at 85%: most power
      the log is from Tuesday: background
  - parts:
      morning: greeting or filler
      slew 4% at a time: largest change of power
      look 30 steps ahead: horizon
      push it to the PLC: driving the equipment
  - parts:
      what should I do now: asks for a plan
      1.5 of overshoot is fine: most overshoot
      rows are 20 s apart: length of a step
      it must not smoke: another requirement

example:
  request: >-
    Here is the log of our three-zone furnace. Bring every zone to 820 °C, with at most 2 degrees of overshoot.
    Ramp at most 8 degrees per minute. Power may change by at most 10% per step.
  files: [furnace_log.csv]
  values: {target: 820, overshoot: 2, ramp: 8, ramp_per: minute, power.ramp.percent: 10%, power.ramp_per: step}
