"""The case format, the scripted user and the scorer, with readings that are wrong on purpose."""

import re
from pathlib import Path

import pytest
import yaml

import prompts
from agent.cases.play import play
from agent.cases.schema import load_cases
from agent.conversation import Conversation
from agent.models.endpoint import Endpoint
from agent.sessions import Sessions
from ontology.errors import InputError
from solvers import registry

FLEET = {"vehicles.count": 2, "vehicles.capacity.weight": "0.8 t"}


@pytest.fixture
def cases(tmp_path, stops):
    """Loads the text as the delivery domain's tuned half."""
    (folder := tmp_path / "cases" / "tuned").mkdir(parents=True)
    stops.rename(folder / stops.name)

    def load(text):
        (folder / "cases.yaml").write_text(text)
        return load_cases(registry.domain("delivery").model_copy(update={"folder": tmp_path}), "tuned")

    return load


@pytest.fixture
def played(cases, model, tmp_path):
    model.script |= {"This is": "a change or an answer", "Quay": "earliest arrival", "skip": "leave it out"}

    def run(first, *turns, hidden=(), **expect):
        turns = [{"say": first, "files": "stops.csv"}, *turns]
        (case,) = cases(yaml.dump([{"id": "a", "turns": turns, "hidden": list(hidden), "expect": expect}]))
        with Conversation(Sessions(tmp_path), Sessions.new_id(), Endpoint(model.url, "m", None, 9)) as talk:
            return play(case, talk)

    return run


def test_a_hidden_fact_is_given_only_when_asked_about(played):
    hidden = [{"about": "vehicles.capacity", "say": "800 kg"}, {"about": "travel", "say": "30 mph"}]
    outcome = played("2 vans", hidden=hidden, values=FLEET)
    assert [said for said, _ in outcome.exchanges] == ["2 vans", "800 kg"]
    assert (outcome.differences, outcome.needless, outcome.unasked) == ([], [], ["30 mph"])


def test_a_question_that_the_user_cannot_answer_leaves_the_case_wrong(played):
    outcome = played("2 vans", values={"vehicles.count": 2})
    assert [each.kind for each in outcome.differences] == ["open question"]


def test_every_kind_of_field_is_compared(played, model):
    model.script |= {
        "motorway": "roads to avoid",
        "Diesel": "background",
        "few": "wants the fewest vehicles",
    }
    words = (
        "2 vans of 800 kg, back by 5pm. Quay opens at 2pm, skip Oak Farm. Diesel is $1.60. Avoid motorways"
    )
    right = played(
        f"{words}. Use few",
        values={**FLEET, "vehicles.end": "17:00"},
        cells={"stops": {"Quay": {"earliest": "14:00"}, "007": {"load.weight": "0.4 t"}}},
        removed={"stops": "Oak Farm"},
        goal="vehicles",
        unsupported="motorway",
        unused="1.60",
    )
    assert (right.differences, right.needless, right.exchanges[-1][1].status) == ([], [], "solved")
    wrong = played(
        f"{words}. Use few",
        values={**FLEET, "vehicles.count": 3, "vehicles.max_stops": 4},
        removed={"stops": "007"},
        unsupported="tolls",
        unused="4471",
    )
    assert sorted(each.kind for each in wrong.differences) == [
        "dropped in silence",
        "extra value",  # the finish time
        "extra value",  # Quay's window
        "missing value",
        "requirement not named",
        "row kept",
        "row lost",
        "wrong goal",
        "wrong value",
    ]
    assert len(wrong.needless) == 1


def test_what_equals_the_default_is_not_extra(played, model):
    model.script["short"] = "wants the shortest distance"
    assert not played("2 vans of 800 kg, out from 8am. Keep it short", values=FLEET).differences


def test_a_result_is_compared_where_one_is_given(played):
    (difference,) = played("2 vans of 800 kg", values=FLEET, optimum=1).differences
    assert difference.kind == "wrong result"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {id: a, turns: [no], expect: {}}\n- {id: b, turn: [x], expect: {}}", "line 2, at turns"),
        ("- {id: a, turns: [x], expect: {values: {vans: 2}}}", '"vans" is not a value'),
        ("- {id: a, turns: [{files: gone.csv}], expect: {}}", '"gone.csv" is not a file of this domain'),
        ("- {id: a, turns: [x], hidden: [{say: y}], expect: {}}", "Give it `about` or `words`"),
        ("- {id: a, turns: [x], expect: {}}\n" * 2, '2 cases have the id "a"'),
        ("id: a", "not a list of cases"),
        ("- [", "not YAML"),
    ],
)
def test_a_bad_case_is_named(cases, text, message):
    with pytest.raises(InputError, match=message):
        cases(text)


def _phrases(text, length):
    """Runs of words. Numbers are passed over, so that a changed figure does not hide a copy."""
    words = re.findall(r"[a-z]+", text.lower())
    return set(zip(*(words[start:] for start in range(length)), strict=False))


@pytest.mark.parametrize(("half", "length"), [("tuned", 6), ("held-out", 8)])
def test_no_case_shares_text_with_a_prompt(half, length):
    """Whoever writes without sight of the prompts cannot steer clear of their everyday phrases."""
    domains = registry.domains().values()
    files = [path for path in Path(prompts.__file__).parent.rglob("*") if path.suffix in (".yaml", ".txt")]
    taught = [path.read_text() for path in files]
    for domain in domains:
        taught += [*domain.openers, *(" ".join(each.parts) for each in domain.phrasings)]
    known = set().union(*(_phrases(text, length) for text in taught))
    shared = [
        f"{domain.name}/{case.id}"
        for domain in domains
        for case in load_cases(domain, half)
        if any(_phrases(turn.say, length) & known for turn in [*case.turns, *case.hidden])
    ]
    assert not shared


def test_the_user_takes_the_suggested_domain_and_the_question_counts_as_needless(played, model, monkeypatch):
    monkeypatch.setattr("agent.formulator.domain_choice.CLOSE", 50)
    monkeypatch.setattr("agent.formulator.domain_choice._chosen", lambda *_: (None, 0))
    outcome = played("2 vans of 800 kg", values=FLEET)
    assert outcome.differences == [] and "more than one kind" in outcome.needless[0]
