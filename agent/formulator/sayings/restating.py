"""A correction that gives only what is new: "sorry, 3pm" after "the saw is down until 2"."""

import re
from collections.abc import Callable, Iterator

from agent.formulator.names import named_in
from agent.formulator.sayings.mentions import Mention
from agent.formulator.values.evidence import bare_clock, tidied, time_of_day
from agent.problem import Problem
from ontology import units
from ontology.edits import AddRule, DropRule, Edit, SetValue
from ontology.phrasing import CLOCK

_CORRECTS = re.compile(
    r"(?i)\b(no|nope|sorry|oops|actually|wait|correction|typo|meant?|make (it|that)|my (bad|mistake)|instead"
    r"|rather|should (be|have)|call it|scrap that|scratch that|change (it|that)|not)\b"
)
_MEANT = re.compile(r"(?i)\b(meant?|typo|sorry|oops|correction|should be|make (it|that)|, not)\b")
_GONE = re.compile(r"(?i)\b(no(?!\W? (i|it|sorry)\b|,)|back)\b")
"""With these, a name is said to be gone or back, and replaces none."""
_IDLE = re.compile(
    r"(?i)(?:\b(?:i|it|its|that|thats|s|is|was|be|been|will|ll|to|of|them|the|only|just|now|says?|said"
    r"|please|pls|oh|ah|hang|on|at|by|for|until|till?|really|then|so|and|back|due|takes?)\b|\W)*"
)
_WITHDRAWN = re.compile(r"(?i)\b(not|instead of|rather than) (on |at |by )?$")
_MORNING = 7 * 60


def restated(
    sentence: str, mentions: list[Mention], find: Callable[[str], list[Mention]], problem: Problem
) -> tuple[list[Edit], str] | None:
    """The rule to drop, and the last message's words for it with the correction in place.

    Of several times or amounts in that message the nearest is meant. A plain value is left to its reader.
    """
    new = [each for each in mentions if not _WITHDRAWN.search(sentence[: each.start])]
    if len(new) != 1 or new[0].is_column or not _CORRECTS.search(sentence):
        return None
    rest = sentence
    for each in reversed(mentions):
        rest = f"{rest[: each.start]} {rest[each.end :]}"
    if not _IDLE.fullmatch(_CORRECTS.sub(" ", rest)):
        return None
    found = [
        (distance, edit, words, old)
        for edit, words in _last_said(problem)
        for old in find(words)
        if (distance := _distance(old, new[0])) is not None
    ]
    if new[0].is_thing:  # which of two names is wrong has to be said
        found = [each for each in found if isinstance(each[1], AddRule)]
        found = [each for each in found if named_in(sentence, each[3].names)] or found
    if not found or (
        new[0].is_thing and (found[1:] or not _MEANT.search(sentence) or _GONE.search(sentence))
    ):
        return None
    _, edit, words, old = min(reversed(found), key=lambda each: each[0])
    if old.quantity and not isinstance(edit, AddRule):
        return None
    said = sentence[new[0].start : new[0].end]
    if old.quantity and new[0].quantity and not new[0].quantity.unit and old.quantity.unit != CLOCK:
        said = f"{said} {old.quantity.unit}".strip()
    dropped: list[Edit] = [DropRule(name=edit.rule.name)] if isinstance(edit, AddRule) else []
    return dropped, f"{words[: old.start]}{said}{words[old.end :]}"


def _last_said(problem: Problem) -> Iterator[tuple[Edit, str]]:
    said = [change.edits for change in problem.changes if change.words]
    for edit in said[-1] if said else ():
        if isinstance(edit, AddRule) and edit.rule.name in problem.draft.rules:
            yield edit, tidied(edit.rule.words)
        elif isinstance(edit, SetValue) and edit.to and edit.to.source:
            yield edit, tidied(edit.to.source.text)


def _distance(old: Mention, new: Mention) -> float | None:
    """As a share of the larger, or None where the one cannot replace the other."""
    if not (old.quantity and new.quantity):
        return 0 if old.kinds & new.kinds and old.names != new.names else None
    one, other = old.quantity, new.quantity
    if CLOCK in (one.unit, other.unit):
        if not all(each.unit == CLOCK or bare_clock(each) is not None for each in (one, other)):
            return None
        sizes = [time_of_day(each, _MORNING) for each in (one, other)]
    elif not other.unit or other.unit == one.unit:
        sizes = [one.value, other.value]
    elif units.measure(one.unit) == units.measure(other.unit) != "money":
        sizes = [one.value, units.convert(other.value, other.unit, one.unit)]
    else:
        return None
    return abs(sizes[0] - sizes[1]) / (max(map(abs, sizes)) or 1)
