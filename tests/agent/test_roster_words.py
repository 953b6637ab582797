"""Rules, limits and cells in everyday words, for rosters, car parks and networks."""

import re

import pytest

from agent.formulator.counted import counted_in
from agent.formulator.formulator import formulate
from agent.formulator.questions import wording
from agent.formulator.referents import with_referent
from agent.models.interface import Reply
from agent.problem import Problem, with_suggestions
from ontology.draft import Change
from ontology.edits import AddSheet, Start
from ontology.tables import split_message

WARD = (
    "staff-shifts",
    "Name,Grade,Rate\nIda,EN,12\nJon,EN,12\nKit,Aide,11",
    "Shift,Start,End,Needed\nDays,08:00,16:00,1\nNights,22:00,06:00,1",
)
YARD = ("parking", "Driver,EV\nIda,yes\nJon,no", "Bay,Charger\nP1,yes\nP2,no\nP3,no")
MILLS = (
    "logistics-network",
    "Plant,Capacity (t)\nAyr,50\nBude,50",
    "From,To,Cost\nAyr,Deal,1\nBude,Deal,2\nAyr,Ely,2\nBude,Ely,1",
    "Customer,Demand (t)\nDeal,20\nEly,10",
)


class First:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


def sheets(tables):
    found = [split_message(text)[1][0] for text in tables]
    return [each.model_copy(update={"origin": f"{at}.csv"}) for at, each in enumerate(found)]


def after(setting, text):
    domain, *tables = setting
    problem = Problem([Change(edits=[Start(domain=domain), *(AddSheet(sheet=e) for e in sheets(tables))])])
    return problem.after(formulate(First(), text, [], problem).change)


def rules(problem):
    return [rule.text.replace('"', "") for rule in problem.draft.rules.values()]


@pytest.mark.parametrize(
    ("setting", "text", "wanted"),
    [
        (WARD, "Ida has a bad back. She mustn't get nights.", ["Ida not on Nights"]),
        (WARD, "Ida and Jon are siblings. Don't roster them together.", ["Ida not with Jon"]),
        (WARD, "Kit cannot work without Ida", ["Kit with Ida"]),
        (WARD, "Ida is training Kit", ["Kit with Ida"]),
        (WARD, "Jon is unwell, we start on Tuesday", ["Jon out"]),
        (WARD, "Jon is unwell, back Friday", ["Jon on leave before Friday"]),
        (WARD, "Jon can only do weekdays", ["Jon only works Monday, Tuesday, Wednesday, Thursday, Friday"]),
        (WARD, "Jon is off on Tuesday 5 Jan", ["Jon off 5 Jan"]),
        (WARD, "Jon is away Monday until Wednesday", ["Jon on leave Monday, Tuesday, Wednesday"]),
        (WARD, "Kit won't do nights or Sundays", ["Kit not on Nights", "Kit off Sunday"]),
        (WARD, "Kit hates nights and must work Friday", ["Kit not on Nights", "Kit works Friday"]),
        (WARD, "Kit can't drive so he is on nights only", ["Kit only on Nights"]),
        (WARD, "Kit is only 17 so no nights for him", ["Kit not on Nights"]),
        (YARD, "Ida and Jon take turns in P1", []),
        (YARD, "P1 to P3 are flooded", ["do not use P1, P2, P3"]),
        (WARD, "nights need two ENs", ["Nights needs 2 EN"]),
        (WARD, "payroll has to stay below £1,900", ["cost at most 1900"]),
        (MILLS, "shut Ayr and keep Bude", ["close Ayr", "open Bude"]),
        (MILLS, "we can't shut Ayr", ["open Ayr"]),
        (MILLS, "Bude owes Deal at least 5,000 kg", ["at least 5 from Bude to Deal"]),
        (MILLS, "Bude to Deal costs at least £5", []),
    ],
)
def test_a_rule_is_read(setting, text, wanted):
    assert rules(after(setting, text)) == wanted


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("plan 10 days", {"days": 10}),
        ("the least rest is 600 minutes", {"rest": 600}),
        ("memo 77: max 4 days in a row", {"staff.max_days": 4}),
        ("a 21 day roster, one per shift", {"days": 21, "shifts.needed": 1}),
        ("cap consecutive nights at 2", {"staff.max_nights": 2}),
        ("4 shifts back to back at most", {"staff.max_days": 4}),
        ("nobody does over 4 days a week", {"staff.max_shifts": 4}),
    ],
)
def test_what_a_number_counts_is_not_the_shift_of_that_name(text, values):
    problem = after(WARD, text)
    assert {name: each.value for name, each in problem.draft.values.items()} == values
    assert not rules(problem)


def test_a_place_that_starts_like_a_question_and_a_wish_suppose_nothing():
    assert not wording.asks("Whitby needs 40")
    assert wording.asks("Whats the cost")
    assert not re.search(wording.MAY_SUPPOSE, "Ida would rather stay in P2 if possible")


