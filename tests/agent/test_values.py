"""How far code narrows a number's place: the model here always takes the first that it is offered."""

import pytest

from agent.formulator.preparation import read_preparation
from agent.formulator.questions.wording import asks, states_a_change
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


def after(*messages, problem=None, model=None):
    sheets = [AddSheet(sheet=sheet) for sheet in split_message(STOPS)[1]]
    problem = problem or Problem([Change(edits=[Start(domain="delivery"), *sheets])])
    for text in messages:
        change = read_values(model or First(), text, problem, [])
        problem = problem.after(change.model_copy(update={"words": text}))
    return problem


def read(text, earlier="3 vans of 900 kg and 6 pallets, out at 6am"):
    problem, found = after(earlier), {}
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


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("not 900, 1100", {"capacity.weight": "1,100 kg"}),
        ("the 3 should read 5", {"count": "5 vans"}),
        ("35 is too fast, use 28", {"speed": "28 km/h"}),
        ("change the start from 6 to 6.45", {"start": "06:45"}),
        ("the 650 for Heron Cafe was a slip, it is 560", {"Heron load.weight": "560 kg"}),
        ("that was pounds, not kilos", {"capacity.weight": "900 lb"}),
        ("3 vans is right, 8 min a stop", {"count": "3 vans", "service": "8 min"}),
    ],
)
def test_an_old_figure_says_which_value_is_corrected(text, edits):
    assert read(text) == edits


@pytest.mark.parametrize(
    "text",
    [
        "the hoist manages 2 t in total",
        "ring me before 5",
        "the cream must arrive within 3 hours",
        "the alarm code at Oak Farm is 2718",
        "gate 4 is shut",
        "never through the market from 9 to 10",
        "the old round was 130 km",
        "we waste half the day",
    ],
)
def test_a_number_about_something_else_sets_nothing(text):
    assert read(text) == {}


@pytest.mark.parametrize(
    ("text", "edits"),
    [
        ("Quay Stores is shutting early, 2pm", {"Quay latest": "14:00"}),
        ("nobody on the road after 3", {"end": "15:00"}),
        ("work is seven to three", {"start": "07:00", "end": "15:00"}),
        ("we can borrow one more", {"count": "4 vans"}),
        ("2 of our 3 vans are running", {"count": "2 vans"}),
        ("cancel the farm and the cafe", {"Oak Farm": None, "Heron Cafe": None}),
        ("skip Heron and Oak Farm wants 5 pallets", {"Heron Cafe": None, "Oak load.pallets": "5 pallets"}),
        ("do everything, except Birch School", {"Birch School": None}),
        ("do not forget Birch School", {}),
        ("4 vans out at 7 Oak Farm by 10", {"count": "4 vans", "start": "07:00", "Oak latest": "10:00"}),
        ("fetch the keys from Oak Farm", {}),
        ("4 vans plus 2 rented vans", {"count": "6 vans"}),
        ("take a pallet off Heron Cafe", {"Heron load.pallets": "2 pallets"}),
        ("there are 7 pallets in total", {}),
        ("unloading is 4 min a pallet", {}),
        ("Oak Farm cancelled at 7am", {"Oak Farm": None}),
        (
            "950 kg, Oak and Heron by 11",
            {"capacity.weight": "950 kg", "Oak latest": "11:00", "Heron latest": "11:00"},
        ),
        ("sevice is 9 mnis", {"service": "9 min"}),
    ],
)
def test_the_words_around_a_clause_say_what_it_means(text, edits):
    assert read(text) == edits


@pytest.mark.parametrize(
    "text",
    [
        "one more: Ivy Lodge (52.24, 0.13), 75 kg",
        "fit in 75 kg for Ivy Lodge at 52.24 0.13",
        "I missed Ivy Lodge. It is at lat 52.24, lon 0.13 and weighs 75 kg",
    ],
)
def test_a_new_name_with_a_point_is_a_new_row(text):
    before = after("3 vans of 900 kg and 6 pallets")
    problem = after(text, problem=before)
    row = problem.tables["stops"].rows()[-1]
    assert (row["name"], row["lat"], row["lon"], row["load.weight"]) == ("Ivy Lodge", 52.24, 0.13, 75)
    assert problem.draft.values == before.draft.values


