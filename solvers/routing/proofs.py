"""Quick proofs that some stops cannot all be served: by one stop alone, by sums, or by stops that clash."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ontology.classes.routing.problem import RoutingProblem, Vehicle
from ontology.classes.routing.wording import Wording
from ontology.phrasing import counted, listed
from solvers.routing.bounds import DISTANCE, MOST_STOPS, TIME, Bounds
from solvers.routing.obstacles import LoneTrips
from solvers.routing.relaxing import relaxed
from solvers.routing.ties import allowed_vehicles, groups

_MARGIN = 1e-5
"""More than the checker forgives."""
_CLIQUE_STARTS = 10


@dataclass(frozen=True)
class Proof:
    reason: str
    windows: Sequence[int] = ()
    """The stops whose windows it rests on."""


@dataclass(frozen=True)
class _Task:
    """Stops that must be served by at most `most` of these vehicles."""

    stops: list[int]
    vehicles: list[Vehicle]
    most: int
    subject: str

    def offered(self, limits: Sequence[float | None]) -> float:
        return sum(sorted((math.inf if each is None else each for each in limits), reverse=True)[: self.most])


class Prover:
    """It takes the problem that it was made for, with any of its requirements dropped."""

    def __init__(self, problem: RoutingProblem) -> None:
        self._words, self._lone, self.bounds = Wording(problem.units), LoneTrips(problem), Bounds(problem)

    def proof(self, problem: RoutingProblem, required: Sequence[int]) -> Proof | None:
        done = {stop for vehicle in problem.vehicles if vehicle.underway for stop in vehicle.underway.done}
        wanted = [stop for stop in required if stop not in done]
        proof = self._first(problem, wanted, [self._no_vehicle, self._alone])
        if proof or not (plain := relaxed(problem)):
            return proof
        small = len(problem.stops) <= MOST_STOPS
        return self._first(plain, wanted, [self._loads, *[self._clashes, self._driving] * small])

    def _first(
        self,
        problem: RoutingProblem,
        required: Sequence[int],
        arguments: Sequence[Callable[[RoutingProblem, _Task], Proof | None]],
    ) -> Proof | None:
        tasks = [task for task in self._tasks(problem, required) if task.stops]
        return next((proof for argue in arguments for task in tasks if (proof := argue(problem, task))), None)

    def _tasks(self, problem: RoutingProblem, required: Sequence[int]) -> Iterator[_Task]:
        barred = {name for rule in problem.rules if rule.form == "do_not_use" for name in rule.vehicles}
        barred.update(v.name for v in problem.vehicles if v.underway and v.underway.finished)
        fleet = [vehicle for vehicle in problem.vehicles if vehicle.name not in barred]
        most = int(min([len(fleet), *(rule.most for rule in problem.rules if rule.form == "vehicles")]))
        allowed, wanted = allowed_vehicles(problem, problem.rules), set(required)

        def task(stops: Sequence[int], names: set[str] | None, count: int) -> _Task:
            vehicles = [vehicle for vehicle in fleet if names is None or vehicle.name in names]
            stops = [stop for stop in stops if stop in wanted]
            subject = listed([self._words.stop(problem.stops[stop].name) for stop in stops], 3)
            everyone = len(stops) == len(problem.stops) > 3
            return _Task(stops, vehicles, min(count, len(vehicles)), "the stops" if everyone else subject)

        yield task(required, None, most)
        for names in dict.fromkeys(map(frozenset, allowed.values())):
            yield task([stop for stop, own in allowed.items() if own <= names], set(names), most)
        for group in groups([rule for rule in problem.rules if wanted.issuperset(rule.stops)]):
            shared = [allowed[stop] for stop in group if stop in allowed]
            yield task(group, set.intersection(*shared) if shared else None, min(most, 1))

    def _no_vehicle(self, problem: RoutingProblem, task: _Task) -> Proof | None:
        return (
            None if task.most else Proof(f"No {problem.units.vehicle} is left that may take {task.subject}.")
        )

    def _alone(self, problem: RoutingProblem, task: _Task) -> Proof | None:
        kinds = [kind[0] for kind in problem.model_copy(update={"vehicles": task.vehicles}).kinds()]
        by = f" by {listed([v.name for v in task.vehicles], 3, 'or')}" * (
            len(task.vehicles) < len(problem.vehicles)
        )
        wanted = set(task.stops)
        pairs = {stop: pair for pair in problem.pairs if wanted.issuperset(pair) for stop in pair}
        for index in task.stops:
            tour = pairs.get(index, (index,))
            if reason := self._lone.reason({stop: problem.stops[stop] for stop in tour}, kinds):
                return Proof(
                    f"Stop {problem.stops[index].name} cannot be served{by} even alone: {reason}.", tour
                )
        return None

    def _loads(self, problem: RoutingProblem, task: _Task) -> Proof | None:
        fleet = f"{self._words.vehicles(task.most)} can"
        for measure in problem.units.loads:
            load = sum(problem.stops[stop].loads[measure] for stop in task.stops)
            room = task.offered([vehicle.capacity.get(measure) for vehicle in task.vehicles])
            if load > room * (1 + 1e-8):
                needed, most = (self._words.load(measure, amount) for amount in (load, room))
                return Proof(f"The load of {task.subject} is {needed}, and {fleet} carry {most}.")
        if len(task.stops) > (room := task.offered([vehicle.max_stops for vehicle in task.vehicles])):
            return Proof(
                f"There are {len(task.stops):,} stops to make, and {fleet} make {counted(room, 'stop')}."
            )
        return None

    def _driving(self, problem: RoutingProblem, task: _Task) -> Proof | None:
        words, service = self._words, sum(problem.stops[stop].service for stop in task.stops)
        for goal, quantity, limits, write in (
            ("duration", TIME, [_longest(vehicle) for vehicle in task.vehicles], words.duration),
            ("distance", DISTANCE, [vehicle.max_distance for vehicle in task.vehicles], words.distance),
        ):
            room = min([task.offered(limits), *(rule.most for rule in problem.rules if rule.form == goal)])
            if room < math.inf:
                needed = self.bounds.to_visit(task.stops, quantity) + service * (quantity == TIME)
                if needed > room + _MARGIN * task.most:
                    return Proof(
                        f"Serving {task.subject} takes at least {write(needed)}, "
                        f"and the limits give {words.vehicles(task.most)} only {write(room)} in all."
                    )
        return None

    def _clashes(self, problem: RoutingProblem, task: _Task) -> Proof | None:
        """More stops than vehicles, no two of which can share one: a clique, found greedily."""
        if len(task.stops) <= task.most:
            return None
        clash = self._pairs(problem, task)
        for first in np.argsort(-clash.sum(axis=1), kind="stable")[:_CLIQUE_STARTS]:
            clique, open_ = [int(first)], np.flatnonzero(clash[first])
            while len(open_) >= task.most + 1 - len(clique) > 0:
                clique.append(int(open_[clash[np.ix_(open_, open_)].sum(axis=1).argmax()]))
                open_ = open_[clash[clique[-1], open_]]
            if len(clique) > task.most:
                stops = sorted(task.stops[at] for at in clique)
                names = listed([self._words.stop(problem.stops[stop].name) for stop in stops])
                lead = f"No two of {names} can" if len(stops) > 2 else f"Of {names}, only one can"
                way = "share a route" if len(stops) > 2 else "be on any one route"
                return Proof(f"{lead} {way}, and they have {self._words.vehicles(task.most)}.", stops)
        return None

    def _pairs(self, problem: RoutingProblem, task: _Task) -> "np.typing.NDArray[np.bool_]":
        """Whether two stops cannot share even a vehicle with the best limit of each kind."""
        stops, fleet = [problem.stops[stop] for stop in task.stops], task.vehicles
        sites = np.ix_(*[[0, *(stop + 1 for stop in task.stops)]] * 2)
        lengths, times = (matrix[sites] for matrix in self.bounds.least)

        def best(limits: Sequence[float | None]) -> float:
            return max(math.inf if limit is None else limit for limit in limits) + _MARGIN

        service, opens = np.array([[stop.service, stop.earliest or 0] for stop in stops]).T
        closes = np.array([best([stop.latest]) for stop in stops])
        done = np.maximum(opens, min(vehicle.start for vehicle in fleet) + times[0, 1:]) + service
        begins = np.maximum(done[:, None] + times[1:, 1:], opens)
        fails = (begins > closes) | (begins + service + times[1:, 0] > best([v.end for v in fleet]))
        busy = (times[0, 1:] + service)[:, None] + times[1:, 1:] + service + times[1:, 0]
        fails |= busy > best([vehicle.max_duration for vehicle in fleet])
        fails |= lengths[0, 1:, None] + lengths[1:, 1:] + lengths[1:, 0] > best(
            [v.max_distance for v in fleet]
        )
        position = {stop: at for at, stop in enumerate(task.stops)}
        for rule in problem.rules:
            if rule.form in ("before", "not_with") and all(stop in position for stop in rule.stops):
                first, second = (position[stop] for stop in rule.stops)
                fails[second, first] = True
                fails[first, second] |= rule.form == "not_with"
            elif rule.form == "apart":
                sides = [[position[s] for s in side if s in position] for side in (rule.stops, rule.others)]
                fails[np.ix_(*sides)] = fails[np.ix_(*sides[::-1])] = True
            elif rule.form in ("first", "last") and rule.stops[0] in position:
                (fails.T if rule.form == "first" else fails)[position[rule.stops[0]]] = True
        clash = fails & fails.T
        for measure in problem.units.loads:
            loads = np.array([stop.loads[measure] for stop in stops])
            clash |= loads[:, None] + loads > best([v.capacity.get(measure) for v in fleet]) * (1 + 1e-8)
        np.fill_diagonal(clash, False)
        return np.asarray(clash)


def _longest(vehicle: Vehicle) -> float | None:
    limits = (vehicle.max_duration, None if vehicle.end is None else vehicle.end - vehicle.start)
    return min((limit for limit in limits if limit is not None), default=None)
