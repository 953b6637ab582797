"""Li and Lim's pickup and delivery files: the fewest vehicles, then the shortest unrounded distance."""

from pathlib import Path
from typing import NamedTuple

from ontology.classes.routing.problem import MOST_STOPS
from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Objective, Table
from ontology.phrasing import counted, number
from solvers.routing.formats import instance_of, read_number

_HEAD = ("vehicles", "capacity", "speed")


class _Node(NamedTuple):
    id: float
    x: float
    y: float
    demand: float
    earliest: float
    latest: float
    service: float
    pickup: float
    delivery: float


def recognises(head: str) -> bool:
    lines = [line.split() for line in head.splitlines() if line.strip()][:3]
    return [len(line) for line in lines] == [len(_HEAD), *[len(_Node._fields)] * 2] and lines[1][0] == "0"


def read_li_lim(path: Path) -> Instance:
    numbered = enumerate(text_of(path).splitlines(), 1)
    lines = [(f"{path.name}, line {at}", line.split()) for at, line in numbered if line.strip()]
    if not 4 <= len(lines) <= MOST_STOPS + 2:
        raise InputError(
            f"{path.name} has {counted(len(lines), 'line')}. A Li & Lim file has a heading, the depot, "
            f"and from 2 to {MOST_STOPS:,} stops."
        )
    vehicles, capacity, speed = _numbers(*lines[0], _HEAD)
    if speed not in (0, 1):  # the published files have either, and mean that time equals distance
        raise InputError(f"{lines[0][0]}: the speed is {number(speed)}. Only 1 is read.")
    nodes = [_Node(*_numbers(place, cells, _Node._fields)) for place, cells in lines[1:]]
    for at, (place, _) in enumerate(lines[1:]):
        _refuse_unpaired(place, at, nodes)
    columns: dict[str, list[Cell]] = {
        "name": [str(at) for at in range(len(nodes))],
        **{name: [getattr(n, name) for n in nodes] for name in ("x", "y", "earliest", "latest", "service")},
        "load.demand": [abs(node.demand) if node.pickup else None for node in nodes],
        "pickup": [str(int(node.pickup)) if node.pickup else None for node in nodes],
    }
    values: dict[str, float | str] = {
        "depot.name": "0",
        "vehicles.count": vehicles,
        "vehicles.capacity.demand": capacity,
        "travel.rounding": "none",
    }
    instance = instance_of(path, values, {"stops": Table(columns=columns, origin=path.name)})
    return instance.model_copy(update={"objective": Objective(text="vehicles")})


def _numbers(place: str, cells: list[str], names: tuple[str, ...]) -> list[float]:
    if len(cells) != len(names):
        raise InputError(f"{place} has {counted(len(cells), 'value')}. It must have: {', '.join(names)}.")
    return [read_number(place, cell) for cell in cells]


def _refuse_unpaired(place: str, at: int, nodes: list[_Node]) -> None:
    node = nodes[at]
    if node.id != at:
        raise InputError(f"{place}: node {node.id:g} stands where {at} should. Number them from 0, in order.")
    if at == 0:
        return
    partner = node.pickup or node.delivery
    if (node.pickup and node.delivery) or partner not in range(1, len(nodes)):
        raise InputError(
            f"{place}: node {at} must name either its pickup or its delivery, from 1 to {len(nodes) - 1}. "
            "Is the file cut short?"
        )
    other = nodes[int(partner)]
    first, second = (other, node) if node.pickup else (node, other)
    if (first.delivery, second.pickup) != (second.id, first.id) or not 0 <= first.demand == -second.demand:
        raise InputError(
            f"{place}: nodes {at} and {partner:g} are no pair. Each must name the other, "
            "and the delivery's demand must be the pickup's with a minus."
        )
