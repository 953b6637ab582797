"""Puts fetched road times into the instance, and says what is odd about them."""

from ontology.classes.routing import roads
from ontology.classes.routing.doubts.asking import leave_out
from ontology.classes.routing.roads import FOUND, NO_ROAD, Point
from ontology.classes.shared.doubts import ask, numbers
from ontology.edits import Learn
from ontology.gaps import Option, Review, settle
from ontology.instance import Table
from ontology.phrasing import counted, listed, number

ASKED = _ABSENT, _OFF_ROAD = "roads", "roads.far"
OFF_ROAD_METRES, OFF_MAP_METRES = 500, 5_000


def attach(review: Review) -> None:
    if not (table := review.found.get(FOUND)):
        return
    if not roads.would_serve(review.instance):
        review.unused.append(f"the road times from {table.origin}: your own matrix is used")
        return
    review.instance.tables[FOUND] = table
    review.assumptions.append(f"Times and distances are by road, with no traffic, from {table.origin}")
    if review.gaps:
        return
    places, index = (
        roads.points(review.instance),
        {point: at for at, point in enumerate(roads.points_of(table))},
    )
    if absent := [name for point, name in places.items() if point not in index]:
        text = f"There are no road times for {listed(absent, 3)}. Name the server again: /set osrm=URL"
        straight = Option(label="use straight lines", edits=[Learn(about=FOUND, table=None)])
        ask(review, _ABSENT, "missing", text, [straight])
        return
    _off_road(review, places, dict(zip(index, numbers(table, "off_road"), strict=True)))
    _unreachable(review, table, {index[point]: name for point, name in places.items()})


def _off_road(review: Review, places: dict[Point, str], metres: dict[Point, float | None]) -> None:
    """The server moves each point to a road however far that is, even from outside its map."""
    if not (far := {point: off for point in places if (off := metres[point] or 0) > OFF_ROAD_METRES}):
        return
    which = listed([f"{places[point]} ({number(off / 1000, 1)} km)" for point, off in far.items()], 3)
    text = f"The server's nearest road is far from {which}, and its times end there. Is the location right?"
    off_map = max(far.values()) > OFF_MAP_METRES
    stops = review.instance.tables["stops"]
    rows = [row for row, point in enumerate(roads.points_of(stops)) if point in far]
    options = [settle(_OFF_ROAD, "go to the nearest road"), *(leave_out(review, rows) if rows else [])]
    text += " Does its map cover this area?" * off_map
    ask(review, _OFF_ROAD, "implausible", text, options, suggest_first=not off_map)


def _unreachable(review: Review, table: Table, places: dict[int, str]) -> None:
    lines = {row: str(table.columns["seconds"][row]) for row in places}
    pairs = [
        f"{places[row]} to {places[column]}"
        for row, line in lines.items()
        if NO_ROAD in line
        for column, word in enumerate(line.split())
        if word == NO_ROAD and column in places
    ]
    if pairs:
        review.assumptions.append(
            f"No route drives {counted(len(pairs), 'leg')} for which there is no road: {listed(pairs, 3)}"
        )
