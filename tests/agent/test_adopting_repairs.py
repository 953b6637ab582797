"""A repair's edits do to a conversation's draft what they did to the instance on which it was checked."""

import pytest

from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddSheet, SetCell, SetValue, Start
from ontology.instance import Parameter
from ontology.queries import Diagnose
from ontology.tables import read_file
from solvers import registry
from solvers.explain.answering import answer_here
from solvers.explain.case import Case


def value(name, amount, unit):
    return SetValue(name=name, to=Parameter(value=amount, unit=unit))


def cell(table, row, column, amount, unit):
    return SetCell(table=table, row=row, column=column, to=Parameter(value=amount, unit=unit))


FLEET = [value("vehicles.count", 3, "van"), value("vehicles.capacity.weight", 0.8, "t")]


@pytest.mark.parametrize(
    ("domain", "edits"),
    [
        ("delivery", [*FLEET, value("vehicles.count", 2, "van")]),
        ("delivery", [*FLEET, cell("stops", "Mill Road", "latest", 481, "clock")]),
        (
            "blending",
            [
                value("batch", 2, "t"),
                cell("specification", "Protein", "minimum", 18.9, "%"),
                cell("ingredients", "Barley", "min_share", 50, "%"),
            ],
        ),
        ("blending", [value("batch", 2, "t"), value("most_ingredients", 1, "ingredient")]),
    ],
)
def test_each_repair_gives_a_plan_in_the_conversation(domain, edits):
    sheets = [sheet for path in registry.domain(domain).worked_example()[1] for sheet in read_file(path)]
    problem = Problem(
        [Change(edits=[Start(domain=domain), *(AddSheet(sheet=each) for each in sheets), *edits])]
    )
    instance = problem.review.instance
    instance.config.effort = 0.05
    finding = answer_here(Diagnose(), instance, Case(instance).solved())
    assert finding.conflict and finding.repairs
    for repair in finding.repairs:
        after = problem.after(Change(edits=repair.edits)).review
        assert [gap.text for gap in after.gaps if gap.kind != "implausible"] == []
        plan = Case(after.instance).valid(repair.plan.tables)
        assert (plan.status, plan.objective) == ("solved", pytest.approx(repair.plan.objective))