def test_a_rough_point_near_the_stops_can_be_the_depot():
    assert read("we start from 52.2, 0.1") == {"lat": "52.2", "lon": "0.1"}


def test_the_wrong_row_is_put_back_when_the_right_one_is_named():
    names = after("skip Oak Farm", "oops, I meant Heron Cafe").tables["stops"].names()
    assert "Oak Farm" in names and "Heron Cafe" not in names


def test_of_two_figures_the_one_that_is_about_the_vehicles_is_suggested():
    (gap,) = after("2 vans, 2100 kg empty, 1200 kg payload. 6 pallets each").draft.doubts.values()
    assert (gap.kind, gap.suggested) == ("contradictory", "1,200 kg")


def test_a_figure_that_explains_a_requirement_is_quoted_with_it():
    problem = after("2 vans of 900 kg, 6 pallets. You must go round the weir, it has a 3 t limit")
    assert spoken(problem.draft.values["vehicles.capacity.weight"]) == "900 kg"
    assert ["weir, it has a 3 t limit" in gap.text for gap in problem.gaps] == [True]


class Unsure:
    """Passes over whatever it can, and gives each answer of a second opinion a chance of its own."""

    guided = True

    def __init__(self, **chances):
        self.chances = chances

    def fill(self, request):
        blanks = request.form.blanks
        if (label := blanks[0].choices[0]) in self.chances:
            return Reply([[label]], confidence=[self.chances[label]])
        answers = [["background" if "background" in each.choices else each.choices[0]] for each in blanks]
        return Reply(answers, confidence=[1.0] * len(blanks))


@pytest.mark.parametrize(
    ("text", "chances", "asked"),
    [
        ("Birch School is having its sports day", {"dropped": 0.95}, [("ambiguous", "leave it out")]),
        ("Birch School is having its sports day", {"dropped": 0.6, "condition": 0.0}, []),
        ("cakes ride in the cab", {"condition": 0.3}, [("unsupported", None)]),
        ("cakes ride in the cab", {"condition": 0.02}, []),
        ("the cakes are on the second sheet", {"condition": 0.9}, []),
    ],
)
def test_words_with_no_place_get_a_second_opinion_that_can_only_raise_a_question(text, chances, asked):
    problem = after(text, problem=after("3 vans of 900 kg and 6 pallets"), model=Unsure(**chances))
    assert [(gap.kind, gap.suggested) for gap in problem.gaps] == asked
    assert "Birch School" in problem.tables["stops"].names()


@pytest.mark.parametrize(
    ("second", "edits"), [("sorry, 11", {"Oak latest": "11:00"}), ("Heron too", {"Heron latest": "10:00"})]
)
def test_a_short_message_goes_on_from_the_last_one(second, edits):
    assert read(second, earlier="Oak Farm by 10") == edits


@pytest.mark.parametrize("text", ["what they hold is 900 kg", "add Ivy Lodge, will need 20 min"])
def test_a_statement_that_starts_like_a_question_is_none(text):
    assert not asks(text)


def test_the_opening_request_is_no_condition():
    problem = after("Get the cakes round town. 2 vans, 900 kg, 6 pallets", model=Unsure(condition=0.9))
    assert problem.gaps == []


@pytest.mark.parametrize(
    ("text", "stated"),
    [
        ("Oak Farm cancelled. what do we get now?", True),
        ("could you remove Oak Farm?", True),
        ("Suppose Oak Farm cancelled. What then?", False),
        ("has Oak Farm cancelled?", False),
    ],
)
def test_a_question_may_come_with_a_change(text, stated):
    assert states_a_change(text) == stated


def test_a_count_of_what_a_column_holds_is_no_formula():
    assert not read_preparation(First(), "the limit is 8 pallets", [], after("2 vans"))
