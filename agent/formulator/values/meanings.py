"""What the model is offered for each part of a message: its places, and the ways of having none."""

import re

from agent.formulator.amounts import is_share
from agent.formulator.values import tone
from agent.formulator.values.evidence import PAST, bare_clock, cued, cues_in, is_reference
from agent.formulator.values.offer import Meaning
from agent.formulator.values.parts import Part, counted_noun
from agent.formulator.values.places import LEAVE_OUT, places, pointed_to
from agent.formulator.values.subjects import has_other_subject, is_personal
from agent.formulator.values.weighing import of_other_subject, weigh
from agent.problem import Problem
from ontology import units
from ontology.phrasing import CLOCK

BACKGROUND, REQUIREMENT = "background", "another requirement"
TERSE, LONG = 5, 8
"""In words."""


def meanings(part: Part, problem: Problem, *, supposed: bool, guided: bool) -> dict[str, Meaning]:
    """By label. What is `supposed` in a what-if is there to change something.

    A small model overuses the catch-alls, so a `guided` one has them only where the words leave room.
    """
    found, beyond = places(part, problem, supposed), _beyond(part, problem)
    likely, backed = _narrowed(part, found, problem)
    if backed and part.quantity and _is_still_needed(part, likely, problem):
        beyond = {}  # "weight limit 900 kg" is the vans' own, while they have none
    requirement, background = {REQUIREMENT: Meaning("unsupported")}, {BACKGROUND: Meaning("unused")}
    if guided and (is_reference(part) or (is_personal(part) and not part.rows)):
        return background
    if guided and part.quantity and not supposed and tone.is_history(part):
        return background
    if not guided:
        return likely | found | beyond | requirement | background
    if part.quantity and part.named and tone.cancels_in_passing(part):
        return {LEAVE_OUT: Meaning("remove")}
    if supposed and found and (part.quantity or part.rows):
        return _supposed(part, found, problem)
    if (
        beyond
        and tone.MUST.search(part.clause)
        and not part.rows
        and not (backed and part.clause == part.text)
    ):
        return beyond | requirement
    cues = problem.domain.beyond
    spelt_out = any(
        re.search("[ -]", cue) and cue in part.clause.lower() for each in beyond for cue in cues[each]
    )
    if spelt_out and part.quantity and not re.match(r"\W*\d", part.clause) and not PAST.search(part.clause):
        return beyond | requirement  # "in the rush hour it is 15 km/h"
    if beyond and part.quantity and likely and all(each.name in part.said for each in likely.values()):
        return beyond | background  # "the bridge has a 4 t limit", once the capacity is given
    length, demands = len(part.clause.split()), tone.demands(part)
    # In "one van must stay in town" the count is only the subject.
    about_some = part.quantity and not part.quantity.unit and tone.MODAL.match(part.after)
    # A number's own words must demand it, where others share its clause.
    demands = demands and (part.text == part.clause or bool(tone.DEMAND.search(part.text)))
    may_require = (
        (demands or (length > LONG and part.text == part.clause))
        and length > 2
        and (about_some or not backed)
    )
    matters = (backed or (beyond and (demands or length > 3))) and not tone.is_of_another_day(part.clause)
    if (
        not ((part.quantity and likely) or backed)
        and not tone.asks(part.clause)
        and tone.MUST.search(part.clause)
        and not PAST.search(part.clause)
    ):
        return (
            {label: each for label, each in likely.items() if each.kind != "nothing"} | beyond | requirement
        )
    if not (part.quantity or part.rows or backed) and tone.FORBIDS.match(part.clause):
        return beyond | requirement
    if matters and any(len(cues_in(part.clause, cues[each])) > (not demands) for each in beyond):
        likely = {label: each for label, each in likely.items() if each.kind != "nothing"}
    if matters and beyond and re.search(r"(?i)\b(also|too|as well)\b", part.clause):
        spelt_out = True  # it adds to the request, and so is more than asking for a plan
    if matters and spelt_out:
        likely = {label: each for label, each in likely.items() if each.kind not in ("nothing", "goal")}
        likely = (
            {} if part.quantity and not (part.quantity.unit or part.is_time or part.counts_things) else likely
        )
    return likely | beyond | (requirement if may_require else {}) | ({} if matters else background)


def _is_still_needed(part: Part, likely: dict[str, Meaning], problem: Problem) -> bool:
    missing = tuple(gap.about for gap in problem.gaps if gap.kind == "missing")
    names = [
        each.name for each in likely.values() if each.name.startswith(missing) and each.name not in part.said
    ]
    return bool(names) and not (has_other_subject(part, problem) or tone.MUST.search(part.clause))


