"""Distances and times between sites. Site 0 is the depot, site i + 1 is stop i, and bases follow."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ontology.classes.routing.problem import RELOAD, RoutingProblem, Vehicle

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

EARTH_RADIUS_KM = 6371.0088
_DUST = 1e-9
_ROUNDING: dict[str, Callable[[Floats], Floats]] = {
    "none": lambda lengths: lengths,
    "nearest": lambda lengths: np.floor(lengths + 0.5),
    "up": lambda lengths: np.ceil(lengths - _DUST),
    "down": lambda lengths: np.floor(lengths + _DUST),
    "one_decimal": lambda lengths: np.floor(10 * lengths + _DUST) / 10,
}


def sites_of(problem: RoutingProblem, vehicle: Vehicle, route: Sequence[int]) -> Integers:
    """From its origin to its destination, if it has one."""
    calls = [problem.site_of(vehicle.depot) if stop == RELOAD else stop + 1 for stop in route]
    end = [] if vehicle.destination is None else [problem.site_of(vehicle.destination)]
    return np.array([problem.site_of(vehicle.origin), *calls, *end])


class Legs:
    """Works legs out on demand, so that no full matrix of floats is ever held."""

    def __init__(self, problem: RoutingProblem) -> None:
        self._travel = travel = problem.travel
        self._points = np.array([site.point or (0, 0) for site in problem.sites], float)
        self._distances = None if travel.distances is None else np.array(travel.distances, float)
        self._durations = None if travel.durations is None else np.array(travel.durations, float)
        matrices = [matrix for matrix in (self._distances, self._durations) if matrix is not None]
        for gaps in [np.isnan(matrix) for matrix in matrices]:
            for matrix in matrices:
                matrix[gaps] = np.inf

    def between(self, origins: Integers, destinations: Integers) -> tuple[Floats, Floats]:
        """Distances and times, for arrays of sites that broadcast. An unknown distance is 0.

        Where there is no road, the time is infinite, and so is a distance from a matrix.
        """
        if self._distances is None:
            lengths = self._travel.detour * self._straight(origins, destinations)
        else:
            lengths = self._distances[origins, destinations]
        lengths = _ROUNDING[self._travel.rounding](lengths)
        if self._durations is not None:
            return lengths, self._durations[origins, destinations]
        return lengths, lengths * 60 / self._travel.speed if self._travel.speed else lengths

    def _straight(self, origins: Integers, destinations: Integers) -> Floats:
        first, second = self._points.T
        if self._travel.points != "degrees":
            across, along = first[origins] - first[destinations], second[origins] - second[destinations]
            return np.asarray(np.sqrt(across * across + along * along))
        lat, lon = np.radians(first), np.radians(second)
        north = np.sin((lat[origins] - lat[destinations]) / 2) ** 2
        east = np.sin((lon[origins] - lon[destinations]) / 2) ** 2
        haversine = north + np.cos(lat[origins]) * np.cos(lat[destinations]) * east
        return np.asarray(2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(np.minimum(haversine, 1))))
