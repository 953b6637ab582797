"""From each kind of follow-up to its answer."""

import re
from collections.abc import Callable
from dataclasses import replace
from string import ascii_lowercase

from agent.analyzer import keeping, lookup, queries, supposing
from agent.analyzer.no_plan import REPAIR
from agent.analyzer.turn import Outcome, Turn
from agent.followup_commands import COMMANDS
from agent.formulator.formulator import AGREEMENT
from agent.formulator.questions import Followup, read_followup
from agent.formulator.questions.wording import MAY_SUPPOSE, requests, supposes
from agent.formulator.sayings import asks_or_tells, says_one
from agent.lookups.desk import UsersDesk
from agent.models.interface import Model
from agent.problem import Problem
from agent.reply import Reply
from agent.scenarios import Notebook, Subject
from agent.solver import Solver
from agent.state import Message, Solved, State
from ontology.errors import InputError

_ANSWERS: dict[str, Callable[[Turn], Outcome]] = {
    "what_if": supposing.what_if,
    "sweep": supposing.sweep,
    "why": queries.why,
    "by_hand": queries.by_hand,
    "limits": queries.limits,
    "diagnose": queries.diagnosis,
    "today": queries.today,
    "soften": queries.soften,
    "priorities": queries.priorities,
    "curve": queries.curve,
    "lookup": lookup.look_up,
    "list": keeping.listing,
    "compare": keeping.compare,
    "adopt": keeping.adopt,
    "bound": queries.bound,
}
_BARE_NUMBER = re.compile(
    r"(?i)\W*(?:(?:at most|at least|up to|max|min|about|say|only|it['’]?s)\W+)*-?\d[\d.,]*\W*"
)


def read(model: Model, state: State, base: Subject | None) -> Followup | None:
    """None for a message that states or changes the problem."""
    message = Message.model_validate_json(state["message"])
    if base is None or (message.domain or base.instance.domain) != base.instance.domain:
        if (command := message.text.partition(" ")[0].lower()) in COMMANDS:
            raise InputError(f"{command} needs a plan, and there is none yet. Finish describing the problem.")
        return None
    if (repair := _repair_taken(state, message)) is not None:
        return Followup(kind="adopt", repair=repair)
    if base.plan.status == "unbounded" and _BARE_NUMBER.fullmatch(message.text):
        return Followup(kind="bound", text=message.text)
    if _is_of_trials(message.text, base.problem):
        return None
    notebook = Notebook.open(state.get("notebook"), base)
    followup = read_followup(model, message.text, message.sheets, base, notebook)
    return None if followup.kind == "change" else followup


def answer(
    model: Model, solver: Solver, desk: UsersDesk, state: State, base: Subject
) -> tuple[Outcome, Notebook]:
    """Raises InputError where the follow-up does not fit the problem."""
    account = Solved.model_validate_json(state["solved"]).account
    notebook = Notebook.open(state.get("notebook"), base)
    followup, message = (
        Followup.model_validate_json(state["followup"]),
        Message.model_validate_json(state["message"]),
    )
    diagnosis = account.diagnosis if account else None
    turn = Turn(model, solver, base, diagnosis, notebook, followup, message.sheets, desk.supposing())
    return _answer(turn), notebook


def _is_of_trials(text: str, problem: Problem) -> bool:
    """Where the plan is a trial, several results are no values to try, and a range is one to search in."""
    if not problem.domain.results or text.startswith("/") or supposes(text):
        return False
    stated = requests(text) and not re.search(rf"(?i)\b(sweep|{MAY_SUPPOSE})", text)
    return asks_or_tells(text, problem) or (stated and says_one(text, problem))


def _repair_taken(state: State, message: Message) -> int | None:
    """By its letter or its own words, or by a yes to the only one, straight after it was offered."""
    asked = Reply.model_validate_json(state["reply"]).questions if state.get("reply") else []
    labels = [label.casefold() for each in asked if each.about == REPAIR for label in each.options]
    said = message.text.casefold().strip(" .!)")
    for index, (letter, label) in enumerate(zip(ascii_lowercase, labels, strict=False)):
        if said in (letter, label.strip(" .!)"), *(AGREEMENT if len(labels) == 1 else ())):
            return index
    quoted = [index for index, label in enumerate(labels) if len(said.split()) > 2 and said in label]
    return quoted[0] if len(quoted) == 1 else None


def _answer(turn: Turn) -> Outcome:
    try:
        outcome = _ANSWERS[turn.followup.kind](turn)
    except keeping.Outdated as outdated:
        outcome = _asked_again(turn, outdated.name)
    outcome.reply.followup, outcome.reply.domain = turn.followup.kind, turn.base.instance.domain
    return outcome


def _asked_again(turn: Turn, name: str) -> Outcome:
    """Only a plan that has been shown is adopted, so the scenario is first made anew on today's base."""
    old = turn.notebook.named(name)
    again = Followup.model_validate({"kind": old.kind, "text": f"what if {old.words}", "name": name})
    outcome = _answer(replace(turn, followup=again))
    lead = f"The base has changed since {name} was made, so I have not adopted it, and have asked it again."
    outcome.reply.explanation = f"{lead}\n\n{outcome.reply.explanation}".strip()
    return outcome
