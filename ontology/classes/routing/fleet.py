"""The vehicles, from the parameters, the optional table and the rules about the fleet."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ontology.classes.routing import days, forms, layout, names
from ontology.classes.routing.problem import MOST_VEHICLES, Break, Stop, Units, Vehicle
from ontology.classes.routing.rules import vehicles_named
from ontology.classes.routing.stops import Sites, skills
from ontology.classes.routing.wording import KM_PER_MILE
from ontology.classes.shared.names import Index, key, labels, told_apart
from ontology.classes.shared.values import column, factor, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, DAY, listed, number

MOST_RELOADS = 99
"""Where a time for reloading is given, and no limit."""
_OPEN = {key(text) for text in ("last stop", "last", "last drop", "last customer", "open", "anywhere", "no")}


def is_unlimited(instance: Instance) -> bool:
    sized = "vehicles.count" in instance.parameters or "vehicles" in instance.tables
    return names.is_standard(instance) and not sized


def noun(instance: Instance) -> str:
    count = instance.parameters.get("vehicles.count")
    return (count and count.unit) or instance.nouns.get("vehicle", "vehicle")


def things(instance: Instance) -> Mapping[str, Sequence[str]]:
    """The names of the vehicles, which no cell may hold."""
    with suppress(InputError):
        return {"vehicles": [name for name, _ in _roster(instance, 0)]}
    return {}


def fleet(instance: Instance, units: Units, found: Sites) -> list[Vehicle]:
    roster = _roster(instance, len(found.stops))
    builder, ruled = _Builder(instance, units, found), _ruled(instance, [name for name, _ in roster])
    depots = [base for base in range(len(found.bases)) if builder.is_depot(base)]
    shared = depots if parameter(instance, "depot.shared") else [0]
    built: dict[tuple[int, int], Vehicle] = {}
    vehicles = []
    for at, (name, row) in enumerate(roster):
        usual = shared[at * len(shared) // len(roster)]
        if name in ruled:
            vehicle = builder.vehicle(row, usual, ruled[name])
        elif (row, usual) in built:
            vehicle = built[row, usual]
        else:
            vehicle = built[row, usual] = builder.vehicle(row, usual, _Said())
        vehicles.append(vehicle.model_copy(update={"name": name}))
    return vehicles


def _table(instance: Instance) -> Table:
    return instance.tables.get("vehicles") or Table(columns={"name": [None]})


def _roster(instance: Instance, stops: int) -> list[tuple[str, int]]:
    """Each vehicle's name, and its row."""
    table = _table(instance)
    counts = [stops] if is_unlimited(instance) else _counts(instance, table)
    if not 0 < sum(counts) <= MOST_VEHICLES:
        raise InputError(f"There are {sum(counts):,} vehicles. Give between 1 and {MOST_VEHICLES:,}.")
    called: list[str] = []
    for name, count in zip(labels(table, "name"), counts, strict=True):
        for copy in range(1, count + 1):
            own = f"{name} {copy}" if count > 1 else name
            called.append(own if name else f"{noun(instance)} {len(called) + 1}")
    rows = [row for row, count in enumerate(counts) for _ in range(count)]
    return list(zip(told_apart(called), rows, strict=True))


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


@dataclass
class _Said:
    """What the rules say about one vehicle, by the column that could have said it."""

    numbers: dict[str, float] = field(default_factory=dict)
    places: dict[str, tuple[str, str]] = field(default_factory=dict)
    """A name, and where it was given."""
    skills: list[str] = field(default_factory=list)


def _ruled(instance: Instance, called: list[str]) -> dict[str, _Said]:
    ruled: dict[str, _Said] = {}
    rules = list(forms.of_the_fleet(instance))
    index = Index(called if rules else [], noun(instance))
    for rule, filled in rules:
        if rule.penalty is not None:
            raise InputError(
                f'Rule "{rule.name}" describes the fleet, so it cannot be soft. Drop its penalty.'
            )
        for name in vehicles_named(rule, filled.names[0], index):
            said, place = ruled.setdefault(name, _Said()), f'Rule "{rule.name}"'
            if filled.form == "home":
                said.places["origin"] = layout.home_of(filled.names[0][0]), place
            elif filled.form == "skills":
                said.skills += [skill for text in filled.names[1] for skill in names.tags(text)]
            elif filled.numbers:
                said.numbers[filled.form] = filled.numbers[0]
            else:
                said.places[filled.form] = filled.names[1][0], place
    return ruled


