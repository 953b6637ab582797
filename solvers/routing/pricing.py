"""Routes as a plan, with a reason for each stop that they miss."""

from collections.abc import Collection, Mapping, Sequence

from ontology.classes.routing.problem import RoutingProblem
from ontology.classes.routing.rules import spoken
from ontology.plan import Plan, Row
from solvers.routing.routes import Routes, carriers, routes_in

CROWDED_OUT = "crowded out, as no room or time was found beside the other stops"
RULED_OUT = "no place was found for it that keeps the rules"
NOT_WORTH_IT = "it is optional, and no place was found for it that costs less than leaving it out"
LEFT_OUT = "it is on none of the routes that were given"


def plan_of(problem: RoutingProblem, routes: Routes) -> Plan:
    """For routes that a search found."""
    from solvers.routing.report import report  # here, so that registering the class does not load numpy

    return report(problem, routes, _reasons(problem, routes, None))


def price(problem: RoutingProblem, tables: Mapping[str, Sequence[Row]]) -> Plan:
    """The route of a vehicle that the fleet lacks is priced as if one like the first drove it."""
    from solvers.routing.report import report

    routes = routes_in(problem, tables)
    reasons = _reasons(problem, routes, {str(row.get("stop")) for row in tables.get("unserved", [])})
    fleet, first = {vehicle.name for vehicle in problem.vehicles}, problem.vehicles[0]
    extra = [first.model_copy(update={"name": n, "underway": None}) for n in routes if n not in fleet]
    return report(problem.model_copy(update={"vehicles": problem.vehicles + extra}), routes, reasons)


def _reasons(problem: RoutingProblem, routes: Routes, tried: Collection[str] | None) -> dict[int, str]:
    """`tried` names the stops for which a search found no place, where that is not all that are missed."""
    from solvers.routing.obstacles import obstacles

    served = carriers(routes)
    missed = [stop for stop in range(len(problem.stops)) if stop not in served]
    proved = obstacles(problem, missed)
    hard = [rule for rule in problem.rules if rule.penalty is None]
    ruled = {stop for rule in hard if not rule.column for stop in (*rule.stops, *rule.others)}
    narrowed = {stop: rule for rule in hard if rule.column for stop in rule.stops}

    def guess(index: int) -> str:
        stop = problem.stops[index]
        if tried is not None and stop.name not in tried:
            return LEFT_OUT
        if stop.skip_penalty is not None:
            return NOT_WORTH_IT
        reason = RULED_OUT if index in ruled else CROWDED_OUT
        reason += f"; {spoken(narrowed[index], problem)}" if index in narrowed else ""
        return (
            "it is optional, and " * stop.optional + "was " * (stop.optional and index not in ruled) + reason
        )

    return {stop: proved.get(stop) or guess(stop) for stop in missed}
