name: vessel-stowage
class: stowage
summary: which cell of a container ship each box is stowed in, with few overstows, within stack and stability limits
trade_words: [stow, stowage, overstow, restow, rehandle, vessel, ship, boat, barge, feeder, voyage, container, box,
  teu, feu, reefer, bay, bay plan, tier, stack, hatch, hold, deck, below deck, port, discharge, pod, pol, rotation,
  ballast, gm, trim, heel, draft, draught, stability, imdg, vgm, baplie, quay, berth]
about: stowing containers in the bays and tiers of a ship, with ballast
openers:
  - Make the stowage plan for this vessel from the load list
  - Stow these boxes on the feeder or barge with no overstows or restows at the discharge ports
  - Bay plan for a container ship, with reefer plugs, hatch covers, trim and metacentric height

tables:
  boxes:
    signs: [port]
    columns:
      name: &name
        kind: text
        label: number of the container
        synonyms: [container, container no, container number, container id, box, box id, box no, cntr, cntr no, ctr, ctr no,
                   unit, unit no, unit id, equipment, equipment id, equipment no, cont no, containernummer, name, id, ref,
                   booking, booking no]
      size: &size
        kind: text
        synonyms: [size, size type, iso, iso code, iso type, sztp, sz tp, sz, sz ty, type size, length, container size,
                   iso size type, len, feet, ft, box size, equipment size, footage, teu size, size code, 20 40]
      length: &length {unit: ft, synonyms: [length, size, len, container length, container size, feet, ft]}
      kind: &kind
        kind: text
        synonyms: [type, container type, kind, equipment type, eq type, box type, tp, type code, cargo type, typ]
      weight: &weight
        label: weight of the container
        unit: t
        question: Which column holds the weight of each container?
        cues: [weigh, vgm, heav, light, mass, reweigh, scale, gross]
        synonyms: [weight, vgm, gross weight, gross mass, gross, mass, wt, wgt, gw, gwt, verified gross mass, gross wt,
                   weight mt, vgm mt, tonnes, tons, t, kg, gewicht, weight each, unit weight, box weight, container weight,
                   total weight, brutto, peso]
      port: &port
        kind: text
        label: port of discharge
        synonyms: [pod, discharge port, port of discharge, port, disch port, discharge, destination port, dest port,
                   destination, dest, dport, unload port, unloading port, to port, end port, disport, dis port, spod,
                   discharge at, unload at, to, löschhafen, off at, comes off at, going to, bound for,
                   for, drop, drop off, delivery port, discharge terminal, terminal, final port, dischport, puerto]
      call: &call
        synonyms: [call, port order, discharge order, port sequence, discharge sequence, pod order, pod sequence, pod seq,
                   port seq, call order, call no, port index, port no]
      load_port: &load_port {kind: text, synonyms: [load port, pol, port of loading, loading port, start port]}
      reefer: &reefer
        kind: text
        synonyms: [reefer, is reefer, refrigerated, rf, live reefer, needs plug, needs power, powered, temperature, temp,
                   set point, setpoint, reefer temp, reefer y n, temp c, plug, power, plug in, live, cooled, frozen]
      high: &high {kind: text, synonyms: [high cube, hc, high, is high cube, hi cube, highcube, hq, height, hc y n]}
      height: &height {unit: m, synonyms: [height, box height, container height]}
      count: {label: number of such containers, cues: [quantit, qty, of them],
              synonyms: [quantity, qty, count, boxes, containers, units, how many, no of boxes]}
  aboard:
    signs: [port]
    called: [aboard, on board, onboard, rob, arrival, baplie, remain]
    columns:
      name: *name
      size: *size
      length: *length
      kind: *kind
      weight: *weight
      port: *port
      call: *call
      load_port: *load_port
      reefer: *reefer
      high: *high
      height: *height
      position:
        {kind: text, synonyms: [stowage position, position, stow position, cell, stow, stowage, bbrrtt, cell position,
                                slot position, stow loc, pos]}
      bay: {kind: text, synonyms: [bay, bay no, bay number, aboard bay, current bay, onboard bay]}
      stack: &stack
        {kind: text, synonyms: [stack, row, stack no, row no, row number, stack number, aboard stack, aboard row, current row]}
      tier: &tier {kind: text, synonyms: [tier, tier no, tier number, aboard tier, current tier]}
      slot: {kind: text, synonyms: [slot, half, fore aft, end]}
      deck: &deck
        kind: text
        synonyms: [deck, deck hold, hold deck, deck or hold, on deck, above below, above deck, level, section, part, zone,
                   location, above hatch, area]
  ports:
    signs: [name]
    called: [port, rotation, calls, itinerar, voyage, schedule]
    columns:
      name: {kind: text, synonyms: [port, port of call, port name, pod, discharge port, rotation, locode, port code, name]}
      call: {synonyms: [call, order, sequence, seq, call order, call no, port order, rotation, stop, leg, "no", index]}
  stacks:
    signs: [stack]
    called: [stack, cell, slot, profile, layout]
    columns:
      bay: {kind: text, synonyms: [bay, bay no, bay number, bay id]}
      stack: *stack
      deck: *deck
      hatch: {kind: text, synonyms: [hatch, hatch cover, cover, panel, hatch no, lid, pontoon, block]}
      length: {kind: text, synonyms: [cell length, length, size, cell size, accepts, takes, sizes, slot size]}
      tier: *tier
      tiers: &tiers {synonyms: [tiers, max tiers, number of tiers, no of tiers, tier count, tiers high, levels, cells]}
      first_tier: {synonyms: [first tier, lowest tier, bottom tier, from tier, start tier]}
      hold_tiers: &hold_tiers
        {synonyms: [hold tiers, tiers below, tiers in hold, tiers below deck, below deck tiers, under deck tiers,
                    tiers under deck, tiers hold, tiers below hatch]}
      deck_tiers: &deck_tiers
        {synonyms: [deck tiers, tiers above, tiers on deck, tiers above deck, above deck tiers, on deck tiers, tiers deck,
                    tiers above hatch]}
      plugs: &plugs
        kind: text
        synonyms: [reefer plugs, plugs, plug, reefer plug, reefer, reefer points, reefer sockets, sockets, reefer tiers,
                   reefer slots, power, has plug, rf plugs, reefers]
      max_weight: &max_weight
        unit: t
        synonyms: [max weight, stack weight, max stack weight, weight limit, stack weight limit, stack limit, max load,
                   stack load, stackweight, permissible load, swl, max wt]
      max_weight_20:
        {unit: t, synonyms: [max weight 20, stack weight 20, max weight20, 20 stack weight, max weight 20ft, max 20, 20ft limit]}
      max_weight_40:
        {unit: t, synonyms: [max weight 40, stack weight 40, max weight40, 40 stack weight, max weight 40ft, max 40, 40ft limit]}
      max_height: &max_height
        {unit: m, synonyms: [max height, stack height, max stack height, height limit, clear height, clearance, height]}
      lcg: &lcg {unit: m, synonyms: [lcg, longitudinal position, x, from midships, longitudinal arm, long pos, longitudinal]}
      tcg: &tcg {unit: m, synonyms: [tcg, transverse position, y, from centreline, from centerline, transverse arm, transverse]}
      base: {unit: m, synonyms: [base, base height, floor height, above keel, base above keel, stack base, floor, vcg, z]}
  bays:
    signs: [rows, lcg, max_shear, max_bending]
    columns:
      name: {kind: text, synonyms: [bay, bay no, bay number, bay id, station, name]}
      lcg: *lcg
      weight: {unit: t, synonyms: [lightship, lightship weight, lightweight, light ship, constant weight, const weight, weight]}
      vcg: {unit: m, synonyms: [vcg, lightship vcg]}
      min_shear: {unit: t, synonyms: [min shear, min shear force, shear min, min sf]}
      max_shear: {unit: t, synonyms: [max shear, shear limit, max shear force, shear max, max sf, permissible shear, shear]}
      max_bending:
        {synonyms: [max bending, bending limit, max bending moment, max bm, permissible bending, bending moment, bending,
                    max bending tm, max bending t]}
      rows: {synonyms: [rows, stacks, number of rows, no of rows, rows across, number of stacks, across]}
      tiers: *tiers
      hold_tiers: *hold_tiers
      deck_tiers: *deck_tiers
      plugs: *plugs
      max_weight: *max_weight
      max_height: *max_height
  hydrostatics:
    signs: [displacement]
    called: [hydro]
    columns:
      displacement: &displacement {unit: t, synonyms: [displacement, displ, disp, displacement sw]}
      km: &km {unit: m, synonyms: [km, kmt, metacentre, metacenter, tkm, km t, transverse metacentre]}
      min_lcg: &min_lcg {unit: m, synonyms: [min lcg, lcg min, lcg aft limit, aft limit, lcg from]}
      max_lcg: &max_lcg {unit: m, synonyms: [max lcg, lcg max, lcg fwd limit, forward limit, lcg to]}
      lcb: {unit: m, synonyms: [lcb, centre of buoyancy, center of buoyancy]}
      mct: {synonyms: [mct, mtc, mctc, mct 1, mct1cm, mct tm cm, mtc tm cm, mct t m cm, moment to change trim]}
  buoyancy:
    signs: [buoyancy]
    called: [buoyan, bonjean]
    columns:
      bay: {kind: text, synonyms: [bay, bay no, station]}
      displacement: *displacement
      buoyancy: {unit: t, synonyms: [buoyancy, upthrust]}
  tanks:
    signs: [capacity, volume]
    called: [tank, ballast]
    columns:
      name: {kind: text, synonyms: [tank, ballast tank, tank name, tank id, compartment, name]}
      capacity:
        {label: capacity of that ballast tank, unit: t, cues: [capacit, hold, take],
         synonyms: [ballast capacity, capacity, cap, tank capacity, max ballast, max weight, full weight]}
      volume: {unit: m3, synonyms: [volume, capacity, tank volume, vol]}
      lcg: *lcg
      tcg: *tcg
      vcg: {unit: m, synonyms: [vcg, vcg full, z]}
      vcg_empty: {unit: m, synonyms: [vcg empty, bottom]}
      bays: {kind: text, synonyms: [bays, bay, under bays, covers]}
      shares: {kind: text, synonyms: [shares, coverage]}
  ship:
    signs: [lightship, min_gm, max_tcg, max_list, max_trim]
    upright: true
    called: [ship, particular]
    columns:
      name: {kind: text, synonyms: [vessel, ship, vessel name, ship name, name]}
      lightship: {unit: t, synonyms: [lightship, lightship weight, light ship, lightweight, light displacement, lwt]}
      lightship_lcg: {unit: m, synonyms: [lightship lcg, lcg, light lcg]}
      lightship_vcg: {unit: m, synonyms: [lightship vcg, vcg, lightship kg, light vcg]}
      km: *km
      min_gm: {unit: m, synonyms: [min gm, minimum gm, gm min, required gm, gm]}
      max_gm: {unit: m, synonyms: [max gm, maximum gm, gm max]}
      min_lcg: *min_lcg
      max_lcg: *max_lcg
      max_trim: {unit: m, synonyms: [max trim, trim limit, trim]}
      max_tcg: {unit: m, synonyms: [max tcg, tcg tolerance, tcg limit]}
      max_list: {synonyms: [max list, list limit, max heel, max list deg, max list degrees]}
      max_displacement: {unit: t, synonyms: [max displacement, summer displacement]}
      max_cargo: {unit: t, synonyms: [max cargo, cargo deadweight, max cargo weight]}
      cost.restows: {synonyms: [cost restows, restow cost]}

