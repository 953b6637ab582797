"""Plans of the user's own making: one changed by hand, and the one in use today."""

from collections.abc import Sequence

from ontology.errors import InputError
from ontology.phrasing import counted
from ontology.plan import Fact, Plan
from ontology.queries import ByHand, Finding, Repair, Today
from solvers.explain.alternatives import known
from solvers.explain.case import Case, starting
from solvers.explain.contrast import Contrast, said

_MOST_SAID = 5
_REPLANNING = 0.3


def by_hand(query: ByHand, case: Case, plan: Plan) -> Finding:
    hooks = case.hooks.decisions
    move = case.needs(hooks.move if hooks else None, "change a plan by hand")
    if not plan.exists:
        raise InputError("There is no plan to change yet. Mend what stands in its way first.")
    given = move(case.problem, plan, known(query.decision, case, plan, by_hand=True))
    changed = case.after(given.edits)
    own, broken = changed.priced(given.tables)
    result = Contrast(case, plan, changed, own)
    facts = said(*given.notes) + _verdict("The changed plan", broken) + result.facts()
    finding = Finding(facts=facts, tables=result.tables(), figures=_figures(result), broken=broken)
    if not broken:
        finding.edits = [*given.edits, *starting(own, keep=True)]
        finding.instance, finding.plan = case.after(finding.edits).instance, own
        return finding
    finding.tables |= own.tables
    mended = changed.solved(own.tables, _REPLANNING)
    if mended.exists and changed.rank(mended)[0] <= case.rank(plan)[0]:
        edits = [*given.edits, *starting(mended, keep=True)]
        finding.repairs = [Repair(label="keep the change and plan the rest again", edits=edits, plan=mended)]
        effect = Contrast(case, plan, changed, mended).headline() or "no key figure changes"
        finding.facts += said(f"The change can be kept if the rest is planned again, and then {effect}.")
    return finding


def today(query: Today, case: Case, plan: Plan) -> Finding:
    hooks = case.hooks.plans
    read = case.needs(hooks.read if hooks else None, "read a plan from a table")
    given = read(case.problem, query.sheet)
    own, broken = case.priced(given.tables)
    work = [name for name, each in case.requirements.items() if each.work]
    undone = [slack.text for name, slack in case.slacks(own).items() if name in work and slack.room < 0]
    facts = said(*given.notes) + _verdict("The plan in use", [*broken, *undone])
    result = Contrast(case, own, case, plan)
    if plan.exists:
        facts += said("Going from the plan in use to this one:") + result.facts()
    finding = Finding(
        facts=facts,
        tables=result.tables() | own.tables,
        figures=_figures(Contrast(case, plan, case, own)),
        broken=[*broken, *undone],
    )
    if not finding.broken:
        finding.edits = starting(own, keep=True)
        finding.instance, finding.plan = case.after(finding.edits).instance, own
        finding.facts += said("The plan in use is the better one." * (plan.exists and case.beats(own, plan)))
    return finding


def _figures(result: Contrast) -> dict[str, float]:
    """With the plan's own, since one that breaks a rule is not in the finding."""
    return result.after.figures | {"objective": result.after.objective or 0} | result.figures()


def _verdict(subject: str, broken: Sequence[str]) -> list[Fact]:
    if not broken:
        return said(f"{subject} keeps every rule.")
    rest = [Fact(role="detail", text=text) for text in broken[_MOST_SAID:]]
    more = f", of which the first {_MOST_SAID} follow" * bool(rest)
    return said(f"{subject} has {counted(len(broken), 'fault')}{more}.", *broken[:_MOST_SAID]) + rest
