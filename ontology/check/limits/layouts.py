"""A host's sheet as people also keep it: turned on its side, as a long list, or in two parts."""

import re
from collections import defaultdict
from collections.abc import Sequence

from ontology.check.limits.cells import UNIT, unit_in
from ontology.check.limits.headers import is_numeric
from ontology.check.limits.likeness import likeness
from ontology.check.limits.pair import Pair
from ontology.classes.shared.names import key
from ontology.instance import Cell
from ontology.phrasing import listed
from ontology.tables import Sheet, column_unit, split_header
from ontology.tables.cells import as_text, has_value
from ontology.tables.numbers import parse_amount

MOST_LIMITS = 200
_BESIDE_THE_POINT = re.compile(r"(?i)\b(step|seq\w*|op|operation|order|no|nr|set.?up|changeover)\b")
"""In a routing, they head numbers that are no amount for each unit."""


def texts(sheet: Sheet, at: int) -> list[str]:
    return [as_text(row[at]).strip() for row in sheet.rows]


def worded(sheet: Sheet) -> list[int]:
    return [at for at in range(len(sheet.headers)) if not is_numeric(sheet, at) and any(texts(sheet, at))]


def unit_column(sheet: Sheet, pair: Pair) -> int | None:
    known = pair.spec.columns[UNIT].synonyms if UNIT in pair.spec.columns else []
    return next((at for at in worded(sheet) if at and split_header(sheet.headers[at])[0] in known), None)


def set_aside(sheet: Sheet, columns: Sequence[int]) -> list[str]:
    headers = listed([f'"{sheet.headers[at]}"' for at in columns])
    return [*sheet.skipped, *[f"column{'s' * (len(columns) > 1)} {headers}"] * bool(columns)]


def upright(sheet: Sheet, others: Sequence[Sheet], pair: Pair) -> Sheet:
    """With a row for each of the host's things, where they run across the top."""
    across = [at for at in range(1, len(sheet.headers)) if is_numeric(sheet, at)]
    own = {key(sheet.headers[at]) for at in across if not pair.limit_called(sheet.headers[at], 0.5)}
    if len(own) < 2 or len(sheet.rows) > MOST_LIMITS or is_numeric(sheet, 0) or pair.signs(sheet):
        return sheet
    unit = unit_column(sheet, pair)
    labels = [
        f"{label} ({row[unit]})" if unit and has_value(row[unit]) and not unit_in(label) else label
        for label, row in zip(texts(sheet, 0), sheet.rows, strict=True)
    ]
    headers = [pair.host_spec.columns["name"].synonyms[0], *labels]
    turned = sheet.model_copy(
        update={
            "headers": headers,
            "rows": [[sheet.headers[at], *(row[at] for row in sheet.rows)] for at in across],
            "row_numbers": [max(sheet.row_numbers[0] - 1, 1)] * len(across),
            "places": {
                label: [f'{sheet.origin}, row {number}, under "{sheet.headers[at]}"' for at in across]
                for label, number in zip(labels, sheet.row_numbers, strict=True)
            },
            "skipped": set_aside(sheet, [at for at in worded(sheet) if at not in (0, unit)]),
        }
    )
    named = {
        key(name) for each in others if pair.signs(each) for at in worded(each) for name in texts(each, at)
    }
    distinct = len(set(headers)) == len(headers)
    return turned if distinct and (pair.signs(turned) or 2 * len(own & named) > len(own)) else sheet


def widened(sheet: Sheet, others: Sequence[Sheet], pair: Pair) -> Sheet:
    """With a column for each limit, where it has a row for each thing and limit. A pair left out is 0."""
    declared, unit = pair.host_columns(sheet), unit_column(sheet, pair)
    words = [at for at in worded(sheet) if at != unit]
    top = max(words, key=lambda at: _names_limits(sheet, at, others, pair), default=0)
    sides = sorted((at for at in words if at != top), key=lambda at: declared.get(at) != "name")
    if not sides or not _names_limits(sheet, top, others, pair):
        return sheet
    things, limits = texts(sheet, sides[0]), texts(sheet, top)
    numbers = [at for at in range(len(sheet.headers)) if is_numeric(sheet, at)]
    kept = [at for at in [*sides, *numbers] if at in declared and _goes_by(things, texts(sheet, at))]
    kept = [sides[0], *(at for at in kept if at != sides[0])]
    free = [at for at in numbers if at not in kept and not _BESIDE_THE_POINT.search(sheet.headers[at])]
    if not free or len(set(things)) == len(things) or len(set(limits)) > MOST_LIMITS:
        return sheet
    totals = [
        at for at in free if pair.limit_called(sheet.headers[at]) and _goes_by(limits, texts(sheet, at))
    ]
    value = next((at for at in free if at not in totals), free[0])
    totals = [at for at in totals if at != value]
    found: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, (thing, limit) in enumerate(zip(things, limits, strict=True)):
        found[thing][limit].append(row)
    firsts = {limit: limits.index(limit) for limit in dict.fromkeys(limits)}
    stated = {
        limit: unit_in(as_text(sheet.rows[row][unit])) if unit else unit_in(sheet.headers[value])
        for limit, row in firsts.items()
    }
    starts = [min(rows[0] for rows in uses.values()) for uses in found.values()]
    rows = [
        [*(sheet.rows[start][at] for at in kept), *(_sum(sheet, value, unit, uses[each]) for each in firsts)]
        for start, uses in zip(starts, found.values(), strict=True)
    ]
    rows += [
        [sheet.headers[at], *[None] * (len(kept) - 1), *(sheet.rows[row][at] for row in firsts.values())]
        for at in totals
    ]
    headers = [f"{each} ({own})" if own and not unit_in(each) else each for each, own in stated.items()]
    used = {*kept, *totals, top, value, unit}
    return sheet.model_copy(
        update={
            "headers": [*(sheet.headers[at] for at in kept), *headers],
            "rows": rows,
            "row_numbers": [sheet.row_numbers[row] for row in [*starts, *[0] * len(totals)]],
            "places": {},
            "skipped": set_aside(sheet, [at for at in range(len(sheet.headers)) if at not in used]),
        }
    )


