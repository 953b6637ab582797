"""One request with a known answer, which tells a working model from a broken one."""

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Model, ModelError, Request


def self_check(model: Model) -> None:
    (example,) = prompts.examples("self_check")
    form = Form([Blank(example["cue"], example["choices"])])
    ((answer,),) = model.fill(Request(example["system"], [], example["text"], form)).answers
    if answer != example["answer"]:
        raise ModelError(f'It answered "{answer}" where "{example["answer"]}" is right. Name another model.')
