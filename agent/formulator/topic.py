"""What a message is for, and which domain a new problem belongs to."""

import re
from collections.abc import Sequence
from typing import Literal

import prompts
from agent.formulator.claims import claims, owners
from agent.formulator.domain_choice import choose_domain, excerpt, is_a_request, stays
from agent.formulator.domain_cues import cued, notated
from agent.formulator.names import named_in
from agent.formulator.sayings import asks_or_tells, says_one
from agent.formulator.values.evidence import cues_in
from agent.models.form import Blank, Form
from agent.models.interface import Exchange, Model, Request
from agent.problem import Problem
from ontology.check.headers import tables_for
from ontology.edits import Edit, RemoveRow
from ontology.quantities import quantities, sentences
from ontology.tables import Sheet

Intent = Literal["change", "agreement", "chat"]
CUE, NEW = "This is", "a new request"
LABELS: dict[Intent, str] = {
    "change": "a change or an answer",
    "agreement": "a go-ahead",
    "chat": "small talk",
}
_QUESTION = re.compile(
    r"\?|^\W*(wh(at|ich|o|om|ose|en|ere|y)s?|how|is|are|does|do|show|tell|explain|list)\b", re.IGNORECASE
)
_NEW_SUBJECT = re.compile(
    r"\b(new|different|other|another|next|separate) (problem|question|thing|one)|forget|something else",
    re.IGNORECASE,
)


def choose_topic(
    model: Model, text: str, sheets: Sequence[Sheet], problem: Problem, named: str | None
) -> tuple[Intent, str | None]:
    """The domain is given only where the message starts a new problem. It is `named`, if the user did."""
    if named and named != problem.draft.domain:
        return "change", named
    if not (named or sheets) and (not problem.started or may_start_anew(text)) and (own := notated(text)):
        return "change", own if own != problem.draft.domain else None
    if problem.started and problem.domain.results:
        given = [each.headers for each in problem.draft.given.values()]
        if all(each.headers in given for each in sheets) if sheets else asks_or_tells(text, problem):
            return "change", None  # a round of trials, in which "the next one" is no new subject
    sheets = [*sheets, *([] if problem.started else problem.draft.sheets.values())]
    held = claims(sheets)
    if not named and (earlier := opening_words(text, problem)) and (sheets or problem.domain.word_problems):
        whole = f"{earlier}\n{text}"
        if not stays(problem.domain.name, whole, sheets, held):
            return "change", choose_domain(model, whole, sheets, held)
        if sheets:
            return "change", None
    called = [each.name for each in cued(text, sheets, held)]
    fitting = called if sheets and called else owners(held)
    if problem.draft.domain in fitting and not (len(fitting) > 1 and _NEW_SUBJECT.search(text)):
        return "change", None
    foreign = fitting and not (problem.started and any(tables_for(each, problem.domain) for each in sheets))
    choices = {NEW: None} if foreign else _choices(text, bool(sheets), problem)
    open_ = len(choices) > 1 and not problem.started
    if open_ and ((called and not _QUESTION.search(text)) or is_a_request(text)):
        choices = {NEW: None}
    label = next(iter(choices))
    if len(choices) > 1:
        headers = [header for sheet in sheets for header in sheet.headers[:12]]
        message = prompts.render(
            "topic_message", text=excerpt(text), headers=headers, ongoing=problem.started
        )
        request = Request(prompts.render("topic"), _examples(), message, Form([Blank(CUE, list(choices))]))
        label = model.fill(request).answers[0][0]
    if intent := choices[label]:
        return intent, None
    return "change", named or choose_domain(model, text, sheets, held)


def opening_words(text: str, problem: Problem) -> str:
    """What was said of a problem that has nothing to solve yet, unless `text` leaves it for another.

    Its domain was chosen on these words alone, so its tables or a second message may correct that.
    """
    draft = problem.draft
    begun = draft.given or draft.rules or draft.objective or draft.found or draft.row_edits
    return "\n".join(draft.words) if problem.gaps and not (begun or may_start_anew(text)) else ""


def in_own_notation(text: str, problem: Problem) -> tuple[list[Edit], str]:
    """The edits that the class reads from the words by itself, and the words that are left."""
    notation = problem.problem_class.notation
    return notation(text, problem.readable.instance) if notation and problem.readable else ([], text)


def may_start_anew(text: str) -> bool:
    """Whether it states a whole problem, or speaks of another one."""
    whole_problem = (
        len(quantities(text)) >= 4
        and re.search(r"(?i)\?|m(ini|axi)mi[sz]", text)
        and (len(sentences(text)) > 2 or "imi" in text)
    )
    return bool(whole_problem or _NEW_SUBJECT.search(text))


def _choices(text: str, has_sheets: bool, problem: Problem) -> dict[str, Intent | None]:
    numbers = (
        len(quantities(text))
        or _counts_one(text, problem)
        or (problem.started and (says_one(text, problem) or bool(in_own_notation(text, problem)[0])))
    )
    intents: list[Intent] = ["change"] if problem.started else []
    if not has_sheets and numbers < (1 if problem.started else 2):
        expected = problem.started and (any(gap.options for gap in problem.gaps) or _is_news(text, problem))
        intents += ["chat"] if not expected or _QUESTION.search(text) else []
        intents += ["agreement"] if problem.started and not expected and len(text.split()) < 7 else []
    choices: dict[str, Intent | None] = {LABELS[intent]: intent for intent in intents}
    if not problem.started or may_start_anew(text):
        choices[NEW] = None
    return choices


def _is_news(text: str, problem: Problem) -> bool:
    """It names a row, a goal or a known kind of requirement. "Joy is at a funeral" is news, however short."""
    rows = [name for table in problem.tables.values() for name in table.names() if name]
    rows += [edit.row for edit in problem.draft.row_edits if isinstance(edit, RemoveRow)]
    domain = problem.domain
    lists = [*domain.beyond.values(), *(goal.cues for goal in domain.goals.values())]
    return bool(named_in(text, rows)) or any(cues_in(text, cues) for cues in lists)


def _counts_one(text: str, problem: Problem) -> bool:
    """As "another van" does."""
    nouns = (
        {noun for spec in problem.domain.parameters.values() for noun in spec.nouns}
        if problem.started
        else set()
    )
    return not nouns.isdisjoint(re.findall(r"\b(?:another|extra|an?) (\w+)", text.lower()))


def _examples() -> list[Exchange]:
    # Sorted by length, so that no run of one label teaches the model to repeat it.
    return [
        Exchange(
            prompts.render("topic_message", text=each["text"], headers=[], ongoing=each["ongoing"]),
            Form([Blank(CUE)]),
            [[LABELS.get(each["intent"], NEW)]],
        )
        for each in sorted(prompts.examples("topic"), key=lambda each: -len(each["text"]))
    ]
