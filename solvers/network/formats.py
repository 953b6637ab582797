"""The OR-Library's files of capacitated warehouse location (Beasley, 1988)."""

import math
from pathlib import Path

from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Parameter, Table


def read_cflp(path: Path) -> Instance:
    """Sites and customers count from 1. The file's costs are for all of a customer's demand."""
    numbers = _numbers(path)
    sites, customers = (int(each) for each in [*numbers, 0, 0][:2])
    if min(sites, customers) < 1 or len(numbers) != 2 + 2 * sites + customers * (1 + sites):
        raise InputError(
            f"{path.name} has {len(numbers):,} numbers, which does not fit its first line. It should give "
            "the counts of sites and customers, each site's capacity and cost, and each customer's "
            "demand and costs."
        )
    blocks = [numbers[at : at + 1 + sites] for at in range(2 + 2 * sites, len(numbers), 1 + sites)]
    origins: list[Cell] = [f"site {at + 1}" for at in range(sites)]
    names: list[Cell] = [f"customer {at + 1}" for at in range(customers)]
    tables: dict[str, dict[str, list[Cell]]] = {
        "sites": {"name": origins, "capacity": [*numbers[2::2][:sites]], "opening": [*numbers[3::2][:sites]]},
        "demand": {"name": names, "quantity": [block[0] for block in blocks]},
        "lanes": {
            "origin": origins * customers,
            "destination": [name for name in names for _ in origins],
            "cost": [cost / (demand or 1) for demand, *costs in blocks for cost in costs],
        },
    }
    return Instance(
        problem_class="network",
        parameters={"whole": Parameter(value=0)},
        tables={name: Table(columns=columns) for name, columns in tables.items()},
    )


def _numbers(path: Path) -> list[float]:
    found = []
    for line, text in enumerate(text_of(path).splitlines(), 1):
        for word in text.split():
            try:
                found.append(float(word))
            except ValueError:
                found.append(math.nan)
            if not 0 <= found[-1] < math.inf:
                raise InputError(
                    f'{path.name}, line {line}: "{word[:30]}" is not a number of 0 or more. Write one.'
                )
    return found
