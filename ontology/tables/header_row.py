"""Which row is the header, and the names that it gives the columns."""

import re

from ontology import units
from ontology.errors import InputError
from ontology.tables.cells import as_text, quoted
from ontology.tables.grid import Row, commonest, is_value, only_labels
from ontology.tables.headers import split_header
from ontology.tables.limits import TOP_ROWS
from ontology.tables.notes import is_note
from ontology.tables.numbers import parse_amount

_NOT_CONVERTED = re.compile(r"-|°|deg(?:rees)?|[hmdy]+(?:[-:/.][hmsdy]+)+|pcs|units?|#|no\.?|count|text")
"""What else stands in a row of units."""


class NoTable(InputError):
    """There is no header, or nothing under it."""


def find_header(rows: list[Row]) -> int:
    """The position of the header: the first row about as wide as the table that is not a title."""
    top = rows[: 2 * TOP_ROWS]
    widths = [len(row.filled) for row in top]
    usual = commonest(width for width in widths if width > 1)

    def could_head(position: int) -> bool:
        row, width = top[position], widths[position]
        if is_note(row) and (width < usual or not only_labels(row)):
            return False
        corner = row.cells[0] is None and width > 1
        return width + corner >= usual or (width > 1 and 2 * width > usual and only_labels(row))

    found = next(filter(could_head, range(len(top))), 0)
    for position in range(found + 1, min(found + 12, len(top) - 1)):
        # A title with commas, or a block of "name, value" lines, may be as wide as a sparse table.
        row, widest = top[position], max(widths[found:position])
        heads_data = only_labels(top[found]) and any(map(is_value, top[found + 1].cells))
        apart = row.number > top[position - 1].number + 1 and not heads_data
        if (widths[position] > widest or (widths[position] == widest and apart)) and only_labels(row):
            below = top[position + 1 : position + 3]
            if (
                not is_units_row(row)
                and row.filled != top[found].filled
                and any(is_value(cell) for each in below for cell in each.cells)
            ):
                found = position
    return found


def is_units_row(row: Row) -> bool:
    words = [as_text(cell).strip("()[] ").lower().removeprefix("in ") for cell in row.filled]
    stated = [word for word in words if not _NOT_CONVERTED.fullmatch(word)]
    if stated == ["s"] or (row.cells[0] is not None and len(words[0]) == 1 and words[0].isalpha()):
        return False  # a row named L, M or S
    return all(map(units.spelled, stated)) and (bool(stated) or any(len(word) > 2 for word in words))


def with_units(header: Row, units_row: Row) -> Row:
    """The header with the units from the row below it, as if it had been written "Weight (kg)"."""
    cells = list(header.cells)
    for index, cell in enumerate(cells):
        unit = as_text(units_row.at(index)).strip("()[] ").removeprefix("in ")
        if cell is not None and (units.spelled(unit) or ":" in unit) and not split_header(as_text(cell))[1]:
            cells[index] = f"{as_text(cell)} ({unit})"
    return Row(header.number, cells)


def name_columns(origin: str, header: Row, body: list[Row]) -> dict[int, str]:
    """A name for each column that has a header or a value, by its position."""
    used = {index for row in (header, *body) for index, cell in enumerate(row.cells) if cell is not None}
    corner = min(used)
    names = {index: " ".join(as_text(header.at(index)).split()) for index in sorted(used)}
    across = [name for index, name in names.items() if index != corner]
    matrix = len(across) > 1 and set(across) == {as_text(row.at(corner)) for row in body}
    if names[corner] and not matrix and _is_data(header):
        raise NoTable(
            f"{origin}, row {header.number}: {quoted(', '.join(names.values()))} looks like data. "
            "Add a row above it that names the columns."
        )
    seen = set()
    for index, name in names.items():
        if not name and index != corner:
            name = names[index] = f"column {index + 1}"
        if (key := name if matrix else name.casefold()) in seen and not (matrix and name == names[corner]):
            raise InputError(
                f"{origin}, row {header.number}: two columns are headed {quoted(name)}. Rename or remove one."
            )
        seen.add(key)
    return names


def _is_data(header: Row) -> bool:
    """Numbers may head columns only as years or as periods, which are whole and count upwards."""
    amounts = [parse_amount(cell) for cell in header.filled]
    values = [amount.value() for amount in amounts if amount and not amount.unit]
    if any(value % 1 for value in values):
        return True
    rising = len(values) > 1 and values == sorted(set(values))
    years = all(1900 <= value <= 2100 for value in values)
    return 2 * len(values) >= len(amounts) and not rising and not years
