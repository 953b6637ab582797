"""What people call the columns of a table that keeps their own headers: "slag" for "Furnace slag (kg)"."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator

from ontology.tables import split_header

_WORD = re.compile(r"[^\W\d_]+|\d+")
_GENERAL = re.compile(
    "amount|avg|content|flow|level|pv|rate|setpoint|setting|sp|qty|quantity|units|count|size|value|id|no"
    "|number|code|type|name|taken|done|used|given|reading|score|total|pct"
)
"""Last words that people leave off."""
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=(\w))\1)?(?:ing|ed|ment)$|(?<=\w{3})e?s$|e$")


def callings(
    headers: Collection[str], message: str, reserved: Collection[str], common: Collection[str] = ()
) -> dict[str, tuple[str, ...]]:
    """By what may be said, the headers that it means. A word in `reserved` never stands for a longer header.

    What several headers end in means them all if the message has it in the plural, and else none.
    Its first word means it too, unless that is `common`.
    """
    said = set(_WORD.findall(message.casefold()))
    words = {header: _words(header, said) for header in headers}
    lasts = [word for each in words.values() for word in _unnumbered(each)[-1:]]
    meant: dict[str, list[str]] = defaultdict(list)
    for header, each in words.items():
        for part in dict.fromkeys(
            [*_parts(each, lasts), *_parts(_unnumbered(each), lasts), *_unglued(each, said)]
        ):
            meant[part] += [header] * (part not in reserved)
    found = {
        part: tuple(each)
        for part, each in meant.items()
        if len(each) == 1 or (each and f"{part}s" in message.casefold())
    }
    firsts = [each[0] for each in words.values() if each]
    for header, each in words.items():  # "nozzle" for "Nozzle temp"
        if (
            each[1:]
            and len(each[0]) > 3
            and firsts.count(each[0]) == 1
            and each[0] not in {*meant, *reserved, *common}
        ):
            found[each[0]] = (header,)
    whole = [" ".join(each) for each in words.values()]
    found |= {
        name: (header,) for header, name in zip(words, whole, strict=True) if name and whole.count(name) == 1
    }
    return found | {header: (header,) for header in headers}


def _words(header: str, said: Collection[str]) -> list[str]:
    """Without its brackets and unit, and with "temp" as "temperature" where the message has it so."""
    plain = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.split(r"[(\[]", header)[0] or header)
    return [
        word
        if word in said or len(word) < 4
        else min((each for each in said if _is_a_form_of(word, each)), default=word)
        for word in _WORD.findall(split_header(plain)[0] or plain.casefold())
    ]


def _unnumbered(words: list[str]) -> list[str]:
    """People leave off the 4 of "SteamFlow-4"."""
    return words[:-1] if words[1:] and words[-1].isdigit() else words


def _unglued(words: list[str], said: Collection[str]) -> Iterator[str]:
    """ "fine aggregate" for "fineagg", and then also the "fine" of "fine and coarse aggregate"."""
    for word in words if len(words) == 1 else ():
        for head, tail in ((word[:at], word[at:]) for at in range(3, len(word) - 2)):
            for each in (each for each in said if head in said and each.startswith(tail)):
                yield from (f"{head} {each}", head)


def inflected(words: Collection[str], message: str) -> dict[str, str]:
    """By what the message has for it, each word that it bends: "descaling" for "descale"."""
    stems = {_stem(word.casefold()): word for word in words if word.isalpha()}
    said = set(_WORD.findall(message.casefold())) - {word.casefold() for word in words}
    return {each: stems[_stem(each)] for each in sorted(said) if len(each) > 4 and _stem(each) in stems}


def _stem(word: str) -> str:
    return _ENDING.sub("", word, count=1)


def _is_a_form_of(one: str, other: str) -> bool:
    """As "temp" is of "temperature", and "ordered" of "order"."""
    short, long = sorted((one, other), key=len)
    cut = len(long) - len(short) > 3 or (long == f"{short}s" and long.endswith("ss"))
    bent = long.endswith(("ed", "ing")) and _stem(short) == _stem(long)
    return short.isalpha() and len(short) >= 4 and (bent or (cut and long.startswith(short)))


def _parts(words: list[str], lasts: list[str]) -> Iterator[str]:
    """Its endings and, where its last word tells little, the same without that word."""
    telling = bool(words) and not _GENERAL.fullmatch(words[-1]) and lasts.count(words[-1]) == 1
    for kept in [words] if telling else [words, words[:-1]]:
        for start in range(len(kept)):
            part = " ".join(kept[start:])
            if not kept[start].isdigit() and len(part) > 2 and (kept is words or len(part) > 3):
                yield part
