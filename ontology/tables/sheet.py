"""A table as the user saved it, before any column has a meaning."""

from collections.abc import Sequence

from pydantic import Field

from ontology.instance import Cell, Data


class Sheet(Data):
    """Text cells stay as typed. Only a workbook's own numbers are floats."""

    origin: str
    """"stops.csv", "plan.xlsx, sheet Monday" or "pasted table"."""
    headers: list[str]
    rows: list[list[Cell]]
    row_numbers: list[int]
    """Each row's number as an editor or spreadsheet shows it."""
    skipped: list[str] = Field(default_factory=list)
    """One phrase for each title, note or total row that was set aside."""
    separator: str = ""
    """What stood between the cells of a text file. It hints at what 1.250 means."""
    stands_for: str = ""
    """The origin of the sheet that it replaced in a set-up, by whose name the set-up's rules know it."""
    consulted: list[str] = Field(default_factory=list)
    """The headers that a preparing step went by, which have therefore had a use."""
    places: dict[str, list[str]] = Field(default_factory=dict)
    """By header, where a preparing step moved cells: each one's file and row, as "customers.csv, row 7"."""
    separators: dict[str, str] = Field(default_factory=dict)
    """By header, for the columns that were joined from another file."""

    def only(self, columns: Sequence[int]) -> "Sheet":
        """With these columns, in this order."""
        rows = [[row[at] for at in columns] for row in self.rows]
        return self.model_copy(update={"headers": [self.headers[at] for at in columns], "rows": rows})
