"""What is missing, in doubt or unused in a partial network."""

import re
from collections.abc import Sequence

from ontology import units
from ontology.check.rows import remove_rows
from ontology.classes.network import names
from ontology.classes.network.cells import Cells, Unsized
from ontology.classes.network.lanes import coordinates, is_priced
from ontology.classes.network.periods import periods_of
from ontology.classes.network.problem import NetworkProblem
from ontology.classes.network.reach import cut_off, reach
from ontology.classes.network.schema import no_lane, repeated, unchecked
from ontology.classes.network.strangers import unknown_names
from ontology.classes.network.wording import Wording
from ontology.classes.shared.doubts import (
    ask,
    in_turn,
    negative_cells,
    numbers,
    set_aside,
    set_value,
    unreadable_rules,
)
from ontology.classes.shared.names import key, labels
from ontology.errors import InputError
from ontology.gaps import Gap, Option, Review, settle
from ontology.instance import Parameter
from ontology.phrasing import listed, number, plural

ADD_UP, FIRST_ONLY, WITHOUT = "add them up", "keep the first of each", "plan without it"
_LENGTHS = (("day", 1), ("week", 7), ("month", 30))
_SIGNED = [f"{table}.{axis}" for table in ("demand", "supply", "sites") for axis in ("lat", "lon", "x", "y")]


def review(review: Review) -> None:
    if "quantity" not in names.table(review.instance, "demand").columns or any(
        gap.kind == "missing" and gap.about.partition(".")[0] in review.instance.tables for gap in review.gaps
    ):
        return
    if in_turn(review, _tables, _meanings, unknown_names, _repeats, _transport, _periods, _whole_network):
        unreadable_rules(review, unchecked)


def _tables(review: Review) -> None:
    instance, customers = review.instance, plural(review.instance.nouns.get("customer", "customer"))
    negative_cells(review, _SIGNED)
    if not instance.tables.keys() & {"supply", "sites", "stock", "conversions"}:
        text = "Where do the goods come from? Give a table of the sources, with what each has or can supply."
        ask(review, "supply", "missing", text)
    if "lanes" not in instance.tables and not names.table(instance, "demand").columns.keys() & {"lat", "x"}:
        text = (
            f"How do goods get to the {customers}? Give a table of lanes with from, to and a cost for each "
            "unit, or a grid of those costs, or coordinates for every place."
        )
        ask(review, "lanes", "missing", text)


def _meanings(review: Review) -> None:
    """A grid does not say what runs along its sides, nor a plant's row whether it needs what reaches it."""
    instance = review.instance
    demand, supply = instance.tables["demand"], names.table(instance, "supply")
    if names.runs_backwards(instance):
        review.assumptions.append(
            f"In {instance.tables['lanes'].origin or 'the lanes'}, goods go to the first place"
        )
    plain = "period" in demand.columns and demand.columns.keys().isdisjoint(["product", "due"])
    if (
        plain
        and "across" not in instance.parameters
        and not (each := periods_of(instance)).days
        and not each.counted
    ):
        found = names.found_in(instance, ("demand", "period"))
        known = set(map(key, names.found_in(instance, *names.PRODUCTS))) >= set(map(key, found))
        options = [Option(label=each, edits=[set_value("across", each)]) for each in ("products", "periods")]
        ask(review, "across", "ambiguous", f"Are {listed(found, 3)} products or periods?", options, known)
    fed = set(map(key, names.found_in(names.oriented(instance), names.ENDS[1])))
    rows = list(zip(labels(supply, "name"), labels(supply, "product"), labels(supply, "period"), strict=True))
    makers = list(
        dict.fromkeys(name for name, good, period in rows if good and not period and key(name) in fed)
    )
    if makers and not all(good for _, good, _ in rows) and "converts" not in instance.parameters:
        answers = (("yes, one unit for one", 1), ("no, they need nothing", 0))
        options = [Option(label=label, edits=[set_value("converts", value)]) for label, value in answers]
        text = f"Are the products of {listed(makers)} made from what arrives there?"
        ask(review, "converts", "ambiguous", text, options, suggest_first=True)


