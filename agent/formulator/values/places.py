"""The places that a part of a message could have, by its unit, its noun and the rows that it names."""

import re
from dataclasses import dataclass
from typing import Literal

from agent.formulator.amounts import is_share, ways
from agent.formulator.values.cells import likeliest, pointed_columns
from agent.formulator.values.evidence import CORRECTION, bare_clock, cued
from agent.formulator.values.parts import Part, counted_noun
from agent.problem import Problem
from ontology import units
from ontology.domain import ColumnSpec, ParameterSpec
from ontology.edits import SetCell
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity, quantities

FILLER, WANTS_PLAN, LEAVE_OUT = "greeting or filler", "asks for a plan", "leave it out"
PUT_BACK = "put it back in"
_LIFTED = re.compile(
    r"(?i)\b(scrap|drop|lift|remove|forget|ignore|no)\b(?=.*\b(limit|cap|max|deadline))|\b(limit|cap|max)\b"
)
_EVERY = re.compile(r"(?i)\b(every|all|each)\b")


@dataclass(frozen=True)
class Meaning:
    kind: Literal[
        "parameter",
        "cell",
        "column",
        "remove",
        "restore",
        "clear",
        "goal",
        "unsupported",
        "unused",
        "nothing",
    ]
    name: str = ""
    relative: bool = False
    """Whether the quantity raises, lowers or multiplies the present value."""
    table: str = ""
    """Of a cell or a whole column."""
    doubted: bool = False
    """Whether nothing but the model's guess speaks for it, so that the user is asked."""


def places(part: Part, problem: Problem, supposed: bool) -> dict[str, Meaning]:
    """By label, as the model sees them."""
    return _of_quantity(part, part.quantity, problem, supposed) if part.quantity else _of_words(part, problem)


def _of_words(part: Part, problem: Problem) -> dict[str, Meaning]:
    domain = problem.domain
    tables = {table for table, _ in part.rows}
    # Words that name a row are never mere filler.
    nothing = {WANTS_PLAN: Meaning("nothing"), FILLER: Meaning("nothing")}
    found = {LEAVE_OUT: Meaning("remove")} if part.rows else nothing
    if len(tables) > 1 or (len(part.rows) > 1 and re.search(r"(?i)\b(can['’]?t|cannot)\b", part.clause)):
        found = {}  # it relates them, and calls none off
    elif part.rows and all(name not in problem.tables[table].columns["name"] for table, name in part.rows):
        found = {PUT_BACK: Meaning("restore"), LEAVE_OUT: Meaning("nothing")}
    if not part.rows and len(_LIFTED.findall(part.clause)) > 1:
        found = found | {
            f"no {spec.label}": Meaning("clear", name)
            for name, spec in domain.parameters.items()
            if name in problem.draft.values
            and not spec.question
            and cued(_LIFTED.sub("", part.clause), spec.hints + spec.nouns)
        }
    if len(part.rows) == 1 and part.named:
        found |= {
            spec.label: Meaning("parameter", name)
            for name, spec in domain.parameters.items()
            if spec.row_of in tables
            and (
                not spec.hints
                or _singles_out(part, spec.hints)
                or (name in part.asked and len(part.message.split()) <= len(part.rows[0][1].split()) + 3)
            )
        }
    wanted = re.split(r"(?<=\w) (?:instead of|rather than|not|over|more than)\b", part.clause)[0]
    goals = {name: goal for name, goal in domain.goals.items() if cued(wanted, goal.cues)}
    # In "least driver hours" the last noun says what is counted.
    heads = {name: goal for name, goal in goals.items() if cued(wanted.split()[-1], goal.cues)}
    return found | {goal.label: Meaning("goal", name) for name, goal in (heads or goals).items()}


def _singles_out(part: Part, hints: list[str]) -> bool:
    """ "From Oak Farm" may, but neither "Oak Farm is not home" nor "Oak Farm ordered from us"."""
    clause = re.sub(
        r"(?i)\b(from|out of) (the |our )?(?!the |our )(\w+)",
        lambda said: said[0] * (said[3].lower() in part.rows[0][1].lower()),
        part.clause,
    )
    return cued(clause, hints) and not re.search(r"(?i)\b(not|nobody|no one)\b|n['’]t\b", clause)


