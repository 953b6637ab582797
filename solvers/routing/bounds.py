"""Distances and times that no route can beat."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ontology.classes.routing.problem import RoutingProblem
from solvers.routing.legs import Floats, Legs

MOST_STOPS = 2_000
"""Beyond this, whole matrices take too long."""
_MOST_FOR_PATHS = 300
_NO_ROAD = 10
"""Times the longest road. Any finite length is a bound, and a huge one upsets the exact model."""
DISTANCE, TIME = 0, 1


def is_timed(problem: RoutingProblem) -> bool:
    """Whether the order of the stops can matter. If not, they only have to be packed into the vehicles."""
    return (
        any(stop.latest is not None for stop in problem.stops)
        or any((v.end, v.max_duration, v.max_distance) != (None, None, None) for v in problem.vehicles)
        or any(rule.form in ("before", "first", "last", "distance", "duration") for rule in problem.rules)
    )


class Bounds:
    """Each pair of matrices holds distances and then times, for the stops and a site 0 before them.

    A leg from site 0 is the shortest from any vehicle's origin, and one to it the shortest to any end.
    """

    def __init__(self, problem: RoutingProblem) -> None:
        self._problem = problem
        self._trees: dict[tuple[int, tuple[int, ...]], float] = {}

    @cached_property
    def direct(self) -> tuple[Floats, Floats]:
        return self._merged(self._all[DISTANCE]), self._merged(self._all[TIME])

    @cached_property
    def least(self) -> tuple[Floats, Floats]:
        """In a matrix, or after rounding, the way by another stop can beat the direct one."""
        travel = self._problem.travel
        if travel.distances is None and travel.durations is None and travel.rounding == "none":
            return self.direct
        return self._merged(_shortest(self._all[DISTANCE])), self._merged(_shortest(self._all[TIME]))

    def among(self, stops: Sequence[int], quantity: int) -> Floats:
        """Legs between the depot and these stops, for routes that may also call at any other site."""
        sites = [0, *(stop + 1 for stop in stops)]
        whole = len(stops) == len(self._problem.stops) and not any(v.reloads for v in self._problem.vehicles)
        matrices = self.direct if whole else self.least
        return matrices[quantity][np.ix_(sites, sites)]

    def to_visit(self, stops: Sequence[int], quantity: int) -> float:
        """Any routes through these stops hold a spanning tree (Prim, 1957), and a leg home besides."""
        if (key := (quantity, tuple(stops))) not in self._trees:
            legs = self.among(stops, quantity)
            edges = np.minimum(legs, legs.T)
            total, nearest, waiting = float(legs[1:, 0].min()), edges[0].copy(), np.arange(len(edges)) > 0
            for _ in stops:
                site = int(np.where(waiting, nearest, np.inf).argmin())
                total, waiting[site] = total + float(nearest[site]), False
                nearest = np.minimum(nearest, edges[site])
            self._trees[key] = total
        return self._trees[key]

    @cached_property
    def _all(self) -> list[Floats]:
        sites = np.arange(len(self._problem.sites))
        legs = Legs(self._problem).between(sites[:, None], sites[None, :])
        return [np.minimum(each, _NO_ROAD * (each[each < np.inf].max() + 1)) for each in legs]

    def _merged(self, legs: Floats) -> Floats:
        problem, size = self._problem, len(self._problem.stops) + 1
        origins = {problem.site_of(vehicle.origin) for vehicle in problem.vehicles}
        ends = {None if v.destination is None else problem.site_of(v.destination) for v in problem.vehicles}
        merged = legs[:size, :size].copy()
        merged[0] = legs[list(origins), :size].min(axis=0)
        merged[:, 0] = 0 if None in ends else legs[:size, [end or 0 for end in ends]].min(axis=1)
        merged[0, 0] = 0
        return merged


def _shortest(legs: Floats) -> Floats:
    """Exactly (Floyd, 1962) or, for many stops, by the shortest leg out of one and into the other."""
    if len(legs) > _MOST_FOR_PATHS:
        others = legs + np.diag(np.full(len(legs), np.inf))
        return np.asarray(np.minimum(legs, others.min(axis=1)[:, None] + others.min(axis=0)[None, :]))
    for site in range(len(legs)):
        legs = np.minimum(legs, legs[:, site, None] + legs[None, site, :])
    return legs
