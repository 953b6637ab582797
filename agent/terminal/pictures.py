"""Adds a plan's pictures to a reply, where there is a terminal to show one."""

import sys
from collections.abc import Callable

from agent.reply import Reply
from ontology.saved import Saved
from solvers import registry, running


def pictured(reply: Reply, standing: Callable[[], Saved]) -> Reply:
    """A reply that carries some other plan than the standing one, as a what-if's does, gets none."""
    if not (reply.plan and reply.verified and not reply.questions and sys.stdout.isatty()):
        return reply
    saved = standing()
    if not saved.plan or saved.plan.tables != reply.plan:
        return reply
    kind = registry.problem_class(saved.instance.problem_class)
    return reply.model_copy(update={"pictures": kind.picture(running.typed(saved.instance), saved.plan)})
