"""The parcels, the exclusion zones and the user's own layout, read from their tables."""

from collections.abc import Iterator
from itertools import groupby

from ontology.classes.shared.names import as_first_spelt, labels, told_apart
from ontology.classes.shared.values import column, parameter
from ontology.classes.wind.given import Unsettled, latest, table
from ontology.classes.wind.problem import SITES
from ontology.classes.wind.shapes import Frame, Shape, Spot
from ontology.errors import InputError
from ontology.instance import Instance, Table

POINT, LINE, AREA = "point", "line", "area"
MOST_POINTS, WIDEST = 3_000, 500_000
_LINEAR = {"road", "line", "cable", "pipeline", "railway", "river", "track", "lane", "link"}


def frame_of(instance: Instance) -> Frame | None:
    """None where positions are given as x and y."""
    tables = [each for name in ("boundary", "turbines", "zones") if (each := table(instance, name))]
    if sum(map(len, tables)) > MOST_POINTS:
        raise InputError(
            f"The site has over {MOST_POINTS:,} points, which is the most. Simplify its outlines."
        )
    for each in tables:
        if not ({"x", "y"} <= {*each.columns} or {"latitude", "longitude"} <= {*each.columns}):
            raise InputError(f"{each.origin or 'A table'} needs columns x and y, or latitude and longitude.")
    if not (round_ones := [each for each in tables if not {"x", "y"} <= {*each.columns}]):
        return None
    for each in (each for each in tables if "latitude" not in each.columns):
        raise InputError(
            f"{round_ones[0].origin} has latitudes, and {each.origin or 'another table'} has x and y. Give "
            "both in the same way."
        )
    return Frame(*_pairs(tables[0], "latitude", "longitude", "")[0])


def spots(table: Table, frame: Frame | None) -> list[Spot]:
    if not frame:
        return _pairs(table, "x", "y", "m")
    pairs = _pairs(table, "latitude", "longitude", "")
    for row in (row for row, pair in enumerate(pairs) if abs(pair[0]) > 89):
        raise InputError(f"{table.place(row)}: the latitude is not from -89 to 89. Give it in degrees.")
    return [frame.flat(*pair) for pair in pairs]


def _pairs(table: Table, first: str, second: str, unit: str) -> list[Spot]:
    found = []
    for row, (a, b) in enumerate(zip(*(column(table, e, unit, True) for e in (first, second)), strict=True)):
        if a is None or b is None:
            raise InputError(f"{table.place(row)} has no position. Give its {first} and its {second}.")
        found.append((a, b))
    return found


def read_site(instance: Instance, frame: Frame | None) -> tuple[list[Shape], list[Shape]]:
    """The parcels and the zones. A parcel that lies inside another is a hole in it."""
    parcels = _stated(instance) or list(_parcels(table(instance, "boundary"), frame))
    points = [point for each in parcels for point in each.points]
    reach = 2 * max((each.radius for each in parcels), default=0)
    if any(max(axis) - min(axis) + reach > WIDEST for axis in zip(*points, strict=True)):
        raise InputError(
            f"The site is over {WIDEST // 1000} km across. Check its coordinates and their unit."
        )
    holes = [
        each
        for each in parcels
        if any(
            other.area > each.area and all(other.depth(point) > each.radius for point in each.points)
            for other in parcels
        )
    ]
    zones = list(_zones(table(instance, "zones"), frame, parameter(instance, "buffer", "m") or 0)) + holes
    names = told_apart([each.name for each in zones])
    zones = [Shape(name, e.points, e.radius, e.closed) for name, e in zip(names, zones, strict=True)]
    return [each for each in parcels if each not in holes], zones


def _stated(instance: Instance) -> list[Shape]:
    if not (last := latest(instance, SITES)):
        return []
    sizes = [parameter(instance, name, "m") or 0 for name in ([last] if last in SITES[:2] else SITES[2:])]
    if not all(sizes):
        raise InputError("The site's size must be above 0.")
    if last in SITES[:2]:
        return [Shape("the site", ((0, 0),), sizes[0] / (1 + (last == "site.diameter")))]
    east, north = sizes
    return [Shape("the site", ((0, 0), (east, 0), (east, north), (0, north)), closed=True)]


def _groups(table: Table, names: list[str], alone: list[bool]) -> Iterator[tuple[str, list[int]]]:
    """Rows that follow one another under one name. A blank name continues the one above."""
    keys: list[tuple[str, int]] = []
    for row, name in enumerate(as_first_spelt(names)):
        joins = row and not alone[row] and not alone[row - 1] and name in ("", keys[-1][0])
        keys.append(keys[-1] if joins else (name, row))
    for (name, _), rows in groupby(range(len(table)), keys.__getitem__):
        yield name, list(rows)


def _parcels(table: Table, frame: Frame | None) -> Iterator[Shape]:
    points, radii, names = spots(table, frame), column(table, "radius", "m"), labels(table, "name")
    if not any(radii) and all(names) and len(set(names)) >= len(names) - (points[:1] == points[-1:]):
        names = [""] * len(table)  # they label the corners
    for name, rows in _groups(table, names, list(map(bool, radii))):
        if radius := radii[rows[0]]:
            yield Shape(name or "the site", (points[rows[0]],), radius)
        else:
            yield _polygon(name or "the site", table, rows, points, 0)


def _zones(table: Table, frame: Frame | None, usual: float) -> Iterator[Shape]:
    points, kinds = spots(table, frame), [kind.lower() for kind in labels(table, "kind")]
    radii, buffers = column(table, "radius", "m"), column(table, "buffer", "m")
    alone = [
        kind == POINT or bool(radius and kind not in (LINE, AREA))
        for kind, radius in zip(kinds, radii, strict=True)
    ]
    for name, rows in _groups(table, labels(table, "name"), alone):
        name, kind = name or f"the zone in {table.place(rows[0])}", kinds[rows[0]]
        own = [buffer for row in rows if (buffer := buffers[row]) is not None]
        radius = (radii[rows[0]] or 0) + max(own, default=usual)
        linear = kind != AREA and radius and name.lower().split()[-1] in _LINEAR
        if len(rows) > 2 and kind != LINE and not linear:
            yield _polygon(name, table, rows, points, radius)
        elif radius:
            yield Shape(name, tuple(points[row] for row in rows), radius)
        else:
            raise Unsettled(
                f"How far must turbines stay from {name}? {table.place(rows[0])} gives no distance.", "buffer"
            )


def _polygon(name: str, table: Table, rows: list[int], points: list[Spot], radius: float) -> Shape:
    corners = [point for point, _ in groupby(points[row] for row in rows)]
    shape = Shape(name, tuple(corners[:-1] if corners[0] == corners[-1] else corners), radius, closed=True)
    if corner := shape.crossing():
        raise InputError(
            f"The outline of {name} crosses itself after {table.place(points.index(corner, rows[0]))}. "
            f"List its "
            'corners in order around it. If these are turbines, head their names "Turbine".'
        )
    if shape.area < 1:
        raise InputError(
            f"{table.place(rows[0])}: {name} has next to no area. Give three or more corners, in metres or "
            "under the headers latitude and longitude."
        )
    return shape