def _repeats(review: Review) -> None:
    for name, table in review.instance.tables.items():
        if not (groups := repeated(name, table)):
            continue
        keys = [labels(table, column) for column in names.KEYS[name]]
        found = [
            f"{', '.join(filter(None, (cells[rows[0]] for cells in keys)))} "
            f"({' and '.join(map(table.place, rows[:3]))})"
            for rows in groups
        ]
        about, later = f"{name}.name: {listed(found, 5)}", {row for rows in groups for row in rows[1:]}
        if (answer := review.settled.get(about)) == ADD_UP:
            amounts = numbers(table, "quantity")
            for rows in groups:
                table.columns["quantity"][rows[0]] = sum(amounts[row] or 0 for row in rows)
            review.assumptions.append(f"These rows are added up: {listed(found, 5)}")
        elif answer == FIRST_ONLY:
            review.unused.append(
                f"{listed([table.place(row) for row in sorted(later)])}: as in an earlier row"
            )
        else:
            options = [
                settle(about, each) for each in [ADD_UP] * ("quantity" in table.columns) + [FIRST_ONLY]
            ]
            text = (
                f"These stand in more than one row: {listed(found, 5)}. Correct the file, or say what to do."
            )
            # Equal amounts may be one order that was copied, and unequal ones are several.
            amounts = numbers(table, "quantity") if "quantity" in table.columns else [None] * len(table)
            several = all(len({amounts[row] for row in rows}) == len(rows) for rows in groups)
            ask(review, about, "contradictory", text, options, suggest_first=several)
            continue
        remove_rows(table, later)


def _transport(review: Review) -> None:
    instance, lanes = review.instance, names.table(review.instance, "lanes")
    straight, cells = "lanes" not in instance.tables, Cells(instance)
    by_distance = straight or ("distance" in lanes.columns and not all(labels(lanes, "cost")))
    length = lanes.units.get("distance") or (
        "km" if straight and coordinates(cells)[1] else "unit of distance"
    )
    if not straight:
        set_aside(review, "lanes.detour", "the detour factor: the lanes are listed")
    if not by_distance:
        set_aside(review, "lanes.rate", "the cost for each km: no lane is costed by its distance")
        if "cost" not in lanes.columns and is_priced(cells):
            review.assumptions.append(
                f"Transport is free, as {lanes.origin or 'the lanes table'} has no costs"
            )
    elif rate := instance.parameters.get("lanes.rate"):
        _rate_in_unit(review, rate, length)
    elif is_priced(cells):
        ask(
            review,
            "lanes.rate",
            "missing",
            f"What does it cost to move one {cells.unit or 'unit'} by one {length}?",
        )
    if not is_priced(cells):
        measure = "the distance that they travel" if by_distance else "the lanes that they travel"
        review.assumptions.append(f"With no costs, the haulage is kept low: the units times {measure}")


def _rate_in_unit(review: Review, rate: Parameter, length: str) -> None:
    """A rate that was said for each mile is no rate for each km."""
    words = re.findall(r"[a-z]{2,}", rate.source.text.lower()) if rate.source else []
    said = [unit for unit in map(units.spelled, words) if unit in ("km", "mi")]
    if not said or length in said or not units.measure(length):
        return
    value = units.convert(float(rate.value), length, said[0])
    option = Option(label=f"{value:.4g} for each {length}", edits=[set_value("lanes.rate", value, rate.unit)])
    text = f"Your rate is for each {said[0]}, and the distances are in {length}. Is it {option.label}?"
    ask(review, "lanes.rate", "ambiguous", text, [option], suggest_first=True)


