"""Times, figures and requirements as they are said."""

from collections import defaultdict
from collections.abc import Sequence

from ontology.classes.scheduling.problem import WEEK, Condition, Goal, Link, SchedulingProblem, Week
from ontology.classes.shared.names import called
from ontology.phrasing import DAY, clock, duration, listed, number, plural
from ontology.tables.days import WEEKDAYS


class Wording:
    def __init__(self, problem: SchedulingProblem) -> None:
        self.problem, self.words = problem, problem.words

    def when(self, time: int) -> str:
        return f"time {number(time)}" if self.words.plain else self.words.calendar.moment_name(time)

    def by(self, time: int) -> str:
        """For a limit, where a midnight is the end of the day before."""
        if self.words.plain or time % DAY or self.words.calendar.weekday is None:
            return self.when(time)
        return f"the end of {self.words.calendar.name(time // DAY - 1)}"

    def cell(self, time: int) -> int | str:
        return time if self.words.plain else self.words.calendar.moment_cell(time)

    def length(self, minutes: float) -> str:
        if self.words.plain:
            return number(minutes)
        days, rest = divmod(round(minutes), DAY)
        return duration(minutes) if days < 2 else f"{days} days" + f" {duration(rest)}" * bool(rest)

    def work(self, minutes: float) -> str:
        """Never in days, which a reader would take for working days."""
        return number(minutes) if self.words.plain else duration(minutes)

    def task(self, at: int) -> str:
        return called(self.problem.tasks[at].name, self.words.task)

    def resource(self, name: str) -> str:
        return called(name, self.words.machine)

    def subject(self, names: Sequence[str]) -> str:
        jobs = {task.job for task in self.problem.tasks} if any(map(str.isdigit, names)) else set()
        return listed([called(n, self.words.job if n in jobs else self.words.task) for n in names], 3)

    @property
    def late_noun(self) -> str:
        jobs = {task.job for task in self.problem.tasks}
        return self.words.job if all(due.name in jobs for due in self.problem.dues) else self.words.task

    def goal(self, goal: str) -> str:
        weighted = any(due.weight != 1 for due in self.problem.dues)
        return {
            "makespan": "the makespan" if self.words.plain else "the time until all is done",
            "lateness": f"the {'weighted' if weighted else 'total'} lateness",
            "late_jobs": f"the number of late {plural(self.late_noun)}",
            "changeover": "the changeover time",
        }[goal]

    def figure(self, goal: str, value: float) -> str:
        if goal == "late_jobs":
            return number(value)
        return self.work(value) if goal == "changeover" else self.length(value)

    def key(self, goal: Goal) -> str:
        """Among a plan's figures."""
        return goal if self.words.plain or goal == "late_jobs" else f"{goal}_min"

    def week(self, week: Week) -> str:
        if week is None:
            return "round the clock"
        spans = list(week)
        if len(spans) > 1 and spans[0][0] == 0 and spans[-1][1] == WEEK:
            spans = [*spans[1:-1], (spans[-1][0], WEEK + spans[0][1])]
        by_day: dict[int, list[str]] = defaultdict(list)
        for start, end in spans:
            long = end - start > DAY
            last = f"{WEEKDAYS[self._weekday(end)][:3]} " * long + clock(end % DAY)
            by_day[self._weekday(start)].append(f"{clock(start % DAY)} to {last}")
        days: dict[str, list[int]] = defaultdict(list)
        for day in sorted(by_day):
            days[listed(by_day[day])].append(day)
        return "; ".join(f"{hours}, {_days(each)}" for hours, each in days.items()) or "never"

    def _weekday(self, time: int) -> int:
        return ((self.words.calendar.weekday or 0) + time // DAY) % 7

    def link(self, link: Link) -> str:
        verb, other = "ends" if link.to_end else "starts", "starts" if link.from_start else "ends"
        lag = f"at least {self.length(link.lag)} after" if link.lag > 0 else "after"
        lag = f"at most {self.length(-link.lag)} before" if link.lag < 0 else lag
        return f"{self.task(link.second)} {verb} {lag} {self.task(link.first)} {other}"

    def condition(self, each: Condition) -> str:
        who, several = self.subject(each.subject), len(each.subject) > 1
        verb, ending = "are" if several else "is", "" if several else "s"
        where = [self.resource(name) for name in each.resources]
        match each.kind:
            case "release":
                return f"{who} start{ending} no earlier than {self.when(each.time)}"
            case "deadline":
                return f"{who or 'all the work'} {verb} done by {self.by(each.time)}"
            case "pin":
                return f"{who} starts at {self.when(each.time)}"
            case "on":
                return f"{who} run{ending} on {listed(where, 3, 'or')}"
            case "not_on":
                return f"{who} stay{ending} off {listed(where, 3)}"
            case "unbroken":
                return f"{who} run{ending} without a pause" if who else f"no {self.words.task} may pause"
            case "cap":
                return f"{self.goal(each.subject[0])} is at most {self.figure(each.subject[0], each.amount)}"
            case "away":
                verb = "is" if each.amount == 1 else "are"
                return f"{number(each.amount)} of {listed(where, 3)} {verb} away {self._span(each)}"
        lead = f"{listed(where, 3)} {'are' if len(where) > 1 else 'is'} down" if where else "nobody works"
        return f"{lead} {self._span(each)}"

    def _span(self, each: Condition) -> str:
        if each.until is None:
            return f"from {self.when(each.time)} on"
        if not self.words.plain and each.until - each.time == DAY and not each.time % DAY:
            return f"on {self.words.calendar.name(each.time // DAY)}"
        return f"from {self.when(each.time)} until {self.by(each.until)}"


def sentence(clause: str) -> str:
    """A name keeps its case, so only a clause that opens with plain words gets a capital."""
    return (clause[0].upper() + clause[1:] if clause.partition(" ")[0].isalpha() else clause) + "."


def _days(days: list[int]) -> str:
    if len(days) == 7:
        return "every day"
    if len(days) > 2 and days[-1] - days[0] < len(days):
        return f"{WEEKDAYS[days[0]]} to {WEEKDAYS[days[-1]]}"
    return listed([WEEKDAYS[day] for day in days])
