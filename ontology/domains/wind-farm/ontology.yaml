name: wind-farm
class: wind
summary: where the turbines of a wind farm stand, for the most energy after wake losses
trade_words: [wind, turbine, wtg, rotor, hub, nacelle, wake, aep, yield, mw, gwh, weibull, rose, direction, sector,
  power curve, thrust, layout, site, siting, boundary, setback, spacing, lease, offshore, onshore, easting, northing,
  array]
about: wind farm layout, siting turbines against wake losses
openers:
  - Lay out this wind farm for the highest annual energy production (AEP)
  - Micrositing of wind turbines with a wind rose and a power curve
  - Calibrate the wake model on measured power, and move the WTGs to cut array losses
cues: [wind farm, windfarm, wind park, wind rose, windrose, wake loss, wake model, wake constant, wake effect, wakes, aep,
       micrositing, micro-siting, micro siting, rotor diameter, power curve, turbine layout, wtg, array loss, hub height,
       thrust coefficient, m rotor, place the turbines, site the turbines]

tables:
  rose:
    question: "How does the wind blow there? Give a wind rose: each direction, how often, and how fast."
    signs: [share, weibull_a, direction]
    called: [rose, windrose, climate, resource, mast, sector, frequenc]
    wide:
      - {down: direction, across: bin, cells: share}
      - {down: bin, across: direction, cells: share, words: [speed, m/s, ws, bin]}
    columns:
      direction: &direction
        kind: text
        label: direction of the wind
        question: Which column holds the direction that the wind comes from?
        instead: [direction]  # so that a log may have empty cells
        synonyms: [direction, wind direction, wd, dir, wdir, wind dir, winddir, direction deg, dir deg, wd deg, wdir deg,
                   wind direction deg, wind dir deg, direction degrees, sector centre, sector center, sector centre deg,
                   sector center deg, centre, center, centre angle, center angle, angle, angle deg, bearing, azimuth, degrees,
                   deg, theta, wind from, from direction, heading, direction bin, direction sector, wind sector, sector deg,
                   compass, compass point, windrichtung, richtung, wd 80m, wd 100m, wd 120m, wd80, wd100, wd120, dir 80m,
                   dir 100m, sector]
      share:
        label: frequency of the wind
        synonyms: [frequency, probability, freq, share, f, p, prob, occurrence, occurrences, sector frequency, sector freq,
                   relative frequency, rel freq, percent, percentage, pct, fraction, proportion, time, of time, "% of time",
                   share of time, fraction of time, percent of time, time share, share of year, "%", hours, hours per year,
                   hours year, hrs, count, counts, samples, observations, weight, likelihood, häufigkeit]
      speed: &speed
        label: speed of the wind
        unit: m/s
        synonyms: [speed, wind speed, ws, wind ms, windspeed, wind, v, u, velocity, wind velocity, speed ms, ws ms,
                   wind speed ms, wspd, spd, hub wind speed, hub height wind speed, wind speed at hub height, v hub, vhub,
                   free wind speed, free stream speed, ws m s 1, windgeschwindigkeit, ws 80m, ws 100m, ws 120m, ws80,
                   ws100, ws120, spd 80m, spd 100m]
      bin: {kind: text, synonyms: [speed range, wind speed range, speed class, speed band, speed interval]}
      mean_speed:
        label: mean speed of the wind
        unit: m/s
        synonyms: [mean speed, mean wind speed, average speed, average wind speed, avg speed, avg wind speed, mean ws, avg ws,
                   ws mean, ws avg, mean, average, avg, vmean, v mean, umean, u mean, vave, vavg, v avg, mean wind,
                   mean speed ms, mean wind speed ms, mean velocity]
      weibull_a:
        label: Weibull scale
        unit: m/s
        synonyms: [weibull a, weibull scale, a, c, scale, weibull c, a weibull, scale a, scale c, a scale, scale parameter,
                   scale factor, a parameter, a param, lambda, a ms, weibull a ms, wb a, weib a, weibull scale a]
      weibull_k:
        label: Weibull shape
        synonyms: [weibull k, weibull shape, k, shape, k weibull, shape k, k shape, shape parameter, shape factor,
                   k parameter, k param, wb k, weib k, weibull shape k]
      width: {synonyms: [sector width, width, sector width deg, bin width]}
  curve:
    signs: [power, thrust]
    called: [curve, power curve, powercurve]
    columns:
      speed: {label: wind speed of the curve, unit: m/s, question: Which column of the power curve holds the wind speed?,
              synonyms: [speed, wind speed, ws, wind ms, windspeed, wind, v, u, velocity, wind velocity, speed ms, ws ms,
                         wind speed ms, wspd, hub wind speed, hub height wind speed, wind speed at hub height, v hub, vhub,
                         speed bin, wind speed bin, bin, ws m s 1, windgeschwindigkeit]}
      power:
        label: power of the turbine
        unit: kw
        by_unit: true
        possible: [-1000, 100000000]
        synonyms: [power, output, p, power output, electrical power, electric power, active power, pel, p el, kw, mw, power w,
                   turbine power, generated power, generation, net power, leistung]
      thrust:
        label: thrust coefficient of the curve
        synonyms: [ct, thrust coefficient, thrust, c t, thrust coeff, thrust coef, thrust coefficient ct, ct value, schubbeiwert]
  model:
    signs: [rotor_diameter, rated_power]
    upright: true
    called: [model, spec, datasheet, data sheet]
    columns:
      name: {kind: text, synonyms: [model, turbine model, turbine type, type, make, name]}
      rotor_diameter: {unit: m, synonyms: [rotor diameter, rotor, rotor dia, rotor d, diameter]}
      hub_height: {unit: m, synonyms: [hub height, hub, tower height]}
      rated_power: {unit: kw, synonyms: [rated power, rating, nominal power, nameplate, rated output]}
      rated_speed: {unit: m/s, synonyms: [rated speed, rated wind speed]}
      cut_in: {unit: m/s, synonyms: [cut in, cut in speed, cut in wind speed, cutin, cut]}
      cut_out: {unit: m/s, synonyms: [cut out, cut out speed, cut out wind speed, cutout]}
      thrust: {synonyms: [thrust, ct, thrust coefficient]}
      ramp: {kind: text, synonyms: [ramp]}
      spacing: {unit: m, synonyms: [spacing, minimum spacing, min spacing]}
  boundary:
    signs: [x, latitude]
    called: [boundar, site, lease, perimeter, outline, polygon, parcel, red line, redline, corner, border, vertices]
    columns:
      name: {kind: text, synonyms: [parcel, parcel name, parcel id, polygon, polygon id, part, plot, lease area, site, name]}
      corner: &corner
        {kind: text, synonyms: [corner, vertex, point, node, boundary point, corner id, vertex id, point id, point no, order, seq]}
      x: &x
        label: easting
        unit: m
        possible: &anywhere [-100000000, 100000000]
        synonyms: [x, easting, east, eastings, e, utm x, x utm, utm e, utm easting, easting utm, x coord, x coordinate, xc,
                   x pos, x position, pos x, centre x, center x, x centre, x center, x east, rechtswert]
      y: &y
        label: northing
        unit: m
        possible: *anywhere
        synonyms: [y, northing, north, northings, n, utm y, y utm, utm n, utm northing, northing utm, y coord, y coordinate, yc,
                   y pos, y position, pos y, centre y, center y, y centre, y center, y north, hochwert]
      latitude: &latitude {possible: [-90, 90], synonyms: [latitude, lat, lat deg, latitude deg]}
      longitude: &longitude {possible: [-180, 360], synonyms: [longitude, lon, long, lng, lon deg, longitude deg]}
      radius: {unit: m, synonyms: [site radius, radius]}
  zones:
    signs: [name, radius, buffer]
    called: [zone, exclu, no go, nogo, keep, constraint, obstacle, restrict, forbidden, house, dwelling, receptor, avoid, wreck,
             road, protected, setback, buffer]
    columns:
      name:
        kind: text
        label: name of the zone
        synonyms: [zone, exclusion, exclusion zone, exclusion area, zone name, zone id, constraint, feature, obstacle, no go,
                   no go area, no go zone, keep out, keepout, restriction, restricted area, dwelling, house, receptor, wreck,
                   area, area name, description, name, id]
      corner: *corner
      x: *x
      y: *y
      latitude: *latitude
      longitude: *longitude
      radius: {label: radius of the zone, unit: m, cues: [radius], synonyms: [radius, r, exclusion radius, zone radius]}
      buffer:
        label: distance from the zone
        unit: m
        cues: [buffer, clear, away, from, setback]
        synonyms: [buffer, setback, set back, clearance, distance, buffer distance, setback distance, min distance,
                   minimum distance, stand off, standoff, offset, keep away, separation]
      kind:
        kind: text
        synonyms: [geometry, geometry type, shape, kind]
        means: {point: [circle, house, dwelling], line: [linestring, polyline, road, cable], area: [polygon, rectangle]}
  turbines:
    signs: [name, fixed, x, latitude]
    called: [turbines, layout, wtg, position, existing, as built, current, baseline]
    columns:
      name:
        kind: text
        label: name of the turbine
        synonyms: [turbine, wtg, turbine id, turbine name, turbine no, turbine number, wtg id, wtg no, wt, wt id, wt no, wea,
                   index0, index, label, tag, name, id]
      x: *x
      y: *y
      latitude: *latitude
      longitude: *longitude
      fixed:
        kind: text
        synonyms: [fixed, is fixed, locked, built, existing, consented, pinned, status]
        means: {"yes": [fixed, locked, built, existing, operating, operational, consented],
                "no": [free, movable, moveable, new, planned, proposed]}
  measured:
    signs: [efficiency, direction]
    called: [measure, scada, observed, production, efficiency, wfeff]
    columns:
      direction: *direction
      speed: *speed
      efficiency:
        label: measured efficiency of the farm
        synonyms: [efficiency, farm efficiency, park efficiency, array efficiency, wake efficiency, wf efficiency, wf effciency,
                   wfeff, eff, eta, measured efficiency, wind farm efficiency, normalised power, normalized power, power ratio]
      power:
        label: measured power of the farm
        unit: kw
        by_unit: true
        possible: [-1000000, 100000000]
        synonyms: [farm power, measured power, total power, park power, plant power, farm output, power, active power, output,
                   production]

