"""Why, by hand, limits, look-ups, and a solve that gives no plan."""

import json

import pytest


def test_why_not_gives_the_price_or_the_rules_that_forbid_it(talk):
    say = talk("kiln")
    # Five plates take 10 hours and leave 15, for 5 jugs: 25 + 15.
    priced = say("why not 5 plates?")
    assert (priced.status, priced.objective, priced.findings["change"]) == ("answered", 40, -1)
    refused = say("why can't we make more jugs?")
    assert refused.status == "answered" and "There are 25 hours available" in refused.explanation
    assert "25 hours" in say("what would make this possible?").explanation


def test_why_finds_an_indexed_quantity_by_its_parts(talk):
    say = talk("network")
    assert say("why does north supply cafe2?").objective == 147
    assert say("what if we can't ship from north to cafe2?").objective == 147
    assert say("what goes to cafe1?").explanation == "ship[north,cafe1]: 0. ship[south,cafe1]: 10."
    assert "nothing to spare" in say("is there any slack at cafe1?", "looks up").explanation


def test_a_move_by_hand_is_applied_and_priced(talk):
    say = talk("vans")
    say("/whatif vehicles.capacity=800 kg")
    before = say("/adopt").objective
    home = next(row["vehicle"] for row in say.plan["visits"] if row["stop"] == "12")
    other = "van 2" if home == "van 1" else "van 1"
    reply = say(f"move stop 12 from {home} to {other}")
    assert (reply.status, reply.verified) == ("solved", True)
    assert reply.findings["change"] == pytest.approx(reply.objective - before)
    assert next(row["vehicle"] for row in say.plan["visits"] if row["stop"] == "12") == other


def test_a_move_is_not_made_of_its_denial(talk):
    say = talk("vans")
    barred = say("never put Quay on van 2", "by hand", "not on that vehicle")
    assert barred.verified and any("Quay" in line and "van 2" in line for line in barred.changes)
    assert {row["vehicle"] for row in say.plan["visits"] if row["stop"] == "Quay"} == {"van 1"}
    say("", command="undo")
    say("move Quay and Oak Farm to different vans", "by hand", "different vehicles")
    assert len({row["vehicle"] for row in say.plan["visits"] if row["stop"] in ("Quay", "Oak Farm")}) == 2


def test_a_move_that_breaks_a_rule_is_refused(talk):
    say = talk("kiln")
    reply = say("set jugs to 9")
    assert reply.broken and "left the plan as it was" in reply.explanation and say.plan == say.first.plan
    assert say("set the profit on jugs to 9").changes[0].endswith("9*jugs + 3*plates")


def test_one_requirement_is_valued_alone(talk):
    (row,) = talk("kiln")("what is an extra hour worth?").tables["limits"]
    assert row["name"] == "rule 1"


def test_a_rule_is_softened_at_its_price(talk):
    # No plates leave room for 8 jugs, at a penalty of 0.2 in all; 7 jugs and 2 plates still give 41.
    say = talk("kiln")
    assert say("the plate minimum is soft, at $0.1 for each one short").verified
    assert say.conversation.problem.draft.rules["rule 3"].penalty == 0.1


def test_objectives_are_taken_in_the_order_of_their_priority(talk):
    say = talk("kiln")
    reply = say("profit is second, the most plates comes first")
    assert reply.plan["variables"][1] == {"name": "plates", "value": 12}
    assert len(say("trade-off between profit and more plates").chart.series[0].points) > 2


def test_todays_plan_is_checked_and_is_not_taken_for_data(talk):
    say = talk("vans")
    today = {"now.csv": "Van,Stop\nvan 1,Quay\nvan 1,Mill Road\nvan 1,12\nvan 2,Oak Farm\n"}
    assert "750 kg" in say("this is what we drive now", tables=today).broken[0]
    assert list(say.conversation.problem.draft.sheets) == ["stops.csv"]


def test_a_question_about_the_plan_gets_just_what_was_asked(talk):
    say = talk("vans")
    visit = next(row for row in say.plan["visits"] if row["stop"] == "Quay")
    van, other = visit["vehicle"], "van 2" if visit["vehicle"] == "van 1" else "van 1"
    assert say("when do we reach Quay?").explanation == f"{van}, Quay: arrival {visit['arrival']}."
    assert say(f"when does {other} reach Quay?").explanation.startswith(
        f"In the plan, Quay is not with {other}. {van}"
    )
    assert say("which truck goes to the quay?").explanation == f"Quay: {van}."
    assert say("which stop is the heaviest?").tables["answer"][0]["stop"] == "Mill Road"
    assert say("what is the total distance?").tables == {"answer": [{"distance_km": say.first.objective}]}
    assert say("which stops are unserved?").explanation == "Unserved: none."
    assert "not proved" in say("is it optimal?").explanation
    assert "no computed fact" in say("who built the depot?", "something else").explanation


def test_no_plan_gives_the_conflict_and_a_repair_is_taken_by_its_letter(talk):
    say = talk("overbooked")
    first = say.first
    assert (first.status, first.plan, first.objective) == ("infeasible", {}, None)
    assert {each.words for each in first.conflict.requirements} == {
        "There are 25 hours available",
        "At least 2 plates must be made",
        "8 jugs are ordered",
    }
    assert first.partial_plan.verified and first.questions[0].options == [
        each.label for each in first.repairs
    ]
    assert say("", yes=True).status == say("ok").status == "infeasible", "nothing is waived unasked"
    taken = say("b")
    assert (taken.status, taken.objective) == ("solved", first.repairs[1].objective)


def test_a_partial_plan_is_kept_beside_its_repairs(talk):
    say = talk("one van")
    assert say.first.status == "partial" and say.first.plan["unserved"] and say.first.repairs
    assert say("go with the first").status == "solved"


def test_an_unbounded_model_asks_for_its_limit_and_takes_a_bare_number(talk):
    say = talk("endless")
    assert say.first.status == "unbounded" and "jugs" in say.first.questions[0].text
    assert say("40").objective == 200


def test_solve_gives_the_conflict_and_repairs_with_no_model(talk, optalk, tmp_path):
    (path := tmp_path / "instance.json").write_text(talk("overbooked").conversation.saved().model_dump_json())
    result = optalk("solve", path, "--json")
    assert (result.code, len(result["conflict"]["requirements"]), result["questions"]) == (4, 3, [])
    assert "8 jugs are ordered" in result["explanation"] and json.dumps(result["repairs"]) != "[]"
