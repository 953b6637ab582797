"""What solver benchmarks share: instances with best known values, Optalk beside its peers, and the gaps.

def run(benchmark: Benchmark) -> Report:
    def ours(entry: Entry, seconds: float | None) -> Result:
        return Result.of(solved(read_jobshop(entry.path), seconds))

    return race(benchmark, entries(benchmark, "*.txt"), 30, ours, [Peer("pyjobshop", theirs)])
"""

import csv
import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from evals.figures import Report, Row
from evals.solvers import Benchmark
from ontology.errors import InputError, OptalkError
from ontology.instance import Instance
from ontology.phrasing import listed
from ontology.plan import Plan
from solvers import running
from solvers.executors import Threads
from solvers.extras import lacks_extra

FAILED_GAP = 100.0
"""What an instance counts as when it gets no whole, checked plan."""
WARM_UP_SECONDS = 0.2
OVERRUN = 1.2
"""A run that takes this many times its limit, and a second more, is counted as over."""


@dataclass(frozen=True)
class Entry:
    name: str
    path: Path
    best: float
    note: str = ""


@dataclass(frozen=True)
class Result:
    value: float | None
    """The checked cost, which is minimised. None for no whole plan."""
    details: Row = field(default_factory=dict)
    """More for the row. `seconds`, if it is here, replaces the time of the whole call."""

    @classmethod
    def of(cls, plan: Plan, **details: object) -> "Result":
        whole = plan.verified and plan.status == "solved"
        return cls(
            plan.objective if whole else None, {"status": plan.status, "proved": plan.optimal, **details}
        )


Runner = Callable[[Entry, float | None], Result]
"""Takes the seconds that it may use, or None for the default effort. An OptalkError counts as a failure."""


@dataclass(frozen=True)
class Peer:
    name: str
    run: Runner
    """It should solve through `solvers.children.in_child`, and have our checker cost its plan."""
    module: str = ""
    """What must be installed."""
    one_core: bool = False
    """Two such peers run side by side."""
    timed: bool = True
    """If not, it is given no time limit."""


def best_known(benchmark: Benchmark) -> dict[str, tuple[float, str]]:
    """By instance, the value and the note that best.csv gives."""
    if benchmark.data is None or not (path := benchmark.data / "best.csv").is_file():
        raise InputError("Give --data a folder with the instances and a best.csv (instance, best, note).")
    with path.open(encoding="utf-8-sig", newline="") as file:
        try:
            rows = [row for row in csv.DictReader(file) if row["best"]]
            return {row["instance"]: (float(row["best"]), row.get("note") or "") for row in rows}
        except (KeyError, ValueError) as error:
            raise InputError(f"{path} needs the columns instance and best, a number ({error}).") from None


def entries(benchmark: Benchmark, *patterns: str) -> list[Entry]:
    """The chosen ones among the files that are named after an instance of best.csv."""
    known = best_known(benchmark)
    assert benchmark.data
    files = {path.stem: path for pattern in patterns for path in benchmark.data.glob(pattern)}
    return chosen(benchmark, [Entry(name, files[name], *known[name]) for name in known if name in files])


def chosen(benchmark: Benchmark, found: Sequence[Entry]) -> list[Entry]:
    """Those of --only, and of them a seeded sample of --limit, in their own order."""
    names = [entry.name for entry in found]
    if not found:
        raise InputError(f"{benchmark.data} has no instance of this family that its best.csv names.")
    if unknown := [name for name in benchmark.only if name not in names]:
        raise InputError(f"There is no instance {listed(unknown)}. Use {listed(names, 30, 'or')}.")
    names = [name for name in names if name in (benchmark.only or names)]
    taken = random.Random(benchmark.seed).sample(names, min(benchmark.limit or len(names), len(names)))
    return [entry for entry in found if entry.name in taken]


def solved(instance: Instance, seconds: float | None) -> Plan:
    """As `optalk solve` does it: in a child process, and then through the checker."""
    config = instance.config.model_copy(update={"time_limit": seconds})
    instance = instance.model_copy(update={"config": config})
    return running.verify(instance, running.solve(instance))


