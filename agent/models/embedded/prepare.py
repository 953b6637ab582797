"""Downloads a candidate and writes its folder, which appears only once it is whole."""

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import AcquireReturnProxy, FileLock, Timeout
from huggingface_hub import hf_hub_download

from agent.models.embedded.candidates import Candidate
from agent.models.embedded.layout import CONFIG, TOKENIZER, Dimensions
from agent.models.embedded.network import write_network
from agent.models.embedded.weights import Qwen3Gguf, SafeTensors


def prepare(candidate: Candidate, tell: Callable[[str], None]) -> None:
    folder = candidate.folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with _turn(FileLock(f"{folder}.lock"), lambda: tell(f"Another Optalk is setting {candidate.name} up.")):
        if folder.exists():
            return
        small_files = {name: hf_hub_download(candidate.repository, name) for name in (CONFIG, TOKENIZER)}
        tell(
            f"Downloading {candidate.name} ({candidate.download_gb} GB) from huggingface.co. "
            "This happens once."
        )
        path = Path(hf_hub_download(candidate.weights_repository, candidate.weights_file))
        tell(f"Preparing it for this CPU, in a minute or two and {candidate.prepared_gb} GB of disk.")
        partial = Path(f"{folder}.partial")
        partial.mkdir(exist_ok=True)
        try:
            for name, source in small_files.items():
                shutil.copyfile(source, partial / name)
            size = Dimensions.read(partial)
            write_network(
                Qwen3Gguf(path, size.layers) if path.suffix == ".gguf" else SafeTensors(path), size, partial
            )
            partial.rename(folder)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def _turn(lock: FileLock, on_waiting: Callable[[], None]) -> "AcquireReturnProxy[FileLock]":
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        on_waiting()
        return lock.acquire()
