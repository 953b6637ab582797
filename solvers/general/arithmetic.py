"""The checker's arithmetic. Errors are carried through it, so each line gets a tolerance at its own scale."""

import math
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations, pairwise
from typing import Any, NamedTuple

ROUNDING = 1e-12
HUGE = 1e250
"""Something divided by nothing."""


class Reading(NamedTuple):
    """A value, and how far from it the true one may lie."""

    value: float
    error: float


UNDEFINED = Reading(0.0, math.inf)
"""A share of nothing, which meets any limit."""


def read(value: Reading | float) -> Reading:
    if isinstance(value, Reading):
        return value
    return Reading(value, ROUNDING * abs(value) if math.isfinite(value) else 0.0)


def total(parts: Sequence[Reading]) -> Reading:
    return Reading(math.fsum([part.value for part in parts]), sum([part.error for part in parts]))


def opposite(part: Reading) -> Reading:
    return Reading(-part.value, part.error)


def times(a: Reading, b: Reading) -> Reading:
    if math.isinf(a.error + b.error):
        return UNDEFINED
    return Reading(a.value * b.value, a.error * abs(b.value) + abs(a.value) * b.error + a.error * b.error)


def over(a: Reading, b: Reading) -> Reading:
    if not b.value:
        return UNDEFINED if abs(a.value) <= a.error else Reading(math.copysign(HUGE, a.value), 0)
    return Reading(a.value / b.value, (a.error + abs(a.value / b.value) * b.error) / abs(b.value))


def room(left: Reading, sense: str, right: Reading) -> Reading:
    """Negative when the comparison fails."""
    below = right.value - left.value if right.value != left.value else 0.0
    return Reading(
        -abs(below) if sense == "=" else below if sense[0] == "<" else -below, left.error + right.error
    )


def holds(left: Reading, sense: str, right: Reading) -> bool:
    """Two values that their errors cannot tell apart are equal."""
    if sense == "!=":
        return not holds(left, "=", right)
    value, error = room(left, sense, right)
    return value > error if sense in ("<", ">") else value >= -error


def through(function: Callable[[float], float], part: Reading) -> Reading:
    """Raises ValueError if no value within the error is in the function's domain."""
    results = []
    for nearby in (part.value, part.value + part.error, part.value - part.error):
        try:
            results.append(float(function(nearby)))
        except ValueError:
            continue
    if not results:
        raise ValueError(f"{part.value:g} is outside a function's domain")
    return Reading(results[0], max(results) - min(results) + ROUNDING * abs(results[0]))


def _power(base: Reading, exponent: Reading) -> Reading:
    value, error = through(lambda each: math.pow(each, exponent.value), base)
    rate = abs(value * math.log(base.value)) if base.value > 0 else 0
    return Reading(value, error + rate * exponent.error)


def _floor(part: Reading) -> Reading:
    return read(float(math.floor(part.value + part.error)))


def _extreme(choose: Callable[..., Reading], parts: Sequence[Reading]) -> Reading:
    return Reading(choose(parts).value, max(part.error for part in parts))


def _tiered(quantity: Reading, limits: list[Reading], rates: list[Reading]) -> Reading:
    ends = [0.0, *(limit.value for limit in limits), math.inf]

    def charge(units: float) -> float:
        tiers = zip(rates, pairwise(ends), strict=True)
        above = sum(rate.value * max(0, min(units, end) - start) for rate, (start, end) in tiers)
        return above + rates[0].value * min(units, 0)

    return through(charge, quantity)


def _piecewise(quantity: Reading, xs: list[Reading], ys: list[Reading]) -> Reading:
    def height(x: float) -> float:
        n = sum(x > each.value for each in xs[1:-1])
        share = (x - xs[n].value) / (xs[n + 1].value - xs[n].value)
        return (1 - share) * ys[n].value + share * ys[n + 1].value

    return through(height, quantity)


def _smooth(function: Callable[[float], float]) -> Callable[[Reading], Reading]:
    return lambda part: through(function, part)


OF_SEVERAL: dict[str, Callable[[Sequence[Reading]], Any]] = {
    "sum": total,
    "mean": lambda parts: over(total(parts), read(float(len(parts)))),
    "prod": lambda parts: reduce(times, parts, read(1.0)),
    "max": lambda parts: _extreme(max, parts),
    "min": lambda parts: _extreme(min, parts),
    "all": lambda parts: float(all(part.value for part in parts)),
    "any": lambda parts: float(any(part.value for part in parts)),
    "alldifferent": lambda parts: float(all(holds(a, "!=", b) for a, b in combinations(parts, 2))),
}
OF_NUMBERS: dict[str, Callable[..., Reading]] = {
    **{
        name: _smooth(getattr(math, name))
        for name in ("sqrt", "exp", "log10", "log2", "sin", "cos", "tan", "asin", "acos", "atan")
    },
    "abs": lambda part: Reading(abs(part.value), part.error),
    "log": lambda part, base=None: over(through(math.log, part), through(math.log, base or read(math.e))),
    "pow": _power,
    "floor": _floor,
    "ceil": lambda part: opposite(_floor(opposite(part))),
    "round": lambda part: _floor(total([part, read(0.5)])),
    "mod": lambda part, by: total([part, opposite(times(by, _floor(over(part, by))))]),
    "tiered": _tiered,
    "piecewise": _piecewise,
}
