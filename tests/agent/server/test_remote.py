"""`--server`: the same results as here, and a conversation that outlives the server's absence."""

import io
import json
import socket

import pytest

from agent.models.embedded.candidates import CANDIDATES
from agent.models.embedded.model import Embedded
from agent.server.client import Remote
from agent.server.wire import Ran
from agent.solver import whereabouts
from ontology.errors import InputError, OptalkError
from ontology.queries import Finding, WhatIf
from optalk import Plan, solve

REQUEST = "2 vans of 800 kg"


@pytest.fixture
def url(served, monkeypatch):
    monkeypatch.setenv("OPTALK_SERVER_TOKEN", served.token)
    return served.url


@pytest.fixture
def deaf():
    """A loopback port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def results(reply):
    return {key: value for key, value in json.loads(reply.out).items() if key not in ("session", "model")}


def test_a_conversation_gives_the_same_replies_and_says_where_the_data_goes(
    served, url, model, optalk, stops
):
    before = len(served.lines("solve"))
    for turn in ([REQUEST, stops], ["1 vans"]):
        here = optalk("ask", *turn, "--session", "here", "--json")
        there = optalk("ask", *turn, "--session", "there", "--json", "--server", url)
        assert results(there) == results(here) and there["verified"]
        assert f"Solver: {url} (your problem and its tables go there)" in " ".join(there.err.split())
    assert there["status"] == "partial" and there["repairs"]
    assert [line["status"] for line in served.lines("solve")[before:]] == ["solved", "partial", "answered"]


def test_the_chat_says_first_where_the_data_goes(served, url, model, optalk, stops, monkeypatch):
    before = len(served.lines("solve"))
    monkeypatch.setenv("COLUMNS", "300")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{REQUEST}\n/solve\n".encode())))
    chat = optalk(stops, "--server", url)
    assert chat.out.splitlines()[0].endswith(f"Solver: {url} (your problem and its tables go there)")
    assert "Checked independently" in chat.out and len(served.lines("solve")) == before + 1


def test_solve_takes_the_server_from_the_settings(served, url, optalk, draft, tmp_path, monkeypatch):
    solve(draft).export(tmp_path / "out")
    for extra in ([], ["--sweep", "vehicles.count=2..3"]):
        before = len(served.lines("solve"))
        monkeypatch.setenv("OPTALK_SERVER", url.removesuffix("/mcp"))
        there = optalk("solve", "out/instance.json", "--json", *extra)
        here = optalk("solve", "out/instance.json", "--json", *extra, "--server", "")
        assert there.err.startswith("Solver: ") and there.out == here.out
        assert len(served.lines("solve")) == before + 1


def test_an_absent_or_refusing_server_gives_one_message_and_loses_nothing(
    url, deaf, model, ask, stops, monkeypatch
):
    lost = ask(REQUEST, stops, "--server", deaf)
    assert (
        lost.code == 1 and f"{deaf}/mcp cannot be reached" in lost["message"] and "Traceback" not in lost.err
    )
    assert "no MCP endpoint" in ask("", "--server", url + "s")["message"]
    with monkeypatch.context() as patch:
        patch.setenv("OPTALK_SERVER_TOKEN", "another")
        assert "refused the token" in ask("", "--server", url)["message"]
    assert ask("", "--server", url)["verified"]


@pytest.mark.parametrize(
    "address", ["localhost:8000", "http://me:hunter2@localhost", "http://localhost:port"]
)
def test_a_wrong_address_is_refused_and_not_repeated(optalk, address):
    result = optalk("solve", "any.json", "--server", address)
    assert "not a plain URL" in result.err and "hunter2" not in result.err


def test_a_wrong_plan_from_a_server_is_withheld(draft, monkeypatch):
    """The plan is right for larger vans, and the server says that it is verified."""
    base, roomy = solve(draft), solve(draft | {"values": {"vehicles.count": 2, "vehicles.capacity": "2 t"}})
    plan = Plan(
        status="solved", tables=roomy.plan, figures=roomy.figures, objective=roomy.objective, verified=True
    )
    finding = Finding(facts=[], instance=roomy.instance, plan=plan)
    monkeypatch.setattr(Remote, "_run", lambda *_, **__: Ran(plan=plan, finding=finding))
    with pytest.raises(OptalkError, match="failed the independent check"):
        solve(draft, server="http://127.0.0.1")
    with pytest.raises(OptalkError, match="failed the independent check"):
        Remote("http://127.0.0.1").answer(WhatIf(instance=base.instance), base.instance, plan)


def test_a_question_that_does_not_fit_gets_the_same_words_as_here(url, draft):
    said = []
    for server in (None, url):
        with pytest.raises(InputError) as raised:
            solve(draft, server=server).why("colour", "Quay")
        said.append(str(raised.value))
    assert said[0] == said[1]


def test_the_first_line_no_longer_says_that_nothing_leaves():
    line = whereabouts(Remote("http://plans.test/mcp"), Embedded(CANDIDATES[0]).description, {})
    assert "nothing leaves" not in line and line.endswith("go there, unencrypted)")
