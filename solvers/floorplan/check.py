"""Checks a plan's placement and wires against the floorplan. It uses nothing of the solver's."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise, product
from typing import NamedTuple

from ontology.classes.floorplan.problem import FloorplanProblem, Grid, Net
from ontology.classes.floorplan.wording import length, position
from ontology.phrasing import counted
from ontology.plan import Plan, Row

Node = tuple[int, int, int]
"""A layer, a column and a row."""
Links = dict[str, list[tuple[Node, Node]]]
Pins = dict[str, list[complex]]
_TURNS = {0: 1, 90: 1j, 180: -1, 270: -1j}


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float
    angle: float = 0

    def gap(self, other: "_Box") -> float:
        across = max(other.left - self.right, self.left - other.right)
        return max(across, other.bottom - self.top, self.bottom - other.top)


def check(problem: FloorplanProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    rows, boxes = plan.tables.get("placement", []), dict[str, _Box]()
    for row in rows:
        x, y, width, height, angle = _numbers(row, "x", "y", "width", "height", "angle")
        if math.isfinite(x + y + width + height) and angle in _TURNS:
            boxes[str(row.get("block"))] = _Box(x, y, x + width, y + height, angle)
    if missing := [f"{block.name} has no place." for block in problem.blocks if block.name not in boxes]:
        return missing
    if len(rows) > len(problem.blocks):
        return [f"The plan places a {problem.noun} twice, or one that there is not."]
    pins = {net.name: _pins(problem, boxes, net) for net in problem.nets}
    found = [*_blocks(problem, boxes), *_gaps(problem, boxes), *_wirelength(problem, plan, pins)]
    return [*found, *_routes(problem, plan, pins), *_uncoordinated(problem.grid, plan, pins)]


def _numbers(row: Row, *names: str) -> list[float]:
    return [cell if isinstance(cell := row.get(name), int | float) else math.nan for name in names]


def _blocks(problem: FloorplanProblem, boxes: dict[str, _Box]) -> Iterator[str]:
    for block in problem.blocks:
        box, name = boxes[block.name], block.name
        size = complex(block.width, block.height) * _TURNS[int(box.angle)]
        if (
            math.dist((abs(size.real), abs(size.imag)), (box.right - box.left, box.top - box.bottom))
            > problem.tolerance
        ):
            yield f"{name} is not of its own size."
        if box.angle not in block.angles:
            yield f"{name} may not lie at an angle of {box.angle:g}°."
        if block.at and math.dist(block.at, (box.left, box.bottom)) > problem.tolerance:
            yield f"{name} is fixed at {position(problem, *block.at)}, and lies elsewhere."
        room = {"left": box.left, "right": problem.width - box.right}
        for edge, gap in (room | {"bottom": box.bottom, "top": problem.height - box.top}).items():
            if gap < -problem.tolerance:
                yield f"{name} reaches {length(problem, -gap)} past the {edge} edge."
            elif edge in (block.off if gap <= problem.tolerance else block.on):
                yield f"{name} is to be {'off' if edge in block.off else 'on'} the {edge} edge, and is not."


def _gaps(problem: FloorplanProblem, boxes: dict[str, _Box]) -> Iterator[str]:
    least = problem.spacing - problem.tolerance
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        if (gap := a.gap(b)) < -problem.tolerance:
            yield f"{one} and {other} overlap."
        elif gap < least:
            yield f"{one} and {other} are {length(problem, max(gap, 0))} apart, which is under the spacing."
    for (name, box), area in product(boxes.items(), problem.keepouts):
        if box.gap(_Box(area.x, area.y, area.x + area.width, area.y + area.height)) < -problem.tolerance:
            yield f"{name} reaches into {area.name}, a keep-out."


def _pins(problem: FloorplanProblem, boxes: dict[str, _Box], net: Net) -> list[complex]:
    found = []
    for pin in net.pins:
        if box := boxes.get(pin.owner):
            centre = complex(box.left + box.right, box.bottom + box.top) / 2
            found.append(centre + complex(pin.dx, pin.dy) * _TURNS[int(box.angle)])
        else:
            found.append(complex(*problem.pads[pin.owner]))
    return found


def _wirelength(problem: FloorplanProblem, plan: Plan, pins: Pins) -> Iterator[str]:
    total = 0.0
    for net in problem.nets:
        xs, ys = [pin.real for pin in pins[net.name]], [pin.imag for pin in pins[net.name]]
        total += net.weight * (max(xs) - min(xs) + max(ys) - min(ys))
    for stated in {plan.objective, plan.figures.get("wirelength", plan.objective)}:
        if stated is None or not math.isclose(stated, total, rel_tol=1e-7, abs_tol=problem.tolerance):
            yield f"The plan gives the wirelength as {stated}, and it is {total:g}."
    if {
        row.get("pad"): tuple(_numbers(row, "x", "y")) for row in plan.tables.get("pads", [])
    } != problem.pads:
        yield "The plan's pads are not where the problem has them."


def _node(grid: Grid, layer: float, x: float, y: float) -> Node | None:
    """None unless it is the centre of a cell of a layer."""
    places = (layer - 1, (x - grid.x) / grid.across - 0.5, (y - grid.y) / grid.up - 0.5)
    for place, count in zip(places, (grid.layers, grid.columns, grid.rows), strict=True):
        if not (-0.5 < place < count - 0.5 and abs(place - round(place)) < 1e-3):
            return None
    return round(layer), round(places[1]), round(places[2])


def _links(grid: Grid, plan: Plan, found: list[str]) -> Links:
    links: Links = defaultdict(list)
    for row in plan.tables.get("wires", []):
        ends = [_node(grid, *_numbers(row, "layer", f"x{end}", f"y{end}")) for end in "12"]
        a, b = sorted(filter(None, ends)) if all(ends) else (None, None)
        if not (a and b) or (a[2] != b[2] if a[0] % 2 else a[1] != b[1]):
            found.append(f"A wire of {row.get('net')} is off the grid, or runs across its layer's direction.")
        else:
            cells = product([a[0]], range(a[1], b[1] + 1), range(a[2], b[2] + 1))
            links[str(row.get("net"))] += pairwise(cells)
    for row in plan.tables.get("vias", []):
        if (low := _node(grid, *_numbers(row, "layer", "x", "y"))) and low[0] < grid.layers:
            links[str(row.get("net"))].append((low, (low[0] + 1, low[1], low[2])))
        else:
            found.append(f"A via of {row.get('net')} is off the grid.")
    return links


def _cell(grid: Grid, pin: complex) -> Node:
    """On the first layer."""

    def index(place: float, count: int) -> int:
        return sorted((0, int((place + 1e-7) // 1), count - 1))[1]

    column, row = (pin.real - grid.x) / grid.across, (pin.imag - grid.y) / grid.up
    return 1, index(column, grid.columns), index(row, grid.rows)


def _is_joined(grid: Grid, pins: list[complex], links: list[tuple[Node, Node]]) -> bool:
    """Whether the wires are all in one piece, which reaches each pin's cell."""
    beside: dict[Node, list[Node]] = {_cell(grid, pin): [] for pin in pins}
    for a, b in links:
        beside.setdefault(a, []).append(b)
        beside.setdefault(b, []).append(a)
    waiting = [next(iter(beside))]
    while waiting:
        waiting += beside.pop(waiting.pop(), [])
    return not beside


