"""The fleet's solver against brute force, its checker against broken plans, and its questions."""

import json
import random
from itertools import product

import pytest

from agent.formulator.sayings import read_sayings
from agent.problem import Problem, with_suggestions
from agent.solving import read_instance
from agent.terminal import cli
from evals.solvers import Benchmark, run_family
from ontology.applying import with_edits
from ontology.draft import Change
from ontology.edits import AddRule, AddSheet, Start
from ontology.errors import InputError
from ontology.instance import Config, Instance, Objective, Parameter, Rule, Table
from ontology.queries import Decision, Diagnose, WhatIf, Why
from ontology.tables import split_message
from solvers import children, explain
from solvers.robots import ROBOTS
from solvers.robots.report import Trip, plan_of

HALL = [".......", ".##.##.", ".##.##.", ".##.##.", "......."]
QUICK = Config(effort=0.02)


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    monkeypatch.setattr(children, "_isolated", True)


def table(names, rows):
    cells = [[f"{cell[0]},{cell[1]}" if isinstance(cell, tuple) else cell for cell in row] for row in rows]
    return Table(columns={name: [row[at] for row in cells] for at, name in enumerate(names)})


def fleet(rows, robots, tasks=(), goals=(), rules=(), goal=None, **values):
    tables = {
        "map": table(["marks"], [[row] for row in rows]),
        "robots": table(["name", "start", "goal"], [[f"R{at}", *each] for at, each in enumerate(robots, 1)]),
        "tasks": table(["name", "pick", "drop"], [[f"T{at}", *each] for at, each in enumerate(tasks, 1)]),
        "goals": table(["goal"], [[each] for each in goals]),
    }
    return Instance(
        problem_class="robots",
        tables={name: each for name, each in tables.items() if each},
        rules=[Rule(name=text, text=text) for text in rules],
        parameters={name: Parameter(value=value) for name, value in values.items()},
        objective=goal and Objective(text=goal),
        config=QUICK,
    )


def solved(instance):
    problem = ROBOTS.schema(instance)
    plan = ROBOTS.solve(problem, instance.config)
    assert ROBOTS.check(problem, plan) == []
    return plan


def free_cells(rows):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "."]


