"""Limits as people also keep them: in rows under the host's own, as ">= 17" or "17-19", or by the machine."""

import re

from ontology.check.headers import matches
from ontology.check.limits.cells import UNIT, measure, unit_in
from ontology.check.limits.headers import is_numeric
from ontology.check.limits.layouts import MOST_LIMITS, set_aside, texts, unit_column, worded
from ontology.check.limits.likeness import paired, plain_name
from ontology.check.limits.pair import Pair
from ontology.instance import Cell
from ontology.tables import Sheet, column_unit
from ontology.tables.cells import as_text, has_value
from ontology.tables.numbers import parse_amount

_WAYS = {
    ("least",): r"min\w*\.?|at least|lower|not less than|nlt|>=?|≥|=>",
    ("most",): r"max\w*\.?|at most|upper|up to|under|below|no[t ]? ?more than|nmt|<=?|≤|=<",
    ("least", "most"): r"exact\w*|equal\w*|fixed|==?",
}
_WAY = "|".join(_WAYS.values())
_AMOUNT = r"\d[\d.,]* ?(?:%|(?!min|max|to\b)[a-z][a-z/]*)?"
_BOUNDED = re.compile(
    rf"(?i)(?P<lead>{_WAY}) ?(?P<led>{_AMOUNT})|(?P<first>{_AMOUNT}) ?(?:(?P<trail>{_WAY})"
    rf"|(?:-|–|to|\.\.) ?(?P<top>{_AMOUNT}))"
)
_FOR_ONE = re.compile(r"(?i)\beach\b|(?:\bper |/ ?)(?!week|wk|month|day|period|year)[a-z]{2}")
_COUNT = re.compile(r"(?i)(no\.?|number|count|qty|quantity|#)( .*)?|.* count|[a-z]+[^s]s|staff|people|crew")


def split(sheet: Sheet, others: list[Sheet], pair: Pair) -> tuple[Sheet | None, Sheet | None]:
    """The host's rows, and the limits that stand in rows such as "Available" or "Min" among them."""
    numbers = [at for at in range(len(sheet.headers)) if is_numeric(sheet, at)]
    signs, side = pair.signs(sheet), worded(sheet)[:1]
    found = {
        row: (column, label)
        for row, cells in enumerate(sheet.rows)
        if not any(has_value(cells[at]) for at in signs)
        for label in [" ".join(as_text(cells[at]) for at in worded(sheet)[:2]).strip()]
        if (column := pair.limit_called(label, 0.3 if signs else 1))
    }
    if len(sheet.rows) == 1 == len(pair.columns) and not found and _are_hosts(sheet, others, pair):
        found = {0: (pair.columns[0], "".join(as_text(sheet.rows[0][at]) for at in side))}
    declared = pair.host_columns(sheet)
    across = [at for at in numbers if at not in declared and not pair.limit_called(sheet.headers[at])]
    if not (found and across):
        return sheet, None
    rows: list[tuple[int, dict[str, Cell]]] = []
    for at in across:
        own = unit_in(sheet.headers[at])
        said = [unit_in(label) for _, label in found.values()]
        stated = [each for each in said if each and (not own or measure(each) == measure(own))]
        cells = {
            name: sheet.rows[row][at] for row, (name, _) in found.items() if has_value(sheet.rows[row][at])
        }
        if cells:
            unit = None if any(map(_has_unit, cells.values())) else next(iter(stated), own) or None
            rows.append(
                (sheet.row_numbers[min(found)], {"name": plain_name(sheet.headers[at]), UNIT: unit, **cells})
            )
    notes = [
        f'"{as_text(sheet.rows[row][at])}" under "{sheet.headers[at]}" in the row "{label}"'
        for row, (_, label) in found.items()
        for at in numbers
        if at not in across and has_value(sheet.rows[row][at])
    ]
    kept = [row for row in range(len(sheet.rows)) if row not in found]
    rest = sheet.model_copy(
        update={
            "rows": [sheet.rows[row] for row in kept],
            "row_numbers": [sheet.row_numbers[row] for row in kept],
            "places": {header: [places[row] for row in kept] for header, places in sheet.places.items()},
        }
    )
    limits = pair.sheet(sheet, rows).model_copy(update={"skipped": notes + sheet.skipped * (not kept)})
    return rest if kept else None, limits


