"""Which domain a new problem belongs to. Code makes a short list, and the model chooses within it.

The prompt's opening is fixed, and the rest names at most a few domains, however many are installed.
"""

from collections.abc import Sequence
from functools import cache

import prompts
from agent.formulator.claims import Claims, claims
from agent.formulator.domain_cues import notated
from agent.formulator.domain_signs import Signs
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from ontology.domain import Domain
from ontology.tables import Sheet
from solvers import registry

CUE, UNCLEAR = "This is", "unclear"
MOST_OFFERED = 3
SURE = 0.7
"""Below this probability, a choice between two domains is put to the user."""
CLOSE, STAYING = 1.0, 3.0
"""In points of score: a lead that settles nothing, and one that moves a problem which has only begun."""
FAINT, PLAIN = 2.0, 6.0
"""A score that says nothing, and one that small talk does not reach."""


class Undecided(Exception):
    """More than one domain fits, and only the user can say which. The likeliest is first."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = list(names)


def choose_domain(model: Model, text: str, sheets: Sequence[Sheet], held: Claims | None = None) -> str:
    """Raises Undecided, though never over a word problem. `held` are the claims, if they are at hand."""
    if not sheets and (own := notated(text)):
        return own
    signs = Signs(text, sheets, held or claims(sheets))
    scores = signs.ranking(list(registry.domains().values()))
    listed = _leading(scores)
    general = next((each for each in registry.domains().values() if each.word_problems), None)
    if general and max(scores.values()) < FAINT:
        return general.name
    if general and general in listed and len(listed) > 1:
        # A small model drifts to whichever shares the problem's subject, so it is not asked.
        rivals = [each for each in listed if each is not general]
        first = listed[0] if model.guided else _chosen(model, text, sheets, [rivals[0], general])[0]
        listed = [general] if first is general else rivals
    return _one_of(model, text, sheets, listed, scores)


def shortlist(text: str, among: Sequence[Domain]) -> list[Domain]:
    """The few that some words speak for the most. Where they speak for none, none."""
    scores = Signs(text, [], claims([])).ranking([each for each in among if not each.word_problems])
    return _leading(scores) if max(scores.values(), default=0) >= FAINT / 2 else []


def is_a_request(text: str) -> bool:
    """Whether the words speak so plainly for some domain that they are no small talk."""
    return max(map(Signs(text, [], claims([])).score, registry.domains().values())) >= PLAIN


def stays(name: str, text: str, sheets: Sequence[Sheet], held: Claims) -> bool:
    """Whether a domain that was chosen on less evidence still fits."""
    signs = Signs(text, sheets, held)
    best = max(map(signs.score, registry.domains().values()))
    return held[name].explains or signs.score(registry.domain(name)) + STAYING >= best


def excerpt(text: str) -> str:
    """A long message shows its subject at the start and its question at the end."""
    words = text.split()
    return text if len(words) <= 60 else " ".join([*words[:35], "...", *words[-20:]])


def _leading(scores: dict[str, float]) -> list[Domain]:
    best = max(scores.values())
    return [registry.domain(name) for name, score in scores.items() if score > best - CLOSE][:MOST_OFFERED]


def _one_of(
    model: Model, text: str, sheets: Sequence[Sheet], listed: list[Domain], scores: dict[str, float]
) -> str:
    if len(listed) == 1:
        return listed[0].name
    # A small model is sure of itself even in a tie, so it may only confirm a lead.
    if not model.guided or scores[listed[0].name] > scores[listed[1].name]:
        chosen, confidence = _chosen(model, text, sheets, listed, UNCLEAR)
        if chosen and confidence >= SURE and (chosen is listed[0] or not model.guided):
            return chosen.name
    raise Undecided([each.name for each in listed])


def _chosen(
    model: Model, text: str, sheets: Sequence[Sheet], listed: Sequence[Domain], *more: str
) -> tuple[Domain | None, float]:
    abouts = [" ".join(each.about.split()) for each in listed]
    offers = {
        _label(about if abouts.count(about) == 1 else f"{about} ({each.name})"): each
        for about, each in zip(abouts, listed, strict=True)
    }
    headers = [header[:40] for sheet in sheets[:3] for header in sheet.headers[:12]]
    message = prompts.render("domain_message", text=excerpt(text), headers=headers, kinds=abouts)
    reply = model.fill(
        Request(prompts.render("domain"), _examples(), message, Form([Blank(CUE, [*offers, *more])]))
    )
    return offers.get(reply.answers[0][0]), min(reply.confidence, default=1)


def _label(about: str) -> str:
    return f"a new request: {about}"


@cache
def _examples() -> list[Exchange]:
    return [
        Exchange(
            prompts.render("domain_message", **{"headers": [], **each}),
            Form([Blank(CUE)]),
            [[_label(each["kind"]) if "kind" in each else UNCLEAR]],
        )
        for each in prompts.examples("domain")
    ]
