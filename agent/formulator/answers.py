"""Answers to questions that offer options."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from ontology.edits import Edit
from ontology.gaps import Gap
from ontology.quantities import quantities

ASKED_AT_ONCE = 3
NO_ANSWER = "not answered"


def accepted(gaps: Sequence[Gap], *, aloud: bool) -> list[Edit]:
    """The suggested answers. A requirement is waived only by a yes typed to that one question."""
    if aloud and len(gaps) == 1 and gaps[0].kind == "unsupported":
        return list(gaps[0].options[0].edits)
    return [edit for gap in gaps[:ASKED_AT_ONCE] for edit in gap.edits_of(gap.suggested)]


def typed_choices(text: str, gaps: Sequence[Gap]) -> list[Edit]:
    """An option's own words, its letter ("b"), or several with their questions' numbers ("1a 2b")."""
    text, asked = text.casefold().strip(" .!"), gaps[:ASKED_AT_ONCE]
    for gap in asked:
        for option in gap.options:
            if option.label.casefold() == text:
                return list(option.edits)
    if not re.fullmatch(r"[a-z]|(\d[a-z][ ,]*)+", text):
        return []
    edits: list[Edit] = []
    for number, letter in re.findall(r"(\d?)([a-z])", text):
        meant = asked[int(number) - 1 : int(number)] if number else [gap for gap in asked if gap.options][:1]
        for gap in meant:
            edits += [
                edit
                for key, option in zip(ascii_lowercase, gap.options, strict=False)
                if key == letter
                for edit in option.edits
            ]
    return edits


def chosen_by_model(model: Model, text: str, gaps: Sequence[Gap]) -> list[Edit]:
    asked = [gap for gap in gaps[:ASKED_AT_ONCE] if gap.options and _may_answer(text, gap)]
    if not asked:
        return []
    form = Form(Blank(gap.text, [*(option.label for option in gap.options), NO_ANSWER]) for gap in asked)
    examples = [
        Exchange(
            _text(each["question"], each["options"], each["reply"]),
            Form([Blank(each["question"])]),
            [[each["answer"]]],
        )
        for each in prompts.examples("answers")
    ]
    question = " ".join(gap.text for gap in asked)
    options = [option.label for gap in asked for option in gap.options]
    reply = model.fill(Request(prompts.render("answers"), examples, _text(question, options, text), form))
    return [edit for gap, (label,) in zip(asked, reply.answers, strict=True) for edit in gap.edits_of(label)]


def _may_answer(text: str, gap: Gap) -> bool:
    """Clauses that bring new numbers are corrections or data, and are read as such."""
    known = {
        each.value for each in quantities(" ".join([gap.text, *(option.label for option in gap.options)]))
    }
    clauses = [
        clause for clause in re.split(r"[.;,] | and | but ", text) if clause.strip().lower() not in ("no", "")
    ]
    return any(
        all(each.value in known or each.text == "one" for each in quantities(clause)) for clause in clauses
    )


def _text(question: str, options: Sequence[str], reply: str) -> str:
    return prompts.render("answers_message", question=question, options=options, reply=reply)
