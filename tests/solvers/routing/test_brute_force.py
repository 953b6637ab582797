"""The solver against every possible plan, on small seeded problems."""

import math
import random
from itertools import combinations, pairwise, permutations

import pytest


def route_cost(problem, vehicle, route):
    """The route's distance and least duration, or None if it breaks a limit."""
    points = [problem.depot.point, *(stop.point for stop in route), problem.depot.point]
    legs = [math.dist(a, b) for a, b in pairwise(points)]
    if sum(stop.loads["weight"] for stop in route) > vehicle.capacity["weight"] + 1e-9:
        return None
    now, busy, last_start = vehicle.start, 0, math.inf
    for stop, leg in zip(route, legs, strict=False):
        now, busy = max(now + leg, stop.earliest or 0), busy + leg
        if now > (stop.latest or math.inf):
            return None
        last_start = min(last_start, (stop.latest or math.inf) - busy)
        now, busy = now + stop.service, busy + stop.service
    if now + legs[-1] > vehicle.end:
        return None
    return sum(legs), max(busy, now - last_start) + legs[-1]


def best(problem):
    """The least (stops left out, vehicles if they count, cost), adding one vehicle at a time."""
    stops = problem.stops
    plans = {frozenset(): (0, 0.0)}
    for vehicle in problem.vehicles:
        routes = {}
        for size in range(1, len(stops) + 1):
            for chosen in combinations(range(len(stops)), size):
                costs = (route_cost(problem, vehicle, [stops[i] for i in p]) for p in permutations(chosen))
                if found := [cost[problem.goal == "duration"] for cost in costs if cost]:
                    routes[frozenset(chosen)] = min(found)
        for served, (used, cost) in list(plans.items()):
            for more, extra in routes.items():
                if not served & more:
                    value = (used + (problem.goal == "vehicles"), cost + extra)
                    plans[served | more] = min(value, plans.get(served | more, value))
    return min((len(stops) - len(served), *value) for served, value in plans.items())


@pytest.mark.parametrize("seed", range(36))
def test_the_solver_matches_brute_force(make, solved, seed):
    rng = random.Random(seed)
    stops = []
    for _ in range(6):
        opens = rng.randint(480, 600)
        window = {"earliest": opens, "latest": opens + rng.randint(10, 60)} if rng.random() < 0.5 else {}
        place = {"x": rng.uniform(-20, 20), "y": rng.uniform(-20, 20)}
        stops.append(
            place | window | {"load.weight": rng.randint(5, 60) / 100, "service": rng.randint(0, 15)}
        )
    fleet = [
        {"capacity.weight": rng.choice([0.6, 1, 1.5]), "end": rng.choice([600, 700])}
        for _ in range(rng.randint(1, 3))
    ]
    problem = make(stops, goal=("distance", "duration", "vehicles")[seed % 3], vehicles=fleet)
    figures = solved(problem, effort=1).figures
    cost = figures["duration_min" if problem.goal == "duration" else "distance_km"]
    found = (figures["stops_unserved"], figures["vehicles_used"] * (problem.goal == "vehicles"), cost)
    assert found == pytest.approx(best(problem), abs=1e-3)
