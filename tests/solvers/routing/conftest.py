"""Small routing problems on a plane, driven at a kilometre a minute from a depot at the origin."""

from collections.abc import Callable
from typing import Any

import pytest

from ontology.classes.routing.problem import RoutingProblem
from ontology.instance import Config, Instance, Objective, Parameter, Table
from ontology.plan import Plan
from solvers.routing import ROUTING
from tests.solvers.routing.desk import Desk


def _table(rows: list[dict[str, Any]], units: dict[str, str]) -> Table:
    names = dict.fromkeys(name for row in rows for name in row)
    return Table(columns={name: [row.get(name) for row in rows] for name in names}, units=units)


def _problem(
    stops: list[dict[str, Any]],
    parameters: dict[str, tuple[float, str]] | None = None,
    goal: str | None = None,
    units: dict[str, str] | None = None,
    **tables: list[dict[str, Any]],
) -> RoutingProblem:
    """Stops are named A, B, C and so on. There is one van, from 08:00, unless `parameters` says more."""
    values: dict[str, tuple[Any, str]] = {
        "depot.name": ("Depot", ""),
        "travel.speed": (60, "km/h"),
        "vehicles.start": (480, "clock"),
    }
    values |= ({} if "vehicles" in tables else {"vehicles.count": (1, "van")}) | (parameters or {})
    rows = [{"name": chr(65 + i), "x": 0, "y": 0} | stop for i, stop in enumerate(stops)]
    tables["stops"] = [{"name": "Depot", "x": 0, "y": 0}, *rows]
    instance = Instance(
        problem_class="routing",
        parameters={name: Parameter(value=value, unit=unit) for name, (value, unit) in values.items()},
        tables={name: _table(table, units or {}) for name, table in tables.items()},
        objective=Objective(text=goal) if goal else None,
    )
    return ROUTING.schema(instance)


def _solved(problem: RoutingProblem, effort: float = 0.25) -> Plan:
    plan = ROUTING.solve(problem, Config(effort=effort))
    assert ROUTING.check(problem, plan) == []
    assert ROUTING.facts(problem, plan)[0].role == "decision"
    return plan


@pytest.fixture
def make() -> Callable[..., RoutingProblem]:
    return _problem


@pytest.fixture
def solved() -> Callable[..., Plan]:
    """Solve, and insist that the checker agrees."""
    return _solved


@pytest.fixture
def desk(tmp_path) -> Desk:
    return Desk.at(tmp_path)
