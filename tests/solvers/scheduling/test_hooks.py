"""The Analyzer's questions, put to a schedule."""

import pytest

from ontology.applying import with_edits
from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.instance import Objective, Rule
from ontology.queries import ByHand, Decision, Diagnose, Limits, Priorities, Today, WhatIf, Why
from ontology.tables import split_message
from solvers.explain import answer

TASKS = 'Job,Step,Machine,Hours,Due| A,1,M1,2,11:00| B,1,M1,3,12:00| C,1,"M1, M2",1,16:00'


@pytest.fixture
def ask(case):
    def asked(query, *rules):
        shop = case(*rules, tasks=TASKS, dated=True)
        return answer(query(shop.instance) if callable(query) else query, shop.instance, shop.solved())

    return asked


def test_a_conflict_names_two_deadlines_and_their_machine(ask):
    finding = ask(Diagnose(), '"A" done by 11:00', '"B" done by 12:00', '"C" done by 15:00')
    assert {each.name for each in finding.conflict.requirements} == {"rule 1", "rule 2", "M1.capacity"}
    assert finding.conflict.minimal
    labels = ["a deadline of Mon 1 Mar 13:00 for A", "a deadline of Mon 1 Mar 13:00 for B", "1 more of M1"]
    assert [each.label for each in finding.repairs] == labels


@pytest.mark.parametrize(
    ("decision", "change"),
    [
        (Decision(kind="late", names=["B"]), 60),
        (Decision(kind="before", names=["A", "B"]), 60),
        (Decision(kind="on", names=["C", "M1"]), 0),
    ],
)
def test_why_gives_the_price_of_the_other_choice(ask, decision, change):
    """A first makes B an hour late, and B first makes A two hours late."""
    assert ask(Why(decision=decision)).figures["change"] == change


def test_why_late_says_so_of_a_job_that_is_on_time(ask):
    with pytest.raises(InputError, match="C is not late"):
        ask(Why(decision=Decision(kind="late", names=["C"])))


def test_a_what_if_says_what_moves(ask):
    rule = AddRule(rule=Rule(name="down", text='"M1" down until 09:00'))
    finding = ask(lambda instance: WhatIf(instance=with_edits(instance, [rule])))
    assert finding.figures["change"] == 60 and "The start moves for 2 of 3 operations" in finding.text


def test_the_bottleneck_is_worth_a_second_machine(ask):
    assert ask(Limits(requirements=["M1"])).figures["change"] == -60


def test_a_move_by_hand_that_clashes_can_be_mended(ask):
    finding = ask(ByHand(decision=Decision(kind="on", names=["C", "M1"])))
    assert "together" in finding.broken[0] and finding.repairs[0].plan.verified


def test_todays_schedule_is_priced(ask):
    _, (sheet,) = split_message("Job,Op,Machine,Start\nB,1,M1,08:00\nA,1,M1,11:00\nC,1,M2,08:00")
    finding = ask(Today(sheet=sheet))
    assert (finding.broken, finding.figures["objective"]) == ([], 120)


def test_goals_can_be_put_in_order(ask):
    finding = ask(Priorities(objectives=[Objective(text="makespan"), Objective(text="lateness")]))
    assert (finding.plan.figures["makespan_min"], finding.plan.figures["lateness_min"]) == (300, 60)
