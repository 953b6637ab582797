"""Shows the stage and the elapsed time of long work, on standard error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn


class Stages:
    """A terminal gets one line that is redrawn and then cleared. A pipe gets a line for each stage."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False)
        self._live: Progress | None = None
        self._started = time.monotonic()

    @contextmanager
    def shown(self) -> Iterator[None]:
        self._started = time.monotonic()
        if not self._console.is_interactive:
            yield
            return
        columns = (SpinnerColumn(), TextColumn("{task.description}"), TimeElapsedColumn())
        with Progress(
            *columns, console=self._console, transient=True, refresh_per_second=4, redirect_stdout=False
        ) as self._live:
            self._live.add_task("Starting")
            yield

    def __call__(self, stage: str) -> None:
        if self._live:
            self._live.update(self._live.task_ids[0], description=stage)
        else:
            self._console.print(f"{stage} ({time.monotonic() - self._started:.0f} s)")
