"""From a problem to a plan: search, and write up the routes with a reason for each stop that they miss."""

from collections.abc import Mapping, Sequence

from ontology.classes.routing.problem import RoutingProblem
from ontology.instance import Config
from ontology.plan import Plan, Row
from solvers.routing.pricing import plan_of
from solvers.routing.routes import Routes, named_as_before, routes_in


def solve(problem: RoutingProblem, config: Config) -> Plan:
    return solve_from(problem, config, {})


def solve_from(problem: RoutingProblem, config: Config, tables: Mapping[str, Sequence[Row]]) -> Plan:
    # Here, so that registering the class loads neither the engine nor numpy.
    from solvers.routing.trials import Trials

    trials = Trials(problem, config)
    seen: set[int] = set()
    start: Routes = {}
    for name, route in routes_in(problem, tables).items():
        start[name] = [stop for stop in dict.fromkeys(route) if stop not in seen]
        seen.update(route)
    routes = trials.best(start)
    routes = routes and named_as_before(problem, routes, start)
    plan = Plan(status="not_found") if routes is None else plan_of(problem, routes)
    if any(budget.backstop_fired for budget in trials.budgets):
        seconds = sum(budget.seconds for budget in trials.budgets if budget.backstop_fired)
        plan.notes.append(
            f"The search was stopped after {seconds:.0f} s, before its usual amount of work was "
            "done, so another run may give a different plan."
        )
    return plan
