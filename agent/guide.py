"""Answers about Optalk itself: what it can do, and what one domain needs."""

import re
from collections.abc import Iterator

import prompts
from agent.formulator.domain_choice import shortlist
from agent.problem import Problem
from agent.read_back import read_back
from agent.reply import Reply
from agent.standard_files import read_standard
from ontology.domain import Domain
from ontology.phrasing import listed
from ontology.tables import read_file
from solvers import registry

MOST_HEADERS, MOST_VALUES = 10, 8

_GREETING = r"(?:(?:hi|hello|hey|ok|okay|so|and|please)\b[ ,.!]*)*"
_ABILITIES = (
    r"help(?: me)?|what (?:else |other things )?(?:can|do|could) (?:you|optalk|this|it|i)"
    r" (?:do|solve|plan|handle|optimi[sz]e|ask(?: you)?|say|help(?: me| us)?(?: with)?)"
    r"(?: for (?:me|us)| here)?"
    r"|how can you help(?: me| us)?|(?:who|what) (?:are you|is optalk)"
    r"|(?:what|which) (?:kinds? of |types? of |sorts? of )?(?:problems?|domains)(?: \w+){1,4}"
    r"|(?:list|show)(?: me)?(?: the| your| all)* domains"
)
_NEEDS = (
    r"what (?:\w+ ){0,2}do (?:you|i) need(?: from me| to (?:give|send|tell) you)?"
    r"|(?:what|which) (?:columns|format|headers)(?: \w+){0,5}"
    r"|what should (?:the|my|a) (?:file|table|sheet|spreadsheet)s? (?:look like|have|hold|contain)"
    r"|(?:(?:can|could) you )?(?:(?:show|give) me |do you have |got )?(?:an? |the )?(?:example|demo|sample)"
    r"|how (?:do i|to) (?:start|begin|get started|use (?:you|this|it))|how does (?:this|it) work"
)
_ASKED = re.compile(
    rf"{_GREETING}(?:(?P<abilities>{_ABILITIES})|{_NEEDS})"
    r"(?: (?:for|with|about|on|in|of) (?P<subject>[^\d\n]+?))?(?:,? please)?"
)


def answer(text: str, problem: Problem) -> Reply | None:
    """None unless the whole message is such a question. "Help with a rota" is a request, and no question."""
    asked = _ASKED.fullmatch(text.casefold().strip(" \n.?!")) if len(text) < 200 else None
    if not asked:
        return None
    if subject := asked["subject"]:
        domain = named(subject) or next(iter(shortlist(subject, _domains())), None)
        own = problem.started and not named(subject)  # "what can I do about the late stop?"
        if not domain or own or asked["abilities"] in ("help", "help me"):
            return None
        return _reply(problem, card(domain))
    if problem.started and not asked["abilities"]:
        return _reply(problem, card(problem.domain))
    return _reply(problem, _overview(problem))


def welcome(problem: Problem) -> Reply:
    """For any other message that is about no problem."""
    return _reply(problem, prompts.render("unchanged") if problem.started else _overview(problem))


def named(text: str) -> Domain | None:
    """The domain whose name the words are."""
    return registry.domains().get("-".join(text.casefold().strip(" .?!").split()))


def card(domain: Domain) -> str:
    """What a newcomer needs for a first plan."""
    labels = list(dict.fromkeys(spec.label for spec in domain.parameters.values()))
    return prompts.render(
        "card", domain=domain, tables=list(_example_tables(domain)), values=listed(labels, MOST_VALUES)
    )


def _example_tables(domain: Domain) -> Iterator[str]:
    for path in domain.worked_example()[1] if domain.example else []:
        if not read_standard([path])[1]:
            yield f"{path.name}, in a standard format"
            continue
        for sheet in read_file(path):
            more = ", ..." * (len(sheet.headers) > MOST_HEADERS)
            yield f"{sheet.origin}: {', '.join(sheet.headers[:MOST_HEADERS])}{more}"


def _overview(problem: Problem) -> str:
    return prompts.render(
        "welcome", started=problem.started, domains=_domains(), files=list(problem.draft.sheets)
    )


def _domains() -> list[Domain]:
    return list(registry.domains().values())


def _reply(problem: Problem, text: str) -> Reply:
    """Open questions stay open."""
    reply = read_back(problem) if problem.gaps else Reply(status="answered", domain=problem.draft.domain)
    reply.explanation = text
    return reply
