"""How well the learned models predict logs that they never saw, and steer a simulated furnace."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from evals.figures import Report, Row
from evals.solvers import Benchmark
from evals.solvers.furnace_loop import RUNS, advised, best_pid, log_table
from evals.solvers.furnace_plant import operating_log
from evals.solvers.race import Entry, chosen, solved
from ontology import rule_forms
from ontology.classes.control import saved
from ontology.classes.control.problem import BEST, FORMS, LINEAR, NETWORK
from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter, Rule, Table
from ontology.plan import Plan
from solvers import running
from solvers.control.dynamics import Floats
from solvers.control.weights import from_rows
from solvers.control.windows import STEPS, Log
from solvers.extras import has_extra, lacks_extra

_SIMULATED_STEPS = 1500


@dataclass(frozen=True)
class Case:
    training: Log
    test: Log
    starts: range
    """The first row that each window predicts."""
    order: int
    """Of the untuned model that it is compared with."""


def furnace(benchmark: Benchmark) -> Report:
    """`error_100_steps` is that of the model that Optalk chooses for the heater, blind to the test."""
    if not has_extra("learn"):
        benchmark.progress(lacks_extra("learn", "Measuring the network"))
    cases: dict[str, Callable[[Benchmark], Case]] = (
        {"heater": _heater, "glass": _glass} if benchmark.data else {}
    )
    cases["radiative"] = _radiative
    names = [entry.name for entry in chosen(benchmark, [Entry(name, Path(), 0) for name in (*cases, *RUNS)])]
    figures, rows = dict[str, float](), list[Row]()
    for name in names:
        rows.append(
            {"name": name}
            | (_predicted(cases[name](benchmark), benchmark) if name in cases else _steered(name, benchmark))
        )
        benchmark.tell(rows[-1])
        figures |= {
            f"{name}_{key}": value for key, value in rows[-1].items() if name in cases and "error" in key
        }
    if "heater_error_100_steps" in figures:
        figures["error_100_steps"] = figures["heater_error_100_steps"]
    if loops := [row for row in rows if row["name"] in RUNS]:
        figures["tracking_ratio"] = sum(row["error"] for row in loops) / sum(
            row["pid_error"] for row in loops
        )
        figures["worst_tracking_ratio"] = max(row["tracking_ratio"] for row in loops)
        figures |= {
            key: sum(row[key] for row in loops)
            for key in ("limits_broken", "pid_limits_broken", "moves_without_plan")
        }
        figures["move_seconds"] = statistics.median(row["move_seconds"] for row in loops)
        figures["slowest_move_seconds"] = max(row["slowest_move_seconds"] for row in loops)
    return Report(figures={name: round(value, 4) for name, value in figures.items()}, rows=rows)


def _log(temperatures: Floats, inputs: Floats) -> Log:
    return Log(temperatures, inputs, np.zeros(len(inputs), dtype=np.int64))


def _read(benchmark: Benchmark, name: str, columns: int, rows: int) -> Floats:
    path, headed = (benchmark.data or Path()) / name, name.endswith(".csv")
    try:
        found = np.loadtxt(
            path, delimiter="," if headed else None, skiprows=int(headed), ndmin=2, encoding="utf-8-sig"
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"{path} cannot be read ({error}). Give --data the folder of furnace logs."
        ) from None
    if len(found) < rows or found.shape[1] < columns:
        raise InputError(f"{path} needs at least {rows} rows of {columns} numbers.")
    return found


def _heater(benchmark: Benchmark) -> Case:
    steps = _read(benchmark, "tclab_mimo_steps_1s.csv", 5, 200)[::3]
    test = _read(benchmark, "tclab_mimo_random_3s.csv", 5, 8 + STEPS)
    return Case(
        _log(steps[:, 3:5], steps[:, 1:3]),
        _log(test[:, 3:5], test[:, 1:3]),
        range(8, len(test) - STEPS + 1, 10),
        8,
    )


def _glass(benchmark: Benchmark) -> Case:
    rows = _read(benchmark, "daisy_glassfurnace.dat", 10, 900 + STEPS)
    return Case(
        _log(rows[:900, 4:], rows[:900, 1:4]),
        _log(rows[:, 4:], rows[:, 1:4]),
        range(900, len(rows) - STEPS + 1, 20),
        5,
    )


def _radiative(benchmark: Benchmark) -> Case:
    training, test = (_log(*operating_log(_SIMULATED_STEPS, 2 * benchmark.seed + at)) for at in (10, 11))
    return Case(training, test, range(50, _SIMULATED_STEPS - STEPS + 1, 50), 8)


def _learned(table: Table, benchmark: Benchmark, model: str, rules: list[Rule]) -> tuple[Instance, Plan]:
    """Any target will do: it is the plan's model that is wanted."""
    values = {
        "model": Parameter(value=model),
        "target": Parameter(value=list(table.columns.values())[-1][-1] or 0),
    }
    instance = Instance(
        problem_class="control",
        tables={"log": table},
        parameters=values,
        rules=rules,
        config=Config(seed=benchmark.seed),
    )
    if not (plan := solved(instance, None)).verified:
        raise InputError(f"The {model} model gave no plan: {plan.status}.")
    return instance, plan


