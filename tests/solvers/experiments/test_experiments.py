import itertools
import math
from pathlib import Path

import numpy as np
import pytest

import optalk
from agent.simulating import Attached, simulated
from evals.solvers import bico
from evals.solvers.bico_surfaces import BRANIN, HARTMANN
from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter, Rule, Table
from solvers.experiments import EXPERIMENTS
from solvers.experiments.surrogate import Fit
from solvers.experiments.uncertain import Belief
from solvers.learning.fitted import read_learned

FIXTURES = Path(__file__).parents[2] / "fixtures" / "learned"
A, B = np.random.default_rng(0).random((2, 30)).round(3)
HILL = {"a": A, "b": B, "y": 10 - 20 * (A - 0.3) ** 2 - 10 * (B - 0.6) ** 2}


def instance(*rules, trials=None, measurements=None, seed=0, **values):
    given = {"trials": trials, "measurements": measurements}
    return Instance(
        problem_class="experiments",
        rules=[Rule(name=f"rule {at}", text=text) for at, text in enumerate(rules)],
        tables={
            name: Table(columns={key: list(cells) for key, cells in each.items()})
            for name, each in given.items()
            if each
        },
        parameters={name: Parameter(value=value) for name, value in values.items()},
        config=Config(seed=seed),
    )


def solved(*rules, **given):
    posed = instance(*rules, **given)
    problem = EXPERIMENTS.schema(posed)
    plan = EXPERIMENTS.solve(problem, posed.config)
    assert EXPERIMENTS.check(problem, plan) == []
    assert EXPERIMENTS.facts(problem, plan)
    return problem, plan


def searched(function, runs, *rules, **given):
    series = simulated(instance(*rules, **given), Attached(function, runs=runs))
    assert series.fault is None
    return EXPERIMENTS.schema(series.instance)


def test_it_finds_the_best_of_a_mixed_space_that_brute_force_finds():
    def height(values):
        return (
            {"p": 0, "q": 3, "r": 1}[values["kind"]]
            - (values["n"] - 6) ** 2 / 4
            - 9 * (values["x"] - 0.75) ** 2
        )

    rules = (
        '"kind" one of "p", "q", "r"',
        '"n" from 0 to 9',
        '"n" whole',
        '"x" from 0 to 1',
        '"x" in steps of 0.125',
    )
    every = itertools.product("pqr", range(10), np.linspace(0, 1, 9))
    best = max(height(dict(zip(("kind", "n", "x"), each, strict=True))) for each in every)
    problem = searched(height, 24, 'maximise "y"', *rules)
    assert max(each.results["y"] for each in problem.done) == best
    assert len({tuple(each.values.values()) for each in problem.done}) == 24


def test_it_closes_in_on_a_limit_of_a_measured_outcome():
    """The most a + b inside the unit circle is the root of 2."""
    rules = 'maximise "y"', '"a" from 0 to 2', '"b" from 0 to 2', '"r" at most 1'
    problem = searched(lambda v: {"y": v["a"] + v["b"], "r": v["a"] ** 2 + v["b"] ** 2}, 18, *rules)
    assert max(each.results["y"] for each in problem.done if each.results["r"] <= 1) > math.sqrt(2) - 0.03


def test_it_hits_a_target_and_keeps_away_from_failures():
    problem = searched(
        lambda v: None if v["a"] > 8 else v["a"] ** 2, 14, '"y" close to 30', '"a" from 0 to 10'
    )
    assert min(abs(each.results["y"] - 30) for each in problem.done) < 0.3
    assert 0 < sum(each.failed for each in problem.trials) <= 3


def test_noise_is_learned_and_a_lucky_result_is_not_believed():
    noisy = HILL["y"] + np.random.default_rng(1).normal(0, 0.5, 30)
    _, plan = solved('maximise "y"', trials=HILL | {"y": noisy}, budget=0)
    assert 0.3 < plan.figures["noise"] < 0.8
    assert plan.objective == pytest.approx(10, abs=0.6)


def test_a_batch_spreads_and_repeats_with_its_seed():
    (_, plan), (_, again) = (solved('maximise "y"', trials=HILL, batch=4) for _ in range(2))
    assert plan == again
    assert [row["trial"] for row in plan.tables["next"]] == ["31", "32", "33", "34"]
    assert len({(row["a"], row["b"]) for row in plan.tables["next"]}) == 4


def test_the_log_alone_gives_both_kinds_of_design_with_their_evidence():
    _, plan = solved('maximise "y"', trials=HILL, budget=0)
    cautious, sampled, *_ = plan.tables["recommended"]
    assert (cautious["recommendation"], sampled["recommendation"]) == ("cautious", "sampled 1")
    for row in (cautious, sampled):
        assert (row["a"], row["b"]) == pytest.approx((0.3, 0.6), abs=0.1)
    assert plan.evidence[0].value < plan.evidence[0].baseline / 5


def test_a_design_beyond_the_log_is_flagged():
    _, plan = solved('maximise "y"', '"a" from 1.2 to 2', trials=HILL, budget=0)
    assert "outside" in plan.tables["recommended"][0]["extrapolates"]


@pytest.mark.parametrize(
    "trials", [HILL | {"y": np.random.default_rng(2).permutation(HILL["y"])}, {"a": A[:4], "y": B[:4]}]
)
def test_a_log_that_predicts_nothing_gives_no_recommendation(trials):
    _, plan = solved('maximise "y"', trials=trials, budget=0)
    assert (plan.status, plan.abstains, "recommended" in plan.tables) == ("not_found", True, False)


