"""Shaped rules as a typed problem holds them, and those that say which item goes on which place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ontology import rule_forms
from ontology.classes.shared.names import Index, called, repeats
from ontology.errors import InputError
from ontology.instance import Instance, Rule
from ontology.phrasing import listed, number, plural

CAPS = {"at_most": "NAME at most NUMBER", "at_least": "NAME at least NUMBER"}
"""They hold a goal, by its name, at a value or better."""
PLACINGS = {
    "on": "NAMES on NAMES",
    "not_on": "NAMES not on NAMES",
    "with": "NAME with NAME",
    "not_with": "NAME not with NAME",
    "place": "place NAMES",
    "use": "use NAMES",
    "do_not_use": "do not use NAMES",
}
"""Items first, and places after "on" and "use". "on" and "with" hold only if their items are placed."""


@dataclass(frozen=True)
class Condition:
    """A rule that has been read: a list of names for each NAME or NAMES, and each NUMBER or TIME."""

    rule: Rule
    form: str
    names: list[list[str]]
    numbers: list[float]

    @property
    def name(self) -> str:
        return self.rule.name

    @property
    def penalty(self) -> float | None:
        return self.rule.penalty

    @property
    def items(self) -> list[str]:
        """Of a placing."""
        lists = {"with": self.names, "not_with": self.names, "use": [], "do_not_use": []}
        return [name for names in lists.get(self.form, self.names[:1]) for name in names]

    @property
    def places(self) -> list[str]:
        """Of a placing."""
        return self.names[-1] if self.form in ("on", "not_on", "use", "do_not_use") else []


def read_rules(
    instance: Instance, shapes: Mapping[str, str], slots: Mapping[str, Sequence[Index | None]]
) -> list[Condition]:
    """`slots` gives, by form, what each list of names is looked up in. Names come back as spelt there."""
    for rows in repeats([rule.name for rule in instance.rules]):
        raise InputError(f'Two rules are named "{instance.rules[rows[0]].name}". Rename one of them.')
    found = []
    for rule in instance.rules:
        filled, place = rule_forms.read(rule, shapes), f'Rule "{rule.name}"'
        known = [*slots.get(filled.form, ()), *[None] * len(filled.names)]
        names = [
            list(dict.fromkeys(index.names[index.at(name, place)] if index else name for name in said))
            for said, index in zip(filled.names, known, strict=False)
        ]
        if len(names) > 1 and known[0] and known[0] is known[1] and names[0] == names[1]:
            raise InputError(f"{place} names {names[0][0]} twice. Name two.")
        found.append(Condition(rule, filled.form, names, filled.numbers))
    return found


def placing_slots(items: Index, places: Index) -> dict[str, Sequence[Index | None]]:
    both, pair = (items, places), (items, items)
    slots = (both, both, pair, pair, (items,), (places,), (places,))
    return dict(zip(PLACINGS, slots, strict=True))


@dataclass(frozen=True)
class Nouns:
    """How placings are said: a flight goes "on" a gate."""

    item: str = "item"
    place: str = "place"
    on: str = "on"

    def items(self, names: Sequence[str], most: int = 3) -> str:
        return listed([called(name, self.item) for name in names], most)

    def places(self, names: Sequence[str], word: str = "and", most: int = 3) -> str:
        return listed([called(name, self.place) for name in names], most, word)

    def clause(self, rule: Condition) -> str:
        """As "BA12 goes on A3"."""
        items, places, several = self.items(rule.items), self.places(rule.places, "or"), len(rule.items) > 1
        if rule.form in ("use", "do_not_use"):
            verb = "are" if len(rule.places) > 1 else "is"
            return f"{self.places(rule.places)} {verb}{' not' * (rule.form != 'use')} used"
        return {
            "on": f"{items} {'go' if several else 'goes'} {self.on} {places}",
            "not_on": f"{items} {'do' if several else 'does'} not go {self.on} {places}",
            "with": f"{items} go {self.on} the same {self.place}",
            "not_with": f"{items} go {self.on} different {plural(self.place)}",
            "place": f"{items} {'are' if several else 'is'} not left out",
        }[rule.form]


def keeps(rule: Condition, homes: Mapping[str, str]) -> bool:
    """Whether a placing holds, given the place of each item that has one. For checkers and prices."""
    found = [homes.get(item) for item in rule.items]
    match rule.form:
        case "on":
            return all(home in rule.places for home in found)
        case "not_on":
            return not any(home in rule.places for home in found)
        case "with" | "not_with":
            return (found[0] is not None and found[0] == found[1]) == (rule.form == "with")
        case "use":
            return set(rule.places) <= set(homes.values())
        case "do_not_use":
            return set(rule.places).isdisjoint(homes.values())
    return None not in found


def sentence(rule: Condition, clause: str) -> str:
    """For a read-back."""
    if rule.penalty is None:
        return f"Rule: {clause}"
    return f"Wish: {clause}, or a penalty of {number(rule.penalty)} is added"
