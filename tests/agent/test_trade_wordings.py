"""Headers, grids and sayings as the trades write them, against the bundled domains."""

import pytest

from agent.formulator.amounts import ways
from agent.formulator.preparation import read_preparation
from agent.formulator.questions.keyed import read_keyed
from agent.formulator.sayings import read_sayings
from agent.formulator.values import read_values
from agent.models.interface import Reply
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddSheet, Start
from ontology.quantities import quantities
from ontology.tables import read_file, split_header

SHOP = {"ops": "Job,Machine,Time,Colour\nJ1,M1,30,Blue\n700451,M2,40,Grey\nJ3,M2,20,Blue"}
TEAM = {"team": "Name,Role\nIda,Cook\nJon,Cook"}
NETWORK = {
    "plants": "Plant,Capacity\nAyr,50\nBude,50",
    "lanes": "From,To,Cost\nAyr,Cork,1\nBude,Cork,2\nAyr,Deal,2\nCork,Deal,1\nCork,Ely,1",
    "sites": "DC,Throughput limit,Annual fixed cost\nCork,80,900",
    "demand": "Customer,Demand\nDeal,20\nEly,10",
}


class First:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


@pytest.fixture
def given(tmp_path):
    def problem(domain, files):
        edits = [Start(domain=domain)]
        for name, text in files.items():
            (path := tmp_path / f"{name}.csv").write_text(text)
            edits.append(AddSheet(sheet=read_file(path)[0]))
        return Problem([Change(edits=edits)])

    return problem


def rules(text, problem):
    change, _ = read_sayings(First(), text, problem, None)
    return [edit.rule.text for edit in change.edits if edit.op == "add_rule"]


def test_a_reworded_header_is_read_and_announced(given):
    problem = given("job-shop", {"ops": "Job,Oper No,Work Ctr,Orig Dur (h),Total weight\nA,10,Saw,2,7"})
    assert problem.tables["tasks"].rows() == [{"job": "A", "step": "10", "machine": "Saw", "duration": 120}]
    assert any('"Work Ctr" is read as' in each for each in problem.review.assumptions)


@pytest.mark.parametrize(
    ("header", "read"), [("Cust Due", True), ("Previous Due", False), ("Print Date", False)]
)
def test_one_more_word_is_passed_over_unless_it_changes_the_meaning(given, header, read):
    problem = given("job-shop", {"ops": f"Job,Machine,Time,{header}\nA,Saw,20,2031-05-03"})
    assert ("due.day" in problem.tables["tasks"].columns) == read


def test_a_count_of_things_is_not_their_name(given):
    files = {"cars": "Driver,Blue badge\nIda,no", "lots": "Lot,No. of stalls\nEast,4"}
    assert given("parking", files).tables["places"].rows() == [{"name": "East", "spaces": 4}]


def test_in_is_inches_only_after_a_length():
    assert split_header("Len (in)") == split_header("Len (inch)")
    assert split_header("Time (in)")[1] == ""


@pytest.mark.parametrize(
    "headers", ["Shift,From,To,Staff", "Name,Begins,Until,Heads", "Duty,Kick off,Wrap,People"]
)
def test_shifts_are_known_by_their_two_times(given, headers):
    problem = given("staff-shifts", TEAM | {"times": f"{headers}\nEarly,06:00,14:00,1\nLate,14:00,22:00,1"})
    assert problem.tables["shifts"].rows()[0] == {"name": "Early", "start": 360, "end": 840, "needed": 1}


def test_a_list_of_measures_is_no_grid(given):
    sites = given("logistics-network", NETWORK).tables["sites"]
    assert sites.rows() == [{"name": "Cork", "capacity": 80, "opening": 900}]


def test_remarks_in_a_grid_are_set_aside_and_listed(given):
    problem = given("job-shop", SHOP | {"grid": "From,Notes,Blue,Grey\nBlue,rinse,0,5\nGrey,strip,25,0"})
    assert {"origin": "Grey", "destination": "Blue", "value": 25} in problem.tables["changeovers"].rows()
    assert 'grid.csv: column "Notes"' in problem.review.unused


def test_a_grid_may_have_its_names_last(given):
    files = {
        "cars": "Driver,Building\nIda,Mill\nJon,Barn",
        "lots": "Lot,Spaces\nEast,1\nWest,1",
        "walks": "Mill,Barn,Lot\n10,70,East\n80,20,West",
    }
    rows = given("parking", files).tables["distances"].rows()
    assert {"place": "West", "destination": "Mill", "distance": 80} in rows


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Ayr only serves Cork", '"Ayr" only to "Cork"'),
        ("Ayr serves Cork only", '"Ayr" only to "Cork"'),
        ("Ayr supplies nobody but Cork", '"Ayr" only to "Cork"'),
        ("Only Ayr serves Cork", '"Cork" only from "Ayr"'),
        ("Cork is served by Ayr only", '"Cork" only from "Ayr"'),
        ("Cork buys from Ayr and nowhere else", '"Cork" only from "Ayr"'),
        ("the road to Cork from Ayr is cut", 'nothing from "Ayr" to "Cork"'),
    ],
)
def test_the_side_that_is_restricted(given, text, rule):
    assert rules(text, given("logistics-network", NETWORK)) == [rule]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("leave 2 hours after J1 before J3", '"J1" before "J3" with 120 min between'),
        ("M2 is out for calibration from 9 till 11", '"M2" down from 09:00 until 11:00'),
        ("M2 is not free until 13:00", '"M2" down until 13:00'),
        ("cancel 700451", 'skip "700451"'),
    ],
)
def test_shop_sayings(given, text, rule):
    assert rules(text, given("job-shop", SHOP)) == [rule]


