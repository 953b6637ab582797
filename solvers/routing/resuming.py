"""A running day: what the instance's starting plan has done by `now`, and which vehicles are lost."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ontology.classes.routing import schema as static
from ontology.classes.routing.problem import RELOAD, Condition, Past, RoutingProblem, Underway, Vehicle
from ontology.classes.routing.wording import Wording, minutes_in
from ontology.instance import Instance
from ontology.phrasing import listed
from ontology.plan import Row
from solvers.routing.routes import routes_in

if TYPE_CHECKING:
    from solvers.routing.timetable import Driver, Trip

_ROUNDING = 0.56
"""A plan's tables give times to the minute, and waits to a tenth."""
_DUST = 1e-6


def schema(instance: Instance) -> RoutingProblem:
    problem = static.schema(instance)
    if problem.now is not None:
        _Day(problem, problem.now, instance.start_tables).resume()
    for vehicle in problem.vehicles:
        _withdraw(problem, vehicle)
    return problem


def _withdraw(problem: RoutingProblem, vehicle: Vehicle) -> None:
    """A vehicle that is taken away later must be back by then, and one that has no time left stays in."""
    ends = [time for time in (vehicle.end, vehicle.out_from) if time is not None]
    if vehicle.underway and vehicle.underway.finished:
        return
    if (
        ends
        and min(ends) <= vehicle.start
        and not vehicle.underway
        and (problem.now or vehicle.out_from is not None)
    ):
        says = (
            f"{vehicle.name} is out of action"
            if min(ends) != vehicle.end
            else f"{vehicle.name}'s shift is over"
        )
        rule = Condition(
            name=says, text=says, says=says, form="do_not_use", vehicles=[vehicle.name], column="out"
        )
        problem.rules.append(rule)
        vehicle.end = None if vehicle.end is None else max(vehicle.end, vehicle.start)
    elif vehicle.out_from is not None:
        vehicle.end = min(ends)


