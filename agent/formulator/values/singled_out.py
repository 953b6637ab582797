"""Rows that a parameter names, such as the depot. They are spoken of in passing, so they are read first."""

import re

from agent.formulator.values.rows import Row, rows_in
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import SetValue
from ontology.instance import Parameter, Source, Table

_ORIGIN = re.compile(
    r"(?i)\b(fro?m|out of|leav\w+|depart\w*|based?( (at|in|is))?|start\w* (at|in)|available at) (the )?$"
)
_NOT_ORIGIN = re.compile(
    r"(?i)\b(apart|away|order|call|heard|different \w+|separate \w+|collect\w*|pick\w*|up) from (the )?$"
    r"|\bleave $"
)


def singled_out(text: str, rows: dict[str, Row], problem: Problem) -> tuple[Change, str]:
    """Also the text, with the parameter's label in place of the row's name."""
    change = Change()
    for name, spec in problem.domain.parameters.items():
        if not any(gap.about == name for gap in problem.gaps) or spec.row_of not in problem.tables:
            continue
        blank = _blank_rows(problem.tables[spec.row_of])
        for start, end, (table, row) in rows_in(text, rows, set()):
            led = _ORIGIN.search(text[:start]) and not _NOT_ORIGIN.search(text[:start])
            if table == spec.row_of and (row in blank if blank else led):
                source = Source(kind="words", text=text[start:end])
                change.edits.append(SetValue(name=name, to=Parameter(value=row, source=source)))
                text = f"{text[:start].removesuffix('the ')}{spec.label}{text[end:]}"
                break
    return change, text


def _blank_rows(table: Table) -> list[str]:
    """The one row, if there is just one, that has nothing in a column that every other row fills."""
    empty = [[row for row, cell in enumerate(cells) if not cell] for cells in table.columns.values()]
    odd = {rows[0] for rows in empty if len(rows) == 1}
    return [table.names()[odd.pop()]] if len(odd) == 1 and len(table) > 2 else []
