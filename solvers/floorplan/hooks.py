"""What a floorplan tells `solvers.explain`."""

import math
from functools import partial

from ontology.classes.floorplan.problem import EDGES, FORMS, FloorplanProblem
from ontology.classes.floorplan.wording import clause, length
from ontology.classes.shared.names import article
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.floorplan.hooks_requirements import REQUIREMENTS
from solvers.floorplan.hooks_today import read
from solvers.floorplan.report import placement_in, price
from solvers.floorplan.solve import solve
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans


def kinds(problem: FloorplanProblem, plan: Plan) -> list[DecisionKind]:
    block, one = Slot(label=problem.noun, names=list(problem.named)), article(problem.noun)
    edge = Slot(label="edge", names=list(EDGES))
    return [
        DecisionKind(name="edge", label=f"{one} is on an edge of the outline", slots=[block, edge]),
        DecisionKind(name="rotated", label=f"{one} is rotated", slots=[block]),
    ]


def holds(problem: FloorplanProblem, plan: Plan, decision: Decision) -> bool:
    x, y, angle = placement_in(problem, plan.tables)[decision.names[0]]
    if decision.kind == "rotated":
        return angle % 180 != 0
    width, height = problem.named[decision.names[0]].size(angle)
    room = {"left": x, "right": problem.width - x - width, "bottom": y, "top": problem.height - y - height}
    return room[decision.names[1]] <= problem.tolerance


def pin(problem: FloorplanProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    edge = decision.names[-1]
    form = (("upright", "turned") if decision.kind == "rotated" else (f"off_{edge}", edge))[wanted]
    return [by_shape(FORMS, partial(clause, problem), form, [decision.names[:1]])]


def differences(problem: FloorplanProblem, before: Plan, after: Plan) -> list[Fact]:
    was, now = (placement_in(problem, plan.tables) for plan in (before, after))
    moved = {
        name: math.dist(was[name][:2], now[name][:2]) for name in now if was.get(name, now[name]) != now[name]
    }
    text = f"No {problem.noun} moves."
    if furthest := sorted(moved, key=lambda name: -moved[name])[:3]:
        ways = listed([f"{name} by {length(problem, moved[name])}" for name in furthest])
        text = f"{counted(len(moved), problem.noun)} {'move or turn' if furthest[1:] else 'moves or turns'}"
        text += f"{', the furthest being' if len(moved) > 3 else ':'} {ways}."
    return [Fact(role="decision", text=text)]


def measures(problem: FloorplanProblem) -> dict[str, Measure]:
    written, unit = partial(length, problem), problem.unit
    return {
        "unrouted": Measure("the number of nets that are not routed", number, whole=True),
        "objective": Measure("the wirelength", written, unit=unit),
        "routed_length": Measure("the length of the routed wire", written, unit=unit),
        "tracks": Measure("the most tracks in use", number, whole=True),
        "vias": Measure("the number of vias", number, whole=True),
        "outline_width": Measure("the outline's width", written, unit=unit),
        "outline_height": Measure("the outline's height", written, unit=unit),
    }


def rank(problem: FloorplanProblem, plan: Plan) -> tuple[float, ...]:
    return plan.figures["unrouted"], plan.objective or 0, plan.figures["routed_length"]


HOOKS = Hooks(
    REQUIREMENTS, Decisions(kinds, holds, pin), Plans(price, solve, read, differences, measures, rank)
)
