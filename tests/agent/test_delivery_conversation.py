"""Whole turns through the command line, with a scripted model."""

import pytest

REQUEST = "Plan the day. We have 2 vans of 800 kg, out from 8am and back by 5pm"
pytestmark = pytest.mark.usefixtures("model")


def test_words_and_a_table_give_a_verified_plan(ask, stops):
    result = ask(REQUEST, stops)
    assert (result.code, result["status"], result["verified"], result["optimal"]) == (
        0,
        "solved",
        True,
        False,
    )
    assert sorted(visit["stop"] for visit in result["plan"]["visits"]) == [
        "007",
        "Mill Road",
        "Oak Farm",
        "Quay",
    ]
    assert "2 vans of 800 kg each" in result["reading"]
    assert any("35 km/h" in line for line in result["assumptions"])
    assert any("detour" in line for line in result["assumptions"])
    assert result["explanation"].startswith("2 vans serve all 4 stops")


def test_the_model_sees_no_cell_of_a_known_column(ask, stops, model):
    model.script["This is"] = "a change or an answer"
    ask("Plan the day", stops)
    assert "52.23" not in model.everything_sent and "Oak Farm" not in model.everything_sent


def test_a_missing_fleet_is_asked_for_and_yes_does_not_invent_it(ask, stops):
    first = ask("Plan the day", stops, "--yes")
    assert (first.code, first.asked) == (3, ["vehicles.count", "vehicles.capacity"])
    second = ask("2 vans, 800 kg")
    assert second["status"] == "solved"
    third = ask("Make it 3 vans")
    assert third["changes"] == ["number of vehicles: 2 vans → 3 vans"]
    assert set(third["reading"]) - set(second["reading"]) == {"3 vans of 800 kg each"}


@pytest.mark.parametrize(
    ("words", "label", "line"),
    [
        ("no, 900 kg", "capacity of each vehicle", "2 vans of 900 kg each"),
        ("900 kg not 800 kg", "capacity of each vehicle", "2 vans of 900 kg each"),
        ("they take 1.2 t", "capacity of each vehicle", "2 vans of 1.2 t each"),
        ("add another van", "number of vehicles", "3 vans of 800 kg each"),
        ("2 more vans", "number of vehicles", "4 vans of 800 kg each"),
        ("raise the payload by 10%", "capacity of each vehicle", "2 vans of 880 kg each"),
        ("home by 6", "finish time", "Out from 08:00, back by 18:00"),
        ("leave 15 minutes later", "start time", "Out from 08:15, back by 17:00"),
        ("start half an hour later", "start time", "Out from 08:30, back by 17:00"),
    ],
)
def test_a_correction_changes_one_value(ask, stops, model, words, label, line):
    model.script["cats"] = "another requirement"
    ask(REQUEST + ", and keep the cats apart", stops)
    model.script = {"": label, "no": "greeting or filler"}
    result = ask(words)
    assert line in result["reading"]
    assert len(result["changes"]) == 1


def test_two_values_for_one_thing_are_a_question_that_yes_does_not_settle(ask, stops):
    result = ask("2 vans of 800 kg. Our 3 vans are new", stops, "--yes")
    assert result["questions"][0]["options"][:2] == ["2 vans", "3 vans"]
    assert "3 vans of 800 kg each" in ask("b")["reading"]


def test_a_requirement_that_cannot_be_modelled_is_waived_only_by_the_user(ask, stops, model):
    model.script["toll"] = "roads to avoid"
    result = ask(REQUEST + ". Keep off the toll roads", stops, "--yes")
    assert (result.code, result["status"], result["plan"]) == (5, "unsupported", {})
    assert ask("")["status"] == "unsupported"
    model.script |= {"The reply chooses": "yes", "This is": "a change or an answer", "Quay": "background"}
    assert ask("we like Quay")["status"] == "unsupported"
    waived = ask("yes")
    assert waived["status"] == "solved"
    assert any("toll roads" in line for line in waived["unused"])


def test_a_number_with_no_place_is_listed(ask, stops, model):
    model.script["Diesel"] = "background"
    assert ask(REQUEST + ". Diesel is $1.60", stops)["unused"] == ["“Diesel is $1.60”"]


def test_a_stop_can_be_changed_or_left_out_by_name(ask, stops, model):
    model.script |= {"Quay": "earliest arrival", "skip": "leave it out"}
    visits = ask(REQUEST + ". Quay opens at 2pm, skip Oak Farm and stop 007", stops)["plan"]["visits"]
    assert {visit["stop"] for visit in visits} == {"Quay", "Mill Road"}


def test_shorthand_for_times_and_places(ask, stops, model):
    model.script |= {"7": "start time", "4": "finish time", "10": "earliest arrival", "oak": "leave it out"}
    result = ask("2 vans of 800 kg, 7 til 4. quay cant take it before 10. skip oak frm", stops)
    assert "Out from 07:00, back by 16:00" in result["reading"]
    assert {row["stop"]: row["arrival"] for row in result["plan"]["visits"]}.keys() == {
        "Quay",
        "Mill Road",
        "007",
    }
    assert any(line.startswith("Quay: the earliest arrival is 10:00") for line in result["assumptions"])


