"""A standard file in the whole numbers that peers take."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ontology.classes.routing.problem import RoutingProblem
from solvers.routing.legs import Legs

NEVER = 2**31 - 1
_SCALES = {"one_decimal": 10, "none": 1000}
_DUST = 1e-6
_LEGS_PER_VEHICLE = 10
"""Where vehicles count first, each costs as much as so many of the longest legs."""


@dataclass(frozen=True)
class Integers:
    """Lists are by site, and site 0 is the depot. A leg takes as long as it is long."""

    legs: NDArray[np.int64]
    vehicles: int
    capacity: int
    vehicle_cost: int
    loads: list[int]
    """Handed over at each site."""
    service: list[int]
    windows: list[tuple[int, int]] | None
    pairs: list[tuple[int, int]]

    @classmethod
    def of(cls, problem: RoutingProblem) -> "Integers":
        """Legs round up, so that what keeps the windows here keeps them in the file too."""
        sites, vehicle = problem.sites, problem.vehicles[0]
        every = np.arange(len(sites))
        lengths = Legs(problem).between(every[:, None], every[None, :])[0]
        scale = 1 if (lengths % 1 == 0).all() else _SCALES.get(problem.travel.rounding, 1)
        legs = np.ceil(lengths * scale - _DUST).astype(np.int64)
        loads = [round(sum(site.loads.values())) for site in sites]
        capacity = round(sum(vehicle.capacity.values())) or 1
        spans = [(vehicle.start, vehicle.end), *((stop.earliest, stop.latest) for stop in problem.stops)]
        windows = [(round((a or 0) * scale), NEVER if b is None else round(b * scale)) for a, b in spans]
        ample = math.ceil(1.5 * sum(loads) / capacity) + 5
        timed = any(stop.has_window for stop in problem.stops)
        return cls(
            legs=legs,
            vehicles=ample if problem.unlimited_fleet and not timed else len(problem.vehicles),
            capacity=capacity,
            vehicle_cost=_LEGS_PER_VEHICLE * int(legs.max()) * (problem.goal == "vehicles"),
            loads=loads,
            service=[round(site.service * scale) for site in sites],
            windows=windows if timed else None,
            pairs=[(pickup + 1, delivery + 1) for pickup, delivery in problem.pairs],
        )

    @property
    def singles(self) -> list[int]:
        """The stops that are in no pair."""
        paired = {site for pair in self.pairs for site in pair}
        return [site for site in range(1, len(self.loads)) if site not in paired]

    def window(self, site: int) -> tuple[int, int]:
        return self.windows[site] if self.windows else (0, NEVER)
