"""Stock decisions, against known answers and brute force."""

import math
import random
from datetime import date, timedelta
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter, Rule, Table
from solvers.inventory import INVENTORY
from solvers.inventory.forecast import DemandModels
from solvers.learning.fitted import read_learned

PAPERS = {"mean": 100, "sd": 20, "price": 5, "cost": 2, "salvage": 1}
PARTS = {"distribution": "poisson", "mean": 2, "holding": 1, "shortage": 6, "fixed": 9}
LOTS = {"demands": "10; 0; 30; 5", "fixed": 40, "holding": 1}


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("OPTALK_HOME", str(tmp_path))


def posed(sales=None, items=None, rules=(), **values):
    pairs = {name: each if isinstance(each, tuple) else (each, "") for name, each in values.items()}
    return INVENTORY.schema(
        Instance(
            problem_class="inventory",
            tables={name: Table(columns=e) for name, e in {"sales": sales, "items": items}.items() if e},
            parameters={name: Parameter(value=value, unit=unit) for name, (value, unit) in pairs.items()},
            rules=[Rule(name=text, text=text) for text in rules],
        )
    )


def solved(*given, **values):
    problem = posed(*given, **values)
    plan = INVENTORY.solve(problem, Config())
    assert (
        INVENTORY.check(problem, plan) == []
        and INVENTORY.facts(problem, plan)
        and INVENTORY.read_back(problem)
    )
    assert bool(INVENTORY.picture(problem, plan)) == plan.exists
    return plan


def history(days=210, ceiling=math.inf):
    """Saturdays sell 40 more, and a promotion 20 more."""
    dice, dates = random.Random(1), [date(2025, 1, 4) + timedelta(at) for at in range(days)]
    promotion = [float(dice.random() < 0.3) for _ in dates]
    demand = [
        round(dice.gauss(60 + 40 * (e.weekday() == 5) + 20 * on, 5))
        for e, on in zip(dates, promotion, strict=True)
    ]
    return {"date": [*map(str, dates)], "demand": [min(e, ceiling) for e in demand], "promotion": promotion}


def test_a_newsvendor_stocks_the_critical_quantile():
    """Short loses 3 and left over 1, so it is the 75% quantile, 0.67449 deviations up."""
    plan = solved(**PAPERS)
    assert plan.optimal and plan.figures["order"] == pytest.approx(113.4898, abs=1e-3)
    assert plan.objective == pytest.approx(300 - 4 * 20 * 0.317777, abs=1e-3)
    assert solved(**PAPERS, on_hand=110, fixed=5, decision="single").figures["order"] == 0
    assert solved(**PAPERS, most=90).figures["order"] == 90
    assert solved(**PAPERS, most=90, service_level=90).status == "infeasible"
    assert solved(low=0, high=80, shortage=3, holding=1).figures["order"] == pytest.approx(60)
    assert solved(
        {"demand": [1, 2, 3], "probability": [0.5, 0.3, 0.2]}, shortage=3, holding=1
    ).objective == pytest.approx(1.1)


@pytest.mark.parametrize("unmet", ["lost", "backordered"])
def test_a_policy_is_the_best_of_all_pairs(unmet):
    chances = [math.exp(-2) * 2**count / math.factorial(count) for count in range(25)]

    def cost(point, level):
        levels = range(point + 1, level + 1)
        moves, costs = np.zeros((len(levels),) * 2), np.zeros(len(levels))
        for (at, stock), (count, chance) in product(enumerate(levels), enumerate(chances)):
            moves[at, at - count if stock - count > point else -1] += chance
            costs[at] += chance * (max(stock - count, 6 * (count - stock)) + 9 * (stock - count <= point))
        return np.linalg.matrix_power(moves, 256)[0] @ costs

    plan = solved(**PARTS, unmet=unmet, on_hand=0)
    least, point, level = min(
        (cost(s, S), s, S) for s in range(0 if unmet == "lost" else -2, 5) for S in range(5, 11)
    )
    assert plan.optimal and plan.objective == pytest.approx(least)
    assert [plan.figures[name] for name in ("reorder_point", "order_up_to", "order")] == [point, level, level]
    assert plan.evidence[0].low - 0.03 < least < plan.evidence[0].high + 0.03 < plan.evidence[0].baseline


