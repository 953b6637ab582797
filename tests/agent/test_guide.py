"""What a newcomer asks before there is a problem."""

import io

import pytest

from agent import guide
from agent.problem import Problem
from solvers import registry

pytestmark = pytest.mark.usefixtures("model")


@pytest.mark.parametrize("words", ["What can you do?", "hi, what problems can you solve", "help"])
def test_the_overview_names_every_domain_and_asks_no_model(ask, model, words):
    result = ask(words)
    assert (result.code, model.requests) == (0, [])
    assert all(f"- {name}: " in result["explanation"] for name in registry.domains())


@pytest.mark.parametrize("name", registry.domains())
def test_every_domain_says_what_it_needs_and_how_to_see_it(name):
    said, domain = (
        guide.answer(f"What do you need for {name}?", Problem([])).explanation,
        registry.domain(name),
    )
    assert domain.example.request in said and f"optalk demo {name}" in said


def test_a_subject_in_other_words_finds_its_domain():
    assert guide.answer("show me an example of a rota", Problem([])).explanation.startswith("staff-shifts")


@pytest.mark.parametrize(
    "words", ["help me with a rota", "what can I do with 40 hours?", "help plan the vans"]
)
def test_a_request_is_no_such_question(words):
    assert guide.answer(words, Problem([])) is None


def test_asking_in_the_middle_changes_nothing_and_keeps_the_questions(ask, stops):
    asked = ask("Plan the day", stops).asked
    result = ask("what do you need from me?")
    assert result["explanation"].startswith("delivery: ") and result.asked == asked != []


def test_the_chat_plays_an_example_beside_the_users_own_work(optalk, monkeypatch, stops, model):
    model.script |= {"lowest cost": "wants the lowest cost"}
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"optalk demo people-to-jobs\n")))
    result = optalk(stops)
    assert "Checked independently" in result.out and result.out.count("Kept as") == 2


def test_enter_takes_the_suggested_kind_of_problem(optalk, monkeypatch, stops):
    monkeypatch.setattr("agent.formulator.domain_choice.CLOSE", 50)
    monkeypatch.setattr("agent.formulator.domain_choice._chosen", lambda *_: (None, 0))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"2 vans of 800 kg stops.csv\n\n")))
    asked, _, rest = optalk().out.partition("Which is it?")
    assert "2 vans of 800 kg each" in rest and "I read this as" not in asked
