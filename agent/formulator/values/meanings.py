"""What each part of a message could mean, narrowed by its unit, its noun and the rows that it names."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.formulator.amounts import is_share, ways
from agent.formulator.values.evidence import PAST, bare_clock, cued, weigh
from agent.formulator.values.parts import Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ColumnSpec, ParameterSpec
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity

BACKGROUND, FILLER, WANTS_PLAN = "background", "greeting or filler", "asks for a plan"
REQUIREMENT, LEAVE_OUT = "another requirement", "leave it out"
TERSE = 5

_MODAL = re.compile(
    r"(?: \w+){1,2} (must|ha(s|ve) to|needs? to|should|can['’]?t|cannot|may not)\b(?! be back)"
)
_DEMAND = re.compile(
    r"(?i)\b(must|needs?|ha(s|ve) to|should|can['’]?t|cannot|do ?n['’]?t|never|no|not|only|keep|avoid|max\w*"
    r"|min(imum)?|least|most|allowed|together|apart|separate\w*|same|sure|require\w*|prefer\w*|balance\w*"
    r"|even\w*)\b"
)
_GONE = re.compile(
    r"(?i)^(?!.*(\bnot|n['’]?t|never) (skip|drop|cancel|leave|remove))"
    r".*\b(skip\w*|cancel\w*|remove\w*|scrap\w*|exclude\w*|(leave|left|take) .*(out|off)|not needed"
    r"|no (delivery|order)|(shut|closed) (today|tomorrow|all day|this week)|(do ?n['’]?t|do not) (go|visit"
    r"|deliver))\b|^\W*drop\b"
)
_LOST = re.compile(r"(?i)\b(drop|without|los[et]|miss|stop(ped)? \w+ing)")
_EVERY = re.compile(r"(?i)\b(every|all|each)\b")


@dataclass(frozen=True)
class Meaning:
    kind: Literal["parameter", "cell", "column", "remove", "goal", "unsupported", "unused", "nothing"]
    name: str = ""
    relative: bool = False
    """Whether the quantity raises, lowers or multiplies the present value."""
    table: str = ""
    """Of a cell or a whole column."""


def meanings(part: Part, problem: Problem, supposed: bool = False) -> dict[str, Meaning]:
    """By label, as the model sees them. What is `supposed` in a what-if is there to change something."""
    found = (
        _of_quantity(part, part.quantity, problem, supposed) if part.quantity else _of_words(part, problem)
    )
    if supposed and found and (part.quantity or part.rows):
        return _supposed(part, found, problem)
    found, backed = _narrowed(part, found, problem)
    beyond = _beyond(part, problem)
    cued_beyond = bool(beyond)
    demands = _demands(part)
    # In "one van must stay in town" the count is only the subject.
    about_some = part.quantity and not part.quantity.unit and _MODAL.match(part.after)
    if (demands or len(part.clause.split()) > TERSE + bool(part.quantity) * 3) and (about_some or not backed):
        beyond[REQUIREMENT] = Meaning("unsupported")
    aside = not (backed or (cued_beyond and (demands or len(part.clause.split()) > 3))) or PAST.search(
        part.clause
    )
    return found | beyond | ({BACKGROUND: Meaning("unused")} if aside else {})


def _demands(part: Part) -> bool:
    """Whether the clause sounds like a requirement. "40 min" and "not 310" do not."""
    return bool(_DEMAND.search(re.sub(r"\bnot \d|\d ?min\b", "", part.clause)))


def _narrowed(part: Part, found: dict[str, Meaning], problem: Problem) -> tuple[dict[str, Meaning], bool]:
    """Also whether the words back one of those that are left."""
    if not part.quantity:
        gone = LEAVE_OUT in found and bool(_GONE.search(part.clause))
        return ({LEAVE_OUT: found[LEAVE_OUT]} if gone else found), gone
    nouns = {noun for spec in problem.domain.parameters.values() for noun in spec.nouns}
    counts = part.quantity.unit or counted_noun(part, sorted(nouns))
    if not counts and nouns.intersection(part.before.split(" ")[-2:-1]):
        return {}, False  # "van 2" is a name
    cells = {label: each for label, each in found.items() if each.kind == "cell"}
    if cells and part.about_rows:
        timed = part.quantity.unit == CLOCK or not part.quantity.unit
        return cells, timed or not _demands(part)
    stated = [each.name for each in found.values() if each.kind == "parameter" and not each.relative]
    if any(each.relative for each in found.values()) and (is_share(part.quantity) or not stated):
        return found, not is_share(part.quantity) and len(part.clause.split()) <= 2 * TERSE
    weighed = weigh(part, stated, problem)
    kept = {label: each for label, each in found.items() if each.relative or each.name in weighed.names}
    kept |= {
        problem.domain.label(name): Meaning("parameter", name) for name in weighed.names if name not in stated
    }
    return kept | ({} if weighed.backed else cells), weighed.backed and bool(kept)


def _supposed(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
    """It may be a requirement of its own only if neither its unit nor its words point to a place."""
    if LEAVE_OUT in found and (_GONE.search(part.clause) or _LOST.search(part.clause)):
        return {LEAVE_OUT: found[LEAVE_OUT]} | _beyond(part, problem)
    found = {label: each for label, each in found.items() if each.relative} or found
    pointed = _pointed_to(part, found, problem)
    by_unit = len(found) == 1 and part.quantity and part.quantity.unit and not is_share(part.quantity)
    terse = len(part.clause.split()) <= TERSE and not (part.quantity and is_share(part.quantity))
    placed = pointed or by_unit or terse or (part.rows and part.quantity)
    return (
        (pointed or found)
        | _beyond(part, problem)
        | ({} if placed else {REQUIREMENT: Meaning("unsupported")})
    )


def _beyond(part: Part, problem: Problem) -> dict[str, Meaning]:
    """A cue counts neither inside a name nor where it leads to a time, as in "before 9:00"."""
    clause = part.clause
    for _, name in part.rows:
        clause = re.sub(re.escape(name), "", clause, flags=re.IGNORECASE)
    if part.quantity and (part.quantity.unit == CLOCK or bare_clock(part.quantity) is not None):
        clause = re.sub(
            rf"(?i)\b(before|after|return\w*( \w+){{0,3}}) {re.escape(part.quantity.text)}", "", clause
        )
    return {
        label: Meaning("unsupported", label)
        for label, cues in problem.domain.beyond.items()
        if cued(clause, cues)
    }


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
            and (
                not spec.hints
                or cued(part.clause, spec.hints)
                or any(gap.about == name for gap in problem.gaps)
            )
        }
    return found | {
        goal.label: Meaning("goal", name)
        for name, goal in domain.goals.items()
        if cued(part.clause, goal.cues)
    }


def _of_quantity(part: Part, quantity: Quantity, problem: Problem, supposed: bool) -> dict[str, Meaning]:
    how = ways(part.text, quantity)
    found = _places(part, quantity, problem, relative=how != ["becomes"])
    if not is_share(quantity):
        return found
    # A share has no unit to narrow by, so the words must. With no direction, it may be a value in itself.
    pointed = _pointed_to(part, found, problem)
    if how in (["goes up by"], ["goes down by"]):
        return pointed or found
    stated = _places(part, quantity, problem, relative=False) if quantity.unit or not supposed else {}
    return (
        {label: stated.get(label, each) if quantity.unit else each for label, each in pointed.items()}
        or stated
        or (found if supposed else {})
    )


def _places(part: Part, quantity: Quantity, problem: Problem, *, relative: bool) -> dict[str, Meaning]:
    found = _of_cells(part, quantity, problem, relative) if part.rows else {}
    if not (part.named and found):
        found |= _of_parameters(part, quantity, problem, relative)
    whole = relative and not part.rows and (is_share(quantity) or _EVERY.search(part.clause))
    return found | (_of_columns(quantity, problem) if whole else {})


def _pointed_to(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
    """Those whose label, or a header for whose column or for one of its family, is among the part's words."""
    domain, said = problem.domain, _words(part.text)
    common = _words(" ".join(["the each most per for", *domain.tables]))
    pointed = {}
    for label, meaning in found.items():
        table, _, column = (
            meaning.name.partition(".") if meaning.kind == "parameter" else (meaning.table, "", meaning.name)
        )
        family = column.partition(".")[0]
        columns = domain.tables[table].columns if table in domain.tables else {}
        headers = [
            each
            for name, spec in columns.items()
            if name.partition(".")[0] == family
            for each in spec.synonyms
        ]
        if said & _words(" ".join([label, *(each for each in headers if " " not in each)])) - common:
            pointed[label] = meaning
    return pointed


