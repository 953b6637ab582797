"""How far and how long each leg is: from matrices, or from the stops' points."""

from typing import Literal, get_args

from ontology.classes.routing.forms import of_the_fleet
from ontology.classes.routing.matrices import Legs
from ontology.classes.routing.names import is_standard
from ontology.classes.routing.problem import Rounding, Travel
from ontology.classes.shared.values import parameter
from ontology.errors import InputError
from ontology.instance import Instance, Table

AXES = {"degrees": ("lat", "lon"), "plane": ("x", "y")}
BY_DISTANCE = ("vehicles.max_distance", "vehicles.cost_per_km", "vehicles.cost_per_mile")


def asks_for_distance(instance: Instance) -> bool:
    goal = instance.objective and instance.objective.text
    fleet = instance.tables.get("vehicles", Table())
    in_cells = any(any(fleet.columns.get(name.removeprefix("vehicles."), [])) for name in BY_DISTANCE)
    in_rules = any(filled.form == "max_distance" for _, filled in of_the_fleet(instance))
    return (
        goal in ("distance", "farthest")
        or in_cells
        or in_rules
        or bool(instance.parameters.keys() & BY_DISTANCE)
    )


def points_in_use(instance: Instance) -> Literal["degrees", "plane"] | None:
    """Straight lines are a guess, so beside a matrix they serve only where a distance is asked for."""
    if "distances" in instance.tables or ("durations" in instance.tables and not asks_for_distance(instance)):
        return None
    columns = instance.tables.get("stops", Table()).columns.keys()
    return "degrees" if {"lat", "lon"} <= columns else "plane" if {"x", "y"} <= columns else None


def travel(instance: Instance, places: list[str]) -> Travel:
    standard, points = is_standard(instance), points_in_use(instance)
    matrices = {
        name: Legs(instance.tables[name], places, "" if standard else unit).square(places)
        for name, unit in (("distances", "km"), ("durations", "min"))
        if name in instance.tables
    }
    if not points and not matrices:
        raise InputError("The stops cannot be located. Give lat and lon, x and y, or a distances table.")
    if not points and "distances" not in matrices and asks_for_distance(instance):
        raise InputError("Only travel times are given, so distance cannot be counted. Add a distances table.")
    speed = None if "durations" in matrices else parameter(instance, "travel.speed", "km/h")
    if standard and speed is not None:
        raise InputError("A standard file has no units, so it takes no travel.speed. Leave it out.")
    if not standard and "durations" not in matrices and not speed:
        raise InputError("Travel times need a speed above 0. Set travel.speed, or add a durations table.")
    detour = parameter(instance, "travel.detour") if points else None
    if detour is not None and detour < 1:
        raise InputError(f"travel.detour: {detour:g} would beat a straight line. Give 1 or more.")
    return Travel(
        points=points,
        detour=detour or 1,
        speed=speed,
        rounding=_rounding(instance),
        distances=matrices.get("distances"),
        durations=matrices.get("durations"),
    )


def _rounding(instance: Instance) -> Rounding:
    said = instance.parameters["travel.rounding"].value if is_standard(instance) else "none"
    known: tuple[Rounding, ...] = get_args(Rounding)
    if said not in known:
        raise InputError(f'travel.rounding: "{said}" is not known. Choose from: {", ".join(known)}.')
    return known[known.index(said)]
