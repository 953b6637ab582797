"""Weighs the places that a number could have by the words around it, so that few reach the model."""

import re
from collections.abc import Sequence
from dataclasses import replace

from agent.formulator.values.evidence import CORRECTION, cued, is_within, takes_back, time_of_day
from agent.formulator.values.hints import hinted_at
from agent.formulator.values.offer import Weighed
from agent.formulator.values.parts import EACH, Part, counted_noun
from agent.formulator.values.unknown_things import (
    GLUE,
    is_of_something_else,
    limits_nothing,
    of_unknown_things,
)
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

_REMARKED = re.compile(
    r"(?: (?!each|max|tops)\w+){1,2} (is|are|was|were|ha[sd]|have|called|rang)\b"
    r"(?! (avail|free|ready|out|back|on|there|here|going|working|running))"
)
"""What follows a count that a remark is about: "2 drivers are new"."""
_BOUND = re.compile(r"\b(than|within|under|over|max\w*|most|up to|it to|make (it|that))\W*$")
_APPORTIONED = re.compile(r" \w+ per (?!day|shift|week|night|morning|month)")
"""What follows a count that is not the whole number of its things: "5 reels per set"."""
_LEAVES = re.compile(
    r"\b(so|now|actually)\b.*\b(we have|we.ve got|we(.re| are) down to|that leaves) (just |only )?$"
)
_OPENS = re.compile(r"\W*((and|about|around|roughly|say|maybe) )*")
_DESCRIBED = re.compile(r" (?!(?:each|apiece|max|per|tops|or|so)\b)[a-z]{3,}[a-rt-z]\b")
_SMALL_WORDS = re.compile(r"(\W|\b(and|they|we|re|are|all|on|off|in|at|for|about|today|tomorrow|sharp)\b)*")
_BARS = re.compile(r"(?i)\b(no(?!,| wait)|not|never|nothing|cannot|avoid|closed|shut|banned)\b|n['’]t\b")
_NOT_BEYOND = re.compile(
    r"(\b(no|not|never|nobody|cannot|cant|dont)\b|n['’]t\b).*"
    r"\b((?P<late>after|past|later than|beyond)|before|earlier than) $"
)
_OTHER_FIGURE = re.compile(
    r"(?i)\b(total|in all|altogether|gross|gv[wm]|empty|unladen|tare|weighs?|heaviest)\b"
)
_OWN_FIGURE = re.compile(r"(?i)\b(each|per|payload|capacity|carr[yi]\w*|max\w*|limit|allow)\b")
_CHANGED = re.compile(
    r"(?i)\b(up|down|now|gone|went|put|(in|de)creas\w+|rais\w+|rose|fell|dropped|chang\w+)\b"
)
_OTHERS = re.compile(r"(?i)\b(else\w*|others|the rest|otherwise)\b")


