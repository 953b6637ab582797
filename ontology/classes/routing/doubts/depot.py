"""Where the routes start and end."""

import re

from ontology.classes.routing import layout, names
from ontology.classes.routing.doubts.asking import depot_row
from ontology.classes.routing.doubts.bases import named_by_vehicles
from ontology.classes.routing.travel import points_in_use
from ontology.classes.shared.doubts import ask, named, numbers, set_aside, set_value
from ontology.classes.shared.names import label, labels
from ontology.edits import SetValue
from ontology.gaps import Option, Review
from ontology.instance import Parameter, Source, Table

_DEPOT = re.compile(r"(?<![^\W\d_])(depot|warehouse|hub|base|dc)(?![^\W\d_])", re.IGNORECASE)
_HOME = re.compile(
    r"(?i)\b(yard|hq|headquarters|head office|workshop|terminal|start|origin|lager|dépôt|almacén)\b"
)
"""A customer may have one in its name, so there they count only for the one row with no load."""
_MOST_OPTIONS = 5
_SHARE = "all of them, with the vehicles shared out evenly"


def choose(review: Review) -> None:
    instance, stops = review.instance, review.instance.tables["stops"]
    has_point = _has_own_point(review)
    called, outside = names.stop_names(stops), _only_in_a_matrix(review)
    said = instance.parameters.get("depot.name")
    name = label(said.value) if said else ""
    likely, own = _likely_rows(stops), named_by_vehicles(review)
    if said and names.find(name, called + outside) is not None:
        return
    # A customer can be called "Home Depot", and what gives it away is its order.
    sure = [called[row] for row in likely if not _has_load(stops, row) or _is_marked(stops, row)]
    sure = sure or [place for place in outside if _DEPOT.search(place)]
    sure = sure or [each for each in called if each.casefold() == instance.nouns.get("depot")]
    sure = sure or [called[row] for row in _homely_rows(stops) if not (has_point or own)]
    if len(sure) > 1 and (own or "depot.shared" in instance.parameters):
        kinds = zip(called, stops.columns.get("kind", [None] * len(stops)), strict=True)
        stops.columns["kind"] = [layout.DEPOT if each in sure else kind for each, kind in kinds]
        sure = [each for each in own if each in sure][:1] or sure[:1]
    sure = sure or own[:1] * (not has_point)
    if len(sure) == 1 and (not said or _DEPOT.fullmatch(name.casefold().removeprefix("the "))):
        source = Source(kind="table", text=stops.origin)
        instance.parameters["depot.name"] = Parameter(value=sure[0], source=source)
    elif not has_point:
        _ask_which(review, name, likely, outside, len(sure) > 1)


def unused_cells(review: Review) -> None:
    stops, row = review.instance.tables["stops"], depot_row(review)
    for base in layout.base_rows(review.instance):
        reason = "it is the depot" if base == row else "it is a place to start or end, and no stop"
        for column in stops.columns:
            if column.startswith(("service", "load.", "collect.")) and stops.columns[column][base]:
                review.unused.append(f"the {column.rpartition('.')[2]} of {named(stops, [base])}: {reason}")
    if (
        row is not None
        and "depot.lat" in review.instance.parameters
        and numbers(stops, "lat")[row] is not None
    ):
        review.unused.append(f"the location of {named(stops, [row])}: you gave the depot's")


def _has_own_point(review: Review) -> bool:
    """Whether depot.lat and depot.lon stand in for a row, once a question about them is answered."""
    instance = review.instance
    absent = [name for name in ("depot.lat", "depot.lon") if name not in instance.parameters]
    if len(absent) == 2:
        return False
    if points_in_use(instance) == "plane" or (not points_in_use(instance) and _matrices(review)):
        for name, word in (("depot.lat", "latitude"), ("depot.lon", "longitude")):
            set_aside(review, name, f"the depot's {word}: the stops are not located that way")
        return False
    for name in absent:
        word = "latitude" if name == "depot.lat" else "longitude"
        ask(review, name, "missing", f"What is the depot's {word}?")
    return True


def _ask_which(review: Review, said: str, likely: list[int], outside: list[str], several: bool) -> None:
    stops = review.instance.tables["stops"]
    called = names.stop_names(stops)
    alike = [name for name in called if said and said.casefold() in name.casefold()]
    empty = [called[row] for row in range(len(stops)) if not _has_load(stops, row)]
    hinted = alike or [called[row] for row in likely] or outside
    offered = list(dict.fromkeys(hinted + (empty or called)))[:_MOST_OPTIONS]
    lead = f'No row of {stops.origin or "the stops"} is called "{said}". ' if said else ""
    other = ", or give its latitude and longitude" * (points_in_use(review.instance) == "degrees")
    options = [Option(label=name, edits=[set_value("depot.name", name)]) for name in offered]
    share = Option(label=_SHARE, edits=[SetValue(name="depot.name", to=None), set_value("depot.shared", 1)])
    ask(
        review,
        "depot.name",
        "ambiguous" if hinted else "missing",
        f"{lead}Where do the routes start and end? Name the depot's row{other}.",
        options + [share] * several,
        suggest_first=len(alike) == 1
        or (not said and not hinted and (not _has_load(stops, 0) or len(empty) == 1)),
    )


def _likely_rows(stops: Table) -> list[int]:
    """The rows that say depot most plainly: by their kind, by their whole name, or by a word of it."""
    called = names.stop_names(stops)
    return (
        [row for row, kind in enumerate(labels(stops, "kind")) if _DEPOT.search(kind)]
        or [row for row, name in enumerate(called) if _DEPOT.fullmatch(name)]
        or [row for row, name in enumerate(called) if _DEPOT.search(name)]
    )


def _homely_rows(stops: Table) -> list[int]:
    empty, kinds = [row for row in range(len(stops)) if not _has_load(stops, row)], labels(stops, "kind")
    called, says = names.stop_names(stops), _HOME.search if len(empty) == 1 else _HOME.fullmatch
    found = [row for row in empty if says(called[row]) or _HOME.fullmatch(kinds[row])]
    return found if len(found) == 1 else []


def _is_marked(stops: Table, row: int) -> bool:
    name, kind = (label(stops.columns[c][row]) if c in stops.columns else "" for c in ("name", "kind"))
    return bool(_DEPOT.fullmatch(name) or _DEPOT.search(kind))


def _has_load(stops: Table, row: int) -> bool:
    return any(cells[row] for column, cells in stops.columns.items() if column.startswith("load."))


def _matrices(review: Review) -> list[Table]:
    return [table for name, table in review.instance.tables.items() if name in ("distances", "durations")]


def _only_in_a_matrix(review: Review) -> list[str]:
    if points_in_use(review.instance):
        return []
    stops = {place.casefold() for place in names.places(review.instance.tables["stops"])}
    ends = (labels(table, end) for table in _matrices(review) for end in ("origin", "destination"))
    unique = {name.casefold(): name for column in ends for name in column if name}
    return [name for folded, name in unique.items() if folded not in stops]
