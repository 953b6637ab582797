"""The places of an instance, with the names by which cells and rules refer to several at once."""

from collections.abc import Iterator, Sequence

from ontology.classes.assignment.problem import LIMITS, MOST_ITEMS, Place, Units
from ontology.classes.assignment.sizes import sizes
from ontology.classes.shared.names import Index, after, flag, flags, key, label, labels, lists, unique_names
from ontology.classes.shared.rules import Nouns
from ontology.classes.shared.values import column, factor, parameter, whole
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.tables.cells import has_value


class Grouped(Index):
    """Names of things and of their groups, such as gates and piers."""

    def __init__(self, names: Sequence[Sequence[str]], noun: str, removed: Sequence[str] = ()) -> None:
        """`names` has each thing's own name first, and then those of its groups."""
        self._members: dict[str, list[int]] = {}
        own = {each[0] for each in names}
        for at, each in enumerate(names):
            for name in dict.fromkeys(filter(None, each)):
                self._members.setdefault(name if name in own else self._spelt(name), []).append(at)
        super().__init__(sorted(self._members, key=lambda name: name not in own), noun, removed)

    def _spelt(self, group: str) -> str:
        return (
            group
            if group in self._members
            else next((n for n in self._members if key(n) == key(group)), group)
        )

    def members(self, positions: Sequence[int]) -> list[int]:
        return list(dict.fromkeys(at for position in positions for at in self._members[self.names[position]]))


def overflowing(table: Table) -> list[bool]:
    """A table may mark the overflow, or all that is not."""
    marks = zip(flags(table, "overflow"), flags(table, "regular", default=True), strict=True)
    return [overflow or not regular for overflow, regular in marks]


def places(instance: Instance, nouns: Nouns, units: Units, loaded: bool, timed: bool) -> list[Place]:
    """`loaded` says whether the items have loads. Without them a capacity is a number of items."""
    table = instance.tables.get("places", Table())
    found = list(_listed(table, units)) if table else _counted(instance, nouns)
    usual = {
        name: parameter(instance, f"places.{name}", units.load * (name == "capacity")) for name in LIMITS
    }
    for place in found:
        place.limits = {name: most for name, most in usual.items() if most is not None} | place.limits
    shared = not timed and any({"most", "capacity"} & set(place.limits) for place in found)
    for place in found:
        if not (shared and (loaded or place.limits)):
            place.limits.setdefault("spaces", 1)
    found += [part for place in found for part in _set_apart(table, place)]
    if count := parameter(instance, "overflow.count"):
        found.append(spare(found, units, whole(count, "overflow.count")))
    return found


def spare(others: Sequence[Place], units: Units, count: int) -> Place:
    name = units.overflow
    while any(place.name == name for place in others):
        name = f"other {name}"
    return Place(name=name, limits={"spaces": count}, overflow=True, spare=True)


def index(found: Sequence[Place], instance: Instance, nouns: Nouns) -> Grouped:
    table = instance.tables.get("places", Table())
    rows = labels(table, "name")
    names = [[each.name, "" if each.row is None else rows[each.row], each.zone] for each in found]
    return Grouped(names, nouns.place, table.removed)


def _counted(instance: Instance, nouns: Nouns) -> list[Place]:
    if (count := parameter(instance, "places.count")) is None:
        raise InputError("There are no places. Add a places table, or set places.count.")
    if count > MOST_ITEMS:
        raise InputError(f"places.count: {count:g} is too many. Give at most {MOST_ITEMS:,}.")
    return [Place(name=f"{nouns.place} {at + 1}") for at in range(whole(count, "places.count"))]


def _listed(table: Table, units: Units) -> Iterator[Place]:
    limits = {name: column(table, name, units.load * (name == "capacity")) for name in LIMITS}
    kinds, groups, offers = (lists(table, name) for name in ("kinds", "groups", "offers"))
    costs, rates = column(table, "cost", units.money, signed=True), column(table, "rate", units.money)
    each = units.load or "h"
    scale = factor(each, table.per.get("rate", each), f"{table.origin}, the rate")
    zones, largest, overflow = labels(table, "zone"), sizes(table), overflowing(table)
    for row, name in enumerate(unique_names(table)):
        own = {limit: most for limit, cells in limits.items() if (most := cells[row]) is not None}
        for limit in own.keys() - {"capacity"}:
            whole(own[limit], f'{table.place(row)}, "{limit}"', least=0)
        yield Place(
            name=name,
            row=row,
            zone=zones[row],
            size=largest[row],
            kinds=kinds[row],
            groups=groups[row],
            offers=offers[row],
            limits=own,
            cells={limit: limit for limit in own},
            cost=costs[row] or 0,
            rate=scale * (rates[row] or 0),
            overflow=overflow[row],
        )


def _set_apart(table: Table, place: Place) -> Iterator[Place]:
    """Under offers.X a yes gives the place that feature, and a number gives it to so many of its spaces."""
    if place.row is None:
        return
    for feature in after("offers.", table.columns):
        text, spaces = (
            key(label(table.columns[f"offers.{feature}"][place.row])),
            place.limits.get("spaces", 1),
        )
        if text.isdecimal() and 0 < int(text) < spaces:
            place.limits["spaces"] = spaces - int(text)
            own = {"limits": place.limits | {"spaces": int(text)}, "cells": {"spaces": f"offers.{feature}"}}
            yield place.model_copy(
                update=own | {"name": f"{place.name} {feature}", "offers": [*place.offers, feature]}
            )
        elif flag(text) or text == f"{spaces:g}" != "0":
            place.offers = [*place.offers, feature]
        elif flag(text) is None and has_value(text):
            raise InputError(
                f'{table.place(place.row)}, "{feature}": "{text}" does not fit. '
                f"Write yes, no or a number of its {spaces:g} spaces."
            )


def things(instance: Instance) -> dict[str, list[str]]:
    """Places that are only counted have no table."""
    count = instance.parameters.get("places.count")
    if "places" in instance.tables or not count or isinstance(count.value, str):
        return {"places": []}
    noun = instance.nouns.get("place", "place")
    return {"places": [f"{noun} {at + 1}" for at in range(min(int(count.value), MOST_ITEMS))]}
