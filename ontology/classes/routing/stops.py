"""The depot and the stops, from the stops table."""

from ontology.classes.routing import names
from ontology.classes.routing.problem import MOST_STOPS, Stop, Units
from ontology.classes.routing.travel import AXES, points_in_use
from ontology.classes.routing.values import column, parameter
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, number


def sites(instance: Instance, units: Units) -> tuple[list[Stop], list[str]]:
    """The depot and then the stops, with what a matrix calls each. Windows are still times of day."""
    table = instance.tables.get("stops")
    if not table:
        raise InputError("There are no stops. Add a stops table.")
    rows, places = _rows(instance, table, units), names.places(table)
    said = instance.parameters.get("depot.name")
    name = names.label(said.value) if said else "depot"
    at = names.find(name, [row.name for row in rows]) if said else None
    depot, place = (Stop(name=name), name) if at is None else (rows.pop(at), places.pop(at))
    if not 0 < len(rows) <= MOST_STOPS:
        raise InputError(
            f"{table.origin or 'The stops table'} has {len(rows):,} stops besides the depot. "
            f"Give between 1 and {MOST_STOPS:,}, and plan more than that by region or by day."
        )
    points = points_in_use(instance)
    lat, lon = (parameter(instance, f"depot.{axis}", signed=True) for axis in AXES["degrees"])
    if points == "degrees" and lat is not None and lon is not None:
        depot.point = _on_earth((lat, lon), "depot.lat and depot.lon")
    elif at is None and (points or not said):
        lead = f'depot.name: no stop is called "{name}"' if said else "The depot is not known"
        raise InputError(f"{lead}. Set depot.name to one of the rows, or set depot.lat and depot.lon.")
    for site in (depot, *rows):
        if points and site.point is None:
            raise InputError(f"{site.name} has no location. Give its {' and '.join(AXES[points])}.")
    depot.loads, depot.service = {}, 0
    return [depot, *rows], [place, *places]


def _rows(instance: Instance, table: Table, units: Units) -> list[Stop]:
    minutes, clock = ("", "") if units.standard else ("min", CLOCK)
    usual = parameter(instance, "stops.service", minutes) or 0
    service = [usual if cell is None else cell for cell in column(table, "service", minutes)]
    earliest, latest = column(table, "earliest", clock), column(table, "latest", clock)
    loads = {measure: column(table, f"load.{measure}", unit) for measure, unit in units.loads.items()}
    points = _points(instance, table, units)
    return [
        Stop(
            name=name,
            point=points[row],
            loads={measure: cells[row] or 0 for measure, cells in loads.items()},
            service=service[row],
            earliest=earliest[row],
            latest=latest[row],
        )
        for row, name in enumerate(names.told_apart(names.stop_names(table)))
    ]


def _points(instance: Instance, table: Table, units: Units) -> list[tuple[float, float] | None]:
    kind = points_in_use(instance)
    if kind is None:
        return [None] * len(table)
    unit = "km" if kind == "plane" and not units.standard else ""
    pairs = zip(*(column(table, axis, unit, signed=True) for axis in AXES[kind]), strict=True)
    points = [None if a is None or b is None else (a, b) for a, b in pairs]
    if kind == "plane":
        return points
    return [point and _on_earth(point, table.place(row)) for row, point in enumerate(points)]


def is_on_earth(point: tuple[float, float]) -> bool:
    return abs(point[0]) <= 90 and abs(point[1]) <= 180


def _on_earth(point: tuple[float, float], place: str) -> tuple[float, float]:
    if not is_on_earth(point):
        raise InputError(
            f"{place}: {number(point[0], 5)}, {number(point[1], 5)} is not on the map. "
            "A latitude lies between -90 and 90, and a longitude between -180 and 180."
        )
    return point
