"""Streamable HTTP: who may connect, and the listening itself."""

import hmac
import signal
import socket
from contextlib import suppress
from dataclasses import dataclass, field

import psutil
import uvicorn
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from agent.server.addresses import PATH, bracketed, is_loopback
from agent.server.logs import log
from agent.server.tools import Tools
from ontology.errors import InputError
from ontology.tables.limits import MEGABYTE

HEALTH = "/health"
SHORTEST_TOKEN = 16
_LOCAL = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class Door:
    """Raises InputError if it would let other machines in without a token."""

    host: str = "127.0.0.1"
    names: tuple[str, ...] = ()
    """Other host names by which callers reach the server, as through a proxy."""
    origins: tuple[str, ...] = ()
    token: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        outside = [name for name in (self.host, *self.names) if not is_loopback(name)]
        if outside and len(self.token) < SHORTEST_TOKEN:
            raise InputError(
                f'Other machines can reach "{outside[0]}", so callers need a token. '
                f"Set OPTALK_SERVER_TOKEN to a secret of {SHORTEST_TOKEN} characters or more, "
                "such as one from: openssl rand -hex 32"
            )

    @property
    def security(self) -> TransportSecuritySettings:
        """Always given, because the SDK turns its checks off for any address but loopback."""
        everywhere = _own_names() if self.host in ("0.0.0.0", "::") else [self.host]
        hosts = [bracketed(name) for name in (*_LOCAL, *everywhere, *self.names)]
        return TransportSecuritySettings(
            allowed_hosts=[f"{host}{port}" for host in hosts for port in ("", ":*")],
            allowed_origins=[
                *(f"http://{bracketed(name)}:*" for name in _LOCAL if is_loopback(self.host)),
                *(origin.rstrip("/") for origin in self.origins),
            ],
        )


def application(tools: Tools, door: Door) -> ASGIApp:
    async def health(_: Request) -> Response:
        return JSONResponse((await tools.health()).model_dump())

    server = tools.server()
    server.custom_route(HEALTH, methods=["GET"])(health)
    app = server.streamable_http_app(
        streamable_http_path=PATH,
        max_request_body_size=tools.limits.request * MEGABYTE,
        transport_security=door.security,
    )
    return _Bearer(app, door.token) if door.token else app


def listen(tools: Tools, door: Door, port: int) -> None:
    family = socket.AF_INET6 if ":" in door.host else socket.AF_INET
    try:
        listener = socket.create_server((door.host, port), family=family)
    except OSError as error:
        raise InputError(
            f"Cannot listen on {door.host}, port {port}: {error.strerror}. Give another --host or --port."
        ) from None
    config = uvicorn.Config(
        application(tools, door), log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=2
    )
    # uvicorn raises the signal again once it has stopped. Left to kill us, it would lose the last log lines.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with listener, suppress(KeyboardInterrupt):
        log("listening", url=f"http://{bracketed(door.host)}:{listener.getsockname()[1]}{PATH}")
        uvicorn.Server(config).run([listener])


class _Bearer:
    """The SDK's own check wants an OAuth issuer, and sends callers to look for one."""

    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self.token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] == HEALTH or self._admits(Headers(scope=scope)):
            await self.app(scope, receive, send)
        else:
            refusal = PlainTextResponse("A bearer token is needed.", 401, {"WWW-Authenticate": "Bearer"})
            await refusal(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(given.encode("latin-1"), self.token)


def _own_names() -> list[str]:
    addresses = [each for card in psutil.net_if_addrs().values() for each in card]
    numeric = [each.address for each in addresses if each.family in (socket.AF_INET, socket.AF_INET6)]
    return [socket.gethostname(), *numeric]
