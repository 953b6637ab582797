"""A packing problem in its typed form. Each measure is in the unit of the items' column."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ontology.classes.shared.rules import Condition
from ontology.vocabulary import Vocabulary

GOALS = ("cost", "count", "material")
VOCABULARY = Vocabulary(
    parameters=("bins.capacity.<measure>", "bins.count", "bins.cost", "bins.most_items", "kerf", "trim"),
    tables={
        "items": ("name", "count", "size.<measure>", "group", "kind", "apart"),
        "bins": ("name", "count", "cost", "capacity.<measure>", "most_items", "kind"),
        "apart": ("first", "second"),
    },
    goals=GOALS,
    nouns=("item", "bin"),
)
FORMS = {
    "apart": "NAMES apart from NAMES",
    "all_apart": "keep apart NAMES",
    "together": "keep together NAMES",
    "only_in": "NAMES only in NAMES",
    "not_in": "NAMES not in NAMES",
    "unused": "do not use NAMES",
}
"""An item's name or a group's may stand for items. After "in" and "use" stand types of bin."""


@dataclass(frozen=True, slots=True)
class Item:
    name: str
    count: int
    sizes: tuple[float, ...]
    group: str = ""
    kind: str = ""
    """Items of different kinds never share a bin."""


@dataclass(frozen=True, slots=True)
class BinType:
    name: str
    capacities: tuple[float | None, ...]
    count: int | None = None
    cost: float | None = None
    most_items: int | None = None
    kind: str = ""
    """With one, it takes no item of another kind."""


@dataclass(frozen=True, slots=True)
class Separation:
    """No piece of the first shares a bin with another piece of the second. They are items or groups."""

    name: str
    first: str
    second: str


@dataclass(frozen=True)
class PackingProblem:
    measures: list[str]
    units: list[str]
    items: list[Item]
    bins: list[BinType]
    separations: list[Separation] = field(default_factory=list)
    """Those of the tables."""
    rules: list[Condition] = field(default_factory=list)
    goal: str = "count"
    kerf: float = 0
    trim: float = 0
    """The length that is lost between two pieces, and from each bin."""
    currency: str = ""
    nouns: Mapping[str, str] = field(default_factory=dict)
    origin: str = ""

    @cached_property
    def _members(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for item in self.items:
            for name in filter(None, (item.name, item.group)):
                found.setdefault(name, set()).add(item.name)
        return found

    def members(self, names: Collection[str]) -> set[str]:
        """The items that these names of items and groups stand for."""
        return set().union(*(self._members.get(name, ()) for name in names))

    def price(self, kind: BinType) -> float:
        """What one bin adds to the objective."""
        return {"cost": kind.cost or 0, "count": 1, "material": kind.capacities[0] or 0}[self.goal]

    def lost(self, measure: int) -> tuple[float, float]:
        """The kerf and the trim, which only a length has."""
        return (self.kerf, self.trim) if self.measures[measure] == "length" else (0, 0)

    def takes(self, kind: BinType, item: Item) -> bool:
        """Whether one piece fits an empty bin, whatever the rules."""
        pairs = enumerate(zip(item.sizes, kind.capacities, strict=True))
        fits = all(
            most is None or size + self.lost(at)[1] <= most * (1 + 1e-12) for at, (size, most) in pairs
        )
        return fits and kind.most_items != 0 and (not (kind.kind and item.kind) or kind.kind == item.kind)