def _words(text: str) -> set[str]:
    return {re.sub(r"(ies|ing|ed|y|s)$", "", word) for word in re.findall(r"[a-z]{3,}", text.lower())}


def _of_cells(part: Part, quantity: Quantity, problem: Problem, relative: bool) -> dict[str, Meaning]:
    table = problem.domain.tables.get(part.rows[0][0])
    held = problem.tables[part.rows[0][0]].columns
    present = [name for name, cells in held.items() if not relative or set(cells) != {None}]
    columns = sorted(table.columns.items() if table else (), key=lambda item: item[0] in present)
    pointed = [name for name, spec in columns if cued(part.before, spec.cues)]
    if pointed and relative and quantity.unit != "%" and not set(pointed) & set(present):
        # What the table does not hold cannot go up or down.
        return {}
    if pointed:
        columns = [(name, spec) for name, spec in columns if name in pointed or not spec.cues]
    found = {}
    for name, spec in columns:
        unit = CLOCK if spec.kind == "clock" else spec.unit
        if not spec.label or spec.kind == "text":
            continue
        if relative and name in present and _moves(quantity, unit, spec):
            found[spec.label] = Meaning("cell", name, relative=True, table=part.rows[0][0])
        elif _fits(quantity, unit, spec) and (quantity.unit or name in present or unit == CLOCK):
            found[spec.label] = Meaning("cell", name, table=part.rows[0][0])
    moved = {label: each for label, each in found.items() if each.relative}
    return {label: each for label, each in moved.items() if each.name in pointed} or moved or found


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
            not spec.cues or cued(part.sentence, spec.cues) or any(gap.about == name for gap in problem.gaps)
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
        return quantity.unit == CLOCK or bare_clock(quantity) is not None
    if quantity.unit:
        return quantity.unit != CLOCK and units.measure(quantity.unit) == units.measure(unit) is not None
    return not spec.signed or bool(re.search(r"\.\d\d", quantity.text))
