"""Which records lie in a window, and what the window scores for them."""

import math
from collections.abc import Sequence
from typing import Any

from ontology.classes.windows.problem import Column, Limit, WindowsProblem

Window = dict[str, Limit]
LEAST_INSIDE = 5
"""Of the held-out records."""


class Scoring:
    """A zone scores the lower bound that its pass rate would have in a sample the size of the held-out one.

    So a wide zone beats a narrow one with the same rate, and each variable must earn its place.
    """

    def __init__(self, problem: WindowsProblem, base: float, target: float | None) -> None:
        self.size, self.target = max(problem.fitting, 1), (target or 0) / 100
        self.ratio = max(len(problem) - problem.fitting, 1) / self.size
        self.least = max(min(0.08, base / 2) * self.size, min(2 * LEAST_INSIDE / self.ratio, self.size / 4))
        self.toll = max(1.2 * math.sqrt(base * (1 - base) / self.size), 0.005)

    def of(self, inside: Any, passed: Any, variables: int) -> Any:
        """Takes numbers or arrays of them."""
        count, rate = inside * self.ratio + 1e-9, passed / (inside + 1e-9)
        bound = (count * rate + 1.92 - 1.96 * (count * rate * (1 - rate) + 0.96) ** 0.5) / (count + 3.84)
        thin, short = 1 - inside / self.least, self.target - rate
        return (
            bound
            + 0.05 * inside / self.size
            - self.toll * variables
            - 3 * (thin * (thin > 0) + short * (short > 0))
        )


def in_spec(problem: WindowsProblem, measures: Sequence[Column]) -> list[bool]:
    return within(problem, {each.name: each.limit for each in measures if each.limit})


def within(problem: WindowsProblem, window: Window) -> list[bool]:
    columns = {each.name: each for each in [*problem.settings, *problem.links, *problem.measures]}
    found = [True] * len(problem)
    for name, limit in window.items():
        found = [was and limit.admits(cell) for was, cell in zip(found, columns[name].cells, strict=True)]
    return found
