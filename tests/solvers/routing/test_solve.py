"""One tiny case for each feature, with its answer derived in a comment."""

import subprocess
import sys

import pytest

from ontology.instance import Config
from solvers.routing import ROUTING, budget


def order(plan):
    return "".join(row["stop"] for row in plan.tables["visits"])


def reasons(plan):
    return {row["stop"]: row["reason"] for row in plan.tables["unserved"]}


def legs(**values):
    ends = {"D": "Depot", "A": "A", "B": "B"}
    return [{"origin": ends[a], "destination": ends[b], "value": v} for (a, b), v in values.items()]


def test_fractional_distances_are_kept(make, solved):
    # Round a 0.4 by 0.3 rectangle.
    plan = solved(make([{"x": 0.4}, {"y": 0.3}, {"x": 0.4, "y": 0.3}]))
    assert (plan.status, plan.objective, plan.optimal) == ("solved", 1.4, False)
    assert list(plan.tables) == ["routes", "visits", "unserved"]


def test_a_degree_of_latitude_is_111_km(make, solved):
    point = {"depot.lat": (50, ""), "depot.lon": (7, ""), "travel.detour": (1.5, "")}
    problem = make([{"lat": 51, "lon": 7}], point)
    assert solved(problem).objective == pytest.approx(2 * 1.5 * 111.195, abs=0.01)


@pytest.mark.parametrize(
    ("count", "each", "unit", "capacity", "served"),
    [(4, 0.25, "t", 1, 4), (3, 0.34, "t", 1, 2), (3, 0.1, "t", 0.3, 3), (5, 70, "kg", 0.28, 4)],
)
def test_decimal_loads_fit_exactly(make, solved, count, each, unit, capacity, served):
    stops = [{"x": 1, "load.weight": each}] * count
    problem = make(stops, {"vehicles.capacity.weight": (capacity, "t")}, units={"load.weight": unit})
    assert solved(problem).figures["stops_served"] == served


def test_every_capacity_binds(make, solved):
    # The weights would share a van, but the pallets cannot: two trips of 2 km.
    limits = {"vehicles.capacity.weight": (9, "kg"), "vehicles.capacity.pallets": (3, "pallet")}
    stops = [{"x": 1, "load.weight": 1, "load.pallets": 2}] * 2
    assert solved(make(stops, limits | {"vehicles.count": (2, "van")})).objective == 4


@pytest.mark.parametrize(
    "limit",
    [
        {"vehicles.max_stops": (1, "")},
        {"vehicles.max_distance": (80, "km")},
        {"vehicles.max_duration": (1.5, "h")},
        {"vehicles.end": (560, "clock")},
    ],
)
def test_a_route_limit_splits_the_round(make, solved, limit):
    # Together 30 + 50 + 40 = 120. Apart 60 + 80, the longer meeting 80 km and 09:20 exactly.
    stops, fleet = [{"x": 30}, {"y": 40}], {"vehicles.count": (2, "van")}
    assert solved(make(stops, fleet)).objective == 120
    assert solved(make(stops, fleet | limit)).objective == 140


def test_windows_set_the_order_and_the_wait(make, solved):
    # B must be reached by 08:20, and after 5 min there A is 10 min away: 08:35, 25 min early.
    plan = solved(make([{"x": 10, "earliest": 540}, {"x": 20, "latest": 500, "service": 5}]))
    assert plan.tables["visits"][1].items() >= {"stop": "A", "arrival": "08:35", "wait_min": 25}.items()


def test_a_van_leaves_late_rather_than_wait(make, solved):
    plan = solved(make([{"x": 10, "earliest": 720}], {"vehicles.max_duration": (20, "min")}))
    assert (plan.tables["routes"][0]["leaves"], plan.figures["duration_min"]) == ("11:50", 20)


def test_a_night_shift_crosses_midnight(make, solved):
    night = {"vehicles.start": (1320, "clock"), "vehicles.end": (360, "clock")}
    stops = [{"x": 10, "earliest": 180, "latest": 190}, {"x": 20, "earliest": 1320, "latest": 120}]
    plan = solved(make(stops, night))
    assert (order(plan), plan.tables["routes"][0]["returns"]) == ("BA", "03:10 (+1 day)")


def test_each_goal_gives_its_own_plan(make, solved):
    # One van drives 22 km but waits hours for B. Two drive 42 km, in 42 min.
    stops, fleet = [{"x": 10, "latest": 490}, {"x": 11, "earliest": 720}], {"vehicles.count": (2, "van")}
    assert solved(make(stops, fleet)).objective == 22
    assert solved(make(stops, fleet, goal="duration")).objective == 42


def test_fewest_vehicles_outweighs_distance(make, solved):
    stops, fleet, matrix = [{}, {}], {"vehicles.count": (2, "van")}, legs(DA=1, DB=1, AB=50)
    assert solved(make(stops, fleet, distances=matrix)).figures["vehicles_used"] == 2
    plan = solved(make(stops, fleet, goal="vehicles", distances=matrix))
    assert (plan.objective, plan.figures["distance_km"]) == (1, 52)


