import subprocess
import sys
import threading

from agent.settings import load_settings
from agent.terminal.chat import Chat
from agent.terminal.opening import Opening
from agent.terminal.screen import Screen


def test_only_what_the_opening_says_is_held_back(capsys):
    screen, said, free = Screen(), threading.Event(), threading.Event()
    opening = Opening(screen, lambda: (screen.say("behind"), said.set(), free.wait()), lambda: None)
    opening.start()
    said.wait()
    screen.say("in front")
    free.set()
    assert [opening.show(), opening.show()] == [True, False]
    assert capsys.readouterr().out == "in front\nbehind\n"


def test_an_early_enter_accepts_nothing_and_an_early_line_follows_the_opening(model, capsys, monkeypatch):
    chat = Chat(load_settings())
    monkeypatch.setattr(chat, "_handle", lambda line: print(f"took {line!r}"))
    for lines in (["", ""], ["3 vans"]):
        opening = Opening(chat.screen, lambda: chat.screen.say("Right?"), lambda: None)
        for line in lines:
            chat._after(opening, line)
    assert capsys.readouterr().out.splitlines()[1:] == ["Right?", "took ''", "Right?", "took '3 vans'"]


def test_help_and_the_prompt_wait_for_nothing_heavy(model):
    program = (
        "import sys; from agent.terminal import cli; cli.run(['--help']);"
        "print(*sys.modules); import agent.terminal.chat as chat;"
        "chat.reader = lambda *_: sys.exit(print(*sys.modules)); chat.on_terminal = lambda: True; cli.run([])"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    for_help, for_prompt = (set(line.split()) for line in printed.stdout.splitlines() if "builtins" in line)
    assert "typer" in for_help and not {"pydantic", "rich", "solvers"} & for_help
    assert "prompt_toolkit" in for_prompt
    assert (
        not {"agent.formulator", "langgraph", "numpy", "onnxruntime", "openai", "pint", "solvers.routing"}
        & for_prompt
    )
