"""The checker's reading of all that one route must keep: loads, windows, limits, its break and its past."""

from collections.abc import Iterator

from ontology.classes.routing.problem import RELOAD, RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.phrasing import counted, listed, number
from solvers.routing.replay import Replay


class RouteChecker:
    def __init__(self, problem: RoutingProblem) -> None:
        self._problem, self._words = problem, Wording(problem.units)
        self._deliveries = dict(problem.pairs)
        self._picked_up = set(self._deliveries.values())

    def faults(self, route: Replay) -> Iterator[str]:
        if route.done == len(route.route):
            return
        for way in route.roadless:
            yield f"The route of {route.vehicle.name} goes from {way}, where there is no road."
        yield from self._loads_fit(route)
        yield from self._windows_are_met(route)
        yield from self._limits_hold(route)
        yield from self._break_is_taken(route)
        yield from self._future_is_open(route)

    def levels(self, route: Replay) -> list[dict[str, float]]:
        """What is aboard on each leg, from the stretch that each consignment travels."""
        stops, size, past = self._problem.stops, len(route.route), route.vehicle.underway
        changes = {measure: [0.0] * (size + 2) for measure in self._problem.units.loads}
        position = {stop: at for at, stop in enumerate(route.route)}
        reloads = [at for at, stop in enumerate(route.route) if stop == RELOAD]

        def carry(amounts: dict[str, float], taken: int, dropped: int) -> None:
            for measure, amount in amounts.items():
                changes[measure][taken + 1] += amount
                changes[measure][dropped + 1] -= amount

        def trip(at: int) -> tuple[int, int]:
            return max([-1, *(r for r in reloads if r < at)]), min([size, *(r for r in reloads if r >= at)])

        for at, index in enumerate(route.route):
            if index in self._deliveries:
                carry(stops[index].collects, at, position.get(self._deliveries[index], size))
            elif index != RELOAD and index not in self._picked_up:
                carry(stops[index].loads, trip(at)[0], at)
                carry(stops[index].collects, at, trip(at)[1])
        first, last = trip(route.done)
        for index in past.aboard if past else ():
            if not first < position.get(index, size) < last:
                carry(stops[index].loads, first, last)
        levels = [dict.fromkeys(changes, 0.0)]
        for leg in range(size + 1):
            levels.append({measure: levels[-1][measure] + changes[measure][leg] for measure in changes})
        return levels[1:]

    def _loads_fit(self, route: Replay) -> Iterator[str]:
        levels = self.levels(route)
        for measure, most in route.vehicle.capacity.items():
            if (peak := max(level[measure] for level in levels)) > most * (1 + 1e-9) + 1e-11:
                load, capacity = self._words.load(measure, peak), self._words.load(measure, most)
                yield f"The load of {route.vehicle.name} is {load}, over its capacity of {capacity}."

    def _windows_are_met(self, route: Replay) -> Iterator[str]:
        for index, place, begins in list(zip(route.route, route.places, route.begins, strict=True))[
            route.done :
        ]:
            grace = 0 if place.late_penalty is None else place.max_late
            if grace is not None and over(begins - grace, place.latest):
                yield (
                    f"{'The depot' if index == RELOAD else 'Stop'} {place.name} is reached by "
                    f"{route.vehicle.name} at {self._words.time(begins)}, outside its window "
                    f"{self._words.window(place)}"
                    f"{f' by more than {self._words.duration(grace)}' * bool(grace)}."
                )

    def _limits_hold(self, route: Replay) -> Iterator[str]:
        words, vehicle, duration = self._words, route.vehicle, route.returns - route.leaves
        for value, limit, write, claim in (
            (route.returns, vehicle.end, words.time, "ends at {}, after the shift's end at {}"),
            (duration, vehicle.max_duration, words.duration, "takes {}, over the limit of {}"),
            (route.distance, vehicle.max_distance, words.distance, "is {} long, over the limit of {}"),
            (len(route.stops), vehicle.max_stops, number, "has {} stops, over the limit of {}"),
            (
                route.route.count(RELOAD) + 1,
                vehicle.reloads + 1,
                number,
                "has {} trips, over the limit of {}",
            ),
        ):
            if over(value, limit):
                yield f"The route of {vehicle.name} {claim.format(write(value), write(limit or 0))}."

    def _break_is_taken(self, route: Replay) -> Iterator[str]:
        vehicle, rest = route.vehicle, route.vehicle.rest
        if not rest or (vehicle.underway and vehicle.underway.rested is not None):
            return
        if route.break_leg:
            missed = over(route.break_leg[0], rest.latest)
        else:
            missed = over(route.returns, rest.latest) and over(rest.earliest + rest.length, route.leaves)
        if missed:
            yield f"The route of {vehicle.name} goes without {self._words.rest(rest)}."

    def _future_is_open(self, route: Replay) -> Iterator[str]:
        name, past, ahead = route.vehicle.name, route.vehicle.underway, route.route[route.done :]
        if not past:
            return
        if past.finished:
            yield f"The day is over for {name}, but it has {counted(len(ahead), 'more visit')}."
        elif past.homeward and ahead[0] != RELOAD:
            yield f"The route of {name} goes on without a call at the depot, for which it has set off."
        absent = [
            self._problem.stops[index].name
            for index in ahead[: [*ahead, RELOAD].index(RELOAD)]
            if any(self._problem.stops[index].loads.values())
            and index not in {*past.aboard, *self._picked_up}
        ]
        if absent:
            yield f"The load for {listed(absent, 3)} is not aboard {name}, which has not been back for it."


def over(value: float, limit: float | None) -> bool:
    return limit is not None and value > limit + 1e-6
