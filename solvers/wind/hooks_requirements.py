"""A wind farm's requirements: how each is loosened, how it stands in a plan, and which can hold together."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from ontology import rule_forms
from ontology.classes.shared.doubts import set_value
from ontology.classes.shared.names import labels
from ontology.classes.wind.given import table
from ontology.classes.wind.misfits import misfits
from ontology.classes.wind.problem import FORMS, WindProblem
from ontology.classes.wind.shapes import Shape
from ontology.classes.wind.site import WIDEST
from ontology.classes.wind.wording import metres, position, spacing, turbines
from ontology.edits import RemoveRow, SetValue
from ontology.instance import Instance
from ontology.phrasing import counted
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, requirement_hooks
from solvers.discrete.pins import by_rule
from solvers.hooks import Change, Judge, Slack, Verdict
from solvers.wind.facts import AT_LIMIT, closest, on_boundary
from solvers.wind.report import rows_of, spots_in
from solvers.wind.solve import place

COUNT, SPACING, SETBACK, BOUNDARY = "turbines.count", "spacing", "setback", "boundary"
_JUDGE_WORK = 0.3


def limits(instance: Instance, problem: WindProblem) -> Iterator[Limit]:
    text = f"the farm has {counted(len(problem.names), 'turbine')}"
    yield Limit(Requirement(name=COUNT, text=text, step=1), partial(_fewer, problem))
    text = f"turbines are at least {spacing(problem)} apart"
    yield Limit(Requirement(name=SPACING, text=text, step=1), partial(_closer, problem))
    if problem.setback:
        text = f"turbines are {metres(problem.setback)} or more from the boundary"
        yield Limit(Requirement(name=SETBACK, text=text, step=1), partial(_nearer, problem))
    if problem.parcels:
        yield Limit(Requirement(name=BOUNDARY, text="turbines stand within the site"))
    named = labels(table(instance, "zones"), "name")
    for zone in problem.zones:
        removal = Change(f"no zone for {zone.name}", [RemoveRow(table="zones", row=zone.name)])
        required = Requirement(
            name=f"zones.{zone.name}", text=f"{zone.name} is kept clear", about=[zone.name]
        )
        yield Limit(
            required, partial(_dropped, removal if named.count(zone.name) == len(zone.points) else None)
        )
    for name, spot in problem.fixed.items():
        label = f"{turbines([name])} free to move"
        text = f"{turbines([name])} stands at {position(spot)}"
        freed = by_rule(label, rule_forms.written(FORMS["free"], name)) if problem.parcels else None
        yield Limit(Requirement(name=f"turbines.{name}", text=text, about=[name]), partial(_dropped, freed))


def _dropped(change: Change | None, amount: float | None) -> Change | None:
    return change


def _fewer(problem: WindProblem, amount: float | None) -> Change | None:
    if not amount or (left := len(problem.names) - round(amount)) < max(len(problem.fixed), 1):
        return None
    return Change(f"only {counted(left, 'turbine')}", [set_value(COUNT, left, "turbine")])


def _closer(problem: WindProblem, amount: float | None) -> Change:
    least = max(round(problem.spacing - (amount or problem.spacing), 3), problem.machine.diameter)
    cleared = SetValue(name="spacing_diameters", to=None)
    return Change(f"a spacing of {metres(least)}", [cleared, set_value(SPACING, least, "m")])


def _nearer(problem: WindProblem, amount: float | None) -> Change:
    least = max(round(problem.setback - (amount or problem.setback), 3), 0)
    return Change(
        f"a setback of {metres(least)}" if least else "no setback", [set_value(SETBACK, least, "m")]
    )


def slack(instance: Instance, problem: WindProblem, plan: Plan) -> list[Slack]:
    spots, half, found = spots_in(plan.tables).values(), round(problem.machine.diameter / 2), []
    text = f"The layout has {len(spots)} of {counted(len(problem.names), 'turbine')}."
    found.append(Slack(COUNT, len(spots) - len(problem.names), text, False))
    if not spots:
        return found
    if len(spots) > 1:
        room = plan.figures["least_spacing_m"] - problem.spacing
        found.append(Slack(SPACING, room, closest(problem, plan), room < AT_LIMIT, half))
    if problem.parcels:
        room, text = on_boundary(problem, plan)
        found.append(Slack(SETBACK if problem.setback else BOUNDARY, room, text, room < AT_LIMIT, half))
    for zone in problem.zones:
        room = -max(map(zone.depth, spots))
        text = f"The nearest turbine is {metres(round(room, 1))} from what is kept clear for {zone.name}."
        found.append(Slack(f"zones.{zone.name}", room, text, room < AT_LIMIT))
    return found + [
        Slack(f"turbines.{name}", 0, f"The place of {turbines([name])} is fixed.", True)
        for name in problem.fixed
    ]


def judge(instance: Instance, problem: WindProblem, proofs: bool) -> Judge:
    config = instance.config.model_copy(update={"time_limit": None, "effort": min(instance.config.effort, 1)})

    def judged(names: Collection[str]) -> Verdict:
        loose = _only(problem, names)
        if reasons := misfits(loose):
            return Verdict(False, reason=reasons[0], work=0.01)
        spots = place(loose, config, loose.wake, any_within=_JUDGE_WORK).spots
        if spots is None:
            return Verdict(None, work=_JUDGE_WORK)
        return Verdict(True, tables={"turbines": rows_of(spots)}, work=0.05)

    return judged


def _only(problem: WindProblem, names: Collection[str]) -> WindProblem:
    """In place of no boundary stands one with room to spare, and in place of no spacing one of a metre.

    With no count, there is one turbine or the fixed ones.
    """
    fixed = {name: spot for name, spot in problem.fixed.items() if f"turbines.{name}" in names}
    bounded = BOUNDARY in names or not problem.parcels
    return replace(
        problem,
        names=(problem.names if COUNT in names else [*fixed] or problem.names[:1])
        if problem.parcels
        else [*fixed],
        fixed=fixed,
        spacing=problem.spacing if SPACING in names else 1,
        setback=problem.setback * (SETBACK in names),
        parcels=problem.parcels if bounded else [Shape("", problem.parcels[0].points[:1], 20 * WIDEST)],
        zones=[zone for zone in problem.zones if f"zones.{zone.name}" in names],
    )


REQUIREMENTS = requirement_hooks(limits, judge, slack)
