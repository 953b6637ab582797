"""A routing problem's requirements: their names, their words, and the edits that loosen them."""

import math
from collections.abc import Callable, Iterator, Sequence

from ontology.classes.routing import names
from ontology.classes.routing.problem import RoutingProblem
from ontology.classes.routing.rules import TOTALS, spoken, written
from ontology.classes.routing.values import factor
from ontology.classes.routing.wording import KM_PER_MILE, Wording
from ontology.edits import AddRow, AddRule, DropRule, Edit, RemoveRow, SetCell, SetValue
from ontology.instance import Cell, Instance, Parameter, Rule, Source, Table
from ontology.phrasing import CLOCK, DAY, counted, listed, number, plural
from ontology.queries import Requirement
from solvers.hooks import Change

SERVED, FLEET, START, END = "stops.served", "vehicles.count", "vehicles.start", "vehicles.end"
MAX_DURATION, MAX_DISTANCE, MAX_STOPS = "vehicles.max_duration", "vehicles.max_distance", "vehicles.max_stops"


def window(stop: str, side: str) -> str:
    """The name of one side of a stop's window: "earliest" or "latest"."""
    return f"stops.{stop}.{side}"


def requirements(instance: Instance, problem: RoutingProblem) -> list[Requirement]:
    found = [Requirement(name=SERVED, text="every stop is served", work=True)]
    for name, text, step in _shared(problem):
        source = instance.parameters[name].source if name in instance.parameters else None
        words = source.text if source and source.kind == "words" else ""
        assumed = ", as was assumed" * bool(source and source.kind == "default")
        found.append(Requirement(name=name, text=text + assumed, words=words, step=step))
    for rule in problem.rules:
        if rule.penalty is None:
            about = [*(problem.stops[index].name for index in rule.stops), *rule.vehicles]
            text, total = spoken(rule, problem), 1 if rule.form in TOTALS else None
            found.append(Requirement(name=rule.name, text=text, words=rule.words, about=about, step=total))
    return [*found, *_windows(problem)]


def _shared(problem: RoutingProblem) -> Iterator[tuple[str, str, float]]:
    words, noun, fleet = Wording(problem.units), problem.units.vehicle, problem.vehicles
    first = fleet[0]

    def spread(values: Sequence[float | None], write: Callable[[float], str]) -> str:
        return listed([write(value) for value in sorted({v for v in values if v is not None})], 3, "or")

    if not problem.unlimited_fleet:
        yield FLEET, f"there {'is' if len(fleet) == 1 else 'are'} {words.vehicles(len(fleet))}", 1
    if ends := spread([vehicle.end for vehicle in fleet], words.time):
        yield END, f"each {noun} is back by {ends}", 1
    for measure in problem.units.loads:
        sizes = [vehicle.capacity[measure] for vehicle in fleet if measure in vehicle.capacity]
        whole = all(stop.loads[measure] % 1 == 0 for stop in problem.stops)
        step = 1 if whole or not max(sizes) else min(1, 10 ** (math.floor(math.log10(max(sizes))) - 2))
        most = listed([words.load(measure, size) for size in sorted(set(sizes))], 3, "or")
        yield names.CAPACITY + measure, f"each {noun} carries at most {most}", step
    if first.max_duration is not None:
        yield MAX_DURATION, f"each route takes at most {words.duration(first.max_duration)}", 1
    if first.max_distance is not None:
        step = KM_PER_MILE if problem.units.length == "mi" else 1
        yield MAX_DISTANCE, f"each route is at most {words.distance(first.max_distance)} long", step
    if first.max_stops is not None:
        yield MAX_STOPS, f"each route has at most {counted(first.max_stops, 'stop')}", 1
    if any(v.start for v in fleet) and (ends or any(stop.latest is not None for stop in problem.stops)):
        yield START, f"no {noun} leaves before {spread([vehicle.start for vehicle in fleet], words.time)}", 1


def _windows(problem: RoutingProblem) -> Iterator[Requirement]:
    words = Wording(problem.units)
    for stop in problem.stops:
        for side, time, verb in (
            ("latest", stop.latest, "by"),
            ("earliest", stop.earliest or None, "no sooner than"),
        ):
            if time is not None:
                text = f"{words.stop(stop.name)} is served {verb} {words.time(time)}"
                yield Requirement(name=window(stop.name, side), text=text, about=[stop.name], step=1)


