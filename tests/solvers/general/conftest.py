from collections.abc import Callable

import pytest

from ontology.algebra import edits_for
from ontology.check import check
from ontology.classes.general.schema import GeneralProblem, schema
from ontology.draft import Change, replay
from ontology.edits import AddSheet, Start
from ontology.instance import Cell, Instance, Objective, Rule, Table
from ontology.tables import split_message
from solvers import registry


def _model(goal: str, *rules: str | Rule, **variables: str | tuple[str, Cell, Cell]) -> GeneralProblem:
    sense, text = goal.split(" ", 1)
    rows = [(kind, None, None) if isinstance(kind, str) else kind for kind in variables.values()]
    columns = {column: [row[n] for row in rows] for n, column in enumerate(["kind", "lower", "upper"])}
    return schema(
        Instance(
            problem_class="general",
            tables={"variables": Table(columns={"name": [*variables], **columns})},
            rules=[
                Rule(name=f"rule {n}", text=rule) if isinstance(rule, str) else rule
                for n, rule in enumerate(rules, 1)
            ],
            objective=Objective.model_validate({"sense": sense, "text": text}),
        )
    )


@pytest.fixture
def model() -> Callable[..., GeneralProblem]:
    """Write a problem as `model("maximise x + y", "x + y <= 3", x="whole", y=("continuous", 0, 1))`."""
    return _model


def _written(lines: str, **tables: str) -> GeneralProblem:
    sheets = [
        AddSheet(sheet=split_message(text)[1][0].model_copy(update={"origin": f"{name}.csv"}))
        for name, text in tables.items()
    ]
    changes = [Change(edits=[Start(domain="general"), *sheets])]

    def instance() -> Instance:
        return check(replay(changes), registry.domain("general"), lambda review: None).instance

    changes.append(Change(edits=edits_for([(line, "") for line in lines.split(";")], instance())))
    return schema(instance())


@pytest.fixture
def written() -> Callable[..., GeneralProblem]:
    """Write a problem as statements with ";" between them, and each table as CSV text."""
    return _written
