"""A floorplan's requirements: how each is loosened, how it stands in a plan, and which can hold together."""

import math
from collections.abc import Collection, Iterator
from functools import partial

from ontology import rule_forms
from ontology.applying import with_edits
from ontology.classes.floorplan.misfits import clashes, misfits
from ontology.classes.floorplan.problem import FORMS, FloorplanProblem
from ontology.classes.floorplan.schema import SCALED, schema
from ontology.classes.floorplan.wording import clause, length, outline, pair, position
from ontology.classes.shared.names import flags, labels
from ontology.edits import AddRule, Edit, RemoveRow, SetCell, SetValue
from ontology.instance import Instance, Parameter, Rule, Table
from ontology.phrasing import counted, number, plural
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, Moving, requirement_hooks, rule_limit, said, value_limit
from solvers.floorplan.report import placement_in, placement_rows, routed
from solvers.floorplan.solve import place
from solvers.hooks import Change, Judge, Slack, Verdict

OUTLINE, TRACKS, SPACING = "outline", "tracks", "spacing"
_JUDGE_WORK = 0.6


def limits(instance: Instance, problem: FloorplanProblem) -> Iterator[Limit]:
    nouns = plural(problem.noun)
    if problem.tracks is not None:
        text = f"a layer has {counted(problem.tracks, 'track')} between two cells"
        yield value_limit(instance, TRACKS, text, Moving(lambda more: counted(more, "more track")))
    text = f"the {nouns} lie inside an outline of {outline(problem)}"
    yield Limit(Requirement(name=OUTLINE, text=text, step=1), partial(_larger, problem))
    if problem.spacing:
        step = 10.0 ** math.floor(math.log10(problem.spacing) - 1)
        moving = Moving(lambda less: f"{length(problem, less)} less spacing", problem.unit, -1, step)
        spaced = value_limit(
            instance, SPACING, f"{nouns} are {length(problem, problem.spacing)} apart", moving
        )
        none = Change("no spacing", [_value(SPACING, 0, problem.unit)])
        yield Limit(spaced.requirement, lambda amount: spaced.relax(amount) or none)
    if "rotation" in instance.parameters and any(e.angles == (0,) and not e.at for e in problem.blocks):
        yield _kept(
            "rotation", f"no {problem.noun} is rotated", "rotation allowed", [_value("rotation", "yes")]
        )
    yield from (
        rule_limit(rule, FORMS, partial(clause, problem)) for rule in problem.rules if rule.form != "free"
    )
    yield from _of_rows(instance, problem)


def _of_rows(instance: Instance, problem: FloorplanProblem) -> Iterator[Limit]:
    table, ruled = (
        instance.tables["blocks"],
        {rule.names[0][0] for rule in problem.rules if rule.form == "at"},
    )
    cells = zip(
        problem.blocks,
        labels(table, "name"),
        flags(table, "rotate", True),
        labels(table, "edge"),
        strict=True,
    )
    for block, name, turns, edge in cells:
        if block.at and block.name not in ruled:
            label = f"{block.name} free to move"
            rule = AddRule(rule=Rule(name=label, text=rule_forms.written(FORMS["free"], block.name)))
            text = f"{block.name} is fixed at {position(problem, *block.at)}"
            yield _kept(f"blocks.{block.name}.fixed", text, label, [rule], block.name)
        if name and not turns and not block.at:
            edit = SetCell(table="blocks", row=name, column="rotate", to=Parameter(value="yes"))
            yield _kept(
                f"blocks.{name}.rotate", f"{name} is not rotated", f"{name} free to turn", [edit], name
            )
        if name and edge and block.on:
            edit = SetCell(table="blocks", row=name, column="edge", to=Parameter(value=""))
            yield _kept(
                f"blocks.{name}.edge", f"{name} is on the {edge} edge", f"{name} off its edge", [edit], name
            )
    for name in filter(None, labels(instance.tables.get("keepouts", Table()), "name")):
        removal = RemoveRow(table="keepouts", row=name)
        yield _kept(f"keepouts.{name}", f"{name} is kept clear", f"no keep-out at {name}", [removal], name)