def weigh(part: Part, names: Sequence[str], problem: Problem) -> Weighed:
    """`names` are the parameters that the part's quantity fits by its unit."""
    quantity, specs = part.quantity, problem.domain.parameters
    assert quantity
    if coordinate := _coordinate(part, problem):
        return Weighed([coordinate], backed=True)
    counted = {noun for spec in specs.values() if spec.question for noun in spec.nouns}
    if _gives_none(part):
        return Weighed([], backed=False)
    names = [name for name in names if not _is_ruled_out(part, name, problem)]
    if not quantity.unit and counted_noun(
        part, sorted({noun for spec in specs.values() for noun in spec.nouns})
    ):
        if _APPORTIONED.match(part.after):
            names = [name for name in names if not name.endswith(".count")]
        return Weighed(list(names), backed=not _REMARKED.match(part.after))
    clocks = [name for name, spec in specs.items() if name in names and spec.unit == CLOCK]
    if len(clocks) == 2 and (end := _end_of_day(part, clocks)):
        return end
    if part.is_time and clocks:
        names = clocks
    elif not quantity.unit and (
        part.multiplies
        or quantity.text.lower() == "one"
        or is_of_something_else(part, (specs[name] for name in names), counted)
    ):
        return of_unknown_things(part, names, problem)
    names = [name for name in names if is_within(quantity, specs[name], possible=True)] or names
    usual = [
        name for name in names if is_within(_as_before(quantity, name, problem), specs[name], possible=False)
    ]
    unanswered = tuple(about for about in part.asked if not any(name.startswith(about) for name in part.said))
    asked = [name for name in usual if name.startswith(unanswered)]
    hinted = hinted_at(part, {name: specs[name] for name in usual or names})
    lacking = {gap.about for gap in problem.gaps if gap.kind == "missing"}.difference(part.said)
    kin = tuple(f"{about.partition('.')[0]}." for about in lacking if about in specs)  # cost.per_mile, say
    hinted = [e for e in hinted if e in lacking] or [e for e in hinted if e.startswith(kin)] or hinted
    if len(hinted) != 1 and quantity.unit and _CHANGED.search(part.sentence):
        hinted = _near_in_size(hinted or usual, quantity, problem) or hinted
    if _OTHERS.search(part.clause):
        hinted = [name for name in usual if name in part.earlier] or hinted
    if not (quantity.unit or part.after.strip()) and _LEAVES.search(part.before):
        hinted = [
            name for name in usual if specs[name].whole and name in (*part.said, *problem.draft.values)
        ][:1]
        if hinted:
            return Weighed(hinted, backed=True)
    if not (quantity.unit or part.before.strip()):
        hinted = [name for name in asked if specs[name].whole] or hinted
    if quantity.unit:
        describes = re.match(r" [a-z]{3}", part.after) and not EACH.search(part.after)
        if not usual and describes and units.measure(quantity.unit) in ("length", "time") and not hinted:
            return Weighed([], backed=False)  # "24 ft reefers", "its 6 week inspection"
        idle = all(limits_nothing(name, problem) for name in hinted or names)
        if idle and describes and re.search(r"\b(an?|in) $", part.before):
            return Weighed([], backed=False)  # "a 70 litre tank", where nothing is loaded by volume
        if not (usual or hinted or part.asked) and len(part.text.split()) > 4:
            return Weighed([], backed=False)  # "it has done 90,000 km since new"
        names = usual or [name for name in names if not _is_far_off(quantity, specs[name])]
        hinted = [name for name in hinted if name in names]
        hinted = hinted or [name for name in names if name in part.earlier and _corrects(part, name, problem)]
        hinted = hinted or [name for name in asked if specs[name].also_in]
        if quantity.unit == CLOCK:
            names = [name for name in names if _corrects(part, name, problem)] or names
        names = [name for name in names if _is_usual_time(quantity, specs[name])] or names
        listed = len(names) == 1 and names[0] not in part.said and part.text.strip() == quantity.text
        if not (hinted or asked or listed) and len(part.clause.split()) > 3:
            names = [name for name in names if not limits_nothing(name, problem)]
        return Weighed(
            hinted or names,
            bool(
                hinted
                or asked
                or listed
                or _is_plain_time(part)
                or (
                    len(usual) == 1
                    and (units.measure(quantity.unit) == "speed" or _OPENS.fullmatch(part.before))
                )
                or CORRECTION.match(part.clause)
                or (len(usual) == 1 and _BOUND.search(part.before))
            )
            or len(part.clause.split()) <= 3 + part.is_time,
        )
    corrected = [name for name in usual if _corrects(part, name, problem)]
    hinted = [name for name in hinted if not limits_nothing(name, problem)] or hinted
    retracted = [name for name in corrected if name in part.earlier and takes_back(part.before)]
    found = [name for name in hinted if name in usual]
    found = retracted or found or asked or _nearest(corrected, part, problem)
    if part.is_time and clocks and not found:
        found = [name for name in clocks if name not in (*part.said, *problem.draft.values)]
        return Weighed(found, backed=bool(found) and _is_plain_time(part))
    if any(specs[name].against and name in hinted for name in found):
        return Weighed(found, backed=True)
    led = any(cued(" ".join(part.before.split()[-2:]), specs[name].hints) for name in found)
    return Weighed(found, backed=bool(found) and (led or part.is_time or len(part.clause.split()) <= 8))


def _near_in_size(names: Sequence[str], quantity: Quantity, problem: Problem) -> list[str]:
    """ "It has gone up to $7" is about the one value in dollars that was about so large."""
    given = problem.draft.values
    near = [
        name
        for name in names
        if name in given and given[name].unit == quantity.unit != CLOCK
        if quantity.value / 1.5 <= float(given[name].value) <= 1.5 * quantity.value
    ]
    return near * (len(near) == 1)


def _gives_none(part: Part) -> bool:
    """ "One lift each", "7 is the Saturday time", and the 5 of "5-10 min", whose upper end is taken."""
    assert part.quantity
    if (
        part.quantity.text.lower() in ("one", "1")
        and (part.said or part.quantity.text != "1")
        and re.match(r" \w+ (each|per|apiece)\b", part.after)
    ):
        return True
    spoken_of = not part.before.strip() and re.match(r" (is|was) (the|for|what|when)\b", part.after)
    lower = not part.is_time and re.search(rf"{re.escape(part.text)}[-–]\d+ ?[a-z]", part.clause)
    return not part.quantity.unit and bool(spoken_of or lower)


def _is_ruled_out(part: Part, name: str, problem: Problem) -> bool:
    """ "Two shifts" is no time, "2 t in all" no second limit on each, and "3 high" no number of stops."""
    assert part.quantity
    spec = problem.domain.parameters[name]
    specs = problem.domain.parameters.values()
    given = name in (*part.said, *problem.draft.values) and "each" in spec.label.split()
    if given and _OTHER_FIGURE.search(part.text) and not _OWN_FIGURE.search(part.text):
        return True
    loads = [
        noun
        for each in specs
        if not (each.question or each.cues) and "each" in each.label
        for noun in each.nouns
    ]
    if part.quantity.unit:  # "5 min a pallet" is not the time at each stop
        per = re.match(r" ?(?:/|per |an? |each )([a-z]+)", part.after)
        return bool(per and per[1] in loads and "each" in spec.label and units.measure(spec.unit) == "time")
    if counted_noun(part, spec.nouns):
        return False
    if spec.unit == CLOCK:
        return part.counts_things and part.quantity.text.isalpha()
    if spec.nouns and part.quantity.text.lower() == "twice":
        return True
    return bool(spec.nouns and spec.cues and _DESCRIBED.match(part.after) and not GLUE.match(part.after[1:]))


