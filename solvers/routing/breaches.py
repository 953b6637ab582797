"""How far some trips miss each rule, as the solver counts it."""

from collections.abc import Sequence

from ontology.classes.routing.problem import Condition, RoutingProblem
from solvers.routing.timetable import Trip

_DUST = 1e-6


def totals(driven: Sequence[Trip]) -> dict[str, float]:
    """By the name of each goal."""
    return {
        "distance": round(sum(trip.distance for trip in driven), 6),
        "duration": round(sum(trip.duration for trip in driven), 6),
        "vehicles": len(driven),
    }


def breach(problem: RoutingProblem, rule: Condition, driven: Sequence[Trip]) -> float:
    """In stops, vehicles, km or minutes. It is 0 where the rule holds."""
    routes = {trip.vehicle.name: [visit.stop.name for visit in trip.visits] for trip in driven}
    named = [problem.stops[index].name for index in rule.stops]
    served = {name for route in routes.values() for name in route}.intersection(named)
    aboard = served.intersection(name for vehicle in rule.vehicles for name in routes.get(vehicle, []))
    shared = next((route for route in routes.values() if served.issubset(route)), None)
    match rule.form:
        case "on":
            return len(served - aboard)
        case "not_on":
            return len(aboard)
        case "with":
            return len(served) == 2 and not shared
        case "not_with":
            return len(served) == 2 and bool(shared)
        case "before":
            return len(served) == 2 and not (shared and shared.index(named[0]) < shared.index(named[1]))
        case "serve":
            return len(named) - len(served)
        case "use":
            return len(set(rule.vehicles) - routes.keys())
        case "do_not_use":
            return len(routes.keys() & rule.vehicles)
        case _:
            excess = totals(driven)[rule.form] - rule.most
            return excess if excess > _DUST else 0


def penalty(problem: RoutingProblem, driven: Sequence[Trip]) -> float:
    return sum(rule.penalty * breach(problem, rule, driven) for rule in problem.rules if rule.penalty)


def keeps_hard_rules(problem: RoutingProblem, driven: Sequence[Trip]) -> bool:
    return not any(breach(problem, rule, driven) for rule in problem.rules if rule.penalty is None)