def _names_limits(sheet: Sheet, at: int, others: Sequence[Sheet], pair: Pair) -> int:
    """2 if another sheet's rows are named as this column's cells are, and 1 if only its header says so."""
    names = set(texts(sheet, at)[:MOST_LIMITS])
    lists = [each for each in others if len(each.rows) <= MOST_LIMITS and not pair.signs(each)]
    known = {name for each in lists for column in worded(each)[:2] for name in texts(each, column)}
    if 2 * sum(any(likeness(name, each) > 0.8 for each in known) for name in names) > len(names) > 1:
        return 2
    return split_header(sheet.headers[at])[0] in pair.spec.columns["name"].synonyms


def _goes_by(keys: Sequence[str], cells: Sequence[str]) -> bool:
    """Whether the rows of one key hold one value, or none."""
    pairs = {(each, cell) for each, cell in zip(keys, cells, strict=True) if cell}
    return len(pairs) == len(dict(pairs))


def _sum(sheet: Sheet, at: int, unit: int | None, rows: Sequence[int]) -> Cell:
    """A thing may come to the same machine twice."""
    cells = [sheet.rows[row][at] for row in rows]
    said = [unit_in(as_text(sheet.rows[row][unit])) if unit else "" for row in rows]
    if len(rows) < 2:
        return (f"{as_text(cells[0])} {said[0]}" if said[0] and cells[0] else cells[0]) if rows else 0.0
    amounts = [parse_amount(cell) if cell is not None else None for cell in cells]
    plain = [each for each in amounts if each and not each.open]
    stated = {each.unit or own for each, own in zip(plain, said, strict=False)}
    if len(plain) < len(rows) or len(stated) > 1:
        return " + ".join(map(as_text, cells))  # reported as no number, if the sheet is used
    total = sum(each.value() for each in plain)
    return f"{total:.6f} {own}" if (own := stated.pop()) else total


def joined(host: Sheet, other: Sheet, pair: Pair) -> Sheet | None:
    """With the other's columns, if that names the same things and says something else of them."""
    shared, at, to = max(
        (
            (len({*map(key, texts(host, at))} & {*map(key, texts(other, to))} - {""}), -at, -to)
            for at in {0, *worded(host)}
            for to in {0, *worded(other)}
        ),
        default=(0, 0, 0),
    )
    names, theirs = texts(host, -at), texts(other, -to)
    rows = {key(name): row for row, name in enumerate(theirs)}
    taken, declared = {*map(key, host.headers)}, pair.host_columns(other)
    added = [each for each, header in enumerate(other.headers) if each != -to and key(header) not in taken]
    rivals = {declared.get(each) for each in pair.signs(other)} & {*pair.host_columns(host).values()}
    if 2 * shared <= min(len(names), len(theirs)) or len(rows) < len(theirs) or rivals or not added:
        return None
    added = [each for each in added if declared.get(each) != "name"]
    kept = [(row, rows[key(name)]) for row, name in enumerate(names) if key(name) in rows]
    lone = [name for name in names if key(name) not in rows]
    lone += [name for name in theirs if key(name) not in {*map(key, names)}] if shared < len(theirs) else []
    note = f"{listed(lone)}, which only one of {host.origin} and {other.origin} has"
    headers = [_with_unit(other, each) for each in added]
    return host.model_copy(
        update={
            "headers": [*host.headers, *headers],
            "rows": [[*host.rows[row], *(other.rows[mate][each] for each in added)] for row, mate in kept],
            "row_numbers": [host.row_numbers[row] for row, _ in kept],
            "places": {header: [places[row] for row, _ in kept] for header, places in host.places.items()}
            | {
                each: [f"{other.origin}, row {other.row_numbers[mate]}" for _, mate in kept]
                for each in headers
            },
            "separators": host.separators | dict.fromkeys(headers, other.separator),
            "skipped": [*host.skipped, *(f"in {other.origin}, {each}" for each in other.skipped)]
            + [note] * bool(lone),
        }
    )


def _with_unit(sheet: Sheet, at: int) -> str:
    """A grid's unit may stand in its corner, as in "Minutes per unit"."""
    corner = unit_in(sheet.headers[0]) if is_numeric(sheet, at) and not column_unit(sheet, at) else ""
    return sheet.headers[at] + f" ({corner})" * bool(corner and not unit_in(sheet.headers[at]))
