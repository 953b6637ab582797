"""Which day a time of day falls on."""

from collections.abc import Sequence

from ontology.classes.routing.problem import Vehicle
from ontology.phrasing import DAY

Window = tuple[float | None, float | None]

# Only for placing windows: without a shift end, 01:00 follows a 22:00 start, but 07:00 precedes 08:00.
OPEN_SHIFT = 12 * 60


def working_span(vehicles: Sequence[Vehicle]) -> tuple[float, float]:
    ends = [v.start + max(v.max_duration or 0, OPEN_SHIFT) if v.end is None else v.end for v in vehicles]
    return min(v.start for v in vehicles), max(ends)


def placed(window: Window, start: float, end: float) -> Window:
    """The window on the day that suits a shift from `start` to `end`."""
    earliest, latest = window
    if earliest is not None and latest is not None:
        opens, closes = earliest, latest + DAY * (latest < earliest)
        overlaps = {day: min(closes + day, end) - max(opens + day, start) for day in (0, DAY, -DAY)}
        day = max(overlaps, key=overlaps.__getitem__) if max(overlaps.values()) >= 0 else 0
        return max(opens + day, 0), closes + day
    if earliest is not None and earliest < start and earliest + DAY < end:
        return earliest + DAY, None
    if latest is not None and latest < start and latest + DAY - end < start - latest:
        return None, latest + DAY
    return window


def on_shift(time: float, start: float, end: float | None) -> float:
    """A time of day, on the next day if only there does it fall inside the shift."""
    return time + DAY * (time < start and time + DAY <= (start + OPEN_SHIFT if end is None else end))
