"""From what a table or a rule says to cells: coordinates, a place's name, a mark of the map, or an aisle."""

import re
from functools import cached_property

from ontology.classes.robots.floor import Cell, Floor, Marks, rectangle
from ontology.classes.shared.names import Index, key, labels, row_names
from ontology.classes.shared.values import column
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.naming import remedy
from ontology.spots import cell_name, spots
from ontology.tables.cells import has_value

_PAIR = re.compile(r"[(\[]? ?(-?\d{1,6})(?: ?[,;/:] ?| +)(-?\d{1,6}) ?[)\]]?")
_SIDES = {
    "top": ("top", "upper", "north"),
    "bottom": ("bottom", "lower", "south"),
    "left": ("left", "leftmost", "west"),
    "right": ("right", "rightmost", "east"),
}
_NOUNS = ("aisle", "corridor", "lane")
_MIDDLE = [f"{word} {noun}" for word in ("middle", "centre", "center", "central") for noun in _NOUNS]


class Places:
    def __init__(self, instance: Instance, marks: Marks) -> None:
        self.floor: Floor = marks.floor()
        self._named: dict[str, list[Cell]] = {}
        table = instance.tables.get("places", Table())
        corners, others = (_pairs(table, each, self.floor) for each in ("at", "to"))
        rows = zip(row_names(table), labels(table, "at"), corners, others, strict=True)
        for row, (name, text, cell, other) in enumerate(rows):
            cells = self._written(text, table.place(row)) if text else cell and rectangle(cell, other or cell)
            if not cells:
                raise InputError(f"{table.place(row)}: {name} has no cell. Give its x and y.")
            self._named.setdefault(name, []).extend(cells)
        self._named = marks.places() | self._named

    @cached_property
    def _aisles(self) -> dict[str, tuple[Cell, Cell]]:
        """They go by number only where the user has no names for them."""
        own = any(key(name).startswith("aisle") for name in self._named)
        found = {f"aisle {at}": each for at, each in enumerate([] if own else self.floor.aisles, 1)}
        # Each word is in several names, so that "the top" or "the lane" alone names none of them.
        sides = self.floor.sides if len(self.floor.sides) > 1 else {}
        return found | {
            f"{word} {noun}": corners
            for side, corners in sides.items()
            for word in _SIDES[side]
            for noun in _NOUNS
        }

    @cached_property
    def index(self) -> Index:
        middle = [name for name in _MIDDLE if self.floor.aisles and name not in self._named]
        return Index([*self._named, *self._aisles, *middle], "place")

    def area(self, text: str, place: str) -> list[Cell]:
        if text in self._named:
            return self._named[text]
        if cells := self._written(text, place):
            return cells
        if (at := self.index.find(text)) is None:
            hint = remedy(text, self.index.names, "No places are named.")
            raise InputError(f'{place}: "{text}" is neither a cell, such as (3, 4), nor a place. {hint}')
        name = self.index.names[at]
        if name in _MIDDLE and name not in self._named:
            return self._middle(place)
        return self._named.get(name) or rectangle(*self._aisles[name])

    def _middle(self, place: str) -> list[Cell]:
        if len(lines := self.floor.middle) > 1:
            ends = " or ".join(f"the aisle at {cell_name(line[0][0])}" for line in lines)
            raise InputError(f"{place}: two aisles are in the middle. Name {ends}.")
        return [cell for corners in lines[0] for cell in rectangle(*corners)]

    def aisle_at(self, text: str, place: str) -> list[Cell]:
        """The aisles that a cell is in, or that a line runs along. With none, the cells themselves."""
        cells = set(self.area(text, place))
        met = [(len(cells.intersection(rectangle(*each))), each) for each in self.floor.aisles]
        along = [
            cell
            for count, (low, high) in met
            if count == len(cells) or count > min(high[0] - low[0], high[1] - low[1]) + 1
            for cell in rectangle(low, high)
        ]
        return along or list(cells)

    def column(self, table: Table, name: str) -> list[Cell | None]:
        """For each row, the cell that is written under `name`, or else under its .x and .y."""
        found = _pairs(table, name, self.floor)
        for row, text in ((row, text) for row, text in enumerate(labels(table, name)) if has_value(text)):
            cells = self.area(text, f'{table.place(row)}, "{name}"')
            if len(cells) > 1:
                raise InputError(f'{table.place(row)}, "{name}": {text} is {len(cells):,} cells. Name one.')
            found[row] = cells[0]
        return found

    def _written(self, text: str, place: str) -> list[Cell]:
        """Empty unless the text is coordinates and nothing else."""
        if pair := _PAIR.fullmatch(text):
            return [inside(self.floor, (int(pair[1]), int(pair[2])), place)]
        found = list(spots(text))
        if not found or found[0].start or found[-1].end < len(text) or len(found) > 2:
            return []
        if found[1:] and text[found[0].end : found[1].start].strip() not in ("to", "-", "–", ":"):
            return []
        xs = [x for each in found for x in each.xs or (self.floor.xs[0], self.floor.xs[-1])]
        ys = [y for each in found for y in each.ys or (self.floor.ys[0], self.floor.ys[-1])]
        return rectangle(*(inside(self.floor, (end(xs), end(ys)), place) for end in (min, max)))


def inside(floor: Floor, cell: Cell, place: str) -> Cell:
    if not floor.holds(cell):
        raise InputError(
            f"{place}: {cell_name(cell)} is off the map, whose x runs from {floor.xs[0]} to {floor.xs[-1]} "
            f"and y "
            f"from {floor.ys[0]} to {floor.ys[-1]}. Correct it, or say that cells count from "
            f"{1 - floor.first}."
        )
    return cell


def _pairs(table: Table, name: str, floor: Floor) -> list[Cell | None]:
    found: list[Cell | None] = []
    xs, ys = (column(table, f"{name}.{axis}", signed=True) for axis in "xy")
    for row, (x, y) in enumerate(zip(xs, ys, strict=True)):
        if x is None and y is None:
            found.append(None)
        elif x is None or y is None or x % 1 or y % 1:
            raise InputError(
                f"{table.place(row)}: give both x and y of the {name}, as whole numbers of cells."
            )
        else:
            found.append(inside(floor, (int(x), int(y)), table.place(row)))
    return found
