"""What each item costs, scores and takes on each place, and how far that is from where it is going."""

from collections.abc import Iterator, Sequence

from ontology.classes.assignment.places import Grouped
from ontology.classes.assignment.problem import PAIRS, AssignmentProblem, Item
from ontology.classes.shared.names import key, labels
from ontology.classes.shared.values import column
from ontology.errors import InputError
from ontology.instance import Instance, Table


def has(instance: Instance, name: str) -> bool:
    """Whether a table of pairs holds this column."""
    return any(name in instance.tables[table].columns for table in PAIRS if table in instance.tables)


def add_pairs(problem: AssignmentProblem, instance: Instance, items: Grouped, places: Grouped) -> None:
    found, units = problem.items, problem.units
    values = {
        name: _values(instance, name, unit, items, places)
        for name, unit in (("cost", units.money), ("load", units.load), ("score", ""), ("rank", ""))
    }
    for item in found:
        item.costs, item.scores, item.loads = {} if values["cost"] else None, {}, {}
    for (item_at, place), cost in values["cost"].items():
        if (costs := found[item_at].costs) is not None:
            costs[place] = cost
    for (item_at, place), load in values["load"].items():
        found[item_at].loads[place] = load
    if values["load"] and not values["cost"] and "load" not in instance.tables["items"].columns:
        for item in found:
            item.allowed = [place for place in item.loads if item.allowed is None or place in item.allowed]
    ranks = [*values["rank"].items(), *_choices(problem, instance, items, places)]
    worst = max((rank for _, rank in ranks), default=0)
    for (item_at, place), score in [
        *values["score"].items(),
        *((at, worst + 1 - rank) for at, rank in ranks),
    ]:
        found[item_at].scores[place] = found[item_at].scores.get(place, 0) + score


def _values(
    instance: Instance, name: str, unit: str, items: Grouped, places: Grouped
) -> dict[tuple[int, int], float]:
    found: dict[tuple[int, int], float] = {}
    for table in (instance.tables[each] for each in PAIRS if each in instance.tables):
        if name not in table.columns:
            continue
        cells = column(table, name, unit, signed=name in ("cost", "score"))
        rows = zip(items.column(table, "item"), places.column(table, "place"), cells, strict=True)
        for row, (which, where, value) in enumerate(rows):
            for pair in ((item, place) for item in items.members(which) for place in places.members(where)):
                if value is not None and found.setdefault(pair, value) != value:
                    raise InputError(
                        f"{table.place(row)}: an earlier row gives this pair another {name}. Keep one."
                    )
    return found


def _choices(
    problem: AssignmentProblem, instance: Instance, items: Grouped, places: Grouped
) -> Iterator[tuple[tuple[int, int], float]]:
    """Each side may list the other, its first choice first."""
    for item, wanted in enumerate(places.column(instance.tables["items"], "prefers")):
        yield from (((item, place), rank) for place, rank in _ranked(wanted, places).items())
    by_row = items.column(instance.tables.get("places", Table()), "prefers")
    for at, place in enumerate(problem.places):
        if place.row is not None:
            yield from (((item, at), rank) for item, rank in _ranked(by_row[place.row], items).items())


def _ranked(wanted: Sequence[int], known: Grouped) -> dict[int, int]:
    return {member: rank for rank, at in list(enumerate(wanted, 1))[::-1] for member in known.members([at])}


def distances(problem: AssignmentProblem, instance: Instance, places: Grouped) -> dict[str, list[float]]:
    """By destination. An overflow place with no distance is as far as the farthest."""
    table, unit = instance.tables.get("distances", Table()), problem.units.length
    own = column(instance.tables.get("places", Table()), "distance", unit)
    usual = [None if place.row is None else own[place.row] for place in problem.places]
    given: dict[str, dict[int, float]] = {}
    for where, destination, value in _legs(table, places, unit):
        given.setdefault(key(destination), {}).update(dict.fromkeys(places.members(where), value))
    if not given and set(usual) == {None}:
        return {}
    found = {}
    for item in {item.destination: item for item in problem.items}.values():
        legs = given.get(key(item.destination)) or (next(iter(given.values())) if len(given) == 1 else {})
        row = [legs.get(at, value) for at, value in enumerate(usual)]
        for place, distance in zip(problem.places, row, strict=True):
            if distance is None and not place.overflow:
                raise InputError(_no_distance(item, place.name, table))
        farthest = max(filter(None, row), default=0)
        found[item.destination] = [farthest if value is None else value for value in row]
    return found


def _legs(table: Table, places: Grouped, unit: str) -> Iterator[tuple[list[int], str, float]]:
    rows = zip(
        places.column(table, "place"),
        labels(table, "destination"),
        column(table, "distance", unit),
        strict=True,
    )
    return ((where, destination, value) for where, destination, value in rows if value is not None)


def _no_distance(item: Item, place: str, table: Table) -> str:
    if table and not item.destination:
        return f"{item.name} has no destination, so its distance is not known. Give it one."
    to = f" to {item.destination}" * bool(table)
    return f"There is no distance from {place}{to}. Add it{f' to {table.origin}' * bool(table.origin)}."
