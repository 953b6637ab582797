"""A disk that fills: one message, and all that was stored stands. A cache that cannot be kept is no fault."""

import io
import json
import shutil
from contextlib import redirect_stderr, redirect_stdout

import pytest

from agent.setups.store import Setups
from agent.terminal import cli
from agent.terminal.prompt import PrivateHistory
from ontology.errors import InputError
from solvers.learning.fitted import Learned, fitted


@pytest.fixture
def cramped(disk, optalk):
    """The command's output is kept in memory, where there is room."""

    def run(room, *arguments):
        output = io.TextIOWrapper(io.BytesIO(), "utf-8")
        with redirect_stdout(output), redirect_stderr(io.StringIO()) as errors, disk(room):
            code = cli.run([str(argument) for argument in arguments])
        output.flush()
        return code, output.buffer.getvalue().decode() or errors.getvalue()

    return run


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def test_a_turn_says_truly_whether_it_was_taken(planned, ask, cramped, home, tmp_path):
    start, said = shutil.copytree(home, tmp_path / "start"), set()
    for room in (0, 33_000, 50_000, 90_000, 130_000, 170_000, 250_000):
        shutil.rmtree(home)
        shutil.copytree(start, home)
        code, out = cramped(room, "ask", "/set vehicles.count=3", "--session", "test", "--json")
        message = json.loads(out)["message"] or ""
        assert "disk space" in message if code else not message
        taken = not code or "taken in" in message
        after = ask("")
        assert after["verified"] and f"{2 + taken} vans of 800 kg each" in after["reading"], (room, message)
        said.add((code, taken))
    assert said >= {(1, False), (1, True)}


def test_the_memory_a_set_up_and_an_export_stay_as_they_were(planned, ask, cramped, disk, home, tmp_path):
    for text in ("/remember vehicles.count=2", "/save mondays"):
        ask(text)
    ask("", "--out", day := tmp_path / "day")
    before = contents(home) | contents(day)
    for arguments in (
        ("memory", "remember", "vehicles.count=4"),
        ("memory", "forget", "all"),
        ("solve", day, "--set", "vehicles.count=3", "--out", day, "--overwrite"),
    ):
        code, out = cramped(10, *arguments, *["--json"] * ("solve" in arguments))
        assert code == 1 and "cannot be written" in out and "disk space" in out, out
    with pytest.raises(InputError, match=r"mondays\.json cannot be written"), disk(10):
        Setups(home).save("mondays", Setups(home).load("mondays"), replace=True)
    assert contents(home) | contents(day) == before


class Mean(Learned):
    title = "mean"
    mean: float


def test_what_is_only_kept_to_save_time_is_done_without(disk, home):
    history = PrivateHistory(home / "history")
    with disk(0):
        history.append_string("2 vans")
        found = fitted(Mean, lambda values: Mean(mean=sum(values) / 2), [1, 2]).mean
    assert found == 1.5 and history.get_strings() == ["2 vans"]
    assert not any(contents(home).values())
