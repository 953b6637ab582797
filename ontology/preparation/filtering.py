"""Keeps or leaves out the rows that meet some conditions."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from ontology import units
from ontology.errors import InputError
from ontology.instance import Cell
from ontology.phrasing import counted, listed
from ontology.preparation.bench import Bench, Waiting, cells_of, digest, folded, named, position, taken
from ontology.preparation.moments import MONTHS, WEEKDAYS, called, holds_dates, read_moments
from ontology.preparation.steps import Condition, Filter
from ontology.tables import Sheet, column_unit
from ontology.tables.cells import as_text, has_value
from ontology.tables.dates import parse_date

KEEP, LEAVE_OUT = "keep them", "leave them out"
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "over": operator.gt,
    "under": operator.lt,
    "at least": operator.ge,
    "at most": operator.le,
}


class NothingLeft(InputError):
    """The filter would leave no row."""


def filtered(bench: Bench, sheet: Sheet, step: Filter) -> tuple[Sheet, str]:
    results = list(zip(*(meets(bench, sheet, each) for each in step.conditions), strict=True))
    spared = bench.spared_rows(sheet, step.spared)
    met = [_combined(row, step.either) for row in results]
    stay = {row for row, result in enumerate(met) if bool(result) == step.keep}
    if not stay - spared:
        first = step.conditions[0].column
        found = list(dict.fromkeys(as_text(cell) for cell in cells_of(sheet, first) if has_value(cell)))
        raise NothingLeft(
            f'No row of {sheet.origin} would be left. "{first}" holds {listed(found) or "nothing"}.'
        )
    blank = [row for row, result in enumerate(met) if result is None and row not in spared]
    if step.keep and blank and _keeps_blanks(bench, sheet, step, blank):
        stay.update(blank)
    rows = sorted(stay | spared)
    out = len(sheet.rows) - len(rows)
    said = (
        f"kept the {counted(len(stay), 'row')} where {step.where}, and left out {out:,}"
        if step.keep
        else f"left out {counted(out, 'row')} where {step.where}, and kept {len(stay):,}"
    )
    return taken(sheet, rows), said + f". {named(sheet, sorted(spared - stay))} stays" * bool(spared - stay)


def meets(bench: Bench, sheet: Sheet, condition: Condition) -> list[bool | None]:
    """For each row. None where its cell is blank."""
    if condition.kind == "blank":
        return [has_value(cell) == condition.negated for cell in cells_of(sheet, condition.column)]
    cells, values = _comparable(bench, sheet, condition)
    if condition.negated and condition.kind == "text":
        return [cell is None or not _test(cell, condition, values) for cell in cells]
    return [None if cell is None else _test(cell, condition, values) != condition.negated for cell in cells]


def _combined(results: Sequence[bool | None], either: bool) -> bool | None:
    return either if either in results else None if None in results else not either


def _keeps_blanks(bench: Bench, sheet: Sheet, step: Filter, blank: list[int]) -> bool:
    """In a column of marks, such as "urgent", a blank means no. Elsewhere it may have been forgotten."""
    columns = list(dict.fromkeys(each.column for each in step.conditions))
    marks = {folded(cell) for column in columns for cell in cells_of(sheet, column) if has_value(cell)}
    if len(marks) == 1 or 2 * len(blank) > len(sheet.rows):
        return False
    about = f"{sheet.origin}: blank {listed(columns)} {digest([sheet.rows[row] for row in blank])}"
    text = (
        f"In {sheet.origin}, {listed(columns, word='or')} is blank for {named(sheet, blank)}. "
        "Shall I keep such rows?"
    )
    return bench.ask(about, text, [LEAVE_OUT, KEEP], LEAVE_OUT) != LEAVE_OUT


def _test(cell: Any, condition: Condition, values: list[Any]) -> bool:
    if condition.test == "contains":
        return any(value in cell for value in values)
    if condition.kind in ("weekday", "month"):
        return any(value in cell for value in values)
    if condition.test == "is":
        return cell in values
    if condition.test == "between":
        return bool(min(values) <= cell <= max(values))
    return _ORDERS[condition.test](cell, values[0])


def _comparable(bench: Bench, sheet: Sheet, condition: Condition) -> tuple[Sequence[Any], list[Any]]:
    """The cells and the condition's values, in one form."""
    column, values = condition.column, condition.values
    match condition.kind:
        case "number":
            return _numbers(bench, sheet, condition), values
        case "clock":
            moments = read_moments(bench, sheet, column)
            return [each and each.hour * 60 + each.minute for each in moments], values
        case "date":
            return _dates(bench, sheet, condition)
        case "weekday" | "month":
            return _calendar_names(bench, sheet, condition), values
    cells = [folded(cell) if has_value(cell) else None for cell in cells_of(sheet, column)]
    return cells, [folded(value) for value in values]


