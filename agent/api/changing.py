"""The edits that a draft's values, cells and lines stand for."""

from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal
from typing import Any

from agent.api.draft import Changes, WrittenRule
from agent.assignments import as_value, one_of, read_value
from ontology import units
from ontology.algebra import edits_for
from ontology.check.rates import rate_of, without_rate
from ontology.domain import Domain
from ontology.edits import AddRule, DropRule, Edit, RemoveRow, SetCell, SetObjective, SetValue
from ontology.errors import InputError
from ontology.instance import Instance, Objective, Parameter, Rule, Table
from ontology.phrasing import CLOCK
from ontology.tables.records import plain
from solvers import registry


def value_edits(changes: Changes, instance: Instance, *, new: bool) -> list[Edit]:
    """Only a `new` model in the algebra may bring names of its own. Elsewhere an unknown name is a slip."""
    open_names = new and _takes_algebra(instance) and not _domain(instance).declarations
    edits: list[Edit] = []
    for key, given in changes.values.items():
        text = as_typed(given, key)
        if open_names and key not in instance.parameters and key not in _domain(instance).parameters:
            edits.append(SetValue(name=key, to=read_value(key, text, Parameter(value=0)) if text else None))
        else:
            edits.append(as_value(key, text, instance))
    return edits


def line_edits(changes: Changes, instance: Instance) -> list[Edit]:
    lines = changes.model.splitlines() if isinstance(changes.model, str) else list(changes.model)
    named = changes.rules if isinstance(changes.rules, dict) else {}
    unnamed = changes.rules if isinstance(changes.rules, list) else []
    edits = [_rule(name, rule, instance) for name, rule in named.items()]
    goal = changes.goal
    if goal and instance.domain and goal in _domain(instance).goals:
        edits.append(SetObjective(objective=Objective(text=goal)))
        goal = None
    if _takes_algebra(instance):
        lines += [*unnamed, *filter(None, [goal])]
        stated = edits_for([(line.strip(), "") for line in lines], instance) if lines else []
        if goal and not any(isinstance(edit, SetObjective) for edit in stated):
            raise InputError(f'"{goal}" is not a goal. Write it as "maximise 3*x + 2*y" or "minimise x".')
        return _distinct(stated + edits)
    if lines:
        raise InputError(
            f"The {instance.problem_class} class takes no algebra. Use values, tables and rules."
        )
    edits += [AddRule(rule=Rule(name=text, text=text)) for text in unnamed]
    if goal:
        goals = _domain(instance).goals if instance.domain else [goal]
        edits.append(SetObjective(objective=Objective(text=one_of(goal, goals, "goal"))))
    return edits


def row_edits(changes: Changes, instance: Instance) -> Iterator[Edit]:
    for name, rows in changes.cells.items():
        for row, cells in rows.items():
            table = _holding(instance, name, row)
            for column, given in cells.items():
                like, place = _like(instance, name, table, column), f"{name}, {row}, {column}"
                text = as_typed(given, place)
                value = read_value(place, without_rate(text) if column in table.per else text, like)
                if per := table.per.get(column):
                    rate = rate_of(text, per, place) or per
                    value.value = units.convert(float(value.value), per, rate)
                yield SetCell(table=name, row=row, column=column, to=value)
    for name, gone in changes.remove_rows.items():
        for row in gone:
            _holding(instance, name, row)
            yield RemoveRow(table=name, row=row)


def as_typed(given: Any, place: str) -> str:
    """A value as one would type it after /set, and "" for none."""
    if isinstance(given, timedelta):
        return f"{as_typed(given / timedelta(minutes=1), place)} min"
    value = plain(given, place)
    return f"{Decimal(repr(value)).normalize():f}" if isinstance(value, float) else value or ""


def _rule(name: str, given: str | WrittenRule | None, instance: Instance) -> Edit:
    if given is None:
        return DropRule(name=one_of(name, [rule.name for rule in instance.rules], "rule"))
    written = WrittenRule(text=given) if isinstance(given, str) else given
    return AddRule(rule=Rule(name=name, **written.model_dump()))


def _distinct(edits: list[Edit]) -> list[Edit]:
    """A second rule of one name would take the place of the first."""
    names = [edit.rule.name for edit in edits if isinstance(edit, AddRule)]
    if len(set(names)) < len(names):
        raise InputError(f'Two rules are named "{max(names, key=names.count)}". Rename one of them.')
    return edits


def _holding(instance: Instance, name: str, row: str) -> Table:
    table = instance.tables[one_of(name, instance.tables, "table of this problem")]
    names = table.names()
    if not names or ("name" not in table.columns and len(set(names)) < len(names)):
        raise InputError(f"No one column names the rows of {name}. Give the changed table in `tables`.")
    one_of(row, names, f"row of {name}")
    return table


def _like(instance: Instance, name: str, table: Table, column: str) -> Parameter:
    """A value of the column's kind and unit."""
    known = _domain(instance).tables if instance.domain else {}
    specs = (
        {key: spec for key, spec in known[name].columns.items() if not spec.gives} if name in known else {}
    )
    spec = specs.get(one_of(column, dict.fromkeys([*table.columns, *specs]), f"column of {name}"))
    if spec:
        is_text, unit = spec.kind == "text", CLOCK if spec.kind == "clock" else spec.unit
    else:
        is_text, unit = {type(cell) for cell in table.columns[column] if cell is not None} == {str}, ""
    return Parameter(value="" if is_text else 0, unit=table.units.get(column, unit))


def _takes_algebra(instance: Instance) -> bool:
    return registry.problem_class(instance.problem_class).takes_algebra


def _domain(instance: Instance) -> Domain:
    return registry.domain(instance.domain or "")
