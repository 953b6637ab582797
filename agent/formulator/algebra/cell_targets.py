"""The cells of a model's tables that a sentence could change. Its names choose the rows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from agent.formulator.algebra.lines import VARIABLES
from agent.formulator.algebra.mentions import topic
from agent.formulator.algebra.targets import CEILING, FLOOR, Move, Target
from agent.formulator.names import Named, named_in
from agent.problem import Problem
from ontology.edits import ChangeCells, Edit
from ontology.instance import Cell, Table

Where = tuple[tuple[str, Cell], ...]
_BOUNDS = {"lower": FLOOR, "upper": CEILING}


def names_in_tables(sentence: str, problem: Problem) -> list[Named]:
    """The text cells that it names, and any header that is also such a cell or has a digit, as in a grid."""
    tables = [table for name, table in problem.tables.items() if name != VARIABLES and table.origin]
    cells = {
        cell: None
        for table in tables
        for column in table.columns.values()
        for cell in column
        if isinstance(cell, str)
    }
    headers = [name for table in tables for name in table.columns if any(map(str.isdigit, name))]
    nouns = [name for table in tables for name in table.columns]
    return named_in(sentence, [*cells, *headers], nouns)


def cell_targets(problem: Problem, named: Sequence[str], unknowns: Sequence[str]) -> Iterator[Target]:
    """`named` is in order of mention. Of the table of variables, only the limits of those named count."""
    for name, table in problem.tables.items():
        if not (table.origin or (name == VARIABLES and unknowns)):
            continue
        groups = best_rows(table.rows(), unknowns if name == VARIABLES else named)
        rows = [row for each in groups.values() for row in each]
        said = ", ".join(dict.fromkeys(str(cell) for where in groups for _, cell in where))
        for column, cells in table.columns.items():
            values = [cell for row in rows if isinstance(cell := cells[row], float)]
            if values and _holds_amounts(table, column):
                across = column.casefold() in (each.casefold().replace(" ", "_") for each in named)
                yield Target(
                    label=f"{column.replace('_', ' ')} of {said or 'every row'}, in {name}",
                    words=topic(f"{column} {name}"),
                    values=values,
                    edits=partial(_cell_edits, name, column, list(groups)),
                    unit=table.units.get(column, ""),
                    named=len(next(iter(groups))) + across,
                    limits=_BOUNDS.get(column, set()) if name == VARIABLES else set(),
                )


def best_rows(rows: Sequence[Mapping[str, Cell]], named: Sequence[str]) -> dict[Where, list[int]]:
    """Those that hold the most names, by the cells that do. "From A to B" is not the row from B to A."""
    groups: dict[Where, list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        groups[tuple((column, cell) for column, cell in row.items() if cell in named)].append(index)

    def fit(where: Where) -> tuple[int, bool]:
        order = [named.index(str(cell)) for _, cell in where]
        return len(set(order)), order == sorted(order)

    top = max(map(fit, groups), default=None)
    return {where: found for where, found in groups.items() if fit(where) == top}


def _holds_amounts(table: Table, column: str) -> bool:
    """A first column of numbers, such as a week, names the rows."""
    return column != next(iter(table.columns)) or len(table.columns) == 1


def _cell_edits(table: str, column: str, groups: Sequence[Where], _: Problem, move: Move) -> list[Edit]:
    return [
        ChangeCells(
            table=table,
            column=column,
            where=dict(where),
            times=move.times,
            plus=move.plus,
            source=move.source,
        )
        for where in groups
    ]
