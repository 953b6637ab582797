"""Where the user's settings are, and the folders that they name for domains."""

import os
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

import platformdirs

from ontology.decoding import STRAIGHTEN, text_of
from ontology.errors import InputError

_home: ContextVar[Path | None] = ContextVar("home", default=None)


def config_file() -> Path:
    return Path(os.environ.get("OPTALK_CONFIG") or platformdirs.user_config_path("optalk") / "config.toml")


def configured() -> dict[str, Any]:
    """What the file holds, if there is one."""
    path = config_file()
    text = text_of(path).replace("\xa0", " ") if path.is_file() else ""
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError(f"{path} is nested too deep. Check its brackets.") from None
    except ValueError as error:
        curly = re.search(r"=[\s\[]*[“„‘]", text)
        remedy = STRAIGHTEN if curly else "Put text in quotes, and a Windows path in single ones."
        remedy = "Give each setting once." if re.search("overwrite|twice", str(error)) else remedy
        raise InputError(f"{path} is not TOML: {error}. {remedy}") from None


def home_folder() -> Path:
    """Where conversations and learned models are kept."""
    named = _home.get() or os.environ.get("OPTALK_HOME") or configured().get("home")
    return Path(str(named)).expanduser() if named else platformdirs.user_data_path("optalk")


@contextmanager
def at_home(folder: Path | None) -> Iterator[None]:
    """For a caller with a home folder of its own. It holds in this thread, and in its solves."""
    before = _home.set(folder or _home.get())
    try:
        yield
    finally:
        _home.reset(before)


def own_domains_folder() -> Path:
    return config_file().with_name("domains")


def domain_folders() -> list[Path]:
    """Those of OPTALK_DOMAINS, or else of the setting `domains`, or else the one beside the settings."""
    if listed := os.environ.get("OPTALK_DOMAINS"):
        return [Path(name).expanduser().absolute() for name in listed.split(os.pathsep) if name]
    named = configured().get("domains")
    if named is None:
        return [own_domains_folder()] if own_domains_folder().is_dir() else []
    names = named if isinstance(named, list) else [named]
    return [config_file().parent / Path(str(name)).expanduser() for name in names]
