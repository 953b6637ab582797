"""The best plan of a model. Quantities are made whole last, since in most networks they come out so."""

import math
from dataclasses import replace

from solvers.general.engine import Outcome
from solvers.network import sifting
from solvers.network.formulation import Model
from solvers.network.parts import GRACE, TINY, Clock, Part, behind_closed_doors, is_whole

SMALL = 8_000
"""Up to so many flows, the whole model goes to the engine."""
_CHOICE_WORK, _COUNTING_WORK, _SELECTIONS = 1e-3, 0.02, 6
_BREADTHS = (300, 1_500, 8_000)


def best(model: Model, clock: Clock) -> Outcome:
    """The verdict "local" is a plan that is not proved best."""
    discrete = model.opened or model.choices
    if discrete and len(model.flows) > SMALL and (outcome := _by_stages(model, clock)):
        return outcome
    part = Part(model, switching=True, choosing=True)
    outcome = part.run(clock)
    if outcome.values is None or (not discrete and is_whole(model, outcome.values)):
        return outcome
    values = _tidied(part, outcome.values, clock)
    proof = model.program.cost(outcome.values) if outcome.verdict == "optimal" else outcome.bound
    if (found := _judged(model, values, proof, outcome)).verdict == "optimal" or outcome.verdict != "optimal":
        return found
    counted = replace(part, counting=model.problem.whole).run(clock, _COUNTING_WORK)
    if counted.values is None:
        return found if values else counted
    options = filter(None, [values, _tidied(part, counted.values, clock)])
    proof = model.program.cost(counted.values) if counted.verdict == "optimal" else counted.bound
    return _judged(model, min(options, key=model.program.cost, default=None), proof, counted)


def _tidied(part: Part, values: list[float], clock: Clock) -> list[float] | None:
    """Solving again with the decisions made leaves no dribble through a switch that is all but off."""
    settled = part.settled(values)
    found = settled.run(clock, grace=GRACE).values
    if found is None or is_whole(part.model, found):
        return found
    return replace(settled, counting=True).run(clock, _COUNTING_WORK, grace=GRACE).values


def _judged(model: Model, values: list[float] | None, bound: float | None, run: Outcome) -> Outcome:
    if values is None:
        return Outcome("failed" if run.verdict == "optimal" else run.verdict)
    cost = model.program.cost(values)
    if bound is not None and cost <= bound + 1e-9 * abs(bound) + 1e-6:
        return Outcome("optimal", values, cost)
    return Outcome("local" if run.verdict == "optimal" else run.verdict, values, bound)


def _by_stages(model: Model, clock: Clock) -> Outcome | None:
    """First the sites, and then the choices, among the flows that the relaxation prices well.

    None if that leads to no plan, which proves nothing.
    """
    part = Part(model, linked=False)
    if (relaxed := sifting.relaxed(part, clock)) is None or relaxed.values is None:
        return Outcome("infeasible") if relaxed else None
    options, bound = _sited(model, relaxed, clock) if model.opened else ([part], relaxed.bound)
    for part in options:
        if model.opened and not ((relaxed := sifting.relaxed(part, clock)) and relaxed.values):
            continue
        assert relaxed
        values, part = relaxed.values, replace(part, choosing=bool(model.choices))
        if model.choices:
            cores = (sifting.around_the_flows(part, relaxed, breadth) for breadth in _BREADTHS)
            runs = (core.run(clock, _CHOICE_WORK, share=0.8, grace=GRACE).values for core in cores)
            values = next(filter(None, runs), None)
        if values and (
            found := _tidied(part, values, clock) if model.choices or not is_whole(model, values) else values
        ):
            return _judged(model, found, bound, Outcome("local"))
    return None


def _sited(model: Model, relaxed: sifting.Relaxed, clock: Clock) -> tuple[list[Part], float]:
    """The best sets of sites that were tried, and a bound."""
    from solvers.network.siting import Siting  # loads numpy

    assert relaxed.values
    siting, tried = Siting(model, relaxed.duals, relaxed.values), list[tuple[float, Part]]()
    sending = {model.flows[j][0].origin for j in model.flows if relaxed.values[j] > TINY}
    plain = {j: float(name in sending or relaxed.values[j] > TINY) for name, j in model.opened.items()}
    siting.search(model.program.cost(plain.get(j, each) for j, each in enumerate(relaxed.values)))
    for fixed in siting.selections(clock.config.seed)[: math.ceil(_SELECTIONS * clock.config.effort)]:
        if tried and clock.left < clock.seconds / 2:
            clock.ran_out = True
            break
        part = Part(model, behind_closed_doors(model, fixed), fixed)
        if (found := sifting.relaxed(part, clock, rounds=1)) and found.values:
            tried.append((model.program.cost(found.values), part))
    best_first = [part for _, part in sorted(tried, key=lambda each: each[0])]
    return [*best_first[:2], Part(model, behind_closed_doors(model, plain), plain)], max(
        siting.bound, relaxed.bound
    )