def test_a_row_can_be_put_back_and_a_limit_lifted(ask, stops, model):
    model.script |= {"skip": "leave it out", "90 km": "longest distance per vehicle"}
    assert ask("2 vans of 800 kg, max 90 km each. skip Quay", stops)["figures"]["stops_served"] == 3
    model.script |= {
        "This is": "a change or an answer",
        "Quay": "put it back in",
        "scrap": "no longest distance per vehicle",
    }
    result = ask("Quay is still on. scrap the mileage limit")
    assert result["figures"]["stops_served"] == 4
    assert "longest distance per vehicle: 90 km → not given" in result["changes"]


def test_names_and_windows_are_known_by_their_cells(ask, stops):
    stops.write_text("Pour,Lat,Lon,Rcvg\nDepot,52.2,0.12,\nQuay,52.23,0.1,10:00-11:30\n")
    (visit,) = ask("1 vans", stops)["plan"]["visits"]
    assert (visit["stop"], visit["arrival"]) == ("Quay", "10:00")


def test_too_little_capacity_is_a_partial_plan(ask, stops):
    result = ask("1 vans of 350 kg", stops)
    assert (result.code, result["status"]) == (5, "partial")
    assert "007" in [row["stop"] for row in result["plan"]["unserved"]]


def test_an_implausible_value_is_asked_about_and_yes_lists_it(ask, stops):
    assert ask("2 vans of 80000 kg", stops).asked == ["vehicles.capacity.weight = 80,000 kg"]
    assert any("Taken as: yes" in line for line in ask("", "--yes")["assumptions"])


def test_a_table_may_be_pasted_or_named_in_the_words(optalk, stops):
    pasted = optalk("ask", f"{REQUEST}\n{stops.read_text().replace(',', chr(9))}", "--json")
    named = optalk("ask", REQUEST.replace("the day", "stops.csv"), "--json")
    assert pasted["verified"] and pasted["plan"] == named["plan"]


def test_an_unknown_header_is_guessed_by_the_model_and_then_asked_about(ask, stops, model):
    stops.write_text(stops.read_text().replace("Weight (kg)", "Heaviness"))
    model.script["Heaviness"] = "weight of the order"
    assert (
        ask(REQUEST, stops)["questions"][0]["text"] == 'In stops.csv, is "Heaviness" the weight of the order?'
    )
    assert ask("yes")["figures"]["vehicles_used"] == 2


def test_a_bad_cell_is_named_and_the_words_are_kept(ask, stops):
    good = stops.read_text()
    stops.write_text(good.replace("250", "12 kgs?"))
    result = ask(REQUEST, stops)
    assert result.code == 1
    assert result["message"].startswith('stops.csv, row 4, "Weight (kg)": "12 kgs?"')
    stops.write_text(good)
    assert "2 vans of 800 kg each" in ask("", stops)["reading"]


def test_a_question_about_the_plan_is_answered_from_its_tables(ask, stops, model):
    arrival = next(row["arrival"] for row in ask(REQUEST, stops)["plan"]["visits"] if row["stop"] == "Quay")
    model.script |= {"This is": "looks up a figure"}
    result = ask("When do we reach Quay?")
    assert (result.code, result["status"]) == (0, "answered")
    assert "Quay" in result["explanation"] and arrival in result["explanation"]


def test_small_talk_keeps_the_open_question(ask, stops, model):
    ask("Plan the day", stops)
    model.script["This is"] = "small talk"
    assert ask("nice weather, isn't it?").asked[0] == "vehicles.count"


def test_a_failing_model_loses_nothing(ask, stops, model):
    ask("Plan the day", stops)
    model.queue = [(500, {})] * 3
    assert ask("2 vans of 800 kg")["status"] == "error"
    assert ask("2 vans of 800 kg")["verified"]


def test_tracing_stays_off_whatever_the_environment_says(ask, stops, model, monkeypatch):
    import langsmith.utils

    from agent.steps import Steps

    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", model.url)
    langsmith.utils.get_env_var.cache_clear()
    seen, problem = [], Steps.solved
    monkeypatch.setattr(
        Steps, "solved", lambda *given: seen.append(langsmith.utils.tracing_is_enabled()) or problem(*given)
    )
    ask("Plan the day", stops)
    langsmith.utils.get_env_var.cache_clear()
    assert set(seen) == {False}


def test_a_breakdown_is_planned_around_with_finished_work_frozen(ask, stops, model):
    model.script["This is"] = "a change or an answer"
    before = ask("Plan the day. We have 2 vans of 800 kg. Mill Road and Quay on different vans", stops)
    first = before["plan"]["visits"][0]
    after = ask("van 2 broke down at 08:01")
    assert (after["status"], after["verified"]) == ("partial", True)
    assert after["plan"]["visits"][0].items() >= {"stop": first["stop"], "arrival": first["arrival"]}.items()
    assert {visit["vehicle"] for visit in after["plan"]["visits"]} == {"van 1"}
    assert "Mill Road and Quay go on different vans" in after["explanation"]
