"""The table `roads`: fetched times and distances between points, which no renaming of a stop disturbs.

It has a row for each point. Its `seconds` and `metres` are lists in text, with a figure for each row in turn.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Self

from ontology.classes.routing import names
from ontology.classes.routing.doubts.asking import depot_row, given
from ontology.classes.routing.problem import Stop, Travel
from ontology.classes.shared.doubts import numbers
from ontology.errors import InputError
from ontology.gaps import Review
from ontology.instance import Cell, Instance, Table

Point = tuple[float, float]
Matrix = list[list[float | None]]

FOUND = "roads"
NO_ROAD = "-"


@dataclass
class Roads:
    """None means that no road leads from the one point to the other."""

    points: list[Point]
    seconds: Matrix
    metres: Matrix
    off_road: list[float | None]
    """Metres from each point to the nearest road."""

    @classmethod
    def of(cls, table: Table | None, held: Sequence[Point], new: Sequence[Point] = ()) -> Self:
        """What the table says of the points that it holds, with room for new ones after them."""
        table = table or Table()
        index = {point: row for row, point in enumerate(points_of(table))}
        rows, blank, off = [index[point] for point in held], [None] * len(new), numbers(table, "off_road")

        def matrix(column: str) -> Matrix:
            lines = (_figures(table, column, row) for row in rows)
            known: Matrix = [[*(line[row] for row in rows), *blank] for line in lines]
            return known + [[None] * (len(rows) + len(new)) for _ in new]

        return cls([*held, *new], matrix("seconds"), matrix("metres"), [*(off[row] for row in rows), *blank])

    def table(self, origin: str) -> Table:
        def texts(matrix: Matrix) -> list[Cell]:
            # OSRM can give a hair under 0 for two points on one stretch of road.
            return [" ".join(NO_ROAD if v is None else f"{max(v, 0):.9g}" for v in line) for line in matrix]

        columns: dict[str, list[Cell]] = {
            "lat": [lat for lat, _ in self.points],
            "lon": [lon for _, lon in self.points],
            "off_road": list(self.off_road),
            "seconds": texts(self.seconds),
            "metres": texts(self.metres),
        }
        return Table(columns=columns, units={"off_road": "m"}, origin=origin)


def would_serve(instance: Instance) -> bool:
    """The user's own matrix comes first."""
    located = {"lat", "lon"} <= instance.tables["stops"].columns.keys()
    return located and not {"distances", "durations"} & instance.tables.keys()


def points(instance: Instance) -> dict[Point, str]:
    """Each place that a vehicle may visit, with the name of the first thing there."""
    review, stops = Review(instance), instance.tables["stops"]
    sites = list(zip(names.stop_names(stops), numbers(stops, "lat"), numbers(stops, "lon"), strict=True))
    if "depot.lat" in instance.parameters:
        sites = [site for row, site in enumerate(sites) if row != depot_row(review)]
        sites.insert(0, ("the depot", given(review, "depot.lat"), given(review, "depot.lon")))
    found: dict[Point, str] = {}
    for name, lat, lon in sites:
        if lat is not None and lon is not None:
            found.setdefault((lat, lon), name)
    return found


def points_of(table: Table) -> list[Point]:
    pairs = zip(numbers(table, "lat"), numbers(table, "lon"), strict=True)
    return [(lat or 0, lon or 0) for lat, lon in pairs]


def travel(table: Table, sites: Sequence[Stop]) -> Travel:
    held = set(points_of(table))
    if absent := next((site for site in sites if site.point not in held), None):
        raise InputError(
            f"{absent.name} is not among the places whose road times came from {table.origin}. "
            "Make this change in a conversation, which fetches them."
        )
    roads = Roads.of(table, [site.point for site in sites if site.point])
    durations, distances = (
        [[value and value / per for value in line] for line in matrix]
        for matrix, per in ((roads.seconds, 60), (roads.metres, 1000))
    )
    return Travel(points="degrees", durations=durations, distances=distances)


def _figures(table: Table, column: str, row: int) -> list[float | None]:
    try:
        line = [None if word == NO_ROAD else float(word) for word in str(table.columns[column][row]).split()]
    except (KeyError, ValueError):
        line = []
    if (
        len(line) != len(table)
        or not isfinite(sum(filter(None, line)))
        or min(filter(None, line), default=0) < 0
    ):
        raise InputError(
            f'The table roads, row {row + 1}: "{column}" must hold {len(table)} figures of 0 or more, '
            f'with "{NO_ROAD}" for no road. Export the instance again.'
        )
    return line
