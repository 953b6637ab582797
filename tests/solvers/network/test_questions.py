"""Questions about a network, with no model and in words."""

import json

import pytest

from agent.formulator.questions.keyed import read_keyed, with_subject
from agent.formulator.sayings.reader import read_sayings
from agent.models.interface import Reply
from ontology.queries import Decision, Diagnose, Limits, Today, Why
from ontology.tables import split_message
from solvers.explain.answering import answer_here
from solvers.network.hooks import differences


class FirstChoice:
    guided = True

    def fill(self, request):
        return Reply([[blank.choices[0]] for blank in request.form.blanks])


def test_why_prices_the_plan_without_a_lane_or_with_it(solve, bakery):
    case, plan = solve(bakery)
    for names, change in ((["Hill", "East"], 120), (["West", "Quay"], 1)):
        query = Why(decision=Decision(kind="sends", names=names))
        assert answer_here(query, case.instance, plan).figures["change"] == change


def test_the_worst_loss_is_told_though_the_base_has_tried_them_too(solve, bakery):
    case, plan = solve(bakery, losses=1)
    assert any("worst site to lose is Vale" in fact.text for fact in differences(case.problem, plan, plan))


def test_a_conflict_is_minimal_and_its_repairs_are_the_least(solve, bakery):
    case, plan = solve(bakery, 'close "Vale"')
    finding = answer_here(Diagnose(), case.instance, plan)
    assert finding.conflict.minimal
    assert [each.text for each in finding.conflict.requirements[:2]] == [
        "Vale is closed",
        "Hill supplies at most 60 units",
    ]
    assert [each.label for each in finding.repairs[:2]] == [
        "no rule that Vale is closed",
        "40 units more of supply from Hill",
    ]


def test_one_more_unit_of_a_full_supply_is_priced(solve, bakery):
    case, plan = solve(bakery)
    assert answer_here(Limits(requirements=["Hill"]), case.instance, plan).figures["change"] == -2


def test_the_shipments_in_use_are_checked_and_priced(solve, bakery):
    case, plan = solve(bakery)
    (sheet,) = split_message("From,To,Quantity\nHill,East,100\nEast,Quay,70\nEast,Oak,30")[1]
    finding = answer_here(Today(sheet=sheet), case.instance, plan)
    assert finding.broken == ["Hill supplies 100 units, and the most is 60 units."]
    assert finding.figures["objective"] == 100 + 240 + 70 + 150


@pytest.mark.parametrize(
    ("words", "table", "column", "wheres", "times", "plus"),
    [
        ("Oak needs 20% more", "demand", "quantity", [{"name": "Oak"}], 1.2, 0),
        ("brown demand at Quay is 12", "demand", "quantity", [{"name": "Quay", "product": "brown"}], 0, 12),
        ("demand doubles", "demand", "quantity", [{}], 2, 0),
        ("Quay and Oak order 5 fewer", "demand", "quantity", [{"name": "Quay"}, {"name": "Oak"}], 1, -5),
        ("Hill is down to half", "supply", "capacity", [{"name": "Hill"}], 0.5, 0),
        ("Hill to West goes from 4 to 2", "lanes", "cost", [{"origin": "Hill", "destination": "West"}], 0, 2),
        ("freight out of East rises 10%", "lanes", "cost", [{"origin": "East"}], 1.1, 0),
        (
            "Vale to East can carry 25",
            "lanes",
            "capacity",
            [{"origin": "Vale", "destination": "East"}],
            0,
            25,
        ),
        (
            "milling white at West costs 3",
            "conversions",
            "cost",
            [{"name": "West", "product": "white"}],
            0,
            3,
        ),
    ],
)
def test_names_pick_out_the_cells(state, bakery, words, table, column, wheres, times, plus):
    change, left = read_keyed(FirstChoice(), words, state(bakery), supposed=False)
    assert [(e.table, e.column, e.where, e.times, e.plus) for e in change.edits] == [
        (table, column, where, times, plus) for where in wheres
    ]
    assert not left


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("West may be used only by Oak", ['"West" only to "Oak"']),
        ("Oak is supplied only by West", ['"Oak" only from "West"']),
        ("Oak is the only shop that West takes", ['"West" only to "Oak"']),
        ("West is the only mill for Oak", ['"Oak" only from "West"']),
        ("no shop except Oak may use West", ['"West" only to "Oak"']),
        (
            "Oak is limited to West and West is limited to Oak",
            ['"Oak" only from "West"', '"West" only to "Oak"'],
        ),
        ("Oak buys only from West and vice versa", ['"West" exclusively to "Oak"']),
        ("West is not only for Oak", []),
    ],
)
def test_the_name_after_only_is_the_one_partner(state, bakery, words, rules):
    change, _ = read_sayings(FirstChoice(), words, state(bakery), None)
    assert sorted(edit.rule.text for edit in change.edits) == rules


def test_a_lower_cost_of_2_is_2(state, bakery):
    (edit,) = read_keyed(FirstChoice(), "a lower cost of 2 from Hill to West", state(bakery), True)[0].edits
    assert (edit.times, edit.plus) == (0, 2)


def test_names_that_share_no_row_change_nothing(state, bakery):
    change, _ = read_keyed(FirstChoice(), "Hill to Quay costs 3", state(bakery), supposed=False)
    assert [edit.kind for edit in change.edits] == ["unsupported"]


def test_the_subject_of_a_question_narrows_its_change(state, bakery):
    problem, lead = state(bakery), "What becomes of Oak if "
    assert with_subject("demand rises 5%", f"{lead}demand rises 5%?", problem) == "Oak: demand rises 5%"
    for words in ("all demand rises 5%", "demand at Quay rises 5%", "freight rises 5%"):
        assert with_subject(words, lead + words, problem) == words


def test_the_suite_asks_each_question_from_the_base(bakery, model, tmp_path, capfd):
    from evals import cli

    for name, text in bakery.items():
        (tmp_path / f"{name}.csv").write_text(text)
    questions = [
        ("Why does Hill feed East?", 630),
        ("Could West serve only Quay?", 640),
        ("What if Vale supplied 10?", None),
        ("What if Vale to West cost 2?", 999),
    ]
    lines = [
        json.dumps({"id": str(at), "question": q, "objective": cost})
        for at, (q, cost) in enumerate(questions)
    ]
    (tmp_path / "questions.jsonl").write_text("\n".join(lines))
    assert cli.run(["accuracy", "whatif", "--data", str(tmp_path), "--json", "--no-cache"]) == 0
    rows = json.loads(capfd.readouterr().out)["rows"]
    assert [(row["error"], row["objective"]) for row in rows] == [
        (None, 630),
        (None, 640),
        (None, None),
        ("wrong answer", 480),
    ]
