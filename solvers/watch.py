"""Ends a solving process that hangs, or that is about to take all the memory."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from ontology.instance import Config
from ontology.phrasing import number

LOOK_EVERY = 0.5
IDLE_SECONDS = 60
"""A solver that computes for under a second in so long is stuck."""
GRACE_SECONDS, OVERRUN, BACKSTOP_SECONDS = 300, 5, 60
"""A solve may be silent for the grace, which covers compiling and fitting, and so many times its limit."""
UNDECLARED_SECONDS = 3600
LEAST_FREE, LARGE = 0.03, 0.25
"""Shares of the machine's memory. A solver is to blame for a shortage only if it is large."""


@dataclass(frozen=True)
class Allowance:
    """For how many seconds of computing the child may be silent from now on."""

    seconds: float


declare: Callable[[Allowance], None] | None = None
"""In a solving process, tells the parent."""


def expect(config: Config) -> None:
    """A solve with this configuration begins."""
    if declare:
        limit = config.time_limit or BACKSTOP_SECONDS * max(config.effort, 1)
        declare(Allowance(GRACE_SECONDS + OVERRUN * limit))


class Watch:
    """Looks at a process and its own children, for the length of a `with` block.

    It counts looks and computing, and not the clock, so a busy or a suspended machine condemns no solver.
    """

    def __init__(self, pid: int, end: Callable[[], None]) -> None:
        self.verdict = ""
        """Why the process was ended, with the remedy."""
        self._pid, self._end, self._over = pid, end, threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._allowed, self._silent, self._idle = float(UNDECLARED_SECONDS), 0.0, 0.0

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        self._thread.join()

    def heard(self, message: object) -> None:
        self._silent = self._idle = 0.0
        if isinstance(message, Allowance):
            self._allowed = message.seconds

    def _watch(self) -> None:
        seen = stirred = 0.0
        while not (self.verdict or self._over.wait(LOOK_EVERY)):
            computed, greedy = _usage(self._pid)
            self._silent += min(max(computed - seen, 0), LOOK_EVERY)
            self._idle, seen = self._idle + LOOK_EVERY, computed
            if abs(computed - stirred) >= 1:
                self._idle, stirred = 0.0, computed
            if greedy:
                self.verdict = "it was using up the machine's memory. Try a smaller problem."
            elif self._idle > IDLE_SECONDS:
                self.verdict = f"it did nothing for {number(IDLE_SECONDS)} s. Try again, or another seed."
            elif self._silent > self._allowed:
                self.verdict = (
                    f"it gave no sign of progress for {number(self._allowed)} s. "
                    "Try a smaller problem, or allow more with a time limit or a higher effort."
                )
        if self.verdict:
            self._end()


def _usage(pid: int) -> tuple[float, bool]:
    """The seconds that the family has computed, and whether it is exhausting the memory."""
    import psutil

    seconds, resident, machine = 0.0, 0, psutil.virtual_memory()
    with suppress(psutil.Error):
        for member in [head := psutil.Process(pid), *head.children(recursive=True)]:
            seconds += sum(member.cpu_times()[:4])
            resident += member.memory_info().rss
    return seconds, machine.available < LEAST_FREE * machine.total and resident > LARGE * machine.total
