"""Weighs the places that a number could have by the words around it, so that few reach the model."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from agent.formulator.options import best
from agent.formulator.values.evidence import CORRECTION, cued, cues_in, is_within, takes_back, time_of_day
from agent.formulator.values.parts import EACH, Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity, quantities

_GLUE = re.compile(
    r"is|as|was|has|this|pls|plus|tops|and|for|to|at|in|on|of|its|not|today|tomorrow|now|each|left|with"
    r"|because|since"
)
_REMARKED = re.compile(
    r"(?: \w+){1,2} (is|are|was|were|ha[sd]|have|called|rang)\b(?! (avail|free|ready|out|back|on))"
)
"""What follows a count that a remark is about: "2 drivers are new"."""
_BOUND = re.compile(r"\b(than|within|under|over|max\w*|most|up to|it to|make (it|that))\W*$")
REASONS = ("because", "since", "as ")
_APPORTIONED = re.compile(r" \w+ per (?!day|shift|week|night|morning|month)")
"""What follows a count that is not the whole number of its things: "5 reels per set"."""
_LEADING = {"by", "to", "from", "before", "-", "–"}
_EACH = {"each", "per", "a"}
_LEAVES = re.compile(
    r"\b(so|now|actually)\b.*\b(we have|we.ve got|we(.re| are) down to|that leaves) (just |only )?$"
)
_OPENS = re.compile(r"\W*((and|about|around|roughly|say|maybe) )*")
_BARS = re.compile(r"(?i)\b(no(?!,| wait)|not|never|nothing|cannot|avoid|closed|shut|banned)\b|n['’]t\b")
_NOT_BEYOND = re.compile(
    r"(\b(no|not|never|nobody|cannot|cant|dont)\b|n['’]t\b).*"
    r"\b((?P<late>after|past|later than|beyond)|before|earlier than) $"
)
_OTHER_FIGURE = re.compile(
    r"(?i)\b(total|in all|altogether|gross|gv[wm]|empty|unladen|tare|weighs?|heaviest)\b"
)
_OWN_FIGURE = re.compile(r"(?i)\b(each|per|payload|capacity|carr[yi]\w*|max\w*|limit|allow)\b")
_OTHERS = re.compile(r"(?i)\b(else\w*|others|the rest|otherwise)\b")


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
    if quantity.text.lower() == "one" and re.match(r" \w+ (each|per|apiece)\b", part.after):
        return Weighed([], backed=False)
    if not (quantity.unit or part.before.strip()) and re.match(
        r" (is|was) (the|for|what|when)\b", part.after
    ):
        return Weighed([], backed=False)  # "7 is the Saturday time" is about a number, and gives none
    if (
        not quantity.unit
        and not part.is_time
        and re.search(rf"{re.escape(part.text)}[-–]\d+ ?[a-z]", part.clause)
    ):
        return Weighed([], backed=False)  # of "5-10 min" the upper end is taken
    if not quantity.unit and counted_noun(part, known):
        if _APPORTIONED.match(part.after):
            names = [name for name in names if not name.endswith(".count")]
        return Weighed(list(names), backed=not _REMARKED.match(part.after))
    if part.counts_things and quantity.text.isalpha():  # "two shifts"
        names = [name for name in names if specs[name].unit != CLOCK]
    clocks = [name for name, spec in specs.items() if name in names and spec.unit == CLOCK]
    if len(clocks) == 2 and (end := part.end_of_range) is not None:
        # "Not over the crossing from 8 to 9" gives no working hours.
        barred = _BARS.search(re.split(r"\d", part.clause)[0]) and not re.search(r"\boutside\b", part.clause)
        return Weighed([] if barred else [clocks[end]], backed=not barred)
    if len(clocks) == 2 and part.is_time and (bound := _NOT_BEYOND.search(part.before)):
        return Weighed([clocks[bool(bound["late"])]], backed=True)
    if quantity.unit and _OTHER_FIGURE.search(part.text) and not _OWN_FIGURE.search(part.text):
        given = (*part.said, *problem.draft.values)
        names = [name for name in names if not (name in given and "each" in specs[name].label.split())]
    if re.match(r" (?!(?:each|apiece|max|per|tops|or|so)\b)[a-z]{3,}[^s]\b", part.after) and not _GLUE.match(
        part.after[1:]
    ):
        names = [name for name in names if quantity.unit or not (specs[name].nouns and specs[name].cues)]
    if part.is_time and clocks:
        names = clocks
    elif not quantity.unit and (
        part.multiplies
        or quantity.text.lower() == "one"
        or _is_of_something_else(part, (specs[name] for name in names))
    ):
        return _of_unknown_things(part, names, problem)
    names = [name for name in names if is_within(quantity, specs[name], possible=True)] or names
    usual = [name for name in names if is_within(quantity, specs[name], possible=False)]
    unanswered = tuple(about for about in part.asked if not any(name.startswith(about) for name in part.said))
    asked = [name for name in usual if name.startswith(unanswered)]
    hinted = _hinted(part, {name: specs[name] for name in usual or names})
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
        if not (usual or hinted or part.asked) and len(part.text.split()) > 4:
            return Weighed([], backed=False)  # "it has done 90,000 km since new"
        names = usual or [name for name in names if not _is_far_below(quantity, specs[name])]
        hinted = hinted or [name for name in names if name in part.earlier and _corrects(part, name, problem)]
        hinted = hinted or [name for name in asked if specs[name].also_in]
        if quantity.unit == CLOCK:
            names = [name for name in names if _corrects(part, name, problem)] or names
        names = [name for name in names if _is_usual_time(quantity, specs[name])] or names
        listed = len(names) == 1 and names[0] not in part.said and part.text.strip() == quantity.text
        if not (hinted or asked or listed) and len(part.clause.split()) > 3:
            names = [name for name in names if not _limits_nothing(name, problem)]
        return Weighed(
            hinted or names,
            bool(
                hinted
                or asked
                or listed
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
    hinted = [name for name in hinted if not _limits_nothing(name, problem)] or hinted
    retracted = [name for name in corrected if name in part.earlier and takes_back(part.before)]
    found = [name for name in hinted if name in usual]
    found = retracted or found or asked or _nearest(corrected, part, problem)
    if part.is_time and clocks and not found:
        return Weighed(
            [name for name in clocks if name not in (*part.said, *problem.draft.values)], backed=False
        )
    if any(specs[name].against and name in hinted for name in found):
        return Weighed(found, backed=True)
    led = any(cued(" ".join(part.before.split()[-2:]), specs[name].hints) for name in found)
    return Weighed(found, backed=bool(found) and (led or part.is_time or len(part.clause.split()) <= 8))


def _hinted(part: Part, specs: Mapping[str, ParameterSpec]) -> list[str]:
    """A word of the label outweighs another hint, and any hint outweighs a mere "to" or "by"."""
    measured = part.quantity and part.quantity.unit and not part.is_time

    def weight(cue: str, spec: ParameterSpec) -> int:
        if cue in _LEADING:
            return bool(re.search(rf"{cue} ?(about |around |.* at )?$", part.before))
        if cue in _EACH and units.measure(spec.unit) in ("time", "length"):
            return bool(measured)
        if cue.endswith("til") and re.search(r"\b(not|cannot|nobody)\b|n['’]?t ", part.before):
            return 0  # "we won't get away until 7"
        own = cue not in _EACH and f" {cue}" in f" {spec.label}"
        return 2 + (not measured and (own or cue.endswith("til")))

    def heaviest(text: str) -> list[str]:
        return best(
            {
                name: max((weight(cue, spec) for cue in cues_in(text, spec.hints + spec.cues)), default=0)
                for name, spec in specs.items()
            }
        )

    # In "they leave from 52.20, 0.12 at 6" the verb is some way back.
    lead = part.sentence.partition(part.text)[0] * (part.before.strip() == "at")
    own, other = heaviest(part.text), heaviest(part.leans_on)
    if other and not (measured and own):
        return [name for name in other if name in own] or other
    return own or heaviest(" ".join(lead.split()[-8:]))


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
        return bool(near or not spec.hints or name.startswith(part.asked) or cued(part.text, hints))

    names = list(filter(is_meant, weighed.names))
    return Weighed(names, weighed.backed and bool(names))


def _limits_nothing(name: str, problem: Problem) -> bool:
    """As a capacity in litres does, where the table has no volumes. One without a unit may be any load's."""
    specs = problem.domain.parameters
    for title, table in problem.tables.items():
        known = problem.domain.tables[title].columns if title in problem.domain.tables else {}
        loads = {
            column: spec.like
            for column, spec in known.items()
            if spec.like and specs[spec.like].label == specs[name].label
        }
        families = {column.partition(".")[0] for column in loads}
        loaded = not families.isdisjoint(column.partition(".")[0] for column in table.columns)
        if name in loads.values():
            return loaded and name not in map(loads.get, table.columns)
        if loads:
            return not (loaded or specs[name].unit)
    return False


