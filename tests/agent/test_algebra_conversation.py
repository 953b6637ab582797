"""Word problems through the command line, with a scripted model."""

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


def test_where_model_and_wording_differ_the_user_chooses(ask, script):
    script["2 plates"] = ["plates <= 2"]
    (question,) = ask(REQUEST)["questions"]
    assert (question["options"], question["suggested"]) == (["plates >= 2", "plates <= 2"], "plates >= 2")
    assert ask("b")["objective"] == 41
    assert "plates is at most 2" in " ".join(ask("")["reading"])


def test_a_number_with_no_line_is_asked_about(ask, script):
    assert "1998" in ask(f"{REQUEST} The firm dates from 1998.")["questions"][0]["text"]
    result = ask("", "--yes")
    assert (result["objective"], result["unused"]) == (41, ["“1998”"])


def test_a_requirement_with_no_line_is_asked_about(ask):
    (question,) = ask(f"{REQUEST} Jugs cannot share a firing with plates.")["questions"]
    assert question["text"].startswith("I wrote no rule for “Jugs cannot share a firing with plates”")


def test_a_condition_is_not_passed_off_as_a_plain_limit(ask, script):
    script["4 plates"] = ["plates >= 4"]
    result = ask(f"{REQUEST} If any jugs are made, at least 4 plates must be too.")
    assert "seems to need more" in result["questions"][-1]["text"]


def test_two_figures_for_one_limit_are_a_question(ask, script):
    script["28 hours"] = ["3*jugs + 2*plates <= 28"]
    (question,) = ask(f"{REQUEST} We have only 28 hours.")["questions"]
    assert question["options"] == ["25", "28", "both hold"]
    assert ask("28")["objective"] == 46


def test_limits_and_rates_in_different_units_are_converted(ask, script):
    script["1500 minutes"] = ["3*jugs + 2*plates <= 1500/60"]
    assert ask(REQUEST.replace("25 hours", "1500 minutes"))["objective"] == 41


def test_a_table_of_products_stays_out_of_the_prompt(ask, script, model, tmp_path):
    rows = "".join(f"Vase {letter},{size},{size + 0.25},4\n" for size, letter in enumerate("PQRST", 1))
    (tmp_path / "vases.csv").write_text("Item,Kiln time (h),Profit ($),Max demand\n" + rows)
    script |= {
        "column": ["amount <= max_demand"],
        "10 hours": ["total_kiln_time_h <= 10"],
        "maximize": ["maximize total_profit"],
        "at least 1": ["vase_t >= 1"],
    }
    # Every hour earns 1 and every vase 0.25 more, so: one T, three P and a Q.
    result = ask(
        "We have 10 hours of kiln time and need at least 1 Vase T. How many to maximize profit?", "vases.csv"
    )
    assert (result["objective"], result["verified"]) == (11.25, True)
    assert "5.25" not in model.everything_sent


def test_typed_algebra_needs_no_reading(ask, model):
    assert ask("var x, y integer\nmaximize 3*x + 2*y\n2*x + y <= 9\ny <= 4")["objective"] == 15
    assert "unknowns" not in model.everything_sent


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
