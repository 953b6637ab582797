"""Schedules that are broken on purpose, one rule at a time."""

import pytest

from ontology.plan import Plan

TASKS = """Job,Step,Machine,Hours,Crew,Colour
| A,1,M1,2,Setter,red| A,2,M2,1,,red| B,1,"M1, M2",1,,blue| C,1,M3,1,Setter,red"""
GOOD = {
    ("A", "1"): ("M1", "08:00"),
    ("A", "2"): ("M2", "10:00"),
    ("B", "1"): ("M1", "10:30"),
    ("C", "1"): ("M3", "10:00"),
}


@pytest.fixture
def shop(case):
    given = {"tasks": TASKS.replace("\n", ""), "crews": "Crew,Headcount| Setter,1", "dated": True}
    return lambda *rules, values=None, **more: case(
        *rules, values={"changeover": "30 min"} | (values or {}), **given, **more
    )


def tables(changes):
    placed = {task: slot for task, slot in (GOOD | changes).items() if slot}
    return {
        "tasks": [
            {"job": job, "task": task, "resource": machine, "start": f"2027-03-01 {start}"}
            for (job, task), (machine, start) in placed.items()
        ]
    }


def test_the_good_plan_passes(shop):
    assert shop().priced(tables({}))[1] == []


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({("B", "1"): None}, "gives B op 1 no time"),
        ({("B", "1"): ("M3", "12:00")}, "puts B op 1 on M3"),
        ({("B", "1"): ("M1", "09:00")}, "on M1 together"),
        ({("B", "1"): ("M1", "10:15")}, "the changeover takes 30 min"),
        ({("B", "1"): ("M1", "17:00")}, "nobody can work"),
        ({("B", "1"): ("M2", "07:00")}, "which is before"),
        ({("A", "2"): ("M2", "09:30")}, "misses this by 30 min"),
        ({("C", "1"): ("M3", "09:00")}, "1 short of Setter"),
    ],
)
def test_a_misplaced_task_is_named(shop, changes, fault):
    (found,) = shop().priced(tables(changes))[1]
    assert fault in found


@pytest.mark.parametrize(
    "rule",
    [
        '"B" starts from 11:00',
        '"B" done by 11:00',
        '"B" starts at 10:45',
        '"B" on "M2"',
        '"B" not on "M1"',
        '"B" before "C"',
        '"M3" down until 10:30',
        '1 of "Setter" away from 10:30 until 12:00',
        '"makespan" at most 200',
    ],
)
def test_a_broken_rule_is_named(shop, rule):
    assert len(shop(rule).priced(tables({}))[1]) == 1


def test_a_pause_where_none_is_allowed_is_named(shop):
    (found,) = shop('"B" cannot pause').priced(tables({("B", "1"): ("M1", "15:30")}))[1]
    assert "without a pause" in found


def test_false_ends_figures_and_rows_are_named(shop):
    case = shop()
    good = case.priced(tables({}))[0]

    def faults(row=None, extra=(), **fields):
        first, *rest = good.tables["tasks"]
        plan = Plan(
            **good.model_dump() | {"tables": {"tasks": [first | (row or {}), *rest, *extra]}} | fields
        )
        return " ".join(case.kind.check(case.problem, plan))

    assert "1 h of work, and it needs 2 h" in faults({"end": "2027-03-01 09:00"})
    assert "as its makespan" in faults(objective=1)
    assert "bound" in faults(bound=999)
    assert "2 times" in faults(extra=good.tables["tasks"][:1])
    assert "Z 9, which is no task" in faults(extra=[{"job": "Z", "task": "9"}])


def test_finished_work_may_not_move(shop):
    earlier, moved = (shop().priced(tables(each))[0] for each in ({}, {("C", "1"): ("M3", "13:00")}))
    case = shop(values={"now.time": "12:00"}, start=earlier)
    assert case.kind.check(case.problem, moved) == ["The plan moves C op 1, which began at Mon 1 Mar 10:00."]
