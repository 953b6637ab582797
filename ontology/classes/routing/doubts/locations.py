"""Points that are absent, swapped or far from all the others."""

import math
from statistics import median

from ontology.classes.routing.doubts.asking import depot_row, given, leave_out
from ontology.classes.routing.stops import is_on_earth
from ontology.classes.routing.travel import AXES, points_in_use
from ontology.classes.shared.doubts import ask, named, numbers, set_value
from ontology.classes.shared.values import factor
from ontology.gaps import Option, Review, settle
from ontology.phrasing import number

Point = tuple[float, float]

FAR_KM = 200
# A round that is spread over a whole country has no stop that stands out.
FAR_TIMES_USUAL = 8
_KM_PER_DEGREE = 111.2
_SWAP, _KEEP = "swap them", "keep as given"


class _Cloud:
    """Where most of the points lie. Medians, so that the strays do not drag it along."""

    def __init__(self, points: list[Point], degrees: bool) -> None:
        self._degrees = degrees
        middle = [median(axis) for axis in zip(*points, strict=True)]
        self._centre = min(points, key=lambda point: math.dist(point, middle), default=(0.0, 0.0))
        usual = sorted(map(self.km, points))[len(points) // 2] if len(points) > 2 else 0
        self._reach = max(FAR_KM, FAR_TIMES_USUAL * usual)

    def km(self, point: Point) -> float:
        north, east = point[0] - self._centre[0], point[1] - self._centre[1]
        if not self._degrees:
            return math.hypot(north, east)
        shrink = math.cos(math.radians((point[0] + self._centre[0]) / 2))
        return _KM_PER_DEGREE * math.hypot(north, ((east + 180) % 360 - 180) * shrink)

    def holds(self, point: Point) -> bool:
        return (not self._degrees or is_on_earth(point)) and self.km(point) <= self._reach


def check(review: Review) -> None:
    kind = points_in_use(review.instance)
    if kind is None:
        return
    points = _located(review, kind)
    if kind == "degrees":
        _set_aside_zeros(review, points)
        if not _unswapped(review, points):
            return
        _set_aside_impossible(review, points)
    if points:
        cloud = _Cloud(list(points.values()), kind == "degrees")
        _far_stops(review, points, cloud)
        _far_depot(review, cloud)


def _located(review: Review, kind: str) -> dict[int, Point]:
    stops = review.instance.tables["stops"]
    first, second = AXES[kind]
    km = factor(stops.units.get(first, ""), "km", f'column "{first}"') if kind == "plane" else 1
    pairs = enumerate(zip(numbers(stops, first), numbers(stops, second), strict=True))
    points = {row: (a * km, b * km) for row, (a, b) in pairs if a is not None and b is not None}
    replaced = depot_row(review) if "depot.lat" in review.instance.parameters else None
    if blank := [row for row in range(len(stops)) if row not in points and row != replaced]:
        text = f"There is no location for {named(stops, blank)}. What are the coordinates?"
        ask(review, "stops.location", "missing", text, leave_out(review, blank))
    return {row: point for row, point in points.items() if row != replaced}


def _set_aside_zeros(review: Review, points: dict[int, Point]) -> None:
    about = "stops.location.zero"
    if rows := [row for row, point in points.items() if point == (0, 0)]:
        text = (
            f"The location of {named(review.instance.tables['stops'], rows)} is 0, 0, in the Atlantic, "
            "which usually means that an address was not found. What are the coordinates?"
        )
        ask(review, about, "implausible", text, [*leave_out(review, rows), settle(about, _KEEP)])
        for row in rows:
            del points[row]


def _unswapped(review: Review, points: dict[int, Point]) -> bool:
    """Swap what the user agreed to swap. False while that question is open."""
    stops, about = review.instance.tables["stops"], "stops.location.swapped"
    rows = _swapped_rows(points)
    if not rows:
        return True
    which = "every row" if len(rows) == len(points) > 1 else named(stops, rows)
    if review.settled.get(about) == _SWAP:
        for row in rows:
            points[row] = stops.columns["lat"][row], stops.columns["lon"][row] = _flip(points[row])
        review.assumptions.append(f"Latitude and longitude are swapped back for {which}")
    lat, lon = points[rows[0]]
    text = (
        f"Latitude and longitude look swapped for {which}: {stops.place(rows[0])} has latitude "
        f"{number(lat, 5)} and longitude {number(lon, 5)}. Swap them?"
    )
    keep = [settle(about, _KEEP)] if all(is_on_earth(points[row]) for row in rows) else []
    ask(review, about, "implausible", text, [settle(about, _SWAP), *keep], suggest_first=True)
    return about in review.settled


def _swapped_rows(points: dict[int, Point]) -> list[int]:
    possible = [point for point in points.values() if is_on_earth(point)]
    if 2 * len(possible) < len(points):
        cloud = _Cloud([_flip(point) for point in points.values() if is_on_earth(_flip(point))], True)
        return [row for row, point in points.items() if is_on_earth(_flip(point)) and not cloud.holds(point)]
    cloud = _Cloud(possible, True)
    return [row for row, point in points.items() if not cloud.holds(point) and cloud.holds(_flip(point))]


def _set_aside_impossible(review: Review, points: dict[int, Point]) -> None:
    if rows := [row for row, point in points.items() if not is_on_earth(point)]:
        text = (
            f"The location of {named(review.instance.tables['stops'], rows)} is not on the map: a latitude "
            "lies between -90 and 90, and a longitude between -180 and 180. What are the coordinates?"
        )
        ask(review, "stops.location.range", "implausible", text, leave_out(review, rows))
        for row in rows:
            del points[row]


def _far_stops(review: Review, points: dict[int, Point], cloud: _Cloud) -> None:
    about = "stops.location.far"
    rows = [row for row, point in points.items() if not cloud.holds(point)]
    if rows and len(points) > 2:
        km = number(min(cloud.km(points[row]) for row in rows), 0)
        lie = "lies about" if len(rows) == 1 else "lie at least"
        text = f"{named(review.instance.tables['stops'], rows)} {lie} {km} km from the rest. Is that right?"
        ask(review, about, "implausible", text, [settle(about, _KEEP), *leave_out(review, rows)], True)


def _far_depot(review: Review, cloud: _Cloud) -> None:
    about, lat, lon = "depot.location", given(review, "depot.lat"), given(review, "depot.lon")
    if lat is None or lon is None or cloud.holds((lat, lon)):
        return
    possible, swapped = is_on_earth((lat, lon)), cloud.holds((lon, lat))
    swap = Option(label=_SWAP, edits=[set_value("depot.lat", lon), set_value("depot.lon", lat)])
    options = [swap] * swapped + [settle(about, _KEEP)] * possible
    where = f"about {number(cloud.km((lat, lon)), 0)} km from the stops" if possible else "not on the map"
    question = "Are its latitude and longitude swapped?" if swapped else "Is that right?"
    text = f"The depot at {number(lat, 5)}, {number(lon, 5)} is {where}. {question}"
    ask(review, about, "implausible", text, options, suggest_first=bool(options) and (lat, lon) != (0, 0))


def _flip(point: Point) -> Point:
    return point[1], point[0]
