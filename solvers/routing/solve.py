"""From a problem to a plan: formulate, set aside what cannot be served, search, write up."""

from ontology.classes.routing.problem import RoutingProblem
from ontology.instance import Config
from ontology.plan import Plan
from solvers.routing.budget import Budget


def solve(problem: RoutingProblem, config: Config) -> Plan:
    # Here, so that registering the class loads neither the engine nor numpy.
    from solvers.routing.formulation import Formulation
    from solvers.routing.obstacles import CROWDED_OUT, obstacles
    from solvers.routing.report import report
    from solvers.routing.search import search

    budget = Budget(config, len(problem.stops))
    reasons = obstacles(problem)
    possible = [stop for stop in range(len(problem.stops)) if stop not in reasons]
    routes: dict[str, list[int]] = {}
    if possible:
        formulation = Formulation(problem, possible)
        routes = formulation.routes(search(formulation, budget, config.seed))
    served = {stop for route in routes.values() for stop in route}
    reasons |= {stop: CROWDED_OUT for stop in possible if stop not in served}
    plan = report(problem, routes, reasons)
    if budget.backstop_fired:
        plan.notes.append(
            f"The search was stopped after {budget.seconds:.0f} s, before its usual amount of work was "
            "done, so another run may give a different plan."
        )
    return plan
