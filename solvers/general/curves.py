"""Products, ratios, powers and smooth functions, as columns that are defined by others."""

import math

from solvers.general.bounds import Span, product
from solvers.general.builder import ANY, Builder
from solvers.general.program import Form

MOST_PRODUCTS = 10_000
HIGHEST_POWER = 16
LEAST_POSITIVE = 1e-9
_RANGES: dict[str, Span] = {
    "exp": (0, math.inf),
    "sin": (-1, 1),
    "cos": (-1, 1),
    **dict.fromkeys(["asin", "acos", "atan"], (-math.pi, math.pi)),
}
_DOMAINS: dict[str, Span] = {"log": (LEAST_POSITIVE, math.inf), "asin": (-1, 1), "acos": (-1, 1)}


def curve(builder: Builder, function: str, forms: list[Form]) -> Form:
    if function == "/":
        return _ratio(builder, *forms)
    if function == "pow":
        return _power(builder, forms[0], forms[1].constant)
    if function in _DOMAINS:
        builder.row(forms[0], *_DOMAINS[function])
    return builder.define(function, (forms[0],), _RANGES.get(function, ANY))


def multiplied(builder: Builder, first: Form, second: Form) -> Form:
    """Multiplied out while that is small, so that the engine can see whether the whole is convex."""
    first, second = builder.straight(first), builder.straight(second)
    if len(first.coefficients) * len(second.coefficients) > MOST_PRODUCTS:
        first, second = _single(builder, first), _single(builder, second)
    return first * second


def _single(builder: Builder, form: Form) -> Form:
    if len(form.coefficients) <= 1 and not form.products:
        return form
    return builder.define("=", (form,), builder.bounds.span(form))


def _ratio(builder: Builder, above: Form, below: Form) -> Form:
    below = builder.straight(below)
    low, high = builder.bounds.span(below)
    if low < 0 < high:
        positive = builder.binary()
        builder.at_most_zero(Form() - below, (positive, 1), strict=True)
        builder.at_most_zero(below, (positive, 0), strict=True)
        return builder.define("/", (above, below), ANY)
    if low <= 0 <= high:
        builder.at_most_zero(below if high <= 0 else Form() - below, strict=True)
    inverse = (1 / high if high else -math.inf, 1 / low if low else math.inf)
    return builder.define("/", (above, below), product(builder.bounds.span(above), inverse))


def _power(builder: Builder, base: Form, exponent: float) -> Form:
    if exponent < 0:
        return _ratio(builder, Form(constant=1), _power(builder, base, -exponent))
    if exponent == 1:
        return base
    if exponent.is_integer() and exponent <= HIGHEST_POWER:
        if exponent % 2:
            base = _single(builder, base)
            return multiplied(builder, _power(builder, base, exponent - 1), base)
        root = _single(builder, _power(builder, base, exponent / 2))
        return root * root
    if exponent.is_integer():
        return builder.define("pow", (base, Form(constant=exponent)), ANY)
    low, high = builder.bounds.span(base)
    if low < 0:
        builder.row(base, 0, math.inf)
    if (2 * exponent).is_integer() and exponent <= HIGHEST_POWER:
        root = builder.define("sqrt", (base,), (math.sqrt(max(low, 0)), math.sqrt(max(high, 0))))
        return _power(builder, root, 2 * exponent)
    return builder.define("pow", (base, Form(constant=exponent)), (0, math.inf))
