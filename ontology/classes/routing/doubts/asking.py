"""The rows that a question is about, and the option to leave them out."""

from collections.abc import Sequence

from ontology.classes.routing import layout, names
from ontology.classes.shared.names import labels
from ontology.edits import RemoveRow
from ontology.gaps import Option, Review


def leave_out(review: Review, rows: Sequence[int]) -> list[Option]:
    """The option to remove these stops, unless one is a base or an edit could not single it out."""
    stops = review.instance.tables["stops"]
    called, places, made = labels(stops, "name"), names.places(stops), labels(stops, "made_for")
    if set(rows).intersection(layout.base_rows(review.instance)):
        return []
    if any(not called[row] or places.count(places[row]) > 1 for row in rows):
        return []
    gone = dict.fromkeys(made[row] or called[row] for row in rows)
    label = f"leave {'it' if len(rows) == 1 else 'them'} out"
    return [Option(label=label, edits=[RemoveRow(table="stops", row=name) for name in gone])]


def given(review: Review, name: str) -> float | None:
    parameter = review.instance.parameters.get(name)
    return None if parameter is None or isinstance(parameter.value, str) else parameter.value


def depot_row(review: Review) -> int | None:
    said, stops = names.said(review.instance, "depot.name"), review.instance.tables.get("stops")
    return names.find(said, names.stop_names(stops)) if said and stops else None


def stop_rows(review: Review) -> list[int]:
    bases = set(layout.base_rows(review.instance))
    return [row for row in range(len(review.instance.tables["stops"])) if row not in bases]
