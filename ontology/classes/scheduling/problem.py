"""A scheduling problem. Times are whole minutes from the midnight that begins the plan's first day."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ontology.classes.shared.days import Calendar
from ontology.phrasing import DAY
from ontology.plan import Row

WEEK = 7 * DAY
NO_MACHINE = ""
Goal = Literal["makespan", "lateness", "late_jobs", "changeover"]
Span = tuple[int, int]
Week = tuple[Span, ...] | None
"""The open stretches of the first seven days, which then repeat. None is round the clock."""


@dataclass(frozen=True)
class Resource:
    """A machine does one task at a time. Any other resource is a pool, such as a crew."""

    name: str
    machine: bool
    capacity: int | None
    """None only while a conflict is sought, for no limit."""
    week: Week
    original: str
    """The name of its row, which several identical machines share."""


@dataclass(frozen=True)
class Task:
    name: str
    """Unique. `job` and `label` together are too."""
    job: str
    label: str
    title: str
    modes: dict[str, int]
    """The minutes of work on each machine that can do it, or on NO_MACHINE."""
    needs: dict[str, int]
    family: str
    place: str


@dataclass(frozen=True)
class Link:
    """The second task starts (or ends) at least `lag` after the first ends (or starts)."""

    first: int
    second: int
    lag: int = 0
    from_start: bool = False
    to_end: bool = False
    name: str = ""
    """Of its requirement. The order of a job's steps has none."""
    place: str = ""


@dataclass(frozen=True)
class Condition:
    """A hard requirement, from a cell or a rule.

    "down" closes `resources`, or with none everything, from `time` to `until`, which is None if for good.
    "away" takes `amount` from a pool. "cap" holds the goal `subject` at `amount`.
    """

    kind: Literal["release", "deadline", "pin", "on", "not_on", "unbroken", "down", "away", "cap"]
    name: str
    subject: tuple[str, ...] = ()
    """The jobs or tasks, as they were named. None stands for all."""
    tasks: tuple[int, ...] = ()
    resources: tuple[str, ...] = ()
    time: int = 0
    until: int | None = None
    amount: float = 0


@dataclass(frozen=True)
class Due:
    """When a job, or a task on its own, should be done. No task has two."""

    name: str
    tasks: tuple[int, ...]
    time: int
    weight: float = 1


@dataclass(frozen=True)
class Frozen:
    """A task that began before now, as the earlier plan had it."""

    machine: str
    start: int
    end: int | None
    """None if it is still under way."""
    pauses: tuple[Span, ...] = ()
    """Those before now."""


@dataclass(frozen=True)
class Words:
    """How times and things are called. A `plain` problem counts time in bare numbers."""

    calendar: Calendar
    plain: bool = False
    job: str = "job"
    task: str = "task"
    machine: str = "machine"


@dataclass(frozen=True)
class SchedulingProblem:
    tasks: list[Task]
    resources: dict[str, Resource]
    links: list[Link]
    conditions: list[Condition]
    dues: list[Due]
    changeovers: dict[tuple[str, str, str], int]
    """By machine and two families, where "" is any."""
    week: Week
    """For tasks that need no resource."""
    origin: int
    """When the plan starts."""
    now: int
    """No task that is not frozen starts earlier."""
    frozen: dict[int, Frozen]
    goal: Goal
    words: Words
    timed_rules: tuple[Row, ...] = ()
    """When each was said. A plan carries these, so that "until 14:00" means the same a day later."""

    def of_kind(self, *kinds: str) -> list[Condition]:
        return [each for each in self.conditions if each.kind in kinds]

    @cached_property
    def unbroken(self) -> set[int]:
        return {task for each in self.of_kind("unbroken") for task in each.tasks}

    @cached_property
    def goals(self) -> list[Goal]:
        """The goal, and then those that break ties."""
        dated: list[Goal] = ["lateness"] if self.dues else []
        changing: list[Goal] = ["changeover"] if self.changeovers else []
        return list(dict.fromkeys([self.goal, *dated, "makespan", *changing]))[:3]

    def changeover(self, machine: str, first: str, second: str) -> int:
        """The most particular entry holds. Within one family, only one that names it twice does."""
        pairs = [(first, second), *([("", second), (first, ""), ("", "")] if first != second else [])]
        keys = ((where, *pair) for pair in pairs for where in (self.resources[machine].original, ""))
        return next((self.changeovers[key] for key in keys if key in self.changeovers), 0)
