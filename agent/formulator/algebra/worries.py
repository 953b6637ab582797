"""What a word problem tends to look like when it was misread clause by clause."""

import re
from collections.abc import Iterator, Sequence

from agent.formulator.algebra.outline import Outline
from ontology.phrasing import listed
from ontology.quantities import quantities
from ontology.units import measure, spelled

_RULE = re.compile(
    r"(?i)\b(must|ha(s|ve) to|cant|cannot|can ?not|can['’]t|may not|should not|only if|unless|if .* then)\b"
)
_NO_RULE = re.compile(r"(?i)integer|whole|negative|indivisible|fraction|following|m(ini|axi)mi[sz]|decide|\?")
_CONDITION = re.compile(r"(?i)\b(?:if|unless|whenever)\b([^,\d]+)(?:,|\bthen\b|$)")
_BASE = re.compile(r"^(?:/| per | an? )(\w+)")
_BEYOND = re.compile(
    r"(?i)\b(fixed|set-?up|one-off) (cost|charge|fee)|\bsquared\b|\w\^\d|\bproduct of\b"
    r"|\beither (?:at |no |none|zero|\W?\d)"
)


def worries(outline: Outline, lines: Sequence[str]) -> list[str]:
    """Whole sentences. The last line is the goal."""
    *rules, goal = lines
    return [
        *_of_shape(outline.unknowns.names, rules, goal),
        *_of_sentences(outline),
        *_of_rates(outline, lines),
    ]


def _of_shape(names: Sequence[str], rules: Sequence[str], goal: str) -> Iterator[str]:
    limited, weighed = (set(re.findall(r"\w+", text)) for text in (" ".join(rules), goal))
    if idle := [name for name in names if name not in limited]:
        yield f"I found no limit on {listed(idle)}."
    if goal.startswith("min") and not any(re.search(r">|(?<!<)=|<= .*[a-zA-Z]", rule) for rule in rules):
        yield "I found nothing that requires any of them."
    if "*" in goal and (free := [name for name in names if name not in weighed]):
        yield f"I found no part in the goal for {listed(free)}."


def _of_sentences(outline: Outline) -> Iterator[str]:
    written, named_in = {clause.sentence for clause in outline.clauses}, outline.unknowns.named_in
    for sentence in outline.sentences:
        conditional = sentence in written and any(map(named_in, _CONDITION.findall(sentence)))
        if conditional or _BEYOND.search(sentence):
            yield f"This model writes only plain sums, and “{sentence}” seems to need more."
        elif sentence in written or quantities(sentence) or _NO_RULE.search(sentence):
            continue
        elif _RULE.search(sentence) and named_in(sentence):
            yield f"I wrote no rule for “{sentence}”."


def _of_rates(outline: Outline, lines: Sequence[str]) -> Iterator[str]:
    for column in outline.rates:
        figures = listed([each.quantity.text + each.phrase.rstrip() for each in column.mentions], 3)
        bases = {spelled(base) for each in column.mentions for base in _BASE.findall(each.after)} - {None}
        if len(bases) > 1:
            yield f"I took {figures} as they stand, but they are for different units."
        if column.size > 1 and column.mentions and not any(column.sum in line for line in lines):
            what = measure(column.unit) or "amount"
            yield f"I have the {what} for each ({figures}) but no total. How many are there, or needed?"
