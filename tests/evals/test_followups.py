import json
import re

import prompts
from evals.accuracy.followups.samples import load_samples
from evals.cli import run


def _runs_of_words(text):
    words = re.findall(r"[\w']+", text.lower())
    return {tuple(words[at : at + 4]) for at in range(len(words) - 3)}


def test_the_questions_share_no_phrase_with_the_prompts():
    tuned, held_out = load_samples("tuned"), load_samples("held-out")
    shown = _runs_of_words(
        " . ".join(each["text"] for name in ("followups", "options") for each in prompts.examples(name))
    )
    assert (len(tuned), len(held_out)) == (78, 12)
    assert not [each.ask for each in tuned + held_out if _runs_of_words(each.ask) & shown]


def test_a_right_reading_scores_and_a_wrong_one_does_not(model, capfd):
    model.script = {"This is": "bottlenecks, or what more is worth", "Facts": ["A", "B"]}
    assert run(["accuracy", "followups", "--id", "bags-1,bags-17", "--json"]) == 0
    report = json.loads(capfd.readouterr().out)
    assert [row["error"] for row in report["rows"]] == [None, "wrong kind of question"]
    assert report["figures"]["accuracy"] == 50
