"""What may be said about a plan, as whole sentences."""

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING

from ontology.classes.routing.problem import RELOAD, RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.phrasing import counted, listed, number, plural
from ontology.plan import Fact, Plan
from solvers.routing.actuals.shown import reality_facts
from solvers.routing.handouts import driven
from solvers.routing.zoned.facts import zone_facts

if TYPE_CHECKING:
    from solvers.routing.timetable import Trip

_MOST_REASONS = 3
METHOD = (
    "Each stop is served once, by one vehicle. A vehicle makes one trip, unless it may reload.",
    "A trip begins with its deliveries aboard and ends with its collections. Goods that are picked up go to "
    "their delivery on the same vehicle. What is aboard never exceeds the capacity, in any measure.",
    "Service begins inside one of a stop's windows, and may end later. Early vehicles wait.",
    "A vehicle leaves at its start or later, and is done by its end.",
    "A route's time is its driving, service, waiting, reloading and break. A break may interrupt driving "
    "but not service, and a route that is over before the last moment to begin it has none.",
    "With no matrix, a leg is the straight line (the great circle of radius 6,371.0088 km, for latitude and "
    "longitude) times the detour factor, and takes that distance divided by the speed.",
    "Where not every stop fits, serving the most stops, by their priority, comes before the goal.",
    "The routes come from a heuristic search, so another solver may find others as good or better.",
)


def facts(problem: RoutingProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text="No routes were found.")]
    reasons = {str(row["stop"]): str(row["reason"]) for row in plan.tables.get("unserved", [])}
    account = _Account(problem, driven(problem, plan), reasons)
    return [*account.facts(), *zone_facts(problem, plan), *reality_facts(problem)]


def _ends(trip: "Trip") -> str:
    return "is back" if trip.vehicle.destination == trip.vehicle.origin else "ends"


