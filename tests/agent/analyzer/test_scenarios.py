"""What-ifs, sweeps, and what can be done with scenarios."""

import pytest

from agent.report import page


def test_a_what_if_carries_its_own_plan_and_leaves_the_base_alone(talk):
    say = talk("kiln")
    reply = say("What if we had 3 more hours?")
    assert (reply.status, reply.objective, reply.scenario, reply.findings["change"]) == (
        "solved",
        46,
        "scenario 1",
        5,
    )
    assert reply.plan["variables"][0] == {"name": "jugs", "value": 8}
    assert "rises by 5" in reply.explanation and "jugs goes from 7 to 8" in reply.explanation
    assert say.plan == say.first.plan and not say.model.requests


CHANGES = {
    "kiln": {
        "what if the profit on plates drops by $2": ["maximise 5*jugs + 1*plates"],
        "suppose a jug took 30 minutes longer": ["3.5*jugs + 2*plates <= 25"],
        "what if a jug used twice the clay?": ["2*jugs + 2*plates <= 30"],
        "what if all profits rose 10%": ["maximise 5.5*jugs + 3.3*plates"],
        "what if we drop the minimum": ["plates >= 2 → none"],
        "what if we had 40 hours and the clay halved?": ["<= 40", "<= 15"],
        "what if we stopped making jugs": ["none → jugs = 0"],
    },
    "network": {
        "what if the cost from north to cafe2 were 9?": ["north, cafe2, cost: 3 → 9"],
        "what if the fee goes up by 3": ["fee: 7 → 10"],
        "what if demand at cafe 2 rises 29%?": ['{"cafe1": 10, "cafe2": 25.8}'],
    },
    "vans": {
        "what if we had 4 trucks and 900 kg?": ["2 vans → 4 vans", "700 kg → 900 kg"],
        "suppose every order is 10% heavier": ["900 kg → 990 kg"],
        "what if the weight at Quay doubles": ["250 kg → 500 kg"],
        "what if Mill Road closed an hour earlier": ["12:00 → 11:00"],
    },
}


@pytest.mark.parametrize("base", CHANGES)
def test_a_change_lands_on_the_number_that_was_meant(talk, base):
    say = talk(base)
    for words, changes in CHANGES[base].items():
        reply = say(words, "rules out")
        assert reply.scenario and len(reply.changes) == len(changes), words
        assert all(line.endswith(change) for line, change in zip(reply.changes, changes, strict=True)), words


def test_one_van_may_be_lost_but_not_changed_alone(talk):
    say = talk("vans")
    reply = say("what if van 2 breaks down?")
    assert reply.status == "partial" and {row["vehicle"] for row in reply.plan["visits"]} == {"van 1"}
    assert "van 2 alone" in say("what if van 2 took 900 kg?").questions[0].text


def test_the_model_tells_a_direction_that_the_words_leave_open(talk):
    reply = talk("network")("what if there were a 50% dip in demand at cafe1?", "goes down")
    assert reply.objective == 77


def test_an_adopted_plan_is_the_one_shown_and_undo_takes_it_back(talk):
    say = talk("vans")
    shown = say("what if they carried 900 kg?")
    adopted = say("adopt it")
    assert (adopted.plan, adopted.verified, adopted.scenario) == (shown.plan, True, None)
    assert say.plan == shown.plan != say.first.plan
    assert "is the base already" in say("/adopt 1").explanation
    assert say("", command="undo").plan == say.first.plan


def test_only_an_order_changes_the_base(talk):
    say = talk("vans")
    for words in ("try 3 vans", "compare with 900 kg", "is a 900 kg van worth it?"):
        assert say(words, "corrects").scenario, words
    reply = say("go for the least time", "least time")
    assert reply.followup is None and reply.changes == ["goal: not given → minimise duration"]


def test_scenarios_are_listed_compared_and_built_on(talk):
    say = talk("kiln")
    say("what if we had 28 hours? Call it overtime")
    assert say("in overtime, what if a jug earned $6?").objective == 54
    assert [row["scenario"] for row in say("/scenarios").tables["scenarios"]] == [
        "base",
        "overtime",
        "scenario 1",
    ]
    assert [row["objective"] for row in say("compare them").tables["comparison"]] == [41, 46, 54]
    assert [row["objective"] for row in say("/compare overtime 1").tables["comparison"]] == [46, 54]
    assert say("how many jugs in overtime?").explanation == "jugs: 8."
    assert 'There is no scenario "scenario 9"' in say("adopt scenario 9").message


def test_a_scenario_of_an_earlier_base_is_asked_again_before_it_is_adopted(talk):
    say = talk("kiln")
    say("what if a jug earned $6?")
    assert say("no, 28 hours").objective == 46
    assert "before the base changed" in say("/scenarios").explanation
    again = say("/adopt 1")
    assert (again.scenario, again.objective, say.conversation.standing().objective) == ("scenario 1", 54, 46)
    assert say("/adopt 1").objective == say.conversation.standing().objective == 54


def test_a_sweep_gives_a_table_a_chart_and_a_part_of_the_report(talk):
    say = talk("vans")
    reply = say("try 1 to 3 vans")
    assert [(row["scenario"], row["status"]) for row in reply.tables["sweep"]] == [
        ("1 van", "partial"),
        ("2 vans", "solved"),
        ("3 vans", "solved"),
    ]
    assert [point.x for point in reply.chart.series[0].points] == [2, 3]
    assert len(say.model.requests) <= 3, "the change is read once, and not once for each value"
    assert "Sweep: number of vehicles" in page(say.conversation.handover())


def test_a_sweep_by_command_needs_no_model_and_has_a_limit(talk):
    say = talk("network")
    assert [row["objective"] for row in say("/sweep fee=0..2").tables["sweep"]] == [80, 81, 82]
    assert "25 is the most" in say("/sweep fee=0 to 1000 in steps of 1").message
    assert not say.model.requests


def test_a_what_if_that_cannot_be_modelled_is_named_and_changes_nothing(talk):
    say = talk("vans")
    reply = say("what if drivers kept off the toll roads?", "roads to avoid")
    assert (reply.status, reply.scenario) == ("unsupported", None) and "toll roads" in reply.explanation
    assert say.plan == say.first.plan
