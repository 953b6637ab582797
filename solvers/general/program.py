"""A problem as the matrix that an engine takes."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from ontology.algebra import Expression, Linear, Sense, names_in
from ontology.classes.general.schema import GeneralProblem, Variable


@dataclass(frozen=True)
class Column:
    lower: float
    upper: float
    whole: bool = False
    cost: float = 0


@dataclass(frozen=True)
class Row:
    coefficients: dict[int, float]
    lower: float
    upper: float


@dataclass
class Program:
    """Always minimised. The problem's variables come first, in order, then the breaches of soft rules."""

    columns: list[Column] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)

    @property
    def has_whole(self) -> bool:
        return any(column.whole for column in self.columns)

    def cost(self, values: Iterable[float]) -> float:
        return math.fsum(column.cost * value for column, value in zip(self.columns, values, strict=True))


def build(problem: GeneralProblem) -> Program:
    """The program's cost leaves out the objective's constant, and is negated for a maximum."""
    sign = 1 if problem.objective.sense == "minimise" else -1
    costs = problem.scope.linear(problem.objective.tree).coefficients
    program = Program([_column(each, sign * costs.get(name, 0)) for name, each in problem.variables.items()])
    index = {name: position for position, name in enumerate(problem.variables)}
    for rule in problem.rules:
        for left, sense, right in rule.tree.links():
            difference = problem.scope.difference(left, right)
            if sense in ("<", ">") and rule.penalty is None and _all_whole(problem, left, right):
                difference = _tightened(difference, sense)
            row = _row(difference, sense, index)
            if rule.penalty is not None:
                _soften(program, row, rule.penalty)
            program.rows.append(row)
    return program


def _column(variable: Variable, cost: Fraction | int) -> Column:
    lower = -math.inf if variable.lower is None else variable.lower
    upper = math.inf if variable.upper is None else variable.upper
    if variable.whole:
        lower = lower if variable.lower is None else math.ceil(lower)
        upper = upper if variable.upper is None else math.floor(upper)
    return Column(lower, upper, variable.whole, float(cost))


def _row(difference: Linear, sense: Sense, index: dict[str, int]) -> Row:
    limit = float(-difference.constant)
    return Row(
        {index[name]: float(coefficient) for name, coefficient in difference.coefficients.items()},
        -math.inf if sense in ("<=", "<") else limit,
        math.inf if sense in (">=", ">") else limit,
    )


def _soften(program: Program, row: Row, penalty: float) -> None:
    for limit, direction in ((row.lower, 1), (row.upper, -1)):
        if math.isfinite(limit):
            row.coefficients[len(program.columns)] = direction
            program.columns.append(Column(0, math.inf, cost=penalty))


def _all_whole(problem: GeneralProblem, *sides: Expression) -> bool:
    names = (name for side in sides for name in names_in(side))
    return all(problem.variables[name].whole for name in names if name in problem.variables)


def _tightened(difference: Linear, sense: Sense) -> Linear:
    """Over whole numbers a sum moves in steps of its coefficients' common divisor: stop one step short."""
    coefficients = difference.coefficients.values()
    step = Fraction(
        math.gcd(*(each.numerator for each in coefficients)) or 1,
        math.lcm(*(each.denominator for each in coefficients)),
    )
    steps = -difference.constant / step
    last = math.ceil(steps) - 1 if sense == "<" else math.floor(steps) + 1
    return Linear(difference.coefficients, -last * step)
