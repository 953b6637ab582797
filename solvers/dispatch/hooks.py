"""What dispatch tells `solvers.explain`."""

from ontology.classes.dispatch.problem import FORMS, DispatchProblem
from ontology.classes.dispatch.wording import clause, horizon_name
from ontology.classes.shared.names import called
from ontology.classes.shared.rules import Condition
from ontology.phrasing import counted, number
from ontology.plan import Fact, Plan, Row
from ontology.queries import Decision, DecisionKind, Slot
from solvers.discrete.pins import by_shape
from solvers.dispatch.facts import order, sums
from solvers.dispatch.hooks_requirements import REQUIREMENTS
from solvers.dispatch.solve import price, solve
from solvers.hooks import Change, Decisions, Given, Hooks, Measure, Plans

_FORMS = {
    "takes": ("not_takes", "takes"),
    "carried": ("refuse", "carry"),
    "waits": ("works", "waits"),
    "moves": ("not_moves", "moves"),
    "home": ("not_home", "goes_home"),
}
"""By kind of decision, the rules that forbid it and force it."""
_MOST_SAID = 4


def kinds(problem: DispatchProblem, plan: Plan) -> list[DecisionKind]:
    driver = Slot(label="driver", names=[each.name for each in problem.drivers])
    load = Slot(label="load", names=[each.name for each in problem.loads])
    moved = {row["to"] for row in plan.tables.get("dispatch", []) if row["action"] == "move"}
    place = Slot(
        label="place", names=[e.name for e in problem.places if e.name in moved or e.name[:3] != "at "]
    )
    homed = Slot(label="driver", names=[each.name for each in problem.drivers if each.home is not None])
    found = [
        DecisionKind(name="takes", label="a driver takes a load", slots=[driver, load], by_hand=True),
        DecisionKind(name="carried", label="a load is carried, not refused", slots=[load]),
        DecisionKind(name="waits", label="a driver waits, with no load", slots=[driver], by_hand=True),
        DecisionKind(name="moves", label="a driver goes to a place", slots=[driver, place], by_hand=True),
        DecisionKind(name="home", label="a driver goes home", slots=[homed], by_hand=True),
    ]
    return [kind for kind in found if all(slot.names for slot in kind.slots)]


def _own(plan: Plan, decision: Decision) -> Row:
    return next((row for row in plan.tables["dispatch"] if row["driver"] == decision.names[0]), {})


def _meant(plan: Plan, decision: Decision) -> Decision:
    """Whoever asks why a driver goes to a place may mean the load that takes them there."""
    row = _own(plan, decision)
    if decision.kind != "moves" or row["to"] != decision.names[1] or row["action"] == "move":
        return decision
    kind = {"load": "takes", "wait": "waits", "home": "home"}[str(row["action"])]
    return Decision(kind=kind, names=[decision.names[0], *[str(row["load"])] * (kind == "takes")])


def _wanted(decision: Decision) -> Row:
    last = decision.names[-1]
    cells: dict[str, Row] = {
        "takes": {"action": "load", "load": last},
        "moves": {"action": "move", "to": last},
    }
    return cells.get(decision.kind, {"action": decision.kind.removesuffix("s")})


def holds(problem: DispatchProblem, plan: Plan, decision: Decision) -> bool:
    if (decision := _meant(plan, decision)).kind == "carried":
        return any(row["load"] == decision.names[0] for row in plan.tables["dispatch"])
    return _wanted(decision).items() <= _own(plan, decision).items()


def pin(problem: DispatchProblem, plan: Plan, decision: Decision, wanted: bool) -> list[Change]:
    decision = _meant(plan, decision)
    form, names = _FORMS[decision.kind][wanted], [[name] for name in decision.names]
    return [by_shape(FORMS, _as_fact, form, names)]


def _as_fact(rule: Condition) -> str:
    label = clause(rule).replace("must be", "is").replace("may not", "does not")
    return label.replace("must wait", "waits").replace("must go", "goes")


def move(problem: DispatchProblem, plan: Plan, decision: Decision) -> Given:
    """Whoever had the load waits instead."""
    wanted, rows, notes = _wanted(_meant(plan, decision)), [], []
    for row in plan.tables["dispatch"]:
        if row["driver"] == decision.names[0]:
            row = row | wanted
        elif row["load"] and row["load"] == wanted.get("load"):
            row = row | {"action": "wait"}
            notes.append(f"{called(str(row['driver']), 'Driver')} had that load, and now waits.")
        rows.append(row)
    return Given(plan.tables | {"dispatch": rows}, pin(problem, plan, decision, True)[0].edits, notes)


def differences(problem: DispatchProblem, before: Plan, after: Plan) -> list[Fact]:
    """Drivers whom a rule names come first."""
    was, named = {row["driver"]: row for row in before.tables["dispatch"]}, problem.rules[-1:]
    names = {name for rule in named for each in rule.names for name in each}
    pairs = [(was[row["driver"]], row) for row in after.tables["dispatch"] if row["driver"] in was]
    pairs = [(old, new) for old, new in pairs if order(old) != order(new)]
    pairs.sort(key=lambda pair: names.isdisjoint(row[name] for row in pair for name in ("driver", "load")))
    found = [
        Fact(
            role="decision" if at < _MOST_SAID else "detail",
            text=f"{called(str(new['driver']), 'Driver')} then {order(new)} ({sums(problem, new)}) "
            f"instead of {order(old, would=True)} ({sums(problem, old)}).",
            names=[str(new["driver"])],
        )
        for at, (old, new) in enumerate(pairs[:100])
    ]
    texts = [f"The orders change for {counted(len(pairs), 'driver')} in all."] * (len(pairs) > _MOST_SAID)
    if before.tables.get("policy") != after.tables.get("policy"):
        texts.append(
            "The two plans rest on different values of trucks, so their worths afterwards do not compare."
        )
    return found + [Fact(role="decision", text=text) for text in texts]


def measures(problem: DispatchProblem) -> dict[str, Measure]:
    def money(label: str) -> Measure:
        return Measure(label, problem.money, unit=problem.currency)

    return {
        "held_out_profit": money(f"the profit of a held-out {horizon_name(problem)}"),
        "gain": money("the gain over myopic dispatch"),
        "objective": money("the profit now plus the worth afterwards"),
        "profit_now": money("the profit now"),
        "worth_after": money("the worth afterwards"),
        "carried": Measure("the number of loads carried", number, whole=True),
        f"empty_{problem.unit}": Measure("the distance run empty", problem.length, unit=problem.unit),
    }


HOOKS = Hooks(
    REQUIREMENTS,
    Decisions(kinds, holds, pin, move),
    Plans(
        price,
        solve,
        differences=differences,
        measures=measures,
        rank=lambda _, plan: (0, -(plan.objective or 0)),
    ),
)
