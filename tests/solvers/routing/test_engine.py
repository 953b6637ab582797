"""The search under any mix of rules, against every possible plan as the timetable ranks them."""

import math
import random
from itertools import permutations, product
from typing import get_args

import pytest

from ontology.classes.routing.problem import (
    RELOAD,
    Break,
    Condition,
    Goal,
    Past,
    RoutingProblem,
    Stop,
    Travel,
    Underway,
    Units,
    Vehicle,
)
from ontology.instance import Config
from solvers import progress
from solvers.routing.breaches import keeps_limits, rank
from solvers.routing.engine.run import Run
from solvers.routing.timetable import Driver

FORMS = ("on", "not_on", "with", "not_with", "apart", "before", "first", "last", "serve", "use", "do_not_use")
LIMITS = {"distance": 110, "duration": 250, "vehicles": 1, "cost": 200, "longest": 150, "farthest": 70}


def some(rng, share, **fields):
    return fields if rng.random() < share else {}


def drawn_stop(rng, name):
    opens = rng.randint(0, 90)
    fields = some(rng, 0.4, earliest=opens, latest=opens + rng.randint(30, 90))
    if fields:
        fields |= some(rng, 0.3, closed=[(opens + 5, opens + 25)])
        fields |= some(rng, 0.3, late_penalty=rng.choice([0.2, 3]), max_late=rng.choice([None, 20]))
    fields |= some(rng, 0.15, collects={"kg": rng.randint(1, 6)}) | some(rng, 0.15, priority=1)
    fields |= some(rng, 0.15, optional=True, skip_penalty=rng.choice([None, 15, 60]))
    loads = {"kg": rng.randint(0, 6), "l": rng.randint(0, 3)}
    point = (rng.uniform(-20, 20), rng.uniform(-20, 20))
    return Stop(name=name, point=point, loads=loads, service=rng.randint(0, 12), **fields)


