"""Says what is wrong with a model set-up, by trying it."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable

from agent.models.choice import choose_model
from agent.models.embedded.candidates import CANDIDATES
from agent.models.self_check import self_check
from agent.settings import Settings
from agent.terminal.screen import Screen
from ontology.configuration import config_file
from ontology.errors import InputError, described
from solvers import registry


def examine(settings: Settings, screen: Screen) -> bool:
    """Whether everything works."""

    def settings_in_use() -> str:
        found = f"{config_file()} {'is read' if config_file().exists() else 'is absent, which is fine'}"
        if settings.base_url and not settings.api_key and os.environ.get("OPENAI_API_KEY"):
            return (
                f"{found}. OPENAI_API_KEY is never sent to OPTALK_BASE_URL: if it needs a key, set "
                "OPTALK_API_KEY"
            )
        return found

    def conversations() -> str:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=settings.home):
            return (
                f"{settings.home} can be written, with "
                f"{shutil.disk_usage(settings.home).free / 1e9:.0f} GB free"
            )

    def plug_ins() -> str:
        if faults := registry.faults():
            raise InputError("\n      ".join(map(str, faults)))
        return f"classes {', '.join(registry.classes())}; domains {', '.join(registry.domains())}"

    def embedded() -> str:
        return (
            "; ".join(f"{each.name} is in {each.folder}" for each in CANDIDATES if each.folder.exists())
            or "none yet"
        )

    def model() -> str:
        started = time.monotonic()
        self_check(chosen := choose_model(settings, screen.note))
        return f"{chosen.description} answered a test request in {time.monotonic() - started:.0f} s"

    checks: dict[str, Callable[[], str]] = {
        "Settings": settings_in_use,
        "Conversations": conversations,
        "Installed": plug_ins,
        "Prepared models": embedded,
        "Model": model,
    }
    healthy = True
    for title, check in checks.items():
        try:
            screen.say(f"ok    {title}: {check()}")
        except Exception as error:  # every check is reported, whatever an earlier one found
            screen.say(f"FAIL  {title}: {described(error)}", "red")
            healthy = False
    return healthy
