"""From good leaves to windows, for one process or for units in series. It sees no held-out record."""

import math
from collections.abc import Sequence

import numpy as np

from ontology.classes.windows.problem import BOTTOM_UP, Column, WindowsProblem
from ontology.instance import Config
from solvers import progress
from solvers.learning.fitted import fitted
from solvers.windows.leaves import Leaves, grow
from solvers.windows.scoring import Scoring, Window, in_spec
from solvers.windows.zones import Axis, Mask, Refiner, Zone

TREES, MOST_TREES, MOST_OFFERED = 5, 500, 3
SHARED = 0.4
"""An alternative has no more than this share of its records in a better window."""


class Search:
    def __init__(self, problem: WindowsProblem, config: Config) -> None:
        self.problem, self.config = problem, config
        self.plant = self._refiner(self._passes(problem.measures), problem.pass_rate)
        self.axes = [
            Axis(each, self.plant.passed, bool(each.limit or each.wanted)) for each in problem.settings
        ]

    def windows(self) -> list[Window]:
        """The best, and then others that lie elsewhere."""
        kept, taken = list[Zone](), np.zeros(self.problem.fitting, bool)
        for zone in self._zones(self.axes, self.plant):
            inside = self.plant.inside(zone)
            if not kept or (
                len(kept) < MOST_OFFERED and zone and (inside & taken).sum() <= SHARED * inside.sum()
            ):
                kept.append(zone)
                taken |= inside
        return [*map(_window, kept)]

    def in_series(self) -> tuple[Window, Window]:
        """The ranges of the settings, and those of the connecting variables that were passed upstream."""
        problem, most = self.problem, self.problem.most_variables
        bottom_up = problem.method == BOTTOM_UP
        zone, asked = self._bottom_up() if bottom_up else (self._zones(self.axes, self.plant)[0], {})
        for stage in reversed(problem.stages):
            own = [axis for axis in self.axes if axis.column.stage == stage]
            zone = self.plant.refined(
                zone, own, most, [axis for axis in own if axis in zone or not bottom_up]
            )
        return _window(zone), _window(asked)

    def _bottom_up(self) -> tuple[Zone, Zone]:
        """Each unit must meet its own specs, and the ranges that the next one asks of what it passes on."""
        problem, zone, asked = self.problem, Zone(), Zone()
        for at, stage in reversed(list(enumerate(problem.stages))):
            specs = [each for each in problem.measures if each.stage == stage]
            wanted = {axis: ends for axis, ends in asked.items() if axis.column.stage == stage}
            # A unit of which nothing is asked may still bear on the product directly.
            passed = self._passes(specs) & self.plant.inside(wanted) if specs or wanted else self.plant.passed
            feeds = [
                Axis(each, passed, False)
                for each in problem.links
                if at and each.stage == problem.stages[at - 1]
            ]
            own = [axis for axis in self.axes if axis.column.stage == stage]
            for axis, ends in self._zones([*own, *feeds], self._refiner(passed, None))[0].items():
                (asked if axis in feeds else zone)[axis] = ends
        return zone, asked

    def _zones(self, axes: Sequence[Axis], refiner: Refiner) -> list[Zone]:
        starts: list[Zone] = [{}]
        if axes and 0 < refiner.passed.mean() < 1:
            readings = np.column_stack([axis.values for axis in axes])
            trees = min(math.ceil(TREES * self.config.effort), MOST_TREES)
            for leaf in fitted(Leaves, grow, readings, refiner.passed, trees, self.config.seed).leaves:
                start = {axes[at]: axes[at].snapped(low, high) for at, low, high in leaf}
                starts += [start] * (start not in starts)
        found = [
            refiner.refined(start, axes, self.problem.most_variables)
            for start in starts
            if not (start and progress.stopping())
        ]
        return sorted(found, key=refiner.score, reverse=True)

    def _passes(self, measures: list[Column]) -> Mask:
        return np.array(in_spec(self.problem, measures)[: self.problem.fitting], dtype=bool)

    def _refiner(self, passed: Mask, target: float | None) -> Refiner:
        return Refiner(passed, Scoring(self.problem, float(passed.mean()), target))


def _window(zone: Zone) -> Window:
    return {axis.column.name: axis.limit(ends) for axis, ends in zone.items()}
