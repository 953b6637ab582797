"""A network's sheets are known by where their names stand, whatever their headers."""

import pytest

from agent.problem import Problem, with_suggestions
from ontology.draft import Change
from ontology.edits import AddSheet, SetValue, Start
from ontology.instance import Parameter, Source
from ontology.tables import read_file

KILNS, YARDS = "Oven,Bricks a week\nAyr,50\nBude,40", "Yard,Bricks a week\nDeal,20\nEly,10"
LANES = {("Ayr", "Deal", 1), ("Ayr", "Ely", 2), ("Bude", "Deal", 3), ("Bude", "Ely", 4)}


@pytest.fixture
def given(tmp_path):
    def problem(*texts, domain="logistics-network"):
        edits = [Start(domain=domain)]
        for at, text in enumerate(texts):
            (path := tmp_path / f"sheet{at}.csv").write_text(text)
            edits.append(AddSheet(sheet=read_file(path)[0]))
        return Problem([Change(edits=edits)])

    return problem


def lanes(problem):
    return {(row["origin"], row["destination"], row["cost"]) for row in problem.tables["lanes"].rows()}


@pytest.mark.parametrize(
    "sheets",
    [
        [KILNS, YARDS, "Oven,Yard,£ per brick\nAyr,Deal,1\nAyr,Ely,2\nBude,Deal,3\nBude,Ely,4"],
        [KILNS, YARDS, "Run,Price\nAyr - Deal,1\nAyr to Ely,2\nBude>Deal,3\nBude-Ely,4"],
        [KILNS, YARDS, "Oven,Deal,Ely\nAyr,1,2\nBude,3,4"],
        ["Oven,Output,Cost to Deal,Cost to Ely\nAyr,50,1,2\nBude,40,3,4", YARDS],
    ],
)
def test_the_lanes_tell_the_sources_from_the_customers(given, sheets):
    problem = given(*sheets)
    assert lanes(problem) == LANES
    assert problem.tables["supply"].columns == {"name": ["Ayr", "Bude"], "capacity": [50, 40]}
    assert problem.tables["demand"].columns == {"name": ["Deal", "Ely"], "quantity": [20, 10]}
    assert not problem.gaps


def test_a_sheet_for_each_echelon_is_one_table_that_runs_forward(given):
    problem = given(
        "Plant,Capacity\nAyr,50\nBude,40",
        "Shed,Capacity,Fixed cost (£/yr)\nFife,60,9\nGoole,60,8",
        "Customer,Demand\nDeal,20\nEly,10",
        "Plant,Shed,Cost\nAyr,Fife,1\nBude,Goole,2",
        "Cost,Fife,Goole\nDeal,3,x\nEly,x,4",
    )
    assert lanes(problem) == {
        ("Ayr", "Fife", 1),
        ("Bude", "Goole", 2),
        ("Fife", "Deal", 3),
        ("Goole", "Ely", 4),
    }
    assert problem.tables["sites"].columns["opening"] == [9, 8]
    assert not problem.gaps


@pytest.mark.parametrize("header", ["Yearly orders,Credit days", "Bricks a week,Acct no"])
def test_a_second_column_of_numbers_makes_no_grid(given, header):
    problem = given(KILNS, f"Yard,{header}\nDeal,20,30\nEly,10,45", "From,To,Cost\nAyr,Deal,1\nBude,Ely,4")
    assert problem.tables["demand"].columns == {"name": ["Deal", "Ely"], "quantity": [20, 10]}


def test_one_list_of_all_places_is_parted(given):
    problem = given("Place,Capacity,Demand\nAyr,50,\nDeal,,20", "From,To,Cost\nAyr,Deal,1")
    assert (problem.tables["demand"].names(), problem.gaps) == (["Deal"], [])


def test_a_list_that_mentions_a_depot_is_no_table_of_lanes(given):
    customers = "Customer,Served now by,Demand\nDeal,Ayr,20\nEly,Bude,10"
    problem = given(KILNS, customers, "From,To,Cost\nAyr,Deal,1\nAyr,Ely,2\nBude,Deal,3\nBude,Ely,4")
    assert (lanes(problem), problem.tables["demand"].names()) == (LANES, ["Deal", "Ely"])


def test_a_rate_for_each_mile_is_offered_for_each_km(given):
    problem = given("Plant,Lat,Lon,Capacity\nAyr,55.4,-4.6,50", "Customer,Lat,Lon,Demand\nEly,52.4,0.3,10")
    rate = Parameter(value=1.609344, unit="$", source=Source(kind="words", text="$1.609344 a mile"))
    problem = with_suggestions(problem.after(Change(edits=[SetValue(name="lanes.rate", to=rate)])))
    assert problem.draft.values["lanes.rate"].value == pytest.approx(1)


def test_a_roster_takes_times_from_names_ticks_as_skills_and_days_that_are_barred(given):
    problem = given(
        "Name,Keyholder,Availability\nIda,yes,not Mon\nJon,no,weekends only",
        "Day,Early (07:00-15:00),Late 2pm-10pm\nMon,1,1\nTue,1,0",
        domain="staff-shifts",
    )
    roster = problem.problem_class.schema(problem.review.instance)
    assert [(slot.shift, slot.start) for slot in roster.slots[:2]] == [("Early", 420), ("Late", 840)]
    assert [person.skills for person in roster.staff] == [["keyholder"], []]
    assert [(each.person, each.slots) for each in roster.requests] == [(0, [0, 1]), (1, [0, 1, 2])]
