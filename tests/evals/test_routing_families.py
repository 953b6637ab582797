"""Each family on one tiny file, whose best plan every solver finds."""

import pytest

from evals.solvers import Benchmark, routing, run_family
from evals.solvers.race import Entry
from evals.solvers.routing import with_rules
from evals.solvers.routing.scoring import scored
from ontology.plan import Plan
from solvers import children

# The corners of a 3 by 4 rectangle, which is 14 round.
POINTS = "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 0 3\n3 4 3\n4 4 0\n"
# Two to a vehicle: 3 + 3, and 5 + 3 + 4.
CVRP = f"CAPACITY: 2\n{POINTS}DEMAND_SECTION\n1 0\n2 1\n3 1\n4 1\n"
# Node 3 must come first: 5 + 4 + 3 and 4 + 4, or 5 + 3 + 4 and 3 + 3.
WINDOWS = f"{CVRP}TIME_WINDOW_SECTION\n1 0 99\n2 0 99\n3 0 5\n4 0 99\n"
# From the far corner to the near one: 5 + 4 + 3.
PAIR = "2 5 1\n0 0 0 0 0 99 0 0 0\n1 0 3 -5 0 99 1 2 0\n2 4 3 5 0 99 1 0 1\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(children, "_isolated", True)

    def run(family, name, text, best, peers=None):
        (tmp_path / name).write_text(text)
        (tmp_path / "best.csv").write_text(f"instance,best,note\ntiny,{best}\n")
        return run_family(family, Benchmark(tmp_path, time_limit=0.1, peers=peers))

    return run


@pytest.mark.parametrize(
    ("family", "name", "text", "best"),
    [
        ("tsp", "tiny.tsp", POINTS, "14,"),
        ("cvrp", "tiny.vrp", CVRP, "18,"),
        ("vrptw", "tiny.vrp", WINDOWS, "18,"),
        ("pdptw", "tiny.txt", PAIR, "12,vehicles=1"),
    ],
)
def test_every_peers_routes_pass_our_checker_at_the_best_cost(run, family, name, text, best):
    figures = run(family, name, text, best).figures
    assert [figures[f"{who}gap"] for who in ("", "pyvrp_", "ortools_", "pyvroom_", "default_")] == [0] * 5
    assert figures.get("best_fleet_share_100") == (100 if family == "pdptw" else None)


def test_a_large_instance_runs_alone_with_its_memory(run, monkeypatch):
    monkeypatch.setattr(routing, "LARGE_NODES", 3)
    figures = run("cvrp", "tiny.vrp", CVRP, "18,").figures
    assert figures["gap"] == 0 and figures["megabytes"] > 10 and "pyvrp_gap" not in figures


def test_the_added_rules_are_ones_that_the_best_known_plan_meets(run, tmp_path, monkeypatch):
    monkeypatch.setattr(with_rules, "SIZES", [3])
    monkeypatch.setattr(with_rules, "STOPS_PER_PAIR", 3)
    (tmp_path / "tiny.sol").write_text("Route #1: 1\nRoute #2: 2 3\nCost 18\n")
    report = run("routing-rules", "tiny.vrp", WINDOWS, "18,")
    (row,) = report.rows
    assert (report.figures["rise"], row["pairs"], row["vehicles.max_stops"], row["break.length"]) == (
        0,
        1,
        2,
        1,
    )


def test_a_best_known_plan_with_no_room_for_a_break_gets_the_other_rules(run, tmp_path, monkeypatch):
    monkeypatch.setattr(with_rules, "SIZES", [3])
    (tmp_path / "tiny.sol").write_text("Route #1: 1\nRoute #2: 2 3\nCost 18\n")
    # The longer route never waits, and is back just as the depot closes.
    report = run("routing-rules", "tiny.vrp", WINDOWS.replace("1 0 99", "1 0 12"), "18,")
    assert [report.figures[name] for name in ("with_break", "failed", "rise")] == [0, 0, 0]
    assert report.rows[0]["vehicles.max_stops"] == 2


def test_a_distance_bought_with_another_vehicle_is_no_gain():
    plan = Plan(status="solved", verified=True, figures={"distance": 90, "vehicles_used": 5})
    entry = Entry("tiny", None, 100, "vehicles=4")
    assert scored(entry, plan).details["gap"] == 25
    assert scored(entry, plan.model_copy(update={"verified": False})).value is None
