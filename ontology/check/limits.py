"""Tables whose rows name another table's columns, as "Timber, 900 kg" names the products' column Timber."""

import re

from ontology import units
from ontology.algebra.tables import TableView
from ontology.domain import Domain
from ontology.errors import InputError
from ontology.instance import Cell, Instance
from ontology.tables import Sheet, split_header
from ontology.tables.numbers import parse_amount

UNIT = "unit"
"""The column that holds each row's own unit."""


def units_apart(sheet: Sheet, index: int) -> tuple[Sheet, list[Cell]]:
    """The sheet with only numbers in this column, and the unit that each of its cells had."""
    rows, found = [], list[Cell]()
    for row in sheet.rows:
        cell = row[index]
        amount = parse_amount(cell) if isinstance(cell, str) else None
        found.append(amount.unit if amount and units.measure(amount.unit) else None)
        digits = re.search(r"-?[\d.,]*\d(?:[\d.,' ]*\d)?", str(cell)) if found[-1] else None
        rows.append([*row[:index], digits[0] if digits else cell, *row[index + 1 :]])
    return sheet.model_copy(update={"rows": rows}), found


def align_units(instance: Instance, domain: Domain) -> None:
    """Bring each named column to the unit of the row that names it."""
    for name, other in _pairs(instance, domain):
        table, target = instance.tables[name], instance.tables[other]
        view = TableView(other, target)
        for index, row in enumerate(table.rows()):
            label, own = str(row.get("name", "")), str(row.get(UNIT, ""))
            if (bracket := re.search(r"\s*[(\[].*[)\]]$", label)) and split_header(label)[1]:
                table.columns["name"][index] = label[: bracket.start()]
            unit, column = units.spelled(own) or split_header(label)[1], view.column_for(label)
            if not (unit and column):
                continue
            stated, target.units[column] = target.units.get(column) or unit, unit
            try:
                target.columns[column] = [
                    units.convert(cell, stated, unit) if isinstance(cell, float) else cell
                    for cell in target.columns[column]
                ]
            except InputError:
                raise InputError(
                    f'{table.place(index)}: {label} is in {unit}, but "{view.header(column)}" '
                    f"of {view.origin} is in {stated}. Give both in one kind of unit."
                ) from None


def row_units(instance: Instance, domain: Domain) -> dict[tuple[str, str], str]:
    """By table and row name, where a file states one."""
    found = {}
    for name, other in _pairs(instance, domain):
        view = TableView(other, instance.tables[other])
        for label in map(str, instance.tables[name].columns["name"]):
            if unit := view.table.units.get(view.column_for(label) or ""):
                found[name, label] = unit
    return found


def _pairs(instance: Instance, domain: Domain) -> set[tuple[str, str]]:
    return {
        (name, spec.against)
        for name, table in domain.tables.items()
        for spec in table.columns.values()
        if spec.against in instance.tables
        and name in instance.tables
        and "name" in instance.tables[name].columns
        if spec.against
    }
