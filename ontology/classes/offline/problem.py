"""A log of decisions, with its states and actions numbered."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ontology.classes.offline.scales import COLUMNS, Scale, Shown
from ontology.instance import Instance, Table
from ontology.plan import Row
from ontology.vocabulary import Vocabulary

LOG, NEW_SITE, TODAY, POLICY = "log", "new_site", "today", "policy"
STATES, SITES, OUTCOMES = "states", "sites", "outcomes"
"""They hold no sheet, and only give sayings the words and the columns of the log."""
ROLES = {
    "state": "state NAMES",
    "next": "next state NAMES",
    "action": "action NAME",
    "reward": "reward NAMES",
    "cost": "cost NAMES",
    "episode": "episode NAMES",
    "site": "site NAME",
    "time": "time NAME",
    "done": "done NAME",
    "ignored": "ignore NAMES",
    "also": "state also NAMES",
}
LIMITS = {
    "never": "never NAMES",
    "at_most": "NAME at most NUMBER",
    "at_least": "NAME at least NUMBER",
    "do": "today do NAME",
    "avoid": "today do not NAME",
}
FORMS = ROLES | LIMITS
FORMS |= {
    "ends": "episodes end",
    "new": "a new site",
    "at": "adapt to NAME",
    "at_number": "adapt to number NUMBER",
    "now_number": "now NAME is NUMBER",
    "now_word": "now NAME is NAME",
    "now": "now NAMES",
}
LEARNED, AS_LOGGED, BY_RULE = "learned", "as logged", "by rule"
UNKNOWN, ENDED = -1, -2
"""In place of a next state."""
MOST_ROWS, MOST_STATES, MOST_SITES, MOST_ACTIONS = 200_000, 2_000, 100, 25
LEAST_HELD_OUT = 2

VOCABULARY = Vocabulary(
    parameters=("discount", "caution", "least_tries", "held_out", "bands"),
    tables={LOG: (), NEW_SITE: (), TODAY: (), POLICY: COLUMNS}
    | dict.fromkeys((STATES, SITES, OUTCOMES), ("name",)),
    sample=Instance(
        problem_class="offline",
        tables={
            LOG: Table(
                columns={
                    "state": [("dry", "wet")[at % 2] for at in range(200)],
                    "action": [("water", "wait")[at // 2 % 2] for at in range(200)],
                    "reward": [float(at % 2 == at // 2 % 2) for at in range(200)],
                }
            )
        },
    ),
)


class Step(NamedTuple):
    site: int
    episode: int
    """Episodes are numbered in a random order. A long one may count as several."""
    state: int
    action: int
    reward: float
    """A cost is negative."""
    after: int
    starts: bool
    """Whether values are reckoned from its state."""
    held: bool
    """Whether it is held out, where a site is tested on its own episodes."""


@dataclass(frozen=True)
class Situation:
    """One for which an action is wanted now."""

    said: Row
    cells: Row
    """What a row of the policy must hold. None stands for a value that the log never reached."""

    def fits(self, row: Row) -> bool:
        return all(row.get(column) == cell for column, cell in self.cells.items())


@dataclass(frozen=True)
class OfflineProblem:
    origin: str
    scales: list[Scale]
    """Of the state's columns."""
    actions: Scale
    today: list[Situation]
    assumptions: list[str]
    unused: list[str]
    saved: list[Row] = field(default_factory=list)
    """A policy that was learned before. With it there is no log."""
    states: list[tuple[Shown, ...]] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    sites: Scale = field(default_factory=lambda: Scale("site", [""]))
    target: int | None = None
    """The one site that the policy is for, which may have no steps. With None, each site gets its own."""
    barred: frozenset[tuple[int, int]] = frozenset()
    """States with the actions that rules forbid there."""
    clauses: list[str] = field(default_factory=list)
    outcome: str = ""
    costs: bool = False
    unit: str = ""
    discount: float = 0.95
    caution: float = 1
    least_tries: int = 5
    stuck: str = ""
    """A sentence, if the action never moved."""

    @property
    def sign(self) -> int:
        return -1 if self.costs else 1

    @property
    def planned(self) -> list[int]:
        """The sites that get a policy."""
        return list(range(len(self.sites.levels))) if self.target is None else [self.target]

    def key(self, site: int, state: int) -> Row:
        """The leading cells of a policy's row."""
        cells: Row = {self.sites.column: self.sites.levels[site]} if self.planned[1:] else {}
        return cells | {each.column: cell for each, cell in zip(self.scales, self.states[state], strict=True)}
