"""Stretches of time that meet."""

from collections.abc import Iterator, Mapping, Sequence

Span = tuple[float, float]


def overlap(first: Sequence[Span], second: Sequence[Span], buffer: float = 0) -> bool:
    return any(a < d + buffer and c < b + buffer for a, b in first for c, d in second)


def crowds(spans: Mapping[int, Sequence[Span]], buffer: float) -> Iterator[tuple[float, list[int]]]:
    """Each largest set that is there at one time, with that time."""
    events = sorted(
        event
        for at, each in spans.items()
        for start, end in each
        for event in ((start, 1, at), (end + buffer, -1, at))
    )
    present: dict[int, int] = {}
    growing, since = False, 0.0
    for time, step, at in events:
        if growing and step < 0:
            yield since, list(present)
        growing, since, present[at] = step > 0, time, present.get(at, 0) + step
        if not present[at]:
            del present[at]
