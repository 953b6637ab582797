"""Routes as a plan's tables and figures."""

from ontology.classes.routing.problem import RoutingProblem
from ontology.classes.routing.wording import Wording
from ontology.plan import Plan, Row
from solvers.routing.breaches import penalty, totals
from solvers.routing.timetable import Trip, Visit, trips


def report(problem: RoutingProblem, routes: dict[str, list[int]], reasons: dict[int, str]) -> Plan:
    """`routes` holds stop indices by vehicle name, and `reasons` one for each stop that is left out."""
    words, driven = Wording(problem.units), trips(problem, routes)
    total, fine = totals(driven), penalty(problem, driven)
    figures = {words.distance_figure: total["distance"]} if problem.travel.has_distance else {}
    figures |= {
        "vehicles_used": len(driven),
        "stops_served": sum(len(trip.visits) for trip in driven),
        "stops_unserved": len(reasons),
        words.duration_column: total["duration"],
    }
    if any(rule.penalty is not None for rule in problem.rules):
        figures["penalty"] = fine
    return Plan(
        status="partial" if reasons else "solved",
        tables={
            "routes": [_route_row(problem, words, trip) for trip in driven],
            "visits": [_visit_row(words, trip, visit) for trip in driven for visit in trip.visits],
            "unserved": [{"stop": problem.stops[i].name, "reason": reasons[i]} for i in sorted(reasons)],
        },
        figures=figures,
        objective=total[problem.goal] + fine,
    )


def _route_row(problem: RoutingProblem, words: Wording, trip: Trip) -> Row:
    row: Row = {"vehicle": trip.vehicle.name, "stops": len(trip.visits)}
    if problem.travel.has_distance:
        row[words.distance_column] = round(words.length(trip.distance), 2)
    row |= {"leaves": words.time_cell(trip.leaves), "returns": words.time_cell(trip.returns)}
    return row | _load_cells(words, trip.loads)


def _visit_row(words: Wording, trip: Trip, visit: Visit) -> Row:
    row: Row = {
        "vehicle": trip.vehicle.name,
        "stop": visit.stop.name,
        "arrival": words.time_cell(visit.arrival),
        words.wait_column: round(float(visit.wait), 1),
    }
    return row | _load_cells(words, visit.stop.loads)


def _load_cells(words: Wording, loads: dict[str, float]) -> Row:
    return {words.load_column(measure): round(load, 6) for measure, load in loads.items()}
