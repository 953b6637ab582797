"""What only a problem class knows, and `solvers.explain` needs. Every hook is optional.

Hooks that return edits take the instance, and the others take its typed form. "Tables" are those of a plan.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Generic, TypeVar

from ontology.edits import Edit
from ontology.gaps import Gap
from ontology.instance import Config, Instance, Objective, Rule
from ontology.plan import Fact, Plan, Row
from ontology.queries import Decision, DecisionKind, Requirement
from ontology.tables import Sheet

Problem = TypeVar("Problem")
Tables = dict[str, list[Row]]


@dataclass(frozen=True)
class Change:
    """Edits, with a phrase for what they do: "1 more van"."""

    label: str
    edits: list[Edit]


@dataclass(frozen=True)
class Measure:
    """How a key figure is said: "the distance", and a function that writes 41.7 as "41.7 km"."""

    label: str
    write: Callable[[float], str]


@dataclass(frozen=True)
class Verdict:
    """Whether some requirements can hold together. `possible` is None unless one or the other is proved."""

    possible: bool | None
    core: Collection[str] | None = None
    """If they cannot: those that the proof used, where that is known."""
    reason: str = ""


Judge = Callable[[Collection[str]], Verdict]


@dataclass(frozen=True)
class Slack:
    """How a requirement stands in a plan. `room` is 0 where it binds, and negative where it is broken."""

    requirement: str
    room: float
    text: str
    worth: float | None = None
    """The change in the objective for one more step, if a valid dual gives it."""


@dataclass(frozen=True)
class Requirements(Generic[Problem]):
    """For conflicts, repairs and limits."""

    listed: Callable[[Instance], list[Requirement]]
    relax: Callable[[Instance, Requirement, float | None], Change | None]
    """Loosen it by an amount in its own unit, or drop it (None). Returns None where no edit does that."""
    judge: Callable[[Instance, Problem], Judge] | None = None
    """A quick test of the requirements with these names. Without it, the others are dropped for a solve."""
    slack: Callable[[Instance, Problem, Plan], list[Slack]] | None = None
    soften: Callable[[Instance, Requirement, float], Change | None] | None = None
    """Let it be broken, at a penalty for each unit."""
    unlimited: Callable[[Problem, Plan], list[Gap]] | None = None
    """For an unbounded plan: the questions that ask for the missing limits."""


@dataclass(frozen=True)
class Decisions(Generic[Problem]):
    """For why, why not and changes by hand."""

    kinds: Callable[[Problem, Plan], list[DecisionKind]]
    holds: Callable[[Problem, Plan, Decision], bool]
    say: Callable[[Problem, Decision, bool], str]
    """The decision (True) or its opposite (False) as a clause: "Mill Road goes on van 2"."""
    pin: Callable[[Problem, Plan, Decision, bool], list[Rule]]
    """Rules that force the decision (True) or forbid it (False)."""
    move: Callable[[Problem, Plan, Decision], Tables] | None = None
    """The plan's tables with the decision made, and nothing else changed."""


@dataclass(frozen=True)
class Plans(Generic[Problem]):
    """For plans that come from elsewhere: another instance, the user's hand or the user's file."""

    price: Callable[[Problem, Tables], Plan]
    """The plan that makes the decisions in these tables, with its figures. It may break rules."""
    solve_from: Callable[[Problem, Config, Tables], Plan] | None = None
    """Search from tables that may break rules, or name things that are gone."""
    read: Callable[[Problem, Sheet], Tables] | None = None
    differences: Callable[[Problem, Plan, Plan], list[Fact]] | None = None
    """What moved between two plans. The problem is that of the second."""
    measures: Callable[[Problem], dict[str, Measure]] | None = None
    """By the name of each key figure, and "objective". A figure that is left out is not compared."""


@dataclass(frozen=True)
class Goals(Generic[Problem]):
    """For objectives in order of priority, and trade-off curves."""

    offered: Callable[[Problem], list[Objective]]
    value: Callable[[Problem, Plan, Objective], float]
    measure: Callable[[Problem, Objective], Measure]
    cap: Callable[[Problem, Objective, float], Rule]
    """A rule that keeps the objective at this value or better."""


@dataclass(frozen=True)
class Hooks(Generic[Problem]):
    requirements: Requirements[Problem] | None = None
    decisions: Decisions[Problem] | None = None
    plans: Plans[Problem] | None = None
    goals: Goals[Problem] | None = None
