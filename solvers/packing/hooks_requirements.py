"""A packing's requirements: how each is loosened, how it stands in a plan, and which can hold together."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from ontology.classes.packing.problem import FORMS, BinType, PackingProblem
from ontology.classes.packing.wording import Wording
from ontology.instance import Instance, Table
from ontology.phrasing import counted, listed, plural
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import (
    Limit,
    Moving,
    cell_limit,
    requirement_hooks,
    rule_limit,
    rules_kept,
    value_limit,
)
from solvers.hooks import Judge, Slack, Verdict
from solvers.packing.report import bins_in, loads_of, plan_of, spare_of
from solvers.packing.solve import bins_of

EVERYTHING = "items"
_JUDGE_WORK = 0.5


def limits(instance: Instance, problem: PackingProblem) -> Iterator[Limit]:
    said, found = Wording(problem), dict[str, Limit]()
    for row, kind in enumerate(problem.bins):
        for column, text, moving in _numbers(problem, kind):
            # A parameter is one requirement, however many types it stands for.
            if (name := _name(instance, problem, row, column)) in instance.parameters:
                found.setdefault(name, value_limit(instance, name, text, moving))
            else:
                found[name] = cell_limit(instance, name, ("bins", row, column), text, moving, [kind.name])
    yield from sorted(found.values(), key=lambda each: not each.requirement.name.endswith("count"))
    yield from (rule_limit(rule, FORMS, said.rule) for rule in problem.rules)
    for each in problem.separations:
        yield Limit(
            Requirement(
                name=each.name, text=said.apart(each.first, each.second), about=[each.first, each.second]
            )
        )
    yield Limit(Requirement(name=EVERYTHING, text=f"all the {plural(said.item)} are packed", work=True))


def _numbers(problem: PackingProblem, kind: BinType) -> Iterator[tuple[str, str, Moving]]:
    said = Wording(problem)
    if kind.count is not None:
        yield (
            "count",
            f"there are only {said.bins(kind.count, kind.name)}",
            Moving(lambda n: f"{said.bins(n, kind.name)} more"),
        )
    for at, most in enumerate(kind.capacities):
        if most is not None:

            def label(more: float, at: int = at) -> str:
                return f"{said.size(at, more)} more in each {kind.name}"

            moving = Moving(label, problem.units[at], step=_step(problem, at, most))
            yield (
                f"capacity.{problem.measures[at]}",
                f"each {kind.name} takes at most {said.size(at, most)}",
                moving,
            )
    if kind.most_items is not None:
        text = f"each {kind.name} takes at most {counted(kind.most_items, said.item)}"
        yield "most_items", text, Moving(lambda n: f"{counted(n, f'more {said.item}')} in each {kind.name}")


def _step(problem: PackingProblem, measure: int, most: float) -> float:
    step = 10.0 ** math.floor(math.log10(most or 1) - 2)
    return max(step, 1) if all(item.sizes[measure] % 1 == 0 for item in problem.items) else step


def _name(instance: Instance, problem: PackingProblem, row: int, column: str) -> str:
    cells = instance.tables.get("bins", Table()).columns.get(column)
    return f"bins.{problem.bins[row].name}.{column}" if cells and cells[row] is not None else f"bins.{column}"


def slack(instance: Instance, problem: PackingProblem, plan: Plan) -> list[Slack]:
    said, bins, found = Wording(problem), bins_in(problem, plan.tables), list[Slack]()
    loads, counts = loads_of(problem, bins), Counter(each.kind for each in bins)
    for row, kind in enumerate(problem.bins):
        if kind.count is not None:
            text = f"The plan uses {counts[kind]} of the {said.bins(kind.count, kind.name)}."
            found.append(
                Slack(
                    _name(instance, problem, row, "count"),
                    kind.count - counts[kind],
                    text,
                    counts[kind] == kind.count,
                    1,
                )
            )
        own = [(each, load) for each, load in zip(bins, loads, strict=True) if each.kind == kind]
        for at, most in enumerate(kind.capacities if own else ()):
            if most is not None:
                room, step = (
                    min(spare_of(problem, each, at, load[at]) or 0 for each, load in own),
                    _step(problem, at, most),
                )
                text = f"The fullest {kind.name} has {said.size(at, room)} to spare of {said.size(at, most)}."
                name = _name(instance, problem, row, f"capacity.{problem.measures[at]}")
                found.append(Slack(name, room, text, room < most / 20, math.ceil(most / 10 / step) * step))
        if kind.most_items is not None and own:
            room = kind.most_items - max(each.contents.total() for each, _ in own)
            text = f"The fullest {kind.name} has room for {counted(room, f'more {said.item}')}."
            found.append(Slack(_name(instance, problem, row, "most_items"), room, text, room == 0, 1))
    found += rules_kept(problem.rules, said.rule)
    left = plan.figures["left_out"]
    found.append(Slack(EVERYTHING, -left, f"The plan leaves out {counted(left, said.item)}.", False))
    return list({each.requirement: each for each in sorted(found, key=lambda each: -each.room)}.values())


def judge(instance: Instance, problem: PackingProblem, proofs: bool) -> Judge:
    from solvers.packing.engine import Engine  # loads numba
    from solvers.packing.formulation import formulate

    def judged(names: Collection[str]) -> Verdict:
        if EVERYTHING not in names:
            return Verdict(True)
        loose = _only(instance, problem, names)
        sorts, said = formulate(loose), Wording(problem)
        work = 0.005 + 2e-5 * len(problem.items)
        if homeless := [
            name
            for each, fits in zip(sorts.pieces, sorts.allowed, strict=True)
            if not fits.any()
            for name in each[0]
        ]:
            return Verdict(
                False if sorts.exact else None,
                reason=f"No {said.bin} can take {listed(homeless)}.",
                work=work,
            )
        engine = Engine(
            sorts, instance.config.model_copy(update={"time_limit": None, "effort": 1}), _JUDGE_WORK
        )
        work += _JUDGE_WORK * engine.run(any_will_do=True).budget.used
        if engine.done:
            return Verdict(True, tables=plan_of(loose, bins_of(loose, engine)).tables, work=work)
        return Verdict(False if sorts.exact and engine.bound == math.inf else None, work=work)

    return judged


def _only(instance: Instance, problem: PackingProblem, names: Collection[str]) -> PackingProblem:
    def kept(row: int, column: str) -> bool:
        return _name(instance, problem, row, column) in names

    bins = [
        replace(
            kind,
            count=kind.count if kept(row, "count") else None,
            most_items=kind.most_items if kept(row, "most_items") else None,
            capacities=tuple(
                most if kept(row, f"capacity.{measure}") else None
                for measure, most in zip(problem.measures, kind.capacities, strict=True)
            ),
        )
        for row, kind in enumerate(problem.bins)
    ]
    rules, separations = (
        [e for e in problem.rules if e.name in names],
        [e for e in problem.separations if e.name in names],
    )
    return replace(problem, bins=bins, rules=rules, separations=separations, goal="count")


REQUIREMENTS = requirement_hooks(limits, judge, slack)
