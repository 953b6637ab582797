"""The stops that no vehicle could serve even if it had nothing else to do, each with its reason."""

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np

from ontology.classes.routing.problem import Condition, RoutingProblem, Stop, Vehicle
from ontology.classes.routing.rules import spoken
from ontology.classes.routing.wording import Wording
from ontology.phrasing import listed
from solvers.routing.legs import Floats, Legs, sites_of

_DUST = 1e-6

Leg = tuple[float, float]
"""Its distance and its time."""


def obstacles(problem: RoutingProblem, among: Iterable[int] | None = None) -> dict[int, str]:
    """Reasons by stop index. Each is a proof, since it rests on the shortest ways there and back."""
    done = {stop for vehicle in problem.vehicles if vehicle.underway for stop in vehicle.underway.done}
    wanted = [stop for stop in (range(len(problem.stops)) if among is None else among) if stop not in done]
    if not wanted:
        return {}
    trips, takers = LoneTrips(problem), _Takers(problem)
    pairs = {stop: pair for pair in problem.pairs for stop in pair if pair[0] not in done}
    reasons = {}
    for index in wanted:
        tour = pairs.get(index, (index,))
        kinds, rules = takers.of(tour)
        clauses = listed(list(dict.fromkeys(spoken(rule, problem) for rule in rules)), 2)
        if not kinds:
            reasons[index] = (
                f"no {problem.units.vehicle} {f'may take it, as {clauses}' if rules else 'is left'}"
            )
        elif reason := trips.reason({stop: problem.stops[stop] for stop in tour}, kinds):
            reasons[index] = reason + f"; and {clauses}" * bool(rules)
    return reasons


class _Takers:
    """The vehicles that the hard rules leave to some stops, one of each kind."""

    def __init__(self, problem: RoutingProblem) -> None:
        hard = [rule for rule in problem.rules if rule.penalty is None]
        self._barring = [rule for rule in hard if rule.form == "do_not_use"]
        self._kinds = [
            kind for kind in problem.kinds() if not (kind[0].underway and kind[0].underway.finished)
        ]
        self._rules: dict[int, list[Condition]] = {}
        for rule in hard:
            for stop in rule.stops if rule.form in ("on", "not_on") else ():
                self._rules.setdefault(stop, []).append(rule)
        self._found: dict[tuple[int, ...], list[Vehicle]] = {}

    def of(self, stops: Sequence[int]) -> tuple[list[Vehicle], list[Condition]]:
        own = [rule for stop in stops for rule in self._rules.get(stop, [])]
        if (key := tuple(map(id, own))) not in self._found:
            named = [(set(rule.vehicles), rule.form == "on") for rule in own + self._barring]
            able = (
                [v for v in kind if all((v.name in names) == on for names, on in named)]
                for kind in self._kinds
            )
            self._found[key] = [kind[0] for kind in able if kind]
        return self._found[key], own if self._found[key] else own + self._barring