def _narrowed(part: Part, found: dict[str, Meaning], problem: Problem) -> tuple[dict[str, Meaning], bool]:
    """Also whether the words back one of those that are left."""
    if not part.quantity:
        return _narrowed_words(part, found)
    if is_share(part.quantity) and [label for label in found if "factor" in label.split()] == [*found] != []:
        return found, True
    nouns = {noun for spec in problem.domain.parameters.values() for noun in spec.nouns}
    counts = part.quantity.unit or counted_noun(part, sorted(nouns))
    if part.named and not counts and not any(each.kind == "cell" for each in found.values()):
        found = {
            label: each for label, each in found.items() if not each.relative
        }  # "Oak Farm added 2 sacks"
    if (
        part.named
        and part.quantity.text.lower() == "one"
        and not (counts and any(each.kind == "cell" for each in found.values()))
    ):
        return {}, False  # "on one truck"
    if not counts and nouns.intersection(part.before.split(" ")[-2:-1]):
        return {}, False  # "van 2" is a name
    if (
        part.quantity.text.lower() == "one"
        and counts
        and re.search(r"\b(keep|leave|on|in|for|per) $", part.before)
        and part.said
    ):
        return {}, False  # "keep one van in the yard"
    if units.measure(part.quantity.unit) in ("weight", "volume") and re.match(
        r" (an?|per) (min|h(ou)?r|sec)", part.after
    ):
        return {}, False
    if cleared := {label: each for label, each in found.items() if each.kind == "clear"}:
        return cleared, True
    cells = {label: each for label, each in found.items() if each.kind == "cell"}
    if cells and part.about_rows:
        return cells, not (tone.RELATES.search(part.clause) and part.quantity.unit not in ("", CLOCK))
    stated = [each.name for each in found.values() if each.kind == "parameter" and not each.relative]
    if (
        is_share(part.quantity)
        and not part.quantity.unit
        and len(found) == 1
        and pointed_to(part, found, problem)
    ):
        return found, len(part.clause.split()) <= TERSE
    if any(each.relative for each in found.values()) and (is_share(part.quantity) or not stated):
        return _shifted(part, found, problem), not is_share(part.quantity) and len(
            part.clause.split()
        ) <= 2 * TERSE
    weighed = weigh(part, stated, problem)
    moved = {label: each for label, each in found.items() if each.relative}
    shifted = _shifted(part, moved, problem)
    stepped = re.search(r"\b(extra|another) $", part.before) or re.fullmatch(
        r" ((more|fewer|less)\W*|(later|earlier|early|sooner)\b.*)", part.after
    )
    if moved and (not weighed.backed or (stepped and len(shifted) == 1)):
        return shifted, len(part.clause.split()) <= LONG or bool(stepped and len(shifted) == 1)
    if weighed.names and has_other_subject(part, problem):
        if tone.MUST.search(part.clause) and units.measure(part.quantity.unit) == "time":
            return {}, False  # "the milk must arrive within 2 hours"
        weighed = of_other_subject(part, weighed, problem)
    kept = {label: each for label, each in found.items() if each.relative or each.name in weighed.names}
    kept |= {
        problem.domain.label(name): Meaning("parameter", name) for name in weighed.names if name not in stated
    }
    return kept | ({} if weighed.backed else cells), weighed.backed and bool(kept)


def _shifted(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
    """Only a time of day gets later or earlier."""
    specs = problem.domain.parameters
    clocks = {
        label: each for label, each in found.items() if each.name in specs and specs[each.name].unit == CLOCK
    }
    clause = re.sub(r"\b(by|to)\b", "", part.clause)
    hinted = {
        label: each
        for label, each in found.items()
        if each.name in specs and cued(clause, specs[each.name].hints)
    }
    if re.search(r"\b(later|earlier|early|sooner)\b", part.clause):
        return {label: each for label, each in hinted.items() if label in clocks} or clocks or found
    return hinted or found


def _narrowed_words(part: Part, found: dict[str, Meaning]) -> tuple[dict[str, Meaning], bool]:
    indifferent = tone.INDIFFERENT.search(part.clause)
    wanted, unmeant = (
        tone.UTMOST.search(part.clause) and not indifferent,
        ["restore", *["goal"] * (bool(indifferent) or not tone.LITTLE.search(part.clause))],
    )
    kinds = {
        "restore": tone.RESTORED.search(part.clause),
        "remove": tone.calls_off(part),
        "clear": True,
        "parameter": True,
        "goal": wanted,
    }
    for kind, cue in kinds.items():
        if cue and (kept := {label: each for label, each in found.items() if each.kind == kind}):
            return kept, True
    unmeant += ["remove"] * (tone.keeps(part.clause) or not tone.MAY_BE_GONE.search(part.clause))
    return {label: each for label, each in found.items() if each.kind not in unmeant}, False


def _supposed(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
    """It may be a requirement of its own only if neither its unit nor its words point to a place."""
    if LEAVE_OUT in found and (tone.GONE.search(part.clause) or tone.LOST.search(part.clause)):
        return {LEAVE_OUT: found[LEAVE_OUT]} | _beyond(part, problem)
    found = {label: each for label, each in found.items() if each.relative} or found
    pointed = pointed_to(part, found, problem)
    by_unit = len(found) == 1 and part.quantity and part.quantity.unit and not is_share(part.quantity)
    terse = len(part.clause.split()) <= TERSE and not (part.quantity and is_share(part.quantity))
    placed = pointed or by_unit or terse or (part.rows and part.quantity)
    return (
        (pointed or found)
        | _beyond(part, problem)
        | ({} if placed else {REQUIREMENT: Meaning("unsupported")})
    )


def _beyond(part: Part, problem: Problem) -> dict[str, Meaning]:
    """A cue counts neither inside a name nor where it leads to a time, as in "before 9:00"."""
    clause = part.clause
    for _, name in part.rows:
        clause = re.sub(re.escape(name), "", clause, flags=re.IGNORECASE)
    if part.quantity and (part.quantity.unit == CLOCK or bare_clock(part.quantity) is not None):
        clause = re.sub(
            rf"(?i)\b(before|after|return\w*( \w+){{0,3}}) {re.escape(part.quantity.text)}", "", clause
        )
    return {
        label: Meaning("unsupported", label)
        for label, cues in problem.domain.beyond.items()
        if cued(clause, cues)
    }
