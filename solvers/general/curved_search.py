"""Decide a program with products or smooth functions.

SCIP searches the whole of a quadratic one, and may prove its result. Descents from many starts sharpen that
result, test the proof, and are all that there is for exponentials, logarithms and angles.
"""

import math
from collections.abc import Iterator
from itertools import permutations

import numpy as np

from ontology.errors import InputError
from solvers.general.bounds import Bounds
from solvers.general.engine import Engine, Outcome
from solvers.general.linear_search import costs_no_more, search, within_limits
from solvers.general.program import Column, Program
from solvers.general.surface import Surface, Vector

STARTS = 30
NODES = 300
ROOTS = 3
LARGEST = 1_000
"""Columns, and rows. A descent's step takes time in the cube of this."""
LARGEST_SHARPENED = 200
RUNAWAY = 1e12
RUNAWAY_TERM = 1e17
"""SCIP takes 1e20 for infinity, and calls a plan optimal when a power reaches it."""


def curved_search(program: Program, engine: Engine) -> Outcome:
    size = max(len(program.columns) - len(program.definitions), len(program.rows) // 2)
    if program.quadratic:
        whole = engine.run(program)
    elif size > LARGEST:
        raise InputError(
            f"A model with exp, log, angles or uneven powers may have {LARGEST:,} variables and "
            f"{2 * LARGEST:,} rules. Use piecewise(...) for those terms."
        )
    else:
        whole = _linear_part(program, engine)
    if whole.values is not None and _runs_away(program, whole.values):
        whole = Outcome("no_optimum", bound=program.cost(whole.values))
    if size > LARGEST_SHARPENED if program.quadratic else whole.verdict == "infeasible":
        values = whole.values and within_limits(program, whole.values)
        return Outcome("runaway" if whole.verdict == "no_optimum" else whole.verdict, values, whole.bound)
    descents = _Descents(program, engine)
    sharpened = descents.sharpen(whole.values) if whole.values else None
    proved = whole.verdict in ("optimal", "infeasible")
    descents.explore(max(3, min(STARTS // 6 if proved else STARTS, 3000 // size)), branch=not proved)
    return _concluded(program, whole, sharpened, descents)


def _concluded(
    program: Program, whole: Outcome, sharpened: list[float] | None, descents: "_Descents"
) -> Outcome:
    own = sharpened or (whole.values and within_limits(program, whole.values))
    found = None if descents.best is None else descents.tidied(descents.best)
    # Where the whole search escaped to a lower cost, a local optimum is not worth offering.
    beaten = (
        whole.verdict == "no_optimum"
        and found
        and (whole.bound is None or whole.bound < program.cost(found) - 1)
    )
    if descents.ran_away or beaten:
        return Outcome("runaway")
    if found and not (own and costs_no_more(program, own, found, 1e-9)):
        own = found
    if own is None:
        return Outcome(whole.verdict if whole.verdict in ("infeasible", "out_of_time") else "local")
    if whole.verdict == "optimal" and whole.values:
        same = all(costs_no_more(program, a, b, 1e-5) for a, b in permutations([own, whole.values]))
        return Outcome("optimal" if same else "local", own)
    stopped = whole.verdict in ("out_of_work", "out_of_time")
    late = descents.engine.seconds_left <= 0
    return Outcome("out_of_time" if late else "local", own, whole.bound if stopped else None)


def _linear_part(program: Program, engine: Engine) -> Outcome:
    """If the linear rows alone have no plan, that much is proved."""
    columns = [Column(each.lower, each.upper, each.whole) for each in program.columns]
    outcome = search(Program(columns, [row for row in program.rows if not row.products]), engine)
    return Outcome("infeasible" if outcome.verdict == "infeasible" else "local")


def _runs_away(program: Program, values: list[float]) -> bool:
    defined = {each.column for each in program.definitions}
    return any(
        abs(value) > (RUNAWAY_TERM if j in defined else RUNAWAY)
        and math.isinf(column.upper if value > 0 else column.lower)
        for j, (column, value) in enumerate(zip(program.columns, values, strict=True))
    )


class _Descents:
    def __init__(self, program: Program, engine: Engine) -> None:
        self.program, self.engine, self.surface = program, engine, Surface(program)
        self.low, self.high = np.array(Bounds(program).spans, dtype=float).T
        self.whole = np.flatnonzero([column.whole for column in program.columns])
        self.best: Vector | None = None
        self.ran_away = False
        self._random = np.random.default_rng(engine.config.seed)
        self._nodes = math.ceil(NODES * engine.config.effort)

    def sharpen(self, values: list[float]) -> list[float] | None:
        point = self._with_whole_fixed(np.array(values))
        return None if point is None else self.tidied(point)

    def explore(self, starts: int, branch: bool) -> None:
        ends = []
        for start in self._starts(math.ceil(starts * self.engine.config.effort)):
            if (end := self.surface.descend(start, self.low, self.high)) is not None:
                ends.append(end)
            if self.engine.seconds_left <= 0:
                break
        distinct = {f"{self._cost(end):.6g}": end for end in sorted(ends, key=self._cost)}
        for end in distinct.values():
            self._offer(self._with_whole_fixed(end) if len(self.whole) else end)
        for end in [*distinct.values()][:ROOTS] if branch and len(self.whole) else ():
            self._branch(end)

    def tidied(self, point: Vector) -> list[float]:
        """24.99999999 is 25, if that is as good."""
        for digits in (4, 7):
            tidy = [0.0 if abs(value) < 1e-9 else float(f"{value:.{digits}g}") for value in point]
            tidy_point = self.surface.at(np.clip(tidy, self.low, self.high))[0]
            newly_broken = self.surface.broken(tidy_point, 1e-12) & ~self.surface.broken(point, 1e-3)
            if not newly_broken.any() and costs_no_more(
                self.program, tidy_point.tolist(), point.tolist(), 1e-13
            ):
                return within_limits(self.program, tidy_point.tolist())
        return within_limits(self.program, point.tolist())

    def _cost(self, point: Vector) -> float:
        return float(self.surface.costs @ point)

    def _starts(self, count: int) -> Iterator[Vector]:
        """Spread evenly between two limits, and over five orders of size where a side is open."""
        low, high = self.low, self.high
        for attempt in range(count):
            share = self._random.random(len(low)) if attempt else np.full(len(low), 0.4)
            step = 10 ** (self._random.uniform(-1, 3) + share - 0.5 if attempt else share)
            sign = self._random.choice([-1, 1], len(low)) if attempt else 1
            width = np.where(np.isfinite(high - low), high - low, np.inf)
            step = np.where(np.isfinite(width) & ((attempt % 3 < 2) | (step > width)), share * width, step)
            with np.errstate(invalid="ignore"):
                yield np.where(
                    np.isfinite(low), low + step, np.where(np.isfinite(high), high - step, sign * step)
                )

    def _with_whole_fixed(self, point: Vector) -> Vector | None:
        low, high = self.low.copy(), self.high.copy()
        low[self.whole] = high[self.whole] = np.round(point[self.whole])
        return self.surface.descend(point, low, high)

    def _offer(self, point: Vector | None) -> None:
        if point is not None and (self.best is None or self._cost(point) < self._cost(self.best)):
            self.best, self.ran_away = point, _runs_away(self.program, point.tolist())

    def _branch(self, root: Vector) -> None:
        """Branch and bound on local results (Gupta and Ravindran, 1985), which proves nothing."""
        waiting = [(root, self.low, self.high)]
        while waiting and self._nodes > 0 and self.engine.seconds_left > 0:
            self._nodes -= 1
            start, low, high = waiting.pop()
            point = self.surface.descend(start, low, high)
            if point is None:
                point = self.surface.descend([*self._starts(2)][-1], low, high)
            if point is None or (self.best is not None and self._cost(point) >= self._cost(self.best) - 1e-9):
                continue
            if (split := self._split(point, low, high)) is None:
                self._offer(self._with_whole_fixed(point))
                continue
            column, cut = split
            below, above = high.copy(), low.copy()
            below[column], above[column] = cut, cut + 1
            halves = [(point, low, below), (point, above, high)]
            waiting += halves if point[column] > cut + 0.5 else halves[::-1]

    def _split(self, point: Vector, low: Vector, high: Vector) -> tuple[int, float] | None:
        """A whole column, and the highest value of its lower half."""
        distances = np.abs(point[self.whole] - np.round(point[self.whole]))
        if distances.max() > 1e-9:
            return (column := int(self.whole[distances.argmax()])), math.floor(point[column])
        for row, broken in zip(self.program.rows, self.surface.broken(point), strict=True):
            if broken and row.when and low[row.when[0]] < high[row.when[0]]:
                return row.when[0], 0
        return None
