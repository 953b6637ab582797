"""Places and then routes, and claims no more than was proved."""

from dataclasses import dataclass, field

from ontology.classes.floorplan.misfits import misfits
from ontology.classes.floorplan.problem import Block, FloorplanProblem, Grid, Net, Pin
from ontology.classes.floorplan.wording import outline
from ontology.instance import Config
from ontology.phrasing import listed, plural
from ontology.plan import Plan
from solvers import progress
from solvers.floorplan.geometry import Placement
from solvers.floorplan.report import placement_in, plan_of, wirelength
from solvers.hooks import Tables

_FEW_BLOCKS, _QUICK_CYCLES, _FOR_ROUTING = 40, 4, 0.25
_EXACT_WORK, _SECONDS_PER_EXACT_WORK = 4, 4


@dataclass(frozen=True)
class Placed:
    """With no placement, `proved` says that there is none."""

    placement: Placement | None = None
    proved: bool = False
    notes: list[str] = field(default_factory=list)
    work: float = 0


def solve(problem: FloorplanProblem, config: Config, start: Tables | None = None) -> Plan:
    if reasons := misfits(problem):
        return Plan(status="infeasible", notes=reasons[:10])
    limit = config.time_limit
    kept = min(_FOR_ROUTING * limit, 0.5 + 1e-3 * len(problem.nets)) if limit else 0
    config = config.model_copy(update={"time_limit": limit and limit - kept})
    placed = place(problem, config, placement_in(problem, start or {}))
    if placed.placement is None:
        return Plan(status="infeasible" if placed.proved else "not_found", notes=placed.notes)
    plan = plan_of(problem, placed.placement, *[max(kept, 1)] * bool(limit))
    return plan.model_copy(update={"notes": placed.notes})


def place(
    problem: FloorplanProblem, config: Config, start: Placement, any_within: float | None = None
) -> Placed:
    """The problem has no misfits. With `any_within`, the first placement that so much work finds will do."""
    from solvers.compiled import ahead  # loads numba
    from solvers.floorplan.formulation import Lattice, Layout
    from solvers.floorplan.placing import Placer

    ahead(_exercise)
    lattice = Lattice(problem)
    provable = lattice.exact and not any(block.off for block in problem.blocks)
    if stuck := [
        e.name for e, turns in zip(lattice.blocks, lattice.circuit.turns, strict=True) if turns[0] < 0
    ]:
        return Placed(proved=provable, notes=[f"{listed(stuck)} cannot touch the edges that are asked for."])
    if not lattice.blocks:
        return Placed(lattice.fixed)

    def show(layout: Layout) -> None:
        if progress.awaited() and not any_within:
            progress.improved(wirelength(problem, lattice.placement(layout)), problem.unit)

    placer, work = Placer(lattice, config, any_within, show), 0.0
    if not placer.find_any(start, _QUICK_CYCLES) and len(lattice.blocks) <= _FEW_BLOCKS:
        from solvers.floorplan.exact import fit

        work = any_within or _EXACT_WORK
        brief = config.model_copy(update={"time_limit": placer.seconds_left(0.5)})
        layout, proved = fit(lattice, brief, work / _SECONDS_PER_EXACT_WORK)
        if proved and provable:
            text = f"The {plural(problem.noun)} cannot all be fitted into an outline of {outline(problem)}."
            return Placed(proved=True, notes=[text], work=0.05)
        placer.offer(layout and placer.separated(layout))
    if not placer.best:
        placer.find_any({})
    if not any_within:
        placer.improve(start)
    work += placer.spent
    notes = placer.budget.notes
    if placer.best:
        return Placed(lattice.placement(placer.best), notes=notes, work=work)
    spent = "The time ran out" if config.time_limit else "The search ended"
    text = f"{spent} before a placement with no overlap was found. Allow more time, or a larger outline."
    return Placed(notes=[text, *notes], work=work)


def _exercise() -> None:
    from solvers.floorplan.formulation import Lattice
    from solvers.floorplan.placing import Placer

    blocks, nets = [Block("a", 1, 1), Block("b", 1, 1)], [Net("n", (Pin("a"), Pin("b")))]
    problem = FloorplanProblem(4, 4, blocks, nets, Grid(0, 0, 1, 1, 4, 4, 2))
    placer = Placer(lattice := Lattice(problem), Config())
    placer.find_any({})
    plan_of(problem, lattice.placement(placer.best or lattice.layout({})))
