"""From a problem to a plan."""

from ontology.classes.rostering.problem import RosterProblem
from ontology.classes.rostering.schema import worked
from ontology.instance import Config
from ontology.plan import Plan
from solvers.hooks import Tables
from solvers.rostering.report import report


def solve(problem: RosterProblem, config: Config) -> Plan:
    return solve_from(problem, config, {})


def solve_from(problem: RosterProblem, config: Config, tables: Tables) -> Plan:
    from solvers.rostering.search import Finder  # so that registering the class loads no engine

    finder = Finder(problem, config)
    found = finder.find(worked(problem, tables.get("shifts", [])))
    if found.worked is None:
        return finder.search.noted(Plan(status="infeasible" if found.proved else "not_found"))
    plan = report(problem, found.worked)
    if plan.status == "solved":
        plan.optimal, plan.bound = (
            found.proved,
            plan.objective if found.proved else found.bound and round(found.bound, 6),
        )
    return finder.search.noted(plan)


def price(problem: RosterProblem, tables: Tables) -> Plan:
    """The shifts of people who are gone are dropped."""
    names, run = (
        {person.name for person in problem.staff},
        {(problem.calendar.cell(s.day), s.shift) for s in problem.slots},
    )
    rows = [row for row in tables.get("shifts", []) if row.get("person") in names]
    return report(
        problem, worked(problem, rows), [row for row in rows if (row.get("day"), row.get("shift")) not in run]
    )
