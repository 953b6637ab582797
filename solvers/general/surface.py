"""A curved program as functions of its free columns, and one descent on it by SLSQP.

Kraft, 1988, "A software package for sequential quadratic programming".
"""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, optimize

from solvers.general.curves import LEAST_POSITIVE
from solvers.general.program import Form, Program

Vector = NDArray[np.float64]
TOLERANCE = 1e-8
_TINY = LEAST_POSITIVE / 10


def _unary(function: Any, slope: Any, low: float = -np.inf, high: float = np.inf) -> Callable[..., Any]:
    """A step may leave the function's domain, whose rows will bring it back."""
    return lambda a: (function(np.clip(a, low, high)), (slope(np.clip(a, low + _TINY, high - _TINY)),))


def _ratio(a: float, b: float) -> Any:
    b = b if abs(b) > _TINY else _TINY
    return a / b, (1 / b, -a / b**2)


def _power(a: float, b: float) -> Any:
    if float(b).is_integer():
        return np.power(a, b), (b * np.power(a, b - 1), 0)
    return np.power(max(a, 0), b), (b * np.power(max(a, _TINY), b - 1), 0)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "=": lambda a: (a, (1,)),
    ">=": lambda a: (a, (1,)),
    "/": _ratio,
    "pow": _power,
    "sqrt": _unary(np.sqrt, lambda a: 0.5 / np.sqrt(a), 0),
    "exp": _unary(np.exp, np.exp, high=200),
    "log": _unary(np.log, np.reciprocal, _TINY),
    "sin": _unary(np.sin, np.cos),
    "cos": _unary(np.cos, lambda a: -np.sin(a)),
    "tan": _unary(np.tan, lambda a: np.cos(a) ** -2),
    "asin": _unary(np.arcsin, lambda a: (1 - a * a) ** -0.5, -1, 1),
    "acos": _unary(np.arccos, lambda a: -((1 - a * a) ** -0.5), -1, 1),
    "atan": _unary(np.arctan, lambda a: 1 / (1 + a * a)),
}
"""Each gives its value, and its slope in each argument."""


