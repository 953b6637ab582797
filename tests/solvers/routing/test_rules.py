"""Routing's rules: the solver and the proofs against trying every route, and the checker on broken plans."""

import random

import pytest

from evals.solvers.conflicts.rounds import drawn
from ontology.classes.routing.forms import written
from ontology.classes.routing.rules import conditions
from ontology.edits import DropRule
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Config, Rule
from solvers.routing import ROUTING
from solvers.routing.hooks_judge import Judge
from solvers.routing.pricing import price

STOPS = [{"x": 10}, {"x": 20}, {"x": -10}, {"x": -20}]
ROUTES = {"visits": [{"vehicle": f"van {van}", "stop": stop} for van, stop in ("1A", "1B", "2C")]}


def with_rule(make, text, **fields):
    problem = make(STOPS, {"vehicles.count": (3, "van")})
    problem.rules = conditions([Rule(name="mine", text=text, **fields)], problem)
    return problem


@pytest.mark.parametrize("seed", range(12))
def test_the_solver_matches_brute_force_under_rules(seed):
    rng = random.Random(seed)
    while not (each := drawn(rng)).rules or not each.possible(each.names):
        pass
    problem = ROUTING.schema(each.instance())
    plan = ROUTING.solve(problem, Config(effort=0.5))
    assert ROUTING.check(problem, plan) == []
    assert (plan.status, plan.objective) == ("solved", pytest.approx(each.shortest(each.names), abs=1e-3))


@pytest.mark.parametrize("seed", range(30))
def test_every_verdict_agrees_with_brute_force(seed):
    rng = random.Random(seed)
    each = drawn(rng)
    instance = each.instance()
    judge = Judge(instance, ROUTING.schema(instance), proofs=True)
    some = {name for name in sorted(each.names) if rng.random() < 0.8}
    for names in (each.names, some):
        verdict = judge(names)
        assert verdict.possible == each.possible(names)
        assert verdict.possible or not each.possible(verdict.core)


@pytest.mark.parametrize(
    ("kept", "broken", "truth"),
    [
        ('"A", "B" on "van 1"', '"A", "C" on "van 1"', "C is number 1 for van 2"),
        ('"A" not on "van 2"', '"A" not on "van 1", "van 2"', "A is number 1 for van 1"),
        ('"A" with "D"', '"A" with "C"', "C is number 1 for van 2"),
        ('"A" not with "C"', '"A" not with "B"', "B is number 2 for van 1"),
        ('"A" before "B"', '"B" before "A"', "B is number 2 for van 1"),
        ('"A" before "D"', '"C" before "B"', "C is number 1 for van 2"),
        ('serve "A"', 'serve "A", "D"', "no route has D"),
        ('use "van 2"', 'use "van 3"', "no stops for van 3"),
        ('do not use "van 3"', 'do not use "van 2"', "there are stops for van 2"),
        ("vehicles at most 2", "vehicles at most 1", "it uses 2"),
        ("distance at most 60 km", "distance at most 59.9 km", "it is 60 km"),
        ("duration at most 60 min", "duration at most 59 min", "it is 1 h"),
    ],
)
def test_the_checker_names_each_broken_rule(make, kept, broken, truth):
    problem = with_rule(make, kept)
    assert ROUTING.check(problem, price(problem, ROUTES)) == []
    problem = with_rule(make, broken)
    [fault] = ROUTING.check(problem, price(problem, ROUTES))
    assert truth in fault
    soft = with_rule(make, broken, penalty=7)
    assert price(soft, ROUTES).objective > 60 and ROUTING.check(soft, price(soft, ROUTES)) == []
    assert any("is broken, at a penalty" in fact.text for fact in ROUTING.facts(soft, price(soft, ROUTES)))


def test_a_rule_that_no_plan_keeps_gives_no_plan(make):
    assert ROUTING.solve(with_rule(make, "distance at most 5 km"), Config(effort=0.1)).status == "not_found"


@pytest.mark.parametrize("text", ['"A" before "B"', '"B" before "A"', '"A" with "B"'])
def test_of_two_stops_that_no_vehicle_can_take_together_one_is_served(make, solved, text):
    problem = make(
        [{"load.weight": 60}] * 2, {"vehicles.count": (2, "van"), "vehicles.capacity.weight": (99, "kg")}
    )
    problem.rules = conditions([Rule(name="mine", text=text)], problem)
    assert solved(problem).figures["stops_served"] == 1


def test_any_name_survives_being_written_into_a_rule(make):
    name = 'Joe\'s "Bar" on \\ Quay, 2'
    problem = make([{"name": name}, {"x": 1}])
    assert conditions([Rule(name="r", text=written("before", ["B", name]))], problem)[0].stops == [1, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A on van 1", "each name in double quotes"),
        ('"A" with "a"', "same stop twice"),
        ('use "van 9"', "not a van"),
    ],
)
def test_a_rule_that_cannot_be_read_is_refused(make, text, message):
    with pytest.raises(InputError, match=message):
        with_rule(make, text)


def test_a_rule_about_a_stop_that_has_gone_is_asked_about():
    instance = drawn(random.Random(0)).instance()
    instance.rules = [Rule(name="pin", text='"Gone" on "van 1"')]
    ROUTING.review(review := Review(instance, settled={"vehicles.capacity": "no limit"}))
    assert [gap.edits_of("drop the rule") for gap in review.gaps] == [[DropRule(name="pin")]]
