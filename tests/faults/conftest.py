"""What the tests of faults share: a conversation with a plan, a chat, a forked process and a full disk."""

import io
import os
import pickle
import resource
import sys
import traceback
from contextlib import contextmanager

import pytest

from agent.settings import load_settings
from solvers import children


@pytest.fixture(autouse=True)
def _solved_here(monkeypatch):
    """A child process for each test would take most of their time."""
    monkeypatch.setattr(children, "_isolated", True)


@pytest.fixture
def home():
    return load_settings().home


@pytest.fixture
def planned(ask, model, stops):
    """The conversation of `ask`, with a plan for 2 vans of 800 kg."""
    reply = ask("Plan the day. 2 vans of 800 kg", stops, "--domain", "delivery")
    assert reply["status"] == "solved"
    return reply


@pytest.fixture
def chat(optalk, monkeypatch):
    """The chat with these lines piped into it."""

    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        return optalk("chat", *arguments)

    return run


@pytest.fixture
def forked():
    """Calls a function in a copy of this process. Returns its result, or None if the copy was killed."""

    def call(function):
        reading, writing = os.pipe()
        if not (pid := os.fork()):
            try:
                os.write(writing, pickle.dumps((None, function())))
            except BaseException:
                os.write(writing, pickle.dumps((traceback.format_exc(), None)))
            finally:
                os._exit(0)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            sent = pipe.read()
        os.waitpid(pid, 0)
        fault, result = pickle.loads(sent) if sent else (None, None)
        assert not fault, fault
        return result

    return call


@pytest.fixture
def disk():
    """`with disk(room)`, the system refuses to write past that many bytes of any file."""

    @contextmanager
    def filled(room):
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    return filled


@pytest.fixture
def fenced(forked):
    """Calls a function in a copy of this process that can reach only these ports of this machine.

    Returns its result, and each other name that it looked up or address that it tried.
    """

    def call(function, *ports):
        tried = []

        def fence(event, arguments):
            if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
                place = arguments[1] if event in ("socket.connect", "socket.sendto") else arguments[:2]
                if tuple(place) not in [("127.0.0.1", port) for port in ports]:
                    tried.append(place)
                    raise PermissionError(f"{place} is outside the fence")

        return forked(lambda: (sys.addaudithook(fence), function(), tried)[1:])

    return call
