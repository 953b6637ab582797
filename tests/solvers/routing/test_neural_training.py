"""The experience buffer, and `optalk train`."""

from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from evals.solvers.routing.neural import instance_of
from ontology.errors import InputError
from ontology.instance import Config
from ontology.stored import NewerFormat
from solvers import running
from solvers.routing.neural import experience, lessons, places, stored, training
from solvers.routing.neural.network import scores, untrained
from solvers.routing.neural.sketch import Sketch, uniform
from solvers.routing.neural.teacher import taught
from solvers.training import Course

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.fixture
def buffer(rng, monkeypatch):
    monkeypatch.setattr(training, "_MOST_PLANS", 2)
    for _ in range(24):
        experience.add(uniform(rng, 16))


def solve(sketch):
    return running._solved(instance_of(sketch).model_copy(update={"config": Config(effort=0.02)}))


def test_nothing_is_kept_until_the_user_turns_it_on(optalk, rng):
    sketch = uniform(rng, 12, 40)
    assert not solve(sketch).notes and not places.folder().exists()
    assert optalk("train", "delivery", "--collect", "--json")["figures"]["collecting"]
    plan = solve(sketch)
    assert "was kept for training" in plan.notes[0] and not solve(sketch).notes
    (path,) = experience.files()
    assert not (path.stat().st_mode | path.parent.stat().st_mode) & 0o077
    kept = experience.read(path)
    scale = np.abs(sketch.points - sketch.points[0]).max() * 10_000
    assert kept.sketch.length(kept.tours) * scale == pytest.approx(plan.objective, rel=1e-3)
    optalk("train", "routing", "--no-collect")
    solve(uniform(rng, 12))
    assert optalk("train", "routing", "--status", "--json")["figures"]["instances"] == 1
    assert optalk("train", "routing", "--forget", "--json")["figures"]["instances"] == 0


def test_every_fourth_is_held_out_a_copy_is_not_added_and_the_oldest_give_way(rng, monkeypatch):
    monkeypatch.setattr(experience, "MOST_KEPT", 8)
    sketches = [uniform(rng, 6, 20) for _ in range(10)]
    assert all(map(experience.add, sketches[:8])) and len(experience.files(experience.HELD_OUT)) == 2
    assert not experience.add(Sketch(sketches[0].points * 2, sketches[0].loads / 2).of([0, 5, 4, 3, 2, 1]))
    assert all(map(experience.add, sketches[8:])) and len(experience.files()) == 8


def test_stored_files_of_format_1_open_and_damaged_or_newer_ones_are_named(tmp_path):
    assert experience.read(FIXTURES / "experience-1.json").sketch.length([[1, 2], [3]]) == pytest.approx(4.4)
    (path := tmp_path / "x.json").write_text('{"format": 1, "points": [[0, 0], [1, 0]], "loads": [0]}')
    with pytest.raises(InputError, match="do not match"):
        experience.read(path)
    places.folder().mkdir()
    places.own_weights().write_bytes(places.SHIPPED.read_bytes()[:999])
    with pytest.raises(InputError, match=r"weights\.safetensors cannot be read.*Delete it"):
        stored.in_use()
    save_file({"embed": np.zeros(3)}, places.own_weights(), {"format": "1"})
    with pytest.raises(InputError, match="does not hold the route builder's weights"):
        stored.in_use()
    save_file({"embed": np.zeros(3)}, places.own_weights(), {"format": "2"})
    with pytest.raises(NewerFormat):
        stored.in_use()


def test_the_command_says_what_it_lacks(optalk, tmp_path):
    assert (
        "has 1 instance, and training needs 12"
        in optalk("train", "routing", FIXTURES / "instance-1.json").err
    )
    assert "Use one of: routing" in optalk("train", "packing").err
    assert optalk("train", "routing", "--status", "--steps", 5).code == 2
    assert "Name a new file" in optalk("train", "routing", "--out", tmp_path).err


def test_new_weights_replace_the_old_only_if_they_win(buffer, rng, monkeypatch):
    good, poor = stored.in_use(), untrained(rng)
    poor["point_bias"] *= 0
    for candidate in (poor, good):
        monkeypatch.setattr(training, "_adapted", lambda *_, candidate=candidate: candidate)
        assert not training.train(Course()).replaced and not places.own_weights().exists()
    stored.write(places.own_weights(), poor)
    assert training.train(Course()).replaced and (stored.in_use()["embed"] == good["embed"]).all()


@pytest.mark.slow
def test_an_interrupted_course_carries_on_to_the_same_weights(buffer, optalk, monkeypatch, tmp_path):
    from solvers.routing.neural import course

    def counting(*arguments):
        if len(calls) == 2 and interrupting:
            raise KeyboardInterrupt
        calls.append(1)
        return lessons.imitation(*arguments)

    monkeypatch.setattr(course, "imitation", counting)
    monkeypatch.setattr(course, "SAVE_SECONDS", 0)
    calls, interrupting = [], True
    assert optalk("train", "routing", "--steps", 3, "--out", "resumed").code == 130
    interrupting = False
    assert "Carrying on after step 2" in optalk("train", "routing", "--steps", 3, "--out", "resumed").err
    assert (
        len(calls) == 3
        and optalk("train", "routing", "--steps", 3, "--out", "whole", "--json")["status"] == "trained"
    )
    resumed, whole = (stored.read_weights(tmp_path / name) for name in ("resumed", "whole"))
    assert all((resumed[name] == whole[name]).all() for name in whole)
    assert (whole["embed"] != stored.in_use()["embed"]).any() and not places.own_weights().exists()


@pytest.mark.slow
def test_imitation_lowers_its_loss_and_policy_gradient_shortens_tours(rng):
    """The loss that JAX computes is also the one that NumPy's scores give."""
    from solvers.routing.neural.builder import greedy
    from solvers.routing.neural.learner import Learner

    sketches, weights = [uniform(rng, 10) for _ in range(12)], untrained(rng)
    known = [lessons.Lesson.of(sketch, taught(sketch, 0)) for sketch in sketches]
    learner, batch = Learner(weights), lessons.imitation(known, rng, 0.1)
    chances = np.exp((logits := scores(weights, batch.view)) - logits.max(axis=2, keepdims=True))
    loss = -(batch.weights * np.log((chances * batch.wanted).sum(axis=2) / chances.sum(axis=2) + 1e-9)).sum()
    losses = [learner.learn(batch, 0.3) for _ in range(3)]
    assert losses[0] == pytest.approx(loss, rel=1e-3) and losses[2] < losses[0]

    def length(weights):
        return sum(map(Sketch.length, sketches, greedy(weights, sketches)))

    weights["point_bias"] *= 0
    learner = Learner(weights)
    for _ in range(8):
        learner.learn(lessons.reinforcement(learner.weights, known, rng), 0.5)
    assert length(learner.weights) < 0.9 * length(weights)