def _end_of_day(part: Part, clocks: Sequence[str]) -> Weighed | None:
    """The first or the second of two times, where it is an end of a range or is not to be passed."""
    if (end := part.end_of_range) is not None:
        # "Not over the crossing from 8 to 9" gives no working hours.
        barred = _BARS.search(re.split(r"\d", part.clause)[0]) and not re.search(r"\boutside\b", part.clause)
        return Weighed([] if barred else [clocks[end]], backed=not barred)
    # The "not" of "not before 7 or after 5" holds for both.
    lead = part.clause.partition(part.text)[0] * (part.before.split()[:1] == ["or"])
    bound = _NOT_BEYOND.search(lead.lower() + part.before) if part.is_time else None
    return Weighed([clocks[bool(bound["late"])]], backed=True) if bound else None


def of_other_subject(part: Part, weighed: Weighed, problem: Problem) -> Weighed:
    """What is left for a number that is said of something else: what its words hint at, or is near it."""
    assert part.quantity
    specs, quantity = problem.domain.parameters, part.quantity
    counted = [noun for spec in specs.values() if spec.question for noun in spec.nouns]

    def is_meant(name: str) -> bool:
        given, spec = problem.draft.values.get(name), specs[name]
        near = (
            given
            and given.unit == quantity.unit != CLOCK
            and 0.5 <= quantity.value / (float(given.value) or 1) <= 2
        )
        hints = [hint for hint in spec.hints + spec.cues + spec.nouns if hint not in counted or spec.question]
        return bool(
            near or spec.signed or not spec.hints or name.startswith(part.asked) or cued(part.text, hints)
        )

    names = list(filter(is_meant, weighed.names))
    return Weighed(names, weighed.backed and bool(names))


def _is_plain_time(part: Part) -> bool:
    """As "off at 9" is: no word of it speaks of anything else."""
    return part.is_time and bool(_SMALL_WORDS.fullmatch(f"{part.before} {part.after}"))


def _is_far_off(quantity: Quantity, spec: ParameterSpec) -> bool:
    """As a headroom of 4 m is for a day's distance, and 45 days are for the length of a shift."""
    if quantity.unit in ("day", "week") and spec.unit in ("h", "min"):
        return quantity.value > 1
    if not (spec.plausible and units.measure(spec.unit) == units.measure(quantity.unit) == "length"):
        return False
    return units.convert(quantity.value, quantity.unit, spec.unit) < spec.plausible[0] / 100


def _is_usual_time(quantity: Quantity, spec: ParameterSpec) -> bool:
    if spec.unit != CLOCK or not spec.plausible:
        return True
    return spec.plausible[0] <= time_of_day(quantity, spec.plausible[0]) <= spec.plausible[1]


def _corrects(part: Part, name: str, problem: Problem) -> bool:
    """As "no, 950" and "700 kg, no wait, these are 950" do, but not "sorry, it is 31 degrees"."""
    lead = part.message.partition(part.text)[0] + part.before
    explained = takes_back(part.before) and re.match(r" (with|because|since|as|now|to be)\b", part.after)
    if part.named or (len(part.after.split()) > 1 and not explained):
        return False
    if name in part.earlier:
        return takes_back(re.split(r"\d", lead)[-1])
    return name in problem.draft.values and len(part.clause.split()) <= 6 and bool(CORRECTION.search(lead))


def _coordinate(part: Part, problem: Problem) -> str | None:
    """Numbers with many decimals fill the signed parameters in their order, unless they are named."""
    signed = [name for name, spec in problem.domain.parameters.items() if spec.signed]
    precise = re.findall(r"-?\d+\.\d{3,}", part.sentence)
    if not part.quantity or part.quantity.text not in precise or len(precise) != len(signed):
        return None
    named = [name for name in signed if cued(part.before, problem.domain.parameters[name].hints)]
    return named[0] if len(named) == 1 else signed[precise.index(part.quantity.text)]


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
            and not (units.measure(given[name].unit) and re.fullmatch(r"\d\d?\.[0-5]0", part.quantity.text))
            and old / 3 <= new <= 3 * old
        )
    ]


def _as_before(quantity: Quantity, name: str, problem: Problem) -> Quantity:
    """After "6 m", a bare 6.5 is in metres too."""
    given = problem.draft.values.get(name)
    return replace(quantity, unit=given.unit) if given and not quantity.unit else quantity