def drawn_vehicle(rng, name, size):
    fields = some(rng, 0.3, end=rng.randint(120, 250) * size / 4) | some(rng, 0.2, start=20)
    fields |= some(rng, 0.15, max_duration=30 * size) | some(rng, 0.15, max_distance=20 * size)
    fields |= some(rng, 0.15, max_stops=size // 2) | some(rng, 0.3, reloads=1 + size // 8, reload_time=8)
    fields |= some(rng, 0.3, origin=1, depot=rng.randint(0, 1)) | some(
        rng, 0.3, destination=rng.choice([None, 1])
    )
    fields |= some(rng, 0.3, rest=Break(length=20, earliest=50, latest=rng.randint(50, 90)))
    costs = {
        "fixed_cost": rng.choice([0, 30]),
        "km_cost": rng.choice([1, 2]),
        "minute_cost": rng.choice([0, 0.5]),
    }
    return Vehicle(name=name, capacity={"kg": rng.randint(6, 16), "l": 7}, **costs, **fields)


def drawn_rule(rng, size, fleet):
    form = rng.choice([*FORMS, *LIMITS])
    stops = rng.sample(range(size), 3)
    count = 2 if form in ("with", "not_with", "before") else int(form in FORMS[:-2])
    return Condition(
        name=form,
        text=form,
        form=form,
        stops=stops[:count],
        others=stops[1:] if form == "apart" else [],
        vehicles=[rng.choice(fleet).name] if form.endswith(("on", "use")) and form in FORMS else [],
        most=LIMITS.get(form, 0) * size // 4,
        penalty=rng.choice([None, None, 2, 40]),
    )


def drawn(seed, size=4):
    rng = random.Random(seed)
    stops = [drawn_stop(rng, f"s{index}") for index in range(size)]
    fleet = [drawn_vehicle(rng, f"v{index}", 4 + size // 8) for index in range(max(2, size // 4))]
    pairs = [(index, index + 1) for index in range(0, size - 2, 4) if rng.random() < 0.3]
    for pickup, delivery in pairs:
        stops[pickup].collects, stops[delivery].collects = stops[delivery].loads, {}
        stops[pickup].loads = {"kg": 0, "l": 0}
    if rng.random() < 0.3:
        done = rng.choice([0, size - 1])
        aboard = [stop for stop in range(2, size - 1) if rng.random() < 0.7 and stop < 3]
        visits = [Past(stop=done, arrival=25, begins=25, ends=30)]
        fleet[0].underway = Underway(
            left=5, visits=visits, free=30, aboard=aboard, finished=rng.random() < 0.2
        )
        for stop in rng.sample(stops, 2):
            stop.was_on = rng.choice(fleet).name
    travel = Travel(points="plane", speed=60)
    if rng.random() < 0.3:
        sites = range(size + 2)
        distances, durations = (
            [[0 if a == b else rng.choice([None, *range(8, 30)]) for b in sites] for a in sites] for _ in "kt"
        )
        travel = Travel(distances=distances, durations=durations)
    return RoutingProblem(
        depot=Stop(name="depot", point=(0, 0)),
        bases=[Stop(name="home", point=(9, 9))],
        stops=stops,
        pairs=pairs,
        vehicles=fleet,
        travel=travel,
        goal=rng.choice(get_args(Goal)),
        rules=[drawn_rule(rng, size, fleet) for _ in range(rng.randint(0, 1 + size // 2))],
        now=30 if fleet[0].underway else None,
        units=Units(loads={"kg": "kg", "l": "l"}),
    )


def every_route(problem, vehicle):
    driver, done = Driver(problem), vehicle.underway.done if vehicle.underway else []
    calls = [stop for stop in range(len(problem.stops)) if stop not in done] + [RELOAD] * vehicle.reloads
    routes = [done + list(order) for size in range(1, len(calls) + 1) for order in permutations(calls, size)]
    tidy = [route for route in routes if RELOAD not in (route[0], route[-1])]
    return [done, *(route for route in tidy if keeps_limits(driver.trip(vehicle, route)))]


def best_rank(problem):
    choices = product(*(every_route(problem, vehicle) for vehicle in problem.vehicles))
    plans = ({"v0": one, "v1": other} for one, other in choices if set(one) & set(other) <= {RELOAD})
    return min(rank(problem, routes) for routes in plans)


def has_hard_total(problem):
    return any(
        rule.penalty is None and rule.form in ("distance", "duration", "cost") for rule in problem.rules
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_of_rules_gives_the_best_plan(seed):
    problem = drawn(seed)
    found, best = rank(problem, Run(problem, Config()).best({})), best_rank(problem)
    # To keep a limit on a total, only optional stops are left out.
    if not (found[0] and (best[0] or has_hard_total(problem))):
        assert found[:4] == pytest.approx(best[:4], abs=1e-3)


@pytest.mark.parametrize("seed", range(10))
def test_a_larger_mix_keeps_its_rules_and_repeats(seed):
    problem = drawn(seed, 40)
    problem.rules = [rule for rule in problem.rules if rule.penalty or (rule.stops and rule.form != "serve")]
    first, second = (Run(problem, Config(effort=0.03, seed=seed)).best({}) for _ in range(2))
    assert first == second
    past = {v.name: v.underway.done for v in problem.vehicles if v.underway}
    assert rank(problem, first)[0] == rank(problem, past)[0]


@pytest.mark.parametrize("seed", range(10))
def test_a_start_that_breaks_every_rule_is_mended(seed):
    problem, rng = drawn(seed, 12), random.Random(seed)
    problem.rules = [rule for rule in problem.rules if rule.stops and rule.form != "serve"]
    start = {vehicle.name: rng.choices([*range(12), RELOAD], k=8) for vehicle in problem.vehicles}
    past = {v.name: v.underway.done for v in problem.vehicles if v.underway}
    assert rank(problem, Run(problem, Config(effort=0.01)).best(start)) <= rank(problem, past)


def on_a_plane(points, fleet, **fields):
    stops = [
        Stop(name=str(index), point=point, loads={"kg": 1 + index % 7}) for index, point in enumerate(points)
    ]
    vehicles = [Vehicle(name=f"v{index}", **fields) for index in range(fleet)]
    depot, units = Stop(name="depot", point=(0, 0)), Units(loads={"kg": "kg"})
    return RoutingProblem(
        depot=depot, stops=stops, vehicles=vehicles, travel=Travel(points="plane"), units=units
    )


def scattered(size):
    rng = random.Random(0)
    return [(rng.uniform(-50, 50), rng.uniform(-50, 50)) for _ in range(size)]


@pytest.mark.parametrize(("destination", "length"), [(0, 100), (None, 99)])
def test_a_lone_tour_of_a_grid_has_only_unit_legs(destination, length):
    problem = on_a_plane(list(product(range(10), repeat=2))[1:], 1, destination=destination)
    assert rank(problem, Run(problem, Config(effort=0.05)).best({}))[:4] == (False, 0, 0, length)


def test_halves_of_a_large_plan_give_the_same_on_one_thread_or_two(monkeypatch):
    problem, found = on_a_plane(scattered(220), 30, capacity={"kg": 40}), []
    for threads in (1, 2):
        monkeypatch.setattr("numba.core.config.NUMBA_NUM_THREADS", threads)
        found.append(Run(problem, Config(effort=0.04)).best({}))
    first = rank(problem, Run(problem, Config(effort=1e-9)).best({}))
    assert found[0] == found[1] and rank(problem, found[0]) < first and first[:2] == (False, 0)


def test_a_fleet_with_no_room_to_spare_takes_every_stop():
    # Six rounds of 1 to 7 kg are 168 kg, which is all that seven vans of 24 kg hold.
    problem = on_a_plane(scattered(42), 7, capacity={"kg": 24})
    assert rank(problem, Run(problem, Config(effort=0.5)).best({}))[:2] == (False, 0)


def planted(vans, length):
    """Shipments with windows about the times at which these vans, on random walks, pass their ends."""
    rng, stops, pairs = random.Random(0), [], []
    for _ in range(vans):
        point, time = (0, 0), 0
        order = rng.sample(range(len(stops), len(stops) + length), length)
        pairs += [tuple(sorted(ends)) for ends in zip(order[::2], order[1::2], strict=True)]
        for _ in range(length):
            before, point = point, (rng.uniform(-30, 30), rng.uniform(-30, 30))
            time += math.dist(before, point)
            window = {"earliest": max(time - 5, 0), "latest": time + 5}
            stops.append(Stop(name=str(len(stops)), point=point, **window))
    return RoutingProblem(
        depot=Stop(name="depot", point=(0, 0)),
        stops=stops,
        pairs=pairs,
        vehicles=[Vehicle(name=f"v{index}", start=0) for index in range(3 * vans)],
        travel=Travel(points="plane", speed=60),
        goal="vehicles",
    )


def test_shipments_go_on_no_more_vehicles_than_are_known_to_be_enough():
    problem = planted(5, 20)
    first, best = (Run(problem, Config(effort=effort)).best({}) for effort in (1e-9, 0.5))
    assert len(best) <= 5 < len(first) and rank(problem, best)[:2] == (False, 0)


def test_a_stop_brings_back_the_best_plan_that_was_shown():
    problem, shown = on_a_plane(scattered(30), 9, capacity={"kg": 40}), []

    def show(routes):
        shown.append(rank(problem, routes))
        progress.stop()

    with progress.heard(lambda news: None), progress.solving():
        routes = Run(problem, Config(effort=1e9), show).best({})
    assert rank(problem, routes) <= shown[0] and shown[0][:2] == (False, 0)
