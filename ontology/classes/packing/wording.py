"""A packing problem's amounts and rules in words, and the whole of it read back."""

from ontology.classes.packing.problem import BinType, PackingProblem
from ontology.classes.shared.rules import Condition
from ontology.classes.shared.values import amount
from ontology.phrasing import counted, listed, number, plural


class Wording:
    def __init__(self, problem: PackingProblem) -> None:
        self._problem = problem
        self.item, self.bin = (problem.nouns.get(each, each) for each in ("item", "bin"))
        labels = {
            "cost": "cost",
            "count": f"number of {plural(self.bin)}",
            "material": f"{problem.measures[0]} used",
        }
        self.objective = f"the {labels[problem.goal]}"

    def size(self, measure: int, value: float) -> str:
        return amount(value, self._problem.units[measure])

    def price(self, value: float) -> str:
        problem = self._problem
        return amount(
            value, {"cost": problem.currency, "count": "", "material": problem.units[0]}[problem.goal]
        )

    def bins(self, count: float, kind: str) -> str:
        """As "3 trucks". A name that is no plain noun follows a times sign."""
        plain = kind.isalpha() and kind.islower()
        return counted(count, kind) if plain else f"{number(count)} × {kind}"

    def holds(self, kind: BinType) -> str:
        limits = [self.size(at, most) for at, most in enumerate(kind.capacities) if most is not None]
        return listed(limits + [counted(kind.most_items or 0, self.item)] * (kind.most_items is not None))

    def apart(self, first: str, second: str) -> str:
        return (
            f"no two of {first} share a {self.bin}"
            if first == second
            else f"{first} is kept apart from {second}"
        )

    def rule(self, rule: Condition) -> str:
        first, second = listed(rule.names[0]), listed(rule.names[-1], word="or")
        several = len(rule.names[0]) > 1
        return {
            "apart": self.apart(first, second),
            "all_apart": f"{first} are kept apart" if several else self.apart(first, first),
            "together": f"all of {first} {'go' if several else 'goes'} in one {self.bin}",
            "only_in": f"{first} {'go' if several else 'goes'} only in {second}",
            "not_in": f"{first} {'do' if several else 'does'} not go in {second}",
            "unused": f"{first} {'are' if several else 'is'} not used",
        }[rule.form]


def read_back(problem: PackingProblem) -> list[str]:
    said, items = Wording(problem), problem.items
    totals = [said.size(at, sum(e.count * e.sizes[at] for e in items)) for at in range(len(problem.measures))]
    source = f" from {problem.origin}" * bool(problem.origin)
    lines = [f"{counted(sum(each.count for each in items), said.item)}{source}: {listed(totals)} in all"]
    for kind in problem.bins[:12]:
        cost = f", at {amount(kind.cost, problem.currency)} each" if kind.cost is not None else ""
        count = "as many as are needed" if kind.count is None else f"{kind.count:,} available"
        lines.append(f"{kind.name}: takes {said.holds(kind)}{cost}, {count}")
    lines += [f"{len(problem.bins) - 12:,} more types of {said.bin}"] * (len(problem.bins) > 12)
    if "length" in problem.measures and (problem.kerf or problem.trim):
        kerf, trim = (
            said.size(problem.measures.index("length"), each) for each in (problem.kerf, problem.trim)
        )
        lines.append(
            f"Each cut takes {kerf}" + f", and {trim} is trimmed from each {said.bin}" * bool(problem.trim)
        )
    if len(kinds := {each.kind for each in items} - {""}) > 1:
        lines.append(f"The {plural(said.item)} are of {len(kinds)} kinds, which never share a {said.bin}")
    if apart := [said.apart(each.first, each.second) for each in problem.separations]:
        lines.append(f"From the tables: {listed(apart, 4)}")
    return [
        *lines,
        *(f"Rule: {said.rule(rule)}" for rule in problem.rules),
        f"Goal: keep down {said.objective}",
    ]
