"""What is missing, in doubt or unused in a partial assignment instance."""

from ontology.classes.assignment import pairs, places, sizes
from ontology.classes.assignment.items import is_timed
from ontology.classes.assignment.places import Grouped
from ontology.classes.assignment.problem import PAIRS
from ontology.classes.assignment.retiming import retime
from ontology.classes.assignment.schema import nouns_of, schema
from ontology.classes.shared import doubts
from ontology.classes.shared.doubts import ask, named, remove_column, set_aside
from ontology.classes.shared.names import after, labels, lists, row_names
from ontology.edits import SetValue
from ontology.gaps import Option, Review, settle
from ontology.instance import Table
from ontology.phrasing import counted, number, plural

_MATCHED = {"size": "size", "kinds": "kinds", "needs": "offers"}
"""The column of the places that each column of the items is compared with."""
_MOST_OPTIONS = 8


def review(review: Review) -> None:
    """Each step sees the instance as the steps before it left it."""
    instance, nouns = review.instance, nouns_of(review.instance)
    if not instance.tables.get("items") or not (
        "places" in instance.tables or "places.count" in instance.parameters
    ):
        return
    doubts.duplicates(review, "items", nouns.item)
    doubts.duplicates(review, "places", nouns.place)
    doubts.negative_cells(
        review,
        [
            "items.delay",
            "items.overstay",
            "places.cost",
            *(f"{t}.{c}" for t in PAIRS for c in ("cost", "score")),
        ],
    )
    _count_against_table(review)
    _references(review)
    _unmatched_columns(review)
    sizes.review(review)
    _loads(review)
    _destinations(review)
    retime(review)
    _times(review)
    _idle_parameters(review)
    doubts.unusable_goal(review, schema)
    doubts.unreadable_rules(review, schema)


def _count_against_table(review: Review) -> None:
    table, count = review.instance.tables.get("places"), review.instance.parameters.get("places.count")
    if not (table and count):
        return
    if count.value not in (len(table), places.overflowing(table).count(False)):
        noun = nouns_of(review.instance).place
        text = (
            f"You said {counted(float(count.value), noun)}, "
            f"but {table.origin} lists {len(table)}. Which holds?"
        )
        use = Option(label="the table", edits=[SetValue(name="places.count", to=None)])
        ask(review, "places.count", "contradictory", text, [use])


def _references(review: Review) -> None:
    tables, nouns = review.instance.tables, nouns_of(review.instance)
    listed, items = tables.get("places", Table()), tables["items"]
    names = [list(pair) for pair in zip(row_names(listed), labels(listed, "zone"), strict=True)]
    where = Grouped(
        names or [[name] for name in places.things(review.instance)["places"]], nouns.place, listed.removed
    )
    which = Grouped(
        list(zip(row_names(items), labels(items, "group"), strict=True)), nouns.item, items.removed
    )
    for name, other in [*((name, "item") for name in PAIRS), ("distances", "destination")]:
        if name in tables:
            _turn(tables[name], other, where)
            doubts.references(review, name, "place", where, needed=True)
    for name in PAIRS:
        doubts.references(review, name, "item", which, needed=True)
    for name, column in (
        ("items", "allowed"),
        ("items", "prefers"),
        ("items", "current"),
        ("places", "neighbours"),
    ):
        doubts.references(review, name, column, where)
    doubts.references(review, "places", "prefers", which)
    if pairs.has(review.instance, "cost"):
        review.assumptions.append(
            f"A {nouns.item} cannot go {nouns.on} a {nouns.place} for which it has no cost"
        )


def _turn(table: Table, other: str, known: Grouped) -> None:
    """A grid may have had the places along either side."""
    side, top = (
        sum(known.find(name) is not None for name in set(labels(table, c))) for c in ("place", other)
    )
    if top > side and "place" in table.columns:
        table.columns["place"], table.columns[other] = table.columns[other], table.columns["place"]


def _unmatched_columns(review: Review) -> None:
    """A need that no table can answer is asked about. A limit that nothing is measured against is idle."""
    items, listed = review.instance.tables["items"], review.instance.tables.get("places", Table())
    nouns = nouns_of(review.instance)
    for column in [name for name in items.columns if name.partition(".")[0] in _MATCHED]:
        family = column.partition(".")[0]
        if any(name.partition(".")[0] == _MATCHED[family] for name in listed.columns):
            continue
        about, subject = f"places.{_MATCHED[family]}", column.partition(".")[2] or column
        needed = list(dict.fromkeys(word for cell in lists(items, column) for word in cell))
        if family == "needs" and set(needed) - {"no"} and about not in review.settled:
            needs = ", ".join(needed[:_MOST_OPTIONS]) if column == family else subject
            text = (
                f"{items.origin} says what the {plural(nouns.item)} need ({needs}), "
                f"but no table says which {plural(nouns.place)} have it. Which do?"
            )
            ask(review, about, "missing", text, [settle(about, "plan without it")])
            continue
        review.unused.append(
            f"{items.origin}: the {subject}, as the {plural(nouns.place)} have none to match"
        )
        remove_column(items, column)
    for column, own in (("size", "size"), ("kinds", "kinds"), ("groups", "group")):
        if column in listed.columns and own not in items.columns:
            review.unused.append(
                f"{listed.origin}: the {column}, as the {plural(nouns.item)} have none to match"
            )
            remove_column(listed, column)
    if rows := _empty(items, "weight"):
        review.assumptions.append(
            f"The mean of the others stands in for the missing figure of {named(items, rows)}"
        )


