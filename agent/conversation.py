"""A stored conversation, which takes messages and gives replies."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any, Self, cast

import langsmith
from filelock import FileLock, Timeout
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from agent.analyzer import with_account
from agent.analyzer.comparisons import comparisons, scenario_handover
from agent.asides import Asides
from agent.graph import build_graph
from agent.lookups.desk import UsersDesk
from agent.lookups.naming import checked
from agent.models.interface import Model
from agent.problem import Problem
from agent.read_back import read_back
from agent.reply import Reply
from agent.report import Handover
from agent.scenarios import Notebook
from agent.sessions import Sessions, summarise
from agent.solver import LOCAL, Solver, whereabouts
from agent.state import Account, Message, State
from agent.steps import Steps
from ontology.errors import InputError, OptalkError
from ontology.saved import Saved

_THREAD: RunnableConfig = {"configurable": {"thread_id": "conversation"}, "recursion_limit": 12}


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
        desk = UsersDesk(self._services, sessions.folder.parent)
        self._steps = Steps(model, Asides(model, sessions, session), stage, solver, desk)
        with ExitStack() as opening:
            try:
                self._connection = sessions.connect(session)
                opening.callback(self._connection.close)
                opening.enter_context(
                    FileLock(sessions.path(session).with_suffix(".lock"), timeout=0, thread_local=False)
                )
            except Timeout:
                raise InputError(f"Conversation {session} is open elsewhere. Close it there first.") from None
            except (OSError, sqlite3.Error) as error:
                raise InputError(
                    f"{sessions.path(session)} cannot be opened: {error}. "
                    "Start another conversation, or set OPTALK_HOME."
                ) from None
            saver = SqliteSaver(self._connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))
            self._graph = build_graph(self._steps, saver)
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
        text = message.model_dump_json()
        try:
            waiting = self._graph.get_state(_THREAD).interrupts
            start: Command[Any] | State = Command(resume=text) if waiting else {"message": text}
            summarise(self._connection, self.problem.draft.domain or "", "unfinished", message.text)
            try:
                # An inherited LANGSMITH_TRACING would send the user's words and tables away.
                with langsmith.tracing_context(enabled=False):
                    reply = Reply.model_validate_json(
                        self._graph.invoke(start, _THREAD, durability="sync")["reply"]
                    )
            except OptalkError as error:
                reply = Reply(status="error", domain=self.problem.draft.domain, message=str(error))
            summarise(self._connection, reply.domain or "", reply.status, message.text)
            self._drop_old_checkpoints()
        except sqlite3.Error as error:
            reply = Reply(
                status="error", message=f"The conversation cannot be stored: {error}. Check the disk space."
            )
        return self._signed(reply)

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
        return cast(State, self._graph.get_state(_THREAD).values)

    def _signed(self, reply: Reply) -> Reply:
        with suppress(sqlite3.Error):  # the reply may be the one that reports it
            self._services = dict(self._steps.desk(self._state()).urls)
        model = whereabouts(self._steps.solver, self.model.description, self._services)
        return reply.model_copy(update={"session": self.id, "model": model})

    def _drop_old_checkpoints(self) -> None:
        """Each holds every table, and undo needs only the last. The saver has no pruning of its own."""
        with self._connection:
            for table in ("writes", "checkpoints"):
                self._connection.execute(
                    f"DELETE FROM {table} WHERE checkpoint_id < (SELECT max(checkpoint_id) FROM checkpoints)"
                )