def _routes(problem: FloorplanProblem, plan: Plan, pins: Pins) -> Iterator[str]:
    grid, faults = problem.grid, list[str]()
    links, left = _links(grid, plan, faults), {row.get("net") for row in plan.tables.get("unrouted", [])}
    yield from faults
    yield from (f"There is no net {name}." for name in links if name not in pins)
    for name, own in pins.items():
        if (plan.status == "solved" or name not in left) and not _is_joined(grid, own, links.get(name, [])):
            yield f"The wires of {name} do not join all its pins in one piece."
    use = Counter((a, b) for own in links.values() for a, b in own if a[0] == b[0])
    for ((layer, column, row), _), count in use.items():
        if problem.tracks is not None and count > problem.tracks:
            place = position(problem, grid.x + (column + 0.5) * grid.across, grid.y + (row + 0.5) * grid.up)
            yield f"Layer {layer} has {count} wires at {place}, and only {counted(problem.tracks, 'track')}."
    figures = {
        "tracks": max(use.values(), default=0),
        "routed_length": sum(count * (grid.across if a[0] % 2 else grid.up) for (a, _), count in use.items()),
        "vias": len(plan.tables.get("vias", [])),
        "unrouted": len(left),
        "utilisation_percent": 100
        * sum(e.width * e.height for e in problem.blocks)
        / problem.width
        / problem.height,
    }
    for name, value in figures.items():
        if not math.isclose(plan.figures.get(name, math.nan), value, rel_tol=1e-7):
            yield f"The plan gives {name} as {plan.figures.get(name)}, and it is {value:g}."


def _uncoordinated(grid: Grid, plan: Plan, pins: Pins) -> Iterator[str]:
    """The peak depends on which shortest paths were taken, so it is held to what any choice of them gives.

    The nets with pins on both sides of a grid line cross it: at best evenly spread, at worst all together.
    """
    nets, least, most = [[_cell(grid, pin) for pin in own] for own in pins.values() if own], 0, 0
    for axis, ways in ((1, grid.rows), (2, grid.columns)):
        spans = ((min(e[axis] for e in cells), max(e[axis] for e in cells)) for cells in nets)
        crossing = max(Counter(line for span in spans for line in range(*span)).values(), default=0)
        least, most = max(least, math.ceil(crossing / ways)), max(most, crossing)
    if not least <= (stated := plan.figures.get("uncoordinated_tracks", math.nan)) <= most:
        yield f"The plan gives uncoordinated_tracks as {stated:g}, and shortest paths need {least} to {most}."
