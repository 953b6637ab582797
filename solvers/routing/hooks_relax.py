"""The edits that loosen a routing problem's requirements."""

from collections.abc import Sequence
from dataclasses import replace

from ontology.classes.routing import forms, names
from ontology.classes.routing.problem import Condition, RoutingProblem
from ontology.classes.routing.rules import spoken
from ontology.classes.routing.stops import skills
from ontology.classes.routing.wording import Wording
from ontology.classes.shared.names import key, labels, told_apart
from ontology.classes.shared.names import label as as_name
from ontology.classes.shared.values import factor
from ontology.edits import AddRow, AddRule, DropRule, Edit, RemoveRow, SetCell, SetValue
from ontology.instance import Cell, Instance, Parameter, Rule, Table
from ontology.phrasing import CLOCK, DAY, counted, listed, number, plural
from ontology.queries import Requirement
from solvers.discrete.limits import said
from solvers.hooks import Change
from solvers.routing.hooks_requirements import (
    BREAK,
    END,
    FLEET,
    MAX_DURATION,
    MAX_STOPS,
    MAX_TRIPS,
    SERVED,
    START,
)


def relax(
    instance: Instance, problem: RoutingProblem, requirement: Requirement, amount: float | None
) -> Change | None:
    """Only rules, stops, gaps in a window and the break are ever dropped: a limit moves by an amount."""
    name, editor = requirement.name, _Editor(instance, problem)
    if rule := next((rule for rule in problem.rules if rule.name == name), None):
        if rule.column:
            return editor.without_cells(rule)
        if amount is None:
            return Change(f"no rule that {requirement.text}", [DropRule(name=name)])
        looser = Rule(name=name, text=forms.written(rule.form, most=rule.most + amount))
        clause = spoken(rule.model_copy(update={"most": rule.most + amount}), problem)
        return Change(f"the looser rule that {clause}", [AddRule(rule=looser)])
    if name == SERVED:
        return editor.without_unserved()
    if name == BREAK:
        return editor.shorter_break(amount)
    if requirement.about and name.endswith(".closed"):
        return editor.without_gaps(requirement.about[0])
    if amount is None:
        return None
    if requirement.about:
        return editor.wider_window(requirement.about[0], name.rpartition(".")[2], amount)
    if name == FLEET:
        return editor.more_vehicles(int(amount))
    return editor.longer_shift(name, amount) if name in (START, END) else editor.higher_limit(name, amount)


def leaving_out(problem: RoutingProblem, stops: Sequence[str]) -> list[Edit]:
    """The stops go, each with the other end of its pair, and so does what the rules say about them."""
    pairs = ([problem.stops[index].name for index in pair] for pair in problem.pairs)
    gone = dict.fromkeys([*stops, *(name for pair in pairs if set(pair) & set(stops) for name in pair)])
    made = {stop.name for stop in problem.stops if stop.made}
    edits: list[Edit] = [RemoveRow(table="stops", row=name) for name in gone if name not in made]
    keys = set(map(key, gone))
    for rule in {rule.name: rule for rule in problem.rules if not rule.column}.values():
        filled = forms.read(rule)
        held = zip(forms.blanks(filled.form), filled.names, strict=True)
        kept = [[n for n in own if blank == "VEHICLES" or key(n) not in keys] for blank, own in held]
        if kept == filled.names:
            continue
        if all(kept) and (filled.form not in ("together", "separate") or len(kept[0]) > 1):
            text = forms.rewritten(replace(filled, names=kept))
            edits.append(
                AddRule(rule=Rule(name=rule.name, text=text, words=rule.words, penalty=rule.penalty))
            )
        else:
            edits.append(DropRule(name=rule.name))
    return edits


