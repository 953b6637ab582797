"""Plans a fleet's moves, and claims no more than was proved."""

from typing import TYPE_CHECKING

from ontology.classes.robots.faults import faults
from ontology.classes.robots.problem import RobotsProblem
from ontology.instance import Config
from ontology.phrasing import number
from ontology.plan import Plan
from solvers import progress
from solvers.hooks import Tables
from solvers.robots.check import check
from solvers.robots.report import Trip, plan_of, trips_in

if TYPE_CHECKING:
    from solvers.robots.engine import Engine


def solve(problem: RobotsProblem, config: Config, start: dict[str, Trip] | None = None) -> Plan:
    if faults(problem):
        return Plan(status="infeasible")
    if not problem.moving:
        return plan_of(problem, {}).model_copy(update={"optimal": True, "bound": 0})
    from solvers.robots.engine import Engine  # loads numba

    engine = Engine(problem, config, lambda cost: progress.improved(cost, "steps")).run(start)
    if (trips := engine.trips()) is None:
        return (
            Plan(status="infeasible") if engine.impossible else Plan(status="not_found", notes=[_why(engine)])
        )
    plan = plan_of(problem, trips)
    plan.bound, plan.optimal = engine.bound, plan.objective == engine.bound
    if not plan.optimal:
        plan.notes += engine.budget.notes
    return plan


def solve_from(problem: RobotsProblem, config: Config, tables: Tables) -> Plan:
    """Tables that break a rule are of no use, as one changed path can upset all the others."""
    trips = trips_in(problem, tables)
    usable = len(trips) == len(problem.robots) and not check(problem, plan_of(problem, trips))
    return solve(problem, config, trips if usable else None)


def _why(engine: "Engine") -> str:
    if engine.jammed:
        return "With the work shared out as it was, the robots cannot pass each other. Say who takes what."
    limit = engine.budget.config.time_limit
    spent = f"The time limit of {number(limit)} s" if limit else "The time allowed"
    return f"{spent} ran out before there was a plan with no conflicts. Allow longer, or use fewer robots."
