"""The standard files of the general class."""

import math
from collections.abc import Mapping
from pathlib import Path

from ontology.algebra import render
from ontology.algebra.declarations import NO_LIMIT
from ontology.algebra.tree import Name, Number
from ontology.decoding import text_of
from ontology.instance import Cell, Instance, Objective, Rule, Table
from solvers.general.mps import MpsColumn, MpsRow, parse_mps
from solvers.problem_class import FileFormat


def read_mps(path: Path) -> Instance:
    """An ordinary instance, with a line of algebra for each row. Raises InputError."""
    model = parse_mps(text_of(path), path.name)
    goal = model.rows.get(model.objective or "", MpsRow("N"))
    return Instance(
        problem_class="general",
        tables={"variables": _variables(model.columns, path.name)},
        rules=[Rule(name=name, text=line) for name, row in model.rows.items() if (line := _rule(row))],
        objective=Objective(
            sense="maximise" if model.maximise else "minimise",
            text=_sum(goal.coefficients, constant=-(goal.rhs or 0)),
        ),
    )


def _variables(columns: Mapping[str, MpsColumn], origin: str) -> Table:
    cells: dict[str, list[Cell]] = {"name": [], "kind": [], "lower": [], "upper": []}
    for name, column in columns.items():
        lower, upper = column.limits()
        cells["name"].append(name)
        cells["kind"].append(
            "continuous" if not column.whole else "binary" if (lower, upper) == (0, 1) else "whole"
        )
        cells["lower"].append(NO_LIMIT if math.isinf(lower) else lower)
        cells["upper"].append(None if math.isinf(upper) else upper)
    return Table(columns=cells, origin=origin)


def _rule(row: MpsRow) -> str | None:
    """Nothing for a row that limits nothing."""
    (lower, upper), total = row.limits(), _sum(row.coefficients)
    if math.isinf(lower):
        return None if math.isinf(upper) else f"{total} <= {_number(upper)}"
    if math.isinf(upper):
        return f"{total} >= {_number(lower)}"
    return (
        f"{total} = {_number(lower)}"
        if lower == upper
        else f"{_number(lower)} <= {total} <= {_number(upper)}"
    )


def _sum(coefficients: Mapping[str, float], constant: float = 0) -> str:
    terms = [
        (value, ("" if abs(value) == 1 else f"{_number(abs(value))}*") + render(Name(name)))
        for name, value in coefficients.items()
        if value
    ]
    if constant or not terms:
        terms.append((constant, _number(abs(constant))))
    return " ".join(f"{'-' if value < 0 else '+'} {text}" for value, text in terms).removeprefix("+ ")


def _number(value: float) -> str:
    return "-" * (value < 0) + render(Number(abs(value)))


FORMATS = {"mps": FileFormat((".mps",), read_mps)}
