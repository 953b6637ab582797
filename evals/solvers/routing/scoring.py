"""What a plan is worth beside the best known one, whoever made it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from agent.solving import read_instance
from evals.solvers.race import Entry, Result
from ontology.instance import Instance
from ontology.plan import Plan, Row
from solvers.explain.case import Case

Tours = Sequence[Sequence[int]]
"""For each vehicle that is used, its sites in order. The first stop is site 1."""


@lru_cache(maxsize=1)
def instance_of(entry: Entry) -> Instance:
    return read_instance([entry.path], "lilim" if entry.path.suffix == ".txt" else None, [])


def fleet_of(entry: Entry) -> int | None:
    """Where vehicles count before distance, the best known number of them."""
    found = re.search(r"vehicles=(\d+)", entry.note)
    return int(found[1]) if found else None


def scored(entry: Entry, plan: Plan) -> Result:
    """Another vehicle can buy a shorter distance, so the gap is then at least the excess of vehicles."""
    if not (plan.verified and plan.status == "solved"):
        return Result(None, {"status": plan.status})
    distance, vehicles = round(plan.figures["distance"], 2), int(plan.figures["vehicles_used"])
    details: Row = {"vehicles": vehicles}
    if (fleet := fleet_of(entry)) and vehicles != fleet:
        gaps = (100 * (distance / entry.best - 1), 100 * (vehicles / fleet - 1))
        details["gap"] = round(max(gaps) if vehicles > fleet else min(gaps[0], 0), 4)
    return Result(distance, details)


def priced(instance: Instance, tours: Tours) -> tuple[Plan, list[str]]:
    """By our own checker, with what the tours break."""
    case = Case(instance)
    fleet = [vehicle.name for vehicle in case.problem.vehicles]
    visits: list[Row] = [
        {
            "vehicle": fleet[at] if at < len(fleet) else f"extra {at}",
            "stop": case.problem.stops[site - 1].name,
        }
        for at, tour in enumerate(tours)
        for site in tour
    ]
    return case.priced({"visits": visits})
