"""The rows of a table that some words pick out: by the names in its keys, or all of them by a noun."""

import re
from collections.abc import Sequence

from agent.formulator.names import Named
from agent.formulator.values.evidence import cues_in
from agent.problem import Problem
from ontology.domain import TableSpec
from ontology.instance import Cell, Table
from ontology.phrasing import plural

Held = tuple[tuple[str, Cell], ...]


def keyed_tables(problem: Problem) -> dict[str, tuple[TableSpec, Table]]:
    specs = problem.domain.tables
    return {
        name: (specs[name], each)
        for name, each in problem.tables.items()
        if name in specs and specs[name].keys
    }


def rows_named(bare: str, named: Sequence[Named], spec: TableSpec, table: Table) -> dict[Held, list[int]]:
    """Those with the most names, by the cells that hold them. Together they must have every name.

    `bare` is the words with the names blanked out.
    """
    allowed = {each.name: _keys_for(bare[: each.start], each.name, spec, table) for each in named}
    order, groups = list(allowed), dict[Held, list[int]]()
    for at, row in enumerate(table.rows()):
        where = tuple((key, row[key]) for key in spec.keys if key in allowed.get(str(row.get(key)), ()))
        groups.setdefault(where, []).append(at)

    def fit(where: Held) -> tuple[int, bool]:
        """ "From A to B" is not the row from B to A."""
        places = [order.index(str(cell)) for _, cell in where if len(allowed[str(cell)]) > 1]
        return len({cell for _, cell in where}), places == sorted(places)

    top = max(map(fit, groups), default=None)
    best = {where: found for where, found in groups.items() if fit(where) == top}
    shapes = {tuple(key for key, _ in where) for where in best}
    whole = {cell for where in best for _, cell in where} == set(order) and (
        len(shapes) == 1 or len(order) == 1
    )
    return best if whole else {}


def row_nouns(name: str, spec: TableSpec) -> set[str]:
    """What one row is called, or several: "lane", "warehouses"."""
    own = [name.removesuffix("s"), *(spec.columns["name"].synonyms if "name" in spec.columns else ())]
    return {form for noun in own for form in (noun, plural(noun))}


def _keys_for(before: str, name: str, spec: TableSpec, table: Table) -> set[str]:
    """A key's cue just before a name, as "from" is, says that it stands in that column."""
    lead = " ".join(re.split(r"_|[,;]", before)[-1].split()[-3:])
    ends = {
        key: lead.lower().rfind(cue) for key in spec.keys for cue in cues_in(lead, spec.columns[key].cues)
    }
    held = [key for key in spec.keys if name in table.columns.get(key, ())]
    pointed = [key for key in sorted(ends, key=lambda key: -ends[key]) if key in held]
    return set(pointed[:1] or held)
