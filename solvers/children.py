"""Calls a function in a child process, so that a crash or Ctrl-C costs only that call.

Starting Python and an engine takes about a second, so a child waits a while for the next call.
"""

import atexit
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, TypeVar

from ontology.configuration import home_folder
from ontology.errors import OptalkError
from solvers import progress
from solvers.watch import Allowance, Watch

Result = TypeVar("Result")

STOP = b""
"""Sent in place of a call, it asks the solve under way for its best plan."""
IDLE_SECONDS = 60
LONG_CALL_SECONDS = 20
"""After such a call a fresh start costs little, and the memory that it took is given back."""

_idle: dict["_Child", threading.Timer] = {}
_lock = threading.Lock()
_isolated = False


class SolverError(OptalkError):
    """The solver crashed, or its plan did not pass the check."""


def in_child(function: Callable[..., Result], *arguments: Any) -> Result:
    """The function, its arguments and its result must pickle. An OptalkError is raised here as it was there.

    In a process that `isolated` has marked, such as the child itself, it is a plain call.
    """
    if _isolated:
        return function(*arguments)
    child, started = _take(), time.monotonic()
    try:
        error, result = child.call(function, arguments)
    except BaseException:
        child.end()
        raise
    if time.monotonic() - started > LONG_CALL_SECONDS:
        child.end()
    else:
        _keep(child)
    if error:
        raise error
    return result  # type: ignore[no-any-return]


def isolated() -> None:
    """Declare that this process is there to do the work, and that its parent copes if it crashes."""
    global _isolated
    _isolated = True


def portable(error: Exception) -> Exception:
    """The error itself, or its words if pickle cannot rebuild it."""
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        if isinstance(error, OptalkError):
            return OptalkError(str(error))
        return RuntimeError(f"{type(error).__name__}: {error}")
    return error


class _Child:
    def __init__(self) -> None:
        self.setting = _setting()
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  # it lasts as long as the child
        self._logged = 0
        """How much of the log earlier calls wrote."""
        # -P keeps the working folder off the path, where a user's own "solvers" folder could shadow ours.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "solvers.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        # An engine that holds the GIL keeps the child from noticing that this process has died. A shell
        # notices, and kills the child's whole group, with any program that the engine has started.
        self._guard = None
        if os.name == "posix":
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", 'read _; kill -s KILL -- "-$0"', str(self.process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Exception | None, Any]:
        try:
            with Watch(self.process.pid, self.process.kill) as watch:
                self._send(pickle.dumps((function, arguments, home_folder().absolute())))
                error, result = self._outcome(watch)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            raise SolverError(
                f"The solver was stopped, because {watch.verdict}" if watch.verdict else self._last_words()
            ) from None
        self._logged = os.fstat(self._log.fileno()).st_size
        return error, result

    def end(self) -> None:
        if self._guard and self._guard.stdin:
            with suppress(BrokenPipeError), self._guard:
                self._guard.stdin.write(b"\n")  # a fork of this process may hold the pipe open too
        with suppress(BrokenPipeError), self._log, self.process:
            self.process.kill()

    def _last_words(self) -> str:
        self.process.kill()
        code = self.process.wait()
        self._log.seek(self._logged)
        reason = self._log.read().decode(errors="replace").strip().rpartition("\n")[2][:300]
        return (
            f"The solver stopped without a plan ({reason or f'exit code {code}'}). "
            "If memory ran out, try a smaller problem."
        )

    def _send(self, message: bytes) -> None:
        assert self.process.stdin
        # The pipe stays open: its closing tells the child that this process has died.
        pickle.dump(message, self.process.stdin)
        self.process.stdin.flush()

    def _outcome(self, watch: Watch) -> Any:
        assert self.process.stdout
        with ExitStack() as stack:
            stoppable = False
            while isinstance(message := pickle.load(self.process.stdout), progress.News | Allowance):
                watch.heard(message)
                if isinstance(message, Allowance):
                    continue
                if message.stoppable and not stoppable and progress.awaited():
                    stoppable = True
                    stack.enter_context(_first_interrupt(lambda: self._send(STOP)))
                progress.tell(message)
            return message


@contextmanager
def _first_interrupt(action: Callable[[], None]) -> Iterator[None]:
    """The first Ctrl-C does this, and a second raises KeyboardInterrupt as usual."""

    def handle(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        action()

    main = threading.current_thread() is threading.main_thread()
    ours = main and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    try:
        if ours:
            signal.signal(signal.SIGINT, handle)
        yield
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _setting() -> tuple[str, dict[str, str]]:
    """What a child inherits, and must still share with this process to be used again.

    The home folder goes with each call.
    """
    return sys.executable, {name: value for name, value in os.environ.items() if name != "OPTALK_HOME"}


def _take() -> _Child:
    with _lock:
        while _idle:
            child, timer = _idle.popitem()
            timer.cancel()
            if child.setting == _setting() and child.process.poll() is None:
                return child
            child.end()
    return _Child()


def _keep(child: _Child) -> None:
    with _lock:
        timer = _idle[child] = threading.Timer(IDLE_SECONDS, _dismiss, [child])
        timer.daemon = True
        timer.start()


def _dismiss(*children: _Child) -> None:
    with _lock:
        for child in children:
            if _idle.pop(child, None):
                child.end()


atexit.register(lambda: _dismiss(*_idle))
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)
