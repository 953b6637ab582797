"""The typed form of a roster, and the names that its instance may use."""

from typing import Literal, get_args

from ontology.classes.shared.days import Calendar
from ontology.classes.shared.rules import Condition
from ontology.instance import Data
from ontology.phrasing import DAY
from ontology.vocabulary import Vocabulary

Goal = Literal["preferences", "fairness", "cost", "staff", "changes"]
LIMITS = {
    "max_hours": "h",
    "min_hours": "h",
    "max_shifts": "",
    "max_days": "day",
    "max_nights": "",
    "max_weekends": "",
}
"""Of a person, with their units. The first three are for a week, the next two in a row, the last in all."""
WEEK, MOST_DAYS, MOST_CHOICES = 7, 366, 200_000
FAR = 8 * 60
"""Minutes. Beyond this from a fair share, time counts twice."""
_SMALL_HOURS = 3 * 60

VOCABULARY = Vocabulary(
    parameters=(
        "first_day",
        "days",
        "rest",
        "shifts.needed",
        "few_changes",
        *(f"staff.{name}" for name in LIMITS),
    ),
    tables={
        "staff": (
            "name",
            "role",
            "skills",
            "rate",
            *LIMITS,
            "available",
            "unavailable",
            "shifts",
            "prefers",
            "avoids",
        ),
        "shifts": ("name", "start", "end", "hours", "break", "needed"),
        "cover": ("shift", "day", "skill", "needed", "start", "end"),
        "leave": ("person", "day", "until", "shift", "kind"),
    },
    goals=get_args(Goal),
)


class Person(Data):
    name: str
    skills: list[str] = []
    rate: float = 0
    limits: dict[str, float] = {}
    own: list[str] = []
    """The limits that the person's own row holds."""
    leave: list[int] = []
    """Days, each of which takes a fifth off that week's least hours and fair share."""


class Slot(Data):
    """One shift on one day. Times are minutes after the first midnight."""

    day: int
    shift: str
    start: float
    end: float
    minutes: int
    """That count as work."""
    needs: dict[str, int] = {}
    """By skill. Under "" stands the number of people in all, which takes in the others."""

    @property
    def people(self) -> int:
        return max(self.needs.get("", 0), sum(count for skill, count in self.needs.items() if skill))

    @property
    def night(self) -> bool:
        return any(self.start <= DAY * day + _SMALL_HOURS < self.end for day in (self.day, self.day + 1))


class Request(Data):
    """That a person works one of some slots, or none of them. With a penalty it is a wish."""

    name: str
    """Of its requirement, which several may share."""
    text: str
    person: int
    slots: list[int]
    wanted: bool = False
    penalty: float | None = None
    """For a wanted one that is missed, or for each slot of an unwanted one that is worked."""


class RosterProblem(Data):
    staff: list[Person]
    slots: list[Slot]
    calendar: Calendar = Calendar()
    days: int
    rest: float = 0
    requests: list[Request] = []
    rules: list[Condition] = []
    """All of them, though those about one person's shifts are among the requests too."""
    before: list[tuple[int, int]] | None = None
    """The person and slot of each shift in the roster to stay near."""
    shares: list[dict[str, tuple[int, int]]] = []
    """For each person and kind of time, the least and most minutes that are fair."""
    goals: list[Goal] = []
    goal: Goal = "fairness"
    money: str = ""

    def weeks(self) -> list[range]:
        return [range(first, min(first + WEEK, self.days)) for first in range(0, self.days, WEEK)]

    def weekend(self, slot: Slot) -> int | None:
        """Which weekend, if any."""
        weekday = self.calendar.weekday_of(slot.day)
        return slot.day - weekday if weekday in (5, 6) and weekday is not None else None

    def kinds(self, slot: Slot) -> list[str]:
        """The kinds of time that are shared fairly."""
        return ["all", *["night"] * slot.night, *["weekend"] * (self.weekend(slot) is not None)]

    def presence(self, person: Person, week: range) -> float:
        """The part of a whole week for which the person is there."""
        return max(len(week) / WEEK - sum(day in week for day in person.leave) / 5, 0)

    def least_minutes(self, person: Person, week: range) -> int:
        return int(60 * person.limits.get("min_hours", 0) * self.presence(person, week) + 1e-6)

    def stages(self) -> list[str]:
        """The figures that are kept low, in order."""
        rest = [
            each for each in self.goals if each in ("preferences", "fairness", "cost") and each != self.goal
        ]
        # A wish that was put into words is worth the changes that it takes.
        asked = ["asked"] * any(rule.penalty for rule in self.rules)
        first = ["uncovered", *[*asked, "changes"] * ("changes" in self.goals), "extra"]
        return list(dict.fromkeys([*first, self.goal, *rest]))
