"""How hard a plan works each resource."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import accumulate

from ontology.classes.scheduling.problem import SchedulingProblem
from solvers.scheduling.report import Slots, changeovers, end_of
from solvers.scheduling.timetable import Timetable


@dataclass(frozen=True)
class Load:
    name: str
    tasks: int
    share: float
    """Of its open time and capacity between the plan's start and its end, in percent."""
    peak: int


def loads(problem: SchedulingProblem, placed: Slots) -> list[Load]:
    """Of those that are used, the busiest first."""
    timetable, end = Timetable(problem), end_of(list(placed), placed)
    work, counts = Counter[str](), Counter[str]()
    changes: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for at, slot in placed.items():
        worked = slot.end - slot.start - sum(b - a for a, b in slot.pauses)
        for name, amount in ({slot.machine: 1} | problem.tasks[at].needs).items():
            if name in problem.resources and worked > 0:
                work[name] += amount * worked
                counts[name] += 1
                changes[name] += [(slot.start, amount), (slot.end, -amount)]
    for machine, _, _, minutes in changeovers(problem, placed):
        work[machine] += minutes
    found = []
    for name, minutes in work.items():
        windows = timetable.windows((name,))
        spans = [(0, end)] if windows is None else windows
        open_time = sum(max(min(b, end) - max(a, problem.origin), 0) for a, b in spans)
        share = 100 * minutes / max(open_time * (problem.resources[name].capacity or 1), minutes)
        found.append(
            Load(name, counts[name], share, max(accumulate(step for _, step in sorted(changes[name]))))
        )
    return sorted(found, key=lambda load: -load.share)
