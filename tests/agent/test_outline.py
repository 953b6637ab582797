"""What a small model is offered for each clause. The first offer is what the wording suggests."""

import pytest

from agent.formulator.algebra.markup import plain
from agent.formulator.algebra.offers import rivals
from agent.formulator.algebra.outline import Outline, grounded
from agent.formulator.algebra.unknowns import symbols
from ontology.quantities import sentences

RATES = "A punt needs 3 planks and 40 minutes. A skiff needs 5 planks and 2 hours. "


def suggested(text, names):
    outline = Outline(sentences(plain(text)), names)
    return [outline.offers.lines(clause)[0] for clause in outline.clauses]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("There are 90 planks", ["3*punts + 5*skiffs <= 90"]),
        ("We have only 30 hours", ["40*punts + 2*60*skiffs <= 30*60"]),
        ("Build at least 4 punts but at most 9", ["punts >= 4", "punts <= 9"]),
        ("We want between 2 and 6 skiffs", ["skiffs >= 2", "skiffs <= 6"]),
        ("Since skiffs are slow, at least 30% of the boats must be punts", ["punts >= 0.3*(punts + skiffs)"]),
        ("Make at least twice as many skiffs as punts", ["skiffs >= 2*punts"]),
        ("There must be fewer punts than skiffs", ["punts < skiffs"]),
        ("For every 5 punts there must be at least 2 skiffs", ["5*skiffs >= 2*punts"]),
        ("Build at least 3 of each", ["punts >= 3 and skiffs >= 3"]),
    ],
)
def test_clauses_about_named_things(text, lines):
    assert suggested(RATES + text, ["punts", "skiffs"]) == lines


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Twice X minus a quarter of Z cannot exceed 8", ["2*X - 0.25*Z <= 8"]),
        ("Y must be at least 7 more than half of X, to keep Z busy", ["Y - 0.5*X >= 7"]),
        ("The difference between Z and three times Y is at most 4", ["Z - 3*Y <= 4"]),
        ("X multiplied by 6 plus Z's share must be at least 9", ["6*X + Z >= 9"]),
        ("Z is at least half of X plus 2", ["Z >= 0.5*X + 2"]),
        ("Subtracting Y from X must give at least 3", ["X - Y >= 3"]),
        ("2 <= X <= 8, and Y (0 - 5)", ["X >= 2", "X <= 8", "Y <= 5"]),
        ("X, Y and Z cannot exceed 5, 6 and 7 respectively", ["X <= 5", "Y <= 6", "Z <= 7"]),
        (r"Limits:\n- $Y$ can go from 0 up to 40\n- $2X + Z \leq 9$", ["Y <= 40", "2*X + Z <= 9"]),
    ],
)
def test_clauses_about_symbols(text, lines):
    assert suggested(text, ["X", "Y", "Z"]) == lines


def test_the_model_is_always_offered_another_reading():
    assert rivals(["a >= 2*b"]) == ["a >= 2*b", "a <= 2*b", "b >= 2*a"]


def test_symbols_are_unknowns_unless_they_are_materials_or_units():
    assert symbols("Maximise 3a + 2b where a + b is at most 40") == ["a", "b"]
    assert symbols("A tin holds 4 litres of dye X and 2 litres of dye Y") == []
    assert symbols("A bun has 30g of fat and weighs 1t") == []


def test_names_that_have_no_rates_are_dropped():
    assert grounded(["punts", "skiffs", "planks", "total_time"], sentences(RATES)) == ["punts", "skiffs"]
