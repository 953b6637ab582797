"""Reports and progress, for people."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rich.progress import MofNCompleteColumn, Progress

from agent.terminal.screen import Screen
from evals.figures import Report, Row
from ontology.phrasing import listed, number

_ENDS = ("_low", "_high")


@contextmanager
def progress_bar(total: int, finished: Sequence[Row]) -> Iterator[Callable[[Row], None]]:
    """On standard error. A pipe gets a line for each sample."""
    screen, rights = Screen(stderr=True), [row["right"] for row in finished]
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    piped = not screen.console.is_interactive
    with Progress(*columns, console=screen.console, transient=True, disable=piped) as bar:
        task = bar.add_task("Starting", total=total, completed=len(rights))

        def advance(row: Row) -> None:
            rights.append(row["right"])
            bar.update(task, advance=1, description=f"{sum(rights)} right")
            if piped:
                screen.say(
                    f"{len(rights)}/{total} ({sum(rights)} right) {row['id']}: {row['error'] or 'right'}"
                )

        yield advance


def show_accuracy(report: Report) -> None:
    screen, kinds = Screen(), defaultdict(list)
    screen.table("figures", _side_by_side({"value": report.figures}))
    for row in report.rows:
        if row["error"]:
            kinds[row["error"]].append(row["id"])
    ranked = sorted(kinds.items(), key=lambda item: -len(item[1]))
    screen.table("errors", [{"kind": kind, "count": len(ids), "in": listed(ids, 3)} for kind, ids in ranked])
    if failed := next((row for row in report.rows if row["error"] and row.get("message")), None):
        screen.say(f"The first failure, in {failed['id']}: {failed['message']}")


def show_comparison(a: Report, b: Report, difference: Report) -> None:
    screen, figures = Screen(), difference.figures
    screen.table("figures", _side_by_side({"a": a.figures, "b": b.figures}))
    screen.table("differences", difference.rows)
    screen.say(
        f"Of {number(figures['shared'])} shared samples, b gains {number(figures['gained'])} "
        f"and loses {number(figures['lost'])} (McNemar's p = {figures['p']:g})."
    )


def show_benchmark(report: Report) -> None:
    screen = Screen()
    screen.table("rows", [{name: _flat(cell) for name, cell in row.items()} for row in report.rows])
    screen.table("figures", _side_by_side({"value": report.figures}, _amount))


def _flat(cell: Any) -> Any:
    return ", ".join(map(str, cell)) if isinstance(cell, list) else cell


def _amount(value: float, low: float, high: float) -> str:
    return f"{number(value, 3)} ({number(low, 3)} to {number(high, 3)})"


def _share(value: float, low: float, high: float) -> str:
    return f"{value:.1f}% ({low:.0f} to {high:.0f})"


def _side_by_side(
    runs: Mapping[str, Mapping[str, float]], with_interval: Callable[[float, float, float], str] = _share
) -> list[Row]:
    def shown(name: str, figures: Mapping[str, float]) -> str:
        if f"{name}_low" in figures:
            return with_interval(figures[name], figures[f"{name}_low"], figures[f"{name}_high"])
        return number(figures[name]) if name in figures else ""

    names = dict.fromkeys(name for figures in runs.values() for name in figures if not name.endswith(_ENDS))
    return [{"figure": name, **{side: shown(name, run) for side, run in runs.items()}} for name in names]
