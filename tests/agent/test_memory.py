"""Remembered values, across conversations."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from agent.memory.store import Fact, Memory
from agent.memory.wishes import split_wishes
from agent.sessions import Sessions
from agent.setups.latest import stored_problem

FIXTURE = Path(__file__).parents[1] / "fixtures" / "memory-1.json"


@pytest.fixture
def home():
    return Path(os.environ["OPTALK_HOME"])


def test_a_fact_holds_later_is_announced_and_outlives_being_forgotten(optalk, ask, stops, model, home):
    model.script["vans carry"] = "capacity of each truck"
    told = optalk("ask", "Remember that our vans carry 800 kg", "--json")
    assert (told.code, told["domain"]) == (0, None) and "800 kg" in told["explanation"]
    later = ask("2 vans", stops)
    assert "2 vans of 800 kg each" in later["reading"]
    assert "as you asked me to remember (“our vans carry 800 kg”)" in later["assumptions"][0]

    assert [fact.domain for fact in Memory(home).facts()] == ["delivery", "loading"]
    assert "Forgotten" in optalk("memory", "forget", "1").out and not Memory(home).facts()
    value = stored_problem(Sessions(home), "test").review.instance.parameters["vehicles.capacity.weight"]
    assert (value.value, value.source.kind) == (800, "memory")
    assert "vehicles.capacity" in optalk("ask", "2 vans", stops, "--json").asked


def test_what_is_said_now_wins_and_changes_no_memory(optalk, ask, stops, model, home):
    optalk("memory", "remember", "vehicles.capacity=800 kg")
    result = ask("they take 900 kg", stops)
    assert "Capacity of each vehicle: 900 kg" in result["reading"] and not result["assumptions"]
    assert [fact.value for fact in Memory(home).facts()] == [800]


def test_a_table_of_vehicles_wins_over_a_remembered_count(optalk, ask, stops, model):
    optalk("memory", "remember", "vehicles.count=5")
    (vans := stops.with_name("vans.csv")).write_text("Van,Payload (kg)\nred,700\nblue,700\n")
    result = ask("Plan the day", stops, vans)
    assert result["verified"] and not any("remember" in line for line in result["assumptions"])


def test_only_the_words_after_remember_are_kept_and_they_can_be_listed_and_forgotten(ask, stops, model, home):
    model.script |= {
        "forget": "forget the capacity of each vehicle: 800 kg",
        "what do": "list what is remembered",
    }
    result = ask("Plan the day, back by 5pm. Remember that they carry 800 kg", stops)
    assert result["changes"] == ["Remembered for later conversations: capacity of each vehicle: 800 kg"]
    assert "1. capacity of each vehicle: 800 kg" in ask("what do you remember?")["explanation"]
    assert "Forgotten" in ask("forget the capacity")["explanation"]
    assert Memory(home).facts() == []


def test_what_cannot_be_remembered_is_said(optalk, ask, model, home):
    assert "Nothing was remembered" in ask("Remember that Bob is away")["explanation"]
    assert "cannot be 0 " in optalk("memory", "remember", "vehicles.count=0").err
    assert 'Nothing is remembered as "3"' in ask("/forget 3")["message"]
    assert not (home / "memory.json").exists()


@pytest.mark.parametrize(
    ("text", "wishes"),
    [
        ("3 vans. From now on we leave at 7. They are back by 4", ["we leave at 7", "They are back by 4"]),
        ("they carry 800 kg, remember that", ["they carry 800 kg"]),
        ("remember that", [""]),
        ("remember to skip the Quay", []),
        ("Remember, chairs come in fours", []),
        ("I remember we had 3 vans", []),
    ],
)
def test_the_wishes_in_a_message(text, wishes):
    assert split_wishes(text, text)[1] == wishes


def test_writers_at_once_lose_nothing_and_the_file_is_private(home):
    facts = [Fact(domain="delivery", name=f"n{n}", value=n, words="", since=date.today()) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda fact: Memory(home).remember([fact]), facts))
    assert sorted(fact.value for fact in Memory(home).facts()) == list(range(8))
    assert (home / "memory.json").stat().st_mode & 0o077 == 0


def test_format_1_opens_and_a_newer_or_broken_file_is_left_alone(optalk, home):
    path = Path(shutil.copy(FIXTURE, home / "memory.json"))
    assert "start time: 07:00" in optalk("memory").out
    for content, fault in (('{"format": 2}', "newer Optalk"), ("{", "is not JSON")):
        path.write_text(content)
        assert fault in optalk("memory", "remember", "vehicles.count=2").err
        assert path.read_text() == content
