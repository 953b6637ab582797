"""Where the deciding is done: in a child process here, or on an OCP server."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from agent.lookups.naming import announced, checked
from ontology.configuration import at_home
from ontology.instance import Instance
from ontology.plan import Plan
from ontology.queries import Finding, Query
from solvers import explain, running
from solvers.executors import Executor, choose_executor

if TYPE_CHECKING:
    from agent.settings import Settings


class Solver(Protocol):
    """Both methods raise OptalkError."""

    @property
    def place(self) -> str:
        """Where the data goes, or "" for this machine."""

    def solve(self, instance: Instance) -> Plan:
        """The plan is not yet verified."""

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        """Each plan in the finding has passed the checker on this machine."""


@dataclass(frozen=True)
class Local:
    executor: Executor | None = None
    """For the solves of a sweep."""
    place: str = ""
    home: Path | None = None
    """Where what is learned is kept, if not in the usual home folder."""

    def solve(self, instance: Instance) -> Plan:
        with at_home(self.home):
            return running.solve(instance)

    def answer(self, query: Query, instance: Instance, plan: Plan) -> Finding:
        with at_home(self.home):
            return explain.answer(query, instance, plan, self.executor)


LOCAL: Solver = Local()


def choose_solver(settings: "Settings") -> Solver:
    if settings.server:
        from agent.server.addresses import endpoint
        from agent.server.client import Remote  # the SDK takes seconds to load

        return Remote(endpoint(settings.server), settings.token)
    return Local(choose_executor(settings.workers, settings.cluster), home=settings.home)


def whereabouts(solver: Solver, model: str, services: Mapping[str, str]) -> str:
    """A model's description, and each other place that is named. Something then does leave the machine."""
    places = [f"Solver: {solver.place}"] * bool(solver.place)
    places += announced({name: url for name, url in checked(services).items() if url})
    return ". ".join([model.replace("nothing leaves", "it runs on"), *places]) if places else model
