"""Rows of a text file that have more or fewer cells than the header."""

from collections import Counter

from ontology.errors import InputError
from ontology.tables.cells import as_text, quoted
from ontology.tables.grid import Row, commonest, shape


def refuse_ragged(origin: str, header: Row, body: list[Row], separator: str) -> None:
    """Raise for the first row whose cells may stand under the wrong headers."""
    width = len(header.cells)
    if all(len(row.cells) == width for row in body):
        return
    usual = commonest(len(row.cells) for row in body)
    reaches = Counter(_reach(row) for row in body)
    last_is_optional = any(reach < _reach(header) for reach in reaches)
    shapes = [{shape(row.at(index)) for row in body[:200] if _reach(row) > index} for index in range(width)]
    for row in body:
        count, reach = len(row.cells), _reach(row)
        # A stray separator pushes an empty last cell past the header, and leaves no other trace.
        if reach > width or (count > width and count != usual and last_is_optional):
            remedy = f'Put quotes around a value that contains "{separator}", or remove the extra cell.'
        # Leaving off empty cells at the end is common. A lone short row whose last value would also suit
        # the next column may have lost a cell in the middle.
        elif (
            count == reach < _reach(header) and reaches[reach] == 1 and shape(row.cells[-1]) in shapes[reach]
        ):
            remedy = "Fill in what is missing, or mark each empty cell with a separator."
        else:
            continue
        text = quoted(separator.join(map(as_text, row.cells)))
        cells = f"{count} cell{'s' * (count > 1)}"
        raise InputError(
            f"{origin}, row {row.number}: {text} has {cells}, but the header has {width}. {remedy}"
        )


def _reach(row: Row) -> int:
    """How many cells the row has up to its last filled one."""
    return next(count for count in range(len(row.cells), 0, -1) if row.cells[count - 1] is not None)
