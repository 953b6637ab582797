"""The problem in a few plain lines, for the user to accept before a solve."""

from ontology.classes.routing.problem import Condition, RoutingProblem, Vehicle
from ontology.classes.routing.rules import spoken
from ontology.classes.routing.wording import Wording
from ontology.phrasing import listed, number, plural

_ROUNDING = {
    "none": "",
    "nearest": ", each rounded to a whole number",
    "up": ", each rounded up",
    "down": ", each rounded down",
    "one_decimal": ", each cut to one decimal",
}


def read_back(problem: RoutingProblem) -> list[str]:
    words = Wording(problem.units)
    lines = [
        *_fleet(problem, words),
        _route_limits(problem.vehicles[0], words),
        _stops(problem, words),
        _service(problem, words),
        _depot(problem),
        _travel(problem, words),
        *(_rule(rule, problem) for rule in problem.rules),
        _goal(problem),
    ]
    return [line[0].upper() + line[1:] for line in lines if line]


def _fleet(problem: RoutingProblem, words: Wording) -> list[str]:
    kinds = problem.kinds()
    shifts = [_shift(kind[0], words) for kind in kinds]
    lines = []
    for kind, shift in zip(kinds, shifts, strict=True):
        line = words.vehicles(len(kind))
        if problem.unlimited_fleet:
            line = f"any number of {plural(problem.units.vehicle)}"
        if kind[0].capacity:
            line += f" of {words.loads(kind[0].capacity)}{' each' * (len(kind) > 1)}"
        if len(kinds) > 1:
            line += f" ({listed([vehicle.name for vehicle in kind], 3)})"
        lines.append(f"{line}, {shift}" if len(set(shifts)) > 1 else line)
    timed = not problem.units.standard or problem.vehicles[0].end is not None
    return [*lines, shifts[0]] if len(set(shifts)) == 1 and timed else lines


def _shift(vehicle: Vehicle, words: Wording) -> str:
    back = "" if vehicle.end is None else f", back by {words.time(vehicle.end)}"
    return f"out from {words.time(vehicle.start)}{back}"


def _route_limits(vehicle: Vehicle, words: Wording) -> str:
    limits = [
        "" if vehicle.max_stops is None else words.stops(vehicle.max_stops),
        "" if vehicle.max_distance is None else words.distance(vehicle.max_distance),
        "" if vehicle.max_duration is None else words.duration(vehicle.max_duration),
    ]
    return f"at most {listed(list(filter(None, limits)))} on each route" if any(limits) else ""


def _stops(problem: RoutingProblem, words: Wording) -> str:
    line = words.stops(len(problem.stops)) + (f" from {problem.origin}" if problem.origin else "")
    if problem.units.loads:
        line += f", {words.loads({m: problem.total_load(m) for m in problem.units.loads})} in all"
    windows = sum(stop.has_window for stop in problem.stops)
    return f"{line}, {number(windows)} with a time window" if windows else line


def _service(problem: RoutingProblem, words: Wording) -> str:
    times = [stop.service for stop in problem.stops]
    if len(set(times)) > 1:
        return f"{words.duration(sum(times))} at the {plural(problem.units.stop)} in all"
    return f"{words.duration(times[0])} at each {problem.units.stop}" if times[0] else ""


def _depot(problem: RoutingProblem) -> str:
    name, point = problem.depot.name, problem.depot.point
    line = f"routes start and end at {'node ' * problem.units.standard}{name}"
    return (
        f"{line} ({point[0]:.5f}, {point[1]:.5f})" if point and problem.travel.points == "degrees" else line
    )


def _travel(problem: RoutingProblem, words: Wording) -> str:
    travel, parts = problem.travel, []
    if travel.points:
        detour = f" times {number(travel.detour)}" * (travel.detour != 1)
        parts.append(f"distances are straight lines{detour}{_ROUNDING[travel.rounding]}")
    if travel.distances:
        parts.append(f"distances come from the matrix{_ROUNDING[travel.rounding]}")
    if travel.durations:
        parts.append("travel times come from the matrix")
    if travel.speed:
        unit = "mph" if problem.units.length == "mi" else "km/h"
        parts.append(f"driven at {number(words.length(travel.speed), 1)} {unit}")
    return ", ".join(parts)


def _rule(rule: Condition, problem: RoutingProblem) -> str:
    kind = "rule" if rule.penalty is None else f"soft rule, at a penalty of {number(rule.penalty)}"
    return f"{kind}: {spoken(rule, problem)}"


def _goal(problem: RoutingProblem) -> str:
    distance, time = "the shortest total distance", "the least total time"
    if problem.goal == "vehicles":
        then = distance if problem.travel.has_distance else time
        return f"goal: the fewest {plural(problem.units.vehicle)}, then {then}"
    return f"goal: {distance if problem.goal == 'distance' else time}"
