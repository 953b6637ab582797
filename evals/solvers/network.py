"""Capacitated warehouse location: the OR-Library's instances, and large seeded ones."""

import random
import time
from dataclasses import replace

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.memory import peak_memory
from evals.solvers.race import Entry, Result, entries, race, solved
from ontology.instance import Cell, Instance, Parameter, Rule, Table
from solvers.network.formats import read_cflp

SECONDS = 30
ROUNDING = 1e-3
"""The best known values are published to three decimals."""
SITES, CUSTOMERS = 50, 2_000
VARIANTS = {"split": (3, False), "split, tight": (1.5, False), "single source": (3, True)}
"""How many times the demand all the sites can send, and whether each customer has one source."""


def cflp(benchmark: Benchmark) -> Report:
    def ours(entry: Entry, seconds: float | None) -> Result:
        result = Result.of(solved(read_cflp(entry.path), seconds))
        return (
            replace(result, value=entry.best) if abs((result.value or 0) - entry.best) <= ROUNDING else result
        )

    return race(benchmark, entries(benchmark, "*.txt"), SECONDS, ours)


def scale(benchmark: Benchmark) -> Report:
    """At the default effort, unless a time limit is given. The gap is to the solver's own proved bound."""
    rows: list[Row] = []
    for name in [name for name in VARIANTS if name in (benchmark.only or VARIANTS)][: benchmark.limit]:
        instance = generated(SITES, CUSTOMERS, benchmark.seed, *VARIANTS[name])
        with peak_memory() as peak:
            began = time.perf_counter()
            plan = solved(instance, benchmark.time_limit)
            row = {"name": name, "seconds": round(time.perf_counter() - began, 1), **peak}
        row |= {
            "verified": plan.verified and plan.status == "solved",
            "cost": plan.objective,
            "notes": plan.notes,
        }
        row["gap"] = (
            round(100 * (plan.objective / plan.bound - 1), 3) if plan.objective and plan.bound else 100
        )
        benchmark.progress(f"{name}: {row['seconds']} s, {row['megabytes']} MB, gap {row['gap']}%")
        rows.append(row)
    worst = {key: max((row[key] for row in rows), default=0) for key in ("seconds", "megabytes", "gap")}
    return Report(
        figures={"instances": len(rows), "verified": sum(row["verified"] for row in rows), **worst}, rows=rows
    )


def generated(sites: int, customers: int, seed: int, spare: float, single: bool) -> Instance:
    """Points in a unit square with a lane for every pair, after Cornuéjols, Sridharan and Thizy (1991)."""
    draw = random.Random(seed)
    demands = [float(draw.randint(5, 35)) for _ in range(customers)]
    sizes = [draw.uniform(10, 160) for _ in range(sites)]

    def places(noun: str, count: int) -> dict[str, list[Cell]]:
        names: list[Cell] = [f"{noun} {at + 1}" for at in range(count)]
        return {"name": names, "x": [draw.random() for _ in names], "y": [draw.random() for _ in names]}

    capacity: list[Cell] = [float(round(size * spare * sum(demands) / sum(sizes))) for size in sizes]
    opening: list[Cell] = [
        round(draw.uniform(0, 90) + draw.uniform(100, 110) * float(size or 0) ** 0.5) for size in capacity
    ]
    return Instance(
        problem_class="network",
        parameters={"lanes.rate": Parameter(value=10)},
        tables={
            "sites": Table(columns=places("site", sites) | {"capacity": capacity, "opening": opening}),
            "demand": Table(columns=places("customer", customers) | {"quantity": [*demands]}),
        },
        rules=[Rule(name="single source", text="one source for every customer")] * single,
    )
