"""Generalised assignment against best known values, and seeded gate plans and rosters at scale."""

import random
import time
from collections.abc import Callable

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.memory import peak_memory
from evals.solvers.race import Entry, Result, entries, race, solved
from evals.solvers.tables import table_of
from ontology.instance import Cell, Instance, Parameter
from ontology.phrasing import CLOCK
from ontology.tables.days import WEEKDAYS
from solvers.assignment.formats import read_gap

SECONDS = 30


def gap(benchmark: Benchmark) -> Report:
    def ours(entry: Entry, seconds: float | None) -> Result:
        plan = solved(read_gap(entry.path), seconds)
        return Result.of(plan, bound=plan.bound)

    return race(benchmark, entries(benchmark, "*.txt"), SECONDS, ours)


def gates(benchmark: Benchmark) -> Report:
    return _at_scale(benchmark, airport)


def roster(benchmark: Benchmark) -> Report:
    return _at_scale(benchmark, ward)


def _at_scale(benchmark: Benchmark, make: Callable[[int], Instance]) -> Report:
    """At the default effort, unless there is a time limit. Starting and checking are timed too."""
    rows: list[Row] = []
    for seed in range(benchmark.seed, benchmark.seed + (benchmark.limit or 1)):
        instance, began = make(seed), time.perf_counter()
        with peak_memory() as peak:
            plan = solved(instance, benchmark.time_limit)
        rows.append({"seed": seed, "status": plan.status, "verified": plan.verified, "proved": plan.optimal})
        rows[-1] |= {
            "seconds": round(time.perf_counter() - began, 1),
            **peak,
            "bound": plan.bound,
            **plan.figures,
        }
        benchmark.progress(f"seed {seed}: {plan.status} in {rows[-1]['seconds']} s")
    whole = sum(row["verified"] and row["status"] == "solved" for row in rows)
    worst = {name: max(row[name] for row in rows) for name in ("seconds", "megabytes")}
    return Report(figures={"verified_share": 100 * whole / len(rows), **worst}, rows=rows)


def airport(seed: int, flights: int = 500, stands: int = 60) -> Instance:
    """A day in six waves. A quarter of the gates take wide aircraft, but no two side by side at once."""
    draw, items, places = random.Random(seed), list[dict[str, Cell]](), list[dict[str, Cell]]()
    for at in range(flights):
        wide, start = draw.random() < 0.1, 5 * round((390 + 180 * draw.randrange(6) + draw.gauss(0, 50)) / 5)
        items.append(
            {
                "name": f"F{at}",
                "size": "E" if wide else "C",
                "kinds": "international" if wide or draw.random() < 0.35 else "domestic",
                "start": start,
                "end": start + 5 * (draw.randint(18, 30) if wide else draw.randint(8, 14)),
                "weight": draw.randint(220, 380) if wide else draw.randint(60, 200),
            }
        )
    for at in range(stands):
        large = at < stands // 4
        places.append(
            {
                "name": f"G{at}",
                "size": "E" if large else "C",
                "kinds": "international" if large else "domestic" if at >= stands // 2 else None,
                "distance": 80 + 45 * (at % 15) + draw.randrange(30),
                "neighbours": f"G{at - 1}" if large and at % 3 else None,
            }
        )
    values = {"buffer": Parameter(value=15, unit="min"), "overflow.count": Parameter(value=stands // 2)}
    tables = {"items": table_of(items, start=CLOCK, end=CLOCK), "places": table_of(places, distance="m")}
    return Instance(problem_class="assignment", parameters=values, tables=tables)


def ward(seed: int, people: int = 60, weeks: int = 4) -> Instance:
    """Three shifts with cover by skill take about 85% of the contracted hours, before leave."""
    draw, staff, leave = random.Random(seed), list[dict[str, Cell]](), list[dict[str, Cell]]()
    shifts = {"Early": (360, 840, 0.42), "Late": (840, 1320, 0.35), "Night": (1320, 360, 0.23)}
    for at in range(people):
        name, first = f"P{at}", draw.randrange(7 * weeks)
        staff.append(
            {
                "name": name,
                "skills": ("senior; nurse", "nurse", "nurse", "carer", "carer")[at % 5],
                "max_hours": draw.choice([40, 40, 40, 32, 24]),
                "unavailable": draw.choice(WEEKDAYS) if draw.random() < 0.25 else None,
                "avoids": draw.choice(list(shifts)) if draw.random() < 0.3 else None,
            }
        )
        if draw.random() < 0.3:
            leave.append(
                {"person": name, "day": f"day {first + 1}", "until": f"day {first + 4}", "kind": "leave"}
            )
        leave += [
            {"person": name, "day": f"day {day + 1}", "kind": "wish off"}
            for day in draw.sample(range(7 * weeks), 3)
        ]
    daily = 0.85 * sum(float(row["max_hours"] or 0) for row in staff) / 56
    cover: list[dict[str, Cell]] = [
        {
            "shift": name,
            "start": start,
            "end": end,
            "skill": skill,
            "needed": max(round(daily * share * part), 1),
        }
        for name, (start, end, share) in shifts.items()
        for skill, part in ((None, 1), ("senior", 0.1), ("nurse", 0.35))
    ]
    limits = {"days": 7 * weeks, "staff.max_days": 5}
    values = {name: Parameter(value=value, unit="day") for name, value in limits.items()}
    values |= {"rest": Parameter(value=11, unit="h"), "staff.max_nights": Parameter(value=3)}
    tables = {
        "staff": table_of(staff),
        "cover": table_of(cover, start=CLOCK, end=CLOCK),
        "leave": table_of(leave),
    }
    return Instance(problem_class="rostering", parameters=values, tables=tables)