parameters:
  turbines.count:
    label: number of turbines
    unit: turbine
    nouns: [turbine, wtg, machine, unit, position, wind, tower, windmill, wt]
    whole: true
    possible: [1, 300]
    hints: [turbine, wtg, machine, place, site, fit, count]
  rotor_diameter:
    {label: diameter of the rotor, unit: m, possible: [1, 500], plausible: [10, 300], hints: [rotor, diameter, dia, swept]}
  rated_power:
    {label: rated power of a turbine, unit: mw, plausible: [0.01, 26], hints: [rated, rating, each, turbine, nameplate, machine]}
  spacing:
    label: spacing between turbines
    unit: m
    hints: [spac, apart, between, separat, closer, each other, one another, gap, distance]
  spacing_diameters:
    label: spacing in rotor diameters
    unit: diameter
    nouns: [diameter, d, rd, rotor, dia]
    possible: [1, 50]
    hints: [spac, apart, between, separat, diameters, times]
  setback:
    label: setback from the boundary
    unit: m
    cues: &edge [setback, set back, set-back, boundar, edge, fence, border, perimeter, inside, property line, margin, oversail]
    hints: *edge
  buffer:
    label: distance from houses and zones
    unit: m
    plausible: [0, 5000]
    cues: &zones [buffer, house, home, dwelling, zone, exclusion, road, wreck, receptor, obstacle, cable, pipeline]
    hints: *zones
  site.radius: {label: radius of the site, unit: m, cues: [radius, circ, round], hints: [radius, circ]}
  site.diameter: {label: width across a round site, unit: m, cues: [circle, circular, round site], hints: [across, circ]}
  site.width: {label: width of the site from west to east, unit: m, cues: &wide [wide, width, east], hints: *wide}
  site.length: {label: length of the site from south to north, unit: m, cues: &long [long, length, deep, north], hints: *long}
  hub_height: {label: height of the hub, unit: m, cues: &hub [hub, tower, hh], hints: *hub}
  rated_speed: {label: rated wind speed, unit: m/s, cues: &rated [rated, full power, nominal], hints: *rated}
  cut_in: {label: cut-in speed, unit: m/s, cues: &in [cut-in, cut in, cutin, cuts in, start], hints: *in}
  cut_out: {label: cut-out speed, unit: m/s, cues: &out [cut-out, cut out, cutout, cuts out, stop, shut], hints: *out}
  thrust: {label: thrust coefficient, possible: [0, 1], cues: &thrust [thrust, ct], hints: *thrust}
  wind.mean:
    {label: mean wind speed, unit: m/s, possible: [0.1, 40], plausible: [3, 14], hints: [mean, average, avg, annual, wind, blow]}
  wind.speed:
    {label: steady wind speed, unit: m/s, possible: [0.1, 40], cues: &steady [steady, constant, always, uniform], hints: *steady}
  wind.scale: {label: Weibull scale A, unit: m/s, possible: [0.1, 40], cues: [weibull], hints: [scale, weibull a, weibull]}
  wind.shape: {label: Weibull shape k, possible: [0.5, 20], cues: [weibull, shape], hints: [shape, k]}
  wind.direction:
    {label: direction of the wind, possible: [0, 360], cues: &from [direction, deg, wind from, blows from, comes from, is from],
     hints: *from}
  wind.height: {label: height of the mast, unit: m, cues: &mast [mast, measured at, anemometer, lidar, rose is], hints: *mast}
  wind.shear: {label: shear exponent, possible: [0, 1], cues: &shear [shear, alpha, hellman], hints: *shear}
  sector_width: {label: width of a sector, possible: [0, 360], cues: [sector width, sectors of, wide sector], hints: [sector]}
  turbulence: {label: turbulence intensity, unit: "%", possible: [0, 50], cues: &ti [turbulen, "ti "], hints: *ti}
  wake.growth:
    {label: growth rate of a wake, possible: [0.001, 0.5], cues: &growth [growth, expansion, decay, wake constant], hints: *growth}
  wake.width: {label: initial width of a wake, possible: [0.1, 1], cues: &first [initial width, epsilon, wake width], hints: *first}
  measured.speed: {label: wind speed of the measurements, unit: m/s, cues: &taken [measure, scada, recorded, taken], hints: *taken}
  keep: {label: choice to keep the given layout, words: true}

