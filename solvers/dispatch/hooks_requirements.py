"""A dispatch's requirements, and how each is dropped."""

from ontology.classes.dispatch.problem import FORMS, DispatchProblem
from ontology.classes.dispatch.schema import lists_of
from ontology.classes.dispatch.wording import clause
from ontology.classes.shared.names import labels
from ontology.edits import Edit, SetCell
from ontology.instance import Instance, Parameter, Table
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, requirement_hooks, rule_limit
from solvers.hooks import Change


def limits(instance: Instance, problem: DispatchProblem) -> list[Limit]:
    board = lists_of(instance)[0] or Table()
    table, rows = "loads" if board is instance.tables.get("loads") else "history", labels(board, "name")

    def optional(name: str) -> Limit:
        edit: Edit = SetCell(table=table, row=name, column="must", to=Parameter(value="no"))
        change = Change(f"leave to refuse {name}", [edit]) if name in rows else None
        return Limit(
            Requirement(name=f"loads.{name}.must", text=f"{name} must be carried", about=[name]),
            lambda _: change,
        )

    rules = [rule_limit(rule, FORMS, clause) for rule in problem.rules]
    return rules + [optional(load.name) for load in problem.loads if load.must]


REQUIREMENTS = requirement_hooks(limits)
