"""A table of vehicles, against what was said about them."""

from ontology.classes.routing.doubts.asking import given
from ontology.classes.routing.names import CAPACITY
from ontology.classes.shared.doubts import ask, is_default, named, numbers, set_aside
from ontology.classes.shared.names import after
from ontology.edits import SetValue
from ontology.gaps import Option, Review, settle
from ontology.phrasing import counted, number


def count_against_table(review: Review) -> None:
    table, said = review.instance.tables.get("vehicles"), given(review, "vehicles.count")
    if not table or said is None or numbers(table, "count") == [None]:
        return
    listed = sum(1 if count is None else count for count in numbers(table, "count"))
    if is_default(review, "vehicles.count"):
        del review.instance.parameters["vehicles.count"]
    elif listed != said:
        text = (
            f"You said {number(said)}, but {table.origin or 'the table'} lists "
            f"{counted(listed, 'vehicle')}. Use those, or which of them go out?"
        )
        option = Option(label="use the table", edits=[SetValue(name="vehicles.count", to=None)])
        ask(review, "vehicles.count", "contradictory", text, [option])


def blank_capacities(review: Review) -> None:
    table = review.instance.tables.get("vehicles")
    if not table:
        return
    for measure in after("capacity.", table.columns):
        name = CAPACITY + measure
        blank = [row for row, cell in enumerate(table.columns[f"capacity.{measure}"]) if cell is None]
        if not blank:
            set_aside(
                review, name, f"the {measure} capacity you gave: every vehicle has its own in the table"
            )
        elif len(blank) < len(table) and name not in review.instance.parameters:
            about = f"{name}.blank"
            text = f"No {measure} capacity is given for {named(table, blank)}. What is it?"
            ask(review, about, "missing", text, [settle(about, "no limit")])