def _kept(name: str, text: str, label: str, edits: list[Edit], *about: str) -> Limit:
    """One that is kept or dropped."""
    return Limit(Requirement(name=name, text=text, about=list(about)), lambda amount: Change(label, edits))


def _value(name: str, value: float | str, unit: str = "") -> SetValue:
    return SetValue(name=name, to=Parameter(value=value, unit=unit, source=said("a loosened requirement")))


def _sized(problem: FloorplanProblem, width: float, height: float) -> list[Edit]:
    """Pads that follow the outline go on doing so."""
    cleared = [SetValue(name=f"outline.{name}", to=None) for name in ("free", "utilisation", "aspect")]
    sides = [_value("outline.width", width, problem.unit), _value("outline.height", height, problem.unit)]
    return [*cleared * (problem.free is not None), *sides, *[_value("pads", SCALED)] * problem.pads_moved]


def _larger(problem: FloorplanProblem, percent: float | None) -> Change | None:
    if percent is None:
        return None
    width, height = (float(f"{side * (1 + percent / 100):.6g}") for side in (problem.width, problem.height))
    return Change(f"an outline of {pair(problem, width, height)}", _sized(problem, width, height))


def slack(instance: Instance, problem: FloorplanProblem, plan: Plan) -> list[Slack]:
    reach, figures = 0.0, plan.figures
    for name, (x, y, angle) in placement_in(problem, plan.tables).items():
        width, height = problem.named[name].size(angle)
        reach = max(reach, 100 * (x + width) / problem.width, 100 * (y + height) / problem.height)
    text = f"The {plural(problem.noun)} fill {number(figures['utilisation_percent'], 1)}% of the outline."
    found = {OUTLINE: Slack(OUTLINE, round(100 - reach, 6), text, reach > 99, 5)}
    if problem.tracks is not None:
        room = problem.tracks - figures["uncoordinated_tracks" if figures["unrouted"] else "tracks"]
        text = f"The wires use up to {number(figures['tracks'])} of {counted(problem.tracks, 'track')}."
        found[TRACKS] = Slack(TRACKS, room, text, room <= 0, 1)
    kept = [each.requirement for each in limits(instance, problem)]
    return [found.get(e.name) or Slack(e.name, 0, f"The plan keeps to this: {e.text}.", True) for e in kept]


def judge(instance: Instance, problem: FloorplanProblem, proofs: bool) -> Judge:
    config = instance.config.model_copy(update={"time_limit": None, "effort": 1})

    def judged(names: Collection[str]) -> Verdict:
        loose, work = _only(instance, problem, names), 0.01 + 1e-4 * len(problem.nets)
        if reasons := misfits(loose):
            proofs = reasons if OUTLINE in names else list(clashes(loose))
            return Verdict(False if proofs else None, reason=" ".join(proofs[:1]), work=work)
        placed = place(loose, config, placement_in(loose, instance.start_tables), _JUDGE_WORK)
        work += placed.work
        if placed.placement is None:
            return Verdict(False if placed.proved and OUTLINE in names else None, work=work)
        if TRACKS in names:
            routing = routed(loose, placed.placement, 2 * _JUDGE_WORK)
            work += routing.work
            if any(links is None for links in routing.links):
                return Verdict(None, core=[TRACKS], work=work)
        return Verdict(True, tables={"placement": placement_rows(loose, placed.placement)}, work=work)

    return judged


def _only(instance: Instance, problem: FloorplanProblem, names: Collection[str]) -> FloorplanProblem:
    """In place of no outline stands one with room to spare."""
    dropped = [each.relax(None) for each in limits(instance, problem) if each.requirement.name not in names]
    width, height = problem.width, problem.height
    if OUTLINE not in names:
        reach = max(max(each.at or (0,)) + max(each.width, each.height) for each in problem.blocks)
        width = height = float(f"{2 * max(width, height, reach, math.sqrt(problem.area)):.2g}")
    edits = [edit for change in dropped if change for edit in change.edits]
    return schema(with_edits(instance, edits + _sized(problem, width, height)))


REQUIREMENTS = requirement_hooks(limits, judge, slack)
