"""What rules say about which stops go where."""

from collections.abc import Sequence

from ontology.classes.routing.problem import Condition, RoutingProblem


def allowed_vehicles(problem: RoutingProblem, rules: Sequence[Condition]) -> dict[int, set[str]]:
    """For each stop that a rule puts on or keeps off some vehicles."""
    fleet = {vehicle.name for vehicle in problem.vehicles}
    allowed: dict[int, set[str]] = {}
    for rule in rules:
        if rule.form in ("on", "not_on"):
            names = set(rule.vehicles) if rule.form == "on" else fleet.difference(rule.vehicles)
            allowed |= {stop: allowed.get(stop, fleet) & names for stop in rule.stops}
    return allowed


def groups(rules: Sequence[Condition]) -> list[list[int]]:
    """The stops that must share a vehicle."""
    found: list[set[int]] = []
    for rule in rules:
        if rule.form in ("with", "before"):
            joined = set(rule.stops).union(*(group for group in found if group.intersection(rule.stops)))
            found = [*(group for group in found if not group & joined), joined]
    return [sorted(group) for group in found]
