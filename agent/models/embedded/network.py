"""Writes a Llama or Qwen3 decoder as an ONNX graph whose matrix products are all in 8-bit integers.

Integer products read a prompt about twice as fast on a CPU as 4-bit formats do, but a few huge
activations would ruin them. So inputs and weights are first rotated by a Hadamard matrix, which spreads
those outliers and cancels in the product (Ashkboos et al. 2024, "QuaRot").
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from scipy.linalg import hadamard

from agent.models.embedded.layout import CONTEXT, EMBEDDINGS, GRAPH, WEIGHTS, Dimensions
from agent.models.embedded.weights import Weights

# Without VNNI, x86 adds two byte products in 16 bits, so weights must leave one bit free.
WEIGHT_RANGE = 63
ROTATION = 128
PAGE = 65536


def write_network(weights: Weights, size: Dimensions, folder: Path) -> None:
    with (folder / EMBEDDINGS).open("wb") as file:
        for chunk in weights.chunks("model.embed_tokens.weight"):
            file.write(chunk.astype(np.float16).tobytes())
    with (folder / WEIGHTS).open("wb") as file:
        onnx.save(_Graph(weights, size, file).model(), folder / GRAPH)


class _Graph:
    def __init__(self, weights: Weights, size: Dimensions, file: BinaryIO) -> None:
        self.weights, self.size, self.file = weights, size, file
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []
        angles = np.outer(np.arange(CONTEXT), size.rope_theta ** (-np.arange(0, size.head, 2) / size.head))
        self.rotary = [self.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]

    def model(self) -> onnx.ModelProto:
        state = "embedded"
        for layer in range(self.size.layers):
            state = self.node("Add", state, self.attention(state, layer))
            state = self.node("Add", state, self.feed_forward(state, layer))
        state = self.norm(self.node("Gather", state, "wanted", axis=1), "model.norm")
        head = "lm_head" if "lm_head.weight" in self.weights else "model.embed_tokens"
        self.nodes.append(helper.make_node("Identity", [self.linear(state, [head])], ["logits"]))

        described, cache = helper.make_tensor_value_info, self.size.cache_shape[1:]
        caches = range(2 * self.size.layers)
        inputs = [
            described("embedded", TensorProto.FLOAT, [1, "tokens", self.size.hidden]),
            described("wanted", TensorProto.INT64, ["wanted"]),
            described("last", TensorProto.INT32, [1]),
            described("length", TensorProto.INT32, []),
            *(described(f"past{index}", TensorProto.FLOAT, cache) for index in caches),
        ]
        outputs = [
            described("logits", TensorProto.FLOAT, None),
            *(described(f"present{index}", TensorProto.FLOAT, cache) for index in caches),
        ]
        return helper.make_model(
            helper.make_graph(self.nodes, "decoder", inputs, outputs, self.constants),
            opset_imports=[helper.make_opsetid("", 23), helper.make_opsetid("com.microsoft", 1)],
            ir_version=11,
        )

    def attention(self, state: str, layer: int) -> str:
        size, name = self.size, f"model.layers.{layer}.self_attn"
        state = self.norm(state, f"model.layers.{layer}.input_layernorm")
        widths = [size.heads * size.head, *[size.kv_heads * size.head] * 2]
        query, key, value = self.split(self.linear(state, [f"{name}.{part}_proj" for part in "qkv"]), widths)
        if f"{name}.q_norm.weight" in self.weights:
            query, key = (
                self.reshape(self.norm(self.reshape(part, -1, size.head), f"{name}.{norm}"), 1, -1, width)
                for part, norm, width in ((query, "q_norm", widths[0]), (key, "k_norm", widths[1]))
            )
        caches = (2 * layer, 2 * layer + 1)
        self.nodes.append(
            helper.make_node(
                "GroupQueryAttention",
                [query, key, value, *(f"past{index}" for index in caches), "last", "length", *self.rotary],
                [name, *(f"present{index}" for index in caches)],
                domain="com.microsoft",
                num_heads=size.heads,
                kv_num_heads=size.kv_heads,
                do_rotary=1,
            )
        )
        return self.linear(name, [f"{name}.o_proj"])

    def feed_forward(self, state: str, layer: int) -> str:
        name = f"model.layers.{layer}.mlp"
        state = self.norm(state, f"model.layers.{layer}.post_attention_layernorm")
        both = self.linear(state, [f"{name}.gate_proj", f"{name}.up_proj"])
        gate, up = self.split(both, [self.size.inner] * 2)
        active = self.node("Mul", gate, self.node("Sigmoid", gate))
        return self.linear(self.node("Mul", active, up), [f"{name}.down_proj"])

    def linear(self, state: str, names: Sequence[str]) -> str:
        """The products with several matrices, side by side. Each token and each output has its own scale."""
        rows, scales = [], []
        for chunk in (chunk for name in names for chunk in self.weights.chunks(f"{name}.weight")):
            width = chunk.shape[1]
            block = math.gcd(width, ROTATION)
            rotation = (hadamard(block) / math.sqrt(block)).astype(np.float32)
            rotated = (chunk.reshape(-1, block) @ rotation).reshape(chunk.shape)
            scale = np.maximum(np.abs(rotated).max(axis=1), 1e-12) / WEIGHT_RANGE
            rows.append(np.rint(rotated / scale[:, None]).astype(np.int8))
            scales.append(scale)

        state = self.node("MatMul", self.reshape(state, -1, block), self.constant(rotation))
        state = self.reshape(state, 1, -1, width)
        peak = self.node("ReduceMax", self.node("Abs", state), self.constant(np.array([-1], np.int64)))
        peak = self.node("Max", peak, self.constant(np.array(1e-12, np.float32)))
        step, zero = self.constant(np.array(1 / 127, np.float32)), self.constant(np.array(128, np.uint8))
        product = self.node(
            "MatMulIntegerToFloat",
            self.node("QuantizeLinear", self.node("Div", state, peak), step, zero),
            self.external(np.concatenate(rows).T),
            step,
            self.constant(np.concatenate(scales)),
            zero,
            domain="com.microsoft",
        )
        return self.node("Mul", product, peak)

    def norm(self, state: str, name: str) -> str:
        gain = self.constant(np.concatenate(list(self.weights.chunks(f"{name}.weight"))))
        return self.node("RMSNormalization", state, gain, epsilon=self.size.epsilon)

    def reshape(self, state: str, *shape: int) -> str:
        return self.node("Reshape", state, self.constant(np.array(shape, np.int64)))

    def split(self, state: str, widths: Sequence[int]) -> list[str]:
        parts = [f"{state}.{index}" for index in range(len(widths))]
        sizes = self.constant(np.array(widths, np.int64))
        self.nodes.append(helper.make_node("Split", [state, sizes], parts, axis=-1))
        return parts

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def external(self, matrix: NDArray[np.int8]) -> str:
        """Goes straight to the weights file, aligned so that the runtime can map it."""
        self.file.write(bytes(-self.file.tell() % PAGE))
        tensor = TensorProto(name=f"constant{len(self.constants)}", data_type=TensorProto.INT8)
        tensor.dims.extend(matrix.shape)
        tensor.data_location = TensorProto.EXTERNAL
        for key, value in (("location", WEIGHTS), ("offset", self.file.tell()), ("length", matrix.size)):
            tensor.external_data.add(key=key, value=str(value))
        self.file.write(matrix.tobytes())
        self.constants.append(tensor)
        return tensor.name
