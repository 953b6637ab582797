import subprocess
import sys

import pytest

from ontology import units
from ontology.errors import InputError

SPELLINGS = {
    "kg": ["Kgs", "kilos", "KG", "kg.", "kilograms"],
    "l": ["litres", "liters", "L", "ltrs"],
    "m3": ["m3", "m³", "m^3", "cbm", "cubic metres"],
    "ft3": ["cubic feet", "cu. ft."],
    "lb": ["lbs", "pounds"],
    "t": ["tonnes", "t", "tons"],
    "min": ["mins", "Minutes"],
    "h": ["hrs", "h"],
    "s": ["seconds", "secs"],
    "km/h": ["km/h", "kph", "km/hr", "kilometres an hour"],
    "mph": ["MPH", "miles per hour"],
    "gal": ["gallons"],
    "%": ["%", "per cent"],
    "$": ["USD", "dollars"],
}


@pytest.mark.parametrize("unit", SPELLINGS)
def test_every_spelling_gives_the_one_short_form(unit):
    assert {units.spelled(text) for text in SPELLINGS[unit]} == {unit}


@pytest.mark.parametrize(
    "word", ["van", "stop", "am", "in", "at", "a", "bag", "case", "point", "", "9**9**9"]
)
def test_ordinary_words_are_not_units(word):
    assert units.spelled(word) is None


def test_a_measure_belongs_to_canonical_units_only():
    found = [units.measure(unit) for unit in ("t", "m3", "mi", "s", "mph", "van", "kilos")]
    assert found == ["weight", "volume", "length", "time", "speed", None, None]


@pytest.mark.parametrize(
    ("value", "source", "target", "result"),
    [
        (0.34, "t", "kg", 340.0),
        (1.1, "m3", "l", 1100.0),
        (90, "s", "min", 1.5),
        (10, "lb", "kg", 4.5359237),
        (30, "mph", "km/h", 48.28032),
        (3, "van", "van", 3.0),
    ],
)
def test_conversion_leaves_no_float_dust(value, source, target, result):
    assert units.convert(value, source, target) == result


@pytest.mark.parametrize(
    ("source", "target", "message"),
    [
        ("kg", "l", "kg measures weight and l measures volume"),
        ("$", "€", "no fixed rate"),
        ("van", "kg", "van"),
    ],
)
def test_units_of_different_things_do_not_convert(source, target, message):
    with pytest.raises(InputError, match=message):
        units.convert(1, source, target)


def test_every_unit_converts_to_the_others_of_its_measure():
    physical = [unit for unit in units._UNITS if units.measure(unit) != "money"]
    for source in physical:
        for target in (unit for unit in physical if units.measure(unit) == units.measure(source)):
            assert units.convert(units.convert(7, source, target), target, source) == pytest.approx(7)


def test_pint_is_not_loaded_until_two_units_differ():
    code = "import sys, ontology.units as u; u.convert(1, 'kg', 'kg'); print('pint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