def relax(
    instance: Instance, problem: RoutingProblem, requirement: Requirement, amount: float | None
) -> Change | None:
    """Only rules and stops are ever dropped: a limit moves by an amount."""
    name, editor = requirement.name, _Editor(instance, problem)
    if rule := next((rule for rule in problem.rules if rule.name == name), None):
        if amount is None:
            return Change(f"no rule that {requirement.text}", [DropRule(name=name)])
        looser = Rule(name=name, text=written(rule.form, most=rule.most + amount))
        clause = spoken(rule.model_copy(update={"most": rule.most + amount}), problem)
        return Change(f"the looser rule that {clause}", [AddRule(rule=looser)])
    if name == SERVED:
        return editor.without_unserved()
    if amount is None:
        return None
    if requirement.about:
        return editor.wider_window(requirement.about[0], name.rpartition(".")[2], amount)
    if name == FLEET:
        return editor.more_vehicles(int(amount))
    return editor.longer_shift(name, amount) if name in (START, END) else editor.higher_limit(name, amount)


def leaving_out(problem: RoutingProblem, stops: Sequence[str]) -> list[Edit]:
    """The stops go, and so does what the rules say about them."""
    edits: list[Edit] = [RemoveRow(table="stops", row=name) for name in stops]
    for rule in problem.rules:
        rest = [name for index in rule.stops if (name := problem.stops[index].name) not in stops]
        if len(rest) == len(rule.stops):
            continue
        if rest and rule.form in ("on", "not_on", "serve"):
            text = written(rule.form, rest, rule.vehicles)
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
        rows = self._instance.start.tables.get("unserved", []) if self._instance.start else []
        left = [str(row["stop"]) for row in rows]
        if not left or not self._editable().issuperset(left):
            return None
        label = f"leaving out {listed([self._words.stop(name) for name in left], 3)}"
        return Change(label, leaving_out(self._problem, left))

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
            label += f" like {names.label(row.get('name')) or 'the largest'}" * (len(rows) > 1)
            extra: dict[str, Cell] = {"name": f"extra {self._noun}", "count": count}
            edits.append(AddRow(table="vehicles", cells=row | extra, source=_source(label)))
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
        hours = problem.depot.latest if later else problem.depot.earliest
        times = [time for v in problem.vehicles if (time := v.end if later else v.start) is not None]
        beyond = 0 if hours is None else max(times) + amount - hours if later else hours - min(times) + amount
        if beyond > 0:
            side, moved = "latest" if later else "earliest", min(beyond, amount)
            edits.append(self._moved_window(problem.depot.name, side, moved if later else -moved, label))
            label += ", with the depot open then"
        return Change(label, list(filter(None, edits))) if all(edits) else None

    def higher_limit(self, name: str, amount: float) -> Change | None:
        words, units, measure = self._words, self._problem.units, name.removeprefix(names.CAPACITY)
        if measure in units.loads:
            label, unit = f"{words.load(measure, amount)} more in each {self._noun}", units.loads[measure]
        elif name == MAX_STOPS:
            label, unit = f"{counted(amount, 'stop')} more on each route", ""
        elif name == MAX_DURATION:
            label, unit = f"{words.duration(amount)} more on each route", "min"
        else:
            label, unit = f"{words.distance(amount)} more on each route", "km"
        cells = self._raised_cells(name.removeprefix("vehicles."), amount, unit, label)
        edits = [*self._raised_parameter(name, amount, unit, label), *cells]
        return Change(label, list(filter(None, edits))) if all(edits) else None

    def _raised_parameter(self, name: str, amount: float, unit: str, label: str) -> list[Edit]:
        given = self._instance.parameters.get(name)
        if given is None:
            return []
        value = round(float(given.value) + amount * factor(unit, given.unit, name), 9)
        return [SetValue(name=name, to=Parameter(value=value, unit=given.unit, source=_source(label)))]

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
                to = Parameter(value=value, unit=own, source=_source(label))
                alone = isinstance(name, str) and called.count(name) == 1
                edits.append(
                    SetCell(table="vehicles", row=str(name), column=column, to=to) if alone else None
                )
        return edits

    def _moved_window(self, stop: str, side: str, change: float, label: str) -> Edit | None:
        if stop not in self._editable():
            return None
        value = float(self._stops.columns[side][self._stops.columns["name"].index(stop)] or 0) + change
        if value < 0 or (self._clock and abs(change) >= DAY):
            return None
        to = Parameter(value=value, unit=self._stops.units.get(side, self._clock), source=_source(label))
        return SetCell(table="stops", row=stop, column=side, to=to)

    def _editable(self) -> set[str]:
        """An edit finds rows by the name in the user's file, which two orders at one place share."""
        places = names.places(self._stops)
        shared = {old for old, new in zip(places, names.told_apart(places), strict=True) if old != new}
        called = self._stops.columns.get("name", [])
        return {
            n for n, place in zip(called, places, strict=False) if isinstance(n, str) and place not in shared
        }


def _source(label: str) -> Source:
    return Source(kind="words", text=label)
