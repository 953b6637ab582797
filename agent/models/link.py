"""One request to an endpoint: bounded in time, and a ModelError that holds no key if it fails."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from agent.keys import hidden, keep_out_of_logs, keys_in
from agent.models.interface import ModelError
from agent.server.addresses import is_loopback

if TYPE_CHECKING:
    import openai

Result = TypeVar("Result")

RETRIES = 2
_MISSHAPEN = (ValueError, AttributeError, LookupError, TypeError)
"""The SDK does not validate a reply."""
_OVERFLOW = re.compile(r"(?i)context[ _](length|size|window)|(prompt|input) is too long")
_SHORTEN = "Send the message in parts, or give the model a longer context."
_REMEDIES = {
    401: "Set OPTALK_API_KEY to a valid key.",
    403: "Set OPTALK_API_KEY to a key that may use this model.",
    404: "Check OPTALK_MODEL, and OPTALK_BASE_URL, which usually ends in /v1.",
    413: _SHORTEN,
    429: "Wait a little, or check your quota.",
}


class BadRequest(ModelError):
    """`complaint` may name an option that the server does not take."""

    complaint = ""


@dataclass(frozen=True)
class Link:
    url: str = field(repr=False)
    key: str = field(repr=False)
    timeout: float
    """Seconds for a request, with all its tries and the waits between them."""

    def __post_init__(self) -> None:
        try:
            address = urlsplit(self.url)
            valid = address.scheme in ("http", "https") and address.hostname and address.port != 0
        except ValueError:
            valid = False
        if not (valid and self.url.isprintable()):
            raise ModelError("The base URL is not a web address. Write it as http://localhost:11434/v1.")
        if not (self.key.isascii() and self.key.isprintable()):
            raise ModelError("The API key holds a line break or a character that no key has. Copy it again.")
        keep_out_of_logs(self.url)

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc.rpartition("@")[2]

    @property
    def local(self) -> bool:
        return is_loopback(urlsplit(self.url).hostname or "")

    def quoted(self, said: str) -> str:
        """The server's own words, fit for a message."""
        return hidden(" ".join(said[:2000].split()), [self.key, *keys_in(self.url)])[:300].rstrip(".")

    def request(self, send: Callable[["openai.AsyncOpenAI"], Awaitable[Result]]) -> Result:
        import anyio.from_thread
        import openai

        # The SDK's timeout starts again with each byte, so only a task that can be cancelled is bounded.
        # It has a thread of its own, because a notebook already runs an event loop in this one.
        try:
            with anyio.from_thread.start_blocking_portal() as portal:
                return portal.call(self._bounded, send)
        except openai.APIStatusError as error:
            failure = self._refusal(error)
        except (openai.OpenAIError, TimeoutError, *_MISSHAPEN) as error:
            failure = ModelError(f"{self.host} {self._fault(error)}")
        raise failure

    async def _bounded(self, send: Callable[["openai.AsyncOpenAI"], Awaitable[Result]]) -> Result:
        import anyio
        import openai

        # Both are always passed, or the SDK would take a key from OPENAI_* and send it to any address.
        key = self.key or "none"
        async with openai.AsyncOpenAI(
            base_url=self.url,
            api_key=key,
            default_headers={"Authorization": f"Bearer {key}"},
            timeout=None,
            max_retries=RETRIES,
            http_client=openai.DefaultAsyncHttpxClient(trust_env=not self.local),  # no proxy for this machine
        ) as client:
            with anyio.fail_after(self.timeout):
                return await send(client)

    def _fault(self, error: Exception) -> str:
        import httpx2
        import openai

        if isinstance(error, TimeoutError):
            return f"did not reply within {self.timeout:g} s. Try again, or raise OPTALK_TIMEOUT."
        if isinstance(error.__cause__, httpx2.ReadError | httpx2.WriteError | httpx2.RemoteProtocolError):
            return "broke off before its reply was whole. Try again, or look at the server's log."
        if isinstance(error, openai.APIConnectionError):
            return "cannot be reached. Start the server, or correct OPTALK_BASE_URL."
        return "did not reply with a chat completion. Check OPTALK_BASE_URL, which usually ends in /v1."

    def _refusal(self, error: "openai.APIStatusError") -> ModelError:
        status, wait = error.status_code, self.quoted(error.response.headers.get("Retry-After", ""))[:40]
        words = str(error.body.get("message", "") if isinstance(error.body, dict) else error.body or "")
        said = "" if status == 401 or words.startswith("<") else self.quoted(words)
        remedy = _REMEDIES.get(status, "Try again, or look at the server's log.")
        if _OVERFLOW.search(error.message):
            remedy = _SHORTEN
        elif wait:
            length = f"of {wait} s" if wait[0].isdigit() else f"until {wait}"
            remedy = f"It asks for a wait {length}. {remedy}"
        message = f"{self.host} answered {status}{': ' * bool(said)}{said}. {remedy}"
        if status != 400:
            return ModelError(message)
        refusal = BadRequest(message)
        refusal.complaint = error.message
        return refusal
