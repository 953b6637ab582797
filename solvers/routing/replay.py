"""The checker's own map and clock. On purpose, none of it is worked out the way the solver does it."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

from ontology.classes.routing.problem import RELOAD, RoutingProblem, Stop, Vehicle

_EARTH_DIAMETER_KM = 12742.0176
_HAIR = 1e-7


@dataclass
class Replay:
    """A route driven as tightly as it can be. If a time here breaks a limit, every timetable does.

    Its lists have an entry for each of `route`, reloads too. The first `done` of them are in the past.
    """

    vehicle: Vehicle
    route: list[int]
    places: list[Stop]
    distance: float
    roadless: list[str]
    done: int
    leaves: float = 0
    arrivals: list[float] = field(default_factory=list)
    begins: list[float] = field(default_factory=list)
    ends: list[float] = field(default_factory=list)
    returns: float = 0
    break_leg: tuple[float, float] | None = None
    """When the leg with the break begins and ends."""

    @property
    def stops(self) -> list[Stop]:
        return [place for index, place in zip(self.route, self.places, strict=True) if index != RELOAD]

    def lateness(self) -> list[float]:
        """For each of `route`, the minutes by which it misses a soft window."""
        return [
            0 if place.late_penalty is None or place.latest is None else max(0, begins - place.latest)
            for place, begins in zip(self.places, self.begins, strict=True)
        ]


def replay(problem: RoutingProblem, vehicle: Vehicle, route: list[int], break_leg: int | None) -> Replay:
    """The route of a vehicle that is underway begins with what it has done."""

    def base(number: int) -> tuple[int, Stop]:
        return len(problem.stops) + number if number else 0, [problem.depot, *problem.bases][number]

    calls = [base(vehicle.depot) if index == RELOAD else (index + 1, problem.stops[index]) for index in route]
    ends = [] if vehicle.destination is None else [base(vehicle.destination)]
    ways = list(pairwise([base(vehicle.origin), *calls, *ends]))
    legs = [_leg(problem, *way) for way in ways]
    roadless = [f"{a[1].name} to {b[1].name}" for (a, b), leg in zip(ways, legs, strict=True) if leg is None]
    lengths, times = zip(*(leg or (0, 0) for leg in legs), (0, 0), strict=True)
    done = len(vehicle.underway.visits) if vehicle.underway else 0
    result = Replay(vehicle, route, [place for _, place in calls], sum(lengths), roadless, done)
    _drive(result, times, vehicle.start, break_leg)
    if not done:
        _drive(result, times, _latest_departure(result, times, break_leg), break_leg)
    return result


def _drive(result: Replay, times: tuple[float, ...], leaves: float, break_leg: int | None) -> None:
    vehicle, past = result.vehicle, result.vehicle.underway
    result.arrivals, result.begins, result.ends = (
        [getattr(visit, name) for visit in past.visits] if past else []
        for name in ("arrival", "begins", "ends")
    )
    result.leaves = now = past.left if past else leaves
    if past:
        now = past.free if len(result.route) > result.done else past.visits[-1].ends
    for leg in range(result.done, len(result.route) + 1):
        arrival = now + times[leg]
        if leg == break_leg and vehicle.rest and not (past and past.rested is not None):
            arrival = max(arrival, vehicle.rest.earliest) + vehicle.rest.length
            result.break_leg = now, arrival
        known = past.back if past and leg == result.done else None
        if leg == len(result.route):
            result.returns = arrival if known is None else known
            return
        place, now = result.places[leg], arrival
        if place.earliest is not None and now < place.earliest:
            now = place.earliest
        for shuts, reopens in place.closed:
            now = reopens if shuts + _HAIR < now < reopens else now
        result.arrivals.append(arrival if known is None else known)
        result.begins.append(now)
        now += vehicle.reload_time if result.route[leg] == RELOAD else place.service
        result.ends.append(now)


def _latest_departure(soonest: Replay, times: tuple[float, ...], break_leg: int | None) -> float:
    """Backwards from the soonest return, the latest departure that costs nothing."""
    now, rest = soonest.returns, soonest.vehicle.rest
    for leg in reversed(range(len(soonest.route) + 1)):
        if leg < len(soonest.route):
            place, begins = soonest.places[leg], soonest.begins[leg]
            shuts = [time for time, _ in place.closed if time + _HAIR >= begins]
            closes = min([math.inf if place.latest is None else place.latest, *shuts])
            now = min(now - (soonest.ends[leg] - begins), max(closes, begins))
        now -= times[leg]
        if leg == break_leg and rest and soonest.break_leg:
            now = min(now - rest.length, max(rest.latest, soonest.break_leg[0]))
    return max(now, soonest.vehicle.start)


def _leg(
    problem: RoutingProblem, here: tuple[int, Stop], there: tuple[int, Stop]
) -> tuple[float, float] | None:
    """Its distance and its time, or None where there is no road."""
    travel, (origin, start), (destination, end) = problem.travel, here, there
    length: float | None = 0.0
    if travel.distances is not None:
        length = travel.distances[origin][destination]
    elif start.point and end.point:
        measure = _arc if travel.points == "degrees" else math.dist
        length = travel.detour * measure(start.point, end.point)
    if length is None:
        return None
    length = _rounded(length, travel.rounding)
    if travel.durations is not None:
        time = travel.durations[origin][destination]
        return None if time is None else (length, time)
    return length, length if travel.speed is None else length / (travel.speed / 60)


def _arc(here: tuple[float, float], there: tuple[float, float]) -> float:
    """The great circle, from the chord through the Earth."""
    ends = [
        (math.cos(lat) * math.cos(lon), math.cos(lat) * math.sin(lon), math.sin(lat))
        for lat, lon in (map(math.radians, point) for point in (here, there))
    ]
    return _EARTH_DIAMETER_KM * math.asin(min(math.dist(*ends) / 2, 1))


def _rounded(length: float, rounding: str) -> float:
    match rounding:
        case "nearest":
            return int(length + 0.5)
        case "up":
            return math.ceil(round(length, 9))
        case "down":
            return int(round(length, 9))
        case "one_decimal":
            return int(round(length * 10, 9)) / 10
    return length
