"""How strongly some words speak for each domain. A word that few domains have weighs the most."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ontology.domain import Domain

LONGEST_PHRASE = 3
_FILLER = (
    "the and for our you with from that this these those their they them each every all any are has have had"
    " can must may should need want how what which who when where many much more most than into out off per"
    " one two not but its was will would please plan make work sort today tomorrow table file name"
    " best cost time number day week month next there here been also some only just"
    " least few fewest after before use take nothing get way csv xlsx pasted sheet"
    " am an as at be by do go if in is it me my no of on or pm so to up us we"
)
_PLAIN = frozenset(_FILLER.split())


@dataclass(frozen=True)
class Lexicon:
    trade: frozenset[str]
    """Its `trade_words`, and those of its name, its `about` and its nouns."""
    rest: frozenset[str]
    """Whatever else it has a word for: values, columns, goals and sayings."""


class Lexicons:
    def __init__(self, domains: Sequence[Domain]) -> None:
        self.of = {each.name: _lexicon(each) for each in domains}
        parents = {each.name: self.of.get(each.extends or "") for each in domains}
        self._chief, self._any = Counter[str](), Counter[str]()
        for name, own in self.of.items():
            # An inherited word is no commoner for having many heirs.
            parent = parents[name] or Lexicon(frozenset(), frozenset())
            self._chief.update(own.trade - parent.trade)
            self._any.update((own.trade | own.rest) - parent.trade - parent.rest)

    def weights(self, name: str, said: set[str]) -> tuple[float, float]:
        """Of the terms that are among its trade's words, and of those among the rest."""
        own = self.of[name]
        return (
            sum(1 / math.sqrt(self._chief[each] or 1) for each in said & own.trade),
            sum(1 / (self._any[each] or 1) for each in said & own.rest),
        )


def terms(texts: Iterable[str]) -> set[str]:
    """The stems of their words, and of their short runs of words."""
    found: set[str] = set()
    for text in texts:
        words = [_stem(word) for word in _words(text)]
        for size in range(2, LONGEST_PHRASE + 1):
            found |= {" ".join(words[at : at + size]) for at in range(len(words) - size + 1)}
        found |= set(words)
    return found


def stems(texts: Iterable[str]) -> set[str]:
    """Of the words that say what a text is about."""
    words = {word for text in texts for word in _words(text) if len(word) > 1}
    return {_stem(word) for word in words - _PLAIN} - _PLAIN


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def _stem(word: str) -> str:
    """The same for "deliver", "delivery" and "deliveries", and for "ship", "ships" and "shipping"."""
    stem = re.sub(r"(?<=...)(ings?|ies|ied|ed|es|(?<!s)s|[ey])$", "", word)
    return re.sub(r"(?<=..)([bdgmnpt])\1$", r"\1", stem)[:7]


def _lexicon(domain: Domain) -> Lexicon:
    title = stems([domain.name, domain.about, *domain.nouns.values()])
    trade = title | {" ".join(map(_stem, _words(phrase)[:LONGEST_PHRASE])) for phrase in domain.trade_words}
    return Lexicon(frozenset(trade), frozenset(stems(_other_words(domain)) - trade))


def _other_words(domain: Domain) -> Iterator[str]:
    yield from (domain.summary, *domain.openers, *domain.rewords)
    for spec in domain.parameters.values():
        yield from (spec.label, *spec.nouns, *spec.hints, *spec.cues)
    for name, table in domain.tables.items():
        yield from (name, *table.called)
        yield from (word for column in table.columns.values() for word in (*column.synonyms, *column.cues))
    for goal in domain.goals.values():
        yield from (goal.label, *goal.cues)
    yield from (cue for saying in domain.sayings.values() for cue in saying.cues)
