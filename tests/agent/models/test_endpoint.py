import pytest

from agent.models.endpoint import Endpoint
from agent.models.form import Blank, Form
from agent.models.interface import ModelError, Request

REQUEST = Request("system", [], "text", Form([Blank('the "colour"', ["red", "blue"])]))


@pytest.fixture
def fill(model):
    model.script["colour"] = "red"
    return lambda: Endpoint(model.url, "scripted", "secret-key", 30).fill(REQUEST).answers


def complaint(status, message):
    return status, {"error": {"message": message}}


def test_the_form_goes_out_as_a_strict_schema(model, fill):
    assert fill() == [["red"]]
    sent = model.requests[0]["response_format"]["json_schema"]
    assert sent["strict"] and sent["schema"]["required"] == ["the 'colour'"]
    assert sent["schema"]["additionalProperties"] is False


def test_an_invalid_reply_is_repaired(model, fill):
    model.queue = ["red, I think", '{"the \'colour\'": "green"}']
    assert fill() == [["red"]]
    assert "must be one of: red, blue" in model.requests[-1]["messages"][-1]["content"]


def test_a_busy_server_is_tried_again(model, fill):
    model.queue = [complaint(429, "slow down"), complaint(500, "oops")]
    assert fill() == [["red"]]


def test_options_that_a_server_refuses_are_given_up(model, fill):
    model.queue = [
        complaint(400, "'temperature' does not support 0"),
        complaint(400, "'max_tokens' is not supported"),
        complaint(400, "response_format is unknown"),
        '```json\n{"the \'colour\'": "blue"}\n```',
    ]
    assert fill() == [["blue"]]
    assert set(model.requests[-1]) == {"model", "messages", "max_completion_tokens"}


def test_the_only_model_of_a_server_needs_no_name(model):
    assert Endpoint(model.url, None, None, 5).name == "scripted"
    model.names = ["a", "b"]
    with pytest.raises(ModelError, match="It has: a, b"):
        Endpoint(model.url, None, None, 5)