def test_a_counted_noun_needs_its_cue():
    assert not counted_in("2 on nights", after(WARD, "").domain)


def test_one_persons_limit_stays_theirs():
    problem = after(WARD, "Kit is studying, so he can do 3 days a week")
    assert problem.tables["staff"].columns["max_shifts"] == [None, None, 3]
    assert not problem.draft.values


@pytest.mark.parametrize(
    ("setting", "text", "wanted"),
    [
        (WARD, "Ida is moving house Friday", "Ida off Friday"),
        (YARD, "a tree fell across P3", "do not use P3"),
        (YARD, "Jon = P2", "Jon on P2"),
    ],
)
def test_names_with_no_cue_are_asked_about(setting, text, wanted):
    problem = after(setting, text)
    (gap,) = problem.gaps
    assert not rules(problem)
    assert rules(with_suggestions(problem)) == [wanted]
    declined = problem.after(Change(edits=gap.options[-1].edits))
    assert (declined.gaps, rules(declined), declined.review.unused) == ([], [], [f"“{text}”"])


def test_a_bay_that_is_shut_on_a_day_is_not_used_where_the_tables_have_no_days():
    problem = after(YARD, "P3 is closed on Friday")
    assert not problem.gaps
    assert any("P3 is not used" in line for line in read_back(problem))


def test_a_bare_hour_stays_in_the_evening_of_the_cell_that_it_replaces():
    assert after(WARD, "Nights starts at half nine now").tables["shifts"].columns["start"] == [480, 1290]


def read_back(problem):
    return problem.problem_class.read_back(problem.problem_class.schema(problem.review.instance))


def test_being_back_on_a_day_leaves_that_day_free():
    problem = after(WARD, "Jon is unwell, back Wednesday")
    assert problem.problem_class.schema(problem.review.instance).staff[1].leave == [0, 1]


def test_a_rule_in_the_first_message_is_no_filter():
    change = formulate(First(), "nothing from Ayr to Ely", sheets(MILLS[1:]), Problem([]), MILLS[0]).change
    problem = Problem([change])
    assert (rules(problem), problem.draft.steps) == (["nothing from Ayr to Ely"], [])


def test_the_demand_may_be_said_for_the_places_at_which_lanes_end():
    problem = after(MILLS[:3], "Deal needs 20 t and Ely 9,000 kg")
    assert problem.tables["demand"].columns == {"name": ["Deal", "Ely"], "quantity": [20, 9]}


def test_a_dropped_customer_leaves_every_table():
    problem = after(MILLS, "drop Ely")
    assert (problem.tables["demand"].names(), problem.gaps) == (["Deal"], [])


@pytest.mark.parametrize(
    ("text", "table", "column", "cells"),
    [
        ("Bude to Deal should be 4, not 2", "lanes", "cost", [1, 4, 2, 1]),
        ("the haulier has quoted us again for Ayr to Ely at 3 a tonne", "lanes", "cost", [1, 2, 3, 1]),
        ("from next month Ayr to Deal is 6", "lanes", "cost", [6, 2, 2, 1]),
        ("Ely phoned. They want 15 t.", "demand", "quantity", [20, 15]),
        ("a kiln is down at Ayr, it can manage 30 t", "supply", "capacity", [30, 50]),
        ("Ely wants 12, sorry 14", "demand", "quantity", [20, 14]),
        ("Ayr was built in 1960", "supply", "capacity", [50, 50]),
        ("Ayr has to make at least 30", "supply", "capacity", [50, 50]),
        ("Ely is pleased with us, and Ayr can make 45", "supply", "capacity", [45, 50]),
        ("Deal wants 10% more than the file has", "demand", "quantity", [22, 10]),
        ("Deal wants 4 t less than planned", "demand", "quantity", [16, 10]),
        ("Ayr max 35", "supply", "capacity", [35, 50]),
        ("every customer needs 2 plants", "demand", "quantity", [20, 10]),
        ("there is a charge of £9 for every wagon", "lanes", "cost", [1, 2, 2, 1]),
    ],
)
def test_a_cell_is_changed_and_no_other(text, table, column, cells):
    problem = after(MILLS, text)
    assert problem.tables[table].columns[column] == cells
    assert not rules(problem)


def test_a_bare_correction_is_for_the_cell_that_was_set_last():
    problem = after(MILLS, "Ayr to Ely costs 7")
    problem = problem.after(formulate(First(), "no, make that 8", [], problem).change)
    assert problem.tables["lanes"].columns["cost"] == [1, 2, 8, 1]


@pytest.mark.parametrize(
    ("sentence", "first_name_at", "resolved"),
    [
        ("He's away", None, "Ida is away"),
        ("Keep them apart", None, "Keep Ida and Jon apart"),
        ("Keep it cheap", None, "Keep it cheap"),
        ("Kit says he is away", 0, "Kit says he is away"),
    ],
)
def test_a_pronoun_stands_for_the_last_name(sentence, first_name_at, resolved):
    assert with_referent(sentence, ["Ida", "Jon"], first_name_at) == resolved