class _Account:
    def __init__(self, problem: RoutingProblem, trips: "list[Trip]", reasons: dict[str, str]) -> None:
        self.problem, self.trips, self.reasons = problem, trips, reasons
        self.words, self.noun = Wording(problem.units), problem.units.vehicle
        self.stop, self.stops = problem.units.stop, plural(problem.units.stop)
        used = {trip.vehicle.name for trip in trips}
        used.update(name for rule in problem.rules if rule.column == "out" for name in rule.vehicles)
        self.idle = [v.name for v in problem.vehicles if v.name not in used and not problem.unlimited_fleet]

    def facts(self) -> list[Fact]:
        from solvers.routing.facts_leeway import leeway  # here, so that registering the class loads no numpy

        limits = (self._fleet_needed(), self._fullest(), self._time(), self._route_limit(), self._window())
        return [
            *(Fact(role="decision", text=text) for text in (self._decision(), self._undone()) if text),
            *(Fact(role="decision", text=text) for text in leeway(self.problem, self.trips)),
            *(Fact(role="limit", text=text) for text in (*limits, self._idle()) if text),
            *self._details(),
        ]

    def _decision(self) -> str:
        if not self.trips:
            return f"No {self.stop} is served."
        total, served = len(self.problem.stops), sum(len(trip.visits) for trip in self.trips)
        stops = (
            f"{number(served)} of the {number(total)} {self.stops}"
            if self.reasons
            else f"all {number(total)} {self.stops}"
        )
        stops = {1: f"the {self.stop}", 2: stops.replace("all 2", "both")}.get(total, stops)
        time = self.words.duration(sum(trip.duration for trip in self.trips))
        cost = f"taking {time}"
        if self.problem.travel.has_distance:
            cost = f"driving {self.words.distance(sum(trip.distance for trip in self.trips))}"
            cost += f" and taking {time}" * (self.problem.goal == "duration")
        if self.problem.has_costs:
            cost += f" at a cost of {self.words.money(sum(trip.cost for trip in self.trips))}"
        verb = "serves" if len(self.trips) == 1 else "serve"
        return f"{self.words.vehicles(len(self.trips))} {verb} {stops}, {cost} in all."

    def _undone(self) -> str | None:
        if not self.reasons:
            return None
        groups: dict[str, list[str]] = {}
        for name, reason in self.reasons.items():
            groups.setdefault(reason, []).append(self.words.stop(name))
        largest = sorted(groups.items(), key=lambda group: -len(group[1]))
        parts = [f"{listed(names, 3)}: {reason}" for reason, names in largest[:_MOST_REASONS]]
        if rest := sum(len(names) for _, names in largest[_MOST_REASONS:]):
            parts.append(f"{number(rest)} more, the reasons are in the unserved table")
        verb = "is" if len(self.reasons) == 1 else "are"
        optional = all(stop.optional for stop in self.problem.stops if stop.name in self.reasons)
        lead = f"{counted(len(self.reasons), 'optional ' * optional + self.stop)} {verb} left unserved"
        if len(largest) == 1:
            return f"{lead} ({listed(largest[0][1], 3)}): {largest[0][0]}."
        return f"{lead}. {' '.join(f'For {part}.' for part in parts)}"

    def _fleet_needed(self) -> str | None:
        """How many vehicles the load alone calls for, taking the largest first."""
        needs, problem = [], self.problem
        if problem.now is not None or any(vehicle.reloads for vehicle in problem.vehicles):
            return None
        stops = [problem.stops[stop] for stop in sorted(problem.from_depot())]
        for measure in problem.units.loads:
            total = sum(stop.loads[measure] for stop in stops if not stop.optional)
            sizes = sorted((v.capacity.get(measure, total) for v in problem.vehicles), reverse=True)
            load = self.words.load(measure, total)
            enough = (n for n, room in enumerate(accumulate(sizes), 1) if room >= total * (1 - 1e-9))
            if (count := next(enough, None)) is None:
                room = self.words.load(measure, sum(sizes))
                return f"The {self.stops} need {load}, but the whole fleet carries only {room}."
            needs += [(count, load)] * bool(total)
        if not needs or self.reasons or len(self.trips) < 2:
            return None
        count, load = max(needs)
        if count == len(self.trips):
            return f"The load of {load} alone needs {self.words.vehicles(count)}, so fewer cannot do it."
        least = self.words.vehicles(count)
        return f"The load of {load} alone needs at least {least}; the plan uses {len(self.trips)}."

    def _fullest(self) -> str | None:
        shares = [
            (trip.peak[measure] / most, trip, measure)
            for trip in self.trips
            for measure, most in trip.vehicle.capacity.items()
            if most
        ]
        if not shares:
            return None
        share, trip, measure = max(shares, key=lambda entry: entry[0])
        load, most = (self.words.load(measure, of[measure]) for of in (trip.peak, trip.vehicle.capacity))
        # Rounded down, so that only a full vehicle reads as 100%.
        percent = int(100 * share + 1e-7)
        which = "fullest" if len(self.trips) > 1 else "one"
        return f"The {which} {self.noun}, {trip.vehicle.name}, carries {load} of {most} ({percent}%)."

    def _time(self) -> str | None:
        if not self.trips:
            return None
        words = self.words
        spare = [
            (t.vehicle.end - t.returns, t.vehicle.end, t) for t in self.trips if t.vehicle.end is not None
        ]
        if spare:
            left, end, trip = min(spare, key=lambda entry: entry[0])
            return (
                f"The route with the least time to spare, {trip.vehicle.name}'s, {_ends(trip)} at "
                f"{words.time(trip.returns)}, {self._before(left)} its shift ends at {words.time(end)}."
            )
        if self.problem.units.standard:
            return None
        trip = max(self.trips, key=lambda trip: trip.duration)
        return (
            f"The longest route, {trip.vehicle.name}'s, takes {words.duration(trip.duration)} "
            f"and {_ends(trip)} at {words.time(trip.returns)}."
        )

    def _route_limit(self) -> str | None:
        """The limit on stops, distance or duration that a route comes closest to."""
        uses = [
            (used / limit, f"{trip.vehicle.name}'s, {verb} {write(used)} of the {write(limit)} allowed")
            for trip in self.trips
            for used, limit, verb, write in (
                (len(trip.visits), trip.vehicle.max_stops, "has", lambda stops: counted(stops, self.stop)),
                (trip.distance, trip.vehicle.max_distance, "drives", self.words.distance),
                (trip.duration, trip.vehicle.max_duration, "takes", self.words.duration),
            )
            if limit
        ]
        return f"The route closest to a limit, {max(uses, key=lambda use: use[0])[1]}." if uses else None

    def _window(self) -> str | None:
        spare = [
            (closes - visit.arrival, closes, visit)
            for trip in self.trips
            for visit in trip.visits
            if (closes := visit.closes) is not None and not (visit.done or visit.late)
        ]
        if not spare:
            return None
        left, closes, visit = min(spare, key=lambda entry: entry[0])
        return (
            f"The tightest window is at {self.words.stop(visit.stop.name)}, reached at "
            f"{self.words.time(visit.arrival)}, {self._before(left)} it closes at {self.words.time(closes)}."
        )

    def _idle(self) -> str | None:
        if not self.idle:
            return None
        fleet = f"{number(len(self.idle))} of the {number(len(self.problem.vehicles))} {plural(self.noun)}"
        if len(self.problem.vehicles) == 1:
            fleet = f"The {self.noun}"
        verb = "stays" if len(self.idle) == 1 else "stay"
        where = "in" if self.problem.bases else f"at the {self.problem.units.depot}"
        return f"{fleet} {verb} {where}: {listed(self.idle, 3)}."

    def _before(self, minutes: float) -> str:
        return "just as" if minutes < 0.05 else f"{self.words.duration(minutes)} before"

    def _pauses(self, trip: "Trip") -> Iterator[str]:
        time, name = self.words.time, trip.vehicle.name
        if rest := trip.rest:
            yield f"The break of {name} is from {time(rest.begins)} to {time(rest.begins + rest.length)}."
        for call in trip.calls:
            if call.index == RELOAD:
                yield f"At {time(call.arrival)}, {name} is at {call.stop.name} to reload."

    def _details(self) -> Iterator[Fact]:
        words, called = self.words, self.stop.capitalize()
        for trip in self.trips:
            name = trip.vehicle.name
            load = f" with {words.loads(trip.aboard[0])}" if trip.loads else ""
            distance = f" over {words.distance(trip.distance)}" * self.problem.travel.has_distance
            text = (
                f"The route of {name} leaves at {words.time(trip.leaves)}{load}, makes "
                f"{words.stops(len(trip.visits))}{distance} and {_ends(trip)} at {words.time(trip.returns)}."
            )
            yield Fact(role="detail", text=text, names=[name])
            for text in self._pauses(trip):
                yield Fact(role="detail", text=text, names=[name])
            for position, visit in enumerate(trip.visits, 1):
                wait = f", then waits {words.duration(visit.wait)}" * (visit.wait >= 0.05)
                window = f"; its window runs {words.window(visit.stop)}" * visit.stop.has_window
                text = (
                    f"{called} {visit.stop.name} is number {position} of {len(trip.visits)} for {name}, "
                    f"which arrives at {words.time(visit.arrival)}{wait}{window}."
                )
                yield Fact(role="detail", text=text, names=[visit.stop.name, name])
        for name in self.idle:
            yield Fact(role="detail", text=f"No {self.stops} are given to {name}.", names=[name])
        for name, reason in self.reasons.items():
            yield Fact(role="detail", text=f"{called} {name} is not served: {reason}.", names=[name])
