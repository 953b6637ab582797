"""Lines up the amounts per unit of each unknown, such as the planks in a bench and the planks in a stool."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from agent.formulator.algebra.mentions import Mention, parallel
from agent.formulator.algebra.unknowns import Unknowns
from ontology.units import measure

_FOR_EACH = re.compile(r"\b(?:for|per|on|in|of|by|to|from|each|an?|one)(?: [^\W\d][\w-]*){0,4}[ (]+$")


@dataclass(frozen=True)
class Rates:
    """Amounts of one thing, for `size` of the unknowns."""

    sum: str
    size: int
    topic: set[str]
    unit: str
    mentions: Sequence[Mention] = ()

    @classmethod
    def of(cls, amounts: dict[str, Mention]) -> "Rates":
        mentions = list(amounts.values())
        unit = mentions[0].quantity.unit
        terms = " + ".join(f"{each.spelled_in(unit)}*{name}" for name, each in amounts.items())
        return cls(terms, len(amounts), set().union(*(each.topic for each in mentions)), unit, mentions)

    @property
    def even(self) -> bool:
        """Whether its numbers are plainly amounts of one thing."""
        return len({measure(each.quantity.unit) for each in self.mentions}) == 1

    @cached_property
    def near(self) -> set[str]:
        """The words around its numbers."""
        return set().union(*(mention.around for mention in self.mentions))


def likeliest(rates: Sequence[Rates], words: set[str], context: set[str]) -> list[Rates]:
    """The rates that are most plainly amounts of this thing. The words around either break a tie."""

    def score(column: Rates) -> float:
        own = len(words & column.topic) + len(words & column.near - column.topic) / 2
        telling = [word for word in context & (column.topic | column.near) if spread[word] < len(rates)]
        tie_break = sum(1 / spread[word] for word in telling) / 2
        return round(own + tie_break - len(column.topic - words) / 100, 6) if own else 0

    spread = Counter(word for column in rates for word in column.topic | column.near)
    best = max(map(score, rates), default=0)
    return [column for column in rates if score(column) == best > 0]


def line_up(found: Sequence[Mention], pool: Sequence[Mention], unknowns: Unknowns) -> list[Rates]:
    """Those of the `pool` that stand parallel: in a list, by what they are numbers of, or by their order."""
    owned: dict[str, list[Mention]] = {name: [] for name in unknowns.names}
    columns, subject = [], None
    for sentence, group in groupby(found, lambda mention: mention.sentence):
        own = [each for each in group if each in pool]
        lists = parallel(own, unknowns)
        columns += [Rates.of({name: each for each, name in run.items()}) for run in lists]
        subject = subject if re.match(r"(It|They|This|These)\b", sentence) else None
        for mention, owner in _owners(
            [each for each in own if not any(each in run for run in lists)], unknowns
        ):
            if subject := owner or subject:
                owned[subject].append(mention)
    topics = {mention: mention.topic - unknowns.words for mention in pool}
    for words in dict.fromkeys(frozenset(words) for words in topics.values() if words):
        alike = {name: [each for each in own if topics[each] == words] for name, own in owned.items()}
        columns += _by_order(alike, owned, len(owned))
    columns += _by_order(dict(owned), owned, len(owned))
    for words in dict.fromkeys(frozenset(topics[each]) for own in owned.values() for each in own):
        alike = {name: [each for each in own if words & topics[each]] for name, own in owned.items()}
        columns += _by_order(alike, owned, 2)
    for unit in dict.fromkeys(each.quantity.unit for own in owned.values() for each in own):
        alike = {name: [each for each in own if each.quantity.unit == unit] for name, own in owned.items()}
        columns += _by_order(alike, owned, len(owned))
    return columns + [Rates.of({name: each}) for name, own in owned.items() for each in own]


def _by_order(alike: dict[str, list[Mention]], owned: dict[str, list[Mention]], least: int) -> list[Rates]:
    """If enough unknowns have equally many, pair them off and take them out of `owned`."""
    alike = {name: list(own) for name, own in alike.items() if own}
    if len(alike) < least or len({len(own) for own in alike.values()}) != 1:
        return []
    for name, own in alike.items():
        owned[name] = [each for each in owned[name] if each not in own]
    return [Rates.of(dict(zip(alike, column, strict=True))) for column in zip(*alike.values(), strict=True)]


def _owners(own: Sequence[Mention], unknowns: Unknowns) -> list[tuple[Mention, str | None]]:
    """A sentence names each unknown either before its numbers or after them."""
    if not own:
        return []
    sentence = own[0].sentence
    spots = unknowns.spots(sentence)
    opening = {spot.name for spot in spots if spot.start <= own[0].start}
    following = [unknowns.named_in(each.after) for each in own]
    trailing = not opening or (len(opening) > 1 and all(len(names) >= 1 for names in following))
    owners: list[tuple[Mention, str | None]] = []
    for mention in own:
        before = [spot.name for spot in spots if spot.start <= mention.start]
        after = [
            spot.name
            for spot in spots
            if spot.start > mention.start and _FOR_EACH.search(sentence, mention.quantity.end, spot.start)
        ]
        stock = re.search(r"\b(ha(s|ve)|available)( an?| only)? $", mention.before) and not before
        after = [] if stock else after
        close = unknowns.named_in(mention.phrase)
        if len(close) == 1 and re.search(r"\b(for|per|on|in|each|a)\b", mention.phrase) and len(own) > 1:
            owners.append((mention, close[0]))
        elif trailing and len(set(after)) > 1 and not following[-1]:
            owners.append((mention, None))
        else:
            owners.append((mention, next(iter(after if trailing and after else reversed(before)), None)))
    return owners