def race(
    benchmark: Benchmark, found: Sequence[Entry], seconds: float, ours: Runner, peers: Sequence[Peer] = ()
) -> Report:
    """`seconds` is the family's own limit. `gap_ratio` is against the first peer."""
    seconds, entered = benchmark.time_limit or seconds, taking_part(benchmark, peers)
    measured(ours, found[0], WARM_UP_SECONDS)  # a first solve may compile, which is on nobody's clock
    rows = []
    for entry in found:
        row = {"name": entry.name, "best": entry.best} | measured(ours, entry, seconds)
        row |= _of_peers(entered, entry, seconds)
        gaps = ", ".join(f"{key} {value:.2f}" for key, value in row.items() if key.endswith("gap"))
        benchmark.progress(f"{entry.name}: {gaps}")
        rows.append(row)
    figures = {"instances": len(rows), "time_limit": seconds, **summary(rows)}
    for peer in entered:
        figures |= summary(rows, f"{peer.name}_")
    return Report(figures=figures | (_ratio(rows, peers[0].name) if peers else {}), rows=rows)


def taking_part(benchmark: Benchmark, peers: Sequence[Peer]) -> list[Peer]:
    names = [peer.name for peer in peers]
    if unknown := [name for name in benchmark.peers or () if name not in names]:
        raise InputError(f"{listed(unknown)} is no peer here. Use {listed([*names, 'none'], word='or')}.")
    wanted = [peer for peer in peers if benchmark.peers is None or peer.name in benchmark.peers]
    absent = [peer for peer in wanted if peer.module and not find_spec(peer.module)]
    for peer in absent:
        benchmark.progress(lacks_extra("peers", f"{peer.name} is left out. It"))
    return [peer for peer in wanted if peer not in absent]


def measured(run: Runner, entry: Entry, seconds: float | None, prefix: str = "") -> Row:
    began = time.perf_counter()
    try:
        result = run(entry, seconds)
    except OptalkError as error:
        result = Result(None, {"error": str(error)})
    gap = FAILED_GAP if result.value is None else 100 * (result.value - entry.best) / entry.best
    row: Row = {"value": result.value, "gap": round(gap, 4) + 0.0, "seconds": time.perf_counter() - began}
    row |= result.details
    row["seconds"] = round(row["seconds"], 2)
    if seconds and row["seconds"] > OVERRUN * seconds + 1:
        row["overran"] = True
    return {prefix + key: value for key, value in row.items()}


def summary(rows: Sequence[Row], prefix: str = "") -> dict[str, float]:
    """`optimal_share` is of the instances on which the best known value is reached."""
    gaps = [row[f"{prefix}gap"] for row in rows]
    figures = {
        "gap": statistics.fmean(gaps),
        "worst_gap": max(gaps),
        "optimal_share": 100 * statistics.fmean(gap <= 0 for gap in gaps),
        "failed": sum(row[f"{prefix}value"] is None for row in rows),
        "overran": sum(f"{prefix}overran" in row for row in rows),
        "seconds": statistics.fmean(row[f"{prefix}seconds"] for row in rows),
    }
    return {prefix + name: round(value, 3) for name, value in figures.items()}


def _of_peers(peers: Sequence[Peer], entry: Entry, seconds: float) -> Row:
    def run(peer: Peer) -> Row:
        return measured(peer.run, entry, seconds if peer.timed else None, f"{peer.name}_")

    alone = [run(peer) for peer in peers if not peer.one_core]
    paired = Threads(2).map(run, [peer for peer in peers if peer.one_core])
    return {key: value for row in alone + paired for key, value in row.items()}


def _ratio(rows: Sequence[Row], peer: str) -> dict[str, float]:
    """A failure of the peer's must not flatter us, so only the instances that it solved count."""
    shared = [row for row in rows if row.get(f"{peer}_value") is not None]
    ours, theirs = (sum(row[key] for row in shared) for key in ("gap", f"{peer}_gap"))
    if theirs > 0:
        return {"gap_ratio": round(ours / theirs, 3)}
    return {"gap_ratio": 1} if shared and ours <= theirs else {}
