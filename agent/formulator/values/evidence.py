"""What the words around a number say of it: cues, corrections, references and times of day."""

import re
from collections.abc import Sequence
from functools import cache

from agent.formulator.amounts import plainly
from agent.formulator.values.idioms import unidiomatic
from agent.formulator.values.parts import EACH, TIME, Part
from ontology import units
from ontology.domain import Domain, ParameterSpec
from ontology.edits import SetValue
from ontology.instance import Parameter, Source
from ontology.phrasing import CLOCK, DAY
from ontology.quantities import Quantity

EARLIEST_BARE_HOUR = 7
CORRECTION = re.compile(
    r"(?i)\b(no|nope|sorry|actually|i meant?|make (it|that)|correction|rather|oops|wait|typo|mistake"
    r"|my bad|scratch|scr(ap|ub) that|wrong|pardon|hang on"
    r"|so|instead|change\w*|it['’]?s|should(['’]ve| have)? be(en)?|now|try|let['’]?s say|call it)\b"
)
_OUTRIGHT = re.compile(
    r"(?i)\b(no|nope|sorry|actually|meant?|oops|wait|typo|mistake|scratch|correction|or rather)\b"
    r"|\b(so|it['’]?s|that|it) $"
    r"|\b(but\b.*\b(only|just)|(try|go)( it)?( with)?|say) $"
)
_REFERENCE = re.compile(
    r"\b(code|number|no|nr|ref\w*|id|permit|phone|tel|mobile|ext\w*|series|invoice|po|account|pin|cent(re|er)"
    r"|ticket|badge|postcode|zip)\b\.?( \w+){0,3}\W*$"
)
_CODE = re.compile(
    r"\b(code|pin|ref|reference|phone|tel|ext|invoice|po|postcode|zip)\b\.?( [\w'’&]+){0,6}\W*$"
)
_LABELLED = re.compile(
    r"(?<!\bper )(?<!\ba )(?<!each )\b(bay|gate|door|dock|junction|floor|room|ward|flat|exit|page"
    r"|version|sitrep|report|at number) $"
)
_WITHDRAWN = re.compile(
    r"\b(not|instead of|rather than|was|used to be|(went|gone|\w+creased|reduced|up) from"
    r"|(chang\w+|moved?|pushed|brought)\b[\w ]*(?<! to) from)\W*$"
)
_WHOLE = {"after", "per", "out", "over", "with", "off", "for", "any", "not"}
PAST = re.compile(
    r"(?i)\b(last (\w+day|week|month|year|time|night|winter|summer)|yesterday|used to|ago|usually|normally)\b"
    r"|^(?!.*(%|percent)).*\b(next (week|month|year)|(getting|buying) .* (soon|in [a-z]+$))"
)
"""What is said of another time. Growth by a share "next year" is what the plan is for."""


def is_reference(part: Part) -> bool:
    """Whether its number only identifies something, as a gate code does. "No, 950" does not."""
    if not (part.quantity and part.quantity.text.isdigit()) or EACH.search(part.clause):
        return False
    coded = (_CODE if part.named else _REFERENCE).search(part.before) and len(part.quantity.text) > 2
    labelled = _LABELLED.search(part.before) and not part.counts_things and part.end_of_range is None
    heads = part.after.startswith(":") and re.search(r"[a-z]{3} $", part.before) and not part.named
    return bool(labelled or heads or (coded and not re.match(r"\W*no\b", part.before)))


def withdrawn(part: Part) -> bool:
    """ "Not 310", and "the 6:30 was a slip"."""
    return bool(_WITHDRAWN.search(part.before) or re.match(r"( \w+)? (was|is wrong)\b", part.after))


def takes_back(between: str) -> bool:
    """Whether these words, which stand between two numbers, put the second in place of the first."""
    return bool(_OUTRIGHT.search(between))


def cued(text: str, cues: Sequence[str]) -> bool:
    return bool(cues_in(text, cues))


def cues_in(text: str, cues: Sequence[str]) -> list[str]:
    """A cue is the start of a word, or all of a short one. Letters may be out of order, or one missing."""
    text = text.lower()
    jumbled = {
        (word[0], *sorted(word[:size]))
        for word in re.findall(r"(?!being)\b[a-z]{4,}", text)
        for size in (4, 5, 6)
    }

    starts = {word[:size] for word in re.findall(r"[a-z]{5,}", text) for size in (5, 6, 7)}

    def is_in(cue: str) -> bool:
        pattern = (
            r"\b" * cue[0].isalnum()
            + re.escape(cue)
            + r"\b" * (cue in _WHOLE or (cue.isalpha() and len(cue) < 3))
        )
        return (
            (cue in text and bool(re.search(pattern, text)))
            or (cue not in _WHOLE and (cue[0], *sorted(cue)) in jumbled)
            or not starts.isdisjoint(_clipped(cue))
        )

    return [cue for cue in cues if is_in(cue.lower())]


@cache
def _clipped(cue: str) -> tuple[str, ...]:
    """A long cue with each of its inner letters left out."""
    return tuple(cue[:at] + cue[at + 1 :] for at in range(2, len(cue) - 2)) * (len(cue) > 5)


def words_meant(domain: Domain, text: str, near: str | None = None) -> list[SetValue]:
    """For the parameters that hold words, and stand `near` that one or else anywhere."""
    source = Source(kind="words", text=text.strip())
    return [
        SetValue(name=name, to=Parameter(value=value, source=source))
        for name, spec in domain.parameters.items()
        if spec.near == near
        for value in [value for value, cues in spec.means.items() if cued(text, cues)][:1]
    ]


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
    text = re.sub(rf"(?i)\bbetween ({TIME} ?) and (?={TIME})", r"from \1 to ", plainly(text))
    text = unidiomatic(text)
    return re.sub(r"(?<=\d) is(?: in)?(?= (\w+))", lambda gap: "" if units.spelled(gap[1]) else gap[0], text)


def is_within(quantity: Quantity, spec: ParameterSpec, *, possible: bool) -> bool:
    limits, value = spec.possible if possible else spec.plausible, quantity.value
    if spec.unit == CLOCK:
        return True
    if quantity.unit and units.measure(quantity.unit) == units.measure(spec.unit) not in (None, "money"):
        value = units.convert(value, quantity.unit, spec.unit)
    least, most = limits or (0, float("inf"))
    return least <= value <= most and (value % 1 == 0 or not spec.whole)
