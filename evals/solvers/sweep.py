"""The throughput of a sweep of single-threaded solves: serial, beside two local workers."""

import os
import random
import time
from unittest import mock

from agent.sweeping import sweep_instance
from evals.figures import Report
from evals.solvers import Benchmark
from ontology.instance import Cell, Instance, Parameter, Table
from solvers.executors import choose_executor

SOLVES, STOPS, WORKERS = 40, 100, 2
LEAST_CAPACITY, STEP = 200, 5


@mock.patch.dict(os.environ, NUMBA_NUM_THREADS="1")  # or a serial sweep would use both cores too
def sweep(benchmark: Benchmark) -> Report:
    """Each time is that of the whole sweep, from starting the processes to the checked table."""
    solves = max(benchmark.limit or SOLVES, 2)
    values = f"vehicles.capacity={LEAST_CAPACITY}..{LEAST_CAPACITY + STEP * (solves - 1)}..{STEP}"
    instance, seconds, tables = _deliveries(), {}, []
    # The workers go first, so that a cold disk counts against them.
    for workers in (WORKERS, 1):
        started = time.perf_counter()
        tables.append(sweep_instance(instance, values, choose_executor(workers), benchmark.progress).tables)
        seconds[workers] = time.perf_counter() - started
    return Report(
        figures={
            "speedup": round(seconds[1] / seconds[WORKERS], 3),
            "solves": solves,
            "same_results": int(tables[0] == tables[1]),
        },
        rows=[{"workers": workers, "seconds": round(taken, 2)} for workers, taken in sorted(seconds.items())],
    )


def _deliveries() -> Instance:
    """Stops scattered over a square, at the default effort."""
    draw = random.Random(0)
    columns: dict[str, list[Cell]] = {
        "name": [str(stop) for stop in range(STOPS + 1)],
        "x": [float(draw.randrange(1000)) for _ in range(STOPS + 1)],
        "y": [float(draw.randrange(1000)) for _ in range(STOPS + 1)],
        "load.units": [0.0, *(float(draw.randint(5, 35)) for _ in range(STOPS))],
    }
    values: dict[str, float | str] = {
        "depot.name": "0",
        "travel.rounding": "nearest",
        "vehicles.count": 15,
        "vehicles.capacity.units": 200,
    }
    return Instance(
        problem_class="routing",
        parameters={name: Parameter(value=value) for name, value in values.items()},
        tables={"stops": Table(columns=columns)},
    )
