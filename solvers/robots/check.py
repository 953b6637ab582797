"""Checks a plan's tables against the fleet's problem, step by step. It uses nothing of the solver's."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise

from ontology.classes.robots.floor import Cell
from ontology.classes.robots.problem import Robot, RobotsProblem
from ontology.classes.robots.wording import Wording
from ontology.classes.shared.names import called
from ontology.classes.shared.rules import keeps
from ontology.plan import Plan, Row
from ontology.spots import cell_name

Tracks = dict[str, list[Cell]]
MOST_TOLD = 100


def check(problem: RobotsProblem, plan: Plan) -> list[str]:
    if not plan.exists:
        return []
    tracks, found = _tracks(problem, plan.tables.get("moves", []))
    if found:
        return found[:MOST_TOLD]
    own = (text for robot in problem.robots for text in _robot(problem, robot, tracks[robot.name]))
    parts = (
        own,
        _meetings(tracks),
        _tasks(problem, plan, tracks),
        _rules(problem, plan, tracks),
        _totals(problem, plan, tracks),
    )
    return [text for part in parts for text in islice(part, MOST_TOLD)]


def _tracks(problem: RobotsProblem, rows: list[Row]) -> tuple[Tracks, list[str]]:
    steps: dict[object, dict[int, Cell]] = {each.name: {} for each in problem.robots}
    for row in rows:
        own, step, x, y = steps.get(row.get("robot")), row.get("step"), row.get("x"), row.get("y")
        if (
            own is None
            or not (isinstance(step, int) and isinstance(x, int) and isinstance(y, int))
            or step in own
        ):
            return {}, [f"The move {row} is given twice, is of no known robot, or is not in whole numbers."]
        own[step] = x, y
    broken = [name for name, own in steps.items() if not own or (min(own), max(own)) != (0, len(own) - 1)]
    if broken:
        return {}, [
            f"The steps of {called(str(name), 'robot')} do not run from 0 without a gap." for name in broken
        ]
    return {str(name): [own[step] for step in range(len(own))] for name, own in steps.items()}, []


def _robot(problem: RobotsProblem, robot: Robot, track: list[Cell]) -> Iterator[str]:
    name = called(robot.name, "robot")
    if track[0] != robot.start:
        yield f"The plan starts {name} on {cell_name(track[0])}, and it stands on {cell_name(robot.start)}."
    if robot.goal and track[-1] != robot.goal and robot.name not in problem.stopped:
        yield f"The plan leaves {name} on {cell_name(track[-1])}, and its goal is {cell_name(robot.goal)}."
    for step, ((x, y), after) in enumerate(pairwise(track), 1):
        if abs(after[0] - x) + abs(after[1] - y) > 1:
            yield f"At step {step}, {name} jumps from {cell_name((x, y))} to {cell_name(after)}."
    for cell in (cell for cell in dict.fromkeys(track) if not problem.floor.is_free(cell)):
        yield f"At step {track.index(cell)}, {name} is on {cell_name(cell)}, which is not floor."


def _meetings(tracks: Tracks) -> Iterator[str]:
    """A robot that has finished stays in the way."""
    active, parked, before = dict(tracks), dict[Cell, str](), dict[Cell, str]()
    for step in range(max(map(len, tracks.values()))):
        now: dict[Cell, str] = {}
        for name, track in list(active.items()):
            cell = track[step]
            if (other := parked.get(cell, now.get(cell))) is not None:
                yield f"At step {step}, robots {other} and {name} are both on {cell_name(cell)}."
            elif (other := before.get(cell, name)) != name and now.get(track[step - 1]) == other:
                yield f"At step {step}, robots {other} and {name} swap cells, at {cell_name(cell)}."
            now[cell] = name
            if step == len(track) - 1:
                parked[cell] = name
                del active[name]
        before = now


def _tasks(problem: RobotsProblem, plan: Plan, tracks: Tracks) -> Iterator[str]:
    rows, known = plan.tables.get("tasks", []), {each.name: each for each in problem.tasks}
    times, loads = (
        Counter(str(row.get("task")) for row in rows),
        defaultdict[str, list[tuple[int, int, str]]](list),
    )
    for name in (name for name in {**known, **times} if times[name] != (name in known)):
        yield f"The plan has the task {name} {times[name]} times, and the problem {int(name in known)}."
    for row in (row for row in rows if row.get("task") in known):
        task, robot, picked, dropped = (
            known[str(row["task"])],
            str(row.get("robot")),
            row.get("picked"),
            row.get("dropped"),
        )
        barred = robot not in tracks or robot in problem.stopped or (task.robots and robot not in task.robots)
        if barred or not (isinstance(picked, int) and isinstance(dropped, int)):
            yield f"The task {task.name} cannot go to the robot {robot}, or has no steps."
            continue
        for step, cell in ((picked, task.pick), (dropped, task.drop)):
            if step < 0 or tracks[robot][step : step + problem.handling + 1] != [cell] * (
                problem.handling + 1
            ):
                yield f"Robot {robot} does not stop on {cell_name(cell)} at step {step}, for {task.name}."
        if dropped < picked + problem.handling:
            yield f"The task {task.name} is dropped before it has been picked."
        loads[robot].append((picked, dropped + problem.handling, task.name))
    for robot, own in loads.items():
        for (_, free, first), (picked, _, second) in pairwise(sorted(own)):
            if picked < free:
                yield f"The robot {robot} picks {second} while it still has {first}."


def _rules(problem: RobotsProblem, plan: Plan, tracks: Tracks) -> Iterator[str]:
    takers = {str(row.get("task")): str(row.get("robot")) for row in plan.tables.get("tasks", [])}
    for rule in problem.rules:
        if rule.form in ("on", "not_on"):
            kept = keeps(rule, takers)
        elif rule.form == "stopped":
            kept = all(len(set(tracks[name])) == 1 for name in rule.names[0])
        elif rule.form == "return":
            kept = all(each.goal or tracks[each.name][-1] == each.start for each in problem.robots)
        else:
            area = problem.areas[rule.name]
            kept = all(name in problem.stopped or area.isdisjoint(track) for name, track in tracks.items())
        if not kept:
            yield f"The plan breaks the rule that {Wording(problem).rule(rule)}."


def _totals(problem: RobotsProblem, plan: Plan, tracks: Tracks) -> Iterator[str]:
    reached = {tracks[each.name][-1] for each in problem.robots if not each.goal}
    for goal in (goal for goal in problem.open_goals if goal.cell not in reached):
        yield f"No robot ends on the goal {goal.name}, {cell_name(goal.cell)}."
    own = _counts(problem, plan, tracks)
    for row in plan.tables.get("robots", []):
        name = str(row.get("robot"))
        for column, value in own.get(name, {}).items():
            if row.get(column, value) != value:
                subject = f"the {column} of {called(name, 'robot')}"
                yield f"The plan gives {subject} as {row[column]}, and it is {value}."
    ends = [each["finish"] for each in own.values()]
    sums = {name: sum(each[name] for each in own.values()) for name in ("distance", "waits", "tasks")}
    true = {"sum_of_costs": sum(ends), "makespan": max(ends)}
    true |= {name: value for name, value in (sums | {"robots": len(own)}).items() if name in plan.figures}
    true["objective"] = true["makespan" if problem.goal == "makespan" else "sum_of_costs"]
    for name, value in true.items():
        if (given := plan.objective if name == "objective" else plan.figures.get(name)) != value:
            yield f"The plan gives the {name.replace('_', ' ')} as {given}, and it is {value}."


def _counts(problem: RobotsProblem, plan: Plan, tracks: Tracks) -> dict[str, dict[str, int]]:
    """By robot. Standing still to pick or to drop is no wait."""
    carried, found = Counter(row.get("robot") for row in plan.tables.get("tasks", [])), {}
    for name, track in tracks.items():
        still = sum(one == other for one, other in pairwise(track))
        found[name] = {
            "finish": len(track) - 1,
            "distance": len(track) - 1 - still,
            "waits": still - 2 * problem.handling * carried[name],
            "tasks": carried[name],
        }
    return found
