"""What may be said about a layout."""

from ontology.classes.shared.names import called
from ontology.classes.wind.misfits import breaches
from ontology.classes.wind.problem import WindProblem
from ontology.classes.wind.wording import energy, metres, percent, position, spacing
from ontology.phrasing import counted, number
from ontology.plan import Fact, Plan, Row
from solvers.wind.report import spots_in

AT_LIMIT = 0.5
"""Within so many metres of a limit, a turbine stands at it."""
METHOD = (
    "A direction is where the wind comes from, clockwise from north. x runs east, and y north.",
    "At a distance d downwind and r across, a turbine slows the wind by the share (1 - sqrt(1 - Ct D^2 / "
    "(8 s^2))) "
    "exp(-r^2 / (2 s^2)), where s = growth d + width D. These shares add as squares, at the hub.",
    "Ct is the thrust coefficient at the free wind speed. The ground is flat, and all turbines are alike.",
    "The yield is 8,760 hours times the mean power over all directions and speeds. Only wake losses are "
    "taken off.",
    "The boundary, the zones and the spacing apply to the centres of the towers, to within 1 mm.",
    "The layout is the best found by gradient descent from many starts and by relocation, and is not "
    "proved best.",
)


def value(row: Row, name: str) -> float:
    return float(row.get(name) or 0)


def facts(problem: WindProblem, plan: Plan) -> list[Fact]:
    if not plan.exists:
        return [Fact(role="decision", text="No layout was found.")]
    figures, rows, spots = plan.figures, plan.tables["turbines"], spots_in(plan.tables)
    texts = [
        f"The layout of {counted(len(rows), 'turbine')} yields {energy(figures['aep_mwh'])} a year, a "
        f"capacity "
        f"factor of {percent(figures['capacity_factor_percent'])}.",
        f"Wakes take {percent(figures['wake_loss_percent'])} of the {energy(figures['gross_aep_mwh'])} "
        f"that free "
        "wind would give. No other loss is counted.",
    ]
    if (given := figures.get("given_aep_mwh")) and spots != problem.given:
        gain = 100 * (figures["aep_mwh"] / given - 1)
        texts.append(
            f"The given layout of {counted(len(problem.given), 'turbine')} yields {number(given)} MWh, so "
            f"this one "
            f"gives {percent(abs(gain))} {'less' if gain < 0 else 'more'}."
        )
        if faults := list(breaches(problem, problem.given)):
            texts.append(f"The given layout has {counted(len(faults), 'fault')}, such as this: {faults[0]}")
    worst = max(rows, key=lambda row: value(row, "wake_loss_percent"))
    limits = [
        f"The most shaded is {called(str(worst['turbine']), 'turbine')}, which loses "
        f"{percent(value(worst, 'wake_loss_percent'))}.",
        *([on_boundary(problem, plan)[1]] if problem.parcels else []),
        *([closest(problem, plan)] if rows[1:] else []),
    ]
    details = {
        name: f"{called(name, 'Turbine')} stands at {position(spot)}, yields "
        f"{energy(value(row, 'aep_mwh'))} a year, and loses {percent(value(row, 'wake_loss_percent'))} to "
        f"wakes."
        for (name, spot), row in zip(spots.items(), rows, strict=True)
    }
    return [
        *(Fact(role="decision", text=text) for text in texts),
        *(Fact(role="limit", text=text) for text in limits),
        *(Fact(role="detail", text=text, names=[name]) for name, text in details.items()),
    ]


def on_boundary(problem: WindProblem, plan: Plan) -> tuple[float, str]:
    """The least room that a turbine has to the boundary or its setback, and a sentence."""
    spots = spots_in(plan.tables).values()
    rooms = [max(parcel.depth(spot) for parcel in problem.parcels) - problem.setback for spot in spots]
    edge = "setback from the boundary" if problem.setback else "boundary"
    return min(rooms), f"The {edge} has {sum(room < AT_LIMIT for room in rooms)} of the turbines right at it."


def closest(problem: WindProblem, plan: Plan) -> str:
    apart = metres(plan.figures["least_spacing_m"])
    return f"The closest two turbines are {apart} apart, and the least allowed is {spacing(problem)}."
