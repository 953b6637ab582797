from evals.accuracy.field import field
from evals.accuracy.suite import Options
from solvers import registry


def test_a_bundled_case_is_played_and_scored(optalk_eval, model):
    model.script |= {
        "This is": "a change or an answer",
        "kilos": "capacity of each vehicle",
        "9am": "start time",
    }
    model.script["split"] = "number of vehicles"
    report = optalk_eval(
        "accuracy", "field", "--half", "tuned", "--id", "delivery/tuned/no-payload", "--json"
    )[1]
    assert report["rows"][0]["differences"] == []
    names = ("accuracy", "gap_recall", "needless_questions", "domain_accuracy")
    assert [report["figures"][name] for name in names] == [100, 100, 0, 100]


def test_an_outside_domain_gives_its_held_out_half_if_it_has_one(tmp_path, monkeypatch):
    outside = registry.domain("general").model_copy(update={"name": "mine", "folder": tmp_path})
    monkeypatch.setattr(registry, "domains", lambda: {"mine": outside})
    for half in ("tuned", "held-out"):
        (folder := tmp_path / "cases" / half).mkdir(parents=True)
        (folder / "any.yaml").write_text("- {id: a, turns: [hello], expect: {optimum: 1}}")
        assert [sample.id for sample in field(Options()).samples] == [f"mine/{half}/a"]
    assert [sample.id for sample in field(Options(half="tuned")).samples] == ["mine/tuned/a"]
