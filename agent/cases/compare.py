"""Compares the problem that a conversation ended in with what its case expects, field by field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agent.cases.schema import Expected
from agent.problem import Problem
from agent.reply import Reply
from ontology import units
from ontology.check import check
from ontology.check.limits import row_units
from ontology.domain import spoken
from ontology.draft import Change, RowEdit
from ontology.edits import AddStep, Edit, SetValue
from ontology.errors import InputError
from ontology.instance import Cell, Instance, Objective, Parameter, Table
from ontology.phrasing import CLOCK
from ontology.preparation.steps import Filter
from ontology.tables import parse_clock
from solvers.running import typed

TOLERANCE = 1e-4
_TRUTH = {"true": "yes", "1": "yes", "false": "no", "0": "no"}


@dataclass(frozen=True)
class Difference:
    kind: str
    text: str


def same_optimum(found: float, label: float) -> bool:
    """Relative to the label. Only a label of 0 gets room of its own, for the solver's rounding."""
    return abs(found - label) <= (TOLERANCE * abs(label) or 1e-6)


def differences(problem: Problem, reply: Reply, expect: Expected) -> list[Difference]:
    """`reply` says where things stand."""
    untouched = _untouched(problem, expect)
    found = [*_values(problem, untouched, expect), *_tables(problem, untouched, expect)]
    if expect.optimum is None and expect.status is None:
        found += [*_goal(problem, expect), *_rules(problem, expect)]
    elif not problem.gaps:
        found += _result(reply, expect)
    return found + [
        Difference("dropped in silence", f'"{words}" is not listed as unused')
        for words in expect.unused
        if not any(holds(line, words) for line in problem.review.unused)
    ]


def holds(text: str, words: str) -> bool:
    return " ".join(words.casefold().split()) in " ".join(text.casefold().split())


def _untouched(problem: Problem, expect: Expected) -> Instance:
    """What the files and the defaults give, beside the values that were meant to be set."""

    def kept(edit: Edit) -> bool:
        if isinstance(edit, SetValue):
            return edit.name in expect.values
        return not (
            isinstance(edit, RowEdit) or (isinstance(edit, AddStep) and isinstance(edit.step, Filter))
        )

    review = Problem([Change(edits=list(filter(kept, each.edits))) for each in problem.changes]).readable
    return (review or problem.review).instance


def _values(problem: Problem, untouched: Instance, expect: Expected) -> Iterator[Difference]:
    specs, said = problem.domain.parameters, problem.draft.values
    for name, wanted in expect.values.items():
        given = said.get(name) or problem.review.instance.parameters.get(name)
        yield from _compared(name, given, wanted, specs[name].unit if name in specs else "")
    for name, given in said.items():
        if name in specs and name not in expect.values:
            default = untouched.parameters.get(name)
            if not (default and _same(given, spoken(default), default.unit)):
                yield Difference("extra value", f"{name} is {spoken(given)}, which was not said")


def _tables(problem: Problem, untouched: Instance, expect: Expected) -> Iterator[Difference]:
    own = row_units(problem.review.instance, problem.domain)
    for name in dict.fromkeys([*problem.domain.tables, *expect.cells, *expect.removed]):
        table, cells = problem.tables.get(name, Table()), expect.cells.get(name, {})
        before, after = _rows(untouched.tables.get(name, Table())), _rows(table)
        removed = expect.removed.get(name, [])
        gone = {row for other, rows in expect.removed.items() if other != name for row in rows}
        for row in dict.fromkeys([*before, *after, *cells, *removed]):
            if row in removed and row in after:
                yield Difference("row kept", f"{row} is still among the {name}")
            elif row not in after and row not in cells and not gone.isdisjoint(before.get(row, {}).values()):
                continue  # a lane goes with the place that it leads to
            elif row not in removed and row not in after:
                yield Difference("row lost", f"{row} is not among the {name}")
            elif row in after:
                held = table.units | _own_units(problem, name, own.get((name, row)))
                yield from _cells(row, held, before.get(row, {}), after[row], cells.get(row, {}))
    for bound in problem.draft.bindings:
        if not any(bound.column in cells for cells in expect.cells.get(bound.table, {}).values()):
            yield Difference("extra value", f'the column "{bound.header}" was taken for {bound.column}')


def _own_units(problem: Problem, table: str, unit: str | None) -> dict[str, str]:
    """By column, where each row counts in a unit of its own, as hours of welding and kg of steel do."""
    columns = problem.domain.tables[table].columns if unit else {}
    return {name: unit for name, spec in columns.items() if unit and spec.against}


