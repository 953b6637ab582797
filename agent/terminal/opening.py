"""The slow start of a chat, done behind its first prompt so that the user can already type."""

import threading
from collections.abc import Callable
from concurrent.futures import Future

from agent.terminal.screen import Screen


class Opening:
    """`work` runs in a thread, and what it says on `screen` is held back for `show`. `then` follows it."""

    def __init__(self, screen: Screen, work: Callable[[], None], then: Callable[[], None]) -> None:
        self._screen, self._work, self._then = screen, work, then
        self._started = self.shown = False
        self.said = Future[str]()
        self.said.set_running_or_notify_cancel()  # so that a waiter who gives up cannot cancel it

    def start(self) -> None:
        if not self._started:
            self._started = True
            threading.Thread(target=self._run, daemon=True).start()

    def show(self) -> bool:
        """Whether anything was printed, which only the first call does."""
        text = "" if self.shown else self.said.result()
        self.shown = True
        print(text, end="", flush=True)
        return bool(text)

    def _run(self) -> None:
        console = self._screen.console
        console.begin_capture()  # of this thread alone
        try:
            self._work()
        finally:
            self.said.set_result(console.end_capture())
        self._then()
