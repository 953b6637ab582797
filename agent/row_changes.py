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
        return _cell_changes(edit, label.replace("_", " "), old, new)
    was, now = (_cell(table, edit.column, _row(table, edit.row)) for table in (old, new))
    return [f"{edit.row}, {label}: {was} → {now}"] * (was != now)


def _cell_changes(edit: ChangeCells, label: str, old: Table, new: Table) -> list[str]:
    """A few cells are listed, and more are summed."""
    rows = changed_rows(new, edit)
    if len(rows) <= MOST_LISTED and len(old) == len(new):
        names = [[cell for cell in row.values() if isinstance(cell, str)][:3] for row in new.rows()]
        return [
            f"{', '.join([*names[row], label])}: {_cell(old, edit.column, row)} → {_cell(new, edit.column, row)}"
            for row in rows
        ]
    was, now = (
        spoken(
            Parameter(
                value=sum(float(each.columns[edit.column][row] or 0) for row in changed_rows(each, edit)),
                unit=new.units.get(edit.column, ""),
            )
        )
        for each in (old, new)
    )
    return [f"{', '.join([*map(str, edit.where.values()), label])}, over {len(rows):,} rows: {was} → {now}"]


def _row(table: Table, name: str) -> int | None:
    names = table.columns.get("name", [])
    return names.index(name) if name in names else None


def _cell(table: Table, column: str, row: int | None) -> str:
    cell = table.columns[column][row] if row is not None and column in table.columns else None
    return "not given" if cell is None else spoken(Parameter(value=cell, unit=table.units.get(column, "")))