def _predicted(case: Case, benchmark: Benchmark) -> Row:
    log, every = case.training, np.ones(len(case.test.inputs), dtype=bool)
    inputs, zones = (
        [f"{name} {at + 1}" for at in range(each.shape[1])]
        for name, each in (("u", log.inputs), ("y", log.temperatures))
    )
    table = Table(
        columns=dict(zip(inputs + zones, np.c_[log.inputs, log.temperatures].T.tolist(), strict=True))
    )
    rules = [
        Rule(name=role, text=rule_forms.written(FORMS[role], names))
        for role, names in (("settable", inputs), ("controlled", zones))
    ]
    row: Row = {}
    for model in (BEST, LINEAR, *[NETWORK] * has_extra("learn")):
        instance, plan = _learned(table, benchmark, model, rules)
        dynamics = from_rows(running.typed(instance), plan.tables["model"])
        error = float(case.test.misses(dynamics, np.array(case.starts) - 1, every)[0].mean())
        if model == BEST:
            row = {
                "chosen": NETWORK if saved.is_network(plan.tables["model"]) else LINEAR,
                "error_100_steps": error,
            }
        else:
            row |= {
                f"{model}_error": error,
                f"{model}_validation_error": plan.figures[f"validation_error_{model}"],
            }
    return row | {"untuned_error": _untuned(case)}


def _untuned(case: Case) -> float:
    """Of a plain least-squares ARX model with a constant."""

    def terms(temperatures: Floats, inputs: Floats, row: int) -> Floats:
        return np.concatenate([*temperatures[row - case.order : row], *inputs[row - case.order : row], [1]])

    log, test, errors = case.training, case.test, []
    known = np.array([terms(log.temperatures, log.inputs, row) for row in range(case.order, len(log.inputs))])
    weights = np.linalg.lstsq(known, log.temperatures[case.order :], rcond=None)[0]
    for start in case.starts:
        run = test.temperatures.copy()
        for row in range(start, start + STEPS):
            run[row] = terms(run, test.inputs, row) @ weights
        errors.append(np.abs(run - test.temperatures)[start : start + STEPS].mean())
    return float(np.mean(errors))


def _steered(name: str, benchmark: Benchmark) -> Row:
    log = _radiative(benchmark).training
    _, plan = _learned(log_table(log.temperatures, log.inputs), benchmark, BEST, [])
    row = advised(RUNS[name], plan.tables["model"], benchmark.seed) | best_pid(RUNS[name], benchmark.seed)
    return row | {"tracking_ratio": row["error"] / row["pid_error"]}
