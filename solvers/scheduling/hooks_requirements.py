"""The requirements of a schedule, how each is loosened, and the room that a plan leaves in each."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from ontology.classes.scheduling import rules
from ontology.classes.scheduling.frozen import slots
from ontology.classes.scheduling.problem import Condition, Resource, SchedulingProblem
from ontology.classes.scheduling.wording import Wording, sentence
from ontology.edits import AddRule, DropRule, Edit, SetValue
from ontology.instance import Instance, Parameter, Rule
from ontology.phrasing import CLOCK, DAY, clock, counted
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, said
from solvers.hooks import Change, Judge, Slack, Verdict
from solvers.scheduling import solve
from solvers.scheduling.loads import loads
from solvers.scheduling.report import end_of

HOURS = "hours.end"
_FIRST = ("deadline", "pin", "cap", "on", "not_on", "release", "unbroken", "down", "away")
_STEP, _HOURS_STEP, _TRIAL, _MOST_COPIES = 5, 30, 60, 20
_BUSIEST = 2


def limits(instance: Instance, problem: SchedulingProblem) -> Iterator[Limit]:
    say, found = Wording(problem), dict[str, Limit]()
    words = {rule.name: rule.words for rule in instance.rules}

    def dropped(name: str, text: str, amount: float | None = None) -> Change:
        """A rule that has a cell's name stands in for that cell, which must not come back."""
        edit: Edit = (
            DropRule(name=name) if name in words and "." not in name else AddRule(rule=rules.waiver(name))
        )
        return Change(f"no requirement that {text}", [edit])

    for each in sorted(problem.conditions, key=lambda each: _FIRST.index(each.kind)):
        text, movable = say.condition(each), each.kind in ("deadline", "release")
        step = (1 if problem.words.plain else _STEP) if movable else None
        about = [*each.subject, *each.resources]
        wanted = Requirement(
            name=each.name, text=text, words=words.get(each.name, ""), about=about, step=step
        )
        drop = partial(dropped, each.name, text)
        found.setdefault(each.name, Limit(wanted, partial(_moved, say, each, drop()) if movable else drop))
    yield from found.values()
    yield from _hours(instance, say)
    yield from (_capacity(instance, say, copies) for copies in _originals(problem).values())
    for link in {link.name: link for link in problem.links if link.name}.values():
        about, text = [problem.tasks[at].name for at in (link.first, link.second)], say.link(link)
        wanted = Requirement(name=link.name, text=text, words=words.get(link.name, ""), about=about)
        yield Limit(wanted, partial(dropped, link.name, text))


def _moved(say: Wording, each: Condition, dropped: Change, amount: float | None) -> Change | None:
    if amount is None:
        return dropped
    time = each.time + round(amount) * (1 if each.kind == "deadline" else -1)
    if not 0 <= time < each.time + 1000 * DAY:
        return None
    when = str(say.cell(time))
    text = (
        rules.written(each.kind, list(each.subject), when)
        if each.subject
        else rules.written("deadline all", when)
    )
    who = say.subject(each.subject) or "all the work"
    label = (
        f"a deadline of {say.by(time)}"
        if each.kind == "deadline"
        else f"an earliest start of {say.when(time)}"
    )
    return Change(f"{label} for {who}", [AddRule(rule=Rule(name=each.name, text=text))])


def _hours(instance: Instance, say: Wording) -> Iterator[Limit]:
    given = [instance.parameters.get(name) for name in ("hours.start", HOURS)]
    start, end = (float(each.value) if each else 0 for each in given)
    if not given[1] or not (room := (start - end) % DAY):
        return

    def relax(amount: float | None) -> Change | None:
        if amount is None or amount > 4 * room:
            return None
        later = (end + min(amount, room)) % DAY
        label = f"work until {clock(later)} each day" if amount < room else "work round the clock"
        return Change(
            label, [SetValue(name=HOURS, to=Parameter(value=later, unit=CLOCK, source=said(label)))]
        )

    text = f"work goes on {say.week(say.problem.week)}"
    yield Limit(Requirement(name=HOURS, text=text, step=_HOURS_STEP), relax)