def _rows(table: Table) -> dict[str, dict[str, Cell]]:
    """By name, or by place where a row has none of its own."""
    rows: dict[str, dict[str, Cell]] = {}
    for index, row in enumerate(table.rows()):
        rows[str(row["name"]) if "name" in row and row["name"] not in rows else table.place(index)] = row
    return rows


def _cells(
    row: str, held: dict[str, str], before: dict[str, Cell], after: dict[str, Cell], wanted: dict[str, str]
) -> Iterator[Difference]:
    for column in dict.fromkeys([*wanted, *before, *after]):
        cell, unit = after.get(column), held.get(column, "")
        given = None if cell is None else Parameter(value=cell, unit=unit)
        if column in wanted:
            yield from _compared(f"{row}: {column}", given, wanted[column], unit)
        elif cell != before.get(column):
            now = spoken(given) if given else "empty"
            yield Difference("extra value", f"{row}: {column} is {now}, which was not said")


def _compared(name: str, given: Parameter | None, wanted: str, usual: str) -> Iterator[Difference]:
    if given is None:
        yield Difference("missing value", f"{name} is not set, and should be {wanted}")
    elif not _same(given, wanted, usual):
        yield Difference("wrong value", f"{name} is {spoken(given)}, and should be {wanted}")


def _same(given: Parameter, wanted: str, usual: str) -> bool:
    """A number without a unit is in the `usual` one. The noun of a count does not matter."""
    if isinstance(given.value, str):
        ours, theirs = given.value.casefold(), wanted.casefold()
        return ours == _TRUTH.get(theirs, theirs) or ours == theirs
    if given.unit == CLOCK or ":" in wanted:
        return given.value == parse_clock(wanted.lower())
    wanted = re.sub(r"^([$€£])(.+)", r"\2 \1", wanted.strip())
    match = re.fullmatch(r"(-?\d[\d,]*(?:\.\d+)?)\s*(.*)", wanted)
    if not match:
        return False
    if units.measure(usual) == units.measure(given.unit) == "money":
        usual = given.unit  # a domain's "$" stands for whichever currency its user counts in
    value, unit = (
        float(match[1].replace(",", "")),
        units.spelled("inch" if match[2] == "in" else match[2]) or usual,
    )
    if units.measure(unit) or units.measure(given.unit):
        try:
            value = units.convert(value, unit, given.unit or usual)
        except InputError:
            return False
    return same_optimum(given.value, value)


def _goal(problem: Problem, expect: Expected) -> Iterator[Difference]:
    """A goal that the class would have pursued anyway is no difference."""
    given = problem.draft.objective
    if (given.text if given else None) == expect.goal or (
        not problem.gaps and _same_aim(problem, expect.goal)
    ):
        return
    said = given.text if given else "not set"
    yield Difference("wrong goal", f"the goal is {said}, and should be {expect.goal or 'the default'}")


def _same_aim(problem: Problem, goal: str | None) -> bool:
    instance, wanted = problem.review.instance, Objective(text=goal) if goal else None
    if problem.domain.declarations:
        meant = check(replace(problem.draft, objective=wanted), problem.domain, problem.problem_class.review)
        ours, other = instance.objective, meant.instance.objective
        return bool(ours and other and (other.sense, other.text) == (ours.sense, ours.text))
    return bool(problem.domain.goals) and (
        typed(instance.model_copy(update={"objective": wanted})) == typed(instance)
    )


def _rules(problem: Problem, expect: Expected) -> Iterator[Difference]:
    rules = [f"{rule.name}: {rule.text}" for rule in problem.draft.rules.values()]
    for words in expect.rules:
        if not any(holds(rule, words) for rule in rules):
            yield Difference("missing rule", f'no rule holds "{words}"')
    for rule in rules:
        if not any(holds(rule, words) for words in expect.rules):
            yield Difference("extra rule", f"{rule} was not said")


def _result(reply: Reply, expect: Expected) -> Iterator[Difference]:
    if reply.status != (expect.status or "solved"):
        yield Difference(
            "wrong result", f"the problem is {reply.status}, and should be {expect.status or 'solved'}"
        )
    elif expect.optimum is not None and (
        reply.objective is None or not same_optimum(reply.objective, expect.optimum)
    ):
        yield Difference(
            "wrong result", f"the optimum is {reply.objective}, and should be {expect.optimum:g}"
        )
