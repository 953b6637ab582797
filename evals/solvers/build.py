"""How long a model of 100,000 variables takes to get from CSV files to the engine, and to be checked."""

import math
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from agent.problem import Problem
from evals.figures import Report, Row
from evals.solvers import Benchmark
from ontology.algebra import edits_for
from ontology.classes.general.schema import schema
from ontology.draft import Change
from ontology.edits import AddSheet, Start
from ontology.tables import read_file
from solvers import registry
from solvers.general import GENERAL
from solvers.general.formulation import build as program_of
from solvers.general.protocol import model_of

VARIABLES = 100_000
MODELS = {
    "grid": [
        "var ship[plants, markets]",
        "supply: sum(ship[p, m] for m in markets) <= plants.capacity[p] for p in plants",
        "demand: sum(ship[p, m] for p in plants) >= markets.need[m] for m in markets",
        "minimise sum(grid[p, m] * ship[p, m] for p in plants for m in markets)",
    ],
    "lanes": [
        "var ship[(p, m) in lanes]",
        "supply: sum(ship[i, m] for (i, m) in lanes if i == p) <= plants.capacity[p] for p in plants",
        "demand: sum(ship[p, j] for (p, j) in lanes if j == m) >= markets.need[m] for m in markets",
        "minimise sum(lanes.cost[p, m] * ship[p, m] for (p, m) in lanes)",
    ],
}
"""One transport problem, with its costs as a grid and as a row for each lane."""


def build(benchmark: Benchmark) -> Report:
    """Each figure is the slower model's. `--limit` is the number of variables.

    Read: files to tables. Accept: statements to edits. Build: sheets and edits to the engine's matrix.
    """
    registry.domains()  # loading them is no part of any stage
    with tempfile.TemporaryDirectory() as folder:
        _write_tables(Path(folder), benchmark.limit or VARIABLES)
        rows = [_timed(name, Path(folder), benchmark) for name in MODELS]
    names = ["variables", *(f"{stage}_seconds" for stage in ("read", "accept", "build", "verify"))]
    return Report(figures={name: max(row[name] for row in rows) for name in names}, rows=rows)


def _timed(name: str, folder: Path, benchmark: Benchmark) -> Row:
    row: Row = {"model": name}

    @contextmanager
    def stage(label: str) -> Iterator[None]:
        benchmark.progress(f"{name}: {label}")
        wall, cpu = time.perf_counter(), time.process_time()
        yield
        row[f"{label}_seconds"] = round(time.perf_counter() - wall, 2)
        row[f"{label}_cpu_seconds"] = round(time.process_time() - cpu, 2)

    with stage("read"):
        sheets = [
            sheet for file in ("plants", "markets", name) for sheet in read_file(folder / f"{file}.csv")
        ]
        problem = Problem(
            [Change(edits=[Start(domain="general"), *(AddSheet(sheet=each) for each in sheets)])]
        )
        tables = problem.review.instance
    with stage("accept"):
        edits = edits_for([(line, "") for line in MODELS[name]], tables)
    with stage("build"):
        typed = schema(problem.after(Change(edits=edits)).review.instance)
        model_of(program_of(typed), 1)
    with stage("solve"):
        plan = GENERAL.solve(typed, tables.config)
    with stage("verify"):
        faults = GENERAL.check(typed, plan)
    return row | {"variables": len(typed.variables), "verified": plan.exists and not faults}


def _write_tables(folder: Path, variables: int) -> None:
    draw, count = random.Random(0), max(2, round(math.sqrt(variables / 2.5)))
    plants, markets = [f"P{n}" for n in range(count)], [f"M{n}" for n in range(math.ceil(variables / count))]
    costs = [[f"{draw.uniform(1, 99):.2f}" for _ in markets] for _ in plants]
    lines = {
        "plants": ["Plant,Capacity", *(f"{plant},{draw.randint(300, 600)}" for plant in plants)],
        "markets": ["Market,Need", *(f"{market},{draw.randint(20, 90)}" for market in markets)],
        "grid": [
            ",".join(["Plant", *markets]),
            *(",".join([p, *row]) for p, row in zip(plants, costs, strict=True)),
        ],
        "lanes": [
            "Plant,Market,Cost",
            *(f"{p},{m},{costs[i][j]}" for i, p in enumerate(plants) for j, m in enumerate(markets)),
        ],
    }
    for name, content in lines.items():
        (folder / f"{name}.csv").write_text("\n".join(content), encoding="utf-8")
