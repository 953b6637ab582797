"""Where the paths, marks and names of a map go."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from agent.report.sizes import (
    LETTER,
    LINE,
    MARGIN,
    TALLEST,
    WIDTH,
    Layout,
    Spot,
    shortened,
)
from ontology.phrasing import number
from ontology.picture import (
    Map,
    Point,
    Series,
    round_step,
)

MOST_NAMED = 60


def map_layout(picture: Map) -> Layout:
    points = [*(point for path in picture.paths for point in path.points), *picture.bases, *picture.left_out]
    xs, ys = [point.x for point in points] or [0], [point.y for point in points] or [0]
    across, down = max(xs) - min(xs), max(ys) - min(ys)
    size = max(across / (WIDTH - 4 * MARGIN), down / (TALLEST - 2 * MARGIN)) or 1
    height, middle, top = round(down / size + 3 * MARGIN), min(xs) + across / 2, max(ys)

    def place(point: Point) -> Spot:
        x, y = WIDTH / 2 + (point.x - middle) / size, MARGIN + (top - point.y) / size
        return Spot(round(x, 1), round(y, 1), point.label)

    bases, left_out = [*map(place, picture.bases)], [*map(place, picture.left_out)]
    paths = [_path(path, place) for path in picture.paths]
    marks = [*bases, *left_out, *(spot for path in paths for spot in path["marks"])]
    sparse, step = len(marks) <= MOST_NAMED, round_step(size * 70)
    return {
        "height": height,
        "paths": paths,
        "bases": bases,
        "left_out": left_out,
        "sparse": sparse,
        "radius": 4.5 if sparse else 2.6 if len(marks) < 1500 else 1.3,
        "names": list(_names(marks, _along(picture.paths, place)) if sparse else _names(bases, [])),
        "scale": {"length": round(step / size, 1), "text": f"{number(step)} {picture.unit}"},
    }


def _path(path: Series, place: Callable[[Point], Spot]) -> Layout:
    """Legs to and from an unmarked point are kept apart, to be drawn lightly: they cross everything else."""
    spots = [*map(place, path.points)]
    legs = [(one, two, bool(one.label) != bool(two.label)) for one, two in pairwise(spots)]
    marks = [spot for spot in spots if spot.label]
    return {
        "name": path.name,
        "line": "".join(f"M{one}L{two}" for one, two, light in legs if not light),
        "light": "".join(f"M{one}L{two}" for one, two, light in legs if light),
        "marks": marks,
        "badge": max(marks, key=lambda spot: _length(spot, spots[0]), default=None),
        "arrows": [_arrow(one, two) for one, two, _ in legs if _length(one, two) > 34],
    }


def _length(one: Spot, two: Spot) -> float:
    return math.hypot(two.x - one.x, two.y - one.y)


def _arrow(one: Spot, two: Spot) -> str:
    angle = math.degrees(math.atan2(two.y - one.y, two.x - one.x))
    return f"translate({(one.x + two.x) / 2:.1f} {(one.y + two.y) / 2:.1f}) rotate({angle:.0f})"


def _along(paths: Sequence[Series], place: Callable[[Point], Spot]) -> list[Spot]:
    """Points on every leg, a few pixels apart."""
    legs = [leg for path in paths for leg in pairwise(map(place, path.points))]
    return [
        Spot(one.x + (two.x - one.x) * step / steps, one.y + (two.y - one.y) * step / steps)
        for one, two in legs
        for steps in [int(_length(one, two) / 6) + 1]
        for step in range(steps)
    ]


def _names(spots: Sequence[Spot], lines: Sequence[Spot]) -> Iterator[Spot]:
    """Each name goes on the free side of its mark that covers least line. With none, it is only a tooltip."""
    taken = [(spot.x - 6, spot.y - 6, 12.0, 12.0) for spot in spots]
    for spot in spots:
        name = shortened(spot.label)
        wide = LETTER * len(name)
        sides = ((11, -LINE / 2), (-11 - wide, -LINE / 2), (-wide / 2, -LINE - 9), (-wide / 2, 9))
        free = [
            (sum(x < dot.x < x + wide and y < dot.y < y + LINE for dot in lines), order, x, y)
            for order, (x, y) in enumerate((spot.x + dx, spot.y + dy) for dx, dy in sides)
            if 0 < x < WIDTH - wide
            and all(x > a + w or a > x + wide or y > b + h or b > y + LINE for a, b, w, h in taken)
        ]
        if free:
            *_, x, y = min(free)
            taken.append((x, y, wide, LINE))
            yield Spot(round(x + wide / 2, 1), round(y + LINE - 3, 1), name)
