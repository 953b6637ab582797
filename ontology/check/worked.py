"""Lengths of work that are given in days, which seldom have 24 hours."""

import re

from ontology import units
from ontology.domain import ColumnSpec
from ontology.edits import SetCell
from ontology.errors import InputError
from ontology.gaps import Gap, Review, settle
from ontology.instance import Cell
from ontology.tables.cells import as_text

_HOURS = ("8 h", "10 h", "12 h", "24 h")
_DAYS_WORKED = 5
_LONG = ("day", "week")
_PART = re.compile(r"(\d+(?:[.,]\d+)?) ?(?:(d|days?)|wks?|weeks?)(?![a-z])")


def in_working_days(
    review: Review, place: str, written: list[Cell], values: list[Cell], bare: str, unit: str
) -> list[Cell]:
    """`values` are in `unit`, with 24 hours to a day. `bare` is the unit of a cell that names none."""
    spans = [
        _days(as_text(cell).lower(), value, bare, unit) for cell, value in zip(written, values, strict=True)
    ]
    if not any(days or weeks for days, weeks in spans):
        return values
    about = f"{place}: hours in a day"
    if (answer := review.settled.get(about)) not in _HOURS:
        text = f"{place} counts in days. How many hours of work is a day?"
        options = [settle(about, label) for label in _HOURS]
        review.gaps.append(
            Gap(about=about, kind="ambiguous", text=text, options=options, suggested=_HOURS[0])
        )
        return values
    hours, hour = float(str(answer).split()[0]), units.convert(1, "h", unit)
    week = 7 if hours == 24 else _DAYS_WORKED
    review.assumptions.append(
        f"In {place}, a day is {answer} of work" + f" and a week {week} days" * any(w for _, w in spans)
    )
    return [
        round(value - hour * (days * (24 - hours) + weeks * (168 - week * hours)), 6)
        if isinstance(value, float)
        else value
        for value, (days, weeks) in zip(values, spans, strict=True)
    ]


def _days(text: str, value: Cell, bare: str, unit: str) -> tuple[float, float]:
    """How many days and weeks a cell holds."""
    if isinstance(value, float) and bare in _LONG and not re.search("[a-z:]", text):
        count = units.convert(value, unit, bare)
        return (count, 0) if bare == "day" else (0, count)
    parts = [(float(figure.replace(",", ".")), bool(day)) for figure, day in _PART.findall(text)]
    return sum(count for count, day in parts if day), sum(count for count, day in parts if not day)


def refuse_days(edit: SetCell, spec: ColumnSpec | None) -> None:
    if spec and spec.worked and edit.to.unit in _LONG:
        raise InputError(
            f"{edit.row}: a {edit.to.unit} of work may be any length. Say /undo, and give it in hours."
        )
