"""Standard files of bin packing: the OR-Library's (Falkenauer, 1996), and BPPLIB's."""

import math
import re
from collections import defaultdict
from pathlib import Path

from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Instance, Parameter, Table

_SHAPE = (
    "It should give the number of instances and, for each, a name, a line of capacity, count and best value, "
    "and the sizes. Or it should give a count, a capacity, and a line for each size."
)


def is_binpack(head: str) -> bool:
    return bool(
        re.match(r"\s*\d+\s*\n\s*[^\W\d]\w*\s*\n\s*[\d.]+[ \t]+\d+[ \t]+\d+\s*\n\s*[\d.]+\s*\n", head)
    )


def read_binpack(path: Path) -> Instance:
    """Of a file with several instances, the first."""
    found = read_all(path)
    name, first = next(iter(found.items()))
    if len(found) > 1:
        first.tables["items"].origin = f"{name}, the first of the {len(found)} instances in {path.name}"
    return first


def read_all(path: Path) -> dict[str, Instance]:
    """By name. An item is named after its size."""
    lines = [(at, line.split()) for at, line in enumerate(text_of(path).splitlines(), 1) if line.strip()]

    def numbers(at: int, *counts: int) -> list[float]:
        if at >= len(lines):
            raise InputError(f"{path.name} ends too soon. {_SHAPE}")
        try:
            found = [float(word) for word in lines[at][1]]
        except ValueError:
            found = []
        if len(found) not in counts or not all(0 <= each < math.inf for each in found):
            raise InputError(
                f'{path.name}, line {lines[at][0]}: "{" ".join(lines[at][1])[:40]}" does not fit. {_SHAPE}'
            )
        return found

    count, found, at = int(numbers(0, 1)[0]), {}, 1
    if len(lines) > 2 and len(lines[2][1]) < 3:
        at = 2 + count
        found[path.stem] = _instance(numbers(1, 1)[0], [numbers(each, 1, 2) for each in range(2, at)])
    for _ in range(0 if found else count):
        capacity, items, _ = numbers(at + 1, 3)
        name, first, at = " ".join(lines[at][1]), at + 2, at + 2 + int(items)
        found[name] = _instance(capacity, [numbers(each, 1) for each in range(first, at)])
    if at < len(lines) or not found:
        raise InputError(f"{path.name} has more lines than its counts say, or no instance. {_SHAPE}")
    return found


def _instance(capacity: float, rows: list[list[float]]) -> Instance:
    counts: dict[float, float] = defaultdict(float)
    for size, *times in rows:
        counts[size] += times[0] if times else 1
    items = Table(columns={"size.units": [*counts], "count": [*counts.values()]})
    return Instance(
        problem_class="packing",
        parameters={"bins.capacity.units": Parameter(value=capacity)},
        tables={"items": items},
    )
