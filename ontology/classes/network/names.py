"""The names that a network's instance may use."""

from ontology.classes.shared.names import key, labels
from ontology.instance import Instance, Table
from ontology.vocabulary import Vocabulary

_POINT = ("lat", "lon", "x", "y")
GOALS = ("cost", "fair", "most")
VOCABULARY = Vocabulary(
    parameters=(
        *("sites.most", "sites.least", "sites.holding", "lanes.rate", "lanes.detour"),
        *("periods.length", "periods.lead", "whole", "unit", "shortfall", "losses", "across", "converts"),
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


def runs_backwards(instance: Instance) -> bool:
    """Whether the lanes all start at customers, as those of a grid with the customers down its side do."""
    starts, customers = (set(map(key, found_in(instance, each))) for each in (ENDS[0], PLACES[-1]))
    return bool(starts) and starts <= customers - set(map(key, found_in(instance, *PLACES[:-1])))


def oriented(instance: Instance) -> Instance:
    """With each side of a grid under its true name. The instance keeps the names that edits go by."""
    across = instance.parameters.get("across")
    renamed = {
        "lanes": {"origin": "destination", "destination": "origin"} if runs_backwards(instance) else {},
        "demand": {"period": "product"} if across and across.value == "products" else {},
    }
    tables = dict(instance.tables)
    for name in (name for name in tables if renamed.get(name)):
        columns = {renamed[name].get(old, old): cells for old, cells in tables[name].columns.items()}
        tables[name] = tables[name].model_copy(update={"columns": columns})
    return instance.model_copy(update={"tables": tables})


def things(instance: Instance) -> dict[str, list[str]]:
    """For rules, a site is whatever can send, and the demand is whatever can receive."""
    instance = oriented(instance)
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
