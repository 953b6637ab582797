"""What the graph keeps between steps. Every channel is JSON text, validated each time that it is read."""

from typing import Literal, TypedDict

from pydantic import Field

from agent.handed import Handed
from agent.reply import ChosenBy
from ontology.edits import Edit
from ontology.instance import Data
from ontology.plan import Plan
from ontology.queries import Finding
from ontology.tables import Sheet


class Message(Data):
    text: str = ""
    sheets: list[Sheet] = []
    files: list[Handed] = Field(default=[], exclude=True)
    """Where the sheets were read from."""
    edits: list[Edit] = []
    """Made without the model, as by /set."""
    command: Literal["solve", "undo"] | None = None
    domain: str | None = None
    """Set where the user has named it."""
    yes: bool = False
    """Take the suggested answer to each doubt."""
    confirm: bool = False
    """Read a new problem back, and wait, before it is first solved."""


class Account(Data):
    """What is said of a plan. There is a diagnosis unless the plan is a full one."""

    text: str
    chosen_by: ChosenBy | None = None
    diagnosis: Finding | None = None


class Solved(Data):
    instance_hash: str
    plan: Plan
    account: Account | None = None


class State(TypedDict, total=False):
    message: str
    """The Message of this turn."""
    changes: list[str]
    """Every Change so far, the oldest first."""
    waiting: str
    """A message that waits to hear which domain it belongs to."""
    services: str
    """The URLs that the user has typed, by service."""
    confirmed: bool
    intent: str
    followup: str
    """The Followup of this turn, where its `intent` is one."""
    notebook: str
    """The Notebook of scenarios."""
    in_use: str
    """A Sheet with the plan in use now, which waits for the first plan."""
    unchecked: str
    """A Solved on its way to the checker."""
    solved: str
    """The last Solved that passed."""
    reply: str
    route: str
    """Where the step that just ran sends the turn."""