def _of_quantity(part: Part, quantity: Quantity, problem: Problem, supposed: bool) -> dict[str, Meaning]:
    how = ways(part.text, quantity)
    if cleared := _forgotten(part, quantity, problem):
        return cleared
    if is_share(quantity) and (factors := _of_factors(part, problem)):
        return factors
    found = _of_values(part, quantity, problem, relative=how != ["becomes"])
    if not is_share(quantity):
        return found
    # A share has no unit to narrow by, so the words must. With no direction, it may be a value in itself.
    pointed = pointed_to(part, found, problem)
    if how == ["is multiplied by"] and quantity.unit == "%" and re.search(r"\bto $", part.before):
        # "6 m3, but only filled to 90%"
        pointed = pointed or {
            label: each for label, each in found.items() if each.relative and each.name in part.earlier
        }
    if how in (["goes up by"], ["goes down by"]):
        return pointed or found
    of_another = re.match(r" (of )?(the|our|their|my)\b", part.after) and not quantity.unit  # "half the day"
    plain = quantity.unit or not (supposed or of_another)
    stated = _of_values(part, quantity, problem, relative=False) if plain else {}
    return (
        {label: stated.get(label, each) if quantity.unit else each for label, each in pointed.items()}
        or stated
        or (found if supposed else {})
    )


def _forgotten(part: Part, quantity: Quantity, problem: Problem) -> dict[str, Meaning]:
    """ "Forget the 4pm finish" names the value that it lifts by its figure."""
    if part.rows or not re.search(
        r"\b(scrap|drop|lift|remove|forget( about)?|ignore) (the|that) $", part.before
    ):
        return {}
    return {
        f"no {spec.label}": Meaning("clear", name)
        for name, spec in problem.domain.parameters.items()
        if (given := problem.draft.values.get(name)) and not spec.question and given.value == quantity.value
    }


def _of_factors(part: Part, problem: Problem) -> dict[str, Meaning]:
    """ "40% on top of the straight line" is a factor of 1.4, and no change to the present one."""
    return {
        spec.label: Meaning("parameter", name)
        for name, spec in problem.domain.parameters.items()
        if "factor" in spec.label.split()
        and cued(part.text, [cue for cue in spec.cues if cue not in spec.label])
    }


def _of_values(part: Part, quantity: Quantity, problem: Problem, *, relative: bool) -> dict[str, Meaning]:
    found = _of_cells(part, quantity, problem, relative) if part.rows else {}
    if not (part.about_rows and found):
        found |= _of_parameters(part, quantity, problem, relative)
    whole = relative and not part.rows and (is_share(quantity) or _EVERY.search(part.clause))
    return found | (_of_columns(quantity, problem) if whole else {})


def pointed_to(part: Part, found: dict[str, Meaning], problem: Problem) -> dict[str, Meaning]:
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
    table, columns = part.rows[0][0], _columns_for(part, quantity, problem)
    held = problem.tables[table]
    present = [name for name, cells in held.columns.items() if not relative or set(cells) != {None}]
    present += [
        name
        for name in columns
        if relative and f"{table}.{name}" in problem.draft.values and columns[name].kind != "clock"
    ]
    unit = {name: CLOCK if spec.kind == "clock" else spec.unit for name, spec in columns.items()}
    movable = {
        name: spec for name, spec in columns.items() if relative and _moves(quantity, unit[name], spec)
    }
    fitting = {name: spec for name, spec in columns.items() if _fits(quantity, unit[name], spec)}
    pointed = pointed_columns(part, movable or fitting) or _last_set(part, problem)
    if pointed and movable and quantity.unit != "%" and not set(pointed) & set(present):
        return {}  # what the table does not hold cannot go up or down
    if movable := {name: spec for name, spec in movable.items() if name in present}:
        names = likeliest(
            part,
            movable,
            pointed or [name for name in movable if unit[name] == CLOCK] * _is_shift(part),
            held,
            relative=True,
        )
        names = [name for name in names if name in pointed] or names
    else:
        if not (quantity.unit or part.is_time):
            fitting = {name: spec for name, spec in fitting.items() if name in (*present, *pointed)}
        names = likeliest(part, fitting, pointed, held, relative=False)
    return {columns[name].label: Meaning("cell", name, bool(movable), table) for name in names}


def _is_shift(part: Part) -> bool:
    return bool(re.search(r"\b(later|earlier|sooner|forward|back)\b", part.clause))


def _columns_for(part: Part, quantity: Quantity, problem: Problem) -> dict[str, ColumnSpec]:
    """Those that words can set. Where the number has one of the domain's nouns, those that count it."""
    table, specs = part.rows[0][0], problem.domain.parameters
    known = problem.domain.tables[table].columns if table in problem.domain.tables else {}
    # A column such as vehicles.end is spoken of as the parameter of that name is.
    columns = {
        name: spec.model_copy(update={"cues": spec.cues or twin.hints})
        if spec.kind == "clock" and (twin := specs.get(f"{table}.{name}"))
        else spec
        for name, spec in known.items()
        if spec.label and spec.kind != "text"
    }
    nouns = [noun for spec in specs.values() for noun in spec.nouns]
    if quantity.unit or not (noun := counted_noun(part, nouns)):
        return columns
    counted = {unit for spec in specs.values() if noun in spec.nouns for unit in (spec.unit, *spec.nouns)}
    return {
        name: spec
        for name, spec in columns.items()
        if spec.unit in counted
        or (
            spec.kind == "number"
            and not spec.unit
            and not spec.signed
            and name in problem.tables[table].columns
            and counted.isdisjoint(_asked_for(problem))
        )
    }


