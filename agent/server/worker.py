"""The process that does one call's work. Only there are a caller's tables read."""

import multiprocessing
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from agent.server.logs import traced
from ontology.errors import OptalkError
from ontology.plan import Plan
from solvers import progress
from solvers.children import isolated

Tell = Callable[..., None]
"""Sets fields of the call's Record, by keyword, in the server's process."""
Job = Callable[[Tell], Any]


@dataclass
class Record:
    """What is known of a call so far. Only `result`, `error` and `plan` may hold a caller's data."""

    stage: str = "Waiting"
    outcome: str = ""
    domain: str | None = None
    instance: str | None = None
    """Its SHA-256."""
    engine: str | None = None
    status: str | None = None
    verified: bool = False
    seconds: float = 0
    fault: str | None = None
    result: Any = None
    error: str = ""
    plan: Plan | None = None

    def fail(self, outcome: str, error: str) -> None:
        self.outcome, self.error = outcome, error


def work(job: Job, sending: Connection) -> None:
    def tell(**news: object) -> None:
        sending.send(news)

    # What an engine prints may quote the problem, and the server's standard error is its log.
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    threading.Thread(target=_end_with_server, daemon=True).start()
    isolated()
    try:
        with progress.heard(lambda news: tell(stage=news.stage)):
            result = job(tell)
        tell(result=result, outcome="done")
    except OptalkError as error:
        tell(error=str(error), outcome="refused")
    except Exception as error:
        said = f"Optalk has a fault ({type(error).__name__}). The server's log says where."
        tell(error=said, fault=traced(error), outcome="fault")


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
