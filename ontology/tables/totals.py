"""Rows that add up other rows. A stop named "Total Wine" is not one."""

import math
import re
from collections import defaultdict

from ontology.tables.cells import as_text
from ontology.tables.grid import Row
from ontology.tables.numbers import parse_amount

_WORD = r"(?:grand |sub[- ]?)?totals?|totale|totaal|sum|summe|gesamt|gesamtsumme|zwischensumme|somme|suma"
_MENTION = re.compile(rf"\b(?:{_WORD}|average)\b", re.IGNORECASE)
_LABEL = re.compile(
    rf"(?:{_WORD}|average)(?: \(.*\)| (?:for|of) .+| (?:général|general|all|overall))? ?:?|.+:", re.IGNORECASE
)
_FEW_GRADES = 4

Sums = dict[tuple[int, str], float]
"""By column and decimal mark, because the mark is not known yet."""


def find_totals(header: Row, body: list[Row], usual: int) -> set[int]:
    """The positions of total and subtotal rows. `usual` is how many cells a row of data fills."""
    labels = {position: label for position, row in enumerate(body) if (label := _label(row))}
    name_column = header.cells.index(header.filled[0])
    if len(body) > 2 and body[-1].at(name_column) is None and body[-2].at(name_column) is not None:
        labels.setdefault(len(body) - 1, "")
    if not labels:
        return set()
    header_words = set(re.findall(r"\w+", " ".join(map(as_text, header.filled)).lower()))
    amounts = [_amounts(row) for row in body]
    totals = set()
    overall: Sums = defaultdict(float)
    section: Sums = defaultdict(float)
    for position, row in enumerate(body):
        if position in labels:
            label, sparse = labels[position], len(row.filled) < usual
            sums = _adds_up(amounts[position], overall, section)
            if label.lower() == "average" and not sparse:  # it may be a grade, between good and poor
                ends = position == len(body) - 1 or position + 1 in labels or position - 1 in totals
                means = {key: position * value for key, value in amounts[position].items()}
                agrees = position > 1 and all(_adds_up(means, overall) or [False])
                is_total = ends and (position >= _FEW_GRADES or agrees)
            elif _LABEL.fullmatch(label):
                is_total = sparse or any(sums) or usual < 3 or label.lower() != "total"
            else:
                names_a_column = set(_MENTION.sub("", label).lower().split()) <= header_words
                is_total = bool(sums) and all(sums) and (sparse or names_a_column)
            if is_total:
                totals.add(position)
                section.clear()
                continue
        for key, value in amounts[position].items():
            overall[key] += value
            section[key] += value
    return totals


def _label(row: Row) -> str:
    """The row's first cell if it speaks of a total."""
    return row.first if len(row.first) < 80 and _MENTION.search(row.first) else ""


def _amounts(row: Row) -> Sums:
    amounts = {index: parse_amount(cell) for index, cell in enumerate(row.cells) if cell is not None}
    return {(index, mark): amount.value(mark) for index, amount in amounts.items() if amount for mark in ".,"}


def _adds_up(amounts: Sums, *running: Sums) -> list[bool]:
    """For each non-zero number in a row, whether it is the sum of the numbers above it."""
    return [
        any(
            math.isclose(amounts[index, mark], sums[index, mark], rel_tol=1e-3)
            for sums in running
            for mark in ".,"
        )
        for index in {index for (index, _), value in amounts.items() if value}
    ]
