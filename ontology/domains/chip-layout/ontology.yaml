name: chip-layout
class: floorplan
summary: where the blocks of a chip go inside its die, and how the nets are routed between them
trade_words: [chip, die, floorplan, macro, block, netlist, net, wirelength, wire length, hpwl, asic, soc, fpga,
  silicon, pad, pin, halo, keepout, metal layer, routing layer, congestion, sram, cache, pll, serdes, io, core,
  micron, um, tapeout, placement, bookshelf, ic]
about: chip floorplan, placing macros on a die and routing nets
openers:
  - Floorplan this SoC for the least half-perimeter wirelength (HPWL)
  - Macro placement and global routing of this netlist on the die
  - Place and route the circuit, an ASIC with pads, keep-outs and metal layers

tables:
  blocks:
    question: >-
      Which blocks are to be placed? Give me a file (CSV, TSV, Excel or Bookshelf) or paste a table, with a row for
      each block and its width and height.
    signs: [height]
    called: [blocks, macro, module, component, instance, cells]
    columns:
      name:
        kind: text
        label: name of the block
        synonyms: [block, macro, module, instance, cell, ip, component, block name, macro name, module name,
                   instance name, cell name, inst, ip block, core, unit, partition, refdes, ref des, designator,
                   block id, name, id]
      width:
        label: width of the block
        unit: um
        cues: [wide, width, narrow]
        question: Which column holds the width of each block?
        synonyms: [width, w, size x, x size, dx, x dim, dim x, sizex, xsize, wd, wide, block width, macro width, breite]
      height:
        label: height of the block
        unit: um
        cues: [high, height, tall]
        question: Which column holds the height of each block?
        synonyms: [height, h, size y, y size, dy, y dim, dim y, sizey, ysize, ht, high, block height, macro height, höhe]
      x:
        {possible: &anywhere [-1000000000, 1000000000],
         synonyms: [x, fixed x, llx, x pos, x position, pos x, x loc, loc x, location x, origin x, x origin, x0, x fixed,
                    x coord, x coordinate, lower left x, ll x, preplaced x]}
      y:
        {possible: *anywhere,
         synonyms: [y, fixed y, lly, y pos, y position, pos y, y loc, loc y, location y, origin y, y origin, y0, y fixed,
                    y coord, y coordinate, lower left y, ll y, preplaced y]}
      fixed:
        kind: text
        synonyms: [fixed, is fixed, locked, preplaced, pre placed, frozen, pinned, placement status, status]
        means: {"yes": [fixed, locked, preplaced, cover, firm], "no": [movable, moveable, free, placed, unplaced, floating]}
      angle:
        kind: text
        synonyms: [angle, orientation, orient]
        means: {"0": [N, R0, north], "90": [W, R90, west], "180": [S, R180, south], "270": [E, R270, east]}
      rotate:
        kind: text
        synonyms: [rotate, rotatable, can rotate, may rotate, rotation, allow rotation, rotation allowed, rotation ok,
                   rotate ok, rot, rotateable, turnable, allow rotate]
        means: {"yes": [allowed, any, free], "no": [none, fixed, not allowed, locked]}
      edge: &edge
        kind: text
        synonyms: [edge, side, die edge, die side, boundary, on edge, must touch]
        means: {left: [west, w, l], right: [east, e, r], top: [north, n, t, upper], bottom: [south, s, b, lower], "": [any]}
  nets:
    question: >-
      What is wired to what? Give me the netlist: a row for each net with the blocks and pads that it joins, or a
      row for each pin.
    signs: [members, from]
    called: [net, connect, wires, wiring]
    columns:
      name: {kind: text, synonyms: [net, net name, signal, signal name, bus, net id, netname, bus name, wire, link, name, id]}
      from:
        kind: text
        synonyms: [driver, from block, source block, block a, block 1, block1, from, source, src, master, initiator,
                   module a, module 1, pin 1, pin1, pin a, endpoint 1, end 1, terminal 1, node 1]
      members:
        kind: text
        label: blocks that the net joins
        question: Which column names the blocks and pads that each net joins?
        instead: [from]
        synonyms: [members, connects, sinks, to block, block b, block 2, block2, connections, connected blocks, endpoints,
                   blocks, modules, macros, instances, terminals, nodes, joins, connects to, connected to, loads, to,
                   sink, target, targets, destination, destinations, dest, dst, slave, receivers, module b, module 2,
                   block, module, instance, macro, cell, component, block or pad, block pad, node, endpoint, terminal,
                   pin 2, pin2, pin b, endpoint 2, end 2, terminal 2, node 2, pins, pin list, pin]
      third: {kind: text, synonyms: [block c, block 3, block3, pin 3, pin3, endpoint 3, node 3]}
      fourth: {kind: text, synonyms: [block d, block 4, block4, pin 4, pin4, endpoint 4, node 4]}
      fifth: {kind: text, synonyms: [block e, block 5, block5, pin 5, pin5, endpoint 5, node 5]}
      sixth: {kind: text, synonyms: [block f, block 6, block6, pin 6, pin6, endpoint 6, node 6]}
      dx: {possible: *anywhere, synonyms: [dx, x offset, offset x, pin dx, pin offset x]}
      dy: {possible: *anywhere, synonyms: [dy, y offset, offset y, pin dy, pin offset y]}
      weight:
        {label: weight of the net, cues: [weigh, critical, priorit],
         synonyms: [net weight, criticality, weight, priority, importance, wt]}
      wires:
        {label: wires of the bus, cues: [wires, bit],
         synonyms: [wires, bits, bus width, bit width, wire count, width bits, signals, lanes, number of wires, count, width]}
  pads:
    signs: [x, edge]
    called: [pad, io, i o, terminal, port, bump, pins]
    columns:
      name:
        {kind: text,
         synonyms: [pad, pad name, io pad, io, terminal, port, bump, io pin, i o, io name, port name, pin, pin name, ball,
                    name, id]}
      x: {possible: *anywhere, synonyms: [x, pad x, x pos, x position, pos x, x loc, loc x, x coord, x coordinate]}
      y: {possible: *anywhere, synonyms: [y, pad y, y pos, y position, pos y, y loc, loc y, y coord, y coordinate]}
      edge: *edge
  keepouts:
    signs: [name, right]
    called: [keep, blockage, obstacle, obstruct, no go, nogo, forbidden, reserved, exclusion]
    columns:
      name:
        {kind: text,
         synonyms: [keepout, keep out, blockage, keep out zone, keepout zone, keep out area, keepout name, keep out name,
                    obstacle, obstruction, no go, exclusion, region, zone, name]}
      x: {possible: *anywhere, synonyms: [x, x1, llx, left, xmin, x min, min x, x0, x lo, xl, x from]}
      y: {possible: *anywhere, synonyms: [y, y1, lly, bottom, ymin, y min, min y, y0, y lo, yl, y from]}
      width: {synonyms: [w, width, size x, dx]}
      height: {synonyms: [h, height, size y, dy]}
      right: {possible: *anywhere, synonyms: [x2, urx, right, xmax, x max, max x, x hi, xh, x to]}
      top: {possible: *anywhere, synonyms: [y2, ury, top, ymax, y max, max y, y hi, yh, y to]}

