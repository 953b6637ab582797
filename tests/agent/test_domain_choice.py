"""Choosing among 50 domains."""

import json

import pytest

from agent.formulator.claims import _top
from agent.formulator.domain_choice import Undecided, choose_domain
from agent.formulator.topic import choose_topic
from agent.models.interface import Reply
from agent.problem import Problem
from ontology.check.headers import tables_for
from ontology.draft import Change
from ontology.edits import AddSheet, SetValue, Start
from ontology.instance import Parameter
from ontology.tables import read_file
from solvers import registry

TRADES = (
    "bakers barbers beekeepers brewers builders butchers carpenters caterers chemists cleaners cobblers "
    "dentists decorators electricians farriers fishmongers florists foresters gardeners glaziers grocers "
    "inspectors janitors joiners launderers librarians locksmiths masons midwives nurses opticians painters "
    "photographers plasterers plumbers printers roofers scaffolders surveyors sweeps tailors tilers tuners "
    "tutors upholsterers valuers vets welders"
)
TRUCKS = (
    "A firm delivers parcels by truck or by van. A truck carries 60 parcels and burns 25 litres, and a van "
    "carries 35 parcels and burns 10 litres. At most 6 trucks are free, and 700 parcels must be delivered. "
    "How many trips of each burn the least fuel?"
)


class Chooser:
    """Takes the first choice that holds `word`."""

    def __init__(self, word="", confidence=1.0, guided=False):
        self.word, self.confidence, self.guided, self.requests = word, confidence, guided, []

    def fill(self, request):
        self.requests.append(request)
        chosen = next(label for label in request.form.blanks[0].choices if self.word in label)
        return Reply([[chosen]], confidence=[self.confidence])


@pytest.fixture(scope="module")
def trades(tmp_path_factory):
    folder = tmp_path_factory.mktemp("domains")
    for name in TRADES.split():
        (folder / name).mkdir()
        (folder / name / "ontology.yaml").write_text(
            f"name: {name}\nextends: delivery\nsummary: rounds for {name}\nabout: rounds for {name}\n"
        )
    return folder


@pytest.fixture(autouse=True)
def _installed(trades, monkeypatch):
    monkeypatch.setenv("OPTALK_DOMAINS", str(trades))
    assert len(registry.domains()) >= 50


def test_words_and_headers_choose_with_no_model(stops):
    assert choose_domain(None, "Plan the deliveries for 2 vans", read_file(stops)) == "delivery"
    assert choose_domain(None, "Plan the day for 2 plumbers in vans", read_file(stops)) == "plumbers"


def test_a_word_problem_about_deliveries_needs_no_model_and_no_question():
    assert choose_domain(None, TRUCKS, []) == "general"
    short = "A truck holds 40 crates and a van 15. How many trips of each deliver 200 crates?"
    assert choose_domain(None, short, []) == "general"


def test_a_request_that_a_domain_has_places_for_is_left_to_the_model():
    text = "5 vans of 800 kg, 10 min a stop, 30 km/h, at most 20 stops each, from 8am. How many do I need?"
    assert choose_domain(Chooser("delivery"), text, []) == "delivery"


def test_the_prompt_is_small_and_opens_alike_whatever_is_installed(stops, monkeypatch):
    model = Chooser("vets")
    assert choose_domain(model, "Rounds for the vets, not the tilers", read_file(stops)) == "vets"
    monkeypatch.delenv("OPTALK_DOMAINS")
    monkeypatch.setattr("agent.formulator.domain_choice.CLOSE", 50)
    model.word = "word problem"
    assert choose_domain(model, "How many vans of each size?", []) == "general"
    first, second = model.requests
    assert first.opening(type(first.form).to_lines) == second.opening(type(first.form).to_lines)
    assert len(first.text) < 250 and len(first.form.blanks[0].choices) <= 4


@pytest.mark.parametrize(
    "model", [Chooser("unclear"), Chooser("vets", confidence=0.55), Chooser("tilers", guided=True)]
)
def test_a_model_in_doubt_leaves_it_to_the_user(model, stops):
    with pytest.raises(Undecided) as raised:
        choose_domain(model, "Rounds for the vets or tilers", read_file(stops))
    assert set(raised.value.names) == {"vets", "tilers"}


