"""A model that remembers its replies on disk, and notes every exchange with its cost."""

import dataclasses
import hashlib
import json
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from agent.models.form import Form
from agent.models.interface import Model, ModelError, Reply, Request
from evals.figures import Row
from ontology import private_files

FORMAT = 1


class Timed(BaseModel):
    reply: Reply
    seconds: float


class ReplyCache:
    """A file for each reply, written in one step, so that any number of runs can share it."""

    def __init__(self, folder: Path, identity: str) -> None:
        self.folder, self.identity = folder, identity

    def get(self, request: Request) -> Timed | None:
        with suppress(OSError, ValueError):
            return Timed.model_validate_json(self._path(request).read_bytes())
        return None

    def put(self, request: Request, timed: Timed) -> None:
        with suppress(OSError):  # then it is asked again next time
            private_files.write(self._path(request), timed)

    def _path(self, request: Request) -> Path:
        key = digest([FORMAT, self.identity, as_data(request), request.form.grammar()])
        return self.folder / f"{key}.json"


class Recorded:
    """Stands in for `model` during one sample. A cached reply costs the seconds that it first took."""

    def __init__(self, model: Model, cache: ReplyCache | None, most_seconds: float) -> None:
        self._model, self._cache, self._most_seconds = model, cache, most_seconds
        self.exchanges: list[Row] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    @property
    def guided(self) -> bool | None:
        return self._model.guided

    @guided.setter
    def guided(self, guided: bool | None) -> None:
        self._model.guided = guided

    @property
    def seconds(self) -> float:
        return sum(exchange["seconds"] for exchange in self.exchanges)

    @property
    def out_of_time(self) -> bool:
        return self.seconds > self._most_seconds

    def fill(self, request: Request) -> Reply:
        if self.out_of_time:
            raise ModelError(f"The model took over {self._most_seconds:g} s. Raise --time-limit.")
        cached = self._cache.get(request) if self._cache else None
        timed = cached or self._asked(request)
        self._note(request, timed.seconds, **timed.model_dump()["reply"], cached=bool(cached))
        return timed.reply

    def _asked(self, request: Request) -> Timed:
        self._model.warm_up()  # loading is not part of a request's time
        started = time.perf_counter()
        try:
            timed = Timed(reply=self._model.fill(request), seconds=time.perf_counter() - started)
        except ModelError as error:
            self._note(request, time.perf_counter() - started, failure=str(error), tokens=0, cached=False)
            raise
        if self._cache:
            self._cache.put(request, timed)
        return timed

    def _note(self, request: Request, seconds: float, /, **outcome: Any) -> None:
        self.exchanges.append({**as_data(request), **outcome, "seconds": seconds})


def digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def as_data(value: Any) -> Any:
    """As JSON values. Fields at their default are left out, so that a new field keeps old replies valid."""
    if isinstance(value, Form):
        return as_data(value.blanks)
    if dataclasses.is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
        return {field.name: as_data(each) for field, each in given if each != field.default}
    if isinstance(value, Mapping):
        return {str(key): as_data(each) for key, each in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [as_data(each) for each in value]
    return value
