"""Routing plans side by side: their key figures, their order of merit, and what moved."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from ontology.classes.routing.forms import written
from ontology.classes.routing.problem import GOALS, RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.instance import Objective, Rule
from ontology.phrasing import counted, listed, number, plural
from ontology.plan import Fact, Plan
from solvers.hooks import Measure
from solvers.routing.handouts import driven

_MOST_MOVES = 3
_COUNTED = ("vehicles", "busiest")


def measures(problem: RoutingProblem) -> dict[str, Measure]:
    words = Wording(problem.units)
    goals = {words.figure(goal): measure(problem, Objective(text=goal)) for goal in problem.goals()}
    objective = goals[words.figure(problem.goal)]
    if problem.has_penalties:
        objective = Measure(f"{objective.label} with penalties", number)
    return {
        "stops_unserved": Measure(f"the number of {plural(problem.units.stop)} left out", number, True),
        "objective": objective,
    } | goals


def rank(problem: RoutingProblem, plan: Plan) -> tuple[float, ...]:
    """A figure for each priority, since one stop counts for more than any number of a lower one."""
    left = {row["stop"] for row in plan.tables.get("unserved", [])}
    tiers = [((s.optional, s.priority), s.name in left) for s in problem.stops if s.skip_penalty is None]
    missed = Counter(tier for tier, out in tiers if out)
    moves = [plan.figures.get("stops_moved", 0)] * (problem.now is not None)
    then = Wording(problem.units).figure("distance" if problem.travel.has_distance else "duration")
    ties = [plan.figures[then]] * (problem.goal not in ("distance", "duration"))
    return (
        *(missed[tier] for tier in sorted({(False, 0), *dict(tiers)})),
        *moves,
        plan.objective or 0,
        *ties,
    )


def differences(problem: RoutingProblem, before: Plan, after: Plan) -> list[Fact]:
    texts = list(_moves(problem, _routes(before), _routes(after))) or [f"No {problem.units.stop} moves."]
    return [Fact(role="decision", text=text) for text in texts]


def offered(problem: RoutingProblem) -> list[Objective]:
    said = {
        "duration": "time",
        "vehicles": f"number of {plural(problem.units.vehicle)}",
        "longest": "time of the longest route",
        "farthest": "distance of the longest route",
        "busiest": "stops on the busiest route",
    }
    return [Objective(text=goal, words=said.get(goal, goal)) for goal in problem.goals()]


def value(problem: RoutingProblem, plan: Plan, objective: Objective) -> float:
    from solvers.routing.breaches import totals  # here, so that registering the class does not load numpy

    return totals(driven(problem, plan))[objective.text]


def measure(problem: RoutingProblem, objective: Objective) -> Measure:
    words, goal = Wording(problem.units), GOALS[GOALS.index(objective.text)]
    unit = {"distance": "km", "farthest": "km", "duration": "min", "longest": "min"}.get(goal, "")
    return Measure(
        "the distance" if goal == "distance" else words.goal(goal),
        partial(words.amount, goal),
        goal in _COUNTED,
        problem.units.currency if goal == "cost" else unit * (not problem.units.standard),
    )


def cap(problem: RoutingProblem, objective: Objective, most: float) -> Rule:
    goal = GOALS[GOALS.index(objective.text)]
    most = math.floor(most + 1e-9) if goal in _COUNTED else math.ceil(most * 1e4) / 1e4
    return Rule(name=f"limit on {goal}", text=written(goal, most=most))


def _routes(plan: Plan) -> dict[str, list[str]]:
    routes: dict[str, list[str]] = {}
    for row in plan.tables.get("visits", []):
        routes.setdefault(str(row["vehicle"]), []).append(str(row["stop"]))
    return routes


def _moves(problem: RoutingProblem, old: dict[str, list[str]], new: dict[str, list[str]]) -> Iterator[str]:
    words, present = Wording(problem.units), {stop.name for stop in problem.stops}
    was, now = ({stop: name for name, route in routes.items() for stop in route} for routes in (old, new))

    def named(stops: list[str]) -> str:
        return listed([words.stop(stop) for stop in stops], 3)

    if gained := [stop for stop in now if stop not in was]:
        yield f"The routes now take in {named(gained)}."
    if lost := [stop for stop in was if stop not in now and stop in present]:
        yield f"The routes now leave out {named(lost)}."
    moves = Counter((was[stop], now[stop]) for stop in now if was.get(stop, now[stop]) != now[stop])
    parts = [
        f"{named([stop for stop in new[to] if was.get(stop) == source])} from {source} to {to}"
        for (source, to), _ in moves.most_common(_MOST_MOVES)
    ]
    if moves:
        verb = "changes" if moves.total() == 1 else "change"
        lead = f"{counted(moves.total(), problem.units.stop)} {verb} {problem.units.vehicle}"
        yield f"{lead}{', among them' * (len(moves) > _MOST_MOVES)}: {'; '.join(parts)}."
    if reordered := [
        name
        for name, route in new.items()
        if [s for s in route if was.get(s) == name] != [s for s in old.get(name, []) if now.get(s) == name]
    ]:
        yield f"The order of {plural(problem.units.stop)} changes for {listed(reordered, 3)}."
