"""What code finds in a follow-up before the model is asked."""

import pytest

from agent.formulator.amounts import ways
from agent.formulator.names import named_in
from agent.formulator.questions.ranges import find_range
from agent.formulator.questions.wording import supposition
from ontology.quantities import quantities

NAMES = [
    "van 1",
    "van 2",
    "12",
    "Abbey Bakery",
    "Mill Road",
    "big_tables",
    "ship[north,a1]",
    "ship[south,a1]",
]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("the second truck and Van1", ["van 2", "van 1"]),
        ("stop 12 takes 12 min", ["12"]),
        ("stop 2", []),
        ("give each van 2 tonnes", []),
        ("the bakery, on the road", ["Abbey Bakery"]),
        ("abbey bakary's order", ["Abbey Bakery"]),
        ("a big table", ["big_tables"]),
        ("from south to a1", ["ship[south,a1]"] * 2),
    ],
)
def test_things_are_found_as_people_name_them(text, names):
    assert [each.name for each in named_in(text, NAMES, [["van", "truck"], ["stop"]])] == names


@pytest.mark.parametrize(
    ("text", "values", "first"),
    [
        ("3-5 vans", [3, 4, 5], "3 vans"),
        ("loads between 600 and 900 kg in steps of 150", [600, 750, 900], "loads 600 kg"),
        ("back by 1pm, 2pm or 4pm", [780, 840, 960], "back by 13:00"),
        ("price from $4 to $5 in 0.5 steps", [4, 4.5, 5], "price $4"),
        ("100 to 900 hours", [*range(100, 1000, 100)], "100 h"),
    ],
)
def test_a_range_gives_its_values_and_a_message_for_each(text, values, first):
    found = find_range(text, text)
    assert (found.values(), found.at(values[0])) == (values, first)


def test_two_different_things_are_no_range():
    assert find_range(*["4 vans and 900 kg"] * 2) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("costs rise by 5", ["goes up by"]),
        ("costs rise to 5", ["becomes"]),
        ("we have 5 fewer", ["goes down by"]),
        ("it drops to 80%", ["is multiplied by"]),
        ("bigger vans of 900 kg", ["becomes"]),
        ("loaded up with 900 kg", ["becomes"]),
        ("a third more", ["goes up by"]),
        ("a 7% swing", ["goes up by", "goes down by"]),
        ("no more than 30 drops each", ["becomes"]),
    ],
)
def test_the_wording_narrows_what_a_number_does(text, expected):
    assert ways(text, quantities(text)[0]) == expected


@pytest.mark.parametrize(
    "text",
    [
        "What would it cost if oil rose 5%?",
        "Suppose oil rose 5%. Any good?",
        "Say oil rose 5%; how does that look?",
    ],
)
def test_the_frame_of_a_what_if_is_stripped(text):
    assert supposition(text) == "oil rose 5%"
