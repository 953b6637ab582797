"""A network in its typed form. Quantities are in the demand's unit, and periods count from 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from ontology.classes.shared.rules import Condition

RAW = "raw material"
"""What is converted where no input is named."""


@dataclass(frozen=True, slots=True, eq=False)
class Cap:
    """A limit in a cell, which holds in each period. It stays in its own unit."""

    name: str
    subject: str
    """As "Leeds sends"."""
    most: float
    unit: str
    sizes: Mapping[str, float]
    """What one of each product counts as."""
    at: tuple[str, int, str]
    """Its table, row and column."""
    about: tuple[str, ...]
    times: float = 1
    """`most` is the cell times this."""


@dataclass(frozen=True, slots=True)
class Site:
    name: str
    opening: float = 0
    handling: float = 0
    """For each unit that it sends."""
    holding: float = 0
    capacity: Cap | None = None
    storage: Cap | None = None


@dataclass(frozen=True, slots=True)
class Supply:
    """With no product it gives any that is not made, and with no period it gives as much in each."""

    place: str
    product: str | None = None
    period: int | None = None
    cost: float = 0
    capacity: Cap | None = None


@dataclass(frozen=True, slots=True)
class Recipe:
    place: str
    product: str
    inputs: Mapping[str, float]
    """For each unit that is made."""
    cost: float = 0
    capacity: Cap | None = None


@dataclass(frozen=True, slots=True)
class Lane:
    """With no product it takes any that has no lane of its own between these places, by this mode."""

    origin: str
    destination: str
    mode: str = ""
    product: str | None = None
    cost: float = 0
    delay: int = 0
    capacity: Cap | None = None


@dataclass(frozen=True, slots=True)
class Demand:
    """It may be delivered in any period from `first` to `last`. With a penalty it need not be."""

    place: str
    product: str
    amount: float
    first: int = 0
    last: int = 0
    priority: float = 1
    penalty: float | None = None
    row: int = 0


@dataclass(frozen=True)
class NetworkProblem:
    demands: list[Demand]
    supplies: dict[tuple[str, str | None, int | None], Supply]
    lanes: dict[tuple[str, str, str, str | None], Lane]
    sites: dict[str, Site]
    """Every place that can send. Only these hold stock."""
    candidates: list[str]
    """The sites that are opened or not."""
    recipes: dict[tuple[str, str], Recipe]
    stock: dict[tuple[str, str], float]
    """By place and product, before the first period."""
    lift: dict[tuple[str, int | None], Cap]
    """By mode and period. The mode "" covers every lane."""
    products: list[str]
    periods: list[str]
    tariff: Mapping[str, float]
    """What one of each product counts as, in a lane's cost."""
    rules: list[Condition] = field(default_factory=list)
    goal: str = "cost"
    whole: bool = False
    fewest_open: int | None = None
    most_open: int | None = None
    losses: bool = False
    """Whether the plan says what the loss of each lane or site would do."""
    unit: str = ""
    currency: str = ""
    priced: bool = True
    """False where nothing has a cost, and the haulage stands in for it."""
    points: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """East and north."""
    length: str = ""
    """The unit of `points`."""
    nouns: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def bought(self) -> list[str]:
        """What a supply with no product gives."""
        made = {recipe.product for recipe in self.recipes.values() if recipe.inputs}
        return [product for product in self.products if product not in made]

    @cached_property
    def customers(self) -> list[str]:
        return list(dict.fromkeys(each.place for each in self.demands))

    @cached_property
    def plants(self) -> list[str]:
        """The places that convert or, with none, those that supply."""
        return list(dict.fromkeys(key[0] for key in self.recipes or self.supplies))

    @cached_property
    def remaining(self) -> set[str]:
        """What may be left at the end: stock from before, and what whole units do not use up."""
        inputs = [item for recipe in self.recipes.values() for item in recipe.inputs.items()]
        odd = {product for product, ratio in inputs if self.whole and ratio % 1}
        return odd | {product for _, product in self.stock}

    def lane(self, origin: str, destination: str, mode: str, product: str) -> Lane | None:
        own = self.lanes.get((origin, destination, mode, product))
        return own or self.lanes.get((origin, destination, mode, None))

    def supply(self, place: str, product: str, period: int) -> Supply | None:
        """The most particular row that covers it."""
        goods = (product, None) if product in self.bought else (product,)
        keys = ((place, good, time) for good in goods for time in (period, None))
        return next((self.supplies[key] for key in keys if key in self.supplies), None)

    def lifts(self, lane: Lane, period: int) -> list[Cap]:
        if not self.lift or lane.origin == lane.destination:
            return []
        found = (self.lift.get((mode, period)) or self.lift.get((mode, None)) for mode in {lane.mode, ""})
        return sorted(filter(None, found), key=lambda cap: cap.name)

    def caps(self) -> list[Cap]:
        found = [
            *(each.capacity for each in self.supplies.values()),
            *self.lift.values(),
            *(each.capacity for each in self.sites.values()),
            *(each.capacity for each in self.recipes.values()),
            *(each.capacity for each in self.lanes.values()),
            *(each.storage for each in self.sites.values()),
        ]
        return list(filter(None, found))
