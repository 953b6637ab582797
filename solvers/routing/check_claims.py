"""Every number that a plan reports, against the checker's own."""

from collections.abc import Iterator

from ontology.classes.routing.problem import RELOAD, RoutingProblem
from ontology.classes.routing.wording import Wording, minutes_in
from ontology.phrasing import counted, number
from ontology.plan import Plan, Row
from solvers.routing.check_route import RouteChecker
from solvers.routing.check_rules import cost, figure
from solvers.routing.replay import Replay

Truths = dict[str, tuple[float, float]]
"""By column: its value, and how far rounding for display may move it."""


class Claims:
    def __init__(self, problem: RoutingProblem, plan: Plan, driven: dict[str, Replay]) -> None:
        self._problem, self._plan, self._driven, self._words = problem, plan, driven, Wording(problem.units)
        self._unserved = {str(row["stop"]) for row in plan.tables.get("unserved", [])}

    def faults(self, of_rules: float) -> Iterator[str]:
        """`of_rules` is the penalty for the soft rules that are broken."""
        yield from self._calls_are_true()
        yield from self._routes_are_true()
        yield from self._breaks_are_true()
        yield from self._figures_are_true(of_rules)
        yield from self._status_is_true()

    def _calls_are_true(self) -> Iterator[str]:
        words, tables, checker = self._words, self._plan.tables, RouteChecker(self._problem)
        visits = {str(row["stop"]): row for row in tables.get("visits", [])}
        reloads = {(str(row.get("vehicle")), row.get("trip")): row for row in tables.get("reloads", [])}
        for name, route in self._driven.items():
            levels, late, trip = checker.levels(route)[1:], route.lateness(), 1
            for at, (index, place) in enumerate(zip(route.route, route.places, strict=True)):
                true = {"arrival": (route.arrivals[at], 0.005)}
                if index == RELOAD:
                    trip += 1
                    true |= {"leaves": (route.ends[at], 0.005)} | self._loads("", levels[at])
                    yield from self._cells_are_true(
                        f"a reload of {name}", reloads.pop((name, trip), {}), true
                    )
                    continue
                true |= {
                    words.wait_column: (route.begins[at] - route.arrivals[at], 0.05),
                    words.minutes_column("service"): (route.ends[at] - route.begins[at], 0.05),
                    words.minutes_column("late"): (late[at], 0.05),
                }
                true |= self._loads("", place.loads) | self._loads("aboard_", levels[at])
                true |= self._loads("collected_", dict.fromkeys(place.loads, 0.0) | place.collects)
                yield from self._cells_are_true(f"stop {place.name}", visits[place.name], true)
        for name, _ in reloads:
            yield f"The plan gives {name} a reload that its visits do not have."

    def _routes_are_true(self) -> Iterator[str]:
        rows, words = self._plan.tables.get("routes"), self._words
        if rows is None:
            return
        if sorted(str(row.get("vehicle")) for row in rows) != sorted(self._driven):
            yield "The routes table does not list the same vehicles as the visits."
            return
        for row in rows:
            route = self._driven[str(row["vehicle"])]
            true = {
                "stops": (float(len(route.stops)), 0.0),
                "trips": (route.route.count(RELOAD) + 1.0, 0.0),
                words.distance_column: (words.length(route.distance), 0.005),
                "leaves": (route.leaves, 0.005),
                "returns": (route.returns, 0.005),
                "cost": (cost(route), 0.005),
            }
            loads = {m: sum(stop.loads[m] for stop in route.stops) for m in self._problem.units.loads}
            yield from self._cells_are_true(str(row["vehicle"]), row, true | self._loads("", loads))

    def _breaks_are_true(self) -> Iterator[str]:
        for row in self._plan.tables.get("breaks", []):
            route = self._driven[str(row["vehicle"])]
            rest, past = route.vehicle.rest, route.vehicle.underway
            begins, ends = minutes_in(row.get("begins")), minutes_in(row.get("ends"))
            span = None
            if rest and route.break_leg:
                departs, arrives = route.break_leg
                span = max(rest.earliest, departs), min(rest.latest, arrives - rest.length)
            elif past and past.rested is not None:
                span = past.rested, past.rested
            timed = span and begins is not None and span[0] - 0.51 <= begins <= span[1] + 0.51
            if not (rest and timed and _within((ends or 0) - (begins or 0), rest.length, 1)):
                times = f"from {row.get('begins')} to {row.get('ends')}"
                yield f"The break of {route.vehicle.name} cannot be {times}."

    def _loads(self, prefix: str, amounts: dict[str, float]) -> Truths:
        return {prefix + self._words.load_column(measure): (load, 0.0) for measure, load in amounts.items()}

    def _cells_are_true(self, subject: str, row: Row, true: Truths) -> Iterator[str]:
        for column, (value, rounding) in true.items():
            if (cell := row.get(column)) is None:
                continue
            said, timed = (
                minutes_in(cell),
                isinstance(cell, str) and column in ("arrival", "leaves", "returns"),
            )
            if (
                said is None
                or isinstance(cell, str) != timed
                or not _within(said, value, 0.5 if timed else rounding)
            ):
                truth = self._words.time(value) if timed else number(value)
                yield f'The plan gives "{column}" of {subject} as {cell}, but it is {truth}.'

    def _figures_are_true(self, penalty: float) -> Iterator[str]:
        problem, plan, routes = self._problem, self._plan, list(self._driven.values())
        late = [each for route in routes for each in zip(route.places, route.lateness(), strict=True)]
        penalty += sum(minutes * (place.late_penalty or 0) for place, minutes in late)
        penalty += sum(stop.skip_penalty or 0 for stop in problem.stops if stop.name in self._unserved)
        true = {self._words.figure(goal): figure(goal, routes) for goal in problem.goals()} | {
            "stops_served": sum(len(route.stops) for route in routes),
            "stops_unserved": len(self._unserved),
            "stops_moved": sum(
                bool(s.was_on) and s.was_on != r.vehicle.name for r in routes for s in r.stops
            ),
            self._words.minutes_column("late"): sum(minutes for _, minutes in late),
            "penalty": penalty,
        }
        for name, said in plan.figures.items():
            if name not in true:
                yield f"The plan gives a figure {name}, which cannot be worked out for this problem."
            elif not _within(said, true[name]):
                yield f"The plan gives {name} as {number(said, 4)}, but it is {number(true[name], 4)}."
        objective = figure(problem.goal, routes) + penalty
        if plan.objective is None or not _within(plan.objective, objective):
            yield f"The plan gives its objective as {plan.objective}, but it is {number(objective, 4)}."

    def _status_is_true(self) -> Iterator[str]:
        plan = self._plan
        undone = sum(stop.name in self._unserved and not stop.optional for stop in self._problem.stops)
        if (plan.status == "partial") != bool(undone):
            yield f'The status is "{plan.status}", with {counted(undone, "stop")} unserved.'
        if plan.optimal and (plan.bound is None or not _within(plan.bound, plan.objective or 0)):
            yield "The plan is called optimal, but no bound proves it."


def _within(said: float, true: float, rounding: float = 0) -> bool:
    return abs(said - true) <= rounding + 1e-5 + 1e-9 * abs(true)
