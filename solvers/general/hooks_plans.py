"""Plans of a general model that come from elsewhere, plans side by side, and further objectives."""

import math
from collections.abc import Mapping, Sequence

from ontology.algebra import Comparison, parse_expression, render
from ontology.classes.general.schema import GeneralProblem, parsed_objective
from ontology.classes.general.wording import computed, labelled, said
from ontology.instance import Objective, Rule
from ontology.phrasing import counted, listed
from ontology.plan import Fact, Plan, Row
from solvers.general import hooks_writing as writing
from solvers.general.report import plan_of
from solvers.general.valuation import Valuation
from solvers.hooks import Measure

_MOST_MOVES, _MOST_OFFERED = 5, 12


def values_in(tables: Mapping[str, Sequence[Row]]) -> dict[str, float]:
    rows = tables.get("variables", [])
    return {str(row.get("name")): value for row in rows if isinstance(value := row.get("value"), int | float)}


def price(problem: GeneralProblem, tables: Mapping[str, Sequence[Row]]) -> Plan:
    """A variable that the tables lack is 0. A fraction of a whole one stays, for the checker to name."""
    values, variables = values_in(tables), dict(problem.variables)
    for name, variable in problem.variables.items():
        if variable.whole and values.get(name, 0) % 1:
            variables[name] = variable.model_copy(update={"kind": "continuous"})
    return plan_of(problem.model_copy(update={"variables": variables}), [values.get(n, 0) for n in variables])


def measures(problem: GeneralProblem) -> dict[str, Measure]:
    return {"objective": Measure("the objective", computed), "penalty": Measure("the penalty", computed)}


def differences(problem: GeneralProblem, before: Plan, after: Plan) -> list[Fact]:
    old, new = values_in(before.tables), values_in(after.tables)
    moved = [
        name for name in new if not math.isclose(new[name], old.get(name, 0), rel_tol=1e-7, abs_tol=1e-7)
    ]
    if not moved:
        return [Fact(role="decision", text="No quantity changes.")]
    moved.sort(key=lambda name: -abs(new[name] - old.get(name, 0)))
    parts = [
        f"{labelled(problem.variables[name])} goes from {computed(old.get(name, 0))} to {computed(new[name])}"
        for name in moved[:_MOST_MOVES]
    ]
    lead = (
        f"Of the {counted(len(moved), 'quantity')} that change, "
        if len(moved) > len(parts)
        else "In the plan, "
    )
    return [Fact(role="decision", text=f"{lead}{listed(parts)}.", names=moved[:_MOST_MOVES])]


def offered(problem: GeneralProblem) -> list[Objective]:
    """The model's own, and then the most and the least of each plain variable."""
    own = Objective(**{name: getattr(problem.objective, name) for name in Objective.model_fields})
    plain = [name for name in problem.variables if name.partition("[")[0] not in problem.indexed]
    found = [own]
    for name in plain[:_MOST_OFFERED]:
        text = render(writing.variable(problem, name))
        found += [Objective(sense="maximise", text=text), Objective(text=text)] * (text != own.text)
    return found


def value(problem: GeneralProblem, plan: Plan, objective: Objective) -> float:
    amount = parsed_objective(objective, problem.scope).amount
    return Valuation(problem.variables, values_in(plan.tables)).of(amount)


def measure(problem: GeneralProblem, objective: Objective) -> Measure:
    return Measure(objective.says or said(parse_expression(objective.text)), computed)


def cap(problem: GeneralProblem, objective: Objective, level: float) -> Rule:
    """A level with many digits gives way in the last of them, so that rounding cannot make it unreachable."""
    worse, tree = 1 if objective.sense == "minimise" else -1, parse_expression(objective.text)
    if level != float(f"{level:.9g}"):
        level = float(f"{level + worse * 1e-9 * abs(level):.11g}")
    text = render(Comparison((tree, writing.amount(level)), ("<=" if worse > 0 else ">=",)))
    return Rule(name=f"limit on {said(tree)}", text=text)
