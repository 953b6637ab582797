"""Policies from logs, on stock problems whose demand is that of real bakery shops.

The learner gets rows of stock, order, profit and next stock. The exact model only scores what it returns.
"""

import csv
import gzip
import math
import statistics
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

import numpy as np

from evals.figures import Report, Row, Share, percentages
from evals.solvers import Benchmark
from evals.solvers.scratch import scratch_home
from ontology.classes.offline.problem import LEARNED, LOG
from ontology.errors import InputError
from ontology.instance import Cell, Config, Instance, Rule, Table
from ontology.plan import Plan
from solvers.explain.case import Case
from solvers.learning.intervals import mean_interval, ratio_interval
from solvers.markov.engine import Floats, Process, discounted
from solvers.offline.learn import KEEP, learn
from solvers.offline.rows import Rows

SHELF, USUAL_TRAYS, PRICE, COST, DELIVERY, KEEPING, DISCOUNT = 12, 3, 10, 4, 6, 1, 0.95
DAYS, EPISODES, LONG, FEW, STRAYS, SEEDS, REPEATS = 28, 40, 200, 5, 0.3, 100, 2
HEADERS = ("shop", "episode", "stock", "order", "profit", "next stock")
Log = list[tuple[Cell, ...]]


@dataclass(frozen=True)
class Shop:
    """An order comes before the shop opens. What does not fit on the shelf is paid for and lost."""

    name: str
    demands: tuple[int, ...]
    """In trays, on each day of the record. A day's demand is drawn from them."""

    @cached_property
    def habit(self) -> Floats:
        """By stock, the chance of each order: top up to the mean demand, but on some days any that fits."""
        level, trays = min(math.ceil(statistics.fmean(self.demands)), SHELF), np.arange(SHELF + 1)
        fits = trays[:, None] + trays <= SHELF
        usual = np.eye(SHELF + 1)[np.maximum(level - trays, 0)]
        return np.asarray((1 - STRAYS) * usual + STRAYS * fits / fits.sum(axis=1, keepdims=True))

    @cached_property
    def model(self) -> tuple[Floats, Floats]:
        """By stock and order, the mean profit and the chance of each next stock."""
        chances = np.bincount(np.minimum(self.demands, SHELF), minlength=SHELF + 1) / len(self.demands)
        profits, moves = np.zeros((SHELF + 1,) * 2), np.zeros((SHELF + 1,) * 3)
        for stock, order, demand in np.ndindex(moves.shape):
            profit, left = day(stock, order, demand)
            profits[stock, order] += chances[demand] * profit
            moves[stock, order, left] += chances[demand]
        return profits, moves

    @cached_property
    def optimum(self) -> float:
        profits, moves = self.model
        choices, to = np.nonzero(flat := moves.reshape(-1, SHELF + 1))
        states = np.arange(SHELF + 1).repeat(SHELF + 1)
        return float(
            discounted(Process.of(states, profits.ravel(), choices, to, flat[choices, to]), DISCOUNT).values[
                0
            ]
        )

    def worth(self, orders: dict[int, int]) -> float:
        """From an empty shelf, exactly. With a stock that has no order, the shop keeps its habit."""
        (profits, moves), policy = self.model, self.habit.copy()
        policy[list(orders)] = np.eye(SHELF + 1)[list(orders.values())]
        chain = np.einsum("sa,sat->st", policy, moves)
        return float(np.linalg.solve(np.eye(SHELF + 1) - DISCOUNT * chain, (policy * profits).sum(axis=1))[0])

    def log(self, episodes: int, rng: np.random.Generator) -> Log:
        rows, sums = Log(), self.habit.cumsum(axis=1)
        for episode in range(episodes):
            stock = 0
            for draw, demand in zip(rng.random(DAYS), rng.choice(self.demands, DAYS).tolist(), strict=True):
                order = min(int(sums[stock].searchsorted(draw)), SHELF - stock)
                profit, left = day(stock, order, demand)
                rows.append((self.name, *map(float, (episode, stock, order, profit, left))))
                stock = left
        return rows


def day(stock: int, order: int, demand: int) -> tuple[int, int]:
    """The profit, and the trays that are left."""
    held = min(stock + order, SHELF)
    sold = min(held, demand)
    return PRICE * sold - COST * order - DELIVERY * (order > 0) - KEEPING * (held - sold), held - sold


def read_shops(path: Path) -> list[Shop]:
    """For the product that sells most. One size of tray serves all, so shops keep their sizes."""
    sales: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
        for row in csv.DictReader(file):
            sales[row["product_no"]][int(row["shop_no"])].append(float(row["demand"]))
    shops = max(sales.values(), key=lambda each: sum(map(sum, each.values())))
    tray = statistics.median(map(statistics.fmean, shops.values())) / USUAL_TRAYS
    return [Shop(str(name), tuple(round(each / tray) for each in shops[name])) for name in sorted(shops)]


def offline(benchmark: Benchmark) -> Report:
    """Every third shop is held out. `--limit` is the number of those, and `--only` names them.

    `gap_closed` is the way from the logging policy to the optimum, adapted from the other shops' logs and 5
    episodes of the shop's own. `_alone` and `_alone_greedy` have only those 5, with and without caution, and
    `_shared` none. `_own_log` and `_long_log` have only 40 and 200, and `_habit` is the logging rule without
    its random days. `bound_coverage` is how often the true value is at or above its bound, over 100 seeds,
    and `bound_coverage_adapted` the same when adapted.
    """
    if not (paths := sorted(benchmark.data.glob("bakery*.csv*")) if benchmark.data else []):
        raise InputError("Give --data a folder with bakery.csv.gz.")
    shops = read_shops(paths[0])
    held = [each for each in shops[2::3] if each.name in (benchmark.only or [each.name])][: benchmark.limit]
    if not held:
        raise InputError(f"No such shop is held out. Use {', '.join(each.name for each in shops[2::3])}.")
    with scratch_home():
        return measured([each for each in shops if each not in shops[2::3]], held, benchmark)