class LoneTrips:
    def __init__(self, problem: RoutingProblem) -> None:
        self._problem, self._words, self._noun = problem, Wording(problem.units), problem.units.vehicle
        self._legs, self._sites, travel = Legs(problem), len(problem.sites), problem.travel
        # In a matrix, or after rounding, the way by another stop can beat the direct one.
        self._direct = travel.distances is None and travel.durations is None and travel.rounding == "none"
        self._ways: dict[tuple[int, bool, bool], tuple[Floats, Floats]] = {}

    def reason(self, tour: dict[int, Stop], kinds: Sequence[Vehicle]) -> str | None:
        """`tour` holds, by index, one stop or a pickup and its delivery."""
        roomy = [vehicle for vehicle in kinds if not _excess(tour.values(), vehicle)]
        if not roomy:
            return self._too_large(list(tour.values()), kinds)
        roomy.sort(key=lambda vehicle: vehicle.start)
        reasons: list[str | None] = []
        for direct in (True,) if self._direct else (True, False):
            reasons = []
            for vehicle in roomy:
                reasons.append(self._out_of_reach(tour, vehicle, self._legs_of(list(tour), vehicle, direct)))
                if not reasons[-1]:
                    return None
        if len(set(reasons)) == 1:
            return reasons[0]
        return f"no {self._noun} that can carry it can get there and back; for {roomy[0].name}, {reasons[0]}"

    def _too_large(self, stops: list[Stop], kinds: Sequence[Vehicle]) -> str:
        sizes = {m: max(_size(stop, m) for stop in stops) for m in stops[0].loads}
        for measure, load in sizes.items():
            if all(measure in _excess(stops, vehicle) for vehicle in kinds):
                most = self._words.load(measure, max(vehicle.capacity[measure] for vehicle in kinds))
                size = "heavier" if measure == "weight" else "larger"
                amount = self._words.load(measure, load)
                return f"its load of {amount} is {size} than any {self._noun}'s capacity ({most} at most)"
        return f"no {self._noun} has the capacity for {self._words.loads(sizes)} at once"

    def _legs_of(self, tour: list[int], vehicle: Vehicle, direct: bool) -> list[Leg]:
        done = vehicle.underway.done[-1:] if vehicle.underway else []
        sites = sites_of(self._problem, vehicle, done + tour)[len(done) :].tolist()
        legs = []
        for at, (origin, destination) in enumerate(pairwise(sites)):
            homeward, inner = at == len(tour), 0 < at < len(tour)
            if inner and direct:
                lengths, times = self._legs.between(np.array([origin]), np.array([destination]))
                legs.append((float(lengths[0]), float(times[0])))
            else:
                lengths, times = self._from(destination if homeward else origin, homeward, direct)
                site = origin if homeward else destination
                legs.append((float(lengths[site]), float(times[site])))
        return legs + [(0.0, 0.0)] * (vehicle.destination is None)

    def _from(self, site: int, homeward: bool, direct: bool) -> tuple[Floats, Floats]:
        """Distances and times from the site to every other, or back."""
        every = np.arange(self._sites)

        def ways(at: int) -> tuple[Floats, Floats]:
            one = np.array([at])
            return self._legs.between(every, one) if homeward else self._legs.between(one, every)

        if (key := (site, homeward, direct)) not in self._ways:
            self._ways[key] = ways(site) if direct else (_least(ways, site, 0), _least(ways, site, 1))
        return self._ways[key]

    def _out_of_reach(self, tour: dict[int, Stop], vehicle: Vehicle, legs: list[Leg]) -> str | None:
        words, stops = self._words, list(tour.values())
        if math.inf in (times := [time for _, time in legs]):
            return "no road leads to it" if times[-1] < math.inf else "no road leads back from it"
        now, opened = vehicle.underway.free if vehicle.underway else vehicle.start, ""
        for stop, time in zip(stops, times, strict=False):
            arrival, subject = now + time, "it" if len(stops) == 1 else words.stop(stop.name)
            now = max([arrival, stop.earliest or 0, *(b for a, b in stop.closed if a + _DUST < arrival < b)])
            if stop.deadline is not None and now > stop.deadline + _DUST:
                return (
                    f"{subject} cannot be reached in its window, which closes at "
                    f"{words.time(stop.deadline)}; the earliest arrival is {words.time(arrival)}"
                )
            opened = f"its window opens at {words.time(now)}, so " if now > arrival else opened
            now += stop.service
        if vehicle.end is not None and now + times[-1] > vehicle.end + _DUST:
            return (
                f"it cannot be reached within the shift, which ends at {words.time(vehicle.end)}; "
                f"{opened}the earliest return is {words.time(now + times[-1])}"
            )
        busy, km = sum(times) + sum(stop.service for stop in stops), sum(length for length, _ in legs)
        trip = "the trip there" + " and back" * (vehicle.destination is not None)
        if vehicle.max_duration is not None and busy > vehicle.max_duration + _DUST:
            limit = words.duration(vehicle.max_duration)
            return f"{trip} takes {words.duration(busy)}, over the limit of {limit}"
        if vehicle.max_distance is not None and km > vehicle.max_distance + _DUST:
            return f"{trip} is {words.distance(km)}, over the limit of {words.distance(vehicle.max_distance)}"
        return None


def _size(stop: Stop, measure: str) -> float:
    return max(stop.loads[measure], stop.collects.get(measure, 0))


def _excess(stops: Iterable[Stop], vehicle: Vehicle) -> list[str]:
    limits = vehicle.capacity.items()
    return [m for stop in stops for m, most in limits if _size(stop, m) > most * (1 + 1e-9)]


def _least(ways: Callable[[int], tuple[Floats, Floats]], site: int, quantity: int) -> Floats:
    """The least distance (0) or time (1) to each site (Dijkstra, 1959)."""
    least = ways(site)[quantity]
    done = np.zeros(len(least), bool)
    for _ in range(len(least)):
        nearest = int(np.where(done, np.inf, least).argmin())
        done[nearest] = True
        least = np.minimum(least, least[nearest] + ways(nearest)[quantity])
    return least
