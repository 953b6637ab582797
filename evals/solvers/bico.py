"""Bayesian optimisation: with uncertain inputs on a newsvendor, and plainly beside Optuna's default sampler.

Every run goes through the loop that serves an attached simulator, which checks each plan.
"""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from agent.simulating import Attached, simulated
from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.bico_surfaces import BRANIN, HARTMANN, Surface
from evals.solvers.scratch import scratch_home
from ontology.errors import InputError
from ontology.instance import Cell, Config, Instance, Parameter, Rule, Table
from ontology.plan import Plan
from solvers import registry, running
from solvers.extras import lacks_extra
from solvers.learning.intervals import mean_interval

SEEDS, PLAIN_SEEDS, TRIALS = 50, 20, 50
PRICE, COST, DEMAND = 5, 3, statistics.NormalDist(40, math.sqrt(10))
BUDGET, FIRST_SIMULATIONS, FIRST_DATA = 105, 10, 5
SPLITS = range(FIRST_DATA, BUDGET - FIRST_SIMULATIONS + 1, 15)
"""How many data points a fixed split buys in all, before it simulates. The ends are the extreme ones."""
NEWSVENDOR = (
    'maximise "profit"',
    '"order" from 0 to 100',
    '"mean" from 0 to 100',
    '"variance" from 0 to 40',
    '"mean" is the mean of "demand"',
    '"variance" is the variance of "demand"',
)


def bico(benchmark: Benchmark) -> Report:
    parts: dict[str, Callable[[Benchmark], Report]] = {
        "newsvendor": _newsvendor,
        "branin": lambda given: _plain(given, BRANIN),
        "hartmann6": lambda given: _plain(given, HARTMANN),
        "speed": _speed,
    }
    if unknown := set(benchmark.only) - set(parts):
        raise InputError(f'"{unknown.pop()}" is not a part of this benchmark. Use: {", ".join(parts)}.')
    # What an earlier run has fitted must not shorten the timing, and hundreds of fits are not worth keeping.
    with scratch_home():
        reports = [part(benchmark) for name, part in parts.items() if name in (benchmark.only or parts)]
    figures = {name: float(f"{value:.4g}") for each in reports for name, value in each.figures.items()}
    return Report(figures=figures, rows=[row for each in reports for row in each.rows])


def _instance(
    rules: Sequence[str], seed: int, tables: dict[str, Table] | None = None, **values: float
) -> Instance:
    return Instance(
        problem_class="experiments",
        rules=[Rule(name=f"rule {at}", text=text) for at, text in enumerate(rules)],
        tables=tables or {},
        parameters={name: Parameter(value=value) for name, value in values.items()},
        config=Config(seed=seed),
    )


def _table(**columns: Any) -> Table:
    cells: dict[str, list[Cell]] = {name: [float(cell) for cell in each] for name, each in columns.items()}
    return Table(columns=cells)


def _finished(instance: Instance, attached: Attached) -> Instance:
    if (series := simulated(instance, attached)).fault:
        raise series.fault
    return series.instance


def _solved(instance: Instance) -> Plan:
    plan = registry.problem_class(instance.problem_class).solve(running.typed(instance), instance.config)
    return running.verify(instance, plan)


def _seeds(benchmark: Benchmark, count: int) -> range:
    return range(1000 * benchmark.seed, 1000 * benchmark.seed + (benchmark.limit or count))


def expected_profit(order: float) -> float:
    short = (order - DEMAND.mean) * DEMAND.cdf(order) + DEMAND.variance * DEMAND.pdf(order)
    return PRICE * (order - short) - COST * order


BEST_PROFIT = expected_profit(DEMAND.inv_cdf(1 - COST / PRICE))


