"""Solver benchmarks. A family is a function that takes a Benchmark and returns a Report."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name

from evals.figures import Report
from ontology.errors import InputError

FAMILIES: dict[str, str] = {
    "build": "evals.solvers.build:build",
    "conflicts": "evals.solvers.conflicts:run",
    "sweep": "evals.solvers.sweep:sweep",
}
"""By name, the family's function, as "module:function". It is imported only when it is run."""


@dataclass(frozen=True)
class Benchmark:
    """What the command line tells a family."""

    data: Path | None = None
    limit: int | None = None
    """Take only this many instances."""
    progress: Callable[[str], None] = lambda _: None


def run_family(name: str, benchmark: Benchmark) -> Report:
    if name not in FAMILIES:
        raise InputError(f'"{name}" is not a family of benchmarks. Use one of: {", ".join(FAMILIES)}.')
    family: Callable[[Benchmark], Report] = resolve_name(FAMILIES[name])
    return family(benchmark)
