"""Find a direction in which the cost falls for ever.

A feasible program with rational data is unbounded exactly when it has one, with or without whole
numbers (Meyer, 1974, "On the existence of optimal solutions to integer and mixed-integer programming
problems"). So one linear program answers what an engine's "infeasible or unbounded" leaves open.
"""

import math

from solvers.general.engine import Engine
from solvers.general.program import Column, Program, Row


def improving_ray(program: Program, engine: Engine) -> list[float] | None:
    """A step for each column, or None if no such direction was found. Rows with a switch are left out."""
    columns = [
        Column(-1 if math.isinf(each.lower) else 0, 1 if math.isinf(each.upper) else 0, cost=each.cost)
        for each in program.columns
    ]
    if not any(each.cost * each.lower < 0 or each.cost * each.upper < 0 for each in columns):
        return None
    rows = [
        Row(each.coefficients, _at_zero(each.lower), _at_zero(each.upper))
        for each in program.rows
        if not each.when
    ]
    values = engine.run(Program(columns, rows)).values
    if values is None:
        return None
    ray = [
        min(max(value, column.lower), column.upper) if abs(value) > 1e-13 else 0
        for column, value in zip(columns, values, strict=True)
    ]
    # The engine's absolute tolerance proves nothing here: any breach grows without limit along a ray.
    falls = _change({position: each.cost for position, each in enumerate(columns)}, ray) < 0
    return ray if falls and all(keeps(row, ray) for row in rows) else None


def keeps(row: Row, ray: list[float]) -> bool:
    """Whether a row that holds goes on holding along the ray."""
    return _at_zero(row.lower) <= _change(row.coefficients, ray) <= _at_zero(row.upper)


def _at_zero(limit: float) -> float:
    return limit if math.isinf(limit) else 0


def _change(coefficients: dict[int, float], ray: list[float]) -> float:
    terms = [coefficient * ray[position] for position, coefficient in coefficients.items()]
    total = math.fsum(terms)
    return total if abs(total) > 1e-11 * math.fsum(map(abs, terms)) else 0
