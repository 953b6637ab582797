"""Shows the stage and the elapsed time of long work, on standard error."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from agent.terminal.text import plain
from solvers import progress

REPEAT_SECONDS = 5
"""How often a pipe hears more of the same stage."""


class Stages:
    """A terminal gets one line that is redrawn and then cleared. A pipe gets a line for each stage."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self._live: Progress | None = None
        self._started = self._printed = time.monotonic()
        self._subject = ""

    @contextmanager
    def shown(self) -> Iterator[None]:
        """Work in another thread draws nothing, unless the main one waits for it in here."""
        if threading.current_thread() is not threading.main_thread():
            yield
            return
        self._started, self._subject = time.monotonic(), ""
        with self._drawn(), progress.heard(self._hear):
            yield

    def _hear(self, news: progress.News) -> None:
        self(news.stage + " (Ctrl-C takes it)" * bool(news.stoppable and self._live))

    @contextmanager
    def _drawn(self) -> Iterator[None]:
        if not self._console.is_interactive:
            yield
            return
        columns = (SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn())
        with Progress(
            *columns, console=self._console, transient=True, refresh_per_second=4, redirect_stdout=False
        ) as self._live:
            self._live.add_task("Starting")
            yield

    def __call__(self, stage: str) -> None:
        """What follows a colon is a detail, which may change often."""
        now, (subject, _, detail) = time.monotonic(), stage.partition(": ")
        if self._live:
            self._live.update(self._live.task_ids[0], description=plain(stage).plain)
        elif self._console.is_interactive:
            return  # a prompt has the screen
        elif not detail or subject != self._subject or now - self._printed >= REPEAT_SECONDS:
            self._subject, self._printed = subject, now
            self._console.print(plain(f"{stage} ({now - self._started:.0f} s)"), soft_wrap=True)
