"""Puts facts into a reply. The model chooses and orders them by letter, so no word of its own is shown."""

from collections.abc import Sequence
from contextlib import suppress
from string import ascii_uppercase
from typing import NamedTuple

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, ModelError, Request
from agent.reply import ChosenBy
from ontology.plan import Fact

CUE = "Facts"
LEAST_SAID, MOST_SAID, MOST_OFFERED = 2, 3, 6
LONGEST_PARAGRAPH = 450
OPENING = 7
"""In words."""


class Narration(NamedTuple):
    text: str
    chosen_by: ChosenBy | None


def narrate(
    model: Model | None, facts: Sequence[Fact], notes: Sequence[str] = (), question: str = ""
) -> Narration:
    """Every decision, and then the few limits that matter most. The bare facts keep their own order."""
    decisions = [fact.text for fact in facts if fact.role == "decision"]
    limits = [fact.text for fact in facts if fact.role == "limit"]
    chosen_by: ChosenBy | None = None
    if model and len(limits) > MOST_SAID:
        chosen_by = "fallback"
        with suppress(ModelError):  # a checked plan is not lost for want of an editor
            if len(chosen := _chosen_limits(model, limits, question)) >= LEAST_SAID:
                limits, chosen_by = chosen, "model"
    paragraphs = [decisions, limits[:MOST_SAID], notes]
    return Narration("\n\n".join(_joined(paragraph) for paragraph in paragraphs if paragraph), chosen_by)


def _chosen_limits(model: Model, limits: list[str], question: str) -> list[str]:
    """A small model reads slowly and weighs no figures. The first fact stays, and it picks by openings."""
    if not model.guided:
        return choose_facts(model, limits, question, LEAST_SAID)
    openings = {_opening(text): text for text in limits[1:]}
    chosen = choose_facts(model, list(openings), question, 1)
    return [limits[0], *(openings[each] for each in chosen)]


def _opening(text: str) -> str:
    words = [word for word in text.split() if not any(map(str.isdigit, word))]
    return " ".join(words[:OPENING]).partition(",")[0]


def _joined(sentences: Sequence[str]) -> str:
    """Past a few lines, each fact has a line of its own."""
    return (" " if sum(map(len, sentences)) <= LONGEST_PARAGRAPH else "\n").join(sentences)


def choose_facts(model: Model, texts: Sequence[str], question: str, least: int) -> list[str]:
    facts = dict(zip(ascii_uppercase, texts[:MOST_OFFERED], strict=False))
    examples = [
        Exchange(
            prompts.render("analyzer_message", **each),
            Form([Blank(CUE, count=(0 if each["question"] else 1, 1))]),
            [each["chosen"]],
        )
        for each in prompts.examples("analyzer")
    ]
    form = Form([Blank(CUE, list(facts), count=(least, MOST_SAID))])
    message = prompts.render("analyzer_message", facts=facts, question=question)
    (letters,) = model.fill(Request(prompts.render("analyzer"), examples, message, form)).answers
    return [facts[letter] for letter in dict.fromkeys(letters) if letter in facts][:MOST_SAID]
