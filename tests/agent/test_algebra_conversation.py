"""Word problems through the command line, with a scripted model."""

import json

import pytest

REQUEST = (
    "A kiln fires jugs and plates. A jug takes 3 hours and earns $5. A plate takes 2 hours and earns $3. "
    "There are 25 hours available. At least 2 plates must be made. How many of each maximize profit?"
)


@pytest.fixture(autouse=True)
def script(model):
    model.script = {
        "This is": "a new request: word problem about how many of each",
        "decide": ["jugs", "plates"],
        "25 hours": ["3*jugs + 2*plates <= 25"],
        "2 plates": ["plates >= 2"],
        "maximize": ["maximize 5*jugs + 3*plates"],
    }
    return model.script


def test_a_word_problem_is_solved_and_proved(ask):
    # Two plates take 4 hours and leave 21, for 7 jugs: 35 + 6.
    result = ask(REQUEST)
    assert (result.code, result["objective"], result["optimal"], result["verified"]) == (0, 41, True, True)
    assert result["plan"]["variables"] == [{"name": "jugs", "value": 7}, {"name": "plates", "value": 2}]
    assert "jugs and plates are whole numbers." in result["assumptions"]


def test_a_corrected_number_changes_only_its_place(ask):
    ask(REQUEST)
    assert ask("no, 28 hours available")["changes"] == [
        "rule 1: 3*jugs + 2*plates <= 25 → 3*jugs + 2*plates <= 28"
    ]


def test_rules_can_be_added_in_words_or_in_algebra_and_dropped(ask, script):
    ask(REQUEST)
    script["5 jugs"] = ["jugs <= 5"]
    assert ask("Also at most 5 jugs")["objective"] == 40
    infeasible = ask("plates >= 20")
    assert (infeasible.code, infeasible["status"], infeasible["verified"]) == (4, "infeasible", False)
    script["This is"] = "a change or an answer"
    assert ask("drop rule 4")["objective"] == 40


def test_a_dropped_limit_is_asked_about_and_unbounded_is_told_apart(ask, script):
    script["25 hours"] = []
    assert "25 hours" in ask(REQUEST)["questions"][0]["text"]
    result = ask("", "--yes")
    assert (result.code, result["status"]) == (4, "unbounded")
    assert "“25 hours available”" in result["unused"]


def test_a_number_that_the_user_never_gave_is_asked_about(ask, script):
    script["other constraints"] = ["jugs <= 6"]
    assert ask(REQUEST)["questions"][0]["text"].startswith("I wrote jugs <= 6, but you did not give 6")
    assert ask("drop it")["objective"] == 41


def test_a_line_that_is_not_algebra_is_sent_back_and_never_run(ask, script, model, tmp_path):
    script["25 hours"] = [f"__import__('os').mkdir('{tmp_path}/ran') <= 25"]
    result = ask(REQUEST)
    assert (result.code, result["status"]) == (1, "error")
    assert "cannot be used" in json.dumps(model.requests[-1])
    assert len(model.requests) == 4 and not (tmp_path / "ran").exists()


def test_a_missing_goal_is_asked_for(ask, script):
    assert ask(REQUEST.rpartition(" How")[0]).asked == ["objective"]
    script["This is"] = "a change or an answer"
    assert ask("maximize the earnings")["objective"] == 41


def test_a_change_of_subject_starts_another_problem(ask, stops, script):
    script |= {"vans": "number of vehicles", "This is": "a new request"}
    assert ask("2 vans", stops)["domain"] == "delivery"
    result = ask(REQUEST)
    assert (result["domain"], result["objective"]) == ("general", 41)
    assert "another problem" in result["changes"][0]
