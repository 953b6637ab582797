"""The measures of a picture on the page, in pixels."""

from dataclasses import dataclass
from typing import Any

WIDTH, TALLEST, MARGIN, CHART_HEIGHT = 900, 620, 36, 320
LONGEST_NAME = 26
LETTER, LINE = 6.4, 13
"""The room that a character of a label takes."""
Layout = dict[str, Any]


@dataclass(frozen=True)
class Spot:
    x: float
    y: float
    label: str = ""

    def __str__(self) -> str:
        return f"{self.x:g},{self.y:g}"


def shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
