"""The one way to compile a loop: with numba, free of the GIL, and kept in the user's cache folder.

Importing this loads numba, so a class imports its kernels only when it solves.
"""

import ast
import hashlib
import os
import shutil
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from importlib.util import resolve_name
from pathlib import Path
from typing import Any, TypeVar, cast, overload

import numba
import platformdirs
from numba.core import caching, config, event

from solvers import progress

Function = TypeVar("Function", bound=Callable[..., Any])

KEPT_DAYS = 30
"""Machine code that was not used for so long belongs to sources that have changed."""

_lock = threading.Lock()


@overload
def compiled(function: Function, /) -> Function: ...
@overload
def compiled(**options: Any) -> Callable[[Function], Function]: ...
def compiled(function: Any = None, /, **options: Any) -> Any:
    """`@compiled`, or with numba's options: `@compiled(inline="always")`."""
    if function is None:
        return partial(compiled, **options)
    with _lock:
        # numba reads this as it decorates, and other libraries' functions must keep their own place.
        settings = cast(Any, config)
        before, settings.CACHE_LOCATOR_CLASSES = settings.CACHE_LOCATOR_CLASSES, f"{__name__}._Locator"
        try:
            kernel: Any = numba.njit(nogil=True, **options)(function)
            if _folder(function.__module__):
                kernel._cache = cast(Any, _Cache)(function)  # what `cache=True` does, with numba's own class
            return kernel
        finally:
            settings.CACHE_LOCATOR_CLASSES = before


@cache
def ahead(exercise: Callable[[], object]) -> None:
    """Call it before the clock starts. `exercise` runs the kernels on a tiny problem, once in a process.

    It must pass the same types as a real solve, since other types are compiled anew.
    """
    listener = _Announcing()
    with event.install_listener("numba:compile", listener):
        exercise()
    if listener.announced:
        progress.tell(progress.News("Solving"))


class _Announcing(event.Listener):
    announced = False

    def on_start(self, event: object) -> None:
        if not self.announced:
            self.announced = True
            progress.tell(progress.News("Compiling the search, which happens only once"))

    def on_end(self, event: object) -> None:
        pass


class _Cache(caching.FunctionCache):
    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # on a full disk the solve goes on, and the next one compiles again
            cast(Any, super()).save_overload(sig, data)


class _Locator(caching.UserProvidedCacheLocator):
    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> "_Locator":
        locator = cls(py_func, py_file)
        locator._cache_path = str(_folder(py_func.__module__))
        return locator


@cache
def _folder(module: str) -> Path | None:
    """None where nothing can be kept, and each process then compiles for itself.

    numba notices a change only in a function's own file, and would keep stale copies of the functions and
    constants that it takes from others. So the folder is named after all of those sources.
    """
    try:
        sources = _sources(module)
        digest = hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:16]
        folder = platformdirs.user_cache_path("optalk") / "compiled" / f"{module}-{digest}"
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
    except OSError:
        return None
    _prune(folder.parent)
    return folder if module in sources and os.access(folder, os.W_OK) else None


def _sources(module: str) -> dict[str, bytes]:
    """Of a module and of all that it imports at its top, directly or not, from its own top-level package."""
    sources, waiting = {__name__: Path(__file__).read_bytes()}, [module]
    while waiting:
        name = waiting.pop()
        loaded = sys.modules.get(name)
        file = getattr(loaded, "__file__", None)
        if name in sources or name.partition(".")[0] != module.partition(".")[0] or not (loaded and file):
            continue
        sources[name] = Path(file).read_bytes()
        for line in ast.parse(sources[name]).body if file.endswith(".py") else []:
            if isinstance(line, ast.Import):
                waiting += [each.name for each in line.names]
            elif isinstance(line, ast.ImportFrom):
                origin = resolve_name("." * line.level + (line.module or ""), loaded.__package__)
                names = [f"{origin}.{each.name}" for each in line.names]
                waiting += [each if each in sys.modules else origin for each in names]
    return sources


@cache
def _prune(cache_folder: Path) -> None:
    for folder in cache_folder.iterdir():
        with suppress(OSError):  # another process is pruning too
            if time.time() - folder.stat().st_mtime > KEPT_DAYS * 86_400:
                shutil.rmtree(folder)
