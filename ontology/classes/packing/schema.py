"""From an instance to a packing problem. What cannot be read is an InputError."""

from collections.abc import Iterator

from ontology import units
from ontology.classes.packing.problem import (
    FORMS,
    GOALS,
    VOCABULARY,
    BinType,
    Item,
    PackingProblem,
    Separation,
)
from ontology.classes.shared.names import (
    Index,
    after,
    as_first_spelt,
    key,
    labels,
    refuse_unknown,
    told_apart,
    unique_names,
)
from ontology.classes.shared.rules import Condition, read_rules
from ontology.classes.shared.values import amount, column, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.naming import remedy
from ontology.phrasing import listed

MOST_PIECES = 50_000


def schema(instance: Instance) -> PackingProblem:
    refuse_unknown(instance, VOCABULARY)
    table, measures = instance.tables.get("items", Table()), shared_measures(instance)
    if not table or not measures:
        raise InputError(
            "Give a table of items with a size, and the capacity of the bins in the same measure."
        )
    for name in (name for name in limited_measures(instance) if name not in measures):
        raise InputError(
            f"The bins have a limit on {name}, and the items have no {name}. Add it, or drop the limit."
        )
    in_units = [table.units.get(f"size.{name}", "") for name in measures]
    items, bins = list(_items(table, measures)), list(_bins(instance, measures, in_units))
    if (pieces := sum(item.count for item in items)) > MOST_PIECES:
        raise InputError(
            f"There are {pieces:,} pieces, and the most is {MOST_PIECES:,}. Plan them in batches."
        )
    length = in_units[measures.index("length")] if "length" in measures else None
    kerf, trim = (
        0 if length is None else parameter(instance, name, length) or 0 for name in ("kerf", "trim")
    )
    known = items_and_groups(instance)
    return PackingProblem(
        measures=measures,
        units=in_units,
        items=items,
        bins=bins,
        separations=list(_separations(instance, known, [item.name for item in items])),
        rules=_rules(instance, known, Index([each.name for each in bins], instance.nouns.get("bin", "bin"))),
        goal=_goal(instance, bins, measures),
        kerf=kerf,
        trim=trim,
        currency=_currency(instance),
        nouns=instance.nouns,
        origin=table.origin,
    )


def limited_measures(instance: Instance) -> list[str]:
    columns = instance.tables.get("bins", Table()).columns
    return list(dict.fromkeys([*after("capacity.", columns), *after("bins.capacity.", instance.parameters)]))


def shared_measures(instance: Instance) -> list[str]:
    sized = after("size.", instance.tables.get("items", Table()).columns)
    return [name for name in sized if name in limited_measures(instance)]


def item_names(table: Table) -> list[str]:
    """A cutting list often has no names, and its pieces then go by their size."""
    if "name" in table.columns or not (sizes := [name for name in table.columns if name.startswith("size.")]):
        return unique_names(table)
    rows = zip(labels(table, "kind"), column(table, sizes[0]), strict=True)
    return told_apart(
        [f"{kind} {amount(size or 0, table.units.get(sizes[0], ''))}".strip() for kind, size in rows]
    )


def bin_names(instance: Instance) -> list[str]:
    table, noun = instance.tables.get("bins"), instance.nouns.get("bin", "bin")
    if table is None:
        count = instance.parameters.get("bins.count")
        return [count.unit if count and count.unit else noun]
    if "name" in table.columns or not (
        limits := [name for name in table.columns if name.startswith("capacity.")]
    ):
        return unique_names(table)
    rows = zip(labels(table, "kind"), column(table, limits[0]), strict=True)
    return told_apart(
        [f"{kind} {amount(most or 0, table.units.get(limits[0], ''))} {noun}".strip() for kind, most in rows]
    )


def items_and_groups(instance: Instance) -> Index:
    table = instance.tables.get("items", Table())
    names = dict.fromkeys([*item_names(table), *filter(None, as_first_spelt(labels(table, "group")))])
    return Index(list(names), instance.nouns.get("item", "item"), table.removed)


