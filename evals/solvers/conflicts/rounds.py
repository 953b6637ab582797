"""Small delivery problems with no full plan. Their subsets are decided by trying every route."""

import math
import random
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from ontology.instance import Cell, Instance, Parameter, Rule, Table

_LIMITS = {"start": "clock", "end": "clock", "capacity.weight": "kg"}
_LIMITS |= {"max_duration": "min", "max_distance": "km", "max_stops": ""}
_TEXTS = {
    "on": '"{0}" on "van 1"',
    "not on": '"{0}" not on "van 1"',
    "with": '"{0}" with "{1}"',
    "not with": '"{0}" not with "{1}"',
    "before": '"{0}" before "{1}"',
}


@dataclass(frozen=True)
class Round:
    """Vans drive a kilometre a minute from the origin. `values` go by their requirements' names."""

    stops: dict[str, tuple[float, float, int, int]]
    """x, y, weight and service."""
    values: dict[str, int]
    rules: dict[str, tuple[str, str, str]]

    @property
    def names(self) -> set[str]:
        return {"stops.served", *self.values, *self.rules}

    def instance(self) -> Instance:
        rows = {"Depot": (0, 0, 0, 0), **self.stops}
        columns: dict[str, list[Cell]] = {"name": list(rows)}
        for at, column in enumerate(["x", "y", "load.weight", "service"]):
            columns[column] = [row[at] for row in rows.values()]
        for side in ("earliest", "latest"):
            columns[side] = [self.values.get(f"stops.{name}.{side}") for name in rows]
        parameters = {
            "depot.name": Parameter(value="Depot"),
            "travel.speed": Parameter(value=60, unit="km/h"),
        }
        for name, unit in (_LIMITS | {"count": "van"}).items():
            if (key := f"vehicles.{name}") in self.values:
                parameters[key] = Parameter(value=self.values[key], unit=unit)
        rules = [Rule(name=name, text=_TEXTS[form].format(a, b)) for name, (form, a, b) in self.rules.items()]
        tables = {"stops": Table(columns=columns)}
        return Instance(problem_class="routing", parameters=parameters, tables=tables, rules=rules)

    def shortest(self, names: Collection[str]) -> float | None:
        """The least distance that serves every stop under these requirements, adding one van at a time."""
        values = {name: value for name, value in self.values.items() if name in names}
        rules = [rule for name, rule in self.rules.items() if name in names]
        routes = list(self._routes(values, [], (0, 0), values.get("vehicles.start", 0), 0, 0, math.inf))
        plans: dict[frozenset[str], float] = {frozenset(): 0}
        for van in range(values.get("vehicles.count", len(self.stops) + 1)):
            if van < 2:
                best: dict[frozenset[str], float] = {}
                for route, length in routes:
                    if all(_keeps(route, van, *rule) for rule in rules):
                        best[frozenset(route)] = min(length, best.get(frozenset(route), length))
            for served, before in list(plans.items()):
                for more, length in best.items():
                    if not served & more:
                        plans[served | more] = min(before + length, plans.get(served | more, math.inf))
        return plans.get(frozenset(self.stops))

    def possible(self, names: Collection[str]) -> bool:
        return "stops.served" not in names or self.shortest(names) is not None

    def _routes(
        self,
        values: dict[str, int],
        route: list[str],
        place: tuple[float, float],
        now: float,
        length: float,
        busy: float,
        last_start: float,
    ) -> Iterator[tuple[list[str], float]]:
        """`busy` leaves out waiting, and `last_start` is the latest departure that meets the windows."""

        def within(amount: float, limit: str) -> bool:
            return amount <= values.get(f"vehicles.{limit}", math.inf) + 1e-9

        home = math.hypot(*place)
        timely = within(now + home, "end") and within(max(busy, now - last_start) + home, "max_duration")
        load = sum(self.stops[name][2] for name in route)
        if not (timely and within(length + home, "max_distance") and within(load, "capacity.weight")):
            return
        if route:
            yield route, length + home
        for name, (x, y, _, service) in self.stops.items() if within(len(route) + 1, "max_stops") else ():
            leg, closes = math.dist(place, (x, y)), values.get(f"stops.{name}.latest", math.inf)
            begins = max(now + leg, values.get(f"stops.{name}.earliest", 0))
            if name not in route and begins <= closes + 1e-9:
                state = (
                    begins + service,
                    length + leg,
                    busy + leg + service,
                    min(last_start, closes - busy - leg),
                )
                yield from self._routes(values, [*route, name], (x, y), *state)


def _keeps(route: list[str], van: int, form: str, a: str, b: str) -> bool:
    if form in ("on", "not on"):
        return a not in route or (van == 0) == (form == "on")
    if form == "not with":
        return not (a in route and b in route)
    return (a in route) == (b in route) and (
        form == "with" or a not in route or route.index(a) < route.index(b)
    )


def drawn(rng: random.Random) -> Round:
    names = "ABCDEFG"[: rng.randint(4, 6)]
    stops = {
        n: (rng.uniform(-20, 20), rng.uniform(-20, 20), rng.randint(10, 70), rng.randint(0, 15))
        for n in names
    }
    values = {"vehicles.count": rng.randint(1, 3), "vehicles.start": 480}
    for limit, chance, least, most in (
        ("capacity.weight", 0.7, 65, 200),
        ("end", 0.6, 560, 720),
        ("max_duration", 0.2, 60, 150),
        ("max_distance", 0.2, 50, 110),
        ("max_stops", 0.2, 2, 4),
    ):
        if rng.random() < chance:
            values[f"vehicles.{limit}"] = rng.randint(least, most)
    for name in rng.sample(names, rng.randint(0, 4)):
        opens = rng.randint(485, 560)
        values |= {f"stops.{name}.earliest": opens, f"stops.{name}.latest": opens + rng.randint(5, 40)}
    pairs = [rng.sample(names, 2) for _ in range(rng.choice([0, 0, 1, 2, 3]))]
    return Round(stops, values, {f"r{n}": (rng.choice(list(_TEXTS)), a, b) for n, (a, b) in enumerate(pairs)})


def infeasible(seed: int) -> tuple[Instance, Callable[[Collection[str]], bool]]:
    rng = random.Random(seed)
    while (each := drawn(rng)).possible(each.names):
        pass
    return each.instance(), each.possible
