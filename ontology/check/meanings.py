"""Words in cells that a domain knows by another name: "A320neo" is size C, and "blue badge" accessible."""

import re

from ontology.classes.shared.names import key, words
from ontology.domain import ColumnSpec
from ontology.instance import Cell
from ontology.tables.cells import as_text


def meaning(word: str, spec: ColumnSpec) -> str | None:
    """An entry with a digit in it also stands for whatever starts with it. The longest wins."""
    plain = _plain(word)
    found = [
        (len(entry), meant)
        for meant, entries in spec.means.items()
        for entry in map(_plain, [meant, *entries])
        if plain == entry or (len(entry) > 2 and plain.startswith(entry) and re.search(r"\d", entry))
    ]
    return max(found)[1] if found else None


def familiar(cells: list[Cell], spec: ColumnSpec) -> int:
    """How many of them have a meaning in this column."""
    return sum(meaning(as_text(cell), spec) is not None for cell in cells if cell) if spec.means else 0


def translated(cells: list[Cell], spec: ColumnSpec) -> tuple[list[Cell], dict[str, str]]:
    """Also what each word that was changed now is. One that means "" is dropped."""
    changed: dict[str, str] = {}
    known: dict[Cell, Cell] = {None: None}
    for cell in (each for each in dict.fromkeys(cells) if each is not None):
        parts = [as_text(cell)] if meaning(as_text(cell), spec) is not None else words(cell)
        meant = {part: found for part in parts if (found := meaning(part, spec)) is not None}
        changed |= {part: found for part, found in meant.items() if found and _plain(part) != _plain(found)}
        joined = "; ".join(filter(None, dict.fromkeys(meant.get(part, part) for part in parts)))
        known[cell] = (joined or None) if meant else cell
    return [known[cell] for cell in cells], changed


def _plain(word: str) -> str:
    return re.sub(r"[._-]", "", key(word))
