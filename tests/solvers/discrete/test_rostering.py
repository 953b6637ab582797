"""Rosters: against brute force, from users' tables, and under the Analyzer's questions."""

import random
from itertools import product

import pytest

from ontology.edits import SetStart, SetValue
from ontology.instance import Instance, Objective, Parameter, Rule, StartingPlan, Table
from ontology.queries import ByHand, Decision, Diagnose, Limits, Today, Why
from ontology.tables import Sheet
from solvers.explain.case import Case

STAFF = "Name,Role,Hours,Rate (£/h)\nAl,Nurse,40,20\nBo,Nurse,40,25\nCy,Carer,24,12\nDi,Carer,40,15\n"
SHIFTS = "Shift,Start,End,Needed\nDay,08:00,16:00,1\nNight,22:00,06:00,1\n"
RULES = [
    '"a" not with "b"',
    '"a" with "b"',
    'no "E" after "L"',
    '"b" works "Tuesday"',
    'each shift has 1 "x"',
    '"staff" at most 1',
]


def shifts(*duties):
    return {"shifts": [dict(zip(("person", "day", "shift"), duty.split(), strict=True)) for duty in duties]}


def drawn(seed):
    draw = random.Random(seed)
    staff = {
        "name": ["a", "b"],
        "skills": ["x; y", draw.choice("xy")],
        "rate": [10.5, 12],
        "avoids": draw.choices(["E", "L", None], k=2),
    }
    cover = {
        "shift": ["E", "L", "L"],
        "day": [None, "Monday", "Wednesday"],
        "skill": draw.choices(["x", "y", None], k=3),
    }
    cover |= {"start": [360, 1200, 1200], "end": [840, 240, 240], "needed": [1, 1, draw.choice([1, 2])]}
    limits = [
        ("rest", 11, "h"),
        ("staff.max_days", 2, "day"),
        ("staff.max_hours", 16, "h"),
        ("staff.min_hours", 30, "h"),
    ]
    values = {
        name: Parameter(value=value, unit=unit)
        for name, value, unit in [("days", 3, "day"), *draw.sample(limits, 2)]
    }
    return Instance(
        problem_class="rostering",
        parameters=values,
        tables={"staff": Table(columns=staff), "cover": Table(columns=cover)},
        rules=[
            Rule(name=text, text=text, penalty=draw.choice([None, 2]))
            for text in draw.sample(RULES, seed % 3)
        ],
        objective=Objective(text=draw.choice(["cost", "fairness", "staff"])),
    )


@pytest.mark.parametrize("seed", range(9))
def test_no_roster_that_the_checker_accepts_is_better(seed):
    case, days = Case(drawn(seed)), list(product("ab", ["Monday", "Tuesday", "Wednesday"]))
    choices = product(*(["E", None] if day == "Tuesday" else ["E", "L", None] for _, day in days))
    plans = [
        case.valid(shifts(*(f"{p} {d} {s}" for (p, d), s in zip(days, each, strict=True) if s)))
        for each in choices
    ]
    plan, ranks = case.solved(), [case.rank(each) for each in plans if each]
    assert case.rank(plan) == pytest.approx(min(ranks)) if ranks else plan.status == "infeasible"


@pytest.fixture
def ward(posed):
    return posed("staff-shifts", {"goal": "cost"}, staff=STAFF, shifts=SHIFTS)


def test_the_cheapest_roster(ward):
    # 14 shifts of 8 h: 3 for Cy, 5 for Di, 5 for Al and 1 for Bo.
    assert (ward.plan.optimal, ward.plan.objective) == (True, 8 * (3 * 12 + 5 * 15 + 5 * 20 + 25))


@pytest.mark.parametrize(
    ("duties", "fault"),
    [
        (["Al Monday Night", "Al Tuesday Day"], "has 2 h between"),
        (["Al Monday Day", "Al Monday Night"], "works both"),
        (
            [f"Cy {day} Day" for day in ("Monday", "Tuesday", "Friday", "Sunday")],
            "24 h a week, and is 8 h over",
        ),
        (["Al Monday Noon"], "no such person or shift"),
        (["Bo Friday Day"], "Bo is off on Friday"),
    ],
)
def test_the_checker_names_what_is_broken(ward, duties, fault):
    assert fault in ward.after('"Bo" off "Friday"').broken(shifts(*duties))


