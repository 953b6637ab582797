"""The vessel files and load lists of Larsen and Pacino (2021). A line that starts with # heads each block."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ontology.classes.stowage.schema import schema
from ontology.decoding import head_of, text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table
from ontology.phrasing import listed

_FIELDS = {
    "Ship": (4,),
    "HydroPoints": (4,),
    "Tanks": (5,),
    "BayCoverage": (2,),
    "Bay": (7,),
    "BuoyancyPoints": (1,),
    "Stack": (2,),
    "AboveDeck": (5,),
    "BelowDeck": (5,),
    "Cell": (2,),
    "Parameters": (2,),
    "Transport type": (4,),
    "Container": (3, 7),
}
_KINDS = ("DC", "RC", "HC", "HR")
_COLUMNS = {
    "ship": "max_tcg:m cost.restows",
    "hydrostatics": "displacement:t min_lcg:m max_lcg:m km:m",
    "tanks": "name capacity:t lcg:m tcg:m vcg_empty:m vcg:m bays shares",
    "bays": "name lcg:m min_shear:t max_shear:t max_bending weight:t vcg:m",
    "buoyancy": "bay displacement:t buoyancy:t",
    "stacks": "bay stack tcg:m deck hatch max_height:m max_weight_20:t max_weight_40:t base:m tier plugs",
    "ports": "name call",
    "boxes": "name size weight:t port load_port",
    "aboard": "name size weight:t port bay stack tier slot",
}
_VESSEL, _LIST = re.compile(r"\s*#+\s*Ship:"), re.compile(r"\s*#+\s*Parameters:\s*nPorts")
_MOST_BESIDE = 500


@dataclass
class _Rows:
    path: Path
    tables: dict[str, list[tuple[int, list[Cell]]]] = field(default_factory=dict)

    def add(self, table: str, line: int, *cells: Cell) -> None:
        self.tables.setdefault(table, []).append((line, list(cells)))

    def finished(self) -> dict[str, Table]:
        found = {}
        for table, rows in self.tables.items():
            names = [each.partition(":") for each in _COLUMNS[table].split()]
            found[table] = Table(
                columns={name: [row[at] for _, row in rows] for at, (name, _, _) in enumerate(names)},
                units={name: unit for name, _, unit in names if unit},
                origin=self.path.name,
                row_numbers=[line for line, _ in rows],
            )
        return found


def is_stowage(head: str) -> bool:
    return bool(_VESSEL.match(head) or _LIST.match(head))


def read_stowage(*paths: Path) -> Instance:
    """A vessel and a load list, in either order. A list alone takes the one vessel beside it that it fits."""
    files = [(path, tables_in(path)) for path in paths]
    vessels, lists = ([own for _, own in files if ("stacks" in own) == wanted] for wanted in (True, False))
    if len(lists) != 1:
        fault = "There is no load list" if not lists else "Both files are load lists"
        raise InputError(f"{fault}. Give a vessel file and a load list, as in: vessel_S.txt VSLow1.txt.")
    return _instance(vessels[0] if vessels else _beside(paths[0], lists[0]), lists[0])


def _instance(vessel: dict[str, Table], load: dict[str, Table]) -> Instance:
    return Instance(problem_class="stowage", domain="vessel-stowage", tables=vessel | load)


def _beside(path: Path, load: dict[str, Table]) -> dict[str, Table]:
    """A vessel fits if the boxes aboard stand in its cells, with none in the air."""
    fitting = {}
    for other in sorted(path.parent.glob("*.txt"))[:_MOST_BESIDE]:
        with suppress(InputError):
            if _VESSEL.match(head_of(other, 200)):
                schema(_instance(vessel := tables_in(other), load))
                fitting[other] = vessel
    if len(fitting) != 1:
        found = listed([each.name for each in fitting]) + " all fit it" if fitting else "none beside it fits"
        raise InputError(f"{path.name} is a load list, and needs a vessel file: {found}. Give both files.")
    return next(iter(fitting.values()))


def tables_in(path: Path) -> dict[str, Table]:
    text = text_of(path)
    if not is_stowage(text[:200]):
        raise InputError(
            f'{path.name} should start with "# Ship:" or "# Parameters:", as a vessel or a load list does.'
        )
    rows, lines = _Rows(path), list(_lines(path, text))
    try:
        (_vessel if _VESSEL.match(text) else _load)(rows, lines)
    except (KeyError, IndexError):
        raise InputError(
            f"{path.name} lacks a block, or names a transport type that it does not list."
        ) from None
    return rows.finished()


_Line = tuple[int, str, list[float]]


def _lines(path: Path, text: str) -> Iterator[_Line]:
    """A kind of box is given by its place in _KINDS."""
    block = ""
    for at, line in enumerate(text.splitlines(), 1):
        if line.lstrip().startswith("#"):
            block = " ".join(line.replace("#", " ").partition(":")[0].split())
        elif words := line.split():
            try:
                values = [float(_KINDS.index(word) if word in _KINDS else word) for word in words]
            except ValueError:
                values = []
            if len(values) not in _FIELDS.get(block, ()) or not all(map(math.isfinite, values)):
                raise InputError(
                    f'{path.name}, line {at}: "{line.strip()[:40]}" does not fit the block "{block}".'
                )
            yield at, block, values


def _vessel(rows: _Rows, lines: Sequence[_Line]) -> None:
    last: dict[str, list[float]] = {}
    lifts = 0
    for at, block, values in lines:
        last[block] = values
        if block == "Ship":
            rows.add("ship", at, values[3], 0.0)  # the authors put no price on restows
        elif block == "HydroPoints":
            rows.add("hydrostatics", at, *values)
        elif block == "Tanks":
            rows.add("tanks", at, f"tank {len(rows.tables.get('tanks', [])) + 1}", *values, None, None)
        elif block == "BayCoverage":
            tank = rows.tables["tanks"][-1][1]
            tank[-2:] = [
                f"{old}; {new:g}" if old else f"{new:g}" for old, new in zip(tank[-2:], values, strict=True)
            ]
        elif block == "Bay":
            rows.add("bays", at, f"{values[0]:g}", *values[1:])
            lifts = 0
        elif block == "BuoyancyPoints":
            rows.add(
                "buoyancy", at, f"{last['Bay'][0]:g}", rows.tables["hydrostatics"][lifts][1][0], values[0]
            )
            lifts += 1
        elif block.endswith("Deck"):
            last["part"] = [block == "AboveDeck", *values]
        elif block == "Cell":
            (deck, number, *limits), (stack, tcg) = last["part"], last["Stack"]
            # The blocks on and under one cover are numbered 1 and 2, 3 and 4, and so on.
            place = (
                f"{last['Bay'][0]:g}",
                f"{stack:g}",
                tcg,
                "deck" if deck else "hold",
                f"{(number + 1) // 2:g}",
            )
            rows.add("stacks", at, *place, *limits, *(f"{value:g}" for value in values))
    if (count := len(rows.tables["bays"])) != last["Ship"][0] or "stacks" not in rows.tables:
        raise InputError(
            f"{rows.path.name} has {count} of its {last['Ship'][0]:g} bays, or no cell. Is it cut short?"
        )


def _load(rows: _Rows, lines: Sequence[_Line]) -> None:
    kinds = {values[0]: values[1:] for _, block, values in lines if block == "Transport type"}
    boxes = [(at, values) for at, block, values in lines if block == "Container"]
    if len(boxes) != (count := lines[0][2][1]):
        raise InputError(
            f"{rows.path.name} has {len(boxes):,} containers, and says that it has {count:,g}. Mend one."
        )
    for port in range(1, min(int(max(values[1] for _, values in boxes or [(0, [0, 0])])), 1000) + 1):
        rows.add("ports", lines[0][0], str(port), float(port))
    for number, (at, (start, end, kind, *place)) in enumerate(boxes, 1):
        length, weight, code = kinds[kind]
        box = (f"C{number}", f"{length:g}{_KINDS[int(code)]}", weight, f"{end:g}")
        rows.add("aboard" if place else "boxes", at, *box, *(f"{value:g}" for value in place or [start]))
