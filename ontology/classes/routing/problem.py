"""A routing problem in its typed form.

Times are minutes after the first day's midnight, distances are km, and each load is in the unit of
its capacity. A standard file has no units, and its numbers stand as written. None means no limit.
"""

from typing import Literal

from pydantic import Field

from ontology.instance import Data, Rule

MOST_STOPS = 10_000
MOST_VEHICLES = 10_000

Goal = Literal["distance", "duration", "vehicles"]
Form = Literal["on", "not_on", "with", "not_with", "before", "serve", "use", "do_not_use", Goal]
Rounding = Literal["none", "nearest", "up", "down", "one_decimal"]


class Stop(Data):
    """Service must begin between `earliest` and `latest`. It may end later."""

    name: str
    point: tuple[float, float] | None = None
    loads: dict[str, float] = Field(default_factory=dict)
    service: float = Field(default=0, ge=0)
    earliest: float | None = None
    latest: float | None = None

    @property
    def has_window(self) -> bool:
        return self.earliest is not None or self.latest is not None


class Vehicle(Data):
    """It makes one trip, and may leave later than `start`."""

    name: str
    capacity: dict[str, float] = Field(default_factory=dict)
    start: float = Field(default=0, ge=0)
    end: float | None = None
    max_duration: float | None = None
    max_stops: int | None = None
    max_distance: float | None = None


class Travel(Data):
    """Matrices hold the depot first, then the stops in order."""

    points: Literal["degrees", "plane"] | None = None
    """How the stops' points give distances, or None where they play no part."""
    detour: float = 1
    speed: float | None = None
    """In km/h. With neither a speed nor `durations`, a leg takes as long as it is long."""
    rounding: Rounding = "none"
    distances: list[list[float]] | None = None
    durations: list[list[float]] | None = None

    @property
    def has_distance(self) -> bool:
        return self.points is not None or self.distances is not None


class Units(Data):
    """What the user calls things, for sentences and column names."""

    standard: bool = False
    """Whether this is a standard file, whose times and distances are bare numbers."""
    vehicle: str = "vehicle"
    stop: str = "stop"
    depot: str = "depot"
    length: Literal["km", "mi"] = "km"
    loads: dict[str, str] = Field(default_factory=dict)
    """The unit of each measure that has a capacity: {"weight": "kg", "parcels": ""}."""


class Condition(Rule):
    """A rule as it was read. `stops` are indices, and `most` is the limit on a total."""

    form: Form
    stops: list[int] = []
    vehicles: list[str] = []
    most: float = 0


class RoutingProblem(Data):
    depot: Stop
    stops: list[Stop] = Field(min_length=1, max_length=MOST_STOPS)
    vehicles: list[Vehicle] = Field(min_length=1)
    unlimited_fleet: bool = False
    """Whether `vehicles` holds one for every stop only because no number was set."""
    travel: Travel
    goal: Goal = "distance"
    rules: list[Condition] = []
    units: Units = Units()
    origin: str = ""

    def total_load(self, measure: str) -> float:
        return sum(stop.loads[measure] for stop in self.stops)

    def kinds(self) -> list[list[Vehicle]]:
        """The vehicles, in groups that differ only in name."""
        groups: dict[str, list[Vehicle]] = {}
        for vehicle in self.vehicles:
            groups.setdefault(vehicle.model_dump_json(exclude={"name"}), []).append(vehicle)
        return list(groups.values())
