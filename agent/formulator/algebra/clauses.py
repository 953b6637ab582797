"""Finds the clauses that state a limit, so that each gets a line of its own and none is dropped."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from agent.formulator.algebra.mentions import Mention, Unknowns
from agent.formulator.algebra.rates import Rates, line_up

_FLIPPED = {">": "<=", "<": ">="}
_ABOVE = r"(?:more|greater|larger|higher|bigger)(?: \w+){0,3} than|exceed(?:s|ing)?|surpass\w*|outnumber\w*"
_BELOW = r"(?:less|fewer|smaller|lower)(?: \w+){0,3} than|(?:fall|drop|go|be) (?:below|under|short of)"
_AT_LEAST = r"at (?:the )?least|minimum|≥|>=|(?:greater|more) than or equal"
_AT_MOST = (
    r"at (?:the )?most|maximum|max\b|up to|≤|<=|less than or equal|limit(?:ed|s)?\b|capped|restricted to"
    r"|within|budget (?:of|is)|capacity (?:of|is)|available|only (?:has|have)|(?:has|have|is"
    r"|are) only|can only"
)
_CUE = re.compile(
    rf"(?<![a-z])(?:(?P<least>{_AT_LEAST})|(?P<most>{_AT_MOST})|(?P<above>{_ABOVE})|(?P<below>{_BELOW})"
    r"|(?P<equal>exactly|equal to))",
    re.IGNORECASE,
)
_TRAILING = re.compile(
    r"^[^,;]{0,45}?\b(?:(?P<least>or more|at least$)|(?P<most>or less|or fewer|available|at most$))"
)
_NEGATION = re.compile(r"\b(?:no|not|never|cannot|without|neither)\b|n['’]t\b", re.IGNORECASE)
_MODAL = re.compile(
    r"\b(?:must|should|shall|cannot|can ?not|can['’]t|ha(?:s|ve) to|needs?|requires?|wants?|may not)\b"
)
_UNIT = re.compile(r"(?i:\b(?:each|every|per|one)\b)|\ban?\b|^An? ")
_FAR = re.compile(r"\b(?:is|are|be|at|to|of|than|by)\W*$")
_LISTED = re.compile(r"(?:,|\band)\s*(?:(?:for|of|in|on) [\w ]{1,25} (?:is|at)|(?:an? )?total of)?\W*$")
_BOUNDARIES = (
    r";|, (?:and|but|while|whereas)\b| (?:but|while|whereas) ",
    r"(?:,| and) (?=\W*$)",
    ", ",
    " and ",
)


@dataclass(frozen=True)
class Clause:
    """`limit` is the number that it is about, if any; `others` are the rest of its numbers."""

    text: str
    sense: str | None
    limit: Mention | None = None
    others: Sequence[Mention] = ()
    stated: bool = True
    """Whether it says outright that it is a limit: "at least 30", "260 planks available"."""


def analyse(
    sentences: Sequence[str], found: Sequence[Mention], unknowns: Unknowns
) -> tuple[list[Clause], list[Rates]]:
    """Every number is a limit, a factor inside a limit's clause, or a rate."""
    own = {sentence: list(group) for sentence, group in groupby(found, lambda mention: mention.sentence)}
    stated = {mention: sense for group in own.values() for mention, sense in _limits(group, unknowns)}
    inner = [
        other
        for sentence, group in own.items()
        for clause in _split(sentence, [(each, stated[each]) for each in group if each in stated], group)
        for other in clause.others
        if other.factor or (unknowns.named_in(other.phrase) and other.quantity.unit != "$")
    ]
    pool = [each for each in found if each not in stated and each not in inner]
    rates = line_up(found, [each for each in pool if not each.factor or each.quantity.unit == "%"], unknowns)
    topics = [each.topic - unknowns.words for each in found]
    rates = [column for column in rates if len(column.of) > 1 or _is_rate(column, topics, unknowns)]
    loose = [each for each in pool if not any(each in column.of.values() for column in rates)]
    clauses = []
    for sentence in dict.fromkeys(sentences):
        group = [each for each in own.get(sentence, []) if each not in pool or each in loose]
        limits = [(each, stated.get(each) or _implied_sense(each)) for each in group if each not in inner]
        clauses += _split(sentence, limits, group) if limits else _comparison(sentence, unknowns)
    return [replace(clause, stated=clause.limit not in loose) for clause in clauses], rates


def _is_rate(column: Rates, topics: Sequence[set[str]], unknowns: Unknowns) -> bool:
    """An amount that only one unknown has is still a rate if there is a limit of the same thing."""
    (mention,) = column.of.values()
    words = mention.topic - unknowns.words
    lead = mention.sentence[: mention.quantity.start]
    shared = sum(bool(words & other) for other in topics) > 1
    return not mention.factor and bool(unknowns.named_in(lead)) and (shared or bool(_UNIT.search(lead)))


