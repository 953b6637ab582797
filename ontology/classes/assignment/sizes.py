"""How large items are, and the largest that places take."""

import re

from ontology.classes.assignment.problem import Size
from ontology.classes.shared.doubts import ask, cell_options, named
from ontology.classes.shared.names import labels
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Table
from ontology.tables.cells import has_value

SCALES = (["A", "B", "C", "D", "E", "F"], ["tiny", "small", "medium", "large"])
"""From the fourth of each, an item is wide."""


def sizes(table: Table) -> list[Size | None]:
    texts = labels(table, "size")
    for row in _unknown(table):
        raise InputError(
            f'{table.place(row)}: the size "{texts[row]}" is not known. Write a letter from A to F, '
            "a number, or tiny, small, medium or large."
        )
    return list(map(_size, texts))


def _size(text: str) -> Size | None:
    for scale in ([each.casefold() for each in scale] for scale in SCALES):
        if text.casefold() in scale:
            return Size(rank=scale.index(text.casefold()), name=text, wide=scale.index(text.casefold()) >= 3)
    return Size(rank=float(text), name=text) if re.fullmatch(r"\d{1,9}(\.\d+)?", text) else None


def _unknown(table: Table) -> list[int]:
    return [row for row, text in enumerate(labels(table, "size")) if has_value(text) and not _size(text)]


def review(review: Review) -> None:
    tables = {name: review.instance.tables.get(name, Table()) for name in ("items", "places")}
    used = {text.casefold() for table in tables.values() for text in labels(table, "size")}
    scale = max(SCALES, key=lambda each: len(used.intersection(map(str.casefold, each))))
    for name, table in tables.items():
        texts, unknown = labels(table, "size"), _unknown(table)
        for text in dict.fromkeys(texts[row] for row in unknown):
            rows = [row for row in unknown if texts[row] == text]
            question = f'I do not know the size "{text}" of {named(table, rows)}. Which is it?'
            ask(
                review,
                f"{name}.size: {text}",
                "missing",
                question,
                cell_options(name, table, rows, "size", scale),
            )
    items = tables["items"]
    if "size" not in items.columns or _unknown(items):
        return
    if rows := [row for row, size in enumerate(sizes(items)) if size is None]:
        review.assumptions.append(f"With no size, these fit anywhere: {named(items, rows)}")
    if "neighbours" not in tables["places"].columns and any(size and size.wide for size in sizes(items)):
        noun = review.instance.nouns.get("place", "place")
        review.assumptions.append(f"Wide ones may stand side by side, as no {noun} lists its neighbours")
