"""A conversation, held from Python."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from agent.api.solution import Solution
from agent.reply import Reply
from ontology.configuration import at_home
from ontology.errors import InputError


class Conversation:
    """Stored as the chat's are, and locked until it is closed: use it in a `with` block.

    `session` carries that conversation on, or starts it. Settings that are not given come from `OPTALK_*`
    and the TOML file. `progress` hears each stage, and news of a model's download.
    """

    def __init__(
        self,
        session: str | None = None,
        *,
        domain: str | None = None,
        model: str | None = None,
        base_url: str | None = None,
        api_key: str | None = None,
        server: str | None = None,
        home: str | os.PathLike[str] | None = None,
        progress: Callable[[str], None] = lambda _: None,
    ) -> None:
        from agent import conversation
        from agent.models.choice import choose_model
        from agent.sessions import Sessions
        from agent.settings import load_settings
        from agent.solver import choose_solver, whereabouts
        from solvers import registry

        settings = load_settings(model=model, base_url=base_url, api_key=api_key, server=server, home=home)
        self._home = settings.home
        self._domain = domain and registry.domain(domain).name
        sessions, reader = Sessions(settings.home), choose_model(settings, progress)
        self.id, self._solver = session or sessions.new_id(), choose_solver(settings)
        self.description = whereabouts(self._solver, reader.description, settings.services)
        """Which model reads the words, and where words and data go."""
        self._held = conversation.Conversation(
            sessions, self.id, reader, progress, self._solver, settings.services
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._held.close()

    def send(
        self,
        text: str = "",
        *,
        files: Sequence[str | os.PathLike[str]] = (),
        tables: Mapping[str, Any] | None = None,
        yes: bool = False,
        simulator: Callable[[dict[str, Any]], Any] | None = None,
        measure: Callable[[dict[str, Any]], Any] | None = None,
        runs: int | None = None,
    ) -> Reply:
        """One turn, as `optalk ask` takes it. A file is opened only if it is in `files` or `tables`."""
        from agent.api.sheets import read_table
        from agent.attachments import compose
        from agent.simulating import Attached, simulated_turn

        paths = [files] if isinstance(files, str | os.PathLike) else files
        message = compose(text, [Path(path) for path in paths], self._domain, opens_named=False)
        message.sheets += [read_table(name, table) for name, table in (tables or {}).items()]
        message.yes = yes
        with at_home(self._home):
            return simulated_turn(self._held, message, Attached(simulator, measure, runs))

    def set(self, key: str, value: Any) -> Reply:
        """Set a value without the model, as /set does."""
        from agent.api.changing import as_typed
        from agent.assignments import as_edit

        return self._command(edits=[as_edit(f"{key}={as_typed(value, key)}", self._held.problem)])

    def undo(self) -> Reply:
        return self._command(command="undo")

    def solution(self) -> Solution:
        """The present plan, for questions that need no model, and for export."""
        from agent.api.asking import Decided
        from agent.api.posed import Posed

        saved = self._held.saved()
        if saved.plan is None:
            raise InputError("There is no plan yet. Send an empty message to solve.")
        return Solution.of(
            Decided(Posed(self._held.problem, saved.instance.config), saved.plan, self._solver)
        )

    def _command(self, **parts: Any) -> Reply:
        from agent.state import Message

        with at_home(self._home):
            return self._held.send(Message(**parts))
