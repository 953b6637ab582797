"""A column of times of day. A plain number in it means what the whole column allows."""

import re
from collections.abc import Callable

from ontology import phrasing, units
from ontology.phrasing import DAY
from ontology.tables.ambiguous import Ambiguous
from ontology.tables.cells import Cells, as_text
from ontology.tables.clock import parse_clock, parse_window, split_date
from ontology.tables.headers import split_header

_PLAIN = re.compile(r"\d{1,6}(?:[.,]\d{1,20})?")
_NOT_A_TIME = "is not a time of day. Write it as 08:30 or 8:30am."
_IGNORE_DATES = "ignore the dates"
_SERIAL_DAYS = 20_000
"""Excel counts days from 1900, so a number above this with a fraction is a date and a time."""

Reading = Callable[[float], float | None]


def read_times(cells: Cells, end: int | None, settled: str | None) -> dict[int, float]:
    """Minutes after midnight by row. `end` is 0 or 1 for that end of a window, and None for a time."""
    texts = {row: as_text(cell).strip() for row, cell in cells.filled().items()}
    plain = {row: text.replace(",", ".") for row, text in texts.items() if _PLAIN.fullmatch(text)}
    times = _read_plain(cells, plain, len(plain) == len(texts), settled) if plain else {}
    for row, text in texts.items():
        if row in plain:
            continue
        if (time := parse_clock(text)) is not None:
            times[row] = (time or float(DAY)) if end == 1 else time
        elif (window := parse_window(text)) is None:
            raise cells.error(row, _NOT_A_TIME if end is None else _NOT_A_TIME[:-1] + ", or 9-11am.")
        elif end is None and window != (None, None):
            raise cells.error(row, "is a window, and one time is needed here. Write it as 08:30.")
        elif (time := window[end or 0]) is not None:
            times[row] = float(time)
    if settled != _IGNORE_DATES:
        _require_one_day(cells, texts)
    return times


def _require_one_day(cells: Cells, texts: dict[int, str]) -> None:
    first = ""
    for row, text in texts.items():
        date = split_date(text)[0]
        first = first or date
        if date and date != first:
            raise Ambiguous(
                f"{cells.cite(row)} is on another day than the rows above it ({first}). Shall I ignore "
                "the dates and take all the times as one day's? If not, keep one day's rows in the file.",
                [_IGNORE_DATES],
                _IGNORE_DATES,
            )


def _read_plain(cells: Cells, plain: dict[int, str], alone: bool, settled: str | None) -> dict[int, float]:
    values = {row: float(text) for row, text in plain.items()}
    unit = split_header(cells.header)[1]
    if unit in ("min", "s"):
        return {row: units.convert(value, unit, "min") for row, value in values.items()}
    readings = _readings(list(plain.values()), alone)
    results = [{row: reading(value) for row, value in values.items()} for reading in readings]
    fitting = [
        {row: time for row, time in result.items() if time is not None}
        for result in results
        if None not in result.values()
    ]
    if not fitting:
        raise cells.error(next(row for row, time in results[0].items() if time is None), _NOT_A_TIME)
    differing = next((row for row in values if fitting[0][row] != fitting[-1][row]), None)
    if differing is None:
        return fitting[0]
    fitting.sort(key=lambda result: not _on_quarters(result))
    if fitting[0] == results[0] and _on_quarters(fitting[0]) and not _on_quarters(fitting[1]):
        return fitting[0]
    options = {phrasing.clock(result[differing]): result for result in fitting}
    if settled in options:
        return options[settled]
    labels = list(options)
    raise Ambiguous(
        f"{cells.cite(differing)} could be {' or '.join(labels)}. Which is it?", labels, labels[0]
    )


def _readings(texts: list[str], alone: bool) -> list[Reading]:
    """The ways to read these numbers, the usual one first. `alone`: no cell is written as 8:30."""
    values = [float(text) for text in texts]
    fractional = [text for text, value in zip(texts, values, strict=True) if value % 1]
    if fractional and all(value < 2 or value > _SERIAL_DAYS for value in values):
        return [_day_fraction]
    if fractional:
        as_typed = all(re.fullmatch(r"\d+\.[0-5]\d", text) for text in fractional)
        return [_hours_dot_minutes] if as_typed else [_hours_dot_minutes, _decimal_hours]
    padded = any(re.fullmatch(r"0\d{3}", text) for text in texts)
    if max(values) <= 24 and not padded:
        return [_decimal_hours]
    if padded or min(values) >= 1000:
        return [_four_digits]
    return [_hours_or_four_digits, _minutes] if alone else [_hours_or_four_digits]


def _on_quarters(times: dict[int, float]) -> bool:
    return all(time % 15 == 0 for time in times.values())


def _day_fraction(value: float) -> float:
    minutes = (value % 1 if value > _SERIAL_DAYS else value) * DAY
    # A fraction saved as 0.3542 is seconds off the whole minute that it stands for.
    return float(round(minutes)) if abs(minutes - round(minutes)) < 0.1 else round(minutes * 60) / 60


def _hours_dot_minutes(value: float) -> float | None:
    return parse_clock(f"{value:.2f}") if round(value, 2) == value else None


def _decimal_hours(value: float) -> float | None:
    """Only times on five minutes count, so that 8.3 is half past eight and not 08:18."""
    minutes = 5.0 * round(value * 12)
    return minutes if abs(minutes - value * 60) < 0.25 and minutes <= DAY else None


def _four_digits(value: float) -> float | None:
    return parse_clock(f"{value:04.0f}")


def _hours_or_four_digits(value: float) -> float | None:
    return value * 60 if value <= 24 else _four_digits(value)


def _minutes(value: float) -> float | None:
    return value if value <= DAY else None
