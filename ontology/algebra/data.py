"""An instance's parameters and tables, in the units that its lines count in."""

from ontology import units
from ontology.instance import Instance, Table


def has(instance: Instance, need: str) -> bool:
    """Whether it has this parameter, this table, or a cell in this `table.column`."""
    table, _, column = need.partition(".")
    if need in instance.parameters or table not in instance.tables:
        return need in instance.parameters
    return not column or any(cell is not None for cell in instance.tables[table].columns.get(column, []))


def numbers_of(instance: Instance) -> dict[str, float]:
    return {
        name: _converted(each.value, each.unit, instance.line_units.get(name, ""))
        for name, each in instance.parameters.items()
        if not isinstance(each.value, str)
    }


def table_of(instance: Instance, name: str) -> Table:
    table = instance.tables[name]
    columns = dict(table.columns)
    for column, cells in table.columns.items():
        if not (wanted := instance.line_units.get(f"{name}.{column}")):
            continue
        # A price per kg is as many times larger per t as there are kg in a t.
        source, target = (
            (wanted[1:], table.per.get(column, ""))
            if wanted[0] == "/"
            else (table.units.get(column, ""), wanted)
        )
        columns[column] = [
            _converted(each, source, target) if isinstance(each, float) else each for each in cells
        ]
    return table.model_copy(update={"columns": columns})


def _converted(value: float, source: str, target: str) -> float:
    return units.convert(value, source, target) if units.measure(source) and units.measure(target) else value
