"""What is learned from a log, and what is said about a faulty one."""

from pathlib import Path

import numpy as np
import pytest

from evals.solvers.furnace_loop import log_table
from evals.solvers.furnace_plant import operating_log
from ontology.errors import InputError
from ontology.instance import Config, Instance, Parameter, Table
from solvers import running
from solvers.control import CONTROL, choosing
from solvers.control.learning import Fit
from solvers.control.planning import Planner
from solvers.control.weights import from_rows
from solvers.learning.fitted import read_learned


@pytest.fixture
def without_jax(monkeypatch):
    monkeypatch.setattr("solvers.extras.find_spec", lambda name: None)


def test_without_jax_the_linear_model_serves_and_is_kept(oven, without_jax, monkeypatch):
    rows = oven.history()
    plan = oven.solved(oven.instance(rows, target=130))
    assert 'pip install ".[learn]"' in plan.notes[-1]
    assert plan.evidence[-1].value < 0.01 < plan.evidence[-1].baseline
    power = np.array([row["set_to"] for row in plan.tables["move"]])
    assert plan.tables["horizon"][0]["T1"] == pytest.approx(oven.advance(rows[-1, 3:], power)[0], abs=0.01)
    monkeypatch.setattr(choosing, "learn", None)
    assert oven.solved(oven.instance(rows, target=90)).verified
    with pytest.raises(InputError, match="needs the learn extra"):
        oven.solved(oven.instance(rows, target=130, model="network"))


@pytest.mark.slow
def test_the_network_beats_the_linear_model_on_a_radiating_furnace_and_is_convex(oven):
    values = {"target": 800, "overshoot": 1, "horizon": 20}
    given = Instance(
        problem_class="control",
        tables={"log": log_table(*operating_log(1500, 1))},
        parameters={name: Parameter(value=value) for name, value in values.items()},
        config=Config(effort=0.25),
    )
    plan, problem = oven.solved(given), running.typed(given)
    assert plan.verified and not plan.optimal
    assert plan.figures["validation_error_network"] < plan.figures["validation_error_linear"]
    planner, random = Planner(problem, from_rows(problem, plan.tables["model"])), np.random.default_rng(0)
    for one, other in random.uniform(-100, 200, (10, 2, 20, 3)):
        between = (planner.course(one) + planner.course(other)) / 2
        assert np.all(planner.course((one + other) / 2) >= between - 1e-9)

    rows = plan.tables["model"]
    given.tables["model"] = Table(columns={name: [row[name] for row in rows] for name in rows[0]})
    assert oven.solved(given).tables["move"] == plan.tables["move"]
    rows[-1]["weight"] *= -1
    assert "not convex" in " ".join(CONTROL.check(problem, plan))


def test_a_log_that_the_heaters_do_not_explain_gives_no_move(oven, without_jax):
    rows = oven.history(200)
    rows[:, 3:] = np.random.default_rng(0).normal(100, 5, (200, 2))
    plan = oven.solved(oven.instance(rows, target=130))
    assert plan.abstains and not plan.tables


def test_nothing_is_learned_across_a_gap(oven, without_jax):
    plan = oven.solved(oven.instance(np.delete(oven.history(150), slice(40, 70), axis=0), target=130))
    assert plan.notes[0].startswith("The log has 1 gap of 5.2 min before row 41")
    assert plan.evidence[-1].value < 0.01


def test_uneven_steps_and_missing_readings_are_said(oven):
    rows = oven.history()
    rows[30, 0], rows[50, 3] = rows[30, 0] + 4, np.nan
    problem = running.typed(oven.instance(rows, target=130))
    assert "1 row with a reading missing" in problem.faults[0]
    assert "3 uneven steps" in problem.faults[1]
    assert len(problem.history.rows) == 120
    assert problem.history.rows[50][0] == pytest.approx((rows[49, 3] + rows[51, 3]) / 2)


def test_the_newest_row_may_come_first_but_time_may_not_go_back(oven):
    rows = oven.history()
    assert (
        running.typed(oven.instance(rows[::-1], target=1)).history
        == running.typed(oven.instance(rows, target=1)).history
    )
    with pytest.raises(InputError, match="row 121: the time goes back"):
        running.typed(oven.instance(np.vstack([rows, rows]), target=1))


def test_an_input_that_never_moved_is_said_and_left_alone(oven):
    rows = oven.history()
    rows[:, 2] = 30
    problem = running.typed(oven.instance(rows, target=130))
    assert [each.name for each in problem.dials] == ["Heater 1 (%)"]
    assert '"Heater 2 (%)" never moved from 30' in problem.faults[0]
    rows[:, 1] = 0
    with pytest.raises(InputError, match="never moved from 0"):
        running.typed(oven.instance(rows, target=130))


def test_a_stored_fit_still_opens():
    fit = read_learned(Path(__file__).parents[2] / "fixtures/learned/furnace-model-1.json", Fit)
    assert fit.models[fit.chosen].dynamics.step(np.array([10.0, 4.0, 1.0])) == pytest.approx([12])