def test_a_sick_day_changes_two_duties(ward):
    row = next(
        row
        for row in ward.plan.tables["shifts"]
        if row["person"] == "Di" and row["day"] not in str(ward.plan.tables["roster"][1].values())
    )
    few = SetValue(name="few_changes", to=Parameter(value=1))
    after = ward.after(
        f'"Di" on leave "{row["day"]}"', few, SetStart(start=StartingPlan(tables=ward.plan.tables))
    ).plan
    assert after.status == "solved"
    assert 2 <= after.figures["changes"] <= 4


def test_a_start_that_is_as_good_as_the_best_is_proved(ward):
    assert ward.after(SetStart(start=StartingPlan(tables=ward.plan.tables))).plan.optimal


def test_a_shortage_is_proved_and_mended(posed):
    cover = (
        "Shift,Start,End,Day,Role,Needed\nDay,08:00,16:00,Mon-Fri,Nurses,1\nDay,08:00,16:00,Tue,nurses,2\n"
    )
    leave = "Name,From,To,Reason\nBo,Tuesday,Wednesday,Holiday\n"
    finding = posed("staff-shifts", staff=STAFF, cover=cover, leave=leave).ask(Diagnose())
    assert finding.conflict.minimal
    assert "Day on Tuesday needs 2 people with the skill nurse, and only Al can work then." in finding.text
    labels = [repair.label for repair in finding.repairs]
    assert labels[:2] == [
        "1 more person with the skill nurse",
        "Bo being free to work on Tuesday and Wednesday",
    ]
    assert labels[2].startswith("accepting that")


def test_a_grid_of_dates_settles_the_first_day(posed):
    away = "Name,04/01/2027,05/01/2027,13/01/2027\nAl,AL,x,\nBo,,Night,\n"
    answers = ["they cannot work", "it is fixed", "Mon 4 Jan"]
    grid = posed("staff-shifts", None, answers, staff=STAFF, shifts=SHIFTS, away=away).plan.tables["roster"]
    assert (grid[0]["Mon 4 Jan"], grid[0]["Tue 5 Jan"], grid[1]["Tue 5 Jan"]) == (None, None, "Night")


def test_days_beside_the_staff_join_the_leave(posed):
    """Ada marks only Monday. Bo marks both days, but is away on the first."""
    plan = posed(
        "staff-shifts",
        staff="Name,Mon,Tue,Max hours\nAda,Y,,40\nBo,Y,Y,40\n",
        shifts="Shift,Hours\nDay,07:00-19:00\nNight,19:00-07:00\n",
        demand="Date,Day,Night\n2027-01-04,1,0\n2027-01-05,1,1\n",
        leave="Name,From,To,Type\nBo,2027-01-04,2027-01-04,AL\n",
    ).plan
    worked = [(row["day"], row["person"]) for row in plan.tables["shifts"]]
    assert (worked, plan.figures["uncovered"]) == ([("2027-01-04", "Ada"), ("2027-01-05", "Bo")], 1)


def test_what_is_missing_is_asked_for(drafted):
    def asked(**files):
        return [gap.about for gap in drafted("staff-shifts", staff=STAFF, **files).gaps]

    assert asked() == ["shifts"]
    assert asked(shifts="Shift,Start,End\nDay,08:00,16:00\n") == ["shifts.needed"]
    assert asked(cover="Shift,Mon,Tue\nDay,1,2\n") == ["shifts.start"]
    assert asked(shifts=SHIFTS, leave="Name,Date\nZed,Monday\n") == ['leave.person: "Zed" (leave.csv, row 2)']


def test_why_by_hand_today_and_limits(ward):
    assert (
        "no full plan in which Bo does not work at all"
        in ward.ask(Why(decision=Decision(kind="used", names=["Bo"]))).text
    )
    moved = ward.ask(ByHand(decision=Decision(kind="on", names=["Bo", "Night", "Monday"])))
    assert "Bo must work Night on Monday" in str(
        ward.after(*(moved.edits or moved.repairs[0].edits)).case.problem.requests
    )
    sheet = Sheet(
        origin="rota.csv",
        headers=["Name", "Mon", "Tue"],
        rows=[["al", "N", "D"], ["Bo", "off", "N"]],
        row_numbers=[2, 3],
    )
    assert "Al has 2 h between" in ward.ask(Today(sheet=sheet)).broken[0]
    assert ward.ask(Limits(requirements=["staff.Cy.max_hours"])).figures["change"] == -8 * (25 - 12)
