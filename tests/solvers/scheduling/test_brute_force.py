"""Small random shops against every way to place their tasks, and larger ones against the checker."""

import random
from itertools import pairwise, product

import pytest

from ontology.instance import Config, Instance, Objective, Parameter, Rule, Table
from solvers.explain.case import Case

LAST = 26


def table(rows):
    return Table(columns={name: [row[name] for row in rows] for name in rows[0]})


def shop(seed, count, goal):
    draw = random.Random(seed)
    tasks = [
        {
            "name": f"T{at}",
            "machine": draw.choice(["M1", "M1", "M2", "M1, M2", None]),
            "duration": float(draw.randint(1, 4)),
            "crew": draw.choice([None, "Crew", "Crew x2"]),
            "after": f"T{draw.randrange(at)}{draw.choice(['', 'SS+1', 'FF+2', '+1'])}"
            if at and draw.random() < 0.5
            else None,
            "family": draw.choice("xy"),
            "pause": draw.choice(["yes", "no"]),
            "due": float(draw.randint(2, 8)),
            "deadline": float(draw.randint(4, 3 * count + 3)) if draw.random() < 0.2 else None,
            "pin": float(draw.randint(0, 2 * count)) if draw.random() < 0.15 else None,
        }
        for at in range(count)
    ]
    down = draw.randint(1, 6)
    sizes = [{"name": name, "capacity": 2.0 if name == "Crew" else 1.0} for name in ("M1", "M2", "Crew")]
    changeovers = [
        {"origin": a, "destination": b, "value": float(draw.randint(1, 2))} for a, b in ("xy", "yx")
    ]
    return Instance(
        problem_class="scheduling",
        parameters={"plain": Parameter(value=1)},
        tables={"tasks": table(tasks), "resources": table(sizes), "changeovers": table(changeovers)},
        rules=[Rule(name="down", text=f'"{draw.choice(["M1", "Crew"])}" down from {down} until {down + 2}')],
        objective=Objective(text=goal),
        config=Config(effort=0.2),
    )


def placements(problem, at):
    (down,), task = problem.of_kind("down"), problem.tasks[at]
    limits = {each.kind: each.time for each in problem.conditions if at in each.tasks}
    for (machine, duration), start in product(task.modes.items(), range(LAST)):
        shut = range(down.time, down.until) if down.resources[0] in (machine, *task.needs) else ()
        worked = [time for time in range(start, start + 7) if time not in shut][:duration]
        end = worked[-1] + 1
        whole = "unbroken" not in limits or end - start == duration
        if worked[0] == start == limits.get("pin", start) and whole and end <= limits.get("deadline", end):
            yield start, end, machine


def costs(problem, placed):
    """None if the tasks placed so far clash."""
    (down,), tasks = problem.of_kind("down"), problem.tasks
    for link in (link for link in problem.links if link.second < len(placed)):
        if placed[link.second][link.to_end] < placed[link.first][not link.from_start] + link.lag:
            return None
    for time, _, _ in placed:
        if (
            sum(t.needs.get("Crew", 0) for t, (a, b, _) in zip(tasks, placed, strict=False) if a <= time < b)
            > 2
        ):
            return None
    changing = 0
    for machine in ("M1", "M2"):
        queue = sorted((a, b, t.family) for t, (a, b, m) in zip(tasks, placed, strict=False) if m == machine)
        for (_, free, one), (start, _, other) in pairwise(queue):
            needed = problem.changeovers.get(("", one, other), 0)
            shut = range(down.time, down.until) if machine in down.resources else ()
            if start < free or sum(time not in shut for time in range(free, start)) < needed:
                return None
            changing += needed
    late = [max(end - due.time, 0) for (_, end, _), due in zip(placed, problem.dues, strict=False)]
    return {
        "makespan": max(end for _, end, _ in placed),
        "lateness": sum(late),
        "late_jobs": sum(map(bool, late)),
        "changeover": changing,
    }


def least(problem, options, placed=(), best=None):
    for option in options[len(placed)]:
        found = costs(problem, [*placed, option])
        if found and (best is None or found[problem.goal] < best):
            whole = len(placed) + 1 == len(options)
            best = found[problem.goal] if whole else least(problem, options, (*placed, option), best)
    return best


@pytest.mark.parametrize("seed", range(32))
def test_the_optimum_is_the_least_of_all_placements(seed):
    case = Case(shop(seed, 4, ["makespan", "lateness", "late_jobs", "changeover"][seed % 4]))
    best, plan = least(case.problem, [list(placements(case.problem, at)) for at in range(4)]), case.solved()
    expected = ("infeasible", None, False) if best is None else ("solved", best, True)
    assert (plan.status, plan.objective, plan.optimal) == expected


def flexible_shop(seed):
    draw = random.Random(seed)
    rows = [
        {"job": str(job), "step": str(step), "machine": str(machine), "duration": float(draw.randint(0, 30))}
        for job, step in product(range(12), range(8))
        for machine in draw.sample(range(6), draw.randint(1, 2))
    ]
    config, plain = Config(effort=0.04, seed=seed), {"plain": Parameter(value=1)}
    return Instance(
        problem_class="scheduling", parameters=plain, tables={"tasks": table(rows)}, config=config
    )


def test_a_search_repeats_and_comes_near_its_bound():
    one, other = (Case(flexible_shop(1)).solved() for _ in range(2))
    assert one == other
    assert one.bound <= one.objective <= 1.15 * one.bound