def _numbers(bench: Bench, sheet: Sheet, condition: Condition) -> list[Cell]:
    index = position(sheet, condition.column)
    stated = bench.settled.get(f'{sheet.origin}, "{sheet.headers[index]}": unit') or column_unit(sheet, index)
    unit = condition.unit if units.measure(condition.unit) else stated
    return bench.read(sheet, condition.column, "number", unit, stated)


def _calendar_names(bench: Bench, sheet: Sheet, condition: Condition) -> list[set[str] | None]:
    """A cell may name several, as "Mon, Thu" or "Mon-Fri" does."""
    names = WEEKDAYS if condition.kind == "weekday" else MONTHS
    index = position(sheet, condition.column)
    if not holds_dates(sheet, index):
        return [names_in(as_text(row[index]), names) or None for row in sheet.rows]
    if names is MONTHS:
        days = bench.read(sheet, condition.column, "date")
        return [{names[int(str(day)[-5:-3]) - 1]} if day else None for day in days]
    moments = read_moments(bench, sheet, condition.column)
    return [{names[each.weekday()]} if each else None for each in moments]


def names_in(text: str, names: list[str]) -> set[str]:
    found = {name for word in re.findall(r"[^\W\d_]+", text) if (name := called(word, names))}
    for ends in re.findall(r"([^\W\d_]+) ?(?:-|–|to|through) ?([^\W\d_]+)", text):
        if (first := called(ends[0], names)) and (last := called(ends[1], names)):
            start = names.index(first)
            found.update((names * 2)[start : (names * 2).index(last, start)])
    return found


def _dates(bench: Bench, sheet: Sheet, condition: Condition) -> tuple[list[str | None], list[str]]:
    days = [str(day) if day else None for day in bench.read(sheet, condition.column, "date")]
    as_typed = dict(zip(map(folded, cells_of(sheet, condition.column)), days, strict=True))
    values = [
        as_typed.get(folded(value)) or _date(bench, sheet, str(value), days) for value in condition.values
    ]
    if any(day and day.startswith("--") for day in [*days, *values]):  # one side has no year
        return [day and day[-5:] for day in days], [value[-5:] for value in values]
    return days, values


def _date(bench: Bench, sheet: Sheet, text: str, days: list[str | None]) -> str:
    """Where 4/3 could be either, the one that the column holds is meant."""
    readings = sorted(set(parse_date(text).values()))
    if not readings:
        raise InputError(f'"{text}" is not a date. Write it as 2025-03-14.')
    held = [each for each in readings if any(day and day[-5:] == each[-5:] for day in days)]
    if len(held or readings) == 1:
        return (held or readings)[0]
    options = {f"{int(each[-2:])} {MONTHS[int(each[-5:-3]) - 1]}": each for each in readings}
    answer = bench.ask(
        f"date {text}", f"For {sheet.origin}, is {text} {' or '.join(options)}?", list(options)
    )
    if answer is None:
        raise Waiting
    return options[answer]
