"""Depots and homes that are named but have no row, and those that no vehicle has."""

from ontology.classes.routing import forms, layout, names
from ontology.classes.shared.doubts import ask, references, remove_column
from ontology.classes.shared.names import Index, key, labels
from ontology.gaps import Option, Review, settle
from ontology.instance import Table
from ontology.phrasing import listed

_IGNORE = "ignore that column"


def named_by_vehicles(review: Review) -> list[str]:
    """The rows that vehicles are based at, and then those that they start from."""
    fleet = review.instance.tables.get("vehicles", Table())
    index = Index(names.stop_names(review.instance.tables["stops"]), layout.DEPOT)
    said = []
    for column in ("depot", "origin"):
        said += names.names_in(fleet, column)
        said += [f.names[1][0] for _, f in forms.of_the_fleet(review.instance) if f.form == column]
    return list(dict.fromkeys(index.names[at] for name in said if (at := index.find(name)) is not None))


def unknown_places(review: Review) -> None:
    tables = review.instance.tables
    index = Index([*names.stop_names(tables["stops"]), names.said(review.instance, "depot.name")], "depot")
    for name, column in (("vehicles", "depot"), ("vehicles", "origin"), ("stops", "depot")):
        table, about = tables.get(name, Table()), f"{name}.{column}"
        said = [each for each in dict.fromkeys(names.names_in(table, column)) if each]
        absent = [each for each in said if index.find(each) is None and key(each) != layout.DEPOT]
        if absent and review.settled.get(about) == _IGNORE:
            remove_column(table, column)
            review.unused.append(f'column "{column}" of the {name}: its places have no location')
        elif absent:
            text = (
                f"{table.origin or f'The {name} table'} names {listed(absent, 3)} as a place to start from. "
                "Where is that? Add a row with its location to the stops."
            )
            options: list[Option] = [settle(about, _IGNORE)]
            # One name for all tells the vehicles nothing apart.
            ask(review, about, "missing", text, options, suggest_first=len(said) == 1)


def idle_depots(review: Review) -> None:
    instance, stops = review.instance, review.instance.tables["stops"]
    if review.gaps or "depot.shared" in instance.parameters:
        return
    said = [
        *named_by_vehicles(review),
        names.said(instance, "depot.name"),
        names.said(instance, "vehicles.finish"),
    ]
    said += labels(instance.tables.get("vehicles", Table()), "finish")
    said += [f.names[1][0] for _, f in forms.of_the_fleet(instance) if f.form == "finish"]
    rows, used = zip(names.stop_names(stops), labels(stops, "kind"), strict=True), set(map(key, said))
    if idle := [name for name, kind in rows if kind.casefold() == layout.DEPOT and key(name) not in used]:
        review.unused.append(f"{listed(idle, 3)}: no vehicle starts or ends there")


def unknown_pickups(review: Review) -> None:
    stops = review.instance.tables["stops"]
    if "pickup" not in stops.columns:
        return
    stops.columns["pickup"] = [name or None for name in names.names_in(stops, "pickup")]
    known = [*names.stop_names(stops), names.said(review.instance, "depot.name")]
    references(review, "stops", "pickup", Index(known, "stop", stops.removed))
    gone = set(map(key, stops.removed)).difference(map(key, known))
    if lost := [name for name in labels(stops, "pickup") if key(name) in gone]:
        text = f"{listed(lost, 3)} is left out, but goods are picked up there. Leave out their delivery too."
        ask(review, "stops.pickup", "contradictory", text)
