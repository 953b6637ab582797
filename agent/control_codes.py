"""Characters that a terminal obeys, or that turn text around. A user's file may hold any of them."""

import re

_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def without_codes(text: str) -> str:
    return _CODES.sub("\ufffd", text.replace("\r\n", "\n"))


def escaped(json: str) -> str:
    """The same value. JSON itself escapes only the first 32."""
    return _CODES.sub(lambda found: f"\\u{ord(found[0]):04x}", json)
