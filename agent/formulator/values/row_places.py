"""The cells and columns that a quantity could be for."""

import re

from agent.formulator.values.cells import likeliest, pointed_columns
from agent.formulator.values.evidence import CORRECTION
from agent.formulator.values.offer import Meaning, fits, moves
from agent.formulator.values.parts import Part, counted_noun
from agent.problem import Problem
from ontology.domain import ColumnSpec
from ontology.edits import SetCell
from ontology.phrasing import CLOCK
from ontology.quantities import Quantity


def of_cells(part: Part, quantity: Quantity, problem: Problem, relative: bool) -> dict[str, Meaning]:
    table, columns = part.rows[0][0], _columns_for(part, quantity, problem)
    held = problem.tables[table]
    present = [name for name, cells in held.columns.items() if not relative or set(cells) != {None}]
    present += [
        name
        for name in columns
        if relative and f"{table}.{name}" in problem.draft.values and columns[name].kind != "clock"
    ]
    unit = {name: CLOCK if spec.kind == "clock" else spec.unit for name, spec in columns.items()}
    movable = {name: spec for name, spec in columns.items() if relative and moves(quantity, unit[name], spec)}
    fitting = {name: spec for name, spec in columns.items() if fits(quantity, unit[name], spec)}
    if quantity.unit in ("day", "week"):  # "away for 3 days" gives nobody 72 hours
        hours = {key for key, spec in problem.domain.parameters.items() if spec.unit == "h"}
        fitting = {
            name: spec for name, spec in fitting.items() if spec.worked or f"{table}.{name}" not in hours
        }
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


def of_columns(quantity: Quantity, problem: Problem) -> dict[str, Meaning]:
    return {
        spec.label: Meaning("column", name, relative=True, table=table)
        for table, content in problem.tables.items()
        if table in problem.domain.tables
        for name, spec in problem.domain.tables[table].columns.items()
        if spec.label
        and spec.kind == "number"
        and any(content.columns.get(name, []))
        and moves(quantity, spec.unit, spec)
    }