def _is_far_below(quantity: Quantity, spec: ParameterSpec) -> bool:
    """As a headroom of 4 m is for a day's distance."""
    if not (spec.plausible and units.measure(spec.unit) == units.measure(quantity.unit) == "length"):
        return False
    return units.convert(quantity.value, quantity.unit, spec.unit) < spec.plausible[0] / 100


def _is_usual_time(quantity: Quantity, spec: ParameterSpec) -> bool:
    if spec.unit != CLOCK or not spec.plausible:
        return True
    return spec.plausible[0] <= time_of_day(quantity, spec.plausible[0]) <= spec.plausible[1]


def _is_of_something_else(part: Part, specs: Iterable[ParameterSpec]) -> bool:
    """Whether a noun that the domain does not know follows it: "3 curtainsiders", "2 bacon rolls", "3x"."""
    hints = [hint for spec in specs for hint in spec.hints + spec.cues]
    if re.match(r" of (the|those|our)\b", part.after or part.clause.partition(part.text)[2]):
        return True
    word = re.match(r" ?([a-z]+)( [a-z]{2,}[^isu\W]s\b)?", part.after)
    if not word or _GLUE.fullmatch(word[1]) or (cued(word[1], hints) and not word[1].endswith("ers")):
        return False
    return (
        word[1].endswith("s")
        or bool(word[2] and len(word[1]) > 3 and not cued(word[0], hints))
        or not cued(part.before + part.after * (word[1] == "x"), hints)
    )


