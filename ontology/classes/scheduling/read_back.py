"""A scheduling problem in plain words."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ontology.classes.scheduling.problem import SchedulingProblem, Week
from ontology.classes.scheduling.wording import Wording, sentence
from ontology.phrasing import counted, listed, plural

_MOST_OF_A_KIND = 5
_KINDS = {
    "release": "earliest start",
    "deadline": "deadline",
    "pin": "pinned start",
    "down": "stretch of downtime",
}


def read_back(problem: SchedulingProblem) -> list[str]:
    say = Wording(problem)
    first, *rest = map(say.goal, problem.goals)
    goal = f"Goal: keep down {first}" + f", and then {listed(rest)}" * bool(rest)
    return [*_work(problem, say), *_hours(problem, say), *_limits(problem, say), *_past(problem, say), goal]


def _work(problem: SchedulingProblem, say: Wording) -> Iterator[str]:
    words, jobs = problem.words, {task.job for task in problem.tasks} - {""}
    work = sum(min(task.modes.values()) for task in problem.tasks)
    grouped = f" in {counted(len(jobs), words.job)}" * (len(jobs) > 1)
    yield f"{counted(len(problem.tasks), words.task)}{grouped}, with {say.work(work)} of work"
    if machines := [name for name, each in problem.resources.items() if each.machine]:
        flexible = sum(len(task.modes) > 1 for task in problem.tasks)
        choice = f"; there is a choice for {counted(flexible, words.task)}" * bool(flexible)
        yield f"{counted(len(machines), words.machine)}: {listed(machines, 8)}{choice}"
    needed = {name for task in problem.tasks for name in task.needs}
    if pools := [f"{name}: {each.capacity}" for name, each in problem.resources.items() if name in needed]:
        yield f"Shared between {plural(words.task)}: {listed(pools, 10)}"
    if any(not link.name for link in problem.links):
        yield f"The {plural(words.task)} of each {words.job} go in order"
    if named := [link for link in problem.links if link.name]:
        ruled = [link for link in named if link.place.startswith("rule")]
        yield from (sentence(say.link(link))[:-1] for link in ruled[:_MOST_OF_A_KIND])
        yield from [f"{counted(len(named), 'link')} between {plural(words.task)}"] * (len(named) > len(ruled))
    if lags := sum(link.lag != 0 for link in problem.links):
        yield f"{counted(lags, 'wait')} between {plural(words.task)}" + ", on the clock, day and night" * (
            not words.plain
        )
    if problem.changeovers:
        least, most = min(filter(None, problem.changeovers.values())), max(problem.changeovers.values())
        yield f"A changeover takes {listed(list(dict.fromkeys(map(say.work, (least, most)))), word='to')}"
    if problem.dues:
        dates = [
            f"{due.name} by {say.by(due.time)}" for due in sorted(problem.dues, key=lambda due: due.time)
        ]
        yield f"Due, though it may be late: {listed(dates, 8)}"


def _hours(problem: SchedulingProblem, say: Wording) -> Iterator[str]:
    if problem.words.plain:
        return
    yield f"The plan starts at {say.when(problem.origin)}, and work goes on {say.week(problem.week)}"
    own: dict[Week, list[str]] = defaultdict(list)
    for name, each in problem.resources.items():
        own[each.week] += [name] * (each.week != problem.week)
    for week, names in [pair for pair in own.items() if pair[1]][:_MOST_OF_A_KIND]:
        yield f"Hours of {listed(names)}: {say.week(week)}"


def _limits(problem: SchedulingProblem, say: Wording) -> Iterator[str]:
    """The last of a kind are what the user said most lately."""
    for kind in dict.fromkeys(each.kind for each in problem.conditions):
        found = problem.of_kind(kind)
        if kind == "unbroken" and (named := tuple(name for each in found for name in each.subject)):
            found = [*(each for each in found if not each.subject), replace(found[0], subject=named)]
        yield from (sentence(say.condition(each))[:-1] for each in found[-_MOST_OF_A_KIND:])
        if rest := len(found[:-_MOST_OF_A_KIND]):
            yield f"And {rest:,} more of this kind: {_KINDS.get(kind, 'rule')}"


def _past(problem: SchedulingProblem, say: Wording) -> Iterator[str]:
    if problem.now > problem.origin:
        done = sum(each.end is not None for each in problem.frozen.values())
        going = len(problem.frozen) - done
        kept = f"{counted(done, problem.words.task)} done and {going} under way stay as planned"
        yield f"It is now {say.when(problem.now)}: {kept if problem.frozen else 'nothing has started'}"
