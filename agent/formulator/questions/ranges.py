"""The values of a sweep, as "3 to 8 vans", "from 600 to 900 kg in steps of 50" or "2, 4 and 6"."""

import math
import re
from dataclasses import dataclass
from itertools import pairwise

from agent.formulator.amounts import is_share
from ontology import units
from ontology.errors import InputError
from ontology.phrasing import CLOCK, clock, counted
from ontology.picture import round_step
from ontology.quantities import Quantity, quantities

MOST_VALUES, USUAL_STEPS = 25, 8
_STEP = re.compile(
    r"(?i)[\s,]*\b(?:in |with )?(?:a )?(?:steps?|increments?)(?: size)?(?: of)? $|[\s,]+(?:by|every) $"
)
_STEP_AFTER = re.compile(r"(?i) (?:steps?|increments?|at a time)\b")
_THROUGH = re.compile(r"(?i)(?: \w+)? ?(?:-|–|(?:up |down )?to|through|until) ?")
_AND = re.compile(r"(?i)(?: (?P<noun>\w+))??(?:,| and| or|, and|, or|,? then) ?")
_OPENING = re.compile(r"(?i)\b(?:(?:anywhere |anything )?(?:from|between)) $")


@dataclass(frozen=True)
class Range:
    """The message is `before`, the values and `after`."""

    before: str
    after: str
    first: float
    last: float
    unit: str
    step: float | None = None
    listed: tuple[float, ...] = ()

    def values(self) -> list[float]:
        """Raises InputError if there are too many."""
        low, high = sorted((self.first, self.last))
        step = self.step or _usual_step(low, high, self.unit)
        count = len(self.listed) or math.floor((high - low) / step + 1e-9) + 1
        if count > MOST_VALUES:
            raise InputError(f"That is {count:,} solves, and {MOST_VALUES} is the most. Take larger steps.")
        stepped = [float(f"{low + index * step:.12g}") for index in range(count)]
        return list(dict.fromkeys(self.listed or [*stepped, high]))

    def spoken(self, value: float) -> str:
        if self.unit == CLOCK:
            return clock(value)
        money = units.measure(self.unit) == "money" and len(self.unit) == 1
        return f"{self.unit}{value:.12g}" if money else f"{value:.12g} {self.unit}".strip().replace(" %", "%")

    def named(self, value: float) -> str:
        """With the noun that it counts: "1 van", "3 vans"."""
        noun = re.match(r" ([^\W\d]{2,})s\b", self.after)
        return counted(value, noun[1]) if noun and not self.unit else self.spoken(value)

    def x(self, value: float) -> float:
        """On a chart, a time of day is in hours."""
        return value / 60 if self.unit == CLOCK else value

    def at(self, value: float) -> str:
        """The message with this one value in it."""
        return f"{self.before}{self.spoken(value)}{self.after}"


def find_range(text: str, unnamed: str) -> Range | None:
    """`unnamed` is the text with its names blanked out."""
    unnamed = re.sub(r"(?<=\d)\.\.(?=\d)", "– ", unnamed)
    step, start, end = _step(unnamed)
    text, unnamed = (each[:start] + each[end:] for each in (text, unnamed))
    found = [each for each in quantities(unnamed) if each.unit == "%" or not is_share(each)]
    for index, (first, second) in enumerate(pairwise(found)):
        link, before = unnamed[first.end : second.start], text[: first.start]
        spans = _THROUGH.fullmatch(link) or (link == " and " and before.lower().endswith("between "))
        run = [first, second] if spans else _run(unnamed, found[index:])
        named_units = {each.unit for each in run} - {""}
        if len(run) > 1 and len(named_units) < 2:
            unit, listed = "".join(named_units), () if spans else tuple(each.value for each in run)
            before, after = _OPENING.sub("", before), text[run[-1].end :]
            return Range(before, after, first.value, second.value, unit, _size(step, unit), listed)
    return None


def _run(text: str, found: list[Quantity]) -> list[Quantity]:
    """The numbers at the start of `found` that make a list. "4 vans and 900 kg" is none."""
    run = found[:1]
    for following in found[1:]:
        link = _AND.fullmatch(text[run[-1].end : following.start])
        if not link or link["noun"] not in (None, following.noun):
            break
        run.append(following)
    return run


def _step(text: str) -> tuple[Quantity | None, int, int]:
    """With where the words for it start and end."""
    for each in quantities(text)[2:]:
        if lead := _STEP.search(text[: each.start]):
            return each, lead.start(), each.end
        if tail := _STEP_AFTER.match(text, each.end):
            return each, len(re.sub(r"[\s,]+(in )?$", "", text[: each.start])), tail.end()
    return None, 0, 0


def _size(step: Quantity | None, unit: str) -> float | None:
    wanted = "min" if unit == CLOCK else unit
    if step is None or not step.value:
        return None
    return abs(units.convert(step.value, step.unit, wanted) if step.unit and wanted else step.value)


def _usual_step(low: float, high: float, unit: str) -> float:
    least = (high - low) / USUAL_STEPS
    if unit == CLOCK:
        return next(minutes for minutes in (15, 30, 60, 120, 240, math.inf) if minutes >= least)
    whole = float(low).is_integer() and float(high).is_integer()
    return max(round_step(least or 1), 1 if whole else 0)
