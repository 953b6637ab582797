"""A column of dates, whose order of day and month is settled by the column, the sheet or the user."""

import re
from datetime import date, timedelta

from ontology.tables.ambiguous import Ambiguous
from ontology.tables.cells import Cells, as_text
from ontology.tables.clock import split_date
from ontology.tables.numbers import LONGEST

MONTHS = [
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
]
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]* ")
_YEAR_FIRST = re.compile(r"(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))")
YEAR_AND_MONTH = re.compile(r"(20\d\d)-(0[1-9]|1[0-2])")
_FIGURES = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d)|\.)?")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:[-/., ]+(?P<year>\d{4}|\d\d))?"
_IN_WORDS = [
    re.compile(rf"{_DAY}[-/. ]*(?:of )?(?P<month>[a-z]{{3,}})\.?{_YEAR}"),
    re.compile(rf"(?P<month>[a-z]{{3,}})[-/. ]+{_DAY}{_YEAR}"),
]
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_DAY_FIRST, _MONTH_FIRST = _ORDERS = ("day first", "month first")


def read_dates(cells: Cells, settled: str | None) -> dict[int, str]:
    """ISO text by row. A date with no year is written as ISO 8601 writes it: --03-04."""
    dates = {row: parse_date(cell) for row, cell in cells.filled().items()}
    for row, readings in dates.items():
        if not readings:
            raise cells.error(row, "is not a date. Write it as 2025-03-14.")
    orders = _orders(dates)
    if len(orders) == 2:
        first, second = sorted(orders.values())
        raise cells.error(
            second,
            f"has day and month the other way round from row {cells.sheet.row_numbers[first]}. "
            "Write both as 2025-03-14.",
        )
    doubt = next((row for row, readings in dates.items() if len(set(readings.values())) > 1), None)
    order = next(iter(orders), _DAY_FIRST)
    if doubt is not None and not orders:
        order = _order_elsewhere(cells) or _ask(cells, doubt, dates[doubt], settled)
    return {row: readings[order] for row, readings in dates.items()}


def parse_date(cell: float | str) -> dict[str, str]:
    """The ISO date under each order of day and month that fits. Empty if the cell is not a date."""
    day, rest = split_date(as_text(cell))
    text = _WEEKDAY.sub("", day or rest)
    if len(text) > LONGEST:
        return {}
    if match := _FIGURES.fullmatch(text):
        first, separator, second, year = match.groups()
        found = {_DAY_FIRST: _iso(year, second, first), _MONTH_FIRST: _iso(year, first, second)}
        if separator == "." and found[_DAY_FIRST]:  # where dates have dots, the day comes first
            return dict.fromkeys(_ORDERS, found[_DAY_FIRST])
        return {order: iso for order, iso in found.items() if iso}
    iso = _only_reading(text)
    return dict.fromkeys(_ORDERS, iso) if iso else {}


def _only_reading(text: str) -> str:
    if match := _YEAR_FIRST.fullmatch(text):
        return _iso(match[1], match[2] or match[4], match[3] or match[5])
    if match := YEAR_AND_MONTH.fullmatch(text):
        return _iso(match[1], match[2], "1")
    if re.fullmatch(r"[2-7]\d{4}(?:[.,]\d+)?", text):
        return (_EXCEL_DAY_ZERO + timedelta(days=int(text[:5]))).isoformat()
    for pattern in _IN_WORDS:
        if match := pattern.fullmatch(text):
            for month, name in enumerate(MONTHS, 1):
                if name.lower().startswith(match["month"]):
                    return _iso(match["year"], str(month), match["day"])
    return ""


def _iso(year: str | None, month: str, day: str) -> str:
    full_year = int(year or 0)  # no year counts as 2000, which has a 29 February
    if full_year < 100:
        full_year += 2000 if full_year < 70 else 1900
    try:
        iso = date(full_year, int(month), int(day)).isoformat()
    except ValueError:
        return ""
    return iso if year else "-" + iso[4:]


def _orders(dates: dict[int, dict[str, str]]) -> dict[str, int]:
    """Each order that some date proves, with the first row that proves it."""
    return {next(iter(found)): row for row, found in reversed(dates.items()) if len(found) == 1}


def _order_elsewhere(cells: Cells) -> str | None:
    orders: set[str] = set()
    for index in range(len(cells.sheet.headers)):
        filled = Cells(cells.sheet, index).filled()
        # Without a year, 9-17 may as well be opening hours.
        if all(re.match(r"\d+[-/]\d+[-/]\d", as_text(cell)) for cell in filled.values()):
            orders.update(_orders({row: parse_date(cell) for row, cell in filled.items()}))
    return orders.pop() if len(orders) == 1 else None


def _ask(cells: Cells, row: int, readings: dict[str, str], settled: str | None) -> str:
    options = {f"{int(iso[-2:])} {MONTHS[int(iso[-5:-3]) - 1]}": key for key, iso in readings.items()}
    if settled in options:
        return options[settled]
    raise Ambiguous(f"{cells.cite(row)} could be {' or '.join(options)}. Which is it?", list(options))