def test_with_lost_sales_and_a_lead_time_no_neighbour_is_plainly_better():
    values = PARTS | {"unmet": "lost", "lead_time": 2}
    plan = solved(**values)
    point, level = plan.figures["reorder_point"], plan.figures["order_up_to"]
    others = [
        solved(**values, reorder_point=point + a, order_up_to=level + b) for a, b in ((2, 0), (-2, 0), (0, 3))
    ]
    assert not plan.optimal and all(plan.objective < other.objective for other in others)


def test_rates_and_times_in_different_units_meet():
    """A day's demand is 10 and holding is 2 a year, so the quantity is the root of 2 * 3650 * 40 / 2."""
    values = {"mean": 70, "demand_per": "week", "sd": 3, "sd_per": "day", "cost": 10, "holding": (20, "%")}
    plan = solved(**values, fixed=40, lead_time=(4, "day"), service_level=(97.5, "%"), on_hand=30)
    assert plan.figures["reorder_point"] == pytest.approx(40 + 1.959964 * 6)
    assert plan.figures["order"] == plan.figures["order_quantity"] == pytest.approx(146_000**0.5)


@pytest.mark.parametrize("seed", range(8))
def test_lots_agree_with_trying_every_set_of_order_periods(seed):
    dice = random.Random(seed)
    table = {
        e: [dice.choice([0, 2, 5, 9]) * n for _ in range(6)]
        for e, n in (("demand", 3), ("fixed", 9), ("holding", 0.2), ("cost", 0.3))
    }

    def cost(opened):
        units = [
            min(
                (table["cost"][at] + sum(table["holding"][at:due]) for at in range(due + 1) if opened[at]),
                default=1e9,
            )
            for due in range(6)
        ]
        return np.dot(units, table["demand"]) + np.dot(opened, table["fixed"])

    assert solved(table).objective == pytest.approx(min(map(cost, product([0, 1], repeat=6))))


