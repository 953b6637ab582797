"""What may be asked about an instance and its plan, and the one shape of every answer.

`solvers.explain.answer` turns a query into a finding. Both are plain data, so they can be stored and sent.
"""

from typing import Annotated, Literal

from pydantic import Field

from ontology.edits import Edit
from ontology.gaps import Gap
from ontology.instance import Data, Instance, Objective
from ontology.plan import Fact, Plan, Row
from ontology.tables import Sheet

MOST_SCENARIOS = 200


class Slot(Data):
    """A place in a decision that one of `names` fills. `label` is a noun: "stop", "van"."""

    label: str
    names: list[str]


class DecisionKind(Data):
    """One kind of thing that a plan decides, described so that a reader can offer it as a choice."""

    name: str
    label: str
    """In plain words: "a stop goes on a van"."""
    slots: list[Slot] = []
    number: str = ""
    """What the decision's number is, if it takes one."""
    by_hand: bool = False
    """Whether `ByHand` can make it."""


class Decision(Data):
    """A statement that is true or false of a plan. `names` fills its kind's slots, in order."""

    kind: str
    names: list[str] = []
    value: float | None = None


class Requirement(Data):
    """A rule, or a limit held in a parameter or a cell."""

    name: str
    text: str
    """As a clause: "Mill Road is reached by 10:00"."""
    words: str = ""
    """The user's own words, if it came from them."""
    about: list[str] = []
    """The names of the things that it concerns."""
    step: float | None = None
    """The least loosening worth asking for, in its own unit. None if it can only be kept or dropped."""
    work: bool = False
    """Whether it is work to be done, such as a stop to serve, rather than a limit on the work."""

    @property
    def quoted(self) -> str:
        return f"{self.text} (“{self.words}”)" if self.words else self.text


class Scenario(Data):
    """A plan that is given is checked again, and one that is not is found."""

    name: str
    instance: Instance
    plan: Plan | None = None
    x: float | None = None
    """In a sweep, the value that was tried."""


class WhatIf(Data):
    """Solve a changed instance, and say how its plan differs."""

    ask: Literal["what_if"] = "what_if"
    instance: Instance


class Compare(Data):
    """Set scenarios beside the first of them. The instance that is asked about plays no part."""

    ask: Literal["compare"] = "compare"
    scenarios: list[Scenario] = Field(min_length=2, max_length=MOST_SCENARIOS)


class Sweep(Data):
    """Solve instances that differ in one value, which `label` names. Gives a table and a series."""

    ask: Literal["sweep"] = "sweep"
    label: str
    scenarios: list[Scenario] = Field(min_length=1, max_length=MOST_SCENARIOS)


class Why(Data):
    """Both "why" and "why not": a decision that the plan makes is forbidden, and any other is forced."""

    ask: Literal["why"] = "why"
    decision: Decision


class ByHand(Data):
    """Make a decision in the plan and change nothing else. Then check the plan and price it."""

    ask: Literal["by_hand"] = "by_hand"
    decision: Decision


class Diagnose(Data):
    """Why there is no plan, or only a partial one, and what would make one possible."""

    ask: Literal["diagnose"] = "diagnose"


class Limits(Data):
    """What holds the result back, and what one more unit is worth. Of the named requirements, or of all."""

    ask: Literal["limits"] = "limits"
    requirements: list[str] = []


class Today(Data):
    """Check the plan that is in use now by the same rules, and compare it with ours."""

    ask: Literal["today"] = "today"
    sheet: Sheet


class Soften(Data):
    """Let a requirement be broken at a price for each unit. With no price, as little as it can be."""

    ask: Literal["soften"] = "soften"
    requirement: str
    penalty: float | None = Field(default=None, ge=0)


class Priorities(Data):
    """Pursue each objective in turn, giving up nothing of those before it."""

    ask: Literal["priorities"] = "priorities"
    objectives: list[Objective] = Field(min_length=2, max_length=10)


class Curve(Data):
    """Plans from the best for one objective to the best for the other, none beaten in both."""

    ask: Literal["curve"] = "curve"
    first: Objective
    second: Objective
    points: int = Field(default=5, ge=2, le=50)


Query = Annotated[
    WhatIf | Compare | Sweep | Why | ByHand | Diagnose | Limits | Today | Soften | Priorities | Curve,
    Field(discriminator="ask"),
]


class Conflict(Data):
    """Requirements that are proved unable to hold together."""

    requirements: list[Requirement]
    minimal: bool
    """Whether it was also proved that the rest can hold when any one of them is dropped."""
    reason: str = ""


class Repair(Data):
    """A change after which there is a full plan. `plan` is that plan, and it has passed the checker."""

    label: str
    """As a phrase: "1 more van"."""
    edits: list[Edit]
    plan: Plan


class Series(Data):
    """Points for a chart. A `y` of None is a point with no plan."""

    x_label: str
    y_label: str
    x: list[float]
    y: list[float | None]


class Finding(Data):
    """The answer to any query. Its "decision" facts are always said, in order."""

    facts: list[Fact]
    tables: dict[str, list[Row]] = {}
    figures: dict[str, float] = {}
    """The answer's own numbers. "change" is what the change does to the objective, search noise aside."""
    instance: Instance | None = None
    """The scenario that was solved."""
    plan: Plan | None = None
    """Of `instance`, and checked if it exists. A diagnosis gives the best partial plan."""
    edits: list[Edit] = []
    """What adopts `plan`. After a what-if they follow the edits that made the scenario."""
    broken: list[str] = []
    """What a plan of the user's own breaks. Such a plan is in `tables`, and never in `plan`."""
    series: Series | None = None
    conflict: Conflict | None = None
    repairs: list[Repair] = []
    questions: list[Gap] = []

    @property
    def text(self) -> str:
        """All but the details, for where no model chooses among the facts."""
        return " ".join(fact.text for fact in self.facts if fact.role != "detail")
