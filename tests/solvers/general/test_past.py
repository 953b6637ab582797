"""An objective's weights, learned from past decisions through the command line."""

import random
from pathlib import Path

import pytest
from scipy.optimize import linprog

from agent.formulator.algebra.learning import without_learning
from solvers import children
from solvers.general.past.learn import Weights
from solvers.learning.fitted import read_learned

pytestmark = pytest.mark.usefixtures("scripted_model")
MODEL = """var chairs, tables, desks
param wood = 400
param hours = {saw: 300, paint: 200}
2*chairs + 6*tables + 5*desks <= wood
3*chairs + 2*tables + 4*desks <= hours[saw]
chairs + 3*tables + desks <= hours[paint]"""
USES, PROFITS = [[2, 6, 5], [3, 2, 4], [1, 3, 1]], [20, 45, 42]


def best(limits):
    return linprog([-each for each in PROFITS], USES, limits).x


@pytest.fixture
def past(tmp_path, monkeypatch):
    """The third decision uses half of what it could."""
    monkeypatch.setattr(children, "_isolated", True)
    rng, lines = random.Random(1), ["Week,Wood,Saw hours,hours[paint],Chairs,Tables,Desks"]
    for week in range(12):
        limits = [rng.randint(200, 600), rng.randint(150, 450), rng.randint(60, 260)]
        values = best(limits) / (2 if week == 2 else 1)
        lines.append(",".join(map(str, [week + 1, *limits, *values.round(2)])))
    (path := tmp_path / "weeks.csv").write_text("\n".join(lines))
    return path


def test_the_weights_are_offered_with_their_ranges_and_then_planned_by(ask, past):
    offer = ask(f"{MODEL}\nLearn the weights from our past decisions.", past)
    (question,) = offer["questions"]
    assert "11 of the 12 are then the best" in question["text"] and "1 unlike the rest" in question["text"]
    result = ask("accept")
    assert (result["verified"], result["unused"], result["evidence"][0]["value"]) == (True, [], 100)
    assert [row["value"] for row in result["plan"]["variables"]] == pytest.approx(
        best([400, 300, 200]), abs=1e-4
    )
    rows = result["plan"]["weights"]
    unit = next(profit for profit, row in zip(PROFITS, rows, strict=True) if row["least"] == row["most"] == 1)
    assert all(
        row["least"] <= profit / unit <= row["most"] for profit, row in zip(PROFITS, rows, strict=True)
    )


def test_a_stated_objective_stays_unless_the_user_asks(ask, past):
    few = past.with_name("past.csv")
    few.write_text("\n".join(past.read_text().splitlines()[:5]))
    result = ask(f"{MODEL}\nlet big = tables + desks\nmaximise chairs + 2*big", few, "--yes")
    assert "The plan does not use that objective" in result["explanation"]
    assert [row["term"] for row in result["plan"]["weights"]] == ["chairs", "big"]


def test_decisions_that_break_the_rules_teach_nothing(ask, past):
    result = ask(MODEL + "\nchairs + tables + desks <= 1", past, "--yes")
    assert result.code == 3 and "12 break the model's rules" in result["questions"][0]["text"]


def test_a_table_of_data_is_no_record_of_decisions(ask, past):
    assert ask(f"{MODEL}\nmaximise chairs", past)["unused"][0].startswith("weeks.csv: none of its columns")


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("Work out what our planner is maximising from past.csv", True),
        ("learn it from the last 20 weeks", True),
        ("Find out how many chairs maximise the profit.", False),
        ("Past decisions left us 40 planks.", False),
    ],
)
def test_a_request_to_learn_is_no_line(text, asks):
    assert bool(without_learning(text)[1]) == asks


def test_a_stored_fit_still_opens():
    path = Path(__file__).parents[2] / "fixtures/learned/weights-of-the-objective-1.json"
    assert read_learned(path, Weights).most == [None, -1]
