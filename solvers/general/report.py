"""From the engine's numbers to a plan's tables."""

import math
from collections.abc import Mapping

from ontology.algebra import Expression, Sense
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.plan import Plan, Row


def plan_of(
    problem: GeneralProblem, columns: list[float], cost_bound: float | None, optimal: bool, notes: list[str]
) -> Plan:
    """`columns` and `cost_bound` are in the terms of the problem's Program."""
    values = {
        name: round(value) if variable.whole else _dusted(value, 0.1)
        for (name, variable), value in zip(problem.variables.items(), columns, strict=False)
    }
    rules: list[Row] = []
    penalty = 0.0
    for rule in problem.rules:
        for left, sense, right in rule.tree.links():
            row, slack = _link(rule, _terms(problem, left, values), sense, _terms(problem, right, values))
            rules.append(row)
            penalty += (rule.penalty or 0) * max(0, -slack)
    sign = 1 if problem.objective.sense == "minimise" else -1
    objective = _total([*_terms(problem, problem.objective.tree, values), sign * penalty])
    figures = {"objective": objective}
    if any(rule.penalty is not None for rule in problem.rules):
        figures["penalty"] = _total([penalty])
    bound = objective if optimal else None
    if not optimal and cost_bound is not None:
        constant = float(problem.scope.linear(problem.objective.tree).constant)
        bound = _total([sign * min(cost_bound + sign * constant, sign * objective)])
    return Plan(
        status="solved",
        tables={"variables": [{"name": name, "value": v} for name, v in values.items()], "rules": rules},
        figures=figures,
        objective=objective,
        bound=bound,
        optimal=optimal,
        notes=notes,
    )


def unbounded_plan(problem: GeneralProblem, ray: list[float]) -> Plan:
    steps = zip(problem.variables, ray, strict=False)
    rows: list[Row] = [
        {"name": name, "direction": "up" if step > 0 else "down"} for name, step in steps if step
    ]
    return Plan(status="unbounded", tables={"unlimited": rows})


def _link(rule: ParsedRule, left: list[float], sense: Sense, right: list[float]) -> tuple[Row, float]:
    excess = _total([*left, *(-term for term in right)])
    slack = (-abs(excess) if sense == "=" else excess if sense in (">=", ">") else -excess) + 0.0
    if slack < 0 and rule.penalty is None and -slack < 1e-7:
        slack = 0.0
    return {
        "name": rule.name,
        "left": _total(left),
        "sense": sense,
        "right": _total(right),
        "slack": slack,
    }, slack


def _terms(problem: GeneralProblem, tree: Expression, values: Mapping[str, float]) -> list[float]:
    linear = problem.scope.linear(tree)
    return [
        float(linear.constant),
        *(float(each) * values[name] for name, each in linear.coefficients.items()),
    ]


def _total(terms: list[float]) -> float:
    return _dusted(math.fsum(terms), math.fsum(map(abs, terms)))


def _dusted(value: float, size: float) -> float:
    """Drop rounding error (2.9999999999999996 is 3) from a result of arithmetic on numbers of this size."""
    if value == round(value):
        return value + 0.0
    error = 1e-12 * max(size, abs(value))
    short = 0.0 if abs(value) <= error else float(f"{value:.9g}")
    return short if abs(short - value) <= error else value
