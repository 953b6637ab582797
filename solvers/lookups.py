"""How a class fills in what a draft lacks from outside it: a service that the user named, or a book."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from pydantic import TypeAdapter

from ontology.edits import Learn
from ontology.gaps import Review
from ontology.plan import Row

Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Service:
    """A kind of HTTP server. Only the user gives its URL, under this `name`."""

    name: str
    label: str
    """As in "the OSRM server at ..."."""
    sends: str
    """What goes there, which the user is told."""
    cues: tuple[str, ...]
    """Beginnings of words. Beside a URL in the user's message, one of them names this service."""
    words: tuple[str, ...] = ()
    """Others that such a clause may hold, and that then need no reading."""
    pause: float = 0
    """The least seconds between two requests."""


class Desk(Protocol):
    """All of a class's contact with the outside. Each method raises OptalkError."""

    def url(self, service: Service) -> str | None:
        """Without its secrets, so that it may be shown. None if it was never named, and "" if it is off."""

    def get(self, service: Service, path: str, query: Mapping[str, str], shape: TypeAdapter[Reply]) -> Reply:
        """`path` is added to the URL's own. A reply of HTTP 200 or 400 that fits `shape` is cached."""

    def book(self, name: str) -> Mapping[str, Row]:
        """The entries that earlier conversations kept under this name, a plural such as "addresses"."""

    def keep(self, name: str, entries: Mapping[str, Row]) -> None:
        """Add to a book, unless the problem is only supposed or is someone else's."""


@dataclass(frozen=True)
class Lookups:
    """The class's `review` stays free of all contact. It finds what was learnt in `Review.found`."""

    find: Callable[[Review, Desk], list[Learn]]
    """Called on each new review, until it returns nothing."""
    services: Sequence[Service] = ()
