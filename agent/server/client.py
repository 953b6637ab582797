"""Solves on an OCP server, and trusts none of its plans until they pass the checker here."""

import logging
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import CallToolResult, TextContent
from pydantic import ValidationError

from agent.keys import hidden
from agent.server.addresses import is_loopback
from agent.server.wire import Ran
from ontology.applying import with_edits
from ontology.errors import InputError, OptalkError
from ontology.instance import Instance
from ontology.plan import Plan
from ontology.queries import Finding, Query, WhatIf
from solvers import running
from solvers.progress import News, tell

CONNECT_SECONDS, SILENT_SECONDS = 10, 60
"""A working server reports progress every few seconds, however long the solve."""
TOOL = "run_instance"
_PREAMBLE = f"Error executing tool {TOOL}: "
_REFUSALS = {
    401: "refused the token. Set OPTALK_SERVER_TOKEN to the server's",
    403: "refused the request. Ask its operator why",
    404: "has no MCP endpoint at that path. Check the address",
    413: "refused the problem as too large. Its operator can raise --max-request",
    421: "does not answer to that name. Its operator can add it with --allow-host",
}

# Without a handler, what the SDK logs of a lost connection would be printed beside our one message.
logging.getLogger("mcp").addHandler(logging.NullHandler())


class ServerError(OptalkError):
    """The server cannot be reached, or refuses. Nothing is solved here in its place."""


@dataclass(frozen=True)
class Remote:
    url: str
    token: str = field(default="", repr=False)

    @property
    def place(self) -> str:
        parts = urlsplit(self.url)
        exposed = parts.scheme == "http" and not is_loopback(parts.hostname or "")
        return f"{self.url} (your problem and its tables go there{', unencrypted' * exposed})"

    def solve(self, instance: Instance) -> Plan:
        plan = self._run(instance=instance).plan
        if plan is None:
            raise self._error("sent no plan. Check that it is an Optalk server of this version")
        return plan.model_copy(update={"verified": False})

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        ran = self._run(instance=instance, plan=plan, query=query)
        if ran.misfit:
            raise InputError(ran.misfit)
        if (finding := ran.finding) is None:
            raise self._error("sent no answer. Check that it is an Optalk server of this version")
        asked = query.instance if isinstance(query, WhatIf) else instance
        if finding.plan:
            finding.plan = running.verify(with_edits(asked, finding.edits), finding.plan)
        for repair in finding.repairs:
            repair.plan = running.verify(with_edits(asked, repair.edits), repair.plan)
        return finding

    def _run(self, **given: Any) -> Ran:
        arguments = {name: each.model_dump(mode="json") for name, each in given.items()}
        statuses: list[int] = []
        try:
            # In a thread of its own, because a notebook already runs an event loop in this one.
            with anyio.from_thread.start_blocking_portal() as portal:
                result = portal.call(self._call, arguments, statuses)
        except Exception as error:
            raise self._error(_why(error, statuses)) from None
        if result.is_error:
            said = " ".join(block.text for block in result.content if isinstance(block, TextContent))
            said = hidden(said.removeprefix(_PREAMBLE), [self.token])
            raise ServerError(f"The server at {self.url} says: {said}")
        try:
            return Ran.model_validate(result.structured_content)
        except ValidationError:
            raise self._error("sent what cannot be read. Check that it runs this version of Optalk") from None

    async def _call(self, arguments: dict[str, Any], statuses: list[int]) -> CallToolResult:
        async def note(response: httpx2.Response) -> None:
            statuses.append(response.status_code)

        async def heard(progress: float, total: float | None, message: str | None) -> None:
            """Asking for progress is what makes the server send it."""
            if message and message.startswith("Solving: "):
                tell(News(message[:200]))

        http = httpx2.AsyncClient(
            headers={b"Authorization": f"Bearer {self.token}".encode()} if self.token else {},
            timeout=httpx2.Timeout(SILENT_SECONDS, connect=CONNECT_SECONDS),
            event_hooks={"response": [note]},
            trust_env=not is_loopback(urlsplit(self.url).hostname or ""),  # no proxy for this machine
        )
        transport = streamable_http_client(self.url, http_client=http, max_sse_event_size=None)
        async with http, Client(transport, validate_tool_results=False) as client:
            return await client.call_tool(TOOL, arguments, progress_callback=heard)

    def _error(self, what: str) -> ServerError:
        return ServerError(f"The server at {self.url} {hidden(what, [self.token])}, then try again.")


def _why(error: BaseException, statuses: list[int]) -> str:
    if statuses and statuses[-1] >= 300:
        return _REFUSALS.get(statuses[-1], f"answered with HTTP {statuses[-1]}. Check the address")
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    reason = str(error).rstrip(".") or type(error).__name__
    what = "broke off" if statuses else "cannot be reached"
    return f"{what} ({reason}). Check the address, and that optalk serve --http runs there"
