"""The numbers of a standing model that a later sentence could change: in lines, parameters and tables."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from agent.formulator.algebra.gist import gist
from agent.formulator.algebra.lines import unknowns_of
from agent.formulator.amounts import moved
from agent.problem import Problem
from ontology.edits import AddRule, Edit, SetObjective, SetValue
from ontology.instance import Objective, Parameter, Rule, Source
from ontology.quantities import Quantity, quantities, sentences

FLOOR, CEILING = gist("least minimum min floor"), gist("most maximum max limit cap")


@dataclass(frozen=True)
class Move:
    """The new value is the old one `times` this, `plus` that."""

    times: float
    plus: float
    words: str

    @property
    def source(self) -> Source:
        return Source(kind="words", text=self.words)

    def of(self, old: float) -> float:
        return moved(old, self.times, self.plus)


@dataclass(frozen=True)
class Target:
    """One number, or several that move together."""

    label: str
    words: set[str]
    values: Sequence[float]
    edits: Callable[[Problem, Move], list[Edit]]
    unit: str = ""
    per: str | None = None
    """The unknown that it multiplies."""
    named: int = 0
    """How many of the things that it belongs to the sentence names."""
    limits: set[str] = field(default_factory=set)
    """For the limit of a rule: FLOOR or CEILING."""
    in_table: bool = False


def parameter_targets(problem: Problem) -> Iterator[Target]:
    for name, given in (problem.readable.instance.parameters if problem.readable else {}).items():
        if not isinstance(given.value, str):
            label = problem.domain.label(name).replace("_", " ")
            words = gist(f"{name} {label} {given.source.text if given.source else ''}")
            yield Target(label, words, [given.value], partial(_parameter_edits, name), given.unit)


def _parameter_edits(name: str, problem: Problem, move: Move) -> list[Edit]:
    old = problem.review.instance.parameters[name]
    return [
        SetValue(name=name, to=Parameter(value=move.of(float(old.value)), unit=old.unit, source=move.source))
    ]


def line_targets(problem: Problem) -> Iterator[Target]:
    """Each with the words around the same number in what the user said."""
    draft, pattern = problem.draft, _term_pattern(problem)
    said = [
        (each, sentence)
        for text in draft.words
        for sentence in sentences(text)
        for each in quantities(sentence)
    ]
    lines: list[Rule | Objective | None] = [*draft.rules.values(), draft.objective]
    for line in filter(None, lines):
        subject, terms = line.words or line.text, list(pattern.finditer(line.text))
        about = gist(f"{line.words} {re.sub(r'^rule .*', '', line.name) if isinstance(line, Rule) else ''}")
        about -= gist(" ".join(unknowns_of(problem))) if len(terms) > 2 else set()
        rates = [at for at, term in enumerate(terms) if _unknown(term)]
        for at, term in enumerate(terms):
            value, per = _value(term), _unknown(term)
            if not term["number"] and len(rates) < 2:
                continue
            uses = _uses(value, per, line, said)
            words = about | gist(" ".join([per or "", *(around for _, around in uses)]))
            label = f"{value:.12g} for each of {per}, in {subject}" if per else subject
            unit = "%" if term["percent"] else next((each.unit for each, _ in uses), "")
            limits = set() if per else CEILING if "<" in line.text else FLOOR if ">" in line.text else set()
            yield Target(label, words, [value], partial(_line_edits, line, [at]), unit, per, limits=limits)
        if len(rates) > 1:
            values = [_value(terms[at]) for at in rates]
            yield Target(f"every rate in {subject}", about, values, partial(_line_edits, line, rates), per="")


def _uses(
    value: float, per: str | None, line: Rule | Objective, said: Sequence[tuple[Quantity, str]]
) -> list[tuple[Quantity, str]]:
    """Where the user gave this number, with its neighbours. Of several, those that fit the line best."""
    found = [
        (
            each,
            sentence,
            re.split(r",|;| and ", sentence[: each.start])[-1],
            re.split(r",|;| and ", sentence[each.end :])[0],
        )
        for each, sentence in said
        if each.plain == value
    ]
    wanted = gist(line.words)
    fits = [
        (bool(per and gist(per) & gist(sentence)), len(wanted & gist(f"{each.unit} {each.text} {after}")))
        for each, sentence, _, after in found
    ]
    return [
        (each, f"{each.unit} {' '.join(before.split()[-3:])} {each.text} {' '.join(after.split()[:3])}")
        for (each, _, before, after), fit in zip(found, fits, strict=True)
        if fit == max(fits)
    ]


def _term_pattern(problem: Problem) -> re.Pattern[str]:
    """A number with the unknown that it multiplies, if any, or an unknown that has a 1 left unwritten."""
    name = "|".join(map(re.escape, sorted(unknowns_of(problem), key=len, reverse=True))) or "(?!)"
    return re.compile(
        rf"(?<![\w.`\"'])(?:(?P<lead>(?:{name})\s*\*\s*)?(?P<number>(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?)(?P<percent>%)?"
        rf"(?![^\[]*\])(?P<tail>\s*\*?\s*(?P<name>{name})\b)?"
        rf"|(?<![*(/])(?<![*/] )(?P<bare>{name})\b(?!\s*[*/\[)]))"
    )


def _unknown(term: re.Match[str]) -> str | None:
    return term["name"] or term["bare"] or (term["lead"] and term["lead"].rstrip("* ")) or None


def _value(term: re.Match[str]) -> float:
    return float(term["number"] or 1) / (100 if term["percent"] else 1)


def _line_edits(first: Rule | Objective, places: Sequence[int], problem: Problem, move: Move) -> list[Edit]:
    """The line is taken as it stands now, since the same message may have changed it already."""
    line = problem.draft.rules[first.name] if isinstance(first, Rule) else problem.draft.objective
    assert line
    text, terms = line.text, list(_term_pattern(problem).finditer(line.text))
    for term in (terms[at] for at in reversed(places)):
        number = f"{move.of(_value(term)):.12g}"
        written = (
            f"{number}*{term[0]}" if term["bare"] else f"{term['lead'] or ''}{number}{term['tail'] or ''}"
        )
        text = text[: term.start()] + written + text[term.end() :]
    changed = line.model_copy(
        update={"text": text, "words": f"{line.words}; then: {move.words}".lstrip("; ")}
    )
    return [AddRule(rule=changed) if isinstance(changed, Rule) else SetObjective(objective=changed)]
