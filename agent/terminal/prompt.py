"""Reads what the user types, with history, pasting and completion. From a pipe it reads lines."""

import asyncio
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.application import run_in_terminal
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings

from agent.terminal.opening import Opening

PROMPT = "> "


class _Completer(Completer):
    def __init__(self, commands: Mapping[str, str], keys: Callable[[], Iterable[str]]) -> None:
        self.commands, self.keys = commands, keys

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if re.fullmatch(r"/\w*", text):
            for name, summary in self.commands.items():
                if name.startswith(text):
                    yield Completion(name, -len(text), display_meta=summary)
        elif key := re.fullmatch(r"/set ([^=]*)", text):
            yield from (
                Completion(f"{name}=", -len(key[1])) for name in self.keys() if name.startswith(key[1])
            )
        elif complete_event.completion_requested:
            typed = (
                text.partition(" ")[2]
                if text.startswith(("/add ", "/export "))
                else re.split(r"\s", text)[-1]
            )
            yield from PathCompleter(expanduser=True).get_completions(Document(typed), complete_event)


class PrivateHistory(FileHistory):
    """It keeps no key that was typed in a URL, and the chat goes on if it cannot be written."""

    def store_string(self, string: str) -> None:
        if "://" in string:
            from agent.lookups.naming import without_keys  # the first prompt does not wait for it

            string = without_keys(string)
        with suppress(OSError):
            (path := Path(str(self.filename))).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            super().store_string(string)


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def reader(
    home: Path, commands: Mapping[str, str], keys: Callable[[], Iterable[str]], opening: Opening
) -> Callable[[], str]:
    """The function that it returns raises EOFError at the end of input.

    The `opening` starts once the prompt is drawn, and is shown above it if it ends before the user's line.
    """
    if not on_terminal():
        opening.start()
        return _piped_line
    bindings = KeyBindings()
    bindings.add("escape", "enter")(lambda event: event.current_buffer.insert_text("\n"))
    session: PromptSession[str] = PromptSession(
        PROMPT,
        history=PrivateHistory(home / "history"),
        completer=_Completer(commands, lambda: keys() if opening.said.done() else []),
        key_bindings=bindings,
        reserve_space_for_menu=4,
    )

    async def open_behind() -> None:
        opening.start()
        if await asyncio.wrap_future(opening.said):
            await run_in_terminal(opening.show)

    def before() -> None:
        if not opening.shown:
            session.app.create_background_task(open_behind())

    return lambda: session.prompt(pre_run=before)


def _piped_line() -> str:
    if not (line := sys.stdin.buffer.readline()):
        raise EOFError
    return line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
