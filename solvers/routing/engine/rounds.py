"""Two threads that work side by side, in rounds between which they can compare notes.

Where numba is held to one thread, the same work is done in turn.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from typing import Any, cast

from numba.core import config

from solvers.routing.budget import WORK_PER_SECOND, Budget

Job = Callable[[int], int]
"""Does about so much work, and returns how much it did. Less than was asked means that it has finished."""

_ROUNDS = 40
_LONGEST_SECONDS = 0.05
_SECONDS_PER_STOP = 2e-5
_LEAST = WORK_PER_SECOND // 10_000
_SLICE = WORK_PER_SECOND // 500


class Rounds:
    def __init__(self, budget: Budget, helper: Executor, stops: int) -> None:
        self.budget, self._helper = budget, helper
        self._work = self._most = max(_LONGEST_SECONDS, _SECONDS_PER_STOP * stops) * WORK_PER_SECOND

    def until(self, share: float) -> Iterator[float]:
        """Until that share of the budget is spent, yields how far this stage has come, from 0 to 1."""
        began = self.budget.spent()
        self._work = min(max(self.budget.allowed * (share - began) / _ROUNDS, _LEAST), self._most)
        while (spent := self.budget.spent()) < share:
            yield (spent - began) / (share - began)

    def play(self, jobs: Sequence[Job], share: float = 1) -> None:
        """One round, or a share of one. The outcome depends on the clock only under a time limit."""
        budget, work = self.budget, max(int(share * self._work), 1)
        ends = min(budget.elapsed + work / WORK_PER_SECOND, budget.seconds)

        def run(job: Job) -> int:
            if not budget.by_clock:
                return job(work)
            step = min(work, _SLICE)
            while job(step) >= step and budget.elapsed < ends:
                pass
            return work

        threaded = budget.by_clock or (work > _SLICE and cast(Any, config).NUMBA_NUM_THREADS > 1)
        other = self._helper.submit(run, jobs[1]) if threaded else None
        budget.work += max(run(jobs[0]), other.result() if other else run(jobs[1]), work // 20, 1)
