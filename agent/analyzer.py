"""Explains a plan. Code computes every sentence; the model only chooses and orders them, by letter."""

import re
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_uppercase

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, ModelError, Request
from ontology.plan import Fact, Plan

CUE = "Facts"
MOST_SAID, MOST_OFFERED = 3, 10
NO_FACT = (
    "I have no computed fact that answers that. "
    "Ask about something by its name in the plan, or change the problem."
)


def explain(model: Model | None, facts: Sequence[Fact], plan: Plan) -> str:
    """The decision first, then what limits it. Without a model, the facts keep their class's order."""
    decisions = [fact.text for fact in facts if fact.role == "decision"]
    limits = [fact.text for fact in facts if fact.role == "limit"]
    if model and len(limits) > MOST_SAID:
        with suppress(ModelError):  # a checked plan is not lost for want of an editor
            limits = _chosen(model, limits[:MOST_OFFERED], "", least=2)
    paragraphs = [decisions, limits[:MOST_SAID], plan.notes]
    return "\n\n".join(" ".join(paragraph) for paragraph in paragraphs if paragraph)


def answer(model: Model, facts: Sequence[Fact], question: str) -> str:
    """Facts about the things that the question names are offered first."""

    def named(fact: Fact) -> int:
        return sum(
            bool(re.search(rf"(?i)(?<!\w){re.escape(name.replace('_', ' '))}(?!\w)", asked))
            for name in fact.names
        )

    asked = question.replace("_", " ")
    details = sorted(
        (fact for fact in facts if fact.role == "detail" and named(fact)),
        key=lambda fact: (-named(fact), len(fact.names)),
    )
    offered = details[: MOST_OFFERED // 2] or [fact for fact in facts if fact.role != "detail"]
    texts = [fact.text for fact in offered[:MOST_OFFERED]]
    return " ".join(_chosen(model, texts, question, least=0)) or NO_FACT


def _chosen(model: Model, texts: Sequence[str], question: str, least: int) -> list[str]:
    facts = dict(zip(ascii_uppercase, texts, strict=False))
    examples = [
        Exchange(
            prompts.render("analyzer_message", **each), Form([Blank(CUE, count=(0, 1))]), [each["chosen"]]
        )
        for each in prompts.examples("analyzer")
    ]
    form = Form([Blank(CUE, list(facts), count=(0, MOST_SAID))])
    message = prompts.render("analyzer_message", facts=facts, question=question)
    (letters,) = model.fill(Request(prompts.render("analyzer"), examples, message, form)).answers
    if len(set(letters)) < least:
        letters += list(facts)
    return [facts[letter] for letter in dict.fromkeys(letters)][:MOST_SAID]
