"""The names that a routing instance may use, and the names of its rows."""

from collections.abc import Iterable, Sequence

from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table

CAPACITY = "vehicles.capacity."
ANY_MEASURE = "<measure>"
PARAMETERS = (
    "vehicles.count",
    CAPACITY + ANY_MEASURE,
    "vehicles.start",
    "vehicles.end",
    "vehicles.max_duration",
    "vehicles.max_stops",
    "vehicles.max_distance",
    "stops.service",
    "travel.speed",
    "travel.detour",
    "travel.rounding",
    "depot.name",
    "depot.lat",
    "depot.lon",
)
COLUMNS = {
    "stops": (
        *("name", "kind", "place", "lat", "lon", "x", "y"),
        *("load." + ANY_MEASURE, "service", "earliest", "latest"),
    ),
    "vehicles": ("name", "count", "capacity." + ANY_MEASURE, "start", "end"),
    "distances": ("origin", "destination", "value"),
    "durations": ("origin", "destination", "value"),
}


def refuse_unknown(instance: Instance) -> None:
    _refuse(instance.parameters, PARAMETERS, "parameter", "routing")
    _refuse(instance.tables, tuple(COLUMNS), "table", "routing")
    for name, table in instance.tables.items():
        _refuse(table.columns, COLUMNS[name], "column", f"the {name} table")


def _refuse(names: Iterable[str], known: Sequence[str], kind: str, owner: str) -> None:
    for name in names:
        stem, _, last = name.rpartition(".")
        if name not in known and not (last and f"{stem}.{ANY_MEASURE}" in known):
            raise InputError(f'"{name}" is not a {kind} of {owner}. Its {kind}s are: {", ".join(known)}.')


def is_standard(instance: Instance) -> bool:
    """Only a standard file says how distances are rounded, and only there are numbers without units."""
    return "travel.rounding" in instance.parameters


def after(prefix: str, names: Iterable[str]) -> list[str]:
    """The rest of each name that has this prefix."""
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


def capacity_measures(instance: Instance) -> list[str]:
    fleet = instance.tables.get("vehicles", Table())
    filled = [name for name, cells in fleet.columns.items() if any(cell is not None for cell in cells)]
    return list(dict.fromkeys(after(CAPACITY, instance.parameters) + after("capacity.", filled)))


def label(cell: Cell) -> str:
    """A cell as a name. A workbook hands over the id 7 as 7.0."""
    return "" if cell is None else cell.strip() if isinstance(cell, str) else f"{cell:.15g}"


def labels(table: Table, column: str) -> list[str]:
    return [label(cell) for cell in table.columns.get(column, [None] * len(table))]


def stop_names(stops: Table) -> list[str]:
    """Each row's name, or its row number where it has none."""
    return [
        name or "row " + stops.place(row).rpartition(" ")[2] for row, name in enumerate(labels(stops, "name"))
    ]


def places(stops: Table) -> list[str]:
    """What a matrix calls each row. Two orders at one address share a place."""
    return [place or name for place, name in zip(labels(stops, "place"), stop_names(stops), strict=True)]


def told_apart(names: Sequence[str]) -> list[str]:
    """A, B, A gives A, B, A (2)."""
    taken = set(names)
    copies: dict[str, int] = {}
    unique = []
    for name in names:
        result = name
        while name in copies and result in taken:
            copies[name] += 1
            result = f"{name} ({copies[name]})"
        copies.setdefault(name, 1)
        taken.add(result)
        unique.append(result)
    return unique


def find(name: str, names: Sequence[str]) -> int | None:
    """Where a name stands. Letter case counts only where it tells two names apart."""
    if name in names:
        return names.index(name)
    return next((row for row, other in enumerate(names) if other.casefold() == name.casefold()), None)