def _sense(cue: re.Match[str], text: str) -> str:
    sense = {"least": ">=", "most": "<=", "above": ">", "below": "<", "equal": "="}[cue.lastgroup or ""]
    negated = _NEGATION.search(re.split("[,;:]", text[: cue.start()])[-1][-70:])
    return _FLIPPED.get(sense, sense) if negated else sense


def _limits(own: Sequence[Mention], unknowns: Unknowns) -> Iterator[tuple[Mention, str | None]]:
    previous = None
    for index, mention in enumerate(own):
        sense, start = None, mention.quantity.start
        cues = list(_CUE.finditer(mention.sentence, mention.since, start))
        if cues:
            between = mention.sentence[cues[-1].end() : start]
            near = len(between.split()) <= (1 if mention.factor else 3) and "," not in between
            far = not mention.factor and _FAR.search(between) and not re.search(r"[,;]|\bper\b|each", between)
            sense = (
                _sense(cues[-1], mention.sentence)
                if (near or far) and not _per_unit(mention, unknowns)
                else None
            )
        if not sense and not mention.factor:
            rest = mention.sentence[mention.quantity.end :]
            listed = all(_LISTED.search(later.before) for later in own[index + 1 :])
            if trailing := _TRAILING.search(mention.after) or (listed and _TRAILING.search(own[-1].after)):
                sense = _sense(trailing, rest)
            elif previous and _LISTED.search(mention.before):
                sense = previous
        if re.search(r"\bbetween\W*$", mention.before) and re.fullmatch(
            r"[^,;]{0,15}\band\W*", mention.after
        ):
            sense, previous = ">=", "<="
        else:
            previous = None if mention.factor else sense
        if sense:
            yield mention, sense


def _per_unit(mention: Mention, unknowns: Unknowns) -> bool:
    """ "Each van takes up to 5 crates" describes a van. It does not limit the plan."""
    lead = re.split(r"[,;]|\b(?:and|while|whereas|but)\b", mention.sentence[: mention.quantity.start])[-1]
    subject = re.match(
        r"\W*(?:if )?(?:each|every|an?|one)((?: [\w-]+){1,3}) (?:can|has|holds|carries|takes)",
        lead,
        re.IGNORECASE,
    )
    return bool(subject and len(unknowns.named_in(subject[1])) == 1 and not unknowns.named_in(mention.phrase))


def _implied_sense(mention: Mention) -> str | None:
    if mention.factor:
        return None
    lead = re.split(r",|\bbut\b", mention.sentence[: mention.quantity.start])[-1]
    if cues := list(_CUE.finditer(lead)):
        return _sense(cues[-1], lead)
    if re.match(
        r"(?:(?! and )[^,]){0,40}?\b(?:needs? to|must|ha(?:s|ve) to|(?:is|are) (?:needed|required))\b",
        mention.after,
    ):
        return ">="
    words = re.findall(
        r"(\b(?:needs?|must|requires?|required|wants?|demand|ha(?:s|ve) to|target|minimum)\b)"
        r"|\b(?:has|have|budget|stock|only|limit\w*|capacity|maximum|there (?:is|are))\b",
        mention.sentence[: mention.quantity.start].lower(),
    )
    return (">=" if words[-1] else "<=") if words else None


def _split(
    sentence: str, limits: Sequence[tuple[Mention, str | None]], own: Sequence[Mention]
) -> list[Clause]:
    """Cut between limits. Two with no cut between them are one statement, which the later one ends."""
    clauses, start = [], 0
    for index, (limit, sense) in enumerate(limits):
        end = len(sentence)
        if index + 1 < len(limits):
            between = sentence[limit.quantity.end : limits[index + 1][0].quantity.start]
            cut = next(filter(None, (re.search(boundary, between) for boundary in _BOUNDARIES)), None)
            if not cut and (limit.factor or re.search(r"\b(by|times|every|each|per)\b", between)):
                continue
            end = limit.quantity.end + (cut.start() if cut else len(limit.phrase))
        others = [each for each in own if start <= each.quantity.start < end and each is not limit]
        clauses.append(Clause(sentence[start:end].strip(" ,;"), sense, limit, others))
        start = end
    return clauses


def _comparison(sentence: str, unknowns: Unknowns) -> list[Clause]:
    modal = _MODAL.search(sentence)
    cues = list(_CUE.finditer(sentence, modal.start())) if modal else []
    cues = [
        cue
        for cue in cues
        if cue.lastgroup not in ("least", "most") or cue[0].startswith(("at ", "less", "gr"))
    ]
    if not cues or len(unknowns.named_in(sentence)) < 2:
        return []
    return [Clause(sentence, _sense(cues[-1], sentence))]
