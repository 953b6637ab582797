"""Shifts, windows and time at the stops."""

from ontology.classes.routing.doubts.asking import depot_row, given, stop_rows
from ontology.classes.shared.doubts import ask, is_default, named, numbers, set_aside, set_value
from ontology.gaps import Option, Review, settle
from ontology.instance import Table
from ontology.phrasing import CLOCK, DAY, clock, duration

# A span across midnight that is longer than this is more likely a slip than a night's work.
LONGEST_NIGHT = 14 * 60
_SWAP, _OVERNIGHT = "swap the two times", "it runs past midnight"


def service(review: Review) -> None:
    stops = review.instance.tables["stops"]
    cells = numbers(stops, "service")
    blank = [row for row in stop_rows(review) if cells[row] is None]
    if not blank:
        set_aside(review, "stops.service", "the time at each stop: every stop has its own in the table")
    elif "stops.service" not in review.instance.parameters:
        review.assumptions.append("A stop with no service time takes no time")


def reversed_windows(review: Review) -> None:
    stops, about = review.instance.tables["stops"], "stops.window"
    pairs = enumerate(zip(numbers(stops, "earliest"), numbers(stops, "latest"), strict=True))
    odd = {
        row: (opens, closes)
        for row, (opens, closes) in pairs
        if opens is not None and closes and LONGEST_NIGHT < closes + DAY - opens < DAY
    }
    if not odd:
        return
    rows = named(stops, list(odd))
    if review.settled.get(about) == _SWAP:
        for row, (opens, closes) in odd.items():
            stops.columns["earliest"][row], stops.columns["latest"][row] = closes, opens
        review.assumptions.append(f"The two times of the window are swapped for {rows}")
    opens, closes = next(iter(odd.values()))
    example = f"{'as in ' * (len(odd) > 1)}{clock(opens)} to {clock(closes)}"
    text = f"The window closes before it opens for {rows}: {example}. Swap the two times?"
    ask(review, about, "implausible", text, [settle(about, _SWAP), settle(about, _OVERNIGHT)], True)


def shift(review: Review) -> None:
    instance = review.instance
    fleet = instance.tables.get("vehicles", Table())
    for end in ("start", "end"):
        if fleet and None not in numbers(fleet, end):
            set_aside(review, f"vehicles.{end}", f"the shift's {end}: every vehicle has its own in the table")
    if _depot_hour(review, "earliest") is not None and is_default(review, "vehicles.start"):
        del instance.parameters["vehicles.start"]
    starts = "vehicles.start" in instance.parameters or (fleet and None not in numbers(fleet, "start"))
    if not starts and _depot_hour(review, "earliest") is None:
        review.assumptions.append("Vehicles can leave from 00:00")
    limited = instance.parameters.keys() & {"vehicles.end", "vehicles.max_duration"}
    if not limited and _depot_hour(review, "latest") is None:
        ends = numbers(fleet, "end")
        if all(end is None for end in ends):
            review.assumptions.append("There is no time by which the vehicles must be back")
        elif rows := [row for row, end in enumerate(ends) if end is None]:
            review.assumptions.append(f"There is no time by which {named(fleet, rows)} must be back")
    _long_night(review)


def _long_night(review: Review) -> None:
    about, start, end = "vehicles.end", given(review, "vehicles.start"), given(review, "vehicles.end")
    if start is None or not end or not LONGEST_NIGHT < end + DAY - start <= DAY:
        return
    options = [settle(about, _OVERNIGHT)]
    afternoon = end + DAY / 2
    if start < afternoon < DAY:
        options.insert(0, Option(label=clock(afternoon), edits=[set_value(about, afternoon, CLOCK)]))
    text = (
        f"A shift from {clock(start)} to {clock(end)} the next day lasts {duration(end + DAY - start)}. "
        "When must the vehicles be back?"
    )
    # With a start that was only assumed, the end may well be right and the start wrong.
    ask(
        review,
        about,
        "implausible",
        text,
        options,
        len(options) > 1 and not is_default(review, "vehicles.start"),
    )


def _depot_hour(review: Review, column: str) -> float | None:
    row = depot_row(review)
    return None if row is None else numbers(review.instance.tables["stops"], column)[row]
