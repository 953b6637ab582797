"""Real quantities as the exact model's integers."""

import math
from dataclasses import dataclass

# 0.07 * 100 is 7.000000000000001, which must not be rounded up to 8.
_DUST = 1e-6


@dataclass(frozen=True)
class Scale:
    ticks: float
    """Per unit."""

    @classmethod
    def for_size(cls, largest: float) -> "Scale":
        """A power of ten, which keeps decimals exact, that gives `largest` eight digits."""
        return cls(10.0 ** (7 - math.floor(math.log10(largest))) if largest > 0 else 1)

    def need(self, amount: float) -> int:
        return math.ceil(amount * self.ticks - _DUST)

    def limit(self, amount: float) -> int:
        return min(math.floor(amount * self.ticks + _DUST), 2**60)
