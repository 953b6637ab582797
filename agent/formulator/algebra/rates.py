"""Lines up the amounts per unit of each unknown, such as the planks in a bench and the planks in a stool."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from agent.formulator.algebra.mentions import Mention, Unknowns, topic

_LIST_GAP = re.compile(r"\W*(?:\w+\W+)?(?:and\W*)?")


@dataclass(frozen=True)
class Rates:
    """Amounts of one thing, by unknown."""

    of: dict[str, Mention]

    @property
    def sum(self) -> str:
        return " + ".join(f"{mention.spelled}*{name}" for name, mention in self.of.items())

    def likeness(self, words: set[str]) -> float:
        """What the numbers are numbers of counts for more than the words that lead up to them."""
        own = set().union(*(mention.topic for mention in self.of.values()))
        near = set().union(*(topic(mention.before) for mention in self.of.values()))
        return (len(words & own) + len(words & near - own) / 2) - len(own - words) / 100


def line_up(found: Sequence[Mention], pool: Sequence[Mention], unknowns: Unknowns) -> list[Rates]:
    """Those of the `pool` that stand parallel: by what they are numbers of, or else by their order."""
    owned: dict[str, list[Mention]] = {name: [] for name in unknowns.names}
    for mention, owner in _owners(found, pool, unknowns).items():
        owned[owner].append(mention)
    topics = {mention: mention.topic - unknowns.words for mention in pool}
    columns = []
    for words in dict.fromkeys(frozenset(words) for words in topics.values() if words):
        alike = {name: [each for each in own if topics[each] == words] for name, own in owned.items()}
        columns += _by_order(alike, owned, len(owned))
    columns += _by_order(dict(owned), owned, len(owned))
    for words in dict.fromkeys(frozenset(topics[each]) for own in owned.values() for each in own):
        alike = {name: [each for each in own if words & topics[each]] for name, own in owned.items()}
        columns += _by_order(alike, owned, 2)
    return columns + [Rates({name: each}) for name, own in owned.items() for each in own]


def _by_order(alike: dict[str, list[Mention]], owned: dict[str, list[Mention]], least: int) -> list[Rates]:
    """If enough unknowns have equally many, pair them off and take them out of `owned`."""
    alike = {name: list(own) for name, own in alike.items() if own}
    if len(alike) < least or len({len(own) for own in alike.values()}) != 1:
        return []
    for name, own in alike.items():
        owned[name] = [each for each in owned[name] if each not in own]
    return [Rates(dict(zip(alike, column, strict=True))) for column in zip(*alike.values(), strict=True)]


def _owners(found: Sequence[Mention], pool: Sequence[Mention], unknowns: Unknowns) -> dict[Mention, str]:
    owners: dict[Mention, str] = {}
    for sentence, group in groupby(found, lambda mention: mention.sentence):
        own = [each for each in group if each in pool]
        order = unknowns.in_order(sentence)
        order = order if len(order) == len(unknowns.names) else unknowns.names
        index = 0
        while index < len(own):
            run = own[index : index + len(order)]
            listed = len(run) == len(order) > 1 and all(_LIST_GAP.fullmatch(each.after) for each in run[:-1])
            if (
                listed
                and "respective" in sentence
                and not any(unknowns.named_in(each.after) for each in run[:-1])
            ):
                owners.update(zip(run, order, strict=True))
                index += len(run)
                continue
            mention, index = own[index], index + 1
            lead = mention.before[len(own[index - 2].phrase) if index > 1 else 0 :]
            before, after = (
                unknowns.in_order(sentence[: mention.quantity.start]),
                unknowns.named_in(mention.phrase),
            )
            if len(after) == 1 and len(unknowns.named_in(lead)) != 1:
                owners[mention] = after[0]
            elif before:
                owners[mention] = unknowns.last_named(sentence[: mention.quantity.start])
    return owners
