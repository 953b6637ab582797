"""The Branin and Hartmann-6 test functions, with their least values."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Surface:
    name: str
    ranges: Sequence[tuple[float, float]]
    height: Callable[[Sequence[float]], float]
    least: float

    @property
    def rules(self) -> list[str]:
        return [
            'minimise "y"',
            *(f'"x{at}" from {low} to {high}' for at, (low, high) in enumerate(self.ranges)),
        ]


def _branin(x: Sequence[float]) -> float:
    valley = x[1] - 5.1 * (x[0] / (2 * math.pi)) ** 2 + 5 * x[0] / math.pi - 6
    return valley**2 + 10 * (1 - 1 / (8 * math.pi)) * math.cos(x[0]) + 10


_DEPTHS = np.array([1, 1.2, 3, 3.2])
_STEEPNESS = np.array(
    [
        [10, 3, 17, 3.5, 1.7, 8],
        [0.05, 10, 17, 0.1, 8, 14],
        [3, 3.5, 1.7, 10, 17, 8],
        [17, 8, 0.05, 10, 0.1, 14],
    ]
)
_CENTRES = 1e-4 * np.array(
    [
        [1312, 1696, 5569, 124, 8283, 5886],
        [2329, 4135, 8307, 3736, 1004, 9991],
        [2348, 1451, 3522, 2883, 3047, 6650],
        [4047, 8828, 8732, 5743, 1091, 381],
    ]
)


def _hartmann(x: Sequence[float]) -> float:
    return -float(_DEPTHS @ np.exp(-(_STEEPNESS * (np.array(x) - _CENTRES) ** 2).sum(axis=1)))


BRANIN = Surface("branin", [(-5, 10), (0, 15)], _branin, 0.397887)
HARTMANN = Surface("hartmann6", [(0, 1)] * 6, _hartmann, -3.32237)
