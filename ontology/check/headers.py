"""Works out from the headers which table a sheet is, and which header holds each column."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache, partial
from hashlib import sha256

from pydantic_core import to_json
from rapidfuzz import fuzz

from ontology import units
from ontology.check.by_cells import TIME_RANGE, are_times, by_cells, by_span
from ontology.check.match import ALIKE, BY_UNIT, EXACT, TOLD, Match
from ontology.check.meanings import familiar
from ontology.check.rates import rate_measure, without_rate
from ontology.check.rewording import LOOSE, Wording, counts_in
from ontology.domain import ColumnSpec, Domain, TableSpec
from ontology.edits import BindColumn
from ontology.instance import Cell
from ontology.tables import Sheet, column_unit, read_column, split_header
from ontology.tables.cells import as_text
from ontology.tables.grid import shape

_wording = lru_cache(maxsize=1024)(Wording)
"""Every table of every domain asks it of the same headers."""
_CALLED = 2.5
"""A sheet's name counts for more than two of its headers."""
_RATE = re.compile(r"(?i)\w\w ?/|\bper\b")
_HOUR = re.compile(r"([01]?\d|2[0-4])([.,]?[0-5]\d)?|\d{5}(\.\d+)?|0\.\d{3,}|.*h.*")
"""A number that may be a time: 9, 9.30, 1730, or a workbook's own count of days."""


def matches(sheet: Sheet, name: str, table: TableSpec, bindings: Sequence[BindColumn] = ()) -> list[Match]:
    """The best column for each header that has one, the surest first."""
    own = [each for each in bindings if (each.origin, each.table) == (sheet.origin, name)]
    # Every table of every domain is tried, so a long sheet is judged by its first rows.
    top = sheet.model_copy(update={"rows": sheet.rows[:500], "row_numbers": sheet.row_numbers[:500]})
    judged = _judged(sha256(to_json([vars(top) | {"places": None}, own])).digest())
    if id(table) not in judged:
        judged[id(table)] = table, _matches(top, table, own)
    return list(judged[id(table)][1])


@lru_cache(maxsize=256)
def _judged(_sheet: bytes) -> dict[int, tuple[TableSpec, list[Match]]]:
    """A turn asks the same of a sheet many times. Each table is held, so that no other gets its id."""
    return {}


def _matches(sheet: Sheet, table: TableSpec, bindings: Sequence[BindColumn]) -> list[Match]:
    told = {each.header: each for each in bindings}
    latest = {each.column: each.header for each in bindings if each in told.values()}
    found: list[Match] = []
    seconds: dict[int, Match] = {}
    stated = [column_unit(sheet, index) for index in range(len(sheet.headers))]
    for index, header in enumerate(sheet.headers):
        if header in told:
            if latest[told[header].column] == header:
                found.append(Match(index, told[header].column, TOLD))
            continue
        (words, in_header), in_cells = split_header(header), stated[index]
        # An id such as "452-KG" is no weight, so only numbers take a unit from their cells.
        named = any(words in spec.synonyms and spec.kind != "number" for spec in table.columns.values())
        unit = in_header if named else in_cells
        plain = split_header(without_rate(header))[0]
        # Beside a cost per hour, "Cost per km" is only the other.
        rates = {units.measure(spec.per) for spec in table.columns.values() if spec.per} & {
            rate_measure(header)
        }
        cells = [row[index] for row in sheet.rows[:20]]
        fits = [
            _match(index, column, spec, plain if spec.per else words, unit)
            or (Match(index, column, ALIKE) if counts_in(header, spec) else None)
            for column, spec in table.columns.items()
            if (not (spec.per and rates) or units.measure(spec.per) in rates)
            and not (spec.kind == "date" and are_times(cells))
        ]
        ranked = sorted(filter(None, fits), key=partial(_merit, table, unit, cells), reverse=True)
        found += ranked[:1]
        if len(ranked) > 1 and ranked[1].strength == EXACT:
            seconds[index] = ranked[1]
    found = [_unless_taken(match, found, seconds, table) for match in found]
    found = _with_reworded(sheet, stated, table, found, told)
    found += by_cells(sheet, table, found, told)
    found += by_span(sheet, table, found, told)
    return sorted(found, key=lambda match: (-match.strength, match.rank))


