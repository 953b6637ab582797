"""Columns that their cells give away, whatever their headers: times, coordinates and leading names."""

import re
from collections.abc import Container, Sequence

from ontology.check.match import ALIKE, Match
from ontology.domain import TableSpec
from ontology.instance import Cell
from ontology.tables import Sheet, split_header

_TIME = re.compile(r"(?i)\d\d?([:h]\d\d( ?[ap]m)?|(\.\d\d)? ?[ap]m)")
_COORDINATES = re.compile(r"\(?-?\d{1,3}\.\d{3,}[,;] ?-?\d{1,3}\.\d{3,}\)?")
TIME_RANGE = re.compile(
    r"(?i)(?=.*(?:\d[:h]\d\d|[ap]m))[\d:.h]+ ?(?:[ap]m)? ?(?:-|–|to) ?[\d:.h]+ ?(?:[ap]m)?"
)


def are_times(cells: Sequence[Cell]) -> bool:
    return any(cells) and all(_TIME.fullmatch(str(cell)) for cell in cells if cell)


def by_cells(sheet: Sheet, table: TableSpec, found: list[Match], told: Container[str]) -> list[Match]:
    """Whatever the header, time ranges are the window, coordinates the pair, and leading words the names.

    A column of times goes by its header's last word, as in "Dock opens".
    """
    taken, filled = {match.index for match in found}, {match.column for match in found}
    free = [index for index, header in enumerate(sheet.headers) if index not in taken and header not in told]
    cells = {index: [str(row[index]) for row in sheet.rows[:50] if row[index]] for index in free}
    unfilled = [
        name for name, spec in table.columns.items() if filled.isdisjoint([name, *(spec.gives or ())])
    ]
    guessed = [
        Match(index, column, ALIKE)
        for kind, form in (("window", TIME_RANGE), ("pair", _COORDINATES))
        for column in [name for name in unfilled if table.columns[name].kind == kind][:1]
        for index in [at for at in free if cells[at] and all(map(form.fullmatch, cells[at]))][:1]
    ]
    timed = [index for index in free if cells[index] and all(map(_TIME.fullmatch, cells[index]))]
    for column, spec in table.columns.items():
        worded = [
            index
            for index in timed
            if split_header(sheet.headers[index])[0].rpartition(" ")[2] in spec.synonyms
        ]
        if spec.kind == "clock" and column not in filled and len(worded) == 1:
            guessed.append(Match(worded[0], column, ALIKE))
            timed.remove(worded[0])
    if found and "name" in table.columns and "name" not in filled and cells.get(0):
        named = all(re.search(r"[^\W\d]{2}", cell) for cell in cells[0])
        guessed += [Match(0, "name", ALIKE, guessed=True)] * named
    return guessed


def by_span(sheet: Sheet, table: TableSpec, found: list[Match], told: Container[str]) -> list[Match]:
    """Whatever their headers, a list's only two columns of times are its start and its end."""
    ends = [
        name for name in ("start", "end") if name in table.columns and table.columns[name].kind == "clock"
    ]
    timed = [at for at in range(len(sheet.headers)) if are_times([row[at] for row in sheet.rows[:50]])]
    if len(ends) != 2 or len(timed) != 2 or any(sheet.headers[at] in told for at in timed):
        return []
    pairs = set(zip(timed, ends, strict=True))
    held = {(each.index, each.column) for each in found if each.index in timed or each.column in ends}
    return [Match(at, column, ALIKE) for at, column in sorted(pairs - held)] if held <= pairs else []
