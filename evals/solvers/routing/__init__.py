"""Routing on standard files, beside PyVRP, OR-Tools and VROOM."""

import re
import statistics
from dataclasses import replace
from functools import partial

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.memory import peak_memory
from evals.solvers.race import Entry, Peer, Result, chosen, entries, race, solved
from evals.solvers.routing import peers
from evals.solvers.routing.scoring import fleet_of, instance_of, scored

SECONDS, LARGE_SECONDS = 10, 120
LARGE_NODES = 2_000
SMALLEST_SET = 150
"""Li and Lim's files of "100 stops" have up to 110."""


def cvrp(benchmark: Benchmark) -> Report:
    """Large instances are left to `cvrp_large`, unless there are no others."""
    found = _named(benchmark, "*.vrp")
    large = [entry.name for entry in found if _is_large(entry)]
    if len(large) == len(found):
        return cvrp_large(benchmark)
    if large:
        benchmark.progress(f"Left to the family cvrp-large: {', '.join(large)}")
    return _raced(benchmark, chosen(replace(benchmark, only=()), [e for e in found if e.name not in large]))


def vrptw(benchmark: Benchmark) -> Report:
    return _raced(benchmark, entries(benchmark, "*.vrp"))


def tsp(benchmark: Benchmark) -> Report:
    return _raced(benchmark, entries(benchmark, "*.tsp", "*.atsp"))


def pdptw(benchmark: Benchmark) -> Report:
    """`best_fleet_share` is of the plans that use no more vehicles than the best known."""
    found = entries(benchmark, "*.txt")
    report = _raced(benchmark, found)
    for row, entry in zip(report.rows, found, strict=True):
        row |= {"best_vehicles": fleet_of(entry), "stops": len(instance_of(entry).tables["stops"]) - 1}
    smallest = [row for row in report.rows if row["stops"] <= SMALLEST_SET]
    for prefix in (name.removesuffix("failed") for name in list(report.figures) if name.endswith("failed")):
        report.figures |= _fleet_share(f"{prefix}best_fleet_share", report.rows, f"{prefix}vehicles")
    report.figures |= _fleet_share("best_fleet_share_100", smallest, "vehicles")
    return report


def cvrp_large(benchmark: Benchmark) -> Report:
    """No peer takes part. `megabytes` is the peak of reading, solving and checking, in all processes."""

    def watched(entry: Entry, seconds: float | None) -> Result:
        with peak_memory() as peak:
            result = ours(entry, seconds)
        return Result(result.value, result.details | peak)

    large = [entry for entry in _named(benchmark, "*.vrp") if _is_large(entry)]
    found = chosen(replace(benchmark, only=()), large)
    report = race(replace(benchmark, peers=None), found, LARGE_SECONDS, watched)
    report.figures["megabytes"] = max(row.get("megabytes", 0) for row in report.rows)
    return report


def ours(entry: Entry, seconds: float | None) -> Result:
    return scored(entry, solved(instance_of(entry), seconds))


def _raced(benchmark: Benchmark, found: list[Entry]) -> Report:
    others = [
        Peer("pyvrp", peers.pyvrp_twice, "pyvrp"),
        Peer("ortools", partial(peers.once, peers.ortools), one_core=True),
        Peer("pyvroom", partial(peers.once, peers.pyvroom), "vroom", one_core=True),
        Peer("default", ours, timed=False),
    ]
    return race(benchmark, found, SECONDS, ours, others)


def _named(benchmark: Benchmark, pattern: str) -> list[Entry]:
    return entries(replace(benchmark, limit=None), pattern)


def _is_large(entry: Entry) -> bool:
    nodes = re.search(rb"DIMENSION\s*:\s*(\d+)", entry.path.read_bytes())
    return nodes is not None and int(nodes[1]) > LARGE_NODES


def _fleet_share(name: str, rows: list[Row], key: str) -> dict[str, float]:
    met = [key in row and row[key] <= row["best_vehicles"] for row in rows if row["best_vehicles"]]
    return {name: round(100 * statistics.fmean(met), 2)} if met else {}
