"""What each part of a message could mean, narrowed by its unit, its noun and the rows that it names."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.formulator.values.parts import Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ColumnSpec, ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

BACKGROUND, FILLER, WANTS_PLAN = "background", "greeting or filler", "asks for a plan"
REQUIREMENT, LEAVE_OUT = "another requirement", "leave it out"
TERSE = 5

_UP = re.compile(
    r"\b(more(?! than)|extra|additional|another|add|increase|raise|longer|later|faster|bigger|up by)\b"
)
_DOWN = re.compile(
    r"\b(fewer(?! than)|less(?! than)|drop an?|remove|lose|lost|reduce|cut|broken?|without|shorter"
    r"|earlier|slower|smaller|down)\b|^\W*drop\b"
)
_ABSOLUTE = re.compile(r"\b(to|than|at|only|make it|leaves|now|have)\W*$")


@dataclass(frozen=True)
class Meaning:
    kind: Literal["parameter", "cell", "remove", "goal", "unsupported", "unused", "nothing"]
    name: str = ""
    sign: int = 0
    """1 or -1 where the quantity is added to the present value or taken from it."""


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
    domain, values = problem.domain, problem.draft.values
    if part.rows and (table := domain.tables.get(part.rows[0][0])):
        present = problem.tables[part.rows[0][0]].columns
        columns = sorted(table.columns.items(), key=lambda item: item[0] in present)
        if pointed := [name for name, spec in columns if _cued(part.before, spec.cues)]:
            columns = [(name, spec) for name, spec in columns if name in pointed or not spec.cues]
        found = {
            spec.label: Meaning("cell", name, _sign(part))
            for name, spec in columns
            if spec.label
            and spec.kind != "text"
            and _fits(quantity, CLOCK if spec.kind == "clock" else spec.unit, spec)
            and (quantity.unit or name in present or spec.kind == "clock")
        }
        if _cued(part.clause, [name for _, name in part.rows]):
            return found
    else:
        found = {}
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
    sign = _sign(part)
    # Among those that share a label, a bare number goes to the one in use, or else to the one with no unit.
    for name, spec in sorted(specs.items(), key=lambda item: (item[0] in values, not item[1].unit)):
        if sign and name in present_values:
            shifts = spec.unit == CLOCK and units.measure(quantity.unit) == "time"
            if shifts or quantity.unit == "%" or (spec.unit != CLOCK and _fits(quantity, spec.unit, spec)):
                found[spec.label] = Meaning("parameter", name, sign)
        if not (spec.label in found and found[spec.label].sign) and _fits(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name)
    return found


def _sign(part: Part) -> int:
    words = part.text.lower()
    if _ABSOLUTE.search(part.before) and not re.search(r"\b(more|extra|fewer|less)\b", part.after):
        return 0
    return bool(_UP.search(words)) - bool(_DOWN.search(words))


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
