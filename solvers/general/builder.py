"""Adds columns and rows to a program, and knows what each column can be."""

import math
from collections.abc import Iterable
from fractions import Fraction

from solvers.general.bounds import Bounds, Span
from solvers.general.program import Column, Definition, Form, Program, Row, Switch

MARGIN = 1e-4
"""With fractions allowed, a condition such as x > 0 is read as x >= MARGIN."""
LARGEST_M = 1e7
"""In steps of the row. The engine calls 1e-8 whole, so a larger M would let a step leak through."""
ANY = (-math.inf, math.inf)


class Builder:
    """The rows that the program has already must hold in every plan: bounds are drawn from them."""

    def __init__(self, program: Program) -> None:
        self.program, self.bounds = program, Bounds(program)
        self.integral = {position for position, column in enumerate(program.columns) if column.whole}
        """Columns that stand for a whole number, whether or not the engine is told so."""
        self.name = ""

    def column(self, span: Span = ANY, whole: bool = False, cost: float = 0, limited: bool = True) -> int:
        """Unless it is `limited`, the span is known but not imposed, which keeps the duals clean."""
        self.program.columns.append(Column(*(span if limited else ANY), whole, cost))
        self.bounds.spans.append(span)
        self.integral.update([len(self.bounds.spans) - 1] * whole)
        return len(self.bounds.spans) - 1

    def binary(self) -> int:
        return self.column((0, 1), whole=True)

    def standing_for(self, forms: Iterable[Form], span: Span, limited: bool = True) -> Form:
        """A new column that will equal one of these."""
        column = self.column(span, limited=limited)
        self.integral.update([column] * all(map(self.is_whole, forms)))
        return Form({column: 1.0})

    def define(self, function: str, arguments: tuple[Form, ...], span: Span) -> Form:
        column = self.column(span)
        self.integral.update([column] * (function == "=" and self.is_whole(arguments[0])))
        self.program.definitions.append(Definition(column, function, arguments))
        return Form({column: 1.0})

    def straight(self, form: Form) -> Form:
        """The same amount with no products."""
        return self.define("=", (form,), self.bounds.span(form)) if form.products else form

    def is_whole(self, form: Form) -> bool:
        numbers = [form.constant, *form.coefficients.values(), *form.products.values()]
        return self._steps(form) and all(float(each).is_integer() for each in numbers)

    def switch_of(self, form: Form) -> int | None:
        """The binary column that alone decides it, if there is one."""
        if len(form.coefficients) != 1 or form.products:
            return None
        [column] = form.coefficients
        declared = self.program.columns[column]
        return column if declared.whole and (declared.lower, declared.upper) == (0, 1) else None

    def row(self, form: Form, lower: float = -math.inf, upper: float = 0) -> int:
        limits = lower - form.constant, upper - form.constant
        self.program.rows.append(Row(dict(form.coefficients), *limits, dict(form.products), name=self.name))
        return len(self.program.rows) - 1

    def at_most_zero(self, form: Form, when: Switch | None = None, strict: bool = False) -> None:
        step = max(map(abs, [*form.coefficients.values(), *form.products.values()]), default=1.0)
        if strict and self.bounds.span(form)[1] >= 0:
            form, step = self._below_zero(form)
        if when is None:
            self.row(form)
            return
        if (most := self.bounds.span(form)[1]) <= 0:
            return
        if most <= LARGEST_M * step:
            self.row(Form().add(form).add(on(when) - Form(constant=1), most))
            return
        form = self.straight(form)
        row = Row(dict(form.coefficients), -math.inf, -form.constant, when=when, name=self.name)
        self.program.rows.append(row)

    def _steps(self, form: Form) -> bool:
        return self.integral.issuperset([*form.coefficients, *(j for pair in form.products for j in pair)])

    def _below_zero(self, form: Form) -> tuple[Form, float]:
        """A form that is at most 0 where this one is below it, and the gap that it leaves."""
        sizes = [abs(each) for each in [*form.coefficients.values(), *form.products.values()]]
        if not sizes:
            return Form(constant=1), 1
        if self._steps(form) and (step := _common_step(sizes)):
            # Over whole numbers a sum moves in steps of its coefficients' common divisor: stop one short.
            steps = -form.constant / step
            last = math.ceil(steps - 1e-12 * max(1, abs(steps))) - 1
            return Form(form.coefficients, -last * step, form.products), step
        margin = max(MARGIN * max(sizes), MARGIN * sum(sizes) / 10, 1e-7 * abs(form.constant))
        self.program.margins.append((form, margin))
        return Form(form.coefficients, form.constant + margin, form.products), margin


def on(when: Switch | None) -> Form:
    """1 while the switch is on, and otherwise 0."""
    if when is None:
        return Form(constant=1)
    return Form({when[0]: 1.0}) if when[1] else Form({when[0]: -1.0}, 1)


def _common_step(sizes: list[float]) -> float | None:
    least = min(sizes)
    ratios = {size: Fraction(size / least).limit_denominator(10**6) for size in set(sizes)}
    parts = math.lcm(*(ratio.denominator for ratio in ratios.values()))
    exact = all(math.isclose(ratio, size / least, rel_tol=1e-14) for size, ratio in ratios.items())
    return least / parts if exact and parts <= 10**6 else None
