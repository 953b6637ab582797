"""What "yesterday" and "last time" mean: the latest set-up that fits, or else the latest conversation."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

from pydantic import ValidationError

from agent.conversation_file import ConversationFile
from agent.problem import Problem
from agent.sessions import Sessions
from agent.setups.reuse import fits
from agent.setups.setup import Setup
from agent.setups.store import Setups
from ontology.draft import Change
from ontology.errors import InputError
from ontology.tables import Sheet

MOST_CONVERSATIONS = 30


def latest(
    setups: Setups, sessions: Sessions, current: str, sheets: Sequence[Sheet]
) -> tuple[Setup, str] | None:
    """With what to call it."""
    return next((each for each in _newest_first(setups, sessions, current) if fits(each[0], sheets)), None)


def _newest_first(setups: Setups, sessions: Sessions, current: str) -> Iterator[tuple[Setup, str]]:
    for name in setups.names():
        with suppress(InputError):
            setup = setups.load(name)
            yield setup, f'the set-up "{name}" of {setup.saved:%Y-%m-%d %H:%M}, the latest that fits'
    earlier = [
        each
        for each in sessions.summaries()
        if each.id != current and each.domain and each.status != "unreadable"
    ]
    for each in earlier[:MOST_CONVERSATIONS]:
        with suppress(InputError, ValidationError, sqlite3.Error):
            problem = stored_problem(sessions, each.id)
            if not problem.review.gaps:
                title = f"conversation {each.id} of {each.updated:%Y-%m-%d %H:%M}, the latest that fits"
                yield Setup.of(problem, each.updated), title


def stored_problem(sessions: Sessions, session: str) -> Problem:
    """Read without its lock, so that it may be open in another terminal."""
    with closing(sessions.connect(session)) as connection:
        stored = ConversationFile(connection).state().get("changes", [])
    return Problem([Change.model_validate_json(each) for each in stored])


def held_origins(sessions: Sessions, session: str | None) -> list[str]:
    exists = session and sessions.path(session).exists()
    return list(stored_problem(sessions, session).draft.given) if session and exists else []
