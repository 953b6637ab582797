"""What a fleet tells `solvers.explain`."""

from ontology.classes.robots.problem import FORMS, RobotsProblem
from ontology.classes.robots.wording import LABELS, Wording, steps
from ontology.classes.shared.names import called
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans
from solvers.robots.facts import stranded
from solvers.robots.hooks_requirements import REQUIREMENTS
from solvers.robots.report import price, rank
from solvers.robots.solve import solve_from


def kinds(problem: RobotsProblem, plan: Plan) -> list[DecisionKind]:
    task = Slot(label="task", names=[each.name for each in problem.tasks])
    robot = Slot(label="robot", names=[each.name for each in problem.robots])
    return [DecisionKind(name="on", label="a task goes on a robot", slots=[task, robot])] * bool(
        problem.tasks
    )


def holds(problem: RobotsProblem, plan: Plan, decision: Decision) -> bool:
    return any([row["task"], row["robot"]] == decision.names for row in plan.tables.get("tasks", []))


def pin(problem: RobotsProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    form = "on" if wanted else "not_on"
    return [by_shape(FORMS, Wording(problem).rule, form, [[name] for name in decision.names])]


def differences(problem: RobotsProblem, before: Plan, after: Plan) -> list[Fact]:
    was, now = (
        {str(row["robot"]): int(row["finish"] or 0) for row in e.tables["robots"]} for e in (before, after)
    )
    later = sorted(
        ((now[name] - was[name], name) for name in now if now[name] > was.get(name, now[name])), reverse=True
    )
    old, new = (
        {str(row["task"]): row["robot"] for row in e.tables.get("tasks", [])} for e in (before, after)
    )
    moved = [
        f"{called(task, 'task')} to {called(str(robot), 'robot')}"
        for task, robot in new.items()
        if old.get(task, robot) != robot
    ]
    texts = stranded(problem) + [f"It hands {listed(moved, 4)}."] * bool(moved)
    if later:
        delays = listed([f"{called(name, 'robot')} by {steps(delay)}" for delay, name in later], 3)
        texts.append(f"The finish is later for {counted(len(later), 'robot')}: {delays}.")
    return [Fact(role="decision", text=text) for text in texts]


def measures(problem: RobotsProblem) -> dict[str, Measure]:
    return {
        "objective": Measure(LABELS[problem.goal], steps, whole=True, unit="steps"),
        "sum_of_costs": Measure(LABELS["total"], steps, whole=True, unit="steps"),
        "makespan": Measure(LABELS["makespan"], steps, whole=True, unit="steps"),
        "distance": Measure(
            "the distance driven", lambda cells: counted(cells, "cell"), whole=True, unit="cells"
        ),
        "waits": Measure("the time spent waiting", steps, whole=True, unit="steps"),
        "robots": Measure("the number of robots", number, whole=True),
    }


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin),
    Plans(price, solve_from, differences=differences, measures=measures, rank=rank),
)
