"""Multiply a tree out into coefficients. Fractions keep it exact: 0.1x + 0.2x - 0.3x is nothing."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from fractions import Fraction
from typing import assert_never

from ontology.algebra.render import excerpt, render
from ontology.algebra.tree import Expression, Name, Negation, Number, Product, Sum
from ontology.errors import InputError
from ontology.phrasing import listed

_MOST_BITS = 4096


@dataclass
class Linear:
    """A constant plus a multiple of each variable. No coefficient is zero."""

    coefficients: dict[str, Fraction] = field(default_factory=dict)
    constant: Fraction = Fraction(0)

    def add(self, other: "Linear", times: Fraction | int = 1) -> "Linear":
        """Add a multiple of another in place, so that a long sum takes linear time."""
        for name, coefficient in other.coefficients.items():
            self.coefficients[name] = _bounded(self.coefficients.get(name, 0) + coefficient * times)
            if not self.coefficients[name]:
                del self.coefficients[name]
        if other.constant:
            self.constant = _bounded(self.constant + other.constant * times)
        return self


@dataclass(frozen=True)
class Scope:
    """What the names in a line may mean."""

    variables: Collection[str]
    parameters: Mapping[str, float] = field(default_factory=dict)

    def linear(self, tree: Expression) -> Linear:
        """Raises InputError for an unknown name, a division by zero or anything that is not linear."""
        match tree:
            case Number(value):
                return Linear(constant=Fraction(repr(value)))
            case Name(name) if name in self.variables:
                return Linear({name: Fraction(1)})
            case Name(name) if name in self.parameters:
                return Linear(constant=Fraction(repr(self.parameters[name])))
            case Name():
                raise self._unknown(tree.name)
            case Negation(operand):
                return Linear().add(self.linear(operand), -1)
            case Sum(terms):
                total = Linear()
                for sign, term in terms:
                    total.add(self.linear(term), 1 if sign == "+" else -1)
                return total
            case Product():
                return self._product(tree)
            case _:
                assert_never(tree)

    def difference(self, left: Expression, right: Expression) -> Linear:
        return self.linear(left).add(self.linear(right), -1)

    def _product(self, tree: Product) -> Linear:
        multiple = Fraction(1)
        varying: Linear | None = None
        for sign, part in tree.factors:
            factor = self.linear(part)
            if sign == "/" and factor.coefficients:
                raise _refusal(tree, "divides by a variable. Multiply both sides by the divisor instead.")
            if sign == "/" and not factor.constant:
                raise _refusal(tree, "divides by zero. Correct the divisor.")
            if factor.coefficients and varying:
                raise _refusal(tree, "multiplies two variables. Multiply a variable only by a number.")
            if factor.coefficients:
                varying = factor
            else:
                multiple = _bounded(multiple * factor.constant if sign == "*" else multiple / factor.constant)
        return Linear().add(varying, multiple) if varying else Linear(constant=multiple)

    def _unknown(self, name: str) -> InputError:
        known = [*self.variables, *self.parameters]
        by_folded = {each.casefold(): each for each in known}
        if near := get_close_matches(name.casefold()[:100], by_folded, n=1):
            remedy = f"Did you mean {render(Name(by_folded[near[0]]))}?"
        elif known:
            remedy = f"Use {listed([render(Name(each)) for each in known], word='or')}."
        else:
            remedy = "Add it as a variable."
        return InputError(f"{excerpt(name)} is not a known name. {remedy}")


def _refusal(tree: Expression, problem: str) -> InputError:
    return InputError(f"{excerpt(render(tree))} {problem}")


def _bounded(value: Fraction) -> Fraction:
    """Round a fraction whose digits have run away, as they do in a long product."""
    if max(value.numerator.bit_length(), value.denominator.bit_length()) <= _MOST_BITS:
        return value
    try:
        return Fraction(float(value))
    except OverflowError:
        raise InputError("The numbers multiply to too large a number. Use larger units.") from None
