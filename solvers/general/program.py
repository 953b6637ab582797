"""A problem as the matrix that an engine takes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ontology.algebra.linear import merge

Switch = tuple[int, int]
"""A binary column, and the value at which it is on."""
QUADRATIC = ("=", ">=", "/", "sqrt")
"""The definitions that a quadratic row can state."""


@dataclass(slots=True)
class Form:
    """A polynomial in the columns, of degree two at most."""

    coefficients: dict[int, float] = field(default_factory=dict)
    constant: float = 0.0
    products: dict[tuple[int, int], float] = field(default_factory=dict)

    def add(self, other: "Form", times: float = 1) -> "Form":
        merge(self.coefficients, other.coefficients, times)
        merge(self.products, other.products, times)
        self.constant += other.constant * times
        return self

    def __sub__(self, other: "Form") -> "Form":
        return Form().add(self).add(other, -1)

    def __mul__(self, other: "Form") -> "Form":
        """Neither has products."""
        result = Form().add(self, other.constant).add(Form(other.coefficients), self.constant)
        for i, a in self.coefficients.items():
            merge(result.products, {(min(i, j), max(i, j)): b for j, b in other.coefficients.items()}, a)
        return result

    def at(self, values: Any) -> float:
        linear = sum(each * values[column] for column, each in self.coefficients.items())
        curved = sum(each * values[i] * values[j] for (i, j), each in self.products.items())
        return float(self.constant + linear + curved)


@dataclass(frozen=True, slots=True)
class Column:
    lower: float
    upper: float
    whole: bool = False
    cost: float = 0


@dataclass(frozen=True, slots=True)
class Row:
    coefficients: dict[int, float]
    lower: float
    upper: float
    products: dict[tuple[int, int], float] = field(default_factory=dict)
    when: Switch | None = None
    """With it, the row is linear, and holds only while the switch is on."""
    name: str = ""


@dataclass(frozen=True)
class Definition:
    """A column that is a function of earlier ones. ">=" is "=" for a column that is only minimised."""

    column: int
    function: str
    arguments: tuple[Form, ...]


@dataclass
class Program:
    """Always minimised. The problem's variables come first, in order, then the columns that serve them."""

    columns: list[Column] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    definitions: list[Definition] = field(default_factory=list)
    constant: float = 0
    case_rows: list[int | None] = field(default_factory=list)
    """For each case of each rule, the one row that states it as it was written, if there is one."""
    margins: list[tuple[Form, float]] = field(default_factory=list)
    """Each form that, to be below 0, was asked to be below it by this much."""

    @property
    def has_whole(self) -> bool:
        return any(column.whole for column in self.columns)

    @property
    def switched(self) -> bool:
        return any(row.when for row in self.rows)

    @property
    def curved(self) -> bool:
        return bool(self.definitions) or any(row.products for row in self.rows)

    @property
    def quadratic(self) -> bool:
        """Whether `quadratic_rows` can stand in for all its definitions."""
        return all(each.function in QUADRATIC for each in self.definitions)

    def quadratic_rows(self) -> list[Row]:
        rows = []
        for each in self.definitions:
            own, first, last = Form({each.column: 1.0}), each.arguments[0], each.arguments[-1]
            form = (
                own * last if each.function == "/" else own * own if each.function == "sqrt" else own
            ) - first
            upper = math.inf if each.function == ">=" else -form.constant
            rows.append(Row(form.coefficients, -form.constant, upper, form.products))
        return rows

    def cost(self, values: Iterable[float]) -> float:
        """Without the constant."""
        return math.fsum(column.cost * value for column, value in zip(self.columns, values, strict=True))
