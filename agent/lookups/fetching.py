"""One GET of JSON from a service: cached, paced, and bounded in time and size."""

import hashlib
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from agent.keys import hidden, keep_out_of_logs, keys_in
from agent.lookups.naming import shown
from agent.server.addresses import is_loopback
from ontology import private_files
from ontology.errors import OptalkError
from solvers.lookups import Reply, Service

CONNECT_SECONDS, REPLY_SECONDS = 5, 60
LARGEST_REPLY = 20_000_000
KEPT_DAYS = 30
TRIES, LONGEST_WAIT = 3, 30
"""For a service that says that it is busy, and may say for how many seconds."""
_BUSY = (429, 503)


class ServiceError(OptalkError):
    """The service cannot be reached, or refuses. Nothing is guessed in its place."""


class _Kept(BaseModel):
    body: str


@dataclass(frozen=True)
class Fetcher:
    service: Service
    url: str
    folder: Path

    def get(self, path: str, query: Mapping[str, str], shape: TypeAdapter[Reply]) -> Reply:
        parts = urlsplit(self.url)
        both = "&".join(filter(None, [parts.query, urlencode(query, safe=",;")]))
        url = parts._replace(path=parts.path.rstrip("/") + path, query=both, fragment="").geturl()
        file = self.folder / f"{_digest(url)}.json"
        _prune(self.folder, int(time.time() // 3600))
        with suppress(OSError, ValidationError):
            return shape.validate_json(_Kept.model_validate_json(file.read_bytes()).body)
        keep_out_of_logs(self.url)
        status, body = self._patiently(url)
        try:
            reply = shape.validate_json(body) if status in (200, 400) else None
        except ValidationError:
            reply = None
        if reply is None:
            said = hidden(" ".join(body[:2000].split()), keys_in(self.url))[:150] if status == 400 else ""
            what = "sent what cannot be read" if status == 200 else f"answered with HTTP {status} {said}"
            raise self._error(f"{what.strip()}. Check its URL")
        with suppress(OSError):  # then it is fetched again next time
            private_files.write(file, _Kept(body=body))
        return reply

    def _patiently(self, url: str) -> tuple[int, str]:
        for left in reversed(range(TRIES)):
            self._wait_for_turn()
            status, body, wait = self._request(url)
            if status not in _BUSY:
                return status, body
            if wait > LONGEST_WAIT or not left:
                break
            time.sleep(wait)
        raise self._error(f"is busy (HTTP {status}). What it has sent is kept, so try again later")

    def _wait_for_turn(self) -> None:
        """The time of the last request is a file's, so that every process of this user keeps one pace."""
        last = self.folder / f"{_digest(urlsplit(self.url).netloc)}.last"
        while self.service.pause:
            with private_files.locked(last):
                since = time.time() - last.stat().st_mtime if last.exists() else self.service.pause
                if abs(since) >= self.service.pause:
                    return last.touch()
            time.sleep(self.service.pause - since)
        return None

    def _request(self, url: str) -> tuple[int, str, int]:
        """A redirect is not followed: it leads to a place that the user did not name."""
        deadline, body = time.monotonic() + REPLY_SECONDS, bytearray()
        try:
            with _client(is_loopback(urlsplit(url).hostname or "")).stream(
                "GET", url, timeout=httpx2.Timeout(REPLY_SECONDS, connect=CONNECT_SECONDS)
            ) as response:
                for piece in response.iter_bytes():
                    body += piece
                    if len(body) > LARGEST_REPLY or time.monotonic() > deadline:
                        raise self._error("sends too much, or too slowly. Check its URL")
        except httpx2.TimeoutException:
            raise self._error("did not answer in time. Check that it runs there") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            reason = str(error).rstrip(".") or type(error).__name__
            raise self._error(f"cannot be reached ({reason}). Check that it runs there") from None
        wait = response.headers.get("Retry-After", "")
        return response.status_code, body.decode(errors="replace"), int(wait) if wait.isdecimal() else 2

    def _error(self, what: str) -> ServiceError:
        return ServiceError(
            f"The {self.service.label} at {shown(self.url)} {what}, "
            f"or do without it: /set {self.service.name}=off."
        )


@cache
def _client(local: bool) -> httpx2.Client:
    """No proxy stands between this machine and itself."""
    return httpx2.Client(headers={"User-Agent": f"Optalk/{version('optalk')}"}, trust_env=not local)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


@cache
def _prune(folder: Path, hour: int) -> None:
    """Once in each `hour`."""
    for file in folder.glob("*.json"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > KEPT_DAYS * 86_400:
                file.unlink()
