"""The typed form of an assignment problem, and the names that its instance may use."""

from typing import Literal, get_args

from ontology.classes.shared.days import Calendar
from ontology.classes.shared.rules import Condition, Nouns
from ontology.instance import Data
from ontology.vocabulary import Vocabulary

Goal = Literal["cost", "distance", "score", "load", "placed", "overflow", "changes", "places", "balance"]
LIMITS = ("spaces", "most", "capacity")
"""Of a place: the items at one time, the items in all, and their load in all."""
PAIRS = {"costs": "cost", "scores": "score", "ranks": "rank", "loads": "load"}
"""Tables of a value for an item on a place. Each may hold the others' columns too."""
MOST_ITEMS, MOST_PAIRS = 20_000, 4_000_000
_WISH_WORTH = 3
"""Changes. Otherwise no wish could move anything in a plan that is to stay as it is."""
Span = tuple[float, float]

VOCABULARY = Vocabulary(
    parameters=(
        *("places.count", "places.spaces", "places.most", "places.capacity", "items.duration", "buffer"),
        *("overflow.count", "overflow.worth", "reserved.<feature>", "few_changes", "now"),
    ),
    tables={
        "items": (
            *("name", "group", "count", "priority", "size", "kinds", "needs", "needs.<feature>", "allowed"),
            *("prefers", "load", "weight", "destination", "current", "day", "start", "start.day", "end"),
            *("end.day", "duration", "delay", "overstay"),
        ),
        "places": (
            *("name", "zone", "size", "kinds", "groups", "offers", "offers.<feature>", "prefers", *LIMITS),
            *("cost", "rate", "distance", "overflow", "regular", "neighbours"),
        ),
        **dict.fromkeys(PAIRS, ("item", "place", *PAIRS.values())),
        "distances": ("place", "destination", "distance"),
    },
    goals=get_args(Goal),
    nouns=("item", "place", "overflow", "on", "weight"),
)


class Size(Data):
    rank: float
    name: str
    wide: bool = False


class Item(Data):
    """Places are known by their position in the problem."""

    name: str
    base: str
    """The name of its row. Copies of one row go on different places."""
    group: str = ""
    importance: int = 1
    """What leaving it out counts as."""
    size: Size | None = None
    kinds: list[str] = []
    needs: list[str] = []
    allowed: list[int] | None = None
    load: float = 1
    weight: float = 1
    destination: str = ""
    spans: list[Span] = [(0, 1)]
    """When it occupies its place. Without times, all do so at once."""
    current: str = ""
    frozen: bool = False
    costs: dict[int, float] | None = None
    """If there are any, a place without one is not allowed."""
    scores: dict[int, float] = {}
    loads: dict[int, float] = {}

    @property
    def wide(self) -> bool:
        return bool(self.size and self.size.wide)


class Place(Data):
    name: str
    row: int | None = None
    zone: str = ""
    size: Size | None = None
    kinds: list[str] = []
    groups: list[str] = []
    """Of these two, an empty list bars nobody."""
    offers: list[str] = []
    limits: dict[str, float] = {}
    cells: dict[str, str] = {}
    """By limit, the column of its row that holds it, if one does."""
    cost: float = 0
    rate: float = 0
    overflow: bool = False
    spare: bool = False
    """The overflow that no table lists. It takes any item that needs nothing special."""
    neighbours: list[int] = []


class Units(Data):
    money: str = ""
    length: str = ""
    load: str = ""
    overflow: str = "overflow place"
    weight: str = ""
    """The noun for what an item's weight counts, if items have one."""


class AssignmentProblem(Data):
    items: list[Item]
    places: list[Place]
    nouns: Nouns = Nouns()
    units: Units = Units()
    calendar: Calendar = Calendar()
    timed: bool = False
    buffer: float = 0
    now: float | None = None
    needs_met: bool = True
    """False only in the search for a conflict, where a need still admits an item to what is reserved."""
    reserved: list[str] = []
    """Features whose places take only the items that need them."""
    distances: dict[str, list[float]] = {}
    """By destination, from each place."""
    rules: list[Condition] = []
    goals: list[Goal] = []
    """Those that there is data for, the usual one first."""
    goal: Goal = "placed"
    overflow_worth: float = 1
    """How many changes one item on an overflow place counts as."""

    @property
    def wishes(self) -> list[Condition]:
        return [rule for rule in self.rules if rule.penalty is not None]

    def stages(self) -> list[dict[str, float]]:
        """What is kept low, in order. Each is a sum of figures, and the goal's also has the penalties."""
        upset = {"changes": 1, "overflow": self.overflow_worth if "changes" in self.goals else 1}
        upset = {name: times for name, times in upset.items() if name in self.goals and name != self.goal}
        if "changes" in upset and self.wishes:
            upset["wishes"] = _WISH_WORTH
        ties = [each for each in self.goals if each in ("cost", "distance", "score") and each != self.goal]
        goal, *tie = ({str(name): float(sign(name))} for name in [self.goal, *ties[:1]])
        middle = [goal, upset] if self.goal in ("changes", "overflow") else [upset, goal]
        return [{"left_out": 1}, *filter(None, middle), *tie]


def sign(goal: str) -> int:
    return -1 if goal in ("score", "placed") else 1
