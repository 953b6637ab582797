"""From a problem to a plan: search, and write it up with a reason for each item that is left out."""

from collections.abc import Collection

from ontology.classes.assignment.problem import AssignmentProblem
from ontology.classes.assignment.read_back import conditions
from ontology.instance import Config
from ontology.phrasing import listed
from ontology.plan import Plan
from solvers.assignment import report
from solvers.hooks import Tables


def solve(problem: AssignmentProblem, config: Config) -> Plan:
    return solve_from(problem, config, {})


def solve_from(problem: AssignmentProblem, config: Config, tables: Tables) -> Plan:
    # Here, so that registering the class loads neither the engine nor numpy.
    from solvers.assignment.options import Options
    from solvers.assignment.search import Finder

    options, before = Options(problem), dict(rows_of(problem, tables))
    finder = Finder(options, config)
    found = finder.find([options.place_at.get(before.get(item.name, "")) for item in problem.items])
    proved = found.proved and options.exact
    if found.homes is None:
        return finder.search.noted(Plan(status="infeasible" if proved else "not_found"))
    plan = _plan(problem, list(report.named(problem, found.homes).items()))
    if plan.status == "solved" and options.exact:
        plan.optimal, plan.bound = proved, plan.objective if proved else found.bound and round(found.bound, 6)
    return finder.search.noted(plan)


def price(problem: AssignmentProblem, tables: Tables) -> Plan:
    return _plan(problem, rows_of(problem, tables))


def rows_of(problem: AssignmentProblem, tables: Tables) -> list[tuple[str, str]]:
    """In the order of the items, and without those that are gone."""
    order = {item.name: at for at, item in enumerate(problem.items)}
    rows = [(str(row.get("item")), str(row.get("place"))) for row in tables.get("assignments", [])]
    return sorted((row for row in rows if row[0] in order), key=lambda row: order[row[0]])


def _plan(problem: AssignmentProblem, rows: list[tuple[str, str]]) -> Plan:
    return report.report(problem, rows, _reasons(problem, {item for item, _ in rows}))


def _reasons(problem: AssignmentProblem, placed: Collection[str]) -> dict[str, str]:
    if len(placed) == len(problem.items):
        return {}
    from solvers.assignment.options import Options, obstacle

    noun, clauses, reasons = problem.nouns.place, conditions(problem), {}
    for item, row in zip(problem.items, Options(problem).mask, strict=True):
        if item.name in placed:
            continue
        reasons[item.name] = f"no {noun} that could take it has room beside the others"
        if not row.any():
            met = dict.fromkeys(obstacle(problem, item, place) for place in problem.places)
            causes = [clauses[name] if name else "the lists and rules bar the rest" for name in met]
            reasons[item.name] = f"no {noun} can take it: {listed(causes)}"
    return reasons
