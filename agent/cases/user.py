"""A scripted user, who takes a case's turns and gives a hidden fact only when asked about it."""

from agent.attachments import compose
from agent.cases.compare import holds
from agent.cases.schema import Case, Hidden, Turn
from agent.conversation import Conversation
from agent.reply import Question, Reply
from agent.state import Message

MOST_CLOSING_TURNS = 12


class ScriptedUser:
    def __init__(self, case: Case, conversation: Conversation) -> None:
        self.case, self.conversation = case, conversation
        self.untold = list(case.hidden)
        self.exchanges: list[tuple[str, Reply]] = []
        self.asked: dict[str, Question] = {}
        """By text, every question that was put."""
        self.unsupported: set[str] = set()
        """The texts of those that name a requirement which cannot be modelled."""

    def talk(self) -> None:
        for turn in self.case.turns:
            self._say(turn)
        for _ in range(MOST_CLOSING_TURNS):
            offered = (self._given_way(question) for question in self._open())
            if not (answer := next(filter(None, offered), None)):
                break
            self._send(Message(text=answer))

    def is_fair(self, question: Question) -> bool:
        return (
            any(_draws_out(question, fact) for fact in self.case.hidden)
            or question.about.startswith(tuple(self.case.may_ask))
            or (
                question.text in self.unsupported
                and any(holds(question.text, words) for words in self.case.expect.unsupported)
            )
        )

    def _say(self, turn: Turn) -> None:
        # Only the case's own files are opened, whatever its words may name.
        sheets = compose("", [self.case.folder / name for name in turn.files]).sheets
        self._send(Message(text=turn.say.strip(), sheets=sheets))

    def _send(self, message: Message) -> None:
        reply = self.conversation.send(message)
        self.exchanges.append((message.text, reply))
        self.asked |= {question.text: question for question in reply.questions}
        if self.conversation.problem.started:
            self.unsupported |= {
                gap.text for gap in self.conversation.problem.gaps if gap.kind == "unsupported"
            }
        for fact in self.untold:
            if any(_draws_out(question, fact) for question in reply.questions):
                self.untold.remove(fact)
                return self._say(fact)
        return None

    def _open(self) -> list[Question]:
        """The last reply need not repeat them, as when it answers an aside."""
        problem = self.conversation.problem
        if not problem.started:
            return self.exchanges[-1][1].questions
        return self.conversation.standing().questions if problem.gaps else []

    def _given_way(self, question: Question) -> str | None:
        """The option of a user who has nothing more to tell."""
        return question.options[0] if question.text in self.unsupported else question.suggested


def _draws_out(question: Question, fact: Hidden) -> bool:
    return question.about.startswith(tuple(fact.about)) or any(
        holds(question.text, each) for each in fact.words
    )
