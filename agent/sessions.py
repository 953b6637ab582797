"""Stored conversations: one SQLite file each, which only its owner can read."""

import re
import secrets
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ontology import private_files
from ontology.errors import InputError

FORMAT = 1
_LISTED = "updated, domain, status, title"
_ID = re.compile(r"[A-Za-z0-9][\w.-]{0,63}", re.ASCII)


@dataclass(frozen=True)
class Summary:
    id: str
    updated: datetime
    domain: str
    status: str
    title: str


class Sessions:
    def __init__(self, home: Path) -> None:
        self.folder = home / "sessions"

    @staticmethod
    def new_id() -> str:
        return f"{datetime.now():%m%d}-{secrets.token_hex(3)}"

    def path(self, session: str) -> Path:
        if not _ID.fullmatch(session):
            raise InputError(
                f'"{session}" cannot name a conversation. Use letters, digits, "-", "_" and ".".'
            )
        return self.folder / f"{session}.sqlite"

    def connect(self, session: str) -> sqlite3.Connection:
        """Creates the conversation if it is new."""
        path = self.path(session)
        if not path.exists():
            private_files.make_folder(self.folder)
            path.touch(mode=0o600)
        connection = sqlite3.connect(path, check_same_thread=False)
        try:
            (found,) = connection.execute("PRAGMA user_version").fetchone()
            if found > FORMAT:
                raise InputError(
                    f"Conversation {session} has format {found}, from a newer Optalk. Upgrade to open it."
                )
            if not found:
                connection.executescript(
                    f"CREATE TABLE IF NOT EXISTS summary (id INTEGER PRIMARY KEY, {_LISTED});"
                    f"PRAGMA user_version = {FORMAT}"
                )
        except BaseException:
            connection.close()
            raise
        return connection

    def summaries(self) -> list[Summary]:
        """The latest first. A file that cannot be read is listed as such."""
        found = []
        for path in self.folder.glob("*.sqlite"):
            try:
                with closing(sqlite3.connect(path)) as connection:
                    if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                        rows = [(path.stat().st_mtime, "", "unreadable", "From a newer Optalk")]
                    else:
                        rows = connection.execute(f"SELECT {_LISTED} FROM summary").fetchall()
            except sqlite3.Error:
                rows = [(path.stat().st_mtime, "", "unreadable", "")]
            found += [Summary(path.stem, datetime.fromtimestamp(updated), *rest) for updated, *rest in rows]
        return sorted(found, key=lambda summary: summary.updated, reverse=True)

    def latest(self) -> str:
        if not (summaries := self.summaries()):
            raise InputError("There is no stored conversation to continue. Run optalk to start one.")
        return summaries[0].id

    def existing(self, session: str) -> str:
        if not self.path(session).exists():
            raise InputError(f'There is no conversation "{session}". optalk sessions lists them.')
        return session
