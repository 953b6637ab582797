"""Routing plans side by side: their key figures, their order of merit, and what moved."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from ontology.classes.routing.problem import Goal, RoutingProblem
from ontology.classes.routing.rules import written
from ontology.classes.routing.wording import Wording
from ontology.instance import Objective, Rule
from ontology.phrasing import counted, listed, number, plural
from ontology.plan import Fact, Plan
from solvers.hooks import Measure

_MOST_MOVES = 3
_GOALS: tuple[Goal, ...] = get_args(Goal)[:3]


def measures(problem: RoutingProblem) -> dict[str, Measure]:
    goals = {_figure(problem, each.text): measure(problem, each) for each in offered(problem)}
    objective = goals[_figure(problem, problem.goal)]
    if any(rule.penalty is not None for rule in problem.rules):
        objective = Measure(f"{objective.label} with penalties", number)
    return {
        "stops_unserved": Measure(f"the number of {plural(problem.units.stop)} left out", number, True),
        "objective": objective,
    } | goals


def rank(problem: RoutingProblem, plan: Plan) -> tuple[float, ...]:
    then = _figure(problem, "distance" if problem.travel.has_distance else "duration")
    ties = [plan.figures[then]] * (problem.goal == "vehicles")
    return (plan.figures["stops_unserved"], plan.objective or 0, *ties)


def differences(problem: RoutingProblem, before: Plan, after: Plan) -> list[Fact]:
    texts = list(_moves(problem, _routes(before), _routes(after))) or [f"No {problem.units.stop} moves."]
    return [Fact(role="decision", text=text) for text in texts]


def offered(problem: RoutingProblem) -> list[Objective]:
    said = {
        "distance": "distance",
        "duration": "time",
        "vehicles": f"number of {plural(problem.units.vehicle)}",
    }
    return [
        Objective(text=g, words=said[g]) for g in _GOALS if g != "distance" or problem.travel.has_distance
    ]


def value(problem: RoutingProblem, plan: Plan, objective: Objective) -> float:
    return plan.figures[_figure(problem, objective.text)]


def measure(problem: RoutingProblem, objective: Objective) -> Measure:
    words, sized = Wording(problem.units), not problem.units.standard
    return {
        "distance": Measure("the distance", words.distance, unit="km" * sized),
        "duration": Measure("the total time", words.duration, unit="min" * sized),
        "vehicles": Measure(f"the number of {plural(problem.units.vehicle)} used", number, True),
    }[objective.text]


def cap(problem: RoutingProblem, objective: Objective, most: float) -> Rule:
    goal = _GOALS[_GOALS.index(objective.text)]
    most = math.floor(most + 1e-9) if goal == "vehicles" else math.ceil(most * 1e4) / 1e4
    return Rule(name=f"limit on {goal}", text=written(goal, most=most))


def _figure(problem: RoutingProblem, goal: str) -> str:
    words = Wording(problem.units)
    return {
        "distance": words.distance_figure,
        "duration": words.duration_column,
        "vehicles": "vehicles_used",
    }[goal]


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
