"""Reads a plan's tables, and finds what an earlier plan has already done."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ontology.classes.scheduling.problem import NO_MACHINE, Frozen, SchedulingProblem, Span, Words
from ontology.classes.shared.names import label
from ontology.errors import InputError
from ontology.plan import Row

Tables = Mapping[str, Sequence[Row]]


@dataclass(frozen=True)
class Slot:
    machine: str
    start: int
    end: int
    pauses: tuple[Span, ...] = ()


def time_of(cell: int | float | str | None, words: Words) -> int:
    """Raises InputError."""
    if isinstance(cell, int | float) and cell == int(cell):
        return int(cell)
    if words.plain or not isinstance(cell, str):
        raise InputError(f'The plan has "{cell}" for a time.')
    return round(words.calendar.moment(cell, "The plan"))


def slots(problem: SchedulingProblem, tables: Tables) -> dict[int, Slot]:
    """By task, for the rows that name one and have times that can be read."""
    known = {(task.job, task.label): at for at, task in enumerate(problem.tasks)}

    def timed(name: str) -> list[tuple[int, Row, Span]]:
        found = []
        for row in tables.get(name, []):
            if (at := known.get((label(row.get("job")), label(row.get("task"))))) is not None:
                with suppress(InputError):
                    start = time_of(row.get("start"), problem.words)
                    found.append((at, row, (start, time_of(row.get("end", start), problem.words))))
        return found

    pauses = defaultdict(list)
    for at, _, span in timed("pauses"):
        pauses[at].append(span)
    return {
        at: Slot(
            NO_MACHINE if NO_MACHINE in problem.tasks[at].modes else label(row.get("resource")),
            *span,
            tuple(pauses[at]),
        )
        for at, row, span in timed("tasks")
    }


def frozen(problem: SchedulingProblem, tables: Tables) -> dict[int, Frozen]:
    """Work under way stays where it is, unless it is cut off and cannot resume. It then starts again."""
    now, found = problem.now, {}
    for at, slot in slots(problem, tables).items():
        if slot.start < now and slot.end <= now:
            found[at] = Frozen(slot.machine, slot.start, slot.end, slot.pauses)
        elif slot.start < now and slot.machine in problem.tasks[at].modes and not _cut_off(problem, at, slot):
            pauses = tuple((start, min(end, now)) for start, end in slot.pauses if start < now)
            found[at] = Frozen(slot.machine, slot.start, None, pauses)
    return found


def _cut_off(problem: SchedulingProblem, task: int, slot: Slot) -> bool:
    held = {slot.machine, *problem.tasks[task].needs}
    return any(
        down.time < slot.end
        and (down.until is None or (task in problem.unbroken and down.until > problem.now))
        for down in problem.of_kind("down")
        if not down.resources or held.intersection(down.resources)
    )