def _periods(review: Review) -> None:
    instance, cells = review.instance, Cells(review.instance)
    lanes, demand = cells.table("lanes"), cells.table("demand")
    dated = bool(names.found_in(instance, ("demand", "due")))
    if len(cells.periods.names) == 1 and not dated:
        set_aside(review, "sites.holding", "the cost of holding stock: there is only one period")
        if "time" in lanes.columns:
            review.unused.append(
                f"{lanes.origin or 'lanes'}: the times, as there are no periods or deadlines"
            )
    elif any(numbers(lanes, "time")):
        review.assumptions.append(
            "A journey of under half a period ends within it, and longer ones are rounded up"
        )
        if lanes.units.get("time") and not cells.period_length:
            options = [
                Option(label=f"a {e}", edits=[set_value("periods.length", days, "day")])
                for e, days in _LENGTHS
            ]
            ask(review, "periods.length", "missing", "How long is a period?", options)
    if cells.periods.days or not (
        lanes.units.get("time") or any(t.per.get("capacity") for t in instance.tables.values())
    ):
        set_aside(review, "periods.length", "the length of a period: nothing depends on it")
    if not dated or cells.periods.counted:
        set_aside(review, "periods.lead", "the days until the first date: the deadlines are not dates")
    elif "periods.lead" not in instance.parameters:
        text = f"How many days from now is {cells.periods.names[0]}, the first date? Say 0 for today."
        ask(review, "periods.lead", "missing", text)
    if len(cells.periods.names) > 1:
        if not all(map(any, zip(labels(demand, "period"), labels(demand, "due"), strict=True))):
            review.assumptions.append("Demand with no period is due by the last one")
        if not all(labels(cells.table("supply"), "period")):
            review.assumptions.append("A supply with no period is there again in each one")


def _whole_network(review: Review) -> None:
    instance = review.instance
    try:
        problem = unchecked(instance.model_copy(update={"rules": []}))
    except Unsized as error:
        alike = [Option(label=f"the demand is in {error.unit}", edits=[set_value("unit", error.unit)])]
        bare = not instance.tables["demand"].units.get("quantity") and "unit" not in instance.parameters
        single = len(Cells(instance).products.names) == 1
        ask(
            review,
            "products",
            "missing" if not (bare and single) else "ambiguous",
            str(error),
            alike * bare,
            bare and single,
        )
        return
    except InputError as error:
        ask(review, "tables", "contradictory", str(error))
        return
    _fractions(review, problem)
    _unreached(review, problem)
    _sources(review, problem)
    rates = dict.fromkeys(table.per.get("cost", "unit") for table in instance.tables.values())
    if nouns := [per for per in rates if not units.measure(per) and per != "unit"]:
        review.assumptions.append(f"A cost per {listed(nouns, word='or')} is for one unit of the quantities")


def _fractions(review: Review, problem: NetworkProblem) -> None:
    if "whole" in review.instance.parameters or not problem.whole:
        return
    if odd := [each for each in numbers(review.instance.tables["demand"], "quantity") if each and each % 1]:
        fractions = Option(label="fractions are fine", edits=[set_value("whole", 0)])
        options = [settle("whole", "whole units, rounded up"), fractions]
        text = f"A demand of {number(odd[0], 4)} is not whole. Do the goods go in whole units?"
        ask(review, "whole", "ambiguous", text, options, suggest_first=True)
    review.assumptions.append("Goods go in whole units")


def _unreached(review: Review, problem: NetworkProblem) -> None:
    if not (lost := cut_off(problem)):
        return
    table = review.instance.tables["demand"]
    text = no_lane(problem, table, lost)
    about = f"demand.lane: {text}"
    if review.settled.get(about) != WITHOUT:
        options = [settle(about, WITHOUT)] * (len(lost) < len(problem.demands))
        question = (
            f"{text} Add a {Wording(problem).lane} or a supply"
            + ", or shall I plan without it?" * bool(options)
        )
        review.gaps.append(
            Gap(about=about, kind="missing", text=question + "." * (not options), options=options)
        )
    elif problem.goal == "cost":
        review.unused.append(f"{text} It is left out")
        remove_rows(table, {each.row for each in lost})


def _sources(review: Review, problem: NetworkProblem) -> None:
    there, fed = reach(problem), {b for a, b, _, _ in problem.lanes if a != b}
    sending = {origin for origin, _, _, _ in problem.lanes}
    free = [e.place for e in problem.supplies.values() if not (e.capacity or problem.sites[e.place].capacity)]
    _note(review.assumptions, free, "There is no limit on the supply from {}")
    if "supply" in review.instance.tables:
        both = [place for place, _, _ in problem.supplies if place in fed]
        _note(review.assumptions, both, "Besides what reaches it, there is a supply of its own at {}")
    _note(review.unused, [name for name in problem.sites if not there[name]], "{}: no goods can get there")
    _note(review.unused, [name for name in problem.sites if name not in sending], "{}: no lane leaves it")


def _note(notes: list[str], places: Sequence[str], text: str) -> None:
    notes += [text.replace("{}", listed(list(dict.fromkeys(places))))] * bool(places)