def least_makespan(rows, robots):
    """Breadth first over every joint move. None where there is no plan."""
    free, (starts, goals) = set(free_cells(rows)), zip(*robots, strict=True)
    layer, seen, steps = {starts}, {starts}, 0
    while layer and goals not in layer:
        layer = {
            after
            for now in layer
            for after in product(
                *({(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & free for x, y in now)
            )
            if len(set(after)) == len(after)
            and not any(
                (b, a) in zip(now, after, strict=True) for a, b in zip(now, after, strict=True) if a != b
            )
        } - seen
        seen, steps = seen | layer, steps + 1
    return steps if layer else None


def test_a_plan_is_found_exactly_where_brute_force_finds_one():
    dice, outcomes = random.Random(1), set()
    for _ in range(30):
        rows = ["".join(dice.choices(".#", [3, 1], k=4)) for _ in range(2)]
        if len(free := free_cells(rows)) < 4:
            continue
        robots = list(zip(dice.sample(free, 3), dice.sample(free, 3), strict=True))
        plan, best = solved(fleet(rows, robots, goal="makespan")), least_makespan(rows, robots)
        assert plan.status == ("infeasible" if best is None else "solved")
        assert best is None or plan.bound <= best <= plan.objective <= 2 * best
        outcomes.add(plan.status)
    assert outcomes == {"solved", "infeasible"}


def test_every_plan_for_random_tasks_and_goals_passes_the_checker():
    dice, free = random.Random(2), free_cells(HALL)
    for _ in range(20):
        starts, ends = dice.sample(free, 5), dice.sample(free, 3)
        robots = list(zip(starts, [*ends[:2], None, None, None], strict=True))
        tasks = [(dice.choice(free), dice.choice(free)) for _ in range(dice.randrange(7))]
        goal = dice.choice(["total", "makespan"])
        plan = solved(fleet(HALL, robots, tasks, ends[2:], goal=goal, handling=dice.randrange(3)))
        assert plan.status == "solved"
        assert plan.bound <= plan.objective


def test_two_robots_pass_by_way_of_a_niche():
    # One steps in and out, for 4 + 2, and the other waits for one step.
    plan = solved(fleet([".....", "##.##"], [((0, 0), (4, 0)), ((4, 0), (0, 0))]))
    assert (plan.objective, plan.bound, plan.optimal) == (11, 8, False)


def test_tasks_go_to_the_nearer_robot_and_take_their_handling():
    tasks = [((6, 1), (6, 3)), ((0, 1), (0, 3))]
    plan = solved(fleet(HALL, [((0, 0), None), ((6, 0), None)], tasks, handling=2))
    assert [(row["task"], row["picked"], row["dropped"]) for row in plan.tables["tasks"]] == [
        ("T2", 1, 5),
        ("T1", 1, 5),
    ]
    assert (plan.objective, plan.optimal) == (7, True)


def test_a_crowd_gets_a_plan_that_repeats_unless_time_runs_out():
    rows, dice = HALL + HALL[1:], random.Random(3)
    instance = fleet(rows, list(zip(*(dice.sample(free_cells(rows), 20) for _ in range(2)), strict=True)))
    assert solved(instance).exists
    assert solved(instance) == solved(instance)
    late = solved(instance.model_copy(update={"config": Config(time_limit=1e-9)}))
    assert (late.status, late.tables) == ("not_found", {})
    assert "ran out" in late.notes[0]


@pytest.mark.parametrize(
    ("robots", "said"),
    [
        ([((0, 0), (4, 0))], "The goal of R1, (4, 0), is walled off"),
        ([((0, 0), (3, 0))], "The goal of R1, (3, 0), is a wall"),
        ([((0, 0), (1, 0)), ((0, 0), (2, 0))], "R1 and R2 both start on (0, 0)"),
        ([((0, 0), (2, 0)), ((1, 0), (2, 0))], "R1 and R2 both have the goal (2, 0)"),
        ([((0, 0), (2, 0)), ((2, 0), (0, 0))], "cannot get past each other"),
    ],
)
def test_what_is_impossible_is_named(robots, said):
    instance = fleet(["...#."], robots)
    assert (plan := solved(instance)).status == "infeasible"
    assert said in ROBOTS.facts(ROBOTS.schema(instance), plan)[0].text


@pytest.mark.parametrize(
    ("tracks", "rules", "said"),
    [
        ("00 10 20|20 10 00", [], "both on (1, 0)"),
        ("00 10 20|20 20 10 00", [], "swap cells"),
        ("00 10 20|20 21 21 20 10 00", [], "both on (2, 0)"),
        ("00 20|20 21 11 10 00", [], "jumps"),
        ("00 10 20|20 21 11 01 00", [], "not floor"),
        ("10 20|20 21 11 10 00", [], "starts R1"),
        ("00 10|20 21 11", [], "its goal is"),
        ("00 10 20|", [], "do not run from 0"),
        ("00 10 20|20 21 11 10 00", ['"(1, 1)" closed'], "(1, 1) is closed"),
        ("00 10 20|20 21 11 10 00", ['"R2" out of service'], "out of service"),
    ],
)
def test_the_checker_finds_each_kind_of_broken_path(tracks, rules, said):
    robots = [((0, 0), (2, 0)), ((2, 0), (0, 0))]
    plan = solved(fleet(["...", "#.."], robots))
    plan.tables["moves"] = [
        {"robot": f"R{at}", "step": step, "x": int(x), "y": int(y)}
        for at, track in enumerate(tracks.split("|"), 1)
        for step, (x, y) in enumerate(track.split())
    ]
    assert said in " ".join(ROBOTS.check(ROBOTS.schema(fleet(["...", "#.."], robots, rules=rules)), plan))


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"picked": 0}, "does not stop"),
        ({"task": "T2"}, "T1 0 times"),
        ({"dropped": 8}, "while it still has"),
        ({"robot": "R9"}, "cannot go to"),
    ],
)
def test_the_checker_finds_each_kind_of_broken_task(change, said):
    instance = fleet(["....."], [((0, 0), None)], [((1, 0), (2, 0)), ((3, 0), (4, 0))], handling=1)
    plan = solved(instance)
    plan.tables["tasks"][0] |= change
    assert said in " ".join(ROBOTS.check(ROBOTS.schema(instance), plan))


@pytest.mark.parametrize("name", ["waits", "distance", "tasks"])
def test_the_checker_counts_for_itself(name):
    problem = ROBOTS.schema(fleet(["..."], [((0, 0), None)], [((1, 0), (2, 0))], handling=1))
    track = [(0, 0), (0, 0), (1, 0), (1, 0), (2, 0), (2, 0)]
    plan = plan_of(problem, {"R1": Trip(track, problem.tasks)})
    assert plan.figures["waits"] == 1 and not ROBOTS.check(problem, plan)
    plan.figures[name] += 1
    plan.tables["robots"][0][name] += 1
    own, total = ROBOTS.check(problem, plan)
    assert f"the {name} of R1 as" in own and f"the {name} as" in total


def test_a_closed_aisle_is_priced_or_named_as_the_cause():
    instance = fleet(HALL, [((3, 0), (3, 4))])

    def closing(text):
        return with_edits(instance, [AddRule(rule=Rule(name="shut", text=text))])

    for text in ('"aisle 1" closed', 'aisle at "column 3" closed', '"(3, 1)" to "(3, 2)" closed'):
        assert (
            explain.answer(WhatIf(instance=closing(text)), instance, solved(instance)).figures["change"] == 6
        )
    finding = explain.answer(Diagnose(), cut := closing('"row 2" closed'), solved(cut))
    assert [each.label for each in finding.repairs] == ["no rule that row 2 is closed"]


def test_why_prices_the_other_robot():
    instance = fleet(HALL, [((0, 0), None), ((6, 0), None)], [((0, 1), (0, 3))])
    finding = explain.answer(
        Why(decision=Decision(kind="on", names=["T1", "R1"])), instance, solved(instance)
    )
    assert finding.figures["change"] == 6


