"""From the engine's numbers to a plan's tables."""

import math
from collections.abc import Sequence

from ontology.algebra import Case
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.plan import Plan, Row
from solvers.general.valuation import Valuation, dusted, total


def plan_of(
    problem: GeneralProblem,
    columns: Sequence[float],
    cost_bound: float | None = None,
    optimal: bool = False,
    notes: Sequence[str] = (),
    duals: Sequence[float | None] | None = None,
) -> Plan:
    """`columns`, `cost_bound` and `duals` (one for each case) are those of a Program, which is minimised."""
    values = {
        name: round(value) if variable.whole else dusted(value, 0.1)
        for (name, variable), value in zip(problem.variables.items(), columns, strict=False)
    }
    valuation, sign = Valuation(problem.variables, values), 1 if problem.objective.sense == "minimise" else -1
    rules: list[Row] = []
    penalty = 0.0
    for rule, case in problem.cases:
        rules.append(row := _row(rule, case, valuation))
        penalty += (rule.penalty or 0) * max(0, -float(row["slack"] or 0))
    for row, dual in zip(rules, duals or (), strict=False):
        row["dual"] = None if dual is None else dusted(sign * dual, 0)
    objective = total([*valuation.parts(problem.objective.amount), sign * penalty])
    if math.isnan(objective):
        return Plan(status="not_found", notes=["The search ended where the objective has no value."])
    figures = {"objective": objective}
    if any(rule.penalty is not None for rule in problem.rules):
        figures["penalty"] = total([penalty])
    bound = objective if optimal else None
    if not optimal and cost_bound is not None:
        bound = total([sign * min(cost_bound, sign * objective)])
    return Plan(
        status="solved",
        tables={"variables": [{"name": name, "value": v} for name, v in values.items()], "rules": rules},
        figures=figures,
        objective=objective,
        bound=bound,
        optimal=optimal,
        notes=list(notes),
    )


def unbounded_plan(problem: GeneralProblem, ray: list[float]) -> Plan:
    steps = zip(problem.variables, ray, strict=False)
    rows: list[Row] = [
        {"name": name, "direction": "up" if step > 0 else "down"} for name, step in steps if step
    ]
    return Plan(status="unbounded", tables={"unlimited": rows})


def _row(rule: ParsedRule, case: Case, valuation: Valuation) -> Row:
    left, right, sense = valuation.parts(case.left), valuation.parts(case.right), case.sense
    excess = total([*left, *(-part for part in right)])
    slack = (-abs(excess) if sense == "=" else excess if sense in (">=", ">") else -excess) + 0.0
    if -1e-7 < slack < 0 and rule.penalty is None:
        slack = 0.0
    return {
        "name": case.name,
        "left": _figure(total(left)),
        "sense": sense,
        "right": _figure(total(right)),
        "slack": _figure(slack),
    }


def _figure(value: float) -> float | None:
    return None if math.isnan(value) else value
