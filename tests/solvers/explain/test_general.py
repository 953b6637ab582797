"""Every query on general models whose answers are worked out by hand."""

from dataclasses import replace

import pytest

from evals.solvers.conflicts import models
from ontology.applying import with_edits
from ontology.edits import SetValue
from ontology.errors import InputError
from ontology.instance import Objective, Parameter
from ontology.queries import (
    ByHand,
    Compare,
    Curve,
    Decision,
    Diagnose,
    Limits,
    Priorities,
    Scenario,
    Soften,
    Sweep,
    Today,
    WhatIf,
    Why,
)
from ontology.tables import split_message
from solvers import explain, registry
from solvers.executors import Serial
from solvers.explain.answering import answer_here
from solvers.explain.case import KEPT, Case
from solvers.hooks import Hooks, Requirements

SHIPPING = (
    "set plants = [north, south]",
    "set shops = [a, b]",
    "param has[plants] = [30, 25]",
    "var ship[plants, shops] <= 20",
    "minimise sum(ship[north, s] + 2*ship[south, s] for s in shops)",
    "supply: sum(ship[p, s] for s in shops) <= has[p] for p in plants|what each plant has",
)


def with_hours(instance, hours):
    return with_edits(instance, [SetValue(name="hours", to=Parameter(value=hours))])


def about(kind, name, value=None):
    return Decision(kind=kind, names=[name], value=value)


def names(finding):
    return [each.name for each in finding.conflict.requirements]


def test_what_if_gives_the_change_and_what_moved(ask, algebra, workshop):
    base = algebra(*workshop)
    finding = ask(WhatIf(instance=with_hours(base, 112)), base)
    assert finding.figures["change"] == 60 and finding.plan.optimal
    assert "rises by 60, from 660 to 720" in finding.text and "chairs goes from 30 to 40" in finding.text


def test_among_equal_plans_nothing_moves(ask, algebra):
    base = algebra("var x, y", "param hours = 5", "maximise x + y", "x + y <= 4", "x <= hours")
    plan, _ = Case(base).priced({"variables": [{"name": "x", "value": 1}, {"name": "y", "value": 3}]})
    finding = ask(WhatIf(instance=with_hours(base, 9)), base, plan)
    assert "No quantity changes." in finding.text and finding.plan.optimal


def test_a_sweep_runs_through_an_executor_and_a_child_process(algebra, workshop):
    base = algebra(*workshop, "tables >= 10")
    scenarios = [Scenario(name=f"{h} hours", x=h, instance=with_hours(base, h)) for h in (100, 20, 64)]
    finding = explain.answer(Sweep(label="hours", scenarios=scenarios), base, Case(base).solved(), Serial())
    assert (finding.series.x, finding.series.y) == ([20, 64, 100], [None, 480, 660])
    assert [row["status"] for row in finding.tables["scenarios"]] == ["infeasible", "solved", "solved"]


def test_scenarios_are_compared_with_the_first(ask, algebra, workshop):
    base = algebra(*workshop)
    scenarios = [Scenario(name="now", instance=base), Scenario(name="short", instance=with_hours(base, 64))]
    assert "From now to short, the objective falls by 180" in ask(Compare(scenarios=scenarios), base).text


@pytest.mark.parametrize(
    ("decision", "change"),
    [
        (about("equals", "Chairs", 10), -120),  # 14 tables
        (about("equals", "chairs", 30), -3),  # it holds, so 31 chairs and 9.5 tables
        (about("zero", "chairs"), -180),
        (about("more", "tables"), -30),  # 11 tables and 25 chairs
        (about("at_most", "tables", 4), -36),  # 42 chairs
    ],
)
def test_why_prices_the_other_choice(ask, algebra, workshop, decision, change):
    assert ask(Why(decision=decision), algebra(*workshop)).figures["change"] == pytest.approx(change)


def test_why_not_names_the_rules_that_forbid_it(ask, algebra, workshop):
    finding = ask(Why(decision=about("at_least", "tables", 20)), algebra(*workshop))
    assert finding.plan.status == "infeasible" and names(finding) == ["wood", "tables is at least 20"]
    assert [each.label for each in finding.repairs] == ["the limit in “80 boards” raised from 80 to 100"]


def test_a_decision_that_does_not_fit_is_refused_with_a_remedy(ask, algebra, workshop):
    with pytest.raises(InputError, match='Did you mean "chairs"'):
        ask(Why(decision=about("zero", "chair")), algebra(*workshop))
    with pytest.raises(InputError, match="takes a quantity and a value"):
        ask(Why(decision=about("equals", "chairs")), algebra(*workshop))


