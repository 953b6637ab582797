"""What may be said about a schedule, as whole sentences."""

from collections import defaultdict
from collections.abc import Iterator

from ontology.classes.scheduling.frozen import slots
from ontology.classes.scheduling.problem import Link, SchedulingProblem
from ontology.classes.scheduling.wording import Wording, sentence
from ontology.classes.shared.names import called
from ontology.phrasing import counted, listed, plural
from ontology.plan import Fact, Plan
from solvers.scheduling import report
from solvers.scheduling.loads import loads

MOST_DETAILS = 400
METHOD = (
    "Each task is done once, on one of its machines, with all of its crews. Times are whole minutes.",
    "A machine does one task at a time. The tasks that hold a crew never need more of it than is there.",
    "A task is worked on only while all of its resources are open. Unless it is barred from pausing it waits "
    "over closed time, and keeps its machine and crews meanwhile.",
    "A link's lag runs on the clock, whether or not anyone works.",
    "A changeover depends on the families of two tasks that follow each other on a machine. It takes that "
    "machine's open time between them.",
    "Lateness is the time on the clock from a job's due date to the end of its last task, times its weight. "
    "A date with no time of day is due at the midnight that ends it.",
    "When planning again, what began before now keeps its machine and its start.",
    "Ties are broken by lateness, the time until all is done, and changeover time, in that order.",
)


