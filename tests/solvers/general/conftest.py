from collections.abc import Callable

import pytest

from ontology.classes.general.schema import GeneralProblem, schema
from ontology.instance import Cell, Instance, Objective, Rule, Table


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
