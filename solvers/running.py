"""Solves in a child process, so that a crash or Ctrl-C costs only the solve, and checks what comes back."""

import subprocess
import sys
import tempfile
from typing import Any

from pydantic import ValidationError

from ontology.errors import InputError, OptalkError
from ontology.instance import Instance
from ontology.plan import Plan
from solvers.registry import problem_class

REFUSED = 3
"""The child's exit code when its output is a message for the user."""


class SolverError(OptalkError):
    """The solver crashed, or its plan did not pass the check."""


def typed(instance: Instance) -> Any:
    """The instance in its class's own form. Raises InputError."""
    try:
        return problem_class(instance.problem_class).schema(instance)
    except ValidationError as error:
        raise InputError.from_validation("The instance", error) from None


def solve(instance: Instance) -> Plan:
    """The plan is not yet verified."""
    # -P keeps the working folder off the path, where a user's own "solvers" folder could shadow ours.
    command = [sys.executable, "-P", "-m", "solvers.child"]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, start_new_session=True
        ) as child,
    ):
        assert child.stdin and child.stdout
        try:
            # The pipe stays open: its closing tells the child that this process has died.
            child.stdin.write(instance.model_dump_json().encode() + b"\n")
            child.stdin.flush()
            output = child.stdout.read().decode()
            child.wait()
        finally:
            child.kill()
        if child.returncode == REFUSED:
            raise SolverError(output)
        if child.returncode:
            log.seek(0)
            reason = (
                log.read().decode(errors="replace").strip().rpartition("\n")[2]
                or f"exit code {child.returncode}"
            )
            raise SolverError(
                f"The solver stopped without a plan ({reason}). If memory ran out, try a smaller problem."
            )
    return Plan.model_validate_json(output)


def verify(instance: Instance, plan: Plan) -> Plan:
    """A plan that breaks its instance is never shown."""
    if broken := problem_class(instance.problem_class).check(typed(instance), plan):
        raise SolverError(
            f"The solver's plan failed the independent check, so it is withheld: {' '.join(broken[:3])} "
            "If the numbers differ hugely in size, try other units."
        )
    return plan.model_copy(update={"verified": plan.exists})
