"""Whatever came from a user or a file is printed as text: no markup and no escape codes."""

from rich.text import Text

from agent.control_codes import without_codes


def plain(text: str, style: str = "") -> Text:
    return Text(without_codes(text), style)
