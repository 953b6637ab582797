"""The ways in which dispatchers lay out places and shipments, as rows of one table of stops.

Afterwards each depot, home and pickup has a row, and a delivery names its own pickup's row. A row that
was made here names what it was `made_for`. Laying out twice changes nothing.
"""

from ontology.check.rows import remove_rows
from ontology.classes.routing import forms, names
from ontology.classes.shared.names import Index, after, labels, row_names
from ontology.classes.shared.values import column
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table
from ontology.phrasing import CLOCK

DEPOT, HOME, PICKUP = "depot", "driver's home", "pickup"
_COLLECTING = ("pick", "collect", "return", "uplift", "abhol", "loading")
_SHARED_BY_A_COPY = (
    "address",
    "town",
    "postcode",
    "lat",
    "lon",
    "x",
    "y",
    "service",
    "earliest",
    "latest",
    "windows",
    "closed",
)


def laid_out(instance: Instance) -> Instance:
    """A copy, which shares the tables that need no change."""
    tables = dict(instance.tables)
    if "stops" not in tables:
        return instance
    for name in tables.keys() & {"stops", "vehicles"}:
        own = {"columns": {key: list(cells) for key, cells in tables[name].columns.items()}}
        tables[name] = tables[name].model_copy(update=own | {"units": dict(tables[name].units)})
    stops = tables["stops"]
    _add_depots(stops, tables.pop("depots", Table()))
    _add_homes(stops, tables.get("vehicles", Table()), instance)
    _drop_orphans(stops)
    _add_pickups(stops)
    _link_shipments(stops)
    _copy_shared_pickups(stops, base_rows(instance.model_copy(update={"tables": tables})))
    for measure in after("collect.", stops.columns):
        if f"load.{measure}" not in stops.columns:
            stops.columns[f"load.{measure}"] = [0.0] * len(stops)
            stops.units[f"load.{measure}"] = stops.units.get(f"collect.{measure}", "")
    return instance.model_copy(update={"tables": tables})


def home_of(vehicle: str) -> str:
    return f"home of {vehicle}"


def collects(kind: str) -> bool:
    """Whether a row of this kind takes goods aboard."""
    return kind.casefold().startswith(_COLLECTING) or kind.casefold() in ("p", "pu")


def base_rows(instance: Instance) -> list[int]:
    """The rows that are no stops: those marked as a depot, and those where a vehicle starts or ends."""
    stops, fleet = instance.tables["stops"], instance.tables.get("vehicles", Table())
    said = [names.said(instance, "depot.name"), names.said(instance, "vehicles.finish")]
    said += [name for key in ("depot", "origin", "finish") for name in labels(fleet, key)]
    said += [
        f.names[1][0] for _, f in forms.of_the_fleet(instance) if f.form in ("depot", "origin", "finish")
    ]
    index = Index(names.stop_names(stops), DEPOT)
    rows = {index.find(name) for name in {*said, *labels(stops, "depot")} if name}
    rows.update(row for row, kind in enumerate(labels(stops, "kind")) if kind.casefold() in (DEPOT, HOME))
    return sorted(row for row in rows if row is not None)


def _append(table: Table, cells: dict[str, Cell]) -> None:
    size = len(table)
    for name in dict.fromkeys([*table.columns, *(name for name, cell in cells.items() if cell is not None)]):
        table.columns.setdefault(name, [None] * size).append(cells.get(name))
        if name in ("earliest", "latest") and cells.get(name) is not None:
            table.units.setdefault(name, CLOCK)


def _set(table: Table, name: str, row: int, cell: Cell) -> None:
    table.columns.setdefault(name, [None] * len(table))[row] = cell


def _add_depots(stops: Table, depots: Table) -> None:
    known = Index(row_names(stops), DEPOT) if depots else None
    axes = {axis: column(depots, axis, stops.units.get(axis, ""), signed=True) for axis in ("x", "y")}
    for row, cells in enumerate(depots.rows()):
        name = labels(depots, "name")[row] or f"{DEPOT} {row + 1}"
        cells |= {"name": name, "kind": DEPOT} | {axis: axes[axis][row] for axis in axes if axis in cells}
        if known and (at := known.find(name)) is not None:
            for key in cells.keys() - {"name"}:
                _set(stops, key, at, cells[key])
        else:
            _append(stops, cells)


