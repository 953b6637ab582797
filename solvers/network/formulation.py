"""A network as a linear program, with the yes-or-no decisions kept beside it."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from ontology.classes.network.problem import Cap, Demand, Lane, NetworkProblem
from ontology.classes.network.reach import reach
from ontology.classes.network.rules import CHOICES, covers
from ontology.classes.shared.rules import Condition
from solvers.general.program import Column, Program, Row

Spot = tuple[str, str, int]
"""A place, a product and a period."""


@dataclass(frozen=True)
class Choice:
    """Groups of columns, of which only one may be above 0. With a `total`, it is exactly that."""

    groups: list[list[int]]
    total: float | None = None


@dataclass
class Model:
    """The dictionaries are by column, but for `short` and `opened`, which give one."""

    problem: NetworkProblem
    program: Program = field(default_factory=Program)
    flows: dict[int, tuple[Lane, str, int]] = field(default_factory=dict)
    supplied: dict[int, Spot] = field(default_factory=dict)
    made: dict[int, Spot] = field(default_factory=dict)
    served: dict[int, tuple[Demand, int]] = field(default_factory=dict)
    short: dict[Demand, int] = field(default_factory=dict)
    opened: dict[str, int] = field(default_factory=dict)
    ceilings: dict[int, float] = field(default_factory=dict)
    """For each flow, an amount that some best plan does not exceed."""
    choices: list[Choice] = field(default_factory=list)

    def aimed(self, costs: Mapping[int, float]) -> "Model":
        """A copy with only these costs."""
        columns = [Column(e.lower, e.upper, cost=costs.get(j, 0)) for j, e in enumerate(self.program.columns)]
        return replace(self, program=Program(columns, list(self.program.rows)))

    def bounded(self, uppers: Mapping[int, float], rows: Iterable[Row] = ()) -> "Model":
        """A copy with these limits too."""
        columns = list(self.program.columns)
        for column, upper in uppers.items():
            columns[column] = replace(columns[column], upper=upper)
        return replace(self, program=Program(columns, [*self.program.rows, *rows]))


def demand_name(demand: Demand) -> str:
    return f"demand.{demand.place} ({demand.row + 1}).quantity"


def formulate(problem: NetworkProblem, kept: Collection[str] | None = None, elastic: bool = False) -> Model:
    """With `kept`, the other hard requirements are dropped. If it is `elastic`, any demand may fall short."""
    return _Formulation(problem, kept, elastic).build()


class _Formulation:
    def __init__(self, problem: NetworkProblem, kept: Collection[str] | None, elastic: bool) -> None:
        self._problem, self._kept, self._elastic, self._model = problem, kept, elastic, Model(problem)
        self._there, self._times = reach(problem), range(len(problem.periods))
        self._balances: dict[Spot, dict[int, float]] = defaultdict(dict)
        self._doors: dict[Spot, dict[int, float]] = defaultdict(dict)
        self._local = {a for a, b, _, _ in problem.lanes if a == b}
        self._uses: dict[tuple[Cap, int], dict[int, float]] = defaultdict(dict)

    def build(self) -> Model:
        self._ship()
        self._supply()
        self._convert()
        self._hold_stock()
        self._meet_demand()
        self._balance()
        self._open_sites()
        self._keep_capacities()
        for rule in self._problem.rules:
            if rule.penalty is not None or self._keeps(rule.name):
                self._choose(rule) if rule.form in CHOICES else self._keep_rule(rule)
        return self._model

    def _ship(self) -> None:
        problem, model, most = self._problem, self._model, self._most_needed()
        wanted: dict[Spot, float] = defaultdict(float)
        for each in problem.demands:
            for period in range(each.first, each.last + 1):
                wanted[each.place, each.product, period] += each.amount
        for lane in problem.lanes.values():
            a, b, site = lane.origin, lane.destination, problem.sites[lane.origin]
            goods = [
                g
                for g in problem.products
                if g in self._there[a] and problem.lane(a, b, lane.mode, g) is lane
            ]
            for good, period in ((g, t) for g in goods for t in self._times):
                arrival = (b, good, period + lane.delay)
                ends_there = a == b or b not in problem.sites
                if arrival[2] >= len(self._times) or (ends_there and not wanted.get(arrival)):
                    continue
                column = self._column(lane.cost * problem.tariff[good] + site.handling)
                model.flows[column] = (lane, good, period)
                model.ceilings[column] = wanted[arrival] if ends_there else most[good]
                self._add((a, good, period), column, -1)
                self._add(arrival, column, 1)
                if b in self._local:
                    self._doors[arrival][column] = 1
                for cap in (lane.capacity, site.capacity, *problem.lifts(lane, period)):
                    self._use(cap, period, column, good)

    def _most_needed(self) -> dict[str, float]:
        """Of each product: for the demand, for what is made of it, and for what has to be moved."""
        problem = self._problem
        pinned = sum(rule.numbers[0] for rule in problem.rules if rule.form == "at_least")

        @cache
        def needed(good: str) -> float:
            ratios: dict[str, float] = defaultdict(float)
            for recipe in problem.recipes.values():
                if good in recipe.inputs:
                    ratios[recipe.product] = max(ratios[recipe.product], recipe.inputs[good])
            spare = len(problem.recipes) * len(self._times) if ratios else 0
            stock = sum(amount for (_, held), amount in problem.stock.items() if held == good)
            own = sum(each.amount for each in problem.demands if each.product == good)
            return own + stock + pinned + spare + sum(ratio * needed(made) for made, ratio in ratios.items())

        return {good: needed(good) for good in problem.products}

    def _supply(self) -> None:
        places = dict.fromkeys(place for place, _, _ in self._problem.supplies)
        for spot in ((p, g, t) for p in places for g in self._problem.products for t in self._times):
            if supply := self._problem.supply(*spot):
                self._model.supplied[column := self._column(supply.cost)] = spot
                self._add(spot, column, 1)
                self._use(supply.capacity, spot[2], column, spot[1])

    def _convert(self) -> None:
        for recipe, period in ((r, t) for r in self._problem.recipes.values() for t in self._times):
            self._model.made[column := self._column(recipe.cost)] = (recipe.place, recipe.product, period)
            self._use(recipe.capacity, period, column, recipe.product)
            for good, change in [(recipe.product, 1), *((g, -ratio) for g, ratio in recipe.inputs.items())]:
                self._add((recipe.place, good, period), column, change)

    def _hold_stock(self) -> None:
        problem = self._problem
        for site in problem.sites.values():
            for good in (good for good in problem.products if good in self._there[site.name]):
                for period in self._times if good in problem.remaining else self._times[:-1]:
                    self._add((site.name, good, period), column := self._column(site.holding), -1)
                    self._use(site.storage, period, column, good)
                    if period + 1 in self._times:
                        self._add((site.name, good, period + 1), column, 1)

    def _meet_demand(self) -> None:
        model = self._model
        for demand in self._problem.demands:
            terms = {}
            for period in range(demand.first, demand.last + 1):
                model.served[column := self._column()] = (demand, period)
                terms[column] = 1.0
                self._add(spot := (demand.place, demand.product, period), column, -1)
                if demand.place in self._local:
                    self._doors[spot][column] = -1
            if self._may_fall_short(demand):
                model.short[demand] = self._column(demand.penalty or 0)
                terms[model.short[demand]] = 1
            self._row(terms, demand.amount, demand.amount, demand_name(demand))

    def _may_fall_short(self, demand: Demand) -> bool:
        return self._elastic or demand.penalty is not None or not self._keeps(demand_name(demand))

    def _balance(self) -> None:
        for (place, good, period), terms in self._balances.items():
            start = 0 if period else self._problem.stock.get((place, good), 0)
            self._row({column: each for column, each in terms.items() if each}, -start, -start)
        for (place, _, _), terms in self._doors.items():
            # What goes along a place's lane to itself is delivered, and the rest comes straight from others.
            self._row(terms, 0, math.inf)
            own = {j: e for j, e in terms.items() if e < 0 or self._model.flows[j][0].origin == place}
            self._row(own, -math.inf, 0)

    def _open_sites(self) -> None:
        problem, opened = self._problem, self._model.opened
        for name in problem.candidates:
            opened[name] = self._column(problem.sites[name].opening, 1)
        every = dict.fromkeys(opened.values(), 1.0)
        if problem.most_open is not None and self._keeps("sites.most"):
            self._row(every, -math.inf, problem.most_open, "sites.most")
        if problem.fewest_open and self._keeps("sites.least"):
            self._row(every, problem.fewest_open, math.inf, "sites.least")

    def _keep_capacities(self) -> None:
        switches = {self._problem.sites[name].capacity: column for name, column in self._model.opened.items()}
        for (cap, _), terms in self._uses.items():
            counts = self._problem.whole and set(terms.values()) == {1} and cap.at[2] != "storage"
            most = math.floor(cap.most + 1e-9) if counts else cap.most
            if cap in switches and most:
                self._row(terms | {switches[cap]: -most}, -math.inf, 0, cap.name)
            else:
                self._row(terms, -math.inf, most, cap.name)

    def _keep_rule(self, rule: Condition) -> None:
        model, test = self._model, covers(rule, set(self._problem.customers))
        if rule.form == "open" or (rule.form == "close" and rule.penalty is None):
            for column in (model.opened[name] for name in rule.names[0] if name in model.opened):
                self._row({column: 1}, state := float(rule.form == "open"), state, rule.name)
        if not test:
            return
        terms = {
            j: 1.0 for j, (e, good, _) in model.flows.items() if test(e.origin, e.destination, e.mode, good)
        }
        least, amount = rule.form == "at_least", next(iter(rule.numbers), 0)
        if rule.penalty is not None:
            terms[self._column(rule.penalty)] = 1 if least else -1
        self._row(terms, amount if least else -math.inf, math.inf if least else amount, rule.name)

    def _choose(self, rule: Condition) -> None:
        problem, inward = self._problem, rule.form.startswith("one_source")
        places = rule.names[0] if rule.names else problem.customers if inward else problem.plants
        groups: dict[str, dict[str, list[int]]] = {place: defaultdict(list) for place in places}
        for column, (lane, good, _) in self._model.flows.items():
            place, other = (lane.destination, lane.origin) if inward else (lane.origin, lane.destination)
            if place in groups:
                groups[place][good if rule.form.startswith("one_product") else other].append(column)
        totals: dict[str, float] = defaultdict(float)
        for demand in problem.demands:
            totals[demand.place] += math.inf if self._may_fall_short(demand) else demand.amount
        for place, found in groups.items():
            exact = inward and place not in problem.sites and 0 < totals[place] < math.inf
            if len(found) > 1:
                self._model.choices.append(Choice(list(found.values()), totals[place] if exact else None))

    def _keeps(self, name: str) -> bool:
        return self._kept is None or name in self._kept

    def _column(self, cost: float = 0, upper: float = math.inf) -> int:
        self._model.program.columns.append(Column(0, upper, cost=cost))
        return len(self._model.program.columns) - 1

    def _row(self, terms: dict[int, float], lower: float, upper: float, name: str = "") -> None:
        self._model.program.rows.append(Row(terms, lower, upper, name=name))

    def _add(self, spot: Spot, column: int, change: float) -> None:
        terms = self._balances[spot]
        terms[column] = terms.get(column, 0) + change

    def _use(self, cap: Cap | None, period: int, column: int, good: str) -> None:
        if cap and self._keeps(cap.name) and cap.sizes[good]:
            self._uses[cap, period][column] = cap.sizes[good]
