"""From a problem to a plan. The engines load only here."""

from typing import TYPE_CHECKING

from ontology.classes.scheduling.frozen import Slot, slots
from ontology.classes.scheduling.problem import SchedulingProblem, Task, Words
from ontology.classes.shared.days import Calendar
from ontology.instance import Config
from ontology.phrasing import listed
from ontology.plan import Plan
from solvers.hooks import Tables, Verdict
from solvers.scheduling import report

if TYPE_CHECKING:
    from solvers.scheduling.engine.search import Search

_JUDGING, _SETTING_UP = 1.0, 1e-4
"""Seconds of work for one verdict, and for laying out each task."""


def solve(problem: SchedulingProblem, config: Config) -> Plan:
    return solve_from(problem, config, {})


def solve_from(problem: SchedulingProblem, config: Config, tables: Tables) -> Plan:
    if not (search := _search(problem, config, tables)):
        return Plan(status="infeasible")
    search.run()
    if search.impossible or not search.best.valid:
        return search.clock.noted(Plan(status="infeasible" if search.impossible else "not_found"))
    plan = _plan(search)
    plan.optimal = search.settled(search.best) > 0
    bound = max(round(search.layout.figure(problem.goal, search.floors[0]), 2), 0)
    plan.bound = plan.objective if plan.optimal else bound
    if short := search.layout.overloaded:
        plan.notes.append(
            f"The work under way needs more of {listed(short)} than there is. It goes on regardless."
        )
    return search.clock.noted(plan)


def verdict(problem: SchedulingProblem, tables: Tables) -> Verdict:
    """Whether it has any plan."""
    work = 0.01 + _SETTING_UP * len(problem.tasks)
    if search := _search(problem, Config(), tables):
        work += search.any_plan(_JUDGING)
    if not search or search.impossible:
        return Verdict(False, work=work)
    return (
        Verdict(True, tables=_plan(search).tables, work=work)
        if search.best.valid
        else Verdict(None, work=work)
    )


def _search(problem: SchedulingProblem, config: Config, tables: Tables) -> "Search | None":
    """None where some task is impossible on its own."""
    from solvers.compiled import ahead
    from solvers.discrete import sat
    from solvers.scheduling.engine.layout import Impossible, Layout
    from solvers.scheduling.engine.search import Search

    ahead(_exercise)
    clock = sat.Search(config, 1e6)  # the stages ration the work
    try:
        search = Search(Layout(problem), config, clock)
    except Impossible:
        return None
    if given := slots(problem, tables):
        search.start_from(given)
    return search


def _plan(search: "Search") -> Plan:
    layout, best = search.layout, search.best
    chosen = zip(best.mode.tolist(), best.start.tolist(), strict=True)
    given = {at: Slot(layout.modes[mode].machine, start, start) for at, (mode, start) in enumerate(chosen)}
    return report.plan_of(layout.problem, given, layout.timetable)


def _exercise() -> None:
    from solvers.scheduling.engine.arrays import bench_for
    from solvers.scheduling.engine.bounds import bounds
    from solvers.scheduling.engine.breeder import Breeder
    from solvers.scheduling.engine.climber import Climber
    from solvers.scheduling.engine.layout import Layout

    tasks = [Task("a", "", "a", "", {"": 1}, {}, "", "")]
    shop = Layout(
        SchedulingProblem(tasks, {}, [], [], [], {}, None, 0, 0, {}, "makespan", Words(Calendar()))
    ).shop
    for kind in (Breeder, Climber):
        lane = kind(shop, bounds(shop, bench_for(shop, 0)), 0, 1e-6)
        for _ in range(20):
            lane.step(0)
