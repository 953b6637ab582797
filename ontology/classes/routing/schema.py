"""An instance, in whatever units the user spoke, as a RoutingProblem."""

from collections import Counter
from typing import get_args

from ontology.classes.routing import days, names
from ontology.classes.routing.fleet import fleet, is_unlimited
from ontology.classes.routing.problem import Goal, RoutingProblem, Stop, Travel, Units, Vehicle
from ontology.classes.routing.rules import read_rule
from ontology.classes.routing.stops import sites
from ontology.classes.routing.travel import travel
from ontology.errors import InputError
from ontology.instance import Instance, Table


def schema(instance: Instance) -> RoutingProblem:
    names.refuse_unknown(instance)
    units = _units(instance)
    (depot, *stops), places = sites(instance, units)
    vehicles = fleet(instance, units, depot, len(stops))
    _place_windows(stops, vehicles, units)
    legs = travel(instance, places)
    problem = RoutingProblem(
        depot=depot,
        stops=stops,
        vehicles=vehicles,
        unlimited_fleet=is_unlimited(instance),
        travel=legs,
        goal=_goal(instance, legs),
        units=units,
        origin=instance.tables["stops"].origin,
    )
    problem.rules = [read_rule(rule, problem) for rule in instance.rules]
    if repeated := [name for name, n in Counter(rule.name for rule in instance.rules).items() if n > 1]:
        raise InputError(f'Two rules are named "{repeated[0]}". Rename one of them.')
    return problem


def capacity_unit(instance: Instance, measure: str) -> str:
    said = instance.parameters.get(names.CAPACITY + measure)
    return (said and said.unit) or instance.tables.get("vehicles", Table()).units.get(
        f"capacity.{measure}", ""
    )


def _units(instance: Instance) -> Units:
    stops = instance.tables.get("stops", Table())
    loads = {}
    for measure in names.capacity_measures(instance):
        if stops and f"load.{measure}" not in stops.columns:
            known = ", ".join(names.after("load.", stops.columns)) or "none"
            raise InputError(
                f'There is a capacity in "{measure}", but the stops have no such load. They have: {known}.'
            )
        loads[measure] = capacity_unit(instance, measure) or stops.units.get(f"load.{measure}", "")
    spoken = {given.unit for given in instance.parameters.values()}
    spoken.update(unit for table in instance.tables.values() for unit in table.units.values())
    count = instance.parameters.get("vehicles.count")
    return Units(
        standard=names.is_standard(instance),
        vehicle=(count and count.unit) or instance.nouns.get("vehicle", "vehicle"),
        stop=instance.nouns.get("stop", "stop"),
        depot=instance.nouns.get("depot", "depot"),
        length="mi" if spoken & {"mi", "mph"} else "km",
        loads=loads,
    )


def _place_windows(stops: list[Stop], vehicles: list[Vehicle], units: Units) -> None:
    span = days.working_span(vehicles)
    for stop in stops:
        if not units.standard:
            stop.earliest, stop.latest = days.placed((stop.earliest, stop.latest), *span)
        if stop.latest is not None and stop.latest < (stop.earliest or 0):
            raise InputError(f"The window of stop {stop.name} closes before it opens. Swap its two times.")


def _goal(instance: Instance, legs: Travel) -> Goal:
    if instance.objective is None:
        return "distance" if legs.has_distance else "duration"
    goals: tuple[Goal, ...] = get_args(Goal)
    sense, text = instance.objective.sense, instance.objective.text
    if sense != "minimise" or text not in goals:
        raise InputError(f'Routing cannot {sense} "{text}". It can minimise: {", ".join(goals)}.')
    return goals[goals.index(text)]
