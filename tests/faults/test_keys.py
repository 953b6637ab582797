"""No key reaches what is shown or stored, and what is stored is its owner's alone."""

import json
import logging
import os
import stat
import traceback
import zipfile
from base64 import b64encode

import pytest

from agent.conversation import Conversation
from agent.models.choice import answer_offer
from agent.models.endpoint import Endpoint
from agent.models.interface import ModelError
from agent.models.self_check import self_check
from agent.sessions import Sessions
from agent.settings import load_settings
from agent.state import Message
from agent.terminal.prompt import PrivateHistory
from evals import cli as evals

KEY, PASSWORD = "sk-Zq81xTelltale77Hv", "pw-Telltale42"
BASIC = b64encode(f"me:{PASSWORD}".encode()).decode()
ECHO = f"No such key {KEY}, or {KEY[:16]}..., nor me:{PASSWORD} (Basic {BASIC})"


def leaks(*texts):
    return [text for text in map(str, texts) if "Telltale" in text or BASIC[:20] in text]


def everything_in(*folders):
    for path in (path for folder in folders for path in folder.rglob("*") if path.is_file()):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                yield from map(archive.read, archive.namelist())
        yield path.read_bytes()


@pytest.fixture
def keyed(model, monkeypatch):
    monkeypatch.setenv("OPTALK_API_KEY", KEY)
    monkeypatch.setenv("OPTALK_BASE_URL", model.url.replace("//", f"//me:{PASSWORD}@"))


def test_a_key_that_the_endpoint_echoes_goes_no_further(keyed, planned, model, ask, optalk, home, tmp_path):
    refusal = {"choices": [{"finish_reason": "stop", "message": {"refusal": ECHO}}]}
    shown = []
    for reply in ((400, {"error": {"message": ECHO}}), (401, ECHO), (403, {"error": ECHO}), (200, refusal)):
        model.queue = [reply] * 2
        shown += [ask("we have two vans today, of 800 kg"), optalk("doctor")]
        assert [each.code for each in shown[-2:]] == [1, 1]
    assert "No such key ***" in shown[0]["message"]
    model.queue = []
    shown.append(ask("", "--out", "day"))
    assert not leaks(planned, *shown, repr(load_settings()), *everything_in(home, tmp_path))


def test_no_key_is_in_a_traceback_or_a_log(model, caplog):
    caplog.set_level(logging.DEBUG)
    model.queue = [(403, {"error": {"message": ECHO}})]
    with pytest.raises(ModelError) as caught:
        self_check(Endpoint(model.url.replace("//", f"//me:{PASSWORD}@"), "scripted", KEY, 30))
    assert not leaks(*traceback.format_exception(caught.value), *caplog.messages)
    assert caught.value.__context__ is None


def test_a_run_of_an_evaluation_is_private_and_holds_no_key(keyed, model, home, tmp_path, capfd):
    (suite := tmp_path / "one.jsonl").write_text(json.dumps({"request": "Make 3 stools.", "objective": 3}))
    (out := tmp_path / "run").mkdir(0o755)
    model.queue = [(403, {"error": {"message": ECHO}})] * 9
    evals.run(["accuracy", str(suite), "--out", str(out), "--json"])
    assert "No such key ***" in (out / "exchanges.jsonl").read_text()
    assert not leaks(*capfd.readouterr(), *everything_in(home, out)) and not readable_by_others(out)


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("OPTALK_API_KEY", f"{KEY}\n{KEY}", "line break"),
        ("OPTALK_BASE_URL", f"me:{PASSWORD}@localhost", "not a web address"),
        ("OPTALK_SERVER", f"http://me:{PASSWORD}@127.0.0.1", "not a plain URL"),
        ("OPTALK_SERVER_TOKEN", f"{KEY}\n{KEY}", "The server at"),
    ],
)
def test_a_faulty_key_is_not_repeated(planned, model, ask, monkeypatch, name, value, said):
    if "TOKEN" in name:
        monkeypatch.setenv("OPTALK_SERVER", model.url)
    monkeypatch.setenv(name, value)
    reply = ask("/set vehicles.count=3")
    assert said in reply["message"] and not leaks(reply)


def test_other_variables_send_no_key_and_no_words_elsewhere(model, optalk, fenced, monkeypatch):
    model.script["lorries"] = "9"
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"Authorization: Bearer {KEY}")
    monkeypatch.setenv("OPENAI_ADMIN_KEY", KEY)
    monkeypatch.setenv("http_proxy", model.url)
    monkeypatch.setenv("no_proxy", "")
    paths, handler = [], model.RequestHandlerClass
    monkeypatch.setattr(handler, "log_request", lambda self, *_: paths.append(self.path))
    assert fenced(lambda: optalk("doctor").code, model.server_port) == (0, [])
    assert model.keys == ["Bearer none"] and paths == ["/v1/chat/completions"]  # a proxy is told the host


def test_a_key_in_a_typed_url_is_used_but_kept_out_of_the_conversation(model, ask, optalk, stops, home):
    asked, handler = [], model.RequestHandlerClass
    url = model.url.replace("//", f"//me:{PASSWORD}@") + f"?key={KEY}"
    typed = f"Use the OSRM at {url}"

    def refuse(self):
        asked.append((self.path.partition("?")[2].split("&")[0], self.headers["Authorization"]))
        self._send(400, ECHO)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(handler, "do_GET", refuse)
        shown = [ask(typed), ask("Plan the day. 2 vans of 800 kg", stops, "--domain", "delivery")]
    assert asked == [(f"key={KEY}", f"Basic {BASIC}")] and "HTTP 400" in shown[1]["message"]
    shown += [ask(f"/set osrm=ftp://me:{PASSWORD}@host"), optalk("sessions")]
    PrivateHistory(home / "history").append_string(typed)
    assert not leaks(*shown, *everything_in(home / "sessions"), (home / "history").read_text())
    assert not leaks(model.everything_sent)


def readable_by_others(folder):
    """A lock is an empty file."""
    paths = [path for path in folder.rglob("*") if path.suffix != ".lock"]
    return [path for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]


def test_all_that_is_stored_is_private(model, ask, stops, tmp_path, monkeypatch):
    monkeypatch.setenv("OPTALK_HOME", str((top := tmp_path / "top") / "new" / "home"))
    top.mkdir()
    home, before = load_settings().home, os.umask(0)
    try:
        ask("Plan the day. 2 vans of 800 kg", stops, "--domain", "delivery")
        for text in ("/remember vehicles.count=2", "/save mondays", f"/set geocoder={model.url}?key=k"):
            ask(text)
        PrivateHistory(home / "history").append_string("2 vans")
        answer_offer(load_settings(), accepted=False)
        (endpoint := Endpoint(model.url, "scripted", None, 30, home / "models")).guided = True
        with Conversation(Sessions(home), "test", endpoint) as conversation:
            conversation.send(Message(command="solve"))
            names = {path.name for path in home.rglob("*")}
            assert names >= {"test.sqlite-wal", "test.sqlite-shm", "memory.json", "mondays.json", "keys"}
            assert not readable_by_others(top)
    finally:
        os.umask(before)