def _with_reworded(
    sheet: Sheet, stated: list[str], table: TableSpec, found: list[Match], told: Container[str]
) -> list[Match]:
    """Each goes to a column that has no surer header, and outranks a mere likeness."""
    sure, offers = [match for match in found if match.strength > ALIKE], []
    for index, header in enumerate(sheet.headers):
        if header in told or any(match.index == index for match in sure):
            continue
        cells, unit = [row[index] for row in sheet.rows[:20] if row[index]], stated[index]
        numeric = bool(cells) and shape(cells[0]) == shape(cells[-1]) == "number"
        named = [split_header(header), split_header(without_rate(header))]
        plain, rated = (_wording(words, own or unit, numeric) for words, own in named)
        # Where unknown headers are data, "Oven capacity" is not the capacity.
        least = LOOSE if table.other_columns else 0
        for column, spec in table.columns.items():
            if _RATE.search(without_rate(header) if spec.per else header):
                continue  # "min/unit" is not "min units"
            close = (rated if spec.per else plain).closeness(column, spec)
            if close > least and _suits(spec, unit, cells):
                offers.append((-close, index, column))
    # Of "Lift x" and "Set x", neither is the x of a table with several points.
    rivals = Counter(column for far, _, column in offers if -far <= LOOSE and column.endswith((".x", ".y")))
    for far, index, column in sorted(each for each in offers if -each[0] > LOOSE or rivals[each[2]] < 2):
        if not any(match.index == index or match.column == column for match in sure):
            loose = -far <= LOOSE and all(match.index != index for match in found)
            sure.append(Match(index, column, ALIKE, reworded=True, loose=loose))
    taken = [match for match in sure if match.reworded]
    return [
        match
        for match in found
        if not any(match.index == each.index or match.column == each.column for each in taken)
    ] + taken


def _suits(spec: ColumnSpec, unit: str, cells: Sequence[Cell]) -> bool:
    if spec.kind == "number":
        measure = None if spec.against else units.measure(spec.unit)
        agrees = not (unit and measure) or units.measure(unit) == measure
        return agrees and any(character.isdigit() for cell in cells for character in str(cell))
    if spec.kind == "clock" and any(
        shape(cell) == "number" and not _HOUR.fullmatch(as_text(cell)) for cell in cells
    ):
        return False  # "Amount due"
    return not unit and not (spec.kind in ("date", "text") and are_times(cells))


def _unless_taken(match: Match, found: list[Match], seconds: dict[int, Match], table: TableSpec) -> Match:
    """ "Zone" names the rows, unless there is a "Bay" beside it."""
    rivals = [each for each in found if each.column == match.column and each.strength >= match.strength]
    yields = table.columns[match.column].kind == "text" or table.stamped
    beaten = yields and any(
        each.rank < match.rank or (table.stamped and each.strength > match.strength) for each in rivals
    )
    return seconds.get(match.index, match) if beaten else match


def _merit(table: TableSpec, unit: str, cells: list[Cell], match: Match) -> tuple[int, bool, int]:
    """Of two columns with one synonym, such as "type", the unit or the cells tell which is meant."""
    spec = table.columns[match.column]
    if (
        spec.kind == "window"
        and any(cells)
        and all(TIME_RANGE.fullmatch(str(each)) for each in cells if each)
    ):
        return TOLD + match.strength, True, 0
    # "Returns (kg)" is the weight of that name, and not the column that takes any header in kg.
    named = unit and units.measure(spec.unit) and match.strength >= EXACT and match.rank < len(spec.synonyms)
    return BY_UNIT + 1 if named else match.strength, bool(unit) and unit == spec.unit, familiar(cells, spec)


