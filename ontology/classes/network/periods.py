"""Puts the periods that the tables name in order, and fills the gaps between them."""

import calendar
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from ontology.classes.network.names import found_in
from ontology.classes.shared.values import parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.phrasing import listed
from ontology.tables.dates import MONTHS, parse_date

MOST = 400
MONTH = 30
_COUNTED = re.compile(r"([^\W\d_]*[ +#.]*)(\d{1,4})")
_LENGTHS = {"d": 1, "day": 1, "w": 7, "wk": 7, "cw": 7, "kw": 7, "week": 7, "month": MONTH}
_COLUMNS = (("demand", "period"), ("demand", "due"), ("supply", "period"), ("lift", "period"))


@dataclass(frozen=True)
class Periods:
    names: list[str]
    at: Mapping[str, int]
    """By the text of a cell."""
    days: float | None = None
    """How long each is, where the names tell."""
    counted: bool = False
    """Whether the names say how far off each is."""


def periods_of(instance: Instance) -> Periods:
    texts, deadlines = found_in(instance, *_COLUMNS), bool(found_in(instance, _COLUMNS[1]))
    if not texts:
        return Periods([""], {})
    lead = whole(parameter(instance, "periods.lead", "day") or 0, "periods.lead", 0) * deadlines
    found = (
        _counted(texts, deadlines)
        or _named(texts, MONTHS, MONTH, 0)
        or _named(texts, list(calendar.day_name), 1, lead)
        or _dated(texts, deadlines, lead)
    )
    if not found and deadlines:
        raise InputError(
            f"The deadlines cannot be put in order: {listed(texts)}. Write all as day numbers, or as dates."
        )
    return found or Periods(texts, {text: at for at, text in enumerate(texts)})


def _counted(texts: Sequence[str], deadlines: bool) -> Periods | None:
    matches = [match for text in texts if (match := _COUNTED.fullmatch(text))]
    stems = {match[1].casefold().strip(" +#.") for match in matches} - {""}
    days = {_LENGTHS.get(stem, stem) for stem in stems}
    if (
        len(matches) < len(texts)
        or len(days) > 1
        or any(stem.title()[:3] in calendar.month_abbr for stem in stems)
    ):
        return None
    numbers, length = [int(match[2]) for match in matches], next(map(_LENGTHS.get, stems), None)
    if length == 7 and not deadlines and 0 < min(numbers) <= max(numbers) <= 53:
        run = [each + 1 for each in _around([each - 1 for each in numbers], max(52, *numbers))]
    else:
        run = list(_span(min(*numbers, 1) if deadlines else min(numbers), max(numbers), texts))
    prefix = next((match[1] for match in matches if match[1]), "")
    at = {text: run.index(number) for text, number in zip(texts, numbers, strict=True)}
    return Periods([f"{prefix}{number}" for number in run], at, length, counted=True)


def _named(texts: Sequence[str], cycle: Sequence[str], days: float, lead: int) -> Periods | None:
    found = {
        text: at
        for text in texts
        for at, name in enumerate(cycle)
        if len(text) > 2 and name.casefold().startswith(text.casefold())
    }
    if len(found) < len(texts):
        return None
    run = _around(list(found.values()), len(cycle), start=found[texts[0]])
    if lead + len(run) > len(cycle):
        raise InputError("The days span over a week, so their names repeat. Write them as dates.")
    run = [(run[0] - before) % len(cycle) for before in range(lead, 0, -1)] + run
    return Periods([cycle[at][:3] for at in run], {text: run.index(at) for text, at in found.items()}, days)


def _around(places: Sequence[int], size: int, start: int | None = None) -> list[int]:
    """The shortest run around a cycle that covers them all, as November to February does."""
    first = min(sorted(places), key=lambda a: (max((b - a) % size for b in places), a != start))
    return [(first + step) % size for step in range(max((b - first) % size for b in places) + 1)]


def _dated(texts: Sequence[str], deadlines: bool, lead: int) -> Periods | None:
    readings = [parse_date(text) for text in texts]
    orders = [order for order in readings[0] if all(order in each for each in readings)]
    if not (options := {tuple(each[order] for each in readings) for order in orders}):
        return None
    if len(options) > 1:
        raise InputError(f"In {listed(texts, 3)}, the day or the month may come first. Write 2027-03-04.")
    (written,) = options
    # A date with no year is put in a leap year, and is shown without it.
    days = [date.fromisoformat(f"2000{each[1:]}" if each[0] == "-" else each) for each in written]
    if len(set(days)) > 1 and not deadlines and all(day.day == 1 for day in days):
        months = [12 * day.year + day.month - 1 for day in days]
        run = _span(min(months), max(months), texts)
        names = [f"{each // 12}-{each % 12 + 1:02}" for each in run]
        return Periods(
            names, {text: run.index(each) for text, each in zip(texts, months, strict=True)}, MONTH
        )
    step = 1 if deadlines else math.gcd(*((b - a).days for a, b in pairwise(sorted(days)))) or 1
    first = min(days) - timedelta(lead)
    at = {text: (day - first).days // step for text, day in zip(texts, days, strict=True)}
    dates = [first + timedelta(step * each) for each in _span(0, max(at.values()), texts)]
    yearless = written[0][0] == "-"
    return Periods([f"{d.day} {MONTHS[d.month - 1][:3]}" if yearless else str(d) for d in dates], at, step)


def _span(first: int, last: int, texts: Sequence[str]) -> range:
    if last - first >= MOST:
        raise InputError(f"{listed(texts, 3)} span over {MOST} periods. Check them, or use longer periods.")
    return range(first, last + 1)
