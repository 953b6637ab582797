"""Which domain a new problem belongs to. Code makes a short list, and the model chooses within it.

The prompt's opening is fixed, and the rest names at most a few domains, however many are installed.
"""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

import prompts
from agent.formulator.word_problems import has_its_tables, is_word_problem, stems
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from ontology.check.headers import is_grid, matches, tables_for
from ontology.check.wide import wide_tables
from ontology.domain import Domain
from ontology.quantities import quantities
from ontology.tables import Sheet
from solvers import registry

CUE, UNCLEAR = "This is", "unclear"
MOST_OFFERED = 3
SURE = 0.7
"""Below this probability, a choice between two domains is put to the user."""
_COUNTED = "a number of "
Evidence = dict[str, dict[str, float]]
"""By domain, the weight of each word and header that speaks for it."""


class Undecided(Exception):
    """More than one domain fits, and only the user can say which. The likeliest is first."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = list(names)


def choose_domain(model: Model, text: str, sheets: Sequence[Sheet]) -> str:
    """Raises Undecided, though never over a word problem."""
    installed, fitting = list(registry.domains().values()), owners(sheets)
    general = next((each for each in installed if each.word_problems), None)
    others = [each for each in installed if each is not general]
    served = [each for each in others if each in fitting or _is_served(each, sheets)]
    listed = shortlist(text, sheets, _unbeaten(text, sheets, served) if fitting else others)
    fit = bool(fitting) or any(_explains(each, sheets) for each in listed[:1])
    verdict = is_word_problem(text, sheets, listed, fit)
    if not listed and (sheets or not general):
        listed = others[:MOST_OFFERED]
    if general and verdict is None:
        # One rival only: against several, a small model drifts to whichever shares the problem's subject.
        verdict = not listed or _chosen(model, text, sheets, [listed[0], general])[0] is general
    return general.name if general and (verdict or not listed) else _one_of(model, text, sheets, listed)


def owners(sheets: Sequence[Sheet]) -> list[Domain]:
    """The domains that know most of some sheet's headers, or three of them."""
    return [
        domain
        for domain in registry.domains().values()
        if any(len(_known(sheet, domain)) >= min(3, max(len(sheet.headers), 2)) for sheet in sheets)
    ]


def shortlist(text: str, sheets: Sequence[Sheet], among: Sequence[Domain]) -> list[Domain]:
    """The few with the most that speaks for them. Where nothing does, none."""
    said = _said(text, sheets)
    # "Field technicians" is also routing, but whoever names it does not mean the domain that it extends.
    passed = {name for each in among if set() < stems([each.name]) <= said for name in _ancestors(each)}
    among = [each for each in among if each.name not in passed]
    found = _evidence(said, sheets, among)
    scores = {name: sum(weights.values()) for name, weights in found.items()}
    best = max(scores.values(), default=0)
    kept = [
        each
        for each in among
        if best
        and scores[each.name] > best / 2
        and not any(_outweighs(other, found[each.name]) for other in found.values())
    ]
    return sorted(kept, key=lambda each: -scores[each.name])[:MOST_OFFERED]


def excerpt(text: str) -> str:
    """A long message shows its subject at the start and its question at the end."""
    words = text.split()
    return text if len(words) <= 60 else " ".join([*words[:35], "...", *words[-20:]])


def _one_of(model: Model, text: str, sheets: Sequence[Sheet], listed: list[Domain]) -> str:
    if len(listed) == 1:
        return listed[0].name
    said = _said(text, sheets)
    found = _evidence(said, sheets, listed)
    first, second = (round(sum(found[each.name].values()), 6) for each in listed[:2])
    # A small model is sure of itself even in a tie, so it may only confirm a lead.
    if len({frozenset(each) for each in found.values()}) > 1 and not (model.guided and first <= second):
        chosen, confidence = _chosen(model, text, sheets, listed, UNCLEAR)
        if chosen and confidence >= SURE and (chosen is listed[0] or not model.guided):
            return chosen.name
    raise Undecided([each.name for each in listed])


