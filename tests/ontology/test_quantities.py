import pytest

from ontology.quantities import quantities, sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5 vans of 3,313 litres", [(5, ""), (3313, "l")]),
        ("4x800kg", [(4, ""), (800, "kg")]),
        ("1,5 t or 1 200 kg", [(1.5, "t"), (1200, "kg")]),
        ("8.30am, 830pm, 0715, 17:45, noon", [(t, "clock") for t in (510, 1230, 435, 1065, 720)]),
        ("12am 12pm", [(0, "clock"), (720, "clock")]),
        ("1-5pm", [(780, "clock"), (1020, "clock")]),
        ("9 to 5pm", [(540, "clock"), (1020, "clock")]),
        ("1h30, half an hour, two and a half hours", [(90, "min"), (0.5, "h"), (2.5, "h")]),
        ("twenty-five, a dozen, $2k, 1.5 million", [(25, ""), (12, ""), (2000, "$"), (1.5e6, "")]),
        ("twice, three quarters, 1/8, 30%", [(2, ""), (0.75, ""), (0.125, ""), (30, "%")]),
        ("30 miles per hour and 40km/h", [(30, "mph"), (40, "km/h")]),
        ("at 52.2, -0.14, or 10-20", [(52.2, ""), (-0.14, ""), (10, ""), (20, "")]),
        ("six hundred and forty kilos, a thousand two hundred and five", [(640, "kg"), (1205, "")]),
        ("between one hundred and three hundred", [(100, ""), (300, "")]),
        ("two hundred and fifty thousand, or five hundred thousand", [(250000, ""), (500000, "")]),
        ("half a dozen, 2½ t, ¾ hour, 1 1/2 miles", [(6, ""), (2.5, "t"), (0.75, "h"), (1.5, "mi")]),
        ("five past nine, at twenty to 4 pm, a quarter after 7", [(t, "clock") for t in (545, 940, 435)]),
        ("half past 6, six twenty-five, ten to four", [(390, "clock"), (385, "clock"), (10, ""), (4, "")]),
        ("1 h 5 min at 40 k/h for 20 € or $2k/h", [(65, "min"), (40, "km/h"), (20, "€"), (2000, "$")]),
        ("stop A7 on the 12th, 2024-03-04 or 3/4/24", []),
    ],
)
def test_numbers_come_with_their_units(text, expected):
    assert [(each.value, each.unit) for each in quantities(text)] == expected


def test_decimals_and_abbreviations_do_not_end_a_sentence():
    text = "Dr. Okoye pays $5.50. Back by 6 p.m. Then rest\nHow so? Like this"
    assert sentences(text) == ["Dr. Okoye pays $5.50", "Back by 6 p.m", "Then rest", "How so?", "Like this"]