class Surface:
    """Points have a value for every column. Those of defined columns are worked out afresh."""

    def __init__(self, program: Program) -> None:
        self.program, size = program, len(program.columns)
        self.free = np.ones(size, dtype=bool)
        self.free[[each.column for each in program.definitions]] = False
        self.costs = np.array([column.cost for column in program.columns], dtype=float)
        self.lower, self.upper = (
            np.array([getattr(r, side) for r in program.rows]) for side in ("lower", "upper")
        )
        self._matrix = np.zeros((len(program.rows), size))
        for position, row in enumerate(program.rows):
            self._matrix[position, list(row.coefficients)] = list(row.coefficients.values())
        self._curved = [
            (n, Form(products=row.products)) for n, row in enumerate(program.rows) if row.products
        ]

    def at(self, point: Vector, moving: Any = ()) -> tuple[Vector, Vector, Vector, Vector]:
        """The columns and the rows, each followed by its slopes in the moving columns."""
        values, slopes = point.copy(), np.zeros((len(point), len(moving)))
        slopes[list(moving), range(len(moving))] = 1
        for each in self.program.definitions:
            parts = [_form_at(form, values, slopes) for form in each.arguments]
            values[each.column], rates = _FUNCTIONS[each.function](*(value for value, _ in parts))
            slopes[each.column] = sum(rate * slope for rate, (_, slope) in zip(rates, parts, strict=True))
        rows, row_slopes = self._matrix @ values, self._matrix @ slopes
        for position, form in self._curved:
            value, slope = _form_at(form, values, slopes)
            rows[position] += value
            row_slopes[position] += slope
        return values, slopes, rows, row_slopes

    def broken(self, point: Vector, tolerance: float = TOLERANCE) -> NDArray[np.bool_]:
        """For each row, whatever its switch."""
        _, _, rows, slopes = self.at(point, np.flatnonzero(self.free))
        reach = np.minimum(np.abs(slopes) @ (1 + 1e-3 * np.abs(point[self.free])), 1e3 * (1 + np.abs(rows)))
        return np.asarray(~(np.maximum(self.lower - rows, rows - self.upper) <= tolerance * reach))

    def descend(self, start: Vector, low: Vector, high: Vector) -> Vector | None:
        """A point that meets every row but those whose switch may yet be off, or None."""
        on = np.array(
            [not r.when or low[r.when[0]] == high[r.when[0]] == r.when[1] for r in self.program.rows],
            dtype=bool,
        )
        moving, best = np.flatnonzero(self.free & (low < high)), None
        point = np.clip(start, low, high)
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("ignore")
            # Each round is scaled to where the last one ended, which is what makes the result accurate.
            for _ in range(4):
                before, point = point, self._round(point, moving, low, high, on) if len(moving) else point
                if not np.isfinite(values := self.at(point)[0]).all():
                    break
                if not self.broken(values)[on].any() and (
                    best is None or self.costs @ values <= self.costs @ best
                ):
                    best = values
                if np.allclose(before, point, rtol=1e-7, atol=1e-10):
                    break
        return best

    def _round(self, point: Vector, moving: Any, low: Vector, high: Vector, on: Any) -> Vector:
        unit = np.maximum(np.abs(point[moving]), np.minimum(1, high[moving] - low[moving]))
        _, slopes, _, row_slopes = self.at(point, moving)
        if not (np.isfinite(slopes).all() and np.isfinite(row_slopes).all()):
            return point
        steepness = np.abs(row_slopes * unit).max(axis=1, initial=0)
        scale = np.where(steepness > 0, steepness, 1)
        size = max(np.abs(self.costs @ slopes * unit).max(), 1e-3 * abs(self.costs @ self.at(point)[0])) or 1
        live = on & (
            (steepness > 0) | np.array([bool(row.products) for row in self.program.rows], dtype=bool)
        )
        equal = _independent(
            np.flatnonzero(live & (self.lower == self.upper)), row_slopes * unit / scale[:, None]
        )
        ranged = live & (self.lower < self.upper)
        floors, ceilings = (np.flatnonzero(ranged & np.isfinite(side)) for side in (self.lower, self.upper))
        seen: dict[bytes, Any] = {}

        def placed(x: Vector) -> Vector:
            result = point.copy()
            result[moving] = np.clip(x * unit, low[moving], high[moving])
            return result

        def at(x: Vector) -> Any:
            if (key := x.tobytes()) not in seen:
                seen.clear()
                seen[key] = self.at(placed(x), moving)
            return seen[key]

        def side(kind: str, rows: Any, limits: Vector, sign: int) -> dict[str, Any]:
            return {
                "type": kind,
                "fun": lambda x: sign * (at(x)[2][rows] - limits[rows]) / scale[rows],
                "jac": lambda x: sign * at(x)[3][rows] * unit / scale[rows, None],
            }

        sides = [
            ("eq", equal, self.lower, 1),
            ("ineq", floors, self.lower, 1),
            ("ineq", ceilings, self.upper, -1),
        ]
        result = optimize.minimize(
            lambda x: self.costs @ at(x)[0] / size,
            point[moving] / unit,
            jac=lambda x: self.costs @ at(x)[1] * unit / size,
            method="SLSQP",
            bounds=optimize.Bounds(low[moving] / unit, high[moving] / unit),
            constraints=[side(*each) for each in sides if len(each[1])],
            options={"maxiter": 100, "ftol": 1e-13},
        )
        return placed(result.x)


def _form_at(form: Form, values: Vector, slopes: Vector) -> tuple[float, Vector]:
    rates = dict(form.coefficients)
    for (i, j), each in form.products.items():
        rates[i] = rates.get(i, 0) + each * values[j]
        rates[j] = rates.get(j, 0) + each * values[i]
    return form.at(values), np.array(list(rates.values())) @ slopes[list(rates)]


def _independent(rows: Any, slopes: Vector) -> Any:
    """SLSQP fails on an equation that the others imply, as one of a transport model's does."""
    if len(rows) < 2:
        return rows
    triangle, order = linalg.qr(slopes[rows].T, mode="r", pivoting=True)
    return rows[order[: int((np.abs(np.diag(triangle)) > 1e-10).sum())]]
