"""An amount, multiplied out: a constant, multiples of variables, and multiples of what is not linear."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

_CANCELLED = 2e-15
"""So that 0.1x + 0.2x - 0.3x is nothing."""
TESTS = ("<=", "not", "and", "or", "alldifferent", "tour")
"""The terms that are 1 when they hold and otherwise 0. "<=" holds when its one argument is at most 0."""

_Key = TypeVar("_Key")


@dataclass(frozen=True, eq=False, slots=True)
class Term:
    """One of `TESTS`, "if", "max", "ceil", "*", "/", "pow" (to a constant) or a smooth function."""

    function: str
    arguments: tuple["Linear", ...]
    arcs: tuple[tuple[Any, ...], ...] = ()
    """For a tour: the two ends of each argument."""
    size: int = 1
    """Itself and the terms inside it, each as often as it stands there."""


@dataclass(slots=True)
class Linear:
    """No coefficient is zero. With no `terms`, it is linear in the variables."""

    coefficients: dict[str, float] = field(default_factory=dict)
    constant: float = 0.0
    terms: dict[Term, float] = field(default_factory=dict)

    def add(self, other: "Linear | float", times: float = 1) -> "Linear":
        """Add a multiple of another in place, so that a long sum takes linear time."""
        if isinstance(other, Linear):
            merge(self.coefficients, other.coefficients, times)
            if other.terms:
                merge(self.terms, other.terms, times)
            other = other.constant
        if other:
            total = self.constant + other * times
            self.constant = 0.0 if abs(total) < _CANCELLED * abs(self.constant) else total
        return self

    @property
    def varies(self) -> bool:
        return bool(self.coefficients or self.terms)

    @property
    def only_term(self) -> Term | None:
        """The term that it is, if it is one and nothing else."""
        if self.coefficients or self.constant or list(self.terms.values()) != [1]:
            return None
        return next(iter(self.terms))

    def variables(self) -> Iterator[str]:
        """Those inside its terms too. One may come more than once."""
        waiting, seen = [self], set[Term]()
        while waiting:
            yield from (linear := waiting.pop()).coefficients
            waiting += [each for term in linear.terms if term not in seen for each in term.arguments]
            seen.update(linear.terms)


def merge(into: dict[_Key, float], other: dict[_Key, float], times: float) -> None:
    for key, coefficient in other.items():
        before = into.get(key, 0.0)
        total = before + coefficient * times
        if total and not abs(total) < _CANCELLED * abs(before):
            into[key] = total
        elif before:
            del into[key]
