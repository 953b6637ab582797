"""What is asked or named before any solve."""

import pytest

from ontology.applying import with_edits
from solvers.explain.case import Case

ONE = "Job,Machine,Hours| A,M1,5"


def test_a_cycle_is_named_with_its_rows_and_can_be_cut(review):
    found = review(domain="maintenance", tasks="ID,Hours,After| A,1,C| B,1,A| C,1,B| D,1,C")
    (gap,) = found.gaps
    assert all(f"(tasks.csv, row {row})" in gap.text for row in (2, 3, 4)) and "row 5" not in gap.text
    assert Case(with_edits(found.instance, gap.edits_of("drop A after C"))).solved().objective == 4 * 60


@pytest.mark.parametrize(
    ("tables", "said"),
    [
        ({"tasks": "ID,Hours,After| A,1,| B,1,Q"}, '"Q" (tasks.csv, row 3)'),
        ({"tasks": "ID,Hours,After| A,1,| B,1,A| A,2,B"}, "A (tasks.csv, row 2 and tasks.csv, row 4)"),
        ({"tasks": "Job,Step,Machine,Hours| A,1,M1,1| A,1,M1,2"}, "tasks.csv, row 2 and tasks.csv, row 3"),
        ({"tasks": f"{ONE}| B,M9,1", "machines": "Machine,Count| M1,1"}, '"M9" (tasks.csv, row 3)'),
        ({"tasks": f"{ONE}| B,M1,1", "orders": "Job,Due| A,12:00"}, '"B" (tasks.csv, row 3)'),
        (
            {"tasks": ONE, "machines": "Machine,Count| M1,1| M1,2"},
            "machines.csv, row 2 and machines.csv, row 3",
        ),
        (
            {"tasks": ONE, "down": "Machine,From,To| M7,09:00,10:00"},
            'down.csv, row 2: there is no machine "M7"',
        ),
        ({"tasks": f"{ONE}| B,M1,"}, "How long does B op 1 (tasks.csv, row 3) take?"),
        ({"tasks": f"{ONE}| B,M1,-2"}, "negative"),
        ({"tasks": "Job,Hours,Crew| A,1,Setter"}, "How many do you have of Setter?"),
        ({"tasks": "Job,Machine,Duration| A,M1,2 days"}, "How many hours of work is a day?"),
        ({"tasks": "Job,Machine,Hours,Due| A,M1,2,2027-03-01"}, "On which day does the plan start?"),
    ],
)
def test_a_fault_in_the_tables_is_the_first_question(review, tables, said):
    assert said in review(**tables).gaps[0].text


def test_a_breakdown_asks_the_time_only_once_there_is_a_plan(review, case):
    rule, plan = '"M1" down until 14:00', case(tasks=ONE, dated=True).solved()
    assert not review(rule, tasks=ONE, dated=True).gaps
    assert [gap.about for gap in review(rule, tasks=ONE, dated=True, start=plan).gaps] == ["now.time"]


def test_a_column_for_each_trade_is_a_crew(case):
    tasks, crews = "ID,Hours,Riggers,Notes| A,1,2,heavy| B,1,1,", "Trade,Headcount| Riggers,2"
    assert case(domain="maintenance", tasks=tasks, crews=crews).solved().objective == 2 * 60


def test_a_full_stop_does_not_make_another_machine(case):
    assert case(tasks="Job,Machine,Hours| A,Saw,1| B,saw.,1").solved().objective == 120


def test_a_family_that_the_changeovers_lack_is_named(review):
    tasks = "Job,Machine,Colour,Hours| A,M1,light,1| B,M1,dark,1| C,M1,drak,1"
    found = review(tasks=tasks, changeovers="From,To,Minutes| light,dark,60| dark,light,180")
    assert "changeovers.csv has no changeover to or from drak" in found.assumptions


def test_orders_of_one_operation_are_the_tasks_though_their_machine_has_an_odd_header(review):
    headers = "Order,Part,Kit,Qty,Priority,Run time (min),Due"
    (gap,) = review(book=f"{headers}| A,Pin,Lathe,5,1,30,14:00| B,Nut,Mill,9,2,20,15:00").gaps
    assert gap.about == "tasks.machine" and "Kit" in [option.label for option in gap.options]


@pytest.mark.parametrize(
    ("rows", "after"), [("A,1,| B,2,A| C,1,B", [None, "A", "B"]), ("A,1,B| B,2,C| C,1,", None)]
)
def test_an_unknown_column_of_earlier_tasks_holds_the_predecessors(review, rows, after):
    found = review(domain="maintenance", tasks=f"ID,Hours,Gate| {rows}")
    assert found.instance.tables["tasks"].columns.get("after") == after
    assert any('"Gate"' in line for line in (found.assumptions if after else found.unused))


def test_a_breakdown_ends_when_the_machine_is_said_to_be_back(review):
    found = review('"M1" down from 01:00', '"M1" down until 03:00', tasks=ONE)
    # Five hours of work, which cannot start before the machine is back.
    assert Case(found.instance).solved().tables["tasks"][0]["end"] == "08:00"


def test_a_rule_may_name_one_operation_by_its_job_and_step(review):
    found = review(
        '"step 2 of A" takes 30 min', tasks="Job,Step,Task,Machine,Hours| A,1,Cut,M1,1| A,2,Bend,M1,1"
    )
    assert Case(found.instance).solved().objective == 60 + 30
