"""Checks a plan's tables against the network, by following the goods. It uses nothing of the solver's."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from ontology.classes.network.problem import Cap, Demand, NetworkProblem
from ontology.classes.network.wording import Wording
from ontology.classes.shared.rules import Condition
from ontology.plan import Plan, Row


def check(problem: NetworkProblem, plan: Plan) -> list[str]:
    return _Audit(problem, plan).faults() if plan.exists else []


def _over(value: float, limit: float) -> bool:
    return value > limit + 1e-4 + 1e-7 * abs(limit)


class _Audit:
    def __init__(self, problem: NetworkProblem, plan: Plan) -> None:
        self.problem, self.plan, self.said = problem, plan, Wording(problem)
        self.found: list[str] = []
        self.cost = 0.0
        self.gains: dict[tuple[str, str, int], float] = defaultdict(float)
        self.arrived: dict[tuple[str, str, int], float] = defaultdict(float)
        self.loads: dict[tuple[Cap, int], float] = defaultdict(float)
        self.shipped: list[tuple[str, str, str, str, float]] = []
        self.opened = {
            str(row.get("site")) for row in plan.tables.get("sites", []) if row.get("open") == "yes"
        }

    def faults(self) -> list[str]:
        for step in (
            self.shipments,
            self.supplies,
            self.conversions,
            self.deliveries,
            self.stock,
            self.sites,
        ):
            step()
        for (cap, period), load in self.loads.items():
            if _over(load, cap.most):
                amounts = [self.said.amount(each, cap.unit) for each in (load, cap.most)]
                self.found.append(
                    f"{cap.subject} {amounts[0]}{self.said.when(period)}, and the most is {amounts[1]}."
                )
        for rule in self.problem.rules:
            breach = self.breach(rule)
            self.cost += breach * (rule.penalty or 0)
            if rule.penalty is None and _over(breach, 0):
                self.found.append(f"The plan breaks the rule that {self.said.rule(rule)}.")
        if self.plan.objective is None or not math.isclose(
            self.plan.objective, self.cost, rel_tol=1e-6, abs_tol=1e-2
        ):
            self.found.append(
                f"The plan gives its cost as {self.plan.objective}, and it is {self.cost:.10g}."
            )
        return self.found

    def rows(self, table: str) -> Iterator[tuple[Row, str, int, float]]:
        """Each with its product, period and quantity."""
        for row in self.plan.tables.get(table, []):
            good, period, size = str(row.get("product", "")), str(row.get("period", "")), row.get("quantity")
            if good not in self.problem.products or period not in self.problem.periods:
                self.found.append(
                    f"The {table} have a product or a period that the problem lacks: {good} {period}."
                )
            elif not isinstance(size, int | float) or size < 0:
                self.found.append(f"The {table} have a quantity of {size}.")
            else:
                if self.problem.whole and table != "stock" and size != round(size):
                    self.found.append(f"The {table} have a quantity of {size:g}, which is not whole.")
                yield row, good, self.problem.periods.index(period), size

    def load(self, cap: Cap | None, good: str, period: int, size: float) -> None:
        if cap:
            self.loads[cap, period] += size * cap.sizes[good]

    def shipments(self) -> None:
        problem = self.problem
        for row, good, period, size in self.rows("flows"):
            a, b, mode = str(row.get("from")), str(row.get("to")), str(row.get("mode") or "")
            if not (lane := problem.lane(a, b, mode, good)):
                self.found.append(
                    f"There is no {self.said.lane} from {a} to {b}{f' for {good}' * bool(good)}."
                )
                continue
            if period + lane.delay >= len(problem.periods):
                self.found.append(f"What {a} sends to {b}{self.said.when(period)} arrives after the end.")
            self.shipped.append((a, b, mode, good, size))
            self.gains[a, good, period] -= size
            self.gains[b, good, period + lane.delay] += size
            self.arrived[b, good, period + lane.delay] += size
            self.cost += size * (lane.cost * problem.tariff[good] + problem.sites[a].handling)
            for cap in [lane.capacity, problem.sites[a].capacity, *problem.lifts(lane, period)]:
                self.load(cap, good, period, size)

    def supplies(self) -> None:
        for row, good, period, size in self.rows("supplied"):
            if not (supply := self.problem.supply(place := str(row.get("site")), good, period)):
                self.found.append(
                    f"{place} has no supply{f' of {good}' * bool(good)}{self.said.when(period)}."
                )
                continue
            self.gains[place, good, period] += size
            self.cost += size * supply.cost
            self.load(supply.capacity, good, period, size)

    def conversions(self) -> None:
        for row, good, period, size in self.rows("made"):
            if not (recipe := self.problem.recipes.get((place := str(row.get("site")), good))):
                self.found.append(f"{place} cannot make {good}.")
                continue
            self.gains[place, good, period] += size
            for name in recipe.inputs:
                self.gains[place, name, period] -= size * recipe.inputs[name]
            self.cost += size * recipe.cost
            self.load(recipe.capacity, good, period, size)

    def deliveries(self) -> None:
        problem, said, got = self.problem, self.said, dict.fromkeys(self.problem.demands, 0.0)
        asking = defaultdict(list)
        for demand in problem.demands:
            asking[demand.place, demand.product].append(demand)
        for row, good, period, size in self.rows("deliveries"):
            place = str(row.get("customer"))
            fitting = [
                each
                for each in asking[place, good]
                if each.first <= period <= each.last
                and row.get("due", problem.periods[each.last]) == problem.periods[each.last]
                and row.get("priority", each.priority) == each.priority
            ]
            if not fitting:
                self.found.append(
                    f"{place} has no such demand{f' for {good}' * bool(good)}{said.when(period)}."
                )
                continue
            got[fitting[0]] += size
            self.gains[place, good, period] -= size
            self.arrived[place, good, period] -= size
        self.shortfall({each: each.amount - size for each, size in got.items()})
        local = {a for a, b, _, _ in problem.lanes if a == b}
        for place in {place for (place, _, _), spare in self.arrived.items() if _over(0, spare)} & local:
            self.found.append(f"{place} meets its own demand with goods that no {said.lane} brought.")

    def shortfall(self, short: dict[Demand, float]) -> None:
        for demand, size in short.items():
            self.cost += max(size, 0) * (demand.penalty or 0)
            lacking = _over(demand.amount, demand.amount - size) and demand.penalty is None
            excused = self.problem.goal != "cost" and self.plan.status == "partial"
            if _over(demand.amount - size, demand.amount) or (lacking and not excused):
                given, wanted = self.said.amount(demand.amount - size), self.said.amount(demand.amount)
                self.found.append(
                    f"The demand of {self.said.demand(demand)} is {wanted}, and it gets {given}."
                )
        listed = sum(float(row.get("short") or 0) for row in self.plan.tables.get("shortfall", []))
        if not math.isclose(
            listed, total := sum(max(each, 0) for each in short.values()), rel_tol=1e-6, abs_tol=1e-2
        ):
            self.found.append(f"The plan lists a shortfall of {listed:g}, and it is {total:g}.")

    def stock(self) -> None:
        problem, said, last = self.problem, self.said, len(self.problem.periods) - 1
        listed = {
            (str(row.get("site")), good, period): size for row, good, period, size in self.rows("stock")
        }
        for place, good in dict.fromkeys([*problem.stock, *(key[:2] for key in [*self.gains, *listed])]):
            level, site, of = (
                problem.stock.get((place, good), 0),
                problem.sites.get(place),
                f" of {good}" * bool(good),
            )
            for period in range(last + 1):
                level += self.gains.get((place, good, period), 0)
                if _over(0, level):
                    self.found.append(
                        f"{place} uses {said.amount(-level)}{of} more than it has{said.when(period)}."
                    )
                    break
                if _over(level, 0) and not (site and (period < last or good in problem.remaining)):
                    self.found.append(f"{said.amount(level)}{of} is left over at {place}{said.when(period)}.")
                    break
                if abs(listed.get((place, good, period), 0) - level) > 1e-3:
                    self.found.append(
                        f"The stock{of} at {place}{said.when(period)} is {level:g}, and not as listed."
                    )
                if site:
                    self.cost += level * site.holding
                    self.load(site.storage, good, period, level)

    def sites(self) -> None:
        problem, senders = self.problem, {a for a, _, _, _, size in self.shipped if size}
        opened = [name for name in problem.candidates if name in self.opened]
        self.cost += sum(problem.sites[name].opening for name in opened)
        self.found += [
            f"{name} sends goods, and is not open."
            for name in problem.candidates
            if name in senders - self.opened
        ]
        most = len(opened) if problem.most_open is None else problem.most_open
        if not (problem.fewest_open or 0) <= len(opened) <= most:
            self.found.append(
                f"The plan opens {len(opened)}, which is too {'many' if len(opened) > most else 'few'}."
            )

    def breach(self, rule: Condition) -> float:
        """By how many units, or in how many places."""
        first, second = (set(names) for names in [*rule.names, [], []][:2])
        moved = [each for each in self.shipped if each[4]]
        along = sum(size for a, b, _, _, size in moved if a in first and b in second)
        leaving = sum(size for a, _, _, _, size in moved if a in first)
        of_goods = sum(size for a, _, _, good, size in moved if a in first and good in second)
        match rule.form:
            case "close":
                shut = first - set(self.problem.customers)
                arriving = sum(size for a, b, _, _, size in moved if b in shut and a not in first)
                return leaving + arriving + len(first & self.opened) * (rule.penalty is None)
            case "open":
                return len(first.intersection(self.problem.candidates) - self.opened)
            case "no_lane" | "at_most":
                return max(along - sum(rule.numbers), 0)
            case "sends_at_most":
                return max(leaving - rule.numbers[0], 0)
            case "at_least":
                return max(rule.numbers[0] - along, 0)
            case "no_mode":
                return sum(size for _, _, mode, _, size in moved if mode in first)
            case "only_to":
                return leaving - along
            case "only_from":
                return sum(size for a, b, _, _, size in moved if b in first and a not in second)
            case "exclusive":
                return leaving + sum(size for _, b, _, _, size in moved if b in second) - 2 * along
            case "only_goods":
                return leaving - of_goods
            case "not_goods":
                return of_goods
        own, other = {"one_outlet": (0, 1), "one_product": (0, 3)}.get(
            rule.form.removesuffix("_each"), (1, 0)
        )
        places = first or (self.problem.customers if own else self.problem.plants)
        counts = Counter(place for place, _ in {(each[own], each[other]) for each in moved})
        return sum(counts[place] > 1 for place in places)
