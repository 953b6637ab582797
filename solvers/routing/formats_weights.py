"""TSPLIB's ways to give a matrix, after Reinelt's TSPLIB 95: written out, or by GEO and ATT from points."""

import math
import re
from collections.abc import Callable, Sequence

from ontology.errors import InputError

Point = tuple[float, float]
Matrix = list[list[float]]

_SECTION = re.compile(r"^[ \t]*EDGE_WEIGHT_SECTION[ \t]*:?(.*?)(?=\b[A-Z_]+_SECTION|\bEOF|\Z)", re.M | re.S)
_ROWS: dict[str, Callable[[int, int], range]] = {
    "FULL_MATRIX": lambda row, nodes: range(nodes),
    "UPPER_ROW": lambda row, nodes: range(row + 1, nodes),
    "LOWER_ROW": lambda row, nodes: range(row),
    "UPPER_DIAG_ROW": lambda row, nodes: range(row, nodes),
    "LOWER_DIAG_ROW": lambda row, nodes: range(row + 1),
}
# In a symmetric matrix, the columns of one triangle are the rows of the other.
_ROWS |= {
    f"{side}{diagonal}_COL": _ROWS[f"{other}{diagonal}_ROW"]
    for side, other in (("UPPER", "LOWER"), ("LOWER", "UPPER"))
    for diagonal in ("", "_DIAG")
}
# The published optima rest on these very constants.
_PI, _EARTH_KM = 3.141592, 6378.388


def cut_weights(text: str) -> tuple[str, list[str] | None]:
    """The text with its matrix blanked, and the matrix's numbers, whose line breaks mean nothing."""
    if not (found := _SECTION.search(text)):
        return text, None
    return text[: found.start()] + "\n" * found[0].count("\n") + text[found.end() :], found[1].split()


def written_out(place: str, form: object, values: Sequence[float], nodes: int) -> Matrix:
    if not isinstance(form, str) or form not in _ROWS:
        raise InputError(f"{place} needs an EDGE_WEIGHT_FORMAT, which is one of: {', '.join(_ROWS)}.")
    pairs = [(row, column) for row in range(nodes) for column in _ROWS[form](row, nodes)]
    if len(values) != len(pairs):
        raise InputError(
            f"{place} has {len(values):,} numbers, and a {form} for {nodes:,} nodes has {len(pairs):,}. "
            "Is the file cut short?"
        )
    matrix = [[0.0] * nodes for _ in range(nodes)]
    for (row, column), value in zip(pairs, values, strict=True):
        if row != column:  # an ATSP file has a stand-in for infinity there
            matrix[row][column] = value
            if form != "FULL_MATRIX":
                matrix[column][row] = value
    return matrix


def from_points(kind: str, points: Sequence[Point]) -> Matrix:
    between = _geographical if kind == "GEO" else _pseudo_euclidean
    points = [(_radians(x), _radians(y)) for x, y in points] if kind == "GEO" else points
    return [[0.0 if i == j else between(a, b) for j, b in enumerate(points)] for i, a in enumerate(points)]


def _radians(value: float) -> float:
    """52.30 is 52 degrees and 30 minutes."""
    degrees = math.trunc(value)
    return _PI * (degrees + 5 * (value - degrees) / 3) / 180


def _geographical(a: Point, b: Point) -> float:
    east, north, both = math.cos(a[1] - b[1]), math.cos(a[0] - b[0]), math.cos(a[0] + b[0])
    cosine = ((1 + east) * north - (1 - east) * both) / 2
    return float(int(_EARTH_KM * math.acos(max(-1, min(1, cosine))) + 1))


def _pseudo_euclidean(a: Point, b: Point) -> float:
    return float(math.ceil(math.sqrt(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) / 10)))
