"""Reads the schedule that is in use now from the user's own sheet."""

from collections.abc import Collection

from ontology.classes.scheduling.problem import SchedulingProblem
from ontology.classes.scheduling.wording import Wording
from ontology.classes.shared.names import Index, key, label
from ontology.errors import InputError
from ontology.plan import Row
from ontology.tables import Sheet, read_column, split_header
from ontology.tables.cells import has_value
from solvers.discrete.placing import left_out
from solvers.hooks import Given

_JOB = ("job", "job no", "job id", "order", "order no", "work order", "wo")
_TASK = (
    "task",
    "id",
    "task id",
    "activity",
    "activity id",
    "operation",
    "op",
    "op no",
    "step",
    "description",
)
_MACHINE = ("resource", "machine", "work centre", "work center", "bay")
_START = ("start", "starts", "start time", "start date", "planned start", "begin", "from")
_DAY = ("date", "day")


def read(problem: SchedulingProblem, sheet: Sheet) -> Given:
    headers, say = [split_header(header)[0] for header in sheet.headers], Wording(problem)

    def columns(names: Collection[str]) -> list[list[str]]:
        return [
            [label(row[at]) for row in sheet.rows] for at, header in enumerate(headers) if header in names
        ]

    if not (columns(_TASK) and columns(_START)):
        raise InputError(
            f"{sheet.origin} is not a schedule. Give it the columns Job, Task, Machine and Start."
        )
    blank = [""] * len(sheet.rows)
    jobs, machines, starts = (next(iter(columns(names)), blank) for names in (_JOB, _MACHINE, _START))
    days = next((read_column(sheet, at, "day").cells for at, h in enumerate(headers) if h in _DAY), blank)
    known = {
        (key(job), key(name)): task
        for task in problem.tasks
        for job, name in [(task.job, task.title), ("", task.title), ("", task.name), (task.job, task.label)]
    }
    resources, rows, strangers = Index(list(problem.resources), problem.words.machine), list[Row](), []
    for row, names in enumerate(zip(*columns(_TASK), strict=True)):
        found = (known.get((job, key(name))) for job in (key(jobs[row]), "") for name in names if name)
        if not (task := next(filter(None, found), None)):
            strangers.append(f"{jobs[row]} {names[0]}".strip())
        elif has_value(starts[row]):
            at = resources.find(machines[row])
            machine = resources.names[at] if at is not None else machines[row] or next(iter(task.modes))
            place, said = f"{sheet.origin}, row {sheet.row_numbers[row]}", f"{days[row] or ''} {starts[row]}"
            rows.append(
                {"job": task.job, "task": task.label, "resource": machine, "start": _time(say, said, place)}
            )
    return Given({"tasks": rows}, notes=left_out(sheet, strangers))


def _time(say: Wording, said: str, place: str) -> int | str:
    if not say.words.plain:
        return say.cell(round(say.words.calendar.moment(said, place)))
    if not said.strip().isdecimal():
        raise InputError(f'{place}: "{said.strip()}" is not a time. This problem counts in whole numbers.')
    return int(said)
