"""Maps that are drawn in characters or in the cells of a sheet, told apart from tables and from prose.

A map becomes a sheet with a row for each of its own: its y, and its marks as one text.
"""

import re
from collections import Counter
from collections.abc import Sequence

from ontology.errors import InputError
from ontology.tables import movingai
from ontology.tables.cells import as_text
from ontology.tables.grid import FENCE, Row, is_rule
from ontology.tables.limits import MAX_CELLS, MAX_ROWS
from ontology.tables.sheet import Sheet

HEADERS = ["map y", "map marks"]
WALL_MARKS = frozenset("# @ x █ ■ ▓ wall rack shelf shelving racking obstacle pillar blocked".split())  # noqa: SIM905
FLOOR_MARKS = frozenset([".", "·", "_", "0", "floor", "free", "aisle"])
"""Both are in lower case."""

Grid = list[list[str]]
_MARKS = WALL_MARKS | FLOOR_MARKS | {"", "1"}
_PLAINLY = _MARKS - {"", "0", "1", "x", "_", "free", "blocked"}
"""Those that no table of numbers or ticks is full of."""
_SEPARATORS = "\t;,"
_PROSE = re.compile(r"([a-z])(?!\1)[a-z]{2}|[:=,;\t]|\d\.\d\d")
_NUMBERED = re.compile(r"(?<!\d)\d+[ :|]+(?=[.#@])")
_SPOKEN_OF = re.compile(r"(?i)\b(map|occupancy|floor ?plan|obstacles?|walls?)\b")


def marks_of(text: str) -> Sequence[str]:
    """A mark is one character, unless commas part them."""
    return text.split(",") if "," in text else text


def speaks_of_a_map(text: str) -> bool:
    return bool(_SPOKEN_OF.search(text))


def find_drawing(origin: str, lines: Sequence[str], start: int, filed: bool) -> tuple[Sheet, int] | None:
    """The map that begins at this line, and the line after it. Only where it is `filed`, or spoken of, is a
    block of nothing but 0 and 1 one.
    """
    if start >= len(lines):
        return None
    if rows := movingai.map_rows(origin, lines, start):
        first = start + movingai.HEADER_LINES
        return _sheet(origin, [list(row) for row in rows], first + 1), first + len(rows)
    separator = next((each for each in _SEPARATORS if each in lines[start].strip(" ")), "")

    def belongs(line: str) -> bool:
        if separator:
            return line.count(separator) == lines[start].count(separator) or (
                separator == "\t" and "\t" in line
            )
        text = _NUMBERED.sub("", line.strip(), 1)
        return (
            len(text) > 2
            and not (FENCE.fullmatch(text) or is_rule(text))
            and not _PROSE.search(text)
            and bool(_MARKS & {*text.lower()} or len({*text}) == 1)
        )

    if not belongs(lines[start]) or (start and belongs(lines[start - 1])):
        return None
    second = [
        cell.strip(' "') for line in lines[start + 1 : start + 2] for cell in line.split(separator or "\n")
    ]
    if separator and not (_is_marks(second) or _is_marks(second[1:])):
        return None  # a long table is not gone through
    end = next((at for at in range(start, len(lines)) if not belongs(lines[at])), len(lines))
    if end - start > MAX_ROWS or sum(map(len, lines[start:end])) > MAX_CELLS:
        return None
    if separator:
        sheet = _of_cells(
            origin,
            [[cell.strip(' "') for cell in line.split(separator)] for line in lines[start:end]],
            start + 1,
            filed,
        )
    else:
        sheet = _of_text(origin, [line.strip() for line in lines[start:end]], start + 1, filed)
    return (sheet, end) if sheet else None


