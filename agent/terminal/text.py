"""Whatever came from a user or a file is printed as text: no markup and no escape codes."""

import re

from rich.text import Text

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def plain(text: str, style: str = "") -> Text:
    return Text(_CONTROL.sub("\ufffd", text), style)
