"""Job shops and projects beside PyJobShop on CP-SAT, and seeded shops of 2,000 tasks."""

import random
import time
from collections.abc import Callable
from pathlib import Path

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.memory import peak_memory
from evals.solvers.race import WARM_UP_SECONDS, Entry, Peer, Result, entries, race, solved
from evals.solvers.tables import table_of
from ontology.classes.scheduling.schema import schema
from ontology.errors import OptalkError
from ontology.instance import Cell, Instance, Parameter, Table
from ontology.phrasing import CLOCK
from solvers import running
from solvers.children import in_child
from solvers.hooks import Tables
from solvers.scheduling import formats, report

SECONDS, CORES, TASKS = 30, 2, 2_000


def jobshop(benchmark: Benchmark) -> Report:
    return _race(benchmark, formats.read_jobshop, "*.txt", "*.jsp", "*.jss")


def fjsp(benchmark: Benchmark) -> Report:
    return _race(benchmark, formats.read_fjsp, "*.txt", "*.fjs")


def rcpsp(benchmark: Benchmark) -> Report:
    return _race(benchmark, formats.read_psplib, "*.sm")


def _race(benchmark: Benchmark, read: Callable[[Path], Instance], *patterns: str) -> Report:
    def ours(entry: Entry, seconds: float | None) -> Result:
        return Result.of(solved(read(entry.path), seconds))

    def theirs(entry: Entry, seconds: float | None) -> Result:
        instance = read(entry.path)
        tables, proved = in_child(_pyjobshop, instance, seconds or SECONDS)
        plan = report.price(schema(instance), tables).model_copy(update={"optimal": proved})
        return Result.of(running.verify(instance, plan))

    peers = [Peer("pyjobshop", theirs, "pyjobshop")]
    return race(benchmark, entries(benchmark, *patterns), SECONDS, ours, peers)


def _pyjobshop(instance: Instance, seconds: float) -> tuple[Tables, bool]:
    """Modelled as its own readers do it, with its default settings."""
    from pyjobshop import Model, SolveStatus

    problem, model = schema(instance), Model()
    resources = {
        name: model.add_machine() if each.machine else model.add_renewable(each.capacity or 0)
        for name, each in problem.resources.items()
    }
    jobs = {name: model.add_job() for name in dict.fromkeys(task.job for task in problem.tasks)}
    tasks, machines = [model.add_task(job=jobs[task.job]) for task in problem.tasks], []
    for task, theirs in zip(problem.tasks, tasks, strict=True):
        for machine, duration in task.modes.items():
            needs = {machine: 0} if machine else task.needs or {next(iter(resources)): 0}
            model.add_mode(theirs, [resources[name] for name in needs], duration, list(needs.values()))
            machines.append(machine)
    for link in problem.links:
        model.add_end_before_start(tasks[link.first], tasks[link.second])
    result = model.solve(time_limit=seconds, display=False, num_workers=CORES)
    rows = [
        {"job": task.job, "task": task.label, "resource": machines[found.mode], "start": found.start}
        for task, found in zip(problem.tasks, result.best.tasks, strict=False)
    ]
    return {"tasks": rows}, result.status == SolveStatus.OPTIMAL


def at_scale(benchmark: Benchmark) -> Report:
    """From the tables to the checked plan, at the default effort. --limit is the number of tasks."""
    solved(
        _factory(random.Random(0), 10), WARM_UP_SECONDS
    )  # compiling happens once, and is on nobody's clock
    rows: list[Row] = []
    for name, make in {"factory": _factory, "shutdown": _shutdown}.items():
        instance, began = make(random.Random(benchmark.seed), benchmark.limit or TASKS), time.perf_counter()
        row: Row = {"name": name, "tasks": benchmark.limit or TASKS, "verified": False}
        with peak_memory() as peak:
            try:
                plan = solved(instance, benchmark.time_limit)
                row |= {"verified": plan.verified, "objective": plan.objective, "bound": plan.bound}
            except OptalkError as error:
                row["error"] = str(error)
        rows.append(row | peak | {"seconds": round(time.perf_counter() - began, 1)})
        benchmark.progress(f"{name}: {rows[-1]['seconds']} s")
    figures = {name: max(row[name] for row in rows) for name in ("tasks", "seconds", "megabytes")}
    return Report(
        figures=figures | {"verified": 100 * sum(row["verified"] for row in rows) / len(rows)}, rows=rows
    )


def _dated(start: int, end: int, days: str, **tables: Table) -> Instance:
    values = {"start.day": Parameter(value="2027-03-01"), "hours.days": Parameter(value=days)}
    times = {"hours.start": 60 * start, "hours.end": 60 * end, "break.start": 720, "break.end": 750}
    values |= {name: Parameter(value=minutes, unit=CLOCK) for name, minutes in times.items()}
    return Instance(problem_class="scheduling", parameters=values, tables=tables)


def _factory(draw: random.Random, count: int) -> Instance:
    """Jobs of ten steps on forty machines, with changeovers, a few setters, due dates and two shifts."""
    tasks: list[dict[str, Cell]] = [
        {
            "job": f"J{at // 10}",
            "step": str(at % 10),
            "machine": ", ".join(f"M{machine}" for machine in draw.sample(range(40), draw.randint(1, 3))),
            "duration": float(draw.randint(20, 240)),
            "crew": "Setters" if at == 0 or draw.random() < 0.2 else None,
        }
        for at in range(count)
    ]
    jobs: list[dict[str, Cell]] = [
        {"name": name, "family": f"F{draw.randrange(12)}", "due.day": f"2027-03-{draw.randint(3, 12):02}"}
        for name in dict.fromkeys(task["job"] for task in tasks)
    ]
    changeovers: list[dict[str, Cell]] = [
        {"origin": f"F{a}", "destination": f"F{b}", "value": float(draw.randint(5, 40))}
        for a in range(12)
        for b in range(12)
        if a != b
    ]
    tables = {"tasks": table_of(tasks), "jobs": table_of(jobs), "changeovers": table_of(changeovers)}
    return _dated(6, 22, "Mon-Fri", resources=table_of([{"name": "Setters", "capacity": 8.0}]), **tables)


def _shutdown(draw: random.Random, count: int) -> Instance:
    """A network of tasks that share eight trades, in which one in ten may not pause."""
    tasks: list[dict[str, Cell]] = [
        {
            "name": f"T{at}",
            "duration": 30.0 * draw.randint(1, 10),
            "crew": "; ".join(f"Trade {each} x{draw.randint(1, 4)}" for each in draw.sample("ABCDEFGH", 2)),
            "after": ", ".join(f"T{e}" for e in draw.sample(range(max(at - 200, 0), at), min(at, 2))) or None,
            "pause": "no" if draw.random() < 0.1 else "yes",
        }
        for at in range(count)
    ]
    crews: list[dict[str, Cell]] = [{"name": f"Trade {each}", "capacity": 12.0} for each in "ABCDEFGH"]
    return _dated(6, 18, "Mon-Sat", tasks=table_of(tasks), resources=table_of(crews))
