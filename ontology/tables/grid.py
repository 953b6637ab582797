"""Rows as they stand in a file, and what their cells look like before any column has a meaning."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from ontology import units
from ontology.instance import Cell
from ontology.tables.cells import as_text, has_value, quoted
from ontology.tables.clock import parse_clock, parse_window
from ontology.tables.dates import parse_date
from ontology.tables.numbers import parse_amount, parse_degrees

Shape = Literal["blank", "text", "number", "coordinate", "time", "date"]
FENCE = re.compile(r"\s*(?:```|~~~)\w*\s*")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_UNSEEN = str.maketrans("\u00a0\u202f\u2009", "   ", "\ufeff\u200b")
_RULE = re.compile(r"[-=_:+|─━═┼├┤┌┐└┘┬┴ ]+")


class Row(NamedTuple):
    number: int
    cells: list[Cell]

    @property
    def filled(self) -> list[float | str]:
        return [cell for cell in self.cells if cell is not None]

    @property
    def first(self) -> str:
        for cell in self.cells:
            if cell is not None:
                return as_text(cell)
        return ""

    def at(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else None

    def phrase(self, what: str) -> str:
        """How a row that is set aside is listed: `row 9, a total: "Total, 120"`."""
        return f"row {self.number}, {what}: {quoted(', '.join(map(as_text, self.filled)))}"


def tidy(text: str) -> str | None:
    """A cell without padding, colour codes or the ="007" that exports use to keep leading zeros.

    Texts that look alike become equal: a Mac's é with a PC's, and any space with a plain one.
    """
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_UNSEEN).strip().strip("\u200e\u200f")
    text = (_COLOUR.sub("", text) if "\x1b" in text else text).strip()
    return (text[2:-1] if text.startswith('="') and text.endswith('"') else text) or None


@lru_cache(maxsize=1024)
def shape(cell: Cell) -> Shape:
    if cell is None or not has_value(cell):
        return "blank"
    text, amount = as_text(cell), parse_amount(cell)
    if amount and (not amount.unit or units.measure(amount.unit)):
        return "coordinate" if re.search(r"^-|[.,]\d{4}", text) else "number"
    if not any(map(str.isdigit, text)):
        return "text"
    if "°" in text and parse_degrees(text) is not None:
        return "coordinate"
    if parse_clock(text) is not None or parse_window(text):
        return "time"
    return "date" if parse_date(text) else "text"


def is_value(cell: Cell) -> bool:
    return shape(cell) not in ("blank", "text")


def only_labels(row: Row) -> bool:
    return all(shape(cell) == "text" for cell in row.filled)


def is_rule(text: str) -> bool:
    """Whether the text is a line drawn between rows, such as |---|---|."""
    return bool(_RULE.fullmatch(text) and re.search("[-=_─━═]{2}|-[:|]", text))


def commonest(counts: Iterable[int]) -> int:
    """The most frequent count, the largest on a tie, and 0 of none."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)
