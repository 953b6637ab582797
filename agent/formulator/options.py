"""Has the model pick one of a few options, after code has ranked them by the words that they share."""

from collections.abc import Mapping
from typing import TypeVar

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request

Option = TypeVar("Option")
CUE, MOST_OFFERED = "It means", 8


def choose(model: Model, text: str, options: Mapping[str, Option]) -> Option:
    """By label. With one option the model is not asked."""
    labels = list(options)[:MOST_OFFERED]
    if len(labels) == 1:
        return options[labels[0]]
    examples = [
        Exchange(prompts.render("options_message", **each), Form([Blank(CUE)]), [[each["label"]]])
        for each in prompts.examples("options")
    ]
    message = prompts.render("options_message", options=labels, text=text)
    ((label,),) = model.fill(
        Request(prompts.render("options"), examples, message, Form([Blank(CUE, labels)]))
    ).answers
    return options[label]


def best(scores: Mapping[str, float]) -> list[str]:
    """Those that tie for the highest score, if it is above nothing."""
    top = max(scores.values(), default=0)
    return [label for label, score in scores.items() if score == top > 0]
