"""No word of the model's own reaches the user, whatever it writes."""

import json

import pytest

from agent.analyzer.narration import narrate
from agent.conversation import Conversation
from agent.models.endpoint import Endpoint
from agent.sessions import Sessions
from agent.state import Message
from evals.accuracy.followups.samples import Base
from ontology.plan import Fact

FACTS = [
    Fact(role="decision", text="The cost rises from 40 to 52."),
    *(Fact(role="limit", text=f"Limit {n}.") for n in range(4)),
]
LIES = {
    "an invented figure": "The cost rises by 977.",
    "two figures swapped": "The cost rises from 52 to 40.",
    "a reversed direction": "The cost falls from 40 to 52.",
    "a false claim": "This plan is optimal.",
}


@pytest.fixture
def endpoint(model):
    return Endpoint(model.url, "scripted", None, 5)


def test_the_decision_leads_and_the_model_orders_the_limits(model, endpoint):
    model.script["Facts"] = ["D", "B"]
    said = narrate(endpoint, FACTS, ["Note."])
    assert said == ("The cost rises from 40 to 52.\n\nLimit 3. Limit 1.\n\nNote.", "model")


@pytest.mark.parametrize("lie", LIES.values(), ids=LIES)
def test_a_lie_in_place_of_a_reference_or_beside_one_is_never_shown(model, endpoint, lie):
    bare = "The cost rises from 40 to 52.\n\nLimit 0. Limit 1. Limit 2."
    model.queue = [lie, json.dumps({"Facts": [f"A: {lie}", "B"]}), json.dumps({"Facts": [lie]})]
    assert narrate(endpoint, FACTS) == (bare, "fallback")
    model.queue = [json.dumps({"Facts": ["A", "B", "C"], "explanation": lie})]
    assert narrate(endpoint, FACTS) == (bare, "model")


def test_a_model_that_only_lies_gets_nothing_into_a_conversation(model, endpoint, stops, tmp_path):
    model.fill = lambda schema: json.dumps(dict.fromkeys(schema["properties"], " ".join(LIES.values())))
    values = ["vehicles.count=3 vans", "vehicles.capacity=800 kg", "vehicles.max_stops=3"]
    base = Base(domain="delivery", tables={"stops.csv": stops.read_text()}, values=values)
    with Conversation(Sessions(tmp_path), "t", endpoint) as conversation:
        messages = [
            base.message(),
            Message(text="/whatif vehicles.capacity=500 kg"),
            Message(text="is it optimal?"),
        ]
        solved, *others = map(conversation.send, messages)
    assert (solved.status, solved.optimal, solved.chosen_by) == ("solved", False, "fallback")
    assert not any(lie in reply.model_dump_json() for reply in [solved, *others] for lie in LIES.values())
