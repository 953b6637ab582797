"""Which of a row's columns a number is for, by the words around it and by what the table holds."""

import re
from collections.abc import Mapping, Sequence

from agent.formulator.values.evidence import bare_clock, cues_in
from agent.formulator.values.parts import Part
from ontology import units
from ontology.domain import ColumnSpec
from ontology.instance import Table

FAR, NEAR = 8, 3
"""Factors. A bare number that is far from a whole column is not for it, and one near a cell is."""

_NOT = r"(?:\bnot|n['’]?t|\bnobody|\bno(?! (?:later|earlier|more|less|fewer))|\bnothing|\bnever|\bcannot)\b.*"
_TURNED = {
    r"\b(until|till?) (after|gone|past)\b": "until",
    r"\b(earlier|sooner) than\b": "before",
    r"\b(as late as|extend\w*.* to)\b": "latest",
    r"\bas early as\b": "earliest",
    r"\b(be|get) (at|to|there)\b.*\bfor $": "by",
    r"\bopen late\W+(un)?till?": "open until",
    rf"{_NOT}\b(befor|after)e?\b": r" not \1",
    rf"({_NOT}|(?<!stay )\b(out|away|busy|gone)\b.*)\b(until|till?)\b": " not until",
    rf"{_NOT}\b(more than|over|above|exceed|past)\b": " not more",
    rf"{_NOT}\b(less than|fewer than|under|below)\b": " not less",
}


def pointed_columns(part: Part, columns: Mapping[str, ColumnSpec]) -> list[str]:
    """A cue that is part of a longer one does not count: "not before" is no "before"."""
    clocks = [name for name, spec in columns.items() if spec.kind == "clock" and spec.label]
    bounds = [name for cue in ("least", "most") for name, spec in columns.items() if cue in spec.cues]
    for pair, end in ((clocks, part.end_of_range), (bounds, part.end_of_span)):
        if len(pair) == 2 and end is not None:
            return [pair[end]]
    lead = part.before
    if lead.strip() in ("at", "to") or (lead.strip() in ("until", "till", "til") and part.lead):
        lead = f"{part.sentence.partition(part.text)[0].lower()} {lead}"
    other = part.leans_on
    for spoken, plain in _TURNED.items():
        lead, other = re.sub(spoken, plain, lead), re.sub(spoken, plain, other)
    trail = re.match(r" (at |is )?(the )?(max|min|most|least|latest|earliest|or (more|less))\w*", part.after)
    # "Out from 1, so before that" turns its own words round, and "a 9am deadline" has them last.
    ways = [
        trail[0] if trail else "",
        other * (other != part.lead.lower()),
        lead,
        other,
        " ".join(part.after.split()[:1]) * part.is_time,
    ]
    return next(filter(None, (_cued(words, columns) for words in ways)), [])


def _cued(text: str, columns: Mapping[str, ColumnSpec]) -> list[str]:
    found = {name: cues_in(text, spec.cues) for name, spec in columns.items()}
    every = {cue for cues in found.values() for cue in cues}
    return [
        name
        for name, cues in found.items()
        if any(all(cue == each or cue not in each for each in every) for cue in cues)
    ]


def likeliest(
    part: Part, columns: Mapping[str, ColumnSpec], pointed: Sequence[str], table: Table, *, relative: bool
) -> list[str]:
    """Of the `columns`, all of which fit the number by its unit."""
    quantity = part.quantity
    assert quantity
    clocks = [name for name, spec in columns.items() if spec.kind == "clock"]
    chosen = [name for name in columns if name in pointed]
    if part.is_time and clocks and set(chosen) <= set(clocks):
        return chosen or clocks
    names = [name for name in columns if name not in clocks or name in pointed]
    if quantity.unit:
        names = [
            name for name in names if name not in clocks or relative or bare_clock(quantity) is None
        ] or names
        return (
            [name for name in names if name in pointed]
            or [name for name in names if name in table.columns]
            or names
        )
    if part.counts_things:
        names = [name for name in names if not (name in clocks or _is_measured(name, columns[name], table))]
    if quantity.noun.startswith("_"):  # the row's name follows, as in "80 gates"
        names = [name for name in names if units.measure(columns[name].unit) != "money"]
    if relative:
        return names
    names = [
        name
        for name in names
        if name in pointed or not _is_elsewhere(quantity.value, columns[name], table.columns.get(name))
    ]
    if chosen := [name for name in names if name in pointed and name not in clocks]:
        return chosen
    names = [
        name for name in names if name in clocks or _is_near(quantity.value, table.columns.get(name), FAR)
    ]
    row = table.names().index(part.rows[0][1]) if part.rows[0][1] in table.names() else len(table)
    held = {name: table.columns.get(name, [])[row : row + 1] for name in names if name not in clocks}
    near = [name for name, cell in held.items() if any(cell) and _is_near(quantity.value, cell, NEAR)]
    return [name for name in names if name in clocks] + (near or list(held))


def _is_elsewhere(value: float, spec: ColumnSpec, cells: Sequence[object] | None) -> bool:
    """As 8.15 is for a column of latitudes around 52."""
    held = [cell for cell in cells or () if isinstance(cell, float)]
    angle = spec.signed and spec.possible and spec.possible[1] <= 180
    return bool(angle and held) and not min(held) - NEAR <= value <= max(held) + NEAR


def _is_measured(name: str, spec: ColumnSpec, table: Table) -> bool:
    return bool(units.measure(table.units.get(name, spec.unit)))


def _is_near(value: float, cells: Sequence[object] | None, factor: float) -> bool:
    sizes = [abs(cell) for cell in cells or () if isinstance(cell, float) and cell]
    return not (sizes and value) or min(sizes) / factor <= abs(value) <= max(sizes) * factor
