"""Reads a layout of the user's own from a table."""

from ontology.classes.shared.names import label, told_apart
from ontology.classes.wind.problem import WindProblem
from ontology.classes.wind.schema import MOST_TURBINES
from ontology.classes.wind.site import spots
from ontology.errors import InputError
from ontology.instance import Table
from ontology.tables import Sheet, read_column, split_header
from solvers.hooks import Given
from solvers.wind.report import rows_of

_HEADERS = {
    "x": ("x", "xc", "easting", "east", "e"),
    "y": ("y", "yc", "northing", "north", "n"),
    "latitude": ("latitude", "lat"),
    "longitude": ("longitude", "lon", "long", "lng"),
}


def read(problem: WindProblem, sheet: Sheet) -> Given:
    """A first column that holds no coordinate names the turbines."""
    words, table = [split_header(header)[0].split() for header in sheet.headers], Table(origin=sheet.origin)
    taken = []
    for name in ("latitude", "longitude") if problem.frame else "xy":
        taken += [at for at, own in enumerate(words) if {*own} & {*_HEADERS[name]}][:1]
        if len(taken) == len(table.columns) or len(sheet.rows) > MOST_TURBINES:
            raise InputError(
                f"{sheet.origin} needs a column {name}, and a row for each of up to {MOST_TURBINES} turbines."
            )
        table.columns[name] = read_column(sheet, taken[-1], "number", unit="" if problem.frame else "m").cells
    table.row_numbers = [*sheet.row_numbers]
    names = [label(row[0]) * (0 not in taken) or f"T{at}" for at, row in enumerate(sheet.rows, 1)]
    return Given(
        {"turbines": rows_of(dict(zip(told_apart(names), spots(table, problem.frame), strict=True)))}
    )
