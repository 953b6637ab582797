"""Rules as limits that the engine knows.

Which vehicle may take a stop, and which stops stay apart, are extra kinds of load. The engine cannot keep
stops together or in order, so a guess is fixed for it: their vehicle, and a time that falls between them.
Each attempt guesses differently, and any plan of the anchored problem keeps the rules.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

import numpy as np

from ontology.classes.routing.problem import Condition, RoutingProblem, Vehicle
from solvers.routing.legs import Legs
from solvers.routing.routes import Routes, carriers, detours, handed_over, without
from solvers.routing.ties import allowed_vehicles, groups
from solvers.routing.timetable import trips

Option = TypeVar("Option")
_CHOICES = 4
_INSTANT = 1e-3


@dataclass(frozen=True)
class Anchored:
    problem: RoutingProblem
    """It has no rules."""
    start: Routes
    required: frozenset[int] = frozenset()
    """The stops to keep, if not all can be served."""


def anchored(problem: RoutingProblem, rules: Sequence[Condition], guide: Routes, attempt: int) -> Anchored:
    """Attempt 0 stays as close to the `guide` as it can."""
    return _Anchoring(problem, rules, guide, attempt).result()


class _Anchoring:
    def __init__(
        self, problem: RoutingProblem, rules: Sequence[Condition], guide: Routes, attempt: int
    ) -> None:
        self._problem, self._rules, self._attempt = problem, rules, attempt
        self._legs, self._rng = Legs(problem), random.Random(attempt)
        self._allowed = allowed_vehicles(problem, rules)
        self._routes = self._relabelled({name: list(route) for name, route in guide.items()})
        self._fleet = {vehicle.name: vehicle for vehicle in self._chosen_fleet()}
        kept = handed_over(dict(sorted(self._routes.items(), key=lambda item: -len(item[1]))), [*self._fleet])
        self._routes = {name: kept.get(name, []) for name in self._fleet}
        self._apart = [rule.stops for rule in self._of("not_with")]
        self._required = {stop for rule in self._of("serve") for stop in rule.stops}
        self._stops = list(problem.stops)
        self._measures = dict(problem.units.loads)

    def result(self) -> Anchored:
        for group in groups(self._rules):
            self._keep_together(group)
        for name in dict.fromkeys(name for rule in self._of("use") for name in rule.vehicles):
            self._give_work(name)
        self._move_misplaced()
        self._split_times()
        self._add_loads()
        units = self._problem.units.model_copy(update={"loads": self._measures})
        fleet = list(self._fleet.values())
        changes = {"stops": self._stops, "vehicles": fleet, "units": units, "rules": []}
        problem = self._problem.model_copy(update=changes | {"unlimited_fleet": False})
        return Anchored(
            problem, {name: r for name, r in self._routes.items() if r}, frozenset(self._required)
        )

    def _of(self, form: str) -> list[Condition]:
        return [rule for rule in self._rules if rule.form == form]

    def _pick(self, ranked: Sequence[Option]) -> Option:
        if self._attempt < 2:
            return ranked[min(self._attempt, len(ranked) - 1)]
        return self._rng.choice(ranked[:_CHOICES])

    def _relabelled(self, routes: Routes) -> Routes:
        """Like vehicles swap whole routes where that leaves fewer stops on the wrong one."""

        def misplaced(name: str, route: list[int]) -> int:
            return sum(name not in self._allowed[stop] for stop in route if stop in self._allowed)

        named = {name for rule in self._rules for name in rule.vehicles}
        for kind in self._problem.kinds():
            for one in (vehicle.name for vehicle in kind if vehicle.name in named):
                for other in (vehicle.name for vehicle in kind):
                    a, b = routes.get(one, []), routes.get(other, [])
                    if misplaced(one, b) + misplaced(other, a) < misplaced(one, a) + misplaced(other, b):
                        routes[one], routes[other] = b, a
        return routes

    def _chosen_fleet(self) -> list[Vehicle]:
        barred = {name for rule in self._of("do_not_use") for name in rule.vehicles}
        fleet = [vehicle for vehicle in self._problem.vehicles if vehicle.name not in barred]
        most = int(min((rule.most for rule in self._of("vehicles")), default=len(fleet)))
        busiest = sorted(fleet, key=lambda v: -len(self._routes.get(v.name, [])))
        largest = sorted(busiest, key=lambda v: (-sum(v.capacity.values()), v.start - (v.end or np.inf)))
        shuffled = self._rng.sample(fleet, len(fleet))
        ranked = busiest if self._attempt == 0 else largest if self._attempt == 1 else shuffled
        wanted = {name for rule in self._of("use") for name in rule.vehicles}
        for names in sorted(self._allowed.values(), key=len):
            if not names & wanted:
                wanted.update([vehicle.name for vehicle in ranked if vehicle.name in names][:1])
        chosen = {v.name for v in sorted(ranked, key=lambda v: v.name not in wanted)[:most]}
        return [vehicle for vehicle in fleet if vehicle.name in chosen]

    def _hosts(self, stops: Sequence[int]) -> list[str]:
        """The vehicles that could take these stops beside those fixed on them, the likeliest first."""
        present = Counter(carriers(self._routes).get(stop) for stop in stops)
        rivals = {other for pair in self._apart if set(pair) & set(stops) for other in pair} - set(stops)
        hosts = []
        for name, vehicle in self._fleet.items():
            aboard = {stop for stop, names in self._allowed.items() if names == {name}}.union(stops)
            fits = all(
                sum(self._stops[stop].loads[measure] for stop in aboard) <= most * (1 + 1e-12)
                for measure, most in vehicle.capacity.items()
            )
            if fits and not aboard & rivals and all(name in self._allowed.get(s, {name}) for s in stops):
                hosts.append(name)
        return sorted(
            hosts,
            key=lambda name: (
                not rivals.isdisjoint(self._routes[name]),
                -present[name],
                min(detours(self._legs, self._routes[name], stops[0])),
            ),
        )

    def _keep_together(self, group: list[int]) -> None:
        hosts = self._hosts(group)
        # With no vehicle for them all, the rules can still be kept by serving only one.
        self._allowed |= dict.fromkeys(group if hosts else group[1:], {self._pick(hosts)} if hosts else set())

    def _give_work(self, name: str) -> None:
        if name not in self._fleet:
            return
        fixed = [stop for stop, names in self._allowed.items() if names == {name}]
        if not fixed:
            sites = np.arange(1, len(self._stops) + 1)
            away = self._legs.between(np.zeros_like(sites), sites)[1].tolist()
            route, vehicle = set(self._routes[name]), self._fleet[name]
            free = [
                index
                for index, stop in enumerate(self._stops)
                if name in self._allowed.get(index, {name})
                and all(stop.loads[measure] <= most for measure, most in vehicle.capacity.items())
                and (stop.latest is None or vehicle.start + away[index] <= stop.latest)
                and (vehicle.end is None or (stop.earliest or 0) + away[index] <= vehicle.end)
            ]
            fixed = (
                [self._pick(sorted(free, key=lambda stop: (stop not in route, away[stop])))] if free else []
            )
        self._allowed |= {stop: {name} for stop in fixed[:1]}
        self._required.update(fixed[:1])

    def _move_misplaced(self) -> None:
        """The search moves a stop only to its neighbours, so it might never find the right vehicle."""
        on = carriers(self._routes)
        misplaced = [stop for stop, names in self._allowed.items() if on.get(stop) not in names]
        for pair in self._apart:
            if on.get(pair[0]) == on.get(pair[1]):
                misplaced.append(self._pick(sorted(pair, key=lambda stop: stop in self._allowed)))
        for stop in dict.fromkeys([*misplaced, *sorted(self._required - on.keys())]):
            self._routes = without(self._routes, stop)
            if hosts := self._hosts([stop]):
                route = self._routes[self._pick(hosts) if stop in self._required else hosts[0]]
                route.insert(int(np.argmin(detours(self._legs, route, stop))), stop)

    def _split_times(self) -> None:
        pairs = [(rule.stops[0], rule.stops[1]) for rule in self._of("before")]
        for group in groups(self._of("before")):
            try:
                graph = {stop: [a for a, b in pairs if b == stop] for stop in group}
                order = list(TopologicalSorter(graph).static_order())
            except CycleError:
                self._allowed |= {stop: set() for stop in group[1:]}
                continue
            if all(self._allowed.get(stop) for stop in order):
                times = self._times(order, self._fleet[min(self._allowed[order[0]])])
                for first, second in pairs:
                    if first in times:
                        self._split(first, second, (times[first] + times[second]) / 2)

    def _times(self, order: list[int], vehicle: Vehicle) -> dict[int, float]:
        """A time for each stop of a group, rising along `order`."""
        route = self._routes[vehicle.name]
        if order[-1] in route and order[0] in route[route.index(order[-1]) :] and self._pick([False, True]):
            route.reverse()
        driven = trips(self._problem, {vehicle.name: route})
        now = {s: v.arrival + v.wait for trip in driven for s, v in zip(route, trip.visits, strict=True)}
        wished = [now.get(stop, vehicle.start) for stop in order]
        if wished != sorted(wished) or self._attempt > 1:
            end = max(driven[0].returns if driven else vehicle.start, vehicle.end or 0)
            anywhere = self._rng.uniform(vehicle.start, end)
            wished = [self._pick([wished[0], wished[-1], anywhere, anywhere])] * len(order)
        sites = np.array([0, *(stop + 1 for stop in order), 0])
        drives = self._legs.between(sites[:-1], sites[1:])[1].tolist()
        latest, limit = [], np.inf if vehicle.end is None else vehicle.end
        for stop, drive in zip(reversed(order), reversed(drives), strict=False):
            closes = self._stops[stop].latest
            limit = min(limit - drive - self._stops[stop].service, np.inf if closes is None else closes)
            latest.append(limit)
        times, free = {}, vehicle.start
        for stop, drive, wish, limit in zip(order, drives, wished, reversed(latest), strict=False):
            times[stop] = max(min(wish, limit), free + drive, self._stops[stop].earliest or 0)
            free = times[stop] + self._stops[stop].service + 4 * _INSTANT
        places = [at for at, stop in enumerate(route) if stop in times]
        for at, stop in zip(places, [stop for stop in order if stop in route], strict=True):
            route[at] = stop
        return times

    def _split(self, first: int, second: int, time: float) -> None:
        one, other = self._stops[first], self._stops[second]
        closes, opens = min(time, np.inf if one.latest is None else one.latest), time + _INSTANT
        self._stops[first] = one.model_copy(update={"latest": closes})
        self._stops[second] = other.model_copy(update={"earliest": max(opens, other.earliest or 0)})
        if closes < (one.earliest or 0) or (other.latest is not None and other.latest < opens):
            self._allowed[second] = set()

    def _add_loads(self) -> None:
        by_hosts: dict[frozenset[str], list[int]] = {}
        for stop, names in self._allowed.items():
            by_hosts.setdefault(frozenset(names), []).append(stop)
        loads = [(stops, {n: 0 for n in self._fleet if n not in names}) for names, stops in by_hosts.items()]
        loads += [(pair, dict.fromkeys(self._fleet, 1)) for pair in self._apart]
        extra = {f"rule {count}": (set(stops), room) for count, (stops, room) in enumerate(loads) if room}
        self._measures |= dict.fromkeys(extra, "")
        for index, site in enumerate(self._stops):
            more = {measure: float(index in stops) for measure, (stops, _) in extra.items()}
            self._stops[index] = site.model_copy(update={"loads": site.loads | more})
        for name, vehicle in self._fleet.items():
            more = {measure: room[name] for measure, (_, room) in extra.items() if name in room}
            self._fleet[name] = vehicle.model_copy(update={"capacity": vehicle.capacity | more})
