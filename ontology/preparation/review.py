"""Checks a draft whose sheets were prepared."""

from collections.abc import Callable
from dataclasses import replace

from ontology.draft import Draft
from ontology.errors import InputError
from ontology.gaps import Review


def reviewed(draft: Draft, check: Callable[[Draft], Review]) -> Review:
    """While a step waits for an answer, what is wrong with the half-prepared sheets is not worth asking."""
    prepared = draft.prepared
    try:
        review = check(draft)
    except InputError:
        if not prepared.gaps:
            raise
        review = check(replace(draft, given={}, steps=[], row_edits=[]))
    if prepared.gaps:
        review.gaps = [*prepared.gaps, *draft.doubts.values()]
    review.unused += prepared.unused
    return review
