"""With SmolLM2-1.7B-Instruct, embedded."""

import pytest

pytestmark = pytest.mark.real_model


@pytest.fixture(autouse=True)
def _named(monkeypatch):
    monkeypatch.setenv("OPTALK_MODEL", "SmolLM2-1.7B-Instruct")


def test_the_demo_gives_a_checked_plan(optalk):
    result = optalk("demo")
    assert result.code == 0 and "3 vans serve all 22 stops" in result.out


def test_a_fleet_is_asked_for_given_and_corrected(ask, stops):
    assert ask("Can you route these for me?", stops).asked[0] == "vehicles.count"
    answered = ask("two vans, 600 kg apiece, leaving at 7.30am")
    assert answered["verified"] and "2 vans of 600 kg each" in answered["reading"]
    assert ask("no, 900 kg")["changes"] == ["capacity of each vehicle: 600 kg → 900 kg"]


def test_a_word_problem_reaches_its_optimum(ask):
    # Per metre of cloth a kite earns 4 and a tent 3.33, so: the least tents (24 m), then 48 kites.
    result = ask(
        "A sailmaker sews kites and tents. A kite takes 2 metres of cloth and earns $8. "
        "A tent takes 6 metres "
        "of cloth and earns $20. She has 120 metres of cloth and must sew at least 4 tents. "
        "How many of each should she sew to maximize her earnings?"
    )
    assert (result["objective"], result["optimal"]) == (48 * 8 + 4 * 20, True)
