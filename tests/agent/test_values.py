"""How far code narrows a number's place: the model here always takes the first that it is offered."""

import pytest

from agent.formulator.values import read_values
from agent.models.interface import Reply
from agent.problem import Problem
from ontology.domain import spoken
from ontology.draft import Change
from ontology.edits import AddSheet, RemoveRow, SetCell, SetValue, Start
from ontology.tables import split_message

STOPS = """Customer,Ticket,Lat,Lon,Weight (kg),Pallets
Depot,,52.20,0.12,,
Oak Farm,T9011,52.23,0.15,420,2
Quay Stores,T9014,52.21,0.09,310,1
Heron Cafe,T9020,52.18,0.17,650,3
Birch School,T9025,52.25,0.11,180,1"""


class First:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


def read(text, earlier="3 vans of 900 kg and 6 pallets, out at 6am"):
    sheets = [AddSheet(sheet=sheet) for sheet in split_message(STOPS)[1]]
    problem = Problem([Change(edits=[Start(domain="delivery"), *sheets])])
    problem = problem.after(read_values(First(), earlier, problem, []))
    found = {}
    for edit in read_values(First(), text, problem, []).edits:
        if isinstance(edit, SetValue):
            found[edit.name.partition(".")[2]] = spoken(edit.to)
        elif isinstance(edit, SetCell):
            found[f"{edit.row.split()[0]} {edit.column}"] = spoken(edit.to)
        elif isinstance(edit, RemoveRow):
            found[edit.row] = None
    return found


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("Oak Farm takes goods between 9 and 11", {"Oak earliest": "09:00", "Oak latest": "11:00"}),
        ("Quay Stores closes at 9h30", {"Quay latest": "09:30"}),
        ("Heron Cafe: no deliveries before 10", {"Heron earliest": "10:00"}),
        ("Heron Cafe phoned, she is not in until 2", {"Heron earliest": "14:00"}),
        ("Oak Farm is busy, 500 kg instead of 420", {"Oak load.weight": "500 kg"}),
        ("Heron Cafe is now 4", {"Heron load.pallets": "4 pallets"}),
        ("Oak Farm has three steps, allow 25 min", {"Oak service": "25 min"}),
        ("Oak Farm needs 40 min. 12 for the rest", {"Oak service": "40 min", "service": "12 min"}),
        ("take 100 kg off Heron Cafe", {"Heron load.weight": "550 kg"}),
        ("T9014 is cancelled", {"Quay Stores": None}),
        ("Birch School is collecting, so no delivery", {"Birch School": None}),
        ("everyone home by 10:30", {"end": "10:30"}),
        ("push the start back to 7", {"start": "07:00"}),
        ("we hired a fourth van", {"count": "4 vans"}),
        ("add 45% to the straight line", {"detour": "1.45"}),
        ("we drove 180 km yesterday", {}),
    ],
)
def test_a_later_message_changes_only_what_it_is_about(text, edits):
    assert read(text) == edits


@pytest.mark.parametrize(
    ("text", "count", "weight"),
    [
        ("two 12 tonners, 5 t each", "2 tonners", "5 t"),
        ("2 x 3.5 t vans, payload 1100 kg", "2 vehicles", "1,100 kg"),
        ("both lorries take 4.000 kg", "2 lorries", "4,000 kg"),
        ("4 vans but only 3 drivers, 800 kg. The ford has a 2 t weight limit", "3 drivers", "800 kg"),
    ],
)
def test_a_fleet_is_told_from_the_numbers_around_it(text, count, weight):
    assert read(text, earlier="") == {"count": count, "capacity.weight": weight}


def test_a_message_meant_for_someone_else_is_taken_back():
    start = Change(edits=[Start(domain="delivery")])
    stray = read_values(First(), "back at 11", Problem([start]), [])
    stray.words = "back at 11"
    problem = Problem([start, stray])
    assert "vehicles.end" in problem.draft.values
    assert not problem.after(read_values(First(), "sorry, wrong chat", problem, [])).draft.values
