"""The learned route builder on seeded instances, against PyVRP's plans. Our checker prices every plan."""

import statistics
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec

import numpy as np

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.race import FAILED_GAP, WARM_UP_SECONDS, Result, solved
from evals.solvers.routing import peers
from evals.solvers.routing.integers import Integers
from evals.solvers.routing.scoring import Tours, priced
from evals.solvers.scratch import scratch_home
from ontology.errors import InputError, OptalkError
from ontology.instance import Config, Instance, Parameter, Table
from ontology.phrasing import listed
from solvers import running
from solvers.children import in_child
from solvers.extras import has_extra, lacks_extra
from solvers.learning.intervals import mean_interval
from solvers.routing.neural import stored
from solvers.routing.neural.builder import greedy
from solvers.routing.neural.hooks import TRAINING
from solvers.routing.neural.seeing import sketch_of
from solvers.routing.neural.sketch import Sketch, uniform
from solvers.training import Course

SECONDS = 1
CAPACITY = 40
SIDE = 10_000
"""Of the unit square, since PyVRP takes whole numbers."""
SEARCHED, TIMED, COLLECTED = 10, 20, 200
_TOWNS, _TOWN_SPREAD = (3, 7), 0.04
_COLLECTING_EFFORT = 0.01

Draw = Callable[[np.random.Generator], Sketch]


def clustered(rng: np.random.Generator) -> Sketch:
    """50 sites around three to six towns. Each instance has towns of its own."""
    towns = uniform(rng, int(rng.integers(*_TOWNS))).points
    return Sketch(rng.choice(towns, 50) + rng.normal(0, _TOWN_SPREAD, (50, 2)) @ [1, 1j], np.zeros(50))


SETS: dict[str, tuple[Draw, int, int]] = {
    "tsp20": (lambda rng: uniform(rng, 20), 200, 100),
    "tsp50": (lambda rng: uniform(rng, 50), 100, 500),
    "cvrp50": (lambda rng: uniform(rng, 51, CAPACITY), SEARCHED, 3_000),
    "clustered": (clustered, 150, 500),
}
"""How each is drawn, how many there are, and PyVRP's iterations on each."""


def run(benchmark: Benchmark) -> Report:
    """--only names sets, and --limit replaces their sizes. The user's own weights play no part.

    `gap_SET` is of one greedy plan, with no search. `gap_cvrp50_searched` is the neural engine's after 1 s,
    and `gap_cvrp50_ordinary` the standard one's. `gap_clustered_adapted` is greedy, after training on 200
    others, and `clustered_gap_cut` is the share of the gap that goes.
    """
    if unknown := [name for name in benchmark.only if name not in SETS]:
        raise InputError(f"There is no set {listed(unknown)}. Use {listed(list(SETS), word='or')}.")
    if not find_spec("pyvrp"):
        raise InputError(lacks_extra("peers", "Measuring gaps against PyVRP"))
    report = Report(figures={}, rows=[])
    for name in filter(lambda name: name in (benchmark.only or SETS), SETS):
        with scratch_home():
            figures, rows = _Set(name, benchmark).measure()
        benchmark.progress(", ".join(f"{key} {value:.2f}" for key, value in figures.items()))
        report.figures |= {key: round(value, 3) for key, value in figures.items()}
        report.rows += rows
    report.figures["failed"] = sum(value is None for row in report.rows for value in row.values())
    return report


def instance_of(sketch: Sketch, engine: str = "standard") -> Instance:
    points, names = sketch.points * SIDE, [str(site) for site in range(len(sketch.points))]
    columns = {"name": names, "x": points.real.round().tolist(), "y": points.imag.round().tolist()}
    values: dict[str, float | str] = {"depot.name": "0", "travel.rounding": "nearest", "engine": engine}
    if sketch.is_tour:
        values["vehicles.count"] = 1
    else:
        columns["load.demand"], values["vehicles.capacity.demand"] = (
            (sketch.loads * CAPACITY).round().tolist(),
            CAPACITY,
        )
    parameters = {name: Parameter(value=value) for name, value in values.items()}
    return Instance(problem_class="routing", parameters=parameters, tables={"stops": Table(columns=columns)})


