import itertools
import operator
import pickle
import random
import subprocess
import sys
from collections.abc import Callable

import pytest

from ontology.classes.general.schema import GeneralProblem
from ontology.instance import Config, Rule
from ontology.plan import Plan
from solvers.general import GENERAL, engine

Model = Callable[..., GeneralProblem]
HOLDS = {"<=": operator.le, ">=": operator.ge, "=": operator.eq, "<": operator.lt, ">": operator.gt}
FREE = ("continuous", "none", None)


def solved(problem: GeneralProblem, **config: float) -> Plan:
    plan = GENERAL.solve(problem, Config.model_validate(config))
    assert GENERAL.check(problem, plan) == []
    assert GENERAL.facts(problem, plan)[0].role == "decision"
    return plan


def test_the_plan_has_its_tables(model: Model) -> None:
    # A plank earns 12 in a chair and 7.5 in a table: 40 chairs, then 161 planks make 40 tables.
    # A 41st table would earn 30 and cost three chairs, or 36.
    problem = model("maximise 30t + 12c", "4t + c <= 201", "10 <= c <= 40", t="whole", c="whole")
    plan = solved(pickle.loads(pickle.dumps(problem)))
    assert (plan.objective, plan.bound, plan.optimal, plan.figures) == (1680, 1680, True, {"objective": 1680})
    assert list(plan.tables.items()) == [
        ("variables", [{"name": "t", "value": 40}, {"name": "c", "value": 40}]),
        (
            "rules",
            [
                {"name": "rule 1", "left": 200, "sense": "<=", "right": 201, "slack": 1},
                {"name": "rule 2", "left": 10, "sense": "<=", "right": 40, "slack": 30},
                {"name": "rule 2", "left": 40, "sense": "<=", "right": 40, "slack": 0},
            ],
        ),
    ]
    assert not plan.verified


@pytest.mark.parametrize(
    ("goal", "rule", "kind", "best"),
    [
        ("maximise x", "x < 5", "whole", 4),
        ("maximise x", "0.1x < 0.3", "whole", 2),
        ("minimise x", "x / 3 > 1", "whole", 4),
        ("maximise x", "x < 5", "continuous", 5),
        ("maximise x", "0.1x <= 0.3", "continuous", 3),
        ("minimise x + 7", "x >= -3", FREE, 4),
        ("maximise x", "x <= 5", "binary", 1),
        ("maximise x", "x <= 5", ("whole", 0.5, 2.5), 2),
        ("maximise x", "1e-10 x <= 3e-10", "whole", 3),
        ("maximise 1e-10 x", "x <= 3", "continuous", 3e-10),
        ("maximise x", "x < 10000000", "whole", 9999999),
        ("minimise 0", "x - x <= 0", "whole", 0),
    ],
)
def test_one_variable(model: Model, goal: str, rule: str, kind: str, best: float) -> None:
    plan = solved(model(goal, rule, x=kind))
    assert (plan.objective, plan.optimal) == (best, True)


def test_a_soft_rule_is_broken_only_where_it_pays(model: Model) -> None:
    # Each unit past 4 earns 3: worth a penalty of 2, up to the hard 10, but not one of 5.
    for penalty, best, paid in ((2, 18, 12), (5, 12, 0)):
        plan = solved(
            model("maximise 3x", "x <= 10", Rule(name="s", text="x = 4", penalty=penalty), x="whole")
        )
        assert plan.figures == {"objective": best, "penalty": paid}


def test_a_large_multiplier_does_not_leak(model: Model) -> None:
    plan = solved(model("minimise 100y + x", "x <= 10000000y", "x >= 1", x="continuous", y="binary"))
    assert (plan.objective, plan.optimal) == (101, True)


@pytest.mark.parametrize("kind", ["whole", "continuous"])
@pytest.mark.parametrize(
    ("rules", "status"),
    [
        (["x - y <= 1"], "unbounded"),
        ([], "unbounded"),
        (["x + y <= 1", "x >= 2"], "infeasible"),
        (["y <= 1", "y >= 2"], "infeasible"),
        (["x - y >= 1", "y - x >= 1"], "infeasible"),
        (["1 <= 0"], "infeasible"),
    ],
)
def test_infeasible_is_told_from_unbounded(model: Model, kind: str, rules: list[str], status: str) -> None:
    plan = solved(model("maximise x", *rules, x=kind, y=kind))
    assert (plan.status, plan.objective, plan.optimal) == (status, None, False)


