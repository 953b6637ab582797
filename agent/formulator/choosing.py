"""Has the model choose among a few readings that code has built, or refuse them all."""

from collections.abc import Sequence

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request

NONE = "none of these"


def choose(
    model: Model,
    prompt: str,
    sentence: str,
    clause: str,
    labels: Sequence[str],
    refusals: Sequence[str] = (NONE,),
) -> str | None:
    """The label for a clause of the sentence. `prompt` names the template and the worked examples."""
    examples = [
        Exchange(each["text"], Form([Blank(each.get("clause", each["text"]))]), [[each.get("means", NONE)]])
        for each in prompts.examples(prompt)
    ]
    plain = {" ".join(label.split()): label for label in labels}
    form = Form([Blank(clause, [*plain, *refusals])])
    ((answer,),) = model.fill(Request(prompts.render(prompt), examples, sentence, form)).answers
    return plain.get(answer)
