"""A scripted model behind a real loopback server, and the real command line pointed at it."""

import gc
import json
import os
import re
import shutil
import signal
import sys
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from agent.models import choice
from agent.terminal import cli
from solvers import children

STOPS = """Stop,Lat,Lon,Weight (kg),Service (min)
Depot,52.200,0.120,,
Mill Road,52.210,0.150,300,10
Quay,52.230,0.100,250,5
007,52.180,0.140,400,10
Oak Farm,52.170,0.090,150,5
"""
FLEET = {
    "vans": "number of vehicles",
    "kg": "capacity of each vehicle",
    "from": "start time",
    "back": "finish time",
    "Plan": "asks for a plan",
}
ORDER = ["solvers/routing/", r"solvers/(?!explain)\w+/", "(?!ontology)", ""]
"""Routing, which most other tests use, compiles while the other classes are tested."""
NOT_FOR_SOLVERS = {"PYTEST_CURRENT_TEST", "OPTALK_BASE_URL", "OPTALK_MODEL", "SSL_CERT_FILE", "SSL_CERT_DIR"}


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would the programs to which tests send it.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Without bytecode, each process that a test starts spends a second on compiling our sources.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    # Each core has a worker already, and an idle BLAS thread spins.
    os.environ["OMP_NUM_THREADS"] = "1"
    gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes each class, so that its kernels are compiled once. Short files fill in at the end."""

    def place(item):
        return item.path.relative_to(Path(__file__).parent).as_posix()

    for item in items:
        folder = place(item).rpartition("/")[0]
        whole = folder.startswith("solvers/") or folder == "agent/server"
        item.add_marker(pytest.mark.xdist_group(folder if whole else place(item)))
    items.sort(key=lambda item: next(at for at, start in enumerate(ORDER) if re.match(start, place(item))))


def pytest_collection_finish():
    gc.freeze()


class ScriptedModel(ThreadingHTTPServer):
    """Answers each blank from `script`, by the longest key that its cue contains and that fits its choices.

    A list that the script does not mention is left empty. Any other such blank fails the test.
    `queue` holds replies that go out first: a text, or (status, body), or a number of seconds to hang.
    """

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.queue, self.requests, self.keys, self.unscripted = {}, [], [], [], []
        self.names = ["scripted"]

    def fill(self, schema):
        answers = {}
        for cue, blank in schema["properties"].items():
            fitting = [
                key for key, said in self.script.items() if key in cue and said in blank.get("enum", [said])
            ]
            if not fitting and blank["type"] != "array":
                self.unscripted.append((cue, blank))
            answers[cue] = self.script[max(fitting, key=len)] if fitting else []
        return json.dumps(answers)

    @property
    def everything_sent(self):
        return json.dumps(self.requests)

    def handle_error(self, request, client_address):
        """A client that gave up waiting is part of some tests."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200, {"object": "list", "data": [{"id": name} for name in self.server.names]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body)
        self.server.keys.append(self.headers["Authorization"])
        reply = self.server.queue.pop(0) if self.server.queue else None
        if isinstance(reply, int | float):
            time.sleep(reply)
        elif isinstance(reply, tuple):
            self._send(*reply)
        else:
            text = reply or self.server.fill(body["response_format"]["json_schema"]["schema"])
            first = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
            self._send(200, {"choices": [first], "usage": {"total_tokens": 10}})

    def _send(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True, scope="session")
def _own_settings(tmp_path_factory):
    """No test sees the developer's own settings, keys or conversations.

    All tests have the same settings, so that they share the loaded domains and one solving child.
    """
    home, setting = tmp_path_factory.mktemp("home"), children._setting

    def shared():
        program, variables = setting()
        return program, {name: text for name, text in variables.items() if name not in NOT_FOR_SOLVERS}

    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("OPTALK_", "OPENAI_"))]:
            patch.delenv(name)
        patch.setenv("OPTALK_HOME", str(home))
        patch.setenv("OPTALK_CONFIG", str(home / "config.toml"))
        patch.setenv("OPTALK_DEBUG", "1")
        patch.setattr(children, "_setting", shared)
        yield home


@pytest.fixture(autouse=True)
def _empty_home(_own_settings):
    shutil.rmtree(_own_settings)
    _own_settings.mkdir(mode=0o700)


@pytest.fixture(autouse=True)
def _no_real_model(request, monkeypatch):
    """A test that forgot the scripted model would pass on the real one, and download it on a new machine."""
    if not request.node.get_closest_marker("real_model"):
        monkeypatch.setattr(choice, "CANDIDATES", ())


@pytest.fixture
def model(scripted_model):
    return scripted_model


@pytest.fixture
def scripted_model(monkeypatch, _own_settings):
    """`model`, for a folder in which that name means something else."""
    # Each client would spend 30 ms on reading certificates that plain HTTP does not use.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(_own_settings))
    with ScriptedModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPTALK_BASE_URL", server.url)
        monkeypatch.setenv("OPTALK_MODEL", "scripted")
        server.script.update(FLEET)
        yield server
        server.shutdown()
    assert not server.unscripted


@pytest.fixture
def stops(tmp_path):
    (path := tmp_path / "stops.csv").write_text(STOPS)
    return path


@dataclass
class Result:
    code: int
    out: str
    err: str

    def __getitem__(self, key):
        return json.loads(self.out)[key]

    @property
    def asked(self):
        return [question["about"] for question in self["questions"]]


@pytest.fixture
def optalk(capfd, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        code = cli.run([str(argument) for argument in arguments])
        return Result(code, *capfd.readouterr())

    return run


@pytest.fixture
def ask(optalk):
    """One turn after another in the same conversation."""
    return lambda *arguments: optalk("ask", *arguments, "--session", "test", "--json")
