"""Weighs the places that a number could have by the words around it, so that few reach the model."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from agent.formulator.amounts import plainly
from agent.formulator.values.parts import EACH, Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ParameterSpec
from ontology.phrasing import CLOCK, DAY
from ontology.quantities import Quantity, quantities

EARLIEST_BARE_HOUR = 7
CORRECTION = re.compile(
    r"(?i)\b(no|nope|sorry|actually|i meant?|make (it|that)|correction|rather|oops|wait|typo|mistake"
    r"|my bad|scratch"
    r"|so|instead|change\w*|it['’]?s|should be|now)\b"
)
_GLUE = re.compile(
    r"is|as|was|has|this|pls|plus|tops|and|for|to|at|in|on|of|its|not|today|tomorrow|now|each|left"
)
_OUTRIGHT = re.compile(
    r"(?i)\b(no|nope|sorry|actually|meant?|oops|wait|typo|mistake|scratch)\b|\b(so|it['’]?s|that|it) $"
)
_REMARKED = re.compile(
    r"(?: \w+){1,2} (is|are|was|were|ha[sd]|have|called|rang)\b(?! (avail|free|ready|out|back|on))"
)
"""What follows a count that a remark is about: "2 drivers are new"."""
_REFERENCE = re.compile(
    r"\b(code|number|no|nr|ref\w*|id|permit|phone|tel|mobile|ext\w*|series|invoice|po|account|pin|cent(re|er)"
    r"|ticket|badge|postcode|zip)\b\.?( \w+){0,3}\W*$"
)
_IDIOMS = {
    r"\b(a )?(couple|pair) of\b(?! (hour|min|minute|thing|day|note|change)s?\b)": "2",
    r"\b(\d+) ?ks? (an|per|a) h(ou)?r\b": r"\1 km/h",
    r"\bone['’]?s (?=(in|off|down|out|away|broken)\b)": "one is ",
    r"(?<=[a-z] )\(([a-z]+)\)": r"\1",
    r"(?<=\d\d)#": " lb",
    r"(\d+\.\d{3,}) ?°? ?[NE]\b": r"\1",
    r"(\d+\.\d{3,}) ?°? ?[SW]\b": r"-\1",
    r"\bmore like\b": "actually",
    r"(?<=\d) nos?\.? (?=[a-z])": " ",
}
_BOUND = re.compile(r"\b(than|within|under|over|max\w*|most|up to|it to|make (it|that))\W*$")
_WHOLE = {"after", "per", "out", "over", "with", "off", "for", "any", "not"}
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
    if quantity.text.lower() == "one" and re.match(r" \w+ (each|per|apiece)\b", part.after):
        return Weighed([], backed=False)
    if not (quantity.unit or part.before.strip()) and re.match(
        r" (is|was) (the|for|what|when)\b", part.after
    ):
        return Weighed([], backed=False)  # "7 is the Saturday time" is about a number, and gives none
    if not quantity.unit and counted_noun(part, known):
        return Weighed(list(names), backed=not _REMARKED.match(part.after))
    clocks = [name for name, spec in specs.items() if name in names and spec.unit == CLOCK]
    if len(clocks) == 2 and (end := part.end_of_range) is not None:
        return Weighed([clocks[end]], backed=True)
    if not quantity.unit and (
        quantity.text.lower() == "one" or _is_of_something_else(part, (specs[name] for name in names))
    ):
        return _of_unknown_things(part, names, problem)
    names = [name for name in names if is_within(quantity, specs[name], possible=True)] or names
    usual = [name for name in names if is_within(quantity, specs[name], possible=False)]
    unanswered = tuple(about for about in part.asked if not any(name.startswith(about) for name in part.said))
    asked = [name for name in usual if name.startswith(unanswered)]
    hinted = [name for name in usual or names if cued(part.text, specs[name].hints + specs[name].cues)]
    if quantity.unit:
        names = usual or list(names)
        hinted = hinted or [name for name in names if name in part.earlier and _corrects(part, name, problem)]
        return Weighed(
            hinted or names,
            bool(
                hinted
                or asked
                or CORRECTION.match(part.clause)
                or (len(usual) == 1 and _BOUND.search(part.before))
            )
            or len(part.clause.split()) <= 3,
        )
    corrected = [name for name in usual if _corrects(part, name, problem)]
    retracted = [name for name in corrected if name in part.earlier and takes_back(part.before)]
    found = [name for name in hinted if name in usual]
    found = retracted or found or asked or _nearest(corrected, part, problem)
    led = any(cued(" ".join(part.before.split()[-2:]), specs[name].hints) for name in found)
    return Weighed(found, backed=bool(found) and (led or len(part.clause.split()) <= 8))


def _is_of_something_else(part: Part, specs: Iterable[ParameterSpec]) -> bool:
    """Whether a noun that the domain does not know follows it: "3 curtainsiders", "2 bacon rolls", "3x"."""
    hints = [hint for spec in specs for hint in spec.hints + spec.cues]
    word = re.match(r" ?([a-z]+)", part.after)
    if not word or _GLUE.fullmatch(word[1]) or cued(word[1], hints):
        return False
    return word[1].endswith("s") or not cued(part.before + part.after * (word[1] == "x"), hints)


def _of_unknown_things(part: Part, names: Sequence[str], problem: Problem) -> Weighed:
    """The first unknown plural may be this user's word for what must be counted, and another for the load."""
    quantity, specs = part.quantity, problem.domain.parameters
    assert quantity
    alone = part.clause.strip() == quantity.text
    if quantity.text.lower() == "one" and not alone:
        return Weighed([], backed=False)
    first = next((each.noun for each in quantities(part.message) if not each.unit), "")
    counts = [
        name
        for name, spec in specs.items()
        if spec.question and spec.nouns and is_within(quantity, spec, possible=False)
        if alone or part.after.startswith("x") or not _is_known(name, part, problem)
        if name not in part.said or quantity.noun == first
    ]
    if counts:
        return Weighed(counts, backed=counts[0].startswith(part.asked) or len(part.clause.split()) <= 4)
    loads = [name for name in names if not specs[name].unit and cued(part.text, specs[name].hints)]
    return Weighed(loads, backed=bool(loads))