class _Set:
    def __init__(self, name: str, benchmark: Benchmark) -> None:
        self._name, self._benchmark, (self._draw, count, iterations) = name, benchmark, SETS[name]
        # Training's random streams are named by three numbers at most, so it never draws these instances.
        self._stream = [benchmark.seed, list(SETS).index(name), 1, 1]
        self._sketches = self._drawn(benchmark.limit or count, 1)
        self._instances = [instance_of(sketch) for sketch in self._sketches]
        self._problems = [running.typed(instance) for instance in self._instances]
        benchmark.progress(f"{name}: PyVRP solves {len(self._instances)} instances")
        theirs = in_child(_references, [Integers.of(problem) for problem in self._problems], iterations)
        self._rows: list[Row] = []
        for at, value in enumerate(map(_checked, self._instances, theirs)):
            if value is None:
                raise InputError(f"PyVRP has no valid plan for {name}-{at}. Try another --seed.")
            self._rows.append({"name": f"{name}-{at}", "best": value})

    def measure(self) -> tuple[dict[str, float], list[Row]]:
        figures = {f"gap_{self._name}": self._greedy("greedy")}
        if len(self._rows) > 1:
            _, *ends = mean_interval(row["greedy_gap"] for row in self._rows)
            figures |= {f"gap_{self._name}_low": ends[0], f"gap_{self._name}_high": ends[1]}
        if self._name == "tsp50":
            figures |= self._milliseconds()
        if self._name == "cvrp50":
            figures["gap_cvrp50_searched"] = self._searched("neural")
            figures["gap_cvrp50_ordinary"] = self._searched("standard")
        if self._name == "clustered":
            figures |= self._adapted(figures["gap_clustered"])
        return figures, self._rows

    def _drawn(self, count: int, purpose: int) -> list[Sketch]:
        rng = np.random.default_rng([*self._stream, purpose])
        return [self._draw(rng) for _ in range(count)]

    def _noted(self, key: str, values: Sequence[float | None]) -> float:
        """Returns the mean gap."""
        for row, value in zip(self._rows, values, strict=True):
            gap = FAILED_GAP if value is None else 100 * (value / row["best"] - 1)
            row |= {key: value, f"{key}_gap": round(gap, 4)}
        return statistics.fmean(row[f"{key}_gap"] for row in self._rows)

    def _greedy(self, key: str) -> float:
        built = greedy(stored.in_use(), [sketch_of(problem) for problem in self._problems])
        return self._noted(key, list(map(_checked, self._instances, built)))

    def _milliseconds(self) -> dict[str, float]:
        """Medians for one tour by itself, with the weights loaded."""
        weights, taken = stored.in_use(), []
        for problem in self._problems[:TIMED]:
            clock, processor = time.perf_counter(), time.process_time()
            greedy(weights, [sketch_of(problem)])
            taken.append((time.perf_counter() - clock, time.process_time() - processor))
        names = ("greedy_ms_tsp50", "greedy_cpu_ms_tsp50")
        return dict(zip(names, (1000 * np.median(taken, axis=0)).tolist(), strict=True))

    def _searched(self, engine: str) -> float:
        """The neural engine's building counts against the time."""
        instances = [instance_of(sketch, engine) for sketch in self._sketches]
        solved(instances[0], WARM_UP_SECONDS)
        values = []
        for instance in instances:
            try:
                values.append(Result.of(solved(instance, self._benchmark.time_limit or SECONDS)).value)
            except OptalkError:
                values.append(None)
        return self._noted(engine, values)

    def _adapted(self, before: float) -> dict[str, float]:
        """As a user would: collect other instances of the kind, and train with the defaults."""
        if not has_extra("learn"):
            self._benchmark.progress(lacks_extra("learn", "Adapting to clustered instances"))
            return {}
        TRAINING.collect(True)
        for sketch in self._drawn(COLLECTED, 2):
            running.solve(
                instance_of(sketch).model_copy(update={"config": Config(effort=_COLLECTING_EFFORT)})
            )
        self._benchmark.progress(f"clustered: training on {COLLECTED} other instances")
        outcome = in_child(TRAINING.train, Course(seed=self._benchmark.seed))
        after = self._greedy("adapted")
        cut = 100 * (1 - after / before) if before > 0 else 0
        return {
            "gap_clustered_adapted": after,
            "clustered_gap_cut": cut,
            "weights_replaced": outcome.replaced,
        }


def _references(cases: Sequence[Integers], iterations: int) -> list[Tours]:
    return [peers.pyvrp(1, case, 0, iterations) for case in cases]


def _checked(instance: Instance, tours: Tours) -> float | None:
    return Result.of(priced(instance, tours)[0]).value
