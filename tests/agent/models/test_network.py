"""The integer network beside a plain floating-point twin, on small random weights."""

import json

import gguf
import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file
from scipy.special import softmax

from agent.models.embedded import model as embedded
from agent.models.embedded import prepare
from agent.models.embedded.candidates import Candidate
from agent.models.embedded.layout import Dimensions
from agent.models.embedded.network import write_network
from agent.models.embedded.runtime import Runtime
from agent.models.embedded.weights import Qwen3Gguf, SafeTensors
from agent.models.interface import ModelError

CONFIG = {
    "num_hidden_layers": 2,
    "hidden_size": 128,
    "intermediate_size": 256,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 64,
    "vocab_size": 96,
    "rms_norm_eps": 1e-6,
    "rope_theta": 10000,
}
TOKENS = [int(token) for token in np.random.default_rng(1).integers(0, 96, 150)]


def random_weights(qwen):
    shapes = {"model.embed_tokens": (96, 128), "model.norm": (128,)}
    for layer in range(2):
        parts = {
            "input_layernorm": (128,),
            "post_attention_layernorm": (128,),
            "self_attn.q_proj": (256, 128),
        }
        parts |= {
            "self_attn.k_proj": (128, 128),
            "self_attn.v_proj": (128, 128),
            "self_attn.o_proj": (128, 256),
        }
        parts |= {"mlp.gate_proj": (256, 128), "mlp.up_proj": (256, 128), "mlp.down_proj": (128, 256)}
        parts |= {"self_attn.q_norm": (64,), "self_attn.k_norm": (64,)} if qwen else {}
        shapes |= {f"model.layers.{layer}.{name}": shape for name, shape in parts.items()}
    rng = np.random.default_rng(0)
    return {
        f"{name}.weight": (
            rng.normal(0, 0.08, shape) if len(shape) == 2 else rng.uniform(0.5, 1.5, shape)
        ).astype("f")
        for name, shape in shapes.items()
    }


def twin(weights, tokens):
    def norm(x, name):
        gain = weights.get(f"{name}.weight")
        return x if gain is None else x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6) * gain

    def times(x, name):
        return x @ weights[f"{name}.weight"].T

    def turned(x):
        angle = np.outer(range(len(tokens)), 10000 ** (-np.arange(32) / 32))
        both = (x[..., :32] + 1j * x[..., 32:]) * np.exp(1j * angle)
        return np.concatenate([both.real, both.imag], -1)

    x = weights["model.embed_tokens.weight"][tokens]
    for layer in ("model.layers.0", "model.layers.1"):
        h, at = norm(x, f"{layer}.input_layernorm"), f"{layer}.self_attn"
        q, k, v = (times(h, f"{at}.{p}_proj").reshape(len(tokens), -1, 64).swapaxes(0, 1) for p in "qkv")
        scores = (
            turned(norm(q, f"{at}.q_norm")) @ turned(norm(k, f"{at}.k_norm")).repeat(2, 0).swapaxes(1, 2) / 8
        )
        mixed = softmax(np.where(np.tri(len(tokens)), scores, -np.inf), -1) @ v.repeat(2, 0)
        x = x + times(mixed.swapaxes(0, 1).reshape(len(tokens), -1), f"{at}.o_proj")
        h = norm(x, f"{layer}.post_attention_layernorm")
        gate = times(h, f"{layer}.mlp.gate_proj")
        x = x + times(gate / (1 + np.exp(-gate)) * times(h, f"{layer}.mlp.up_proj"), f"{layer}.mlp.down_proj")
    return times(norm(x, "model.norm"), "model.embed_tokens")


def stored(weights, folder, qwen):
    if not qwen:
        save_file({name: each.astype(ml_dtypes.bfloat16) for name, each in weights.items()}, folder / "w")
        return SafeTensors(folder / "w")
    writer, names = gguf.GGUFWriter(folder / "w", "qwen3"), gguf.get_tensor_name_map(gguf.MODEL_ARCH.QWEN3, 2)
    for name, each in weights.items():
        kind = gguf.GGMLQuantizationType.Q8_0 if each.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, (".weight",)), gguf.quantize(each, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return Qwen3Gguf(folder / "w", 2)


def runtime(folder, qwen):
    (folder / "config.json").write_text(json.dumps(CONFIG))
    write_network(stored(random_weights(qwen), folder, qwen), Dimensions.read(folder), folder)
    return Runtime(folder)


@pytest.mark.parametrize("qwen", [False, True])
def test_scores_match_the_twin(tmp_path, qwen):
    scores, expected = runtime(tmp_path, qwen).logits(TOKENS, 10), twin(random_weights(qwen), TOKENS)[-10:]
    assert np.linalg.norm(scores - expected) < 0.1 * np.linalg.norm(expected)


def test_an_opening_read_from_disk_gives_the_same_scores_as_the_first_time(tmp_path):
    first = runtime(tmp_path, qwen=False)
    first.open_with(TOKENS[:100])
    expected, second = first.logits(TOKENS), Runtime(tmp_path)
    second.logits(TOKENS[::-1])
    second.open_with(TOKENS[:100])
    assert np.array_equal(second.logits(TOKENS), expected)


def test_the_first_candidate_that_works_is_announced_and_remembered(tmp_path, monkeypatch):
    monkeypatch.setattr(Candidate, "folder", property(lambda self: tmp_path / self.name))
    candidates, tried, told = (
        [Candidate(f"x/{name}", "", "", 1, 1) for name in ("gone", "wrong", "good")],
        [],
        [],
    )

    def download(candidate, _):
        tried.append(candidate.name)
        if candidate.name == "gone":
            raise OSError("403")
        candidate.folder.mkdir()

    def check(model):
        if model.candidate.name == "wrong":
            raise ModelError("nonsense")

    monkeypatch.setattr(prepare, "prepare", download)
    monkeypatch.setattr(embedded, "self_check", check)
    for _ in range(2):
        assert embedded.first_that_works(candidates, told.append).description.startswith("good, embedded")
    assert tried == ["gone", "wrong", "good"]
    assert told == ["gone is not available (403).", "wrong is not available (nonsense)."]
