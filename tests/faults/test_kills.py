"""A process that is killed at any moment, and two terminals at once: no finished turn is lost."""

import os
import random
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest

from agent.conversation import Conversation
from agent.memory.store import Memory
from agent.sessions import Sessions
from agent.terminal import cli

NO_MODEL = SimpleNamespace(description="")


def take_turn(text, fatal):
    """Dies at the moment numbered `fatal`: each SQL statement is one, and so is each change to a file."""
    moments, connect = count(1), sqlite3.connect

    def moment(*_):
        if next(moments) == fatal:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*arguments, **options):
        (connection := connect(*arguments, **options)).set_trace_callback(moment)
        return connection

    sqlite3.connect = traced
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove", "tempfile.mkstemp") and moment())
    assert cli.run(["ask", text, "--session", "test", "--json"]) != 1
    return next(moments)


def standing(home):
    """The values of the conversation, and those of the memory."""
    with closing(sqlite3.connect(home / "sessions/test.sqlite")) as stored:
        assert stored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with Conversation(Sessions(home), "test", NO_MODEL) as conversation:
        values = {name: each.value for name, each in conversation.problem.draft.values.items()}
    return values, {fact.name: fact.value for fact in Memory(home).facts()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "kills"),
    [("Plan the day", 30), ("Plan the day. 2 vans of 800 kg", 20)],
    ids=["asking", "solving"],
)
def test_a_kill_at_any_moment_loses_no_finished_turn(ask, model, stops, home, forked, capfd, said, kills):
    """Each turn starts from what the last kill left. It takes effect whole or not at all, and for good."""
    ask(said, stops, "--domain", "delivery")
    ask("/remember vehicles.start=06:00")
    moments = forked(partial(take_turn, "/remember vehicles.start=06:01", None))
    before, taken = standing(home), 0
    for turn, fatal in enumerate(random.Random(0).sample(range(1, moments), kills)):
        name, hour = [("vehicles.start", 7), ("vehicles.end", 18)][turn % 2]
        finished = forked(partial(take_turn, f"/remember {name}={hour}:{turn:02}", fatal))
        after = standing(home)
        for was, now in zip(before, after, strict=True):
            assert now == was | {name: 60 * hour + turn} or (now == was and not finished), fatal
        before, taken = after, taken + (after[0] != before[0])
    assert 0 < taken < kills
    capfd.readouterr()
    assert ask("2 vans of 800 kg")["verified"]


def test_a_second_terminal_is_turned_away_and_changes_nothing(planned, ask, chat, optalk, home):
    with Conversation(Sessions(home), "test", NO_MODEL):
        assert "open elsewhere" in ask("3 vans")["message"]
        assert "open elsewhere" in chat(["3 vans"], "--continue").err
        assert "solved" in optalk("sessions").out
    assert ask("")["reading"] == planned["reading"]


def test_terminals_that_remember_at_once_lose_nothing_of_each_other_s(optalk, home):
    for assignment in ("vehicles.count=4", "vehicles.start=07:00", "vehicles.end=17:00"):
        optalk("memory", "remember", assignment)
    facts = [fact.model_copy(update={"value": 1.0}) for fact in Memory(home).facts()]
    Memory(home).forget(facts)
    with ThreadPoolExecutor() as terminals:
        list(terminals.map(lambda fact: Memory(home).remember([fact]), facts))
    assert len(facts) >= 3 and sorted(Memory(home).facts(), key=facts.index) == facts
