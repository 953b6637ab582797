"""Long tables of origin, destination and value as square matrices."""

from collections.abc import Iterator, Sequence

from ontology.classes.shared.names import labels
from ontology.classes.shared.values import column
from ontology.errors import InputError
from ontology.instance import Table

Pair = tuple[str, str]
NO_ROAD = "no road"


class Legs:
    """The legs that a table gives. Names match in any letter case, unless case tells two apart."""

    def __init__(self, table: Table, places: Sequence[str], unit: str = "") -> None:
        self.places = list(dict.fromkeys(places))
        self.values: dict[Pair, float | None] = {}
        """None where there is no road."""
        self.strangers: dict[str, None] = {}
        """Names in the table that are no stop, in order."""
        self._origin = table.origin or "The matrix"
        known = {place.casefold(): place for place in places} | {place: place for place in places}
        names = zip(labels(table, "origin"), labels(table, "destination"), strict=True)
        cells = table.columns.get("value", [None] * len(table))
        roads = table.model_copy(update={"columns": {"value": [None if c == NO_ROAD else c for c in cells]}})
        for row, (ends, value) in enumerate(zip(names, column(roads, "value", unit), strict=True)):
            origin, destination = (known.get(end) or known.get(end.casefold()) for end in ends)
            if origin is None or destination is None:
                self.strangers[ends[origin is not None]] = None
            elif cells[row] is not None and self.values.setdefault((origin, destination), value) != value:
                raise InputError(
                    f"{table.place(row)}: {origin} to {destination} is given twice, with different values. "
                    "Keep one of them."
                )

    def missing(self) -> Iterator[Pair]:
        """Pairs that are given in neither direction."""
        for at, origin in enumerate(self.places):
            for destination in self.places[at + 1 :]:
                if (origin, destination) not in self.values and (destination, origin) not in self.values:
                    yield origin, destination

    def one_way(self) -> int:
        return sum((destination, origin) not in self.values for origin, destination in self.values)

    def square(self, places: Sequence[str]) -> list[list[float | None]]:
        for origin, destination in self.missing():
            raise InputError(f"{self._origin} has no value for {origin} to {destination}. Add that row.")
        given = {(b, a): value for (a, b), value in self.values.items()} | self.values
        return [[0 if a == b else given[a, b] for b in places] for a in places]
