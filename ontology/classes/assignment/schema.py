"""An instance, in whatever units the user spoke, as an AssignmentProblem."""

from ontology.classes.assignment import items, pairs, places
from ontology.classes.assignment.places import Grouped
from ontology.classes.assignment.problem import (
    MOST_PAIRS,
    PAIRS,
    VOCABULARY,
    AssignmentProblem,
    Goal,
    Units,
    sign,
)
from ontology.classes.assignment.rules import rules
from ontology.classes.shared.days import Calendar, days_in
from ontology.classes.shared.names import after, labels, refuse_unknown
from ontology.classes.shared.rules import Nouns
from ontology.classes.shared.values import parameter
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import CLOCK, plural


def schema(instance: Instance) -> AssignmentProblem:
    refuse_unknown(instance, VOCABULARY)
    nouns, units, table = nouns_of(instance), _units(instance), instance.tables.get("items")
    if not table:
        raise InputError(f"There are no {plural(nouns.item)}. Add an items table.")
    timed, loaded = items.is_timed(table), "load" in table.columns or pairs.has(instance, "load")
    problem = AssignmentProblem(
        items=items.items(table, units),
        places=places.places(instance, nouns, units, loaded, timed),
        nouns=nouns,
        units=units,
        timed=timed,
        reserved=[
            name
            for name in after("reserved.", instance.parameters)
            if parameter(instance, f"reserved.{name}")
        ],
        overflow_worth=parameter(instance, "overflow.worth") or 1,
    )
    _refuse_too_many(problem)
    known = places.index(problem.places, instance, nouns)
    items.allow(problem.items, table, known)
    pairs.add_pairs(problem, instance, _index(problem, table), known)
    if timed:
        _add_times(problem, instance)
    _add_neighbours(problem, instance, known)
    problem.distances = pairs.distances(problem, instance, known)
    _add_listed_places(problem, table, known)
    problem.items = items.copied(problem.items, table)
    _refuse_too_many(problem)
    _add_present_plan(problem, instance)
    problem.goals = _goals(problem, instance, loaded)
    problem.goal = _goal(problem, instance)
    problem.rules = rules(problem, instance, _index(problem, table), known)
    return problem


def nouns_of(instance: Instance) -> Nouns:
    return Nouns(**{name: noun for name, noun in instance.nouns.items() if name in ("item", "place", "on")})


def _units(instance: Instance) -> Units:
    def first(*cells: tuple[str, str]) -> str:
        found = (instance.tables.get(table, Table()).units.get(column) for table, column in cells)
        return next(filter(None, found), "")

    said, weighed = instance.parameters.get("places.capacity"), instance.tables.get("items", Table()).columns
    return Units(
        money=first(*((name, "cost") for name in PAIRS), ("places", "cost"), ("places", "rate")),
        length=first(("distances", "distance"), ("places", "distance")),
        load=first(("places", "capacity"), *((name, "load") for name in ("items", *PAIRS)))
        or (said.unit if said else ""),
        overflow=instance.nouns.get("overflow", "overflow place"),
        weight=instance.nouns.get("weight", "unit of weight") * ("weight" in weighed),
    )


def _refuse_too_many(problem: AssignmentProblem) -> None:
    if len(problem.items) * len(problem.places) > MOST_PAIRS:
        raise InputError(
            f"{len(problem.items):,} {plural(problem.nouns.item)} and {len(problem.places):,} "
            f"{plural(problem.nouns.place)} make over {MOST_PAIRS:,} pairs. Join like places into one row "
            "with a number of spaces, or plan a part at a time."
        )


def _index(problem: AssignmentProblem, table: Table) -> Grouped:
    return Grouped(
        [[item.name, item.base, item.group] for item in problem.items], problem.nouns.item, table.removed
    )


def _add_times(problem: AssignmentProblem, instance: Instance) -> None:
    table = instance.tables["items"]
    problem.calendar = Calendar.of(days_in(table))
    for item, spans in zip(problem.items, items.spans(instance, problem.calendar), strict=True):
        item.spans = spans
    if any(labels(table, "start") + labels(table, "end")):
        problem.buffer = parameter(instance, "buffer", "min") or 0
    problem.now = parameter(instance, "now", CLOCK)


def _add_neighbours(problem: AssignmentProblem, instance: Instance, known: Grouped) -> None:
    """It is enough for one of two to name the other."""
    by_row = known.column(instance.tables.get("places", Table()), "neighbours")
    for at, place in enumerate(problem.places):
        for other in known.members([] if place.row is None else by_row[place.row]):
            if other != at and other not in place.neighbours:
                place.neighbours = [*place.neighbours, other]
                problem.places[other].neighbours = [*problem.places[other].neighbours, at]


def _add_listed_places(problem: AssignmentProblem, table: Table, known: Grouped) -> None:
    for item, named in zip(problem.items, known.column(table, "current"), strict=True):
        item.current = known.names[named[0]] if named else ""


def _add_present_plan(problem: AssignmentProblem, instance: Instance) -> None:
    """A starting plan is the one to stay near only after an event. Otherwise it merely speeds the search."""
    few, table = instance.parameters.get("few_changes"), instance.tables["items"]
    said = few and not (few.source and few.source.kind == "default")
    if instance.start and (said or problem.now is not None or {"delay", "overstay"} & set(table.columns)):
        homes = {row.get("item"): row.get("place") for row in instance.start.tables.get("assignments", [])}
        for item in problem.items:
            item.current = str(homes.get(item.name) or "")
    names = {place.name for place in problem.places}
    for item in problem.items:
        item.frozen = problem.now is not None and item.current in names and item.spans[0][0] < problem.now
        if few and not few.value and not item.frozen:
            item.current = ""


def _goals(problem: AssignmentProblem, instance: Instance, loaded: bool) -> list[Goal]:
    held = instance.tables.get("places", Table()).columns
    single = not problem.timed and all(place.limits.get("spaces") == 1 for place in problem.places)
    known: dict[Goal, bool] = {
        "cost": pairs.has(instance, "cost") or "cost" in held or "rate" in held,
        "distance": bool(problem.distances),
        "score": any(item.scores for item in problem.items),
        "load": pairs.has(instance, "load"),
        "placed": True,
        "overflow": any(place.overflow for place in problem.places),
        "changes": any(item.current and not item.frozen for item in problem.items),
        "places": not single,
        "balance": loaded or not single,
    }
    return [goal for goal, has_data in known.items() if has_data]


def _goal(problem: AssignmentProblem, instance: Instance) -> Goal:
    """A goal's name says which way is better, so "maximise" is refused only where it is the wrong way."""
    if instance.objective is None:
        return problem.goals[0]
    sense, text = instance.objective.sense, instance.objective.text
    for goal in problem.goals:
        if goal == text and (sense == "minimise" or sign(goal) < 0):
            return goal
    raise InputError(
        f'The tables hold nothing by which to {sense} "{text}". Choose from: {", ".join(problem.goals)}.'
    )
