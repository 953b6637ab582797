"""Errors whose message is written for the user."""

import os
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from pydantic import ValidationError


class OptalkError(Exception):
    """Shown as it stands, with no traceback, so it names the place, the value and the remedy."""


class InputError(OptalkError):
    """A file, a cell, a setting or a line of algebra cannot be read."""

    @classmethod
    def from_validation(cls, subject: str, error: "ValidationError") -> Self:
        problem = error.errors()[0]
        place = ", at " + ".".join(map(str, problem["loc"])) if problem["loc"] else ""
        plain = place and isinstance(problem["input"], str | int | float)
        value = f' (it is "{str(problem["input"])[:60]}")' if plain else ""
        return cls(f"{subject}{place}: {problem['msg']}{value}. Correct it and try again.")


def described(error: Exception) -> str:
    """Any error as one message. With OPTALK_DEBUG set, one that is not meant for users is raised again."""
    if isinstance(error, OptalkError):
        return str(error).encode(errors="replace").decode()  # a file's name may be bytes that are no text
    if isinstance(error, OSError):
        return f"{error}. Check the path, its permissions and the disk space."
    if os.environ.get("OPTALK_DEBUG"):
        raise error
    return (
        f"Optalk has a fault ({type(error).__name__}: {error}). Your work is kept. "
        "OPTALK_DEBUG=1 shows where."
    )
