"""Requirements that are held in parameters, cells and shaped rules, and the edits that loosen them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from ontology import rule_forms
from ontology.classes.shared.names import labels
from ontology.classes.shared.rules import Condition
from ontology.classes.shared.values import factor
from ontology.edits import AddRule, ChangeCells, DropRule, Edit, RemoveRow, SetCell, SetValue
from ontology.instance import Instance, Parameter, Source, Table
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.hooks import Change, Judge, Requirements, Slack

Problem = TypeVar("Problem")
Label = Callable[[float], str]
"""From an amount of loosening to a phrase: "10 min less between flights"."""


@dataclass(frozen=True)
class Limit:
    requirement: Requirement
    relax: Callable[[float | None], Change | None] = lambda amount: None
    """Loosens it by an amount, or drops it (None)."""


def requirement_hooks(
    limits: Callable[[Instance, Problem], Iterable[Limit]],
    judge: Callable[[Instance, Problem, bool], Judge] | None = None,
    slack: Callable[[Instance, Problem, Plan], list[Slack]] | None = None,
) -> Requirements[Problem]:
    def relax(
        instance: Instance, problem: Problem, wanted: Requirement, amount: float | None
    ) -> Change | None:
        found = (each for each in limits(instance, problem) if each.requirement.name == wanted.name)
        return next((each.relax(amount) for each in found), None)

    return Requirements(lambda i, p: [each.requirement for each in limits(i, p)], relax, judge, slack=slack)


@dataclass(frozen=True)
class Moving:
    """How a number is loosened. Amounts are in `unit`, and `sign` is -1 for a least value."""

    label: Label
    unit: str = ""
    sign: int = 1
    step: float = 1


def value_limit(instance: Instance, name: str, text: str, moving: Moving) -> Limit:
    """A parameter, under its own name."""
    given = instance.parameters[name]
    kind = given.source.kind if given.source else ""
    words = given.source.text if given.source and kind == "words" else ""

    def relax(amount: float | None) -> Change | None:
        if amount is None:
            return None
        to = _moved(float(given.value), given.unit, amount, moving)
        return Change(moving.label(amount), [SetValue(name=name, to=to)]) if to else None

    text += ", as was assumed" * (kind == "default")
    return Limit(Requirement(name=name, text=text, words=words, step=moving.step), relax)


def cell_limit(
    instance: Instance, name: str, at: tuple[str, int, str], text: str, moving: Moving, about: Sequence[str]
) -> Limit:
    """A number at a table, row and column. A row with no name of its own is found by its other cells."""
    table, row, column = at
    content = instance.tables[table]

    def relax(amount: float | None) -> Change | None:
        cell, names = content.columns[column][row], labels(content, "name")
        if amount is None or not isinstance(cell, int | float):
            return None
        if not (to := _moved(cell, content.units.get(column, ""), amount, moving)):
            return None
        edit: Edit = SetCell(table=table, row=names[row], column=column, to=to)
        if not names[row] or names.count(names[row]) > 1:
            where, plus = content.rows()[row], float(to.value) - cell
            edit = ChangeCells(
                table=table, column=column, where=where, plus=plus, source=said(moving.label(amount))
            )
        return Change(moving.label(amount), [edit])

    return Limit(Requirement(name=name, text=text, about=list(about), step=moving.step), relax)


def rule_limit(
    rule: Condition, shapes: Mapping[str, str], clause: Callable[[Condition], str], step: float | None = None
) -> Limit:
    """A hard rule. With a `step`, which may be negative, its last number can move that way."""

    def relax(amount: float | None) -> Change:
        if amount is None or not step:
            return Change(f"no rule that {clause(rule)}", [DropRule(name=rule.name)])
        numbers = [*rule.numbers[:-1], rule.numbers[-1] + (amount if step > 0 else -amount)]
        looser = Condition(rule.rule, rule.form, rule.names, numbers)
        written = rule.rule.model_copy(update={"text": text_of(looser, shapes), "words": ""})
        return Change(f"the looser rule that {clause(looser)}", [AddRule(rule=written)])

    about = [name for names in rule.names for name in names]
    return Limit(
        Requirement(
            name=rule.name, text=clause(rule), words=rule.rule.words, about=about, step=step and abs(step)
        ),
        relax,
    )


def rules_kept(rules: Iterable[Condition], clause: Callable[[Condition], str]) -> list[Slack]:
    """Rules with no number have no room, and count as binding."""
    return [Slack(rule.name, 0, f"The plan keeps the rule that {clause(rule)}.", True) for rule in rules]


def text_of(rule: Condition, shapes: Mapping[str, str]) -> str:
    names, numbers, shape = iter(rule.names), iter(rule.numbers), shapes[rule.form]
    blanks = [word for word in shape.split() if word.isupper()]
    return rule_forms.written(shape, *(next(names) if "NAME" in word else next(numbers) for word in blanks))


def leaving_out(
    instance: Instance, table: str, rows: Sequence[str], rules: Sequence[Condition], shapes: Mapping[str, str]
) -> list[Edit]:
    """The rows go, and so does what the rules say about them. Empty if an edit cannot single them out."""
    if not set(rows) <= set(labels(instance.tables.get(table, Table()), "name")):
        return []
    return [*(RemoveRow(table=table, row=name) for name in rows), *rules_without(rows, rules, shapes)]


def rules_without(gone: Sequence[str], rules: Sequence[Condition], shapes: Mapping[str, str]) -> list[Edit]:
    edits: list[Edit] = []
    for rule in rules:
        names = [[name for name in each if name not in gone] for each in rule.names]
        if not all(names):
            edits.append(DropRule(name=rule.name))
        elif names != rule.names:
            text = text_of(Condition(rule.rule, rule.form, names, rule.numbers), shapes)
            edits.append(AddRule(rule=rule.rule.model_copy(update={"text": text})))
    return edits


def said(words: str) -> Source:
    return Source(kind="words", text=words)


def _moved(value: float, unit: str, amount: float, moving: Moving) -> Parameter | None:
    moved = round(value + moving.sign * amount * factor(moving.unit, unit, "The limit"), 9)
    return Parameter(value=moved, unit=unit, source=said(moving.label(amount))) if moved >= 0 else None
