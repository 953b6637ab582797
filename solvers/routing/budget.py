"""When the search stops."""

import time

from ontology.instance import Config
from solvers import progress

WORK_PER_SECOND = 150_000_000
"""Roughly. A unit of work is about that of looking at one place for a stop."""
BACKSTOP_SECONDS = 45
BACKSTOP_SECONDS_PER_STOP = 0.02


def usual_work(stops: int) -> float:
    """Of each of the two chains: about a second for 100 stops, and six for 1,000."""
    return WORK_PER_SECOND * (0.004 + min(1e-4 * stops**2, 0.01 * stops, 0.2 * stops**0.5))


class Budget:
    """Counts work, so that runs repeat, or seconds where the user set a time limit."""

    def __init__(self, config: Config, stops: int) -> None:
        self._began = time.monotonic()
        self.by_clock = config.time_limit is not None
        backstop = max(config.effort, 1) * (BACKSTOP_SECONDS + BACKSTOP_SECONDS_PER_STOP * stops)
        self.seconds = config.time_limit or backstop
        self.allowed = self.seconds * WORK_PER_SECOND if self.by_clock else config.effort * usual_work(stops)
        self.work = 0
        self.backstop_fired = False

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def spent(self) -> float:
        """The share that is gone, which is all of it once the user has asked to stop."""
        clock = self.elapsed / self.seconds
        if progress.stopping():
            return 1
        if self.by_clock:
            return clock
        self.backstop_fired |= clock >= 1 and self.work < self.allowed
        return 1 if self.backstop_fired else self.work / self.allowed