def test_a_fortnight_is_fourteen_days(given):
    problem = given("staff-shifts", TEAM)
    change, _ = read_sayings(First(), "a rota for a fortnight", problem, None)
    assert problem.after(change).review.instance.parameters["days"].value == 14


def test_a_date_keeps_its_year(given):
    change, _ = read_sayings(First(), "Mon-Fri starting 3 May 2031", given("job-shop", SHOP), None)
    assert {edit.name: edit.to.value for edit in change.edits} == {
        "hours.days": "Mon-Fri",
        "start.day": "2031-05-03",
    }


@pytest.mark.parametrize(
    ("text", "name"),
    [("new job Gutter repair, 2 hours", "Gutter repair"), ("new job Fix gate takes 2 hours", "Fix gate")],
)
def test_a_new_name_may_go_on_in_lower_case(given, text, name):
    problem = given("people-to-jobs", TEAM | {"jobs": "Job,Hours\nFix tap,1"})
    change, _ = read_sayings(First(), text, problem, None)
    assert [edit.cells["name"] for edit in change.edits if edit.op == "add_row"] == [name]


def test_one_of_a_trade_is_no_filter(given):
    sheets = given(
        "maintenance", {"tasks": "Task,Hours,Trade\nA,1,Welder\nB,1,Rigger\nC,2,Rigger"}
    ).draft.given
    assert not read_preparation(First(), "We have 2 riggers and one welder.", [*sheets.values()], Problem([]))


def test_a_discount_above_a_threshold_is_not_given_to_every_unit(given):
    change, left = read_keyed(
        First(), "10% off freight above 200 units", given("logistics-network", NETWORK), False
    )
    assert ([edit.kind for edit in change.edits], left) == (["unsupported"], "")


def values(text, problem):
    """Each edit's operation, with the value or the kind of remark."""
    edits = read_values(First(), text, problem, []).edits
    return [(edit.op, edit.kind if edit.op == "remark" else edit.to.value) for edit in edits]


def test_a_number_in_a_reason_is_no_second_value(given):
    files = {"range": "Product,Profit,Kiln (h)\nVase,9,2", "limits": "Resource,Available,Unit\nKiln,90,h"}
    said = values("kiln has 60 hrs because the fitter needs it 1 day", given("production", files))
    assert said == [("set_cell", 60), ("remark", "unused")]


def test_a_count_for_each_of_something_is_not_the_stock(given):
    problem = given("cutting-stock", {"cuts": "Part,Length (mm),Qty\nRail,900,4"})
    assert values("3 coils per pallet", problem) == [("remark", "unused")]


def test_a_short_prohibition_is_never_filler(given):
    assert values("no turnarounds", given("staff-shifts", TEAM)) == [("remark", "unsupported")]


def test_a_stretch_of_an_aisle_may_be_said_after_the_verb(given):
    problem = given("robot-fleet", {"fleet": "Robot,Start x,Start y,Goal x,Goal y\nR1,0,0,4,4"})
    whole = rules("column 2 from row 1 to row 3 is closed", problem)
    assert whole and rules("column 2 is closed from row 1 to row 3", problem) == whole


def test_which_stands_for_the_unit_before_it(given):
    problem = given("operating-windows", {"log": "Feed,Moisture,Flame,Strength\n1,2,3,4\n2,3,4,6"})
    assert 'unit "kiln" has "Flame"' in rules("then comes the kiln, which sets flame", problem)


@pytest.mark.parametrize(
    ("text", "way"), [("2 m or more", "becomes"), ("2 m or lower", "becomes"), ("2 m more", "goes up by")]
)
def test_or_more_is_a_bound_and_no_step(text, way):
    assert ways(text, quantities(text)[0]) == [way]


@pytest.mark.parametrize(("header", "read"), [("Going out (crates)", True), ("To collect (crates)", False)])
def test_a_header_may_say_in_brackets_what_it_counts(given, header, read):
    problem = given("delivery", {"stops": f"Stop,Lat,Lon,{header}\nDepot,52.2,0.1,\nA,52.3,0.1,4"})
    assert ("load.parcels" in problem.tables["stops"].columns) == read