def _loads(review: Review) -> None:
    instance, nouns = review.instance, nouns_of(review.instance)
    items, listed = instance.tables["items"], instance.tables.get("places", Table())
    limited = "capacity" in listed.columns or "places.capacity" in instance.parameters
    said = instance.parameters.get("places.capacity")
    if rows := _empty(listed, "rate"):
        ask(
            review, "places.rate", "missing", f"What is the rate of {named(listed, rows)}? The cell is empty."
        )
    if pairs.has(instance, "load"):
        return
    if "rate" in listed.columns and "load" not in items.columns:
        review.assumptions.append(
            f"Each {nouns.item} is paid as one hour, as no table says how long it takes"
        )
    if rows := _empty(items, "load"):
        ask(review, "items.load", "missing", f"How much does {named(items, rows)} take? The cell is empty.")
    elif limited and "load" not in items.columns and (listed.units.get("capacity") or (said and said.unit)):
        about = "items.load"
        text = (
            f"Each {nouns.place} has a limit, but {items.origin} "
            f"does not say how much each {nouns.item} takes. How much?"
        )
        ask(review, about, "missing", text, [settle(about, "plan without the limit")])
        if about in review.settled:
            review.unused.append(f"the limit of each {nouns.place}, as you said")
            instance.parameters.pop("places.capacity", None)
            remove_column(listed, "capacity")


def _destinations(review: Review) -> None:
    tables = review.instance.tables
    items, known = (
        tables["items"],
        list(dict.fromkeys(labels(tables.get("distances", Table()), "destination"))),
    )
    rows = [row for row, text in enumerate(labels(items, "destination")) if not text]
    if len(known) < 2 or not rows or "distance" in tables.get("places", Table()).columns:
        return
    options = doubts.cell_options("items", items, rows, "destination", known[:_MOST_OPTIONS])
    text = (
        f"The distances depend on the destination, and there is none for {named(items, rows)}. Which is it?"
    )
    ask(review, "items.destination", "missing", text, options)


def _times(review: Review) -> None:
    items = review.instance.tables["items"]
    starts, ends = doubts.numbers(items, "start"), doubts.numbers(items, "end")
    lasts, lengths = labels(items, "end.day"), doubts.numbers(items, "duration")
    usual = "items.duration" in review.instance.parameters
    if not any(time is not None for time in starts + ends):
        return
    if not usual and not any(lengths) and (set(ends) == {None} or set(starts) == {None}) and not any(lasts):
        noun = nouns_of(review.instance).item
        ask(
            review,
            "items.duration",
            "missing",
            f"{items.origin} has only one time for each {noun}. How long does each stay?",
        )
        return
    rows = [row for row in range(len(items)) if not (usual or lengths[row])]
    for found, text in (
        ([row for row in rows if starts[row] is None], "With no start, these are there from midnight"),
        (
            [row for row in rows if ends[row] is None and not lasts[row]],
            "With no end, these stay until midnight",
        ),
        (
            [
                r
                for r, (a, b) in enumerate(zip(starts, ends, strict=True))
                if a and b is not None and b < a and not lasts[r]
            ],
            "These end on the next day",
        ),
    ):
        review.assumptions += [f"{text}: {named(items, found)}"] * bool(found)
    days = [
        a or b or c for a, b, c in zip(labels(items, "day"), labels(items, "start.day"), lasts, strict=True)
    ]
    if any(day[:1].isdigit() for day in days) and not all(days):
        review.assumptions.append(
            "With no date, these are on the first day: "
            f"{named(items, [r for r, d in enumerate(days) if not d])}"
        )


def _idle_parameters(review: Review) -> None:
    instance = review.instance
    items, listed = instance.tables["items"], instance.tables.get("places", Table())
    if not is_timed(items):
        for name in ("buffer", "now", "items.duration"):
            value = instance.parameters[name].value if name in instance.parameters else 0
            set_aside(review, name, f"{name} ({number(float(value))}): the table has no times")
    offered = {
        *after("offers.", listed.columns),
        *(word for cell in lists(listed, "offers") for word in cell),
    }
    for feature in set(after("reserved.", instance.parameters)) - offered:
        set_aside(review, f"reserved.{feature}", f"what you said about {feature}: no row has that")
    replanning = instance.start or "current" in items.columns or {"delay", "overstay"} & set(items.columns)
    if (
        not replanning
        and doubts.is_default(review, "overflow.worth")
        and doubts.is_default(review, "few_changes")
    ):
        instance.parameters.pop("overflow.worth")


def _empty(table: Table, column: str) -> list[int]:
    return [row for row, cell in enumerate(table.columns.get(column, [])) if cell is None]
