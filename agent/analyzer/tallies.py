"""Look-ups over many rows: those that pass a threshold, and a column's total or average."""

import re
from dataclasses import replace
from typing import NamedTuple

from agent.analyzer.cells import MOST_SAID, Field, rank
from agent.formulator.questions.thresholds import Threshold
from ontology import units
from ontology.phrasing import CLOCK, clock, listed, plural
from ontology.plan import Row

_NOON, _DAWN = 12 * 60, 6 * 60


class Tally(NamedTuple):
    text: str
    rows: list[Row]
    figures: dict[str, float]


def can_test(field: Field, threshold: Threshold) -> bool:
    if threshold.is_time:
        return field.kind == "clock"
    measure = units.measure(threshold.quantity.unit)
    return field.kind == "number" and (not measure or measure == field.measure or field.column == "value")


def sifted(field: Field, threshold: Threshold) -> Tally:
    """The rows that pass, and a sentence that counts and names them."""
    wanted, key = _in_units_of(field, threshold), field.keys[-1]
    rows = [row for row in field.rows if threshold.passes(rank(row[field.column]), wanted)]
    limit = clock(wanted) if field.kind == "clock" else field.written(wanted)
    things = "entries" if field.column == "value" else plural(key)
    count = f"{len(rows) or 'None'} of the {len(field.rows):,} {things}"
    lead = f"{count} {'has' if len(rows) < 2 else 'have'} {field.noun} {threshold.relation} {limit}"
    names = [f"{row[key]} ({field.written(row[field.column])})" for row in rows]
    text = lead + f": {listed(names, MOST_SAID)}" * bool(rows) + "."
    return Tally(text, replace(field, rows=rows).shown(), {"count": len(rows)})


def added(field: Field, text: str) -> Tally:
    """The total or, if `text` asks for it, the average."""
    total, word = sum(rank(row[field.column]) for row in field.rows), "total"
    if re.search(r"(?i)\b(average|mean)\b", text):
        total, word = total / len(field.rows), "average"
    names = listed([str(row[field.keys[-1]]) for row in field.rows], 4)
    text = f"{word.capitalize()} {field.noun}: {field.written(total)}, over {names}."
    return Tally(text, field.shown(), {word: total})


def _in_units_of(field: Field, threshold: Threshold) -> float:
    """A bare "after 2" is the afternoon, unless the plan runs at night."""
    value, unit = threshold.quantity.value, threshold.quantity.unit
    if threshold.is_time and unit != CLOCK:
        by_day = min(rank(row[field.column]) for row in field.rows) >= _DAWN
        return value * 60 + _NOON * (by_day and value * 60 < _DAWN)
    return units.convert(value, unit, field.unit) if field.measure and units.measure(unit) else value