def _sale(seed: int, split: int | None) -> tuple[float, int, bool]:
    """The opportunity cost, the data points bought, and whether it recommended.

    A seed fixes the first simulations, the real demands and the simulator's luck, for every method alike.
    Each tenth of the orders has its own stream of luck, so that methods share it whatever their sequence.
    """
    design, world, *lucks = (np.random.default_rng([seed, stream]) for stream in range(13))
    demands = iter(world.normal(DEMAND.mean, DEMAND.stdev, BUDGET).tolist())

    def one_day(values: dict[str, Any]) -> float:
        luck = lucks[int(values["order"] // 10)]
        demand = max(luck.normal(values["mean"], math.sqrt(values["variance"])), 0)
        return float(PRICE * min(values["order"], demand) - COST * values["order"])

    first = {
        name: most
        * (design.permutation(FIRST_SIMULATIONS) + design.random(FIRST_SIMULATIONS))
        / FIRST_SIMULATIONS
        for name, most in (("order", 100), ("mean", 100), ("variance", 40))
    }
    profits = [one_day(dict(zip(first, row, strict=True))) for row in zip(*first.values(), strict=True)]
    bought = split or FIRST_DATA
    tables = {
        "trials": _table(**first, profit=profits),
        "measurements": _table(demand=[next(demands) for _ in range(bought)]),
    }
    # A fixed split is the same search, with further measurements out of its reach.
    values = {"budget": BUDGET - FIRST_SIMULATIONS - bought, "measurement_cost": 2 * BUDGET if split else 1}
    instance = _finished(
        _instance(NEWSVENDOR, seed, tables, **values), Attached(one_day, lambda _: next(demands))
    )
    rows, problem = _solved(instance).tables.get("recommended"), running.typed(instance)
    order = rows[0]["order"] if rows else _unvouched(problem, seed)
    return BEST_PROFIT - expected_profit(float(order or 0)), len(instance.tables["measurements"]), bool(rows)


def _unvouched(problem: Any, seed: int) -> float:
    """Where the class declines to recommend, as it may after ten simulations: its surrogate's best order."""
    from solvers.experiments.engine import Engine
    from solvers.experiments.uncertain import Averaged

    engine = Engine(problem, Config(seed=seed), quick=True)
    return float(Averaged(engine.model).ranked(engine.random, engine.starts, 4 * engine.width)[0, 0])


def _newsvendor(benchmark: Benchmark) -> Report:
    rows: list[Row] = []
    for seed in _seeds(benchmark, SEEDS):
        regret, bought, vouched = _sale(seed, None)
        rows.append(
            {"name": "newsvendor", "seed": seed, "regret": regret, "data": bought, "recommended": vouched}
        )
        rows[-1] |= {f"split_{split}": _sale(seed, split)[0] for split in SPLITS}
        benchmark.progress(f"newsvendor, seed {seed}: regret {regret:.3f} with {bought} data points")
    means = {split: statistics.fmean(row[f"split_{split}"] for row in rows) for split in SPLITS}
    ours, best = statistics.fmean(row["regret"] for row in rows), min(means, key=means.__getitem__)
    figures = {
        "seeds": len(rows),
        "regret_ratio": ours / means[best],
        "regret": ours,
        "best_split": best,
        "best_split_regret": means[best],
        "all_simulation_regret": means[SPLITS[0]],
        "all_data_regret": means[SPLITS[-1]],
        "beats_both_extremes": ours < min(means[SPLITS[0]], means[SPLITS[-1]]),
        "data_points": statistics.fmean(row["data"] for row in rows),
        "recommended_share": 100 * statistics.fmean(row["recommended"] for row in rows),
        **{f"split_{split}_regret": mean for split, mean in means.items()},
    }
    if len(rows) > 1:
        _, low, high = mean_interval(row["regret"] - row[f"split_{best}"] for row in rows)
        figures |= {"regret_ratio_low": 1 + low / means[best], "regret_ratio_high": 1 + high / means[best]}
    return Report(figures=figures, rows=rows)


def _searched(surface: Surface, seed: int, trials: int) -> Instance:
    attached = Attached(lambda values: surface.height(list(values.values())), runs=trials)
    return _finished(_instance(surface.rules, seed), attached)


def _optuna(surface: Surface, seed: int) -> float:
    """The sampler that a study gets by default, with a seed."""
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(sampler=type(optuna.create_study().sampler)(seed=seed))
    study.optimize(
        lambda trial: surface.height(
            [trial.suggest_float(f"x{at}", *ends) for at, ends in enumerate(surface.ranges)]
        ),
        n_trials=TRIALS,
    )
    return float(study.best_value)


def _plain(benchmark: Benchmark, surface: Surface) -> Report:
    from importlib.util import find_spec

    rows: list[Row] = []
    with_peer = "optuna" in (("optuna",) if benchmark.peers is None else benchmark.peers)
    if with_peer and not find_spec("optuna"):
        benchmark.progress(lacks_extra("peers", "Optuna is left out. It"))
        with_peer = False
    for seed in _seeds(benchmark, PLAIN_SEEDS):
        best = min(each.results["y"] for each in running.typed(_searched(surface, seed, TRIALS)).done)
        rows.append({"name": surface.name, "seed": seed, "regret": best - surface.least})
        rows[-1] |= {"optuna_regret": _optuna(surface, seed) - surface.least} if with_peer else {}
        benchmark.progress(f"{surface.name}, seed {seed}: regret {rows[-1]['regret']:.4f}")
    keys = ["regret", *["optuna_regret"] * with_peer]
    figures = {f"{surface.name}_{key}": statistics.median(row[key] for row in rows) for key in keys}
    return Report(figures=figures, rows=rows)


def _speed(benchmark: Benchmark) -> Report:
    """The slowest of three suggestions on Hartmann-6, each in a child process, with evidence and check."""
    rows: list[Row] = []
    for seed in range(3):
        instance, start = _searched(HARTMANN, seed, 100), time.perf_counter()
        running.verify(instance, running.solve(instance))
        rows.append({"name": "speed", "seed": seed, "seconds": time.perf_counter() - start})
    return Report(figures={"suggestion_seconds": max(row["seconds"] for row in rows)}, rows=rows)
