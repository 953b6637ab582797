"""The checker, against one good plan broken in one way at a time."""

import pytest

from ontology.plan import Plan
from solvers.routing import ROUTING

STOPS = [{"x": 30, "load.weight": 4, "service": 10}, {"x": 30, "y": 40, "load.weight": 6, "latest": 560}]
LIMITS = {"vehicles.capacity.weight": (10, "kg"), "vehicles.end": (610, "clock")}


@pytest.fixture
def plan():
    """30 km to A, 10 min there, 40 km to B and 50 km home: each limit is met exactly."""
    route = {"stops": 2, "distance_km": 120, "leaves": "08:00", "returns": "10:10", "weight_kg": 10}
    visits = [
        {"vehicle": "van 1", "stop": "A", "arrival": "08:30", "wait_min": 0, "weight_kg": 4},
        {"vehicle": "van 1", "stop": "B", "arrival": "09:20", "wait_min": 0, "weight_kg": 6},
    ]
    return Plan(
        status="solved",
        tables={"routes": [{"vehicle": "van 1"} | route], "visits": visits, "unserved": []},
        figures={"distance_km": 120, "vehicles_used": 1, "stops_served": 2, "duration_min": 130},
        objective=120,
    )


def test_a_good_plan_passes(make, plan):
    assert ROUTING.check(make(STOPS, LIMITS), plan) == []


@pytest.mark.parametrize(
    ("tighter", "fault"),
    [
        ({"vehicles.capacity.weight": (9.99, "kg")}, "is 10 kg, over its capacity of 9.99 kg"),
        ({"vehicles.end": (609, "clock")}, "ends at 10:10, after the shift's end at 10:09"),
        ({"vehicles.max_duration": (2, "h")}, "takes 2 h 10 min, over the limit of 2 h"),
        ({"vehicles.max_distance": (119, "km")}, "is 120 km long, over the limit of 119 km"),
        ({"vehicles.max_stops": (1, "")}, "has 2 stops, over the limit of 1"),
    ],
)
def test_a_broken_limit_is_named(make, plan, tighter, fault):
    [found] = ROUTING.check(make(STOPS, LIMITS | tighter), plan)
    assert fault in found


def test_a_missed_window_is_named(make, plan):
    [found] = ROUTING.check(make([STOPS[0], STOPS[1] | {"latest": 559}], LIMITS), plan)
    assert found == "Stop B is reached by van 1 at 09:20, outside its window until 09:19."


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("visits", "vehicle", "van 9"),
        ("visits", "stop", "Depot"),
        ("visits", "arrival", "08:31"),
        ("visits", "arrival", "soon"),
        ("visits", "wait_min", 3),
        ("visits", "weight_kg", 5),
        ("routes", "stops", 3),
        ("routes", "distance_km", 119.9),
        ("routes", "leaves", "07:59"),
        ("routes", "returns", "10:10 (+1 day)"),
        ("routes", "weight_kg", 9),
    ],
)
def test_a_false_cell_is_named(make, plan, table, column, value):
    plan.tables[table][0][column] = value
    [found] = ROUTING.check(make(STOPS, LIMITS), plan)
    assert str(value) in found


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda plan: plan.tables["visits"].pop(), "B is neither visited nor listed"),
        (lambda plan: plan.tables["visits"].append(plan.tables["visits"][0]), "A appears 2 times"),
        (lambda plan: plan.tables["unserved"].append({"stop": "A"}), "A appears 2 times"),
        (lambda plan: plan.tables["routes"].clear(), "does not list the same vehicles"),
        (lambda plan: plan.figures.update(distance_km=100), "distance_km as 100"),
        (lambda plan: plan.figures.update(duration_min=120), "duration_min as 120"),
        (lambda plan: plan.figures.update(profit=1), "figure profit"),
        (lambda plan: setattr(plan, "objective", 119), "objective as 119"),
        (lambda plan: setattr(plan, "status", "partial"), 'status is "partial"'),
        (lambda plan: setattr(plan, "optimal", True), "no bound proves it"),
    ],
)
def test_a_false_claim_is_named(make, plan, damage, fault):
    damage(plan)
    assert fault in ROUTING.check(make(STOPS, LIMITS), plan)[0]
