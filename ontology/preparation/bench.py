"""What every step works with: a sheet's columns by name, its rows' places, and a way to ask."""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ontology.errors import InputError
from ontology.gaps import Gap, settle
from ontology.instance import Cell
from ontology.phrasing import listed
from ontology.tables import Ambiguous, Kind, Sheet, read_column, split_header
from ontology.tables.cells import as_text
from ontology.tables.grid import shape

SAMPLE = 200


class Waiting(Exception):
    """The step cannot be taken until a question is answered."""


@dataclass
class Bench:
    settled: Mapping[str, str] = field(default_factory=dict)
    spared: Collection[str] = ()
    """Names that the draft's values hold, such as the depot's. No step drops their rows."""
    gaps: list[Gap] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)

    def ask(self, about: str, text: str, options: Sequence[str], suggested: str | None = None) -> str | None:
        """The answer, or None while there is none."""
        if self.settled.get(about) in options:
            return self.settled[about]
        offers = [settle(about, label) for label in options]
        self.gaps.append(Gap(about=about, kind="ambiguous", text=text, options=offers, suggested=suggested))
        return None

    def read(self, sheet: Sheet, header: str, kind: Kind, unit: str = "", bare_unit: str = "") -> list[Cell]:
        """An answer about how a column is written is shared with the reader that binds it later."""
        index = position(sheet, header)
        about = f'{sheet.origin}, "{sheet.headers[index]}"'
        settled = self.settled.get(about)
        try:
            return read_column(sheet, index, kind, unit=unit, bare_unit=bare_unit, settled=settled).cells
        except Ambiguous as doubt:
            self.ask(about, doubt.question, doubt.options, doubt.suggested)
            raise Waiting from None

    def spared_rows(self, sheet: Sheet, names: Collection[str]) -> set[int]:
        wanted = {folded(name) for name in (*names, *self.spared)}
        if not wanted:
            return set()
        rows = {
            index
            for index, row in enumerate(sheet.rows)
            if any(isinstance(cell, str) and cell.casefold() in wanted for cell in row)
        }
        # A word that stands in many rows, as in a column "From", singles out none.
        return rows if len(rows) <= len(wanted) else set()


def folded(cell: Cell) -> str:
    return " ".join(as_text(cell).casefold().split())


def bare_name(header: str) -> str:
    """Without any unit, be it a rate: "Price ($/t)" gives "price"."""
    return split_header(re.sub(r"(?<=\w)\s*[(\[].*/.*", "", header))[0]


def position(sheet: Sheet, header: str) -> int:
    """A later file may spell the header in other capitals, or give it another unit."""
    if header in sheet.headers:
        return sheet.headers.index(header)
    names = [split_header(each)[0] for each in sheet.headers]
    if names.count(name := split_header(header)[0]) != 1:
        raise InputError(f'{sheet.origin} has no column "{header}". It has {listed(sheet.headers, 12)}.')
    return names.index(name)


def cells_of(sheet: Sheet, header: str) -> list[Cell]:
    index = position(sheet, header)
    return [row[index] for row in sheet.rows]


def shape_of(sheet: Sheet, index: int) -> str:
    """What most of a column's cells look like: "number", "date", "time", "text" or "blank"."""
    step = max(len(sheet.rows) // SAMPLE, 1)
    found = [shape(row[index]).replace("coordinate", "number") for row in sheet.rows[::step]]
    filled = [each for each in found if each != "blank"]
    return max(sorted(set(filled)), key=filled.count, default="blank")


def place(sheet: Sheet, row: int) -> str:
    return f"{sheet.origin}, row {sheet.row_numbers[row]}"


def places_of(sheet: Sheet, header: str) -> list[str]:
    """Where each cell of a column was read."""
    return sheet.places.get(header) or [place(sheet, row) for row in range(len(sheet.rows))]


def named(sheet: Sheet, rows: Sequence[int], index: int = 0) -> str:
    """As "A7 (row 4), B2 (row 9) and 3 more", by the cell at `index` or else the first that is filled."""
    names = []
    for row in rows[:5]:
        at = (
            index
            if sheet.rows[row][index]
            else next((at for at, cell in enumerate(sheet.rows[row]) if cell), 0)
        )
        moved = sheet.places.get(sheet.headers[at])
        where = (moved[row] if moved else place(sheet, row)).removeprefix(f"{sheet.origin}, ")
        names.append(f"{as_text(sheet.rows[row][at])} ({where})")
    return listed([*names, *[""] * len(rows[5:])], 5)


def digest(cells: Collection[object]) -> str:
    """Ties an answer to the rows that it was given for, so that it does not hold for others."""
    return hashlib.sha256(repr(sorted(map(repr, cells))).encode()).hexdigest()[:8]


def taken(sheet: Sheet, rows: Sequence[int]) -> Sheet:
    return sheet.model_copy(
        update={
            "rows": [sheet.rows[row] for row in rows],
            "row_numbers": [sheet.row_numbers[row] for row in rows],
            "places": {header: [each[row] for row in rows] for header, each in sheet.places.items()},
        }
    )


def with_column(sheet: Sheet, header: str, cells: Sequence[Cell], instead_of: int | None = None) -> Sheet:
    at = len(sheet.headers) if instead_of is None else instead_of
    return sheet.model_copy(
        update={
            "headers": [*sheet.headers[:at], header, *sheet.headers[at + 1 :]],
            "rows": [[*row[:at], cell, *row[at + 1 :]] for row, cell in zip(sheet.rows, cells, strict=True)],
        }
    )
