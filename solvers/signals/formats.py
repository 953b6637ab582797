"""CityFlow's road network and flow files (Zhang et al., 2019), plain or gzipped."""

import gzip
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from ontology.classes.signals.compass import HEADINGS
from ontology.classes.signals.trials import MOST_VEHICLES, hours_of
from ontology.decoding import decoded, json_in
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Parameter, Table

SUFFIXES = (".gz",)
_LARGEST = 200_000_000
_TURNS = {"turn_left": "L", "go_straight": "T", "turn_right": "R"}
_BOTH = "CityFlow needs two JSON files, the road network and the flow. Give both."
Links = dict[tuple[str, str], tuple[str, str]]
"""By the roads in and out, the junction and the movement."""


def is_cityflow(head: str) -> bool:
    return bool(
        re.match(r'\s*\{\s*"(intersections|roads)"\s*:\s*\[|\s*\[\s*\{[^\]]*"(vehicle|route)"\s*:', head)
    )


def read_cityflow(*paths: Path) -> Instance:
    found = {type(content): (path, content) for path in paths for content in [_content(path)]}
    if found.keys() != {dict, list}:
        raise InputError(f"{' and '.join(path.name for path in paths)}: {_BOTH}")
    try:
        return _instance(found[dict][1], found[list][1], found[list][0])
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        names = " or ".join(path.name for path in paths)
        raise InputError(
            f"{names} is not as CityFlow writes it ({type(error).__name__}: {error}). Check it."
        ) from None


def _content(path: Path) -> Any:
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            content = file.read(_LARGEST + 1)
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise InputError(f"{path.name} is not JSON. {_BOTH} Unpack any other kind of file first.") from None
    if len(content) > _LARGEST:
        raise InputError(f"{path.name} holds over {_LARGEST // 10**6} MB, which is the limit.")
    return json_in(decoded(content, path.name), path.name, _BOTH)


def _instance(network: dict[str, Any], flow: list[Any], path: Path) -> Instance:
    roads = {road["id"]: road for road in network["roads"]}
    signalled = [each for each in network["intersections"] if not each.get("virtual") and each["roadLinks"]]
    links, lanes, phases, places = Links(), dict[tuple[str, str], int](), [], []
    for each in signalled:
        # Files of single junctions all give theirs one id, which would confuse their trials.
        name = each["id"] if len(signalled) > 1 else path.resolve().parent.name or each["id"]
        codes = [_heading(roads[link["startRoad"]]) + _TURNS[link["type"]] for link in each["roadLinks"]]
        if len(set(codes)) < len(codes):
            raise InputError(f"{each['id']} has two roads from one side. At most four arms are read.")
        taken: set[object] = set()
        for code, link in sorted(
            zip(codes, each["roadLinks"], strict=True), key=lambda pair: (pair[0][:2], pair[0][2] != "T")
        ):
            own = {(link["startRoad"], lane["startLaneIndex"]) for lane in link["laneLinks"]}
            links[link["startRoad"], link["endRoad"]], lanes[name, code] = (name, code), len(own - taken)
            taken |= own
        phases += _phases(name, codes, each["trafficLight"]["lightphases"])
        places.append({"junction": name, "x": each["point"]["x"], "y": each["point"]["y"]})
    trips = list(_trips(flow, links, path.name))
    tally, hours = (
        Counter(step for _, steps in trips for step in steps),
        hours_of([start for start, _ in trips]),
    )
    tables: dict[str, list[dict[str, Cell]]] = {
        "counts": [
            {"junction": name, "turn": code, "count": round(tally[name, code] / hours, 3), "lanes": count}
            for (name, code), count in lanes.items()
        ],
        "phases": phases,
        "places": places,
        "trips": [{"start": start, "path": " > ".join(map(" ".join, steps))} for start, steps in trips],
    }
    speed = max(lane["maxSpeed"] for road in roads.values() for lane in road["lanes"])
    return Instance(
        problem_class="signals",
        domain="traffic-signals",
        parameters={"speed": Parameter(value=round(3.6 * speed), unit="km/h")},
        tables={name: table_of(rows, path.name) for name, rows in tables.items() if rows},
    )


def table_of(rows: list[Any], origin: str) -> Table:
    names = dict.fromkeys(name for row in rows for name in row)
    units = dict.fromkeys(("green", "intergreen", "cycle", "start"), "s") | {"x": "m", "y": "m"}
    columns = {name: [row.get(name) for row in rows] for name in names}
    return Table(columns=columns, units={name: units[name] for name in names if name in units}, origin=origin)


def _heading(road: dict[str, Any]) -> str:
    before, last = road["points"][-2:]
    return HEADINGS[round(math.atan2(last["x"] - before["x"], last["y"] - before["y"]) / (math.pi / 2)) % 4]


def _phases(name: str, codes: list[str], lights: list[Any]) -> list[dict[str, Cell]]:
    """The file lists all that a controller may choose from. Each that serves a new movement is taken."""
    sets = [set(each["availableRoadLinks"]) for each in lights]
    served = always = set.intersection(*sets)
    gap = next((each["time"] for each, own in zip(lights, sets, strict=True) if own == always), 5)
    rows: list[dict[str, Any]] = []
    for each, own in zip(lights, sets, strict=True):
        if own - served:
            served, movements = served | own, ", ".join(codes[at] for at in sorted(own))
            title = " ".join(codes[at] for at in sorted(own - always))
            rows.append(
                {
                    "junction": name,
                    "name": title,
                    "movements": movements,
                    "green": each["time"],
                    "intergreen": gap,
                }
            )
    return [row | {"cycle": sum(each["green"] + gap for each in rows)} for row in rows]


def _trips(flow: list[Any], links: Links, origin: str) -> Iterator[tuple[float, list[tuple[str, str]]]]:
    total = 0
    for at, each in enumerate(flow, 1):
        if unknown := [pair for pair in pairwise(each["route"]) if pair not in links]:
            raise InputError(
                f"{origin}, flow {at}: no signal leads from {unknown[0][0]} to {unknown[0][1]}. List every "
                f"road of its route."
            )
        start, end = each["startTime"], 3600 if each["endTime"] < 0 else each["endTime"]
        count = int((end - start) / each["interval"]) + 1 if end > start else 1
        if (total := total + count) > MOST_VEHICLES:
            raise InputError(
                f"{origin} has over {MOST_VEHICLES:,} vehicles, which is the limit. Keep one hour."
            )
        if steps := [links[pair] for pair in pairwise(each["route"])]:
            yield from ((start + n * each["interval"], steps) for n in range(count))
