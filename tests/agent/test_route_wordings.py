"""Slips, shorthand and asides in messages about a round of deliveries."""

import pytest

from agent.formulator.formulator import formulate
from agent.formulator.values import respelt
from agent.models.interface import Reply
from agent.problem import Problem
from ontology.tables import split_message

STOPS = "Stop,Lat,Lon,Kg\nDepot,52.2,0.1,\nElm Mill,52.3,0.1,40\nCapasity Ltd,52.25,0.12,15"


class Wary:
    """Takes words for background wherever it may."""

    guided = True

    def fill(self, request):
        choices = [blank.choices for blank in request.form.blanks]
        return Reply([["background" if "background" in each else each[0]] for each in choices])


def after(*messages):
    problem = Problem([])
    for text in (STOPS, *messages):
        named = None if problem.started else "delivery"
        problem = problem.after(formulate(Wary(), text, [], problem, named).change)
    return problem


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fuor turcks, 650 killos", "four trucks, 650 kilos"),
        ("Avarage 40, finsh by 5", "Average 40, finish by 5"),
        ("1800 punds", "1800 pounds"),
        ("three tired lads, 2 divers", None),
        ("ask Mr Strat", None),
        ("capasity closes at 4", None),
    ],
)
def test_a_slip_is_put_right_and_a_name_or_another_word_is_not(typed, meant):
    assert respelt(typed, after()) == (meant or typed)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("trucks:5 cap:750", {"vehicles.count": 5, "vehicles.capacity.units": 750}),
        ("out 6 in 2", {"vehicles.start": 360, "vehicles.end": 840}),
        ("currently we start at 6", {"vehicles.start": 360}),
        ("it is 7pm here", {}),
        ("I'm popping out for coffee, back by 11", {}),
        ("after 5 hours they get 20 minutes off", {"break.after": 5, "break.length": 20}),
        ("remind me to phone home at 4", {}),
        ("no vans out before 6 or after 3", {"vehicles.start": 360, "vehicles.end": 900}),
        ("25m reload", {"vehicles.reload_time": 25}),
        ("4 runs each, they may refill", {"vehicles.max_trips": 4}),
        ("800 kg 8 to 5", {"vehicles.capacity.weight": 800, "vehicles.start": 480, "vehicles.end": 1020}),
        ("three loads a day", {"vehicles.max_trips": 3}),
    ],
)
def test_a_message_sets_these_values_and_no_others(text, values):
    assert {name: each.value for name, each in after(text).draft.values.items()} == values


def test_words_right_under_a_pasted_table_are_no_row():
    words = "2 vans, 900kg, 5 min a stop, out at 7"
    assert split_message(f"{STOPS}\n{words}")[0] == words
    assert len(split_message(f"{STOPS}\n2 acres, 52.1, 0.2, 9")[1][0].rows) == 4


def test_a_route_may_end_at_its_last_job():
    assert (
        after("2 vans, 900 kg", "they knock off at the last job").draft.values["vehicles.finish"].value
        == "last stop"
    )


@pytest.mark.parametrize("text", ["forget the deadline for Elm Mill", "Elm Mill isn't shut today"])
def test_a_stop_stays_when_only_a_detail_of_it_is_called_off(text):
    assert "Elm Mill" in after("2 vans, 900 kg", text).tables["stops"].names()


def test_a_starred_number_corrects_a_value_and_keeps_its_unit():
    capacity = after("2 vans, 1500 lb each", "*1700").draft.values["vehicles.capacity.weight"]
    assert (capacity.value, capacity.unit) == (1700, "lb")


def test_the_stop_that_was_denied_comes_back():
    problem = after("skip Elm Mill", "oops, not Elm Mill, Capasity Ltd")
    assert problem.tables["stops"].names() == ["Depot", "Elm Mill"]
