"""Zones on a grid of round numbers, each scored as a whole and refined one range at a time."""

import math
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ontology.classes.windows.log import usual
from ontology.classes.windows.problem import Column, Limit
from ontology.picture import round_step
from solvers.windows.scoring import Scoring

Mask = NDArray[np.bool_]
Zone = dict["Axis", tuple[int, int]]
"""For each variable that it limits, the first and the last of its cuts."""
QUANTILES, EVEN, FEW, MOST_PASSES = 21, 11, 12, 12
TELLING = 0.8
"""A range that the user asked for holds no more than this share of the records."""


class Axis:
    """One variable in the records that are fitted to. Words are ranked by how often they pass."""

    def __init__(self, column: Column, passed: Mask, required: bool) -> None:
        self.column, self.required, cells = column, required, column.cells[: len(passed)]
        words = [cell for cell in dict.fromkeys(cells) if isinstance(cell, str)]
        self.words = sorted(words, key=lambda word: float(passed[[cell == word for cell in cells]].mean()))
        ranks = {word: float(at) for at, word in enumerate(self.words)}
        self.values = np.array([ranks[c] if isinstance(c, str) else c for c in cells], dtype=np.float64)
        self.cuts = self._cuts(self.values[~np.isnan(self.values)])
        # A missing reading sorts after every cut, and so lies in no range.
        self.below = np.searchsorted(self.cuts, self.values, "left")
        self.reached = np.searchsorted(self.cuts, self.values, "right")
        widths = self.cuts[None, :] - self.cuts[:, None]
        self.allowed = widths >= column.narrowest * (1 - 1e-9)
        telling = self.allowed & (self.counts(np.ones(len(cells), bool)) <= TELLING * len(cells))
        self.allowed = telling if column.wanted and telling.any() else self.allowed
        # Of ranges that hold the same records the tightest is taken, which claims no ground without data.
        self.slack = 1e-9 * widths / (widths.max() or 1)

    def _cuts(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        limit, room, levels = self.column.limit or Limit(), self.column.narrowest, np.unique(values)
        if len(levels) <= FEW:
            cuts = np.concatenate([levels, levels - room / 2, levels + room / 2])
            cuts = np.maximum(cuts, 0) if len(levels) and levels[0] >= 0 else cuts
        else:
            low, high = usual(values.tolist())
            step = round_step((high - low or levels[-1] - levels[0]) / 150)
            spread = np.concatenate(
                [np.quantile(values, np.linspace(0, 1, QUANTILES)), np.linspace(low, high, EVEN)]
            )
            ends = [math.floor(levels[0] / step + 1e-9), math.ceil(levels[-1] / step - 1e-9)]
            cuts = step * np.clip(np.concatenate([np.round(spread / step), ends]), *ends)
        cuts = np.clip(cuts if len(cuts) else [0.0], limit.low, limit.high)
        if cuts.max() - cuts.min() < room:
            start = max(min((cuts.max() + cuts.min() - room) / 2, limit.high - room), limit.low)
            cuts = np.array([start, start + room])
        return np.unique([float(f"{cut:.14g}") for cut in cuts])

    def inside(self, ends: tuple[int, int]) -> Mask:
        return (self.reached > ends[0]) & (self.below <= ends[1])

    def counts(self, among: Mask) -> Any:
        """For each pair of cuts, how many of these records lie from the one to the other."""
        size = len(self.cuts)
        up_to, under = (
            np.bincount(each[among], minlength=size).cumsum()[:size] for each in (self.below, self.reached)
        )
        return np.maximum(up_to[None, :] - under[:, None], 0)

    def snapped(self, low: float | None, high: float | None) -> tuple[int, int]:
        first = 0 if low is None else int(np.abs(self.cuts - low).argmin())
        return first, len(self.cuts) - 1 if high is None else int(np.abs(self.cuts - high).argmin())

    def limit(self, ends: tuple[int, int]) -> Limit:
        if self.words:
            return Limit(words=tuple(sorted(self.words[ends[0] : ends[1] + 1])))
        return Limit(float(self.cuts[ends[0]]), float(self.cuts[ends[1]]))


class Refiner:
    """For one target. Every zone that it returns is no narrower than control can hold."""

    def __init__(self, passed: Mask, scoring: Scoring) -> None:
        self.passed, self.scoring = passed, scoring

    def inside(self, zone: Zone, but: Axis | None = None) -> Mask:
        found = np.ones(len(self.passed), bool)
        for axis, ends in zone.items():
            if axis is not but:
                found &= axis.inside(ends)
        return found

    def score(self, zone: Zone) -> float:
        inside = self.inside(zone)
        return float(
            self.scoring.of(inside.sum(), self.passed[inside].sum(), sum(not each.required for each in zone))
        )

    def refined(
        self, zone: Zone, free: Sequence[Axis], most: int, addable: Collection[Axis] | None = None
    ) -> Zone:
        """Changes only the ranges of `free`, of which it keeps `most` beside those that are required."""
        zone = {axis: axis.snapped(None, None) for axis in free if axis.required} | zone

        def optional() -> list[Axis]:
            return [axis for axis in free if axis in zone and not axis.required]

        for _ in range(MOST_PASSES):
            before = dict(zone)
            for axis in [each for each in free if each in zone]:
                zone[axis] = self._best(axis, self.inside(zone, axis))[1]
            while optional():
                shorter = max((_without(zone, axis) for axis in optional()), key=self.score)
                if len(optional()) <= most and self.score(shorter) < self.score(zone):
                    break
                zone = shorter
            spare = [axis for axis in (free if addable is None else addable) if axis not in zone]
            if zone == before and spare and len(optional()) < most:
                inside = self.inside(zone)
                (_, ends), axis = max(
                    ((self._best(each, inside), each) for each in spare), key=lambda e: e[0][0]
                )
                zone = max(zone, zone | {axis: ends}, key=self.score)
            if zone == before:
                break
        return zone

    def _best(self, axis: Axis, among: Mask) -> tuple[float, tuple[int, int]]:
        scores = self.scoring.of(axis.counts(among), axis.counts(among & self.passed), 0) - axis.slack
        best = int(np.where(axis.allowed, scores, -np.inf).argmax())
        return float(scores.flat[best]), divmod(best, len(axis.cuts))


def _without(zone: Zone, axis: Axis) -> Zone:
    return {each: ends for each, ends in zone.items() if each is not axis}
