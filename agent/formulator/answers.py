"""Answers to questions that offer options."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

import prompts
from agent.formulator.sayings.days import days_in
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from ontology import units
from ontology.edits import Edit
from ontology.gaps import Gap
from ontology.quantities import quantities

ASKED_AT_ONCE = 3
CUE, NO_ANSWER = "The reply chooses", "not answered"
_CONSENT = re.compile(
    r"(?i)\b(yes|ye[ap]h?|ok(ay)?|fine|sure|alright|without|never ?mind|anyway|go (ahead|on)|carry on"
    r"|ignore|forget|(skip|drop|leave|scrap) (it|that|th[eo]\w*|both|all))\b"
)
_INSISTENCE = re.compile(r"(?i)\b(must|can['’]?t|cannot|essential|(n['’]?t|not) (skip|drop|ignore|forget))\b")
_REPLY = re.compile(
    r"(?i)\b(no|nope|right|correct|wrong|first|second|third|last|former|latter|both"
    r"|it( is|['’]s)|they( are|['’]re))\b"
)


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
    """One request for each question: a small model that sees several gives them all the same answer."""
    examples = [
        Exchange(
            _text(each["question"], each["options"], each["reply"]), Form([Blank(CUE)]), [[each["answer"]]]
        )
        for each in prompts.examples("answers")
    ]
    edits = []
    for gap in gaps[:ASKED_AT_ONCE]:
        if gap.options and _may_answer(text, gap):
            offers = {option.label: option.edits for option in gap.options}
            if gap.kind == "unsupported":
                offers = {"yes": gap.options[0].edits, "no": []}
            message, form = _text(gap.text, list(offers), text), Form([Blank(CUE, [*offers, NO_ANSWER])])
            ((label,),) = model.fill(Request(prompts.render("answers"), examples, message, form)).answers
            edits += offers.get(label, [])
    return edits


def _may_answer(text: str, gap: Gap) -> bool:
    """Clauses that bring new numbers are corrections or data, and are read as such."""
    asked = " ".join([gap.text, *(option.label for option in gap.options)])
    if gap.kind == "unsupported":  # no misreading of other words may waive a requirement
        if not _CONSENT.search(text) or _INSISTENCE.search(text):
            return False
    elif not (
        len(text.split()) <= 2 or _CONSENT.search(text) or _REPLY.search(text) or _words(text) & _words(asked)
    ):
        return False
    dates = [day for *_, days in days_in(text) for day in days if re.search(r"\d", day)]
    if gap.kind != "unsupported" and len(text.split()) <= 4 and any(day not in asked for day in dates):
        return False
    known = {each.value for each in quantities(asked)}
    figures = [each for each in quantities(text) if each.value not in known and each.text != "one"]
    labels = " ".join(option.label for option in gap.options)
    if (
        figures
        and gap.kind != "unsupported"
        and not (_words(text) & _words(labels) or re.match(r"(?i)\W*(yes|no)\b", text))
    ):
        return False
    clauses = [
        clause for clause in re.split(r"[.;,] | and | but ", text) if clause.strip().lower() not in ("no", "")
    ]
    return any(
        all(each.value in known or each.text == "one" for each in quantities(clause)) for clause in clauses
    )


def _words(text: str) -> set[str]:
    """Those that carry meaning, with each unit under one spelling."""
    found = re.findall(r"[^\W\d]+", text.casefold())
    return {units.spelled(word) or word[:5] for word in found if len(word) > 3 or units.spelled(word)}


def _text(question: str, options: Sequence[str], reply: str) -> str:
    return prompts.render("answers_message", question=question, options=options, reply=reply)
