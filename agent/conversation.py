"""A stored conversation, which takes messages and gives replies."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any, Self

import langsmith
from langgraph.types import Command

from agent.analyzer import with_account
from agent.analyzer.comparisons import comparisons, scenario_handover
from agent.asides import Asides
from agent.conversation_file import THREAD, opened
from agent.graph import build_graph
from agent.handed import outdated
from agent.lookups.desk import UsersDesk
from agent.lookups.keyring import Keyring
from agent.lookups.naming import checked, without_keys
from agent.lookups.turn import named
from agent.models.interface import Model, ModelError
from agent.problem import Problem
from agent.read_back import read_back
from agent.reply import Reply
from agent.report import Handover
from agent.scenarios import Notebook
from agent.sessions import Sessions
from agent.solver import LOCAL, Solver, whereabouts
from agent.state import Account, Message, State
from agent.steps import Steps
from ontology.errors import InputError, OptalkError
from ontology.saved import Saved
from solvers.children import SolverError

_OLD_SWITCHES = ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER")


class Conversation:
    """Use it in a `with` block: it is locked against other processes until it is closed."""

    def __init__(
        self,
        sessions: Sessions,
        session: str,
        model: Model,
        stage: Callable[[str], None] = lambda _: None,
        solver: Solver = LOCAL,
        services: Mapping[str, str] | None = None,
    ) -> None:
        self.id, self.model = session, model
        self._services = checked(services or {})
        self._keyring = Keyring(sessions.folder.with_name("keys") / f"{session}.json")
        desk = UsersDesk(self._services, sessions.folder.parent, keyring=self._keyring)
        self._steps = Steps(model, Asides(model, sessions, session), stage, solver, desk)
        with ExitStack() as opening:
            self._file = opening.enter_context(opened(sessions, session))
            self._graph = build_graph(self._steps, self._file.saver)
            self._resources = opening.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    @property
    def problem(self) -> Problem:
        return self._steps.problem(self._state())

    def send(self, message: Message) -> Reply:
        """Errors come back as a reply. After one, and after Ctrl-C, every finished step is still stored."""
        before = self._state().get("changes")
        try:
            message = message.model_copy(update={"text": self._keyring.taken_from(message.text)})
            reply = self._turn(message)
        except (OptalkError, sqlite3.Error) as error:
            taken = self._state().get("changes") != before
            reply = Reply(status="error", domain=self.problem.draft.domain, message=_said(error, taken))
        with suppress(sqlite3.Error):  # the turn stands without these
            self._file.summarise(reply.domain, reply.status, without_keys(message.text))
            self._file.drop_old_checkpoints()
        return self._signed(reply)

    def _turn(self, message: Message) -> Reply:
        text, waiting = message.model_dump_json(), self._graph.get_state(THREAD).interrupts
        start: Command[Any] | State = Command(resume=text) if waiting else {"message": text}
        self._file.summarise(self.problem.draft.domain, "unfinished", message.text)
        self._file.add_files(message.files)
        with _untraced():
            return Reply.model_validate_json(self._graph.invoke(start, THREAD, durability="sync")["reply"])

    def standing(self, confirm: bool = False) -> Reply:
        """Where things stand: the reading, with the open questions or the plan. It changes nothing."""
        state = self._state()
        problem, solved = self._steps.problem(state), self._steps.solved(state)
        reply = read_back(problem, confirm=confirm and not solved)
        if solved:
            reply = with_account(reply, solved.plan, solved.account or Account(text=""))
        return self._signed(reply)

    def saved(self) -> Saved:
        state = self._state()
        review, solved = self._steps.problem(state).review, self._steps.solved(state)
        if review.gaps:
            raise InputError(f"There is nothing to export until this is answered: {review.gaps[0].text}")
        return Saved(instance=review.instance, plan=solved.plan if solved else None)

    def handover(self, scenario: str | None = None) -> Handover:
        """All that an export holds, of the base or of a scenario."""
        if scenario and (base := self._steps.base(self._state())):
            return scenario_handover(scenario, base, self.notebook())
        words = self.problem.draft.words
        return Handover.of(self.saved(), self.standing(), words, comparisons(self.notebook()))

    def notebook(self) -> Notebook:
        """The scenarios, and the last comparison and sweep."""
        state = self._state()
        base = self._steps.base(state)
        return Notebook.open(state.get("notebook"), base) if base else Notebook()

    def _state(self) -> State:
        return self._file.state()

    def _signed(self, reply: Reply) -> Reply:
        """With what holds for every reply: the conversation, the model, and files that have changed."""
        self._services = {**self._services, **named(self._state())}
        model = whereabouts(self._steps.solver, self.model.description, self._services)
        stale = outdated(self._file.files(), self.problem.draft.given.values())
        update = {"session": self.id, "model": model, "assumptions": [*stale, *reply.assumptions]}
        return reply.model_copy(update=update)


@contextmanager
def _untraced() -> Iterator[None]:
    """An inherited LANGSMITH_TRACING would send the user's words and tables away.

    With tracing off, LangChain refuses to run at all while one of its older switches is set.
    """
    aside = {name: os.environ.pop(name) for name in _OLD_SWITCHES if name in os.environ}
    try:
        with langsmith.tracing_context(enabled=False):
            yield
    finally:
        os.environ.update(aside)


def _said(error: Exception, taken: bool) -> str:
    """Where the message was not at fault, says whether it took effect: "add a van" must not count twice."""
    said = str(error)
    if isinstance(error, sqlite3.Error):
        said = f"The conversation cannot be stored: {error}. Check the disk space."
    if not isinstance(error, sqlite3.Error | ModelError | SolverError):
        return said
    effect = "been taken in, and /solve carries on" if taken else "changed nothing"
    return f"{said} Your message has {effect}."
