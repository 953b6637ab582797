from agent.problem import Problem
from agent.read_back import read_back
from ontology.draft import Change
from ontology.edits import SetValue, Start
from ontology.instance import Parameter


def test_values_that_wait_for_their_tables_are_listed_in_plain_words():
    values = {"places.count": Parameter(value=8, unit="bay"), "reserved.charging": Parameter(value=0)}
    edits = [Start(domain="parking"), *(SetValue(name=name, to=to) for name, to in values.items())]
    reading = read_back(Problem([Change(edits=edits)])).reading
    assert reading[:2] == ["Number of bays: 8", "Whether charging bays are reserved: no"]