def test_whole_numbers_can_make_an_unbounded_model_infeasible(model: Model) -> None:
    assert solved(model("maximise x", "2x - 2y = 1", x="whole", y="whole")).status == "infeasible"
    assert solved(model("maximise x", x="whole", y=("whole", 0.2, 0.8))).status == "infeasible"


@pytest.mark.parametrize("seed", range(80))
def test_against_brute_force(model: Model, seed: int) -> None:
    rng = random.Random(seed)

    def coefficients() -> list[int]:
        return [rng.randint(-6, 6) for _ in "xyz"]

    def line(row: list[int]) -> str:
        return " + ".join(f"{each}{name}" for each, name in zip(row, "xyz", strict=True))

    def at(row: list[int], point: tuple[int, ...]) -> int:
        return sum(map(operator.mul, row, point))

    costs, (sense, sign) = coefficients(), rng.choice([("minimise", 1), ("maximise", -1)])
    hard = [(coefficients(), rng.choice([*HOLDS]), rng.randint(-9, 9)) for _ in range(rng.randint(1, 3))]
    soft, penalty = coefficients(), rng.randint(0, 3)
    totals = [
        sign * at(costs, point) + penalty * max(0, at(soft, point) - 2)
        for point in itertools.product(range(-2, 5), range(6), range(2))
        if all(HOLDS[comparison](at(row, point), limit) for row, comparison, limit in hard)
    ]
    plan = solved(
        model(
            f"{sense} {line(costs)}",
            *(f"({line(row)}) / 10 {comparison} {limit / 10}" for row, comparison, limit in hard),
            Rule(name="soft", text=f"{line(soft)} <= 2", penalty=penalty),
            x=("whole", -2, 4),
            y=("whole", None, 5),
            z="binary",
        )
    )
    expected = ("solved", sign * min(totals), True) if totals else ("infeasible", None, False)
    assert (plan.status, plan.objective, plan.optimal) == expected


def market_split(model: Model, sense: str) -> GeneralProblem:
    """Three rows of random weights, each to be split in half: far more than one node's work."""
    rng = random.Random(1)
    rows = [[rng.randint(1, 99) for _ in range(22)] for _ in range(3)]
    sums = [" + ".join(f"{weight} x{n}" for n, weight in enumerate(row)) for row in rows]
    rules = [f"{total} {sense} {sum(row) // 2}" for total, row in zip(sums, rows, strict=True)]
    return model(f"maximise 5 + {' + '.join(sums)}", *rules, **{f"x{n}": "binary" for n in range(22)})


def test_spent_effort_gives_a_repeatable_plan_that_is_not_called_optimal(model: Model) -> None:
    problem = market_split(model, "<=")
    plan = solved(problem, effort=1e-5)
    assert (plan.status, plan.optimal) == ("solved", False)
    assert plan.bound is not None and plan.objective is not None and plan.bound > plan.objective
    assert "effort" in plan.notes[0]
    assert plan == solved(problem, effort=1e-5)


@pytest.mark.parametrize(
    ("config", "note"), [({"effort": 1e-5}, "effort"), ({"time_limit": 0.01}, "time limit of")]
)
def test_a_limit_with_no_plan_is_not_found(model: Model, config: dict[str, float], note: str) -> None:
    plan = solved(market_split(model, "="), **config)
    assert plan.status == "not_found"
    assert note in plan.notes[0]


def test_the_backstop_says_that_it_fired(model: Model, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(engine, "BACKSTOP_SECONDS", 1e-6)
    assert "backstop" in solved(market_split(model, "=")).notes[0]


def test_nothing_is_printed(model: Model, capfd: pytest.CaptureFixture[str]) -> None:
    solved(model("maximise x + y", "3x + 2y <= 7.5", x="whole", y="continuous"))
    assert capfd.readouterr() == ("", "")


def test_registering_loads_no_engine() -> None:
    code = "import sys, solvers.general; sys.exit('ortools' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