parameters:
  outline.width: {label: width of the outline, unit: um, hints: [wide, width, across, narrow, die, outline, core]}
  outline.height: {label: height of the outline, unit: um, hints: [high, height, tall, die, outline, core]}
  outline.free:
    label: free space in the outline
    unit: "%"
    plausible: [0, 400]
    hints: [free, white, dead, spare, slack, empty, extra, margin, room, space]
  outline.utilisation:
    {label: utilisation of the outline, unit: "%", possible: [1, 100], cues: &full [util, densit, full, fill, occup], hints: *full}
  outline.aspect: {label: aspect ratio of the outline, possible: [0.01, 100], cues: [aspect], hints: [aspect, ratio]}
  spacing:
    label: spacing between blocks
    unit: um
    default: 0
    assumption: The spacing between blocks is {}, so they may touch
    hints: [spac, gap, apart, between, clear, channel, separat, distance, margin, room]
  layers:
    label: routing layers
    unit: layer
    nouns: [layer, metal]
    whole: true
    possible: [2, 12]
    default: 2
    assumption: Nets are routed on {}, one across and one up
    hints: [layer, metal]
  tracks:
    label: tracks between two cells
    unit: track
    nouns: [track, wire]
    whole: true
    possible: [1, 100000]
    hints: [track, capacit, per edge, per channel, per gcell]
  grid:
    label: cells along the routing grid
    unit: cell
    nouns: [cell, gcell, tile, bin]
    whole: true
    possible: [2, 128]
    cues: [grid, gcell, tile, cells]
    hints: [grid, gcell, tile]
  rotation: {label: choice to rotate blocks, words: true}
  pads: {label: place of the pads, words: true, assumption: "The files give no outline, so the pads are {} onto it"}

