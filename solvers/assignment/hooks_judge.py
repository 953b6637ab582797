"""Decides whether some requirements can hold together: by counting, by a quick plan, or by CP-SAT."""

from collections.abc import Collection
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, maximum_flow

from ontology.classes.assignment.places import spare
from ontology.classes.assignment.problem import AssignmentProblem
from ontology.classes.assignment.wording import Wording
from ontology.instance import Config, Instance
from ontology.phrasing import duration
from solvers.assignment import report
from solvers.assignment.formulation import Formulation
from solvers.assignment.greedy import greedy
from solvers.assignment.hooks_requirements import BUFFER, FROZEN, PLACED, SUPPLY, limit_name, limits
from solvers.assignment.options import Options
from solvers.assignment.search import LARGE
from solvers.assignment.solve import rows_of
from solvers.discrete.sat import Search
from solvers.discrete.spans import crowds
from solvers.hooks import Verdict

_WORK, _WORK_PER_PAIR, _WORK_PER_MODELLED_PAIR = 1, 2e-6, 2e-5


class Judge:
    def __init__(self, instance: Instance, problem: AssignmentProblem) -> None:
        self._instance, self._problem = instance, problem
        self._every = {each.requirement.name for each in limits(instance, problem)}
        self._start = dict(rows_of(problem, instance.start_tables))

    def __call__(self, names: Collection[str]) -> Verdict:
        problem, full = self._without(self._every - set(names)), PLACED in names
        options = Options(problem)
        work, pairs = 0.005 + _WORK_PER_PAIR * options.mask.size, int(options.mask.sum())
        homes = greedy(
            options, [options.place_at.get(self._start.get(item.name, "")) for item in problem.items]
        )
        placed = report.named(problem, homes)
        figures = report.figures(problem, placed)
        if not (full and None in homes) and all(
            report.holds(problem, rule, placed, figures) for rule in options.hard
        ):
            return self._shown(placed, work)
        if reason := _shortage(options, range(len(homes)) if full else sorted(options.required)):
            return Verdict(False, reason=reason, work=work)
        if pairs > LARGE:
            return Verdict(None, work=work)
        model = Formulation(
            options, {at: np.flatnonzero(row).tolist() for at, row in enumerate(options.mask)}, homes, full
        )
        model.start_from(homes)
        search = Search(Config(), _WORK)
        outcome = search.run(model.model, num_workers=1, linearization_level=2)
        work += _WORK - search.work_left + _WORK_PER_MODELLED_PAIR * pairs
        if outcome.values is not None:
            return self._shown(report.named(problem, model.homes(outcome.values)), work)
        return Verdict(False if outcome.proved and options.exact else None, work=work)

    def _shown(self, placed: dict[str, str], work: float) -> Verdict:
        return Verdict(
            True, tables={"assignments": [{"item": i, "place": p} for i, p in placed.items()]}, work=work
        )

    def _without(self, dropped: set[str]) -> AssignmentProblem:
        problem = self._problem
        blanks: dict[str, dict[str, Any]] = {
            "sizes": {"size": None},
            "kinds": {"kinds": [], "groups": []},
            "neighbours": {"neighbours": []},
            "allowed": {"allowed": None, "costs": None},
            FROZEN: {"frozen": False},
        }
        of_places, of_items = (
            {field: blank for name in names if name in dropped for field, blank in blanks[name].items()}
            for names in (("sizes", "kinds", "neighbours"), ("allowed", FROZEN))
        )
        places = [
            place.model_copy(
                update=of_places
                | {
                    "limits": {
                        n: most
                        for n, most in place.limits.items()
                        if limit_name(self._instance, place, n) not in dropped
                    }
                }
            )
            for place in problem.places
        ]
        if SUPPLY in dropped:
            extra = spare([place for place in places if not place.spare], problem.units, len(problem.items))
            places = [*(place for place in places if not place.spare), extra]
        update = {
            "items": [item.model_copy(update=of_items) for item in problem.items]
            if of_items
            else problem.items,
            "places": places,
            "distances": {name: [*row, max(row)] for name, row in problem.distances.items()}
            if len(places) > len(problem.places)
            else problem.distances,
            "needs_met": "needs" not in dropped,
            "buffer": 0 if BUFFER in dropped else problem.buffer,
            "reserved": [feature for feature in problem.reserved if f"reserved.{feature}" not in dropped],
            "rules": [rule for rule in problem.rules if rule.penalty is None and rule.name not in dropped],
        }
        return problem.model_copy(update=update)


def _shortage(options: Options, wanted: Collection[int]) -> str:
    """Why these items cannot all be placed, where counting shows it (Hall's condition), or ""."""
    problem, words, nouns = options.problem, Wording(options.problem), options.problem.nouns
    if barred := [problem.items[at].name for at in wanted if not options.mask[at].any()]:
        return f"No {nouns.place} can take {nouns.items(barred)}."
    spaces = np.array(
        [min(p.limits.get(name, len(wanted)) for name in ("spaces", "most")) for p in problem.places],
        dtype=np.int32,
    )
    for time, crowd in crowds({at: problem.items[at].spans for at in wanted}, problem.buffer):
        mask = options.mask[crowd]
        if (mask @ spaces).min() >= len(crowd):
            continue
        items, places = _overfull(mask, spaces)
        if items:
            when = (
                f" at {words.time(time)}" * problem.timed
                + f", counting {duration(problem.buffer)} after each" * bool(problem.buffer)
            )
            return (
                f"{words.items(len(items))} "
                f"({nouns.items([problem.items[crowd[at]].name for at in items], 5)}) need a place{when}, "
                f"and there is room for {spaces[places].sum():,} where they can go "
                f"({nouns.places([problem.places[at].name for at in places], most=5)})."
            )
    capacities = [place.limits.get("capacity", np.inf) for place in problem.places]
    least = sum(options.loads[at][options.mask[at]].min() for at in wanted)
    if least > sum(capacities) + 1e-6:
        return (
            f"They take at least {words.figure('load', least)}, "
            f"and there is room for {words.figure('load', sum(capacities))}."
        )
    return ""


def _overfull(mask: Any, spaces: Any) -> tuple[list[int], list[int]]:
    """Items that outnumber the spaces open to them, and those places: what the unmatched items can reach."""
    (count, width), (items, places) = mask.shape, np.nonzero(mask)
    source, sink = count + width, count + width + 1
    tails = np.concatenate([np.full(count, source), items, count + np.arange(width)])
    heads = np.concatenate([np.arange(count), count + places, np.full(width, sink)])
    sizes = np.concatenate([np.ones(count), np.full(len(items), 2), spaces]).astype(np.int32)
    graph = csr_array((sizes, (tails.astype(np.int32), heads.astype(np.int32))), shape=(sink + 1, sink + 1))
    if (result := maximum_flow(graph, source, sink)).flow_value == count:
        return [], []
    reached = sorted(
        breadth_first_order(
            ((graph - result.flow) > 0).astype(float), source, return_predecessors=False
        ).tolist()
    )
    return [at for at in reached if at < count], [at - count for at in reached if count <= at < source]
