"""Reads the placement that is in use today from a table."""

from ontology.classes.floorplan.problem import ANGLES, FloorplanProblem
from ontology.classes.shared.names import Index, label
from ontology.classes.shared.values import factor
from ontology.errors import InputError
from ontology.plan import Row
from ontology.tables import Sheet, column_unit, read_column, split_header
from solvers.discrete.placing import column_of, left_out
from solvers.hooks import Given

_HEADERS = {
    "x": ("x", "llx", "x1", "left", "origin x", "x position"),
    "y": ("y", "lly", "y1", "bottom", "origin y", "y position"),
    "angle": ("angle", "rotation"),
}


def read(problem: FloorplanProblem, sheet: Sheet) -> Given:
    shape = f"Give a row for each {problem.noun}, with the x and y of its lower left corner and any angle."
    known, headers = Index(list(problem.named), problem.noun), [split_header(e)[0] for e in sheet.headers]
    names, cells = column_of(sheet, known, shape), dict[str, list[float]]()
    for name, words in _HEADERS.items():
        for at in [headers.index(word) for word in words if word in headers][:1]:
            unit = column_unit(sheet, at) * (name != "angle")
            scale, found = (
                factor(unit, problem.unit, sheet.origin),
                read_column(sheet, at, "number", unit=unit),
            )
            cells[name] = [scale * float(cell or 0) for cell in found.cells]
    if not {"x", "y"} <= cells.keys() or any(angle % 360 not in ANGLES for angle in cells.get("angle", [])):
        raise InputError(
            f"{sheet.origin} lacks an x or a y, or has an angle that is not a right one. {shape}"
        )
    rows: list[Row] = []
    strangers = []
    for at, row in enumerate(sheet.rows):
        if (block := known.find(label(row[names]))) is None:
            strangers.append(label(row[names]))
        else:
            rows.append({"block": known.names[block], **{name: each[at] for name, each in cells.items()}})
    return Given({"placement": rows}, notes=left_out(sheet, strangers))
