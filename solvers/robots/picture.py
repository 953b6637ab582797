"""The floor with the robots moving on it, and what each one carries when."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ontology.classes.robots.floor import Cell, Floor
from ontology.classes.robots.problem import RobotsProblem
from ontology.classes.robots.wording import steps
from ontology.phrasing import counted, listed
from ontology.picture import Block, Box, Drawing, Gantt, Lane, Mover, Picture
from ontology.plan import Plan, Row
from ontology.spots import cell_name
from solvers.robots.report import trips_in

MOST_LABELS, MOST_LANES = 40, 60


def picture(problem: RobotsProblem, plan: Plan) -> list[Picture]:
    if not plan.exists:
        return []
    floor, trips = problem.floor, trips_in(problem, plan.tables)
    sign = 1 if floor.upward else -1

    def box(corner: Cell, width: int = 1, height: int = 1, **looks: str) -> Box:
        """Cells are centred on their coordinates."""
        bottom = min(sign * corner[1], sign * (corner[1] + height - 1))
        return Box.model_validate(
            {"x": corner[0] - 0.5, "y": bottom - 0.5, "width": width, "height": height, **looks}
        )

    boxes = [box((floor.first, floor.first), len(floor.xs), len(floor.ys), look="frame")]
    boxes += [box(*each, look="blocked") for each in _walls(floor)]
    boxes += [
        box(cell, look="warning", group="closed", tip=f"{cell_name(cell)} is closed")
        for cell in sorted(problem.closed)
        if floor.is_free(cell)
    ]
    marked = defaultdict[tuple[str, Cell], list[str]](list)
    ends = [("goal", each.goal, each.name) for each in problem.moving if each.goal]
    ends += [("goal", each.cell, each.name) for each in problem.open_goals]
    ends += [
        (kind, cell, each.name)
        for each in problem.tasks
        for kind, cell in (("pick", each.pick), ("drop", each.drop))
    ]
    for kind, cell, name in ends:
        marked[kind, cell].append(name)
    for (kind, cell), names in marked.items():
        label = names[0] * (len(names) == 1 and len(marked) <= MOST_LABELS)
        boxes.append(box(cell, group=kind, label=label, tip=f"{cell_name(cell)}: {kind} of {listed(names)}"))
    movers = [Mover(name=name, track=[(x, sign * y) for x, y in trip.track]) for name, trip in trips.items()]
    title = f"{counted(len(movers), 'robot')} over {steps(plan.figures['makespan'])}"
    return [
        Drawing(title=title, boxes=boxes, movers=movers, unit="cells"),
        *_loads(problem, plan.tables.get("tasks", [])),
    ]


def _walls(floor: Floor) -> Iterator[tuple[Cell, int, int]]:
    """As rectangles: a corner, a width and a height."""
    began: dict[tuple[int, int], int] = {}
    for y, row in enumerate([*floor.rows, ""], floor.first):
        runs = dict.fromkeys(match.span() for match in re.finditer("#+", row))
        for (low, high), since in began.items():
            if (low, high) not in runs:
                yield (low + floor.first, since), high - low, y - since
        began = {run: began.get(run, y) for run in runs}


def _loads(problem: RobotsProblem, rows: list[Row]) -> list[Picture]:
    lanes = defaultdict[str, list[Block]](list)
    for row in rows:
        start, end = float(row["picked"] or 0), float(row["dropped"] or 0) + problem.handling
        lanes[str(row["robot"])].append(Block(start=start, end=end, label=str(row["task"])))
    title = "What each robot carries, by step" + f", for the first {MOST_LANES}" * (len(lanes) > MOST_LANES)
    shown = [Lane(name=name, blocks=blocks) for name, blocks in lanes.items()][:MOST_LANES]
    return [Gantt(title=title, lanes=shown, clock=False)] if shown else []
