"""Which files an export has, and what is in each."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from agent.export import folder, sheets
from agent.report import Handover, page
from ontology.errors import InputError
from ontology.plan import Row
from ontology.saved import Saved, read_saved
from solvers import registry, running

INSTANCE, WORKBOOK, REPORT = "instance.json", "plan.xlsx", "report.html"


def require_free(target: Path, consent: folder.Consent | None) -> None:
    """So that a solve is not run only to be refused at the end."""
    if (old := folder.taken(target, [INSTANCE, WORKBOOK, REPORT])) and not consent:
        raise folder.Occupied(old)


def export(handover: Handover, target: Path, consent: folder.Consent | None = None) -> list[Path]:
    """Returns the files written. Without `consent`, none is replaced."""
    saved = handover.saved
    files = {
        INSTANCE: saved.model_dump_json(indent=1, exclude_none=True).encode(),
        REPORT: page(handover).encode(),
    }
    kind, problem = registry.problem_class(saved.instance.problem_class), running.typed(saved.instance)
    plan = saved.plan if saved.plan and saved.plan.exists else None
    if tables := _tables(saved):
        own = kind.sheets(problem, plan) if plan else {}
        files[WORKBOOK] = sheets.as_workbook([*tables.items(), *_notes(handover), *own.items()])
        files |= dict(zip(_csv_names(saved), map(sheets.as_csv, tables.values()), strict=True))
    texts = {name: write(problem) for name, write in kind.exports.items()}
    texts |= {name: write(problem, plan) for name, write in kind.plan_exports.items() if plan}
    files |= {name: text.encode() for name, text in texts.items() if text is not None}
    folder.put(target, files, _earlier(target), consent)
    return [target / name for name in files]


def _tables(saved: Saved) -> dict[str, list[Row]]:
    return {name: rows for name, rows in saved.plan.tables.items() if rows} if saved.plan else {}


def _csv_names(saved: Saved) -> list[str]:
    return [f"{name}.csv" for name in sheets.safe_names(_tables(saved))]


def _earlier(target: Path) -> list[str]:
    """The files of an earlier export here. Yesterday's unserved.csv must not stand beside today's plan."""
    with suppress(InputError, OSError):
        saved = read_saved(target / INSTANCE)
        kind = registry.classes().get(saved.instance.problem_class)
        own = [*kind.exports, *kind.plan_exports] if kind else []
        return [*[WORKBOOK] * bool(_tables(saved)), *_csv_names(saved), *own]
    return []


def _notes(handover: Handover) -> list[tuple[str, Sequence[Row]]]:
    """The workbook's last sheets, so that it can be passed on alone."""
    plan = handover.saved.plan
    assert plan
    entries: list[tuple[str, float | str]] = [
        ("status", plan.status),
        *(("explanation", line) for line in handover.explanation.splitlines() if line),
        *plan.figures.items(),
        *(("assumed", line) for line in handover.assumptions),
        *(("not used", line) for line in handover.unused),
    ]
    summary: list[Row] = [{"item": item, "value": value} for item, value in entries]
    compared = [(name, rows) for each in handover.comparisons for name, rows in each.tables.items()]
    return [("summary", summary), *compared]
