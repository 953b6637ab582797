"""A problem that has a plan whenever the true one has, in the few terms that the proofs know.

Those are one trip for each vehicle with a load from its start, one hard window for each stop, and the rules.
Breaks, gaps between windows and collections only make a plan harder, so the proofs may pass over them.
"""

from ontology.classes.routing.problem import Condition, RoutingProblem, Stop, Vehicle

_CAPPED = {"longest": "max_duration", "farthest": "max_distance", "busiest": "max_stops"}


def relaxed(problem: RoutingProblem) -> RoutingProblem | None:
    """None on a running day, where what is done need keep no limit."""
    if any(vehicle.underway for vehicle in problem.vehicles):
        return None
    paired = {stop for pair in problem.pairs for stop in pair}
    ties = [Condition(name="", text="", form="before", stops=list(pair)) for pair in problem.pairs]
    return problem.model_copy(
        update={
            "stops": [_stop(stop, index in paired) for index, stop in enumerate(problem.stops)],
            "vehicles": [_vehicle(vehicle, problem.rules) for vehicle in problem.vehicles],
            "rules": problem.rules + ties,
        }
    )


def _stop(stop: Stop, paired: bool) -> Stop:
    if not paired and stop.late_penalty is None:
        return stop
    loads = dict.fromkeys(stop.loads, 0.0) if paired else stop.loads
    return stop.model_copy(update={"loads": loads, "latest": stop.deadline, "late_penalty": None})


def _vehicle(vehicle: Vehicle, rules: list[Condition]) -> Vehicle:
    """All its trips as one, and a limit on the longest route as its own."""
    room = {measure: most * (vehicle.reloads + 1) for measure, most in vehicle.capacity.items()}
    limits: dict[str, float] = {}
    for rule in rules:
        if limit := _CAPPED.get(rule.form):
            most = int(rule.most) if rule.form == "busiest" else rule.most
            own = limits.get(limit, getattr(vehicle, limit))
            limits[limit] = most if own is None else min(most, own)
    return vehicle.model_copy(update={"capacity": room, **limits})
