"""Has the model choose among a few readings that code has built, or refuse them all."""

from collections.abc import Sequence

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request

NONE = "none of these"


def choose(model: Model, prompt: str, message: str, clause: str, labels: Sequence[str]) -> str | None:
    """`prompt` names the template, the template of its message, and the worked examples."""
    examples = [
        Exchange(
            prompts.render(f"{prompt}_message", **each),
            Form([Blank(each.get("clause", each["text"]))]),
            [[each.get("means", NONE)]],
        )
        for each in prompts.examples(prompt)
    ]
    plain = {" ".join(label.split()): label for label in labels}
    form = Form([Blank(clause, [*plain, NONE])])
    ((answer,),) = model.fill(Request(prompts.render(prompt), examples, message, form)).answers
    return plain.get(answer)
