"""Planning again while the day runs. A km takes a minute, and a stop half an hour."""

import pytest

from ontology.edits import AddRow
from ontology.errors import InputError
from ontology.instance import Source
from ontology.queries import Decision
from solvers.routing import ROUTING
from tests.solvers.routing.desk import reasons, routes

STOPS = """Stop,x,y,Weight (kg),Latest
    Depot,0,0,,
    A,10,0,5,08:10
    B,20,0,5,
    C,20,5,5,
    D,-10,0,5,08:10
    E,-20,0,5,
    F,-20,5,5,"""


@pytest.fixture
def day(desk):
    """Both vans are at their first stop from 08:10, and their second from 08:50."""
    desk = desk.add(stops=STOPS).set(
        "vehicles.count=2 vans", "vehicles.capacity.weight=20 kg", "stops.service=30 min"
    )
    desk = desk.rule('"A" on "van 1"')
    plan = desk.plan()
    assert routes(plan) == {"van 1": "A B C", "van 2": "D E F"}
    return desk, plan


def order(**cells):
    return AddRow(table="stops", cells={"name": "N", "x": 12, "y": 0} | cells, source=Source(kind="words"))


def times(plan):
    return {row["stop"]: (row["vehicle"], row["arrival"]) for row in plan.tables["visits"]}


@pytest.mark.parametrize("now", ["07:00", "08:05", "08:45", "09:30", "10:05", "15:00"])
def test_with_no_news_nothing_changes(day, now):
    desk, plan = day
    again = desk.running(plan, now).plan()
    assert times(again) == times(plan) and again.tables["routes"] == plan.tables["routes"]


def test_a_call_with_no_load_joins_a_route_after_what_is_under_way(day):
    desk, plan = day
    assert routes(desk.running(plan, "08:45").edit(order()).plan())["van 1"] == "A B C N"


def test_a_new_load_has_to_be_fetched_from_the_depot(day):
    desk, plan = day
    desk = desk.running(plan, "08:45").edit(order(**{"load.weight": 1}))
    again = desk.plan()
    assert routes(again)["van 1"] == "A B C | N" and times(again).items() > times(plan).items()
    assert "The load for N is not aboard van 1" in desk.priced(van_1="A B N C", van_2="D E F")
    assert "already done or under way: A and B" in desk.priced(van_1="A C B", van_2="D E F | N")
    assert "the load for C is aboard van 1" in desk.priced(van_1="A B", van_2="D E F | N C")


def test_a_van_that_is_home_leaves_again_no_sooner_than_now(day):
    desk, plan = day
    again = desk.running(plan, "13:00").edit(order()).plan()
    assert times(again)["N"][1] == "13:27"  # 15 min to reload, and 12 km
    assert times(desk.running(again, "13:20").edit(order()).plan()) == times(again)


def test_after_a_breakdown_its_load_comes_afresh_from_the_depot(day):
    desk, plan = day
    desk = desk.rule('"van 2" out from 08:45')
    broken = desk.running(plan, "08:45")
    again = broken.plan()
    assert routes(again)["van 2"] == "D" and routes(again)["van 1"] in ("A B C | E F", "A B C | F E")
    assert again.tables["routes"][1]["distance_km"] == 10 and again.figures["stops_moved"] == 0
    assert "loaded afresh at the depot" in broken.reading and "No other stop changes van" in broken.told(
        again
    )
    assert "The day is over for van 2" in broken.priced(van_1="A B C | F", van_2="D E")
    later = desk.running(again, "11:00").plan()
    assert times(later) == times(again) and later.objective == pytest.approx(again.objective)


def test_what_no_van_can_take_over_is_named(day):
    desk, plan = day
    again = desk.rule('"van 2" out from 08:45').set("vehicles.end=10:30").running(plan, "08:45").plan()
    assert again.status == "partial" and set(reasons(again)) == {"E", "F"}


def test_a_stop_changes_van_only_to_make_room(day):
    desk, plan = day
    swapped = [
        row | {"stop": {"C": "F", "F": "C"}.get(row["stop"], row["stop"])} for row in plan.tables["visits"]
    ]
    poor = ROUTING.hooks.plans.price(desk.problem, {"visits": swapped})
    assert "F" in routes(desk.running(poor, "07:00").plan())["van 1"]


def test_a_van_that_is_taken_away_later_is_back_by_then(day):
    plan = day[0].rule('"van 2" out from 09:00').plan()
    assert routes(plan)["van 2"] == "D"


def test_a_break_that_was_taken_is_not_taken_again(day):
    desk = day[0].set("break.length=20 min", "break.earliest=08:30", "break.latest=09:10")
    plan = desk.plan()
    again = desk.running(plan, "09:15").edit(order()).plan()
    assert again.tables["breaks"] == plan.tables["breaks"] and len(plan.tables["breaks"]) == 2


def test_what_is_done_cannot_be_moved_by_hand(day):
    desk = day[0].running(day[1], "08:45")
    with pytest.raises(InputError, match="B is done or under way"):
        ROUTING.hooks.decisions.move(desk.problem, desk.plan(), Decision(kind="on", names=["B", "van 2"]))
