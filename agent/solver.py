"""Where the deciding is done: in a child process here, or on an OCP server."""

from typing import Protocol

from ontology.instance import Instance
from ontology.plan import Plan
from ontology.queries import Finding, Query
from solvers import explain, running


class Solver(Protocol):
    """Both methods raise OptalkError."""

    def solve(self, instance: Instance) -> Plan:
        """The plan is not yet verified."""

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        """Each plan in the finding has passed the checker on this machine."""


class Local:
    def solve(self, instance: Instance) -> Plan:
        return running.solve(instance)

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        return explain.answer(query, instance, plan)


LOCAL: Solver = Local()