def tables_for(sheet: Sheet, domain: Domain) -> list[str]:
    """Usually one. A list of legs with a distance and a time is two, and an unnamed square may be either."""
    if is_grid(sheet):
        grids = {name: table for name, table in domain.tables.items() if table.grid}
        measure = units.measure(column_unit(sheet, 0) or column_unit(sheet, 1))
        words = " ".join([sheet.origin, sheet.headers[0], *sheet.skipped]).lower()
        by_unit = [name for name in grids if units.measure(grids[name].columns["value"].unit) == measure]
        return by_unit or [name for name in grids if any(w in words for w in grids[name].grid)] or list(grids)
    scores: dict[str, float] = {}
    for name, table in domain.tables.items():
        found = {match.column: match for match in reversed(matches(sheet, name, table))}
        headers = {split_header(header)[0] for header in sheet.headers}
        if table.grid:
            scores[name] = len(sheet.headers) + 1 if set(found) == set(table.columns) else 0
            scores[name] *= len(sheet.headers) <= len(table.columns) + 2
            scores[name] = scores[name] and scores[name] * (not _says_more(sheet, found, domain))
        elif any(
            headers.intersection(table.columns[sign].synonyms) or _is_sign(found.get(sign), table)
            for sign in table.signs
        ):
            scores[name] = (
                sum(
                    match.strength > ALIKE or match.reworded or name != "name"
                    for name, match in found.items()
                )
                + sum(headers >= {*spec.synonyms[:1]} for spec in table.columns.values()) / 10
                - sum(match.strength == ALIKE and name != "name" for name, match in found.items()) / 4
                + _CALLED * is_called(sheet, table)
            )
    best = [name for name, score in scores.items() if score and score == max(scores.values())]
    return best if all(domain.tables[name].grid for name in best) else best[:1]


def _says_more(sheet: Sheet, legs: dict[str, Match], domain: Domain) -> bool:
    """Whether a list with an origin, a destination and a distance is one of trips, as with a date besides."""
    own = {match.index for match in legs.values()}
    for name, table in domain.tables.items():
        if table.shorter_than:
            known = {match.index for match in matches(sheet, name, table) if match.strength >= EXACT}
            if known > own:
                return True
    return False


def is_called(sheet: Sheet, table: TableSpec) -> bool:
    """In a workbook, only the sheet's own name counts."""
    words = " " + split_header(sheet.origin.rpartition(", sheet ")[2])[0]
    return any(f" {start}" in words for start in table.called)


def is_grid(sheet: Sheet) -> bool:
    """Whether the same names run across the top and down the side."""
    if not 2 < len(sheet.headers) < 2 * len(sheet.rows) + 2:
        return False
    side = {str(cell).casefold() for cell in read_column(sheet, 0, "text").cells}
    return sum(header.casefold() in side for header in sheet.headers[1:]) > (len(sheet.headers) - 1) / 2


def _is_sign(match: Match | None, table: TableSpec) -> bool:
    """A unit or a likeness is enough only for the table that the domain cannot do without."""
    return match is not None and (match.reworded or bool(table.question))


def _match(index: int, column: str, spec: ColumnSpec, words: str, unit: str) -> Match | None:
    measure = None if spec.against else units.measure(spec.unit)
    if unit == "day" and spec.kind in ("text", "date"):
        unit = ""  # "Available days" names days, and does not count them
    if unit and (spec.kind in ("text", "pair") or (measure and units.measure(unit) != measure)):
        return None
    rank = spec.synonyms.index(words) if words in spec.synonyms else len(spec.synonyms)
    if unit and spec.by_unit:
        return Match(index, column, BY_UNIT, rank)
    if words in spec.synonyms:
        return Match(index, column, EXACT, rank)
    # Only the first synonyms are telling enough to be sought inside a longer or misspelt header.
    for synonym in spec.synonyms[: 4 if spec.signed else 2]:
        inside = f" {synonym} " in f" {words} " and len(synonym) > 2 and spec.kind != "text"
        if inside or (len(synonym) > 4 and fuzz.ratio(synonym, words) > 82):
            return Match(index, column, ALIKE)
    return None
