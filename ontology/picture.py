"""Pictures as data. A class says what to show, and the terminal and the report each draw it their way."""

import math
from typing import Annotated, Literal

from pydantic import Field

from ontology.instance import Data
from ontology.phrasing import number


class Point(Data):
    x: float
    y: float
    label: str = ""


class Series(Data):
    """Points that are joined in order."""

    name: str = ""
    points: list[Point]


class Map(Data):
    """Paths on a plane, with y upwards and one scale for both axes."""

    kind: Literal["map"] = "map"
    title: str
    paths: list[Series] = []
    """A point with a label is marked. One without only bends the path."""
    bases: list[Point] = []
    """Where paths start, such as a depot."""
    left_out: list[Point] = []
    """Places that the plan does not reach."""
    unit: str = ""
    """Of x and y, for a scale bar."""


class Bar(Data):
    label: str
    value: float
    limit: float | None = None
    """What the value is measured against, such as a capacity."""

    def amount(self, unit: str) -> str:
        """As "550 of 800 kg", or "85%"."""
        if unit == "%":
            return f"{number(self.value)}%"
        limit = "" if self.limit is None else f" of {number(self.limit)}"
        return f"{number(self.value)}{limit} {unit}".strip()


class Bars(Data):
    kind: Literal["bars"] = "bars"
    title: str
    bars: list[Bar]
    unit: str = ""


class LineChart(Data):
    """A sweep or a trade-off curve. Leave out the points that have no plan."""

    kind: Literal["line"] = "line"
    title: str
    x_label: str
    y_label: str
    series: list[Series]


Picture = Annotated[Map | Bars | LineChart, Field(discriminator="kind")]


def span(values: list[float]) -> tuple[float, float]:
    """The least and the most, moved apart if they are the same, so that a scale can divide by the gap."""
    low, high = min(values, default=0), max(values, default=0)
    room = 0 if high - low > 1e-12 * abs(high) else abs(high) / 20 or 1
    return low - room, high + room


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20, ... times a power of ten that is `least` or more."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least * (1 - 1e-9))