def _is_served(domain: Domain, sheets: Sequence[Sheet]) -> bool:
    """One header alone, such as "Worker", makes a table of too many domains to count."""
    telling = any(len(_known(sheet, domain)) > 1 or wide_tables(sheet, domain) for sheet in sheets)
    return telling and has_its_tables(domain, sheets)


def _explains(domain: Domain, sheets: Sequence[Sheet]) -> bool:
    """Whether it has its tables, and a use for half the headers of each."""
    return _is_served(domain, sheets) and all(
        2 * len(_known(sheet, domain)) >= len(sheet.headers) or wide_tables(sheet, domain) for sheet in sheets
    )


def _unbeaten(text: str, sheets: Sequence[Sheet], among: Sequence[Domain]) -> list[Domain]:
    """Without those for which another knows every header, and is named or has the better claim to the tables."""
    said = stems([text])
    known = {each.name: {header for sheet in sheets for header in _known(sheet, each)} for each in among}
    named = {each.name for each in among if set() < stems([each.name]) <= said}
    served = {each.name for each in among if _is_served(each, sheets)}

    def beats(one: str, other: str) -> bool:
        if other in named or not known[one] >= known[other]:
            return False
        more = len(known[one] - known[other])
        return (one in named and more > 0) or (one in served and (other not in served or more > 1))

    return [each for each in among if not any(beats(name, each.name) for name in known)] or list(among)


def _known(sheet: Sheet, domain: Domain) -> set[str]:
    """The headers that the domain knows, one for each of its columns."""
    found = [
        {
            match.column: sheet.headers[match.index]
            for match in matches(sheet, name, domain.tables[name])
            if not match.guessed
        }
        for name in tables_for(sheet, domain)
    ]
    return set(max(found, key=len, default={}).values())


def _evidence(said: set[str], sheets: Sequence[Sheet], among: Sequence[Domain]) -> Evidence:
    """What few of them share weighs the most."""
    found = {
        domain.name: {stem: weight for stem, weight in _words(domain).items() if stem in said}
        | {f"header {header}": 1.0 for sheet in sheets for header in _known(sheet, domain)}
        | ({"all its tables": 2.0} if _is_served(domain, sheets) else {})
        for domain in among
    }
    shared = Counter(key for weights in found.values() for key in weights)
    return {
        name: {key: weight * math.log((len(among) + 0.1) / shared[key]) for key, weight in weights.items()}
        for name, weights in found.items()
    }


def _outweighs(one: dict[str, float], other: dict[str, float]) -> bool:
    """Everything that speaks for the other speaks for the one, and half as much again."""
    return one.keys() > other.keys() and sum(one.values()) > 1.5 * sum(other.values())


def _words(domain: Domain) -> dict[str, float]:
    """A domain that extends another is known by what it adds."""
    parent = registry.domains().get(domain.extends or "")
    nouns = _counted(domain) - (_counted(parent) if parent else set())
    named = stems([domain.name, domain.about, *domain.nouns.values()])
    return (
        dict.fromkeys(stems(domain.openers), 0.3)
        | dict.fromkeys(stems([domain.summary]) | nouns, 0.7)
        | dict.fromkeys(named, 1.0)
        | dict.fromkeys(stems([domain.name]), 2.0)
        | dict.fromkeys((_COUNTED + noun for noun in nouns), 1.5)
    )


def _counted(domain: Domain) -> set[str]:
    return stems(noun for spec in domain.parameters.values() for noun in spec.nouns)


def _ancestors(domain: Domain) -> list[str]:
    names: list[str] = []
    while domain.extends in registry.domains() and domain.extends not in names:
        names.append(domain.extends)
        domain = registry.domains()[domain.extends]
    return names


def _said(text: str, sheets: Sequence[Sheet]) -> set[str]:
    headers = [header for sheet in sheets if not is_grid(sheet) for header in sheet.headers]
    counted = stems(each.noun for each in quantities(text))
    return stems([text, *headers, *(sheet.origin for sheet in sheets)]) | {
        _COUNTED + noun for noun in counted
    }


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
