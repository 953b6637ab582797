"""Logs as the DaISy collection keeps them: no header, a count of the rows, inputs, then outputs."""

import math
from pathlib import Path

from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.tables.limits import MAX_BYTES


def _numbers(line: str) -> list[float] | None:
    try:
        found = [float(word) for word in line.split()]
    except ValueError:
        return None
    return found if all(map(math.isfinite, found)) else None


def is_daisy(head: str) -> bool:
    rows = [_numbers(line) or [] for line in head.splitlines()[:5]]
    return (
        "e+" in head
        and len(rows) == 5
        and all(len(row) == len(rows[0]) > 2 and row[0] == at for at, row in enumerate(rows, 1))
    )


def read_daisy(path: Path) -> Instance:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(
            f"{path.name} is larger than {MAX_BYTES >> 20} MB, which is the limit. Keep its latest rows."
        )
    rows: dict[int, list[float]] = {}
    for at, line in enumerate(text_of(path).splitlines(), 1):
        row = _numbers(line)
        if row is None or (row and len(row) != len(next(iter(rows.values()), row))):
            raise InputError(
                f"{path.name}, row {at}: it must hold as many numbers as the first row, and nothing else."
            )
        rows |= {at: row} if row else {}
    if not rows:
        raise InputError(f"{path.name} is empty. Give a log with a row of numbers for each step.")
    columns = {
        f"column {at}" if at > 1 else "step": list(cells)
        for at, cells in enumerate(zip(*rows.values(), strict=True), 1)
    }
    table = Table(columns=columns, origin=path.name, row_numbers=list(rows))
    return Instance(problem_class="control", domain="furnace", tables={"log": table})
