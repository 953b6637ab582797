"""The real program, through a pseudo-terminal and through a pipe."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

OPTALK = str(Path(sys.executable).with_name("optalk"))
pytestmark = pytest.mark.usefixtures("model")


def terminal(folder, *arguments, columns=100):
    environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "NO_COLOR": "1"}
    return pexpect.spawn(
        OPTALK,
        list(arguments),
        cwd=folder,
        env=environment,
        encoding="utf-8",
        timeout=90,
        dimensions=(40, columns),
    )


def type_in(chat, keys):
    chat.expect_exact("\x1b[?2004h")  # the prompt has switched bracketed paste on
    chat.send(keys)


@pytest.mark.slow
def test_a_conversation_survives_ctrl_c_and_a_kill(stops, model):
    chat = terminal(stops.parent)
    chat.expect("Model: scripted at 127.0.0.1")
    table = stops.read_text().replace(",", "\t")
    type_in(chat, f"\x1b[200~Plan the day\n{table}\x1b[201~\r")
    chat.expect("How many vehicles")

    model.queue.append(30)
    type_in(chat, "9 vans\r")
    chat.expect(r"Reading.*0:00:01")
    chat.sendintr()
    chat.expect("Stopped")
    chat.kill(signal.SIGKILL)
    chat.wait()

    chat = terminal(stops.parent, "--continue")
    chat.expect("How many vehicles")
    type_in(chat, "2 vans of 800 kg\r")
    chat.expect("2 vans of 800 kg each.*Is that right")
    type_in(chat, "\r")
    chat.expect("2 vans serve all 4 stops.*Checked independently")
    assert not re.search(r"\x1b\[(\d;)?3[0-7]m", chat.after)
    type_in(chat, "/ad\t")
    chat.expect("/add|d\x1b")
    chat.send("\x15/quit\r")
    chat.expect(pexpect.EOF)
    assert chat.wait() == 0


def test_a_file_is_read_behind_the_prompt_and_typing_goes_on(stops):
    chat = terminal(stops.parent, stops.name)
    type_in(chat, "2 vans of")
    assert "stops.csv" not in chat.before
    chat.expect("stops.csv.*How many vehicles")
    type_in(chat, " 800 kg\r")
    chat.expect("2 vans of 800 kg each")
    chat.close()


def test_the_offer_of_openai_is_made_once(stops, monkeypatch):
    monkeypatch.delenv("OPTALK_BASE_URL")
    monkeypatch.delenv("OPTALK_MODEL")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    chat = terminal(stops.parent)
    chat.expect(r"\[y/N\]")
    chat.sendline("y")
    chat.expect("Model: .* at api.openai.com")
    chat.close()
    chat = terminal(stops.parent)
    assert chat.expect(["y/N", "Model: .* at api.openai.com"]) == 1
    chat.close()


def test_every_command_works_through_a_pipe(stops):
    stops.write_text(stops.read_text().replace("Quay", "[bold]Quay"))
    lines = [
        "/help",
        "/undo",
        "/nonsense",
        "/add missing.csv",
        "/add stops.csv",
        "2 vans of 800 kg",
        "/solve",
        "/set vehicles.capacity=1.2 t",
        "/undo",
        "/show visits",
        "/export day",
        "/new",
        "/show",
    ]
    done = subprocess.run([OPTALK], input="\n".join(lines), cwd=stops.parent, capture_output=True, text=True)
    expected = [
        "/quit",
        "nothing to undo",
        "/nonsense is not a command",
        "missing.csv",
        "How many vehicles",
        "Is that right",
        "2 vans serve all 4 stops",
        "800 kg → 1.2 t",
        "1 van serves",
        "1.2 t → 800 kg",
        "[bold]Quay",
        "Wrote day/instance.json",
        "There is no problem yet",
    ]
    assert re.search(".*".join(map(re.escape, expected)), done.stdout, re.DOTALL), done.stdout + done.stderr
    assert done.returncode == 0 and "\x1b" not in done.stdout
