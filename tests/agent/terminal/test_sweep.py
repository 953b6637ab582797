"""`optalk solve --sweep`, and the flags that spread a sweep over processes."""

from pathlib import Path

import pytest

from agent.settings import load_settings
from agent.solver import choose_solver
from solvers.executors import Cluster, Processes

SAVED = Path(__file__).parents[2] / "fixtures" / "instance-1.json"


@pytest.fixture
def sweep(optalk):
    return lambda *arguments: optalk("solve", SAVED, "--set", "effort=0.1", "--sweep", *arguments)


def test_each_row_is_what_set_gives_and_workers_change_nothing(sweep, optalk):
    serial = sweep("vehicles.count=1..3", "--json")
    rows = serial["tables"]["scenarios"]
    assert (serial.code, serial["status"]) == (0, "answered")
    assert [(row["scenario"], row["status"]) for row in rows] == [
        ("vehicles.count=1", "partial"),
        ("vehicles.count=2", "solved"),
        ("vehicles.count=3", "solved"),
    ]
    assert rows[1]["objective"] == optalk("solve", SAVED, "--set", "vehicles.count=2", "--json")["objective"]
    assert sweep("vehicles.count=1..3", "--json", "--workers", 2).out == serial.out
    assert "Solved 3 of 3" in serial.err


def test_values_take_steps_units_and_times(sweep):
    def values(given):
        return [row["scenario"].partition("=")[2] for row in sweep(given, "--json")["tables"]["scenarios"]]

    assert values("vehicles.capacity=0.9..0.7..0.1t") == ["0.7 t", "0.8 t", "0.9 t"]
    assert values("vehicles.capacity=1.2 t, 900kg") == ["900kg", "1.2 t"]
    assert values("vehicles.start=9am,07:30") == ["07:30", "9am"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("vehicles.count=3", "does not give several values"),
        ("vehicles.count=1..9..0", "does not give several values"),
        ("vehicles.count=1..1000000000", "200 is the most"),
        ("vehicles.capacity=1,000,2,000", "1,200 as 1200"),
        ("vehicles.cont=1..3", 'Did you mean "vehicles.count"?'),
        ("vehicles.count=1,many", '"many" is not a number'),
        ("seed=1..3", "Use --set seed=N"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_solve(sweep, given, message):
    result = sweep(given)
    assert result.code == 1 and message in result.err and "Solving" not in result.err


def test_flags_that_cannot_go_together_are_a_wrong_call(sweep):
    assert sweep("vehicles.count=1..2", "--out", "folder").code == 2
    assert sweep("vehicles.count=1..2", "--workers", 2, "--cluster", "tcp://127.0.0.1:1").code == 2


def test_settings_choose_the_executor_and_a_flag_comes_first(sweep, monkeypatch):
    monkeypatch.setenv("OPTALK_WORKERS", "3")
    assert choose_solver(load_settings()).executor == Processes(3)
    monkeypatch.setenv("OPTALK_CLUSTER", "nonsense://127.0.0.1")
    assert choose_solver(load_settings()).executor == Cluster("nonsense://127.0.0.1")
    assert "No Dask scheduler" in sweep("vehicles.count=2..3").err
    assert "vehicles.count=3" in sweep("vehicles.count=2..3", "--workers", 1).out
