"""Fits the wake if there are measurements, searches, and claims no more than was proved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ontology.classes.wind.misfits import breaches, misfits
from ontology.classes.wind.problem import Flow, Machine, Wake, WindProblem
from ontology.classes.wind.shapes import Shape, Spot
from ontology.classes.wind.wording import energy, spacing
from ontology.instance import Config
from ontology.phrasing import counted
from ontology.plan import Plan
from solvers.executors import Threads
from solvers.hooks import Tables
from solvers.wind.report import price, rows_of, spots_in

WORKERS = 2
"""The same on every machine, so that a seed gives the same plan."""


@dataclass(frozen=True)
class Placed:
    spots: Mapping[str, Spot] | None = None
    notes: list[str] = field(default_factory=list)


def solve(problem: WindProblem, config: Config, start: Tables | None = None) -> Plan:
    from solvers.wind.fit import Calibration  # loads numba

    _prepare()
    given = price(problem, {"turbines": rows_of(problem.given)})
    if reasons := misfits(problem):
        said = [
            f"As it stands, the given layout yields {energy(given.objective or 0)} a year."
        ] * given.exists
        figures = {"given_aep_mwh": given.objective or 0} if given.exists else {}
        return Plan(status="infeasible", notes=reasons[:10] + said, figures=figures)
    known = [each for each in (spots_in(start or {}), problem.given) if each]
    placed = place(problem, config, Calibration(problem).wake, known)
    if placed.spots is None:
        return Plan(status="not_found", notes=placed.notes)
    plan = price(problem, {"turbines": rows_of(placed.spots)})
    if not plan.figures["gross_aep_mwh"]:
        text = "The turbine never runs in this wind, so no layout is better than another. Check the speeds."
        return Plan(status="not_found", abstains=True, notes=[text])
    if (given.objective or 0) >= (plan.objective or 0) and _may_stay(problem):
        plan = given
    return plan.model_copy(update={"notes": plan.notes + placed.notes})


def _may_stay(problem: WindProblem) -> bool:
    """Whether the given layout is a plan as it stands."""
    same = list(problem.given) == problem.names and problem.fixed.items() <= problem.given.items()
    return same and not any(breaches(problem, problem.given))


def place(
    problem: WindProblem,
    config: Config,
    wake: Wake,
    known: Sequence[Mapping[str, Spot]] = (),
    any_within: float | None = None,
) -> Placed:
    """The problem has no misfits. With `any_within`, the first layout that so much work finds will do."""
    from solvers.wind.formulation import Farm
    from solvers.wind.search import Search

    if len(problem.fixed) == len(problem.names):
        return Placed({name: problem.fixed[name] for name in problem.names})
    _prepare()
    farm = Farm(problem, wake)
    if not len(farm.spots):
        return Placed(notes=["No point of the site was found to be clear of the setback and the zones."])
    if any_within:
        searches = [Search(farm, config, 0, any_within).find_any(1)]
    else:
        layouts = [
            farm.scaled(at for name, at in each.items() if name not in problem.fixed) for each in known
        ]
        searches = [Search(farm, config, worker) for worker in range(WORKERS)]
        Threads(WORKERS).map(lambda at: searches[at].run(layouts * (at == 0)), range(WORKERS))
    notes = [note for search in searches for note in search.budget.notes][:1]
    if found := [search.best for search in searches if search.best]:
        return Placed(farm.placed(min(found, key=lambda each: each.loss).layout), notes)
    wanted = counted(len(problem.names), "turbine")
    return Placed(notes=[f"No way was found to fit {wanted} on the site, {spacing(problem)} apart.", *notes])


def _prepare() -> None:
    from solvers.compiled import ahead

    ahead(_exercise)


def _exercise() -> None:
    from solvers.wind.formulation import Farm
    from solvers.wind.search import Search

    machine = Machine(1, ((0, 0), (20, 1)), ((0, 0.8), (20, 0.8)))
    farm = Farm(WindProblem(["a", "b"], machine, [Flow(0, 10, 1)], [Shape("", ((0, 0),), 9)], 2), Wake())
    Search(farm, Config(), 0, 1e-9).exercise()
