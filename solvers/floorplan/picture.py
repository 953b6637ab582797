"""The placement, and the wires over it."""

from ontology.classes.floorplan.problem import FloorplanProblem
from ontology.picture import Box, Drawing, Picture, Point, Series
from ontology.plan import Plan
from solvers.floorplan.report import placement_in

MOST_DRAWN = 8_000


def picture(problem: FloorplanProblem, plan: Plan) -> list[Picture]:
    ground = [
        Box(x=0, y=0, width=problem.width, height=problem.height, tip="the outline", look="frame"),
        *(
            Box(x=e.x, y=e.y, width=e.width, height=e.height, label=e.name, look="blocked")
            for e in problem.keepouts
        ),
    ]
    blocks = []
    for name, (x, y, angle) in placement_in(problem, plan.tables).items():
        (width, height), fixed = problem.named[name].size(angle), problem.named[name].at is not None
        group = "fixed" if fixed else "rotated" if angle else "as drawn"
        box = Box(
            x=x, y=y, width=width, height=height, label=name, group=group, look="fixed" if fixed else "plain"
        )
        blocks.append(box)
    pads = [Point(x=x, y=y, label=name) for name, (x, y) in problem.pads.items()]
    placed = Drawing(title="Placement", boxes=ground + blocks, dots=pads, unit=problem.unit)
    if not (lines := _lines(problem, plan)):
        return [placed]
    title = "Routing" + f", the first {MOST_DRAWN:,} wires" * (len(plan.tables["wires"]) > MOST_DRAWN)
    frames = [box.model_copy(update={"look": "frame"}) for box in blocks]
    pads = [Point(x=pad.x, y=pad.y) for pad in pads]
    return [placed, Drawing(title=title, boxes=ground + frames, lines=lines, dots=pads, unit=problem.unit)]


def _lines(problem: FloorplanProblem, plan: Plan) -> list[Series]:
    """Each net is drawn a little off the cells' centres, so that a bundle shows its width."""
    shifts = {net.name: 0.7 * (at * 0.618 % 1 - 0.5) for at, net in enumerate(problem.nets)}
    lines, grid = [], problem.grid
    for row in sorted(plan.tables.get("wires", [])[:MOST_DRAWN], key=lambda row: int(row["layer"] or 0)):
        shift = shifts.get(str(row["net"]), 0)
        ends = [(float(row[f"x{end}"] or 0), float(row[f"y{end}"] or 0)) for end in "12"]
        points = [Point(x=x + shift * grid.across, y=y + shift * grid.up) for x, y in ends]
        lines.append(Series(name=f"layer {row['layer']}", points=points))
    return lines
