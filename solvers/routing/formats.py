"""VRPLIB and TSPLIB files, read under the conventions that their best known values use."""

import math
from pathlib import Path
from typing import Any

from ontology.classes.routing.problem import MOST_STOPS
from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Parameter, Source, Table
from ontology.phrasing import counted
from solvers.routing import formats_weights

# A matrix becomes a long table, with a row for each pair.
MOST_EXPLICIT_NODES = 1_500

_TOURS = ("TSP", "ATSP")
_TYPES = ("CVRP", "ACVRP", "DCVRP", "VRP", "VRPTW", "CVRPTW", *_TOURS)
_ROUNDING = {"EUC_2D": "nearest", "CEIL_2D": "up", "FLOOR_2D": "down"}
_MATRICES = ("EXPLICIT", "GEO", "ATT")
_PARAMETERS = {
    "vehicles": "vehicles.count",
    "capacity": "vehicles.capacity.demand",
    "service_time": "stops.service",
    # In the files that have it, DISTANCE limits driving and service together.
    "distance": "vehicles.max_duration",
    "vehicles_max_duration": "vehicles.max_duration",
    "vehicles_max_distance": "vehicles.max_distance",
}
_SECTIONS = {
    "node_coord": ("x", "y"),
    "demand": ("load.demand",),
    "service_time": ("service",),
    "time_window": ("earliest", "latest"),
}
_STRUCTURE = ("type", "dimension", "depot", "edge_weight", "edge_weight_type", "edge_weight_format")
_REMARKS = ("name", "comment", "node_coord_type", "display_data_type", "display_data")


def read_tsplib(path: Path) -> Instance:
    return read_vrplib(path, "TSP")


def read_vrplib(path: Path, untyped: str = "VRP") -> Instance:
    """`untyped` is what a file with no TYPE line is taken for."""
    fields = _parse(path)
    fields["type"] = str(fields.get("type", untyped)).partition(" ")[0]  # a remark may follow it
    _refuse_unmodelled(path, fields)
    nodes = fields["dimension"]
    names: list[Cell] = [str(node) for node in range(1, nodes + 1)]
    columns = {"name": names}
    values: dict[str, float | str] = {"depot.name": _depot(path, fields)}
    if fields["type"] in _TOURS:
        values["vehicles.count"] = 1
    for key, value in fields.items():
        if key in _SECTIONS and isinstance(value, list):
            columns |= _section(path, key, value, nodes)
        elif key in _PARAMETERS and isinstance(value, int | float) and math.isfinite(value):
            values[_PARAMETERS[key]] = value
        elif key in _PARAMETERS or key in _SECTIONS:
            raise InputError(f"{path.name}: {key.upper()} cannot be used in this form. {_form(key)}")
    values["travel.rounding"] = _ROUNDING.get(fields["edge_weight_type"], "none")
    if fields["edge_weight_type"] == "EUC_2D" and "time_window" in fields:
        values["travel.rounding"] = "one_decimal"  # the DIMACS convention
    tables = {"stops": Table(columns=columns, origin=path.name)}
    if fields["edge_weight_type"] in _MATRICES:
        tables["distances"] = _matrix(path, fields, columns)
    return instance_of(path, values, tables)


def instance_of(path: Path, values: dict[str, float | str], tables: dict[str, Table]) -> Instance:
    source = Source(kind="table", text=path.name)
    parameters = {name: Parameter(value=value, source=source) for name, value in values.items()}
    return Instance(problem_class="routing", parameters=parameters, tables=tables)


def _parse(path: Path) -> dict[str, Any]:
    from vrplib.parse import parse_vrplib

    text, weights = formats_weights.cut_weights(text_of(path))
    try:
        fields = parse_vrplib(text, compute_edge_weights=False)
    except (ValueError, RuntimeError, TypeError, IndexError) as error:
        raise InputError(
            f"{path.name} cannot be read as VRPLIB or TSPLIB ({str(error).rstrip('.')}). "
            "It needs KEY : VALUE lines, and then sections of numbers."
        ) from error
    _refuse_shuffled(path, text)
    if weights is not None:
        fields["edge_weight"] = weights
    return {key: value.tolist() if hasattr(value, "tolist") else value for key, value in fields.items()}


