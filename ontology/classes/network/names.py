"""The names that a network's instance may use."""

from ontology.classes.shared.names import labels
from ontology.instance import Instance, Table
from ontology.vocabulary import Vocabulary

_POINT = ("lat", "lon", "x", "y")
GOALS = ("cost", "fair", "most")
VOCABULARY = Vocabulary(
    parameters=(
        *("sites.most", "sites.least", "sites.holding", "lanes.rate", "lanes.detour"),
        *("periods.length", "periods.lead", "whole", "unit", "shortfall", "losses"),
    ),
    tables={
        "demand": ("name", "product", "period", "due", "priority", "quantity", "penalty", *_POINT),
        "supply": ("name", "product", "period", "capacity", "cost", "opening", *_POINT),
        "sites": ("name", "capacity", "opening", "cost", "storage", "holding", *_POINT),
        "lanes": ("origin", "destination", "mode", "product", "cost", "capacity", "time", "distance"),
        "conversions": ("name", "product", "input", "ratio", "cost", "capacity"),
        "stock": ("name", "product", "quantity"),
        "lift": ("name", "period", "capacity", "count"),
        "products": ("name", "weight", "volume"),
    },
    goals=GOALS,
    nouns=("site", "customer", "product", "lane"),
)
KEYS = {
    "demand": ("name", "product", "period", "due", "priority"),
    "supply": ("name", "product", "period"),
    "sites": ("name",),
    "lanes": ("origin", "destination", "mode", "product"),
    "conversions": ("name", "product", "input"),
    "stock": ("name", "product"),
    "lift": ("name", "period"),
    "products": ("name",),
}
"""The columns that together tell a table's rows apart."""
PLACES = tuple((each, "name") for each in ("sites", "supply", "conversions", "stock", "demand"))
ENDS = (("lanes", "origin"), ("lanes", "destination"))
PRODUCTS = (
    *((each, "product") for each in ("demand", "conversions", "supply", "stock")),
    *(("conversions", "input"), ("products", "name"), ("lanes", "product")),
)
MODES = (("lanes", "mode"), ("lift", "name"))


def table(instance: Instance, name: str) -> Table:
    return instance.tables.get(name, Table())


def found_in(instance: Instance, *columns: tuple[str, str]) -> list[str]:
    """Each name once, in order."""
    cells = (cell for name, column in columns for cell in labels(table(instance, name), column))
    return [cell for cell in dict.fromkeys(cells) if cell]


def things(instance: Instance) -> dict[str, list[str]]:
    """For rules, a site is whatever can send, and the demand is whatever can receive."""
    listed = "lanes" in instance.tables
    fed = [ENDS[1]] if listed else [PLACES[0]] * ("supply" in instance.tables)
    places = found_in(instance, *PLACES)
    senders, receivers = found_in(instance, *PLACES[:-1], ENDS[0]), found_in(instance, PLACES[-1], *fed)
    spelt = {name.casefold(): name for name in reversed(places)}
    return {
        "sites": list(dict.fromkeys(spelt.get(name.casefold(), name) for name in senders)),
        "demand": list(dict.fromkeys(spelt.get(name.casefold(), name) for name in receivers)),
        "products": found_in(instance, *PRODUCTS),
        "lift": found_in(instance, *MODES),
    }
