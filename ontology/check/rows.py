"""Applies what the user said about single rows to the tables that were read from files."""

from collections.abc import Mapping

from ontology import units
from ontology.check.rates import rate_said
from ontology.check.worked import refuse_days
from ontology.domain import Domain, TableSpec, spoken
from ontology.draft import Draft
from ontology.edits import AddRow, ChangeCells, RemoveRow, SetCell
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Cell, Parameter, Table
from ontology.phrasing import CLOCK, counted
from ontology.quantities import quantities


def edit_rows(review: Review, draft: Draft, domain: Domain, row_units: Mapping[tuple[str, str], str]) -> None:
    """`row_units` are by table and row, where a table's rows each count in a unit of their own."""
    tables = review.instance.tables
    spoken_for = {
        (edit.table, edit.row, edit.column)
        for edit in draft.row_edits
        if isinstance(edit, SetCell) and not _worked_out(edit)
    }
    worked: dict[tuple[str, str, str], set[str]] = {}
    for edit in draft.row_edits:
        if isinstance(edit, AddRow):
            _add(tables.setdefault(edit.table, Table()), edit.cells, domain.tables.get(edit.table))
            continue
        table = tables.get(edit.table, Table())
        if isinstance(edit, ChangeCells):
            _change(review, table, edit)
            continue
        rows = [index for index, name in enumerate(table.names()) if name == edit.row]
        if isinstance(edit, SetCell) and (source := _worked_out(edit)):
            if rows and (edit.table, edit.row, edit.column) not in spoken_for:
                _set(table, rows, edit)
                worked.setdefault((edit.table, edit.column, source), set()).add(edit.row)
        elif not rows:
            review.unused.append(f"what you said about {edit.row}: the {edit.table} have no such row now")
        elif isinstance(edit, RemoveRow):
            remove_rows(table, set(rows))
            table.removed = [*table.removed, edit.row]
            if table.origin:
                review.unused.append(f"{edit.row}: left out, as you asked")
        else:
            edit = _at_own_rate(table, edit)
            cell, was = (edit.table, edit.row, edit.column), table.columns.get(edit.column)
            review.replaced[cell] = review.replaced.pop(cell, was[rows[0]] if was else None)
            _set(table, rows, edit)
            spec = domain.tables[edit.table].columns.get(edit.column) if edit.table in domain.tables else None
            refuse_days(edit, spec)
            label = spec.label or edit.column if spec else table.headers.get(edit.column)
            if label and table.origin and (spec or domain.declarations):
                value = edit.to
                if spec and spec.against:
                    own = row_units.get((edit.table, edit.row), "")
                    value = Parameter(value=table.columns[edit.column][rows[0]] or 0, unit=own)
                said = f"{edit.row}: the {label} is {spoken(value)}"
                said += f" per {table.per[edit.column]}" if edit.column in table.per else ""
                review.assumptions.append(f"{said}, as you said, whatever {table.origin} holds")
    for (name, column, source), called in worked.items():
        review.assumptions.append(
            f"The {column} in {counted(len(called), 'row')} of {tables[name].origin or name} is {source}"
        )


def _worked_out(edit: SetCell) -> str:
    """Its source, if that is a file. It gives way to the user's word, and waits for a row that is absent."""
    return edit.to.source.text if edit.to.source and edit.to.source.kind == "table" else ""


def changed_rows(table: Table, edit: ChangeCells) -> list[int]:
    """An empty cell can be given a value, though it cannot be raised or multiplied."""
    return [
        index
        for index, row in enumerate(table.rows())
        if isinstance(row.get(edit.column, None if edit.times else 0.0), float)
        and edit.where.items() <= row.items()
    ]


def _change(review: Review, table: Table, edit: ChangeCells) -> None:
    if not (rows := changed_rows(table, edit)):
        review.unused.append(f"“{edit.source.text}”: the {edit.table} have no such cell now")
        return
    cells = table.columns.setdefault(edit.column, [None] * len(table))
    for row in rows:
        cells[row] = float(f"{float(cells[row] or 0) * edit.times + edit.plus:.12g}")
    if table.origin:
        changed = f"{counted(len(rows), 'cell')} of {table.origin}"
        review.assumptions.append(f"“{edit.source.text}” changes {changed}, as you said")


def _add(table: Table, cells: dict[str, Cell], spec: TableSpec | None) -> None:
    """A column that the table lacks takes the domain's unit."""
    for name, column in spec.columns.items() if spec else ():
        if name in cells and name not in table.columns and (column.unit or column.kind == "clock"):
            table.units[name] = column.unit or CLOCK
    size = len(table)
    for name in dict.fromkeys([*table.columns, *cells]):
        table.columns.setdefault(name, [None] * size).append(cells.get(name))
    table.row_numbers.append(None)


def remove_rows(table: Table, rows: set[int]) -> None:
    for name, cells in table.columns.items():
        table.columns[name] = [cell for index, cell in enumerate(cells) if index not in rows]
    table.row_numbers = [number for index, number in enumerate(table.row_numbers) if index not in rows]


def _at_own_rate(table: Table, edit: SetCell) -> SetCell:
    """A price that was said per kg, for a column that is per t."""
    per, words, value = (
        table.per.get(edit.column),
        edit.to.source.text if edit.to.source else "",
        edit.to.value,
    )
    if not per or isinstance(value, str) or (said := rate_said(words, per)) in ("", per):
        return edit
    if not any(each.value == value for each in quantities(words)):
        raise InputError(f"“{words}” changes a figure that is per {per}. Say /undo, and give it per {per}.")
    to = edit.to.model_copy(update={"value": units.convert(value, per, said)})
    return edit.model_copy(update={"to": to})


def _set(table: Table, rows: list[int], edit: SetCell) -> None:
    value, unit = edit.to.value, table.units.setdefault(edit.column, edit.to.unit)
    if units.measure(unit) and edit.to.unit and not isinstance(value, str):
        value = units.convert(value, edit.to.unit, unit)
    cells = table.columns.setdefault(edit.column, [None] * len(table))
    for row in rows:
        cells[row] = value