goals:
  wirelength: {label: wants the shortest wires, cues: [wire, hpwl, perimeter, short]}

sayings:
  size of the outline:
    blanks: {width: um, height: um}
    unit_of: blocks.width
    cues: ["x {height}", "by {height}", "× {height}"]
    unless: [grid, gcell, tiles, clear, keepout, keep-out, keep out, blockage, reserve, empty, high by, tall by, high x,
             add, new, block of, macro of, area at, region at, zone at]
    examples: ["the die measures {width} by {height}"]
    values: &sides {outline.width: "{width}", outline.height: "{height}"}
  size of the die:
    blanks: {width: um, height: um}
    unit_of: blocks.width
    cues: [die, outline, chip, core, floorplan, inside, within, into, boundary, canvas, area, make it, use, try, about]
    unless: [grid, gcell, tiles, spac, gap, keep, apart, between, clear, blockage, reserve, empty, from, instead, wide,
             width, high, height, tall, " and", " or", add, new, area at, region at, zone at]
    values: *sides
  square outline:
    blanks: {side: um}
    unit_of: blocks.width
    cues: [square, a side, each side, per side]
    examples: ["a square die of {side}"]
    values: {outline.width: "{side}", outline.height: "{side}"}
  size of the grid:
    blanks: {columns: number, rows: number}
    cues: [grid, gcell, tiles]
    values: {grid: "{columns}"}
  fixed at a position:
    blanks: {block: blocks, x: um, y: um}
    unit_of: blocks.width
    cues: [fix, at, pin, lock, put, place, move, preplace, sits, stay, origin]
    unless: [wide, high, tall, size, measur, by]
    examples: ["lock {block} at {x}, {y}"]
    rules: ["{block} at {x} {y}"]
  size of a block:
    blanks: {block: blocks, width: um, height: um}
    unit_of: blocks.width
    cues: [measur, grow, grew, shr, resiz, size, "by {height}", "x {height}", "× {height}", "is {width}", "were {width}",
           "was {width}"]
    unless: [fix, lock, move, shift, high, tall, height]
    values: {"blocks.{block}.width": "{width}", "blocks.{block}.height": "{height}"}
  free to move:
    blanks: {blocks: blocks+}
    cues: [unfix, unlock, unpin, release, may move, can move, could move, free to move, movable, moveable, float]
    examples: ["{blocks} can move after all"]
    rules: ["{blocks} may move"]
  not rotated:
    blanks: {blocks: blocks+}
    negative: true
    cues: [rotat, turn]
    examples: ["never turn {blocks}"]
    rules: ["{blocks} not rotated"]
  kept upright:
    blanks: {blocks: blocks+}
    cues: [upright, as drawn, orientation]
    rules: ["{blocks} not rotated"]
  rotated:
    blanks: {blocks: blocks+}
    negative: false
    cues: [rotate, turn, sideways]
    unless: [can, may, allow, could, except, only]
    rules: ["{blocks} rotated"]
  no rotation:
    negative: true
    cues: [rotat]
    values: {rotation: "no"}
  rotation off:
    negative: false
    cues: [rotation off, disable rotat, forbid rotat, turn off rotat, rotation is off, rotation disabled, rotation is forbidden,
           disallow rotat, fixed orientation]
    values: {rotation: "no"}
  rotation allowed:
    negative: false
    cues: [allow rotat, rotation allowed, rotation is allowed, rotation is ok, rotation ok, rotation is fine, may rotate,
           can rotate, be rotated, with rotation, rotation on, rotations allowed, rotations are]
    values: {rotation: "yes"}
  on the left edge:
    {blanks: {blocks: blocks+}, negative: false, cues: [left edge, left side, the left, west], unless: &beside [left of, right of, top of],
     examples: ["{blocks} must touch the left edge"], rules: ["{blocks} on the left edge"]}
  on the right edge:
    {blanks: {blocks: blocks+}, negative: false, cues: [right edge, right side, the right, east], unless: *beside,
     rules: ["{blocks} on the right edge"]}
  on the top edge:
    {blanks: {blocks: blocks+}, negative: false, cues: [top edge, top side, the top, north, upper edge], unless: &corner [corner],
     rules: ["{blocks} on the top edge"]}
  on the bottom edge:
    {blanks: {blocks: blocks+}, negative: false, cues: [bottom, south, lower edge], unless: *corner,
     rules: ["{blocks} on the bottom edge"]}
  in the top left corner:
    {blanks: {blocks: blocks}, negative: false, cues: [the top left, the top-left, top left corner, upper left corner, upper-left corner],
     rules: ["{blocks} in the top left corner"]}
  in the top right corner:
    {blanks: {blocks: blocks}, negative: false, cues: [the top right, the top-right, top right corner, upper right corner, upper-right corner],
     rules: ["{blocks} in the top right corner"]}
  in the bottom left corner:
    {blanks: {blocks: blocks}, negative: false, cues: [bottom left, bottom-left, lower left corner, lower-left corner, the origin],
     rules: ["{blocks} in the bottom left corner"]}
  in the bottom right corner:
    {blanks: {blocks: blocks}, negative: false, cues: [bottom right, bottom-right, lower right corner, lower-right corner],
     rules: ["{blocks} in the bottom right corner"]}
  keep-out:
    blanks: {x: um, y: um, width: um, height: um}
    unit_of: blocks.width
    cues: &cleared ["keep-out at {x}", "keepout at {x}", "keep out at {x}", "blockage at {x}", "area at {x}",
                    "region at {x}", "zone at {x}"]
    examples: ["add a keep-out at {x}, {y} of {width} by {height}"]
    row: &keepout {keepouts: {x: "{x}", y: "{y}", width: "{width}", height: "{height}"}}
  keep-out of a size:
    blanks: {width: um, height: um, x: um, y: um}
    unit_of: blocks.width
    cues: *cleared
    row: *keepout
  keep-out between corners:
    blanks: {x: um, y: um, right: um, top: um}
    unit_of: blocks.width
    cues: [keep-out from, keepout from, keep out from, blockage from, clear from, area from, region from]
    row: {keepouts: {x: "{x}", y: "{y}", right: "{right}", top: "{top}"}}
  pads stay:
    cues: [pads where they are, pads as given, pads stay, pads are fixed, pads fixed, pads in place, original pad]
    values: {pads: given}
  pads not moved:
    negative: true
    cues: [move the pads, scale the pads, move pads, scale pads]
    values: {pads: given}
  pads follow the outline:
    negative: false
    cues: [scale the pads, scale pads, pads onto, pads to the outline, pads follow, pads on the outline, pads on the boundary]
    values: {pads: scaled}
  no overlap:
    negative: true
    cues: [overlap]
    unless: &more [timing, heat, thermal, power, soft, drc, symmetr, align, wire over, route over, why, how]
    always: No two blocks overlap
  nets are routed within capacity:
    cues: [over its capacity, over their capacity, over capacity, overflow, overused, within capacity, within the capacity,
           negotiated congestion, route every net, route all nets, route all the nets]
    unless: *more
    always: Nets are routed with no track over its capacity, and any that find no room are listed
  the least wirelength:
    cues: [least half-perimeter wire, least half perimeter wire, least wirelength, least wire length, least hpwl,
           minimum half-perimeter wire, minimum wirelength, minimum wire length, minimum hpwl, min hpwl]
    unless: *more
    goal: wirelength

