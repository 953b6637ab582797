"""`optalk solve FILE --setup NAME`: a set-up and new files, with no model and no conversation."""

from collections.abc import Callable, Sequence
from pathlib import Path

from agent.assignments import applied, as_edit
from agent.attachments import compose
from agent.lookups import looked_up
from agent.lookups.desk import UsersDesk
from agent.lookups.naming import assigned
from agent.problem import Problem
from agent.read_back import read_back
from agent.reply import Reply
from agent.settings import Settings
from agent.setups.reuse import reused
from agent.setups.store import Setups, tidy_name
from agent.solver import LOCAL, Solver
from agent.solving import solve_instance
from ontology.draft import Change
from ontology.instance import Config
from ontology.saved import Saved


def solve_setup(
    given: Settings,
    name: str,
    files: Sequence[Path],
    assignments: Sequence[str],
    stage: Callable[[str], None],
    solver: Solver = LOCAL,
) -> tuple[Reply, Saved | None]:
    """Gaps come back as questions, with nothing to export."""
    reuse = reused(
        Setups(given.home).load(name), f'the set-up "{tidy_name(name)}"', compose("", files).sheets
    )
    problem = Problem([reuse.change])
    settings = [each for each in assignments if each.partition("=")[0].strip() in Config.model_fields]
    desk = UsersDesk.of(given)
    for assignment in assignments:
        if urls := assigned(assignment):
            desk = desk.naming(urls)
        elif assignment not in settings:
            problem = problem.after(Change(edits=[as_edit(assignment, problem)]))
    problem = looked_up(problem, desk)
    reading = read_back(problem).model_copy(update={"changes": reuse.notes + desk.notes})
    if reading.questions:
        reading.explanation = f'To answer in words: optalk ask "/setup {tidy_name(name)}" FILE...'
        return reading, None
    instance = problem.review.instance
    for setting in settings:
        instance = applied(setting, instance)
    reply, saved = solve_instance(instance, stage, solver)
    shared = {key: getattr(reading, key) for key in ("reading", "changes", "assumptions", "unused")}
    return reply.model_copy(update=shared), saved
