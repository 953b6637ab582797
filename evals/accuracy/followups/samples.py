"""The questions, and the problems that they are asked about."""

from importlib.resources import files
from typing import Any, Literal

import yaml

from agent.assignments import as_edit
from agent.problem import Problem
from agent.state import Message
from ontology.algebra import edits_for
from ontology.draft import Change
from ontology.edits import AddSheet, Edit, Start
from ontology.instance import Data
from ontology.queries import Query
from ontology.tables import Sheet, split_message


class Base(Data):
    domain: str
    words: str = ""
    tables: dict[str, str] = {}
    """As CSV text, by file name."""
    values: list[str] = []
    statements: dict[str, str] = {}
    """Each line of algebra with the words that it stands for."""

    def message(self) -> Message:
        """States the whole problem with no model."""
        edits: list[Edit] = [
            Start(domain=self.domain),
            *(AddSheet(sheet=each) for each in sheets_of(self.tables)),
        ]
        problem = Problem([Change(edits=edits)])
        edits += [as_edit(each, problem) for each in self.values]
        edits += edits_for(list(self.statements.items()), problem.review.instance)
        return Message(text=self.words, edits=edits)


class Cell(Data):
    """A plan's column, in the rows that have the cells of `where`, or that lead the column `most`."""

    table: str
    column: str
    where: dict[str, str] = {}
    most: str | None = None


class Sample(Data):
    """One of the fields after `tables` says what is right."""

    id: str
    base: Base
    kind: str
    ask: str
    before: list[str] = []
    """Commands that need no model, sent first."""
    tables: dict[str, str] = {}
    change: list[str | Edit] = []
    """The what-if, as edits or as KEY=VALUE."""
    sweep: list[str] = []
    query: Query | None = None
    cells: Cell | None = None
    figure: str | None = None
    fact: str | None = None
    """The name of the thing whose detail answers it."""
    does: Literal["today", "adopt last", "compare", "list", "first repair"] | None = None
    today: str = ""
    """The plan that the words give, as CSV text."""


def sheets_of(tables: dict[str, str]) -> list[Sheet]:
    return [split_message(text)[1][0].model_copy(update={"origin": name}) for name, text in tables.items()]


def load_samples(name: str) -> list[Sample]:
    bases = _read("bases")
    return [
        Sample.model_validate({**entry, "id": f"{base}-{number}", "base": bases[base]})
        for base, entries in _read(name).items()
        for number, entry in enumerate(entries, 1)
    ]


def _read(name: str) -> Any:
    return yaml.safe_load((files(__package__) / f"{name}.yaml").read_bytes())
