"""The steps that prepare a sheet, as they are stored. Each describes itself in `text`."""

from typing import Annotated, Literal

from pydantic import Field

from ontology import phrasing
from ontology.instance import Data

Period = Literal["hour", "day", "week", "month"]
Test = Literal["is", "contains", "over", "under", "at least", "at most", "between"]
ValueKind = Literal["text", "blank", "number", "clock", "date", "weekday", "month"]

_IN_TIME = {"over": "after", "under": "before", "at least": "no earlier than", "at most": "no later than"}


class Condition(Data):
    column: str
    kind: ValueKind
    test: Test = "is"
    values: list[float | str] = []
    """Alternatives for "is" and "contains", and both ends for "between". A time of day is minutes."""
    unit: str = ""
    negated: bool = False
    days_ahead: int | None = None
    """For a date that was said as "today" (0) or "tomorrow" (1), so that a set-up can move it on."""

    @property
    def text(self) -> str:
        shown = [self._shown(value) for value in self.values] or ["blank"]
        values = phrasing.listed(shown, 12, "and" if self.test == "between" else "or")
        if self.test == "contains":
            return f"{self.column} {'does not contain' if self.negated else 'contains'} {values}"
        test = _IN_TIME.get(self.test, self.test) if self.kind in ("clock", "date") else self.test
        return f"{self.column} is {'not ' * self.negated}{f'{test} ' * (test != 'is')}{values}"

    def _shown(self, value: float | str) -> str:
        if isinstance(value, str):
            return value
        if self.kind == "clock":
            return phrasing.clock(value)
        return f"{phrasing.number(value, 6)} {self.unit}".strip()


class _Step(Data):
    origin: str
    """The sheet. The step also applies to any other with the same headers."""


class Filter(_Step):
    kind: Literal["filter"] = "filter"
    keep: bool
    conditions: list[Condition] = Field(min_length=1)
    either: bool = False
    """Whether one condition is enough."""
    spared: list[str] = []
    """A row with one of these in a cell, such as the depot's, always stays."""

    @property
    def where(self) -> str:
        return (" or " if self.either else " and ").join(each.text for each in self.conditions)

    @property
    def text(self) -> str:
        return f"{'keep only' if self.keep else 'leave out'} the rows where {self.where}"


class Derive(_Step):
    kind: Literal["derive"] = "derive"
    name: str
    formula: str
    """In the algebra. A name is a header, or a quantity with its unit, such as `12 kg`."""

    @property
    def text(self) -> str:
        return f"work out {self.name} as {self.formula.replace('`', '')}"


class Join(_Step):
    kind: Literal["join"] = "join"
    other: str
    key: str
    other_key: str
    spared: list[str] = []
    """A row with one of these in a cell needs no match, in either sheet."""

    @property
    def on(self) -> str:
        return self.key if self.key == self.other_key else f"{self.key} = {self.other_key}"

    @property
    def text(self) -> str:
        return f"match the tables on {self.on}"


class Unpivot(_Step):
    kind: Literal["unpivot"] = "unpivot"
    kept: list[str] = Field(min_length=1)
    """The columns that stay. All others become rows, so a later file may have more of them."""
    name: str
    value: str

    @property
    def text(self) -> str:
        return f"turn the columns into rows of {self.name} and {self.value}"


class Resample(_Step):
    kind: Literal["resample"] = "resample"
    when: str
    period: Period
    how: Literal["sum", "mean"]
    columns: list[str]
    groups: list[str] = []

    @property
    def subject(self) -> str:
        return f"{phrasing.listed(self.columns)} by {phrasing.listed([self.period, *self.groups])}"

    @property
    def text(self) -> str:
        return f"{'add up' if self.how == 'sum' else 'average'} {self.subject}"


class Lag(_Step):
    kind: Literal["lag"] = "lag"
    column: str
    by: int = Field(default=1, ge=1, le=100_000)
    period: Period | None = None
    """Without one, `by` counts rows."""
    when: str | None = None
    """The column of dates or times. Without one, the rows are taken in the order of the file."""
    groups: list[str] = []

    @property
    def subject(self) -> str:
        within = f" for each {phrasing.listed(self.groups)}" * bool(self.groups)
        return f"{self.column} of {phrasing.counted(self.by, self.period or 'row')} earlier{within}"

    @property
    def text(self) -> str:
        return f"make a column of the {self.subject}"


Step = Annotated[Filter | Derive | Join | Unpivot | Resample | Lag, Field(discriminator="kind")]


def with_step(steps: list[Step], new: Step) -> list[Step]:
    """A step that corrects an earlier one takes its place: "only Wednesday" after "only Tuesday"."""
    for index, old in enumerate(steps):
        if old.origin == new.origin and _topic(old) == _topic(new):
            return [*steps[:index], new, *steps[index + 1 :]]
    return [*steps, new]


def _topic(step: Step) -> object:
    match step:
        case Filter() if step.keep and not any(each.negated for each in step.conditions):
            return {(each.column, each.test) for each in step.conditions}
        case Filter() if all(each.test not in ("is", "contains") for each in step.conditions):
            return step.keep, {(each.column, each.test, each.negated) for each in step.conditions}
        case Derive() if step.name.casefold() not in step.formula.casefold():
            return step.kind, step.name.casefold()
        case Join():
            return step.kind, step.other
        case Unpivot() | Resample():
            return step.kind
    return step
