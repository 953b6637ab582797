"""A domain: the vocabulary, units, defaults and questions of one kind of work, read from its YAML file."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from ontology import phrasing, units
from ontology.errors import InputError
from ontology.instance import Data, Parameter
from ontology.saying import Saying

FORMAT = 1
NAME = r"^[a-z0-9][a-z0-9_-]{0,59}$"


def _minutes(given: Any) -> Any:
    clock = re.fullmatch(r"([0-9]{1,2}):([0-5][0-9])", given) if isinstance(given, str) else None
    return 60 * int(clock[1]) + int(clock[2]) if clock else given


Amount = Annotated[
    float,
    BeforeValidator(_minutes),
    WithJsonSchema({"type": ["number", "string"], "pattern": "^[0-9]{1,2}:[0-5][0-9]$"}),
]
"""A number, or a time of day such as 08:00."""
Noun = Annotated[str, Field(pattern=r"^\w[\w -]{0,39}$")]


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
    nouns: list[Noun] = []
    """For a count: the things that may be counted, in the singular."""
    cues: list[str] = []
    """If given, the label is offered only when the message has a word that starts with one of these."""
    hints: list[str] = []
    """Starts of words that speak for it, where a number could be several things or has no unit."""
    against: list[str] = []
    """Starts of words that rule it out. Where one that has these is hinted at, no other is offered."""
    also_in: list[str] = []
    """For a value with no usual unit: the units and nouns that it may come with. None is converted."""
    means: dict[str, list[str]] = {}
    """For words: by each value, the starts of words that give it wherever they stand."""
    near: str | None = None
    """With `means`: the parameter beside whose number they must stand, as "a week" does beside a rate."""
    row_of: str | None = None
    """For a value that names a row: the table."""
    words: bool = False
    """Whether it holds words, such as a day. Only a saying or /set gives it."""
    whole: bool = False
    plausible: tuple[Amount, Amount] | None = None
    """Outside this range a value is asked about."""
    default: Amount | None = None
    assumption: str = ""
    """How the default is announced, with {} for its value."""
    question: str = ""
    """Asked when there is no value, unless the table `unless` is there."""
    unless: str | None = None

    def unit_of(self, value: float, word: str, present: Parameter | None) -> str:
        """With `also_in`: the word after the number, or the present unit. But 0.9 after 5% is no 0.9%."""
        kept = present.unit if present and (present.unit != "%" or value > 1) else ""
        return next((unit for unit in self.also_in if word in (unit, phrasing.plural(unit))), kept)


class ColumnSpec(_Ranged):
    label: str = ""
    """With a label, the model may pick this column for an unknown header, or set one of its cells."""
    kind: Literal["text", "number", "clock", "date", "window", "pair"] = "number"
    """A date may also be weekdays or "day 3". A window or a pair needs `gives`."""
    dated: bool = False
    """For a clock: whether its cells may have a day, which goes to the column NAME.day."""
    names_rows: bool = False
    """Whether it also serves as the `name`, in a sheet that has none."""
    synonyms: list[str] = []
    """Headers, in lower case and without units, the best first."""
    unit: str = ""
    cues: list[str] = []
    """Starts of words that point to this column, and away from others with cues, when a cell is set."""
    means: dict[str, list[str]] = {}
    """For text: by the class's word, those that cells use for it. Those under "" say nothing."""
    ticks: str | None = None
    """For a list of words: a table.column whose words may instead head a column of yes and no each."""
    worked: bool = False
    """For a length of work: where cells count in days, the user is asked how many hours a day has."""
    by_unit: bool = False
    """Whether any header in a unit of this measure is this column."""
    like: str | None = None
    """The parameter that is compared with this column. It hints at a unit that the file leaves out."""
    gives: tuple[str, str] | None = None
    """The two columns that a window or a pair holds in one cell."""
    per: str = ""
    """For a rate, such as a price: the unit that it is per, unless its header names another."""
    against: str | None = None
    """The table whose columns the rows name. Each cell is in the unit of its row's column there."""
    default: float | None = None
    """For an empty cell, or a table without this column. It is announced."""
    question: str = ""
    """Asked when the table lacks this column. Without a question it is optional."""
    instead: list[str] = []
    """Columns that can stand in for it. With any of them it is not asked for, and its cells may be empty."""


class Wide(Data):
    """The columns that a grid holds: down its side, across its top and in its cells."""

    down: str
    across: str
    cells: str
    words: list[str] = []
    """Those in a grid's name, title or corner that mean this table."""
    within: str | None = None
    """A table among whose columns it may stand. Its headers there are days, or start with one of `words`."""
    spare: bool = False
    """With `within`: it is instead the numbers there that no table knows, where no sheet is this table."""


class Past(Data):
    """How a record of past work is told from today's list, whose headers it may share."""

    of: str
    """The table of today's list."""
    label: str
    """What such a sheet holds, for a question: "past routes to learn from"."""
    day: str
    by: list[str]
    """With the day, the columns that tell one occasion from another."""
    order: list[str]
    """Columns that put an occasion's rows in order: first one that counts from 1 each time, then times."""
    asked_by: str
    """A parameter, which a saying sets where the user asks to learn from the past."""


class Stamped(Data):
    """How a record of when past work began and ended is told from today's list."""

    of: str
    """The table of today's list."""
    named_by: list[str]
    """It has one of these columns."""
    day: str
    begins: str
    ends: list[str]
    """Any of these columns tells when a row's work ended."""
    telling: list[str]
    """Starts of words that put a stamp's header in the past, as "actual" does."""
    asked_by: str
    """A parameter, which a saying sets where the user asks to learn from such a record."""


