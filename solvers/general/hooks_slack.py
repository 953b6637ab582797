"""The room that a plan leaves in each requirement of a general model, with the duals that can be trusted."""

from collections.abc import Iterator, Mapping

from ontology.algebra import Case
from ontology.classes.general.schema import GeneralProblem
from ontology.classes.general.wording import computed, given, labelled
from ontology.instance import Instance
from ontology.plan import Plan
from solvers.general.hooks_plans import values_in
from solvers.general.hooks_requirements import limits
from solvers.general.limits import Standing, standings
from solvers.hooks import Slack


def slack(instance: Instance, problem: GeneralProblem, plan: Plan) -> list[Slack]:
    values = values_in(plan.tables)
    every = [each for each in standings(problem, values) if each.rule.penalty is None]
    rows = zip(problem.cases, plan.tables["rules"], strict=True)
    duals = {id(case): row.get("dual") for (_, case), row in rows}
    unique = _duals_are_unique(problem, values, every)
    links: dict[str, list[Standing]] = {}
    for standing in every:
        links.setdefault(standing.case.name, []).append(standing)
    found = []
    for own in links.values():
        at, standing = min(enumerate(own), key=lambda link: link[1].slack)
        dual = duals[id(standing.case)]
        found.append(
            _of_rule(
                problem,
                standing,
                at if len(own) == 2 else None,
                None if dual is None else float(dual),
                unique,
            )
        )
    return [*found, *_of_limits(problem, values)]


def _of_rule(
    problem: GeneralProblem, standing: Standing, link: int | None, dual: float | None, unique: bool
) -> Slack:
    """`dual` is the change in the objective as the right side rises. `link` is the place in a range."""
    case, room = standing.case, standing.slack
    if not case.is_limit:
        return Slack(case.name, 0, f"{standing.subject} holds.", True)
    upward = case.sense[0] == "<"
    trial = 1 if link is None or upward == bool(link) else -1
    if case.sense == "=":
        upward = (dual or 0) * (1 if problem.objective.sense == "maximise" else -1) >= 0
        trial = 1 if upward else -1
    worth = None if dual is None or (dual and not unique) else dual if upward else -dual
    margin = f"{computed(room) if room else 'nothing'} to spare"
    text = f"{standing.subject} has {margin}: {standing.comparison}."
    binding = room == 0 or room < _largest_step(problem, case)
    return Slack(case.name, room, text, binding, trial, worth and worth + 0.0, standing.telling)


def _of_limits(problem: GeneralProblem, values: Mapping[str, float]) -> Iterator[Slack]:
    for name, variable in problem.variables.items():
        for side, limit in limits(variable):
            room = (limit - values[name]) * (1 if side == "upper" else -1)
            room = 0 if abs(room) < 1e-9 * (1 + abs(limit)) else room
            place = f"{computed(values[name])}, against" if room else "at"
            text = f"{labelled(variable)} is {place} its {side} limit of {given(limit)}."
            yield Slack(f"{name}.{side}", room, text, room < 1 if variable.whole else room == 0, 1)


def _largest_step(problem: GeneralProblem, case: Case) -> float:
    """With less room than this, some whole variable cannot move by one."""
    coefficients = case.difference.coefficients
    return max((abs(each) for name, each in coefficients.items() if problem.variables[name].whole), default=0)


def _duals_are_unique(problem: GeneralProblem, values: Mapping[str, float], hard: list[Standing]) -> bool:
    """At a degenerate vertex a dual only bounds the gain, though a dual of 0 still rules one out."""
    if len(hard) < len(problem.cases) or any(each.case.difference.terms for each in hard):
        return False
    fixed = sum(values[name] in (each.lower, each.upper) for name, each in problem.variables.items())
    return not problem.objective.amount.terms and fixed + sum(each.slack == 0 for each in hard) <= len(values)
