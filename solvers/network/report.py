"""A plan's tables and figures, from its moves."""

from ontology.classes.network.problem import Demand, Lane, NetworkProblem
from ontology.plan import Plan, Row
from solvers.hooks import Tables
from solvers.network.account import Account, Moves, account_of
from solvers.network.formulation import Spot


def price(problem: NetworkProblem, tables: Tables) -> Plan:
    return plan_of(problem, Moves.of_tables(problem, tables))


def plan_of(problem: NetworkProblem, moves: Moves) -> Plan:
    account = Account(problem, moves)
    parts = {f"{name}_cost": round(cost, 6) for name, cost in account.costs.items() if cost}
    figures = parts if len(parts) > 1 else {}
    figures |= {
        "delivered": round(sum(moves.served.values()), 6),
        "short": round(sum(account.short.values()), 6),
    }
    if problem.candidates:
        figures["sites_open"] = len(moves.opened)
    return Plan(
        status="partial" if any(each.penalty is None for each in account.short) else "solved",
        tables={name: rows for name, rows in _Tables(account).tables().items() if rows or name == "flows"},
        figures=figures,
        objective=round(sum(account.costs.values()), 6),
    )


class _Tables:
    """A column is left out where the problem has only one of its kind."""

    def __init__(self, account: Account) -> None:
        self._account, self._problem, self._moves = account, account.problem, account.moves
        self._modes = any(mode for _, _, mode, _ in self._problem.lanes)
        self._deadlines = any(each.first != each.last for each in self._problem.demands)
        self._ranked = len({each.priority for each in self._problem.demands}) > 1

    def tables(self) -> Tables:
        account, moves, problem = self._account, self._moves, self._problem
        return {
            "flows": [
                self._flow(*key, size) for key, size in sorted(moves.flows.items(), key=lambda e: e[0][2])
            ],
            "shortfall": [self._shortfall(demand, size) for demand, size in account.short.items()],
            "sites": [
                {
                    "site": name,
                    "open": "yes" if name in moves.opened else "no",
                    "sent": round(account.sent[name], 6),
                }
                for name in problem.candidates
            ],
            "supplied": self._at_sites(moves.supplied),
            "made": self._at_sites(moves.made),
            "stock": self._at_sites(account.stock),
            "deliveries": [
                {
                    "customer": each.place,
                    **self._what(each.product, period),
                    **self._which(each),
                    "quantity": size,
                }
                for (each, period), size in moves.served.items()
            ],
        }

    def _flow(self, lane: Lane, good: str, period: int, size: float) -> Row:
        row: Row = {"from": lane.origin, "to": lane.destination}
        row |= {"mode": lane.mode or None} if self._modes else {}
        row |= self._what(good, period) | {"quantity": size}
        if self._problem.priced:
            row["cost"] = round(size * lane.cost * self._problem.tariff[good], 6)
        return row

    def _shortfall(self, demand: Demand, size: float) -> Row:
        row: Row = {
            "customer": demand.place,
            **self._what(demand.product, demand.last),
            **self._which(demand),
        }
        if self._deadlines:
            del row["period"]
        return row | {
            "demand": demand.amount,
            "short": size,
            "met_percent": round(100 - 100 * size / demand.amount, 1),
        }

    def _at_sites(self, sizes: dict[Spot, float]) -> list[Row]:
        return [
            {"site": place, **self._what(good, t), "quantity": size}
            for (place, good, t), size in sizes.items()
        ]

    def _what(self, good: str, period: int) -> Row:
        return {
            name: cell
            for name, cell in (("product", good), ("period", self._problem.periods[period]))
            if cell
        }

    def _which(self, demand: Demand) -> Row:
        row: Row = {"due": self._problem.periods[demand.last]} if self._deadlines else {}
        return row | ({"priority": demand.priority} if self._ranked else {})


def rank(problem: NetworkProblem, plan: Plan) -> tuple[float, ...]:
    """By priority, the shares that are short from the worst down (or their sum), and then the cost."""
    short = account_of(problem, plan).short if plan.status == "partial" else {}
    found: list[float] = []
    for level in sorted({each.priority for each in problem.demands}) if short else ():
        own = [each for each in problem.demands if each.priority == level]
        shares = sorted((short.get(each, 0) / (each.amount or 1) for each in own), reverse=True)
        # Whole units move a share a little, so what is short in all comes before all but the worst.
        found += [
            *(round(each, 2) for each in shares[: problem.goal == "fair"]),
            sum(short.get(e, 0) for e in own),
        ]
    return (bool(short), *found, plan.objective or 0)
