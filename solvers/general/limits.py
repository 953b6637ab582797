"""Which rules and limits hold a plan back."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice

from ontology.algebra import Expression, Sense, names_in
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.classes.general.wording import SENSES, cited, computed, given, said, subject_first
from ontology.phrasing import listed
from ontology.plan import Fact
from solvers.general.evaluate import Reading, evaluate, exact

MOST_LIMITS = 5


@dataclass(frozen=True)
class Standing:
    """One comparison of a rule, at the plan's values."""

    rule: ParsedRule
    left: Expression
    sense: Sense
    right: Expression
    has: float
    limit: float
    slack: float

    @property
    def comparison(self) -> str:
        limit = computed(self.limit)
        if names_in(self.right):
            limit = f"{said(self.right)}, which is {limit}"
        verb = "must" if self.rule.penalty is None else "should"
        return f"{said(self.left)} is {computed(self.has)} and {verb} be {SENSES[self.sense]} {limit}"


def standings(problem: GeneralProblem, values: Mapping[str, float]) -> list[Standing]:
    readings = {name: exact(value) for name, value in problem.parameters.items()}
    for name, value in values.items():
        readings[name] = (
            exact(value) if problem.variables[name].whole else Reading(value, 1e-9 * (1 + abs(value)))
        )
    found = []
    for rule in problem.rules:
        for link in rule.tree.links():
            left, sense, right = subject_first(*link)
            has, limit = evaluate(left, readings), evaluate(right, readings)
            shown = 0 if abs(has.value) <= has.error else has.value
            excess = has.value - limit.value if abs(has.value - limit.value) > has.error + limit.error else 0
            slack = -abs(excess) if sense == "=" else excess if sense in (">=", ">") else -excess
            slack = slack if rule.penalty is not None else max(slack, 0)
            found.append(Standing(rule, left, sense, right, shown, limit.value, slack))
    return found


def limits(problem: GeneralProblem, values: Mapping[str, float], rules: list[Standing]) -> list[Fact]:
    """The most telling first: an equation is met exactly by every plan, so it comes last."""
    sign = 1 if problem.objective.sense == "maximise" else -1
    gains = {
        name: sign * each for name, each in problem.scope.linear(problem.objective.tree).coefficients.items()
    }
    tight = [
        each
        for each in rules
        if each.slack == 0 and problem.scope.difference(each.left, each.right).coefficients
    ]
    tight.sort(key=lambda each: each.has == 0)
    found = chain(
        (_binding(each) for each in tight if each.sense != "="),
        (fact for each in rules if each.slack > 0 and (fact := _no_room(problem, each, values, gains))),
        _at_own_limit(problem, values, gains),
        (_binding(each) for each in tight if each.sense == "="),
    )
    return list(islice(found, MOST_LIMITS))


def _binding(standing: Standing) -> Fact:
    text = f"{cited(standing.rule)} is met with nothing to spare: {standing.comparison}."
    return Fact(role="limit", text=text, names=[standing.rule.name])


def _no_room(
    problem: GeneralProblem, standing: Standing, values: Mapping[str, float], gains: Mapping[str, Fraction]
) -> Fact | None:
    """A rule with some slack still binds if each whole step that would gain and use it is too large."""
    toward_limit = 1 if standing.sense in ("<=", "<") else -1
    steps: dict[str, int] = {}
    for name, coefficient in problem.scope.difference(standing.left, standing.right).coefficients.items():
        variable, step = problem.variables[name], 1 if gains.get(name, 0) > 0 else -1
        use = float(coefficient) * step * toward_limit
        if name not in gains or use < 0 or values[name] == (variable.upper if step > 0 else variable.lower):
            continue
        # A step that uses exactly the slack fits, unless the rule is strict.
        needed = use * (1 + 1e-9 if standing.sense in ("<", ">") else 1 - 1e-9)
        if not variable.whole or needed <= standing.slack:
            return None
        steps[name] = step
    moves = [
        f"one {word} of {listed(names, word='or')}"
        for direction, word in ((1, "more"), (-1, "fewer"))
        if (names := [name for name, step in steps.items() if step == direction])
    ]
    if not moves:
        return None
    text = f"{cited(standing.rule)} leaves no room for {' or '.join(moves)}: {standing.comparison}."
    return Fact(role="limit", text=text, names=[standing.rule.name, *steps])


def _at_own_limit(
    problem: GeneralProblem, values: Mapping[str, float], gains: Mapping[str, Fraction]
) -> Iterator[Fact]:
    for name, gain in gains.items():
        variable = problem.variables[name]
        side, limit = ("upper", variable.upper) if gain > 0 else ("lower", variable.lower)
        if limit and values[name] == limit and variable.kind != "binary":
            yield Fact(role="limit", text=f"{name} is at its {side} limit of {given(limit)}.", names=[name])
