"""Puts words that found no place to the model once more, as a question with two answers.

Among many labels a small model passes over a requirement or a cancellation. Between two it tells them
better, and how sure it is says the rest. So this is only for a model that says how sure it is.
"""

import re
from collections.abc import Sequence
from itertools import groupby

import prompts
from agent.formulator.values.evidence import PAST
from agent.formulator.values.offer import Meaning
from agent.formulator.values.parts import Part
from agent.formulator.values.rows import rows_in, spellings
from agent.formulator.values.tone import asks, keeps
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request

CUE, FEWEST_WORDS, MOST_ASKED = "It is", 3, 6
SURE_OF_CHAT, SURE_OF_DROPPED = 0.88, 0.85
"""The first is high because a requirement that is passed over costs more than a question."""


def reconsidered(model: Model, found: Sequence[Part], meant: Sequence[Meaning]) -> list[Meaning]:
    """The meanings, with those of each idle run of clauses changed where the model now sees more in it."""
    idle = [each.kind in ("nothing", "unused") and not each.name for each in meant]
    changed = {row for part, free in zip(found, idle, strict=True) if not free for row in part.rows}
    explained = {part.sentence for part, each in zip(found, meant, strict=True) if each.kind == "remove"}
    runs = groupby(range(len(found)), key=lambda at: (idle[at], found[at].sentence))
    result = list(meant)
    for run in [list(run) for (free, sentence), run in runs if free and sentence not in explained][
        :MOST_ASKED
    ]:
        own = [found[at] for at in run]
        words = ", ".join(dict.fromkeys(part.clause.strip() for part in own))
        named = [at for at in run if found[at].named]
        if asks(words) or not changed.isdisjoint(row for part in own for row in part.rows):
            continue
        if named and not any(part.quantity for part in own) and _is_dropped(model, words, found[named[0]]):
            result[named[0]] = Meaning("remove", doubted=True)
        elif len(words.split()) >= FEWEST_WORDS and not PAST.search(words) and _is_condition(model, words):
            result[run[0]] = Meaning("unsupported")
    return result


def _is_dropped(model: Model, words: str, part: Part) -> bool:
    for start, end, _ in reversed(rows_in(words, spellings(part.rows), set())):
        words = f"{words[:start]}X{words[end:]}"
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
