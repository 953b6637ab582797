"""Operating windows on public process records, and on the same records with their outcomes shuffled."""

import random
from dataclasses import dataclass
from pathlib import Path

from evals.figures import Report, Row, Share, percentages
from evals.solvers import Benchmark
from evals.solvers.scratch import scratch_home
from ontology.check.open_tables import add_open_columns
from ontology.classes.shared.records import header_named, own_columns
from ontology.classes.windows.problem import RECORDS
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Config, Instance, Rule, Table
from ontology.phrasing import listed
from ontology.plan import Plan
from ontology.tables import read_file
from solvers.explain.case import Case
from solvers.windows.facts import ranges
from solvers.windows.report import window_in

SHUFFLES, SPLITS = 100, 10
_SHOWN = ("pass_rate", "pass_rate_low", "base_rate", "lift_lower_bound", "held_out", "held_out_inside")


@dataclass(frozen=True)
class Study:
    """The files come with no spec, so each has a round figure."""

    name: str
    outcome: str
    rules: tuple[str, ...]


STUDIES = (
    Study("concrete", "strength", ('"strength" at least 40', 'hold "age" at 28')),
    Study("kamyr", "Y-Kappa", ('"Y-Kappa" at most 20', '"Observation" is the time')),
    Study("wine", "quality", ('"quality" at least 7',)),
)


def operating_windows(benchmark: Benchmark) -> Report:
    """`--limit` is the number of shuffles of each file."""
    if unknown := set(benchmark.only) - {each.name for each in STUDIES}:
        raise InputError(f"There is no study {listed(sorted(unknown))}. Use concrete, kamyr or wine.")
    files = {
        study: path
        for study in STUDIES
        if benchmark.data and study.name in (benchmark.only or [study.name])
        for path in sorted(benchmark.data.glob(f"{study.name}*.csv"))[:1]
    }
    if not files:
        raise InputError(
            "Give --data a folder with concrete.csv, kamyr-digester.csv or winequality-white.csv."
        )
    # Hundreds of fits to shuffled data are of no use to anyone later.
    with scratch_home():
        rows = [_study(study, path, benchmark) for study, path in files.items()]
    figures = {
        f"{row['name']}_{name}".removeprefix("concrete_"): row[name]
        for row in rows
        for name in (*_SHOWN, "supported_share")
        if name in row
    }
    false = Share(sum(row["false_windows"] for row in rows), sum(row["shuffles"] for row in rows))
    return Report(figures=figures | percentages({"false_window_share": false}), rows=rows)


def _study(study: Study, path: Path, benchmark: Benchmark) -> Row:
    (sheet, *_), review = read_file(path), Review(Instance(problem_class="windows"))
    table = Table(origin=sheet.origin, row_numbers=list(sheet.row_numbers))
    add_open_columns(review, table, sheet, range(len(sheet.headers)))
    plan, *others = (_solved(study, table, benchmark.seed + at) for at in range(SPLITS))
    rng, key, false = random.Random(benchmark.seed), own_columns(table)[header_named(table, study.outcome)], 0
    for at in range(count := benchmark.limit or SHUFFLES // (5 if len(table) > 2000 else 1)):
        shuffled = table.columns | {key: rng.sample(table.columns[key], len(table))}
        false += _solved(study, table.model_copy(update={"columns": shuffled}), at).exists
    benchmark.progress(f"{study.name}: {plan.status}, and {false} of {count} shuffles gave a window")
    found = window_in(plan.tables.get("window") or plan.tables.get("unconfirmed", []))
    # A candidate in which no held-out record lies has a pass rate of which nothing is known.
    untested = {"pass_rate_low": 0, "lift_lower_bound": -plan.figures.get("base_rate", 100)}
    return {
        "name": study.name,
        "spec": study.rules[0],
        "status": plan.status,
        "verified": plan.verified,
        "window": ranges(found),
        **untested,
        **{name: plan.figures[name] for name in _SHOWN if name in plan.figures},
        "supported_share": 100 * sum(each.verified for each in (plan, *others)) / SPLITS,
        "false_windows": false,
        "shuffles": count,
    }


def _solved(study: Study, table: Table, seed: int) -> Plan:
    """Solved and checked in this process, since a child for each would take far longer than the solve."""
    rules = [Rule(name=text, text=text) for text in (*study.rules, "set the rest")]
    instance = Instance(
        problem_class="windows", tables={RECORDS: table}, rules=rules, config=Config(seed=seed)
    )
    return Case(instance).solved()
