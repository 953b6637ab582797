"""Scoring a domain that writes its own model."""

import pytest

from agent.attachments import compose
from agent.cases.compare import _same, differences
from agent.cases.schema import Expected
from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddSheet, RemoveRow, SetObjective, Start
from ontology.instance import Objective, Parameter
from solvers import registry


def kinds(*edits, **expect):
    sheets = compose("", registry.domain("production").worked_example()[1]).sheets
    problem = Problem(
        [Change(edits=[Start(domain="production"), *(AddSheet(sheet=s) for s in sheets), *edits])]
    )
    return [each.kind for each in differences(problem, None, Expected(**expect))]


@pytest.mark.parametrize(("amount", "found"), [("2400 kg", []), ("2.4 t", []), ("2400 h", ["wrong value"])])
def test_a_limit_is_compared_in_the_unit_of_its_own_row(amount, found):
    assert kinds(cells={"resources": {"Timber": {"available": amount}}}) == found


@pytest.mark.parametrize(("goal", "found"), [("margin", []), ("revenue", ["wrong goal"])])
def test_asking_for_the_default_goal_is_no_difference(goal, found):
    assert kinds(SetObjective(objective=Objective(text=goal))) == found


def test_a_bare_sum_of_money_is_in_the_currency_that_was_said():
    said = Parameter(value=3, unit="£")
    assert [_same(said, label, "$") for label in ("3", "£3", "€3", "4")] == [True, True, False, False]


def test_a_label_may_spell_inches_and_truth_in_the_usual_ways():
    assert _same(Parameter(value=50.8, unit="mm"), "2 in", "mm")
    assert not _same(Parameter(value=2, unit="mm"), "2 in", "mm")
    assert [_same(Parameter(value="yes"), label, "") for label in ("true", "1", "0")] == [True, True, False]


def test_the_lanes_of_a_place_go_with_it():
    sheets = compose("", registry.domain("logistics-network").worked_example()[1]).sheets
    edits = [Start(domain="logistics-network"), *(AddSheet(sheet=each) for each in sheets)]
    table = next(
        name for name, each in Problem([Change(edits=edits)]).tables.items() if "Daventry" in each.names()
    )
    problem = Problem([Change(edits=[*edits, RemoveRow(table=table, row="Daventry")])])
    assert differences(problem, None, Expected(removed={table: ["Daventry"]})) == []
    assert {each.kind for each in differences(problem, None, Expected())} == {"row lost"}
