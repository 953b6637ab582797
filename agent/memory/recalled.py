"""Remembered values in a review: they are announced, and they give way to a table."""

from collections.abc import Callable
from dataclasses import replace

from ontology.domain import Domain, spoken
from ontology.draft import Draft
from ontology.gaps import Review
from ontology.instance import Instance, Parameter


def with_memory(draft: Draft, domain: Domain, check: Callable[[Draft], Review]) -> Review:
    review = check(draft)
    outranked = [
        name
        for name, given in draft.values.items()
        if is_remembered(given)
        and name in domain.parameters
        and domain.parameters[name].unless in review.instance.tables
    ]
    if outranked:
        review = check(replace(draft, values={k: v for k, v in draft.values.items() if k not in outranked}))
    review.assumptions[:0] = announced(review.instance, domain)
    return review


def announced(instance: Instance, domain: Domain) -> list[str]:
    return [
        f"The {domain.label(name).removeprefix('the ')} is {spoken(given)}, as you asked me to remember"
        + (f" (“{given.source.text}”)" if given.source and given.source.text else "")
        for name, given in instance.parameters.items()
        if is_remembered(given)
    ]


def is_remembered(given: Parameter | None) -> bool:
    return bool(given and given.source and given.source.kind == "memory")