def _items(table: Table, measures: list[str]) -> Iterator[Item]:
    sizes = [column(table, f"size.{name}") for name in measures]
    rows = zip(
        item_names(table),
        column(table, "count"),
        as_first_spelt(labels(table, "group")),
        labels(table, "kind"),
        strict=True,
    )
    for row, (name, count, group, kind) in enumerate(rows):
        if lacking := [measure for measure, cells in zip(measures, sizes, strict=True) if cells[row] is None]:
            raise InputError(
                f"{table.place(row)}: {name} has no {listed(lacking)}. Give one, which may be 0."
            )
        pieces = 1 if count is None else whole(count, f"{table.place(row)}, the quantity", 0)
        yield Item(name, pieces, tuple(cells[row] or 0 for cells in sizes), group, key(kind))


def _bins(instance: Instance, measures: list[str], in_units: list[str]) -> Iterator[BinType]:
    """A parameter stands for the cells that the table leaves empty."""
    names = bin_names(instance)
    table = instance.tables.get("bins", Table(columns={"name": [*names]}))

    def cells(name: str, unit: str = "") -> list[float | None]:
        usual = parameter(instance, f"bins.{name}", unit)
        return [usual if cell is None else cell for cell in column(table, name, unit)]

    limits = [cells(f"capacity.{name}", unit) for name, unit in zip(measures, in_units, strict=True)]
    rows = zip(names, cells("count"), cells("cost"), cells("most_items"), labels(table, "kind"), strict=True)
    for row, (name, count, cost, most, kind) in enumerate(rows):
        if all(each[row] is None for each in limits):
            raise InputError(
                f"{table.place(row)}: {name} has no capacity. Give its {listed(measures, word='or')}."
            )
        count, most = (
            None if each is None else whole(each, f"{name}, {table.place(row)}", 0) for each in (count, most)
        )
        yield BinType(name, tuple(each[row] for each in limits), count, cost, most, key(kind))


def _separations(instance: Instance, known: Index, names: list[str]) -> Iterator[Separation]:
    pairs = instance.tables.get("apart", Table())
    found = [
        ([known.names.index(name)], others)
        for name, others in zip(names, known.column(instance.tables["items"], "apart"), strict=True)
        if others
    ]
    found += zip(known.column(pairs, "first"), known.column(pairs, "second"), strict=True)
    for first, second in dict.fromkeys(
        tuple(sorted((a, b))) for ones, others in found for a in ones for b in others
    ):
        yield Separation(
            f"apart.{known.names[first]}, {known.names[second]}", known.names[first], known.names[second]
        )


def _rules(instance: Instance, items: Index, bins: Index) -> list[Condition]:
    # A second index lets a group be kept apart from itself.
    slots = {"apart": (items, Index(items.names, items.noun)), "unused": (bins,)}
    rules = read_rules(instance, FORMS, dict.fromkeys(FORMS, (items, bins)) | slots)
    for rule in (rule for rule in rules if rule.penalty is not None):
        raise InputError(
            f'Rule "{rule.name}" is kept or not, and takes no penalty. Try a what-if without it.'
        )
    return rules


def _goal(instance: Instance, bins: list[BinType], measures: list[str]) -> str:
    usual = (
        "cost"
        if any(each.cost is not None for each in bins)
        else "material"
        if measures == ["length"]
        else "count"
    )
    if (goal := instance.objective.text if instance.objective else usual) not in GOALS:
        raise InputError(f'"{goal}" is not a goal of packing. {remedy(goal, GOALS)}')
    if goal == "cost" and len(bins) == 1 and bins[0].cost is None:
        return "count"
    if lacking := [
        e.name for e in bins if {"cost": e.cost, "material": e.capacities[0], "count": 1}[goal] is None
    ]:
        what = "cost" if goal == "cost" else measures[0]
        raise InputError(f"There is no {what} for {listed(lacking)}. Give one, which may be 0.")
    return goal


def _currency(instance: Instance) -> str:
    given = instance.parameters.get("bins.cost")
    unit = instance.tables.get("bins", Table()).units.get("cost") or (given.unit if given else "")
    return unit if units.measure(unit) == "money" else ""


def things(instance: Instance) -> dict[str, list[str]]:
    try:
        kinds = bin_names(instance) if instance.tables.get("bins") else []  # a lone "bar" is only a noun
        return {"items": items_and_groups(instance).names, "bins": kinds}
    except InputError:
        return {}
