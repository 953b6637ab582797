"""Checks a schedule against its problem, from the plan's own rows. It uses nothing of the search."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ontology.classes.scheduling.frozen import slots
from ontology.classes.scheduling.problem import NO_MACHINE, WEEK, Condition, SchedulingProblem, Span
from ontology.classes.scheduling.wording import Wording, sentence
from ontology.classes.shared.names import label
from ontology.phrasing import listed
from ontology.plan import Plan


def check(problem: SchedulingProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    checker = _Checker(problem, plan)
    return list(checker.rows()) or [
        *checker.work(),
        *checker.links(),
        *checker.machines(),
        *checker.pools(),
        *checker.conditions(),
        *checker.figures(),
    ]


class _Checker:
    def __init__(self, problem: SchedulingProblem, plan: Plan) -> None:
        self.problem, self.plan, self.say = problem, plan, Wording(problem)
        self.slots, self.downs = slots(problem, plan.tables), problem.of_kind("down")
        self.on: dict[str, list[int]] = defaultdict(list)
        for at, slot in sorted(self.slots.items(), key=lambda item: item[1].start):
            self.on[slot.machine] += [at] * (slot.end > slot.start and slot.machine in problem.resources)

    def rows(self) -> Iterator[str]:
        rows = Counter(
            (label(row.get("job")), label(row.get("task"))) for row in self.plan.tables.get("tasks", [])
        )
        for at, task in enumerate(self.problem.tasks):
            count, name = rows.pop((task.job, task.label), 0), self.say.task(at)
            if at not in self.slots:
                yield f"The plan gives {name} no time."
            elif count > 1:
                yield f"The plan has {name} {count} times."
            elif at not in self.problem.frozen and self.slots[at].machine not in task.modes:
                able = listed([*map(self.say.resource, task.modes)], word="or")
                yield f"The plan puts {name} on {self.slots[at].machine or 'nothing'}, and it needs {able}."
        yield from (f"The plan has {' '.join(filter(None, names))}, which is no task." for names in rows)

    def _closed(self, held: Sequence[str], start: int, end: int) -> list[Span]:
        """The stretches between two moments in which any of these resources is not there."""
        weeks = {self.problem.resources[name].week for name in held} if held else {self.problem.week}
        found = [
            (down.time, end if down.until is None else down.until)
            for down in self.downs
            if not down.resources or set(held) & set(down.resources)
        ]
        for week in (week for week in weeks if week is not None):
            edges = [0, *(edge for span in week for edge in span), WEEK]
            for base in range(start // WEEK * WEEK, end, WEEK):
                found += [(base + a, base + b) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        return _joined([(max(a, start), min(b, end)) for a, b in found])

    def work(self) -> Iterator[str]:
        now, when = self.problem.now, self.say.when
        for at, task in enumerate(self.problem.tasks):
            slot, name, frozen = self.slots[at], self.say.task(at), self.problem.frozen.get(at)
            if frozen and (slot.machine, slot.start) != (frozen.machine, frozen.start):
                yield f"The plan moves {name}, which began at {when(frozen.start)}."
                continue
            if frozen and frozen.end is not None:
                yield from [f"The plan moves the end of {name}, which is done."] * (slot.end != frozen.end)
                continue
            held = [*[slot.machine] * (slot.machine != NO_MACHINE), *task.needs]
            closed = self._closed(held, now if frozen else slot.start, slot.end)
            pauses = _joined([*(frozen.pauses if frozen else ()), *closed])
            worked, needed = slot.end - slot.start - sum(b - a for a, b in pauses), task.modes[slot.machine]
            if not frozen and slot.start < now:
                yield f"The plan starts {name} at {when(slot.start)}, which is before {when(now)}."
            elif not frozen and closed and closed[0][0] == slot.start:
                yield f"The plan starts {name} at {when(slot.start)}, when nobody can work on it."
            elif worked != needed and not (frozen and slot.end == now and worked > needed):
                given, wanted = self.say.work(worked), self.say.work(needed)
                yield f"The plan gives {name} {given} of work, and it needs {wanted}."
            elif (closed and closed[-1][1] == slot.end) or pauses != list(slot.pauses):
                yield f"The plan misreports when {name} pauses or ends."

    def links(self) -> Iterator[str]:
        for link in self.problem.links:
            first, second = self.slots[link.first], self.slots[link.second]
            since = first.start if link.from_start else first.end
            short = since + link.lag - (second.end if link.to_end else second.start)
            if short > 0 and link.second not in self.problem.frozen:
                yield f"The plan misses this by {self.say.length(short)}: {self.say.link(link)}."

    def _changeover(self, machine: str, one: int, other: int) -> int:
        return self.problem.changeover(
            machine, self.problem.tasks[one].family, self.problem.tasks[other].family
        )

    def machines(self) -> Iterator[str]:
        for machine, queue in self.on.items():
            for one, other in pairwise(queue):
                free, start = self.slots[one].end, self.slots[other].start
                pair, where = f"{self.say.task(one)} and {self.say.task(other)}", self.say.resource(machine)
                if other in self.problem.frozen:
                    continue
                if start < free:
                    yield f"The plan has {pair} on {where} together, at {self.say.when(start)}."
                elif needed := self._changeover(machine, one, other):
                    left = start - free - sum(b - a for a, b in self._closed([machine], free, start))
                    if left < needed:
                        yield (
                            f"The plan leaves {self.say.work(left)} between {pair} on {where}, "
                            f"and the changeover takes {self.say.work(needed)}."
                        )

    def pools(self) -> Iterator[str]:
        """Work that is under way goes on whoever is away, so only other work can be too much."""
        changes: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
        for at, slot in self.slots.items():
            for pool, amount in self.problem.tasks[at].needs.items() if slot.end > slot.start else ():
                free = at not in self.problem.frozen
                changes[pool] += [(slot.start, amount, free), (slot.end, -amount, -free)]
        for away in self.problem.of_kind("away"):
            for pool in away.resources:
                changes[pool] += [(away.time, int(away.amount), 0), (away.until or 0, -int(away.amount), 0)]
        for pool, steps in changes.items():
            capacity, used, planned = self.problem.resources[pool].capacity, 0, 0
            for (time, amount, count), (following, _, _) in pairwise(sorted(steps)):
                used, planned = used + amount, planned + count
                if following > time and planned and capacity is not None and used > capacity:
                    yield f"The plan is {used - capacity} short of {pool} at {self.say.when(time)}."
                    break

    def conditions(self) -> Iterator[str]:
        for each in self.problem.conditions:
            if not self._keeps(each):
                yield sentence(f"the plan breaks this: {self.say.condition(each)}")

    def _keeps(self, each: Condition) -> bool:
        frozen = self.problem.frozen
        free = [self.slots[at] for at in each.tasks if at not in frozen]
        match each.kind:
            case "release":
                return all(slot.start >= each.time for slot in free)
            case "deadline":
                undone = (at for at in each.tasks if at not in frozen or frozen[at].end is None)
                return all(self.slots[at].end <= each.time for at in undone)
            case "pin":
                return all(slot.start == each.time for slot in free)
            case "on" | "not_on":
                return all((slot.machine in each.resources) == (each.kind == "on") for slot in free)
            case "unbroken":
                return not any(slot.pauses for slot in free)
            case "cap":
                return self._values()[each.subject[0]] <= each.amount + 1e-6
        return True

    def _values(self) -> dict[str, float]:
        dues = self.problem.dues
        late = [max(0, *(self.slots[at].end - due.time for at in due.tasks)) for due in dues]
        pairs = [(machine, *pair) for machine, queue in self.on.items() for pair in pairwise(queue)]
        return {
            "makespan": max(0, *(slot.end - self.problem.origin for slot in self.slots.values())),
            "lateness": sum(minutes * due.weight for minutes, due in zip(late, dues, strict=True)),
            "late_jobs": len(late) - late.count(0),
            "changeover": sum(self._changeover(*pair) for pair in pairs) if self.problem.changeovers else 0,
        }

    def figures(self) -> Iterator[str]:
        values, plan = self._values(), self.plan
        stated = [(name.removesuffix("_min"), value) for name, value in plan.figures.items()]
        for goal, value in [(self.problem.goal, plan.objective), *stated]:
            if value is None or not math.isclose(value, values.get(goal, math.nan), abs_tol=0.006):
                yield f"The plan gives {value} as its {goal}, which is {values.get(goal, 'no figure')}."
        if plan.bound is not None and plan.bound > values[self.problem.goal] + 0.006:
            yield f"The plan's bound, {plan.bound:g}, is above its own objective."


def _joined(spans: list[Span]) -> list[Span]:
    found: list[Span] = []
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if found and found[-1][1] >= start:
            start, end = found[-1][0], max(found.pop()[1], end)
        found.append((start, end))
    return found
