"""Bin packing, on files that may each hold many instances."""

from evals.figures import Report
from evals.solvers import Benchmark
from evals.solvers.race import Entry, Result, best_known, chosen, race, solved
from solvers.packing.formats import read_all

SECONDS = 5


def binpacking(benchmark: Benchmark) -> Report:
    known = best_known(benchmark)
    assert benchmark.data
    files = {path: read_all(path) for path in sorted(benchmark.data.glob("*.txt"))}
    found = [Entry(name, path, *known[name]) for path, own in files.items() for name in own if name in known]

    def ours(entry: Entry, seconds: float | None) -> Result:
        return Result.of(solved(files[entry.path][entry.name], seconds))

    return race(benchmark, chosen(benchmark, found), SECONDS, ours)
