"""The limits of a call, and the rules for other addresses. Nothing here binds a socket."""

import logging
from importlib import import_module

import pytest
from starlette.testclient import TestClient

from agent.server import logs
from agent.server.http import Door, application
from agent.server.lanes import Lane
from agent.server.limits import Limits
from agent.server.tools import Tools
from agent.server.worker import Record
from ontology.errors import InputError

TOKEN = "sixteen or more characters"
HELLO = {
    "jsonrpc": "2.0",
    "id": 1,
    "method": "initialize",
    "params": {
        "protocolVersion": "2025-11-25",
        "capabilities": {},
        "clientInfo": {"name": "t", "version": "1"},
    },
}


@pytest.mark.parametrize(
    "door",
    [
        {"host": "0.0.0.0"},
        {"host": "::"},
        {"host": "plans.test", "token": "short"},
        {"names": ("plans.test",)},
    ],
)
def test_no_other_machine_is_let_in_without_a_token(door):
    with pytest.raises(InputError, match="OPTALK_SERVER_TOKEN"):
        Door(**door)


def test_the_command_stops_before_it_listens(optalk):
    assert "OPTALK_SERVER_TOKEN" in optalk("serve", "--allow-host", "plans.test", "--port", "0").err
    assert '"bakery" is not a domain' in optalk("serve", "--domain", "bakery").err


def test_beyond_loopback_the_token_the_host_and_the_origin_are_all_checked():
    door = Door("0.0.0.0", ("plans.test",), ("https://app.test",), TOKEN)
    right = {"Authorization": f"Bearer {TOKEN}", "Accept": "application/json, text/event-stream"}
    with TestClient(application(Tools(Limits()), door), "http://plans.test") as client:

        def status(**headers):
            return client.post("/mcp", json=HELLO, headers=right | headers).status_code

        assert status() == status(Origin="https://app.test") == status(Host="plans.test:8000") == 200
        assert status(Authorization="") == status(Authorization=f"Bearer {TOKEN}x") == 401
        assert status(Authorization="Bearer é".encode()) == 401
        assert status(Host="other.test") == 421
        assert status(Origin="https://other.test") == status(Origin="http://localhost:3000") == 403


def test_loopback_needs_no_token_and_keeps_the_host_check():
    accept = {"Accept": "application/json, text/event-stream"}
    with TestClient(application(Tools(Limits()), Door()), "http://127.0.0.1:8000") as client:
        assert client.post("/mcp", json=HELLO, headers=accept).status_code == 200
        assert client.post("/mcp", json=HELLO, headers=accept | {"Host": "other.test"}).status_code == 421


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("limits", "job", "outcome", "said"),
    [
        ({"seconds": 0.2}, "sleeps", "out_of_time", "stopped at 0.2 s"),
        ({"memory": 1}, "sleeps", "out_of_memory", "stopped at 1 MB"),
        ({}, "dies", "crashed", "stopped without an answer"),
        ({}, "fails", "fault", "has a fault (KeyError)"),
    ],
)
async def test_a_call_that_goes_wrong_costs_only_itself(limits, job, outcome, said, jobs):
    async def heard():
        pass

    lane, record = Lane(Limits(**limits)), Record()
    await lane.run(getattr(jobs, job), record, heard)
    assert record.outcome == outcome and said in record.error
    assert "private" not in f"{record.fault} {record.error}"
    assert (lane.running, lane.waiting) == (0, 0)


@pytest.fixture
def jobs(tmp_path, monkeypatch):
    """In a module that a worker can import."""
    (tmp_path / "unruly_jobs.py").write_text(
        "import os, time\n"
        "def sleeps(tell): time.sleep(100)\n"
        "def dies(tell): os._exit(9)\n"
        "def fails(tell): raise KeyError('private')\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    return import_module("unruly_jobs")


def test_a_librarys_error_is_logged_without_its_words(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    logs.take_over_logging()
    try:
        raise ValueError("private")
    except ValueError:
        logging.getLogger("mcp.server").exception("Tool %r failed", "private")
    logging.captureWarnings(False)
    logged = capsys.readouterr().err
    assert "ValueError at server/test_guards.py" in logged and "private" not in logged
