"""How much memory a solve takes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from evals.figures import Row


@contextmanager
def peak_memory() -> Iterator[Row]:
    """Keeps `megabytes` at the most that this process and its children have held together."""
    peak, done, process = {"megabytes": 0}, threading.Event(), psutil.Process()

    def watch() -> None:
        while True:
            with suppress(psutil.Error):
                held = sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
                peak["megabytes"] = max(peak["megabytes"], round(held / 2**20))
            if done.wait(0.2):
                return

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield peak
    finally:
        done.set()
