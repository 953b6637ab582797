"""Tables for the instances that a benchmark makes."""

from collections.abc import Mapping, Sequence

from ontology.instance import Cell, Table


def table_of(rows: Sequence[Mapping[str, Cell]], **units: str) -> Table:
    names = dict.fromkeys(name for row in rows for name in row)
    return Table(columns={name: [row.get(name) for row in rows] for name in names}, units=units)
