"""A problem as the compiled loops take it. A `first_` array says where each item's run starts in others."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
NEVER = 2**40
NONE = -1
MAKESPAN, LATENESS, LATE_JOBS, CHANGEOVER = range(4)
FROM_START, TO_END = 1, 2
"""The bits of a link's kind."""
COSTS = 5
"""A cost is how far hard limits are broken, three goals in their order, and the sum of all ends."""


class Shop(NamedTuple):
    first_mode: Ints
    machine: Ints
    """By mode, like the next two. A mode is one way to do a task."""
    duration: Ints
    calendar: Ints
    pauses: Ints
    """By task, like the next five."""
    family: Ints
    job: Ints
    release: Ints
    deadline: Ints
    pin: Ints
    ranked: Ints
    """The tasks, each after all that it waits for."""
    first_link: Ints
    link_from: Ints
    link_lag: Ints
    link_kind: Ints
    first_need: Ints
    need_pool: Ints
    need_amount: Ints
    capacity: Ints
    absences: Ints
    """Rows of pool, start, end and amount."""
    first_window: Ints
    opens: Ints
    closes: Ints
    worked: Ints
    """By window: its calendar's open time before it."""
    horizon: int
    """Calendars are known up to here. Each then has one endless window, which no plan may use."""
    machine_calendar: Ints
    machine_table: Ints
    changeovers: NDArray[np.int32]
    """By table and two families."""
    due: Ints
    weight: Ints
    goals: Ints
    """Three of them, or NONE."""
    caps: Ints
    """By goal."""
    fills_gaps: bool
    """Whether a task may go on a machine ahead of one that was placed before it."""


class Bench(NamedTuple):
    """One thread's working space, which holds the schedule that was last built."""

    key: Ints
    order: Ints
    mode: Ints
    start: Ints
    end: Ints
    cost: Ints
    queue: Ints
    """By machine, its tasks in order of time."""
    queued: Ints
    floor: Ints
    times: Ints
    """The moments at which the use of pools changes."""
    use: Ints
    job_end: Ints
    figures: Ints
    counters: Ints


STEPS, WORK, RANDOM = range(3)
"""The counters: how many `times` there are, the work done so far, and the random state."""


class Schedule(NamedTuple):
    cost: tuple[int, ...]
    start: Ints
    mode: Ints

    @property
    def valid(self) -> bool:
        return not self.cost[0]

    @property
    def rank(self) -> tuple[int, ...]:
        return self.cost[:-1]


def ints(*shape: int) -> Ints:
    return np.zeros(shape, np.int64)


def owners(firsts: Ints) -> Ints:
    """For each entry of the runs, whose it is."""
    return np.repeat(np.arange(len(firsts) - 1), np.diff(firsts))


def bench_for(shop: Shop, seed: int) -> Bench:
    tasks, machines = len(shop.job), len(shop.machine_table)
    longest = int(np.bincount(shop.machine + 1, minlength=2)[1:].max())
    steps = 2 * (tasks + len(shop.absences)) + 2
    return Bench(
        key=ints(tasks),
        order=shop.ranked.copy(),
        mode=ints(tasks),
        start=ints(tasks),
        end=ints(tasks),
        cost=ints(COSTS),
        queue=ints(machines, longest),
        queued=ints(machines),
        floor=ints(machines),
        times=ints(steps),
        use=ints(steps, len(shop.capacity)),
        job_end=ints(len(shop.due)),
        figures=ints(len(shop.caps)),
        counters=np.array([0, 0, 1 + seed * 7919 % 2_147_483_646], np.int64),
    )