@pytest.mark.parametrize("seed", range(24))
def test_every_plan_of_a_random_problem_passes_the_checker(seed):
    dice = random.Random(seed)
    mean = dice.choice([0.3, 4, 60, 5000])
    values = {"distribution": ["normal", "poisson", "gamma", "lognormal", "uniform", "exponential"][seed % 6]}
    values |= {"mean": mean, "sd": mean * dice.choice([0.1, 0.7]), "low": mean / 2, "high": 2 * mean}
    values |= {
        "holding": dice.choice([0.1, 2]),
        "shortage": dice.choice([3, 200]),
        "on_hand": dice.choice([0, mean]),
    }
    if seed >= 6:
        values |= {
            "fixed": dice.choice([0, 20]),
            "lead_time": dice.choice([0, 1, 3]),
            "review": dice.choice([1, 2]),
        }
        values |= [{"unmet": "lost"}, {"unmet": "backordered"}, {"service_level": 0.9}][seed // 6 - 1]
    assert solved(**values).status == "solved"


def test_a_history_gives_an_order_for_the_weekday_and_what_is_planned():
    plain, promoted = (solved(history(), rules=e, shortage=1, holding=1) for e in ([], ['"promotion" is 1']))
    assert plain.tables["orders"][0]["period"] == "Sat 2025-08-02"
    assert (plain.figures["order"], promoted.figures["order"]) == pytest.approx((100, 120), abs=5)
    assert plain.evidence[0].high < plain.evidence[0].baseline and not plain.optimal


def test_a_held_out_order_depends_on_nothing_from_its_own_period_or_later():
    sales, changed = history(), history()
    changed["demand"][-10:] = [500] * 10
    one, other = (
        [row["order"] for row in solved(e, shortage=9, holding=1).tables["backtest"]]
        for e in (sales, changed)
    )
    assert one[:-9] == other[:-9]


def test_sales_that_were_cut_off_are_not_taken_for_the_demand():
    dice = random.Random(0)
    sales = {"demand": [min(round(dice.gauss(100, 15)), 100) for _ in range(400)]}
    assert solved(sales, shortage=9, holding=1).figures["order"] == 100
    for given in (
        {"sales": sales | {"stock": [100] * 400}},
        {"sales": sales, "rules": ['"item" sells out at 100']},
    ):
        assert solved(**given, shortage=9, holding=1).figures["order"] == pytest.approx(119, abs=5)
    assert solved(history(60, 50) | {"stock": [50] * 60}, shortage=9, holding=1).abstains


def test_a_policy_from_a_history_is_tested_on_later_periods_and_can_be_handed_back():
    plan = solved(history(), lead_time=2, fixed=50, holding=0.1, price=3, cost=1)
    assert len(plan.tables["backtest"]) == 53 and "never saw" in plan.evidence[0].text
    policy = {name: [plan.figures[name]] for name in ("reorder_point", "order_up_to")}
    assert solved(items=policy, on_hand=10).objective == plan.figures["order_up_to"] - 10
    assert solved(history(), lead_time=2, service_level=90).evidence[0].value > 70


@pytest.mark.parametrize(
    ("values", "cells", "fault"),
    [
        (PAPERS, {"order": 90.0}, "stated stock"),
        (PAPERS, {"short": 0.0}, "not that of the demand"),
        (PAPERS, {"profit": 999.0}, "profit is wrong"),
        (PARTS, {"order_up_to": 30.0}, "in a simulation"),
        (PARTS | {"on_hand": 0}, {"order": 1.0}, "does not follow"),
        (PARTS | {"service_level": 95, "lead_time": 2}, {"reorder_point": 4.0}, "service level is not that"),
        (LOTS, {"order": 5.0}, "is not met"),
        (LOTS, {"item": "other"}, "not those of the problem"),
    ],
)
def test_the_checker_finds_what_is_broken(values, cells, fault):
    plan, problem = solved(**values), posed(**values)
    plan.tables[problem.table][0].update(cells)
    assert fault in " ".join(INVENTORY.check(problem, plan))


def test_a_worse_order_cannot_be_called_the_best():
    assert "called the best" in INVENTORY.check(posed(**PAPERS), solved(**PAPERS, order=100))[0]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"price": 5, "cost": 2}, "What is the demand"),
        ({"mean": 5, "price": 5, "cost": 2}, "How much does the demand vary"),
        (PAPERS | {"salvage": 2}, "no order is too large"),
        (PAPERS | {"service_level": 100}, "under 100%"),
        (LOTS | {"most": 20}, "cannot model a limit"),
        ({"sales": {"demand": [1, 2], "probability": [0.5, 0.4]}}, "add up to 0.9"),
    ],
)
def test_what_is_lacking_is_asked(values, message):
    with pytest.raises(InputError, match=message):
        posed(**values)


def test_a_stored_model_opens():
    models = read_learned(Path(__file__).parents[2] / "fixtures/learned/demand-model.json", DemandModels)
    assert models.final[0].chances.sum() == pytest.approx(1)


def test_one_place_is_picked_out():
    sales = {"item": ["bun"] * 8, "place": ["2", "3"] * 4, "demand": [5.0, 50.0] * 4}
    problem = posed(sales, rules=['order at "3"'], shortage=9, holding=1)
    assert [item.history.sales for item in problem.items] == [[50] * 4]
    assert "For bun at 3" in INVENTORY.read_back(problem)
    with pytest.raises(InputError, match="4"):
        posed(sales, rules=['order at "4"'], shortage=9, holding=1)


def test_a_what_if_that_gives_the_stock_gets_todays_order():
    before, after = solved(**PARTS), solved(**PARTS, on_hand=0)
    (fact,) = INVENTORY.hooks.plans.differences(posed(**PARTS, on_hand=0), before, after)
    assert f"Today, order {after.tables['policy'][0]['order']:g}." in fact.text