def _of_unknown_things(part: Part, names: Sequence[str], problem: Problem) -> Weighed:
    """The first unknown plural may be this user's word for what must be counted, and another for the load."""
    quantity, specs = part.quantity, problem.domain.parameters
    assert quantity
    alone = part.clause.strip() == quantity.text
    if quantity.text.lower() == "one" and not alone:
        return Weighed([], backed=False)
    ours = "instead" in part.clause or re.search(r"\b(on|with|for) (our|my) $", part.before)
    first = next((each.noun for each in quantities(part.message) if not each.unit), "")
    counts = [
        name
        for name, spec in specs.items()
        if spec.question and spec.nouns and is_within(quantity, spec, possible=False)
        if alone or part.multiplies or ours or not _is_known(name, part, problem)
        if name not in part.said or quantity.noun == first
    ]
    if counts:
        return Weighed(
            counts,
            backed=counts[0].startswith(part.asked)
            or part.multiplies
            or bool(ours)
            or len(part.clause.split()) <= 4,
        )
    loads = [name for name in names if not specs[name].unit and cued(part.text, specs[name].hints)]
    if loads and all(_limits_nothing(name, problem) for name in loads):  # "at most 5 gardens each"
        loads = [name for name in names if specs[name].nouns and cued(part.text, specs[name].cues)] or loads
    return Weighed(loads, backed=bool(loads))


def _is_known(name: str, part: Part, problem: Problem) -> bool:
    spec = problem.domain.parameters[name]
    counted = any(cued(each.noun, spec.nouns) and each.value > 1 for each in quantities(part.message))
    return counted or name in problem.draft.values or spec.unless in problem.tables


def stays_with_rows(part: Part, problem: Problem) -> bool:
    """Whether "400 kg", after a clause that names a row, has nothing that makes it everybody's."""
    if not part.quantity or not part.rows or EACH.search(part.clause):
        return False
    if part.clause.startswith(REASONS):
        return False
    if part.is_time and re.search(r"\b(back|home|in) (from|after) $", part.before):
        return True  # whoever is "back from 11" can be visited then, and a finish would be "by 11"
    columns = (
        problem.domain.tables[table].columns if (table := part.rows[0][0]) in problem.domain.tables else {}
    )
    shared = {*_LEADING, *(cue for spec in columns.values() for cue in spec.cues)}
    shared |= {
        hint
        for name in columns
        if (twin := problem.domain.parameters.get(f"{table}.{name}"))
        for hint in twin.hints
    }
    hints = {
        hint
        for spec in problem.domain.parameters.values()
        if not spec.row_of and units.measure(part.quantity.unit) in (None, units.measure(spec.unit))
        for hint in spec.hints
    }
    loads = [noun for spec in problem.domain.parameters.values() if not spec.question for noun in spec.nouns]
    plain = part.quantity.unit or part.is_time or counted_noun(part, loads) or len(part.clause.split()) <= 4
    return bool(plain) and not cued(part.text, list(hints - shared))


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
