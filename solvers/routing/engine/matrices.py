"""All legs as layers of one array, and each stop's nearest others."""

from dataclasses import dataclass

import numpy as np

from ontology.classes.routing.problem import RoutingProblem
from solvers.routing.legs import Floats, Integers, Legs

_CELLS_AT_ONCE = 2**18


@dataclass(frozen=True)
class Matrices:
    """The last site is where an open route ends, at no distance from any other.

    Layer 0 holds distances, or times if none are known, and is infinite where there is no road.
    """

    legs: Floats
    km_in: int
    time_out: int
    time_in: int
    pace: float

    @property
    def nowhere(self) -> int:
        return int(self.legs.shape[1]) - 1


def matrices(problem: RoutingProblem) -> Matrices:
    travel, legs, sites = problem.travel, Legs(problem), np.arange(len(problem.sites))
    separate = travel.has_distance and travel.durations is not None
    layers = np.zeros((1 + separate, len(sites) + 1, len(sites) + 1))
    for rows in chunks(len(sites)):
        lengths, times = legs.between(sites[rows, None], sites[None, :])
        layers[0, rows, :-1] = lengths if travel.has_distance else times
        if separate:
            layers[1, rows, :-1] = times
            layers[0, rows, :-1][np.isinf(times)] = np.inf
    given = travel.distances is not None or travel.durations is not None
    lopsided = given and not np.array_equal(layers, layers.transpose(0, 2, 1))
    turned = len(layers) if lopsided else 0
    if lopsided:
        layers = np.ascontiguousarray(np.concatenate([layers, layers.transpose(0, 2, 1)]))
    pace = 60 / travel.speed if travel.speed and travel.durations is None else 1
    return Matrices(layers, turned, int(separate), turned + separate, pace)


def chunks(count: int) -> list[slice]:
    """Of a square matrix's rows, each small enough to stay in the processor's cache."""
    step = max(_CELLS_AT_ONCE // count, 1)
    return [slice(first, min(first + step, count)) for first in range(0, count, step)]


def nearest(legs: Floats, count: int) -> Integers:
    """For each row of a square matrix, the `count` cheapest other columns in order."""
    found = np.empty((len(legs), count), np.int64)
    for rows in chunks(len(legs)) if count else []:
        costs = np.minimum(legs[rows], 1e300)
        costs[np.arange(len(costs)), np.arange(rows.start, rows.stop)] = np.inf
        close = np.sort(np.argpartition(costs, count - 1)[:, :count])
        order = np.take_along_axis(costs, close, 1).argsort(kind="stable")
        found[rows] = np.take_along_axis(close, order, 1)
    return found
