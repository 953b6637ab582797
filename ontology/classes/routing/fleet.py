"""The vehicles, from the parameters and the optional table."""

from ontology.classes.routing import days
from ontology.classes.routing.names import CAPACITY, is_standard, labels, told_apart
from ontology.classes.routing.problem import MOST_VEHICLES, Stop, Units, Vehicle
from ontology.classes.routing.values import column, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, DAY, number


def is_unlimited(instance: Instance) -> bool:
    sized = "vehicles.count" in instance.parameters or "vehicles" in instance.tables
    return is_standard(instance) and not sized


def fleet(instance: Instance, units: Units, depot: Stop, stops: int) -> list[Vehicle]:
    table = instance.tables.get("vehicles") or Table(columns={"name": [None]})
    counts = [stops] if is_unlimited(instance) else _counts(instance, table)
    if not 0 < sum(counts) <= MOST_VEHICLES:
        raise InputError(f"There are {sum(counts):,} vehicles. Give between 1 and {MOST_VEHICLES:,}.")

    def filled(name: str, fallback: str, unit: str) -> list[float | None]:
        shared = parameter(instance, fallback, unit)
        return [shared if cell is None else cell for cell in column(table, name, unit)]

    clock = "" if units.standard else CLOCK
    starts, ends = filled("start", "vehicles.start", clock), filled("end", "vehicles.end", clock)
    capacities = {m: filled(f"capacity.{m}", CAPACITY + m, unit) for m, unit in units.loads.items()}
    limits = _route_limits(instance, units)
    vehicles: list[Vehicle] = []
    for row, (name, count) in enumerate(zip(labels(table, "name"), counts, strict=True)):
        start, end = _shift(starts[row], ends[row], depot, units.standard)
        capacity = {m: size for m, sizes in capacities.items() if (size := sizes[row]) is not None}
        for copy in range(1, count + 1):
            own = f"{name} {copy}" if count > 1 else name
            called = own if name else f"{units.vehicle} {len(vehicles) + 1}"
            vehicles.append(
                limits.model_copy(update={"name": called, "capacity": capacity, "start": start, "end": end})
            )
    for vehicle, name in zip(vehicles, told_apart([v.name for v in vehicles]), strict=True):
        vehicle.name = name
    return vehicles


def _counts(instance: Instance, table: Table) -> list[int]:
    said = parameter(instance, "vehicles.count")
    cells = column(table, "count")
    if said is not None and cells == [None]:
        return [whole(said, "vehicles.count")]
    if not instance.tables.get("vehicles"):
        raise InputError("The number of vehicles is missing. Set vehicles.count, or add a vehicles table.")
    counts = [1 if n is None else whole(n, f'{table.place(row)}, "count"', 0) for row, n in enumerate(cells)]
    if said is not None and said != sum(counts):
        raise InputError(
            f"vehicles.count is {number(said)}, but the vehicles table lists {sum(counts)}. "
            "Change one of them."
        )
    return counts


def _route_limits(instance: Instance, units: Units) -> Vehicle:
    stops = parameter(instance, "vehicles.max_stops")
    return Vehicle(
        name="",
        max_duration=parameter(instance, "vehicles.max_duration", "" if units.standard else "min"),
        max_distance=parameter(instance, "vehicles.max_distance", "" if units.standard else "km"),
        max_stops=None if stops is None else whole(stops, "vehicles.max_stops"),
    )


def _shift(start: float | None, end: float | None, depot: Stop, standard: bool) -> tuple[float, float | None]:
    """A shift, cut to the depot's opening hours."""
    start = (depot.earliest or 0) if start is None else start
    opens, closes = depot.earliest, depot.latest
    if not standard:
        end = end if end is None else end + DAY * (end <= start)
        opens, closes = days.placed((opens, closes), start, start + days.OPEN_SHIFT if end is None else end)
    start = max(start, opens or 0)
    end = min((time for time in (end, closes) if time is not None), default=None)
    if end is not None and end < start:
        raise InputError(f"A shift lies outside the opening hours of {depot.name}. Change one of them.")
    return start, end