class _Day:
    """A visit is fixed once its vehicle has set off for it. After a breakdown, only if it was begun."""

    def __init__(self, problem: RoutingProblem, now: float, tables: Mapping[str, Sequence[Row]]) -> None:
        self._problem, self._now, self._tables = problem, now, tables
        self._rows = {
            (name, str(row.get("vehicle")), str(row.get(key))): row
            for name, key in (("visits", "stop"), ("reloads", "trip"), ("routes", ""), ("breaks", ""))
            for row in tables.get(name, [])
        }
        self._words = Wording(problem.units)

    def resume(self) -> None:
        from solvers.routing.timetable import Driver  # here, so that registering the class loads no numpy

        problem, driver, routes = self._problem, Driver(self._problem), routes_in(self._problem, self._tables)
        for vehicle in problem.vehicles:
            route, broken = routes.get(vehicle.name, []), self._is_broken(vehicle)
            if route:
                vehicle.underway = self._underway(driver, driver.trip(vehicle, route), broken)
            past = vehicle.underway
            if not past:
                vehicle.start = max(vehicle.start, self._now)
                vehicle.rest = vehicle.rest if vehicle.rest and vehicle.start <= vehicle.rest.latest else None
            elif broken and past.back is None:
                vehicle.destination = None
            for stop in route[len(past.visits) if past else 0 :] * (not broken):
                if stop != RELOAD:
                    problem.stops[stop].was_on = vehicle.name
        self._unpair_stranded()
        self._place_loads(routes)

    def _is_broken(self, vehicle: Vehicle) -> bool:
        return vehicle.out_from is not None and vehicle.out_from <= self._now

    def _underway(self, driver: "Driver", trip: "Trip", broken: bool) -> Underway | None:
        vehicle, visits = trip.vehicle, self._recorded(trip)
        until = (vehicle.out_from or 0 if broken else self._now) - _DUST
        left = self._time(("routes", vehicle.name, "None"), "leaves", trip.leaves)
        returns = self._time(("routes", vehicle.name, "None"), "returns", trip.returns)
        departures = [left, *(visit.ends for visit in visits)]
        count = sum(
            v.begins < until if broken else time < until for v, time in zip(visits, departures, strict=False)
        )
        reloading = visits[count - 1] if count and visits[count - 1].stop == RELOAD else None
        if reloading:
            count += 1 if reloading.begins < until and not broken else -1
        if not count:
            return None
        last, heading = visits[count - 1], visits[count - 1].ends < until and not broken
        back = None
        if reloading and heading:
            back = reloading.arrival
        elif (
            count == len(visits)
            and vehicle.destination is not None
            and (heading or last.ends + _ROUNDING < returns < until)
        ):
            back = returns
        homeward = back is not None and vehicle.destination == vehicle.depot
        free = max(last.ends, self._now)
        if back is not None:
            free = max(back, self._now) - driver.time_to_depot(vehicle, last.stop)
        rested = self._rested(trip)
        return Underway(
            left=left,
            visits=visits[:count],
            free=free,
            rested=rested if rested is not None and rested < max(back or last.begins, until) else None,
            homeward=homeward or bool(reloading and heading),
            back=back if homeward or not reloading else None,
            finished=broken or (back is not None and not homeward and not reloading),
        )

    def _recorded(self, trip: "Trip") -> list[Past]:
        """The plan's own times hold. They are rounded, so those worked out again serve where they agree."""
        name, number, visits = trip.vehicle.name, 1, []
        for call in trip.calls:
            number += call.index == RELOAD
            key = ("reloads", name, str(number)) if call.index == RELOAD else ("visits", name, call.stop.name)
            arrival, wait = (
                self._time(key, "arrival", call.arrival),
                self._rows.get(key, {}).get(self._words.wait_column),
            )
            begins = (
                max(arrival, call.begins)
                if wait is None
                else self._agreed(arrival + float(wait), call.begins)
            )
            if call.index == RELOAD:
                begins = self._time(key, "leaves", call.ends) - call.service
            begins = max(begins, arrival)
            visits.append(Past(stop=call.index, arrival=arrival, begins=begins, ends=begins + call.service))
        return visits

    def _rested(self, trip: "Trip") -> float | None:
        key = ("breaks", trip.vehicle.name, "None")
        if key in self._rows:
            return self._time(key, "begins", trip.rest.begins if trip.rest else -1)
        # A plan with times and no break had none. A break that it can no longer take is let go.
        return trip.rest.begins if trip.rest and "routes" not in self._tables else None

    def _time(self, key: tuple[str, str, str], column: str, exact: float) -> float:
        recorded = minutes_in(self._rows.get(key, {}).get(column))
        return exact if recorded is None else self._agreed(recorded, exact)

    def _agreed(self, recorded: float, exact: float) -> float:
        """A rounded time is taken early, so that the rest of a route that fitted still does."""
        if abs(recorded - exact) <= _ROUNDING:
            return exact
        return (
            recorded if abs(recorded - self._now) < _DUST or self._problem.units.standard else recorded - 0.49
        )

    def _unpair_stranded(self) -> None:
        """What a lost vehicle had picked up is loaded afresh at the depot, like the rest of its load."""
        lost = (v.underway for v in self._problem.vehicles if v.underway and self._is_broken(v))
        done = {stop for past in lost for stop in past.done}
        self._problem.pairs = [(a, b) for a, b in self._problem.pairs if a not in done or b in done]

    def _place_loads(self, routes: Mapping[str, Sequence[int]]) -> None:
        problem, waiting = self._problem, self._problem.from_depot()
        for vehicle in problem.vehicles:
            if not (past := vehicle.underway):
                continue
            ahead = [*routes[vehicle.name][len(past.visits) :], RELOAD]
            past.aboard = [s for s in ahead[: ahead.index(RELOAD)] if s in waiting and not past.finished]
            waiting.difference_update(past.done, past.aboard)
            if vehicle.rest and past.rested is None and past.free > vehicle.rest.latest:
                vehicle.rest = None
            if past.aboard:
                subject = listed([self._words.stop(problem.stops[stop].name) for stop in past.aboard], 3)
                says = f"the load for {subject} is aboard {vehicle.name}"
                rule = Condition(
                    name=f"aboard {vehicle.name}", text=says, says=says, form="on", column="aboard"
                )
                problem.rules.append(
                    rule.model_copy(update={"stops": past.aboard, "vehicles": [vehicle.name]})
                )
        for vehicle in problem.vehicles:
            if past := vehicle.underway:
                fetching = bool(waiting or past.homeward) and not past.finished
                planned = routes[vehicle.name].count(RELOAD)
                vehicle.reloads = max(vehicle.reloads, planned, past.done.count(RELOAD) + fetching)
