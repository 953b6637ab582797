"""Two runs side by side."""

from math import comb
from pathlib import Path

from evals.accuracy.log import RunLog
from evals.figures import Report, Row
from ontology.errors import InputError


def read_report(home: Path, name: str) -> Report:
    """From a run, or from a file that holds what `--json` printed."""
    path = Path(name) if Path(name).is_file() else RunLog.find(home, name).folder / "report.json"
    if not path.exists():
        raise InputError(f"The run {path.parent} is not finished. Carry it on with --resume.")
    try:
        report = Report.model_validate_json(path.read_bytes())
    except ValueError:
        report = None
    if not report or not all({"id", "right", "error"} <= row.keys() for row in report.rows):
        raise InputError(f"{path} is not a report. Give a run's folder, or what accuracy --json printed.")
    return report


def compare(a: Report, b: Report) -> Report:
    """The rows are the samples in both runs whose outcome differs."""
    before = {row["id"]: row for row in a.rows}
    pairs = [(before[row["id"]], row) for row in b.rows if row["id"] in before]
    if not pairs:
        raise InputError("These runs have no sample in common. Run both with the same suite and --seed.")
    gained = sum(new["right"] and not old["right"] for old, new in pairs)
    lost = sum(old["right"] and not new["right"] for old, new in pairs)
    figures = {
        f"{side}_{name}": value for side, run in (("a", a), ("b", b)) for name, value in run.figures.items()
    }
    return Report(
        figures={**figures, "shared": len(pairs), "gained": gained, "lost": lost, "p": _p(gained, lost)},
        rows=[
            {"id": old["id"], "a": _outcome(old), "b": _outcome(new)}
            for old, new in pairs
            if _outcome(old) != _outcome(new)
        ],
    )


def _outcome(row: Row) -> str:
    return f"{row['error'] or 'right'}{', asked' * bool(row.get('questions'))}"


def _p(gained: int, lost: int) -> float:
    """McNemar's exact test: the chance of a split this uneven if neither run is better."""
    tail = sum(comb(gained + lost, k) for k in range(min(gained, lost) + 1))
    return round(min(1.0, 2 * tail / (1 << gained + lost)), 4)
