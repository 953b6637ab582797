"""The system under test: the real graph, in a throw-away conversation, with some model."""

import tempfile
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import prompts
from agent.conversation import Conversation
from agent.models.choice import choose_model
from agent.models.embedded.model import Embedded
from agent.models.interface import Model
from agent.sessions import Sessions
from agent.settings import Settings, load_settings
from evals.accuracy.recording import Recorded, ReplyCache
from evals.accuracy.suite import Sample
from evals.figures import Row
from ontology.errors import InputError

_models: dict["System", Model] = {}
_choosing = threading.Lock()


@dataclass(frozen=True)
class Played:
    row: Row
    exchanges: list[Row]


@dataclass(frozen=True)
class System:
    """It travels to workers, so it holds no key: each process reads its own settings."""

    model: str | None
    base_url: str | None
    timeout: float
    description: str
    cached: bool
    most_seconds: float

    @classmethod
    def of(cls, settings: Settings, model: Model, *, cached: bool, most_seconds: float) -> "System":
        system = cls(
            settings.model, settings.base_url, settings.timeout, model.description, cached, most_seconds
        )
        _models[system] = model
        return system

    def play(self, score: Callable[[Sample, Conversation], Row], sample: Sample) -> Played:
        model = self._recorded()
        with (
            tempfile.TemporaryDirectory(prefix="optalk-eval-") as home,
            Conversation(Sessions(Path(home)), "sample", cast(Model, model)) as conversation,
        ):
            try:
                row = score(sample, conversation)
            except Exception:  # a fault on one sample is a wrong answer, and must not end a long run
                row = {"error": "crash", "message": traceback.format_exc(limit=-4)}
        waited = any("failure" in each and each["seconds"] >= self.timeout for each in model.exchanges)
        if model.out_of_time or (waited and row["error"]):
            row["error"] = "time-out"
        # A model is tried once, during whichever sample comes first, and that is no cost of the sample.
        own = [each for each in model.exchanges if each["system"] != prompts.render("aptitude")]
        costs = {
            "seconds": round(sum(exchange["seconds"] for exchange in own), 3),
            "tokens": sum(exchange["tokens"] for exchange in own),
            "requests": len(own),
            "cached": sum(exchange["cached"] for exchange in own),
        }
        return Played({"id": sample.id, "right": not row["error"], **row, **costs}, model.exchanges)

    def _recorded(self) -> Recorded:
        settings = load_settings(model=self.model, base_url=self.base_url, timeout=self.timeout)
        with _choosing:
            if self not in _models:
                _models[self] = choose_model(settings, lambda _: None)
        model = _models[self]
        if model.description != self.description:
            raise InputError(f"A worker would use {model.description}. Name the model with --model.")
        source = model.candidate.folder.name if isinstance(model, Embedded) else self.base_url
        cache = ReplyCache(settings.home / "replies", f"{self.description} {source}") if self.cached else None
        return Recorded(model, cache, self.most_seconds)
