"""Runs one function over many items: one after another, in local processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Protocol, TypeVar

from ontology.configuration import home_folder
from ontology.errors import InputError, OptalkError
from solvers.children import portable
from solvers.extras import lacks_extra

Item = TypeVar("Item")
Result = TypeVar("Result")

STARTS = 3
"""How often local workers are started for one batch, if they keep dying."""
CONNECT_SECONDS = 10


class Executor(Protocol):
    def map(
        self,
        function: Callable[[Item], Result],
        items: Sequence[Item],
        progress: Callable[[int, Result], None] | None = None,
    ) -> list[Result]:
        """The results in the items' order, or the error of the first item that fails.

        `function` (a module's own, or a `partial` of one), the items and the results must pickle.
        `progress` hears each item's index and result as it finishes, in the caller's thread.
        """


def choose_executor(workers: int = 1, cluster: str | None = None) -> Executor:
    """Nothing is started or connected until `map` is called, and nothing outlives that call."""
    return Cluster(cluster) if cluster else Processes(workers) if workers > 1 else Serial()


class Serial:
    def map(
        self,
        function: Callable[[Item], Result],
        items: Sequence[Item],
        progress: Callable[[int, Result], None] | None = None,
    ) -> list[Result]:
        results = []
        for index, item in enumerate(items):
            results.append(function(item))
            if progress:
                progress(index, results[-1])
        return results


class _Pooled:
    def pool(self, items: int) -> AbstractContextManager[futures.Executor]:
        raise NotImplementedError

    def map(
        self,
        function: Callable[[Item], Result],
        items: Sequence[Item],
        progress: Callable[[int, Result], None] | None = None,
    ) -> list[Result]:
        results: dict[int, Result] = {}
        for _ in range(STARTS):
            if left := [index for index in range(len(items)) if index not in results]:
                with suppress(futures.BrokenExecutor), self.pool(len(left)) as pool:
                    jobs = {pool.submit(_carried, function, items[index]): index for index in left}
                    for index, result in _finished(jobs):
                        results[index] = result
                        if progress:
                            progress(index, result)
        if len(results) < len(items):
            raise OptalkError(f"The workers died {STARTS} times. If memory ran out, use fewer --workers.")
        return [results[index] for index in range(len(items))]


@dataclass(frozen=True)
class Threads(_Pooled):
    """For work that waits on a server."""

    count: int

    @contextmanager
    def pool(self, items: int) -> Iterator[futures.Executor]:
        pool = futures.ThreadPoolExecutor(self.count)
        try:
            yield pool
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


@dataclass(frozen=True)
class Processes(_Pooled):
    count: int

    @contextmanager
    def pool(self, items: int) -> Iterator[futures.Executor]:
        # Forking a process that has threads, as one with a model does, can deadlock.
        context = multiprocessing.get_context("spawn")
        watched, lifeline = context.Pipe(duplex=False)
        given = watched, str(home_folder().absolute())
        pool = futures.ProcessPoolExecutor(min(self.count, items), context, _start_worker, given)
        try:
            yield pool
        finally:
            lifeline.close()
            pool.shutdown()
            watched.close()


@dataclass(frozen=True)
class Cluster(_Pooled):
    """The scheduler hands the work of a lost worker to the others."""

    address: str

    @contextmanager
    def pool(self, items: int) -> Iterator[futures.Executor]:
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise InputError(lacks_extra("cluster", "A Dask cluster")) from None
        try:
            client = Client(self.address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, AssertionError) as error:
            raise InputError(
                f"No Dask scheduler answers at {self.address} ({error}). "
                "Start one with `dask scheduler`, and give its address as tcp://HOST:8786."
            ) from None
        with client:
            try:
                client.wait_for_workers(1, timeout=CONNECT_SECONDS)
            except TimeoutError:
                raise InputError(
                    f"The scheduler has no workers. Start one with `dask worker {self.address}`."
                ) from None
            try:
                yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
            except KilledWorker:
                raise OptalkError("One item killed worker after worker. Give them more memory.") from None
            except futures.CancelledError:
                raise OptalkError(f"The scheduler at {self.address} dropped the work. Check it.") from None


def _finished(jobs: dict[futures.Future[Result], int]) -> Iterator[tuple[int, Result]]:
    """After a failure, earlier items are still awaited, so that the error is the one a serial run meets."""
    waiting, failed = set(jobs.values()), None
    for job in futures.as_completed(jobs):
        waiting.remove(jobs[job])
        if not job.exception():
            yield jobs[job], job.result()
        elif not failed or jobs[job] < jobs[failed]:
            failed = job
        if failed and all(index > jobs[failed] for index in waiting):
            failed.result()


def _carried(function: Callable[[Item], Result], item: Item) -> Result:
    """An error that pickle cannot rebuild would pass for a dead worker, so its name and words travel."""
    try:
        return function(item)
    except Exception as error:
        if (sent := portable(error)) is error:
            raise
        raise sent from error


def _start_worker(watched: Connection, home: str) -> None:
    """A worker ends when its parent closes the lifeline or dies. Ctrl-C is the parent's to handle."""

    def watch() -> None:
        with suppress(OSError):
            watched.poll(None)
        os._exit(0)

    os.environ["OPTALK_HOME"] = home
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
