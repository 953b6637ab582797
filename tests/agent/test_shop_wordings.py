"""What planners of shops, outages, ships, saws and signals say, and how they correct themselves."""

import pytest

from agent.formulator.formulator import formulate
from agent.models.interface import Reply
from agent.problem import Problem
from ontology.domain import spoken
from ontology.draft import Change
from ontology.edits import AddSheet, Start
from ontology.tables.delimited import read_text

SHEETS = {
    "job-shop": ["Job,Step,Machine,Time\nK1,1,Punch,30\nK1,2,Oven,20\nK2,1,Punch,40\nK3,1,Oven,20"],
    "maintenance": ["ID,Hours,Crew\nM10,2,Riggers\nM20,3,Riggers", "Crew,Headcount\nRiggers,3"],
    "vessel-stowage": ["Box,Size,Weight,POD\nU1,20,9,Cork\nU2,40,20,Brest\nU3,40,21,Oban"],
    "cutting-stock": ["Mark,Length (mm),Qty\nP1,900,3\nP2,1200,4"],
    "robot-fleet": ["Robot,x,y,Goal x,Goal y\nR1,0,0,3,1"],
    "traffic-signals": ["Approach,Through\nNB,300\nEB,200"],
}


class First:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


def after(domain, *messages, sheets=None):
    texts = SHEETS[domain] if sheets is None else sheets
    added = [AddSheet(sheet=read_text(f"sheet{at}.csv", text)) for at, text in enumerate(texts)]
    problem = Problem([Change(edits=[Start(domain=domain), *added])])
    for message in messages:
        problem = problem.after(formulate(First(), message, [], problem).change)
    return problem


def said(problem):
    values = {f"{name} = {spoken(value)}" for name, value in problem.draft.values.items()}
    return values | {rule.text.replace('"', "") for rule in problem.draft.rules.values()}


@pytest.mark.parametrize(
    ("domain", "message", "meant"),
    [
        ("job-shop", "the Oven is off from 3pm", ["Oven down from 15:00"]),
        ("job-shop", "the Oven isn't free before Thursday", ["Oven down until Thursday"]),
        ("job-shop", "Oven is serviced Friday afternoon", ["Oven down from Friday 12:00 until 00:00"]),
        ("job-shop", "K2 mustn't go on until K3 is off", ["K3 before K2"]),
        ("job-shop", "K2 is too wide for the Punch", ["K2 not on Punch"]),
        ("job-shop", "step 2 of K1 takes 45 min", ["step 2 of K1 takes 45 min"]),
        ("job-shop", "oven schedule starting Friday", ["start.day = Friday"]),
        ("job-shop", "lunch is twelve till one", ["break.start = 12:00", "break.end = 13:00"]),
        ("job-shop", "we start at five fifteen in the morning", ["hours.start = 05:15"]),
        ("job-shop", "don't drop K2", []),
        ("job-shop", "we run Tuesday to Saturday", ["hours.days = Tue-Sat"]),
        ("job-shop", "schedule for Friday, hours as usual", ["start.day = Friday"]),
        ("job-shop", "45 min lunch at noon", ["break.start = 12:00", "break.end = 12:45"]),
        ("maintenance", "10 hour shifts from 8pm", ["hours.start = 20:00", "hours.end = 06:00"]),
        ("maintenance", "the shutdown is on Sunday", ["start.day = Sunday"]),
        ("maintenance", "a rigger is on leave on Monday", ["1 of Riggers away on Monday"]),
        ("vessel-stowage", "Oban first, on to Cork, and last Brest", ["call at Oban, Cork, Brest"]),
        ("vessel-stowage", "GM from 0.5 m to 2 m", ["min_gm = 0.5 m", "max_gm = 2 m"]),
        ("cutting-stock", "square off 6 mm at either end", ["trim = 12 mm"]),
        ("cutting-stock", "we have eight 5 m tubes", ["bins.count = 8", "bins.capacity.length = 5 m"]),
        ("cutting-stock", "out of 5800 lengths", ["bins.capacity.length = 5,800 mm"]),
        (
            "cutting-stock",
            "boards are 9' 6\", kerf 3/16 in",
            ["bins.capacity.length = 114 inch", "kerf = 0.1875 inch"],
        ),
        ("job-shop", "we work from 06.30 to 15.30 h", ["hours.start = 06:30", "hours.end = 15:30"]),
        ("robot-fleet", "route the 1 robot", []),
        ("traffic-signals", "yellow 3 red 2", ["amber = 3 s", "all_red = 2 s"]),
        ("traffic-signals", "the cycle may not go beyond 95 s", ["max_cycle = 95 s"]),
    ],
)
def test_a_wording_gives_its_rule_or_values_and_no_other(domain, message, meant):
    assert said(after(domain, message)) == {*meant}


