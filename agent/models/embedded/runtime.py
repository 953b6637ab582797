"""Runs a prepared network over tokens, and never reads the same tokens twice."""

import hashlib
import math
import mmap
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from agent.models.embedded.layout import EMBEDDINGS, GRAPH, OPENINGS, Dimensions
from ontology import private_files

BATCH = 128
"""Tokens read in one step: enough for full speed, few enough for Ctrl-C to be heard soon."""
KEPT_OPENINGS = 24


class Runtime:
    def __init__(self, folder: Path) -> None:
        self.folder, self.size = folder, Dimensions.read(folder)
        self.embeddings = np.memmap(folder / EMBEDDINGS, np.float16, "r").reshape(-1, self.size.hidden)
        # Its uploader starts when it loads, and calls its makers even once events are disabled.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # for Windows' own tracing, which ignores the variable
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        if hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) < (os.cpu_count() or 0):
            # Left alone, it starts a thread for every core, even those that this process may not use.
            options.intra_op_num_threads = len(os.sched_getaffinity(0))
        # Idle threads would otherwise spin on the cores that the solver needs next.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self.session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
        # An anonymous map takes memory only for the positions that a prompt reaches.
        pages = mmap.mmap(-1, 4 * math.prod(self.size.cache_shape))
        self.cache = np.frombuffer(pages, np.float32).reshape(self.size.cache_shape)
        self.tokens: list[int] = []
        """Those whose keys and values are in the cache."""
        self.binding = self.session.io_binding()
        for index, layer in enumerate(self.cache):
            place = ("cpu", 0, np.float32, layer.shape, layer.ctypes.data)
            self.binding.bind_input(f"past{index}", *place)
            self.binding.bind_output(f"present{index}", *place)

    def logits(self, tokens: Sequence[int], last: int = 1) -> NDArray[np.float32]:
        """The scores of what may follow each of the `last` tokens."""
        shared = len(os.path.commonprefix([self.tokens, list(tokens[:-last])]))  # noqa: RUF071
        del self.tokens[shared:]
        while len(tokens) - len(self.tokens) > BATCH + last:
            self._step(tokens[len(self.tokens) : len(self.tokens) + BATCH], 1)
        return self._step(tokens[len(self.tokens) :], last)

    def open_with(self, tokens: list[int]) -> None:
        """Put a prompt's fixed opening in the cache, from disk if it was ever read before."""
        if self.tokens[: len(tokens)] == tokens:
            return
        path = self.folder / OPENINGS / f"{hashlib.sha256(repr(tokens).encode()).hexdigest()[:24]}.npy"
        cached = self.cache[:, :, :, : len(tokens)]
        self.tokens = []
        try:
            rounded = np.load(path, mmap_mode="r")
        except (OSError, ValueError, EOFError):
            self.logits(tokens)
            self.tokens = []
            rounded = cached.astype(ml_dtypes.bfloat16).view(np.uint16)
            _keep(path, rounded)
        # Rounded even when just read, so that the first run and later ones give the same reply.
        cached[...] = rounded.view(ml_dtypes.bfloat16)
        with suppress(OSError):
            os.utime(path)
        self.tokens = list(tokens)

    def _step(self, tokens: Sequence[int], last: int) -> NDArray[np.float32]:
        length = len(self.tokens) + len(tokens)
        inputs = {
            "embedded": self.embeddings[list(tokens)].astype(np.float32)[None],
            "wanted": np.arange(len(tokens) - last, len(tokens), dtype=np.int64),
            "last": np.array([length - 1], np.int32),
            "length": np.array(length, np.int32),
        }
        for name, array in inputs.items():
            self.binding.bind_cpu_input(name, array)
        logits = np.empty((1, last, self.size.vocabulary), np.float32)
        self.binding.bind_output("logits", "cpu", 0, np.float32, logits.shape, logits.ctypes.data)
        self.session.run_with_iobinding(self.binding)
        self.tokens += tokens
        return logits.reshape(last, -1)


def _keep(path: Path, opening: NDArray[np.uint16]) -> None:
    """If it cannot be, as on a full disk, the opening is read again next time."""
    with suppress(OSError):
        with private_files.replaced(path) as file:
            np.save(file, opening)
        for stale in sorted(path.parent.iterdir(), key=os.path.getmtime, reverse=True)[KEPT_OPENINGS:]:
            stale.unlink(missing_ok=True)
