"""A domain: the vocabulary, units, defaults and questions of one kind of work, read from its YAML file."""

from pathlib import Path
from typing import Literal

import yaml
from pydantic import Field

from ontology import phrasing, units
from ontology.errors import InputError
from ontology.instance import Data, Parameter

ONTOLOGY = "ontology.yaml"


class _Ranged(Data):
    possible: tuple[float, float] | None = None
    """The least and the most, in the usual unit. Without it, any value that is not negative."""

    @property
    def signed(self) -> bool:
        """Whether it may be negative, as a coordinate may."""
        return self.possible is not None and self.possible[0] < 0


class ParameterSpec(_Ranged):
    label: str
    """What a value means, in plain words. Parameters may share one if their units tell them apart."""
    unit: str = ""
    """The usual unit, "clock" for a time of day, or the noun that a count counts."""
    nouns: list[str] = []
    """For a count: the things that may be counted, in the singular."""
    cues: list[str] = []
    """If given, the label is offered only when the message has a word that starts with one of these."""
    row_of: str | None = None
    """For a value that names a row: the table."""
    whole: bool = False
    plausible: tuple[float, float] | None = None
    default: float | None = None
    assumption: str = ""
    """How the default is announced, with {} for its value."""
    question: str = ""
    """Asked when there is no value, unless the table `unless` is there."""
    unless: str | None = None


class ColumnSpec(_Ranged):
    label: str = ""
    """With a label, the model may pick this column for an unknown header, or set one of its cells."""
    kind: Literal["text", "number", "clock", "window", "pair"] = "number"
    synonyms: list[str] = []
    """Headers, in lower case and without units, the best first."""
    unit: str = ""
    cues: list[str] = []
    """Starts of words that point to this column, and away from others with cues, when a cell is set."""
    by_unit: bool = False
    """Whether any header in a unit of this measure is this column."""
    like: str | None = None
    """The parameter that is compared with this column. It hints at a unit that the file leaves out."""
    gives: tuple[str, str] | None = None
    """The two columns that a window or a pair holds in one cell."""


class TableSpec(Data):
    columns: dict[str, ColumnSpec] = {}
    signs: list[str] = []
    """A sheet that has any of these columns may be this table."""
    grid: list[str] = []
    """For a table of origin, destination and value: words in a square sheet's name that mean this table."""
    question: str = ""
    """Asked when the table is missing. Without a question it is optional."""


class Goal(Data):
    label: str
    cues: list[str]


class Phrasing(Data):
    """A worked example: the parts of a message, each with its label."""

    parts: dict[str, str]


class Example(Data):
    request: str
    files: list[str] = []


class Domain(Data):
    name: str
    problem_class: str = Field(alias="class")
    summary: str
    """One line for people."""
    about: str
    """A few words, by which the model chooses among domains."""
    openers: list[str] = []
    """Requests that belong to this domain."""
    tables: dict[str, TableSpec] = {}
    parameters: dict[str, ParameterSpec] = {}
    goals: dict[str, Goal] = {}
    """By the class's name for each."""
    beyond: dict[str, list[str]] = {}
    """Labels of requirements that users ask for and that cannot be modelled, each with its cues."""
    phrasings: list[Phrasing] = []
    example: Example | None = None
    folder: Path

    @classmethod
    def load(cls, folder: Path) -> "Domain":
        return cls.model_validate({**yaml.safe_load((folder / ONTOLOGY).read_bytes()), "folder": folder})

    def worked_example(self) -> tuple[str, list[Path]]:
        if not self.example:
            raise InputError(f"The {self.name} domain has no example. optalk domains lists the others.")
        return self.example.request, [self.folder / name for name in self.example.files]

    def label(self, name: str) -> str:
        return self.parameters[name].label if name in self.parameters else name


def spoken(given: Parameter) -> str:
    """A value as the user would say it: "08:00", "800 kg", "5 vans"."""
    if isinstance(given.value, str):
        return given.value
    if given.unit == phrasing.CLOCK:
        return phrasing.clock(given.value)
    if given.unit and not units.measure(given.unit):
        return phrasing.counted(given.value, given.unit)
    return f"{phrasing.number(given.value, 6)} {given.unit}".strip()
