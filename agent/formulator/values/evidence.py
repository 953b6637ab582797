"""Weighs the places that a number could have by the words around it, so that few reach the model."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.formulator.values.parts import Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

CORRECTION = re.compile(
    r"(?i)\b(no|nope|sorry|actually|i meant?|make (it|that)|correction|rather|oops|wait|typo|mistake|scratch"
    r"|instead|change\w*|it['’]?s|should be|now)\b"
)
_REMARKED = re.compile(
    r"(?: \w+){1,2} (is|are|was|were|ha[sd]|have|called|rang)\b(?! (avail|free|ready|out|back|on))"
)
"""What follows a count that a remark is about: "2 drivers are new"."""
PAST = re.compile(
    r"(?i)\b(last (\w+day|week|month|year|time|night|winter|summer)|yesterday|used to|ago|usually|normally"
    r"|next (week|month|year))\b"
)


@dataclass(frozen=True)
class Weighed:
    names: list[str]
    """The parameters that are left."""
    backed: bool
    """Whether the words say that the number is one of them, beyond its unit."""


def weigh(part: Part, names: Sequence[str], problem: Problem) -> Weighed:
    """`names` are the parameters that the part's quantity fits by its unit."""
    quantity, specs = part.quantity, problem.domain.parameters
    assert quantity
    if coordinate := _coordinate(part, problem):
        return Weighed([coordinate], backed=True)
    known = sorted({noun for spec in specs.values() for noun in spec.nouns})
    if not quantity.unit and counted_noun(part, known):
        return Weighed(list(names), backed=not _REMARKED.match(part.after))
    names = [name for name in names if _within(quantity, specs[name], possible=True)] or names
    usual = [name for name in names if _within(quantity, specs[name], possible=False)]
    asked = [name for name in usual if name.startswith(part.asked)]
    hinted = [name for name in usual or names if cued(part.text, specs[name].hints + specs[name].cues)]
    if quantity.unit:
        names = usual or list(names)
        return Weighed(hinted or names, bool(hinted or asked) or len(part.clause.split()) <= 3)
    if quantity.noun.endswith("s") or quantity.noun == "x" or part.after.startswith("x"):
        # An unknown plural may be what this user calls the things that are counted.
        counts = [name for name in usual if specs[name].question and specs[name].nouns]
        said = any(cued(part.message, specs[name].nouns) for name in counts)
        opening = part.after.startswith("x") or not (
            said or any(name in problem.draft.values for name in counts)
        )
        if counts and opening:
            return Weighed(counts, backed=bool(asked))
    # "No, 950" and "oops 3", but not "sorry, it is 31 degrees".
    lead = " ".join(part.sentence.partition(part.text)[0].split()[-2:]) + part.before
    corrects = CORRECTION.search(lead) and len(part.clause.split()) <= 5 and len(part.after.split()) < 2
    corrected = [
        name for name in usual if corrects and (name in part.earlier or name in problem.draft.values)
    ]
    found = [name for name in hinted if name in usual] or asked or _nearest(corrected, part, problem)
    return Weighed(found, backed=bool(found) and len(part.clause.split()) <= 8)


def cued(text: str, cues: Sequence[str]) -> bool:
    """A cue is the start of a word, or a whole word if it is short."""
    return any(
        re.search(
            r"\b" * cue[0].isalnum() + re.escape(cue) + r"\b" * (cue.isalpha() and len(cue) < 3),
            text,
            re.IGNORECASE,
        )
        for cue in cues
    )


def bare_clock(quantity: Quantity) -> float | None:
    """Minutes, if a number such as 6, 8.30, 1730 or 17h can be a time of day."""
    text = re.sub(r"(?<=\d{4}) ?(h|hrs?|hours)$|(?<=\d)h$", "", quantity.text.lower())
    match = re.fullmatch(r"([01]?\d|2[0-4])(?:[.,h]([0-5]\d))?|([01]?\d|2[0-3])([0-5]\d)", text)
    return int(match[1] or match[3]) * 60 + int(match[2] or match[4] or 0) if match else None


def _coordinate(part: Part, problem: Problem) -> str | None:
    """Numbers with many decimals fill the signed parameters in their order, unless they are named."""
    signed = [name for name, spec in problem.domain.parameters.items() if spec.signed]
    precise = re.findall(r"-?\d+\.\d{3,}", part.sentence)
    if not part.quantity or part.quantity.text not in precise or len(precise) != len(signed):
        return None
    named = [name for name in signed if cued(part.before, problem.domain.parameters[name].hints)]
    return named[0] if len(named) == 1 else signed[precise.index(part.quantity.text)]


def _within(quantity: Quantity, spec: ParameterSpec, *, possible: bool) -> bool:
    limits, value = spec.possible if possible else spec.plausible, quantity.value
    if spec.unit == CLOCK:
        return True
    if quantity.unit and units.measure(quantity.unit) == units.measure(spec.unit) not in (None, "money"):
        value = units.convert(value, quantity.unit, spec.unit)
    least, most = limits or (0, float("inf"))
    return least <= value <= most and (value.is_integer() or not spec.whole)


def _nearest(names: Sequence[str], part: Part, problem: Problem) -> list[str]:
    """A bare correction is about what was said just before, or else about a value of its size."""
    assert part.quantity
    if just := [name for name in names if name in part.earlier]:
        return just
    given, new = problem.draft.values, part.quantity.value
    return [
        name
        for name in names
        if (given[name].unit == CLOCK and not part.quantity.text.isdigit())
        or (
            isinstance(old := given[name].value, float)
            and given[name].unit != CLOCK
            and old / 3 <= new <= 3 * old
        )
    ]
