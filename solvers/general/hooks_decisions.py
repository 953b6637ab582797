"""The decisions of a general model: the value of one variable, against a number or against its value now."""

import math

from ontology.algebra import Comparison, Sense, Tree, render
from ontology.algebra.declarations import Variable
from ontology.algebra.tree import Logic
from ontology.classes.general.schema import GeneralProblem
from ontology.classes.general.wording import SENSES, computed, labelled
from ontology.edits import AddRule
from ontology.instance import Rule
from ontology.plan import Plan, Row
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_rule
from solvers.general import hooks_writing as writing
from solvers.general.hooks_plans import values_in
from solvers.hooks import Change, Given

Limit = tuple[Sense, float]


def kinds(problem: GeneralProblem, plan: Plan) -> list[DecisionKind]:
    slots = [Slot(label="quantity", names=list(problem.variables))]
    return [
        DecisionKind(
            name="equals", label="a quantity has a value", slots=slots, number="value", by_hand=True
        ),
        DecisionKind(name="at_least", label="a quantity is at least a value", slots=slots, number="value"),
        DecisionKind(name="at_most", label="a quantity is at most a value", slots=slots, number="value"),
        DecisionKind(name="zero", label="there is none of a quantity", slots=slots, by_hand=True),
        DecisionKind(name="more", label="there is more of a quantity", slots=slots),
        DecisionKind(name="less", label="there is less of a quantity", slots=slots),
    ]


def holds(problem: GeneralProblem, plan: Plan, decision: Decision) -> bool:
    now, value = values_in(plan.tables)[decision.names[0]], decision.value or 0
    # Values are shown to four decimals, and that is how they are asked about.
    equal = math.isclose(now, value, rel_tol=1e-9, abs_tol=5e-5 if value else 1e-9)
    truths = {
        "equals": equal,
        "zero": equal,
        "at_least": equal or now > value,
        "at_most": equal or now < value,
    }
    return truths.get(decision.kind, False)


def pin(problem: GeneralProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    variable = problem.variables[decision.names[0]]
    value = (
        values_in(plan.tables)[variable.name] if decision.kind in ("more", "less") else decision.value or 0
    )
    unit = _unit(variable, value)
    above: Limit = (">=", math.floor(value) + 1 if variable.whole else value + unit)
    below: Limit = ("<=", math.ceil(value) - 1 if variable.whole else value - unit)
    asked: dict[str, Limit] = {
        "more": above,
        "less": below,
        "at_least": (">=", value),
        "at_most": ("<=", value),
    }
    opposite = {"at_least": [below], "at_most": [above]}
    either = [below] * (variable.lower is None or below[1] >= variable.lower) + [above]
    limits = [asked.get(decision.kind, ("=", value))] if wanted else opposite.get(decision.kind, either)
    clause = f"{labelled(variable)} is " + " or ".join(
        f"{SENSES[sense]} {computed(n)}" for sense, n in limits
    )
    return [by_rule(clause, _written(problem, variable, limits))]


def move(problem: GeneralProblem, plan: Plan, decision: Decision) -> Given:
    variable, value = problem.variables[decision.names[0]], decision.value or 0
    values = values_in(plan.tables) | {variable.name: value}
    rows: list[Row] = [{"name": name, "value": each} for name, each in values.items()]
    rule = Rule(name=f"by hand: {variable.name}", text=_written(problem, variable, [("=", value)]))
    return Given({"variables": rows}, [AddRule(rule=rule)])


def _written(problem: GeneralProblem, variable: Variable, limits: list[Limit]) -> str:
    subject = writing.variable(problem, variable.name)
    tests: list[Tree] = [Comparison((subject, writing.amount(value)), (sense,)) for sense, value in limits]
    return render(Logic("or", tuple(tests)) if len(tests) > 1 else tests[0])


def _unit(variable: Variable, value: float) -> float:
    """With fractions allowed, "more" means by one, or by a tenth of a scale that is too small for that."""
    scale = abs(value) or 10
    if variable.lower is not None and variable.upper is not None:
        scale = variable.upper - variable.lower or 10
    return 1 if scale > 1 else scale / 10