def _is_known(name: str, part: Part, problem: Problem) -> bool:
    spec = problem.domain.parameters[name]
    counted = any(cued(each.noun, spec.nouns) and each.value > 1 for each in quantities(part.message))
    return counted or name in problem.draft.values or spec.unless in problem.tables


def is_reference(part: Part) -> bool:
    """Whether its number only identifies something, as a gate code does. "No, 950" does not."""
    bare = part.quantity and part.quantity.text.isdigit() and len(part.quantity.text) > 2
    named = _REFERENCE.search(part.before)
    return bool(bare and named and not re.match(r"\W*no\b", part.before) and not EACH.search(part.clause))


def takes_back(between: str) -> bool:
    """Whether these words, which stand between two numbers, put the second in place of the first."""
    return bool(_OUTRIGHT.search(between))


def _corrects(part: Part, name: str, problem: Problem) -> bool:
    """As "no, 950" and "700 kg, no wait, these are 950" do, but not "sorry, it is 31 degrees"."""
    lead = part.message.partition(part.text)[0] + part.before
    explained = takes_back(part.before) and re.match(r" (with|because|since|as|now)\b", part.after)
    if len(part.after.split()) > 1 and not explained:
        return False
    if name in part.earlier:
        return takes_back(re.split(r"\d", lead)[-1])
    return name in problem.draft.values and len(part.clause.split()) <= 6 and bool(CORRECTION.search(lead))


def cued(text: str, cues: Sequence[str]) -> bool:
    return bool(cues_in(text, cues))


def cues_in(text: str, cues: Sequence[str]) -> list[str]:
    """A cue is the start of a word, or all of a short one. Letters may have changed places."""
    text = text.lower()
    jumbled = {
        (word[0], *sorted(word[:size])) for word in re.findall(r"[a-z]{4,}", text) for size in (4, 5, 6)
    }

    def is_in(cue: str) -> bool:
        pattern = (
            r"\b" * cue[0].isalnum()
            + re.escape(cue)
            + r"\b" * (cue in _WHOLE or (cue.isalpha() and len(cue) < 3))
        )
        return bool(re.search(pattern, text)) or (cue not in _WHOLE and (cue[0], *sorted(cue)) in jumbled)

    return [cue for cue in cues if is_in(cue.lower())]


def bare_clock(quantity: Quantity) -> float | None:
    """Minutes, if a number such as 6, 8.30, 1730 or 17h can be a time of day."""
    if quantity.text.isalpha() and quantity.value in range(2, 13):
        return 60 * quantity.value
    text = re.sub(r"(?<=\d{4}) ?(h|hrs?|hours)$|(?<=\d)h$", "", quantity.text.lower())
    match = re.fullmatch(r"([01]?\d|2[0-4])(?:[.,h]([0-5]\d))?|([01]?\d|2[0-3])([0-5]\d)", text)
    return int(match[1] or match[3]) * 60 + int(match[2] or match[4] or 0) if match else None


def time_of_day(quantity: Quantity, earliest: float) -> float:
    """ "6" or "5:30" is in the afternoon if the morning would be before `earliest`."""
    minutes = quantity.value if quantity.unit == CLOCK else bare_clock(quantity) or 0
    open_hour = re.fullmatch(
        r"(?i)(?!noon|mid)[a-z' -]+(?<![ap]m)|(half|qu?a?r?te?r) [a-z\d ]+(?<![ap]m)|[1-9]\d?([:.,]?\d\d"
        r"| o['’]?clock)?",
        quantity.text,
    )
    return minutes + DAY / 2 if open_hour and minutes < min(earliest, DAY / 2) else minutes


def tidied(text: str) -> str:
    """So that a range stays one clause, and each unit stands beside its number."""
    time = r"(?:half )?\d[\d:.h]* ?(?:[ap]m)?"
    text = re.sub(rf"(?i)\bbetween ({time}) and (?=\d|noon|half)", r"from \1 to ", plainly(text))
    for spoken, plain in _IDIOMS.items():
        text = re.sub(spoken, plain, text, flags=re.IGNORECASE)
    text = re.sub(r"(?i)(^|[,.] )(?=tonn?e? (each|apiece))", r"\1a ", text)
    return re.sub(r"(?<=\d) is(?: in)?(?= (\w+))", lambda gap: "" if units.spelled(gap[1]) else gap[0], text)


def _coordinate(part: Part, problem: Problem) -> str | None:
    """Numbers with many decimals fill the signed parameters in their order, unless they are named."""
    signed = [name for name, spec in problem.domain.parameters.items() if spec.signed]
    precise = re.findall(r"-?\d+\.\d{3,}", part.sentence)
    if not part.quantity or part.quantity.text not in precise or len(precise) != len(signed):
        return None
    named = [name for name in signed if cued(part.before, problem.domain.parameters[name].hints)]
    return named[0] if len(named) == 1 else signed[precise.index(part.quantity.text)]


def is_within(quantity: Quantity, spec: ParameterSpec, *, possible: bool) -> bool:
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
