"""The CP-SAT model of a whole problem, or of some items while the others stay where they are."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from ortools.sat.python import cp_model

from ontology.classes.shared.rules import CAPS, Condition
from solvers.assignment.options import LINEAR, Homes, Options
from solvers.discrete.placing_model import enforce
from solvers.discrete.sat import Values, hint, in_order
from solvers.discrete.spans import crowds

_sum = cp_model.LinearExpr.weighted_sum


class Formulation:
    """`free` has the places that each item may move to. With `full`, none of these is left out."""

    def __init__(self, options: Options, free: Mapping[int, Sequence[int]], homes: Homes, full: bool) -> None:
        self._options, self._problem, self._free, self._homes, self._full = (
            options,
            options.problem,
            free,
            homes,
            full,
        )
        model = self.model = cp_model.CpModel()
        self._chosen: list[dict[int, Any]] = []
        self._on: list[dict[int, Any]] = [{} for _ in self._problem.places]
        self._broken: list[tuple[float, Any]] = []
        self._figures: dict[str, tuple[Any, int]] = {}
        self.tail = 0
        """The most by which the stages after the goal's can move the objective."""
        true = model.new_constant(1)
        for at, home in enumerate(homes):
            own = {place: model.new_bool_var("") for place in free[at]} if at in free else {}
            self._chosen.append(own if at in free or home is None else {home: true})
            for place, literal in self._chosen[at].items():
                self._on[place][at] = literal
        self._touched = {place for places in free.values() for place in places}
        self._one_place_each()
        self._copies_apart()
        for place in sorted(self._touched):
            self._spaces(place)
            self._totals(place)
        self._neighbours()
        self._rules()

    def minimise(self) -> tuple[list[Any], list[int], float]:
        """Gives the stages up to the goal's, their weights, and how many of the last make one unit."""
        stages, goal, per_unit = list[tuple[Any, int]](), 0, 1.0
        for stage in self._problem.stages():
            fine = 100 if any(times % 1 for times in [*stage.values(), *(p for p, _ in self._broken)]) else 1
            terms = [(round(times * fine), *self._figure(name)) for name, times in stage.items()]
            if self._problem.goal in stage:
                goal, per_unit = len(stages), fine * self._per_unit(self._problem.goal)
                terms += [(round(penalty * per_unit), literal, 1) for penalty, literal in self._broken]
            stages.append(
                (
                    sum(times * term for times, term, _ in terms),
                    sum(abs(times) * span for times, _, span in terms),
                )
            )
        weights = in_order([span for _, span in stages], needed=goal + 1)
        self.model.minimize(sum(weight * term for weight, (term, _) in zip(weights, stages, strict=False)))
        self.tail = sum(
            weight * span for weight, (_, span) in list(zip(weights, stages, strict=False))[goal + 1 :]
        )
        return [term for term, _ in stages[: goal + 1]], weights[: goal + 1], per_unit

    def start_from(self, homes: Homes) -> None:
        hint(
            self.model,
            (
                (literal, homes[at] == place)
                for at in self._free
                for place, literal in self._chosen[at].items()
            ),
        )

    def homes(self, values: Values) -> Homes:
        found = list(self._homes)
        for at in self._free:
            found[at] = next(
                (place for place, literal in self._chosen[at].items() if values.boolean_value(literal)), None
            )
        return found

    def _one_place_each(self) -> None:
        for at in self._free:
            add = (
                self.model.add_exactly_one
                if self._full or at in self._options.required
                else self.model.add_at_most_one
            )
            add(self._chosen[at].values())

    def _copies_apart(self) -> None:
        for copies in self._options.copies:
            for place in {place for at in copies for place in self._free.get(at, ())}:
                self.model.add_at_most_one(self._on[place][at] for at in copies if at in self._on[place])

    def _spaces(self, place: int) -> None:
        literals, items = self._on[place], self._problem.items
        spaces = int(self._problem.places[place].limits.get("spaces", len(literals)))
        for _, crowd in crowds({at: items[at].spans for at in literals}, self._problem.buffer):
            if len(crowd) <= spaces or self._free.keys().isdisjoint(crowd):
                continue
            if spaces == 1:
                self.model.add_at_most_one(literals[at] for at in crowd)
            else:
                self.model.add(sum(literals[at] for at in crowd) <= spaces)

    def _totals(self, place: int) -> None:
        literals, (loads, capacities) = self._on[place], self._options.room
        if (most := self._problem.places[place].limits.get("most")) is not None:
            self.model.add(sum(literals.values()) <= int(most))
        if capacities[place] is not None:
            self.model.add(
                _sum(list(literals.values()), loads[list(literals), place].tolist()) <= capacities[place]
            )

    def _neighbours(self) -> None:
        for place, each in enumerate(self._problem.places):
            for other in each.neighbours:
                if place < other and {place, other} & self._touched:
                    self._wide_apart(place, other, [])

    def _wide_apart(self, first: int, second: int, when: list[Any]) -> None:
        items, both = self._problem.items, (self._on[first], self._on[second])
        single = all(self._problem.places[place].limits.get("spaces") == 1 for place in (first, second))
        for _, crowd in crowds({at: items[at].spans for side in both for at in side if items[at].wide}, 0):
            left, right = ([side[at] for at in crowd if at in side] for side in both)
            if left and right and single and not when:
                self.model.add_at_most_one([*left, *right])
            elif left and right:
                taken = self.model.new_bool_var("")
                self.model.add_bool_and([~each for each in left]).only_enforce_if([~taken, *when])
                self.model.add_bool_and([~each for each in right]).only_enforce_if([taken, *when])

    def _rules(self) -> None:
        items, places = self._problem.items, self._problem.places
        named = {
            item.name: {places[place].name: literal for place, literal in chosen.items()}
            for item, chosen in zip(items, self._chosen, strict=True)
            if self._options.entangled
        }
        for rule in self._problem.rules if self._options.entangled else ():
            when = []
            if rule.penalty is not None:
                self._broken.append((rule.penalty, self.model.new_bool_var("")))
                when = [~self._broken[-1][1]]
            if rule.form == "closed":
                taken = [
                    named[items[at].name].get(name)
                    for at in self._options.closed(rule)
                    for name in rule.names[0]
                ]
                self.model.add_bool_and([~each for each in taken if each is not None]).only_enforce_if(when)
            elif rule.form == "next_to":
                first, second = (self._options.place_at[names[0]] for names in rule.names)
                self._wide_apart(first, second, when)
            elif rule.form in CAPS:
                self._cap(rule, when)
            else:
                enforce(self.model, rule, named, when)

    def _cap(self, rule: Condition, when: list[Any]) -> None:
        name, way = rule.names[0][0], 1 if rule.form == "at_most" else -1
        most = math.floor(way * rule.numbers[0] * self._per_unit(name) + 1e-6)
        self.model.add(way * self._figure(name)[0] <= most).only_enforce_if(when)

    def _per_unit(self, name: str) -> float:
        return 1 if name == "places" else self._options.scaled(name)[1]

    def _figure(self, name: str) -> tuple[Any, int]:
        """Its expression, and the most by which that can vary."""
        if name not in self._figures:
            if name == "left_out" and self._full:
                self._figures[name] = (0, 0)
            elif name == "wishes":
                self._figures[name] = (sum(literal for _, literal in self._broken), len(self._broken))
            elif name in (*LINEAR, "left_out"):
                self._figures[name] = self._linear(name)
            else:
                self._figures[name] = self._used() if name == "places" else self._heaviest()
        return self._figures[name]

    def _linear(self, name: str) -> tuple[Any, int]:
        values, span, fixed = self._options.scaled(name)[0], 0, 0
        literals, factors = list[Any](), list[int]()
        for at, chosen in enumerate(self._chosen):
            if at not in self._free:
                fixed += sum(int(values[at, place]) for place in chosen)
                continue
            row = values[at, list(chosen)].tolist()
            literals += chosen.values()
            factors += row
            span += max(0, *row, 0) - min(0, *row, 0)
        return _sum(literals, factors) + fixed, span

    def _used(self) -> tuple[Any, int]:
        used = []
        for literals in filter(None, self._on):
            used.append(self.model.new_bool_var(""))
            self.model.add_max_equality(used[-1], literals.values())
        return sum(used), len(used)

    def _heaviest(self) -> tuple[Any, int]:
        loads = self._options.scaled("balance")[0]
        span = int(loads.max(axis=1).sum())
        most = self.model.new_int_var(0, span, "")
        totals = [
            _sum(list(on.values()), loads[list(on), place].tolist()) for place, on in enumerate(self._on)
        ]
        self.model.add_max_equality(most, totals)
        return most, span
