"""Putting a question, and naming the rows that it is about."""

from collections.abc import Sequence
from typing import Literal

from ontology.classes.routing import names
from ontology.edits import RemoveRow, SetValue
from ontology.gaps import Gap, Option, Review
from ontology.instance import Parameter, Source, Table
from ontology.phrasing import listed


def ask(
    review: Review,
    about: str,
    kind: Literal["missing", "ambiguous", "contradictory", "implausible"],
    text: str,
    options: Sequence[Option] = (),
    suggest_first: bool = False,
) -> None:
    if about not in review.settled:
        suggested = options[0].label if suggest_first else None
        review.gaps.append(Gap(about=about, kind=kind, text=text, options=list(options), suggested=suggested))


def set_value(name: str, value: float | str, unit: str = "") -> SetValue:
    source = Source(kind="words", text="an answer to a question")
    return SetValue(name=name, to=Parameter(value=value, unit=unit, source=source))


def leave_out(review: Review, rows: Sequence[int]) -> list[Option]:
    """The option to remove these stops, unless one is the depot or an edit could not single it out."""
    stops = review.instance.tables["stops"]
    called, places = names.labels(stops, "name"), names.places(stops)
    if depot_row(review) in rows or any(not called[row] or places.count(places[row]) > 1 for row in rows):
        return []
    label = f"leave {'it' if len(rows) == 1 else 'them'} out"
    return [Option(label=label, edits=[RemoveRow(table="stops", row=called[row]) for row in rows])]


def named(table: Table, rows: Sequence[int]) -> str:
    """As "Mill Road (stops.csv, row 4) and Quay (stops.csv, row 9)"."""
    called = names.labels(table, "name")
    return listed([f"{called[r]} ({table.place(r)})" if called[r] else table.place(r) for r in rows], 3)


def numbers(table: Table, column: str) -> list[float | None]:
    """A column as it stands. Text counts as empty here, and the schema names it later."""
    cells = table.columns.get(column, [None] * len(table))
    return [None if isinstance(cell, str) else cell for cell in cells]


def given(review: Review, name: str) -> float | None:
    parameter = review.instance.parameters.get(name)
    return None if parameter is None or isinstance(parameter.value, str) else parameter.value


def depot_row(review: Review) -> int | None:
    said, stops = review.instance.parameters.get("depot.name"), review.instance.tables.get("stops")
    return names.find(names.label(said.value), names.stop_names(stops)) if said and stops else None


def stop_rows(review: Review) -> list[int]:
    depot = depot_row(review)
    return [row for row in range(len(review.instance.tables["stops"])) if row != depot]


def is_default(review: Review, name: str) -> bool:
    parameter = review.instance.parameters.get(name)
    return bool(parameter and parameter.source and parameter.source.kind == "default")


def set_aside(review: Review, name: str, note: str) -> None:
    """Remove a parameter that plays no part. Only one that the user gave is listed as unused."""
    if name in review.instance.parameters and not is_default(review, name):
        review.unused.append(note)
    review.instance.parameters.pop(name, None)


def remove_column(table: Table, column: str) -> None:
    table.columns.pop(column, None)
    table.units.pop(column, None)
