"""The map: which marks are walls, and the cells that a place's name stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile, product

from ontology.classes.shared.names import labels
from ontology.classes.shared.values import column, parameter
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import listed
from ontology.tables.drawn import FLOOR_MARKS, WALL_MARKS, marks_of

Cell = tuple[int, int]

MOST_CELLS = 1_500_000
WIDEST_AISLE, SHORTEST_AISLE, MOST_AISLES = 4, 3, 2_000
_ENDS = ("top", "bottom")


@dataclass(frozen=True)
class Floor:
    rows: tuple[str, ...]
    """From the least y to the most, with "." for floor and "#" for a wall."""
    first: int = 0
    """The least x and y."""
    upward: bool = False
    """Whether the least y is drawn at the bottom."""

    @property
    def xs(self) -> range:
        return range(self.first, self.first + len(self.rows[0]))

    @property
    def ys(self) -> range:
        return range(self.first, self.first + len(self.rows))

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.first < len(self.rows[0]) and 0 <= cell[1] - self.first < len(self.rows)

    def is_free(self, cell: Cell) -> bool:
        return self.holds(cell) and self.rows[cell[1] - self.first][cell[0] - self.first] == "."

    @cached_property
    def aisles(self) -> list[tuple[Cell, Cell]]:
        """The corners of each straight passage with walls along both sides.

        Those that run up and down come first, from the least x, and then the others from the least y.
        """
        columns = ["".join(each) for each in zip(*self.rows, strict=True)]
        down = [((x, y), (to_x, to_y)) for x, y, to_x, to_y in _passages(self.rows, self.first)]
        across = [((x, y), (to_x, to_y)) for y, x, to_y, to_x in _passages(columns, self.first)]
        return [*down, *across][:MOST_AISLES]

    @cached_property
    def middle(self) -> list[list[tuple[Cell, Cell]]]:
        """The middle line of aisles, or the two in the middle.

        Only those count that run the way that most do.
        """
        lines: tuple[dict[int, list[tuple[Cell, Cell]]], ...] = defaultdict(list), defaultdict(list)
        for low, high in self.aisles:
            across = high[0] - low[0] > high[1] - low[1]
            lines[across][low[across]].append((low, high))
        most = [each for _, each in sorted(max(lines, key=len).items())]
        return most[(len(most) - 1) // 2 : len(most) // 2 + 1]

    @cached_property
    def sides(self) -> dict[str, tuple[Cell, Cell]]:
        """The corners of the passage along the top, bottom, left and right, where there is one."""
        columns = ["".join(each) for each in zip(*self.rows, strict=True)]
        found = {}
        for lines, names in ((self.rows, _ENDS[:: -1 if self.upward else 1]), (columns, ("left", "right"))):
            for name, order in zip(names, (range(len(lines)), range(len(lines))[::-1]), strict=True):
                if band := _outermost(lines, order):
                    low, high = (cell if lines is self.rows else cell[::-1] for cell in band)
                    found[name] = (
                        (low[0] + self.first, low[1] + self.first),
                        (high[0] + self.first, high[1] + self.first),
                    )
        return found


def _outermost(lines: Sequence[str], order: range) -> tuple[Cell, Cell] | None:
    """The first lines that are clear from end to end, up to the first with an obstacle. A door is no line."""
    band: list[int] = []
    for at in dropwhile(lambda at: "." * SHORTEST_AISLE not in lines[at], order):
        if "#" in (run := lines[at].strip("#")) or len(run) < SHORTEST_AISLE:
            if not run or not 0 < len(band) <= WIDEST_AISLE:
                return None
            left, right = min(lines[e].index(".") for e in band), max(lines[e].rindex(".") for e in band)
            return (left, min(band)), (right, max(band))
        band.append(at)
    return None


def _passages(lines: Sequence[str], first: int) -> list[tuple[int, int, int, int]]:
    found, began = [], dict[tuple[int, int], int]()
    for at, line in enumerate([*lines, ""]):
        gaps = {match.span() for match in re.finditer(rf"(?<=#)\.{{1,{WIDEST_AISLE}}}(?=#)", line)}
        for (low, high), since in began.items():
            if (low, high) not in gaps and at - since >= max(SHORTEST_AISLE, high - low + 1):
                found.append((low + first, since + first, high - 1 + first, at - 1 + first))
        began = {gap: began.get(gap, at) for gap in gaps}
    return sorted(found)


def rectangle(corner: Cell, other: Cell) -> list[Cell]:
    xs, ys = (range(min(pair), max(pair) + 1) for pair in zip(corner, other, strict=True))
    return list(product(xs, ys))


class Marks:
    """The map as it was drawn."""

    def __init__(self, instance: Instance) -> None:
        table = instance.tables.get("map", Table())
        self.origin = table.origin or "the map"
        self.rows = [marks_of(text) for text in labels(table, "marks")]
        if not any(self.rows):
            raise InputError("There is no map. Give one, with . for floor and # for a wall.")
        for at in (at for at, row in enumerate(self.rows) if len(row) != len(self.rows[0])):
            raise InputError(
                f"{table.place(at)} has {len(self.rows[at])} cells, and the first row of the map has "
                f"{len(self.rows[0])}. Give every row as many."
            )
        if (size := len(self.rows) * len(self.rows[0])) > MOST_CELLS:
            raise InputError(f"{self.origin} has {size:,} cells, and the most is {MOST_CELLS:,}. Crop it.")
        first = parameter(instance, "origin")
        if (first := column(table, "y")[0] or 0 if first is None else first) not in (0, 1):
            raise InputError(f"origin: cells cannot count from {first:g}. Give 0 or 1.")
        self.first, self.upward = int(first), "bottom" in said(instance, "corner")
        self.rows = self.rows[::-1] if self.upward else self.rows
        self.counts = Counter(mark for row in self.rows for mark in row)
        drivable, walls = set(said(instance, "floor")), set(said(instance, "walls"))
        walls |= {mark for mark in self.counts if mark.lower() in WALL_MARKS} - drivable
        walls |= {"1"} - drivable if "0" in self.counts or not walls else set()
        self.walls = walls & self.counts.keys()
        self.named = [mark for mark in self.counts if mark not in walls and mark.lower() not in FLOOR_MARKS]
        """Those that may be places."""
        self.unknown = [mark for mark in self.named if mark not in drivable]

    def floor(self) -> Floor:
        if self.unknown:
            raise InputError(
                f"{self.origin} has cells marked {quoted(self.unknown)}. Give each mark to `walls` or to "
                f"`floor`."
            )
        rows = ("".join("#" if mark in self.walls else "." for mark in row) for row in self.rows)
        return Floor(tuple(rows), self.first, self.upward)

    def places(self) -> dict[str, list[Cell]]:
        found, named = defaultdict[str, list[Cell]](list), set(self.named)
        for y, row in enumerate(self.rows if named else (), self.first):
            for x, mark in enumerate(row, self.first):
                if mark in named:
                    found[mark].append((x, y))
        return dict(found)


def said(instance: Instance, name: str) -> Iterator[str]:
    """The marks or words that a parameter lists."""
    if given := instance.parameters.get(name):
        text = given.value if isinstance(given.value, str) else f"{given.value:g}"
        for part in map(str.strip, re.split("[;,]", text)):
            yield from (part, *part.split())


def quoted(marks: Collection[str]) -> str:
    return listed([f'"{mark}"' for mark in marks], 8)
