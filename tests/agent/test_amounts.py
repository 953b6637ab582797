import pytest

from agent.formulator.amounts import ways
from agent.formulator.values.idioms import unidiomatic
from ontology.quantities import quantities


@pytest.mark.parametrize(
    ("words", "way"),
    [
        ("the grant was reduced, it's $7,200 now", "becomes"),
        ("overtime went up - it is 55 h", "becomes"),
        ("bad news, it's $300 less", "goes down by"),
        ("the grant was reduced by $300", "goes down by"),
    ],
)
def test_a_figure_that_is_stated_after_the_news_is_the_new_level(words, way):
    assert ways(words, quantities(words)[0]) == [way]


@pytest.mark.parametrize(
    ("words", "plain"),
    [
        ("haulage is €14 per pallet per 100 km", "haulage is €0.14 per pallet per km"),
        ("55/100 miles", "0.55 per mile"),
        ("they burn 11 litres per 100 km", "they burn 11 litres per 100 km"),
    ],
)
def test_a_rate_for_a_hundred_is_brought_to_one(words, plain):
    assert unidiomatic(words) == plain
