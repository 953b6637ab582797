"""What a plan decides, and what follows from that: stock, shortfall, the use of each limit and costs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ontology.classes.network.problem import Cap, Demand, Lane, NetworkProblem
from ontology.classes.network.rules import covers
from ontology.plan import Plan, Row
from solvers.hooks import Tables
from solvers.network.formulation import Model, Spot

COSTS = {
    "transport": "transport",
    "supply": "supply",
    "conversion": "conversion",
    "handling": "handling",
    "opening": "opening",
    "holding": "holding stock",
    "shortage": "shortages",
    "penalty": "penalties",
}
"""By figure, what each part of the cost is for."""
NOTHING = 1e-6


@dataclass
class Moves:
    """What a plan decides."""

    flows: dict[tuple[Lane, str, int], float] = field(default_factory=dict)
    supplied: dict[Spot, float] = field(default_factory=dict)
    made: dict[Spot, float] = field(default_factory=dict)
    served: dict[tuple[Demand, int], float] = field(default_factory=dict)
    opened: set[str] = field(default_factory=set)

    @classmethod
    def of_values(cls, model: Model, values: list[float]) -> "Moves":
        sizes = [round(each) if model.problem.whole else round(each, 8) for each in values]
        moves = cls(
            {key: sizes[j] for j, key in model.flows.items() if sizes[j] > NOTHING},
            {key: sizes[j] for j, key in model.supplied.items() if sizes[j] > NOTHING},
            {key: sizes[j] for j, key in model.made.items() if sizes[j] > NOTHING},
            {key: sizes[j] for j, key in model.served.items() if sizes[j] > NOTHING},
        )
        # A site that is free to open may be on for no reason.
        forced = {name for rule in model.problem.rules if rule.form == "open" for name in rule.names[0]}
        needed = {lane.origin for lane, _, _ in moves.flows} | forced
        on = sorted(
            (name for name, j in model.opened.items() if values[j] > 0.5), key=lambda n: n not in needed
        )
        moves.opened = set(on[: max(len(needed.intersection(on)), model.problem.fewest_open or 0)])
        return moves

    @classmethod
    def of_tables(cls, problem: NetworkProblem, tables: Tables) -> "Moves":
        """What the problem has no place for is left out."""
        moves, times = cls(), {name: at for at, name in enumerate(problem.periods)}
        demands = {(e.place, e.product, problem.periods[e.last], e.priority): e for e in problem.demands}
        rank = problem.demands[0].priority

        def rows(name: str) -> Iterator[tuple[Row, str, int, float]]:
            for row in tables.get(name, []):
                if (period := times.get(str(row.get("period", "")))) is not None:
                    yield row, str(row.get("product", "")), period, float(row.get("quantity") or 0)

        for row, good, period, size in rows("flows"):
            lane = problem.lane(str(row["from"]), str(row["to"]), str(row.get("mode") or ""), good)
            if lane and good in problem.products:
                moves.flows[lane, good, period] = size
        for row, good, period, size in rows("supplied"):
            if problem.supply(*(spot := (str(row["site"]), good, period))):
                moves.supplied[spot] = size
        for row, good, period, size in rows("made"):
            if (str(row["site"]), good) in problem.recipes:
                moves.made[str(row["site"]), good, period] = size
        for row, good, period, size in rows("deliveries"):
            due = str(row.get("due", problem.periods[period]))
            if demand := demands.get(
                (
                    str(row["customer"]),
                    good,
                    due,
                    float(row.get("priority") or rank * ("priority" not in row)),
                )
            ):
                moves.served[demand, period] = size
        listed = {str(row["site"]) for row in tables.get("sites", []) if row.get("open") == "yes"}
        moves.opened = (listed | {lane.origin for lane, _, _ in moves.flows}).intersection(problem.candidates)
        return moves


class Account:
    """What follows from the moves: the stock, the shortfall, the use of each limit and the costs."""

    def __init__(self, problem: NetworkProblem, moves: Moves) -> None:
        self.problem, self.moves = problem, moves
        self.costs = dict.fromkeys(COSTS, 0.0)
        self.used: dict[Cap, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        self.sent: dict[str, float] = defaultdict(float)
        self._changes: dict[Spot, float] = defaultdict(float)
        self._ship()
        self._obtain()
        self.short = self._serve()
        self.stock = self._carry_over()
        self.costs["opening"] = sum(problem.sites[name].opening for name in sorted(moves.opened))
        self.costs["penalty"] = self._penalties()

    def peak(self, cap: Cap) -> tuple[float, int]:
        """The most that is used, and when."""
        return max(
            ((used, period) for period, used in self.used[cap].items()), key=lambda e: e[0], default=(0, 0)
        )

    def _ship(self) -> None:
        problem = self.problem
        for (lane, good, period), size in self.moves.flows.items():
            site = problem.sites[lane.origin]
            self.costs["transport"] += size * lane.cost * problem.tariff[good]
            self.costs["handling"] += size * site.handling
            self.sent[lane.origin] += size
            self._changes[lane.origin, good, period] -= size
            self._changes[lane.destination, good, period + lane.delay] += size
            for cap in (lane.capacity, site.capacity, *problem.lifts(lane, period)):
                self._use(cap, good, period, size)

    def _obtain(self) -> None:
        for (place, good, period), size in self.moves.supplied.items():
            supply = self.problem.supply(place, good, period)
            assert supply
            self.costs["supply"] += size * supply.cost
            self._changes[place, good, period] += size
            self._use(supply.capacity, good, period, size)
        for (place, good, period), size in self.moves.made.items():
            recipe = self.problem.recipes[place, good]
            self.costs["conversion"] += size * recipe.cost
            self._changes[place, good, period] += size
            self._use(recipe.capacity, good, period, size)
            for source, ratio in recipe.inputs.items():
                self._changes[place, source, period] -= size * ratio

    def _serve(self) -> dict[Demand, float]:
        left = {demand: demand.amount for demand in self.problem.demands}
        for (demand, period), size in self.moves.served.items():
            left[demand] -= size
            self._changes[demand.place, demand.product, period] -= size
        short = {
            each: round(size, 6) for each, size in left.items() if size > NOTHING * (1 + each.amount / 100)
        }
        self.costs["shortage"] = sum(size * (each.penalty or 0) for each, size in short.items())
        return short

    def _carry_over(self) -> dict[Spot, float]:
        problem, found = self.problem, {}
        for site, good in ((site, good) for site in problem.sites.values() for good in problem.products):
            level = problem.stock.get((site.name, good), 0)
            for period in range(len(problem.periods)):
                if (level := level + self._changes.get((site.name, good, period), 0)) > 100 * NOTHING:
                    found[site.name, good, period] = round(level, 6)
                    self.costs["holding"] += level * site.holding
                    self._use(site.storage, good, period, level)
        return found

    def _penalties(self) -> float:
        total, customers, flows = 0.0, set(self.problem.customers), self.moves.flows
        for rule in self.problem.rules:
            if rule.penalty and (test := covers(rule, customers)):
                sizes = (
                    size
                    for (e, good, _), size in flows.items()
                    if test(e.origin, e.destination, e.mode, good)
                )
                over = sum(sizes) - next(iter(rule.numbers), 0)
                total += rule.penalty * max(-over if rule.form == "at_least" else over, 0)
        return total

    def _use(self, cap: Cap | None, good: str, period: int, size: float) -> None:
        if cap:
            self.used[cap][period] += size * cap.sizes[good]


def account_of(problem: NetworkProblem, plan: Plan) -> Account:
    return Account(problem, Moves.of_tables(problem, plan.tables))
