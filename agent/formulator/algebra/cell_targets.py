"""The cells of a model's tables and lists that a sentence could change. Its names choose the rows."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from agent.formulator.algebra.gist import gist
from agent.formulator.algebra.lines import scope_of
from agent.formulator.algebra.targets import CEILING, FLOOR, Move, Target
from agent.formulator.names import Named, named_in
from agent.problem import Problem
from ontology.algebra.definitions import DEFINITIONS, VARIABLES
from ontology.algebra.families import Listed
from ontology.algebra.indexed import Key, shown
from ontology.edits import ChangeCells, Edit, SetCell
from ontology.errors import InputError
from ontology.instance import Cell, Parameter, Table

Where = tuple[tuple[str, Cell], ...]
_BOUNDS = {"lower": FLOOR, "upper": CEILING}


def rows_named(sentence: str, problem: Problem) -> list[Named]:
    """The rows of tables and lists that it names, and the columns of a grid."""
    tables = [table for name, table in problem.tables.items() if name not in (VARIABLES, DEFINITIONS)]
    headers = [name for table in tables for name in table.columns]
    cells = [cell for table in tables for row in table.rows() for cell in _keys(row).values()]
    members = [shown(part) for values in _lists(problem).values() for key in values for part in key]
    grid = [name for name in headers if any(map(str.isdigit, name))]
    nouns = [[noun] for noun in [*headers, *scope_of(problem).declared]]
    return named_in(sentence, dict.fromkeys([*cells, *members, *grid]), nouns)


def cell_targets(problem: Problem, named: Sequence[str], unknowns: Sequence[str]) -> Iterator[Target]:
    """`named` is in order of mention. Of the table of variables, only the limits of those named count."""
    for name, table in problem.tables.items():
        if name != DEFINITIONS and (name != VARIABLES or unknowns):
            yield from _columns(name, table, unknowns if name == VARIABLES else named)
    for name, values in _lists(problem).items():
        keys = list(values)
        groups = _best_rows([{str(at): shown(part) for at, part in enumerate(key)} for key in keys], named)
        chosen = [keys[row] for rows in groups.values() for row in rows]
        yield Target(
            label=f"{name.replace('_', ' ')} of {_said(groups)}",
            words=gist(f"{name} {scope_of(problem).declared[name].meaning}"),
            values=[values[key] for key in chosen],
            edits=partial(_list_edits, name, set(chosen)),
            named=len(next(iter(groups))),
        )


def _columns(name: str, table: Table, named: Sequence[str]) -> Iterator[Target]:
    rows = table.rows()
    groups = _best_rows([_keys(row) for row in rows], named)
    wheres = [{column: rows[found[0]][column] for column, _ in where} for where, found in groups.items()]
    for column, cells in list(table.columns.items())[len(table.columns) > 1 :]:
        if values := [
            cell for found in groups.values() for row in found if isinstance(cell := cells[row], float)
        ]:
            across = any(gist(column) == gist(each) for each in named)
            yield Target(
                label=f"{column.replace('_', ' ')} of {_said(groups)}, in {name}",
                words=gist(f"{column} {name}"),
                values=values,
                edits=partial(_cell_edits, name, column, wheres),
                unit=table.units.get(column, ""),
                named=len(wheres[0]) + across,
                limits=_BOUNDS.get(column, set()) if name == VARIABLES else set(),
                in_table=bool(table.origin),
            )


def _keys(row: Mapping[str, Cell]) -> dict[str, str]:
    """Its text, and its first cell even if that is a number, such as a week."""
    return {
        column: shown(cell)
        for at, (column, cell) in enumerate(row.items())
        if isinstance(cell, str) or not at
    }


def _best_rows(rows: Sequence[Mapping[str, str]], named: Sequence[str]) -> dict[Where, list[int]]:
    """Those that hold the most names, by the cells that do. "From A to B" is not the row from B to A."""
    groups: dict[Where, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        groups[tuple((column, cell) for column, cell in row.items() if cell in named)].append(index)

    def fit(where: Where) -> tuple[int, bool]:
        order = [named.index(str(cell)) for _, cell in where]
        return len(set(order)), order == sorted(order)

    top = max(map(fit, groups), default=None)
    return {where: found for where, found in groups.items() if fit(where) == top}


def _said(groups: Mapping[Where, object]) -> str:
    return ", ".join(dict.fromkeys(str(cell) for where in groups for _, cell in where)) or "every row"


def _lists(problem: Problem) -> dict[str, dict[Key, float]]:
    """The data that the model's own lines spell out, by name and key."""
    scope, found = scope_of(problem), {}
    for name in (name for name, each in scope.declared.items() if each.kind == "param"):
        with suppress(InputError):
            family = scope.get(name)
            values = family.source if isinstance(family, Listed) else None
            if (
                values
                and isinstance(values, dict)
                and all(isinstance(each, float) for each in values.values())
            ):
                found[name] = values
    return found


def _cell_edits(
    table: str, column: str, wheres: Sequence[dict[str, Cell]], _: Problem, move: Move
) -> list[Edit]:
    change = partial(
        ChangeCells, table=table, column=column, times=move.times, plus=move.plus, source=move.source
    )
    return [change(where=where) for where in wheres]


def _list_edits(name: str, chosen: set[Key], problem: Problem, move: Move) -> list[Edit]:
    pairs = []
    for key, value in _lists(problem)[name].items():
        parts = ", ".join(
            json.dumps(part, ensure_ascii=False) if isinstance(part, str) else shown(part) for part in key
        )
        pairs.append(
            f"{f'({parts})' if len(key) > 1 else parts}: {shown(move.of(value) if key in chosen else value)}"
        )
    to = Parameter(value=f"{{{', '.join(pairs)}}}", source=move.source)
    return [SetCell(table=DEFINITIONS, row=name, column="value", to=to)]
