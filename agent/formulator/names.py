"""Finds the things that a message names: rows, vehicles, quantities."""

import calendar
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from ontology.quantities import quantities

_TOKEN = re.compile(r"[^\W\d_]+|\d+(?:st|nd|rd|th)?\b|\d+")
_COUNTS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_INTRODUCED = r"(?i)(?:\b(?:{}|order|job|wo|stand|flight|customer|node|id|row|no\.?|number)|#) ?$"
_VERB = re.compile(
    r"(?i)['’]s\b| (is|has|can|cannot|must|needs|wants|does|will|gets|keeps|only|now)(n?['’]?t)?\b"
)
"""What follows a short word that is a name, as in "Tom is off"."""
_THE_PLAN = re.compile(r"(?i) (sched(ule)?|plan|shop)\b(?= (for|from|starting|pls|please|w/c)\b|[,:]| ?$)")
_THE_OCCASION = re.compile(
    r"(?i) (overhaul|shut(down)?|outage|turnaround|refit|project)\b(?! (down|on|until))"
)
"""After these a word says what is being planned: "press schedule for May" is not about the Press."""
_LONGEST = 8
_SHORT = {name.casefold(): name[:3].casefold() for name in [*calendar.month_name[1:], *calendar.day_name]}
Key = tuple[str, ...]
Nouns = Collection[Collection[str]]
"""Groups of words for the same kind of thing."""


@dataclass(frozen=True)
class Named:
    name: str
    start: int
    end: int


def named_in(text: str, names: Iterable[str], nouns: Nouns = (), whole: bool = False) -> list[Named]:
    """In order of mention. `nouns` say what the things are: "truck 2" may be "van 2", and "stop 7" is "7".

    An entry such as `ship[north,a]` is named by its parts, and comes once for each part that is said.
    With `whole`, a name counts only where all of it is said.
    """
    if whole:
        return _spelt_in(text, list(names), nouns, in_part=False)
    parts = {name: re.split(r"[\[,]", name.removesuffix("]")) for name in names}
    entries = {name: each for name, each in parts.items() if "[" in name and name.endswith("]")}
    plain = [name for name in parts if name not in entries]
    pieces = dict.fromkeys(part for each in entries.values() for part in each)
    found = _spelt_in(text, [*plain, *pieces], nouns)
    said = {each.name for each in found}
    # Its indices count for more than its family, and one that is left unsaid counts against it.
    scores = {
        name: (len(said.intersection(key)), family in said, -len(key))
        for name, (family, *key) in entries.items()
        if said.intersection([family, *key])
    }
    top = max(scores.values(), default=None)
    best = [name for name, score in scores.items() if score == top]
    simple = set(plain)
    return [
        Named(name, each.start, each.end)
        for each in found
        for name in [each.name] * (each.name in simple)
        + [name for name in best if each.name in entries[name]]
    ]


def _spelt_in(text: str, names: Sequence[str], nouns: Nouns, in_part: bool = True) -> list[Named]:
    keys = {key: name for name in reversed(names) for key in _aliases(name, nouns)}
    keys |= {key: name for name in reversed(names) for key in _keys(name)}
    vocabulary = {word for key in keys for word in key}
    tokens = list(_TOKEN.finditer(text))
    words = [_respelled(_word(token[0]), vocabulary) for token in tokens]
    found, at = [], 0
    while at < len(tokens):
        for size in range(min(_LONGEST, len(tokens) - at), 0, -1):
            name = keys.get(tuple(words[at : at + size]))
            if name and _meant(
                text, match := Named(name, tokens[at].start(), tokens[at + size - 1].end()), nouns
            ):
                found.append(match)
                at += size - 1
                break
        at += 1
    found += list(_by_one_word(text, keys, found, nouns)) if in_part else []
    return sorted(found, key=lambda each: each.start)


def masked(text: str, found: Sequence[Named]) -> str:
    """With the names blanked out, so that the 2 of "van 2" is no quantity."""
    for each in found:
        text = text[: each.start] + "_" * (each.end - each.start) + text[each.end :]
    return text