def test_a_change_by_hand_stays_as_it_was_made_until_the_problem_changes(ask, algebra, workshop):
    base = algebra(*workshop)
    kept = with_edits(base, ask(ByHand(decision=about("equals", "chairs", 10)), base).edits)
    plan = Case(kept).own_plan()
    assert (plan.objective, plan.optimal, plan.notes) == (420, False, [KEPT])
    assert Case(with_hours(kept, 90)).own_plan().objective == 540  # still 10 chairs, now with 14 tables


def test_a_change_by_hand_that_breaks_rules_is_priced_but_not_returned(ask, algebra, workshop):
    finding = ask(ByHand(decision=about("equals", "chairs", 50)), algebra(*workshop))
    assert (finding.plan, finding.edits, len(finding.broken), finding.figures["objective"]) == (
        None,
        [],
        2,
        900,
    )
    assert finding.repairs[0].plan.objective == 600


def test_a_fraction_of_a_whole_variable_is_not_rounded_away(ask, algebra):
    finding = ask(ByHand(decision=about("equals", "x", 2.5)), algebra("var x integer <= 5", "maximise x"))
    assert finding.broken == ["x is 2.5, which is not a whole number."]


def test_a_conflict_is_quoted_and_each_repair_is_the_least(ask, algebra, workshop):
    finding = ask(Diagnose(), algebra(*workshop, "order: tables >= 18|18 tables are ordered"))
    assert names(finding) == ["wood", "order"] and finding.conflict.minimal
    assert "(“18 tables are ordered”)" in finding.text
    assert [each.label.partition("” ")[2] for each in finding.repairs] == [
        "raised from 80 to 90",
        "lowered from 18 to 16",
    ]
    assert finding.plan.objective == 540


@pytest.mark.parametrize(
    ("rule", "repaired"),
    [
        ("x = 9", "x = 5"),
        ("9 = x", "5 = x"),
        ("x = 1", "x = 3"),
        ("7 <= x <= 9", "5 <= x <= 9"),
        ("2 >= x >= 1", "3 >= x >= 1"),
        ("x > 7", "x > 4"),
        ("x >= 7 or x <= 1", None),
    ],
)
def test_each_shape_of_rule_gives_way_in_the_right_direction(ask, algebra, rule, repaired):
    model = algebra("var x integer >= 3, <= 5", "maximise x", f"odd: {rule}")
    rules = with_edits(model, ask(Diagnose(), model).repairs[0].edits).rules
    assert [each.text for each in rules] == [repaired] * bool(repaired)


def test_separate_conflicts_are_repaired_together(ask, algebra):
    model = algebra("var x, y", "minimise x + y", "x <= 2", "x >= 5", "y <= 1", "y >= 9")
    [repair] = ask(Diagnose(), model).repairs
    assert "from 2 to 5" in repair.label and "from 1 to 9" in repair.label


def test_a_conflict_names_single_cases_and_limits_of_indexed_lines(ask, algebra):
    finding = ask(Diagnose(), algebra(*SHIPPING, "need: ship[north, a] + ship[south, a] >= 44"))
    assert names(finding) == ["need", "ship[north,a].upper", "ship[south,a].upper"]
    assert "the upper limit of ship[north,a] raised from 20 to 24" in finding.text
    finding = ask(Diagnose(), algebra(*SHIPPING, "need: ship[south, a] + ship[south, b] >= 28"))
    assert names(finding) == ["supply[south]", "need"] and "for south raised from 25 to 28" in finding.text


def test_an_unbounded_model_names_what_is_unlimited_and_asks(ask, algebra):
    finding = ask(Diagnose(), algebra("var x, y", "maximise x + y", "y <= 3"))
    assert "x can grow without limit" in finding.text
    assert [gap.text for gap in finding.questions] == [
        "What is the most that x can be, or what else limits it?"
    ]


def test_limits_take_duals_where_they_are_valid(ask, algebra, workshop):
    rows = ask(Limits(), algebra(*workshop, "spare: chairs <= 70")).tables["limits"]
    assert [(row["name"], row["room"], row["change"]) for row in rows] == [
        ("labour", 0, 5),
        ("wood", 0, 2),
        ("spare", 40, 0),
    ]
    assert all("margin" in row["loosening"] for row in rows)


def test_a_degenerate_dual_is_not_believed(ask, algebra):
    finding = ask(Limits(), algebra("var x", "maximise 3*x", "a: x <= 4", "b: 2*x <= 8"))
    assert finding.figures == {"change.a": 0, "change.b": 0}


