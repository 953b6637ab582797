import shutil
import stat
from pathlib import Path

import pytest

from agent.sessions import Sessions
from agent.settings import load_settings

FIXTURES = Path(__file__).parents[1] / "fixtures"
pytestmark = pytest.mark.usefixtures("model")


@pytest.fixture
def sessions():
    return Sessions(load_settings().home)


def test_conversations_are_listed_and_private(ask, optalk, stops, sessions):
    ask("Plan the day", stops)
    assert all(word in optalk("sessions").out for word in ("test", "delivery", "needs_input", "Plan the day"))
    assert stat.S_IMODE(sessions.path("test").stat().st_mode) == 0o600


def test_a_conversation_of_format_1_resumes_at_its_question(ask, sessions):
    sessions.folder.mkdir()
    shutil.copy(FIXTURES / "conversation-1.sqlite", sessions.path("test"))
    assert ask("").asked == ["vehicles.count"]
    assert "2 vans of 800 kg each" in ask("2 vans")["reading"]


def test_a_damaged_file_is_named(ask, optalk, sessions):
    sessions.folder.mkdir()
    sessions.path("test").write_bytes(b"not a database, but long enough to look like one" * 9)
    assert "test.sqlite cannot be opened" in ask("hello")["message"]
    assert "unreadable" in optalk("sessions").out


def test_an_id_cannot_be_a_path(optalk):
    assert "cannot name a conversation" in optalk("ask", "hello", "--session", "../x").err
