"""Plays one case and scores it."""

from collections.abc import Iterator
from dataclasses import dataclass

from agent.cases.compare import Difference, differences, holds
from agent.cases.schema import Case
from agent.cases.user import ScriptedUser
from agent.conversation import Conversation
from agent.reply import Reply


@dataclass(frozen=True)
class Outcome:
    differences: list[Difference]
    """Empty if the case ended right. The gravest is first."""
    domain: str | None
    questions: list[str]
    needless: list[str]
    unasked: list[str]
    """Hidden facts that no question drew out."""
    exchanges: list[tuple[str, Reply]]


def play(case: Case, conversation: Conversation) -> Outcome:
    """The conversation must be a fresh one."""
    user = ScriptedUser(case, conversation)
    user.talk()
    return Outcome(
        differences=list(_faults(user)),
        domain=conversation.problem.draft.domain,
        questions=list(user.asked),
        needless=[text for text, question in user.asked.items() if not user.is_fair(question)],
        unasked=[fact.say or ", ".join(fact.files) for fact in user.untold],
        exchanges=user.exchanges,
    )


def _faults(user: ScriptedUser) -> Iterator[Difference]:
    case, problem, last = user.case, user.conversation.problem, user.exchanges[-1][1]
    if last.status == "error" or (problem.started and not problem.readable):
        failures = (reply.message for _, reply in reversed(user.exchanges) if reply.message)
        yield Difference("failure", next(failures, "a table cannot be read"))
    elif problem.draft.domain != case.domain:
        yield Difference("wrong domain", f"it was taken for {problem.draft.domain or 'no problem at all'}")
    else:
        for words in case.expect.unsupported:
            if not any(holds(text, words) for text in user.unsupported):
                yield Difference("requirement not named", f'"{words}" was not named as unsupported')
        yield from differences(problem, user.conversation.standing(), case.expect)
        yield from (Difference("open question", gap.text) for gap in problem.gaps)
