"""What a prepared model's folder holds."""

import json
from dataclasses import dataclass
from pathlib import Path

VERSION = 1
"""Part of the folder's name. Raise it when the graph changes, and the model is prepared again."""

CONTEXT = 5120
CONFIG, TOKENIZER = "config.json", "tokenizer.json"
GRAPH, WEIGHTS, EMBEDDINGS = "decoder.onnx", "weights.bin", "embeddings.bin"
OPENINGS = "openings"


@dataclass(frozen=True)
class Dimensions:
    layers: int
    hidden: int
    inner: int
    heads: int
    kv_heads: int
    head: int
    vocabulary: int
    epsilon: float
    rope_theta: float

    @classmethod
    def read(cls, folder: Path) -> "Dimensions":
        config = json.loads((folder / CONFIG).read_bytes())
        return cls(
            layers=config["num_hidden_layers"],
            hidden=config["hidden_size"],
            inner=config["intermediate_size"],
            heads=config["num_attention_heads"],
            kv_heads=config["num_key_value_heads"],
            head=config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"],
            vocabulary=config["vocab_size"],
            epsilon=config["rms_norm_eps"],
            rope_theta=float(config["rope_theta"]),
        )

    @property
    def cache_shape(self) -> tuple[int, ...]:
        """Keys and values of every layer."""
        return (2 * self.layers, 1, self.kv_heads, CONTEXT, self.head)
