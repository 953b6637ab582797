"""Puts the name that was last said in place of a "she" or a "they"."""

import re
from collections.abc import Sequence

_PRONOUN = re.compile(
    r"(?i)\b(?:(?P<one>s?he(?P<is>['’]?s)?|h(?:er|im|is)|that one)|(?P<several>the[ym]|their))\b"
    r"|^(?:(?:so|but|and) )?(?P<it>it(?P<it_is>['’]?s)?)\b|\b(?P<last>it)(?= open| closed|\W*$)"
)


def with_referent(sentence: str, earlier: Sequence[str], first_name_at: int | None = None) -> str:
    """`earlier` are the like things that the sentence before names, its subject first.

    A pronoun that follows a name in its own sentence is left, as it may stand for that.
    """
    found = _PRONOUN.search(sentence)
    if not (found and earlier) or (first_name_at is not None and first_name_at < found.start()):
        return sentence
    group = next(name for name in ("one", "several", "it", "last") if found[name])
    names = " and ".join(earlier if group == "several" else earlier[:1])
    verb = " is" * bool(found["is"] or found["it_is"])
    return f"{sentence[: found.start(group)]}{names}{verb}{sentence[found.end(group) :]}"


def has_pronoun(text: str) -> bool:
    return bool(_PRONOUN.search(text))
