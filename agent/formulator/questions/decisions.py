"""The decisions of a plan that a follow-up could be stating: its names fill the slots of a class's kinds."""

import re
from collections.abc import Sequence
from itertools import product

from agent.formulator.algebra.gist import gist
from agent.formulator.amounts import is_share
from agent.formulator.names import Named
from agent.formulator.questions.clues import Clues
from ontology.queries import Decision, DecisionKind, Slot

MOST_OFFERED = 8
_LEFT_BEHIND = re.compile(r"(?i)\b(from|off|out of|instead of|rather than|not( on| to)?) (the )?$")
_NEGATED = re.compile(
    r"(?i)n['’]t\b|\b(none|no|zero|never|cannot|apart|separate\w*|different|split|remove|not(?! _))\b"
    r"|\b(off|out)\b(?!.*\b(on|onto|to|into)\b)"
)
_LATER = r"after|later|behind"
_SWAP = r"swap\w*|switch\w*|(ex|inter)chang\w+|trade(?!.?off)|change places|other way a?round"
_QUALIFIERS = {
    "swap": _SWAP,
    "at least": r"at least|or more|minimum|more than|over",
    "at most": r"at most|or (less|fewer)|maximum|(less|fewer) than|under",
    "more": r"more(?! than \d)|so (few|little|low)|higher|extra",
    "less|fewer": r"(less|fewer)(?! than \d)|so (many|much|high)|lower",
    "before": rf"before|ahead|first|earlier|{_LATER}",
    "share": r"shar\w+|same|together|with|apart|separate\w*|different|split",
}
"""A kind whose label has one of these is meant only if the message has a word like it."""


def decisions_in(clues: Clues, *, by_hand: bool = False) -> dict[str, Decision]:
    """By label, those that account for the most of what is said. With several, the model chooses."""
    found = [
        (kind, Decision(kind=kind.name, names=names, value=value))
        for kind in clues.kinds
        if _qualified(kind, clues) is not False
        and (kind.slots or gist(clues.unnamed) & gist(kind.label) - gist("used"))
        for value in _values(kind, clues)
        for names in _fillings(kind, clues, by_hand)
    ]
    fits = [(len(each.names), bool(_qualified(kind, clues)), each.value is not None) for kind, each in found]
    found = [pair for pair, fit in zip(found, fits, strict=True) if fit == max(fits)]
    if by_hand:
        found = [
            (kind, each) for kind, each in found if kind.by_hand and _is_all_that_is_said(kind, each, clues)
        ]
    several = len({tuple(each.names) for _, each in found}) > 1
    return {kind.label + f": {', '.join(each.names)}" * several: each for kind, each in found}


def _qualified(kind: DecisionKind, clues: Clues) -> bool | None:
    """None for a kind that needs no such word."""
    cues = [cue for word, cue in _QUALIFIERS.items() if re.search(rf"\b({word})\b", kind.label)]
    text = re.sub(rf"(?i)\b((?:{_SWAP}).*?)\bwith\b", r"\1", clues.unnamed)
    return any(re.search(rf"(?i)\b({cue})\b", text) for cue in cues) if cues else None


def _is_all_that_is_said(kind: DecisionKind, decision: Decision, clues: Clues) -> bool:
    """A move changes the plan, so it is not made on half of a message."""
    things = len({each.start for each in clues.named if "[" not in each.name})
    if bool(_NEGATED.search(clues.unnamed)) != ("none" in kind.label.split()):
        return False
    if decision.value is not None:
        return bool(re.search(r"_( to| at| ?=)? \d|\d _", clues.unnamed))
    return len(decision.names) >= min(things, 2) and not clues.numbers


def _values(kind: DecisionKind, clues: Clues) -> list[float | None]:
    plain = [each for each in clues.numbers if not is_share(each) and (kind.slots or not each.unit)]
    wanted = [each for each in plain if not re.search(r"(?i)\bfrom $", clues.text[: each.start])] or plain
    return [each.value for each in wanted[-1:]] if kind.number else [None]


def _fillings(kind: DecisionKind, clues: Clues, by_hand: bool) -> list[list[str]]:
    """Of two names for one slot, "why" asks about the last, and a move goes to the one not left."""
    choices, taken = list[list[str]](), set[int]()
    for index, slot in enumerate(kind.slots):
        members = set(slot.names)
        named = [each for each in clues.named if each.name in members and each.start not in taken]
        if by_hand:
            named = [each for each in named if not _LEFT_BEHIND.search(clues.text[: each.start])] or named
        if not named:
            last = 0 < index == len(kind.slots) - 1 and slot.names != kind.slots[0].names
            return _as_planned(kind, clues, choices) if last and not by_hand else []
        # A name that a later slot has no other for is left to it.
        named = [
            each for each in named if not _is_needed(each, kind.slots[index + 1 :], clues, taken)
        ] or named
        shared = any(other.names == slot.names for other in kind.slots[index + 1 :])
        taken.add(start := named[0 if shared else -1].start)
        choices.append([each.name for each in named if each.start == start][:MOST_OFFERED])
    if "before" in kind.label.split() and re.search(rf"(?i)\b({_LATER})\b", clues.unnamed):
        choices.reverse()
    return [list(names) for names in product(*choices)]


def _is_needed(name: Named, later: Sequence[Slot], clues: Clues, taken: set[int]) -> bool:
    free = [each for each in clues.named if each.start not in taken]
    return any({each.start for each in free if each.name in slot.names} == {name.start} for slot in later)


def _as_planned(kind: DecisionKind, clues: Clues, choices: list[list[str]]) -> list[list[str]]:
    """ "Why is Quay on that van?" leaves the last slot to whatever fills it in the plan."""
    subject, slot = clues.subject, kind.slots[-1]
    hooks = subject.problem.problem_class.hooks.decisions
    nouns = {noun for group in clues.nouns if slot.label in group for noun in group}
    if not hooks or kind.number or not gist(" ".join(nouns)) & gist(clues.unnamed):
        return []
    fillings = [list(names) for names in product(*choices, slot.names)]
    return [
        names
        for names in fillings
        if hooks.holds(subject.typed, subject.plan, Decision(kind=kind.name, names=names))
    ]
