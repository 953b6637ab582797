"""The file of one conversation: its checkpoints, its line in the list, and the files that it was handed."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from typing import cast

from filelock import FileLock, Timeout
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from agent.handed import Handed
from agent.sessions import Sessions
from agent.state import State
from ontology.errors import InputError

THREAD: RunnableConfig = {"configurable": {"thread_id": "conversation"}, "recursion_limit": 12}


class ConversationFile:
    """Its methods raise sqlite3.Error."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.saver = SqliteSaver(connection, serde=JsonPlusSerializer(allowed_msgpack_modules=None))

    def state(self) -> State:
        """As of the last checkpoint. The graph's view adds a killed step's writes, and later drops them."""
        found = self.saver.get_tuple(THREAD)
        return cast(State, found.checkpoint["channel_values"] if found else {})

    def summarise(self, domain: str | None, status: str, title: str) -> None:
        """The first title stays."""
        with self._connection:
            self._connection.execute(
                "INSERT INTO summary VALUES (1, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
                " updated = excluded.updated, domain = excluded.domain, status = excluded.status,"
                " title = iif(title = '', excluded.title, title)",
                (datetime.now().timestamp(), domain or "", status, " ".join(title.split())[:80]),
            )

    def drop_old_checkpoints(self) -> None:
        """Each holds every table, and undo needs only the last. The saver has no pruning of its own."""
        with self._connection:
            for table in ("writes", "checkpoints"):
                self._connection.execute(
                    f"DELETE FROM {table} WHERE checkpoint_id < (SELECT max(checkpoint_id) FROM checkpoints)"
                )

    def add_files(self, files: Sequence[Handed]) -> None:
        with self._connection:
            for each in files:
                self._connection.execute("DELETE FROM files WHERE sheet = ?", [each.sheet])
            for each in files:
                row = each.sheet, os.fsencode(each.path), each.content
                self._connection.execute("INSERT INTO files VALUES (?, ?, ?)", row)

    def files(self) -> list[Handed]:
        rows = self._connection.execute("SELECT sheet, path, content FROM files")
        return [Handed(sheet, os.fsdecode(path), content) for sheet, path, content in rows]


@contextmanager
def opened(sessions: Sessions, session: str) -> Iterator[ConversationFile]:
    """Locked against other processes. Raises InputError."""
    path = sessions.path(session)
    with ExitStack() as held:
        try:
            connection = held.enter_context(closing(sessions.connect(session)))
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False))
            # The tables of 0.2.0 lack this one, and 0.2.0 ignores it, so the format is the same.
            connection.execute("CREATE TABLE IF NOT EXISTS files (sheet, path, content)")
            (file := ConversationFile(connection)).state()
        except Timeout:
            raise InputError(f"Conversation {session} is open elsewhere. Close it there first.") from None
        except (OSError, sqlite3.OperationalError) as error:
            raise InputError(
                f"{path} cannot be opened: {error}. Check the permissions and the disk space, "
                "or set OPTALK_HOME."
            ) from None
        except sqlite3.Error as error:
            raise InputError(f"{path} cannot be opened: {error}. Start another conversation.") from None
        yield file