def test_rules_that_cannot_hold_are_proved_so_and_a_needle_is_found():
    ranges = 'maximise "y"', '"a" from 0 to 9', '"b" from 0 to 9', '"a", "b" whole'
    assert solved(*ranges, '"a", "b" add up to 7.5')[1].status == "infeasible"
    (row,) = solved(*ranges, '"a", "b" add up to at least 18')[1].tables["next"]
    assert (row["a"], row["b"]) == (9, 9)


def test_every_plan_of_a_random_problem_passes_the_checker():
    extras = [
        '"a" whole',
        '"b" in steps of 0.7',
        '"c" on a log scale',
        '"a", "b", "c" add up to 14',
        '"k" not "u"',
    ]
    extras += [
        '"a" at most 0.5 times "b"',
        '"b", "c" add up to at most 12',
        '"z" from 2 to 9',
        '"c" one of "2", "4", "8"',
    ]
    for seed in range(16):
        random = np.random.default_rng(seed)
        a, b, c = random.uniform(1, 9, (3, count := random.choice([0, 3, 11])))
        trials = {"a": a, "b": b, "c": c, "k": random.choice(["u", "v"], count).tolist(), "y": a - b, "z": c}
        rules = [
            'minimise "y"',
            *(f'"{name}" from 1 to 10' for name in "abc"),
            '"k" one of "u", "v", "w"',
            'measure "z"',
        ]
        rules += [each for each in extras if random.random() < 0.35]
        budget = random.choice([0, 2, 9])
        _, plan = solved(*rules, trials=trials if count else None, seed=seed, batch=3, budget=budget)
        assert plan.exists or not budget


@pytest.mark.parametrize(
    ("table", "column", "cell", "complaint"),
    [
        ("next", "a", 1.5, "outside"),
        ("next", "a", 0.123, "not a step"),
        ("next", "b", 0.9999, "add up to at most"),
        ("next", "b", None, "no number"),
        ("next", "trial", "7", "name of another"),
        ("best", "y", 99, "not in the log"),
        ("forecasts", "low", 99, "own interval"),
        ("recommended", "b", 0.99999, "not flagged"),
    ],
)
def test_the_checker_finds_each_fault(table, column, cell, complaint):
    rules = '"a" from 0.1 to 1', '"a" in steps of 0.05', '"b" from 0 to 1', '"a", "b" add up to at most 1'
    problem, plan = solved('maximise "y"', *rules, trials=HILL, budget=int(table != "recommended"))
    plan.tables[table][0] |= {column: cell} | ({"extrapolates": "no"} if table == "recommended" else {})
    assert complaint in " ".join(EXPERIMENTS.check(problem, plan))


def test_the_posterior_of_a_mean_is_students():
    """The mean of 1 to 9 is 5, with a standard error of 0.913. The quartile of t(8) is 0.706."""
    draws = Belief([*map(float, range(1, 10))], rate=False, place=0).draws["mean"]
    assert np.quantile(draws, [0.25, 0.75]) == pytest.approx([5 - 0.645, 5 + 0.645], abs=0.08)


def test_the_step_that_is_worth_more_for_its_cost_is_taken():
    """The best x is the uncertain input itself. It is well simulated, and hardly measured."""
    given = {"trials": {"x": A, "m": B, "y": -((A - B) ** 2)}, "measurements": {"d": [0.3, 0.7, 0.45, 0.55]}}
    rules = 'maximise "y"', '"m" is the mean of "d"'
    _, cheap = solved(*rules, **given)
    _, dear = solved(*rules, **given, measurement_cost=1e9)
    assert cheap.tables["measure"] == [{"quantity": "d"}]
    assert "next" in dear.tables
    assert cheap.tables["recommended"][0]["x"] == pytest.approx(0.5, abs=0.03)
    # Even knowing the input exactly would only save its posterior variance, which is about 0.02.
    assert 0 < cheap.figures["value_of_measurement"] < 0.02


def test_the_benchmarks_functions_have_their_published_optima():
    assert pytest.approx(73.8914, abs=1e-4) == bico.BEST_PROFIT
    assert BRANIN.height([math.pi, 2.275]) == pytest.approx(BRANIN.least, abs=1e-5)
    at = [0.20169, 0.150011, 0.476874, 0.275332, 0.311652, 0.6573]
    assert HARTMANN.height(at) == pytest.approx(HARTMANN.least, abs=1e-5)


def test_a_long_log_is_refused():
    with pytest.raises(InputError, match="3,000 is the most"):
        EXPERIMENTS.schema(instance('maximise "y"', trials={"a": [1] * 3001, "y": [1] * 3001}))


def test_a_stored_surrogate_opens():
    assert read_learned(FIXTURES / "surrogate.json", Fit).held_out.shape == (3, 5)


def test_a_draft_is_asked_for_what_it_lacks():
    draft = {"domain": "next-experiment", "tables": {"trials": "speed,wear\n1,4\n2,3\n3,5\n"}}
    assert [(gap.about, gap.suggested) for gap in optalk.check(draft).gaps] == [("goal", "lowest wear")]
    clash = optalk.check(draft | {"rules": ['minimise "wear"', '"speed" at least 5']})
    assert [gap.about for gap in clash.gaps] == ["range: speed"]