def test_travel_times_alone_give_no_distance(make, solved):
    # One way round takes 1 + 1 + 1, and the other 9 + 9 + 9.
    plan = solved(make([{}, {}], durations=legs(DB=1, BA=1, AD=1, DA=9, AB=9, BD=9)))
    assert (order(plan), plan.objective) == ("BA", 3)
    assert "distance_km" not in plan.figures


def test_a_stop_may_be_reachable_only_by_way_of_another(make, solved):
    plan = solved(make([{}, {"latest": 490}], durations=legs(DA=2, AB=2, DB=60)))
    assert (plan.status, order(plan)) == ("solved", "AB")


def test_the_heavy_stop_goes_to_the_truck(make, solved):
    fleet = [{"name": "bike", "capacity.weight": 20}, {"name": "truck", "capacity.weight": 500}]
    plan = solved(make([{"x": 1, "load.weight": 500}, {"x": 2, "load.weight": 5}], vehicles=fleet))
    assert [(row["vehicle"], row["stop"]) for row in plan.tables["visits"]] == [("bike", "B"), ("truck", "A")]


def test_each_unserved_stop_has_its_own_reason(make, solved):
    stops = [{"load.weight": 11}, {"x": 50, "latest": 500}, {"x": 400}, {"earliest": 1200}]
    stops += [{"x": 1, "load.weight": weight} for weight in (9, 5, 5)]
    plan = solved(make(stops, {"vehicles.capacity.weight": (10, "kg"), "vehicles.end": (1080, "clock")}))
    why = reasons(plan)
    assert (plan.status, sorted(order(plan))) == ("partial", ["F", "G"])
    assert "11 kg is heavier than any van's capacity" in why["A"]
    assert "closes at 08:20; the earliest arrival is 08:50" in why["B"]
    assert "the earliest return is 21:20" in why["C"]
    assert "opens at 20:00" in why["D"]
    assert why["E"].startswith("crowded out")


def test_a_plan_may_serve_nothing(make, solved):
    plan = solved(make([{"x": 9}], {"vehicles.max_distance": (10, "km")}))
    assert (plan.status, plan.tables["visits"]) == ("partial", [])


def test_a_far_stop_is_served_when_a_van_is_idle(make, solved):
    stops = [{"x": 0.01, "latest": 481, "service": 60}] * 3 + [{"x": 5000}]
    assert solved(make(stops, {"vehicles.count": (2, "van")})).figures["stops_served"] == 3


def test_a_second_district_is_entered_when_the_first_is_done(make, solved):
    # 130 stops of one parcel, 120 places, and districts larger than any stop's list of neighbours.
    stops = [{"name": f"s{i}", "x": 50 * (i % 2) + i / 100, "load.parcels": 1} for i in range(130)]
    plan = solved(make(stops, {"vehicles.capacity.parcels": (120, "")}), effort=0.02)
    assert plan.figures["stops_served"] == 120


@pytest.fixture
def scattered(make):
    stops = [{"x": i * 7 % 13, "y": i * 5 % 11} for i in range(20)]
    return make(stops, {"vehicles.count": (5, "van"), "vehicles.max_stops": (6, "")})


def test_the_same_seed_repeats(scattered):
    config = Config(effort=0.05, seed=3)
    assert ROUTING.solve(scattered, config) == ROUTING.solve(scattered, config)


def test_the_backstop_says_when_it_fired(scattered, monkeypatch):
    monkeypatch.setattr(budget, "BACKSTOP_SECONDS", 0)
    monkeypatch.setattr(budget, "BACKSTOP_SECONDS_PER_STOP", 1e-9)
    plan = ROUTING.solve(scattered, Config())
    assert "another run may give a different plan" in plan.notes[0]
    assert ROUTING.check(scattered, plan) == []


def test_a_time_limit_replaces_the_effort(scattered):
    plan = ROUTING.solve(scattered, Config(effort=1e9, time_limit=0.05))
    assert (plan.status, plan.notes) == ("solved", [])


def test_registering_the_class_loads_no_engine():
    code = "import sys, solvers.routing; sys.exit(bool({'numba', 'numpy', 'vrplib'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_long_route_is_emptied_to_save_a_vehicle(make, solved):
    # Three districts of 60 parcels fit two vans of 90 only if one district is split.
    corners = [(50, 0), (-50, 0), (0, 50)]
    stops = [
        {"name": f"s{i}", "x": corners[i % 3][0] + i / 100, "y": corners[i % 3][1], "load.parcels": 1}
        for i in range(180)
    ]
    fleet = {"vehicles.count": (3, "van"), "vehicles.capacity.parcels": (90, "")}
    assert solved(make(stops, fleet, goal="vehicles"), effort=0.02).objective == 2
