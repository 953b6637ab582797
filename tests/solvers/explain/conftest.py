"""Queries are answered in this process, which spares a second for each."""

import pytest

from ontology.algebra import edits_for
from ontology.applying import with_edits
from ontology.instance import Config, Instance, Objective, Parameter, Rule, Source, Table
from ontology.queries import Finding
from solvers.explain.answering import answer_here
from solvers.explain.case import Case

_UNITS = {"count": "van", "weight": "kg", "end": "clock", "start": "clock", "max_duration": "h"}


def _round(stops, rules=(), goal=None, fleet=None, effort=0.2, **limits):
    """Stops A, B, C on a plane, driven at a kilometre a minute from 08:00."""
    rows = [{"name": "Depot"}, *({"name": chr(65 + n)} | stop for n, stop in enumerate(stops))]
    tables = {"stops": [{"x": 0, "y": 0} | row for row in rows]} | ({"vehicles": fleet} if fleet else {})
    parameters = {"depot.name": Parameter(value="Depot"), "travel.speed": Parameter(value=60, unit="km/h")}
    for name, value in ({"start": 480} | limits).items():
        source = Source(kind="words", text=f"{name} is {value}")
        key = f"vehicles.{'capacity.' * (name == 'weight')}{name}"
        parameters[key] = Parameter(value=value, unit=_UNITS.get(name, ""), source=source)
    return Instance(
        problem_class="routing",
        parameters=parameters,
        tables={
            name: Table(
                columns={key: [row.get(key) for row in rows] for each in rows for key in each},
                units={"capacity.weight": "kg"} if name == "vehicles" else {},
            )
            for name, rows in tables.items()
        },
        rules=[
            Rule(name=f"r{n}", text=rule) if isinstance(rule, str) else rule for n, rule in enumerate(rules)
        ],
        objective=goal and Objective(text=goal),
        config=Config(effort=effort),
    )


def _algebra(*lines):
    """After a "|" come the user's words."""
    empty = Instance(problem_class="general")
    return with_edits(empty, edits_for([line.partition("|")[::2] for line in lines], empty))


def _ask(query, instance, plan=None):
    """Also insists that whatever can be adopted does what it says."""
    finding = answer_here(query, instance, plan or Case(instance).solved())
    assert Finding.model_validate_json(finding.model_dump_json()) == finding
    if finding.plan and finding.plan.exists:
        assert finding.plan.verified
        Case(finding.instance).verified(finding.plan)
    base = getattr(query, "instance", instance)
    if finding.edits and finding.plan.exists:
        assert Case(with_edits(base, finding.edits)).own_plan().objective == pytest.approx(
            finding.plan.objective
        )
    for repair in finding.repairs:
        case = Case(with_edits(base, repair.edits))
        assert (
            case.verified(repair.plan).exists and case.verified(case.own_plan()).status == repair.plan.status
        )
    return finding


@pytest.fixture
def round_():
    return _round


@pytest.fixture
def algebra():
    return _algebra


@pytest.fixture
def ask():
    return _ask


@pytest.fixture
def workshop():
    """At best 10 tables and 30 chairs for 660. An hour is then worth 5, and a board 2."""
    return (
        "var tables, chairs",
        "param hours = 100",
        "maximise 30*tables + 12*chairs",
        "labour: 4*tables + 2*chairs <= hours|we have 100 hours",
        "wood: 5*tables + chairs <= 80|80 boards",
    )


@pytest.fixture
def line():
    """Two stops to the east and two to the west, 40 kg each. A van for each side drives 80 km."""
    return [{"x": x, "load.weight": 40} for x in (10, 20, -10, -20)]
