"""The cells of a plan's tables that a question could want, and how each is said."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from agent.reply import SAID_IN_WORDS
from ontology import units
from ontology.instance import Cell
from ontology.phrasing import listed, number, plural
from ontology.plan import Row

MOST_SAID = SAID_IN_WORDS["answer"]
_CLOCK = re.compile(r"(\d\d):(\d\d)(?: \(\+(\d+) days?\))?")


@dataclass(frozen=True)
class Field:
    """One column of some rows. `keys` are the columns that say which rows they are."""

    table: str
    column: str
    keys: list[str]
    rows: list[Row]
    family: str = ""
    """Set where the rows are the entries of one quantity: "make" for make[Jan] and make[Feb]."""

    @property
    def unit(self) -> str:
        return units.spelled(self.column.rpartition("_")[2]) or "" if "_" in self.column else ""

    @property
    def measure(self) -> str | None:
        return units.measure(self.unit)

    @property
    def noun(self) -> str:
        return self.family or (self.column.rpartition("_")[0] if self.unit else self.column).replace("_", " ")

    @property
    def label(self) -> str:
        return f"list of {plural(self.noun)}" if self.kind == "text" and len(self.rows) > 1 else self.noun

    @property
    def kind(self) -> str:
        return _kind(self.rows, self.column)

    def at_end(self, end: int, *, by_value: bool) -> "Field":
        """The first (0) or last (-1) row, or all that tie for the least or the most."""
        if not by_value:
            return replace(self, rows=[self.rows[end]])
        ranks = [rank(row[self.column]) for row in self.rows]
        top = sorted(ranks)[end]
        return replace(self, rows=[row for row, rank in zip(self.rows, ranks, strict=True) if rank == top])

    def by_family(self) -> list["Field"]:
        """Different quantities share a column of values, and must not be added together."""
        families: dict[str, list[Row]] = {}
        for row in self.rows:
            name, bracket, _ = str(row[self.keys[-1]]).partition("[")
            families.setdefault(name * bool(bracket), []).append(row)
        return [replace(self, rows=rows, family=family) for family, rows in families.items()]

    def written(self, cell: Cell) -> str:
        return cell if isinstance(cell, str) else f"{number(cell or 0, 4)} {self.unit}".strip()

    def shown(self) -> list[Row]:
        return [{name: row.get(name) for name in [*self.keys, self.column]} for row in self.rows]

    def sentence(self) -> str:
        if self.kind == "text" and len(self.rows) > 1:
            shared = [
                str(self.rows[0][key]) for key in self.keys if len({row[key] for row in self.rows}) == 1
            ]
            others = [key for key in self.keys if key != self.column and str(self.rows[0][key]) not in shared]
            if not others:
                subject = ", ".join(shared) or self.table
                return f"{subject}: {listed([str(row[self.column]) for row in self.rows], 5 * MOST_SAID)}."
            if len(cells := {row[self.column] for row in self.rows}) == 1 and self.column not in self.keys:
                return (
                    f"{listed([str(row[self.keys[-1]]) for row in self.rows], 5 * MOST_SAID)}: {cells.pop()}."
                )
        said = [self._clause(row) for row in self.rows[:MOST_SAID]]
        return " ".join(said) + f" The table has all {len(self.rows):,}." * (len(self.rows) > MOST_SAID)

    def _clause(self, row: Row) -> str:
        value = self.written(row[self.column])
        subject = ", ".join(str(row[key]) for key in self.keys if key != self.column) or self.table
        label = "" if self.column in ("value", *self.keys) else f"{self.noun} "
        return f"{subject}: {label}{value}."


class Cells:
    def __init__(self, tables: Mapping[str, list[Row]]) -> None:
        self.tables = {name: rows for name, rows in tables.items() if rows}

    @cached_property
    def keys(self) -> dict[str, list[str]]:
        """Each table's leading columns of text, but for one of remarks such as a reason."""
        found = {}
        for name, rows in self.tables.items():
            first, *others = rows[0]
            found[name] = [first]
            for column in others:
                wordy = max(len(str(row.get(column)).split()) for row in rows) > 6 or column == "reason"
                if _kind(rows, column) != "text" or wordy:
                    break
                found[name].append(column)
        return found

    @cached_property
    def names(self) -> list[str]:
        cells = (
            row.get(key) for name, rows in self.tables.items() for key in self.keys[name] for row in rows
        )
        return list(dict.fromkeys(cell for cell in cells if isinstance(cell, str)))


def fields_of(cells: Cells, names: Sequence[str]) -> Iterator[Field]:
    """Of the tables that hold the most of these names. With no name, every table is there whole."""
    held = {
        table: {key: found for key in cells.keys[table] if (found := {row[key] for row in rows} & set(names))}
        for table, rows in cells.tables.items()
    }
    most = max((sum(map(len, each.values())) for each in held.values()), default=0)
    for table, wanted in held.items():
        if sum(map(len, wanted.values())) < max(most, bool(names)):
            continue
        rows = [row for row in cells.tables[table] if all(row[key] in found for key, found in wanted.items())]
        # "When does van 2 reach Quay?" where van 1 does: the answer is about Quay, and shows van 1.
        if not rows:
            key = list(wanted)[-1]
            rows, wanted = [row for row in cells.tables[table] if row[key] in wanted[key]], {key: wanted[key]}
        for column in dict.fromkeys(column for row in rows for column in row):
            filled = [row for row in rows if row.get(column) is not None]
            if (
                filled
                and (column not in wanted or column != cells.keys[table][-1])
                and set(wanted) != {column}
            ):
                yield Field(table, column, cells.keys[table], filled)


def _kind(rows: Sequence[Row], column: str) -> str:
    cell = next((row[column] for row in rows if row.get(column) is not None), "")
    return "number" if not isinstance(cell, str) else "clock" if _CLOCK.fullmatch(cell) else "text"


def rank(cell: int | float | str | None) -> float:
    if isinstance(cell, str) and (time := _CLOCK.fullmatch(cell)):
        return (int(time[3] or 0) * 24 + int(time[1])) * 60 + int(time[2])
    return float(cell or 0)
