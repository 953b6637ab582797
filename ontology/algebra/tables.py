"""An instance's tables as lines see them: by key, by column, or as a grid."""

import re
from collections import Counter
from functools import cached_property

from ontology.algebra.indexed import Indexed, Key, Members, Missing, Value, distinct, instead, member, shown
from ontology.algebra.render import KEYWORDS
from ontology.errors import InputError
from ontology.instance import Table
from ontology.phrasing import counted, listed
from ontology.tables import split_header

MOST_KEYS = 4


def safe_name(text: str) -> str:
    """A name that a line can hold as it is: "Unit cost ($)" gives unit_cost."""
    name = "_".join(re.findall(r"[^\W_]+", text.lower())) or "name"
    return f"_{name}" if name[0].isdigit() else f"{name}_" if name in KEYWORDS else name


def _without_unit(header: str) -> str:
    return safe_name(split_header(header)[0])


def _without_brackets(header: str) -> str:
    return safe_name(re.split(r"[(\[]", header)[0])


class TableView(Indexed):
    """A row is found by its leading columns. It remembers what was read, so that the rest can be listed."""

    def __init__(self, name: str, table: Table) -> None:
        self.name, self.table = name, table
        self._columns = tuple(table.columns)
        self.read_rows: set[int] = set()
        self.read_columns: set[str] = set()
        self._rows: dict[tuple[str, ...], dict[Key, int]] = {}
        self._members: dict[int, Members] = {}
        self._views: dict[str, ColumnView] = {}

    @cached_property
    def cells(self) -> dict[str, list[Value]]:
        return {name: [each and member(each) for each in cells] for name, cells in self.table.columns.items()}

    @cached_property
    def key(self) -> tuple[str, ...]:
        """The fewest leading columns that tell the rows apart. With none, the rows are "row 1" and so on."""
        names = tuple(self.cells)
        for width in range(1, min(len(names), MOST_KEYS) + 1):
            only_amounts_left = 1 < width == len(names) and names[-1] in self.table.units
            keys = set(zip(*(self.cells[name] for name in names[:width]), strict=True))
            if len(keys) == len(self.table) and not only_amounts_left:
                return names[:width]
        return ()

    @cached_property
    def across(self) -> Members:
        """The headers after the first, as members."""
        return distinct(member(self.header(name)) for name in list(self.cells)[1:])

    def header(self, column: str) -> str:
        return self.table.headers.get(column, column)

    def column(self, name: str) -> "ColumnView":
        if name not in self._views:
            found = name if name in self.cells else self._by_header.get(safe_name(name))
            if found is None:
                raise Missing(f'{self.name} has no column "{name}". {instead(name, list(self.cells))}')
            self._views[name] = ColumnView(self, found)
        return self._views[name]

    def column_for(self, heading: float | str) -> str | None:
        found = self._by_header.get(heading) or self._by_header.get(safe_name(shown(heading)))
        return found or self._by_header.get(_without_unit(shown(heading)))

    def at(self, key: Key) -> Value:
        if len(key) < 2:
            raise InputError(
                f"{self.name} is a table. Write {self.name}.column[row] or {self.name}[row, column]."
            )
        heading = key[-1]
        if (column := self.column_for(heading)) is None:
            raise Missing(f'{self.origin} has no column "{shown(heading)}". {instead(heading, self.across)}')
        return self.cell(key[:-1], self.keys_for(key[:-1]), column)

    def members(self, width: int = 1) -> Members:
        if width not in self._members:
            rows = self.rows(self.key if width == 1 else self.leading(width))
            self._members[width] = Members(key if len(key) > 1 else key[0] for key in rows)
        return self._members[width]

    def leading(self, width: int) -> tuple[str, ...]:
        return self._columns[:width]

    def keys_for(self, key: Key) -> tuple[str, ...]:
        return () if not self.key and key in self.rows(()) else self.leading(len(key))

    def rows(self, keys: tuple[str, ...]) -> dict[Key, int]:
        if keys not in self._rows:
            self.read_columns.update(keys)
            found: dict[Key, int] = {}
            columns = [self.cells[name] for name in keys] or [
                [f"row {n + 1}" for n in range(len(self.table))]
            ]
            for row, key in enumerate(zip(*columns, strict=True)):
                if None in key:
                    raise InputError(f"{self.place(row, keys[key.index(None)])} is empty. Name the row.")
                if found.setdefault(key, row) != row:
                    raise InputError(
                        f"{self.place(row)}: {listed([shown(part) for part in key])} is also in "
                        f"{self.table.place(found[key])}. Keep one row for each {listed(keys)}, "
                        "or use more columns as the key."
                    )
            self._rows[keys] = found
        return self._rows[keys]

    def cell(self, key: Key, keys: tuple[str, ...], column: str) -> Value:
        row = self.rows(keys).get(key)
        if row is None:
            raise self._no_row(key, keys)
        self.read_rows.add(row)
        self.read_columns.add(column)
        if (value := self.cells[column][row]) is None:
            raise Missing(
                f"{self.place(row, column)} is empty. Fill it in, or leave it out with a filter or a default."
            )
        if isinstance(value, str) and column in self.table.units:
            raise InputError(f'{self.place(row, column)}: "{value}" is not a number. Write it as 12 or 12.5.')
        return value

    @property
    def origin(self) -> str:
        return self.table.origin or self.name

    def place(self, row: int, column: str = "") -> str:
        place = self.table.place(row)
        place = place if place.startswith(self.origin) else f"{self.origin}, {place}"
        return place + f', "{self.header(column)}"' * bool(column)

    @cached_property
    def _by_header(self) -> dict[Value, str]:
        """A header as it stands, or without its case and unit where that leaves no doubt."""
        found: dict[Value, str] = {}
        for spelling in (_without_unit, _without_brackets, safe_name, member):
            names = {name: spelling(self.header(name)) for name in self.cells}
            counts = Counter(names.values())
            found |= {spelt: name for name, spelt in names.items() if counts[spelt] == 1}
        return found

    def _no_row(self, key: Key, keys: tuple[str, ...]) -> InputError:
        if keys and len(key) != len(keys):
            return InputError(f"{self.name} has too few columns for {counted(len(key), 'key')}.")
        for part, name in zip(key, keys, strict=False):
            if part not in (known := self.column(name).members()):
                where = f'has no "{shown(part)}" under "{self.header(name)}"'
                return Missing(f"{self.origin} {where}. {instead(part, known)}")
        return Missing(
            f"{self.origin} has no row for {listed([shown(part) for part in key])}. "
            "Add one, or leave it out with a filter or a default."
        )


class ColumnView(Indexed):
    """As a set, it is its distinct cells."""

    def __init__(self, view: TableView, column: str, keys: tuple[str, ...] = ()) -> None:
        self.name, self.view, self.column, self.keys = f"{view.name}.{column}", view, column, keys

    def at(self, key: Key) -> Value:
        return self.view.cell(key, self.keys or self.view.keys_for(key), self.column)

    def members(self, width: int = 1) -> Members:
        self.view.read_columns.add(self.column)
        return self._distinct

    def values(self) -> list[Value]:
        return [self.view.cell(key, (), self.column) for key in self.view.rows(())]

    @cached_property
    def _distinct(self) -> Members:
        return distinct(cell for cell in self.view.cells[self.column] if cell is not None)
