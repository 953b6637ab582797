"""The goal as prices of a vehicle, a km and a minute, and limits on the plan's figures as terms."""

import math
from dataclasses import dataclass
from typing import get_args

from ontology.classes.routing.problem import Goal, RoutingProblem, Vehicle
from solvers.routing.engine.fleet import DUST
from solvers.routing.engine.layout import LONGEST, VEHICLES

FORMS: tuple[str, ...] = get_args(Goal)
"""In the order of their numbers in `layout`."""

# Where a goal is the most of any route, the total distance keeps this much weight, to guide the search.
_GUIDE = 0.05
_TIE_BREAK = 1e-6
_DAY = 1440


@dataclass(frozen=True)
class Prices:
    problem: RoutingProblem
    round_trips: float
    """The distance of serving each stop alone, which no sensible plan exceeds."""
    minutes_per_km: float

    @property
    def goal(self) -> str:
        known = self.problem.travel.has_distance
        return "duration" if self.problem.goal == "distance" and not known else self.problem.goal

    def of(self, vehicle: Vehicle) -> tuple[float, float, float]:
        """Of using it, of a km and of a minute."""
        match self.goal:
            case "distance":
                return 0, 1, 0
            case "duration":
                return 0, _TIE_BREAK * self.minutes_per_km, 1
            case "vehicles":
                return 1, 1e-3 / self.round_trips, 0
            case "cost":
                first = self.problem.vehicles[0]
                least = 10 * _TIE_BREAK * (self._size(first, "cost") or 1) / self.round_trips
                return (
                    vehicle.fixed_cost,
                    vehicle.km_cost * self.problem.travel.has_distance + least,
                    vehicle.minute_cost,
                )
            case "longest":
                return 0, _GUIDE * self.minutes_per_km, 0
            case "farthest":
                return 0, _GUIDE, 0
        return 0, 4 * _GUIDE * len(self.problem.stops) / self.round_trips, 0

    def _size(self, vehicle: Vehicle, form: str) -> float:
        """Roughly, of a figure, if each stop had a vehicle like this to itself."""
        stops, minutes = len(self.problem.stops), self.round_trips * self.minutes_per_km
        if form == "cost":
            return (
                stops * vehicle.fixed_cost
                + self.round_trips * vehicle.km_cost
                + minutes * vehicle.minute_cost
            )
        return {"distance": self.round_trips, "duration": minutes}.get(form, stops)

    def overriding(self, kinds: list[Vehicle]) -> float:
        """A cost that outweighs whatever could be gained by paying it."""
        problem, stops = self.problem, len(self.problem.stops)
        minutes = self.round_trips * self.minutes_per_km + _DAY * min(stops, 10)
        dearest = max(
            stops * fixed + self.round_trips * km + minutes * time for fixed, km, time in map(self.of, kinds)
        )
        fines = sum(minutes * (stop.late_penalty or 0) + (stop.skip_penalty or 0) for stop in problem.stops)
        for rule in problem.rules:
            fines += (rule.penalty or 0) * (minutes + self.round_trips if rule.form in FORMS else stops)
        return 10 * (dearest + fines + (minutes + self.round_trips) * (FORMS.index(self.goal) >= LONGEST))

    def terms(self, vehicle: Vehicle) -> list[tuple[int, float, float, bool, bool]]:
        """A hard limit on vehicles or on any one route is kept otherwise. `vehicle` is a typical one."""
        goal, (_, per_km, per_minute) = FORMS.index(self.goal), self.of(vehicle)
        driving = self.round_trips * (per_km + per_minute * self.minutes_per_km)
        terms = [(goal, 0.0, 1.0, False, True)] if goal >= LONGEST else []
        for rule in (rule for rule in self.problem.rules if rule.form in FORMS):
            form = FORMS.index(rule.form)
            if rule.penalty is not None:
                terms.append((form, rule.most, rule.penalty, False, False))
            elif form != VEHICLES and form < LONGEST:
                weight = driving / (self._size(vehicle, rule.form) or 1)
                terms.append((form, rule.most + DUST, weight, True, False))
        return terms

    @property
    def most_routes(self) -> int:
        rules = [rule for rule in self.problem.rules if rule.form == "vehicles" and rule.penalty is None]
        return math.floor(min([len(self.problem.vehicles), *(rule.most for rule in rules)]))
