"""What each part of a message could mean, narrowed by its unit, its noun and the rows that it names."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.formulator.amounts import is_share, ways
from agent.formulator.values.parts import Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ColumnSpec, ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

BACKGROUND, FILLER, WANTS_PLAN = "background", "greeting or filler", "asks for a plan"
REQUIREMENT, LEAVE_OUT = "another requirement", "leave it out"
TERSE = 5

_EVERY = re.compile(r"(?i)\b(every|all|each)\b")


@dataclass(frozen=True)
class Meaning:
    kind: Literal["parameter", "cell", "column", "remove", "goal", "unsupported", "unused", "nothing"]
    name: str = ""
    relative: bool = False
    """Whether the quantity raises, lowers or multiplies the present value."""
    table: str = ""
    """Of a whole column."""


def meanings(part: Part, problem: Problem) -> dict[str, Meaning]:
    """By label, as the model sees them."""
    domain = problem.domain
    found = _of_quantity(part, part.quantity, problem) if part.quantity else _of_words(part, problem)
    # A few words around a number or a row that has a place leave no room for a requirement of their own.
    terse = (part.quantity or part.rows) and found and len(part.clause.split()) <= TERSE
    found |= {
        label: Meaning("unsupported", label)
        for label, cues in domain.beyond.items()
        if _cued(part.clause, cues)
    }
    if not terse and (len(part.clause.split()) > 1 or part.quantity):
        found[REQUIREMENT] = Meaning("unsupported")
    return found | {BACKGROUND: Meaning("unused")}


def _cued(text: str, cues: list[str]) -> bool:
    return any(re.search(rf"\b{re.escape(cue)}", text, re.IGNORECASE) for cue in cues)


def _of_words(part: Part, problem: Problem) -> dict[str, Meaning]:
    domain = problem.domain
    tables = {table for table, _ in part.rows}
    # Words that name a row are never mere filler.
    nothing = {WANTS_PLAN: Meaning("nothing"), FILLER: Meaning("nothing")}
    found = {LEAVE_OUT: Meaning("remove")} if part.rows else nothing
    if len(part.rows) == 1:
        found |= {
            spec.label: Meaning("parameter", name)
            for name, spec in domain.parameters.items()
            if spec.row_of in tables
        }
    return found | {
        goal.label: Meaning("goal", name)
        for name, goal in domain.goals.items()
        if _cued(part.clause, goal.cues)
    }


def _of_quantity(part: Part, quantity: Quantity, problem: Problem) -> dict[str, Meaning]:
    relative = ways(part.text, quantity) != ["becomes"]
    found = _of_cells(part, quantity, problem, relative) if part.rows else {}
    if part.rows and _cued(part.clause, [name for _, name in part.rows]):
        return found
    found |= _of_parameters(part, quantity, problem, relative)
    whole = relative and not part.rows and (is_share(quantity) or _EVERY.search(part.clause))
    found |= _of_columns(quantity, problem) if whole else {}
    if is_share(quantity):
        # A share has no unit to narrow by, so the words must.
        said = set(re.findall(r"[a-z]{3,}", part.clause.lower()))
        found = {
            label: each for label, each in found.items() if _points_to(said, label, each, problem)
        } or found
    return found


def _points_to(said: set[str], label: str, meaning: Meaning, problem: Problem) -> bool:
    tables = problem.domain.tables
    synonyms = tables[meaning.table].columns[meaning.name].synonyms if meaning.kind == "column" else []
    return bool({word.removesuffix("s") for word in said} & {label.split()[0], label.split()[-1], *synonyms})


def _of_cells(part: Part, quantity: Quantity, problem: Problem, relative: bool) -> dict[str, Meaning]:
    table = problem.domain.tables.get(part.rows[0][0])
    present = problem.tables[part.rows[0][0]].columns
    columns = sorted(table.columns.items() if table else (), key=lambda item: item[0] in present)
    if pointed := [name for name, spec in columns if _cued(part.before, spec.cues)]:
        columns = [(name, spec) for name, spec in columns if name in pointed or not spec.cues]
    found = {}
    for name, spec in columns:
        unit = CLOCK if spec.kind == "clock" else spec.unit
        if not spec.label or spec.kind == "text":
            continue
        if relative and name in present and _moves(quantity, unit, spec):
            found[spec.label] = Meaning("cell", name, relative=True)
        elif _fits(quantity, unit, spec) and (quantity.unit or name in present or unit == CLOCK):
            found[spec.label] = Meaning("cell", name)
    return {label: each for label, each in found.items() if each.relative} or found


def _of_columns(quantity: Quantity, problem: Problem) -> dict[str, Meaning]:
    return {
        spec.label: Meaning("column", name, relative=True, table=table)
        for table, content in problem.tables.items()
        if table in problem.domain.tables
        for name, spec in problem.domain.tables[table].columns.items()
        if spec.label
        and spec.kind == "number"
        and any(content.columns.get(name, []))
        and _moves(quantity, spec.unit, spec)
    }


def _of_parameters(part: Part, quantity: Quantity, problem: Problem, relative: bool) -> dict[str, Meaning]:
    domain, values, found = problem.domain, problem.draft.values, dict[str, Meaning]()
    specs = {
        name: spec
        for name, spec in domain.parameters.items()
        if not spec.row_of
        and (
            not spec.cues or _cued(part.sentence, spec.cues) or any(gap.about == name for gap in problem.gaps)
        )
    }
    known = {noun for spec in domain.parameters.values() for noun in spec.nouns}
    if not quantity.unit and (noun := counted_noun(part, sorted(known))):
        specs = {name: spec for name, spec in specs.items() if noun in spec.nouns}
    present_values = problem.readable.instance.parameters if problem.readable else values
    # Among those that share a label, a bare number goes to the one in use, or else to the one with no unit.
    for name, spec in sorted(specs.items(), key=lambda item: (item[0] in values, not item[1].unit)):
        if relative and name in present_values and _moves(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name, relative=True)
        if not (spec.label in found and found[spec.label].relative) and _fits(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name)
    moved = {label: each for label, each in found.items() if each.relative}
    return moved if moved and is_share(quantity) else found


def _moves(quantity: Quantity, unit: str, spec: ParameterSpec | ColumnSpec) -> bool:
    """Whether it can raise, lower or multiply a value in this unit."""
    if unit == CLOCK:
        return units.measure(quantity.unit) == "time"
    return not spec.signed and (is_share(quantity) or _fits(quantity, unit, spec))


def _fits(quantity: Quantity, unit: str, spec: ParameterSpec | ColumnSpec) -> bool:
    if unit == CLOCK:
        return quantity.unit == CLOCK or (not quantity.unit and bare_clock(quantity) is not None)
    if quantity.unit:
        return quantity.unit != CLOCK and units.measure(quantity.unit) == units.measure(unit) is not None
    return not spec.signed or bool(re.search(r"\.\d\d", quantity.text))


def bare_clock(quantity: Quantity) -> float | None:
    """Minutes, if a number such as 6, 8.30 or 1730 can be a time of day."""
    match = re.fullmatch(r"([01]?\d|2[0-4])(?:[.,]([0-5]\d))?|([01]?\d|2[0-3])([0-5]\d)", quantity.text)
    return int(match[1] or match[3]) * 60 + int(match[2] or match[4] or 0) if match else None
