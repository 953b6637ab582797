"""The checker's arithmetic: a syntax tree at given values. The solver never uses it."""

import math
from collections.abc import Mapping
from typing import NamedTuple, assert_never

from ontology.algebra.tree import Expression, Name, Negation, Number, Product, Sum

ROUNDING = 1e-12


class Reading(NamedTuple):
    """A value, and how far from it the true one may lie."""

    value: float
    error: float


def exact(value: float) -> Reading:
    return Reading(value, ROUNDING * abs(value))


def evaluate(tree: Expression, readings: Mapping[str, Reading]) -> Reading:
    """Errors are carried through the arithmetic, so each line gets a tolerance at its own scale."""
    match tree:
        case Number(value):
            return exact(value)
        case Name(name):
            return readings[name]
        case Negation(operand):
            value, error = evaluate(operand, readings)
            return Reading(-value, error)
        case Sum(terms):
            parts = [(sign, evaluate(term, readings)) for sign, term in terms]
            total = math.fsum(part.value if sign == "+" else -part.value for sign, part in parts)
            return Reading(total, math.fsum(part.error for _, part in parts))
        case Product(factors):
            value, error = 1.0, 0.0
            for sign, factor in factors:
                by, by_error = evaluate(factor, readings)
                if sign == "/":
                    value, error = value / by, (error + abs(value / by) * by_error) / abs(by)
                else:
                    value, error = value * by, error * abs(by) + abs(value) * by_error
            return Reading(value, error)
        case _:
            assert_never(tree)
