"""When each stop may be served: one window or several, hard or soft."""

import re
from itertools import pairwise

from ontology.classes.routing import days, names
from ontology.classes.routing.days import Window
from ontology.classes.routing.problem import Stop
from ontology.classes.shared.names import flag, labels
from ontology.classes.shared.values import column, parameter
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK
from ontology.tables.cells import has_value
from ontology.tables.clock import parse_windows

USUAL_PENALTY = 1
"""For each minute, where a window is said to be soft and no more."""
_NEVER = float("inf")


def set_windows(instance: Instance, sites: dict[int, Stop], span: tuple[float, float] | None) -> None:
    """`sites` are by row, and still hold times of day. A standard file has no `span` of the working day."""
    table = instance.tables["stops"]
    clock = CLOCK if span else ""
    second = list(zip(column(table, "earliest2", clock), column(table, "latest2", clock), strict=True))
    listed, shut = labels(table, "windows"), labels(table, "closed")
    for row, stop in sites.items():
        own = stop.earliest, stop.latest
        opened = [days.placed(each, *span) if span else each for each in _read(table, row, "windows", listed)]
        if opened:
            stop.earliest, stop.latest, stop.closed = _merged(opened)
            # A time of the stop's own moves that end of its windows.
            opens, closes = (
                days.placed(each, *span) if span else each for each in ((own[0], None), (None, own[1]))
            )
            stop.earliest = stop.earliest if opens[0] is None else opens[0]
            stop.latest = stop.latest if closes[1] is None else closes[1]
        elif both := [each for each in (own, second[row]) if each != (None, None)]:
            placed = [days.placed(each, *span) if span else each for each in both]
            stop.earliest, stop.latest, stop.closed = _merged(placed)
        if shut[row].casefold() == names.NOTHING:
            stop.closed = []
        elif shut[row] or stop.closed:
            gaps = [days.placed(each, *span) if span else each for each in _read(table, row, "closed", shut)]
            _close(stop, [*stop.closed, *gaps])
        if stop.latest is not None and stop.latest < (stop.earliest or 0):
            raise InputError(f"The window of stop {stop.name} closes before it opens. Swap its two times.")


def soften(instance: Instance, stops: dict[int, Stop]) -> None:
    table, minutes = instance.tables["stops"], "" if names.is_standard(instance) else "min"
    usual, grace = parameter(instance, "stops.late_penalty"), parameter(instance, "stops.max_late", minutes)
    penalties, graces = column(table, "late_penalty"), column(table, "max_late", minutes)
    marks = labels(table, "soft")
    for row, stop in stops.items():
        mark = marks[row].casefold()
        soft = {"soft": True, "flexible": True, "hard": False, "strict": False}.get(mark, flag(mark))
        if soft is None and has_value(mark):
            raise InputError(f'{table.place(row)}, "soft": "{marks[row]}" is not known. Write soft or hard.')
        penalty = usual if penalties[row] is None else penalties[row]
        most = grace if graces[row] is None else graces[row]
        if stop.latest is not None and (soft or (soft is None and (penalty is not None or most))):
            stop.late_penalty, stop.max_late = USUAL_PENALTY if penalty is None else penalty, most


def _read(table: Table, row: int, name: str, cells: list[str]) -> list[Window]:
    if not (cells[row] and has_value(cells[row])):
        return []
    if re.fullmatch(r"\s*\d+\s*", cells[row]) or (windows := parse_windows(cells[row])) is None:
        raise InputError(
            f'{table.place(row)}, "{name}": "{cells[row]}" cannot be read. Write it as 8-10; 14-16.'
        )
    return windows


def _merged(windows: list[Window]) -> tuple[float | None, float | None, list[tuple[float, float]]]:
    """The first opening, the last closing and the gaps between."""
    spans: list[list[float]] = []
    for opens, closes in sorted(
        (-_NEVER if a is None else a, _NEVER if b is None else b) for a, b in windows
    ):
        if spans and opens <= spans[-1][1]:
            spans[-1][1] = max(spans[-1][1], closes)
        else:
            spans.append([opens, closes])
    first, last = (None if abs(time) == _NEVER else time for time in (spans[0][0], spans[-1][1]))
    return first, last, [(one[1], other[0]) for one, other in pairwise(spans)]


def _close(stop: Stop, gaps: list[Window]) -> None:
    """Afterwards the gaps are apart, and lie wholly inside the window."""
    opens = -_NEVER if stop.earliest is None else stop.earliest
    closes = _NEVER if stop.latest is None else stop.latest
    spans = [(opens, closes)]
    for start, end in gaps:
        start, end = -_NEVER if start is None else start, _NEVER if end is None else end
        parts = (part for a, b in spans for part in ((a, min(b, start)), (max(a, end), b)))
        spans = [(a, b) for a, b in parts if a < b or (a == b and opens == closes)]
    if not spans:
        raise InputError(f"Stop {stop.name} is closed for the whole of its window. Change one of the two.")
    stop.earliest, stop.latest, stop.closed = _merged(list(spans))
