"""Real quantities as the engine's integers, rounded so that whatever fits in ticks fits in fact."""

import math
from dataclasses import dataclass

import numpy as np

from ontology.errors import InputError
from solvers.routing.legs import Floats, Integers

# 0.07 * 100 is 7.000000000000001, which must not be rounded up to 8.
_DUST = 1e-6
_MOST_TICKS = 2**44


@dataclass(frozen=True)
class Scale:
    ticks: float
    """Per unit."""

    @classmethod
    def for_size(cls, largest: float) -> "Scale":
        """A power of ten, which keeps decimals exact, that gives `largest` eight digits."""
        return cls(10.0 ** (7 - math.floor(math.log10(largest))) if largest > 0 else 1)

    def need(self, amount: float) -> int:
        return _checked(math.ceil(amount * self.ticks - _DUST), amount)

    def limit(self, amount: float) -> int:
        return min(math.floor(amount * self.ticks + _DUST), 2**60)

    def needs(self, amounts: Floats) -> Integers:
        self.need(float(amounts.max()))
        return np.asarray(np.ceil(amounts * self.ticks - _DUST), np.int64)


def _checked(ticks: int, amount: float) -> int:
    if ticks > _MOST_TICKS:
        raise InputError(f"A distance or time of {amount:g} is too large to plan with. Check its unit.")
    return ticks
