"""Every rule, and every number that a plan reports, against the problem."""

import re
from collections import Counter
from collections.abc import Iterator

from ontology.classes.routing.problem import RoutingProblem, Vehicle
from ontology.classes.routing.wording import Wording
from ontology.phrasing import DAY, counted, number
from ontology.plan import Plan, Row
from solvers.routing.check_rules import missed
from solvers.routing.replay import Replay, replay

_CLOCK = re.compile(r"(\d\d):(\d\d)(?: \(\+(\d+) days?\))?")


def check(problem: RoutingProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    return _Checker(problem, plan).faults()


class _Checker:
    def __init__(self, problem: RoutingProblem, plan: Plan) -> None:
        self.problem, self.plan, self.words = problem, plan, Wording(problem.units)
        self.visits, self.unserved = plan.tables.get("visits", []), plan.tables.get("unserved", [])
        self.stops = {stop.name: index for index, stop in enumerate(problem.stops)}
        self.vehicles = {vehicle.name: vehicle for vehicle in problem.vehicles}
        self.rows: dict[str, list[Row]] = {}
        for row in self.visits:
            self.rows.setdefault(str(row.get("vehicle")), []).append(row)

    def faults(self) -> list[str]:
        if strangers := list(self._stops_are_known()):
            return strangers
        driven = {
            name: replay(self.problem, self.vehicles[name], [self.stops[str(row["stop"])] for row in rows])
            for name, rows in self.rows.items()
            if name in self.vehicles
        }
        faults = list(self._each_stop_appears_once())
        for name, route in driven.items():
            vehicle = self.vehicles[name]
            faults += self._loads_fit(vehicle, route)
            faults += self._windows_are_met(vehicle, route)
            faults += self._route_limits_hold(vehicle, route)
        if absent := [name for name in self.rows if name not in self.vehicles]:
            fleet = self.words.vehicles(len(self.vehicles))
            return [*(f'There is no vehicle "{name}": the fleet is {fleet}.' for name in absent), *faults]
        breaches = list(missed(self.problem, driven))
        return [
            *faults,
            *(text for rule, _, text in breaches if rule.penalty is None),
            *(fault for name, route in driven.items() for fault in self._visits_are_true(name, route)),
            *self._routes_are_true(driven),
            *self._figures_are_true(driven, sum(size * (rule.penalty or 0) for rule, size, _ in breaches)),
            *self._status_is_true(),
        ]

    def _stops_are_known(self) -> Iterator[str]:
        for row in (*self.visits, *self.unserved):
            if str(row.get("stop")) not in self.stops:
                yield f'There is no stop "{row.get("stop")}".'

    def _each_stop_appears_once(self) -> Iterator[str]:
        seen = Counter(str(row["stop"]) for row in (*self.visits, *self.unserved))
        for name in self.stops:
            if not seen[name]:
                yield f"Stop {name} is neither visited nor listed as unserved."
            elif seen[name] > 1:
                yield f"Stop {name} appears {seen[name]} times."

    def _loads_fit(self, vehicle: Vehicle, route: Replay) -> Iterator[str]:
        for measure, most in vehicle.capacity.items():
            if route.load(measure) > most * (1 + 1e-9):
                load, capacity = self.words.load(measure, route.load(measure)), self.words.load(measure, most)
                yield f"The load of {vehicle.name} is {load}, over its capacity of {capacity}."

    def _windows_are_met(self, vehicle: Vehicle, route: Replay) -> Iterator[str]:
        for stop, begins in zip(route.stops, route.begins, strict=True):
            if _over(begins, stop.latest):
                yield (
                    f"Stop {stop.name} is reached by {vehicle.name} at {self.words.time(begins)}, "
                    f"outside its window {self.words.window(stop)}."
                )

    def _route_limits_hold(self, vehicle: Vehicle, route: Replay) -> Iterator[str]:
        words = self.words
        for value, limit, write, claim in (
            (route.returns, vehicle.end, words.time, "ends at {}, after the shift's end at {}"),
            (
                route.returns - route.leaves,
                vehicle.max_duration,
                words.duration,
                "takes {}, over the limit of {}",
            ),
            (route.distance, vehicle.max_distance, words.distance, "is {} long, over the limit of {}"),
            (len(route.stops), vehicle.max_stops, number, "has {} stops, over the limit of {}"),
        ):
            if _over(value, limit):
                yield f"The route of {vehicle.name} {claim.format(write(value), write(limit or 0))}."

    def _visits_are_true(self, name: str, route: Replay) -> Iterator[str]:
        for row, stop, arrival, begins in zip(
            self.rows[name], route.stops, route.arrivals, route.begins, strict=True
        ):
            true = {"arrival": (arrival, 0.005), self.words.wait_column: (begins - arrival, 0.05)}
            true |= {self.words.load_column(m): (load, 0.0) for m, load in stop.loads.items()}
            yield from self._cells_are_true(f"stop {stop.name}", row, true)

    def _routes_are_true(self, driven: dict[str, Replay]) -> Iterator[str]:
        rows = self.plan.tables.get("routes")
        if rows is None:
            return
        if sorted(str(row.get("vehicle")) for row in rows) != sorted(driven):
            yield "The routes table does not list the same vehicles as the visits."
            return
        for row in rows:
            route = driven[str(row["vehicle"])]
            true = {
                "stops": (float(len(route.stops)), 0.0),
                self.words.distance_column: (self.words.length(route.distance), 0.005),
                "leaves": (route.leaves, 0.005),
                "returns": (route.returns, 0.005),
            }
            true |= {self.words.load_column(m): (route.load(m), 0.0) for m in self.problem.units.loads}
            yield from self._cells_are_true(str(row["vehicle"]), row, true)

    def _cells_are_true(self, subject: str, row: Row, true: dict[str, tuple[float, float]]) -> Iterator[str]:
        """`true` holds each column's value, and how far rounding for display may move it."""
        for column, (value, rounding) in true.items():
            cell = row.get(column)
            said = f'The plan gives "{column}" of {subject} as {cell}'
            if isinstance(cell, str) and (time := _CLOCK.fullmatch(cell)):
                hours, minutes, days = (int(part or 0) for part in time.groups())
                if _differ(days * DAY + hours * 60 + minutes, value, 0.5):
                    yield f"{said}, but it is {self.words.time(value)}."
            elif cell is not None and (isinstance(cell, str) or _differ(cell, value, rounding)):
                yield f"{said}, but it is {number(value)}."

    def _figures_are_true(self, driven: dict[str, Replay], penalty: float) -> Iterator[str]:
        distance = sum(route.distance for route in driven.values())
        duration = sum(route.returns - route.leaves for route in driven.values())
        true = {
            "vehicles_used": len(driven),
            "stops_served": len(self.visits),
            "stops_unserved": len(self.unserved),
            self.words.duration_column: duration,
            "penalty": penalty,
        }
        if self.problem.travel.has_distance:
            true[self.words.distance_figure] = distance
        for name, said in self.plan.figures.items():
            if name not in true:
                yield f"The plan gives a figure {name}, which cannot be worked out for this problem."
            elif _differ(said, true[name]):
                yield f"The plan gives {name} as {number(said, 4)}, but it is {number(true[name], 4)}."
        objective = {"distance": distance, "duration": duration, "vehicles": len(driven)}[self.problem.goal]
        objective += penalty
        if self.plan.objective is None or _differ(self.plan.objective, objective):
            yield f"The plan gives its objective as {self.plan.objective}, but it is {number(objective, 4)}."

    def _status_is_true(self) -> Iterator[str]:
        if (self.plan.status == "partial") != bool(self.unserved):
            yield f'The status is "{self.plan.status}", with {counted(len(self.unserved), "stop")} unserved.'
        if self.plan.optimal and (
            self.plan.bound is None or _differ(self.plan.bound, self.plan.objective or 0)
        ):
            yield "The plan is called optimal, but no bound proves it."


def _over(value: float, limit: float | None) -> bool:
    return limit is not None and value > limit + 1e-6


def _differ(said: float, true: float, rounding: float = 0) -> bool:
    return abs(said - true) > rounding + 1e-5 + 1e-9 * abs(true)