goals:
  energy: {label: wants the most energy, cues: [aep, energy, yield, wake, output, production, power, mwh, gwh]}

sayings:
  size of the site:
    blanks: {width: m, length: m}
    cues: ["x {length}", "by {length}", "× {length}"]
    unless: [rotor, turbine, mw]
    examples: ["the plot measures {width} by {length}"]
    values: &sides {site.width: "{width}", site.length: "{length}"}
  sides of the site:
    blanks: {width: m, length: m}
    cues: ["x {length}", "by {length}", "× {length}"]
    also: [site, area, field, plot, lease, rectang, square, land]
    values: *sides
  so many turbines of a rating:
    blanks: {count: number, power: mw}
    cues: ["x {power}", "× {power}"]
    values: {turbines.count: "{count}", rated_power: "{power}"}
  square site:
    blanks: {side: m}
    cues: [square, a side, each side]
    examples: ["a square plot of {side}"]
    values: {site.width: "{side}", site.length: "{side}"}
  turbine at a position:
    blanks: {turbine: turbines, x: m, y: m}
    cues: [fix, at, pin, lock, put, move, stand, sits]
    examples: ["lock {turbine} at {x}, {y}"]
    rules: ["{turbine} at {x} {y}"]
  turbines that stay:
    blanks: {turbines: turbines+}
    negative: false
    cues: [stay, keep, fix, lock, built, where it is, where they are, in place, frozen, freeze, consented]
    unless: [apart, from, away]
    examples: ["{turbines} must stay put"]
    rules: ["{turbines} stay"]
  turbines not moved:
    {blanks: {turbines: turbines+}, negative: true, cues: [move, shift, touch, relocat], rules: ["{turbines} stay"]}
  turbines free to move:
    blanks: {turbines: turbines+}
    negative: false
    cues: [unfix, unlock, unpin, release, may move, can move, could move, free to move]
    rules: ["{turbines} may move"]
  round zone:
    blanks: {radius: m, x: m, y: m}
    cues: ["of {x}", "around {x}", "from {x}", "at {x}", "of (", "around (", "from (", "m exclusion zone at (", "m zone at ("]
    also: [within, clear, exclu, zone, away, keep, house, buffer, avoid, no-go, no go]
    examples: ["nothing within {radius} of {x}, {y}"]
    row: &round {zones: {x: "{x}", y: "{y}", radius: "{radius}"}}
  zone at a position:
    blanks: {x: m, y: m, radius: m}
    cues: ["zone at {x}", "zone around {x}", "zone centred at {x}", "exclusion at {x}", "house at {x}", "wreck at {x}",
           "obstacle at {x}", "area at {x}", "area around {x}", "circle at {x}", "keep-out at {x}", "zone at (",
           "zone around (", "exclusion at (", "house at (", "wreck at (", "obstacle at (", "area at (", "circle at ("]
    unless: [m exclusion, km exclusion, m zone, km zone, m radius zone, m radius exclusion, m circle]
    examples: ["a no-go zone at {x}, {y} with a radius of {radius}"]
    row: *round
  the layout is only assessed:
    cues: [evaluate, assess, just calculate, only calculate, just compute, only compute, as it stands, as built, keep the layout,
           keep this layout, keep my layout, keep the existing, existing turbines stay, leave the layout, yield of this layout,
           aep of this layout, aep of my layout, yield of my layout, aep of the layout, only fit, just fit]
    unless: [optimi, improve, better]
    negative: false
    values: {keep: "yes"}
  nothing is moved:
    {negative: true, cues: [move the turbines, move any, move them, change the layout, move the existing], values: {keep: "yes"}}
  the layout may change:
    {negative: false, cues: [turbines may move, turbines can move, all may move, all can move, now optimi], values: {keep: "no"}}
  fit to the measurements:
    cues: [calibrat, fit the wake, fit wake, fit the constants, fit the model, tune the wake, fitted constants]
    always: Where measured power is given, the wake's constants are fitted to it and tested on held-out directions
  stay out of the zones:
    cues: [avoid the, out of the zones, out of the exclusion, outside the exclusion, clear of the zones, respect the exclusion,
           inside the boundary, within the boundary]
    unless: [noise, shadow, slope, steep]
    always: Turbines stand within the boundary, and outside each zone that is given
  wind from the north: {cues: [from the north, northerly], unless: &two [east, west], values: {wind.direction: "0"}}
  wind from the south: {cues: [from the south, southerly], unless: *two, values: {wind.direction: "180"}}
  wind from the east: {cues: [from the east, easterly], unless: &other [north, south], values: {wind.direction: "90"}}
  wind from the west: {cues: [from the west, westerly], unless: *other, values: {wind.direction: "270"}}
  wind from the north-east: {cues: [north-east, northeast, north east], also: &wind [wind, blow], values: {wind.direction: "45"}}
  wind from the south-east: {cues: [south-east, southeast, south east], also: *wind, values: {wind.direction: "135"}}
  wind from the south-west: {cues: [south-west, southwest, south west], also: *wind, values: {wind.direction: "225"}}
  wind from the north-west: {cues: [north-west, northwest, north west], also: *wind, values: {wind.direction: "315"}}

