"""Reads published weights a few rows at a time, so that preparing a model needs little memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

import gguf
import ml_dtypes  # noqa: F401  # teaches NumPy the bfloat16 that safetensors files hold
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Floats = NDArray[np.float32]
ROWS = 4096


class Weights(Protocol):
    """Tensors under their Hugging Face names."""

    def __contains__(self, name: str) -> bool: ...

    def chunks(self, name: str) -> Iterator[Floats]: ...


class SafeTensors:
    def __init__(self, path: Path) -> None:
        self.path = path

    def __contains__(self, name: str) -> bool:
        with safe_open(self.path, "numpy") as file:
            return name in file.keys()  # noqa: SIM118  # not a dictionary

    def chunks(self, name: str) -> Iterator[Floats]:
        # Opened for each tensor, so that the pages already read leave this process's memory.
        with safe_open(self.path, "numpy") as file:
            tensor = file.get_tensor(name)
        for start in range(0, len(tensor), ROWS):
            yield tensor[start : start + ROWS].astype(np.float32)


class Qwen3Gguf:
    """Only for Qwen3: GGUF files of the Llama family store attention rows in another order."""

    def __init__(self, path: Path, layers: int) -> None:
        self.tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(path).tensors}
        self.names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.QWEN3, layers)

    def __contains__(self, name: str) -> bool:
        return self.names.get_name(name, try_suffixes=(".weight",)) in self.tensors

    def chunks(self, name: str) -> Iterator[Floats]:
        tensor = self.tensors[self.names.get_name(name, try_suffixes=(".weight",)) or name]
        for start in range(0, len(tensor.data), ROWS):
            yield gguf.dequantize(tensor.data[start : start + ROWS], tensor.tensor_type)
