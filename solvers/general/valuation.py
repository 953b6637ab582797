"""What an amount comes to at the solver's values. The checker has arithmetic of its own."""

import math
from collections.abc import Mapping

from ontology.algebra import Linear, Term
from ontology.algebra.declarations import Variable

_NEAR = 1e-6


class Valuation:
    """What has no value, such as a share of nothing, is not a number."""

    def __init__(self, variables: Mapping[str, Variable], values: Mapping[str, float]) -> None:
        self.variables, self.values = variables, values
        self._terms: dict[Term, float] = {}

    def parts(self, amount: Linear) -> list[float]:
        return [
            amount.constant,
            *(each * self.values[name] for name, each in amount.coefficients.items()),
            *(each * self._term(term) for term, each in amount.terms.items()),
        ]

    def of(self, amount: Linear) -> float:
        return total(self.parts(amount))

    def _term(self, term: Term) -> float:
        if term not in self._terms:
            try:
                self._terms[term] = float(self._applied(term, [self.of(each) for each in term.arguments]))
            except (ArithmeticError, ValueError):
                self._terms[term] = math.nan
        return self._terms[term]

    def _applied(self, term: Term, values: list[float]) -> float:
        first = values[0]
        match term.function:
            case "<=":
                return not first > self._play(term.arguments[0])
            case "not":
                return not first
            case "and" | "or":
                return all(values) if term.function == "and" else any(values)
            case "alldifferent":
                return len({round(value, 6) for value in values}) == len(values)
            case "tour":
                return _is_tour(term, values)
            case "if":
                return values[1] if first else values[2]
            case "max":
                return max(values)
            case "ceil":
                return math.ceil(first - self._play(term.arguments[0]))
            case "*":
                return first * values[1]
            case "/":
                return first / values[1]
            case "pow":
                return math.pow(0 if -_NEAR < first < 0 and values[1] % 1 else first, values[1])
            case "asin" | "acos" if abs(first) < 1 + _NEAR:
                first = min(max(first, -1), 1)
        return float(getattr(math, term.function)(first))

    def _play(self, amount: Linear) -> float:
        """How far the engine's tolerance may have moved it."""
        loose = [each for name, each in amount.coefficients.items() if not self.variables[name].whole]
        if amount.terms and not all(self.variables[name].whole for name in amount.variables()):
            loose += amount.terms.values()
        return _NEAR * sum(map(abs, loose))


def total(parts: list[float]) -> float:
    size = sum(map(abs, parts))
    return dusted(math.fsum(parts), size) if math.isfinite(size) else math.nan


def dusted(value: float, size: float) -> float:
    """Drop rounding error (2.9999999999999996 is 3) from a result of arithmetic on numbers of this size."""
    if value == round(value):
        return value + 0.0
    error = 1e-12 * max(size, abs(value))
    short = 0.0 if abs(value) <= error else float(f"{value:.9g}")
    return short if abs(short - value) <= error else value


def _is_tour(term: Term, values: list[float]) -> bool:
    chosen = [ends for ends, value in zip(term.arcs, values, strict=True) if value]
    places, following = {place for ends in term.arcs for place in ends}, dict(chosen)
    place, visited = term.arcs[0][0], set()
    while place in following and place not in visited:
        visited.add(place)
        place = following[place]
    return len(chosen) == len(visited) == len(places) and place == term.arcs[0][0]
