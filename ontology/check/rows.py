"""Applies what the user said about single rows to the tables that were read from files."""

from ontology import units
from ontology.domain import Domain, spoken
from ontology.draft import Draft
from ontology.edits import AddRow, RemoveRow, SetCell
from ontology.gaps import Review
from ontology.instance import Cell, Table


def edit_rows(review: Review, draft: Draft, domain: Domain) -> None:
    tables = review.instance.tables
    for edit in draft.row_edits:
        if isinstance(edit, AddRow):
            _add(tables.setdefault(edit.table, Table()), edit.cells)
            continue
        table = tables.get(edit.table, Table())
        rows = [index for index, name in enumerate(table.columns.get("name", [])) if name == edit.row]
        if not rows:
            review.unused.append(f"what you said about {edit.row}: the {edit.table} have no such row now")
        elif isinstance(edit, RemoveRow):
            _remove(table, set(rows))
            if table.origin:
                review.unused.append(f"{edit.row}: left out, as you asked")
        else:
            _set(table, rows, edit)
            spec = domain.tables[edit.table].columns.get(edit.column) if edit.table in domain.tables else None
            if spec and table.origin:
                said = f"{edit.row}: the {spec.label or edit.column} is {spoken(edit.to)}"
                review.assumptions.append(f"{said}, as you said, whatever {table.origin} holds")


def _add(table: Table, cells: dict[str, Cell]) -> None:
    size = len(table)
    for name in dict.fromkeys([*table.columns, *cells]):
        table.columns.setdefault(name, [None] * size).append(cells.get(name))
    table.row_numbers.append(None)


def _remove(table: Table, rows: set[int]) -> None:
    for name, cells in table.columns.items():
        table.columns[name] = [cell for index, cell in enumerate(cells) if index not in rows]
    table.row_numbers = [number for index, number in enumerate(table.row_numbers) if index not in rows]


def _set(table: Table, rows: list[int], edit: SetCell) -> None:
    value, unit = edit.to.value, table.units.setdefault(edit.column, edit.to.unit)
    if units.measure(unit) and edit.to.unit and not isinstance(value, str):
        value = units.convert(value, edit.to.unit, unit)
    cells = table.columns.setdefault(edit.column, [None] * len(table))
    for row in rows:
        cells[row] = value
