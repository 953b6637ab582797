"""`optalk memory` and `optalk setups`, and the chat's commands for them and for preparing tables."""

from pathlib import Path
from typing import Annotated

import typer

SPOKEN_COMMANDS = {
    "/prepare": "filter, derive, join or reshape a table: /prepare keep Day = Tuesday",
    "/remember": "keep a value for later conversations: /remember vehicles.count=4",
    "/memory": "list what is remembered",
    "/forget": "forget a fact by its number or key, or all",
    "/save": "save this set-up: /save mondays",
    "/setup": "use a set-up with new files: /setup mondays tue.csv",
    "/setups": "list the set-ups; /setups delete NAME deletes one",
}
"""The conversation reads these itself, so `optalk ask` takes them too."""

memory_app = typer.Typer(rich_markup_mode=None)
setups_app = typer.Typer(rich_markup_mode=None)


def home() -> Path:
    from agent.settings import load_settings

    return load_settings().home


def _say(*lines: str) -> None:
    from agent.terminal.screen import Screen

    Screen().say("\n".join(lines))


@memory_app.callback(invoke_without_command=True)
def memory(context: typer.Context) -> None:
    """List the values that are remembered for new conversations."""
    from agent.memory.store import Memory

    if not context.invoked_subcommand:
        _say(Memory(home()).listing())


@memory_app.command()
def remember(assignment: Annotated[str, typer.Argument(metavar="KEY=VALUE")]) -> None:
    """Remember a value."""
    from agent.memory.store import Memory
    from agent.memory.wishes import typed_fact
    from agent.problem import Problem

    _say(*Memory(home()).remember(typed_fact(assignment, Problem([]))[1]))


@memory_app.command()
def forget(which: Annotated[str, typer.Argument(help='A number from the list, a key, or "all".')]) -> None:
    """Forget a value."""
    from agent.memory.store import Memory

    stored = Memory(home())
    _say(*stored.forget(stored.named(which), which))


@setups_app.callback(invoke_without_command=True)
def setups(context: typer.Context) -> None:
    """List the saved set-ups."""
    from agent.setups.store import Setups

    if not context.invoked_subcommand:
        _say(Setups(home()).listing())


@setups_app.command()
def delete(name: str) -> None:
    """Delete a set-up."""
    from agent.setups.store import Setups

    _say(Setups(home()).delete(name))
