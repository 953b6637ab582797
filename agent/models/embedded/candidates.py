"""The embedded models, in the order in which they are tried."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs

from agent.models.embedded.layout import VERSION


@dataclass(frozen=True)
class Candidate:
    repository: str
    """On Hugging Face. It holds the configuration and the tokenizer."""
    weights_repository: str
    weights_file: str
    download_gb: float
    prepared_gb: float
    reply_start: str = ""

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def folder(self) -> Path:
        return platformdirs.user_cache_path("optalk") / f"{self.name}-v{VERSION}"


_SMOL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
CANDIDATES = [
    # An empty thought is how Qwen3 is told not to think.
    Candidate(
        "Qwen/Qwen3-4B", "Qwen/Qwen3-4B-GGUF", "Qwen3-4B-Q4_K_M.gguf", 2.5, 4.8, "<think>\n\n</think>\n\n"
    ),
    Candidate(_SMOL, _SMOL, "model.safetensors", 3.4, 1.9),
]


def named(name: str) -> Candidate | None:
    for candidate in CANDIDATES:
        if name.casefold() in (candidate.name.casefold(), candidate.repository.casefold()):
            return candidate
    return None
