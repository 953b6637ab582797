"""Readers reword a message before they cut it up. What they quote back must be the user's own words."""

import re

from rapidfuzz import fuzz, process

from ontology.edits import Edit, Remark

_QUOTE = re.compile(r"“([^“”]+)”")
_WORD = re.compile(r"[^\s,;]*[^\s,;.]")
_MOST_WORDS, _SLACK, _ALIKE = 400, 3, 60


def in_own_words(edit: Edit, message: str) -> Edit:
    """A remark on what found no place, with the stretch of the message that is most like each quote."""
    if not (isinstance(edit, Remark) and edit.kind in ("unused", "unsupported")):
        return edit
    text = _QUOTE.sub(
        lambda quote: f"“{' … '.join(_as_said(e, message) for e in quote[1].split(' … '))}”", edit.text
    )
    return edit.model_copy(update={"text": text})


def _as_said(quote: str, message: str) -> str:
    if quote in message or len(words := list(_WORD.finditer(message))) > _MOST_WORDS:
        return quote
    size, kept = len(quote.split()), [each for each in re.findall(r"\d{3,}", quote) if each in message]
    stretches = [
        stretch
        for at, first in enumerate(words)
        for last in words[at + max(size - 1 - _SLACK, 0) : at + size + _SLACK]
        for stretch in [message[first.start() : last.end()]]
        if all(each in stretch for each in kept)
    ]
    found = process.extractOne(quote, stretches, scorer=fuzz.ratio, score_cutoff=_ALIKE)
    return found[0] if found else quote
