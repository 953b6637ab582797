"""Decides which model is used. Words leave the machine only if the user named a model or an endpoint."""

import os
from collections.abc import Callable
from pathlib import Path

from agent.models.embedded.candidates import CANDIDATES, named
from agent.models.embedded.model import first_that_works
from agent.models.endpoint import Endpoint
from agent.models.interface import Model, ModelError
from agent.settings import Settings
from ontology import private_files

OPENAI_URL = "https://api.openai.com/v1"
OFFERED_MODEL = "gpt-5-mini"
EMBEDDED = "embedded"


def choose_model(settings: Settings, tell: Callable[[str], None]) -> Model:
    """May download and prepare the embedded model, and says so through `tell`."""
    key = settings.api_key.get_secret_value() if settings.api_key else None
    notes = settings.home / "models"
    if settings.model == EMBEDDED:
        return first_that_works(CANDIDATES, tell)
    if settings.base_url:
        return Endpoint(settings.base_url, settings.model, key, settings.timeout, notes)
    if settings.model and (candidate := named(settings.model)):
        return first_that_works([candidate], tell)
    key, url = key or os.environ.get("OPENAI_API_KEY"), os.environ.get("OPENAI_BASE_URL")
    if settings.model:
        if not (key or url):
            raise ModelError(
                f'"{settings.model}" is not an embedded model. Set OPTALK_BASE_URL to its server '
                "(Ollama's is http://localhost:11434/v1), or OPENAI_API_KEY if it is one of OpenAI's."
            )
        return Endpoint(url or OPENAI_URL, settings.model, key, settings.timeout, notes)
    if (
        _offer_applies(settings)
        and _offer_file(settings).exists()
        and _offer_file(settings).read_text() == "yes"
    ):
        return Endpoint(OPENAI_URL, OFFERED_MODEL, os.environ["OPENAI_API_KEY"], settings.timeout, notes)
    return first_that_works(CANDIDATES, tell)


def offer_is_due(settings: Settings) -> bool:
    """Whether the chat should make its one-time offer to use the OPENAI_API_KEY that it found."""
    return _offer_applies(settings) and not _offer_file(settings).exists()


def answer_offer(settings: Settings, accepted: bool) -> None:
    private_files.write_bytes(_offer_file(settings), b"yes" if accepted else b"no")


def _offer_applies(settings: Settings) -> bool:
    # With OPENAI_BASE_URL set, the key belongs to some other service.
    configured = settings.model or settings.base_url or os.environ.get("OPENAI_BASE_URL")
    return not configured and bool(os.environ.get("OPENAI_API_KEY"))


def _offer_file(settings: Settings) -> Path:
    return settings.home / "use-openai"
