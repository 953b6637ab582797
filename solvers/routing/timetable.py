"""A route's times, distances and loads, which all follow from the order of its visits."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ontology.classes.routing.problem import RELOAD, Break, RoutingProblem, Stop, Vehicle
from solvers.routing.legs import Legs, sites_of
from solvers.routing.loading import Amounts, aboard

DUST = 1e-7
_MOST_BREAK_LEGS = 80


@dataclass(frozen=True)
class Visit:
    """To a stop or, with RELOAD for its `index`, to the depot. `arrival` follows any break on the way."""

    index: int
    stop: Stop
    arrival: float
    wait: float
    service: float
    done: bool = False

    @property
    def begins(self) -> float:
        return self.arrival + self.wait

    @property
    def ends(self) -> float:
        return self.begins + self.service

    @property
    def closes(self) -> float | None:
        """Of the window in which it begins."""
        closes = _opening(self.stop, self.begins)[1]
        return None if closes == math.inf else closes

    @property
    def late(self) -> float:
        """The minutes by which it misses a soft window."""
        soft = self.stop.late_penalty is not None and self.stop.latest is not None
        return max(self.begins - (self.stop.latest or 0), 0) if soft else 0


@dataclass(frozen=True)
class Rest:
    """The break, on the leg that leads to the call with this number, or to the end."""

    leg: int
    begins: float
    length: float


@dataclass(frozen=True)
class _Times:
    calls: list[Visit]
    leaves: float
    returns: float
    rest: Rest | None
    overrun: float
    """The minutes by which it misses hard windows, the shift, the limit on duration or a break."""
    slack: float
    """How much later it could leave, to wait less."""


@dataclass(frozen=True)
class Trip:
    """A vehicle's whole route. `calls` holds its reloads too, and `lengths` the legs, to the end."""

    vehicle: Vehicle
    calls: list[Visit]
    lengths: list[float]
    leaves: float
    returns: float
    rest: Rest | None
    aboard: list[Amounts]
    """On leaving, and after each call."""
    possible: bool
    """Whether it has a road for each leg and keeps every hard time."""

    @cached_property
    def visits(self) -> list[Visit]:
        return [call for call in self.calls if call.index != RELOAD]

    @cached_property
    def distance(self) -> float:
        return math.fsum(self.lengths)

    @property
    def duration(self) -> float:
        return self.returns - self.leaves

    @property
    def cost(self) -> float:
        vehicle = self.vehicle
        return vehicle.fixed_cost + vehicle.km_cost * self.distance + vehicle.minute_cost * self.duration

    @cached_property
    def loads(self) -> Amounts:
        """All that it delivers."""
        return {m: math.fsum(visit.stop.loads[m] for visit in self.visits) for m in self.aboard[0]}

    @cached_property
    def peak(self) -> Amounts:
        """The most that is aboard at once."""
        return {measure: max(level[measure] for level in self.aboard) for measure in self.aboard[0]}


def trips(problem: RoutingProblem, routes: Mapping[str, Sequence[int]]) -> list[Trip]:
    """One for each vehicle that has stops, in the fleet's order."""
    driver = Driver(problem)
    return [
        driver.trip(vehicle, routes[vehicle.name]) for vehicle in problem.vehicles if routes.get(vehicle.name)
    ]


class Driver:
    def __init__(self, problem: RoutingProblem) -> None:
        self._problem, self.legs = problem, Legs(problem)
        self._paired = {stop for pair in problem.pairs for stop in pair}

    def trip(self, vehicle: Vehicle, route: Sequence[int]) -> Trip:
        """A leg with no road counts as nothing, so that a route that cannot be driven still has figures."""
        problem, sites = self._problem, sites_of(self._problem, vehicle, route)
        if vehicle.underway and list(route[: len(vehicle.underway.visits)]) != vehicle.underway.done:
            vehicle = vehicle.model_copy(update={"underway": None})
        measured = [values.tolist() for values in self.legs.between(sites[:-1], sites[1:])]
        roads = math.inf not in measured[1]
        lengths, times = (
            [0 if value == math.inf else value for value in values] + [0] * (vehicle.destination is None)
            for values in measured
        )
        best = _Clock(problem, vehicle, route, times).best()
        levels = aboard(problem, vehicle, route, self._paired)
        possible = roads and best.overrun <= DUST
        return Trip(vehicle, best.calls, lengths, best.leaves, best.returns, best.rest, levels, possible)

    def time_to_depot(self, vehicle: Vehicle, stop: int) -> float:
        sites = sites_of(self._problem, vehicle, [stop, RELOAD])
        time = float(self.legs.between(sites[1:2], sites[2:3])[1][0])
        return 0 if time == math.inf else time


