"""`/export` and `--out`: where to write, and leave to replace what is there."""

import re
import sys
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from agent.export import Consent, export
from agent.report import Handover
from agent.terminal.screen import Screen
from ontology.phrasing import listed

_FLAG = re.compile(r"(^|\s)--overwrite(\s|$)")


def consent(overwrite: bool, may_ask: bool = True) -> Consent | None:
    """The flag gives it. Otherwise only someone at a terminal can."""
    if overwrite:
        return lambda _: True
    return _ask if may_ask and sys.stdin.isatty() and sys.stdout.isatty() else None


def export_command(handover: Handover, argument: str) -> list[Path]:
    """`argument` is what follows /export."""
    name = _FLAG.sub(" ", argument).strip().strip("\"'")
    target = Path(name or f"plan-{datetime.now():%Y%m%d-%H%M%S}").expanduser()
    return export(handover, target, consent(bool(_FLAG.search(argument))))


def _ask(paths: Sequence[Path]) -> bool:
    Screen().say(f"{paths[0].parent} already has {listed([path.name for path in paths], 20)}.")
    try:
        return input(f"Replace {'it' if len(paths) == 1 else 'them'}? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
