"""The rules about zones: finish one before leaving it, this one before that, and legs that count for more."""

import math
import statistics
from itertools import pairwise
from typing import Any

from ontology.classes.routing.problem import Condition, RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.classes.routing.zone_codes import cluster_like, neighbours
from ontology.classes.shared.names import Index, as_first_spelt, labels
from ontology.errors import InputError
from ontology.instance import Rule, Table
from ontology.rule_forms import Filled
from ontology.tables.cells import has_value

MOST_ZONED_STOPS = 2_000
USUAL_DETOUR, _USUAL_SPEED = 1.3, 35
_KM_PER_DEGREE = 111.195
COSTS = ("zone_change", "zone_jump", "zone_leg")


def zones_in(table: Table, column: str) -> list[str]:
    """Each name in the spelling that it has first, and "" for a cell that holds none."""
    cells = [text if has_value(text) and text.casefold() != "nan" else "" for text in labels(table, column)]
    return as_first_spelt(cells)


def flat(point: tuple[float, float], middle: tuple[float, float]) -> tuple[float, float]:
    """A latitude and longitude as km east and north of a place nearby."""
    east = ((point[1] - middle[1] + 180) % 360 - 180) * math.cos(math.radians(middle[0]))
    return _KM_PER_DEGREE * east, _KM_PER_DEGREE * (point[0] - middle[0])


def clause(filled: Filled[str]) -> str:
    """What a driver does, or the leg that counts for more."""
    names = [each[0] for each in filled.names]
    match filled.form:
        case "finish_zone":
            return "finish a zone before leaving it"
        case "finish_cluster":
            return "finish a cluster of zones before the next"
        case "finish_like":
            return f"finish a cluster of zones, such as all of {names[0]}, before the next"
        case "zone_before":
            return f"serve {_called(names[0])} before {_called(names[1])}"
        case "zone_change":
            return "a change of zone"
        case "zone_jump":
            return "a change to a zone whose code is not the next one"
    return f"a leg between {_called(names[0])} and {_called(names[1])}"


def condition(rule: Rule, filled: Filled[str], problem: RoutingProblem) -> Condition:
    """A zone that no stop is in is no error, since a set-up's rules outlive one day's stops."""
    stops, said = problem.stops, [each[0] for each in filled.names]
    if len(stops) > MOST_ZONED_STOPS:
        raise InputError(
            f'Rule "{rule.name}" is about zones, which routing takes for at most {MOST_ZONED_STOPS:,} stops. '
            f"There are {len(stops):,}."
        )
    zones = [stop.zone for stop in stops]
    fields: dict[str, Any] = dict(rule) | {"says": f"routes {clause(filled)}"}
    if filled.form in ("zone_before", "zone_leg"):
        index = Index(sorted(set(zones)), "zone")
        said = [name if (at := index.find(name)) is None else index.names[at] for name in said]
        if said[0] == said[1]:
            raise InputError(f'Rule "{rule.name}" names the same zone twice: {said[0]}. Name two zones.')
    elif not problem.zoned:
        raise InputError(f'Rule "{rule.name}" is about zones, and the stops have none. Add a column Zone.')
    if filled.form == "zone_before":
        first, second = ([at for at, zone in enumerate(zones) if zone == name] for name in said)
        return Condition(**fields, form="zone_before", stops=first, others=second)
    if filled.form not in COSTS:
        return Condition(**fields, form="finish", groups=_groups(rule, filled, problem))
    km = filled.numbers[0]
    fields |= {"penalty": km * worth_of_a_km(problem), "most": km}
    fields["says"] = f"{clause(filled)} counts as {Wording(problem.units).distance(km)} more"
    ways = (
        neighbours(set(zones)) if filled.form == "zone_jump" else {(min(said), max(said))} if said else set()
    )
    return Condition(**fields, form="zone_legs", groups=zones, ways=ways, excepted=not said)


def worth_of_a_km(problem: RoutingProblem) -> float:
    """In the goal's unit. It is 0 for a goal that does not add up over the legs."""
    if problem.goal == "cost":
        pace = _minutes_per_km(problem)
        return statistics.fmean(v.km_cost + v.minute_cost * pace for v in problem.vehicles)
    return _minutes_per_km(problem) if problem.goal == "duration" else float(problem.goal == "distance")


def _minutes_per_km(problem: RoutingProblem) -> float:
    travel = problem.travel
    if travel.durations is None:
        return 60 / travel.speed if travel.speed else 1
    paces = []
    for (one, here), (other, there) in pairwise(enumerate(problem.stops, 1)):
        km = travel.distances[one][other] if travel.distances else None
        if km is None and here.mapped and there.mapped:
            km = USUAL_DETOUR * math.hypot(*flat(there.mapped, here.mapped))
        if km and (minutes := travel.durations[one][other]):
            paces.append(minutes / km)
    return statistics.median(paces) if paces else 60 / _USUAL_SPEED


def _groups(rule: Rule, filled: Filled[str], problem: RoutingProblem) -> list[str]:
    if filled.form == "finish_zone":
        return [stop.zone for stop in problem.stops]
    if filled.form == "finish_like":
        if "*" not in (example := filled.names[0][0]):
            raise InputError(f'Rule "{rule.name}" needs a * for what may differ in a cluster, as in "N-*".')
        return [cluster_like(stop.zone, example) for stop in problem.stops]
    if not any(stop.cluster for stop in problem.stops):
        raise InputError(
            f'Rule "{rule.name}" is about clusters, and the stops have none. Add a column Cluster.'
        )
    clusters = {stop.zone: stop.cluster for stop in problem.stops if stop.zone and stop.cluster}
    return [stop.cluster or clusters.get(stop.zone, stop.zone) for stop in problem.stops]


def _called(zone: str) -> str:
    return f"zone {zone}" if zone.isdigit() or len(zone) == 1 else zone
