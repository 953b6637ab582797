"""A download or a preparation that is interrupted, and no connection once the model is there.

The hub is a loopback server, and its model is a tiny network that means nothing.
"""

import hashlib
import json
import os
import signal
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from huggingface_hub import constants, file_download
from safetensors.numpy import save

from agent.models import choice
from agent.models.embedded import model as embedded
from agent.models.embedded import prepare
from agent.models.embedded.candidates import Candidate
from agent.models.form import Blank, Form
from agent.models.interface import Request

WEIGHTS, WIDTH = "model.safetensors", 128
REQUEST = Request("system", [], "text", Form([Blank("colour", ["red", "blue"])]))
ALGEBRA = "var x integer\nx <= 4\nmaximise 3*x"
LOADING = """
import os, pathlib, sys

def before_loading(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        sys.exit(os.environ.get("ORT_DISABLE_TELEMETRY", "unset"))

sys.addaudithook(before_loading)
from agent.models.embedded.runtime import Runtime
Runtime(pathlib.Path(sys.argv[1]))
"""


def tiny_model():
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    vocabulary = {chr(code): at for at, code in enumerate([*printable, *range(256, 512 - len(printable))])}
    markers = [
        {"id": 256 + at, "content": text, "special": True}
        for at, text in enumerate(["<|im_start|>", "<|im_end|>"])
    ]
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    by_bytes = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
    tokenizer = {
        "added_tokens": [each | flags for each in markers],
        "pre_tokenizer": by_bytes,
        "decoder": by_bytes,
        "model": {"type": "BPE", "vocab": vocabulary, "merges": []},
    }
    config = {"num_hidden_layers": 1, "hidden_size": WIDTH, "intermediate_size": WIDTH, "vocab_size": 258}
    config |= {"num_attention_heads": 2, "num_key_value_heads": 2, "rms_norm_eps": 1e-6, "rope_theta": 1e4}
    products = [f"self_attn.{each}_proj" for each in "qkvo"] + [
        f"mlp.{e}_proj" for e in ("gate", "up", "down")
    ]
    shapes = {"embed_tokens": (258, WIDTH), "norm": WIDTH}
    shapes |= {f"layers.0.{name}_layernorm": WIDTH for name in ("input", "post_attention")}
    shapes |= {f"layers.0.{name}": (WIDTH, WIDTH) for name in products}
    draw = np.random.default_rng(0).normal
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        WEIGHTS: save({f"model.{name}.weight": draw(size=size).astype("f") for name, size in shapes.items()}),
    }


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.paths.append(self.path)
        content = self.server.files.get(self.path.rpartition("/")[2], b"")
        self.send_response(200 if content else 404)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def do_GET(self):
        content = self.do_HEAD()
        self.wfile.write(content[: 9000 if self.server.drops and self.path.endswith(WEIGHTS) else None])

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.drops, server.paths = tiny_model(), False, []
        server.url = url = f"http://127.0.0.1:{server.server_port}"
        for name, value in {
            "ENDPOINT": url,
            "HUGGINGFACE_CO_URL_TEMPLATE": url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": False,
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
            "HF_HUB_DISABLE_TELEMETRY": True,
        }.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(Candidate, "folder", property(lambda self: tmp_path / "cache" / self.name))
        monkeypatch.setattr(choice, "CANDIDATES", [Candidate("a/tiny", "a/tiny", WEIGHTS, 0.1, 0.1)])
        monkeypatch.setattr(embedded, "self_check", lambda model: model.fill(REQUEST))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def turn(ask):
    return lambda: json.loads(ask(ALGEBRA).out)


def test_each_interruption_is_one_message_and_the_next_try_succeeds(hub, fenced, turn, disk, monkeypatch):
    folder = choice.CANDIDATES[0].folder

    def dropped():
        file_download.time.sleep = lambda _: None
        return turn()

    hub.drops = True
    reply, _ = fenced(dropped, hub.server_port)
    assert "No embedded model could be set up" in reply["message"] and "try again" in reply["message"]
    hub.drops, write = False, prepare.write_network

    def out_of_room(*arguments):
        with disk(20_000):
            write(*arguments)

    def killed(*arguments):
        write(*arguments)
        os.kill(os.getpid(), signal.SIGKILL)

    monkeypatch.setattr(prepare, "write_network", out_of_room)
    assert "free disk space" in fenced(turn, hub.server_port)[0]["message"]
    assert [path.suffix for path in folder.parent.iterdir()] in ([], [".lock"])
    monkeypatch.setattr(prepare, "write_network", killed)
    assert fenced(turn, hub.server_port) is None and not folder.exists()
    monkeypatch.setattr(prepare, "write_network", write)
    reply, elsewhere = fenced(turn, hub.server_port)
    assert reply["objective"] == 12 and reply["model"].startswith("tiny, embedded") and not elsewhere


def test_with_the_model_cached_no_connection_is_opened(hub, fenced, turn, optalk, monkeypatch):
    fenced(lambda: optalk("doctor").code, hub.server_port)
    hub.paths.clear()
    for maker in ("LANGSMITH", "LANGCHAIN"):
        for name, value in {
            "TRACING": "true",
            "TRACING_V2": "true",
            "ENDPOINT": hub.url,
            "API_KEY": "k",
        }.items():
            monkeypatch.setenv(f"{maker}_{name}", value)
    monkeypatch.setenv("OPENAI_API_KEY", "found, and never offered")

    def work():
        from langchain_core.tracers.langchain import wait_for_all_tracers
        from langsmith.utils import get_env_var

        get_env_var.cache_clear()
        done = turn()["objective"], "Model: " in optalk("doctor").out
        wait_for_all_tracers()
        return done

    assert fenced(work) == ((12, True), []) and not hub.paths


def test_onnx_runtime_loads_with_its_telemetry_off(hub, fenced, optalk):
    """It connects from C++, where the fence cannot see it. So the process ends before it loads."""
    fenced(lambda: optalk("doctor").code, hub.server_port)
    inherited = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    command = [sys.executable, "-c", LOADING, choice.CANDIDATES[0].folder]
    assert subprocess.run(command, env=inherited, capture_output=True, text=True).stderr == "1\n"


def test_an_opening_that_cannot_be_kept_or_is_damaged_is_read_again(hub, fenced, optalk, disk):
    fenced(lambda: optalk("doctor").code, hub.server_port)
    (candidate,) = choice.CANDIDATES
    expected = embedded.Embedded(candidate).fill(REQUEST)
    for path in (openings := candidate.folder / "openings").iterdir():
        path.write_bytes(path.read_bytes()[:200])
    before = set(openings.iterdir())
    with disk(200):
        reply = embedded.Embedded(candidate).fill(REQUEST)
    assert reply == expected and set(openings.iterdir()) == before
