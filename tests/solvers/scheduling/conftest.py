"""Scheduling instances from small tables, read as a conversation reads them and solved in this process."""

import pytest

from agent.assignments import as_edit
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, SetStart, Start
from ontology.instance import Config, Rule, StartingPlan
from ontology.tables import read_file
from solvers import children
from solvers.explain.case import Case

DAY_SHIFT = {"start.day": "2027-03-01", "hours.start": "08:00", "hours.end": "16:00"}
"""That is a Monday."""


@pytest.fixture(autouse=True)
def _in_process(monkeypatch):
    monkeypatch.setattr(children, "_isolated", True)


@pytest.fixture
def review(tmp_path):
    def reviewed(*rules, domain="job-shop", values=None, dated=False, start=None, **tables):
        edits = [Start(domain=domain)]
        for name, text in tables.items():
            (path := tmp_path / f"{name}.csv").write_text("\n".join(map(str.strip, text.strip().split("|"))))
            edits += [AddSheet(sheet=sheet) for sheet in read_file(path)]
        problem = Problem([Change(edits=edits)])
        edits = [
            as_edit(f"{k}={v}", problem) for k, v in ((DAY_SHIFT if dated else {}) | (values or {})).items()
        ]
        edits += [AddRule(rule=Rule(name=f"rule {at}", text=text)) for at, text in enumerate(rules, 1)]
        edits += [SetStart(start=StartingPlan(tables=start.tables))] if start else []
        return problem.after(Change(edits=edits)).review

    return reviewed


@pytest.fixture
def case(review):
    def complete(*rules, **given):
        found = review(*rules, **given)
        assert [gap.text for gap in found.gaps] == []
        return Case(found.instance.model_copy(update={"config": Config(effort=0.2)}))

    return complete


@pytest.fixture
def times():
    """By job and task: the resource, the start and the end, without the year and month."""
    return lambda plan: {
        f"{row['job'] or ''} {row['task']}".strip(): (
            row["resource"],
            *(row[name].removeprefix("2027-03-") for name in ("start", "end")),
        )
        for row in plan.tables["tasks"]
    }
