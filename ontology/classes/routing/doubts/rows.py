"""Repeated names, and values that cannot be."""

from ontology.classes.routing import names
from ontology.classes.routing.doubts.asking import given, leave_out, stop_rows
from ontology.classes.shared.doubts import ask, named, numbers
from ontology.classes.shared.names import row_names, told_apart
from ontology.gaps import Review
from ontology.phrasing import listed, number

_SIGNED = ("lat", "lon", "x", "y", "priority")
_ABOVE_ZERO = ("vehicles.count", "vehicles.max_stops", "vehicles.max_trips", "travel.speed")
_WHOLE = ("vehicles.count", "vehicles.max_stops", "vehicles.max_trips")


def repeated_names(review: Review) -> None:
    stops = review.instance.tables["stops"]
    before = row_names(stops)
    unique = told_apart(before)
    renamed = [f"{new} is {stops.place(row)}" for row, new in enumerate(unique) if new != before[row]]
    if renamed:
        stops.columns["place"] = list(names.places(stops))
        stops.columns["name"] = list(unique)
        review.assumptions.append(f"Rows with the same name are separate stops: {listed(renamed, 3)}")


def none_but_the_depot(review: Review) -> None:
    if not stop_rows(review):
        origin = review.instance.tables["stops"].origin or "The table"
        ask(review, "stops", "missing", f"{origin} holds only the depot. Which stops are to be served?")


def negative_parameters(review: Review) -> None:
    for name, parameter in review.instance.parameters.items():
        value = given(review, name)
        if value is None or name.startswith("depot."):
            continue
        if name in _WHOLE and (value < 1 or value != int(value)):
            wanted = "a whole number of 1 or more"
        elif name in _ABOVE_ZERO and value <= 0:
            wanted = "above 0"
        elif value < (least := int(name == "travel.detour")):
            wanted = f"{least} or more"
        else:
            continue
        subject = name.replace("vehicles.", "vehicle ").replace(".", " ").replace("_", " ")
        amount = number(value) if name in _WHOLE else f"{number(value)} {parameter.unit}".strip()
        ask(review, name, "implausible", f"The {subject} is {amount}, but it must be {wanted}. What is it?")


def negative_cells(review: Review) -> None:
    for name, table in review.instance.tables.items():
        for column in table.columns:
            if column in _SIGNED or column in ("name", "place", "origin", "destination"):
                continue
            cells = numbers(table, column)
            if rows := [row for row, cell in enumerate(cells) if cell is not None and cell < 0]:
                values = listed([number(cells[row] or 0) for row in rows], 3)
                text = (
                    f"The {column.rpartition('.')[2]} is negative for {named(table, rows)}: {values}. "
                    "What should it be?"
                )
                options = leave_out(review, rows) if name == "stops" else []
                ask(review, f"{name}.{column}", "implausible", text, options)