def measured(known: list[Shop], held: list[Shop], benchmark: Benchmark) -> Report:
    rng, rows = np.random.default_rng(benchmark.seed), list[Row]()
    for repeat in range(REPEATS):
        past = [row for shop in known for row in shop.log(EPISODES, rng)]
        start = _recommended(_case(past, repeat, "a new site").solved())
        for shop in held:
            rows.append(_adapted(shop, past, shop.log(FEW, rng), repeat) | {"shared": shop.worth(start)})
            benchmark.progress(f"shop {shop.name}, log {repeat + 1}: {rows[-1]['status']}")
    runs = [_own(held[seed % len(held)], benchmark.seed * SEEDS + seed) for seed in range(SEEDS)]
    figures = _closed("gap_closed", rows, "adapted") | _closed("gap_closed_own_log", runs, "own")
    figures |= _closed(
        "gap_closed_long_log", [_own(*each, LONG) for each in zip(held, count(benchmark.seed))], "own"
    )
    for name in ("alone", "alone_greedy", "shared", "habit"):
        figures |= _closed(f"gap_closed_{name}", rows, name)
    better = max(("alone", "alone_greedy"), key=lambda name: figures[f"gap_closed_{name}"])
    margins = [{**row, "margin": row["logged"] + row["adapted"] - row[better]} for row in rows]
    shares = {
        "bound_coverage": Share.of(each["covered"] for each in runs),
        "bound_coverage_adapted": Share.of(each["covered"] for each in rows),
        "adapted_wins": Share.of(each["adapted"] > each[better] for each in rows),
        "abstained": Share.of(each["status"] != "solved" for each in rows),
        "abstained_own_log": Share.of(each["status"] != "solved" for each in runs),
        "worse_than_logged": Share.of(
            each.get("own", each.get("adapted")) < each["logged"] for each in rows + runs
        ),
    }
    slack = mean_interval(
        100 * (each["true"] - each["bound"]) / (each["optimum"] - each["logged"]) for each in runs
    )
    figures |= _closed("adapted_minus_alone", margins, "margin") | {"bound_slack": round(slack[0], 2)}
    return Report(figures=figures | percentages(shares), rows=rows)


def _case(log: Log, seed: int, *rules: str) -> Case:
    table = Table(columns=dict(zip(HEADERS, map(list, zip(*log, strict=True)), strict=True)))
    said = [Rule(name=text, text=text) for text in rules]
    return Case(Instance(problem_class="offline", tables={LOG: table}, rules=said, config=Config(seed=seed)))


def _orders(plan: Plan) -> dict[int, int]:
    """Of the policy that the bound is about, whether or not it was recommended."""
    rows = plan.tables.get("policy") or plan.tables.get("unconfirmed", [])
    return {int(row["stock"] or 0): int(row["action"] or 0) for row in rows if row["grounds"] == LEARNED}


def _recommended(plan: Plan) -> dict[int, int]:
    return _orders(plan) if plan.verified else {}


def _scored(shop: Shop, plan: Plan) -> Row:
    true, bound = shop.worth(_orders(plan)), plan.figures.get("value_bound")
    row = {"name": shop.name, "status": plan.status, "logged": shop.worth({}), "optimum": shop.optimum}
    return row | {"true": true, "bound": bound, "covered": bound is not None and bound <= true}


def _own(shop: Shop, seed: int, episodes: int = EPISODES) -> Row:
    plan = _case(shop.log(episodes, np.random.default_rng([episodes, seed])), seed).solved()
    return _scored(shop, plan) | {"own": shop.worth(_recommended(plan))}


def _adapted(shop: Shop, past: Log, few: Log, seed: int) -> Row:
    """Its rivals learn from all of the few episodes, with none held out, and never abstain."""
    plan, alone = _case(past + few, seed, f'adapt to "{shop.name}"').solved(), _case(few, seed).problem
    row = _scored(shop, plan) | {"adapted": shop.worth(_recommended(plan))}
    for name, caution, tries in (("alone", alone.caution, alone.least_tries), ("alone_greedy", 0, 1)):
        actions = zip(alone.states, learn(Rows.of(alone), 0, 1, caution, tries).actions, strict=True)
        row[name] = shop.worth({state[0]: alone.actions.levels[at] for state, at in actions if at != KEEP})
    return row | {"habit": shop.worth(dict(enumerate(shop.habit.argmax(axis=1).tolist())))}


def _closed(name: str, rows: list[Row], key: str) -> dict[str, float]:
    """The share of the summed gap, with an interval over the shops."""
    gains, gaps = defaultdict[str, float](float), defaultdict[str, float](float)
    for row in rows:
        gains[row["name"]] += row[key] - row["logged"]
        gaps[row["name"]] += row["optimum"] - row["logged"]
    found = (
        ratio_interval([*gains.values()], [*gaps.values()])
        if len(gaps) > 1
        else [sum(gains.values()) / sum(gaps.values())]
    )
    return {name + end: round(100 * each, 2) for end, each in zip(("", "_low", "_high"), found, strict=False)}
