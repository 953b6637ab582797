"""What a kind of suite provides."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from agent.cases.schema import Half
from agent.conversation import Conversation
from evals.figures import Row, Share
from ontology.errors import InputError
from ontology.phrasing import listed


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Sample = TypeVar("Sample", bound=Identified)


@dataclass(frozen=True)
class Options:
    """What the command line tells a bundled suite."""

    data: Path | None = None
    half: Half | None = None
    domain: str | None = None


@dataclass(frozen=True)
class Suite(Generic[Sample]):
    """Samples and `score` travel to workers, so they must pickle."""

    name: str
    samples: Sequence[Sample]
    score: Callable[[Sample, Conversation], Row]
    """Play a sample in a fresh conversation. The row's `error` is the kind of error, or None if right."""
    shares: Callable[[Sequence[Row]], dict[str, Share]]
    """Figures beside `accuracy`. The row of a sample that crashed has only the harness's own keys."""


def chosen(
    suite: Suite[Any], ids: Sequence[str], first: int | None, limit: int | None, seed: int
) -> list[Identified]:
    """In the suite's order. With one seed, a larger sample holds every smaller one."""
    known = [sample.id for sample in suite.samples]
    if unknown := [name for name in ids if name not in known]:
        raise InputError(f"{suite.name} has no {listed(unknown)}. Its ids are {listed(known, 4)}.")
    names = [name for name in known if not ids or name in ids][:first]
    random.Random(seed).shuffle(names)
    taken = set(names[:limit])
    return [sample for sample in suite.samples if sample.id in taken]
