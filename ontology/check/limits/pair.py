"""A table of limits with its host, and what tells their sheets and rows apart."""

from dataclasses import dataclass
from functools import cached_property

from ontology.check.headers import matches
from ontology.check.limits.cells import UNIT
from ontology.check.limits.headers import by_own_words, known_words
from ontology.domain import Domain, TableSpec
from ontology.instance import Cell
from ontology.tables import Sheet, split_header

SPOKEN = "your words"
"""The origin of limits that were given in words. Each is a sheet of its own, as "your words on Timber"."""


@dataclass(frozen=True)
class Pair:
    domain: Domain
    limits: str
    host: str

    @classmethod
    def all_of(cls, domain: Domain) -> list["Pair"]:
        found = {
            (name, spec.against): None
            for name, table in domain.tables.items()
            for spec in table.columns.values()
            if spec.against and spec.against in domain.tables and "name" in table.columns
        }
        return [cls(domain, *names) for names in found]

    @property
    def spec(self) -> TableSpec:
        return self.domain.tables[self.limits]

    @property
    def host_spec(self) -> TableSpec:
        return self.domain.tables[self.host]

    @cached_property
    def columns(self) -> list[str]:
        """Those that hold a limit."""
        return [name for name, spec in self.spec.columns.items() if spec.against]

    @property
    def layout(self) -> list[str]:
        """The columns of a sheet that is made here."""
        return ["name", *self.columns, *[UNIT] * (UNIT in self.spec.columns)]

    def bounds(self, cue: str) -> list[str]:
        """The columns that hold a "least", or a "most"."""
        return [name for name in self.columns if cue in self.spec.columns[name].cues]

    def limit_called(self, label: str, share: float = 1) -> str | None:
        """The column that a label such as "Hours available" names, by so many of its words."""
        scores = {name: known_words(label, self.spec.columns[name]) for name in self.columns}
        best = [name for name, score in scores.items() if share <= score == max(scores.values())]
        exact = [name for name in self.columns if split_header(label)[0] in self.spec.columns[name].synonyms]
        return next(iter(exact or best * (len(best) == 1)), None)

    def host_columns(self, sheet: Sheet) -> dict[int, str]:
        """By index, the headers that the host declares."""
        found = matches(sheet, self.host, self.host_spec)
        return {each.index: each.column for each in [*found, *by_own_words(sheet, self.host_spec, found)]}

    def signs(self, sheet: Sheet) -> list[int]:
        """The headers that only the host has, such as a price."""
        return [
            at
            for at, column in self.host_columns(sheet).items()
            if column in self.host_spec.signs and not self.limit_called(sheet.headers[at])
        ]

    def sheet(self, like: Sheet, rows: list[tuple[int, dict[str, Cell]]]) -> Sheet:
        """Of limits, under headers that the table knows. Each row comes with its number."""
        return Sheet(
            origin=like.origin,
            separator=like.separator,
            headers=[next(iter(self.spec.columns[name].synonyms), name) for name in self.layout],
            rows=[[cells.get(name) for name in self.layout] for _, cells in rows],
            row_numbers=[number for number, _ in rows],
        )