def _last_set(part: Part, problem: Problem) -> list[str]:
    """The column that a correction is about, or that "except Oak Farm, give it 50" makes an exception in."""
    table = part.rows[0][0]
    if re.search(r"(?i)\b(except|apart from|but)\b", part.sentence.partition(part.text)[0] + part.before):
        return [name.removeprefix(f"{table}.") for name in part.earlier if name.startswith(f"{table}.")]
    return [
        edit.column
        for edit in problem.draft.row_edits[-1:]
        if isinstance(edit, SetCell) and (edit.table, edit.row) == part.rows[0]
        if not part.named and CORRECTION.search(part.clause)
    ]


def _asked_for(problem: Problem) -> set[str]:
    specs = problem.domain.parameters.values()
    return {spec.unit for spec in specs if spec.question and spec.unless not in problem.tables}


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
    so_far = part.sentence.partition(part.text)[0] + part.text
    specs = {
        name: spec
        for name, spec in domain.parameters.items()
        if not (spec.row_of or spec.words)
        and (
            not spec.cues
            # In "7 drops for 2 vans, 900 kg max" the limit is not on the drops.
            or cued(so_far if spec.nouns and len(quantities(part.sentence)) > 2 else part.sentence, spec.cues)
            or any(gap.about == name for gap in problem.gaps)
            or (name in values and not part.counts_things and CORRECTION.search(part.sentence))
        )
    }
    known = {noun for spec in domain.parameters.values() for noun in spec.nouns}
    if noun := None if quantity.unit else counted_noun(part, sorted(known)):
        specs = {name: spec for name, spec in specs.items() if noun in spec.nouns}
    other = re.match(r" (more|extra|other) [a-z]{3}", part.after)  # "one more thing"
    every = problem.readable.instance.parameters if problem.readable else values
    present_values = [name for name, each in every.items() if each.value or name in values]  # no default of 0
    # Among those that share a label, a bare number goes to the one in use, or else to the one with no unit.
    for name, spec in sorted(
        specs.items(), key=lambda item: (item[0] in (*values, *part.said), not item[1].unit)
    ):
        steps = (
            quantity.unit
            or is_share(quantity)
            or noun
            or (spec.question and not other)
            or (cued(part.text, spec.hints) and quantity.text.lower() != "one")
        )
        if relative and steps and name in (*present_values, *part.said) and _moves(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name, relative=True)
        if not (spec.label in found and found[spec.label].relative) and _fits(quantity, spec.unit, spec):
            found[spec.label] = Meaning("parameter", name)
    found = {label: each for label, each in found.items() if not cued(part.text, specs[each.name].against)}
    found = {
        label: each
        for label, each in found.items()
        if specs[each.name].against and cued(part.text, specs[each.name].hints)
    } or found
    moved = {label: each for label, each in found.items() if each.relative}
    return moved if moved and is_share(quantity) else found


def _moves(quantity: Quantity, unit: str, spec: ParameterSpec | ColumnSpec) -> bool:
    """Whether it can raise, lower or multiply a value in this unit."""
    if unit == CLOCK:
        return units.measure(quantity.unit) == "time"
    return not _is_coordinate(spec) and (is_share(quantity) or _fits(quantity, unit, spec))


def _fits(quantity: Quantity, unit: str, spec: ParameterSpec | ColumnSpec) -> bool:
    if unit == CLOCK:
        return quantity.unit == CLOCK or bare_clock(quantity) is not None
    if isinstance(spec, ParameterSpec) and quantity.unit in spec.also_in:
        return True
    if quantity.unit:
        return quantity.unit != CLOCK and units.measure(quantity.unit) == units.measure(unit) is not None
    return not _is_coordinate(spec) or bool(re.search(r"\.\d\d", quantity.text))


def _is_coordinate(spec: ParameterSpec | ColumnSpec) -> bool:
    """A value with no unit that may be negative and goes beyond any angle, as a temperature does, is none."""
    wide = isinstance(spec, ParameterSpec) and not spec.unit and spec.possible and spec.possible[1] > 360
    return spec.signed and not wide
