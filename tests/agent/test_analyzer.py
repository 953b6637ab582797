import pytest

from agent.analyzer import explain
from agent.models.endpoint import Endpoint
from ontology.plan import Fact, Plan

FACTS = [Fact(role="limit", text=f"Limit {n}.") for n in range(4)] + [Fact(role="decision", text="Go.")]


@pytest.fixture
def explained(model):
    return lambda: explain(
        Endpoint(model.url, "scripted", None, 5), FACTS, Plan(status="solved", notes=["Note."])
    )


def test_the_decision_leads_and_the_model_orders_the_limits(model, explained):
    model.script["Facts"] = ["D", "B"]
    assert explained() == "Go.\n\nLimit 3. Limit 1.\n\nNote."


def test_words_of_the_model_never_reach_the_user(model, explained):
    model.script["Facts"] = ["The plan is optimal and saves 40%."]
    assert explained() == "Go.\n\nLimit 0. Limit 1. Limit 2.\n\nNote."
