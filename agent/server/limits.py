"""What the operator allows."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from agent.lookups.desk import NO_DESK, UsersDesk
from ontology.domain import Domain
from ontology.errors import InputError
from ontology.phrasing import listed
from solvers import registry


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Limits:
    domains: tuple[str, ...] = ()
    """Those that are served. Empty for all."""
    folders: tuple[Path, ...] = ()
    """Those whose tables may be named by path, with links resolved."""
    workers: int = field(default_factory=cores)
    queue: int = 32
    """Calls that may wait for a worker."""
    seconds: float = 300
    """For one call, from when it has a worker."""
    memory: int = 4096
    """Megabytes, for one call."""
    request: int = 32
    """Megabytes."""
    desk: UsersDesk = field(default_factory=lambda: NO_DESK)
    """The services at which callers' drafts may be looked up."""

    def served(self) -> dict[str, Domain]:
        return {name: registry.domain(name) for name in self.domains} or registry.domains()

    def domain(self, name: str | None) -> Domain:
        served = self.served()
        if name is None and len(served) == 1:
            return next(iter(served.values()))
        if name not in served:
            fault = f'The domain "{name[:60]}" is not served here' if name else "No domain is named"
            raise InputError(f"{fault}. Use {listed(list(served), 60, 'or')}.")
        return served[name]
