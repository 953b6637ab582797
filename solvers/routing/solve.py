"""From a problem to a plan: search, and write up the routes with a reason for each stop that they miss."""

from collections.abc import Mapping, Sequence

from ontology.classes.routing.problem import RoutingProblem
from ontology.instance import Config
from ontology.plan import Plan, Row
from solvers.routing.routes import Routes, carriers, named_as_before, routes_in

CROWDED_OUT = "crowded out, as no room or time was found beside the other stops"
RULED_OUT = "no place was found for it that keeps the rules"
LEFT_OUT = "it is on none of the routes that were given"


def solve(problem: RoutingProblem, config: Config) -> Plan:
    return solve_from(problem, config, {})


def solve_from(problem: RoutingProblem, config: Config, tables: Mapping[str, Sequence[Row]]) -> Plan:
    # Here, so that registering the class loads neither the engine nor numpy.
    from solvers.routing.report import report
    from solvers.routing.trials import Trials

    trials = Trials(problem, config)
    seen: set[int] = set()
    start: Routes = {}
    for name, route in routes_in(problem, tables).items():
        start[name] = [stop for stop in dict.fromkeys(route) if stop not in seen]
        seen.update(route)
    routes = trials.best(start)
    routes = routes and named_as_before(problem, routes, start)
    plan = Plan(status="not_found") if routes is None else report(problem, routes, _reasons(problem, routes))
    if any(budget.backstop_fired for budget in trials.budgets):
        seconds = sum(budget.seconds for budget in trials.budgets if budget.backstop_fired)
        plan.notes.append(
            f"The search was stopped after {seconds:.0f} s, before its usual amount of work was "
            "done, so another run may give a different plan."
        )
    return plan


def price(problem: RoutingProblem, tables: Mapping[str, Sequence[Row]]) -> Plan:
    """The route of a vehicle that the fleet lacks is priced as if one like the first drove it."""
    from solvers.routing.report import report

    routes = routes_in(problem, tables)
    reasons = _reasons(problem, routes)
    known = {str(row.get("stop")) for row in tables.get("unserved", [])}
    for stop, reason in reasons.items():
        if reason in (CROWDED_OUT, RULED_OUT) and problem.stops[stop].name not in known:
            reasons[stop] = LEFT_OUT
    fleet = {vehicle.name for vehicle in problem.vehicles}
    extra = [problem.vehicles[0].model_copy(update={"name": name}) for name in routes if name not in fleet]
    return report(problem.model_copy(update={"vehicles": problem.vehicles + extra}), routes, reasons)


def _reasons(problem: RoutingProblem, routes: Routes) -> dict[int, str]:
    from solvers.routing.obstacles import obstacles

    served = carriers(routes)
    missed = [stop for stop in range(len(problem.stops)) if stop not in served]
    proved = obstacles(problem) if missed else {}
    ruled = {stop for rule in problem.rules if rule.penalty is None for stop in rule.stops}
    return {stop: proved.get(stop, RULED_OUT if stop in ruled else CROWDED_OUT) for stop in missed}
