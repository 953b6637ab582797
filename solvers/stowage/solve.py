"""Decides a stowage problem. A plan that is not seaworthy is no plan."""

from ontology.classes.stowage.problem import StowageProblem
from ontology.instance import Config
from ontology.phrasing import listed, number
from ontology.plan import Plan
from solvers import progress
from solvers.hooks import Tables
from solvers.stowage.report import plan_of, stow_in
from solvers.stowage.room import required, shortfalls


def solve(problem: StowageProblem, config: Config, start: Tables | None = None) -> Plan:
    musts = required(problem)
    if proofs := list(shortfalls(problem, [box for box in problem.to_load if box.name in musts])):
        return Plan(status="infeasible", notes=proofs[:3])
    from solvers.stowage.ballast import lightened
    from solvers.stowage.search import Search, usual_work  # loads numba

    search = Search(problem, config, stow_in(problem, start or {}), usual_work(problem))
    search.run(_show if progress.awaited() else None)
    stow, notes = lightened(problem, search.best) if search.seaworthy else search.best, search.budget.notes
    plan, limit = plan_of(problem, stow), f"the {number(config.time_limit or 0)} s allowed"
    if not search.seaworthy:
        fault = f"The last one tried had {listed(_breaches(plan)) or 'a limit broken'}."
    elif left := sorted(musts - stow.places.keys()):
        fault = f"The best one left {listed(left)} ashore, which must be loaded."
    else:
        return plan.model_copy(update={"notes": notes})
    ran_out = (
        f"No plan within all the limits was found in {limit if config.time_limit else 'the work allowed'}."
    )
    return Plan(status="not_found", notes=[f"{ran_out} {fault}", *notes])


def _show(ashore: int, cost: float) -> None:
    progress.improved(round(cost), f"with {ashore:,} ashore" * bool(ashore), rank=(ashore, cost))


def _breaches(plan: Plan) -> list[str]:
    found = []
    for row in plan.tables["stability"]:
        name, value = str(row["figure"]), float(row["value"] or 0)
        for side, sign in (("least", -1), ("most", 1)):
            if (bound := row[side]) is not None and sign * (value - float(bound)) > 0:
                name = name.upper() if len(name) < 4 else name
                found.append(
                    f"the {name} at {number(value)} {row['unit']}, where the {side} is {number(float(bound))}"
                )
    shares = {name: plan.figures.get(f"{name}_percent", 0) for name in ("shear", "bending")}
    return found + [
        f"{name} at {number(share, 1)}% of its limit" for name, share in shares.items() if share > 100
    ]
