"""Checks a plan against the problem as it was stated. It shares no logic with the search."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import product

from ontology.classes.assignment.problem import AssignmentProblem, Item, Place
from ontology.classes.assignment.rules import clause
from ontology.classes.assignment.wording import Wording
from ontology.classes.shared.names import key
from ontology.classes.shared.rules import Condition, keeps
from ontology.phrasing import duration, listed, number
from ontology.plan import Plan


def check(problem: AssignmentProblem, plan: Plan) -> list[str]:
    return _Checker(problem, plan).faults() if plan.exists else []


def broken_wishes(problem: AssignmentProblem, plan: Plan) -> list[Condition]:
    checker = _Checker(problem, plan)
    return [rule for rule in problem.wishes if not checker.kept(rule)]


class _Checker:
    def __init__(self, problem: AssignmentProblem, plan: Plan) -> None:
        self._problem, self._plan, self._words, self._nouns = problem, plan, Wording(problem), problem.nouns
        self._rows = [
            (str(row.get("item")), str(row.get("place"))) for row in plan.tables.get("assignments", [])
        ]
        self._homes, self._items = dict(self._rows), {item.name: item for item in problem.items}
        self._held: dict[str, list[Item]] = {place.name: [] for place in problem.places}
        for item, place in self._homes.items():
            if item in self._items and place in self._held:
                self._held[place].append(self._items[item])
        self._pairs = [
            (item, at, place) for at, place in enumerate(problem.places) for item in self._held[place.name]
        ]
        self._figures = self._counted()

    def faults(self) -> list[str]:
        found = list(self._names())
        for item, at, place in self._pairs:
            subject = (
                f"{self._nouns.items([item.name])} goes {self._nouns.on} {self._nouns.places([place.name])}"
            )
            found += [f"{subject}, {fault}." for fault in self._misfits(item, at, place)]
        for at, place in enumerate(self._problem.places):
            found += [*self._crowding(place), *self._totals(at, place)]
            for other in (self._problem.places[each] for each in place.neighbours if each > at):
                found += [
                    f"{self._nouns.items(pair)} are both wide, and stand side by side {self._nouns.on} "
                    f"{self._nouns.places([place.name, other.name])} at the same time."
                    for pair in self._wide_pairs(place.name, other.name)
                ]
        hard = [rule for rule in self._problem.rules if rule.penalty is None]
        found += [
            f"The rule that {clause(self._problem, rule)} is broken." for rule in hard if not self.kept(rule)
        ]
        return found or list(self._misreported())

    def kept(self, rule: Condition) -> bool:
        match rule.form:
            case "closed":
                spans = [span for name in rule.names[0] for item in self._held[name] for span in item.spans]
                return all(end <= rule.numbers[0] or start >= rule.numbers[1] for start, end in spans)
            case "next_to":
                return not any(self._wide_pairs(rule.names[0][0], rule.names[1][0]))
            case "at_most":
                return self._figures[rule.names[0][0]] <= rule.numbers[0] + 1e-6
            case "at_least":
                return self._figures[rule.names[0][0]] >= rule.numbers[0] - 1e-6
        return keeps(rule, self._homes)

    def _names(self) -> Iterator[str]:
        for item, place in self._rows:
            if item not in self._items:
                yield f'There is no {self._nouns.item} "{item}".'
            elif place not in self._held:
                yield (
                    f'{self._nouns.items([item])} goes {self._nouns.on} "{place}", '
                    f"and there is no such {self._nouns.place}."
                )
        for item, count in Counter(item for item, _ in self._rows).items():
            yield from [f"{self._nouns.items([item])} is placed {count} times."] * (count > 1)
        missing = self._items.keys() - self._homes.keys()
        admitted = {row.get("item") for row in self._plan.tables.get("unplaced", [])}
        if missing != admitted or bool(missing) != (self._plan.status == "partial"):
            yield f"The plan does not say rightly what it leaves out: {listed(sorted(missing)) or 'nothing'}."

    def _misfits(self, item: Item, at: int, place: Place) -> Iterator[str]:
        if item.frozen:
            yield from [f"but it has begun {self._nouns.on} {item.current}"] * (place.name != item.current)
            return
        if item.size and place.size and place.size.rank < item.size.rank:
            yield f"but its size is {item.size.name} and the most there is {place.size.name}"
        if place.kinds and not any(kind in place.kinds for kind in item.kinds):
            yield f"which takes only {listed(place.kinds, word='or')}"
        if place.groups and all(key(group) != key(item.group) for group in place.groups):
            yield f"which takes only {listed(place.groups, word='or')}"
        if lacking := [need for need in item.needs if need not in place.offers]:
            yield f"without {listed(lacking)}"
        kept = [feature for feature in place.offers if feature in self._problem.reserved]
        if kept and not any(feature in item.needs for feature in kept):
            yield f"which is kept for those who need it ({listed(kept)})"
        if not place.spare and any(
            each is not None and at not in each for each in (item.allowed, item.costs)
        ):
            yield "which is not listed for it"

    def _crowding(self, place: Place) -> Iterator[str]:
        held, buffer = self._held[place.name], self._problem.buffer
        if len(held) <= (spaces := place.limits.get("spaces", math.inf)):
            return
        for time in sorted({start for item in held for start, _ in item.spans}):
            there = [
                item.name for item in held if any(start <= time < end + buffer for start, end in item.spans)
            ]
            if len(there) > spaces:
                when = (
                    f" at {self._words.time(time)}" * self._problem.timed
                    + f", counting {duration(buffer)} between them" * bool(buffer)
                )
                yield (
                    f"{self._nouns.items(there)} are {self._nouns.on} "
                    f"{self._nouns.places([place.name])}{when}, "
                    f"and its limit is {self._words.limit('spaces', spaces)}."
                )

    def _totals(self, at: int, place: Place) -> Iterator[str]:
        held, name = self._held[place.name], self._nouns.places([place.name])
        for limit, total in (
            ("most", len(held)),
            ("capacity", sum(item.loads.get(at, item.load) for item in held)),
        ):
            if total > place.limits.get(limit, math.inf) + 1e-7:
                most = self._words.limit(limit, place.limits[limit])
                yield f"{name} has {self._words.limit(limit, total)}, and the limit is {most}."
        for base, count in Counter(item.base for item in held).items():
            yield from [f"{name} has {count} parts of {base}."] * (count > 1)

    def _wide_pairs(self, first: str, second: str) -> Iterator[list[str]]:
        for one, other in product(
            *([item for item in self._held[name] if item.wide] for name in (first, second))
        ):
            if any(max(a[0], b[0]) < min(a[1], b[1]) for a, b in product(one.spans, other.spans)):
                yield [one.name, other.name]

    def _counted(self) -> dict[str, float]:
        pairs, walks = self._pairs, self._problem.distances
        loads = [item.loads.get(at, item.load) for item, at, _ in pairs]
        each: dict[int, float] = {}
        for (_, at, _), load in zip(pairs, loads, strict=True):
            each[at] = each.get(at, 0) + load
        walked = sum(item.weight * walks[item.destination][at] for item, at, _ in pairs if walks)
        return {
            "cost": sum(
                (i.costs or {}).get(at, 0) + p.cost + p.rate * load
                for (i, at, p), load in zip(pairs, loads, strict=True)
            ),
            "distance": walked / (sum(item.weight for item, _, _ in pairs) or 1),
            "score": sum(item.scores.get(at, 0) for item, at, _ in pairs),
            "load": sum(loads),
            "placed": len(pairs),
            "left_out": len(self._items) - len(pairs),
            "overflow": sum(place.overflow for _, _, place in pairs),
            "changes": sum(bool(item.current) and item.current != place.name for item, _, place in pairs),
            "places": len(each),
            "balance": max(each.values(), default=0),
        }

    def _misreported(self) -> Iterator[str]:
        goal = self._problem.goal
        penalties = sum(rule.penalty or 0 for rule in self._problem.wishes if not self.kept(rule))
        true = self._figures | {
            "objective": self._figures[goal] + penalties * (-1 if goal in ("score", "placed") else 1)
        }
        for name, said in {**self._plan.figures, "objective": self._plan.objective}.items():
            if (
                said is None
                or name not in true
                or not math.isclose(said, true[name], rel_tol=1e-9, abs_tol=1e-5)
            ):
                yield f"The plan gives {name} as {said}, and it is {number(true.get(name, 0), 6)}."
