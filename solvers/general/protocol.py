"""A program as MathOpt's protocol buffer, which is many times quicker to fill than its model object."""

import math
from collections.abc import Iterable
from typing import Any

from solvers.general.program import Program, Row


def scale_of(coefficients: Iterable[float]) -> float:
    """Tolerances are absolute, so lift a line of small numbers to about 1, by an exact power of two."""
    largest = max(map(abs, coefficients), default=0)
    return 2.0 ** min(-math.floor(math.log2(largest)), 60) if 0 < largest < 1 else 1


def model_of(program: Program, cost_scale: float) -> Any:
    """Each column and row has its position as its id."""
    from ortools.math_opt import model_pb2

    model, columns = model_pb2.ModelProto(), program.columns
    model.variables.ids.extend(range(len(columns)))
    model.variables.lower_bounds.extend(column.lower for column in columns)
    model.variables.upper_bounds.extend(column.upper for column in columns)
    model.variables.integers.extend(column.whole for column in columns)
    _fill(
        model.objective.linear_coefficients, {j: c.cost for j, c in enumerate(columns) if c.cost}, cost_scale
    )
    for position, row in enumerate([*program.rows, *program.quadratic_rows()]):
        if row.products:
            _add_quadratic(model.quadratic_constraints[position], row)
        elif row.when:
            _add_indicator(model.indicator_constraints[position], row, *row.when)
        elif row.coefficients:
            _add_linear(model, position, row)
    return model


def _add_linear(model: Any, position: int, row: Row) -> None:
    scale, order = scale_of(row.coefficients.values()), sorted(row.coefficients)
    model.linear_constraints.ids.append(position)
    model.linear_constraints.lower_bounds.append(row.lower * scale)
    model.linear_constraints.upper_bounds.append(row.upper * scale)
    matrix = model.linear_constraint_matrix
    matrix.row_ids.extend([position] * len(order))
    matrix.column_ids.extend(order)
    matrix.coefficients.extend([row.coefficients[column] * scale for column in order])


def _add_quadratic(constraint: Any, row: Row) -> None:
    scale = scale_of([*row.coefficients.values(), *row.products.values()])
    constraint.lower_bound, constraint.upper_bound = row.lower * scale, row.upper * scale
    _fill(constraint.linear_terms, row.coefficients, scale)
    for (first, second), coefficient in sorted(row.products.items()):
        constraint.quadratic_terms.row_ids.append(first)
        constraint.quadratic_terms.column_ids.append(second)
        constraint.quadratic_terms.coefficients.append(coefficient * scale)


def _add_indicator(constraint: Any, row: Row, switch: int, value: int) -> None:
    scale = scale_of(row.coefficients.values())
    constraint.indicator_id, constraint.activate_on_zero = switch, not value
    constraint.lower_bound, constraint.upper_bound = row.lower * scale, row.upper * scale
    _fill(constraint.expression, row.coefficients, scale)


def _fill(vector: Any, coefficients: dict[int, float], scale: float) -> None:
    vector.ids.extend(order := sorted(coefficients))
    vector.values.extend([coefficients[column] * scale for column in order])
