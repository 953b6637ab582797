"""The model that a domain writes for itself in the general algebra: its variables, rules and goals."""

import re
from collections.abc import Iterator

from ontology import units
from ontology.algebra.data import has
from ontology.algebra.declarations import definition_of
from ontology.algebra.editing import declare
from ontology.algebra.parse import parse_expression, parse_rule
from ontology.algebra.statements import Declaration, parse_statement
from ontology.domain import Domain, Goal
from ontology.draft import Draft
from ontology.edits import SetObjective
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review
from ontology.instance import Instance, Objective, Rule
from ontology.naming import remedy
from ontology.phrasing import listed


def add_own_lines(instance: Instance, draft: Draft, domain: Domain) -> None:
    """A rule of the user's replaces the domain's of the same name."""
    for text in domain.declarations:
        for declaration in _declarations(text):
            declare(instance, declaration)
    own = [
        _rule(each.line).model_copy(update={"name": name, "says": each.says, "needs": each.needs})
        for name, each in domain.rules.items()
        if name not in draft.dropped and name not in draft.rules
    ]
    instance.rules = [*own, *instance.rules]
    wanted = {name: spec.unit for name, spec in domain.parameters.items()}
    for table, content in domain.tables.items():
        for name, spec in content.columns.items():
            wanted[f"{table}.{name}"] = "" if spec.against else f"/{spec.per}" if spec.per else spec.unit
    instance.line_units = {
        name: unit for name, unit in wanted.items() if units.measure(unit.lstrip("/")) not in (None, "money")
    }


def choose_goal(review: Review, domain: Domain) -> None:
    """Goals that share a label are ways to measure one thing, and the first that applies is taken."""
    instance, asked = review.instance, review.instance.objective
    if asked and asked.text not in domain.goals:
        return
    goals = [
        each for each in domain.goals.values() if not asked or each.label == domain.goals[asked.text].label
    ]
    if goal := next((each for each in goals if all(has(instance, need) for need in each.needs)), None):
        instance.objective = objective_of(goal, asked.words if asked else "")
        review.gaps += _empty_cells(goal, instance, domain)
        if not asked and len(domain.goals) > 1:
            review.assumptions.append(f"The goal is to {instance.objective.sense} {goal.says}")
    elif goals:
        instance.objective = None
        review.gaps.append(_unmeasured(goals[0], instance, domain))


def _empty_cells(goal: Goal, instance: Instance, domain: Domain) -> Iterator[Gap]:
    """In the columns that its line counts for every row."""
    for need in goal.needs:
        name, _, column = need.partition(".")
        if name in domain.tables and f"{need}[" in goal.line and f"given({need}" not in goal.line:
            table, label = instance.tables[name], domain.tables[name].columns[column].label or column
            empty = [
                row for row, cell in zip(table.names(), table.columns[column], strict=True) if cell is None
            ]
            text = f"What is the {label} for {listed(empty)}? {table.origin} has none."
            yield from [Gap(about=need, kind="missing", text=text)] * bool(empty)


def _unmeasured(goal: Goal, instance: Instance, domain: Domain) -> Gap:
    """Another goal that pulls the same way may stand in, as the revenue may where no cost is known."""
    labels = {
        f"{table}.{name}": spec.label or name
        for table, content in domain.tables.items()
        for name, spec in content.columns.items()
    }
    lacking = [labels.get(need) or domain.label(need) for need in goal.needs if not has(instance, need)]
    text, sense = f"To work out {goal.says} I need the {listed(lacking)}.", objective_of(goal).sense
    for name, other in domain.goals.items():
        if objective_of(other).sense == sense and all(has(instance, need) for need in other.needs):
            yes = Option(label="yes", edits=[SetObjective(objective=Objective(text=name))])
            text += f" Shall I {sense} {other.says} instead?"
            return Gap(about="objective", kind="missing", text=text, options=[yes], suggested=yes.label)
    return Gap(about="objective", kind="missing", text=f"{text} Say which column holds it, or add one.")


def objective_of(goal: Goal, words: str = "") -> Objective:
    objective = next(iter(parse_statement(goal.line, words)))
    if not isinstance(objective, Objective):
        raise InputError('it is not a goal. Start it with "minimise" or "maximise".')
    parse_expression(objective.text)
    return objective.model_copy(update={"says": goal.says or goal.label})


def line_faults(domain: Domain) -> Iterator[tuple[tuple[str | int, ...], str]]:
    """Each place in the domain's file whose line cannot be read, or needs what the domain lacks."""
    known = [*domain.parameters, *domain.tables]
    known += [f"{table}.{name}" for table, content in domain.tables.items() for name in content.columns]
    for kind, lines in (("rules", domain.rules), ("goals", domain.goals if domain.declarations else {})):
        for name, each in lines.items():
            try:
                objective_of(each) if isinstance(each, Goal) else _rule(each.line)
            except InputError as error:
                yield (kind, name, "line"), str(error)
            for blank in re.findall(r"\{([\w.]+)\}", each.says):
                if blank not in domain.parameters:
                    yield (
                        (kind, name, "says"),
                        f'"{blank}" is not a parameter. {remedy(blank, domain.parameters)}',
                    )
            for need in (need for need in each.needs if need not in known):
                yield (
                    (kind, name, "needs"),
                    f'"{need}" is not a parameter, table or table.column here. Correct it.',
                )
    for index, text in enumerate(domain.declarations):
        try:
            _declarations(text)
        except InputError as error:
            yield ("declarations", index), str(error)
    if domain.rules and not domain.declarations:
        yield ("rules",), "rules need variables. Add them under `declarations`."
    for table, content in domain.tables.items():
        for name, spec in content.columns.items():
            if spec.against and spec.against not in domain.tables:
                yield (
                    ("tables", table, "columns", name, "against"),
                    f'"{spec.against}" is not a table. Correct it.',
                )
            if spec.per not in ("", "unit", "period") and not units.measure(spec.per):
                yield (
                    ("tables", table, "columns", name, "per"),
                    f'"{spec.per}" is not a unit. Use one such as kg, or "unit" or "period" for any.',
                )


def _declarations(text: str) -> list[Declaration]:
    found = [each for each in parse_statement(text) if isinstance(each, Declaration)]
    if not found:
        raise InputError('it is not a declaration. Start it with "var", "set", "param" or "let".')
    for each in found:
        definition_of(each.table, each.cells)
    return found


def _rule(text: str) -> Rule:
    rule = next(iter(parse_statement(text)))
    if not isinstance(rule, Rule):
        raise InputError("it is not a rule. Write a comparison or a condition.")
    parse_rule(rule.text)
    return rule
