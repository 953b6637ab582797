"""Keeps keys and passwords out of what is shown and stored."""

import logging
import re
from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from urllib.parse import parse_qsl, unquote, urlsplit

HIDDEN = "***"
TELLING = 8
"""So many characters in a row tell a key from an ordinary word."""


def keys_in(url: str) -> list[str]:
    """Its password and the values of its query, in each spelling that reaches the server."""
    parts = urlsplit(url)
    found = [value for _, value in parse_qsl(parts.query)] + re.findall(r"=([^&]+)", parts.query)
    if secret := parts.password or parts.username:
        pair = unquote(f"{parts.username}:{parts.password or ''}")
        found += [secret, unquote(secret), b64encode(pair.encode()).decode()]
    return found


def hidden(text: str, keys: Iterable[str]) -> str:
    """Servers quote a key back, whole or in part, so each word that holds a telling piece of one goes."""
    for key in filter(None, keys):
        pieces = [re.escape(key[at : at + TELLING]) for at in range(len(key) - TELLING + 1)]
        pattern = rf"(?<!\S)\S*?(?:{'|'.join(pieces)})\S*" if pieces else rf"(?<!\w){re.escape(key)}(?!\w)"
        text = re.sub(pattern, HIDDEN, text)
    return text


@cache
def keep_out_of_logs(url: str) -> None:
    """The HTTP client logs each URL whole, in any program that has turned logging on."""

    def clean(record: logging.LogRecord) -> bool:
        record.msg, record.args = hidden(record.getMessage(), keys), None
        return True

    if keys := keys_in(url):
        logging.getLogger("httpx2").addFilter(clean)
