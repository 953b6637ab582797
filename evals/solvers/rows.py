"""How the time to read and check a table grows from 10,000 rows to 100,000, where tables get that long."""

import gc
import math
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import islice, product
from pathlib import Path

from agent.kit.unaided import stated
from agent.problem import Problem
from evals.figures import Report, Row
from evals.solvers import Benchmark
from ontology.domain import Example
from ontology.draft import Change
from ontology.edits import AddSheet
from ontology.errors import InputError
from ontology.tables import read_file
from solvers import registry

ROWS, REPEATS = 100_000, 3
Files = dict[str, list[str]]
"""Lines by file name. An empty list leaves out that file of the domain's example."""
Writer = Callable[[int, random.Random], Files]


def rows(benchmark: Benchmark) -> Report:
    """Seconds are CPU time. `--limit` is the rows of the long table, and `--only` names domains."""
    if unknown := set(benchmark.only) - set(WRITERS):
        raise InputError(f'"{min(unknown)}" has no long table. Use one of: {", ".join(WRITERS)}.')
    found = [_compared(name, benchmark) for name in benchmark.only or WRITERS]
    figures = {"worst_ratio": max(row["ratio"] for row in found)}
    return Report(figures=figures | {"worst_seconds": max(row["seconds"] for row in found)}, rows=found)


def _compared(name: str, benchmark: Benchmark) -> Row:
    """Each table is new, so no cache serves it. The median drops the warming up."""
    benchmark.progress(name)
    count, draw = benchmark.limit or ROWS, random.Random(benchmark.seed)
    short = statistics.median(_seconds(name, WRITERS[name](count // 10, draw)) for _ in range(REPEATS))
    long = _seconds(name, WRITERS[name](count, draw))
    times = {"tenth_seconds": round(short, 3), "seconds": round(long, 3), "ratio": round(long / short, 1)}
    return {"domain": name, "rows": count, **times}


def _seconds(name: str, files: Files) -> float:
    """The files take the place of the example's, whose values and rules stay."""
    domain = registry.domain(name)
    example, own = domain.example or Example(request=""), domain.worked_example()[1]
    first, *values = stated(domain, own, example.written_values(), example.rules).changes
    kept = [edit for edit in first.edits if not (isinstance(edit, AddSheet) and edit.sheet.origin in files)]
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, file) for file, lines in files.items() if lines]
        for path in paths:
            path.write_text("\n".join(files[path.name]), encoding="utf-8")
        gc.collect()
        start = time.process_time()
        sheets = [AddSheet(sheet=sheet) for path in paths for sheet in read_file(path)]
        gaps = Problem([Change(edits=[*kept, *sheets]), *values]).review.gaps
        seconds = time.process_time() - start
    if open_ := [gap.text for gap in gaps if not gap.suggested]:
        raise InputError(f"The check of {name} stopped early, so its time says nothing: {open_[0]}")
    return seconds


def _repeated(domain: str, file: str, first: Callable[[int, list[str]], str]) -> Writer:
    """The example's own rows, over and over from a random one, each with a new first cell."""

    def write(count: int, draw: random.Random) -> Files:
        [path] = (each for each in registry.domain(domain).worked_example()[1] if each.name == file)
        header, *lines = path.read_text(encoding="utf-8").splitlines()
        cells, skipped = [line.split(",") for line in lines], draw.randrange(len(lines))
        taken = ((at, cells[at % len(cells)]) for at in range(skipped, skipped + count))
        return {file: [header, *(",".join([first(at, row), *row[1:]]) for at, row in taken)]}

    return write


def _moment(seconds: int) -> datetime:
    return datetime(2024, 1, 1) + timedelta(seconds=seconds)


def _pairs(count: int, one: str, other: str) -> tuple[list[str], list[str], Iterator[tuple[str, str]]]:
    """Names on two sides, and `count` pairs of them."""
    side = math.isqrt(count - 1) + 1
    left, right = ([f"{name} {at}" for at in range(side)] for name in (one, other))
    return left, right, islice(product(left, right), count)


def _delivery(count: int, draw: random.Random) -> Files:
    names = ["Depot", *(f"Shop {at}" for at in range(math.isqrt(count) - 1))]
    legs = (f"{a},{b},{draw.uniform(1, 9) * (a != b):.2f}" for a, b in product(names, names))
    stops = ["Stop,Weight (kg)", "Depot,", *(f"{name},{draw.randint(1, 5)}" for name in names[1:])]
    return {"stops.csv": stops, "legs.csv": ["From,To,Distance (km)", *legs]}


def _network(count: int, draw: random.Random) -> Files:
    plants, customers, pairs = _pairs(count, "Plant", "Shop")
    return {
        "plants.csv": ["Plant,Capacity", *(f"{name},{draw.randint(300, 600)}" for name in plants)],
        "demand.csv": ["Customer,Demand", *(f"{name},{draw.randint(20, 90)}" for name in customers)],
        "lanes.csv": ["From,To,Cost", *(f"{a},{b},{draw.uniform(1, 99):.2f}" for a, b in pairs)],
        "warehouses.csv": [],
    }


def _people(count: int, draw: random.Random) -> Files:
    people, jobs, pairs = _pairs(count, "Fitter", "Repair")
    return {
        "people.csv": ["Person,Hours available", *(f"{name},40" for name in people)],
        "jobs.csv": ["Job,Hours", *(f"{name},{draw.randint(1, 9)}" for name in jobs)],
        "costs.csv": ["Person,Job,Cost", *(f"{a},{b},{draw.randint(10, 999)}" for a, b in pairs)],
    }


def _markov(count: int, draw: random.Random) -> Files:
    states = count // 4
    lines = (
        f"S{state},{action},S{(state + step) % states},0.5,{draw.randint(0, 99)}"
        for state, action, step in product(range(states), ("run", "mend"), (0, 1))
    )
    return {"press.csv": ["Condition,Action,Next condition,Probability,Profit (€)", *lines]}


def _stock(count: int, draw: random.Random) -> Files:
    days = product(range(count // 500), range(500))
    lines = (f"{_moment(86_400 * day).date()},Loaf {item},{draw.randint(20, 90)}" for item, day in days)
    return {"loaves.csv": ["Date,Product,Sold", *lines]}


WRITERS: dict[str, Writer] = {
    "delivery": _delivery,
    "furnace": _repeated("furnace", "furnace_log.csv", lambda at, _: str(_moment(30 * at))),
    "logged-policy": _repeated("logged-policy", "kiosks.csv", lambda at, row: f"{row[0]} {at // 20_000}"),
    "logistics-network": _network,
    "markov-decisions": _markov,
    "operating-windows": _repeated("operating-windows", "digester.csv", lambda at, _: str(_moment(600 * at))),
    "people-to-jobs": _people,
    "stock": _stock,
    "truckload": _repeated("truckload", "load_history.csv", lambda at, _: str(_moment(600 * at).date())),
}
