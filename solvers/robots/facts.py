"""What may be said about a fleet's plan."""

from collections import Counter
from collections.abc import Iterator

from ontology.classes.robots.faults import faults, told
from ontology.classes.robots.problem import RobotsProblem
from ontology.classes.robots.wording import LABELS, steps
from ontology.classes.shared.names import called
from ontology.phrasing import counted, listed, number
from ontology.plan import Fact, Plan

MOST_DETAILS = 500
JAMMED = "The robots cannot get past each other: every position that they can reach was tried."
METHOD = (
    "In each step, every robot waits or moves to one of the four cells beside it.",
    "No two robots are on one cell at one step, and no two swap cells. A robot may follow straight behind "
    "another.",
    "A robot finishes at its last arrival, and stays on that cell, in the way of the others.",
    "The sum of costs adds up the robots' finishing steps, and the makespan is the latest of them.",
    "A robot carries one task at a time, and stands still for the handling time at the pick and at the drop.",
    "The bound counts only distances, as if no robot were ever in another's way.",
    "Unless the plan is proved best, another solver may find one as good or better.",
)


def facts(problem: RobotsProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        reason = told(faults(problem)) or JAMMED if plan.status == "infeasible" else "No plan was found."
        return [Fact(role="decision", text=reason)]
    figures, rows = plan.figures, plan.tables["robots"]
    fleet = counted(
        sum(bool(row.get("tasks", 1)) for row in rows if row["robot"] not in problem.stopped), "robot"
    )
    work = (
        f"carries {counted(len(problem.tasks), 'task')} with {fleet}" if problem.tasks else f"routes {fleet}"
    )
    value, proof = plan.objective or 0, ", which is proved to be the least" * plan.optimal
    if plan.bound and not plan.optimal:
        proof = f", and no plan can go below {number(plan.bound)}"
    texts = [
        f"The plan {work} in {steps(figures['makespan'])}, with no two robots on one cell and no swaps.",
        f"{LABELS[problem.goal].capitalize()} is {steps(value)}{proof}.",
    ]
    texts += stranded(problem)
    return [*(Fact(role="decision", text=text) for text in texts), *_limits(plan), *_details(plan)]


def stranded(problem: RobotsProblem) -> list[str]:
    names = [called(e.name, "robot") for e in problem.robots if e.name in problem.stopped and e.goal]
    return [f"No goal is reached by {listed(names, word='or')}, being out of service."] * bool(names)


def _limits(plan: Plan) -> Iterator[Fact]:
    figures, rows = plan.figures, plan.tables["robots"]
    last = [str(row["robot"]) for row in rows if row["finish"] == figures["makespan"]]
    who = listed([called(name, "robot") for name in last], 3)
    yield Fact(role="limit", text=f"The last to finish {'are' if last[1:] else 'is'} {who}.", names=last[:3])
    waits = f"wait for {steps(figures['waits'])}" if figures["waits"] else "never wait"
    yield Fact(
        role="limit", text=f"In all, the robots drive {counted(figures['distance'], 'cell')} and {waits}."
    )
    visits = {(row["robot"], row["x"], row["y"]) for row in plan.tables["moves"]}
    (x, y), count = max(sorted(Counter(each[1:] for each in visits).items()), key=lambda each: each[1])
    if count > 2:
        yield Fact(role="limit", text=f"The busiest cell is ({x}, {y}), which {count:,} robots use.")


def _details(plan: Plan) -> Iterator[Fact]:
    for row in plan.tables["robots"][:MOST_DETAILS]:
        text = (
            f"Robot {str(row['robot']).removeprefix('robot ')} goes from {row['start']} to {row['end']}, "
            f"and finishes at step "
            f"{row['finish']} after {counted(int(row['distance'] or 0), 'move')} and "
            f"{counted(int(row['waits'] or 0), 'wait')}."
        )
        yield Fact(role="detail", text=text, names=[str(row["robot"])])
    for row in plan.tables.get("tasks", [])[:MOST_DETAILS]:
        task, robot = str(row["task"]), str(row["robot"])
        text = (
            f"Task {task.removeprefix('task ')} goes on {called(robot, 'robot')}: picked at {row['pick']} "
            f"at step "
            f"{row['picked']}, and dropped at {row['drop']} at step {row['dropped']}."
        )
        yield Fact(role="detail", text=text, names=[task, robot])
