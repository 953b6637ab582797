"""Seeded random edits of a delivery round, and their undoing."""

import random

import pytest

from agent.conversation import Conversation
from agent.problem import Problem
from agent.sessions import Sessions
from agent.state import Message
from ontology import edits
from ontology.applying import with_edits
from ontology.draft import Change
from ontology.instance import Objective, Parameter, Rule, Source
from ontology.preparation.steps import Condition, Filter
from ontology.tables import read_file

NAMES = ["Mill Road", "Quay", "007", "Oak Farm", "Ford"]
SAID = Source(kind="words", text="as said")


class NoModel:
    description = "none"


@pytest.fixture
def first(stops):
    fleet = {"count": Parameter(value=2, unit="van"), "capacity.weight": Parameter(value=800, unit="kg")}
    values = [edits.SetValue(name=f"vehicles.{name}", to=value) for name, value in fleet.items()]
    return [edits.Start(domain="delivery"), edits.AddSheet(sheet=read_file(stops)[0]), *values]


def of_an_instance(rng):
    row, other = rng.sample(NAMES, 2)
    weight = rng.choice([Parameter(value=rng.randint(1, 400), unit="kg"), Parameter(value=0.25, unit="t")])
    new = {"name": f"Ford {rng.randrange(10**6)}", "lat": 52.19, "lon": 0.11}
    column, rule = "load.weight", f"rule {rng.randrange(2)}"
    return rng.choice(
        [
            edits.SetValue(name="vehicles.count", to=Parameter(value=rng.randint(1, 5), unit="van")),
            edits.SetValue(name="vehicles.max_stops", to=rng.choice([None, Parameter(value=3)])),
            edits.SetCell(table="stops", row=row, column=column, to=weight),
            edits.ChangeCells(table="stops", column=column, times=rng.choice([0.5, 1.1]), source=SAID),
            edits.AddRow(table="stops", cells=new, source=SAID),
            edits.RemoveRow(table="stops", row=row),
            edits.AddRule(rule=Rule(name=rule, text=f'"{row}" before "{other}"')),
            edits.DropRule(name=rule),
            edits.SetObjective(objective=Objective(text=rng.choice(["distance", "duration"]))),
        ]
    )


def of_a_draft(rng, sheet):
    heavy = Condition(column="Weight (kg)", kind="number", test="over", values=[rng.choice([260, 350])])
    step = Filter(origin=sheet.origin, keep=False, conditions=[heavy])
    shorter = sheet.model_copy(update={"rows": sheet.rows[:-1], "row_numbers": sheet.row_numbers[:-1]})
    others = [
        edits.AddSheet(sheet=rng.choice([sheet, shorter])),
        edits.AddStep(step=step),
        edits.DropStep(step=step),
        edits.RestoreRow(table="stops", row=rng.choice(NAMES)),
        edits.Remark(kind="unused", text="the blue one"),
    ]
    return rng.choice(others) if rng.random() < 0.4 else of_an_instance(rng)


def seen(problem):
    review = problem.review
    return review.instance.model_dump(), review.gaps, review.assumptions, review.unused


@pytest.mark.parametrize("seed", range(8))
def test_an_edit_leaves_the_changes_before_it_as_they_were(first, seed):
    """Undo replays the earlier changes, which later drafts have shared, or reads them from their JSON."""
    rng, problems = random.Random(seed), [Problem([Change(edits=first)])]
    history = [seen(problems[0])]
    for _ in range(8):
        problems.append(problems[-1].after(Change(edits=[of_a_draft(rng, first[1].sheet)])))
        history.append(seen(problems[-1]))
    stored = [Change.model_validate_json(each.model_dump_json()) for each in problems[-1].changes]
    assert stored == problems[-1].changes
    for at in rng.sample(range(9), 3):
        assert seen(problems[at]) == seen(Problem(stored[: at + 1])) == history[at]


@pytest.mark.parametrize("seed", range(15))
def test_an_instance_takes_edits_as_its_draft_does_and_stays_as_it_was(first, seed):
    rng, base = random.Random(seed), Problem([Change(edits=first)])
    made, before = [of_an_instance(rng) for _ in range(5)], seen(base)
    direct, drafted = with_edits(base.review.instance, made), base.after(Change(edits=made)).review.instance
    assert seen(base) == before
    ours, theirs = direct.tables["stops"].columns, drafted.tables["stops"].columns
    assert ours == {name: theirs[name] for name in ours}
    assert (direct.rules, direct.objective) == (drafted.rules, drafted.objective)
    assert direct.parameters["vehicles.count"] == drafted.parameters["vehicles.count"]


@pytest.mark.parametrize("seed", range(3))
def test_each_undo_returns_to_the_turn_before_even_after_reopening(first, tmp_path, seed):
    rng, history = random.Random(seed), []
    for _ in range(2):
        with Conversation(Sessions(tmp_path), "round", NoModel()) as talk:
            for _ in range(8):
                if undoing := len(history) > 1 and rng.random() < 0.45:
                    reply = talk.send(Message(command="undo", confirm=True))
                    history.pop()
                else:
                    made = [of_a_draft(rng, first[1].sheet)] if history else first
                    reply = talk.send(Message(edits=made, confirm=True))
                now = seen(talk.problem), reply.reading, reply.assumptions, reply.questions
                history += [now] * (not undoing)
                assert reply.status == "needs_input" and now == history[-1], reply.message
