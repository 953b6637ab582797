"""The checker's own map and clock. On purpose, none of it is worked out the way the solver does it."""

import math
from dataclasses import dataclass
from itertools import pairwise

from ontology.classes.routing.problem import RoutingProblem, Stop, Vehicle

_EARTH_DIAMETER_KM = 12742.0176


@dataclass(frozen=True)
class Replay:
    """A route driven as tightly as it can be. If a time here breaks a limit, every timetable does."""

    stops: list[Stop]
    distance: float
    leaves: float
    arrivals: list[float]
    begins: list[float]
    returns: float

    def load(self, measure: str) -> float:
        return sum(stop.loads[measure] for stop in self.stops)


def replay(problem: RoutingProblem, vehicle: Vehicle, indices: list[int]) -> Replay:
    stops = [problem.stops[index] for index in indices]
    legs = [_leg(problem, a, b) for a, b in pairwise([0, *(index + 1 for index in indices), 0])]
    times = [time for _, time in legs]
    # Backwards from the soonest return, the latest departure that costs nothing.
    leaves = _clock(stops, times, vehicle.start)[2] - times[-1]
    for stop, time in zip(reversed(stops), reversed(times[:-1]), strict=True):
        leaves = min(leaves - stop.service, math.inf if stop.latest is None else stop.latest) - time
    leaves = max(leaves, vehicle.start)
    return Replay(stops, sum(length for length, _ in legs), leaves, *_clock(stops, times, leaves))


def _clock(stops: list[Stop], times: list[float], now: float) -> tuple[list[float], list[float], float]:
    arrivals, begins = [], []
    for position, stop in enumerate(stops):
        now += times[position]
        arrivals.append(now)
        if stop.earliest is not None and now < stop.earliest:
            now = stop.earliest
        begins.append(now)
        now += stop.service
    return arrivals, begins, now + times[-1]


def _leg(problem: RoutingProblem, origin: int, destination: int) -> tuple[float, float]:
    travel = problem.travel
    here, there = (
        (problem.stops[site - 1] if site else problem.depot).point for site in (origin, destination)
    )
    length = 0.0
    if travel.distances is not None:
        length = travel.distances[origin][destination]
    elif here and there:
        length = travel.detour * (_arc(here, there) if travel.points == "degrees" else math.dist(here, there))
    length = _rounded(length, travel.rounding)
    if travel.durations is not None:
        return length, travel.durations[origin][destination]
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