class Unasked:
    guided = True


def posed(text):
    sheets = split_message(text)[1]
    return Problem([Change(edits=[Start(domain="robot-fleet"), *(AddSheet(sheet=each) for each in sheets)])])


def test_unknown_marks_and_shared_starts_are_asked_about():
    problem = posed("..S..\n..S.P\n.....\n\nrobot,x,y,goal\nA,0,0,P\nB,0,0,1 1")
    assert [gap.suggested for gap in problem.gaps] == ["yes, they are floor", "no, they are obstacles"]
    (gap,) = (problem := with_suggestions(problem)).gaps
    assert "A and B both start on (0, 0)" in gap.text
    problem = problem.after(Change(edits=gap.edits_of("plan without them")))
    assert solved(problem.review.instance).objective == 7


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ("cells (3,1) and (0, 2) are blocked", '"(3, 1)", "(0, 2)" closed'),
        ("close (0,1) to (0,3)", '"(0, 1)" to "(0, 3)" closed'),
        ("block the top aisle", '"top aisle" closed'),
        ("the aisle at x=3 is shut", 'aisle at "column 3" closed'),
    ],
)
def test_cells_in_words_fill_a_saying(words, rule):
    problem = posed("\n".join([*HALL, "", "robot,x,y,goal x,goal y", "R1,3,0,3,4"]))
    change, left = read_sayings(Unasked(), f"{words}. No two robots may be in one cell", problem, None)
    assert (change.edits[0].rule.text, change.edits[1].kind, left) == (rule, "assumed", "")
    again = (
        words.replace("block ", "close ")
        .replace("close ", "reopen ")
        .replace("blocked", "open again")
        .replace("shut", "not blocked")
    )
    (edit,) = read_sayings(Unasked(), again, problem.after(change), None)[0].edits
    assert (edit.op, edit.name) == ("drop_rule", change.edits[0].rule.name)


def test_the_middle_aisle_is_closed_or_asked_about():
    rule = Change(edits=[AddRule(rule=Rule(name="shut", text='"middle aisle" closed'))])
    robots = ["", "robot,x,y,goal x,goal y", "R1,3,0,3,4"]
    # Round by either side: 3 across, 4 down and 3 back.
    assert solved(posed("\n".join([*HALL, *robots])).after(rule).review.instance).objective == 10
    (gap,) = posed("\n".join(["." * 9, *["###.##.##"] * 3, "." * 9, *robots])).after(rule).gaps
    assert "two aisles are in the middle" in gap.text


def test_movingai_files_are_solved_drawn_and_benchmarked(tmp_path, capfd):
    (grid := tmp_path / "hall.map").write_text(
        "type octile\nheight 5\nwidth 7\nmap\n" + "\n".join(HALL).replace("#", "T")
    )
    trips = "".join(f"0\thall.map\t7\t5\t{x}\t0\t{x}\t4\t4.0\n" for x in (0, 3, 6))
    (scenario := tmp_path / "hall-1.scen").write_text(f"version 1\n{trips}")
    cli.run(
        [
            "solve",
            "--format",
            "movingai",
            str(grid),
            str(scenario),
            "--set",
            "robots=2",
            "--json",
            "--out",
            str(tmp_path / "out"),
        ]
    )
    reply = json.loads(capfd.readouterr().out)
    assert (reply["objective"], reply["verified"]) == (8, True)
    assert reply["plan"]["moves"][5] == {"robot": "1", "step": 0, "x": 3, "y": 0}
    assert "@keyframes" in (tmp_path / "out" / "report.html").read_text()
    with pytest.raises(InputError, match="starts of 3 robots"):
        ROBOTS.schema(read_instance([scenario], None, ["robots=4"]))
    (tmp_path / "best.csv").write_text("instance,best\nhall-1:3,\nhall-1:4,\n")
    assert run_family("mapf", Benchmark(tmp_path, time_limit=1)).figures["verified_share"] == 50


@pytest.mark.parametrize(
    ("side", "corner", "cells"),
    [
        ("top", "top", {(x, 0) for x in range(7)}),
        ("top", "bottom", {(x, 4) for x in range(7)}),
        ("right", "top", {(6, y) for y in range(5)}),
    ],
)
def test_an_aisle_goes_by_its_side_of_the_map(side, corner, cells):
    instance = fleet(HALL, [((3, 1), (3, 3))], rules=[f'"{side} aisle" closed'], corner=corner)
    assert ROBOTS.schema(instance).closed == cells


def test_no_two_in_one_cell_is_no_further_requirement():
    problem = posed("\n".join([*HALL, "", "robot,x,y,goal x,goal y", "R1,3,0,3,4"]))
    assert not read_sayings(Unasked(), "Route them with no two in one cell and no swaps", problem, None)[1]


def test_a_side_alone_names_no_aisle():
    problem = posed("\n".join([*HALL, "", "robot,x,y,goal x,goal y", "R1,3,0,3,4"]))
    (edit,) = read_sayings(Unasked(), "the origin is at the bottom left", problem, None)[0].edits
    assert edit.to.value == "bottom"
