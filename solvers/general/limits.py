"""Which rules and limits hold a plan back."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, islice

from ontology.algebra import Case, Comparison, Sense, names_in
from ontology.classes.general.schema import GeneralProblem, ParsedRule
from ontology.classes.general.wording import MIRRORED, SENSES, cited, computed, given, said
from ontology.phrasing import listed
from ontology.plan import Fact
from solvers.general.valuation import Valuation

MOST_LIMITS = 5


@dataclass(frozen=True)
class Standing:
    """One case of a rule at the plan's values, turned so that its variables come first."""

    rule: ParsedRule
    case: Case
    turned: bool
    has: float
    limit: float
    slack: float
    telling: bool
    """False where being met exactly says nothing: a balance of quantities, or a limit on ones that are 0."""

    @property
    def sense(self) -> Sense:
        return MIRRORED[self.case.sense] if self.turned else self.case.sense

    @property
    def subject(self) -> str:
        return cited(self.rule, self.case)

    @property
    def comparison(self) -> str:
        written, indices = self.case.written, self.case.indices
        if not (isinstance(written, Comparison) and self.case.is_limit):
            return f"it is {'so' if self.has else 'not so'} that {said(written, indices)}"
        left, right = written.sides[::-1] if self.turned else written.sides
        verb, limit = "must" if self.rule.penalty is None else "should", computed(self.limit)
        if self.rule.says:
            return f"it is {computed(self.has)} and {verb} be {SENSES[self.sense]} {limit}"
        if names_in(right):
            limit = f"{said(right, indices)}, which is {limit}"
        return f"{said(left, indices)} is {computed(self.has)} and {verb} be {SENSES[self.sense]} {limit}"


def standings(problem: GeneralProblem, values: Mapping[str, float]) -> list[Standing]:
    """Without the cases that have no value, as a share of nothing has none."""
    valuation, found = Valuation(problem.variables, values), []
    for rule, case in problem.cases:
        turned = case.right.varies and not case.left.varies
        left, right = (case.right, case.left) if turned else (case.left, case.right)
        has, limit = valuation.of(left), valuation.of(right)
        if not abs(has) + abs(limit) < float("inf"):
            continue
        fractions = (
            abs(each) * (1 + abs(values[name]))
            for side in (left, right)
            for name, each in side.coefficients.items()
            if not problem.variables[name].whole
        )
        error = 1e-9 * sum(fractions) + (1e-7 if left.terms or right.terms else 1e-12) * abs(limit)
        excess = has - limit if abs(has - limit) > error else 0
        sense = MIRRORED[case.sense] if turned else case.sense
        slack = -abs(excess) if sense == "=" else excess if sense in (">=", ">") else -excess
        slack = slack if rule.penalty is not None else max(slack, 0)
        amounts = [values[name] for side in (left, right) for name in side.coefficients]
        idle = not (any(amounts) or left.terms or right.terms) and (len(amounts) > 1 or sense[0] == ">")
        telling = not (idle or (sense == "=" and right.varies))
        found.append(Standing(rule, case, turned, 0 if abs(has) <= error else has, limit, slack, telling))
    return found


def limits(problem: GeneralProblem, values: Mapping[str, float], rules: list[Standing]) -> list[Fact]:
    """The most telling first. Every plan meets an equation exactly, so those are a last resort."""
    sign = 1 if problem.objective.sense == "maximise" else -1
    goal = problem.objective.amount
    # With a curved objective, a coefficient does not say which way is better.
    gains = {} if goal.terms else {name: sign * each for name, each in goal.coefficients.items()}
    rules = [each for each in rules if each.case.is_limit]
    tight: dict[str, list[Standing]] = {}
    crowded: dict[str, Fact] = {}
    for each in rules:
        if each.slack == 0 and each.telling and each.case.difference.varies:
            tight.setdefault(each.rule.name, []).append(each)
        elif each.slack > 0 and each.rule.name not in crowded:
            crowded |= {each.rule.name: fact} if (fact := _no_room(problem, each, values, gains)) else {}
    # A rule that binds in only some of its cases singles them out. One that always binds tells less.
    sizes = Counter(each.rule.name for each in rules)
    groups = sorted(tight.values(), key=lambda cases: 1 < len(cases) == sizes[cases[0].rule.name])
    found = chain(
        (_binding(cases) for cases in groups if cases[0].sense != "="),
        (fact for name, fact in crowded.items() if name not in tight),
        _at_own_limit(problem, values, gains),
    )
    equations = (_binding(cases) for cases in groups if cases[0].sense == "=")
    return list(islice(found, MOST_LIMITS)) or list(islice(equations, MOST_LIMITS))


def _binding(cases: list[Standing]) -> Fact:
    """One sentence for all the cases of a rule."""
    first, name = cases[0], cases[0].rule.name
    text = f"{first.subject} is met with nothing to spare: {first.comparison}."
    if len(members := list(dict.fromkeys(each.case.name[len(name) + 1 : -1] for each in cases))) > 1:
        members = [f"({each.replace(',', ', ')})" if "," in each else each for each in members]
        text = f"{cited(first.rule)} is met with nothing to spare for {listed(members, MOST_LIMITS)}."
    return Fact(role="limit", text=text, names=[name])


def _no_room(
    problem: GeneralProblem, standing: Standing, values: Mapping[str, float], gains: Mapping[str, float]
) -> Fact | None:
    """A rule with some slack still binds if each whole step that would gain and use it is too large."""
    difference, toward_limit = standing.case.difference, 1 if standing.case.sense in ("<=", "<") else -1
    if difference.terms:
        return None
    steps: dict[str, int] = {}
    for name, coefficient in difference.coefficients.items():
        variable, step = problem.variables[name], 1 if gains.get(name, 0) > 0 else -1
        use = coefficient * step * toward_limit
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
    text = f"{standing.subject} leaves no room for {' or '.join(moves)}: {standing.comparison}."
    return Fact(role="limit", text=text, names=[standing.rule.name, *steps])


def _at_own_limit(
    problem: GeneralProblem, values: Mapping[str, float], gains: Mapping[str, float]
) -> Iterator[Fact]:
    for name, gain in gains.items():
        variable = problem.variables[name]
        side, limit = ("upper", variable.upper) if gain > 0 else ("lower", variable.lower)
        if limit and values[name] == limit and variable.kind != "binary":
            yield Fact(role="limit", text=f"{name} is at its {side} limit of {given(limit)}.", names=[name])