def _has_unit(cell: Cell) -> bool:
    return isinstance(cell, str) and bool((amount := parse_amount(cell)) and amount.unit)


def _are_hosts(sheet: Sheet, others: list[Sheet], pair: Pair) -> bool:
    """Whether its headers are those of a host's sheet."""
    headers = {header: header for each in others if pair.signs(each) for header in each.headers[1:]}
    return not pair.signs(sheet) and 2 * len(paired(sheet.headers, headers)) > len(sheet.headers)


def bounded(sheet: Sheet, pair: Pair) -> Sheet | None:
    """With a column for the least and one for the most, where its cells say which a figure is."""
    if (
        not (pair.bounds("least") and pair.bounds("most"))
        or len(sheet.rows) > MOST_LIMITS
        or pair.signs(sheet)
    ):
        return None
    unit, others = unit_column(sheet, pair), range(1, len(sheet.headers))
    kind = next((at for at in others if all(map(_ways, texts(sheet, at)))), None)
    if kind:
        value = next((at for at in others if is_numeric(sheet, at)), None)
    else:
        value = next((at for at in others if any(map(_BOUNDED.fullmatch, texts(sheet, at)))), None)
    if not value:
        return None
    rows: dict[str, tuple[int, dict[str, Cell]]] = {}
    for name, row, number in zip(texts(sheet, 0), sheet.rows, sheet.row_numbers, strict=True):
        said = _BOUNDED.fullmatch(as_text(row[value]).strip())
        if kind:
            figures: dict[str, Cell] = dict.fromkeys(_ways(as_text(row[kind])), row[value])
        elif said and said["top"]:
            figures = {"least": said["first"], "most": said["top"]}
        elif said:
            figures = dict.fromkeys(_ways(said["lead"] or said["trail"]), said["led"] or said["first"])
        elif has_value(row[value]):
            return None
        else:
            continue
        own = (row[unit] if unit else None) or unit_in(sheet.headers[value]) or None
        cells = rows.setdefault(name, (number, {"name": name, UNIT: own}))[1]
        cells |= {pair.bounds(way)[0]: figure for way, figure in figures.items()}
    skipped = set_aside(sheet, [at for at in others if at not in (kind, value, unit)])
    return pair.sheet(sheet, list(rows.values())).model_copy(update={"skipped": skipped})


def _ways(word: str) -> tuple[str, ...]:
    return next((ways for ways, words in _WAYS.items() if re.fullmatch(words, word.strip().lower())), ())


def multiplied(sheet: Sheet, pair: Pair) -> Sheet | None:
    """With the hours of all of a row's machines, where it has their number and the hours of each."""
    numbers = [at for at in range(1, len(sheet.headers)) if is_numeric(sheet, at)]
    if len(numbers) != 2 or len(pair.columns) > 1 or len(sheet.rows) > MOST_LIMITS or pair.signs(sheet):
        return None
    count, each = sorted(numbers, key=lambda at: bool(_FOR_ONE.search(sheet.headers[at])))
    stated = unit_in(re.sub(r"(?i)\beach\b", "", sheet.headers[each])) or column_unit(sheet, each)
    stated = stated or "h" * bool(re.search(r"(?i)\bh(ou)?rs?\b", sheet.headers[each]))
    if not (_FOR_ONE.search(sheet.headers[each]) and _COUNT.fullmatch(sheet.headers[count])):
        return None
    named = {match.column: match.index for match in reversed(matches(sheet, pair.limits, pair.spec))}
    rows: list[tuple[int, dict[str, Cell]]] = []
    for row, number in zip(sheet.rows, sheet.row_numbers, strict=True):
        many, one = (parse_amount(row[at] or "") for at in (count, each))
        if not (many and one) or many.open or one.open or many.unit or measure(stated) != "time":
            return None
        total = many.value() * one.value()
        cells: dict[str, Cell] = {
            "name": row[named.get("name", 0)],
            pair.columns[0]: total,
            UNIT: one.unit or stated,
        }
        rows.append((number, cells))
    spare = [at for at in worded(sheet) if at != named.get("name", 0)]
    return pair.sheet(sheet, rows).model_copy(update={"skipped": set_aside(sheet, spare)})
