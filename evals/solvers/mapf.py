"""Paths for many robots, on MovingAI scenarios. An instance is named SCENARIO:ROBOTS in best.csv."""

import csv
import statistics
import time
from pathlib import Path

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.memory import peak_memory
from evals.solvers.race import Entry, chosen, solved
from ontology.errors import InputError, OptalkError
from ontology.instance import Config, Parameter
from solvers.robots.formats import read_movingai

SECONDS, LARGE = 30, 1_000
RATIOS = {
    "cost_ratio_random_100": ("random-32-32-10", 100),
    "cost_ratio_warehouse_1000": ("warehouse-20-40", 1_000),
}
"""By figure, how the scenario's name starts and the number of robots."""
_FIRST_PLAN_ONLY = Config(effort=1e-6)


def mapf(benchmark: Benchmark) -> Report:
    """Where a figure has several instances, it is the worst of them. A failure leaves it out."""
    found, seconds, rows = chosen(benchmark, _entries(benchmark)), benchmark.time_limit or SECONDS, []
    _run(Entry("warm-up:2", found[0].path, 0), None)  # a first solve may compile, which is on nobody's clock
    for entry in found:
        row: Row = {"name": entry.name, "robots": _robots(entry)} | _run(entry, seconds)
        if row["robots"] >= LARGE:
            row |= {f"first_plan_{key}": value for key, value in _run(entry, None).items()}
        benchmark.progress(f"{entry.name}: {row['status']}, ratio {row['cost_ratio']}")
        rows.append(row)
    share = 100 * statistics.fmean(row["verified"] for row in rows)
    figures = {"instances": len(rows), "time_limit": seconds, "verified_share": round(share, 2)}
    large = [row for row in rows if row["robots"] >= LARGE]
    if large and all(row["first_plan_verified"] for row in large):
        figures |= {
            name: max(row[name] for row in large) for name in ("first_plan_seconds", "first_plan_megabytes")
        }
    for name, (family, robots) in RATIOS.items():
        own = [row for row in rows if row["name"].startswith(family) and row["robots"] == robots]
        if own and all(row["verified"] for row in own):
            figures[name] = max(row["cost_ratio"] for row in own)
    return Report(figures=figures, rows=rows)


def _entries(benchmark: Benchmark) -> list[Entry]:
    """No best value is needed, as costs are set against the sum of the shortest paths."""
    folder = benchmark.data or Path()
    if benchmark.data is None or not (path := folder / "best.csv").is_file():
        raise InputError(
            "Give --data a folder with maps, scenarios and a best.csv that lists SCENARIO:ROBOTS."
        )
    with path.open(encoding="utf-8-sig", newline="") as file:
        names = [row.get("instance") or "" for row in csv.DictReader(file)]
    for name in (name for name in names if not name.rpartition(":")[2].isdecimal()):
        raise InputError(f'{path}: "{name}" is no instance. Under "instance", write SCENARIO:ROBOTS.')
    return [
        Entry(name, folder / f"{name.rpartition(':')[0].removesuffix('.scen')}.scen", 0) for name in names
    ]


def _robots(entry: Entry) -> int:
    return int(entry.name.rpartition(":")[2])


def _run(entry: Entry, seconds: float | None) -> Row:
    """From reading the files to the end of the check. With no seconds, it stops at the first plan."""
    row: Row = {"verified": False, "cost_ratio": None}
    began = time.perf_counter()
    with peak_memory() as memory:
        try:
            instance = read_movingai(entry.path)
            instance.parameters["robots"] = Parameter(value=_robots(entry))
            instance.config = instance.config if seconds else _FIRST_PLAN_ONLY
            plan = solved(instance, seconds)
        except OptalkError as error:
            row |= {"status": "error", "error": str(error)}
        else:
            row |= {"status": plan.status, "verified": plan.verified and plan.status == "solved"}
    if row["verified"]:
        row |= {
            "sum_of_costs": plan.objective,
            "lower_bound": plan.bound,
            "makespan": plan.figures["makespan"],
        }
        row["cost_ratio"] = round((plan.objective or 1) / (plan.bound or 1), 4)
    return row | {"seconds": round(time.perf_counter() - began, 2), **memory}
