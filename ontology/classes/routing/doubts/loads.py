"""Each load needs a capacity in its measure, and each capacity a load."""

from ontology.classes.routing.doubts.asking import given, stop_rows
from ontology.classes.routing.names import CAPACITY, capacity_measures, stop_names
from ontology.classes.routing.schema import capacity_unit
from ontology.classes.shared.doubts import ask, named, numbers, remove_column
from ontology.classes.shared.names import after, labels
from ontology.classes.shared.values import units_differ_in_size
from ontology.edits import SetValue
from ontology.gaps import Option, Review, settle
from ontology.instance import Table
from ontology.phrasing import listed, number

_UNNAMED = "units"
_DROP = "drop the capacity"
_KINDS = ("load.", "collect.")


def match_capacities(review: Review) -> None:
    instance, stops = review.instance, review.instance.tables["stops"]
    asked = len(review.gaps)
    for measure in capacity_measures(instance):
        if f"load.{measure}" not in stops.columns:
            _find_column(review, measure)
    spare = _spare_columns(review)
    loaded = [measure for measure in spare if any(any(numbers(stops, kind + measure)) for kind in _KINDS)]
    if loaded and not capacity_measures(instance):
        text = (
            f"The stops have {listed([_column(stops, m) for m in loaded])}. How much can each vehicle carry?"
        )
        ask(review, "vehicles.capacity", "missing", text, [settle("vehicles.capacity", "no limit")])
    # While a question is open, its answer may yet give a spare column its part.
    if len(review.gaps) == asked:
        for measure in spare:
            for kind in _KINDS:
                remove_column(stops, kind + measure)
            review.unused.append(f'column "{measure}": no capacity was given for it')
    for measure in capacity_measures(instance):
        if f"load.{measure}" in stops.columns:
            _announce_units(review, measure)
            _announce_blanks(review, measure)


def _spare_columns(review: Review) -> list[str]:
    limited = capacity_measures(review.instance)
    return [m for m in after("load.", review.instance.tables["stops"].columns) if m not in limited]


def _find_column(review: Review, measure: str) -> None:
    stops, about = review.instance.tables["stops"], CAPACITY + measure
    spare = _spare_columns(review)
    if measure != _UNNAMED:
        spare = [m for m in spare if m == _UNNAMED and not stops.units.get(f"load.{m}")]
    answer = review.settled.get(about)
    for other in spare:
        if answer == _match_label(stops, other):
            for kind in (kind for kind in _KINDS if kind + other in stops.columns):
                stops.columns[kind + measure] = stops.columns.pop(kind + other)
                stops.units[kind + measure] = stops.units.pop(kind + other, "")
            return
    if answer == _DROP and about not in review.instance.parameters:
        remove_column(review.instance.tables["vehicles"], f"capacity.{measure}")
        review.unused.append(f"the {measure} capacity: the stops have no such load")
        return
    drop = settle(about, _DROP) if _in_table(review, measure) else Option(label=_DROP)
    drop.edits.append(SetValue(name=about, to=None))
    size = given(review, about)
    said = measure if size is None else f"{number(size)} {capacity_unit(review.instance, measure)}".strip()
    if spare:
        choices = listed([_column(stops, other) for other in spare], word="or")
        options = [*(_match(review, measure, other) for other in spare), drop]
        text = f"Is the capacity ({said}) counted in the same way as the stops' {choices}?"
        ask(review, about, "ambiguous", text, options, suggest_first=len(spare) == 1)
    else:
        text = (
            f"The vehicles have a capacity ({said}), but {stops.origin or 'the table'} has no "
            f"{measure} column. Which column holds it, or shall I drop that capacity?"
        )
        ask(review, about, "missing", text, [drop])


def _match(review: Review, measure: str, other: str) -> Option:
    stops, about = review.instance.tables["stops"], CAPACITY + measure
    if measure != _UNNAMED or _in_table(review, measure):
        return settle(about, _match_label(stops, other))
    # The capacity moves to the column's measure, so that a later correction replaces it.
    moved = review.instance.parameters[about].model_copy()
    moved.unit = stops.units.get(f"load.{other}", "") or moved.unit
    edits = [SetValue(name=about, to=None), SetValue(name=CAPACITY + other, to=moved)]
    return Option(label=_match_label(stops, other), edits=list(edits))


def _match_label(stops: Table, measure: str) -> str:
    return f"yes, {_column(stops, measure)}"


def _column(stops: Table, measure: str) -> str:
    unit = stops.units.get(f"load.{measure}", "")
    name = "loads" if measure == _UNNAMED else measure
    return f"{name} in {unit}" if units_differ_in_size(unit) else name


def _in_table(review: Review, measure: str) -> bool:
    return f"capacity.{measure}" in review.instance.tables.get("vehicles", Table()).columns


def _announce_units(review: Review, measure: str) -> None:
    instance = review.instance
    load, capacity = (
        instance.tables["stops"].units.get(f"load.{measure}", ""),
        capacity_unit(instance, measure),
    )
    if not load and units_differ_in_size(capacity):
        review.assumptions.append(f"The stops' {measure} is in {capacity}, like the capacity")
    if not capacity and units_differ_in_size(load):
        review.assumptions.append(f"The capacity is in {load}, like the stops' {measure}")
        if CAPACITY + measure in instance.parameters:
            said = instance.parameters[CAPACITY + measure]
            instance.parameters[CAPACITY + measure] = said.model_copy(update={"unit": load})


def _announce_blanks(review: Review, measure: str) -> None:
    stops = review.instance.tables["stops"]
    loads, collected = (numbers(stops, kind + measure) for kind in _KINDS)
    pickups, called = labels(stops, "pickup"), stop_names(stops)
    paired = set(pickups)
    rows = [row for row in stop_rows(review) if not pickups[row] and called[row] not in paired]
    if blank := [row for row in rows if loads[row] is None and collected[row] is None]:
        review.assumptions.append(f"An empty {measure} cell counts as 0: {named(stops, blank)}")
