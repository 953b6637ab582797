"""Reads a network's cells: names in one spelling, and numbers with what their units mean."""

from collections.abc import Sequence
from functools import cached_property

from ontology import units
from ontology.classes.network import names
from ontology.classes.network.periods import MONTH, periods_of
from ontology.classes.network.problem import RAW, Cap
from ontology.classes.shared.names import Index, key, labels
from ontology.classes.shared.values import column, factor, parameter
from ontology.errors import InputError
from ontology.instance import Instance, Table
from ontology.phrasing import listed
from ontology.quantities import quantities

_MONEY = ("cost", "opening", "holding", "penalty")
_SIZES = {"weight": "kg", "volume": "l"}
_DAYS = {"day": 1, "week": 7, "month": MONTH, "quarter": 91, "year": 365}


class Unsized(InputError):
    """Something is measured in `unit`, and the quantities cannot be."""

    def __init__(self, text: str, unit: str) -> None:
        super().__init__(text)
        self.unit = unit


class Cells:
    def __init__(self, instance: Instance) -> None:
        self.instance = instance = names.oriented(instance)
        self.periods, self.converts = periods_of(instance), bool(parameter(instance, "converts"))
        said = instance.parameters.get("unit")
        self.unit = self.table("demand").units.get("quantity") or (str(said.value) if said else "")
        self.places = _index(names.found_in(instance, *names.PLACES, *names.ENDS), self.noun("site"))
        self.modes = _index(names.found_in(instance, *names.MODES), "mode")
        self.products = _index(self._products(), self.noun("product"))

    def _products(self) -> list[str]:
        """The product "" is what a demand with none asks for."""
        named = names.found_in(self.instance, *names.PRODUCTS[:-2])
        unnamed = not all(labels(self.table("demand"), "product")) and len(set(map(key, named))) != 1
        raw = self.converts or not all(labels(self.table("conversions"), "input"))
        return [*[""] * unnamed, *named, *[RAW] * raw]

    def noun(self, name: str) -> str:
        return self.instance.nouns.get(name, name)

    def table(self, name: str) -> Table:
        return names.table(self.instance, name)

    def names(self, table: str, name: str, known: Index, needed: bool = False) -> list[str]:
        """ "" for an empty cell."""
        content = self.table(table)
        texts = labels(content, name)
        if needed and not all(texts):
            raise InputError(
                f'{content.place(texts.index(""))} has no "{name}". Fill it in, or remove the row.'
            )
        spelt = {"": ""}
        for row, text in enumerate(texts):
            if text not in spelt:
                spelt[text] = known.names[known.at(text, content.place(row))]
        return [spelt[text] for text in texts]

    def goods(self, table: str) -> list[str]:
        """Of a table in which each row is of one product."""
        found = self.names(table, "product", self.products)
        named = [each for each in self.products.names if each not in ("", RAW)]
        if not all(found) and len(named) > 1:
            place = self.table(table).place(found.index(""))
            raise InputError(
                f"{place} names no {self.products.noun}. Name one of: {listed(named, word='or')}."
            )
        return [each or next(iter(named), "") for each in found]

    def times(self, table: str, name: str) -> list[int | None]:
        return [self.periods.at.get(text) for text in labels(self.table(table), name)]

    def sizes(self, unit: str, place: str) -> dict[str, float]:
        """What one of each product is in this unit."""
        measure = units.measure(unit)
        if not measure or measure == units.measure(self.unit):
            return dict.fromkeys(self.products.names, factor(self.unit, unit, place) if measure else 1)
        given: dict[str, float] = {}
        if measure in _SIZES:
            listed_products, scale = self.table("products"), units.convert(1, _SIZES[measure], unit)
            each = zip(
                labels(listed_products, "name"),
                column(listed_products, measure, _SIZES[measure]),
                strict=True,
            )
            given = {key(name): scale * size for name, size in each if size is not None}
        if lacking := [each for each in self.products.names if key(each) not in given]:
            raise Unsized(
                f"{place} is in {unit}, and the {measure} of {listed(lacking) or 'a unit'} is not "
                f"known. Give a table of products with the {measure} of one, or give the demand in {unit}.",
                unit,
            )
        return {each: given[key(each)] for each in self.products.names}

    def where(self, table: str, name: str) -> str:
        return f"The {name} in {self.table(table).origin or table}"

    def costs(self, table: str, name: str, goods: Sequence[str] | None = None) -> list[float | None]:
        """For one unit of each row's product."""
        content = self.table(table)
        sizes = self.sizes(content.per.get(name, ""), self.where(table, name))
        found = []
        for row, cost in enumerate(column(content, name)):
            own = {sizes[goods[row]]} if goods and goods[row] else set(sizes.values())
            if cost and len(own) > 1:
                raise InputError(
                    f"{content.place(row)}: a {name} per {content.per[name]} differs by product. "
                    "Give it per unit."
                )
            found.append(cost and cost * min(own))
        return found

    def caps(self, table: str, name: str, subjects: Sequence[tuple[str, ...]], verb: str) -> list[Cap | None]:
        """A row's subject is its place or lane, and then whatever else picks the row out."""
        content, found = self.table(table), list[Cap | None]()
        unit = content.units.get(name) or self.unit
        sizes, scale = self.sizes(unit, self.where(table, name)), self._each_period(table, name)
        counts = column(content, "count")
        for row, most in enumerate(column(content, name)):
            if most is None:
                found.append(None)
                continue
            first, *rest = about = tuple(filter(None, subjects[row]))
            times = scale * (1 if (count := counts[row]) is None else count)
            subject = f"{first}{f' ({listed(rest)})' * bool(rest)} {verb}"
            label = f"{table}.{', '.join(about)}.{name}"
            found.append(Cap(label, subject, most * times, unit, sizes, (table, row, name), about, times))
        return found

    def _each_period(self, table: str, name: str) -> float:
        """A capacity per day is seven times as much in a week."""
        days = _DAYS.get(self.table(table).per.get(name, ""))
        own = (
            _DAYS.get(self.table("demand").per.get("quantity", "")) if len(self.periods.names) == 1 else None
        )
        length = own or self.period_length
        return length / days if days and length else 1

    @cached_property
    def period_length(self) -> float | None:
        """In days."""
        return self.periods.days or parameter(self.instance, "periods.length", "day")

    @cached_property
    def currency(self) -> str:
        stated = {
            unit: f'"{name}" of {content.origin or table}'
            for table, content in self.instance.tables.items()
            for name, unit in content.units.items()
            if unit and name in _MONEY
        }
        # A bare number is given the domain's currency, which nobody has stated.
        stated |= {
            each.unit: name
            for name, each in self.instance.parameters.items()
            if units.measure(each.unit) == "money"
            and (not each.source or any(said.unit == each.unit for said in quantities(each.source.text)))
        }
        if len(stated) > 1:
            found = listed([f"{unit} in {place}" for unit, place in stated.items()])
            raise InputError(f"The costs are in different units: {found}. Give them all in one currency.")
        return next(iter(stated), "")


def _index(found: Sequence[str], noun: str) -> Index:
    """Spellings that differ only in case or spaces are one name, which is spelt as it first stands."""
    spelt: dict[str, str] = {}
    for name in found:
        spelt.setdefault(key(name), name)
    return Index(list(spelt.values()), noun)
