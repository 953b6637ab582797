"""The embedded model: the first candidate that works, loaded only when it is needed."""

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from agent.models.embedded.candidates import Candidate
from agent.models.interface import ModelError, Reply, Request
from agent.models.self_check import self_check

if TYPE_CHECKING:
    from agent.models.embedded.decoder import Decoder

PASSED = "passed-self-check"


class Embedded:
    guided: bool | None = True

    def __init__(self, candidate: Candidate) -> None:
        self.candidate = candidate
        self._decoder: Decoder | None = None
        self._lock = threading.Lock()

    @property
    def description(self) -> str:
        return f"{self.candidate.name}, embedded (nothing leaves this machine)"

    def warm_up(self) -> None:
        with self._lock:
            self._loaded()

    def fill(self, request: Request) -> Reply:
        with self._lock:
            return self._loaded().fill(request)

    def _loaded(self) -> "Decoder":
        if self._decoder is None:
            from agent.models.embedded.decoder import Decoder

            try:
                self._decoder = Decoder(self.candidate.folder, self.candidate.reply_start)
            except Exception as error:  # ONNX Runtime's errors share no base class
                raise ModelError(
                    f"{self.candidate.name} does not load ({_brief(error)}). "
                    f"Free some memory, or delete {self.candidate.folder} to have it prepared again."
                ) from error
        return self._decoder


def first_that_works(candidates: Sequence[Candidate], tell: Callable[[str], None]) -> Embedded:
    """One that has passed its self-check before is used at once, with no connection."""
    for candidate in candidates:
        if (candidate.folder / PASSED).exists():
            return Embedded(candidate)
    from agent.models.embedded.prepare import prepare

    failures = []
    for candidate in candidates:
        try:
            prepare(candidate, tell)
            self_check(model := Embedded(candidate))
        except Exception as error:  # whatever stops one candidate, the next may still work
            failures.append(f"{candidate.name} is not available ({_brief(error)}).")
            tell(failures[-1])
        else:
            (candidate.folder / PASSED).touch()
            return model
    raise ModelError(
        f"No embedded model could be set up. {' '.join(failures)} Check the connection to huggingface.co and "
        "the free disk space and try again, or name a server with --base-url."
    )


def _brief(error: Exception) -> str:
    """The first cause says the most: the hub's client wraps a refusal in advice about the connection."""
    while isinstance(error.__cause__, Exception):
        error = error.__cause__
    return (str(error).strip().splitlines() or [type(error).__name__])[0][:160].rstrip(".")