class _Editor:
    def __init__(self, instance: Instance, problem: RoutingProblem) -> None:
        self._instance, self._problem, self._words = instance, problem, Wording(problem.units)
        self._noun, self._clock = problem.units.vehicle, "" if problem.units.standard else CLOCK
        self._stops, self._fleet = instance.tables["stops"], instance.tables.get("vehicles", Table())

    def without_unserved(self) -> Change | None:
        rows = self._instance.start_tables.get("unserved", [])
        needed = {stop.name: stop for stop in self._problem.stops if not stop.optional}
        left = [name for row in rows if (name := str(row["stop"])) in needed]
        if not left or not self._editable().issuperset(name for name in left if not needed[name].made):
            return None
        label = f"leaving out {listed([self._words.stop(name) for name in left], 3)}"
        return Change(label, leaving_out(self._problem, left))

    def without_cells(self, rule: Condition) -> Change | None:
        """For a rule that a column of the stops holds. What a running day has brought cannot be undone."""
        stops = [self._problem.stops[index].name for index in rule.stops]
        if rule.column in ("aboard", "out") or not self._editable().issuperset(stops):
            return None
        label, edits = f"no rule that {spoken(rule, self._problem)}", []
        needs = dict(zip(labels(self._stops, "name"), skills(self._stops, "needs"), strict=True))
        flag = f"needs.{rule.text.replace(' ', '_')}"
        for stop in stops:
            others = [skill for skill in needs[stop] if skill != rule.text and rule.column == "needs"]
            edits.append(_words(stop, rule.column, "; ".join(others) or names.NOTHING, label))
            edits += [_words(stop, flag, "no", label)] * (
                rule.column == "needs" and flag in self._stops.columns
            )
        return Change(label, edits)

    def without_gaps(self, stop: str) -> Change | None:
        label = f"{self._words.stop(stop)} staying open between its windows"
        return (
            Change(label, [_words(stop, "closed", names.NOTHING, label)])
            if stop in self._editable()
            else None
        )

    def shorter_break(self, amount: float | None) -> Change | None:
        shortest = min(vehicle.rest.length for vehicle in self._problem.vehicles if vehicle.rest)
        amount = shortest if amount is None else min(amount, shortest)
        label = (
            "no break" if amount == shortest else f"a break that is {self._words.duration(amount)} shorter"
        )
        edits = [
            *self._raised_parameter(BREAK, -amount, "min", label),
            *self._raised_cells(BREAK, -amount, "min", label),
        ]
        return Change(label, list(filter(None, edits))) if all(edits) else None

    def wider_window(self, stop: str, side: str, amount: float) -> Change | None:
        way = "closing {} later" if side == "latest" else "opening {} earlier"
        label = f"the window of {self._words.stop(stop)} {way.format(self._words.duration(amount))}"
        edit = self._moved_window(stop, side, amount if side == "latest" else -amount, label)
        return Change(label, [edit]) if edit else None

    def more_vehicles(self, count: int) -> Change | None:
        if count > len(self._problem.stops):
            return None
        label = f"{number(count)} more {self._noun if count == 1 else plural(self._noun)}"
        edits = self._raised_parameter(FLEET, count, "", label)
        rows = self._fleet.rows()
        if len(rows) > 1 or (rows and ("count" in rows[0] or not edits)):
            row = max(rows, key=lambda row: [v for k, v in row.items() if k.startswith("capacity.")])
            label += f" like {as_name(row.get('name')) or 'the largest'}" * (len(rows) > 1)
            extra: dict[str, Cell] = {"name": f"extra {self._noun}", "count": count}
            edits.append(AddRow(table="vehicles", cells=row | extra, source=said(label)))
        return Change(label, edits)

    def longer_shift(self, name: str, amount: float) -> Change | None:
        later, problem = name == END, self._problem
        label = ("finishing {} later" if later else "leaving {} earlier").format(self._words.duration(amount))
        if later and self._clock and any((v.end or 0) + amount - v.start >= DAY for v in problem.vehicles):
            return None
        if not later and amount > min(vehicle.start for vehicle in problem.vehicles):
            return None
        change = amount if later else -amount
        cells = self._raised_cells(name.removeprefix("vehicles."), change, self._clock, label)
        edits = [*self._raised_parameter(name, change, self._clock, label), *cells]
        side, opened = "latest" if later else "earliest", len(edits)
        for base, place in enumerate((problem.depot, *problem.bases)):
            own = (v for v in problem.vehicles if base == (v.destination if later else v.origin))
            hours, times = (
                getattr(place, side),
                [t for v in own if (t := v.end if later else v.start) is not None],
            )
            spare = (
                (hours - max(times) if later else min(times) - hours)
                if hours is not None and times
                else amount
            )
            if (moved := amount - max(spare, 0)) > 0:
                edits.append(self._moved_window(place.name, side, moved if later else -moved, label))
        label += ", with the depot open then" * (len(edits) > opened)
        return Change(label, list(filter(None, edits))) if edits and all(edits) else None

    def higher_limit(self, name: str, amount: float) -> Change | None:
        words, units, measure = self._words, self._problem.units, name.removeprefix(names.CAPACITY)
        if measure in units.loads:
            label, unit = f"{words.load(measure, amount)} more in each {self._noun}", units.loads[measure]
        elif name == MAX_STOPS:
            label, unit = f"{counted(amount, 'stop')} more on each route", ""
        elif name == MAX_TRIPS:
            label, unit = f"{counted(amount, 'trip')} more for each {self._noun}", ""
        elif name == MAX_DURATION:
            label, unit = f"{words.duration(amount)} more on each route", "min"
        else:
            label, unit = f"{words.distance(amount)} more on each route", "km"
        cells = self._raised_cells(name.removeprefix("vehicles."), amount, unit, label)
        edits = [*self._raised_parameter(name, amount, unit, label), *cells]
        for rule, filled in forms.of_the_fleet(self._instance):
            if name == f"vehicles.{filled.form}":
                text = forms.rewritten(replace(filled, numbers=[filled.numbers[0] + amount]))
                edits.append(AddRule(rule=Rule(name=rule.name, text=text)))
        return Change(label, list(filter(None, edits))) if all(edits) else None

    def _raised_parameter(self, name: str, amount: float, unit: str, label: str) -> list[Edit]:
        given = self._instance.parameters.get(name)
        if given is None:
            return []
        value = round(float(given.value) + amount * factor(unit, given.unit, name), 9)
        return [SetValue(name=name, to=Parameter(value=value, unit=given.unit, source=said(label)))]

    def _raised_cells(self, column: str, amount: float, unit: str, label: str) -> list[Edit | None]:
        """None stands for a cell that no edit can single out."""
        own, called = (
            self._fleet.units.get(column, ""),
            self._fleet.columns.get("name", [None] * len(self._fleet)),
        )
        edits: list[Edit | None] = []
        for name, cell in zip(called, self._fleet.columns.get(column, []), strict=False):
            if cell is not None:
                value = round(float(cell) + amount * factor(unit, own, column), 9)
                to = Parameter(value=value, unit=own, source=said(label))
                alone = isinstance(name, str) and called.count(name) == 1
                edits.append(
                    SetCell(table="vehicles", row=str(name), column=column, to=to) if alone else None
                )
        return edits

    def _moved_window(self, stop: str, side: str, change: float, label: str) -> Edit | None:
        if stop not in self._editable():
            return None
        cells = self._stops.rows()[self._stops.columns["name"].index(stop)]
        own = next(getattr(site, side) for site in self._problem.sites if site.name == stop)
        side += "2" * (side == "latest" and "latest2" in cells)
        value = float(cells.get(side) or (own or 0) % DAY) + change
        if value < 0 or (self._clock and abs(change) >= DAY):
            return None
        to = Parameter(value=value, unit=self._stops.units.get(side, self._clock), source=said(label))
        return SetCell(table="stops", row=stop, column=side, to=to)

    def _editable(self) -> set[str]:
        """An edit finds rows by the name in the user's file, which two orders at one place share."""
        places, made = names.places(self._stops), labels(self._stops, "made_for")
        own = [place for place, owner in zip(places, made, strict=True) if not owner]
        shared = {old for old, new in zip(own, told_apart(own), strict=True) if old != new}
        rows = zip(self._stops.columns.get("name", []), places, made, strict=False)
        return {
            name for name, place, owner in rows if isinstance(name, str) and place not in shared and not owner
        }


def _words(stop: str, column: str, text: str, label: str) -> Edit:
    return SetCell(table="stops", row=stop, column=column, to=Parameter(value=text, source=said(label)))