@pytest.mark.parametrize(
    ("first", "correction", "meant"),
    [
        ("the Oven is down until 1pm", "sorry, 2:30", ["Oven down until 14:30"]),
        ("K2 has to be done by Monday", "no, Tuesday, not Monday", ["K2 done by Tuesday"]),
        ("K3 takes 2 h", "make that 3", ["K3 takes 180 min"]),
        ("the Oven is down on Monday", "sorry, the Oven is down on Friday", ["Oven down on Friday"]),
        ("the Oven is down until 1pm", "sorry, I meant the Punch", ["Punch down until 13:00"]),
        ("K1 before K2", "sorry, K3, not K2", ["K1 before K3"]),
        ("a changeover is 12 min", "Ola reckons 20 min", ["changeover = 20 min"]),
        ("we start on Monday", "oops, Wednesday", ["start.day = Wednesday"]),
        (
            "we finish at 5pm. The Oven is down until 9am",
            "sorry, 6pm",
            ["hours.end = 18:00", "Oven down until 09:00"],
        ),
    ],
)
def test_a_correction_replaces_the_nearest_thing_that_was_just_said(first, correction, meant):
    assert said(after("job-shop", first, correction)) == {*meant}


@pytest.mark.parametrize(
    "message",
    [
        "cut 3 at 900 mm and 5 off 1.4 m out of 6 m bars",
        "900 mm x 3, 1400 mm x 5. Bars are 6 m",
        "I have 2 x 6 m bars. I need 3 x 900 and 5 x 1400 mm",
    ],
)
def test_a_cut_list_may_be_typed(message):
    problem = after("cutting-stock", message, sheets=[])
    assert problem.tables["items"].columns == {"size.length": [900, 1400], "count": [3, 5]}
    assert spoken(problem.draft.values["bins.capacity.length"]) == "6 m"


def test_a_bare_correction_keeps_the_unit_that_was_said():
    assert said(after("cutting-stock", "bars are 6 m", "sorry, 6.5")) == {"bins.capacity.length = 6.5 m"}


def test_a_break_is_no_brake():
    problem = after("job-shop", "break from 10:00 to 10:20", sheets=["Job,Machine,Time\nK1,Brake,5"])
    assert said(problem) == {"break.start = 10:00", "break.end = 10:20"}


def test_a_new_goal_replaces_the_x_and_the_y_of_the_old_one():
    (robot,) = after("robot-fleet", "send R1 to (2, 4)").tables["robots"].rows()
    assert robot == {"name": "R1", "start.x": 0, "start.y": 0, "goal.x": 2, "goal.y": 4}


def test_a_request_with_two_signs_of_what_cannot_be_modelled_is_never_filler():
    (remark,) = after("vessel-stowage", "observe hazmat segregation throughout").draft.remarks
    assert remark.kind == "unsupported"


def test_what_every_plan_keeps_does_not_cover_what_cannot_be_modelled():
    (remark,) = after("vessel-stowage", "torsion has to stay within limits").draft.remarks
    assert remark.kind == "unsupported"


def test_a_typed_date_is_no_choice_among_those_on_offer():
    sheets = ["Job,Machine,Time,Due\nK1,Punch,30,2031-02-07"]
    assert said(after("job-shop", "2031-02-03", sheets=sheets)) == {"start.day = 2031-02-03"}


def test_a_day_alone_is_asked_about_only_while_there_is_no_first_day():
    (doubt,) = after("maintenance", "the kiln goes cold on Sunday").draft.doubts.values()
    assert doubt.suggested == "first day of the plan"
    assert not after("maintenance", "we start on Friday. The kiln goes cold on Sunday").draft.doubts


def test_a_rule_that_is_said_before_its_table_is_read_when_that_comes():
    problem = after("traffic-signals", "eastbound has 2 lanes", sheets=[])
    assert "lanes" in problem.draft.values
    counts = [read_text("counts.csv", SHEETS["traffic-signals"][0])]
    assert said(problem.after(formulate(First(), "", counts, problem).change)) == {"eastbound has 2 lanes"}
