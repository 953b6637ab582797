"""Conflicts and repairs on seeded infeasible instances, checked by code that the product does not use."""

import time
from collections.abc import Callable, Collection

from evals.figures import Report, Row, Share, percentages
from evals.solvers import Benchmark
from evals.solvers.conflicts import models, rounds
from ontology.applying import with_edits
from ontology.instance import Instance
from ontology.queries import Diagnose, Finding, Repair
from solvers import explain, running

INSTANCES = 200
LARGE_CONFLICTS = (5, 20, 60)
"""The sizes of the conflicts that are planted among 200 rules."""

Oracle = Callable[[Collection[str]], bool]


def run(benchmark: Benchmark) -> Report:
    rows = []
    for seed in range(min(benchmark.limit or INSTANCES, INSTANCES)):
        instance, oracle = rounds.infeasible(seed) if seed % 2 else models.infeasible(seed)
        rows.append(_row(f"{instance.problem_class} {seed}", instance, oracle))
        if len(rows) % 20 == 0:
            benchmark.progress(f"{len(rows)} instances")
    large = [_row(f"200 rules, {size} planted", *models.large(size)) for size in LARGE_CONFLICTS]
    shares = {
        "proved": Share.of(row["conflict"] for row in rows),
        "conflicts_true": Share.of(row["is_conflict"] for row in rows if row["conflict"]),
        "called_minimal": Share.of(row["called_minimal"] for row in rows),
        "minimal": Share.of(row["is_minimal"] for row in rows if row["called_minimal"]),
        "repaired": Share.of(row["repairs"] for row in rows),
        "repairs_work": Share(sum(row["working"] for row in rows), sum(row["repairs"] for row in rows)),
    }
    figures = {"instances": len(rows), **percentages(shares)}
    if all(row["is_minimal"] for row in large):
        figures["seconds_200_rules"] = max(row["seconds"] for row in large)
    return Report(figures=figures, rows=rows + large)


def _row(name: str, instance: Instance, possible: Oracle) -> Row:
    plan = running.verify(instance, running.solve(instance))
    began = time.perf_counter()
    finding: Finding = explain.answer(Diagnose(), instance, plan)
    seconds = time.perf_counter() - began
    names = {each.name for each in finding.conflict.requirements} if finding.conflict else set()
    is_conflict = bool(names) and not possible(names)
    return {
        "name": name,
        "status": plan.status,
        "conflict": len(names),
        "is_conflict": is_conflict,
        "called_minimal": bool(finding.conflict and finding.conflict.minimal),
        "is_minimal": is_conflict and all(possible(names - {each}) for each in names),
        "repairs": len(finding.repairs),
        "working": sum(_works(instance, repair) for repair in finding.repairs),
        "seconds": round(seconds, 2),
    }


def _works(instance: Instance, repair: Repair) -> bool:
    """As a user would find out: make the edits, solve, and check."""
    changed = with_edits(instance, repair.edits)
    return running.verify(changed, running.solve(changed)).status == "solved"
