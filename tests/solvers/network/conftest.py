"""Small networks, from tables as users would paste them."""

import pytest

from agent.problem import Problem
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, SetValue, Start
from ontology.instance import Parameter, Rule
from ontology.tables import split_message
from solvers.explain.case import Case

BAKERY = {
    "farms": "Farm,Capacity\nHill,60\nVale,100",
    "mills": "Mill,Product,Milling cost\nEast,white,2\nEast,brown,3\nWest,white,1\nWest,brown,1",
    "lanes": "From,To,Cost\nHill,East,1\nHill,West,4\nVale,East,3\nVale,West,3\n"
    "East,Quay,1\nEast,Oak,5\nWest,Quay,4\nWest,Oak,2",
    "demand": "Shop,Product,Demand\nQuay,white,40\nQuay,brown,30\nOak,white,20\nOak,brown,10",
}


def stated(tables, *rules, domain="logistics-network", **values):
    sheets = [
        split_message(text)[1][0].model_copy(update={"origin": f"{name}.csv"})
        for name, text in tables.items()
    ]
    edits = [Start(domain=domain), *(AddSheet(sheet=sheet) for sheet in sheets)]
    edits += [AddRule(rule=each if isinstance(each, Rule) else Rule(name=each, text=each)) for each in rules]
    edits += [
        SetValue(name=name.replace("_", "."), to=Parameter(value=value)) for name, value in values.items()
    ]
    return Problem([Change(edits=edits)])


@pytest.fixture
def bakery():
    return dict(BAKERY)


@pytest.fixture
def state():
    return stated


@pytest.fixture
def solve():
    def solved(*arguments, **values):
        problem = stated(*arguments, **values)
        assert not problem.gaps
        case = Case(problem.review.instance)
        return case, case.solved()

    return solved
