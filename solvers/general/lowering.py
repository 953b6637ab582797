"""Turns conditions, choices and extremes into columns and rows.

A form is asked for with a `side`. With 1 it may be larger than the true amount, with -1 smaller, and with 0
it is exact. So a maximum that is pushed down costs no binary and needs no bound.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

from ontology.algebra import Linear, Term
from ontology.algebra.functions import compared, linear
from ontology.algebra.linear import TESTS
from ontology.errors import InputError
from solvers.general import curves, patterns
from solvers.general.builder import Builder, on
from solvers.general.program import Form, Switch

Test = tuple[Linear, bool]
"""A condition, and whether it is to hold or to fail."""


class Lowering:
    def __init__(self, builder: Builder, columns: Mapping[str, int]) -> None:
        self.builder, self.columns = builder, columns
        self._forms: dict[tuple[Term, int], Form] = {}
        self._switches: dict[Term, int] = {}
        self._values: dict[int, dict[int, int]] = {}

    def form(self, amount: Linear, side: int) -> Form:
        result = Form(
            {self.columns[name]: each for name, each in amount.coefficients.items()}, amount.constant
        )
        for term, multiple in amount.terms.items():
            one_sided = term.function in (*TESTS, "max", "if", "ceil") and (term, 0) not in self._forms
            key = term, (side if multiple > 0 else -side) * one_sided
            if key not in self._forms:
                self._forms[key] = self._term(*key)
            result.add(self._forms[key], multiple)
        return result

    def at_most_zero(self, amount: Linear, when: Switch | None = None, strict: bool = False) -> None:
        self.builder.at_most_zero(self.form(amount if strict else self.cleared(amount), 1), when, strict)

    def cleared(self, amount: Linear) -> Linear:
        """a/b - c, multiplied by b if that is never negative: a limit on a ratio is then linear."""
        if amount.coefficients or len(amount.terms) != 1:
            return amount
        [(term, multiple)] = amount.terms.items()
        if term.function != "/" or self.builder.bounds.span(self.form(term.arguments[1], 0))[0] < 0:
            return amount
        return Linear().add(term.arguments[0], multiple).add(term.arguments[1], amount.constant)

    def require(self, test: Linear, holds: bool, when: Switch | None = None) -> None:
        term = test.only_term
        if term is None:
            self.builder.row(on(when) if bool(test.constant) != holds else Form())
        elif term.function == "not":
            self.require(term.arguments[0], not holds, when)
        elif term.function == "<=":
            self.at_most_zero(Linear().add(term.arguments[0], 1 if holds else -1), when, strict=not holds)
        elif term.function in ("and", "or"):
            self._join((term.function == "and") == holds, [(each, holds) for each in term.arguments], when)
        else:
            self._pattern(term, holds, when)

    def _join(self, every: bool, tests: Sequence[Test], when: Switch | None) -> None:
        if every:
            for test, holds in tests:
                self.require(test, holds, when)
            return
        shortfall = on(when)
        for test, holds in tests:
            shortfall.add(self._proof(test, holds), -1)
        self.builder.row(shortfall)

    def _proof(self, test: Linear, holds: bool) -> Form:
        """0 or 1, and 1 only if the test comes out this way."""
        term = test.only_term
        if term and term.function == "not":
            return self._proof(term.arguments[0], not holds)
        if term and (exact := self._decided(term)):
            return exact if holds else Form(constant=1) - exact
        switch = self.builder.binary()
        self.require(test, holds, (switch, 1))
        return on((switch, 1))

    def _decided(self, term: Term) -> Form | None:
        """The truth of a test that one binary column decides."""
        if term in self._switches:
            return on((self._switches[term], 1))
        if term.function != "<=" or term.arguments[0].terms:
            return None
        form = self.form(term.arguments[0], 0)
        if (column := self.builder.switch_of(form)) is None:
            return None
        off, set_ = (float(form.constant + value * form.coefficients[column] <= 1e-12) for value in (0, 1))
        return Form(constant=off).add(Form({column: 1.0}), set_ - off)

    def _switch(self, test: Linear) -> int:
        """A binary column that is 1 exactly when the test holds."""
        term = test.only_term
        assert term
        if term not in self._switches:
            switch, exact = self.builder.binary(), self._decided(term)
            if exact:
                self.builder.row(on((switch, 1)) - exact, lower=0)
            else:
                self.require(test, True, (switch, 1))
                self.require(test, False, (switch, 0))
            self._switches[term] = switch
        return self._switches[term]

    def _pattern(self, term: Term, holds: bool, when: Switch | None) -> None:
        forms = [self.form(each, 0) for each in term.arguments]
        always = holds and when is None
        if term.function == "tour":
            if not always:
                raise InputError("a tour must be a hard rule on a line of its own. Write tour(x).")
            patterns.tour(self.builder, dict(zip(term.arcs, forms, strict=True)))
        elif not (always and patterns.all_different(self.builder, forms, self._values)):
            pairs = combinations(term.arguments, 2)
            self._join(holds, [(linear(compared(a, "!=", b)), holds) for a, b in pairs], when)

    def _term(self, term: Term, side: int) -> Form:
        if term.function in TESTS:
            test = Linear(terms={term: 1.0})
            if side == 0:
                return on((self._switch(test), 1))
            return self._proof(test, True) if side < 0 else Form(constant=1) - self._proof(test, False)
        if term.function == "if":
            test, *branches = term.arguments
            return self._chosen(self._switch(test), [self.form(each, side) for each in branches], side)
        forms = [self.form(each, side) for each in term.arguments]
        match term.function:
            case "max":
                return self._greatest(forms, side)
            case "ceil":
                return self._rounded_up(forms[0], side)
            case "*":
                return self._product(*forms)
        return curves.curve(self.builder, term.function, forms)

    def _chosen(self, switch: int, branches: Sequence[Form], side: int) -> Form:
        """The first branch while the switch is 1, and otherwise the second."""
        lows, highs = zip(*map(self.builder.bounds.span, branches), strict=True)
        result = self.builder.standing_for(branches, (min(lows), max(highs)))
        for value, branch in zip((1, 0), branches, strict=True):
            if side >= 0:
                self.builder.at_most_zero(branch - result, (switch, value))
            if side <= 0:
                self.builder.at_most_zero(result - branch, (switch, value))
        return result

    def _greatest(self, forms: Sequence[Form], side: int) -> Form:
        builder = self.builder
        lows, highs = zip(*map(builder.bounds.span, forms), strict=True)
        result = builder.standing_for(forms, (max(lows), max(highs)), limited=side <= 0)
        for form in forms if side >= 0 else ():
            builder.row(form - result)
        if side <= 0:
            switches = [builder.binary() for _ in forms]
            builder.row(Form(dict.fromkeys(switches, 1.0), -1), lower=0)
            for switch, form in zip(switches, forms, strict=True):
                builder.at_most_zero(result - form, (switch, 1))
            if math.isfinite(sum(lows)):
                # It rises no faster than all of them together, which bounds it where no big M does.
                excess = result - Form(constant=max(lows) - sum(lows))
                for form in forms:
                    excess.add(form, -1)
                builder.row(excess)
        return result

    def _rounded_up(self, form: Form, side: int) -> Form:
        low, high = (
            each if math.isinf(each) else math.ceil(round(each, 9)) for each in self.builder.bounds.span(form)
        )
        result = Form({self.builder.column((low, high), whole=True): 1.0})
        if side >= 0:
            self.builder.row(form - result)
        if side <= 0:
            self.builder.at_most_zero(result - form - Form(constant=1), strict=True)
        return result

    def _product(self, first: Form, second: Form) -> Form:
        for one, other in ((first, second), (second, first)):
            if (switch := self.builder.switch_of(one)) is not None:
                switched = self._chosen(switch, [other, Form()], 0)
                return Form().add(other, one.constant).add(switched, one.coefficients[switch])
        return curves.multiplied(self.builder, first, second)
