"""A routing problem's requirements: their names and their words."""

import math
from collections.abc import Callable, Iterator, Sequence

from ontology.classes.routing import names
from ontology.classes.routing.problem import GOALS, RoutingProblem
from ontology.classes.routing.rules import spoken
from ontology.classes.routing.wording import KM_PER_MILE, Wording
from ontology.instance import Instance, Table
from ontology.phrasing import counted, listed
from ontology.queries import Requirement

SERVED, FLEET, START, END = "stops.served", "vehicles.count", "vehicles.start", "vehicles.end"
MAX_DURATION, MAX_DISTANCE, MAX_STOPS = "vehicles.max_duration", "vehicles.max_distance", "vehicles.max_stops"
MAX_TRIPS, BREAK = "vehicles.max_trips", "break.length"


def window(stop: str, side: str) -> str:
    """The name of one side of a stop's window: "earliest", "latest", or "closed" for its gaps."""
    return f"stops.{stop}.{side}"


def requirements(instance: Instance, problem: RoutingProblem) -> list[Requirement]:
    some = " that is not optional" * any(stop.optional for stop in problem.stops)
    found = {SERVED: Requirement(name=SERVED, text=f"every stop{some} is served", work=True)}
    for name, text, step in _shared(instance, problem):
        source = instance.parameters[name].source if name in instance.parameters else None
        words = source.text if source and source.kind == "words" else ""
        assumed = ", as was assumed" * bool(source and source.kind == "default")
        found[name] = Requirement(name=name, text=text + assumed, words=words, step=step)
    about: dict[str, dict[str, None]] = {}
    for rule in (rule for rule in problem.rules if rule.penalty is None):
        stops = (problem.stops[index].name for index in (*rule.stops, *rule.others))
        about.setdefault(rule.name, {}).update(dict.fromkeys([*stops, *rule.vehicles]))
    for rule in {rule.name: rule for rule in problem.rules if rule.name in about}.values():
        text, least = spoken(rule, problem), 1 if rule.form in GOALS else None
        found[rule.name] = Requirement(
            name=rule.name, text=text, words=rule.words, about=[*about[rule.name]], step=least
        )
    return [*found.values(), *_windows(problem)]


def _shared(instance: Instance, problem: RoutingProblem) -> Iterator[tuple[str, str, float]]:
    words, noun, fleet = Wording(problem.units), problem.units.vehicle, problem.vehicles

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
    if most := spread([vehicle.max_duration for vehicle in fleet], words.duration):
        yield MAX_DURATION, f"each route takes at most {most}", 1
    if most := spread([vehicle.max_distance for vehicle in fleet], words.distance):
        yield (
            MAX_DISTANCE,
            f"each route is at most {most} long",
            KM_PER_MILE if problem.units.length == "mi" else 1,
        )
    if most := spread([vehicle.max_stops for vehicle in fleet], lambda stops: counted(stops, "stop")):
        yield MAX_STOPS, f"each route has at most {most}", 1
    if MAX_TRIPS in instance.parameters or "max_trips" in instance.tables.get("vehicles", Table()).columns:
        most = spread([vehicle.reloads + 1 for vehicle in fleet], lambda trips: counted(trips, "trip"))
        yield MAX_TRIPS, f"each {noun} makes at most {most}", 1
    if rests := list(dict.fromkeys(words.rest(vehicle.rest) for vehicle in fleet if vehicle.rest)):
        yield BREAK, f"there is {listed(rests, 2, 'or')}", 5
    if any(v.start for v in fleet) and (ends or any(stop.latest is not None for stop in problem.stops)):
        yield START, f"no {noun} leaves before {spread([vehicle.start for vehicle in fleet], words.time)}", 1


def _windows(problem: RoutingProblem) -> Iterator[Requirement]:
    words = Wording(problem.units)
    done = {stop for vehicle in problem.vehicles if vehicle.underway for stop in vehicle.underway.done}
    for stop in (stop for index, stop in enumerate(problem.stops) if stop.has_window and index not in done):
        called = words.stop(stop.name)
        for side, time, verb in (
            ("latest", stop.deadline, "by"),
            ("earliest", stop.earliest or None, "no sooner than"),
        ):
            if time is not None:
                text = f"{called} is served {verb} {words.time(time)}"
                yield Requirement(name=window(stop.name, side), text=text, about=[stop.name], step=1)
        if gaps := [f"from {words.time(shuts)} to {words.time(opens)}" for shuts, opens in stop.closed]:
            yield Requirement(
                name=window(stop.name, "closed"), text=f"{called} is closed {listed(gaps)}", about=[stop.name]
            )
