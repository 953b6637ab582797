"""The desk that a class looks things up at."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pydantic import TypeAdapter

from agent.lookups.books import REPLIES, Books
from agent.lookups.keyring import Keyring
from agent.lookups.naming import checked, shown
from ontology.plan import Row
from solvers.lookups import Reply, Service

if TYPE_CHECKING:
    from agent.settings import Settings


@dataclass(frozen=True)
class UsersDesk:
    """As it stands, it contacts nothing and keeps nothing."""

    urls: Mapping[str, str] = field(default_factory=dict, repr=False)
    home: Path | None = None
    reads_books: bool = True
    keeps_books: bool = True
    notes: list[str] = field(default_factory=list)
    """Sentences about what was kept."""
    keyring: Keyring | None = None

    @classmethod
    def of(cls, settings: "Settings") -> Self:
        return cls(checked(settings.services), settings.home)

    def naming(self, urls: Mapping[str, str]) -> Self:
        whole = self.keyring.urls() if self.keyring and urls else {}
        urls = {name: whole.get(url, url) for name, url in urls.items()}
        return replace(self, urls={**self.urls, **urls}, notes=[])

    def supposing(self) -> Self:
        return replace(self, keeps_books=False)

    def url(self, service: Service) -> str | None:
        return shown(self.urls[service.name]) if service.name in self.urls else None

    def get(self, service: Service, path: str, query: Mapping[str, str], shape: TypeAdapter[Reply]) -> Reply:
        from agent.lookups.fetching import Fetcher  # loads an HTTP client

        assert self.home, "a desk with a service has a home"
        return Fetcher(service, self.urls[service.name], self.home / REPLIES).get(path, query, shape)

    def book(self, name: str) -> Mapping[str, Row]:
        return Books(self.home).read(name) if self.home and self.reads_books else {}

    def keep(self, name: str, entries: Mapping[str, Row]) -> None:
        if entries and self.home and self.reads_books and self.keeps_books:
            self.notes.append(Books(self.home).add(name, entries))


NO_DESK = UsersDesk()