def _originals(problem: SchedulingProblem) -> dict[str, list[Resource]]:
    used = {name for task in problem.tasks for name in (*task.modes, *task.needs)}
    found: dict[str, list[Resource]] = {}
    for each in (each for each in problem.resources.values() if each.name in used):
        found.setdefault(each.original, []).append(each)
    return found


def _capacity(instance: Instance, say: Wording, copies: list[Resource]) -> Limit:
    name, size = copies[0].original, sum(each.capacity or 0 for each in copies)
    said_so = [rule for rule in instance.rules if rule.text.startswith(rules.written("has", name, 0)[:-1])]

    def relax(amount: float | None) -> Change | None:
        if amount is None or (copies[0].machine and amount > _MOST_COPIES):
            return None
        rule = Rule(name=f"number of {name}", text=rules.written("has", name, size + amount))
        label = f"{amount:g} more of {say.resource(name)}"
        return Change(label, [*(DropRule(name=each.name) for each in said_so), AddRule(rule=rule)])

    text = f"there {'is' if size == 1 else 'are'} {size:,} of {name}"
    if copies[0].machine:
        text = f"{say.resource(name)} does {counted(size, say.words.task)} at a time"
    words = said_so[-1].words if said_so else ""
    return Limit(Requirement(name=f"{name}.capacity", text=text, words=words, about=[name], step=1), relax)


def judge(instance: Instance, problem: SchedulingProblem, proofs: bool) -> Judge:
    known = {each.requirement.name for each in limits(instance, problem)}

    def judged(names: Collection[str]) -> Verdict:
        gone = known.difference(names)
        week = None if HOURS in gone else problem.week
        resources = {
            name: replace(
                each,
                capacity=None if f"{each.original}.capacity" in gone else each.capacity,
                week=week if each.week == problem.week else each.week,
            )
            for name, each in problem.resources.items()
        }
        looser = replace(
            problem,
            resources=resources,
            week=week,
            links=[link for link in problem.links if link.name not in gone],
            conditions=[each for each in problem.conditions if each.name not in gone],
        )
        return solve.verdict(looser, instance.start_tables)

    return judged


def slack(instance: Instance, problem: SchedulingProblem, plan: Plan) -> list[Slack]:
    say, placed, found = Wording(problem), slots(problem, plan.tables), list[Slack]()
    originals, seen = _originals(problem), set()
    for rank, load in enumerate(loads(problem, placed)):
        resource = problem.resources[load.name]
        if resource.original in originals and resource.original not in seen:
            seen.add(resource.original)
            room = (resource.capacity or 0) - load.peak
            text = sentence(f"{say.resource(load.name)} is in use for {load.share:.0f}% of its time")
            found.append(Slack(f"{resource.original}.capacity", room, text, rank < _BUSIEST, 1))
    for hours in _hours(instance, say):
        found.append(Slack(HOURS, 0, sentence(hours.requirement.text), True, _TRIAL))
    for each in problem.of_kind("deadline", "release"):
        room = each.time - end_of(each.tasks, placed)
        if each.kind == "release":
            room = min((placed[at].start for at in each.tasks if at in placed), default=each.time) - each.time
        standing = (
            f"with {say.length(room)} to spare" if room >= 0 else f"which is missed by {say.length(-room)}"
        )
        binding = room <= 0 and (each.kind == "deadline" or each.time > problem.now)
        trial = 1 if problem.words.plain else _TRIAL
        found.append(Slack(each.name, room, sentence(f"{say.condition(each)}, {standing}"), binding, trial))
    for each in {each.name: each for each in problem.of_kind("pin", "on", "not_on", "down", "away")}.values():
        found.append(
            Slack(each.name, 0, sentence(say.condition(each)), each.time < end_of(list(placed), placed))
        )
    return found