def test_with_whole_numbers_one_more_unit_is_solved_for(ask, algebra):
    model = algebra("var x integer", "maximise 5*x", "room: 2*x <= 7")
    assert ask(Limits(requirements=["room"]), model).figures["change"] == 5


@pytest.mark.parametrize(
    "table",
    ["Product,Qty\nTables,20\nChairs,5", "Value;Name\n20,0;tables\n5;chairs", "tables,chairs\n20,5"],
)
def test_todays_plan_is_checked_by_the_same_rules(ask, algebra, workshop, table):
    finding = ask(Today(sheet=split_message(table + "\n")[1][0]), algebra(*workshop))
    assert finding.broken == ["“80 boards” is broken: 5 × tables + chairs is 105, but must be at most 80."]
    assert finding.plan is None and finding.figures["objective"] == 660


def test_todays_plan_may_give_a_column_for_each_index(ask, algebra):
    sheet = split_message("Plant,Shop,Tonnes\nNorth,A,10\nSouth,B,4\nEast,B,1\n")[1][0]
    finding = ask(Today(sheet=sheet), algebra(*SHIPPING))
    assert finding.plan.objective == 18 and "left out: East B" in finding.text and "took as 0" in finding.text


def test_a_soft_rule_says_what_is_broken_by_how_much(ask, algebra, workshop):
    finding = ask(Soften(requirement="wood", penalty=1), algebra(*workshop))
    assert finding.plan.objective == 705 and "is 125, but must be at most 80" in finding.text  # 25 tables


@pytest.mark.parametrize(("name", "objective"), [("supply[north]", 45), ("ship[north,a].upper", 50)])
def test_one_case_or_limit_can_be_made_soft(ask, algebra, name, objective):
    """North ships 30 of the 40 at 1, and south the rest at 2. With 10 more from north, at 1.5, it is 45."""
    model = algebra(*SHIPPING, "sum(ship[p, s] for p in plants for s in shops) >= 40")
    assert ask(Soften(requirement=name, penalty=0.5), model).plan.objective == objective


def test_objectives_in_order_and_as_a_curve(ask, algebra, workshop):
    base, chairs = algebra(*workshop), Objective(sense="maximise", text="chairs")
    assert list(ask(Priorities(objectives=[chairs, base.objective]), base).figures.values()) == [50, 600]
    series = ask(Curve(first=base.objective, second=chairs, points=3), base).series
    assert (series.x, series.y) == ([660, 630, 600], [30, 40, 50])


def test_a_class_with_only_the_first_two_hooks_gets_conflicts_and_repairs(ask, algebra, monkeypatch):
    general = registry.problem_class("general")
    bare = Requirements(general.hooks.requirements.listed, general.hooks.requirements.relax)
    monkeypatch.setattr("solvers.explain.case.problem_class", lambda _: replace(general, hooks=Hooks(bare)))
    model = algebra("var x, y", "minimise x", "a: x <= 2", "b: y <= 9", "c: x >= 13")
    finding = ask(Diagnose(), model)
    assert names(finding) == ["a", "c"] and "raised from 2 to 13" in finding.repairs[0].label
    with pytest.raises(InputError, match="cannot force or forbid a decision"):
        ask(Why(decision=about("zero", "x")), model)


def test_what_a_kept_plan_gives_away_is_not_credited_to_a_change(ask, algebra, workshop):
    """With 10 chairs the boards allow 14 tables, so at best 540. With 5 more boards it is 15 tables."""
    by_hand = ask(ByHand(decision=about("equals", "chairs", 10)), algebra(*workshop))
    more = algebra(*workshop[:-1], "5*tables + chairs <= 85", "chairs = 10")
    assert ask(WhatIf(instance=more), by_hand.instance, by_hand.plan).figures["change"] == 30


def test_a_conflict_among_200_rules_is_proved_where_the_simplex_method_gives_up():
    instance, possible = models.large(20)
    plan = Case(instance).solved()
    assert plan.status == "infeasible"
    found = set(names(answer_here(Diagnose(), instance, plan)))
    assert len(found) == 20 and not possible(found)


def test_a_rule_at_odds_with_many_gives_way_rather_than_the_many(ask, algebra):
    many = [f"x + {n}*y <= 10" for n in range(1, 6)]
    model = algebra("var x, y, z", "minimise x + y + z", *many, "odd: x >= 50", "z <= 1", "z >= 2")
    [repair] = ask(Diagnose(), model).repairs
    assert len(repair.edits) == 2 and "“odd” lowered from 50 to 10" in repair.label
