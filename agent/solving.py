"""Solves a saved instance or a standard file, with no model and no conversation."""

from collections.abc import Callable, Sequence
from pathlib import Path

from agent.analyzer import account_of, with_account
from agent.assignments import applied
from agent.memory.recalled import announced
from agent.reply import Reply
from agent.solver import LOCAL, Solver
from ontology.check.parameters import defaults_taken
from ontology.decoding import head_of
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.saved import Saved, read_saved
from solvers import registry, running
from solvers.problem_class import FileFormat

HEAD = 8_000


def formats() -> dict[str, FileFormat]:
    found = {name: each for kind in registry.classes().values() for name, each in kind.formats.items()}
    return {"instance": FileFormat((".json",), lambda path: read_saved(path).instance), **found}


def read_instance(files: Sequence[Path], name: str | None, assignments: Sequence[str]) -> Instance:
    known = formats()
    path, *others = files
    path = path / "instance.json" if path.is_dir() else path
    name = name or format_of(path, known)
    if name not in known:
        fault = f"There is no format {name}" if name else f"{path.name} is not a file that solve knows"
        raise InputError(
            f"{fault}. Use --format with one of: {', '.join(known)}. "
            'For a table, use optalk ask "what to decide" FILE.'
        )
    if len(files) > (most := known[name].most_files):
        takes = "is one file" if most == 1 else f"takes at most {most} files"
        raise InputError(f"The {name} format {takes}, and {len(files)} were given. Solve them one at a time.")
    try:
        instance = known[name].read(path, *others)
    except OSError as error:
        raise InputError(
            f"{error.filename or path} cannot be read: {error.strerror}. Check the path."
        ) from None
    for assignment in assignments:
        instance = applied(assignment, instance)
    return instance


def format_of(path: Path, known: dict[str, FileFormat]) -> str | None:
    head = head_of(path, HEAD)
    fitting = [name for name, each in known.items() if each.recognises(head)]
    by_ending = (name for name, each in known.items() if path.suffix.lower() in each.suffixes)
    return fitting[0] if len(fitting) == 1 else next(by_ending, None)


def solve_instance(
    instance: Instance, stage: Callable[[str], None] = lambda _: None, solver: Solver = LOCAL
) -> tuple[Reply, Saved]:
    kind, problem = registry.problem_class(instance.problem_class), running.typed(instance)
    stage("Solving")
    plan = solver.solve(instance)
    stage("Verifying")
    plan = running.verify(instance, plan)
    reply = Reply(status=plan.status, domain=instance.domain, reading=kind.read_back(problem))
    if instance.domain:
        reply.assumptions = _defaults(instance, instance.domain)
    stage("Explaining")
    plan, account = account_of(None, solver, instance, plan)
    return with_account(reply, plan, account, asking=False), Saved(instance=instance, plan=plan)


def _defaults(instance: Instance, domain: str) -> list[str]:
    """An instance holds all that a solve needs, so it outlives its domain."""
    try:
        known = registry.domain(domain)
        return [*announced(instance, known), *defaults_taken(instance, known)]
    except InputError as error:
        return [f"{error} The instance is solved as it stands, and its defaults are not listed"]
