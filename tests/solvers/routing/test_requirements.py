"""Each rule is a requirement that a conflict can quote and a repair can loosen."""

import pytest

from ontology.applying import with_edits
from ontology.queries import Decision
from solvers.routing import ROUTING
from solvers.routing.hooks_relax import leaving_out
from tests.solvers.routing.desk import routes

HOOKS = ROUTING.hooks.requirements
HEAD = "Stop,x,y,Weight (kg),{}\nDepot,0,0,,\nA,10,0,6,{}\nB,20,0,6,{}"
SMALL, LARGE = "Van,Payload (kg),Skills\nX,20,\nY,5,crane; adr", "Van,Payload (kg)\nX,20"


@pytest.mark.parametrize(
    ("cells", "fleet", "values", "name", "amount", "text"),
    [
        (("Needs", "crane", ""), SMALL, (), "stops.needs.crane", None, "A needs “crane”, which Y has"),
        (("Pinned to", "Y", ""), SMALL, (), "stops.vehicle.Y", None, "A goes on Y"),
        (
            ("Window", "8-8:05; 14-15", ""),
            LARGE,
            ("vehicles.end=12:00",),
            "stops.A.closed",
            None,
            "A is closed from",
        ),
        (
            ("Latest", "08:05", ""),
            LARGE,
            ("stops.max_late=2 min",),
            "stops.A.latest",
            3,
            "A is served by 08:07",
        ),
        (
            ("Note", "", ""),
            "Van,Payload (kg),Max trips\nX,6,1",
            (),
            "vehicles.max_trips",
            1,
            "at most 1 trip",
        ),
        (
            ("Note", "", ""),
            "Van,Payload (kg),Max stops\nX,20,1",
            (),
            "vehicles.max_stops",
            1,
            "at most 1 stop",
        ),
        (
            ("Note", "", ""),
            LARGE,
            ("vehicles.end=08:50", "break.length=20 min", "break.earliest=08:00", "break.latest=08:30"),
            "break.length",
            10,
            "a break of 20 min between 08:00 and 08:30",
        ),
    ],
)
def test_what_stands_in_the_way_is_quoted_and_can_be_loosened(desk, cells, fleet, values, name, amount, text):
    desk = desk.add(stops=HEAD.format(*cells), fleet=fleet).set(*values)
    instance, problem = desk.instance, desk.problem
    listed = {each.name: each for each in HOOKS.listed(instance, problem)}
    judge = HOOKS.judge(instance, problem, True)
    assert desk.plan().status == "partial" and text in listed[name].text
    assert not judge(listed).possible and judge(listed.keys() - {name}).possible
    edits = HOOKS.relax(instance, problem, listed[name], amount).edits
    assert desk.edit(*edits).plan().status == "solved"
    assert ROUTING.solve(ROUTING.schema(with_edits(instance, edits)), instance.config).status == "solved"


def test_a_spare_vehicle_has_the_skills_of_its_kind(desk):
    desk = desk.add(stops=HEAD.format("Needs", "crane", "crane"), fleet="Van,Payload (kg),Skills\nY,6,crane")
    names = {each.name for each in HOOKS.listed(desk.instance, desk.problem)}
    judge = HOOKS.judge(desk.instance, desk.problem, True)
    assert judge(names).possible is False and judge(names - {"vehicles.count"}).possible


def test_a_pair_is_moved_and_left_out_as_one(desk):
    desk = desk.add(stops=HEAD.format("Pickup from", "B", "") + "\nC,5,0,1,", fleet=LARGE + "\nY,20")
    desk = desk.rule('"A", "C" on "X"')
    given = ROUTING.hooks.decisions.move(desk.problem, desk.plan(), Decision(kind="on", names=["A", "Y"]))
    assert routes(ROUTING.hooks.plans.price(desk.problem, given.tables)) == {"X": "C", "Y": "B A"}
    assert routes(desk.edit(*leaving_out(desk.problem, ["A"])).plan()) == {"X": "C"}
