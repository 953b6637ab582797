"""Tables whose columns are lined up with spaces."""

import re

from ontology.instance import Cell

_CELL = re.compile(r"\S+(?: \S+)*")


def split_aligned(header: str, line: str) -> list[Cell]:
    """The line's cells, split at two or more spaces. Where some are missing, position says which."""
    columns = [match.span() for match in _CELL.finditer(header)]
    found = list(_CELL.finditer(line))
    if len(found) >= len(columns):
        return [match[0] for match in found]
    cells: list[Cell] = [None] * len(columns)
    for match in found:
        under = [i for i, (start, end) in enumerate(columns) if match.start() < end and start < match.end()]
        if len(under) != 1 or cells[under[0]] is not None:
            words = line.split()
            return list(words) if len(words) == len(columns) else [match[0] for match in found]
        cells[under[0]] = match[0]
    return cells
