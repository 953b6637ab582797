"""`solve --sweep KEY=VALUES`: one instance solved for several values, with no model."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from agent.analyzer.no_plan import with_finding
from agent.assignments import applied
from agent.reply import Reply
from agent.solver import Local, Solver
from ontology import units
from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter
from ontology.plan import Plan
from ontology.queries import MOST_SCENARIOS, Scenario, Sweep
from solvers.executors import Executor, Item, Result

_NUMBER = r"\s*(-?\d{1,15}(?:\.\d{1,15})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?:\.\.{_NUMBER})?([^\d.,][^,]*)?")
_FORMS = "Write it as KEY=3..8, with a step as KEY=600..900..50kg, or as a list: KEY=7am,8am."


def sweep_instance(
    instance: Instance,
    text: str,
    executor: Executor,
    stage: Callable[[str], None] = lambda _: None,
    remote: Solver | None = None,
) -> Reply:
    """There is no plan to start from, so each value gets the full effort, as it would with `--set`."""
    query = _read_sweep(text, instance)
    stage("Solving")
    unsolved = Plan(status="not_found")
    finding = (remote or Local(_Counted(executor, stage))).answer(
        query, query.scenarios[0].instance, unsolved
    )
    return with_finding(Reply(status="answered", domain=instance.domain, explanation=finding.text), finding)


@dataclass(frozen=True)
class _Counted:
    """Tells `stage` how far a batch has come."""

    executor: Executor
    stage: Callable[[str], None]

    def map(
        self,
        function: Callable[[Item], Result],
        items: Sequence[Item],
        progress: Callable[[int, Result], None] | None = None,
    ) -> list[Result]:
        done = []

        def count(index: int, result: Result) -> None:
            done.append(index)
            self.stage(f"Solved {len(done)} of {len(items)}")
            if progress:
                progress(index, result)

        return self.executor.map(function, items, count)


def _read_sweep(text: str, instance: Instance) -> Sweep:
    key, _, listed = (part.strip() for part in text.partition("="))
    values = _values(listed) if key else []
    if len(values) < 2:
        raise InputError(f'--sweep "{text}" does not give several values. {_FORMS}')
    return sweep_over(key, values, instance)


def sweep_over(key: str, values: Sequence[str], instance: Instance) -> Sweep:
    """Each value is read as `--set` would read it."""
    if key in Config.model_fields:
        # A sweep offers each plan to the other scenarios, so every row would show the best of them.
        raise InputError(f"--sweep varies a value of the problem, and {key} is not one. Use --set {key}=N.")
    changed = [applied(f"{key}={value}", instance) for value in values]
    tried = [_new_value(each, instance) for each in changed]
    scenarios = [
        Scenario(name=f"{key}={value}", instance=each, x=_position(given, tried[0].unit))
        for value, each, given in zip(values, changed, tried, strict=True)
    ]
    return Sweep(label=key, scenarios=scenarios)


def _values(given: str) -> list[str]:
    if match := _RANGE.fullmatch(given):
        first, last, step = Decimal(match[1]), Decimal(match[2]), abs(Decimal(match[3] or 1))
        count = int(abs(last - first) / step) + 1 if step else 0
        _require_few(count)
        step = step if first <= last else -step
        return [f"{(first + index * step).normalize():f} {match[4] or ''}".strip() for index in range(count)]
    values = [] if ".." in given else [value.strip() for value in given.split(",")]
    _require_few(len(values))
    if len(set(values)) < len(values) or any(re.match(r"0\d\d(?!\d)", value) for value in values):
        raise InputError(
            f'--sweep: commas separate the values in "{given}". Give each once, and 1,200 as 1200.'
        )
    return values


def _require_few(count: int) -> None:
    if count > MOST_SCENARIOS:
        raise InputError(f"--sweep gives {count:,} values, and {MOST_SCENARIOS} is the most. {_FORMS}")


def _new_value(changed: Instance, instance: Instance) -> Parameter:
    return next(
        each for name, each in changed.parameters.items() if each is not instance.parameters.get(name)
    )


def _position(given: Parameter, unit: str) -> float | None:
    """Along one axis, so that 900 kg comes before 1.2 t."""
    if isinstance(given.value, str):
        return None
    return units.convert(given.value, given.unit, unit) if units.measure(unit) else given.value
