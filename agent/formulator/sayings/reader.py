"""Offers the model the sayings that the words can fill, and leaves the other words for the other readers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import prompts
from agent.formulator.algebra.aptitude import writes_unaided
from agent.formulator.choosing import NONE
from agent.formulator.sayings.effects import Effects, lifted
from agent.formulator.sayings.finding import Finder
from agent.formulator.sayings.fitting import Fit, Sentence
from agent.formulator.sayings.frames import framed
from agent.formulator.sayings.mentions import AMOUNT, DAY, DEGREES, NEW, Mention
from agent.formulator.sayings.presuming import presumption
from agent.formulator.sayings.restating import restated
from agent.formulator.sayings.results import asks_or_tells
from agent.formulator.sayings.spelling_out import spelt_out
from agent.formulator.sayings.superseding import corrected
from agent.formulator.values.evidence import PAST, tidied
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology import units
from ontology.domain import Domain
from ontology.draft import Change
from ontology.edits import SetStart
from ontology.gaps import Gap
from ontology.instance import StartingPlan
from ontology.phrasing import CLOCK
from ontology.plan import Plan
from ontology.quantities import sentences
from ontology.saying import BLANK, Saying, kind_of
from ontology.spots import gathered

CUE = "It means"


def read_sayings(
    model: Model, text: str, problem: Problem, plan: Plan | None, gaps: Sequence[Gap] = ()
) -> tuple[Change, str]:
    """Also the words that are left. `plan` is the present one, from which some sayings plan again.

    `gaps` are the questions that were open before the message.
    """
    if not problem.domain.sayings or not text.strip():
        return Change(), text
    finder, change, left = Finder(text, problem), Change(), []
    asked, earlier = [gap.about for gap in gaps], dict[str, list[Mention]]()
    subjects: list[Mention] = []
    figures: set[str] = set()
    for said in sentences(gathered(tidied(text))):
        sentence, mentions = spelt_out(said, finder, subjects, problem.domain)
        if again := not change.edits and restated(sentence, mentions, finder.mentions, problem):
            change.edits += again[0]
            sentence, mentions = again[1], finder.mentions(again[1])
        subjects, taken = [each for each in mentions if each.is_thing and not each.is_column], list[Fit]()
        if dropped := lifted(sentence, mentions, problem):
            change.edits += dropped
            continue
        whole = Sentence(sentence, mentions, problem.domain)
        fits = _unmerged(list(whole.fits(writes_unaided(model), asked)))
        if not fits and (revised := corrected(sentence, mentions, problem)):
            change.edits += revised
            continue
        for rivals in _statements([*framed(sentence, mentions, problem.domain), *fits]):
            taken += filter(
                None, [_answer(rivals, asked) or _chosen(model, sentence, rivals, problem.domain)]
            )
        # In the order of the words, since a later statement may lean on an earlier one, or replace it.
        for fit in sorted(taken, key=lambda fit: fit.start):
            earlier |= fit.filled
            carried = {name: earlier[name] for name in fit.saying.carries if name in earlier}
            fit = _yielding(fit, figures)
            figures |= {
                key
                for key, value in fit.saying.values.items()
                if any(f"{{{e}}}" in value for e in fit.filled if fit.filled[e])
            }
            change.edits += Effects(
                replace(fit, filled=fit.filled | carried), sentence, problem.after(change)
            ).edits()
            if fit.saying.replans and plan and plan.exists:
                change.edits.append(SetStart(start=StartingPlan(tables=plan.tables)))
        guesses = [] if writes_unaided(model) else whole.presumed(taken)
        known = problem.after(change).draft.values if guesses else {}
        # A day alone is presumed only to give what is still lacking.
        guesses = [
            fit
            for fit in guesses
            if any(each.is_thing for each in fit.mentions)
            or (not plan and known.keys().isdisjoint(fit.saying.values))
        ]
        for rivals in _statements(guesses):
            words, now = sentence[rivals[0].start : rivals[0].end].strip(), problem.after(change)
            likeliest = _asked_of(model, words, [fit.label for fit in rivals], problem.domain)
            rivals.sort(key=lambda fit: fit.label != likeliest)
            start = [SetStart(start=StartingPlan(tables=plan.tables))] if plan and plan.exists else []
            readings = [(e, [*Effects(e, sentence, now).edits(), *start * e.saying.replans]) for e in rivals]
            change.doubts.append(presumption(words, readings))
            taken.append(rivals[0])
        left.append(_without(sentence, taken) if taken else said)
    return change, "\n".join(filter(None, left)) if change.edits or change.doubts else text


def _yielding(fit: Fit, figures: set[str]) -> Fit:
    """What a saying only implies does not replace a figure of the same message: "2 trips, they reload"."""
    if fit.saying.negative is not False:
        return fit
    values = {key: each for key, each in fit.saying.values.items() if "{" in each or key not in figures}
    return replace(fit, saying=fit.saying.model_copy(update={"values": values}))


def _unmerged(fits: Sequence[Fit]) -> list[Fit]:
    """In "A is ill, we start on Monday", the illness does not reach for a day that has its own statement."""
    cued = [fit for fit in fits if not fit.weak and fit.mentions]

    def is_two(fit: Fit) -> bool:
        inner = [each for each in cued if fit.start <= each.start and each.end <= fit.end]
        return any(
            own.end <= other.start and {*own.mentions, *other.mentions} == {*fit.mentions}
            for own in inner
            for other in inner
        )

    return [fit for fit in fits if not is_two(fit)]


def says_one(text: str, problem: Problem) -> bool:
    """Whether the words tell a result, or fill a saying and have a telling cue for it."""
    if not problem.domain.sayings:
        return False
    if asks_or_tells(text, problem):
        return True
    finder, asked = Finder(text, problem), [gap.about for gap in problem.gaps]
    if any(restated(each, finder.mentions(each), finder.mentions, problem) for each in sentences(text)[:1]):
        return True
    return any(
        not fit.weak or fit.saying.answers in asked or (fit.saying.presumed and fit.rank[0] > 1)
        for said in sentences(gathered(tidied(text)))
        for sentence, found in [spelt_out(said, finder, [], problem.domain)]
        for whole in [Sentence(sentence, found, problem.domain)]
        for fit in chain(
            framed(sentence, found, problem.domain), whole.fits(False, asked), whole.presumed([])
        )
    )


def _answer(rivals: Sequence[Fit], asked: Sequence[str]) -> Fit | None:
    """Words with no telling cue answer the first question that they fit."""
    answers = (fit for about in asked for fit in rivals if fit.saying.answers == about)
    return next(answers, None) if rivals[0].weak else None


def _statements(fits: Sequence[Fit]) -> Iterator[list[Fit]]:
    """Each is the best fit that is left, followed by the best of each other saying that explains as much."""
    left = sorted(
        fits,
        key=lambda fit: (fit.rank, not fit.shares_clause, fit.start - fit.end, len(fit.mentions)),
        reverse=True,
    )
    while left:
        best, rivals = left[0], dict[str, Fit]()
        overlapping = [fit for fit in left if fit.start < best.end and best.start < fit.end]
        for fit in overlapping:
            if fit.rank[0] == best.rank[0]:
                rivals.setdefault(fit.label, fit)
        yield list(rivals.values())
        left = [fit for fit in left if fit not in overlapping]


def _chosen(model: Model, sentence: str, rivals: list[Fit], domain: Domain) -> Fit | None:
    """A small model overuses the refusal, so it has one only where the words leave room."""
    best = rivals[0]
    words = sentence[best.start : best.end]
    if writes_unaided(model):
        labels = [*(fit.label for fit in rivals), NONE]
    elif PAST.search(words) and not any(map(PAST.search, best.saying.cues)):
        return None
    else:
        labels = [fit.label for fit in rivals if fit.rank == best.rank]
        labels += [NONE] * (best.weak and best.rank[0] < 2)
    label = _asked_of(model, words, labels, domain)
    return next((fit for fit in rivals if fit.label == label), None)


def _asked_of(model: Model, words: str, labels: Sequence[str], domain: Domain) -> str:
    if len(labels) == 1:
        return labels[0]
    system, form = prompts.render("sayings", about=domain.about), Form([Blank(CUE, labels)])
    return model.fill(Request(system, _examples(domain), words, form)).answers[0][0]


def _examples(domain: Domain) -> list[Exchange]:
    shown = [(_shown(saying), label) for label, saying in domain.sayings.items() if saying.examples]
    shown += [(each["text"], NONE) for each in prompts.examples("sayings")]
    # Sorted by length, so that no run of like labels teaches the model to repeat one.
    return [
        Exchange(text, Form([Blank(CUE)]), [[label]])
        for text, label in sorted(shown, key=lambda each: len(each[0]))
    ]


def _shown(saying: Saying) -> str:
    def sample(blank: re.Match[str]) -> str:
        kind, place = kind_of(saying.blanks[blank[1]]), list(saying.blanks).index(blank[1])
        samples = {
            CLOCK: f"{9 + place}:00",
            DAY: "Friday",
            NEW: "Z9",
            "number": "4",
            AMOUNT: "4",
            DEGREES: "4.512",
        }
        return samples.get(kind) or (f"20 {kind}" if units.measure(kind) else "PQRSTU"[place % 6])

    return BLANK.sub(sample, saying.examples[0])


def _without(sentence: str, taken: Sequence[Fit]) -> str:
    """Where a clause says more than the saying, its names stay, as the rest may be about them."""
    for fit in sorted(taken, key=lambda fit: -fit.start):
        names = [
            sentence[each.start : each.end]
            for each in fit.mentions
            if each.is_thing and fit.shares_clause and not each.is_column
        ]
        sentence = f"{sentence[: fit.start]}{' '.join(names[:1]) or ', '}{sentence[fit.end :]}"
    return re.sub(r"\s*,[\s,]*,\s*(and\b)?", ", ", sentence).strip(" ,;") if taken else sentence
