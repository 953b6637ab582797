"""The filled cells of one column, each with its place for messages."""

from dataclasses import dataclass

from ontology.errors import InputError
from ontology.instance import Cell
from ontology.tables.sheet import Sheet

_NO_VALUE = {"", "-", "--", "–", "—", "n/a", "na", "n.a.", "none", "null", "\\n"}


def as_text(cell: Cell) -> str:
    """A cell as a spreadsheet shows it: 7.0 is "7"."""
    if cell is None or isinstance(cell, str):
        return cell or ""
    return str(int(cell)) if cell == int(cell) and abs(cell) < 1e18 else f"{cell:.15g}"


def has_value(cell: Cell) -> bool:
    """False for an empty cell, and for what people type into one, such as "-" or "n/a"."""
    return cell.strip().lower() not in _NO_VALUE if isinstance(cell, str) else cell is not None


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= 80 else f'"{text[:77]}..."'


@dataclass(frozen=True)
class Cells:
    """A view of one column. Rows are positions in `Sheet.rows`."""

    sheet: Sheet
    index: int

    @property
    def header(self) -> str:
        return self.sheet.headers[self.index]

    def filled(self) -> dict[int, float | str]:
        column = (row[self.index] for row in self.sheet.rows)
        return {row: cell for row, cell in enumerate(column) if cell is not None and has_value(cell)}

    def cite(self, row: int) -> str:
        """The place and the value: `stops.csv, row 14, "Weight": "12 kgs?"`."""
        moved = self.sheet.places.get(self.header)
        place = moved[row] if moved else f"{self.sheet.origin}, row {self.sheet.row_numbers[row]}"
        return f"{place}, {quoted(self.header)}: {quoted(as_text(self.sheet.rows[row][self.index]))}"

    def error(self, row: int, complaint: str) -> InputError:
        return InputError(f"{self.cite(row)} {complaint}")
