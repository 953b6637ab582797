"""What a suite or a benchmark reports."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from pydantic import BaseModel

Row = dict[str, Any]
_Z = 1.959964


class Report(BaseModel):
    """Shares and gaps are in percent."""

    figures: dict[str, float]
    rows: list[Row]


@dataclass(frozen=True)
class Share:
    hits: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[object]) -> Self:
        found = [bool(outcome) for outcome in outcomes]
        return cls(sum(found), len(found))

    def interval(self) -> tuple[float, float]:
        """The 95% score interval of Wilson (1927), which stays sound near 0 and 1 and in small samples."""
        middle = self.hits + _Z**2 / 2
        reach = _Z * math.sqrt(self.hits * (self.total - self.hits) / self.total + _Z**2 / 4)
        return max(middle - reach, 0) / (self.total + _Z**2), (middle + reach) / (self.total + _Z**2)


def percentages(shares: Mapping[str, Share]) -> dict[str, float]:
    """Each with its interval, as NAME_low and NAME_high. A share of nothing is left out."""
    return {
        name + ending: round(100 * value, 2)
        for name, share in shares.items()
        if share.total
        for ending, value in zip(
            ("", "_low", "_high"), (share.hits / share.total, *share.interval()), strict=True
        )
    }
