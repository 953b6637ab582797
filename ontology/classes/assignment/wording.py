"""Figures, times and limits in the user's words and units."""

from ontology.classes.assignment.problem import AssignmentProblem, Item
from ontology.classes.shared.values import amount
from ontology.phrasing import DAY, counted, listed, number, plural


class Wording:
    def __init__(self, problem: AssignmentProblem) -> None:
        self._problem, self._nouns, self._units = problem, problem.nouns, problem.units

    def label(self, goal: str) -> str:
        nouns, units, items = self._nouns, self._units, plural(self._nouns.item)
        return {
            "cost": "the cost",
            "distance": f"the mean distance for each {units.weight or nouns.item}",
            "score": "the preference score",
            "load": "the total load",
            "placed": f"the number of {items} placed",
            "left_out": f"the number of {items} left out",
            "overflow": f"the number of {items} {nouns.on} {plural(units.overflow)}",
            "changes": f"the number of {items} that change {nouns.place}",
            "places": f"the number of {plural(nouns.place)} used",
            "balance": f"the most that one {nouns.place} takes",
        }[goal]

    def unit(self, goal: str) -> str:
        units = self._units
        return {"cost": units.money, "distance": units.length, "load": units.load, "balance": units.load}.get(
            goal, ""
        )

    def figure(self, goal: str, value: float) -> str:
        return amount(value, self.unit(goal))

    def items(self, count: float) -> str:
        return counted(count, self._nouns.item)

    def places(self, count: float) -> str:
        return counted(count, self._nouns.place)

    def limit(self, name: str, most: float) -> str:
        if name == "capacity":
            return amount(most, self._units.load) if self._units.load else f"a load of {number(most)}"
        return self.items(most) + " at a time" * (name == "spaces" and self._problem.timed)

    def time(self, minutes: float) -> str:
        return self._problem.calendar.moment_name(minutes)

    def when(self, item: Item) -> str:
        if all(start % DAY == end % DAY == 0 and end - start == DAY for start, end in item.spans):
            return "on " + listed(
                [self._problem.calendar.name(int(start // DAY)) for start, _ in item.spans], 7
            )
        return listed([f"from {self.time(start)} to {self.time(end)}" for start, end in item.spans], 2)
