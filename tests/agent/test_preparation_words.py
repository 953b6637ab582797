"""What code offers the model for a clause, and whole turns that prepare tables."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from agent.formulator.preparation import read_preparation
from agent.models.choice import choose_model
from agent.models.interface import Reply
from agent.problem import Problem
from agent.settings import load_settings
from ontology.tables.delimited import read_text

TABLES = {
    "orders": """Order,Customer ID,Day,Status,Boxes,Urgent,Latest
A1,C1,2026-03-02,open,3,yes,11:00
A2,C2,2026-03-03,cancelled,5,no,15:00
A3,C3,2026-03-03,open,1,no,
A4,C1,2026-03-04,on hold,8,yes,17:00
A5,C4,2026-03-03,open,2,no,12:00
""",
    "customers": """Customer ID,Lat,Lon
Depot,52.200,0.120
C1,52.210,0.150
C2,52.230,0.100
C3,52.180,0.140
C4,52.170,0.090
""",
    "feeds": "Feed,Mill,Price ($),Cost ($),Bag (kg)\noats,Ames,10,6,25\nrye,Ames,9,7,10\nsoy,Bell,20,12,40\n",
    "goods": "Item,Price ($/kg)\nChair,5\nTable,9\nStool,3\n",
    "needs": "Part,Jan,Feb,Mar\nbolts,10,20,30\nnuts,5,6,7\n",
    "meter": "Time,Site,Use (kWh)\n2026-03-02 08:00,A,1\n2026-03-03 08:00,A,3\n2026-03-02 08:00,B,4\n",
}
REQUEST = (
    "Plan orders.csv. The coordinates are in customers.csv, match on customer id. "
    "Weight is boxes times 12 kg, only Tuesday's orders, 2 vans of 800 kg"
)


class TakesTheFirst:
    def __init__(self):
        self.requests = []

    def fill(self, request):
        self.requests.append(request)
        return Reply([[request.form.blanks[0].choices[0]]])


def read(names, text):
    model, sheets = TakesTheFirst(), [read_text(f"{name}.csv", TABLES[name]) for name in names.split()]
    return read_preparation(model, text, sheets, Problem([])), model.requests


@pytest.mark.parametrize(
    ("names", "text", "step", "left"),
    [
        (
            "orders",
            "Plan Tuesday's orders with 3 vans",
            "keep only the rows where Day is Tuesday",
            "with 3 vans",
        ),
        ("orders", "only Tuesday's, back by 5pm", "keep only the rows where Day is Tuesday", "back by 5pm"),
        (
            "orders",
            "only Tuesday, A1 is due by 10am",
            "keep only the rows where Day is Tuesday",
            "A1 is due by 10am",
        ),
        (
            "orders",
            "ignore canceled and on hold ones",
            "leave out the rows where Status is cancelled or on hold",
            "",
        ),
        ("orders", "skip rows where status is void", "leave out the rows where Status is void", ""),
        ("orders", "only orders with 3 or more boxes", "keep only the rows where Boxes is at least 3", ""),
        ("orders", "only the urgent ones", "keep only the rows where Urgent is yes", ""),
        ("orders", "drop orders due after 2pm", "leave out the rows where Latest is after 14:00", ""),
        ("orders", "leave out anything with no latest", "leave out the rows where Latest is blank", ""),
        (
            "orders",
            "only orders from 2 March to 3 March that aren't cancelled",
            "keep only the rows where Day is between 2 March and 3 March and Status is not cancelled",
            "",
        ),
        ("feeds", "just the ones over 20 kg", "keep only the rows where Bag (kg) is over 20 kg", ""),
        ("goods", "only chairs and tables", "keep only the rows where Item is Chair or Table", ""),
        ("goods", "skip items that cost over $4", "leave out the rows where Price ($/kg) is over 4 $", ""),
        ("feeds", "margin = price - cost", "work out margin as Price ($) - Cost ($)", ""),
        ("feeds", "mid is half of (price plus cost)", "work out mid as 0.5 * (Price ($) + Cost ($))", ""),
        ("orders", "Hello. Each box weighs 12 kg.", "work out weight as Boxes * 12 kg", "Hello."),
        (
            "customers orders",
            "look up lat and lon in the customers sheet",
            "match the tables on Customer ID",
            "",
        ),
        (
            "needs",
            "the months are across the top and the cells are demand",
            "turn the columns into rows of month and demand",
            "",
        ),
        ("meter", "use weekly averages", "average Use (kWh) by week and Site", ""),
        ("meter", "add yesterday's use", "make a column of the Use (kWh) of 1 day earlier for each Site", ""),
    ],
)
def test_a_clause_gives_its_step_and_the_other_words_are_left(names, text, step, left):
    found, _ = read(names, text)
    assert ([edit.step.text for edit in found.edits], found.text) == ([step], left)


@pytest.mark.parametrize(
    ("names", "text"),
    [
        ("orders", "Plan today's deliveries. We only have 3 vans, out from 8am and back by 1pm"),
        ("orders", "no more than 20 boxes per van"),
        ("orders", "skip A3"),
        ("orders", "keep open and cancelled apart"),
        ("orders", "urgent orders go first"),
        ("orders", "which orders are cancelled?"),
        ("feeds", "just under 800 kg"),
        ("feeds", "vans only carry up to 800 kg"),
        ("feeds", "keep cost under 500"),
        ("meter", "total use per week must not exceed the capacity"),
        (
            "",
            f"A farm buys feed. Use only Ames. Margin is price minus cost.\n{TABLES['feeds']}How much "
            "of each?",
        ),
    ],
)
def test_words_that_name_no_step_cost_no_request(names, text):
    found, requests = read(names, text)
    assert (requests, found.text, bool(found)) == ([], text, False)


def test_each_clause_of_a_sentence_keeps_its_own_step():
    found, _ = read("orders customers", "skip cancelled ones, crates = boxes / 2, match on customer id")
    assert [edit.step.kind for edit in found.edits] == ["filter", "derive", "join"]


def test_the_model_may_refuse_and_sees_no_cell_that_was_not_named():
    _, (request,) = read("orders", "skip the cancelled ones")
    assert "none of these" in request.form.blanks[0].choices[-1]
    assert not any(cell in request.text + request.form.grammar() for cell in ("A2", "C2", "on hold"))


def test_what_the_words_leave_open_is_asked():
    found, _ = read("meter", "resample by day")
    assert not found.edits and [option.label.split()[0] for option in found.doubts[0].options] == [
        "add",
        "average",
        "leave",
    ]


@pytest.mark.parametrize("text", ["only urgent orders pay extra", "ignore the boxes of cancelled orders"])
def test_a_filter_that_leaves_words_unexplained_is_asked_about(text):
    found, _ = read("orders", text)
    assert not found.edits and found.doubts[0].options[-1].label == "leave the table as it is"


@pytest.mark.real_model
def test_the_embedded_model_reads_most_wordings_and_takes_no_wrong_step():
    model, outcomes = choose_model(load_settings(model="SmolLM2-1.7B-Instruct"), print), Counter()
    path = Path(__file__).parents[1] / "fixtures" / "preparation-wordings.yaml"
    for names, text, *meant in yaml.safe_load(path.read_text()):
        sheets = [read_text(f"{name}.csv", TABLES[name]) for name in names.split()]
        found = read_preparation(model, text, sheets, Problem([]))
        steps = [edit.step.text for edit in found.edits]
        outcome = "asked" if found.doubts else "right" if steps == meant else "wrong" if steps else "missed"
        outcomes[outcome] += 1
        print(outcome, text, steps, sep=" | ")
    print(dict(outcomes))
    assert outcomes["right"] >= 0.75 * outcomes.total() and not outcomes["wrong"]


@pytest.fixture
def files(tmp_path, model):
    for name in ("orders", "customers"):
        (tmp_path / f"{name}.csv").write_text(TABLES[name])
    model.script |= {
        "match on": "lookup: match the tables on Customer ID",
        "times 12": "formula: work out Weight as Boxes * 12 kg",
        "Tuesday": "selection: keep only the rows where Day is Tuesday",
        "Monday": "selection: keep only the rows where Day is Tuesday or Monday",
    }
    return tmp_path


def visited(result):
    return sorted(visit["stop"] for visit in result["plan"]["visits"])


def test_steps_come_with_the_request_or_later_and_survive_a_new_copy_of_the_file(ask, files, model):
    result = ask(REQUEST)
    assert result["verified"] and visited(result) == ["C2", "C3", "C4"]
    assert any("96 kg" in line for line in result["reading"])
    assert any("kept the 3 rows where Day is Tuesday, and left out 2" in line for line in result["reading"])
    assert not any("“" in line or '"Day"' in line for line in result["unused"])

    assert visited(ask("Monday too")) == ["C1", "C2", "C3", "C4"]
    (files / "orders.csv").write_text(TABLES["orders"].replace("A5,C4", "A5,C9"))
    again = ask("", files / "orders.csv", "--yes")
    assert again.code == 3 and "C9 (row 6)" in again["questions"][0]["text"]
    assert visited(ask("leave them out")) == ["C1", "C2", "C3"]


def test_a_bad_cell_of_the_joined_file_is_named_there(ask, files):
    (files / "customers.csv").write_text(TABLES["customers"].replace("52.180", "north"))
    assert ask(REQUEST)["message"].startswith('customers.csv, row 5, "Lat": "north"')


def test_the_typed_form_needs_no_model_and_a_held_file_needs_no_folder(ask, files, model):
    (files / "data").mkdir()
    moved = [(files / name).rename(files / "data" / name) for name in ("orders.csv", "customers.csv")]
    ask("Plan the day", *moved)
    model.requests.clear()
    ask("/prepare join customers.csv on Customer ID")
    assert any("Boxes is over 4" in line for line in ask("/prepare skip Boxes > 4")["reading"])
    assert "2. orders.csv: leave out the rows where Boxes is over 4" in ask("/prepare")["explanation"]
    assert ask("/prepare remove 2")["changes"] == ["no longer: leave out the rows where Boxes is over 4"]
    assert "orders.csv has Order, Customer ID" in ask("/prepare keep Colour = red")["message"]
    assert not model.requests