def _add_homes(stops: Table, fleet: Table, instance: Instance) -> None:
    homes: dict[str, tuple[Cell, Cell]] = {}
    for row, (name, cells) in enumerate(zip(row_names(fleet), fleet.rows(), strict=True)):
        if "lat" in cells or "lon" in cells:
            homes[name] = cells.get("lat"), cells.get("lon")
            _set(fleet, "origin", row, home_of(name))
    for axis in ("lat", "lon"):
        fleet.columns.pop(axis, None)
    for _, filled in forms.of_the_fleet(instance):
        if filled.form == "home":
            homes[filled.names[0][0]] = filled.numbers[0], filled.numbers[1]
    for name, (lat, lon) in homes.items():
        if (at := names.find(home_of(name), labels(stops, "name"))) is None:
            _append(stops, {"name": home_of(name), "kind": HOME, "lat": lat, "lon": lon, "made_for": name})
        else:
            _set(stops, "lat", at, lat)
            _set(stops, "lon", at, lon)


def _drop_orphans(stops: Table) -> None:
    """A pickup that was made for a delivery goes when that does."""
    if "made_for" in stops.columns:
        present, owners = {"", *names.stop_names(stops)}, labels(stops, "made_for")
        kinds = enumerate(labels(stops, "kind"))
        remove_rows(stops, {row for row, kind in kinds if kind == PICKUP and owners[row] not in present})


def _add_pickups(stops: Table) -> None:
    """A shipment in one row, with the pickup's place beside the delivery's."""
    own = {key: stops.columns.pop(f"pickup.{key}") for key in after("pickup.", list(stops.columns))}
    called, given = names.stop_names(stops) if own else [], names.names_in(stops, "pickup")
    for row, name in enumerate(called):
        cells = {key: column[row] for key, column in own.items()}
        if cells.get("lat") is not None or cells.get("lon") is not None:
            service = stops.columns["service"][row] if "service" in stops.columns else None
            _add_pickup(stops, row, name, given[row], cells | {"service": service})
        elif (at := names.find(given[row], called)) is not None:
            for key in (key for key, cell in cells.items() if cell is not None):
                _set(stops, key, at, cells[key])
                stops.units.setdefault(key, CLOCK)


def _add_pickup(stops: Table, row: int, delivery: str, place: str, cells: dict[str, Cell]) -> None:
    name = f"{place} (for {delivery})" if place else f"{PICKUP} for {delivery}"
    _append(stops, {"place": place or None} | cells | {"name": name, "kind": PICKUP, "made_for": delivery})
    _set(stops, "pickup", row, name)


def _link_shipments(stops: Table) -> None:
    """Two rows with one shipment number, or with one name, of which one is marked as the pickup."""
    numbered, kinds = "shipment" in stops.columns, labels(stops, "kind")
    if not any(map(collects, set(kinds))):
        return
    groups: dict[str, list[int]] = {}
    for row, shipment in enumerate(labels(stops, "shipment") if numbered else names.places(stops)):
        groups.setdefault(shipment, []).append(row)
    called, points = names.stop_names(stops), [(r.get("lat"), r.get("x")) for r in stops.rows()]
    for shipment, rows in groups.items():
        pickups = [row for row in rows if collects(kinds[row])]
        if not shipment or not 0 < len(pickups) < len(rows):
            continue
        if numbered and len(pickups) > 1:
            raise InputError(
                f"{stops.place(pickups[1])}: shipment {shipment} has a second pickup. "
                "Give each pickup a shipment number of its own."
            )
        # Under one name and at one place, they are a customer's delivery and its returns.
        if numbered or (len(rows) == 2 and points[rows[0]] != points[rows[1]]):
            for row in set(rows).difference(pickups):
                _set(stops, "pickup", row, called[pickups[0]])
    stops.columns.pop("shipment", None)


def _copy_shared_pickups(stops: Table, bases: list[int]) -> None:
    """A row that is the pickup of several deliveries, or is also a stop in its own right."""
    if "pickup" not in stops.columns:
        return
    called, places, kinds = names.stop_names(stops), names.places(stops), labels(stops, "kind")
    index, rows, taken = Index(called, "stop"), stops.rows(), set[int]()
    loads = [{k: v for k, v in row.items() if k.startswith(("load.", "collect.")) and v} for row in rows]
    given = names.names_in(stops, "pickup")
    for row, name in enumerate(given):
        if not name or (at := index.find(name)) is None or at in bases or at == row:
            continue
        is_own = not (loads[at] and loads[row]) or loads[at] == loads[row] or collects(kinds[at])
        if is_own and at not in taken and not given[at]:
            taken.add(at)
        else:
            cells = {key: rows[at].get(key) for key in _SHARED_BY_A_COPY} | {"place": places[at]}
            _add_pickup(stops, row, called[row], called[at], cells)
