"""Whether some of a general model's requirements can hold together, and the least change that lets them."""

import math
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from ontology.algebra import Case, Linear
from ontology.algebra.declarations import Variable
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.errors import InputError
from ontology.instance import Config, Instance
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.general.hooks_requirements import limits, located, without
from solvers.general.solve import solve
from solvers.hooks import Verdict

_SECONDS = 5
"""For one test. It is a backstop: a test that reaches it has decided nothing."""
_FEW = 8
_DIGITS = 4


class Judge:
    def __init__(self, instance: Instance, problem: GeneralProblem, proofs: bool) -> None:
        self._problem, self._work, self._ask_below = problem, 0.0, math.inf

    def __call__(self, names: Collection[str]) -> Verdict:
        self._work = 0
        problem = with_only(self._problem, names)
        if (possible := self._possible(problem)) is not False:
            return Verdict(possible, work=self._work)
        core = self._core(problem, names) if _FEW < len(names) < self._ask_below else None
        if core and len(core) < len(names) and self._possible(with_only(problem, core)) is False:
            return Verdict(False, core, work=self._work)
        # Where the duals found no core, as when whole numbers are the cause, they are not asked again soon.
        self._ask_below = min(self._ask_below, len(names) / 2)
        return Verdict(False, work=self._work)

    def _possible(self, problem: GeneralProblem) -> bool | None:
        return {"solved": True, "infeasible": False}.get(self._solved(problem).status)

    def _core(self, problem: GeneralProblem, names: Collection[str]) -> set[str]:
        """The elastic rules that have a dual, with the limits on their variables."""
        rows = zip(problem.cases, self._elastic(problem).tables.get("rules", []), strict=False)
        cases = [case for (_, case), row in rows if abs(float(row.get("dual") or 0)) > 1e-9]
        used = {name for case in cases for name in case.difference.coefficients}
        ends = {f"{name}.{side}" for name in used for side in ("lower", "upper")}
        return {case.name for case in cases} | ends.intersection(names)

    def _elastic(self, problem: GeneralProblem) -> Plan:
        """The least total breach of linear rules, with fractions allowed (Chinneck and Dravnieks, 1991)."""
        if any(case.left.terms or case.right.terms for _, case in problem.cases):
            return Plan(status="not_found")
        variables = {n: v.model_copy(update={"kind": "continuous"}) for n, v in problem.variables.items()}
        rules = [rule.model_copy(update={"penalty": 1.0}) for rule in problem.rules]
        return self._solved(problem.model_copy(update={"variables": variables, "rules": rules}))

    def _solved(self, problem: GeneralProblem) -> Plan:
        began, plan = time.monotonic(), _solved(problem)
        size = len(problem.variables) + sum(len(case.left.coefficients) + 5 for _, case in problem.cases)
        whole = any(variable.whole for variable in problem.variables.values())
        timed_out = time.monotonic() - began >= _SECONDS
        self._work += _SECONDS if timed_out else (0.002 + 4e-6 * size) * (3 if whole else 1)
        return plan


def least(problem: GeneralProblem, requirement: Requirement, others: Collection[str]) -> float | None:
    match located(problem, requirement.name):
        case Variable() as variable, "lower" | "upper" as side:
            sign, relaxed = 1 if side == "upper" else -1, with_only(problem, others)
            goal = relaxed.objective.model_copy(update={"amount": Linear({variable.name: float(sign)})})
            plan = _solved(relaxed.model_copy(update={"objective": goal}))
            return (
                _rounded_up(plan.objective - sign * getattr(variable, side))
                if plan.objective is not None
                else None
            )
        case ParsedRule() as rule, list() as cases:
            return _least_breach(with_only(problem, others), rule, cases)
    return None


def _least_breach(problem: GeneralProblem, rule: ParsedRule, cases: list[Case]) -> float | None:
    def solved(own: list[Case], penalty: float | None) -> Plan:
        added = rule.model_copy(update={"cases": own, "penalty": penalty})
        return _solved(problem.model_copy(update={"rules": [added, *problem.rules]}))

    plan = solved(cases, 1)
    if not plan.objective:
        return None
    at, row = min(enumerate(plan.tables["rules"][: len(cases)]), key=lambda r: float(r[1]["slack"] or 0))
    case, falls = cases[at], float(row["left"] or 0) < float(row["right"] or 0)
    downward = falls if case.sense == "=" else len(cases) == 2 and falls == bool(at)
    # Whole numbers meet a strict limit only once it is past them.
    amount = (_rounded_up(plan.objective + (case.sense in ("<", ">"))) or 0) * (-1 if downward else 1)
    if (
        case.sense == "="
        and not solved([replace(case, right=Linear().add(case.right).add(amount))], None).exists
    ):
        # An equation that is moved a little too far may be out of reach again.
        return math.copysign(float(f"{plan.objective:.12g}"), amount)
    return amount or None


def with_only(problem: GeneralProblem, names: Collection[str]) -> GeneralProblem:
    """It has no objective, and it cannot be checked, since a rule's text still holds for all its cases."""
    rules = [
        rule if len(cases) == len(rule.cases) else rule.model_copy(update={"cases": cases})
        for rule in problem.rules
        if rule.penalty is None and (cases := [case for case in rule.cases if case.name in names])
    ]
    variables = dict(problem.variables)
    for name, variable in problem.variables.items():
        if gone := {s: without(variable, s) for s, _ in limits(variable) if f"{name}.{s}" not in names}:
            variables[name] = variable.model_copy(update={str(side): value for side, value in gone.items()})
    goal = problem.objective.model_copy(update={"amount": Linear(), "sense": "minimise"})
    return problem.model_copy(update={"rules": rules, "variables": variables, "objective": goal})


def _solved(problem: GeneralProblem) -> Plan:
    with suppress(InputError):  # a condition may be undecidable once a limit is dropped
        return solve(problem, Config(time_limit=_SECONDS))
    return Plan(status="not_found")


def _rounded_up(amount: float) -> float | None:
    """To a few digits, or to a whole number if it is large."""
    if amount < 1e-9:
        return None
    step = min(10.0 ** (math.floor(math.log10(amount)) - _DIGITS + 1), 1)
    return float(f"{math.ceil(amount / step - 1e-7) * step:.15g}")
