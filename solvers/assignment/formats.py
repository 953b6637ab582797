"""Generalised assignment files, as OR-Library and Yagiura give them."""

from pathlib import Path

from ontology.decoding import text_of
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Table

_LAYOUT = "It holds the numbers of agents and jobs, their costs, their loads and then the capacities."


def read_gap(path: Path) -> Instance:
    """Agents and jobs count from 0, and the cost is minimised."""
    words = text_of(path).split()
    if stranger := next(
        (word for word in words if not (word.isascii() and word.isdigit() and len(word) < 12)), None
    ):
        raise InputError(f'{path.name}: "{stranger[:20]}" is not a whole number. {_LAYOUT}')
    agents, jobs, *numbers = [*map(int, words), *[0] * (2 - len(words))]
    size = agents * jobs
    if not size or len(numbers) != 2 * size + agents:
        raise InputError(
            f"{path.name} has {len(words):,} numbers, and one problem of {agents:,} agents and {jobs:,} jobs "
            f"takes {2 * size + agents + 2:,}. {_LAYOUT}"
        )
    places: list[Cell] = [str(agent) for agent in range(agents)]
    items: list[Cell] = [str(job) for job in range(jobs)]
    cells: list[Cell] = [float(each) for each in numbers]
    pairs = {"item": items * agents, "place": [agent for agent in places for _ in items]}
    tables = {
        "items": {"name": items},
        "places": {"name": places, "capacity": cells[2 * size :]},
        "costs": pairs | {"cost": cells[:size], "load": cells[size : 2 * size]},
    }
    return Instance(
        problem_class="assignment",
        tables={name: Table(columns=columns, origin=path.name) for name, columns in tables.items()},
        nouns={"item": "job", "place": "agent", "on": "to"},
    )
