"""A stow's requirements: how each is loosened, how it stands in a plan, and which can hold together."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from ontology.classes.stowage.problem import FORMS, LEAST_GM, PARTICULARS, StowageProblem, plain
from ontology.classes.stowage.wording import clause, limit, limits_of
from ontology.edits import SetValue
from ontology.instance import Instance, Parameter
from ontology.phrasing import counted, number
from ontology.plan import Plan
from ontology.queries import Requirement
from solvers.discrete.limits import Limit, requirement_hooks, rule_limit, rules_kept, said
from solvers.hooks import Change, Judge, Slack, Verdict
from solvers.stowage.report import plan_of, stow_in
from solvers.stowage.room import required, shortfalls

EVERYTHING = "boxes"
_STEPS = {"m": 0.05, "t": 1, "": 1}
_MOST_JUDGED = 600
"""Boxes. With more, a short search that fails says nothing that the long one did not."""


def _movable(instance: Instance, problem: StowageProblem) -> dict[str, float]:
    """The IMO's least GM is never loosened, and tiers that make the ship's cells are no limit."""
    found = limits_of(problem)
    tables = instance.tables.values()
    if not any(name in ("tier", "tiers", "deck_tiers") for table in tables for name in table.columns):
        found.pop("deck_tiers", None)
    return {name: value for name, value in found.items() if name != "min_gm" or value > LEAST_GM}


def limits(instance: Instance, problem: StowageProblem) -> Iterator[Limit]:
    yield from (rule_limit(rule, FORMS, partial(clause, problem)) for rule in problem.rules)
    for name, value in _movable(instance, problem).items():
        given, step = instance.parameters.get(name), _STEPS[PARTICULARS.get(name, "")]
        words = given.source.text if given and given.source and given.source.kind == "words" else ""
        yield Limit(
            Requirement(name=name, text=limit(name, value), words=words, step=step),
            partial(_relax, name, value),
        )
    yield Limit(
        Requirement(name=EVERYTHING, text="every box is loaded, within the ship's own limits", work=True)
    )


def _relax(name: str, value: float, amount: float | None) -> Change | None:
    if amount is None:
        return None
    value = round(value + (-amount if name.startswith("min") else amount), 6)
    value = max(value, LEAST_GM) if name == "min_gm" else value
    label = f"the looser limit that {limit(name, value)}"
    to = Parameter(value=value, unit=PARTICULARS.get(name, ""), source=said(label))
    return Change(label, [SetValue(name=name, to=to)])


def slack(instance: Instance, problem: StowageProblem, plan: Plan) -> list[Slack]:
    figures = {plain(name): value for name, value in plan.figures.items()}
    found, left = [], figures["ashore"]
    for name, value in _movable(instance, problem).items():
        side, _, figure = name.partition("_")
        step, text = _STEPS[PARTICULARS.get(name, "")], f"The limit is that {limit(name, value)}"
        if figure not in figures:
            found.append(Slack(name, 0, f"{text}.", True, step))
            continue
        reached = abs(figures[figure]) if figure in ("trim", "tcg", "list") else figures[figure]
        room, trial = (
            reached - value if side == "min" else value - reached,
            max(2 * step, round(abs(value) / 10, 1)),
        )
        found.append(
            Slack(name, room, f"{text}, and the plan has {number(reached)}.", room < abs(value) / 20, trial)
        )
    found += rules_kept(problem.rules, partial(clause, problem))
    return [*found, Slack(EVERYTHING, -left, f"The plan leaves {counted(left, 'box')} ashore.", False)]


def judge(instance: Instance, problem: StowageProblem, proofs: bool) -> Judge:
    start, movable = instance.start_tables, _movable(instance, problem)
    config = instance.config.model_copy(update={"time_limit": None, "effort": 1})

    def judged(names: Collection[str]) -> Verdict:
        loose = _only(problem, movable.keys() - set(names), names)
        musts, work = required(loose), 0.005 + 2e-5 * len(problem.boxes)
        wanted = [box for box in loose.to_load if EVERYTHING in names or box.name in musts]
        if reason := next(shortfalls(loose, wanted), ""):
            return Verdict(False, reason=reason, work=work)
        if len(wanted) > _MOST_JUDGED:
            return Verdict(None, work=work)
        from solvers.stowage.search import Search, usual_work  # loads numba

        allowed = min(usual_work(loose) / 3, 1)
        search = Search(loose, config, stow_in(loose, start), allowed)
        search.run(any_will_do=True)
        stow, work = search.best, work + allowed * search.budget.used
        if search.seaworthy and all(box.name in stow.places for box in wanted):
            return Verdict(True, tables=plan_of(loose, stow).tables, work=work)
        return Verdict(None, work=work)

    return judged


def _only(problem: StowageProblem, dropped: Collection[str], names: Collection[str]) -> StowageProblem:
    kept = {name: value for name, value in problem.hull.limits.items() if name not in dropped}
    return replace(
        problem,
        hull=replace(problem.hull, limits=kept | ({"min_gm": LEAST_GM} if "min_gm" in dropped else {})),
        rules=[rule for rule in problem.rules if rule.name in names],
        deck_tiers=None if "deck_tiers" in dropped else problem.deck_tiers,
        heavier_by=None if "heavier_by" in dropped else problem.heavier_by,
    )


REQUIREMENTS = requirement_hooks(limits, judge, slack)
