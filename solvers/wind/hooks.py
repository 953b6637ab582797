"""What a wind farm tells `solvers.explain`."""

import math
from collections.abc import Mapping, Sequence

from ontology.classes.wind.problem import WindProblem
from ontology.classes.wind.schema import turbine_names
from ontology.classes.wind.wording import energy, metres, percent
from ontology.errors import InputError
from ontology.instance import Instance
from ontology.phrasing import counted, number
from ontology.plan import Fact, Plan
from solvers.hooks import Hooks, Measure, Plans
from solvers.wind.hooks_requirements import REQUIREMENTS
from solvers.wind.hooks_today import read
from solvers.wind.report import price, spots_in
from solvers.wind.solve import solve


def things(instance: Instance) -> Mapping[str, Sequence[str]]:
    try:
        return {"turbines": turbine_names(instance)}
    except InputError:
        return {}


def differences(problem: WindProblem, before: Plan, after: Plan) -> list[Fact]:
    """Turbines are alike, so it is places that are compared, and not names."""
    was, now = (list(spots_in(plan.tables).values()) for plan in (before, after))
    ways = [min(math.dist(spot, old) for old in was) for spot in now]
    near = sum(way <= problem.machine.diameter for way in ways)
    text = (
        f"Of {counted(len(now), 'turbine')}, {near} stand{'s' * (near == 1)} within a rotor diameter of an "
        f"earlier "
        f"place, and the furthest is {metres(max(ways))} from one."
    )
    return [Fact(role="decision", text=text if max(ways) else "No turbine moves.")]


def measures(problem: WindProblem) -> dict[str, Measure]:
    return {
        "objective": Measure("the yearly yield", energy, unit="MWh"),
        "turbines": Measure("the number of turbines", number, whole=True),
        "wake_loss_percent": Measure("the wake loss", percent, unit="%"),
        "capacity_factor_percent": Measure("the capacity factor", percent, unit="%"),
        "gross_aep_mwh": Measure("the yield without wakes", energy, unit="MWh"),
        "aep_mwh": Measure("the yearly yield", energy, unit="MWh"),
        "least_spacing_m": Measure("the distance of the closest turbines", metres, unit="m"),
        "given_aep_mwh": Measure("the yield of the given layout", energy, unit="MWh"),
        "wake_growth": Measure("the growth of a wake", number),
        "wake_width": Measure("the initial width of a wake", number),
        "held_out_error": Measure("the held-out error of the fitted constants", percent, unit="%"),
        "stock_held_out_error": Measure("the held-out error of the stock constants", percent, unit="%"),
    }


def rank(problem: WindProblem, plan: Plan) -> tuple[float, ...]:
    return 0, -(plan.objective or 0)


HOOKS = Hooks(REQUIREMENTS, plans=Plans(price, solve, read, differences, measures, rank))