beyond:
  noise and shadow flicker: [noise, db, decibel, flicker, shadow, visual, visib]
  cables, roads and costs: [cable length, cabling, cable cost, cable rout, substation, access road, lcoe, capex, cost, budget, npv]
  terrain and water depth: [terrain, slope, hill, ridge, elevation, water depth, bathymetr, seabed, forest canopy]
  loads and control: [fatigue, loads, yaw, steering, curtail, export limit, grid limit]
  other losses and farms: [availability, electrical loss, icing, blockage, neighbouring farm, neighboring farm, p90]
  rows or mixed turbines: [straight row, straight line, in rows, regular grid, symmetr, mix of, mixed, different hub, ellip]

phrasings:
  - parts:
      Design the array: asks for a plan
      22 machines: number of turbines
      rated 6 MW: rated power of a turbine
      with 155 m rotors: diameter of the rotor
      the auction closes in May: background
  - parts:
      hello: greeting or filler
      700 m between towers: spacing between turbines
      90 m back from the fence: setback from the boundary
      under 40 dB at night: noise and shadow flicker
  - parts:
      or make that 6 diameters: spacing in rotor diameters
      it averages 7.4 m/s: mean wind speed
      get the yield up: wants the most energy
      forget Old Quarry: leave it out
      it should please the council: another requirement

example:
  request: >-
    Lay out a wind farm of 14 turbines on this site. The rotor diameter is 136 m. Keep them 3 rotor diameters apart,
    with a 70 m setback from the boundary.
  files: [wind_rose.csv, power_curve.csv, boundary.csv, exclusion_zones.csv]
  values: {turbines.count: 14, rotor_diameter: 136 m, spacing_diameters: 3, setback: 70 m}
