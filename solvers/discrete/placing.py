"""The hooks of a plan that puts each item on one place, through the rules of `PLACINGS`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ontology.classes.shared.names import Index, article, label
from ontology.classes.shared.rules import PLACINGS, Condition, Nouns
from ontology.edits import AddRule, Edit, RemoveRow
from ontology.errors import InputError
from ontology.instance import Rule
from ontology.phrasing import counted, listed, plural
from ontology.plan import Fact, Plan, Row
from ontology.queries import Decision, DecisionKind, Slot
from ontology.tables import Sheet
from ontology.tables.cells import has_value
from solvers.discrete.limits import rules_without, text_of
from solvers.hooks import Change, Decisions, Given, Tables

Problem = TypeVar("Problem")
_MOST_MOVES = 4


@dataclass(frozen=True)
class Things:
    nouns: Nouns
    items: list[str]
    places: list[str]
    rules: list[Condition] = field(default_factory=list)
    shared: bool = True
    """Whether a place can take several items."""


@dataclass(frozen=True)
class Placing(Generic[Problem]):
    """`differences` and `read` are for `Plans`, and `hooks` gives `Decisions`."""

    things: Callable[[Problem], Things]
    table: str
    """The plan's, with a row for each item that is placed."""
    item: str = "item"
    place: str = "place"
    source: str = "items"
    """The instance's table of items."""

    def homes(self, tables: Tables) -> dict[str, str]:
        return {str(row.get(self.item)): str(row.get(self.place)) for row in tables.get(self.table, [])}

    def tables(self, homes: dict[str, str]) -> Tables:
        rows: list[Row] = [{self.item: item, self.place: place} for item, place in homes.items()]
        return {self.table: rows}

    def hooks(self) -> Decisions[Problem]:
        return Decisions(self.kinds, self.holds, self.pin, self.move)

    def kinds(self, problem: Problem, plan: Plan) -> list[DecisionKind]:
        things = self.things(problem)
        nouns = things.nouns
        item, place = Slot(label=nouns.item, names=things.items), Slot(label=nouns.place, names=things.places)
        one, where, two = article(nouns.item), article(nouns.place), f"two {plural(nouns.item)}"
        together = DecisionKind(
            name="together", label=f"{two} share {where}", slots=[item, item], by_hand=True
        )
        return [
            DecisionKind(
                name="on", label=f"{one} goes {nouns.on} {where}", slots=[item, place], by_hand=True
            ),
            *[together] * things.shared,
            DecisionKind(name="swap", label=f"{two} swap places", slots=[item, item], by_hand=True),
            DecisionKind(name="placed", label=f"{one} is given {where}", slots=[item]),
            DecisionKind(name="used", label=f"{where} is used", slots=[place]),
        ]

    def holds(self, problem: Problem, plan: Plan, decision: Decision) -> bool:
        homes, first, last = self.homes(plan.tables), decision.names[0], decision.names[-1]
        return {
            "on": homes.get(first) == last,
            "together": first in homes and homes[first] == homes.get(last),
            "placed": first in homes,
            "used": first in homes.values(),
        }.get(decision.kind, False)

    def pin(self, problem: Problem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
        things, first = self.things(problem), decision.names[0]
        if decision.kind == "placed" and not wanted:
            placings = [rule for rule in things.rules if rule.form in PLACINGS and first in rule.items]
            edits = [RemoveRow(table=self.source, row=first), *rules_without([first], placings, PLACINGS)]
            return [Change(f"{things.nouns.items([first])} is left out", edits)]
        rules = self._rules(things, self.homes(plan.tables), decision, wanted)
        clauses = listed([rule.name for rule in rules])
        if decision.kind in ("on", "together") and not wanted:
            # Leaving it out would keep the rule too.
            rules.append(_rule(things, "place", [first] if decision.kind == "on" else decision.names))
        return [Change(clauses, [AddRule(rule=rule) for rule in rules])]

    def move(self, problem: Problem, plan: Plan, decision: Decision) -> Given:
        things, homes = self.things(problem), self.homes(plan.tables)
        moves = self._moves(things, homes, decision)
        # One name for each item, so that moving it again replaces the rule.
        edits: list[Edit] = [
            AddRule(rule=Rule(name=f"by hand: {item}", text=_rule(things, "on", [item], [place]).text))
            for item, place in moves.items()
        ]
        notes = ["The plan does that already."] * self.holds(problem, plan, decision)
        return Given(self.tables(homes | moves), edits, notes)

    def differences(self, problem: Problem, before: Plan, after: Plan) -> list[Fact]:
        things, was, now = self.things(problem), self.homes(before.tables), self.homes(after.tables)
        nouns, texts = things.nouns, []
        if gained := [f"{nouns.items([i])} {nouns.on} {nouns.places([now[i]])}" for i in now if i not in was]:
            texts.append(f"The plan now puts {listed(gained, _MOST_MOVES)}.")
        if lost := [item for item in things.items if item in was and item not in now]:
            texts.append(f"The plan now leaves out {nouns.items(lost)}.")
        if moves := [
            f"{nouns.items([item])} from {nouns.places([was[item]])} to {nouns.places([place])}"
            for item, place in now.items()
            if was.get(item, place) != place
        ]:
            lead = f"{counted(len(moves), nouns.item)} change{'s' * (len(moves) == 1)} {nouns.place}"
            texts.append(f"{lead}: {listed(moves, _MOST_MOVES)}.")
        return [Fact(role="decision", text=text) for text in texts or [f"No {nouns.item} moves."]]

    def read(self, problem: Problem, sheet: Sheet) -> Given:
        """The two columns are known by their cells. A cell may list several items."""
        things = self.things(problem)
        nouns = things.nouns
        items, places = Index(things.items, nouns.item), Index(things.places, nouns.place)
        shape = f"Give a row for each {nouns.item}, with its {nouns.place}."
        first = column_of(sheet, items, shape)
        second = column_of(sheet, places, shape, first)
        rows: list[Row] = []
        strangers = []
        for row in (row for row in sheet.rows if has_value(row[first]) and has_value(row[second])):
            place = places.find(label(row[second]))
            strangers += [label(row[second])] * (place is None)
            for name in items.parts(row[first]):
                if (item := items.find(name)) is None:
                    strangers.append(name)
                elif place is not None:
                    rows.append({self.item: items.names[item], self.place: places.names[place]})
        return Given({self.table: rows}, notes=left_out(sheet, strangers))

    def _rules(self, things: Things, homes: dict[str, str], decision: Decision, wanted: bool) -> list[Rule]:
        if decision.kind == "swap":
            moves = self._moves(things, homes, decision)
            return [_rule(things, "on", [item], [place]) for item, place in moves.items()]
        _require_two(things, decision)
        forms = {"on": ("not_on", "on"), "together": ("not_with", "with"), "used": ("do_not_use", "use")}
        form = forms.get(decision.kind, ("", "place"))[wanted]
        return [_rule(things, form, *([name] for name in decision.names))]

    def _moves(self, things: Things, homes: dict[str, str], decision: Decision) -> dict[str, str]:
        first, second = decision.names
        if decision.kind == "on":
            return {first: second}
        _require_two(things, decision)
        pairs = [(first, second), (second, first)] if decision.kind == "swap" else [(first, second)]
        for _, other in pairs:
            if other not in homes:
                raise InputError(f"{other} has no {things.nouns.place}. Give it one first.")
        return {item: homes[other] for item, other in pairs}


def column_of(sheet: Sheet, known: Index, remedy: str, taken: int | None = None) -> int:
    """The column with the most cells that hold these names. A header that has their noun breaks a tie."""
    counts = Counter(
        at
        for row in sheet.rows
        for at, cell in enumerate(row)
        if at != taken and any(known.find(name) is not None for name in known.parts(cell))
    )
    if not counts:
        raise InputError(f"{sheet.origin} has no column that names the {plural(known.noun)}. {remedy}")
    return max(counts, key=lambda at: (counts[at], known.noun in sheet.headers[at].lower(), -at))


def left_out(sheet: Sheet, strangers: list[str]) -> list[str]:
    """The note on names in a user's plan that the problem lacks."""
    names = list(dict.fromkeys(strangers))
    subject = f"{counted(len(names), 'name')} that the problem lacks"
    return [f"{sheet.origin} has {subject}, which I left out: {listed(names)}."] * bool(names)


def _require_two(things: Things, decision: Decision) -> None:
    if decision.kind in ("together", "swap") and len(set(decision.names)) == 1:
        raise InputError(f"{decision.names[0]} is named twice. Name two {plural(things.nouns.item)}.")


def _rule(things: Things, form: str, *names: list[str]) -> Rule:
    rule = Condition(Rule(name=form, text=""), form, list(names), [])
    return Rule(name=things.nouns.clause(rule), text=text_of(rule, PLACINGS))