parameters:
  ship.bays: {label: number of bays, unit: bay, nouns: [bay], hints: [long, lengthw], whole: true, possible: [1, 200]}
  ship.rows:
    {label: number of rows across, unit: row, nouns: [row, stack], hints: [across, wide, abreast, athwart, beam, side by side], whole: true, possible: [1, 40]}
  deck_tiers:
    {label: tiers on deck, unit: tier, nouns: [tier, layer, level], hints: [deck, above, high, top, over], whole: true,
     possible: [0, 24]}
  hold_tiers:
    {label: tiers in the hold, unit: tier, nouns: [tier, layer, level], cues: &low [hold, below, under deck, deep],
     hints: *low, whole: true, possible: [0, 24]}
  stacks.max_weight:
    {label: weight limit of a stack, unit: t, plausible: [10, 400], hints: [stack, pile, bear, per, each, column, lid, tank top]}
  stacks.max_height:
    {label: height limit of a stack, unit: m, plausible: [2.5, 35], hints: [stack, high, tall, clear, bridge],
     cues: [stack, high, tall, clear, height, pile, bridge]}
  stacks.plugs:
    {label: reefer plugs in each stack, unit: plug, nouns: [plug, socket, outlet, point, receptacle],
     cues: [stack, row, each, per, every], hints: [reefer, plug, power],
     whole: true}
  lightship:
    {label: lightship weight, unit: t, cues: [light, empty, lwt, hull, weighs, unladen, ldt],
     hints: [light, empty, lwt, hull, unladen, ldt]}
  lightship_lcg: {label: LCG of the lightship, unit: m, cues: [lcg, longitud], hints: [light, empty, her lcg, its lcg], possible: [-500, 500]}
  lightship_vcg: {label: VCG of the lightship, unit: m, cues: [vcg, kg, vertical, keel], hints: [vcg, light, empty, keel]}
  km: {label: KM of the ship, unit: m, cues: [km, metacentre, metacenter], hints: [km, metacent]}
  min_gm:
    label: least metacentric height GM
    unit: m
    plausible: [0.15, 10]
    cues: [gm, g.m, metacent, stab]
    hints: [gm, metacent, least, min, above, over, keep, need, want, more]
  max_gm:
    {label: most metacentric height GM, unit: m, cues: [max gm, maximum gm, gm max, stiff],
     hints: [gm, metacent, max, most, stiff]}
  min_lcg: {label: least LCG, unit: m, cues: [lcg], hints: [least, min, aft, from, between], possible: [-500, 500]}
  max_lcg: {label: most LCG, unit: m, cues: [lcg], hints: [most, max, forward, to], possible: [-500, 500]}
  max_trim: {label: most trim, unit: m, cues: [trim, keel, stern], hints: [trim, within, stern, head], plausible: [0.01, 6]}
  max_tcg:
    {label: most TCG off the centre line, unit: m, cues: [tcg, transvers, centre, center, list],
     hints: [tcg, transvers, line, list]}
  max_list:
    {label: most list in degrees, unit: degree, nouns: [degree, deg], cues: [list, heel, upright], hints: [list, heel],
     possible: [0, 44], plausible: [0.05, 10]}
  max_displacement: {label: most displacement, unit: t, cues: [displac], hints: [displac]}
  max_cargo:
    {label: most cargo weight in all, unit: t,
     cues: &laden [cargo, deadweight, dwt, total, payload, intake, in all, altogether, overall, all told, lift, carry, aboard,
                   on board, whole load],
     hints: *laden}
  max_ballast: {label: most ballast, unit: t, cues: [ballast, balast, water], hints: [ballast, balast, water]}
  heavier_by:
    {label: most that a box outweighs the one under it, unit: t, cues: &over [heavier, outweigh, inversion, more than the one,
     more than the box, one below, one under, box below, box under], hints: *over}
  cranes: {label: number of cranes, unit: crane, nouns: [crane, gantry, gang, qc, sts, hook, portainer], whole: true, possible: [1, 20]}
  crane_rate:
    {label: moves an hour of a crane, unit: move, nouns: [move, lift, gmph],
     cues: [move, lift, hour, hr, /h, gmph, rate, productiv], hints: [move, lift, hour, gmph, productiv, rate],
     against: [cost, penal, price], plausible: [5, 60]}
  cost.overstows: {label: cost of an overstow, also_in: &money [$, €, £],
     cues: [overstow, over-stow], hints: [overstow, over-stow], against: [hatch, lid]}
  cost.hatch_overstows: {label: cost of a hatch overstow, also_in: *money,
     cues: [hatch, lid], hints: [hatch, lid]}
  cost.restows: {label: cost of a restow, also_in: *money,
     cues: &lifted [restow, re-stow, shift, rehandl, re-handl], hints: *lifted}
  cost.crane_moves: {label: cost of a crane move, also_in: *money,
     cues: [cost, penal], hints: [crane, move]}

