import pytest

from ontology import rule_forms
from ontology.errors import InputError
from ontology.instance import Rule

SHAPES = {"on": "NAMES on NAME", "rest": "NAME rests NUMBER min from TIME"}


def read(text):
    return rule_forms.read(Rule(name="r", text=text), SHAPES)


def test_what_is_written_reads_back():
    names = ['The "Anchor", Quay', "Café on 5th"]
    assert read(rule_forms.written(SHAPES["on"], names, "van 2")).names == [names, ["van 2"]]
    rest = read(rule_forms.written(SHAPES["rest"], "van 2", 100, 750))
    assert (rest.form, rest.numbers) == ("rest", [100, 750])


def test_another_shape_is_refused_with_the_known_ones():
    with pytest.raises(InputError, match="NAMES on NAME"):
        read("A on B")
