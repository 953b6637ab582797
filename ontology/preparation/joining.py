"""Brings the columns of one sheet to the rows of another that have the same key."""

import re
from collections import defaultdict

from ontology.errors import InputError
from ontology.instance import Cell
from ontology.phrasing import counted, listed
from ontology.preparation.bench import Bench, cells_of, digest, folded, named, place, places_of, position
from ontology.preparation.filtering import KEEP, LEAVE_OUT
from ontology.preparation.steps import Join
from ontology.tables import Sheet, split_header
from ontology.tables.cells import as_text, has_value

FIRST, LAST = "the first", "the last"
Pair = tuple[int | None, int | None]
"""A row of the sheet and a row of the other. A spared row may stand alone."""


def joined(bench: Bench, sheet: Sheet, other: Sheet, step: Join) -> tuple[Sheet, str]:
    found = partners(cells_of(sheet, step.key), cells_of(other, step.other_key))
    if not any(found):
        raise InputError(f'No "{step.key}" of {sheet.origin} is a "{step.other_key}" of {other.origin}.')
    pick = -1 if _which_twin(bench, other, step, found) == LAST else 0
    spared = bench.spared_rows(sheet, step.spared)
    alone = [row for row, rows in enumerate(found) if not rows and row not in spared]
    dropped = set(alone if alone and _drops(bench, sheet, other, step, alone) else [])
    pairs: list[Pair] = [
        (row, rows[pick] if rows else None) for row, rows in enumerate(found) if row not in dropped
    ]
    needed = {row for rows in found for row in rows}
    extra = sorted(bench.spared_rows(other, step.spared) - needed)
    if len(extra) == len(spared) == 1 and not found[min(spared)]:
        pairs = [(row, extra[0] if row in spared else partner) for row, partner in pairs]
    elif not spared:
        pairs += [(None, row) for row in extra]
    needed.update(partner for _, partner in pairs if partner is not None)
    if spare := len(other.rows) - len(needed):
        bench.unused.append(
            f"{other.origin}: {counted(spare, 'row')} that no row of {sheet.origin} refers to"
        )
    bench.unused += [f"{other.origin}: {note}" for note in other.skipped]
    said = f"matched {counted(sum(map(bool, found)), 'row')} with {other.origin} on {step.on}"
    if alone:
        verb = "left out" if dropped else "found no match for"
        said += f", and {verb} {len(alone):,}: {named(sheet, alone, position(sheet, step.key))}"
    return _merged(bench, sheet, other, step, pairs), said


def partners(keys: list[Cell], others: list[Cell]) -> list[list[int]]:
    """Capitals do not count. Nor do leading zeros, which a spreadsheet drops, unless a key has its equal."""
    exact: dict[str, list[int]] = defaultdict(list)
    loose: dict[str, list[int]] = defaultdict(list)
    for row, key in enumerate(map(folded, others)):
        if has_value(key):
            exact[key].append(row)
            loose[_bare(key)].append(row)
    loose.pop("", None)
    return [exact.get(key) or loose.get(_bare(key), []) for key in map(folded, keys)]


def _bare(key: str) -> str:
    """The 7 of "007" and "7.0". Any other key has none."""
    match = re.fullmatch(r"0*(\d+)(?:[.,]0{1,2})?", key)
    return match[1] if match else ""


def _which_twin(bench: Bench, other: Sheet, step: Join, found: list[list[int]]) -> str | None:
    repeated = {rows[0]: rows for rows in found if len(rows) > 1}.values()
    twins = [rows for rows in repeated if any(other.rows[row] != other.rows[rows[0]] for row in rows)]
    if not twins:
        return None
    index = position(other, step.other_key)
    keys = [
        f"{as_text(other.rows[rows[0]][index])} "
        f"(rows {listed([str(other.row_numbers[row]) for row in rows], 3)})"
        for rows in twins
    ]
    text = (
        f'{other.origin} has more than one row for the same "{step.other_key}", and they differ: '
        f"{listed(keys, 5)}. Which row shall I use?"
    )
    return bench.ask(f"{other.origin}: repeated {step.other_key} {digest(keys)}", text, [FIRST, LAST])


def _drops(bench: Bench, sheet: Sheet, other: Sheet, step: Join, alone: list[int]) -> bool:
    text = (
        f'{other.origin} has no row for the "{step.key}" {named(sheet, alone, position(sheet, step.key))} of '
        f"{sheet.origin}. Add {'it' if len(alone) == 1 else 'them'} and hand the file over again, "
        "or what shall I do with such rows?"
    )
    about = f"{sheet.origin}: no match in {other.origin} {digest([sheet.rows[row] for row in alone])}"
    return bench.ask(about, text, [LEAVE_OUT, KEEP]) == LEAVE_OUT


def _merged(bench: Bench, sheet: Sheet, other: Sheet, step: Join, pairs: list[Pair]) -> Sheet:
    """Where both have a column, the sheet's own cell stands and the other's fills a blank."""
    columns = {header: _column(sheet, header, [row for row, _ in pairs]) for header in sheet.headers}
    own = {split_header(header): header for header in sheet.headers}
    key, other_key = sheet.headers[position(sheet, step.key)], other.headers[position(other, step.other_key)]
    separators = dict(sheet.separators)
    for header in other.headers:
        theirs = _column(other, header, [row for _, row in pairs])
        shared = key if header == other_key else own.get(split_header(header))
        if shared is None:
            columns[header], separators[header] = theirs, other.separators.get(header, other.separator)
            continue
        both = list(zip(columns[shared], theirs, strict=True))
        columns[shared] = [mine if has_value(mine[0]) or not has_value(new[0]) else new for mine, new in both]
        differing = sum(has_value(a) and has_value(b) and folded(a) != folded(b) for (a, _), (b, _) in both)
        if differing and shared != key:
            bench.unused.append(
                f'{other.origin}: "{header}", which differs from that of {sheet.origin} '
                f"in {counted(differing, 'row')}"
            )
    numbers = [
        other.row_numbers[partner or 0] if row is None else sheet.row_numbers[row] for row, partner in pairs
    ]
    homes = [place(other, partner or 0) if row is None else place(sheet, row) for row, partner in pairs]
    places = {
        header: [where or home for (_, where), home in zip(cells, homes, strict=True)]
        for header, cells in columns.items()
    }
    rows = [[cell for cell, _ in row] for row in zip(*columns.values(), strict=True)]
    update = {"headers": list(columns), "rows": rows, "row_numbers": numbers}
    return sheet.model_copy(update={**update, "places": places, "separators": separators})


def _column(sheet: Sheet, header: str, rows: list[int | None]) -> list[tuple[Cell, str]]:
    """Each cell with its place."""
    cells, places = cells_of(sheet, header), places_of(sheet, header)
    return [(None, "") if row is None else (cells[row], places[row]) for row in rows]
