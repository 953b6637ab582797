"""What a schedule decides, and the rules that force or forbid each decision."""

from ontology.classes.scheduling import rules
from ontology.classes.scheduling.frozen import slots
from ontology.classes.scheduling.problem import Condition, SchedulingProblem
from ontology.classes.scheduling.wording import Wording
from ontology.classes.shared.names import article, label
from ontology.edits import AddRule
from ontology.errors import InputError
from ontology.instance import Rule
from ontology.plan import Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_rule
from solvers.hooks import Change, Given
from solvers.scheduling.report import end_of


def kinds(problem: SchedulingProblem, plan: Plan) -> list[DecisionKind]:
    words, jobs = problem.words, [job for job in dict.fromkeys(task.job for task in problem.tasks) if job]
    work = Slot(label=words.task, names=list(dict.fromkeys([*(task.name for task in problem.tasks), *jobs])))
    machine = Slot(label=words.machine, names=[n for n, each in problem.resources.items() if each.machine])
    dated, one = Slot(label=words.job, names=[due.name for due in problem.dues]), article(words.task)
    on = DecisionKind(
        name="on", label=f"{one} runs on {article(words.machine)}", slots=[work, machine], by_hand=True
    )
    late = DecisionKind(name="late", label=f"{article(words.job)} is late", slots=[dated])
    return [
        *[on] * bool(machine.names),
        DecisionKind(name="before", label=f"{one} is done before another", slots=[work, work]),
        *[late] * bool(dated.names),
        DecisionKind(name="sooner", label=f"{one} is done sooner", slots=[work]),
    ]


def _tasks(problem: SchedulingProblem, name: str) -> list[int]:
    named = [at for at, task in enumerate(problem.tasks) if task.name == name]
    return named or [at for at, task in enumerate(problem.tasks) if task.job == name]


def _able(problem: SchedulingProblem, name: str, machine: str) -> list[int]:
    if not (able := [at for at in _tasks(problem, name) if machine in problem.tasks[at].modes]):
        raise InputError(
            f"{Wording(problem).resource(machine)} cannot do {name}: the tables do not list it for that."
        )
    if all(at in problem.frozen for at in able):
        raise InputError(f"{name} has already begun there or elsewhere, so it cannot move.")
    return able


def _pair(problem: SchedulingProblem, names: list[str]) -> tuple[list[int], list[int]]:
    first, second = (_tasks(problem, name) for name in names)
    if set(first) & set(second):
        raise InputError(f"{names[0]} and {names[1]} are the same work, at least in part. Name two others.")
    return first, second


def holds(problem: SchedulingProblem, plan: Plan, decision: Decision) -> bool:
    placed, name = slots(problem, plan.tables), decision.names[0]
    match decision.kind:
        case "on":
            return any(placed[at].machine == decision.names[1] for at in _tasks(problem, name))
        case "before":
            first, second = (min(placed[at].start for at in _tasks(problem, each)) for each in decision.names)
            return first < second
        case "late":
            return any(end_of(due.tasks, placed) > due.time for due in problem.dues if due.name == name)
    return False


def pin(problem: SchedulingProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    say, name = Wording(problem), decision.names[0]
    if decision.kind == "on":
        _able(problem, name, decision.names[1])
        rule = Condition("on" if wanted else "not_on", "", (name,), resources=(decision.names[1],))
        return [by_rule(say.condition(rule), rules.written(rule.kind, name, decision.names[1]))]
    if decision.kind == "before":
        _pair(problem, decision.names)
        first, second = decision.names if wanted else decision.names[::-1]
        clause = f"{say.subject([first])} is done before {say.subject([second])} starts"
        return [by_rule(clause, rules.written("before", first, second))]
    time = end_of(_tasks(problem, name), slots(problem, plan.tables)) - 1
    if decision.kind == "late":
        if wanted:
            raise InputError(f"{name} is not late: it is done at {say.when(time + 1)}.")
        time = next(due.time for due in problem.dues if due.name == name)
    time = min([time, *(each.time for each in problem.of_kind("deadline") if each.subject == (name,))])
    clause = say.condition(Condition("deadline", "", (name,), time=time))
    return [by_rule(clause, rules.written("deadline", name, str(say.cell(time))))]


def move(problem: SchedulingProblem, plan: Plan, decision: Decision) -> Given:
    name, machine = decision.names
    moved = {(problem.tasks[at].job, problem.tasks[at].label) for at in _able(problem, name, machine)}
    rows = [
        row | {"resource": machine} if (label(row["job"]), label(row["task"])) in moved else row
        for row in plan.tables["tasks"]
    ]
    rule = Rule(name=f"by hand: {name}", text=rules.written("on", name, machine))
    return Given({"tasks": rows}, [AddRule(rule=rule)])
