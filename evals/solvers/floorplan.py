"""Placement and routing of Bookshelf circuits, in a square outline with 15% free space."""

import re
import statistics
import time

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.race import Entry, best_known, chosen, solved
from ontology.errors import InputError, OptalkError
from ontology.instance import Instance, Parameter
from solvers import running
from solvers.floorplan.check import check
from solvers.floorplan.formats import read_bookshelf
from solvers.floorplan.report import placement_in, wirelength

SECONDS = 60
_COMPARABLE = re.compile(r"n\d+[a-z]?")
"""The references of the GSRC circuits are in their files' unit. Those of the MCNC ones are not."""


def floorplan(benchmark: Benchmark) -> Report:
    """`routed_share` counts checked plans that route every net within 80% of the uncoordinated peak."""
    if benchmark.data is None:
        raise InputError("Give --data a folder of Bookshelf circuits (.blocks, .nets and .pl).")
    known = best_known(benchmark) if (benchmark.data / "best.csv").is_file() else {}
    files = sorted(benchmark.data.glob("*.blocks"))
    found = chosen(benchmark, [Entry(path.stem, path, *known.get(path.stem, (0, ""))) for path in files])
    seconds, rows = benchmark.time_limit or SECONDS, list[Row]()
    for entry in found:
        try:
            rows.append({"name": entry.name} | _measured(entry, seconds))
        except OptalkError as error:
            rows.append({"name": entry.name, "verified": False, "routed": False, "error": str(error)})
        benchmark.tell(rows[-1])
    figures = {"instances": len(rows), "time_limit": seconds}
    figures |= {
        f"{key}_share": 100 * statistics.fmean(row[key] for row in rows) for key in ("verified", "routed")
    }
    for key in ("wirelength_ratio", "unmoved_pads_ratio"):
        figures |= {f"{key}_{row['name']}": row[key] for row in rows if key in row}
    judged = [row for row, entry in zip(rows, found, strict=True) if _has_reference(entry)]
    if judged and all("wirelength_ratio" in row for row in judged):
        figures["wirelength_ratio"] = max(row["wirelength_ratio"] for row in judged)
    return Report(figures=figures, rows=rows)


def _has_reference(entry: Entry) -> bool:
    return bool(entry.best and _COMPARABLE.fullmatch(entry.name))


def _measured(entry: Entry, seconds: float) -> Row:
    instance, began = read_bookshelf(entry.path), time.perf_counter()
    plan = solved(instance, seconds)
    row: Row = {"status": plan.status, "verified": plan.verified, "routed": False}
    row["seconds"] = round(time.perf_counter() - began, 2)
    if not plan.verified:
        return row
    capacity = int(plan.figures["uncoordinated_tracks"]) * 4 // 5
    limited = running.typed(_with(instance, "tracks", max(capacity, 1)))
    unmoved = wirelength(running.typed(_with(instance, "pads", "given")), placement_in(limited, plan.tables))
    row |= plan.figures | {"capacity": capacity, "unmoved_pads_wirelength": unmoved}
    row["routed"] = plan.status == "solved" and capacity > 0 and not check(limited, plan)
    if _has_reference(entry):
        row["best"] = entry.best
        row["wirelength_ratio"] = round(plan.figures["wirelength"] / entry.best, 4)
        row["unmoved_pads_ratio"] = round(unmoved / entry.best, 4)
    return row


def _with(instance: Instance, name: str, value: float | str) -> Instance:
    return instance.model_copy(update={"parameters": instance.parameters | {name: Parameter(value=value)}})
