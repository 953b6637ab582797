import pytest

from agent.models import choice
from agent.models.embedded.candidates import CANDIDATES
from agent.settings import load_settings
from ontology.configuration import config_file
from ontology.errors import InputError


@pytest.fixture
def chosen(monkeypatch):
    monkeypatch.setattr(choice, "CANDIDATES", CANDIDATES)
    monkeypatch.setattr(choice, "first_that_works", lambda candidates, _: [each.name for each in candidates])
    return lambda **flags: choice.choose_model(load_settings(**flags), print)


def test_a_key_that_is_merely_there_sends_nothing_out(chosen, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-found")
    assert chosen() == ["Qwen3-4B", "SmolLM2-1.7B-Instruct"]
    assert chosen(model="HuggingFaceTB/SmolLM2-1.7B-Instruct") == ["SmolLM2-1.7B-Instruct"]
    choice.answer_offer(load_settings(), accepted=False)
    assert not choice.offer_is_due(load_settings())
    assert chosen() == ["Qwen3-4B", "SmolLM2-1.7B-Instruct"]


def test_the_openai_key_goes_only_to_openais_own_variable(model, optalk, monkeypatch):
    model.script["lorries"] = "9"
    monkeypatch.setenv("OPENAI_API_KEY", "sk-found")
    assert optalk("doctor").code == 0
    monkeypatch.delenv("OPTALK_BASE_URL")
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    assert optalk("doctor").code == 0
    assert model.keys == ["Bearer none", "Bearer sk-found"]


def test_doctor_says_what_is_wrong(model, optalk, monkeypatch):
    model.queue = [(401, {})]
    result = optalk("doctor")
    assert result.code == 1 and "FAIL  Model" in result.out and "OPTALK_API_KEY" in result.out
    assert "not a web address" in optalk("doctor", "--base-url", "localhost:1").out
    monkeypatch.delenv("OPTALK_BASE_URL")
    assert "is not an embedded model" in optalk("doctor").out


def test_flags_beat_variables_which_beat_the_file(monkeypatch):
    config_file().write_text('model = "file"\ntimeout = 7\n', encoding="utf-8-sig")
    assert load_settings().model == "file"
    monkeypatch.setenv("OPTALK_MODEL", "variable")
    assert (load_settings().model, load_settings().timeout) == ("variable", 7)
    assert load_settings(model="flag").model == "flag"


@pytest.mark.parametrize(
    ("text", "said"), [("modle = 'x'", "not a setting"), ("timeout = -1", "timeout"), ("=", "TOML")]
)
def test_a_bad_settings_file_is_named(text, said):
    config_file().write_text(text)
    with pytest.raises(InputError, match=said):
        load_settings()
