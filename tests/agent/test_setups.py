"""A set-up is saved on one day and used with the next day's file."""

import os
import shutil
from pathlib import Path

import pytest

from agent.problem import Problem
from agent.setups.reuse import reused
from agent.setups.setup import Setup
from agent.setups.store import Setups
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, AddStep, Settle, Start
from ontology.instance import Rule
from ontology.preparation.moments import day_after
from ontology.preparation.steps import Condition, Filter
from ontology.tables.delimited import read_text

FIXTURE = Path(__file__).parents[1] / "fixtures" / "setup-1.json"
MONDAY = """Stop,Lat,Lon,Heft,Status
Depot,52.200,0.120,,
Mill Road,52.210,0.150,300,open
Quay,52.230,0.100,250,open
Dock,52.180,0.140,400,cancelled
Oak Farm,52.170,0.090,150,open
"""
TUESDAY = """Stop,Lat,Lon,Heft,Status,Phone
Depot,52.2,0.12,,,
Mill Road,52.21,0.15,350,open,
Quay,52.23,0.1,250,open,
Dock,52.18,0.14,400,cancelled,
Kiln,52.19,0.16,90,open,
"""


@pytest.fixture
def setups():
    return Setups(Path(os.environ["OPTALK_HOME"]))


@pytest.fixture
def tuesday(tmp_path):
    (path := tmp_path / "tue.csv").write_text(TUESDAY)
    return path


@pytest.fixture
def saved(setups):
    setups.folder.mkdir()
    shutil.copy(FIXTURE, setups.folder / "mondays.json")


def visited(result):
    return sorted(visit["stop"] for visit in result["plan"]["visits"])


def test_yesterday_is_the_last_conversation_and_a_saved_set_up_needs_no_model(
    optalk, ask, model, tuesday, setups
):
    (monday := tuesday.with_name("mon.csv")).write_text(MONDAY)
    model.script |= {
        "Heft": "weight of the order",
        "cancelled": "exclusion: leave out the rows where Status is cancelled",
        "skip Oak": "leave it out",
        "same as": "use an earlier set-up",
        "save this": "save the set-up mondays",
    }
    ask("2 vans of 800 kg. Ignore cancelled stops. skip Oak Farm", monday, "--yes")

    again = optalk("ask", "same as yesterday, with this, but 3 vans", tuesday, "--json")
    assert visited(again) == ["Kiln", "Mill Road", "Quay"] and "3 vans of 800 kg each" in again["reading"]
    assert again["changes"][0].startswith("Using conversation test of")
    assert setups.names() == []

    assert "Saved" in ask("save this as mondays")["explanation"]
    assert (setups.folder / "mondays.json").stat().st_mode & 0o077 == 0
    model.requests.clear()
    result = optalk("solve", tuesday, "--setup", "Mondays", "--json")
    assert result["verified"] and any("690 kg" in line for line in result["reading"]) and not model.requests
    assert result["changes"][1:] == [
        'tue.csv against the saved mon.csv, columns: new "Phone"',
        "tue.csv against the saved mon.csv: 1 row new (Kiln), 1 row gone (Oak Farm), 1 row "
        "changed (Mill Road), "
        "3 the same",
        "Oak Farm is gone, so leaving it out has no effect",
    ]


def test_format_1_opens_and_gaps_come_back_as_questions(optalk, saved, tuesday):
    tuesday.write_text(TUESDAY.replace("Status", "State"))
    result = optalk("solve", tuesday, "--setup", "mondays", "--json")
    assert result.code == 3 and 'tue.csv has no column "Status"' in result["questions"][0]["text"]
    assert "There is mondays" in optalk("solve", tuesday, "--setup", "fridays").err


def test_a_set_up_is_replaced_only_on_a_plain_yes(optalk, ask, saved, setups, stops, model):
    ask("Plan the day", stops)
    before = setups.load("mondays")
    assert ask("/save mondays", "--yes").asked == ["replace set-up: mondays"]
    assert "stays as it was" in ask("", "--yes")["explanation"] and setups.load("mondays") == before
    ask("/save mondays")
    ask("yes")
    assert setups.load("mondays").sheets[0].origin == "stops.csv"
    assert "cannot name a set-up" in ask("/save ../x")["message"]
    assert "mondays: delivery" in optalk("setups").out
    optalk("setups", "delete", "mondays")
    assert setups.names() == []


def test_a_file_handed_over_first_is_the_new_one(ask, saved, tuesday, model):
    model.script |= {
        "Heft": "something else",
        "Status": "something else",
        "mondays": "use an earlier set-up mondays",
    }
    ask("", tuesday)
    assert visited(ask("use the mondays set-up")) == ["Kiln", "Mill Road", "Quay"]


def test_with_nothing_earlier_the_file_is_kept_and_the_questions_are_asked(ask, stops, model):
    model.script["same as"] = "use an earlier set-up"
    result = ask("same as last time", stops)
    assert result["changes"][0].startswith("No saved set-up") and result.asked[0] == "vehicles.count"


def test_answers_about_rows_lapse_and_today_moves_on_and_orphaned_rules_are_named():
    old = read_text("mon.csv", "Feed,Date,Cost\noats,2020-01-06,1\nrye,2020-01-06,2\n")
    today = Condition(column="Date", kind="date", values=["2020-01-06"], days_ahead=0)
    edits = [
        Start(domain="general"),
        AddSheet(sheet=old),
        AddStep(step=Filter(origin="mon.csv", keep=True, conditions=[today])),
        AddRule(rule=Rule(name="mix", text="rye <= 2 * oats", words="little rye")),
        Settle(about='mon.csv, "Cost": unit', answer="$"),
        Settle(about="stops.location.far", answer="keep"),
    ]
    new = read_text("tue.csv", f"Feed,Date,Cost\noats,{day_after(0)},1\nrye,{day_after(1)},2\n")
    reuse = reused(Setup.of(Problem([Change(edits=edits)])), "it", [new])
    draft = Problem([reuse.change]).draft
    assert draft.settled == {'tue.csv, "Cost": unit': "$"}
    assert [row[0] for row in draft.sheets["tue.csv"].rows] == ["oats"]
    assert "mon" in Problem([reuse.change]).tables  # the name that the rules know it by
    assert reuse.notes[-1] == "The rule “little rye” names rye, which is gone"


def test_a_file_that_gave_way_to_a_later_one_is_not_saved():
    cancelled = Condition(column="Status", kind="text", values=["cancelled"])
    edits = [
        Start(domain="delivery"),
        AddSheet(sheet=read_text("sun.csv", MONDAY.replace("Quay", "Pier"))),
        AddStep(step=Filter(origin="sun.csv", keep=False, conditions=[cancelled])),
        AddSheet(sheet=read_text("mon.csv", MONDAY)),
        Settle(about="stops: sun.csv | mon.csv", answer="mon.csv"),
    ]
    reuse = reused(Setup.of(Problem([Change(edits=edits)])), "it", [read_text("tue.csv", TUESDAY)])
    assert Problem([reuse.change]).tables["stops"].columns["name"] == ["Depot", "Mill Road", "Quay", "Kiln"]