beyond:
  timing: [timing, slack, delay, clock tree, skew, critical path, ghz, mhz, latency]
  heat and power: [thermal, heat, hot, ir drop, power grid, power densit, decap, noise, crosstalk]
  blocks that change shape: [soft block, soft macro, reshape, l-shape, mirror, flip]
  blocks beside one another: [next to, adjacent, abut, close to, near, beside, away from, symmetr, align]
  design rules and routing blockages: [drc, antenna, detailed rout, routing blockage, route over, routing over, length match]

phrasings:
  - parts:
      Lay out the modem: asks for a plan
      allow 12% whitespace: free space in the outline
      with 30 um channels: spacing between blocks
      tape-out is in March: background
  - parts:
      hello: greeting or filler
      we have 4 metals: routing layers
      and 18 tracks: tracks between two cells
      it has to close timing: timing
  - parts:
      drop Crypto: leave it out
      Codec is 420 um wide now: width of the block
      get the HPWL down: wants the shortest wires
      it should look tidy: another requirement

example:
  request: Floorplan this sensor chip and route it. The die is 2400 by 2000 um. Leave 20 um between blocks.
  files: [blocks.csv, nets.csv, pads.csv, keepouts.csv]
  values: {outline.width: 2400 um, outline.height: 2000 um, spacing: 20 um}
