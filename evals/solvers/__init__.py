"""Solver benchmarks. A family is a function that takes a Benchmark and returns a Report."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

from evals.figures import Report, Row
from ontology.errors import InputError

FAMILIES: dict[str, str] = {
    "actuals": "evals.solvers.actuals:actuals",
    "bico": "evals.solvers.bico:bico",
    "binpacking": "evals.solvers.packing:binpacking",
    "build": "evals.solvers.build:build",
    "cflp": "evals.solvers.network:cflp",
    "conflicts": "evals.solvers.conflicts:run",
    "cvrp": "evals.solvers.routing:cvrp",
    "cvrp-large": "evals.solvers.routing:cvrp_large",
    "demand": "evals.solvers.inventory:demand",
    "fjsp": "evals.solvers.scheduling:fjsp",
    "fleet": "evals.solvers.fleet:fleet",
    "floorplan": "evals.solvers.floorplan:floorplan",
    "furnace": "evals.solvers.furnace:furnace",
    "gap": "evals.solvers.assignment:gap",
    "gates-scale": "evals.solvers.assignment:gates",
    "influence": "evals.solvers.influence:influence",
    "inverse_amazon": "evals.solvers.inverse.amazon:run",
    "jobshop": "evals.solvers.scheduling:jobshop",
    "mapf": "evals.solvers.mapf:mapf",
    "markov-scale": "evals.solvers.markov:scale",
    "neural": "evals.solvers.routing.neural:run",
    "offline": "evals.solvers.offline:offline",
    "operating_windows": "evals.solvers.windows:operating_windows",
    "pdptw": "evals.solvers.routing:pdptw",
    "rcpsp": "evals.solvers.scheduling:rcpsp",
    "roster-scale": "evals.solvers.assignment:roster",
    "routing-rules": "evals.solvers.routing.with_rules:run",
    "network-scale": "evals.solvers.network:scale",
    "rows": "evals.solvers.rows:rows",
    "scheduling-scale": "evals.solvers.scheduling:at_scale",
    "stowage": "evals.solvers.stowage:stowage",
    "stowage-strict": "evals.solvers.stowage:strict",
    "sweep": "evals.solvers.sweep:sweep",
    "textbook": "evals.solvers.inventory:textbook",
    "traffic": "evals.solvers.traffic:traffic",
    "tsp": "evals.solvers.routing:tsp",
    "vrptw": "evals.solvers.routing:vrptw",
    "wind_iea37": "evals.solvers.wind:iea37",
}
"""By name, the family's function, as "module:function". It is imported only when it is run."""


@dataclass(frozen=True)
class Benchmark:
    """What the command line tells a family."""

    data: Path | None = None
    limit: int | None = None
    """Take only this many instances."""
    progress: Callable[[str], None] = lambda _: None
    time_limit: float | None = None
    """Seconds for each solve, in place of the family's own."""
    only: tuple[str, ...] = ()
    """Take only the instances of these names."""
    peers: tuple[str, ...] | None = None
    """Run only these peers. None runs all."""
    seed: int = 0
    """Of the sample."""

    def tell(self, row: Row) -> None:
        """Shows a finished row as progress."""
        self.progress(", ".join(f"{key} {value}" for key, value in row.items()))


def run_family(name: str, benchmark: Benchmark) -> Report:
    if name not in FAMILIES:
        raise InputError(f'"{name}" is not a family of benchmarks. Use one of: {", ".join(FAMILIES)}.')
    family: Callable[[Benchmark], Report] = resolve_name(FAMILIES[name])
    return family(benchmark)