def _refuse_shuffled(path: Path, text: str) -> None:
    """The library drops each line's node number, so lines out of order would be mismatched in silence."""
    expected = None
    for number, line in enumerate(text.splitlines(), 1):
        first = next(iter(line.split()), "#")
        if "_SECTION" in first or first == "EOF":
            expected = 1 if first.partition("_SECTION")[0].lower() in _SECTIONS else None
        elif expected is not None and not first.startswith("#"):
            if first.lstrip("0") != str(expected):
                raise InputError(
                    f'{path.name}, line {number}: "{first}" stands where node {expected} should. '
                    "Number the nodes from 1, in order."
                )
            expected += 1


def _refuse_unmodelled(path: Path, fields: dict[str, Any]) -> None:
    if unknown := [
        key.upper() for key in fields if key not in (*_PARAMETERS, *_SECTIONS, *_STRUCTURE, *_REMARKS)
    ]:
        raise InputError(f"{path.name} uses {', '.join(unknown)}, which routing does not model.")
    for key, known in (("type", _TYPES), ("edge_weight_type", (*_ROUNDING, *_MATRICES))):
        if key in fields and fields[key] not in known:
            raise InputError(
                f"{path.name} has {key.upper()} {fields[key]}, which routing does not model. "
                f"It reads: {', '.join(known)}."
            )
    explicit = fields.get("edge_weight_type") == "EXPLICIT"
    needed = ["dimension", "edge_weight_type", "edge_weight" if explicit else "node_coord"]
    needed += ["capacity", "demand"] * ("capacity" in fields or "demand" in fields)
    needed += ["time_window"] * str(fields.get("type")).endswith("TW")
    if absent := [key.upper() for key in needed if key not in fields]:
        raise InputError(f"{path.name} is not a whole file: it has no {', '.join(absent)}.")
    nodes = fields["dimension"]
    most = MOST_EXPLICIT_NODES if fields["edge_weight_type"] in _MATRICES else MOST_STOPS + 1
    if not isinstance(nodes, int) or not 2 <= nodes <= most:
        raise InputError(f"{path.name}: DIMENSION is {nodes}. It must be a whole number from 2 to {most:,}.")


def _form(key: str) -> str:
    if key in _PARAMETERS:
        return f"Give one number for all, as {key.upper()} : 100."
    return f"Give it as a {key.upper()}_SECTION."


def _depot(path: Path, fields: dict[str, Any]) -> str:
    depots = fields.get("depot", [0])
    if isinstance(depots, list) and len(depots) > 1:
        raise InputError(f"{path.name} has several depots in DEPOT_SECTION, which routing does not model.")
    if not isinstance(depots, list) or not depots or depots[0] not in range(fields["dimension"]):
        raise InputError(f"{path.name}: DEPOT_SECTION must hold the number of one node, and then -1.")
    return str(int(depots[0]) + 1)


def _section(path: Path, key: str, lines: list[Any], nodes: int) -> dict[str, list[Cell]]:
    place, columns = f"{path.name}, {key.upper()}_SECTION", _SECTIONS[key]
    if len(lines) != nodes:
        raise InputError(
            f"{place} has {len(lines):,} lines, but DIMENSION is {nodes:,}. Is the file cut short?"
        )
    rows = []
    for node, line in enumerate(lines, 1):
        cells = line if isinstance(line, list) else [line]
        if len(cells) != len(columns):
            raise InputError(
                f"{place}, node {node} has {counted(len(cells), 'value')}. It must have {len(columns)}."
            )
        rows.append([read_number(f"{place}, node {node}", cell) for cell in cells])
    return {column: [row[at] for row in rows] for at, column in enumerate(columns)}


def _matrix(path: Path, fields: dict[str, Any], columns: dict[str, list[Any]]) -> Table:
    place, kind, names = f"{path.name}, EDGE_WEIGHT_SECTION", fields["edge_weight_type"], columns["name"]
    if kind == "EXPLICIT":
        written = [read_number(place, cell) for cell in fields["edge_weight"]]
        matrix = formats_weights.written_out(place, fields.get("edge_weight_format"), written, len(names))
    else:
        matrix = formats_weights.from_points(kind, list(zip(columns["x"], columns["y"], strict=True)))
    values: list[Cell] = [value for row in matrix for value in row]
    origins = [name for name in names for _ in names]
    return Table(
        columns={"origin": origins, "destination": names * len(names), "value": values}, origin=path.name
    )


def read_number(place: str, cell: str | float) -> float:
    try:
        if math.isfinite(value := float(cell)):
            return value
    except (ValueError, OverflowError):
        pass
    raise InputError(f'{place}: "{cell}" is not a number.')