def facts(problem: SchedulingProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        text = (
            "No schedule keeps every requirement."
            if plan.status == "infeasible"
            else "No schedule was found."
        )
        return [Fact(role="decision", text=text)]
    account = _Account(problem, plan)
    decisions = (account.ending(), account.lateness(), account.changing(), account.past(), account.quality())
    return [
        *(Fact(role="decision", text=text) for text in decisions if text),
        *account.loads(),
        *account.chain(),
        *account.details(),
    ]


class _Account:
    def __init__(self, problem: SchedulingProblem, plan: Plan) -> None:
        self.problem, self.plan, self.say = problem, plan, Wording(problem)
        self.placed, self.words = slots(problem, plan.tables), problem.words
        self.last = max(self.placed, key=lambda at: (self.placed[at].end, -self.placed[at].start))

    def ending(self) -> str:
        end, count = self.placed[self.last].end, len(self.placed)
        subject = f"All {counted(count, self.words.task)} are" if count > 1 else f"The {self.words.task} is"
        since = f", {self.say.length(end - self.problem.origin)} after the start" * (not self.words.plain)
        return f"{subject} done at {self.say.when(end)}{since}."

    def lateness(self) -> str:
        dues, noun = self.problem.dues, self.say.late_noun
        late = sorted(((report.end_of(d.tasks, self.placed) - d.time, d.name) for d in dues), reverse=True)
        if not late:
            return ""
        if not (said := [f"{called(name, noun)} by {self.say.length(by)}" for by, name in late if by > 0]):
            closest, spare = called(late[0][1], noun), self.say.length(-late[0][0])
            return f"No {noun} is late. The closest is {closest}, with {spare} to spare."
        verb = "is" if len(said) == 1 else "are"
        return f"{len(said):,} of {counted(len(dues), noun)} {verb} late: {listed(said, 5)}."

    def changing(self) -> str:
        minutes = [each[-1] for each in report.changeovers(self.problem, self.placed)]
        if not minutes:
            return "No changeover is needed." * bool(self.problem.changeovers)
        verb = "takes" if len(minutes) == 1 else "take"
        return f"{counted(len(minutes), 'changeover')} {verb} {self.say.work(sum(minutes))}."

    def past(self) -> str:
        held = [
            f"{self.say.task(at)} ends at {self.say.when(self.placed[at].end)}"
            for at, each in self.problem.frozen.items()
            if each.end is None
        ]
        done = len(self.problem.frozen) - len(held)
        kept = f"The {counted(done, self.words.task)} done by {self.say.when(self.problem.now)} did not move."
        return " ".join([kept] * bool(done) + [f"Of the work under way, {listed(held, 4)}."] * bool(held))

    def quality(self) -> str:
        goal, bound = self.problem.goal, self.plan.bound
        if self.plan.optimal or not bound:
            return ""
        return f"It is proved that {self.say.goal(goal)} cannot be under {self.say.figure(goal, bound)}."

    def loads(self) -> Iterator[Fact]:
        for rank, load in enumerate(loads(self.problem, self.placed)[:MOST_DETAILS]):
            resource = self.problem.resources[load.name]
            peak = f", and at the peak {load.peak} of {resource.capacity} are at work" * (
                not resource.machine
            )
            name = self.say.resource(load.name)
            text = f"the load of {name} is" if rank else f"the heaviest load is on {name}:"
            text += f" {load.share:.0f}% of its time, with {counted(load.tasks, self.words.task)}{peak}"
            yield Fact(role="detail" if rank else "limit", text=sentence(text), names=[load.name])

    def chain(self) -> Iterator[Fact]:
        """Back from the last task, through whatever each one waited for last."""
        into: dict[int, list[Link]] = defaultdict(list)
        for link in self.problem.links:
            into[link.second].append(link)
        ending: dict[str, list[int]] = defaultdict(list)
        for at, slot in self.placed.items():
            for name in filter(None, (slot.machine, *self.problem.tasks[at].needs)):
                ending[name].append(at)
        chain = [self.last]
        while before := self._holding(chain[-1], into[chain[-1]], ending):
            if (earlier := max(before)[1]) in chain or len(chain) > MOST_DETAILS:
                break
            chain.append(earlier)
        names = [self.say.task(at) for at in chain if self.placed[at].end > self.placed[at].start]
        if len(names) > 1:
            text = f"Last to end is {names[0]}. Going back, it follows {listed(names[1:], 5)}."
            yield Fact(role="limit", text=text, names=names[:6])

    def _holding(self, task: int, links: list[Link], users: dict[str, list[int]]) -> list[tuple[int, int]]:
        slot, placed = self.placed[task], self.placed
        shared = [
            at for name in (slot.machine, *self.problem.tasks[task].needs) for at in users.get(name, ())
        ]
        return [
            *(
                ((placed[k.first].start if k.from_start else placed[k.first].end) + k.lag, k.first)
                for k in links
            ),
            *((placed[at].end, at) for at in shared if at != task and placed[at].end <= slot.start),
        ]

    def details(self) -> Iterator[Fact]:
        tasks, say = self.problem.tasks, self.say
        jobs: dict[str, list[int]] = defaultdict(list)
        for at in self.placed:
            jobs[tasks[at].job].append(at)
        dues = {due.name: due.time for due in self.problem.dues}
        for job, own in [each for each in jobs.items() if each[0] and len(jobs) > 1][:MOST_DETAILS]:
            start, end = min(self.placed[at].start for at in own), report.end_of(own, self.placed)
            due = f", and is due by {say.by(dues[job])}" if job in dues else ""
            text = f"{called(job, self.words.job)} runs from {say.when(start)} to {say.when(end)}{due}"
            yield Fact(role="detail", text=sentence(text), names=[job])
        for at, slot in list(self.placed.items())[:MOST_DETAILS]:
            where = f" on {say.resource(slot.machine)}" * bool(slot.machine)
            where += f" with {listed(list(tasks[at].needs))}" * bool(tasks[at].needs)
            text = f"{say.task(at)} runs{where} from {say.when(slot.start)} to {say.when(slot.end)}"
            yield Fact(role="detail", text=sentence(text), names=[tasks[at].name])


def differences(problem: SchedulingProblem, before: Plan, after: Plan) -> list[Fact]:
    say, was, now = Wording(problem), slots(problem, before.tables), slots(problem, after.tables)
    both, noun, texts = [at for at in now if at in was], problem.words.task, []
    if moves := [
        f"{say.task(at)} from {say.resource(was[at].machine)} to {say.resource(now[at].machine)}"
        for at in both
        if was[at].machine != now[at].machine
    ]:
        texts.append(
            f"The {problem.words.machine} changes for {counted(len(moves), noun)}: {listed(moves, 4)}."
        )
    if shifted := [at for at in both if was[at].start != now[at].start]:
        most = max(shifted, key=lambda at: abs(now[at].start - was[at].start))
        texts.append(
            f"The start moves for {len(shifted):,} of {counted(len(now), noun)}, most for {say.task(most)}: "
            f"from {say.when(was[most].start)} to {say.when(now[most].start)}."
        )
    late_then, late_now = (
        [str(row["name"]) for row in plan.tables.get("due", []) if row.get("late_min") or row.get("late")]
        for plan in (before, after)
    )
    texts += [f"Now late: {listed(new)}." for new in [[n for n in late_now if n not in late_then]] if new]
    texts += [
        f"No longer late: {listed(old)}." for old in [[n for n in late_then if n not in late_now]] if old
    ]
    return [Fact(role="decision", text=text) for text in texts or [f"None of the {plural(noun)} moves."]]
