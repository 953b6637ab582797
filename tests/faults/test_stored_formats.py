"""What 0.2.0 stored opens whole, and what a later release stored is refused and left as it is.

`fixtures/home-0.2.0` was written by that release. It must never be written again.
"""

import importlib
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import solvers
from ontology.configuration import home_folder
from optalk import Conversation
from solvers import children, running
from solvers.learning.fitted import Learned, read_learned

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def released(home, model):
    return shutil.copytree(FIXTURES / "home-0.2.0", home, dirs_exist_ok=True)


@pytest.mark.parametrize(
    ("session", "objective", "scenario"),
    [("delivery", 23.171525, 22.118642), ("general", 41, 46), ("job-shop", 55, None)],
)
def test_a_conversation_keeps_its_plan_and_its_scenarios(
    released, optalk, monkeypatch, session, objective, scenario
):
    """A new field changes the fingerprints that tie them to the problem, unless its default is not dumped."""
    monkeypatch.setattr(running, "solve", lambda _: pytest.fail("The stored plan was not recognised."))
    reply = optalk("ask", "/solve", "--session", session, "--json")
    assert reply["verified"] and reply["objective"] == pytest.approx(objective)
    if scenario:
        adopted = optalk("ask", "/adopt 1", "--session", session, "--json")
        assert adopted["objective"] == pytest.approx(scenario)


def test_the_memory_the_book_and_the_set_up_open(released, optalk, stops):
    listed = optalk("memory").out
    assert "07:00" in listed and "1 entry in the book of addresses" in listed
    stops.write_text(
        "Stop,Lat,Lon,Weight (kg),Day\nDepot,52.2,0.12,,Tue\nA,52.21,0.15,9,Tue\nB,52.1,0.1,9,Wed\n"
    )
    reply = optalk("solve", stops, "--setup", "tuesdays", "--json")
    assert [row["stop"] for row in reply["plan"]["visits"]] == ["A"]


def test_every_kind_of_learned_model_has_a_fixture_that_opens():
    root = Path(solvers.__file__).parents[1]
    for path in root.glob("solvers/**/*.py"):
        if "(Learned):" in path.read_text(encoding="utf-8"):
            importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))
    kinds = [kind for kind in Learned.__subclasses__() if kind.__module__.startswith("solvers.")]
    for kind in kinds:
        (path,) = (FIXTURES / "learned").glob(f"{kind.title.replace(' ', '-')}*.json")
        assert read_learned(path, kind).format == 1
    assert len(kinds) == len(list((FIXTURES / "learned").iterdir()))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if path.suffix in (".json", ".sqlite")}


def test_a_newer_format_is_refused_and_left_as_it_is(released, optalk, stops):
    shutil.copy(FIXTURES / "instance-1.json", released)
    for path in contents(released):
        if path.suffix == ".json":
            path.write_text(json.dumps({"format": 2, "new": "to us"}))
        else:
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript("PRAGMA user_version = 2; DROP TABLE summary")
    before = contents(released)
    for command in (
        ("ask", "3 vans", "--session", "delivery"),
        ("chat", "--continue"),
        ("sessions",),
        ("memory",),
        ("memory", "remember", "vehicles.count=4"),
        ("memory", "forget", "all"),
        ("setups",),
        ("solve", stops, "--setup", "tuesdays"),
        ("solve", released / "instance-1.json"),
    ):
        result = optalk(*command)
        assert "newer Optalk" in " ".join((result.out + result.err).split()), command
    (released / "memory.json").rename(released / "aside")
    assert "newer Optalk" in optalk("memory").err  # of the book
    (released / "aside").rename(released / "memory.json")
    assert contents(released) == before


def test_what_is_learned_goes_to_the_home_that_python_names(model, home, tmp_path, monkeypatch):
    def solve(instance):
        homes.append(children.in_child(home_folder))
        return solved(instance)

    homes, solved = [], running.solve
    monkeypatch.setattr(children, "_isolated", False)
    monkeypatch.setattr(running, "solve", solve)
    monkeypatch.setattr(running, "in_child", lambda function, *arguments: function(*arguments))
    shutil.copytree(FIXTURES / "home-0.2.0", own := tmp_path / "own")
    with Conversation("delivery", home=own) as conversation:
        assert conversation.set("vehicles.count", 3).verified
    assert homes == [own] and children.in_child(home_folder) == home