class TableSpec(Data):
    columns: dict[str, ColumnSpec] = {}
    signs: list[str] = []
    """A sheet that has any of these columns may be this table."""
    called: list[str] = []
    """Starts of words in the name of such a sheet or its file that speak for this table."""
    shorter_than: str = ""
    """A table with the same columns. Where several sheets fit the two alike, the shortest is this one."""
    on_grid: bool = False
    """Whether cells of a grid, as in (3, 4) or "row 5", fill its blanks in sayings as its rows' names do."""
    keys: list[str] = []
    """Text columns by which words pick out rows, one or many, to change their cells: "north to Quay"."""
    grid: list[str] = []
    """For a table of origin, destination and value: words in a square sheet's name that mean this table."""
    wide: Wide | list[Wide] = []
    """How it may also be laid out, with other names across the top than down the side."""
    links: dict[str, list[str]] = {}
    """For pairs: by each of two columns, the tables whose rows it may name, the usual one first."""
    upright: bool = False
    """For a table of one row: whether it may also come as a data sheet, with an item and a value a line."""
    named_in: list[str] = []
    """Where no sheet holds it, its rows are the names in these columns of other tables (table.column)."""
    question: str = ""
    """Asked when the table is missing. Without a question it is optional."""
    past: Past | None = None
    """For a record of past work. It needs no `signs`, and several sheets of it are stacked."""
    other_columns: bool = False
    """Whether columns that are not declared are kept, under their own headers, for lines to look up."""
    stamped: Stamped | None = None
    """For a record of actual times. It needs no `signs`, and several sheets of it are stacked."""
    open_ended: bool = False
    """Whether it takes a left-over sheet though it is optional. Without one, words name its columns."""

    @property
    def is_record(self) -> bool:
        return bool(self.past or self.stamped)

    @property
    def layouts(self) -> list[Wide]:
        return self.wide if isinstance(self.wide, list) else [self.wide]


class Line(Data):
    """A rule or a goal that the domain writes in the general algebra."""

    line: str
    says: str
    """The sentence that reads a rule back, or the thing that a goal measures. {name} is a parameter."""
    needs: list[str] = []
    """It applies only when these parameters, tables and columns (table.column) are there."""


class Goal(Data):
    label: str
    cues: list[str] = []
    line: str = ""
    """Where the domain writes its own model: "minimise ...". The first goal that applies is the default."""
    says: str = ""
    needs: list[str] = []


class Telling(Data):
    """How users tell the results of what a plan asked to have tried. Its cues are starts of words."""

    nouns: list[Noun] = Field(min_length=1)
    """What stands before a run's name, as in "trial 14"."""
    cues: list[str] = Field(min_length=1)
    """What stands before a result."""
    failed: list[str] = []
    unless: list[str] = []
    """A clause with one of these is no result."""
    asks: list[str] = []
    """With one of these, a question asks for the plan itself: "what shall I try next?"."""


class Phrasing(Data):
    """A worked example: the parts of a message, each with its label."""

    parts: dict[str, str]


class Example(Data):
    request: str
    files: list[str] = []
    values: dict[str, str | float] = {}
    """What the request says, as /set takes it, so that the example can be checked with no model."""
    rules: list[str] = []
    """The rules that the request states, in the class's forms, for the same reason."""

    def written_values(self) -> dict[str, str]:
        return {key: said if isinstance(said, str) else f"{said:.15g}" for key, said in self.values.items()}


class Domain(Data):
    format: int = FORMAT
    name: str = Field(pattern=NAME)
    extends: str | None = None
    """A domain whose class, tables, parameters, goals and phrasings this one starts from."""
    problem_class: str = Field(alias="class")
    summary: str
    """One line for people."""
    about: str = Field(min_length=1, max_length=80)
    """A few words, by which the model chooses among domains."""
    trade_words: list[str] = []
    """Words and phrases that its users write, in messages and headers. Other domains may share them."""
    openers: list[str] = []
    """Requests that belong to this domain."""
    cues: list[str] = []
    """Starts of words and phrases that only this kind of decision has. They outweigh a sheet's headers."""
    log_cues: list[str] = []
    """Those that count only beside a long log of readings, and where no domain's `cues` are said."""
    header_cues: list[str] = []
    """Those that count in a sheet's first column and, if no other domain can use it, its name and headers."""
    word_problems: bool = False
    """Whether it takes the problems, of any subject, that bring their own numbers and no file."""
    open_tables: bool = False
    """Whether every sheet is a table under its own name and headers, for lines of algebra to use."""
    nouns: dict[str, Noun] = {}
    """What its users call the class's things, in the singular: {vehicle: technician}."""
    tables: dict[str, TableSpec] = {}
    parameters: dict[str, ParameterSpec] = {}
    declarations: list[str] = []
    """Sets, variables and definitions in the general algebra, where the domain writes its own model."""
    rules: dict[str, Line] = {}
    goals: dict[str, Goal] = {}
    """By the class's name for each."""
    sayings: dict[str, Saying] = {}
    """By the label that the model chooses."""
    breaks: list[str] = []
    """Words that begin another saying with no comma, as "with" does in "most output with waste under 2"."""
    results: Telling | None = None
    rewords: dict[str, str] = {}
    """Phrases of the trade, with what they are read as: a "lost sale" takes nothing away from a value."""
    beyond: dict[str, list[str]] = {}
    """Labels of requirements that users ask for and that cannot be modelled, each with its cues."""
    phrasings: list[Phrasing] = []
    example: Example | None = None
    folder: Path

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
