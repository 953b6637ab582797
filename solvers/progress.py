"""What a solve calls to show its best cost so far, and to learn that the user has seen enough.

A class that calls `improved` promises to return its best plan soon after a stop. It either polls `stopping`
or hands `on_stop` the call that interrupts its engine. Each function is cheap, may be called from any
thread, and does nothing where nobody is waiting, as in a test or in one of the many solves of a query.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ontology.phrasing import number

TELL_AFTER = 0.25
"""Seconds for which improvements are gathered, so that only the last of them is told."""


@dataclass(frozen=True)
class News:
    stage: str
    stoppable: bool = False
    """Whether a stop would now bring back a plan."""


@dataclass
class Solve:
    stopped: bool = False
    rank: tuple[float, ...] | None = None
    shown: str = ""
    timer: threading.Timer | None = None
    interrupts: list[Callable[[], object]] = field(default_factory=list)


_lock = threading.RLock()
_hear: Callable[[News], None] | None = None
_solve: Solve | None = None


def improved(cost: float, unit: str = "", rank: tuple[float, ...] | None = None) -> None:
    """A plan is in hand, and `cost` is its objective in the user's units.

    It is shown if its `rank`, by default the cost, is the lowest so far. To maximise, pass `(-cost,)`.
    """
    with _lock:
        if (solve := _solve) is None or (solve.rank is not None and (rank or (cost,)) >= solve.rank):
            return
        solve.rank, solve.shown = rank or (cost,), f"{number(cost)} {unit}".strip()
        if solve.timer is None:
            solve.timer = threading.Timer(TELL_AFTER, _tell_best, [solve])
            solve.timer.daemon = True
            solve.timer.start()


def stopping() -> bool:
    """Once true it stays so, and later phases of the solve should be skipped."""
    solve = _solve
    return solve is not None and solve.stopped


@contextmanager
def on_stop(interrupt: Callable[[], object]) -> Iterator[None]:
    """For an engine that cannot poll: `with on_stop(solver.stop_search): solver.solve(model)`.

    An earlier stop does not call it, so look at `stopping` first.
    """
    with _lock:
        interrupts = _solve.interrupts if _solve else []
        interrupts.append(interrupt)
    try:
        yield
    finally:
        with _lock:
            interrupts.remove(interrupt)


def tell(news: News) -> None:
    with _lock:
        if _hear:
            _hear(news)


def awaited() -> bool:
    return _hear is not None


@contextmanager
def heard(hear: Callable[[News], None]) -> Iterator[None]:
    """For the one who waits: `hear` gets the news of this process and of its solving children."""
    global _hear
    before, _hear = _hear, hear
    try:
        yield
    finally:
        with _lock:
            _hear = before


@contextmanager
def solving() -> Iterator[Solve]:
    """Marks the solve whose costs are shown, and which `stop` reaches."""
    global _solve
    _solve = solve = Solve()
    try:
        yield solve
    finally:
        with _lock:
            _solve = None


def stop() -> None:
    with _lock:
        if (solve := _solve) is None:
            return
        solve.stopped, interrupts = True, list(solve.interrupts)
        tell(News("Stopping, with the best plan so far"))
    for interrupt in interrupts:
        interrupt()


def _tell_best(solve: Solve) -> None:
    with _lock:
        solve.timer = None
        if solve is _solve and not solve.stopped:
            tell(News(f"Solving: best so far {solve.shown}", stoppable=True))