class _Builder:
    def __init__(self, instance: Instance, units: Units, found: Sites) -> None:
        self._instance, self._units, self._found, self._table = instance, units, found, _table(instance)
        self._bases = Index([base.name for base in found.bases], units.depot)
        self._numbers = {name: self._filled(name, unit) for name, unit in self._units_by_column()}
        self._places = {name: names.names_in(self._table, name) for name in ("depot", "origin")}
        self._places["finish"] = labels(self._table, "finish")
        self._skills = skills(self._table, "skills")

    def is_depot(self, base: int) -> bool:
        finish = self._bases.find(names.said(self._instance, "vehicles.finish"))
        return not base or (base not in self._found.homes and base != finish)

    def vehicle(self, row: int, usual: int, said: _Said) -> Vehicle:
        own = {name: cells[row] for name, cells in self._numbers.items()} | said.numbers
        depot, origin, destination = self._ends(row, usual, said)
        bases = self._found.bases
        start, end = self._shift(own, bases[origin], None if destination is None else bases[destination])
        sizes = {measure: own[f"capacity.{measure}"] for measure in self._units.loads}
        return Vehicle(
            name="",
            capacity={measure: size for measure, size in sizes.items() if size is not None},
            start=start,
            end=end,
            max_duration=own["max_duration"],
            max_distance=own["max_distance"],
            max_stops=None if own["max_stops"] is None else whole(own["max_stops"], "vehicles.max_stops"),
            origin=origin,
            destination=destination,
            depot=depot,
            reloads=self._reloads(own),
            reload_time=own["reload_time"] or 0,
            rest=self._rest(own, start, end),
            fixed_cost=own["fixed_cost"] or 0,
            km_cost=own["cost_per_km"] or 0,
            minute_cost=(own["cost_per_hour"] or 0) / 60,
            skills=list(dict.fromkeys(self._skills[row] + said.skills)),
            out_from=None if "out" not in own else days.on_shift(said.numbers["out"], start, end),
        )

    def _units_by_column(self) -> Iterator[tuple[str, str]]:
        clock, minutes, km = ("", "", "") if self._units.standard else (CLOCK, "min", "km")
        yield from dict.fromkeys(("start", "end", "break.earliest", "break.latest"), clock).items()
        yield from dict.fromkeys(("max_duration", "reload_time", "break.length"), minutes).items()
        yield from dict.fromkeys(("max_stops", "max_trips", *names.COSTS), "").items()
        yield from (("max_distance", km), *((f"capacity.{m}", unit) for m, unit in self._units.loads.items()))

    def _filled(self, name: str, unit: str) -> list[float | None]:
        """An empty cell takes the parameter."""
        instance, per = self._instance, self._table.per.get(name, "")
        shared = parameter(instance, name if name in names.BREAK else f"vehicles.{name}", unit)
        if name == "cost_per_km" and (by_mile := parameter(instance, "vehicles.cost_per_mile")) is not None:
            shared = by_mile / KM_PER_MILE
        rate = factor("km" if name == "cost_per_km" else "h", per, f'"{name}"')
        return [shared if cell is None else cell * rate for cell in column(self._table, name, unit)]

    def _ends(self, row: int, usual: int, said: _Said) -> tuple[int, int, int | None]:
        """Its depot, its origin and its destination."""
        given = {
            name: (cells[row], f'{self._table.place(row)}, "{name}"') for name, cells in self._places.items()
        }
        if not given["finish"][0]:
            given["finish"] = names.said(self._instance, "vehicles.finish"), "vehicles.finish"
        given |= said.places
        depot, origin = (self._base(*given[name], {}) for name in ("depot", "origin"))
        origin = (usual if depot is None else depot) if origin is None else origin
        if depot is None:
            homes = self._found.homes
            depot = usual if origin in homes and usual not in homes else origin
        if key(given["finish"][0]) in _OPEN:
            return depot, origin, None
        words = {
            "depot": depot,
            key(self._units.depot): depot,
            "home": origin,
            "start": origin,
            "yes": origin,
        }
        finish = self._base(*given["finish"], words)
        return depot, origin, origin if finish is None else finish

    def _base(self, name: str, place: str, words: dict[str, int]) -> int | None:
        if not name:
            return None
        found = self._bases.find(name)
        found = ({"depot": 0} | words).get(key(name)) if found is None else found
        if found is None:
            raise InputError(
                f'{place}: "{name}" is not a row of the stops. '
                f"Add a row for it, or name {listed(self._bases.names, word='or')}."
            )
        return found

    def _shift(
        self, own: dict[str, Any], origin: Stop, destination: Stop | None
    ) -> tuple[float, float | None]:
        """Cut to the opening hours of the places where it starts and ends."""
        start, end = (origin.earliest or 0) if own["start"] is None else own["start"], own["end"]
        hours = [(base.earliest, base.latest) for base in (origin, destination or Stop(name=""))]
        if not self._units.standard:
            end = end if end is None else end + DAY * (end <= start)
            hours = [
                days.placed(each, start, start + days.OPEN_SHIFT if end is None else end) for each in hours
            ]
        start = max(start, hours[0][0] or 0)
        end = min((time for time in (end, hours[1][1]) if time is not None), default=None)
        if end is not None and end < start:
            raise InputError(f"A shift lies outside the opening hours of {origin.name}. Change one of them.")
        return start, end

    def _reloads(self, own: dict[str, Any]) -> int:
        if own["max_trips"] is not None:
            return min(whole(own["max_trips"], "vehicles.max_trips") - 1, len(self._found.stops) - 1)
        said = self._instance.parameters.get("vehicles.reload_time")
        assumed = said and said.source and said.source.kind == "default"
        given = own["reload_time"] is not None and (not assumed or "reload_time" in self._table.columns)
        return min(MOST_RELOADS, len(self._found.stops) - 1) * given

    def _rest(self, own: dict[str, Any], start: float, end: float | None) -> Break | None:
        """The whole break lies inside the times that are given for it."""
        length, opens, closes = own["break.length"], own["break.earliest"], own["break.latest"]
        if not length:
            return None
        after = parameter(self._instance, "break.after", "" if self._units.standard else "min")
        if after is not None:
            # Late enough, if it can be, that what is left of the shift is no longer either.
            opens = max(start + after / 2, (end or 0) - length - after)
            return Break(length=length, earliest=min(opens, start + after), latest=start + after)
        if opens is None or closes is None:
            raise InputError("A break needs its times. Set break.earliest and break.latest, or break.after.")
        if not self._units.standard:
            opens, closes = days.placed((opens, closes), start, start + days.OPEN_SHIFT)
        latest = max(closes - length, opens)
        return (
            Break(length=length, earliest=opens, latest=latest)
            if start <= min(latest, opens + length - 1e-6)
            else None
        )
