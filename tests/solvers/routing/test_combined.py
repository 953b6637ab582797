"""Seeded mixes of every rule: the checker against the timetable, and the proofs against brute force."""

import random

import pytest

from ontology.classes.routing.problem import RELOAD
from ontology.instance import Config, Instance
from solvers.routing import ROUTING
from solvers.routing.breaches import keeps_limits, rank
from solvers.routing.exact import decide
from solvers.routing.hooks_judge import without_some
from solvers.routing.obstacles import obstacles
from solvers.routing.pricing import plan_of
from solvers.routing.proofs import Prover
from solvers.routing.relaxing import relaxed
from solvers.routing.routes import tidied
from solvers.routing.timetable import trips
from tests.solvers.routing.test_engine import drawn, every_route


def shuffled(problem, rng):
    routes = {v.name: v.underway.done if v.underway else [] for v in problem.vehicles}
    free = [stop for stop in range(len(problem.stops)) if not any(stop in r for r in routes.values())]
    for stop in rng.sample([*free, RELOAD], rng.randint(1, len(free))):
        routes[rng.choice(list(routes))].append(stop)
    return {name: tidied(route) for name, route in routes.items() if tidied(route)}


def test_the_checker_passes_just_what_the_timetable_does():
    verdicts = []
    for seed in range(150):
        problem, rng = drawn(seed, 5), random.Random(seed)
        for routes in (shuffled(problem, rng) for _ in range(6)):
            faults = ROUTING.check(problem, plan_of(problem, routes))
            assert bool(faults) == rank(problem, routes)[0], (seed, routes, faults)
            assert not [fault for fault in faults if fault.startswith("The plan gives")], (seed, routes)
            verdicts.append(bool(faults))
    assert 0.1 < sum(verdicts) / len(verdicts) < 0.9


@pytest.mark.parametrize("seed", range(12))
def test_a_plan_for_a_large_mix_is_verified_and_can_be_told(seed):
    problem = drawn(seed, 30)
    problem.rules = [rule for rule in problem.rules if rule.penalty or (rule.stops and rule.form != "serve")]
    for number, rule in enumerate(problem.rules):
        rule.name = f"rule {number}"
    plan = ROUTING.solve(problem, Config(effort=0.03))
    assert plan.exists and ROUTING.check(problem, plan) == []
    assert ROUTING.facts(problem, plan) and ROUTING.picture(problem, plan) and ROUTING.sheets(problem, plan)
    assert ROUTING.hooks.requirements.slack(Instance(problem_class="routing"), problem, plan)


def test_nothing_that_can_be_served_is_proved_impossible():
    proved = 0
    for seed in range(25):
        problem = without_some(drawn(seed), [])
        for vehicle in problem.vehicles:
            vehicle.end = 70 + 3 * seed
        first, second = (every_route(problem, vehicle) for vehicle in problem.vehicles)
        plans = ({"v0": a, "v1": b} for a in first for b in second if set(a) & set(b) <= {RELOAD})
        served = {frozenset(p["v0"] + p["v1"]) - {RELOAD} for p in plans if not rank(problem, p)[0]}
        assert not any(stops & obstacles(problem).keys() for stops in served), seed
        prover, plain = Prover(problem), relaxed(problem)
        for stops in sorted(served, key=len)[-1:]:
            assert not prover.proof(problem, sorted(stops)), seed
            assert not (plain and decide(plain, prover.bounds, range(4), stops, 1).impossible), seed
        proved += bool(prover.proof(problem, range(4)))
    assert proved > 3


def test_a_plan_without_its_break_fails(desk):
    desk = desk.add(stops="Stop,x,y\nDepot,0,0\nA,200,0").set("vehicles.count=1", "break.length=30 min")
    plan, problem = desk.plan(), desk.problem
    assert all(map(keeps_limits, trips(problem, {"vehicle 1": [0]})))
    plan.tables["breaks"][0]["begins"] = "11:00"
    assert "cannot be from 11:00" in ROUTING.check(problem, plan)[0]
    del plan.tables["breaks"]
    assert "goes without a break of 30 min between 11:30 and 14:00" in ROUTING.check(problem, plan)[0]