class _Clock:
    def __init__(
        self, problem: RoutingProblem, vehicle: Vehicle, route: Sequence[int], times: list[float]
    ) -> None:
        self._vehicle, self._route, self._times, self._past = vehicle, route, times, vehicle.underway
        depot = problem.base(vehicle.depot).model_copy(update={"service": vehicle.reload_time})
        self._places = [depot if stop == RELOAD else problem.stops[stop] for stop in route]
        self._done = [
            Visit(each.stop, place, each.arrival, each.begins - each.arrival, each.ends - each.begins, True)
            for each, place in zip(self._past.visits if self._past else [], self._places, strict=False)
        ]
        self._over = len(self._done) == len(route)
        self._rest = None if self._past and self._past.rested is not None else vehicle.rest

    def best(self) -> _Times:
        """The break goes where it keeps every limit, then where it makes least late, then least long."""
        options = [plain := self._timed(None)]
        if (
            self._rest
            and plain.overrun > DUST
            and not (self._past and self._past.back is not None and self._over)
        ):
            departures = [
                self._vehicle.start,
                *(call.ends for call in self._run(self._vehicle.start, None).calls),
            ]
            legs = [leg for leg, time in enumerate(departures) if time <= self._rest.latest + DUST]
            options += [self._timed(leg) for leg in legs[len(self._done) :][::-1][:_MOST_BREAK_LEGS]]
        best = min(options, key=_merit)
        return replace(best, overrun=0) if self._over else best

    def _timed(self, break_leg: int | None) -> _Times:
        """The vehicle leaves late where that saves waiting (the forward slack of Savelsbergh, 1992)."""
        vehicle, times = self._vehicle, self._run(self._vehicle.start, break_leg)
        if times.slack > 0 and not self._past:
            times = self._run(vehicle.start + times.slack, break_leg)
        overrun = times.overrun + _over(times.returns, vehicle.end)
        overrun += _over(times.returns - times.leaves, vehicle.max_duration)
        if (rest := self._rest) and break_leg is None and times.leaves < rest.earliest + rest.length - DUST:
            # Of two routes that cannot be, one with its break is the nearer to what was asked.
            overrun += 1e6 * (times.returns > rest.latest + DUST)
        return replace(times, overrun=overrun)

    def _run(self, leaves: float, break_leg: int | None) -> _Times:
        past, calls, rest = self._past, list(self._done), self._past_rest()
        now = leaves if not past else calls[-1].ends if self._over else past.free
        waited, slack, overrun = 0.0, math.inf, 0.0
        for leg in range(len(calls), len(self._route) + 1):
            departs, now = now, now + self._times[leg]
            if leg == break_leg and self._rest:
                rest, idle = _rested(self._rest, leg, departs, now), max(self._rest.earliest - now, 0)
                overrun += _over(departs, self._rest.latest)
                slack = min(slack, waited + max(self._rest.latest - departs, 0))
                now, waited = now + idle + rest.length, waited + idle
            if leg < len(self._route):
                place = self._places[leg]
                begins, closes = _opening(place, now)
                arrives = past.back if past and past.back is not None and leg == len(self._done) else now
                calls.append(Visit(self._route[leg], place, arrives, begins - arrives, place.service))
                overrun, waited = overrun + _over(begins, place.deadline), waited + begins - now
                slack, now = min(slack, waited + max(closes - begins, 0)), begins + place.service
        if past and past.back is not None and self._over:
            now = past.back
        return _Times(calls, past.left if past else leaves, now, rest, overrun, min(waited, slack))

    def _past_rest(self) -> Rest | None:
        if not (self._past and self._past.rested is not None and self._vehicle.rest):
            return None
        leg = sum(call.arrival < self._past.rested + self._vehicle.rest.length / 2 for call in self._done)
        return Rest(leg, self._past.rested, self._vehicle.rest.length)


def _merit(times: _Times) -> tuple[float, ...]:
    lateness = sum(call.late * (call.stop.late_penalty or 0) for call in times.calls)
    return tuple(
        round(each, 6) for each in (times.overrun, lateness, times.returns - times.leaves, times.returns)
    )


def _rested(rest: Break, leg: int, departs: float, arrives: float) -> Rest:
    """At the stop that it leaves, or else at the one that it comes to, or else at the roadside."""
    if leg and departs >= rest.earliest:
        return Rest(leg, departs, rest.length)
    return Rest(leg, max(rest.earliest, arrives if arrives <= rest.latest else departs), rest.length)


def _opening(place: Stop, arrives: float) -> tuple[float, float]:
    """When service can begin, and when that window closes."""
    times = [place.earliest or 0, *(time for gap in place.closed for time in gap)]
    windows = list(pairwise([*times, math.inf if place.latest is None else place.latest]))[::2]
    opens, closes = next((window for window in windows if arrives <= window[1] + DUST), windows[-1])
    return max(arrives, opens), closes


def _over(value: float, limit: float | None) -> float:
    return 0 if limit is None or value <= limit + DUST else value - limit
