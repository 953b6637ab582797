"""Finds the clauses that state a limit, so that each gets a line of its own and none is dropped."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from agent.formulator.algebra import senses
from agent.formulator.algebra.mentions import Mention, parallel
from agent.formulator.algebra.rates import Rates, line_up
from agent.formulator.algebra.unknowns import Unknowns

MODAL = re.compile(
    r"\b(?:must|should|shall|cannot|can ?not|can['’]t|ha(?:s|ve) to|needs?|requires?|wants?|may not"
    r"|necessary)\b"
)
_QUESTION = re.compile(r", (?:how|what|find|determine|m(?:ini|axi)mi[sz]e)\b.*")
_UNIT = re.compile(r"(?i:\b(?:each|every|per|one)\b)|\ban?\b|^An? ")
_BOUNDARIES = (
    r";|, (?:and|but|while|whereas|with)\b| (?:but|while|whereas) |,? and (?=for |that )",
    r"(?:,| and) (?=\W*$)",
    ", ",
    " and ",
)


@dataclass(frozen=True)
class Clause:
    """A stretch of a sentence. `limit` is the number that it is about, if any; `others` are the rest."""

    sentence: str
    start: int
    end: int
    sense: str | None
    limit: Mention | None = None
    others: Sequence[Mention] = ()
    stated: bool = True
    """Whether it says outright that it is a limit: "at least 30", "260 planks available"."""
    subject: str | None = None
    """The unknown that a list such as "4, 7 and 2 respectively" pairs the limit with."""

    @property
    def text(self) -> str:
        """Without a question that runs on from it."""
        text = self.sentence[self.start : self.end]
        return (
            _QUESTION.sub("", text).strip(" ,;")
            if self.limit and _QUESTION.search(self.limit.after)
            else text.strip(" ,;")
        )


def analyse(
    sentences: Sequence[str], found: Sequence[Mention], unknowns: Unknowns
) -> tuple[list[Clause], list[Rates]]:
    """Every number is a limit, a factor inside a limit's clause, or a rate."""
    own = {sentence: list(group) for sentence, group in groupby(found, lambda mention: mention.sentence)}
    stated = {each: sense for group in own.values() for each, sense in senses.stated(group, unknowns)}
    inner = [
        other
        for group in own.values()
        for clause in _split({each: stated[each] for each in group if each in stated}, group)
        for other in clause.others
        if (other.factor and not (other.quantity.unit == "%" and other.before.endswith("(")))
        or (other.added and clause.limit and clause.limit.factor)
        or (unknowns.named_in(other.phrase) and not other.money)
    ]
    pool = [each for each in found if each not in stated and each not in inner]
    rates = line_up(found, [each for each in pool if not each.factor or each.quantity.unit == "%"], unknowns)
    topics = [each.topic - unknowns.words for each in found]
    rates = [column for column in rates if column.size > 1 or _is_rate(column, topics, unknowns)]
    loose = [each for each in pool if not any(each in column.mentions for column in rates)]
    clauses = []
    for sentence in dict.fromkeys(sentences):
        # A number in words that is neither a rate nor said to be a limit only counts things: "two rules".
        group = [
            each
            for each in own.get(sentence, [])
            if each not in pool or (each in loose and (each.factor or not each.quantity.text.isalpha()))
        ]
        # A factor that no cue introduces belongs to the limit that follows it.
        last = max((each.start for each in group if not each.factor), default=0)
        limits = {
            each: stated.get(each) or senses.implied(each)
            for each in group
            if each not in inner and not (each.factor and each in loose and each.start < last)
        }
        subjects = {each: name for run in parallel(group, unknowns) for each, name in run.items()}
        clauses += [
            replace(clause, stated=clause.limit not in loose, subject=subjects.get(clause.limit))  # type: ignore[arg-type]
            for clause in _split(limits, group)
        ] or _comparison(sentence, unknowns)
    return clauses, rates


def _is_rate(column: Rates, topics: Sequence[set[str]], unknowns: Unknowns) -> bool:
    """An amount that only one unknown has is still a rate if there is a limit of the same thing."""
    (mention,) = column.mentions
    words = mention.topic - unknowns.words
    shared = sum(bool(words & other) for other in topics) > 1
    named = bool(unknowns.named_in(mention.lead))
    return not mention.factor and named and (shared or bool(_UNIT.search(mention.lead)))


def _split(limits: Mapping[Mention, str | None], own: Sequence[Mention]) -> list[Clause]:
    """Cut between limits. Two with no cut between them are one statement."""
    clauses, start, held = [], 0, None
    for (limit, sense), following in zip(limits.items(), [*list(limits)[1:], None], strict=False):
        sentence, end = limit.sentence, len(limit.sentence)
        # In "at least 20 more than half of X" the plain number is the limit, and the factor belongs to X.
        limit, sense = held if held and limit.factor else (limit, sense)
        held = None
        if following:
            between = sentence[limit.quantity.end : following.start]
            cut = next(filter(None, (re.search(boundary, between) for boundary in _BOUNDARIES)), None)
            if not cut and (limit.factor or following.factor or re.search(r"\b(by|every|each)\b", between)):
                held = None if limit.factor else (limit, sense)
                continue
            chained = re.match(r" ?(<=|≤)", between)
            end = limit.quantity.end + (
                cut.start() if cut else len(between) if chained else len(limit.phrase)
            )
        others = [each for each in own if start <= each.start < end and each is not limit]
        clauses.append(Clause(sentence, start, end, sense, limit, others))
        start = end
    return clauses


def _comparison(sentence: str, unknowns: Unknowns) -> list[Clause]:
    """One with no number: "no more vans than cars"."""
    modal = MODAL.search(sentence)
    cues = [
        cue
        for cue in (senses.CUE.finditer(sentence, modal.start()) if modal else [])
        if cue.lastgroup not in ("least", "most") or cue[0].startswith(("at ", "less", "gr"))
    ]
    if not cues or len(unknowns.named_in(sentence)) < 2:
        return []
    return [Clause(sentence, 0, len(sentence), senses.sense_of(cues[-1], sentence))]
