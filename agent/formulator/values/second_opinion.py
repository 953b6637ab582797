"""Puts words that found no place to the model once more, as a question with two answers.

Among many labels a small model passes over a requirement or a cancellation. Between two it tells them
better, and how sure it is says the rest. So this is only for a model that says how sure it is.
"""

import re
from collections.abc import Sequence
from itertools import groupby

import prompts
from agent.formulator.values.evidence import PAST, is_reference
from agent.formulator.values.offer import Meaning
from agent.formulator.values.parts import Part
from agent.formulator.values.rows import rows_in, spellings
from agent.formulator.values.tone import asks, keeps
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request

CUE, MOST_ASKED = "It is", 6
FEWEST_WORDS, FEWEST_BESIDE_A_VALUE = 4, 6
SURE_OF_CHAT, SURE_OF_DROPPED = 0.88, 0.85
"""The first is high because a requirement that is passed over costs more than a question."""

_SCRAP = re.compile(r"(?i)^(for|per|plus|to|of|from|out of|so|because|as|since) |\b\d{3,}\W*$|\byears\b")
_OF_THE_TASK = re.compile(
    r"(?i)\b(attach|enclos|here(['’]?s| is| are)|below|file|sheet|column|list\b|table|export|number \d)"
    r"|^\W*((please|pls|kindly|just|now|then|and) )*"
    r"(work out|calculate|plan|schedule|solve|sort|suggest|need)\b"
)
"""Talk of the files, and asking for the plan itself."""


def reconsidered(
    model: Model, found: Sequence[Part], meant: Sequence[Meaning], *, opening: bool
) -> list[Meaning]:
    """The meanings, with those of each idle run of clauses changed where the model now sees more in it.

    The first words of an `opening` message are the request itself, which is no condition on the plan.
    """
    idle = [each.kind in ("nothing", "unused") and not each.name for each in meant]
    changed = {row for part, free in zip(found, idle, strict=True) if not free for row in part.rows}
    explained = {part.sentence for part, each in zip(found, meant, strict=True) if each.kind == "remove"}
    groups = groupby(range(len(found)), key=lambda at: (idle[at], found[at].sentence))
    runs = [list(run) for (free, sentence), run in groups if free and sentence not in explained]
    result, request = list(meant), idle.index(False) if False in idle else len(idle)
    for run in runs[:MOST_ASKED]:
        own = [found[at] for at in run]
        words = ", ".join(dict.fromkeys(part.clause.strip() for part in own))
        named = [at for at in run if found[at].named]
        if asks(words) or not changed.isdisjoint(row for part in own for row in part.rows):
            continue
        if named and not any(part.quantity for part in own) and _is_dropped(model, words, found[named[0]]):
            result[named[0]] = Meaning("remove", doubted=True)
        elif not (opening and run[0] < request) and _may_demand(own, words) and _is_condition(model, words):
            result[run[0]] = Meaning("unsupported")
    return result


def _may_demand(own: Sequence[Part], words: str) -> bool:
    """Not a reference, a scrap left beside a value, nor what is said of the task or of the past."""
    alone = len(words) >= len(own[0].sentence) - len(own)
    size = sum(len(part.text.split()) for part in own)
    if size < max(len(words.split()), FEWEST_WORDS if alone else FEWEST_BESIDE_A_VALUE) or _SCRAP.search(
        words
    ):
        return False
    return not (any(map(is_reference, own)) or PAST.search(words) or _OF_THE_TASK.search(words))


def _is_dropped(model: Model, words: str, part: Part) -> bool:
    for start, end, _ in reversed(rows_in(words, spellings(part.rows), set())):
        words = f"{words[:start].removesuffix('the ')}X{words[end:]}"
    if keeps(words) or re.fullmatch(r"(?i)\W*X( \w+)?\W*", words):
        return False  # a name alone, or "X rang"
    return _chance(model, "row_news", words, "dropped", "kept") >= SURE_OF_DROPPED


def _is_condition(model: Model, words: str) -> bool:
    return _chance(model, "demands", words, "condition", "chat") > 1 - SURE_OF_CHAT


def _chance(model: Model, prompt: str, words: str, label: str, other: str) -> float:
    examples = [
        Exchange(each["text"], Form([Blank(CUE)]), [[each["means"]]]) for each in prompts.examples(prompt)
    ]
    reply = model.fill(Request(prompts.render(prompt), examples, words, Form([Blank(CUE, [label, other])])))
    sure = reply.confidence[0] if reply.confidence else 1.0
    return sure if reply.answers[0][0] == label else 1 - sure
