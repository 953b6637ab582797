"""Sets, their members, and whatever is looked up by them."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from rapidfuzz import fuzz, process

from ontology.errors import InputError
from ontology.phrasing import listed

Value = Any
"""A float, a text, a tuple of those, a list, a dictionary, a `Linear` or an `Indexed`."""
Key = tuple[float | str, ...]

_PLAIN = frozenset([float, str])
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")


class Missing(InputError):
    """There is no value at a key. A default or `given` can stand in for it."""


class Members(list[Value]):
    """An ordered set."""

    @cached_property
    def positions(self) -> dict[Value, int]:
        return {each: position for position, each in enumerate(self)}

    def __contains__(self, member: object) -> bool:
        return member in self.positions


class Indexed:
    """No ABC, whose `isinstance` would take a tenth of a large model's time."""

    name: str

    @abstractmethod
    def at(self, key: Key) -> Value:
        """Raises InputError."""

    @abstractmethod
    def members(self, width: int = 1) -> Members:
        """What a loop with this many indices runs through."""

    def values(self) -> list[Value]:
        return [self.at(flat([each])) for each in self.members()]


def member(cell: float | str) -> float | str:
    """What looks alike in a file is one member: "7" and 7, or an accent and its composed form."""
    if not isinstance(cell, str):
        return cell
    return float(cell) if _WHOLE.fullmatch(cell) else unicodedata.normalize("NFC", cell)


def distinct(values: Iterable[Value]) -> Members:
    try:
        return Members(dict.fromkeys(values))
    except TypeError:
        raise InputError("A set holds names, numbers, or groups such as (a, b). List those only.") from None


def flat(parts: Iterable[Value]) -> Key:
    parts = tuple(parts)
    if _PLAIN.issuperset(map(type, parts)):
        return parts
    key: list[Value] = []
    for part in parts:
        if isinstance(part, tuple):
            key += flat(part)
        elif isinstance(part, float | str):
            key.append(part)
        else:
            raise InputError("An index must be a member or a number, and cannot depend on a variable.")
    return tuple(key)


def members_of(value: Value, width: int = 1) -> Sequence[Value]:
    if isinstance(value, Indexed):
        return value.members(width)
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, dict):
        return list(value)
    remedy = f"Write 1..{shown(value)}." if isinstance(value, float) else "Use a set, a list or a range."
    raise InputError(
        f"{shown(value) if isinstance(value, float | str) else 'An amount'} is not a set. {remedy}"
    )


def shown(value: Value) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(shown, value))})"
    return f"{value + 0.0:.15g}" if isinstance(value, float) else str(value)


def named(name: str, key: Iterable[Value]) -> str:
    """As in a plan: `ship[north,a]`."""
    return f"{name}[{','.join(map(shown, key))}]"


def nearest(text: str, known: Iterable[Value], cutoff: float = 70) -> str | None:
    texts = [each for each in known if isinstance(each, str)]
    found = process.extractOne(
        text[:100], texts, scorer=fuzz.ratio, processor=str.casefold, score_cutoff=cutoff
    )
    return found[0] if found else None


def instead(wanted: Value, known: Sequence[Value]) -> str:
    """The remedy for a member that is not among these."""
    if isinstance(wanted, str) and (near := nearest(wanted, known)):
        return f'Did you mean "{near}"?'
    return f"It has {listed([shown(each) for each in known]) or 'none'}."
