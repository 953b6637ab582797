"""The syntax tree. It keeps a line as it was written, and knows nothing of what the names mean."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, assert_never

Sense = Literal["<=", ">=", "=", "<", ">"]


@dataclass(frozen=True, slots=True)
class Number:
    """Never negative. "30%" has the value 0.3."""

    value: float
    percent: bool = False


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Negation:
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Sum:
    """Two or more terms, each after "+" or "-". The first is after "+"."""

    terms: tuple[tuple[str, "Expression"], ...]


@dataclass(frozen=True, slots=True)
class Product:
    """Two or more factors, each after "*" or "/". The first is after "*"."""

    factors: tuple[tuple[str, "Expression"], ...]


Expression = Number | Name | Negation | Sum | Product


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two or more sides, with a sense between each pair of neighbours."""

    sides: tuple[Expression, ...]
    senses: tuple[Sense, ...]

    def links(self) -> list[tuple[Expression, Sense, Expression]]:
        """`10 <= x <= 40` has two links: `10 <= x` and `x <= 40`."""
        pairs = zip(pairwise(self.sides), self.senses, strict=True)
        return [(left, sense, right) for (left, right), sense in pairs]


Tree = Expression | Comparison


def names_in(tree: Tree) -> list[str]:
    """Each name once, in the order of first appearance."""
    return list(dict.fromkeys(leaf.name for leaf in _leaves(tree) if isinstance(leaf, Name)))


def numbers_in(tree: Tree) -> list[float]:
    """Every number in order, repeats included and without its sign."""
    return [leaf.value for leaf in _leaves(tree) if isinstance(leaf, Number)]


def _leaves(tree: Tree) -> Iterator[Number | Name]:
    match tree:
        case Number() | Name():
            yield tree
        case Negation(operand):
            yield from _leaves(operand)
        case Sum(parts) | Product(parts):
            for _, part in parts:
                yield from _leaves(part)
        case Comparison(sides):
            for side in sides:
                yield from _leaves(side)
        case _:
            assert_never(tree)
