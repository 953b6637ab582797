"""Addresses, as the server and its client both read them."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from ontology.errors import InputError

PATH = "/mcp"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def bracketed(host: str) -> str:
    """As it stands in a URL."""
    return f"[{host}]" if host.count(":") > 1 and not host.startswith("[") else host


def endpoint(url: str) -> str:
    """A server's full URL. Raises InputError, which does not repeat it: it may hold a password."""
    try:
        parts = urlsplit(url.strip())
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or parts.username or parts.password or parts.query:
        raise InputError(
            f"The server's address is not a plain URL. Write it as http://127.0.0.1:8000{PATH}, "
            "and put any token in OPTALK_SERVER_TOKEN."
        )
    return parts._replace(path=parts.path.rstrip("/") or PATH).geturl()
