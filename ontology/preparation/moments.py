"""Weekdays, months and periods in a column of dates or times."""

import re
from datetime import date, datetime, timedelta

from ontology.instance import Cell
from ontology.phrasing import DAY, clock
from ontology.preparation.bench import Bench, cells_of, folded, position
from ontology.preparation.steps import Period
from ontology.tables import Sheet, parse_clock
from ontology.tables.cells import Cells, as_text
from ontology.tables.clock import split_date
from ontology.tables.dates import MONTHS as MONTHS
from ontology.tables.dates import YEAR_AND_MONTH, parse_date
from ontology.tables.days import WEEKDAYS as WEEKDAYS

_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
"""A date as a spreadsheet counts it, in days from 1900."""
UNDATED = datetime(1900, 1, 1)
"""The day on which times without a date are placed."""


def called(word: Cell, names: list[str]) -> str | None:
    """The weekday or month that "tue", "Tues." or "Tuesdays" stands for."""
    text = folded(word).rstrip(".")
    return next((name for name in names if len(text) > 2 and f"{name}s".lower().startswith(text)), None)


def holds_dates(sheet: Sheet, index: int) -> bool:
    cells = [cell for row in sheet.rows[:50] if (cell := row[index])]
    if (
        re.search(r"(?i)dat[eu]|day", sheet.headers[index])
        and cells
        and all(_SERIAL.fullmatch(as_text(cell)) for cell in cells)
    ):
        return True
    return 2 * sum(isinstance(cell, str) and _is_date(cell) for cell in cells) > len(cells)


def _is_date(text: str) -> bool:
    """Not "12.5" or "9-11", which are more often a number and a window."""
    plain = len(text) > 7 or "/" in text or any(map(str.isalpha, text)) or YEAR_AND_MONTH.fullmatch(text)
    return bool(plain and parse_date(text))


def read_moments(bench: Bench, sheet: Sheet, header: str) -> list[datetime | None]:
    index = position(sheet, header)
    if not holds_dates(sheet, index):
        minutes = bench.read(sheet, header, "clock")
        return [None if each is None else UNDATED + timedelta(minutes=float(each)) for each in minutes]
    moments: list[datetime | None] = []
    for row, (day, cell) in enumerate(
        zip(bench.read(sheet, header, "date"), cells_of(sheet, header), strict=True)
    ):
        if str(day).startswith("--"):
            raise Cells(sheet, index).error(row, "has no year. Write it as 2025-03-14.")
        text = as_text(cell)
        time = parse_clock(text) if split_date(text)[0] else 0
        time = round(float(text.replace(",", ".")) % 1 * DAY) if _SERIAL.fullmatch(text) else time
        moments.append(datetime.fromisoformat(str(day)) + timedelta(minutes=time or 0) if day else None)
    return moments


def start_of(moment: datetime, period: Period) -> datetime:
    """A week starts on Monday."""
    if period == "hour":
        return moment.replace(minute=0, second=0, microsecond=0)
    day = datetime(moment.year, moment.month, 1 if period == "month" else moment.day)
    return day - timedelta(days=day.weekday()) if period == "week" else day


def moved(moment: datetime, period: Period, count: int) -> datetime | None:
    """None where there is no such day, as for a month before 31 March."""
    try:
        if period != "month":
            return moment + timedelta(**{f"{period}s": count})
        years, month = divmod(moment.month - 1 + count, 12)
        return moment.replace(year=moment.year + years, month=month + 1)
    except (ValueError, OverflowError):
        return None


def written(moment: datetime, period: Period) -> str:
    if moment.date() <= UNDATED.date() + timedelta(days=1):
        return clock((moment - UNDATED).total_seconds() / 60)
    return f"{moment:%Y-%m-%d %H:%M}" if period == "hour" else f"{moment:%Y-%m-%d}"


def day_after(days: int) -> str:
    return (date.today() + timedelta(days=days)).isoformat()
