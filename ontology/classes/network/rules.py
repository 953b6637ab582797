"""The rules that a network takes."""

from collections.abc import Callable, Collection

from ontology.classes.network.cells import Cells
from ontology.classes.shared.rules import Condition, read_rules
from ontology.errors import InputError
from ontology.phrasing import listed

FORMS = {
    "close": "close NAMES",
    "open": "open NAMES",
    "no_lane": "nothing from NAMES to NAMES",
    "no_mode": "nothing by NAMES",
    "at_least": "at least NUMBER from NAMES to NAMES",
    "at_most": "at most NUMBER from NAMES to NAMES",
    "sends_at_most": "at most NUMBER from NAMES",
    "only_to": "NAMES only to NAMES",
    "only_from": "NAMES only from NAMES",
    "exclusive": "NAME exclusively to NAME",
    "only_goods": "NAMES sends only NAMES",
    "not_goods": "NAMES never sends NAMES",
    "one_source": "one source for NAMES",
    "one_source_each": "one source for every customer",
    "one_outlet": "one outlet for NAMES",
    "one_product": "one product from NAMES",
    "one_product_each": "one product from every plant",
}
CHOICES = ("one_source", "one_source_each", "one_outlet", "one_product", "one_product_each")
_ALONG = ("no_lane", "at_least", "at_most", "only_to", "only_from", "exclusive")
Covers = Callable[[str, str, str, str], bool]
"""Takes an origin, a destination, a mode and a product."""


def rules_of(cells: Cells, pairs: Collection[tuple[str, str]], senders: Collection[str]) -> list[Condition]:
    """`pairs` are the ends of the lanes."""
    place, product = cells.places, cells.products
    slots = dict.fromkeys(FORMS, (place, place)) | {"no_mode": (cells.modes, place)}
    rules = read_rules(
        cells.instance, FORMS, slots | dict.fromkeys(("only_goods", "not_goods"), (place, product))
    )
    for rule in rules:
        where = f'Rule "{rule.name}"'
        if rule.penalty is not None and rule.form in (*CHOICES, "open"):
            raise InputError(
                f"{where} is kept or not, and takes no penalty. Keep it, or try a what-if without it."
            )
        if any(number < 0 for number in rule.numbers):
            raise InputError(f"{where} has a negative amount. Give 0 or more.")
        if rule.form in _ALONG:
            origins, destinations = rule.names[::-1] if rule.form == "only_from" else rule.names
            if not any((a, b) in pairs for a in origins for b in destinations):
                raise InputError(
                    f"{where}: there is no lane from {listed(origins, word='or')} to "
                    f"{listed(destinations, word='or')}. Name the two ends of one lane."
                )
        elif rule.names and rule.form not in ("no_mode", "one_source"):
            for name in (name for name in rule.names[0] if name not in senders):
                raise InputError(f"{where}: {name} sends nothing. Name a {place.noun} that does.")
    return rules


def covers(rule: Condition, customers: Collection[str]) -> Covers | None:
    """The shipments that a rule forbids or adds up. None for a rule of another sort."""
    first, second = (set(names) for names in [*rule.names, (), ()][:2])
    shut = first.difference(customers)
    tests: dict[str, Covers] = {
        "close": lambda a, b, mode, good: a in first or b in shut,
        "sends_at_most": lambda a, b, mode, good: a in first,
        "no_mode": lambda a, b, mode, good: mode in first,
        "only_to": lambda a, b, mode, good: a in first and b not in second,
        "only_from": lambda a, b, mode, good: b in first and a not in second,
        "exclusive": lambda a, b, mode, good: (a in first) != (b in second),
        "only_goods": lambda a, b, mode, good: a in first and good not in second,
        "not_goods": lambda a, b, mode, good: a in first and good in second,
    }
    along: Covers = lambda a, b, mode, good: a in first and b in second  # noqa: E731
    return tests.get(rule.form, along if rule.form in _ALONG else None)
