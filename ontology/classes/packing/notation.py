"""Reads a cut list that is typed in a sentence, as "6 at 900 mm and 4 x 1.2 m" is, where no table has one."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ontology import units
from ontology.edits import AddSheet, Edit
from ontology.instance import Instance
from ontology.quantities import Quantity, quantities
from ontology.tables.delimited import read_text

_COUNT_FIRST = re.compile(r"(?i) ?(?:[a-z]+\.? ){0,2}?(?:[x×*@]|at|of|off|measuring|cut to)? ?")
_LENGTH_FIRST = re.compile(r"(?i) ?(?:long |wide )?(?:[x×*]|times|qty|\(x?) ?")
_OF_STOCK = re.compile(
    r"(?i)\b(from|out of|have|got|stock|buy|sold|comes?|rack)\b(?!.*\b(cut|need|want|into)\b)"
)
_JOINS = re.compile(r"(?i)(?: long| wide)?[\s,;]*(?:and|plus|[&+])?\s*")

Pair = tuple[Quantity, Quantity]
"""A count and a length."""


def read_notation(text: str, instance: Instance | None) -> tuple[list[Edit], str]:
    """The edits, and the words that are left. Only where stock is cut is there a kerf."""
    if not instance or instance.tables.get("items") or "kerf" not in instance.parameters:
        return [], text
    found = quantities(text)
    lists = [*_lists(text, found, count_first=True), *_lists(text, found, count_first=False)]
    wanted = [each for each in lists if not _OF_STOCK.search(re.split(r"[.;,] ", text[: _span(each)[0]])[-1])]
    if len(pairs := max(wanted, key=len, default=[])) < 2:
        return [], text
    shared = next((length.unit for _, length in reversed(pairs) if length.unit), "")
    rows = [f"{length.value:.12g} {length.unit or shared},{count.value:.0f}" for count, length in pairs]
    start, end = _span(pairs)
    sheet = read_text("your cut list", "\n".join(["Length,Quantity", *rows]))
    return [AddSheet(sheet=sheet)], f"{text[:start]}these pieces{text[end:]}"


def _lists(text: str, found: list[Quantity], *, count_first: bool) -> Iterator[list[Pair]]:
    """Each run of pairs with nothing but a comma or an "and" between them."""
    run, link = list[Pair](), _COUNT_FIRST if count_first else _LENGTH_FIRST
    for one, other in pairwise(found):
        count, length = (one, other) if count_first else (other, one)
        fits = not count.unit and count.value % 1 == 0 and units.measure(length.unit or "mm") == "length"
        end = _span(run)[1] if run else 0
        if not (fits and one.start >= end and link.fullmatch(text, one.end, other.start)):
            continue
        if run and not _JOINS.fullmatch(text[end : one.start].lstrip(")")):
            yield run
            run = []
        run.append((count, length))
    yield from [run] * bool(run)


def _span(pairs: list[Pair]) -> tuple[int, int]:
    return min(each.start for each in pairs[0]), max(each.end for each in pairs[-1])
