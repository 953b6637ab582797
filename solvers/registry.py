"""Finds problem classes and domains. Built-ins load the way outside ones do.

What fails to load is set aside with its reason, and the rest work. Of two with one name, the first stays:
Optalk's own, then those of other packages, then those in folders.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from ontology.configuration import domain_folders
from ontology.definition import ONTOLOGY, Document, built, read_definition
from ontology.domain import Domain
from ontology.errors import InputError
from ontology.phrasing import listed
from ontology.vocabulary import Vocabulary
from solvers.problem_class import ProblemClass

_importing = threading.RLock()
"""Two threads that redirect standard output at once would leave it redirected."""


@dataclass(frozen=True)
class Fault:
    """Why a plug-in is not loaded."""

    kind: str
    name: str
    reason: str

    def __str__(self) -> str:
        first, *more = self.reason.splitlines()
        rest = f" optalk domains check lists {len(more)} more." * bool(more)
        return f'The {self.kind} "{self.name}" is not loaded. {first}{rest}'


@dataclass
class _Domains:
    loaded: dict[str, Domain] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


def classes() -> dict[str, ProblemClass[Any]]:
    found = {point.name: _class(point.name)[0] for point in _points("optalk.classes")}
    return {name: each for name, each in found.items() if each}


def domains() -> dict[str, Domain]:
    return _domains().loaded


def faults() -> list[Fault]:
    names = dict.fromkeys(point.name for point in _points("optalk.classes"))
    return [*(fault for name in names for fault in _class(name)[1]), *_domains().faults]


def problem_class(name: str) -> ProblemClass[Any]:
    """Imports no other class, so that none can disturb a solving process."""
    found, failed = _class(name)
    if found:
        return found
    if failed:
        raise InputError(str(failed[0]))
    raise InputError(
        f'"{name}" is not a problem class here. Install the package that has it. '
        f"Those installed are: {', '.join(classes())}."
    )


def domain(name: str) -> Domain:
    if name in domains():
        return domains()[name]
    if failed := [fault for fault in _domains().faults if fault.name == name]:
        raise InputError(str(failed[0]))
    raise InputError(
        f'"{name}" is not a domain here. Install its package, or name its folder in OPTALK_DOMAINS. '
        f"Those installed are: {listed(list(domains()), 12)}."
    )


def vocabularies() -> dict[str, Vocabulary | None]:
    return {name: each.vocabulary for name, each in classes().items()}


@contextmanager
def including(guest: Domain) -> Iterator[None]:
    """Has a domain count as installed, in this process, while it is checked."""
    found = _domains()
    before, found.loaded = found.loaded, {**found.loaded, guest.name: guest}
    try:
        yield
    finally:
        found.loaded = before


def forget() -> None:
    """Look again at what is installed."""
    for cached in (_points, _class, _domains_under):
        cached.cache_clear()


@cache
def _points(group: str) -> list[EntryPoint]:
    return sorted(entry_points(group=group), key=lambda point: (_package(point) != "optalk", point.name))


def _package(point: EntryPoint) -> str:
    return point.dist.name if point.dist else point.module


def _imported(point: EntryPoint) -> Any:
    try:
        # Standard output may carry JSON or a protocol, which a stray print would spoil.
        with _importing, redirect_stdout(sys.stderr):
            return point.load()
    except (Exception, SystemExit) as error:
        raise InputError(
            f"Importing {point.value} failed ({type(error).__name__}: {' '.join(str(error).split())}). "
            f"Mend or uninstall the package {_package(point)}."
        ) from None


@cache
def _class(name: str) -> tuple[ProblemClass[Any] | None, list[Fault]]:
    points = [point for point in _points("optalk.classes") if point.name == name]
    failed = [
        Fault("class", name, f"{_package(point)} takes a name that {_package(points[0])} has. Rename it.")
        for point in points[1:]
    ]
    try:
        found = _imported(points[0]) if points else None
        if points and not (isinstance(found, ProblemClass) and found.name == name):
            raise InputError(f'{points[0].value} is not a ProblemClass with the name "{name}". Make it one.')
    except InputError as error:
        return None, [Fault("class", name, str(error)), *failed]
    return found, failed


def _domains() -> _Domains:
    return _domains_under(os.environ.get("OPTALK_DOMAINS"), os.environ.get("OPTALK_CONFIG"))


@cache
def _domains_under(*_settings: str | None) -> _Domains:
    found, waiting = _Domains(), dict[str, Document]()
    for called, folder in _folders(found.faults):
        try:
            document = read_definition(folder)
            name = str(document.data.get("name", called))
            if name in waiting and waiting[name].path.resolve() != document.path.resolve():
                text = f"{waiting[name].path.parent} has this name already. Choose another."
                raise InputError(document.fault(("name",), text))
            waiting.setdefault(name, document)
        except InputError as error:
            found.faults.append(Fault("domain", called, str(error)))
    known = vocabularies()
    while waiting:
        # Parents first. In a circle of them, any one is tried, and fails for want of its parent.
        ready = (name for name, each in waiting.items() if str(each.data.get("extends")) not in waiting)
        name = next(ready, next(iter(waiting)))
        try:
            found.loaded[name] = built(waiting.pop(name), found.loaded, known)
        except (InputError, OSError, RuntimeError) as error:
            found.faults.append(Fault("domain", name, str(error)))
    return found


def _folders(failed: list[Fault]) -> Iterator[tuple[str, Path]]:
    for point in _points("optalk.domains"):
        try:
            yield point.name, _folder(point)
        except InputError as error:
            failed.append(Fault("domain", point.name, str(error)))
    for folder in domain_folders():
        try:
            inside = [folder] if (folder / ONTOLOGY).exists() else sorted(folder.iterdir())
        except OSError as error:
            reason = f"{error.strerror}. Correct OPTALK_DOMAINS, or the setting `domains`."
            failed.append(Fault("folder of domains", str(folder), reason))
        else:
            yield from ((each.name, each) for each in inside if os.path.exists(each / ONTOLOGY))  # noqa: PTH110  # Path.exists raises on a locked folder


def _folder(point: EntryPoint) -> Path:
    """An entry point names a path, or a package whose folder is the domain."""
    named = _imported(point)
    named = next(iter(getattr(named, "__path__", [])), named)
    if not isinstance(named, str | Path):
        raise InputError(f"{point.value} is neither a path nor a package. Point it at the domain's folder.")
    return Path(named)
