"""Writes in the names that a sentence leaves out or refers to, so that each statement stands whole."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from agent.formulator.referents import with_referent
from agent.formulator.sayings.days import with_plain_spans
from agent.formulator.sayings.finding import Finder
from agent.formulator.sayings.fitting import Sentence
from agent.formulator.sayings.mentions import Mention
from ontology.domain import Domain

_NO_SUBJECT = re.compile(
    r"(?i)(?:,? (?:and|but)|,) (?:also )?"
    r"(?=(?:can|do|does|is|has|must|wo|will|would|should)(?:n?['’]?t|not)?\b"
    r"|(?:never|only|needs|wants|prefers|works)\b)"
)
_EITHER = re.compile(r"(?i) (or|nor|and) ")


def spelt_out(
    sentence: str, finder: Finder, subjects: Sequence[Mention], domain: Domain
) -> tuple[str, list[Mention]]:
    """A name is written in only where a saying then takes it. `subjects` are the last sentence's things."""
    mentions = finder.mentions(sentence := with_plain_spans(sentence))
    for fuller in (_referred, _left_out, _shared):
        for longer, at in fuller(sentence, mentions, subjects):
            whole = Sentence(longer, more := finder.mentions(longer), domain)
            fits = [*whole.fits(False), *whole.presumed([])]
            if any(e.start == at and e.is_thing for fit in fits for e in fit.mentions):
                sentence, mentions = longer, more
                break
    return sentence, mentions


def _referred(
    text: str, mentions: Sequence[Mention], subjects: Sequence[Mention]
) -> Iterator[tuple[str, int]]:
    """The "she" of "Ida has a cold. She is off"."""
    alike = [name for each in subjects if each.kinds == subjects[0].kinds for name in each.names]
    first = next((each.start for each in mentions if subjects and each.kinds & subjects[0].kinds), None)
    if (longer := with_referent(text, alike, first)) != text:
        yield longer, longer.find(alike[0])


def _left_out(text: str, mentions: Sequence[Mention], _: Sequence[Mention]) -> Iterator[tuple[str, int]]:
    """The second subject of "Ida does earlies and never works Sundays"."""
    for cut in _NO_SUBJECT.finditer(text):
        before = [each for each in mentions if each.end <= cut.start() and not each.may_be_idle]
        after = [each for each in mentions if each.start >= cut.end() and not each.may_be_idle]
        if before[1:] and after and _is_lone_subject(before) and not after[0].kinds & before[0].kinds:
            lead = f"{text[: cut.start()]}; "
            yield f"{lead}{text[before[0].start : before[0].end]} {text[cut.end() :]}", len(lead)


def _shared(text: str, mentions: Sequence[Mention], _: Sequence[Mention]) -> Iterator[tuple[str, int]]:
    """ "Ida can't do nights or Sundays" is two statements, and not one about Sunday nights."""
    for one, other in pairwise(mentions[1:3] if mentions and _is_lone_subject(mentions[:2]) else ()):
        unlike = one.kinds and other.kinds and not one.kinds & other.kinds and other is mentions[-1]
        if unlike and _EITHER.fullmatch(text, one.end, other.start) and not text[other.end :].strip(" ."):
            lead = f"{text[: one.end]}; "
            yield f"{lead}{text[mentions[0].start : one.start]}{text[other.start :]}", len(lead)


def _is_lone_subject(mentions: Sequence[Mention]) -> bool:
    first, *rest = mentions
    return first.is_thing and not first.is_column and not any(first.kinds & each.kinds for each in rest)
