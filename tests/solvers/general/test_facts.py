from collections.abc import Callable

from ontology.classes.general.schema import GeneralProblem
from ontology.instance import Config, Rule
from ontology.plan import Plan
from solvers.general import GENERAL

Model = Callable[..., GeneralProblem]


def told(problem: GeneralProblem, role: str, plan: Plan | None = None) -> list[str]:
    plan = plan or GENERAL.solve(problem, Config())
    return [fact.text for fact in GENERAL.facts(problem, plan) if fact.role == role]


def test_the_decision_and_what_limits_it(model: Model) -> None:
    planks = Rule(name="planks", text="4 tables + chairs <= 201", words="we have 201 planks")
    problem = model(
        "maximise 30 tables + 12 chairs", planks, "tables <= 90", tables="whole", chairs=("whole", 0, 40)
    )
    assert told(problem, "decision") == [
        "Choose tables = 40 and chairs = 40.",
        "The objective, 30 × tables + 12 × chairs, comes to 1,680, which is optimal: no plan gives more.",
    ]
    assert told(problem, "limit") == [
        "“we have 201 planks” leaves no room for one more of tables: "
        "4 × tables + chairs is 200 and must be at most 201.",
        "chairs is at its upper limit of 40.",
    ]
    details = [
        fact for fact in GENERAL.facts(problem, GENERAL.solve(problem, Config())) if fact.role == "detail"
    ]
    assert [fact.names[0] for fact in details] == ["tables", "chairs", "planks", "rule 2"]
    assert details[-1].text == "In rule 2, tables is 40 and must be at most 90: 50 to spare."


def test_a_rule_with_room_for_exactly_one_more_is_no_limit(model: Model) -> None:
    problem = model("minimise x", "x >= 3", "x >= 2", x="whole")
    assert told(problem, "limit") == ["“rule 1” is met with nothing to spare: x is 3 and must be at least 3."]


def test_optimal_is_said_only_when_proved(model: Model) -> None:
    problem = model("maximise x", "x <= 3", x="whole")
    plan = GENERAL.solve(problem, Config()).model_copy(update={"optimal": False, "bound": 4})
    assert told(problem, "decision", plan)[1].endswith(
        "comes to 3; a better plan may exist, but none above 4."
    )


def test_a_missed_soft_rule_is_always_said(model: Model) -> None:
    problem = model("maximise 3x", Rule(name="soft", text="x <= 4", penalty=2), x=("whole", 0, 10))
    assert told(problem, "decision")[-1] == "“soft” is missed by 6, at a cost of 12."


def test_many_values_and_limits_are_summarised(model: Model) -> None:
    names = [f"x{n}" for n in range(40)]
    rules = [f"{name} <= {n}" for n, name in enumerate(names)]
    problem = model(f"maximise {' + '.join(names)}", *rules, **dict.fromkeys(names, "continuous"))
    assert told(problem, "decision")[0].startswith("Of 40 quantities, 39 are not 0, led by x39 = 39, ")
    assert len(told(problem, "limit")) == 5


def test_without_a_plan_only_what_is_known_is_said(model: Model) -> None:
    problem = model("maximise x + z", "x <= y", "z <= 1", x="whole", y="whole", z="whole")
    assert (
        told(problem, "decision")[1] == "x and y can grow together without limit, so a rule may be missing."
    )
    assert "proved" in told(problem, "decision", Plan(status="infeasible"))[0]
    assert "not known" in told(problem, "decision", Plan(status="not_found"))[0]
