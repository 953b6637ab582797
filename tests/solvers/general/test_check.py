from collections.abc import Callable

import pytest

from ontology.classes.general.schema import GeneralProblem
from ontology.instance import Config, Rule
from ontology.plan import Plan
from solvers.general import GENERAL

Model = Callable[..., GeneralProblem]


def plan_with(objective: float | None, **values: float | None) -> Plan:
    rows = [{"name": name, "value": value} for name, value in values.items()]
    return Plan(status="solved", tables={"variables": rows}, objective=objective)


@pytest.fixture
def problem(model: Model) -> GeneralProblem:
    planks = Rule(name="planks", text="4x + y <= 20", words="we have 20 planks")
    return model("maximise x + y", planks, "1 <= y <= 9", "x < 4", x="whole", y=("continuous", 0.5, 10))


@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        (plan_with(12, x=3, y=9), "“we have 20 planks” is broken: 4 × x + y is 21, but must be at most 20."),
        (plan_with(11.0001, x=3, y=8.0001), "is 20.0001, but must be at most 20."),
        (plan_with(0.75, x=0, y=0.75), "y is 0.75, but must be at least 1."),
        (plan_with(9.5, x=0, y=9.5), "y is 9.5, but must be at most 9."),
        (plan_with(5, x=4, y=1), "x is 4, but must be less than 4."),
        (plan_with(2.5, x=1.5, y=1), "x is 1.5, which is not a whole number."),
        (plan_with(0, x=-1, y=1), "x is -1, below its lower limit of 0."),
        (plan_with(11, x=0, y=11), "y is 11, above its upper limit of 10."),
        (plan_with(1, x=1), "no value for y."),
        (plan_with(1, x=1, y=None), "no value for y."),
        (plan_with(2, x=1, y=1, z=0), "z, which is not a variable."),
        (plan_with(2.001, x=1, y=1), "reports an objective of 2.001, but its values give 2."),
        (plan_with(None, x=1, y=1), "reports no objective"),
        (plan_with(2, x=1, y=1).model_copy(update={"figures": {"objective": 3}}), "an objective of 3"),
        (plan_with(2, x=1, y=1).model_copy(update={"bound": 1}), "beats its own bound"),
        (plan_with(2, x=1, y=1).model_copy(update={"bound": 3, "optimal": True}), "is called optimal"),
    ],
)
def test_a_broken_plan_is_caught(problem: GeneralProblem, plan: Plan, fault: str) -> None:
    assert fault in GENERAL.check(problem, plan)[0]


def test_rounding_error_is_forgiven(problem: GeneralProblem) -> None:
    assert GENERAL.check(problem, plan_with(11, x=3, y=8 + 1e-8)) == []


def test_a_misreported_slack_is_caught(problem: GeneralProblem) -> None:
    plan = GENERAL.solve(problem, Config())
    plan.tables["rules"][0]["slack"] = 7
    assert GENERAL.check(problem, plan)[0].startswith("In planks the plan has slack 7, not ")


def test_large_numbers_hide_no_breach(model: Model) -> None:
    assert GENERAL.check(model("maximise x", "x <= 10000000", x="whole"), plan_with(10000001, x=10000001))
    switched = model("maximise x", "x <= 1e9 y", x="continuous", y="binary")
    assert GENERAL.check(switched, plan_with(0.01, x=0.01, y=0))


def test_a_soft_rule_may_break_but_must_be_paid_for(model: Model) -> None:
    problem = model("maximise 3x", Rule(name="soft", text="x <= 4", penalty=2), x="whole")
    assert GENERAL.check(problem, plan_with(14, x=6)) == []
    assert GENERAL.check(problem, plan_with(18, x=6))