def _word(token: str) -> str:
    word = token.casefold()
    if word in _SHORT:
        return _SHORT[word]
    if word in _COUNTS:
        return str(_COUNTS.index(word) + 1)
    if word in ORDINALS or re.fullmatch(r"\d+\D+", word):
        return f"{ORDINALS.index(word) + 1 if word in ORDINALS else word[:-2]}th"
    return re.sub(r"(?<=...)(?:es?|(?<!s)s)$", "", word.replace("ies", "y"))


def _keys(name: str) -> list[Key]:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return [tuple(map(_word, _TOKEN.findall(each))) for each in (name, parted)]


def _aliases(name: str, nouns: Nouns) -> Iterator[Key]:
    if re.fullmatch(r"[A-Z]{2}", name):
        yield (f"{name.casefold()}s",)
    if len(key := _keys(name)[0]) == 2 and key[1].isdigit():
        groups = [set(map(_word, group)) for group in nouns]
        for noun in {key[0]}.union(*(group for group in groups if key[0] in group)):
            yield from ((noun, key[1]), (noun, "number", key[1]), (f"{key[1]}th", noun))


def _respelled(word: str, vocabulary: set[str]) -> str:
    if word in vocabulary or len(word) < 5 or not word.isalpha():
        return word
    near = process.extractOne(word, sorted(vocabulary), scorer=fuzz.ratio, score_cutoff=86)
    return (
        near[0] if near and len(near[0]) > 4 else word
    )  # "break" is no slip for Brake, whose stem is "brak"


def _meant(text: str, match: Named, nouns: Nouns) -> bool:
    """ "12", "a" and "each van 2 t" look like names, and mostly are not."""
    said = text[match.start : match.end]
    if _THE_PLAN.match(text, match.end):
        return False
    if re.search(r"[,;] ", said) and not re.search(r"[,;]", match.name):
        return False  # "2 vans, one is broken" names no van 1
    if re.fullmatch(r"[1-9]\d{3,}(?<!0)", said) and not any(
        each.unit for each in quantities(text[match.start :]) if not each.start
    ):
        return True  # a long, uneven number is not a row's by chance
    if match.name.isdigit() or (len(said) == 1 and (said != match.name or said in "aAI")):
        introducers = "|".join(re.escape(noun) for group in nouns for noun in group) or "id"
        capital = said == match.name == "A" and match.start > 0
        return capital or bool(re.search(_INTRODUCED.format(introducers), text[: match.start]))
    if number := re.search(r"\s(\d+)$", said):
        following = quantities(text[match.start + number.start(1) :])
        return not following or following[0].start > 0 or following[0].text == number[1]
    return True


def _by_one_word(text: str, keys: dict[Key, str], found: Sequence[Named], nouns: Nouns) -> Iterator[Named]:
    """ "the bakery" and "Abbey" mean Abbey Bakery, if no other name has that word."""
    owners: dict[str, set[str]] = defaultdict(set)
    for key, name in keys.items():
        for word in key:
            owners[word].add(name)
    taken, common = {each.name for each in found}, {_word(noun) for group in nouns for noun in group}
    for token in _TOKEN.finditer(masked(text, found)):
        word = _word(token[0])
        if len(token[0]) < 3 or not word.isalpha() or word in common or len(owners.get(word, ())) != 1:
            continue
        if _THE_PLAN.match(text, token.end()) or _THE_OCCASION.match(text, token.end()):
            continue
        (name,) = owners[word]
        pointed = re.search(r"(?i)(?<!\bon )\bthe $", text[: token.start()])
        leads = _word(_TOKEN.findall(name)[0]) == word and (len(word) > 3 or _VERB.match(text, token.end()))
        if name not in taken and (leads or pointed or (token[0].istitle() and token.start())):
            taken.add(name)
            yield Named(name, *token.span())
