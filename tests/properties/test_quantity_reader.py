"""Quantities in seeded random sentences."""

import math
import random
from itertools import pairwise

import pytest

from ontology import units
from ontology.domain import spoken
from ontology.instance import Parameter
from ontology.phrasing import CLOCK, duration
from ontology.quantities import quantities, sentences

SPELLINGS = sorted(each for each in units._CANONICAL if "$" not in each)
FRAMES = ["{}", "We have {}.", "at most {}, please", "({})", "Limit: {}; thanks", "is it {}?"]


def read(text):
    return [(pytest.approx(each.value, rel=1e-9), each.unit) for each in quantities(text)]


def drawn(rng):
    """What is typed, and the value and unit that it means."""
    hour, minute = rng.randrange(24), rng.randrange(60)
    if rng.random() < 0.3:
        half = f"{(hour - 1) % 12 + 1}{rng.choice(':.')}{minute:02}{rng.choice(['', ' '])}{'ap'[hour > 11]}m"
        return rng.choice([f"{hour:02}:{minute:02}", half, half.upper()]), 60 * hour + minute, CLOCK
    if rng.random() < 0.1:
        sign, value = rng.choice("$€£"), rng.randrange(10**7) / 100
        return f"{sign}{value:,}", value, sign
    value, spelling = round(10 ** rng.uniform(0, 7), rng.randint(0, 2)), rng.choice(SPELLINGS)
    digits = rng.choice([f"{value:,.2f}", f"{value:.2f}", f"{value:.2f}".replace(".", ","), f"{value:.10g}"])
    said = rng.choice([spelling, spelling.title() if spelling.isascii() else spelling])
    return f"{digits}{rng.choice(['', ' '])}{said}", value, units.spelled(spelling)


def test_each_quantity_of_a_sentence_comes_back_whatever_its_spelling():
    rng = random.Random(0)
    for _ in range(2000):
        parts = [drawn(rng) for _ in range(rng.randint(1, 3))]
        text = rng.choice(FRAMES).format(rng.choice([", ", " and ", " or "]).join(each[0] for each in parts))
        assert read(text) == [each[1:] for each in parts], text


def test_what_is_read_back_can_be_typed_again():
    rng = random.Random(0)
    for _ in range(1000):
        _, value, unit = drawn(rng)
        value, unit = value * (1 if unit == CLOCK else rng.choice([1, -1])), unit.replace("$", "€")
        assert read(said := spoken(Parameter(value=value, unit=unit))) == [(value, unit)], said
        (found,) = quantities(duration(minutes := rng.randint(1, 3000)))
        assert units.convert(found.value, found.unit, "min") == minutes


def test_any_text_gives_finite_quantities_that_quote_it_in_order():
    rng = random.Random(0)
    words = "one twelve twenty half quarter past to an and a point third dozen hour pm o'clock noon kg k h x"
    pieces = [*"0123456789.,:/-–%$€'  \n٣²ſİ", "00", "9" * 400, *(f"{word} " for word in words.split())]
    for _ in range(4000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 8)))
        found = quantities(text := rng.choice([text, text.upper(), text.replace("i", "İ").replace("s", "ſ")]))
        assert all(math.isfinite(each.value) and text[each.start : each.end] == each.text for each in found)
        assert all(first.end <= second.start for first, second in pairwise(found)), text
        assert [*filter(str.isalnum, "".join(sentences(text)))] == [*filter(str.isalnum, text)]
