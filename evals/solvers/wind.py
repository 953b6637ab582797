"""IEA Wind Task 37's first case study, and wake constants fitted to the Lillgrund farm."""

import csv
import time
from pathlib import Path

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.race import Entry, chosen, solved
from ontology.classes.wind.misfits import breaches
from ontology.errors import InputError, OptalkError
from ontology.instance import Instance, Parameter, Table
from solvers import running
from solvers.wind.check import yields
from solvers.wind.formats import read_efficiency, read_iea37, stated_yield
from solvers.wind.report import energies

SECONDS = 60
LILLGRUND_ROTOR = 92.6


def iea37(benchmark: Benchmark) -> Report:
    """Each search starts from nothing: the case's own layout gives only the number of turbines."""
    if benchmark.data is None or not (cases := sorted(benchmark.data.glob("iea37-ex*.yaml"))):
        raise InputError("Give --data a folder of IEA Wind Task 37 case files, such as iea37-ex16.yaml.")
    found = [Entry(path.stem.removeprefix("iea37-ex"), path, 0) for path in cases]
    if measured := [
        at
        for at in (benchmark.data, benchmark.data.resolve().parent / "wind_measured")
        if any(at.glob("*WFeff.dat"))
    ]:
        found.append(Entry("lillgrund", measured[0], 0))
    published = [_reproduced(path) for path in [*cases, *sorted(benchmark.data.glob("results/*.yaml"))]]
    seconds, rows = benchmark.time_limit or SECONDS, list[Row]()
    figures = {
        "published_layouts": len(published),
        "yield_error_mwh": max(row["error_mwh"] for row in published),
    }
    for entry in chosen(benchmark, found):
        began, row = time.perf_counter(), dict[str, object](name=entry.name)
        try:
            own = _fitted(entry.path) if entry.path.is_dir() else _searched(entry.path, seconds)
        except OptalkError as error:
            own, row["error"] = {}, str(error)
        figures |= own
        rows.append(row | own | {"verified": bool(own), "seconds": round(time.perf_counter() - began, 2)})
        benchmark.tell(rows[-1])
    figures |= {"time_limit": seconds, "failed": sum(not row["verified"] for row in rows)}
    return Report(figures=figures, rows=rows + published)


def _reproduced(path: Path) -> Row:
    """The error is the larger of the solver's and the checker's."""
    problem, stated = running.typed(read_iea37(path)), stated_yield(path)
    ours = float(energies(problem, problem.wake, problem.given)[0].sum())
    checked = sum(yields(problem, problem.wake, list(problem.given.values())))
    error = round(max(abs(ours - stated), abs(checked - stated)), 6)
    faults = len(list(breaches(problem, problem.given)))
    return {
        "name": path.stem,
        "stated_mwh": stated,
        "aep_mwh": round(ours, 4),
        "error_mwh": error,
        "faults": faults,
    }


def _searched(path: Path, seconds: float) -> dict[str, float]:
    instance = read_iea37(path)
    count = len(instance.tables.pop("turbines"))
    instance.parameters["turbines.count"] = Parameter(value=count)
    plan = solved(instance, seconds)
    return {f"aep_{count}": plan.figures["aep_mwh"]} if plan.verified else {}


def _fitted(folder: Path) -> dict[str, float]:
    """Errors are in points of farm efficiency."""
    values: dict[str, float | str] = {
        "keep": "yes",
        "wind.direction": 270,
        "wind.speed": 9,
        "rotor_diameter": LILLGRUND_ROTOR,
    }
    units = {"wind.speed": "m/s", "rotor_diameter": "m"}
    instance = Instance(
        problem_class="wind",
        parameters={name: Parameter(value=value, unit=units.get(name, "")) for name, value in values.items()},
        tables={
            "turbines": _table(folder, "*layout.csv", x="x_m", y="y_m"),
            "curve": _table(folder, "*curves.csv", speed="wind_ms", power="power_kw", thrust="ct"),
            **read_efficiency(min(folder.glob("*WFeff.dat"))).tables,
        },
    )
    plan = solved(instance, None)
    if not (plan.verified and plan.evidence):
        return {}
    own, stock = plan.figures["held_out_error"], plan.figures["stock_held_out_error"]
    return {
        "lillgrund_fitted_error": own,
        "lillgrund_stock_error": stock,
        "lillgrund_error_ratio": round(own / stock, 4),
        "lillgrund_growth": plan.figures["wake_growth"],
        "lillgrund_width": plan.figures["wake_width"],
    }


def _table(folder: Path, pattern: str, **headers: str) -> Table:
    try:
        with min(folder.glob(pattern)).open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        return Table(columns={name: [float(row[header]) for row in rows] for name, header in headers.items()})
    except (KeyError, ValueError):
        raise InputError(
            f"{folder} needs a {pattern} with numbers under {', '.join(headers.values())}."
        ) from None
