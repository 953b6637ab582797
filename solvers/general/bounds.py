"""What values each column can take, by its own limits and the linear rows. Every big M comes from here.

The tightening is that of Savelsbergh, 1994, "Preprocessing and probing techniques for mixed integer
programming problems".
"""

import math

from solvers.general.program import Form, Program, Row

Span = tuple[float, float]
MOST_ROUNDS = 20
MOST_WORK = 1_000_000
"""Coefficients visited, after which no further round starts."""


def product(first: Span, second: Span) -> Span:
    corners = [a * b if a and b else 0.0 for a in first for b in second]
    return min(corners), max(corners)


class Bounds:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.spans: list[Span] = [(column.lower, column.upper) for column in program.columns]
        rows = [row for row in program.rows if not (row.when or row.products)]
        size = sum(len(row.coefficients) for row in rows)
        for _ in range(min(MOST_ROUNDS, 1 + MOST_WORK // (size + 1))):
            if not sum(self._tighten(row, sign) for row in rows for sign in (1, -1)):
                break
            rows.reverse()

    def span(self, form: Form) -> Span:
        parts = [product((each, each), self.spans[column]) for column, each in form.coefficients.items()]
        for (i, j), each in form.products.items():
            low, high = product(self.spans[i], self.spans[j])
            parts.append(product((each, each), (max(low, 0) if i == j else low, high)))
        return form.constant + sum(low for low, _ in parts), form.constant + sum(high for _, high in parts)

    def _tighten(self, row: Row, sign: int) -> bool:
        """Each column may use only what the others leave of the row's limit when they use the least."""
        limit = row.upper if sign > 0 else -row.lower
        if math.isinf(limit):
            return False
        least = {j: sign * a * self.spans[j][sign * a < 0] for j, a in row.coefficients.items()}
        open_ = [j for j, each in least.items() if math.isinf(each)]
        if len(open_) > 1:
            return False
        total, changed = math.fsum(each for each in least.values() if math.isfinite(each)), False
        for j in open_ or least:
            coefficient, (low, high) = sign * row.coefficients[j], self.spans[j]
            reach = (limit - total + (0 if open_ else least[j])) / coefficient
            if self.program.columns[j].whole and math.isfinite(reach):
                play = 1e-6 + 1e-12 * abs(reach)
                reach = math.floor(reach + play) if coefficient > 0 else math.ceil(reach - play)
            # Crossed limits mean that the rows have no plan, which is for the engine to say.
            if low <= reach <= high and abs(reach - (high if coefficient > 0 else low)) > 1e-6 * abs(reach):
                self.spans[j], changed = (low, reach) if coefficient > 0 else (reach, high), True
        return changed
