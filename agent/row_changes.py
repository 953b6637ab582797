"""What an edit of a table did, as a line of the list of changes."""

from agent.problem import Problem
from ontology.check.rows import changed_rows
from ontology.domain import spoken
from ontology.draft import RowEdit
from ontology.edits import ChangeCells, RemoveRow, SetCell
from ontology.instance import Parameter, Table

MOST_LISTED = 3


def row_changes(edit: RowEdit, before: Problem, after: Problem) -> list[str]:
    old, new = (each.tables.get(edit.table, Table()) for each in (before, after))
    if isinstance(edit, RemoveRow):
        return [f"{edit.row}: left out"] * (_row(old, edit.row) is not None and _row(new, edit.row) is None)
    if not isinstance(edit, SetCell | ChangeCells):
        return []
    specs = after.domain.tables[edit.table].columns if edit.table in after.domain.tables else {}
    label = (specs[edit.column].label if edit.column in specs else "") or edit.column
    if isinstance(edit, ChangeCells):
        keys = after.domain.tables[edit.table].keys if specs else []
        return _cell_changes(edit, label.replace("_", " "), keys, old, new)
    was, now = (_cell(table, edit.column, _row(table, edit.row)) for table in (old, new))
    return [f"{edit.row}, {label}: {was} → {now}"] * (was != now)


def _cell_changes(edit: ChangeCells, label: str, keys: list[str], old: Table, new: Table) -> list[str]:
    """A few cells are listed, and more are summed."""
    rows, cells = changed_rows(new, edit), new.rows()
    if len(rows) > MOST_LISTED or len(old) != len(new):
        subject = ", ".join([*map(str, edit.where.values()), label, f"over {len(rows):,} rows"])
        return [f"{subject}: {_total(old, edit)} → {_total(new, edit)}"]
    lines = []
    for row in rows:
        names = [cell for key in keys or cells[row] if isinstance(cell := cells[row].get(key), str)]
        subject = ", ".join([*names[:3], label])
        lines.append(f"{subject}: {_cell(old, edit.column, row)} → {_cell(new, edit.column, row)}")
    return lines


def _total(table: Table, edit: ChangeCells) -> str:
    if edit.column not in table.columns:
        return "not given"
    total = sum(float(table.columns[edit.column][row] or 0) for row in changed_rows(table, edit))
    return spoken(Parameter(value=total, unit=table.units.get(edit.column, "")))


def _row(table: Table, name: str) -> int | None:
    names = table.columns.get("name", [])
    return names.index(name) if name in names else None


def _cell(table: Table, column: str, row: int | None) -> str:
    cell = table.columns[column][row] if row is not None and column in table.columns else None
    return "not given" if cell is None else spoken(Parameter(value=cell, unit=table.units.get(column, "")))
