"""Cuts a large plan in two, so that each chain can work on a half and both halves' gains add up."""

import numpy as np

from solvers.routing.engine.layout import NONE
from solvers.routing.engine.model import Model
from solvers.routing.legs import Integers


def halves(model: Model, carriers: Integers, rng: np.random.Generator) -> Integers:
    """The side, 0 or 1, of each route: by which of two stops it is nearer to. Idle ones take turns."""
    fleet, stops = int(model.record["fleet"]), np.flatnonzero(carriers[: model.size] != NONE)
    one, other = (np.minimum(model.tables.legs[0, s + 1, stops + 1], 1e100) for s in rng.choice(stops, 2))
    sizes = np.bincount(carriers[stops], minlength=fleet)
    order = np.argsort(
        np.bincount(carriers[stops], one**2 - other**2, fleet) / np.maximum(sizes, 1), kind="stable"
    )
    sides = np.empty(fleet, np.int64)
    sides[order] = np.cumsum(sizes[order]) - sizes[order] / 2 > len(stops) / 2
    idle = np.flatnonzero(sizes == 0)
    sides[idle] = (np.arange(len(idle)) + rng.integers(2)) % 2
    return sides


def owners(model: Model, carriers: Integers) -> Integers:
    """The route of each node, and for a reload that is not in use, that of its vehicle."""
    own = np.repeat(np.arange(len(model.vehicles)), 2 + model.vehicles["reloads"])
    return np.concatenate([carriers[: model.size], np.minimum(own, model.record["fleet"] - 1)])


def by_locality(model: Model, carriers: Integers, positions: Integers) -> Integers:
    """The stops that may be moved, route by route."""
    free = np.flatnonzero(~model.places["fixed"][: model.size])
    return free[np.lexsort((positions[free], carriers[free]))]