def drawn_in(origin: str, rows: Sequence[Row], left: int) -> Sheet | None:
    """Of a worksheet. Where empty cells are floor, the map begins at A1 unless walls or numbers frame it."""
    if (
        not _is_marks([as_text(cell) for cell in rows[min(1, len(rows) - 1)].cells])
        or rows[-1].number > 10_000
    ):
        return None
    cells = {row.number: [as_text(cell) for cell in row.cells] for row in rows}
    grid = [[""] * left + cells.get(number, []) for number in range(1, rows[-1].number + 1)]
    top = rows[0].number - 1
    inner = [row[left:] for row in grid[top:]]
    framed = all(inner[0][1:]) or all(row and row[0] for row in inner[1:])
    return _of_cells(origin, inner, top + 1, True) if framed else _of_cells(origin, grid, 1, True)


def _of_text(origin: str, lines: list[str], number: int, filed: bool) -> Sheet | None:
    words = [line.split() for line in lines]
    if len(words[0]) > 2 and all(abs(len(each) - len(words[0])) <= 1 for each in words):
        return _of_cells(origin, words, number, filed) if len({*map(len, words[1:])}) == 1 else None
    first = 0
    if all(map(_NUMBERED.match, lines[1:])) and lines[1:]:
        ruler = not _NUMBERED.match(lines[0])
        first, number = int(lines[ruler].startswith("1")), number + ruler
        lines = [_NUMBERED.sub("", line, 1) for line in lines[ruler:]]
    counts = Counter("".join(lines).replace(" ", ""))
    plain, digits = (sum(counts[mark] for mark in marks) for marks in (_PLAINLY, "0123456789"))
    binary = counts.keys() == {"0", "1"} and len(lines) > 2 and len({*map(len, lines)}) == 1 and filed
    if not binary and (
        3 * plain < counts.total() or 6 * digits > counts.total() or len("".join(lines)) < (3 if filed else 8)
    ):
        return None
    if (len(counts) == 1 and "." not in counts and " " not in "".join(lines)) or not (lines[1:] or filed):
        return None
    for at in (at for at, line in enumerate(lines) if len(line) != len(lines[0])):
        raise InputError(
            f"{origin}, row {number + at} has {len(lines[at])} cells, and the first row of the map has "
            f"{len(lines[0])}. Give every row as many."
        )
    return _sheet(origin, [list(line) for line in lines], number, first)


def _of_cells(origin: str, grid: Grid, number: int, filed: bool) -> Sheet | None:
    width, first = max(map(len, grid)), 0
    if _counts_up(["", *grid[0]][2 - (len(grid[0]) < width) :]) or _counts_up(grid[0]):
        filed, grid, number = (
            filed and bool(re.fullmatch(r"(?i)[xy]\W+[xy]", grid[0][0])),
            grid[1:],
            number + 1,
        )
    if grid and _counts_up([row[0] if row else "" for row in grid]):
        first, grid, width = int(grid[0][0]), [row[1:] for row in grid], width - 1
    grid = [row + [""] * (width - len(row)) for row in grid]
    if len(grid) < 2 or width < 3 or not all(map(_is_marks, [*grid[:10], [row[0] for row in grid]])):
        return None
    counts = Counter(cell.lower() for row in grid for cell in row)
    marks = sum(counts[mark] for mark in _MARKS)
    plain = any(counts[mark] for mark in _PLAINLY) and 2 * marks >= counts.total()
    return (
        _sheet(origin, grid, number, first)
        if plain or (filed and marks == counts.total() > counts[""])
        else None
    )


def _counts_up(cells: Sequence[str]) -> bool:
    return len(cells) > 2 and any(
        [*cells] == [str(at + first) for at in range(len(cells))] for first in (0, 1)
    )


def _is_marks(cells: Sequence[str]) -> bool:
    """Headers and names differ from each other, and marks repeat."""
    return 2 * len({cell for cell in cells if cell.lower() not in _MARKS}) <= len(cells)


def _sheet(origin: str, grid: Grid, number: int, first: int = 0) -> Sheet:
    comma = "," * any(len(cell) > 1 for row in grid for cell in row)
    texts = [comma.join(cell.replace(",", " ").strip() or "." for cell in row) for row in grid]
    return Sheet(
        origin=origin,
        headers=HEADERS,
        rows=[[float(y), text] for y, text in enumerate(texts, first)],
        row_numbers=list(range(number, number + len(texts))),
    )
