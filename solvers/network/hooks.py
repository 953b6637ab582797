"""What a network tells `solvers.explain`."""

from collections import defaultdict

from ontology.classes.network.problem import NetworkProblem
from ontology.classes.network.rules import FORMS
from ontology.classes.network.wording import Wording
from ontology.classes.shared.names import article
from ontology.errors import InputError
from ontology.phrasing import listed, number, plural
from ontology.plan import Fact, Plan
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.hooks import Change, Decisions, Hooks, Measure, Plans
from solvers.network.account import COSTS
from solvers.network.facts import losses
from solvers.network.hooks_requirements import REQUIREMENTS
from solvers.network.hooks_today import read
from solvers.network.report import price, rank

_MOST_MOVES = 5


def kinds(problem: NetworkProblem, plan: Plan) -> list[DecisionKind]:
    said = Wording(problem)
    site = Slot(label=said.site, names=list(problem.sites))
    served = Slot(label=said.customer, names=list(dict.fromkeys(b for _, b, _, _ in problem.lanes)))
    return [
        DecisionKind(name="sends", label=f"{article(said.site)} supplies a place", slots=[site, served]),
        DecisionKind(name="used", label=f"{article(said.site)} is used", slots=[site]),
    ]


def holds(problem: NetworkProblem, plan: Plan, decision: Decision) -> bool:
    if decision.kind == "sends":
        return _ends(problem, decision) in _sizes(plan)
    return decision.names[0] in {a for a, _ in _sizes(plan)} | _opened(plan)


def pin(problem: NetworkProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    """To be used, a lane or a site that costs nothing to open must carry one unit."""
    site, said = decision.names[0], Wording(problem)
    if decision.kind == "sends":
        form, names = "at_least" if wanted else "no_lane", [[name] for name in _ends(problem, decision)]
    elif wanted and site not in problem.candidates:
        form, names = (
            "at_least",
            [[site], list(dict.fromkeys(b for a, b, _, _ in problem.lanes if a == site))],
        )
    else:
        form, names = "open" if wanted else "close", [[site]]
    if form == "at_least" and not names[1]:
        raise InputError(f"No {said.lane} leaves {site}, so it cannot be used. Add one.")
    return [by_shape(FORMS, said.rule, form, names, [1] * (form == "at_least"))]


def _ends(problem: NetworkProblem, decision: Decision) -> tuple[str, str]:
    """The two may be named in either order."""
    (a, b), pairs = decision.names, {key[:2] for key in problem.lanes}
    if (a, b) not in pairs and (b, a) not in pairs:
        raise InputError(f"There is no {Wording(problem).lane} between {a} and {b}. Add one to the table.")
    return (a, b) if (a, b) in pairs else (b, a)


def _sizes(plan: Plan) -> dict[tuple[str, str], float]:
    found: dict[tuple[str, str], float] = defaultdict(float)
    for row in plan.tables.get("flows", []):
        found[str(row["from"]), str(row["to"])] += float(row["quantity"] or 0)
    return dict(found)


def _opened(plan: Plan) -> set[str]:
    return {str(row["site"]) for row in plan.tables.get("sites", []) if row["open"] == "yes"}


def differences(problem: NetworkProblem, before: Plan, after: Plan) -> list[Fact]:
    said, was, now = Wording(problem), _sizes(before), _sizes(after)
    sites = {"opens": _opened(after) - _opened(before), "no longer opens": _opened(before) - _opened(after)}
    texts = [f"The plan {verb} {listed(sorted(names))}." for verb, names in sites.items() if names]
    changes = {ends: now.get(ends, 0) - was.get(ends, 0) for ends in [*now, *was]}
    moves = [
        f"{a} to {b} from {number(was.get((a, b), 0))} to {number(now.get((a, b), 0))}"
        for a, b in sorted(changes, key=lambda ends: -abs(changes[ends]))
        if abs(changes[a, b]) > 1e-6
    ]
    texts.append(
        f"What is sent changes: {listed(moves, _MOST_MOVES)}."
        if moves
        else f"Each {said.lane} carries the same."
    )
    shares = [
        {
            (r["customer"], r.get("product"), r.get("due", r.get("period"))): r["met_percent"]
            for r in p.tables.get("shortfall", [])
        }
        for p in (before, after)
    ]
    if worse := [
        f"{key[0]}{f' ({key[1]})' * bool(key[1])} {number(float(share or 0), 0)}%"
        for key, share in shares[1].items()
        if float(share or 0) < float(shares[0].get(key, 100) or 0)
    ]:
        texts.insert(
            0, f"These get less than before, as a share of their demand: {listed(worse, _MOST_MOVES)}."
        )
    texts += losses(after, said) if "losses" not in before.tables or not moves else []
    return [Fact(role="decision", text=text) for text in texts]


def measures(problem: NetworkProblem) -> dict[str, Measure]:
    said = Wording(problem)
    found = {
        "short": Measure("the shortfall", said.amount, unit=problem.unit),
        "objective": Measure(said.objective, said.money, unit=problem.currency),
        "sites_open": Measure(f"the number of {plural(said.site)} open", number, whole=True),
    }
    parts = {f"{name}_cost": Measure(f"the cost of {label}", said.money) for name, label in COSTS.items()}
    return found | (parts if problem.priced else {})


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin),
    Plans(price, read=read, differences=differences, measures=measures, rank=rank),
)
