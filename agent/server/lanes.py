"""Runs each call in a process of its own, within the limits, and kills it when the caller gives up."""

import multiprocessing
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

import anyio
import psutil

from agent.server.limits import Limits
from agent.server.logs import traced
from agent.server.worker import Job, Record, work
from ontology.tables.limits import MEGABYTE

LOOK_EVERY = 0.1
"""Seconds between two looks at a worker's time and memory."""


def prepare_workers() -> None:
    """Workers are forked from a process that has no threads, no caller's data, and everything loaded."""
    # A "solvers" folder in the working folder must not shadow ours.
    os.environ["PYTHONSAFEPATH"] = "1"
    multiprocessing.set_forkserver_preload(["agent.server.preloaded"])


def _context() -> Any:
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    return multiprocessing.get_context("forkserver" if forks else "spawn")


class Lane:
    def __init__(self, limits: Limits) -> None:
        self.limits, self.running, self.waiting = limits, 0, 0
        self._workers = anyio.Semaphore(limits.workers)

    @property
    def full(self) -> bool:
        return self.running + self.waiting >= self.limits.workers + self.limits.queue

    async def run(self, job: Job, record: Record, heard: Callable[[], Awaitable[None]]) -> None:
        """Fills in the record as the work goes on, and calls `heard` at each new stage."""
        if self.full:
            record.fail(
                "busy",
                f"The server is busy: {self.running + self.waiting} calls are in hand. Try again shortly.",
            )
            return
        self.waiting += 1
        try:
            await self._workers.acquire()
        finally:
            self.waiting -= 1
        self.running += 1
        try:
            await self._watched(job, record, heard)
        finally:
            self.running -= 1
            self._workers.release()

    async def _watched(self, job: Job, record: Record, heard: Callable[[], Awaitable[None]]) -> None:
        receiving, sending = _context().Pipe(duplex=False)
        process = _context().Process(target=work, args=(job, sending), daemon=True)
        with receiving:
            try:
                with sending:
                    await anyio.to_thread.run_sync(process.start)
            except (OSError, EOFError) as error:
                record.fault = traced(error)
                record.fail("crashed", "The server could not start a worker. Try again shortly.")
                return
            started = time.monotonic()
            try:
                while not record.outcome:
                    news = await anyio.to_thread.run_sync(_news, receiving)
                    vars(record).update(news)
                    if "stage" in news:
                        await heard()
                    if not record.outcome:
                        self._hold_to_limits(process, time.monotonic() - started, record)
            finally:
                record.seconds = time.monotonic() - started
                with anyio.CancelScope(shield=True):
                    await anyio.to_thread.run_sync(_end, process)

    def _hold_to_limits(self, process: BaseProcess, seconds: float, record: Record) -> None:
        if seconds > self.limits.seconds:
            record.fail(
                "out_of_time",
                f"The work was stopped at {self.limits.seconds:g} s, the server's limit. "
                "Give a shorter time_limit, less effort or a smaller problem.",
            )
        elif _resident(process) > self.limits.memory * MEGABYTE:
            record.fail(
                "out_of_memory",
                f"The work was stopped at {self.limits.memory} MB of memory, the server's limit. "
                "Give a smaller problem.",
            )


def _news(receiving: Connection) -> dict[str, Any]:
    try:
        return dict(receiving.recv()) if receiving.poll(LOOK_EVERY) else {}
    except (EOFError, OSError):
        message = "The solver stopped without an answer. If memory ran out, try a smaller problem."
        return {"outcome": "crashed", "error": message}


def _family(process: BaseProcess) -> list[psutil.Process]:
    """An engine may start programs of its own."""
    with suppress(psutil.Error):
        if process.is_alive():
            head = psutil.Process(process.pid)
            return [head, *head.children(recursive=True)]
    return []


def _resident(process: BaseProcess) -> int:
    total = 0
    for member in _family(process):
        with suppress(psutil.Error):
            total += member.memory_info().rss
    return total


def _end(process: BaseProcess) -> None:
    for member in _family(process):
        with suppress(psutil.Error):
            member.kill()
    process.join()
    process.close()
