"""What a message is for, and which domain a new problem belongs to."""

import re
from collections.abc import Sequence
from typing import Literal

import prompts
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology.check.headers import matches, tables_for
from ontology.domain import Domain
from ontology.quantities import quantities, sentences
from ontology.tables import Sheet
from solvers.registry import domains

Intent = Literal["change", "question", "agreement", "chat"]
CUE = "This is"
LABELS: dict[Intent, str] = {
    "change": "a change or an answer",
    "question": "a question about the plan",
    "agreement": "a go-ahead",
    "chat": "small talk",
}
_QUESTION = re.compile(r"\?|^\W*(wh\w+|how|is|are|does|do|show|tell|explain|list)\b", re.IGNORECASE)
_REQUEST = re.compile(r"\b(what if|(what|how) about|(can|could|would) (you|we|i)|suppose)\b", re.IGNORECASE)
_NEW_SUBJECT = re.compile(
    r"\b(new|different|other|another|next|separate) (problem|question|thing|one)|forget|something else",
    re.IGNORECASE,
)


def choose_topic(
    model: Model, text: str, sheets: Sequence[Sheet], problem: Problem, has_plan: bool
) -> tuple[Intent, str | None]:
    """The domain is given only where the message starts a new problem."""
    sheets = [*sheets, *([] if problem.started else problem.draft.sheets.values())]
    owners = [
        name for name, domain in domains().items() if any(_plainly_fits(sheet, domain) for sheet in sheets)
    ]
    if len(owners) == 1:
        return "change", None if owners == [problem.draft.domain] else owners[0]
    choices = _choices(text, bool(sheets), problem, has_plan)
    if len(choices) == 1:
        return next(iter(choices.values()))
    headers = [header for sheet in sheets for header in sheet.headers[:12]]
    message = prompts.render("topic_message", text=_excerpt(text), headers=headers, ongoing=problem.started)
    request = Request(prompts.render("topic"), _examples(), message, Form([Blank(CUE, list(choices))]))
    return choices[model.fill(request).answers[0][0]]


def _excerpt(text: str) -> str:
    """A long message shows its subject at the start and its question at the end."""
    words = text.split()
    return text if len(words) <= 60 else " ".join([*words[:35], "...", *words[-20:]])


def _plainly_fits(sheet: Sheet, domain: Domain) -> bool:
    return any(
        len({match.column for match in matches(sheet, name, domain.tables[name])})
        >= min(3, max(len(sheet.headers), 2))
        for name in tables_for(sheet, domain)
    )


def _choices(
    text: str, has_sheets: bool, problem: Problem, has_plan: bool
) -> dict[str, tuple[Intent, str | None]]:
    numbers = len(quantities(text))
    intents: list[Intent] = ["change"] if problem.started else []
    if has_plan and not has_sheets and _QUESTION.search(text) and not (numbers and _REQUEST.search(text)):
        intents.append("question")
    if not has_sheets and numbers < (1 if problem.started else 2):
        answers_expected = problem.started and any(gap.options for gap in problem.gaps)
        intents += ["chat"] if not answers_expected or _QUESTION.search(text) else []
        intents += ["agreement"] if problem.started and not answers_expected and len(text.split()) < 7 else []
    choices: dict[str, tuple[Intent, str | None]] = {LABELS[intent]: (intent, None) for intent in intents}
    whole_problem = (
        numbers >= 4
        and re.search(r"(?i)\?|m(ini|axi)mi[sz]", text)
        and (len(sentences(text)) > 2 or "imi" in text)
    )
    if not problem.started or whole_problem or _NEW_SUBJECT.search(text):
        choices |= {_label(domain): ("change", name) for name, domain in domains().items()}
    return choices


def _label(domain: Domain) -> str:
    return f"a new request: {domain.about}"


def _examples() -> list[Exchange]:
    openers = [(text, False, _label(domain)) for domain in domains().values() for text in domain.openers]
    others = [(each["text"], each["ongoing"], LABELS[each["intent"]]) for each in prompts.examples("topic")]
    # Sorted by length, so that no run of one label teaches the model to repeat it.
    return [
        Exchange(
            prompts.render("topic_message", text=text, headers=[], ongoing=ongoing),
            Form([Blank(CUE)]),
            [[label]],
        )
        for text, ongoing, label in sorted(openers + others, key=lambda each: -len(each[0]))
    ]
