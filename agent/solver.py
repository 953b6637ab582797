"""Where the deciding is done: in a child process here, or on an OCP server."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ontology.instance import Instance
from ontology.plan import Plan
from ontology.queries import Finding, Query
from solvers import explain, running
from solvers.executors import Executor, choose_executor

if TYPE_CHECKING:
    from agent.settings import Settings


class Solver(Protocol):
    """Both methods raise OptalkError."""

    def solve(self, instance: Instance) -> Plan:
        """The plan is not yet verified."""

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        """Each plan in the finding has passed the checker on this machine."""


@dataclass(frozen=True)
class Local:
    executor: Executor | None = None
    """For the solves of a sweep."""

    def solve(self, instance: Instance) -> Plan:
        return running.solve(instance)

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        return explain.answer(query, instance, plan, self.executor)


LOCAL: Solver = Local()


def choose_solver(settings: "Settings") -> Solver:
    return Local(choose_executor(settings.workers, settings.cluster))
