"""Plays a suite's samples, logs them and sums them up."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from typing import Any

from evals.accuracy.log import RunLog
from evals.accuracy.suite import Suite
from evals.accuracy.system import Played, System
from evals.figures import Report, Row, Share, percentages
from ontology.errors import InputError
from solvers.executors import Executor


def run_suite(
    suite: Suite[Any], system: System, log: RunLog, executor: Executor, progress: Callable[[Row], None]
) -> Report:
    """Samples that the log has finished are not played again."""
    _require_same(log, suite, system)
    left = set(log.header.ids) - {row["id"] for row in log.rows()}

    def finished(_: int, played: Played) -> None:
        log.add(played)
        progress(played.row)

    executor.map(
        partial(system.play, suite.score), [each for each in suite.samples if each.id in left], finished
    )
    rows = log.rows()
    shares = {"accuracy": Share.of(row["right"] for row in rows), **suite.shares(rows)}
    report = Report(figures={**percentages(shares), **_costs(rows)}, rows=rows)
    log.finish(report)
    return report


def _require_same(log: RunLog, suite: Suite[Any], system: System) -> None:
    header = log.header
    known = set(header.ids) <= {sample.id for sample in suite.samples}
    if (header.suite, header.model) != (suite.name, system.description) or not known:
        raise InputError(
            f"{log.folder} is a run of {header.suite} with {header.model}. "
            "Resume it with the same suite and model, or start a new run."
        )


def _costs(rows: Sequence[Row]) -> dict[str, float]:
    return {
        "median_seconds": round(median(row["seconds"] for row in rows), 3),
        "median_tokens": median(row["tokens"] for row in rows),
        "tokens": sum(row["tokens"] for row in rows),
        "count": len(rows),
    }