@pytest.mark.parametrize(("answer", "chosen"), [("b", "vets"), ("it is for the tilers", "tilers")])
def test_the_answer_resumes_the_message(ask, model, stops, answer, chosen):
    model.script |= {"This is": "unclear", "tilers": "background"}
    asked = ask("For vets or tilers. 2 vans of 800 kg", stops)
    assert (asked.code, asked.asked) == (3, ["domain"])
    result = ask(answer)
    assert (result["domain"], result["status"]) == (chosen, "solved")
    assert "2 vans of 800 kg each" in result["reading"]


def test_yes_takes_the_likeliest_and_says_so(ask, model, stops):
    model.script |= {"This is": "unclear", "tilers": "background"}
    result = ask("For vets or tilers. 2 vans of 800 kg", stops, "--yes")
    assert result["status"] == "solved" and "Taken as: tilers" in json.dumps(result["assumptions"])


def test_a_large_grid_is_claimed_by_its_corner(tmp_path):
    names = [f"Farm {number}" for number in range(200)]
    rows = [["km", *names], *([name, *["4"] * len(names)] for name in reversed(names))]
    (tmp_path / "legs.csv").write_text("\n".join(map(",".join, rows)))
    (corner,) = map(_top, read_file(tmp_path / "legs.csv"))
    assert len(corner.headers) < 10 and tables_for(corner, registry.domain("delivery")) == ["distances"]


def test_a_noun_that_both_count_speaks_for_the_domain_that_is_about_it(tmp_path, monkeypatch, stops):
    (folder := tmp_path / "call-outs").mkdir()
    (folder / "ontology.yaml").write_text(
        "name: call-outs\nextends: delivery\nsummary: visits by engineers\nabout: visits by engineers\n"
    )
    monkeypatch.setenv("OPTALK_DOMAINS", str(folder))
    assert choose_domain(Chooser(), "Plan the day for 3 engineers", read_file(stops)) == "call-outs"
    assert choose_domain(None, "Plan the day for 3 vans", read_file(stops)) == "delivery"


def test_a_row_that_happens_to_start_with_a_header_cue_changes_nothing(tmp_path):
    (team := tmp_path / "team.csv").write_text("Name,Skills\nIda,weld\nJon,paint\n")
    (jobs := tmp_path / "jobs.csv").write_text("Job,Needs\nReward stand,weld\nFence,paint\n")
    assert choose_domain(None, "who does what?", [*read_file(team), *read_file(jobs)]) == "people-to-jobs"


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("can you draw up a rota for the night porters?", "staff-shifts"),
        ("saw list for the balustrade, kerf is 4", "cutting-stock"),
        ("the junction by the school queues back every morning, fix the greens", "traffic-signals"),
        ("which boxes go below deck on the feeder", "vessel-stowage"),
        ("kiln reline next month, riggers and fitters are short", "maintenance"),
    ],
)
def test_a_trades_own_words_choose_with_no_table_and_no_model(words, name, monkeypatch):
    monkeypatch.delenv("OPTALK_DOMAINS")
    assert choose_domain(None, words, []) == name


def test_a_file_corrects_the_domain_and_the_first_words_are_read_again(ask, model, stops, monkeypatch):
    monkeypatch.delenv("OPTALK_DOMAINS")
    model.script |= {"2 vans": "number of trucks", "800 kg": "capacity of each truck"}
    assert ask("2 vans of 800 kg", "--domain", "loading")["domain"] == "loading"
    result = ask("", stops)
    assert result["domain"] == "delivery" and "2 vans of 800 kg each" in result["reading"]


@pytest.mark.parametrize("words", ["Quay has cancelled", "keep off the motorway"])
def test_news_is_never_offered_as_small_talk(words, stops):
    problem = Problem([Change(edits=[Start(domain="delivery"), AddSheet(sheet=read_file(stops)[0])])])
    fleet = [SetValue(name="vehicles.capacity.weight", to=Parameter(value=900, unit="kg"))]
    assert choose_topic(None, words, [], problem.after(Change(edits=fleet)), None) == ("change", None)