sayings:
  order of ports:
    blanks: {most: ports+, last: ports}
    ordered: true
    answers: ports
    bare: true
    cues: [call, rotation, order, then, first, before, sequence, sail, itinerary, voyage, followed, discharg, ports, route,
           visit, pod, next, trip, run, going, goes, stop, string, loop, "->", →, ">"]
    unless: [after _, deck, hold, bay]
    examples: ["she visits {most} and then {last}"]
    rules: ["call at {most}, {last}"]
  one port after another:
    blanks: {later: ports, earlier: ports}
    cues: ["after {earlier}", "follows {earlier}", "later than {earlier}"]
    rules: ["call at {earlier}, {later}"]
  another port for a box:
    blanks: {box: boxes.name+, port: ports}
    cues: [divert, rerout, re-rout, redirect, change of destination, cod, now for, now go, now discharg, "for {port}",
           "to {port}", "off at {port}", "discharge at {port}", "discharges at {port}", destination, pod]
    negative: false
    unless: [roll, next to, close to]
    one_clause: true
    values: {"boxes.{box}.port": "{port}"}
  goes below deck:
    blanks: {boxes: boxes+}
    negative: false
    unless: &sockets [plug, socket, point]
    cues: &below [below deck, under deck, underdeck, in the hold, in hold, below hatch, under hatch, below, hold only, holds,
                  under the deck, under the hatch, under cover, into the hold, down the hold, the hold, u/d, ud, inside,
                  out of the weather, tank top]
    examples: ["{boxes} should travel under deck"]
    rules: ['{boxes} only in "hold"']
  not below deck:
    blanks: {boxes: boxes+}
    negative: true
    unless: *sockets
    cues: *below
    rules: ['{boxes} not in "hold"']
  goes on deck:
    blanks: {boxes: boxes+}
    negative: false
    unless: *sockets
    cues: &above [on deck, above deck, on the deck, ondeck, above hatch, deck only, deck stow, topside, up top, deck,
                  on the hatch, on the lid, in the open, weather deck]
    examples: ["{boxes} should travel on deck"]
    rules: ['{boxes} only in "deck"']
  not on deck:
    blanks: {boxes: boxes+}
    negative: true
    unless: *sockets
    cues: *above
    rules: ['{boxes} not in "deck"']
  kept out of the hold:
    blanks: {boxes: boxes+}
    cues: [out of the hold, out of hold, banned from the hold, barred from the hold]
    rules: ['{boxes} not in "hold"']
  goes in a bay:
    blanks: {boxes: boxes+, bays: bays+}
    negative: false
    unless: [out of, away, clear, plug, socket]
    cues: [go, put, stow, only, in, into, to, must, keep, want, reserv, for, belong, load]
    presumed: true
    examples: ["{boxes} belongs in {bays}"]
    rules: ["{boxes} only in {bays}"]
  not in a bay:
    blanks: {boxes: boxes+, bays: bays+}
    negative: true
    cues: [go, put, stow, in, into, allowed, take, load, for, use, fit, accept]
    presumed: true
    rules: ["{boxes} not in {bays}"]
  kept out of a bay:
    blanks: {boxes: boxes+, bays: bays+}
    cues: [out of, away from, clear of, free of, anywhere but, banned from, barred from]
    rules: ["{boxes} not in {bays}"]
  plugs of a bay are dead:
    blanks: {reefers: "boxes?", bays: bays+}
    cues: [plug, socket, point, power, electric, outlet, receptacle]
    also: [lose, lost, dead, fail, broke, fault, "no ", without, out, down, not work, "'t work", unavailable, trip, "off",
           burn, blown, u/s, defect, isolated, gone, kaput, damaged]
    unless: [one, two, some, half]
    rules: ['"reefers" not in {bays}']
  bay not used:
    blanks: {bays: bays+}
    unless: [plug, socket, power, point]
    cues: [not use, "don't use", dont use, without, avoid, unavailable, not available, out of use, out of action,
           out of service, out of order, out of bounds, stay out of, closed, close, blocked, block,
           damaged, repair, empty, free, clear, "can't use", cannot use, broke, nothing, lose, lost, jammed, stuck, reserve,
           off limits, off-limits, no go, no-go, skip, leave, exclud, unusable, cant use, can't load, cannot load, not load,
           "'t load", "'t put", "'t stow", no cargo, no boxes, no containers, bent, welding, hot work, flooded, u/s, is out,
           won't open, seized, inspect, survey, stay out, booked]
    examples: ["{bays} is out of action"]
    rules: ["do not use {bays}"]
  must be loaded:
    blanks: {boxes: boxes+}
    unless: [deck, hold, bay, below]
    cues: [must be loaded, must load, must sail, must go, has to go, have to go, must ship, has to sail, priority, urgent, hot,
           not roll, "can't roll", not be rolled, not be left, must be on, must get on, must make, has to make, have to make,
           has to be on, has to be loaded, have to be loaded, has to ship, has to get on, needs to go, needs to sail,
           needs to be on, needs to make, have to sail, got to go, must-go, must-load, must travel, must be shipped,
           no matter what, whatever happens, at all costs, vip, guaranteed, "'t be rolled", "'t be left", "'t roll",
           cannot be rolled, cannot be left, cant be left, cant roll, "'t leave", not leave, "'t miss", not miss,
           cannot miss, "'t stay", not stay, cannot stay, make sure]
    examples: ["{boxes} has to make this sailing"]
    rules: ["load {boxes}"]
  tiers below the hatch:
    blanks: {tiers: number}
    unless: [plug, socket, box, container, stack, bay, teu, foot, ft]
    cues: ["{tiers} in the hold", "{tiers} in hold", "{tiers} below", "{tiers} under", "{tiers} deep", "{tiers} hold tier",
           "hold takes {tiers}", "hold is {tiers}", "hold tiers {tiers}"]
    examples: ["{tiers} tiers fit in the hold"]
    values: {hold_tiers: "{tiers}"}
  tiers above the hatch:
    blanks: {tiers: number}
    unless: [plug, socket, box, container, bay, teu, gm, cube, hold, foot, ft]
    cues: ["{tiers} on deck", "{tiers} above", "{tiers} deck tier", "{tiers} high", "{tiers} on top", "{tiers} on the hatch", "{tiers} on the lid", "{tiers} on the deck",
           "deck takes {tiers}", "deck tiers {tiers}", "on deck {tiers}"]
    examples: ["{tiers} tiers fit on deck"]
    values: {deck_tiers: "{tiers}"}
  most metacentric height:
    blanks: {height: m}
    cues: [max, at most, under, below, less than, or less, up to, cap]
    also: &stability [gm, g.m, metacent]
    negative: false
    one_clause: true
    values: {max_gm: "{height}"}
  no more metacentric height:
    blanks: {height: m}
    cues: [exceed, more than, over, above, higher than, greater than]
    also: *stability
    negative: true
    one_clause: true
    values: {max_gm: "{height}"}
  range of metacentric height:
    blanks: {least: m, most: m}
    cues: ["to {most}", "- {most}", "– {most}"]
    also: *stability
    unless: [chang, rais, lower, increas, reduc, km, trim]
    one_clause: true
    values: {min_gm: "{least}", max_gm: "{most}"}
  range of the LCG:
    blanks: {least: m, most: m}
    cues: ["between {least}", "from {least}", "range {least}", "range of {least}", "range is {least}"]
    also: [lcg, longitud]
    unless: [chang, light, empty, vcg, tcg, km, gm]
    values: {min_lcg: "{least}", max_lcg: "{most}"}
  plugs of each stack:
    blanks: {plugs: number}
    cues: [plug, socket, outlet, point, receptacle]
    also: [per stack, each stack, every stack, a stack, per row, each row, per pile]
    unless: [dead, lose, lost, fail]
    one_clause: true
    values: {stacks.plugs: "{plugs}"}
  weight limit of a stack:
    blanks: {weight: t}
    cues: [above, over, more than, heavier than, exceed]
    also: [stack, pile]
    unless: [box, container, one below, one under, high, tall, tier]
    negative: true
    one_clause: true
    values: {stacks.max_weight: "{weight}"}
  no ballast:
    blanks: {}
    cues: [no ballast, without ballast, without any ballast, "don't use ballast", not use ballast, "can't ballast",
           cannot ballast, zero ballast, tanks empty, tanks are empty, tanks dry, tanks stay, not ballast, "'t ballast",
           cant ballast, "'t take ballast", "'t take on ballast", "'t take any ballast", not take ballast, "'t want any ballast",
           not take any ballast, no water ballast, ballast pump is, ballast pumps are, ballast system is, unballasted]
    unless: [more than, over, exceed]
    examples: ["sail with the tanks dry"]
    values: {max_ballast: 0 t}
  heavy under light:
    blanks: {}
    cues: [heavy on light, heavy over light, heavy under light, heavy below light, heavier on lighter, heavy on top,
           heaviest at the bottom, heavy at the bottom, heavy boxes at the bottom, heavy boxes below, heavy boxes on,
           heavier box on, heavier boxes on, heavier boxes below, weight inversion, lighter on top, light on top,
           lighter boxes on top, on lighter, on a lighter, on top of light, on top of a light, heavies, heaviest,
           heavy ones, heavier ones, heavy stuff, heavy boxes, heavy containers, heavier containers, lighter one, lightest,
           light ones, light boxes, over a lighter, above a lighter, over lighter, above lighter, nothing heavier, stratif]
    also: [light, bottom, below, under, low, top, inversion, stratif]
    unless: [more than, up to, at most, by, within, max, tonne, ton, deck, hold]
    examples: ["never put heavy over light"]
    values: {heavier_by: 0 t}
  the usual goal:
    cues: [overstow, over-stow, restow, re-stow, rehandl, re-handl, crane time, hatch work, left ashore, as many as possible,
           as many boxes as, as many containers as]
    unless: &asking [cost, penal, weigh, price, why, how, what, which, where, list of, show, "are there", "is there", at most,
                     more than, max, up to, fewer than, each, worth, count, $, €, £]
    always: The fewest boxes are left ashore. Overstows, hatch work and crane time are then kept down, but not forbidden
  the ship is seaworthy:
    cues: [stable, seaworthy, within stability, within the stability, stability limits, within the limits, within limits,
           within its limits, within her limits, shear and bending, stack limits, stack weight limits]
    unless: *asking
    negative: false
    always: Each limit of the stacks and the hull is kept where its data is given
  nothing is in the air:
    cues: [in the air, mid-air, midair, floating, hanging, unsupported]
    unless: *asking
    always: No box is in the air
  reefers have plugs:
    blanks: {boxes: boxes}
    negative: false
    cues: [need plug, need a plug, need power, require plug, require power, on plugs, to plugs, plugged in]
    unless: *asking
    always: Each box that the list marks as a reefer has a plug

beyond:
  segregation of dangerous goods: [dangerous, imdg, hazard, hazmat, segregat, dg, imo class, flammable, explosive, haz]
  lashing forces: [lashing, lash, racking, wind, twistlock]
  the line of sight from the bridge: [visibility, line of sight, sight, see over, view, blind]
  out-of-gauge cargo: [out of gauge, oog, overheight, overwidth, flat rack, flatrack, break bulk, breakbulk]
  a limit on draught: [draft, draught, tide, under keel, ukc, depth]
  torsion and free surfaces: [torsion, free surface]
  loading at later ports: [later ports, next port, future cargo, forecast]

rewords: {moves an hour: moves, moves per hour: moves, boxes an hour: moves, boxes per hour: moves, lifts an hour: moves,
          containers an hour: moves, containers per hour: moves, single crane: 1 crane,
          rolled: cancelled, rolled over: cancelled, roll: cancel, shut out: cancelled, no-show: cancelled, no show: cancelled,
          short-shipped: cancelled, stays ashore: is cancelled, stays behind: is cancelled}

phrasings:
  - parts:
      Put the attached load list aboard the feeder: asks for a plan
      the master insists on a GM of 0.9 m or better: least metacentric height GM
      terminal gives us 3 gantries: number of cranes
      pilot boards at dawn: background
  - parts:
      morning: greeting or filler
      stow this lot for me: asks for a plan
      our barge is 5 bays long: number of bays
      4 rows abreast: number of rows across
      3 tiers high: tiers on deck
      no pile over 70 t: weight limit of a stack
      check the lashing rods: lashing forces
  - parts:
      ZZZU1 is rolled: leave it out
      ZZZU2 was reweighed at 21 t: weight of the container
      take on 800 t of water at most: most ballast
      doors should face aft: another requirement

example:
  request: Make the stowage plan, with a GM of at least 0.8 m.
  files: [load_list.csv, on_board.csv, rotation.csv, stacks.csv, bays.csv, hydrostatics.csv, buoyancy.csv, tanks.csv, ship.csv]
  values: {min_gm: 0.8 m}
